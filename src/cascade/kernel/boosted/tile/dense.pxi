# The first LBP stages, which nearly every block reaches, for a whole tile at once. A window one cell lower has two
# of the same three rows of cells, so advancing by one cell height takes 4 loads for a stump instead of 16.

cdef enum:
    MAX_DENSE = 4


cdef struct DenseCounts:
    int dense_stages  # of the current tile
    # Exponentially decayed block counts of recent tiles: in total, and that reached each stage.
    int64_t blocks
    int64_t reached_blocks[MAX_DENSE]


cdef inline void load_next_cell_row(
    const LbpNode* node, const int16_t* row, Shorts* above, Shorts* cells
) noexcept nogil:
    cdef Shorts below[3]
    cdef int index
    load_cell_differences(node, row, below)
    for index in range(3):
        cells[index] = subtract(below[index], above[index])
        above[index] = below[index]


cdef inline void add_stump_rolling(
    const LbpNode* node, int new_rows, const int16_t* sums, Shorts* scores, const Shorts* end, Py_ssize_t row_stride
) noexcept nogil:
    cdef Py_ssize_t advance = node.rows[new_rows] - node.rows[0]
    cdef Shorts above[3]
    cdef Shorts cells[9]
    cdef int index
    load_cell_differences(node, sums + node.rows[0], above)
    for index in range(new_rows, 3):
        load_next_cell_row(node, sums + node.rows[index + 1 - new_rows], above, cells + 3 * index)
    while scores < end:
        for index in range(9 - 3 * new_rows):
            cells[index] = cells[index + 3 * new_rows]
        for index in range(3 - new_rows, 3):
            load_next_cell_row(node, sums + node.rows[index + 1], above, cells + 3 * index)
        scores[0] = add_where(classify_cells(node, cells), scores[0], splat(node.gain))
        sums += advance
        scores += row_stride


cdef void add_stump_to_strip(LbpNode node, const int16_t* sums, int stride, int rows, Shorts* scores) noexcept nogil:
    # If a cell's height is not a multiple of the step, advance by two cells; the packer checks that this one is.
    cdef int new_rows = 2 if (node.rows[1] - node.rows[0]) % stride else 1
    cdef int row_stride = (node.rows[new_rows] - node.rows[0]) // stride, row
    for row in range(min(row_stride, rows)):
        if new_rows == 1:
            add_stump_rolling(&node, 1, sums + row * stride, scores + row, scores + rows, row_stride)
        else:
            add_stump_rolling(&node, 2, sums + row * stride, scores + row, scores + rows, row_stride)


cdef inline Py_ssize_t get_dense_score_offset(const PackedCascade* packed, int stage_index) noexcept nogil:
    """Return the offset of the plane that holds the sum of a dense stage's stump gains."""
    return packed.in_place.scores + (stage_index + 1) * packed.plane_width


cdef inline void count_reached(
    DenseCounts* counts, int stage_index, const Block* blocks, Py_ssize_t count
) noexcept nogil:
    cdef Py_ssize_t index
    cdef int active = 0
    for index in range(count):
        active += blocks[index].active != 0
    counts.reached_blocks[stage_index] += active


cdef void score_dense_stages(const Tile* tile, DenseCounts* counts, Shorts* scores) noexcept nogil:
    cdef const PackedCascade* packed = tile.packed
    cdef const LbpNode* nodes = <const LbpNode*>packed.in_place.nodes
    cdef const Stage* stage
    cdef Py_ssize_t x = 0, row
    cdef int stage_index, node, count = 0
    while (
        count < MAX_DENSE and packed.stages[count].is_dense_eligible
        and 3 * counts.reached_blocks[count] > 2 * counts.blocks
    ):
        count += 1
    counts.dense_stages = count
    counts.blocks = counts.blocks // 2 + tile.rows * round_up_to_lanes(tile.columns) // LANES
    for stage_index in range(MAX_DENSE):
        counts.reached_blocks[stage_index] //= 2
    # One vector wide, a strip's planes and scores stay in the first-level cache from stump to stump.
    while x < tile.columns:
        for stage_index in range(count):
            stage = &packed.stages[stage_index]
            memset(scores, 0, tile.rows * sizeof(Shorts))
            for node in range(stage.runs[0], stage.runs[<int>RUNS]):
                add_stump_to_strip(nodes[node], tile.sums + x, packed.stride, tile.rows, scores)
            for row in range(tile.rows):
                store(tile.sums + row * packed.stride + get_dense_score_offset(packed, stage_index) + x, scores[row])
        x += LANES
