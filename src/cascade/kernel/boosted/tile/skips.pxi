# OpenCV skips the window after one that it visits and rejects at stage 0.

cdef inline Bits compute_skipped_lanes(Bits rejected, uint64_t* carry) noexcept nogil:
    """Every other window of a run of rejections is visited, starting with the first.

    Adding a run's first bit carries through the run, which tells the runs that start on odd lanes from the others.
    """
    cdef uint64_t even = 0x5555555555555555U, rejections = rejected & ~carry[0]
    cdef uint64_t after = rejections << 1 | carry[0]
    cdef uint64_t odd_runs = ((rejections & ~even & ~after) + rejections) << 1
    cdef uint64_t skipped = (even ^ odd_runs) & after
    carry[0] = skipped >> LANES
    return <Bits>skipped


cdef void apply_skips(
    const Tile* tile, Block* blocks, const Bits* passed, Py_ssize_t count, int top, int bottom, uint8_t* skips
) noexcept nogil:
    """Keep the windows that are visited and passed.

    For each row, `skips` says whether its first window is skipped: on the way in for this tile, then for the next.
    """
    cdef int32_t stride = tile.packed.stride, row, row_end, next_offset
    cdef Py_ssize_t index = 0
    cdef uint64_t skip
    cdef Block block
    for row in range(top, bottom):
        skip, next_offset, row_end = skips[row], row * stride, row * stride + tile.columns
        while index < count and blocks[index].offset < row_end:
            block = blocks[index]
            skip &= block.offset == next_offset
            next_offset = block.offset + LANES
            blocks[index].active = passed[index] & ~compute_skipped_lanes(block.active & ~passed[index], &skip)
            index += 1
        skips[row] = skip & (next_offset == row_end)
