# Colour to grey, with OpenCV's weights.

cdef enum:
    # A transposed image touches one cache line per pixel of a row, so it is converted in cache-sized chunks.
    CHUNK_COLUMNS = 256
    CHUNK_ROWS = 64


cdef inline void convert_vectors_to_grey(
    const uint8_t* row, int size, bint blue_first, Py_ssize_t count, uint8_t* grey
) noexcept nogil:
    """`count` is at least 2 × LANES. The last vector overlaps the one before it."""
    cdef Py_ssize_t x = 0, last = count - 2 * LANES
    while x < last:
        store(grey + x, load_as_grey(row + x * size, size, blue_first))
        x += 2 * LANES
    store(grey + last, load_as_grey(row + last * size, size, blue_first))


cdef void convert_row_to_grey(
    Image source, const uint8_t* row, Py_ssize_t count, bint blue_first, uint8_t* grey
) noexcept nogil:
    cdef Py_ssize_t x, done = 0, size = source.pixel_stride, green = source.channel_stride
    cdef Py_ssize_t red = 2 * green * blue_first, blue = 2 * green - red
    if source.channels == 1:
        for x in range(count):
            grey[x] = row[x * size]
        return
    if green == 1 and size == 3 and count >= 2 * LANES:
        done = count
        convert_vectors_to_grey(row, 3, blue_first, done, grey)
    elif green == 1 and size == 4 and count > 2 * LANES:
        done = count - 1  # In a view of three channels, the last pixel's fourth byte may lie outside the array.
        convert_vectors_to_grey(row, 4, blue_first, done, grey)
    for x in range(done, count):
        grey[x] = convert_pixel_to_grey(row[x * size + red], row[x * size + green], row[x * size + blue])


cdef void convert_image_to_grey(Image source, bint blue_first, Image target) noexcept nogil:
    cdef Py_ssize_t top = 0, left, y, columns = source.width if -16 <= source.pixel_stride <= 16 else CHUNK_COLUMNS
    if source.channels > 1 and source.channel_stride < 0:
        source.pixels += 2 * source.channel_stride
        source.channel_stride = -source.channel_stride
        blue_first = not blue_first
    while top < source.height:
        left = 0
        while left < source.width:
            for y in range(top, min(top + CHUNK_ROWS, source.height)):
                convert_row_to_grey(
                    source, source.pixels + y * source.row_stride + left * source.pixel_stride,
                    min(columns, source.width - left), blue_first, target.pixels + y * target.row_stride + left
                )
            left += columns
        top += CHUNK_ROWS


def convert_to_grey(image, bint blue_first, grey):
    """Fill `grey` from an image of the same size, with 1, 3 or 4 channels and any strides."""
    cdef Image source = borrow_image(image), target = borrow_grey_image(grey)
    with nogil:
        convert_image_to_grey(source, blue_first, target)
