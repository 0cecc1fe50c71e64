# cython: language_level=3, boundscheck=False, wraparound=False, initializedcheck=False
"""Grey thumbnails of each face, for appearance matching, and of the scene, for cut detection."""

from libc.math cimport sqrt
from libc.stdint cimport int8_t, int32_t, uint8_t
from libc.stdlib cimport abs

cdef enum:
    SAMPLES = 4  # along each side of a cell
    COLUMNS = 32
    ROWS = 24
    CELLS = COLUMNS * ROWS
    MASKED = 0  # Marks a scene cell under a face, which is excluded so that the face cannot hide a cut.
    BLACK = 16  # in video's limited range
    MAX_GRADIENT = 6  # Gradients are clipped, so that a few strong edges do not dominate the correlation.
    BASE_ENERGY = 3  # Added per gradient, so that nearly uniform images have a low correlation.

# Cuts between 200 unrelated photographs changed at least 59% of the cells, and 99% of them correlated below 0.3, also
# when dimmed to a sixth. Of pans and changes of exposure on the same photographs, 99% correlated above 0.3.
cdef double MIN_CHANGED_FRACTION = 0.4
cdef double SAME_SCENE_CORRELATION = 0.27
cdef double MAX_BLEND_RESIDUAL = 0.3  # relative to the difference between the two scenes


def make_face_thumbnails(const uint8_t[:, :] grey, const int32_t[:, :] boxes):
    cdef bytearray thumbnails = bytearray(boxes.shape[0] * FACE_CELLS)
    cdef uint8_t* cells = thumbnails
    cdef Py_ssize_t i
    for i in range(boxes.shape[0]):
        downsample_region(
            grey, boxes[i, 0], boxes[i, 1], boxes[i, 2], boxes[i, 3], FACE_SIDE, FACE_SIDE, cells + i * FACE_CELLS
        )
    return bytes(thumbnails)


def make_scene_thumbnail(const uint8_t[:, :] grey, const int32_t[:, :] boxes, Py_ssize_t confident_count):
    cdef uint8_t cells[CELLS]
    cdef Py_ssize_t width = grey.shape[1], height = grey.shape[0], i, row, column
    downsample_region(grey, 0, 0, width, height, COLUMNS, ROWS, cells)
    for i in range(CELLS):
        cells[i] = max(cells[i], MASKED + 1)
    for i in range(confident_count):
        for row in range(
            get_cell_index(boxes[i, 1] - boxes[i, 3] // 4, height, ROWS),
            get_cell_index(boxes[i, 1] + boxes[i, 3] * 5 // 4, height, ROWS) + 1,
        ):
            for column in range(
                get_cell_index(boxes[i, 0] - boxes[i, 2] // 4, width, COLUMNS),
                get_cell_index(boxes[i, 0] + boxes[i, 2] * 5 // 4, width, COLUMNS) + 1,
            ):
                cells[row * COLUMNS + column] = MASKED
    return cells[:CELLS]


def is_cut(const uint8_t* before, const uint8_t* after):
    """Return whether the scene thumbnails differ by more than an exposure change or a translation."""
    cdef uint8_t valid[CELLS]
    cdef int valid_count = 0, changed_count = 0, i, dx, dy
    for i in range(CELLS):
        # Exclude letterbox bars.
        valid[i] = (before[i] != MASKED) & (after[i] != MASKED) & ((before[i] != after[i]) | (before[i] > BLACK))
        valid_count += valid[i]
        changed_count += valid[i] & (25 * abs(before[i] - after[i]) > 75 + before[i] + after[i])  # 3 levels and 8%
    if changed_count < MIN_CHANGED_FRACTION * valid_count or changed_count < CELLS // 8:
        return False
    cdef int8_t old[2 * CELLS]
    cdef int8_t new[2 * CELLS]
    compute_gradients(before, valid, old)
    compute_gradients(after, valid, new)
    for dy in range(-(ROWS // 4), ROWS // 4 + 1):
        for dx in range(-(COLUMNS // 4), COLUMNS // 4 + 1):
            if compute_correlation(old, new, dx, dy, valid_count / <double>CELLS) > SAME_SCENE_CORRELATION:
                return False
    return True


def is_blend(const uint8_t* before, const uint8_t* middle, const uint8_t* after):
    """Return whether `middle` is a weighted mean of the other scene thumbnails, as in a dissolve but not in a pan."""
    cdef int total_energy = 0, partial_energy = 0, product = 0, total_change, partial_change, i
    for i in range(CELLS):
        if before[i] != MASKED and middle[i] != MASKED and after[i] != MASKED:
            total_change, partial_change = after[i] - before[i], middle[i] - before[i]
            total_energy += total_change * total_change
            partial_energy += partial_change * partial_change
            product += total_change * partial_change
    cdef double weight = product / (total_energy + 1.0)
    return 0.2 < weight < 0.8 and partial_energy - weight * product < MAX_BLEND_RESIDUAL ** 2 * total_energy


def compute_mean_level(const uint8_t* cells):
    """Return the mean grey level of the unmasked cells of a scene thumbnail."""
    cdef int total = 0, count = 0, i
    for i in range(CELLS):
        total += cells[i]
        count += cells[i] != MASKED
    return total / <double>max(count, 1)


cdef inline Py_ssize_t get_cell_index(Py_ssize_t pixel, Py_ssize_t pixels, int cells) noexcept:
    return min(max(pixel * cells // pixels, 0), cells - 1)


cdef void downsample_region(
    const uint8_t[:, :] grey,
    double left,
    double top,
    double width,
    double height,
    int columns,
    int rows,
    uint8_t* cells,
) noexcept:
    """Set each cell to the mean of SAMPLES × SAMPLES pixels, so the cost is independent of the frame size."""
    cdef Py_ssize_t offsets[COLUMNS * SAMPLES]
    cdef const uint8_t* source_rows[SAMPLES]
    cdef int row, column, i, j, total
    cdef double x_step = width / (columns * SAMPLES), y_step = height / (rows * SAMPLES)
    for i in range(columns * SAMPLES):
        offsets[i] = clamp_index(left + (i + 0.5) * x_step, grey.shape[1]) * grey.strides[1]
    for row in range(rows):
        for j in range(SAMPLES):
            source_rows[j] = &grey[clamp_index(top + (row * SAMPLES + j + 0.5) * y_step, grey.shape[0]), 0]
        for column in range(columns):
            total = 0
            for i in range(SAMPLES):
                for j in range(SAMPLES):
                    total += source_rows[j][offsets[column * SAMPLES + i]]
            cells[row * columns + column] = total // (SAMPLES * SAMPLES)


cdef inline Py_ssize_t clamp_index(double position, Py_ssize_t length) noexcept:
    return min(max(<Py_ssize_t>position, 0), length - 1)


cdef void compute_gradients(const uint8_t* cells, const uint8_t* valid, int8_t* gradients) noexcept:
    """Write the horizontal and the vertical gradient of each cell, interleaved."""
    cdef int i
    for i in range(CELLS):
        gradients[2 * i] = compute_gradient(cells, valid, i - 1, i) if i % COLUMNS else 0
        gradients[2 * i + 1] = compute_gradient(cells, valid, i - COLUMNS, i) if i >= COLUMNS else 0


cdef inline int compute_gradient(const uint8_t* cells, const uint8_t* valid, int start, int end) noexcept:
    return min(max(cells[end] - cells[start], -MAX_GRADIENT), <int>MAX_GRADIENT) if valid[start] and valid[end] else 0


cdef double compute_correlation(const int8_t* old, const int8_t* new, int dx, int dy, double valid_fraction) noexcept:
    """Return the normalised correlation of the gradients, with `new` translated by (-dx, -dy) cells."""
    cdef int product = 0, old_energy = 0, new_energy = 0, row, i, shift = 2 * (dy * COLUMNS + dx)
    for row in range(max(0, -dy), ROWS - max(0, dy)):
        for i in range(2 * (row * COLUMNS + max(0, -dx)), 2 * ((row + 1) * COLUMNS - max(0, dx))):
            product += old[i] * new[i + shift]
            old_energy += old[i] * old[i]
            new_energy += new[i + shift] * new[i + shift]
    cdef double base_energy = BASE_ENERGY * 2 * (ROWS - abs(dy)) * (COLUMNS - abs(dx)) * valid_fraction
    return product / sqrt((old_energy + base_energy) * (new_energy + base_energy))
