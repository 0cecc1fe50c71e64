# Trees of any shape on a list of blocks, one node at a time.

cdef struct TreeScratch:
    # For each tree node and block, the lanes that reach the node; all zero between trees. Lanes that end at a leaf
    # are written to the root's row, which has been read by then.
    Bits* reached_lanes
    int32_t* reached_blocks  # the blocks with any lane at the current node


cdef inline void add_branch(
    const Node* source, const Branch* branch, int kind, const Blocks* blocks, Accumulator* accumulators,
    TreeScratch scratch,
    Bits* node_lanes
) noexcept nogil:
    """Evaluate one node for the blocks in which a lane reaches it."""
    cdef Node node = source[0]
    cdef Py_ssize_t index, reached_index, count = 0
    cdef Bits* left_lanes = scratch.reached_lanes + branch.children[0] * blocks.count
    cdef Bits* right_lanes = scratch.reached_lanes + branch.children[1] * blocks.count
    cdef bint has_leaf = not (branch.children[0] and branch.children[1])
    cdef Decision decision
    cdef Bits lanes
    cdef const int16_t* sums
    cdef Shorts best
    cdef Mask uncertain
    for index in range(blocks.count):
        scratch.reached_blocks[count] = index
        count += node_lanes[index] != 0
    for reached_index in range(count):
        index = scratch.reached_blocks[reached_index]
        lanes = node_lanes[index]
        node_lanes[index] = 0
        sums = blocks.sums + blocks.items[index].offset
        decision = decide_node(<const Node*>&node, branch, kind, &blocks.layout, sums, accumulators[index].norms)
        left_lanes[index] |= lanes & ~pack_mask(decision.certainly_right)
        right_lanes[index] |= lanes & pack_mask(decision.possibly_right)
        if has_leaf:
            best = select_best_leaf(decision, splat(branch.leaf_scores[0]), splat(branch.leaf_scores[1]))
            accumulators[index].tree = max_unsigned(accumulators[index].tree, keep_where(unpack_mask(lanes), best))
        if Node is HaarNode or kind == EXACT_ONLY:
            uncertain = and_masks(unpack_mask(lanes), get_uncertain_lanes(decision))
            accumulators[index].uncertain = or_masks(accumulators[index].uncertain, uncertain)


cdef void add_trees(
    const Node* nodes, const Branch* branches, const Stage* stage, Blocks blocks, Accumulator* accumulators,
    TreeScratch scratch
) noexcept nogil:
    """Add the stage's TREES run, evaluating each tree from its root."""
    cdef Py_ssize_t root = stage.runs[<int>TREES], index
    cdef const Branch* branch
    cdef Bits* node_lanes
    for index in range(blocks.count):
        accumulators[index].norms = load_norms(nodes, &blocks.layout, blocks.sums + blocks.items[index].offset)
    while root < stage.runs[<int>RUNS]:
        for index in range(blocks.count):
            scratch.reached_lanes[index] = blocks.items[index].active
            accumulators[index].tree, accumulators[index].uncertain = splat(0), unpack_mask(0)
        for index in range(branches[root].tree_size):
            branch = &branches[root + index]
            node_lanes = scratch.reached_lanes + index * blocks.count
            if Node is LbpNode and branch.kind == SMALL_CELLS:
                add_branch(&nodes[root + index], branch, SMALL_CELLS, &blocks, accumulators, scratch, node_lanes)
            else:
                add_branch(&nodes[root + index], branch, branch.kind, &blocks, accumulators, scratch, node_lanes)
        for index in range(blocks.count):
            scratch.reached_lanes[index] = 0
            finish_tree(&accumulators[index], True)
        root += branches[root].tree_size
