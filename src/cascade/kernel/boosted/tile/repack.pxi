# Scattered windows, transposed into one vector.

cdef inline void interleave_rows(const Shorts* rows, Shorts* interleaved) noexcept nogil:
    cdef int index
    for index in range(4):
        interleaved[2 * index] = interleave_low(rows[index], rows[index + 4])
        interleaved[2 * index + 1] = interleave_high(rows[index], rows[index + 4])


cdef inline void transpose_groups(const int16_t* source, const int32_t* offsets, Shorts* columns) noexcept nogil:
    cdef Shorts rows[8]
    cdef int index
    for index in range(8):
        rows[index] = load_segments(source, offsets + index)
    interleave_rows(rows, columns)
    interleave_rows(columns, rows)
    interleave_rows(rows, columns)


cdef inline void repack_segment(const int16_t* source, const int32_t* offsets, int16_t* target) noexcept nogil:
    cdef Shorts first[8]
    cdef Shorts second[8]
    cdef int index
    transpose_groups(source, offsets, first)
    if SEGMENT_LANES == 8:
        for index in range(8):
            store(target + index * LANES, first[index])
        return
    # Each transposition has half of the windows, and two columns in each vector.
    transpose_groups(source, offsets + LANES // 2, second)
    for index in range(8):
        store(target + index * LANES, concat_even_groups(first[index], second[index]))
    for index in range(8):
        store(target + (8 + index) * LANES, concat_odd_groups(first[index], second[index]))


cdef void repack_windows(const Tile* tile, const int32_t* window_offsets, int16_t* target) noexcept nogil:
    """Transpose LANES windows, so that each corner is again one vector."""
    cdef const PackedCascade* packed = tile.packed
    cdef const Segment* segment = packed.segments
    cdef const int16_t* sums = tile.sums
    cdef int32_t offsets[LANES]
    cdef int index
    # A private copy cannot be changed by the stores, so it need not be read again.
    memcpy(offsets, window_offsets, sizeof(offsets))
    for _ in range(packed.segment_count):
        repack_segment(sums + segment.source, offsets, target + segment.target)
        segment += 1
    if packed.is_haar:
        for index in range(LANES):
            target[packed.repacked.norms + index] = sums[offsets[index] + packed.in_place.norms]
