# cython: language_level=3, boundscheck=False, wraparound=False, cdivision=True, initializedcheck=False
"""In-place pixel transforms for augmentation. Each releases the GIL; callers validate the shapes."""

from libc.stdint cimport uint8_t, uint16_t, uint64_t
from libc.string cimport memcpy

import numpy as np


def shade_windows(uint8_t[:, :, ::1] windows, const float[:, ::1] slopes):
    """Multiply each window by a gain that is 1 at its centre and rises by slopes[i] over its width and height."""
    cdef int height = windows.shape[1], width = windows.shape[2], x, y, gain, step
    cdef Py_ssize_t i
    cdef uint8_t* row
    with nogil:
        for i in range(windows.shape[0]):
            step = <int>(65536 * slopes[i, 0] / width)
            for y in range(height):
                gain = <int>(65536 * (1 + slopes[i, 1] * ((y + 0.5) / height - 0.5))) - step * (width - 1) // 2
                row = &windows[i, y, 0]
                for x in range(width):
                    row[x] = min((row[x] * (gain + step * x) + 32768) >> 16, 255)


def apply_lookup_tables(
    uint8_t[:, ::1] images, const uint8_t[:, :, ::1] tables, const Py_ssize_t[::1] table_indices, uint64_t seed
):
    """Replace each pixel of each flattened image by tables[table_index, pixel, a random byte]."""
    cdef Py_ssize_t i, pixel, area = images.shape[1]
    cdef const uint8_t* table
    cdef uint8_t* image
    with nogil:
        for i in range(images.shape[0]):
            table, image = &tables[table_indices[i], 0, 0], &images[i, 0]
            for pixel in range(area):
                seed = seed * 6364136223846793005ULL + 1442695040888963407ULL  # Knuth's 64-bit generator
                image[pixel] = table[image[pixel] * 256 + (seed >> 56)]


def blur_windows(uint8_t[:, :, ::1] windows, const uint8_t[::1] amounts):
    """Filter each window along both axes by (a, 256 - 2a, a) / 256, where a = amounts[i], replicating borders."""
    cdef Py_ssize_t height = windows.shape[1], width = windows.shape[2], area = width * height, i, index
    cdef uint8_t[::1] scratch = np.empty(area + 2 * width, np.uint8)
    cdef uint8_t* rows = &scratch[width]
    cdef uint8_t* window
    cdef uint8_t amount
    with nogil:
        for i in range(windows.shape[0]):
            window, amount = &windows[i, 0, 0], amounts[i]
            for index in range(1, area - 1):
                rows[index] = filter_pixel(window[index - 1], window[index], window[index + 1], amount)
            for _ in range(height):
                rows[0] = filter_pixel(window[0], window[0], window[1], amount)
                rows[width - 1] = filter_pixel(window[width - 2], window[width - 1], window[width - 1], amount)
                rows += width
                window += width
            rows -= area
            window -= area
            memcpy(rows - width, rows, width)
            memcpy(rows + area, rows + area - width, width)
            for index in range(area):
                window[index] = filter_pixel(rows[index - width], rows[index], rows[index + width], amount)


cdef inline uint8_t filter_pixel(uint16_t before, uint16_t pixel, uint16_t after, uint16_t amount) noexcept nogil:
    return <uint16_t>(pixel * 256 + (before + after - 2 * pixel) * amount + 128) >> 8
