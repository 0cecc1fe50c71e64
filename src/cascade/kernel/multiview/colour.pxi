# The input of a colour network: one cell of CELL_CHANNELS bytes for each 2×2 block of the normalised patch.
#
# A cell holds the block's four luma inputs; B - G and R - G of the image pixel nearest to the block's centre; and the
# logarithms of the candidate's size and of the patch's contrast.

cdef enum:
    CELL_CHANNELS = 8
    MAX_CELLS = MAX_PATCH // 2  # in a row
    CHROMA_GAIN = 4 * INPUT_GAIN  # input units for a colour difference equal to the patch's mean plus 32


cdef struct ColourSource:
    Image image  # RGB, with any strides; `pixels` is NULL for a grey image
    int64_t matrix[6]  # the 2×3 affine map from scanned pixels to `image` pixels, in 65536ths


cdef inline int compute_log2(uint32_t value) noexcept nogil:
    """Return 16 * log2(value / 256), within 0.75, for `value` >= 256."""
    cdef int octaves = 0
    while value >= 512:
        value >>= 1
        octaves += 1
    value -= 256
    # log2(1 + x) is close to x + 0.348 * x * (1 - x).
    return 16 * octaves + ((256 * value + (89 * value * (256 - value) >> 8) + 2048) >> 12)


cdef inline Py_ssize_t compute_pixel_offset(int64_t position, Py_ssize_t length, Py_ssize_t stride) noexcept nogil:
    """`position` has 24 fractional bits."""
    return min(max(position >> 24, 0), length - 1) * stride


cdef inline int64_t compute_cell_centre(int64_t centre, int index, int cells, int64_t spacing) noexcept nogil:
    """`centre` and the result are in 256ths of a pixel; `spacing`, between the patch's samples, is in 65536ths."""
    return centre + ((2 * index + 1 - cells) * spacing >> 8)


cdef inline void prefetch_chroma(
    const ColourSource* colour, const Candidate* box, int cells, int64_t width, int64_t height
) noexcept nogil:
    """Prefetch the first, middle and last pixel of each row that sample_chroma reads in an unrotated image.

    Must be inlined: GCC removes calls to a function whose only effect is prefetching.
    """
    cdef const Image* image = &colour.image
    cdef const int64_t* matrix = &colour.matrix[0]
    cdef int64_t x = matrix[0] * box.x + ONE * matrix[2], half_width = matrix[0] * (width - width // cells) // 2, y
    cdef int64_t y_spacing = height * ONE // (2 * cells)
    cdef const uint8_t* left = image.pixels + compute_pixel_offset(x - half_width, image.width, image.pixel_stride)
    cdef const uint8_t* right = image.pixels + compute_pixel_offset(x + half_width, image.width, image.pixel_stride)
    cdef Py_ssize_t offset
    cdef int row
    for row in range(cells):
        y = compute_cell_centre(box.y, row, cells, y_spacing)
        offset = compute_pixel_offset(matrix[4] * y + ONE * matrix[5], image.height, image.row_stride)
        prefetch(left + offset)
        prefetch(left + (right - left) // 2 + offset)
        prefetch(right + offset)


cdef void sample_chroma(
    const ColourSource* colour, const Candidate* box, int cells, int64_t width, int64_t height, bint mirrored,
    int16_t* differences
) noexcept nogil:
    """Store B - G and R - G for each of `cells` × `cells` cells, which cover `width` × `height` 256ths of a pixel."""
    cdef Image image = colour.image
    cdef const int64_t* matrix = &colour.matrix[0]
    cdef int64_t xs[MAX_CELLS]
    cdef Py_ssize_t offsets[MAX_CELLS]
    cdef int64_t x_spacing = width * ONE // (2 * cells), y_spacing = height * ONE // (2 * cells), y, row_x, row_y
    cdef bint is_rotated = matrix[1] != 0 or matrix[3] != 0
    cdef const uint8_t* row_start
    cdef const uint8_t* pixel
    cdef int column, row, green
    for column in range(cells):
        xs[column] = compute_cell_centre(box.x, cells - 1 - column if mirrored else column, cells, x_spacing)
        offsets[column] = compute_pixel_offset(
            matrix[0] * xs[column] + ONE * matrix[2], image.width, image.pixel_stride
        )
    for row in range(cells):
        y = compute_cell_centre(box.y, row, cells, y_spacing)
        row_x, row_y = matrix[1] * y + ONE * matrix[2], matrix[4] * y + ONE * matrix[5]
        row_start = image.pixels
        if is_rotated:
            for column in range(cells):
                offsets[column] = (
                    compute_pixel_offset(matrix[0] * xs[column] + row_x, image.width, image.pixel_stride)
                    + compute_pixel_offset(matrix[3] * xs[column] + row_y, image.height, image.row_stride)
                )
        else:
            row_start += compute_pixel_offset(row_y, image.height, image.row_stride)
        for column in range(cells):
            pixel = row_start + offsets[column]
            green = pixel[image.channel_stride]
            differences[0], differences[1] = pixel[2 * image.channel_stride] - green, pixel[0] - green
            differences += 2


cdef void scale_chroma(const int16_t* differences, int count, int mean, uint8_t* chroma) noexcept nogil:
    """Set each of `count` values to 64 + (difference * gain >> 8), clipped to 0..127. `mean` is in 32nds."""
    quantise_inputs(differences, count, 128, 0, 2 * (CHROMA_GAIN * 256 * 32 // (mean + 32 * 32)), chroma)


cdef void pack_cells(
    const uint8_t* luma, const uint8_t* chroma, int cells, int32_t side, int deviation, uint8_t* inputs
) noexcept nogil:
    """Interleave the channels. `side` is in 256ths of a pixel, and `deviation` in 256ths of a grey level."""
    cdef uint8_t shared_channels[2]
    cdef int column
    shared_channels[0] = 32 + clamp_index(compute_log2(side) - 48, 0, 64)
    shared_channels[1] = min(compute_log2(deviation), 127)
    for _ in range(cells):
        for column in range(cells):
            memcpy(inputs + CELL_CHANNELS * column, luma + 2 * column, 2)
            memcpy(inputs + CELL_CHANNELS * column + 2, luma + 2 * (cells + column), 2)
            memcpy(inputs + CELL_CHANNELS * column + 4, chroma + 2 * column, 2)
            memcpy(inputs + CELL_CHANNELS * column + 6, shared_channels, 2)
        luma += 4 * cells
        chroma += 2 * cells
        inputs += CELL_CHANNELS * cells
