# cython: language_level=3, boundscheck=False, wraparound=False, cdivision=True, initializedcheck=False
"""Inner loops of boosting. Each releases the GIL; callers validate the shapes and distribute the work to threads."""

from libc.stdint cimport int16_t, int32_t, uint8_t, uint16_t, uint32_t

import numpy as np

cdef enum:
    # The number of windows whose integral images are interleaved, so that the compiler vectorises loops over them.
    LANES = 64


cdef void compute_integrals(
    const uint8_t* windows, int count, int width, int height, uint16_t* integrals
) noexcept nogil:
    """Compute the integral images of `count` windows as [y][x][lane]. Row 0 and column 0 stay zero."""
    cdef uint16_t row_sums[LANES]
    cdef uint8_t pixels[LANES]
    cdef uint16_t* corner
    cdef const uint16_t* above
    cdef Py_ssize_t x, y, lane, area = width * height
    for lane in range(LANES):
        pixels[lane] = 0
    for y in range(height):
        for lane in range(LANES):
            row_sums[lane] = 0
        for x in range(width):
            for lane in range(count):
                pixels[lane] = windows[lane * area + y * width + x]
            above = integrals + (y * (width + 1) + x + 1) * LANES
            corner = integrals + ((y + 1) * (width + 1) + x + 1) * LANES
            for lane in range(LANES):
                row_sums[lane] += pixels[lane]
                corner[lane] = above[lane] + row_sums[lane]


cdef inline int16_t sum_cell(const uint16_t* corner, Py_ssize_t x_step, Py_ssize_t y_step) noexcept nogil:
    """Sums wrap modulo 2**16; the sum of a cell of at most 128 pixels is exact as an int16."""
    return <uint16_t>(corner[y_step + x_step] - corner[x_step]) - <uint16_t>(corner[y_step] - corner[0])


cdef inline uint16_t append_bit(uint16_t bits, int16_t cell, int16_t centre) noexcept nogil:
    return bits + bits - (-1 if cell < centre else 0)


cdef void compute_lane_codes(
    const uint16_t* integrals, int width, const int32_t* cell, uint8_t* out, int count
) noexcept nogil:
    cdef Py_ssize_t x_step = cell[2] * LANES, y_step = cell[3] * (width + 1) * LANES, lane
    cdef const uint16_t* top = integrals + (cell[1] * (width + 1) + cell[0]) * LANES
    cdef uint16_t darker[LANES]
    cdef uint16_t bits
    cdef int16_t centre
    for lane in range(LANES):
        centre = sum_cell(top + y_step + x_step, x_step, y_step)
        bits = append_bit(0, sum_cell(top, x_step, y_step), centre)
        bits = append_bit(bits, sum_cell(top + x_step, x_step, y_step), centre)
        bits = append_bit(bits, sum_cell(top + 2 * x_step, x_step, y_step), centre)
        bits = append_bit(bits, sum_cell(top + y_step + 2 * x_step, x_step, y_step), centre)
        bits = append_bit(bits, sum_cell(top + 2 * y_step + 2 * x_step, x_step, y_step), centre)
        bits = append_bit(bits, sum_cell(top + 2 * y_step + x_step, x_step, y_step), centre)
        bits = append_bit(bits, sum_cell(top + 2 * y_step, x_step, y_step), centre)
        darker[lane] = append_bit(bits, sum_cell(top + y_step, x_step, y_step), centre)
        top += 1
    for lane in range(count):
        out[lane] = ~darker[lane]


def compute_lbp_codes(const uint8_t[:, :, ::1] windows, const int32_t[:, ::1] cells, uint8_t[:, :] codes):
    """Fill codes[feature, window], whose rows must be contiguous."""
    cdef int height = windows.shape[1], width = windows.shape[2], count
    cdef uint16_t[::1] integrals = np.zeros((height + 1) * (width + 1) * LANES, np.uint16)
    cdef Py_ssize_t first = 0, feature
    with nogil:
        while first < windows.shape[0]:
            count = min(LANES, windows.shape[0] - first)
            compute_integrals(&windows[first, 0, 0], count, width, height, &integrals[0])
            for feature in range(cells.shape[0]):
                compute_lane_codes(&integrals[0], width, &cells[feature, 0], &codes[feature, first], count)
            first += LANES


def add_leaf_values(const uint8_t[:, ::1] codes, const int32_t[:, ::1] leaves, int32_t[::1] sums):
    """Add leaves[stump, codes[stump, window]] to each window's sum."""
    cdef Py_ssize_t stump, window
    with nogil:
        for stump in range(codes.shape[0]):
            for window in range(codes.shape[1]):
                sums[window] += leaves[stump, codes[stump, window]]


def accumulate_code_weights(
    const uint8_t[:, ::1] codes,
    const Py_ssize_t[::1] rows,
    const uint32_t[::1] weights,
    Py_ssize_t positive_count,
    uint32_t[:, :, ::1] totals,
):
    """Add each window's weight to totals[i, label, code] for the feature in codes[rows[i]]. Positives come first."""
    cdef Py_ssize_t i, label, window, start, stop
    cdef const uint8_t* row
    cdef uint32_t* total
    # Runs of one code are common; four histograms break the dependency between consecutive additions.
    cdef uint32_t bins[4][256]
    with nogil:
        for i in range(rows.shape[0]):
            row = &codes[rows[i], 0]
            for label in range(2):
                start = positive_count if label else 0
                stop = codes.shape[1] if label else positive_count
                total = &totals[i, label, 0]
                for window in range(256):
                    bins[0][window] = bins[1][window] = bins[2][window] = bins[3][window] = 0
                while start + 4 <= stop:
                    bins[0][row[start]] += weights[start]
                    bins[1][row[start + 1]] += weights[start + 1]
                    bins[2][row[start + 2]] += weights[start + 2]
                    bins[3][row[start + 3]] += weights[start + 3]
                    start += 4
                for window in range(start, stop):
                    total[row[window]] += weights[window]
                for window in range(256):
                    total[window] += bins[0][window] + bins[1][window] + bins[2][window] + bins[3][window]
