# Exact evaluation: leaves are added in double precision and in file order, as in OpenCV. Where int16 rounding leaves
# a node uncertain, it is recomputed for that window from the full-precision integral images.

cdef struct WindowVector:
    # Up to LANES windows of a tile, either adjacent in the planes or repacked.
    const NodeLayout* layout
    const int16_t* sums
    const int32_t* offsets  # each lane's window; NULL in place, where lane 0's is sums - tile.sums


cdef inline int32_t get_window_offset(const Tile* tile, const WindowVector* vector, int lane) noexcept nogil:
    return vector.offsets[lane] if vector.offsets != NULL else <int32_t>(vector.sums - tile.sums) + lane


cdef inline Bits evaluate_node_exactly(
    const Node* nodes, const Tile* tile, const ExactNode* exact_node, const WindowVector* vector, Bits lanes
) noexcept nogil:
    cdef const Branch* branch = &tile.packed.branches[exact_node.node]
    cdef Shorts norms = load_norms(nodes, vector.layout, vector.sums)
    cdef Decision decision = decide_node(
        &nodes[exact_node.node], branch, branch.kind, vector.layout, vector.sums, norms
    )
    cdef Bits right = pack_mask(decision.certainly_right)
    cdef Bits uncertain = pack_mask(decision.possibly_right) & ~right & lanes
    cdef Py_ssize_t window
    cdef int lane
    while uncertain:
        lane = find_lowest_bit(uncertain)
        uncertain &= uncertain - 1
        window = get_window_entry(tile, get_window_offset(tile, vector, lane))
        if Node is HaarNode:
            right |= <Bits>evaluate_haar_node(tile.packed, exact_node, tile.integrals, window) << lane
        else:
            right |= <Bits>evaluate_lbp_node(tile.packed, exact_node, tile.integrals, window) << lane
    return right & lanes


cdef inline void follow_branch(
    const ExactNode* exact_node, int side, Bits lanes, Bits* reached_lanes, double* sums
) noexcept nogil:
    if exact_node.children[side]:
        reached_lanes[exact_node.children[side]] |= lanes
        return
    while lanes:
        sums[find_lowest_bit(lanes)] += exact_node.leaves[side]
        lanes &= lanes - 1


cdef Bits evaluate_stage_exactly(
    const Node* nodes, const Tile* tile, const Stage* stage, const WindowVector* vector, Bits active,
    Bits* reached_lanes, double* sums
) noexcept nogil:
    """Add the stage to each active lane's sum, and return the lanes that pass."""
    cdef int lanes[LANES]
    cdef int count = 0, index, size, root = stage.runs[0]
    cdef const ExactNode* exact_node
    cdef Bits right, lanes_at_node = active
    while lanes_at_node:
        lanes[count] = find_lowest_bit(lanes_at_node)
        lanes_at_node &= lanes_at_node - 1
        if not stage.is_cumulative:
            sums[lanes[count]] = 0
        count += 1
    while root < stage.runs[<int>RUNS]:
        exact_node = &tile.packed.exact_nodes[root]
        size = tile.packed.branches[exact_node.node].tree_size
        root += size
        if size == 1:
            # Without follow_branch, whose loops the processor cannot predict.
            right = evaluate_node_exactly(nodes, tile, exact_node, vector, active)
            for index in range(count):
                sums[lanes[index]] += exact_node.leaves[right >> lanes[index] & 1]
            continue
        reached_lanes[0] = active
        for index in range(size):
            lanes_at_node = reached_lanes[index]
            reached_lanes[index] = 0
            if lanes_at_node:
                right = evaluate_node_exactly(nodes, tile, exact_node + index, vector, lanes_at_node)
                follow_branch(exact_node + index, 0, lanes_at_node & ~right, reached_lanes, sums)
                follow_branch(exact_node + index, 1, right, reached_lanes, sums)
    for index in range(count):
        active &= ~(<Bits>(sums[lanes[index]] < stage.limit) << lanes[index])
    return active


cdef inline Bits resolve_stage(
    const Node* nodes, const Tile* tile, const Stage* stage, const WindowVector* vector, Bits active,
    const Accumulator* accumulator,
    Bits* reached_lanes
) noexcept nogil:
    """Return the lanes that pass a non-cumulative stage. Only scores near its threshold need the exact sum."""
    cdef Bits certain = active & pack_mask(
        compare_greater(subtract(accumulator.scores, accumulator.error), splat(stage.accept_threshold))
    )
    cdef Bits uncertain = active & compute_pass_mask(stage, accumulator.scores) & ~certain
    cdef double sums[LANES]
    if uncertain:
        certain |= evaluate_stage_exactly(nodes, tile, stage, vector, uncertain, reached_lanes, sums)
    return certain


cdef Bits evaluate_windows_exactly(
    const Node* nodes, const Tile* tile, const WindowVector* vector, Bits active, TreeScratch scratch, double* weights,
    bint with_weights
) noexcept nogil:
    """Return the lanes that pass every stage. If `with_weights`, store their last stage's sums in `weights`."""
    cdef const Stage* stage
    cdef Accumulator accumulator
    cdef int index
    for index in range(tile.packed.stage_count):
        stage = &tile.packed.stages[index]
        if stage.needs_sum or with_weights and index == tile.packed.stage_count - 1:
            active = evaluate_stage_exactly(nodes, tile, stage, vector, active, scratch.reached_lanes, weights)
        else:
            accumulator = score_vector(
                nodes, tile.packed.branches, stage, vector.layout, vector.sums, active, splat(0), scratch, True
            )
            active = resolve_stage(nodes, tile, stage, vector, active, &accumulator, scratch.reached_lanes)
        if not active:
            break
    return active
