# Blocks: vectors of adjacent windows, with a mask of the lanes that no stage has rejected yet.

cdef struct Block:
    int32_t offset  # of the first window; one corner of all the windows is one vector load relative to it
    Bits active


cdef struct Blocks:
    const int16_t* sums
    NodeLayout layout
    const Block* items
    Py_ssize_t count


cdef struct Decision:
    # Which way each window goes at a node. A lane is uncertain where the first two masks differ.
    Mask possibly_right
    Mask certainly_right
    Mask for_stump  # whichever of the two gives a stump the larger leaf


cdef Py_ssize_t compact_blocks(Block* blocks, Py_ssize_t count) noexcept nogil:
    """Replace `blocks` with the fewest that cover their active windows, each starting on one; return their count.

    The loop has no branches, since they would be unpredictable. It writes to blocks[-1].
    """
    cdef Block* last = blocks - 1
    cdef uint32_t start = 0, previous = 0, first, starts_block
    cdef uint64_t covered = 0, lowest  # the lanes of the current block that lie in the last new one
    cdef Bits active = 0, uncovered
    cdef Py_ssize_t index
    cdef Block block
    for index in range(count):
        block = blocks[index]
        covered >>= min(block.offset - previous, 63U)
        previous = block.offset
        uncovered = block.active & ~<Bits>covered
        last[0] = Block(start, active | (block.active ^ uncovered) << ((block.offset - start) & 31))
        lowest, first = uncovered & -uncovered, find_lowest_bit(uncovered | <Bits>0x80000000U)
        starts_block = -<uint32_t>(uncovered != 0)
        covered |= (lowest << LANES) - lowest
        active = last.active & ~starts_block | uncovered >> first
        start += (block.offset + first - start) & starts_block
        last += uncovered != 0
    last[0] = Block(start, active)
    return last + 1 - blocks
