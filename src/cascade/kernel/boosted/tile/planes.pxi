# Truncates a tile's integral images to 16 bits and deinterleaves them; see inference/boosted/packing/layout.py.

cdef enum:
    PLANE_ROWS_PER_PASS = 8  # rows, which then stay in the cache from plane to plane


cdef inline Words load_strided_words(const uint32_t* source, Py_ssize_t step) noexcept nogil:
    return load_words(source) if step == 1 else concat_even_words(load_words(source), load_words(source + LANES // 2))


cdef inline void deinterleave_vectors(
    const Entry* source, Py_ssize_t step, int shift, int16_t* target, int count
) noexcept nogil:
    """For steps of 1 and 2. Rows are padded for the last vector."""
    cdef const Entry* end = source + count * step
    cdef Words low, high
    while source < end:
        if Entry is uint32_t:
            low, high = load_strided_words(source, step), load_strided_words(source + step * (LANES // 2), step)
            store(target, narrow_words(low, high, shift))
        else:
            store(target, load(source) if step == 1 else concat_even_shorts(load(source), load(source + LANES)))
        source += step * LANES
        target += LANES


cdef inline void deinterleave_rows(
    const Tile* tile, const Plane* plane, const Entry* table, Py_ssize_t top, int16_t* target
) noexcept nogil:
    cdef const PackedCascade* packed = tile.packed
    cdef Py_ssize_t step = packed.step, stride = packed.stride, source_stride = step * tile.integrals.stride, x
    cdef Py_ssize_t width = count_covered_pixels(tile.columns, packed, packed.window_width)
    cdef Py_ssize_t height = count_covered_pixels(tile.rows, packed, packed.window_height)
    cdef int columns = <int>(width - plane.x) // packed.step + 1, rows = <int>(height - plane.y) // packed.step + 1
    cdef int shift = plane.shift if Entry is uint32_t else 0
    cdef const Entry* source = table + tile.origin + plane.y * tile.integrals.stride + plane.x + top * source_stride
    for _ in range(min(<Py_ssize_t>PLANE_ROWS_PER_PASS, rows - top)):
        if step == 1:
            deinterleave_vectors(source, 1, shift, target, columns)
        elif step == 2:
            deinterleave_vectors(source, 2, shift, target, columns)
        else:
            for x in range(columns):
                target[x] = <int16_t>(source[x * step] >> shift)
        source += source_stride
        target += stride


cdef void fill_planes(const Tile* tile) noexcept nogil:
    cdef const PackedCascade* packed = tile.packed
    cdef const Integrals* integrals = tile.integrals
    cdef const Plane* plane
    cdef int16_t* target
    cdef Py_ssize_t index, top = 0
    while top * packed.step <= count_covered_pixels(tile.rows, packed, packed.window_height):
        for index in range(packed.plane_count):
            plane = &packed.planes[index]
            target = tile.sums + top * packed.stride + index * packed.plane_width
            if packed.integral_flags & SUMS or integrals.short_sums[0] == NULL:
                deinterleave_rows(tile, plane, <const uint32_t*>integrals.sums[plane.tilted], top, target)
            else:
                deinterleave_rows(tile, plane, <const uint16_t*>integrals.short_sums[plane.tilted], top, target)
        top += PLANE_ROWS_PER_PASS
