# Pending-window queues, one per stage. The active windows of sparse blocks are queued until there are enough to
# repack into a full vector.

cdef enum:
    QUEUE_SIZE = 3 * LANES  # small, so that windows are repacked while their planes are still in the cache


cdef struct WindowQueue:
    int count
    int32_t offsets[QUEUE_SIZE + LANES]
    int16_t scores[QUEUE_SIZE + LANES]


cdef struct Traversal:
    Tile tile
    Block* blocks
    Block* sparse_blocks
    Accumulator* accumulators
    Bits* passed  # of each block's lanes, at stage 0
    WindowQueue* queues  # one for each stage, and one for the windows that passed them all
    int queued_count  # over all queues
    int16_t* repacked
    DenseCounts dense_counts
    TreeScratch trees
    HitList hits


cdef void record_hits(const Node* nodes, Traversal* traversal, const WindowVector* vector, Bits active) noexcept nogil:
    cdef const Tile* tile = &traversal.tile
    cdef double weights[LANES]
    cdef const Level* level = tile.level
    cdef int64_t row, column
    cdef int32_t offset
    cdef int lane, count
    cdef Bits ends
    active = evaluate_windows_exactly(
        nodes, tile, vector, active, traversal.trees, weights, traversal.hits.with_weights
    )
    while active:
        lane = find_lowest_bit(active)
        ends = active if vector.offsets != NULL else active & ~(active >> 1)
        count = find_lowest_bit(ends) + 1 - lane
        offset = get_window_offset(tile, vector, lane)
        row = tile.top + offset // tile.packed.stride
        column = tile.left + offset % tile.packed.stride
        add_run(&traversal.hits, level.first_position + row * level.columns + column, count, weights + lane)
        active &= ~(mask_first_lanes(count) << lane)


cdef void enqueue_windows(
    const Node* nodes, Traversal* traversal, int stage_index, const WindowVector* vector, Bits active,
    const int16_t* scores
) noexcept nogil:
    cdef WindowQueue* queue = &traversal.queues[stage_index]
    while active:
        queue.offsets[queue.count] = get_window_offset(&traversal.tile, vector, find_lowest_bit(active))
        queue.scores[queue.count] = scores[find_lowest_bit(active)]
        queue.count += 1
        traversal.queued_count += 1
        active &= active - 1
    if queue.count >= QUEUE_SIZE:
        while queue.count >= LANES:
            dequeue_windows(nodes, traversal, stage_index)


cdef void traverse_vector(
    const Node* nodes, Traversal* traversal, int first_stage, const WindowVector* vector, Bits active, int16_t* scores
) noexcept nogil:
    """Evaluate dequeued windows from `first_stage` on, until so few are active that they are queued again."""
    cdef const PackedCascade* packed = traversal.tile.packed
    cdef Shorts totals = load(scores)
    cdef const Stage* stage
    cdef int stage_index, limit
    for stage_index in range(first_stage, packed.stage_count):
        stage = &traversal.tile.packed.stages[stage_index]
        totals = score_vector(
            nodes, packed.branches, stage, vector.layout, vector.sums, active,
            totals if stage.is_cumulative else splat(0),
            traversal.trees, False
        ).scores
        active &= compute_pass_mask(stage, totals)
        if not active:
            return
        limit = traversal.tile.packed.stages[stage_index + 1].max_sparse_lanes
        if vector.offsets == NULL or traversal.queued_count >= LANES // 2 and count_bits(active) <= limit:
            store(scores, totals)
            enqueue_windows(nodes, traversal, stage_index + 1, vector, active, scores)
            return
    record_hits(nodes, traversal, vector, active)


cdef void dequeue_windows(const Node* _nodes, Traversal* traversal, int stage_index) noexcept nogil:
    """Remove up to LANES windows from the queue of `stage_index`, and evaluate them."""
    cdef const Tile* tile = &traversal.tile
    cdef const PackedCascade* packed = tile.packed
    cdef WindowQueue* queue = &traversal.queues[stage_index]
    cdef int count = min(queue.count, <int>LANES), lane, source
    cdef int32_t offsets[LANES]
    cdef int16_t scores[LANES]
    cdef WindowVector vector = WindowVector(&packed.repacked, traversal.repacked, &offsets[0])
    if count < traversal.tile.packed.stages[stage_index].min_repack_count:
        count = 1
    queue.count -= count
    traversal.queued_count -= count
    for lane in range(LANES):
        source = queue.count + min(lane, count - 1)
        offsets[lane] = queue.offsets[source]
        scores[lane] = queue.scores[source]
    if count == 1:
        vector = WindowVector(&packed.in_place, tile.sums + offsets[0], NULL)
    else:
        repack_windows(tile, offsets, traversal.repacked)
    traverse_vector(<const Node*>vector.layout.nodes, traversal, stage_index, &vector, mask_first_lanes(count), scores)


cdef void drain_queues(const Node* nodes, Traversal* traversal) noexcept nogil:
    cdef int stage_index = 0
    while traversal.queued_count:
        if traversal.queues[stage_index].count:
            dequeue_windows(nodes, traversal, stage_index)
        else:
            stage_index += 1


cdef Py_ssize_t enqueue_sparse_blocks(
    const Node* nodes, Traversal* traversal, int stage_index, Py_ssize_t count
) noexcept nogil:
    """Move the sparse blocks' windows to the queue of `stage_index`; return the number of remaining blocks."""
    cdef const NodeLayout* layout = &traversal.tile.packed.in_place
    cdef int limit = traversal.tile.packed.stages[stage_index].max_sparse_lanes
    cdef Py_ssize_t index, dense = 0
    cdef Block block
    cdef WindowVector vector
    if limit == 0:
        return count
    for index in range(count):
        block = traversal.blocks[index]
        traversal.blocks[dense] = traversal.sparse_blocks[index - dense] = block
        dense += count_bits(block.active) > limit
    for index in range(count - dense):
        block = traversal.sparse_blocks[index]
        vector = WindowVector(layout, traversal.tile.sums + block.offset, NULL)
        enqueue_windows(nodes, traversal, stage_index, &vector, block.active, vector.sums + layout.scores)
    return dense
