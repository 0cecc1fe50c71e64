# Stage traversal: a few rows of a tile pass through one stage at a time, as a list of blocks.

cdef inline void score_blocks(
    const Node* nodes, Traversal* traversal, int stage_index, Py_ssize_t count, bint track_error
) noexcept nogil:
    cdef const Stage* stage = &traversal.tile.packed.stages[stage_index]
    cdef const PackedCascade* packed = traversal.tile.packed
    cdef Blocks blocks = Blocks(traversal.tile.sums, packed.in_place, traversal.blocks, count)
    cdef int16_t* cumulative_scores = traversal.tile.sums + packed.in_place.scores
    cdef Accumulator* accumulators = traversal.accumulators
    cdef bint is_dense = Node is LbpNode and stage_index < traversal.dense_counts.dense_stages
    cdef bint is_cumulative = stage.is_cumulative
    cdef const int16_t* dense = traversal.tile.sums + get_dense_score_offset(packed, stage_index * is_dense)
    cdef Shorts scores, start = splat(stage.start)
    cdef Py_ssize_t index, offset
    for index in range(count):
        offset = blocks.items[index].offset
        scores = add(start, load(cumulative_scores + offset)) if is_cumulative else start
        accumulators[index].scores = add(scores, load(dense + offset)) if is_dense else scores
        if track_error:
            accumulators[index].error = splat(0)
    if not is_dense:
        score_stage(nodes, packed.branches, stage, blocks, accumulators, traversal.trees, track_error)
    if stage.needs_sum:
        for index in range(count):
            store(cumulative_scores + blocks.items[index].offset, accumulators[index].scores)


cdef void prefilter_blocks(const Node* nodes, Traversal* traversal, int stage_index, Py_ssize_t count) noexcept nogil:
    cdef Stage stage = traversal.tile.packed.stages[stage_index]
    cdef Block* blocks = traversal.blocks
    cdef const Accumulator* accumulators = traversal.accumulators
    cdef Py_ssize_t index
    score_blocks(nodes, traversal, stage_index, count, False)
    for index in range(count):
        blocks[index].active &= compute_pass_mask(&stage, accumulators[index].scores)


cdef void decide_first_stage(const Node* nodes, Traversal* traversal, Py_ssize_t count) noexcept nogil:
    """Fill traversal.passed with the exact result of stage 0, which the skip rule depends on."""
    cdef const Tile* tile = &traversal.tile
    cdef const Stage* stage = tile.packed.stages
    cdef WindowVector vector = WindowVector(&tile.packed.in_place, NULL, NULL)
    cdef const Block* blocks = traversal.blocks
    cdef const Accumulator* accumulators = traversal.accumulators
    cdef Bits* passed = traversal.passed
    cdef Py_ssize_t index
    score_blocks(nodes, traversal, 0, count, True)
    for index in range(count):
        vector.sums = tile.sums + blocks[index].offset
        passed[index] = resolve_stage(
            nodes, tile, stage, &vector, blocks[index].active, &accumulators[index], traversal.trees.reached_lanes
        )


cdef Py_ssize_t list_blocks(const Node* _nodes, const Tile* tile, int top, int bottom, Block* blocks) noexcept nogil:
    """Fill `blocks` with the unmasked windows of rows top..bottom-1 that have enough contrast; return the count."""
    cdef Py_ssize_t vectors = round_up_to_lanes(tile.columns) // LANES, row, index, count = 0
    cdef Tile local_tile = tile[0]
    cdef const int16_t* norms = tile.sums + tile.packed.in_place.norms
    cdef int32_t offset, stride = tile.packed.stride
    cdef Bits active
    for row in range(top, bottom):
        for index in range(vectors):
            offset = row * stride + index * LANES
            if local_tile.unmasked_lanes == NULL:
                active = mask_first_lanes(local_tile.columns - index * LANES)
            else:
                active = local_tile.unmasked_lanes[row * vectors + index]
            if Node is HaarNode:
                active &= pack_mask(compare_greater(load(norms + offset), splat(0)))
            blocks[count] = Block(offset, active)
            count += active != 0
    return count


cdef void traverse_rows(const Node* nodes, Traversal* traversal, int top, int bottom, uint8_t* skips) noexcept nogil:
    """`skips` has the skip rule's state for each row of the tile; NULL without that rule."""
    cdef const PackedCascade* packed = traversal.tile.packed
    cdef Py_ssize_t count = list_blocks(nodes, &traversal.tile, top, bottom, traversal.blocks), index
    cdef const Stage* stage
    cdef int stage_index
    cdef WindowVector vector
    traversal.dense_counts.reached_blocks[0] += count
    if skips != NULL:
        decide_first_stage(nodes, traversal, count)
        apply_skips(&traversal.tile, traversal.blocks, traversal.passed, count, top, bottom, skips)
    else:
        prefilter_blocks(nodes, traversal, 0, count)
    for stage_index in range(1, packed.stage_count + 1):
        if Node is LbpNode and stage_index < MAX_DENSE:
            count_reached(&traversal.dense_counts, stage_index, traversal.blocks, count)
        if Node is LbpNode and stage_index < traversal.dense_counts.dense_stages:
            prefilter_blocks(nodes, traversal, stage_index, count)
            continue
        count = compact_blocks(traversal.blocks, count)
        # Too few windows to repack would be dequeued one by one, which is slower than leaving them in the list.
        stage = &packed.stages[stage_index]
        if (
            bottom < traversal.tile.rows
            or traversal.queues[stage_index].count + count * stage.max_sparse_lanes >= stage.min_repack_count
        ):
            count = enqueue_sparse_blocks(nodes, traversal, stage_index, count)
        if stage_index == packed.stage_count or not count:
            break
        prefilter_blocks(nodes, traversal, stage_index, count)
    for index in range(count):
        vector = WindowVector(&packed.in_place, traversal.tile.sums + traversal.blocks[index].offset, NULL)
        record_hits(nodes, traversal, &vector, traversal.blocks[index].active)
