# The pixels of a tile: octaves of the image, rows of a level, and their split into phases.
#
# With windows `step` apart, phase (i, j) holds the level's pixels (i + step · column, j + step · row). Adjacent windows
# are then adjacent bytes, and a tile's windows are contiguous, with `extra_columns` of margin after each row.

cdef struct Level:
    int octave
    int block  # above 1, a pixel is the mean of block × block pixels of the image
    int width
    int height
    int columns
    int rows
    int64_t covered_width  # in image pixels
    int64_t covered_height
    int64_t box_width  # in 256ths of an image pixel
    int64_t box_height
    const Program* program
    int16_t threshold


cdef struct Tile:
    const Level* level
    Rect interior  # the windows that may become candidates
    Rect scored  # `interior` plus one window on each side
    Py_ssize_t stride
    Py_ssize_t array_size


cdef struct RowBuffers:
    # One thread's scratch memory for computing the rows of a level.
    Resampler resampler
    uint16_t* resampled
    uint32_t* column_sums
    uint8_t* line  # with MAX_FRAME bytes of padding on each side


cdef void halve_row(const uint8_t* upper, const uint8_t* lower, Py_ssize_t width, uint8_t* half) noexcept nogil:
    cdef Py_ssize_t x = 0
    cdef Shorts two = splat(0x00020002), quarter = splat(0x40004000), left, right
    if width < BYTES:
        for x in range(width):
            half[x] = (upper[2 * x] + upper[2 * x + 1] + lower[2 * x] + lower[2 * x + 1] + 2) >> 2
        return
    while x < width:
        x = min(x, width - BYTES)
        left = add(add_pairs(load(upper + 2 * x)), add_pairs(load(lower + 2 * x)))
        right = add(add_pairs(load(upper + 2 * x + BYTES)), add_pairs(load(lower + 2 * x + BYTES)))
        left, right = multiply_high(add(left, two), quarter), multiply_high(add(right, two), quarter)
        store(half + x, concat_even_bytes(left, right))
        x += BYTES


cdef void halve_rows(const Image* octaves, int first, int end, Py_ssize_t top, Py_ssize_t bottom) noexcept nogil:
    """Compute octaves `first` to `end - 1` between image rows `top` and `bottom`."""
    cdef int octave
    cdef Py_ssize_t y
    cdef const uint8_t* upper
    cdef const Image* half
    cdef const Image* source
    for octave in range(first, end):
        source, half = &octaves[octave - 1], &octaves[octave]
        for y in range(top >> octave, min(bottom >> octave, half.height)):
            upper = source.pixels + 2 * y * source.row_stride
            halve_row(upper, upper + source.row_stride, half.width, half.pixels + y * half.row_stride)


cdef void average_blocks(RowBuffers* rows, const Image* image, int block, Rect rect, Py_ssize_t y) noexcept nogil:
    cdef Py_ssize_t x, i, count = <Py_ssize_t>rect.width * block
    cdef const uint8_t* pixels = image.pixels + y * block * image.row_stride + <Py_ssize_t>rect.x * block
    cdef uint32_t* sums = rows.column_sums
    cdef uint64_t total, area = <uint64_t>block * block
    memset(sums, 0, count * sizeof(uint32_t))
    for _ in range(block):
        for x in range(count):
            sums[x] += pixels[x]
        pixels += image.row_stride
    for x in range(rect.width):
        total = area // 2
        for i in range(block):
            total += sums[x * block + i]
        rows.line[x] = total // area


cdef void compute_level_row(
    RowBuffers* rows, const Level* level, const Image* source, Rect rect, Py_ssize_t y
) noexcept nogil:
    """Fill `rows.line` with row `y` of the level within `rect`, padded by replicating its end pixels."""
    cdef Py_ssize_t x = 0
    if level.block > 1:
        average_blocks(rows, source, level.block, rect, y)
    elif level.width == source.width and level.height == source.height:
        memcpy(rows.line, source.pixels + y * source.row_stride + rect.x, rect.width)
    else:
        resample_row(&rows.resampler, y - rect.y, rows.resampled)
        while x < rect.width:
            store(rows.line + x, concat_even_bytes(load(rows.resampled + x), load(rows.resampled + x + LANES)))
            x += BYTES
    memset(rows.line - MAX_FRAME, rows.line[0], MAX_FRAME)
    memset(rows.line + rect.width, rows.line[rect.width - 1], MAX_FRAME)


cdef inline Py_ssize_t clamp_index(Py_ssize_t value, Py_ssize_t minimum, Py_ssize_t maximum) noexcept nogil:
    return min(max(value, minimum), maximum)


cdef Rect compute_pixel_rect(const Tile* tile) noexcept nogil:
    """Return the rectangle of level pixels that the tile's windows read."""
    cdef const Level* level = tile.level
    cdef Py_ssize_t step = level.program.step
    cdef Py_ssize_t half_width = level.program.frame_width // 2, half_height = level.program.frame_height // 2
    cdef Py_ssize_t left = clamp_index(tile.scored.x * step - half_width, 0, level.width - 1)
    cdef Py_ssize_t top = clamp_index(tile.scored.y * step - half_height, 0, level.height - 1)
    cdef Py_ssize_t right = min((tile.scored.x + tile.scored.width - 1) * step + half_width, level.width)
    cdef Py_ssize_t bottom = min((tile.scored.y + tile.scored.height - 1) * step + half_height, level.height)
    return Rect(left, top, right - left, bottom - top)


cdef void fill_phases(RowBuffers* rows, const Tile* tile, const Image* source, uint8_t* arrays) noexcept nogil:
    cdef const Level* level = tile.level
    cdef const Program* program = level.program
    cdef Rect rect = compute_pixel_rect(tile)
    cdef Py_ssize_t step = program.step, stride = tile.stride, size = tile.array_size, row, x, y, cached_y = -1
    cdef Py_ssize_t start = tile.scored.x * step - program.frame_width // 2 - rect.x
    cdef Py_ssize_t top = tile.scored.y * step - program.frame_height // 2
    cdef const uint8_t* line = rows.line + start
    cdef uint8_t* phase
    cdef int i, j
    if level.block == 1 and (level.width != source.width or level.height != source.height):
        configure_resampler(&rows.resampler, source, level.width, level.height, rect)
    for row in range(tile.scored.height + program.extra_rows):
        for j in range(program.phase_rows):
            y = clamp_index(top + row * step + j, rect.y, rect.y + rect.height - 1)
            if y != cached_y:
                cached_y = y
                compute_level_row(rows, level, source, rect, y)
            phase = arrays + j * program.phase_columns * size + row * stride
            if step == 1:
                memcpy(phase, line, stride)
            elif step == 2:
                x = 0
                while x < stride:
                    store(phase + x, concat_even_bytes(load(line + 2 * x), load(line + 2 * x + BYTES)))
                    store(phase + size + x, concat_even_bytes(load(line + 2 * x + 1), load(line + 2 * x + 1 + BYTES)))
                    x += BYTES
            else:
                for i in range(program.phase_columns):
                    for x in range(stride):
                        phase[i * size + x] = line[min(x * step + i, rect.width - start)]
