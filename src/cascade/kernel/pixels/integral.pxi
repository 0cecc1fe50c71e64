# Integral images (summed-area tables). Entries wrap; the wrap cancels in any rectangle whose sum fits the entry.

cdef enum:
    PIXELS_IN_16_BITS = 257  # (2**16 - 1) / 255
    PIXELS_IN_32_BITS = 16843009


ctypedef fused Entry:
    uint16_t
    uint32_t


cdef struct Integrals:
    # Entry (x, y) has index y * stride + x, and sums the pixels above and to the left. Unused ones are NULL.
    Py_ssize_t stride
    uint16_t* short_sums[2]  # upright and tilted
    uint32_t* sums[2]
    uint32_t* squares[2]  # every other entry in each, which halves the running sums; see get_squares_entry
    uint64_t* long_squares
    uint16_t* pixels  # the last two rows


cdef void* allocate_integral(Arena* arena, bint is_required, Py_ssize_t entries, size_t entry_size) noexcept nogil:
    # Rows are written from entry 1 on, so that is the one to align.
    cdef char* memory = <char*>allocate_from_arena(arena, entries * entry_size + 64 if is_required else 0)
    return memory + 64 - entry_size if memory != NULL else NULL


cdef void allocate_integrals(
    Integrals* integrals, Arena* arena, int flags, Py_ssize_t width, Py_ssize_t height
) noexcept nogil:
    integrals.stride = round_up_to_lanes(width) + LANES
    # At a step of 2, the last vector that is read reaches this far past the last row.
    cdef Py_ssize_t entries = integrals.stride * (height + 1) + 2 * LANES
    cdef int index
    for index in range(2):
        integrals.short_sums[index] = <uint16_t*>allocate_integral(arena, flags & SHORT_SUMS << index, entries, 2)
        integrals.sums[index] = <uint32_t*>allocate_integral(arena, flags & SUMS << index, entries, 4)
        integrals.squares[index] = <uint32_t*>allocate_from_arena(arena, entries // 2 * 4 if flags & SQUARES else 0)
    integrals.long_squares = <uint64_t*>allocate_integral(arena, flags & LONG_SQUARES, entries, 8)
    integrals.pixels = <uint16_t*>allocate_from_arena(arena, 2 * integrals.stride * 2)


cdef inline uint16_t* get_pixel_row(const Integrals* integrals, size_t y) noexcept nogil:
    return integrals.pixels + y % 2 * integrals.stride


cdef inline uint32_t* get_squares_entry(const Integrals* integrals, size_t entry) noexcept nogil:
    """Odd and even columns have separate arrays, so the next entry is two columns on. Column 0 is left out."""
    return integrals.squares[(entry - 1) % 2] + (entry - 1) // 2


cdef inline void clear_memory(void* entries, size_t size) noexcept nogil:
    if entries != NULL:
        memset(entries, 0, size)


cdef void reset_integrals(const Integrals* integrals, Py_ssize_t width) noexcept nogil:
    cdef Py_ssize_t entries = round_up_to_lanes(width) + 2
    cdef int index
    for index in range(2):
        clear_memory(integrals.short_sums[index], entries * 2)
        clear_memory(integrals.sums[index], entries * 4)
        clear_memory(integrals.squares[index], entries // 2 * 4)
    clear_memory(integrals.long_squares, entries * 8)


cdef inline void integrate_upright(
    const uint16_t* pixels, Py_ssize_t width, Entry* row, Py_ssize_t stride
) noexcept nogil:
    cdef Shorts short_carry = splat(0)
    cdef Words carry = zero_words()
    cdef Py_ssize_t x = 0
    row[0] = 0
    while x < width:
        if Entry is uint16_t:
            store(row + 1 + x, add(accumulate_shorts(load(pixels + x), &short_carry), load(row - stride + 1 + x)))
        else:
            store_words(
                row + 1 + x,
                add_words(accumulate_words(load_as_words(pixels + x), &carry), load_words(row - stride + 1 + x))
            )
        x += sizeof(Shorts) // sizeof(Entry)


cdef inline void integrate_tilted(
    const Integrals* integrals, Py_ssize_t y, Py_ssize_t width, Entry* row
) noexcept nogil:
    # Each entry is chosen so that the smallest tilted rectangle, of two pixels, has the right sum. Larger ones are
    # made of those, so the entries along the table's edges and above its first row are arbitrary: they cancel.
    cdef const uint16_t* pixels = get_pixel_row(integrals, y)
    cdef const uint16_t* pixels_above = get_pixel_row(integrals, max(y - 1, 0))
    cdef const Entry* sides = row - integrals.stride
    cdef const Entry* tops = sides + 1 - integrals.stride if y else sides
    cdef Entry entries[LANES]
    cdef Py_ssize_t x = 0, lane
    while x < width:
        for lane in range(LANES):
            entries[lane] = sides[x + lane] + sides[x + lane + 2] - tops[x + lane]
            entries[lane] += pixels[x + lane] + pixels_above[x + lane]
        memcpy(row + 1 + x, entries, sizeof(entries))
        x += LANES
    row[0] = row[x + 1] = 0


cdef inline void integrate_squares(const Integrals* integrals, Py_ssize_t y, Py_ssize_t width) noexcept nogil:
    cdef const uint16_t* pixels = get_pixel_row(integrals, y)
    cdef uint32_t* odd_columns = get_squares_entry(integrals, (y + 1) * integrals.stride + 1)
    cdef uint32_t* even_columns = get_squares_entry(integrals, (y + 1) * integrals.stride + 2)
    cdef Py_ssize_t pair = 0, above = -(integrals.stride // 2)
    cdef Words odd_squares, totals, carry = zero_words()
    cdef Shorts values
    while 2 * pair < width:
        values = load_once(pixels + 2 * pair)
        odd_squares = square_words(extract_odd_lanes(values))
        totals = accumulate_words(add_words(square_words(extract_even_lanes(values)), odd_squares), &carry)
        store_words(even_columns + pair, add_words(totals, load_words(even_columns + above + pair)))
        totals = subtract_words(totals, odd_squares)
        store_words(odd_columns + pair, add_words(totals, load_words(odd_columns + above + pair)))
        pair += LANES // 2


cdef inline void integrate_long_squares(const Integrals* integrals, Py_ssize_t y, Py_ssize_t width) noexcept nogil:
    cdef const uint16_t* pixels = get_pixel_row(integrals, y)
    cdef Py_ssize_t stride = integrals.stride
    cdef uint64_t* row = integrals.long_squares + (y + 1) * stride
    cdef uint64_t total = 0
    cdef Py_ssize_t x
    row[0] = 0
    for x in range(width):
        total += <uint32_t>pixels[x] * pixels[x]
        row[x + 1] = row[x + 1 - stride] + total


cdef inline void integrate_sums(
    const Integrals* integrals, Entry* upright, Entry* tilted, Py_ssize_t y, Py_ssize_t width
) noexcept nogil:
    if upright != NULL:
        integrate_upright(get_pixel_row(integrals, y), width, upright + (y + 1) * integrals.stride, integrals.stride)
    if tilted != NULL:
        integrate_tilted(integrals, y, width, tilted + (y + 1) * integrals.stride)


cdef void integrate_row(const Integrals* integrals, Py_ssize_t y, Py_ssize_t width) noexcept nogil:
    """Add get_pixel_row(y) to each allocated integral image."""
    integrate_sums(integrals, integrals.short_sums[0], integrals.short_sums[1], y, width)
    integrate_sums(integrals, integrals.sums[0], integrals.sums[1], y, width)
    if integrals.squares[0] != NULL:
        integrate_squares(integrals, y, width)
    if integrals.long_squares != NULL:
        integrate_long_squares(integrals, y, width)


cdef void integrate_image(const Integrals* integrals, Image image) noexcept nogil:
    cdef uint16_t* pixels
    cdef const uint8_t* row
    cdef Py_ssize_t x, y
    reset_integrals(integrals, image.width)
    for y in range(image.height):
        pixels, row = get_pixel_row(integrals, y), image.pixels + y * image.row_stride
        for x in range(image.width):
            pixels[x] = row[x]
        integrate_row(integrals, y, image.width)


cdef inline uint64_t sum_in_strips(
    const Entry* corner, Py_ssize_t stride, Py_ssize_t width, Py_ssize_t height, bint tilted
) noexcept nogil:
    cdef Py_ssize_t x_offset = width * (stride + 1 if tilted else 1), y_offset = stride - tilted
    cdef Py_ssize_t rows = height, max_pixels = PIXELS_IN_16_BITS if Entry is uint16_t else PIXELS_IN_32_BITS
    cdef uint64_t total = 0
    if width * height << tilted > max_pixels:
        rows = max(1, max_pixels // (width << tilted))
    while height > 0:
        rows = min(rows, height)
        total += <Entry>(corner[0] - corner[x_offset] - corner[rows * y_offset] + corner[rows * y_offset + x_offset])
        corner += rows * y_offset
        height -= rows
    return total


cdef uint64_t sum_rectangle(
    const Integrals* integrals, Py_ssize_t corner, Py_ssize_t width, Py_ssize_t height, bint tilted
) noexcept nogil:
    """The sum of a rectangle, taken in strips that an entry can hold. The packer has checked that one row fits."""
    if integrals.sums[tilted] != NULL:
        return sum_in_strips(<const uint32_t*>integrals.sums[tilted] + corner, integrals.stride, width, height, tilted)
    return sum_in_strips(
        <const uint16_t*>integrals.short_sums[tilted] + corner, integrals.stride, width, height, tilted
    )


cdef inline uint64_t sum_squares(
    const Integrals* integrals, Py_ssize_t corner, Py_ssize_t width, Py_ssize_t height
) noexcept nogil:
    cdef Py_ssize_t y_offset = height * integrals.stride
    cdef const uint64_t* long_squares = integrals.long_squares
    if long_squares != NULL:
        long_squares += corner
        return long_squares[0] - long_squares[width] - long_squares[y_offset] + long_squares[y_offset + width]
    cdef const uint32_t* left = get_squares_entry(integrals, corner)
    cdef const uint32_t* right = get_squares_entry(integrals, corner + width)
    return <uint32_t>(left[0] - right[0] - left[y_offset // 2] + right[y_offset // 2])
