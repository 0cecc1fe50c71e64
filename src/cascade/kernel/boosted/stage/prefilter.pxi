# Conservative SIMD prefilter: evaluates one stage on a list of blocks, one window per int16 lane. If rounding makes a
# node's comparison uncertain, the lane adds the larger quantised leaf value, so the prefilter never rejects a window
# that exact evaluation accepts.

cdef inline void score_batch(
    const Node* nodes, const Branch* branches, const Stage* stage, const Blocks* blocks, Py_ssize_t first, int count,
    Accumulator* accumulators, bint track_error
) noexcept nogil:
    cdef Batch batch
    cdef Shorts norms
    cdef int index
    batch.count, batch.layout = count, &blocks.layout
    for index in range(count):
        batch.sums[index] = blocks.sums + blocks.items[first + index].offset
        norms = load_norms(nodes, batch.layout, batch.sums[index])
        batch.accumulators[index] = make_accumulator(accumulators[first + index].scores, norms)
    if Node is HaarNode:
        add_stumps(nodes, branches, stage, HALVES, &batch, track_error)
        add_stumps(nodes, branches, stage, INEXACT_HALVES, &batch, track_error)
        add_stumps(nodes, branches, stage, TWO_RECTS, &batch, track_error)
        add_stumps(nodes, branches, stage, INEXACT_TWO_RECTS, &batch, track_error)
        add_stumps(nodes, branches, stage, QUARTERS, &batch, track_error)
        add_stumps(nodes, branches, stage, INEXACT_QUARTERS, &batch, track_error)
        add_stumps(nodes, branches, stage, THREE_RECTS, &batch, track_error)
        add_stumps(nodes, branches, stage, INEXACT_THREE_RECTS, &batch, track_error)
        add_stumps(nodes, branches, stage, SPLIT, &batch, track_error)
    else:
        add_stumps(nodes, branches, stage, SMALL_CELLS, &batch, track_error)
        add_stumps(nodes, branches, stage, MEDIUM_CELLS, &batch, track_error)
        add_stumps(nodes, branches, stage, LARGE_CELLS, &batch, track_error)
    add_short_trees(nodes, branches, stage, &batch, track_error)
    for index in range(count):
        accumulators[first + index].scores = batch.accumulators[index].scores
        if track_error:
            accumulators[first + index].error = batch.accumulators[index].error


cdef inline void score_stage(
    const Node* nodes, const Branch* branches, const Stage* stage, Blocks blocks, Accumulator* accumulators,
    TreeScratch scratch,
    bint track_error
) noexcept nogil:
    """Add the stage's trees to each block's accumulator."""
    cdef Py_ssize_t first = 0
    while first + BATCH <= blocks.count:
        score_batch(nodes, branches, stage, &blocks, first, BATCH, accumulators, track_error)
        first += BATCH
    while first < blocks.count:
        score_batch(nodes, branches, stage, &blocks, first, 1, accumulators, track_error)
        first += 1
    if stage.runs[<int>TREES] < stage.runs[<int>RUNS]:
        add_trees(nodes, branches, stage, blocks, accumulators, scratch)


cdef inline Accumulator score_vector(
    const Node* nodes, const Branch* branches, const Stage* stage, const NodeLayout* layout, const int16_t* sums,
    Bits active, Shorts initial_scores, TreeScratch scratch, bint track_error
) noexcept nogil:
    cdef Block block = Block(0, active)
    cdef Accumulator accumulator = make_accumulator(add(initial_scores, splat(stage.start)), splat(0))
    score_stage(nodes, branches, stage, Blocks(sums, layout[0], &block, 1), &accumulator, scratch, track_error)
    return accumulator


cdef inline Bits compute_pass_mask(const Stage* stage, Shorts scores) noexcept nogil:
    return pack_mask(compare_greater(scores, splat(stage.reject_threshold)))
