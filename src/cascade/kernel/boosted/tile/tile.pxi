# A tile: a rectangle of one level's window positions that fits the cache, with its integral images and planes.

cdef struct Level:
    const PackedCascade* packed
    float scale  # image pixels per level pixel
    int source
    int width
    int height
    int columns
    int rows
    int box_width
    int box_height
    int last_x  # the largest position of a box
    int last_y
    int64_t first_position  # the window positions of a plan are numbered by level, row and column


cdef struct Tile:
    const Level* level
    const PackedCascade* packed
    int left  # in window positions
    int top
    int columns
    int rows
    const Integrals* integrals
    Py_ssize_t origin  # the first window's entry in the integral images
    # The integral images, truncated to 16 bits and deinterleaved into planes, so that adjacent windows are adjacent in
    # memory. A window's offset is row × stride + column; see inference/boosted/packing/layout.py.
    int16_t* sums
    Bits* unmasked_lanes  # for each vector of windows, those that the mask allows


cdef inline int map_to_image(int level_pixel, float scale, int last) noexcept nogil:
    # In single precision, as in OpenCV.
    return min(<int>rintf(<float>level_pixel * scale), last)


cdef inline Py_ssize_t get_window_entry(const Tile* tile, int32_t offset) noexcept nogil:
    cdef Py_ssize_t row = offset // tile.packed.stride, column = offset % tile.packed.stride
    return tile.origin + (row * tile.integrals.stride + column) * tile.packed.step


cdef inline Py_ssize_t count_covered_pixels(
    Py_ssize_t window_count, const PackedCascade* packed, Py_ssize_t window
) noexcept nogil:
    """Return the length in pixels that `window_count` consecutive windows of side `window` cover."""
    return (window_count - 1) * packed.step + window * packed.feature_scale


cdef int64_t mark_unmasked_windows(Tile* tile, const Image* mask, int32_t* centres) noexcept nogil:
    """Fill tile.unmasked_lanes and return their count. `centres` is scratch memory for tile.columns entries."""
    cdef const Level* level = tile.level
    cdef Py_ssize_t vectors = round_up_to_lanes(tile.columns) // LANES, vector, lane, row, x, y
    cdef int64_t count = 0
    cdef const uint8_t* allowed
    cdef Bits bits
    for lane in range(tile.columns):
        x = map_to_image((tile.left + lane) * tile.packed.step, level.scale, level.last_x) + level.box_width // 2
        centres[lane] = min(x, mask.width - 1)
    for row in range(tile.rows):
        y = map_to_image((tile.top + row) * tile.packed.step, level.scale, level.last_y) + level.box_height // 2
        allowed = mask.pixels + min(y, mask.height - 1) * mask.row_stride
        for vector in range(vectors):
            bits = 0
            for lane in range(min(<Py_ssize_t>LANES, tile.columns - vector * LANES)):
                bits |= <Bits>(allowed[centres[vector * LANES + lane]] != 0) << lane
            tile.unmasked_lanes[row * vectors + vector] = bits
            count += count_bits(bits)
    return count
