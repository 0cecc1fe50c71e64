# Stumps and short trees, on a batch of blocks whose accumulators stay in registers.

cdef enum:
    BATCH = 4  # blocks that share the loads of a node's offsets and constants

cdef enum:
    # A node's role in a short tree.
    LAST
    SIBLING  # the other child of a fork's root
    FORK_ROOT  # the parent of LAST and SIBLING
    CHAIN_LEFT  # in a chain: a leaf on one side, and the rest of the chain on the other
    CHAIN_RIGHT


cdef struct Accumulator:
    # The running scores of one block, in quantised leaf values.
    Shorts scores
    Shorts norms  # of a Haar model's windows
    Shorts tree  # the partial score of the current tree
    Shorts sibling  # the score of SIBLING, kept until FORK_ROOT is evaluated
    Shorts error  # upper bound on what uncertain nodes added to `scores`; only with `track_error`
    Mask uncertain  # whether any of the tree's nodes was uncertain


cdef struct Feature:
    # One node's feature for one block.
    Shorts values  # Haar only
    Mask right  # LBP only: the lanes that take the right branch


cdef struct Batch:
    int count  # a constant once inlined: 1 or BATCH
    const NodeLayout* layout
    const int16_t* sums[BATCH]
    Accumulator accumulators[BATCH]


cdef inline Shorts load_norms(const Node* _nodes, const NodeLayout* layout, const int16_t* sums) noexcept nogil:
    return load(sums + layout.norms) if Node is HaarNode else splat(0)


cdef inline Accumulator make_accumulator(Shorts scores, Shorts norms) noexcept nogil:
    return Accumulator(scores, norms, splat(0), splat(0), splat(0), unpack_mask(0))


cdef inline Feature compute_feature(
    const Node* node, const Branch* branch, int kind, const NodeLayout* layout, const int16_t* sums
) noexcept nogil:
    if Node is HaarNode:
        return Feature(compute_haar_values(node, branch, kind, layout, sums), unpack_mask(0))
    else:
        return Feature(splat(0), compute_lbp_mask(node, kind, layout, sums))


cdef inline Decision decide_feature(
    const Node* node, const Branch* branch, Feature feature, bint biased, Shorts norms
) noexcept nogil:
    """The compiler drops the masks that the caller does not use."""
    if Node is HaarNode:
        return decide_haar(node, branch, feature.values, biased, norms)
    else:
        return Decision(feature.right, feature.right, feature.right)


cdef inline Decision decide_node(
    const Node* node, const Branch* branch, int kind, const NodeLayout* layout, const int16_t* sums, Shorts norms
) noexcept nogil:
    if kind == EXACT_ONLY:
        return Decision(unpack_mask(ALL_LANES), unpack_mask(0), unpack_mask(0))
    return decide_feature(node, branch, compute_feature(node, branch, kind, layout, sums), True, norms)


cdef inline Mask get_uncertain_lanes(Decision decision) noexcept nogil:
    return and_not_masks(decision.possibly_right, decision.certainly_right)


cdef inline Shorts select_best_leaf(Decision decision, Shorts left, Shorts right) noexcept nogil:
    return max_unsigned(zero_where(decision.certainly_right, left), keep_where(decision.possibly_right, right))


cdef inline void finish_tree(Accumulator* accumulator, bint track_error) noexcept nogil:
    accumulator.scores = add(accumulator.scores, accumulator.tree)
    if track_error:
        accumulator.error = add_where(accumulator.uncertain, accumulator.error, accumulator.tree)
        accumulator.uncertain = unpack_mask(0)


cdef inline void add_stump_to_block(
    const Node* node, const Branch* branch, int kind, Batch* batch, int index, bint track_error
) noexcept nogil:
    cdef Accumulator* accumulator = &batch.accumulators[index]
    cdef Feature feature = compute_feature(node, branch, kind, batch.layout, batch.sums[index])
    cdef Decision decision = decide_feature(node, branch, feature, has_bias(kind), accumulator.norms)
    accumulator.scores = add_where(decision.for_stump, accumulator.scores, splat(node.gain))
    if Node is HaarNode and track_error:
        accumulator.error = add_where(get_uncertain_lanes(decision), accumulator.error, splat(branch.score_range))


cdef inline void add_stumps(
    const Node* nodes, const Branch* branches, const Stage* stage, int kind, Batch* batch, bint track_error
) noexcept nogil:
    cdef Py_ssize_t index
    for index in range(stage.runs[kind], stage.runs[kind + 1]):
        # Unrolled by hand, here and below: compilers do not unroll so large a loop, and then spill the accumulators.
        add_stump_to_block(&nodes[index], &branches[index], kind, batch, 0, track_error)
        if batch.count == BATCH:
            add_stump_to_block(&nodes[index], &branches[index], kind, batch, 1, track_error)
            add_stump_to_block(&nodes[index], &branches[index], kind, batch, 2, track_error)
            add_stump_to_block(&nodes[index], &branches[index], kind, batch, 3, track_error)


cdef inline void compute_batch_features(
    const Node* node, const Branch* branch, int kind, const Batch* batch, Feature* features
) noexcept nogil:
    features[0] = compute_feature(node, branch, kind, batch.layout, batch.sums[0])
    if batch.count == BATCH:
        features[1] = compute_feature(node, branch, kind, batch.layout, batch.sums[1])
        features[2] = compute_feature(node, branch, kind, batch.layout, batch.sums[2])
        features[3] = compute_feature(node, branch, kind, batch.layout, batch.sums[3])


cdef inline void add_tree_node_to_block(
    const Node* node, const Branch* branch, int role, Feature feature, Accumulator* accumulator, bint track_error
) noexcept nogil:
    cdef Decision decision = decide_feature(node, branch, feature, True, accumulator.norms)
    cdef Shorts left = splat(branch.leaf_scores[0]), right = splat(branch.leaf_scores[1]), gain = splat(node.gain)
    if role == LAST:
        finish_tree(accumulator, track_error)
        accumulator.tree = add_where(decision.for_stump, left, gain)
    elif role == SIBLING:
        accumulator.sibling = add_where(decision.for_stump, left, gain)
    elif role == FORK_ROOT and branch.children[0] == 1:
        accumulator.tree = select_best_leaf(decision, accumulator.sibling, accumulator.tree)
    elif role == FORK_ROOT:
        accumulator.tree = select_best_leaf(decision, accumulator.tree, accumulator.sibling)
    elif role == CHAIN_LEFT:
        accumulator.tree = select_best_leaf(decision, accumulator.tree, right)
    else:
        accumulator.tree = select_best_leaf(decision, left, accumulator.tree)
    if track_error:
        accumulator.uncertain = or_masks(accumulator.uncertain, get_uncertain_lanes(decision))


cdef inline void add_tree_node(
    const Node* node, const Branch* branch, int role, const Feature* features, Batch* batch, bint track_error
) noexcept nogil:
    add_tree_node_to_block(node, branch, role, features[0], &batch.accumulators[0], track_error)
    if batch.count == BATCH:
        add_tree_node_to_block(node, branch, role, features[1], &batch.accumulators[1], track_error)
        add_tree_node_to_block(node, branch, role, features[2], &batch.accumulators[2], track_error)
        add_tree_node_to_block(node, branch, role, features[3], &batch.accumulators[3], track_error)


cdef inline void add_short_trees(
    const Node* nodes, const Branch* branches, const Stage* stage, Batch* batch, bint track_error
) noexcept nogil:
    """Add the chains, in which each node has one leaf, and the forks, whose root has two stumps as children.

    All nodes are evaluated, from the last to the root. Dispatching on the kind and then on the role keeps the number
    of inlined copies at their sum instead of their product.
    """
    cdef Py_ssize_t first = stage.runs[<int>SHORT_TREES], index = stage.runs[<int>TREES]
    cdef const Node* node
    cdef const Branch* branch
    cdef Feature features[BATCH]
    while index > first:
        index -= 1
        node, branch = &nodes[index], &branches[index]
        if Node is LbpNode and branch.kind == SMALL_CELLS:
            compute_batch_features(node, branch, SMALL_CELLS, batch, features)
        elif Node is HaarNode and branch.kind < TWO_RECTS:
            compute_batch_features(node, branch, HALVES, batch, features)
        elif Node is HaarNode and branch.kind < QUARTERS:
            compute_batch_features(node, branch, TWO_RECTS, batch, features)
        elif Node is HaarNode and branch.kind < THREE_RECTS:
            compute_batch_features(node, branch, QUARTERS, batch, features)
        else:
            compute_batch_features(node, branch, branch.kind, batch, features)
        if branch.children[0] and branch.children[1]:
            add_tree_node(node, branch, FORK_ROOT, features, batch, track_error)
        elif branch.children[0]:
            add_tree_node(node, branch, CHAIN_LEFT, features, batch, track_error)
        elif branch.children[1]:
            add_tree_node(node, branch, CHAIN_RIGHT, features, batch, track_error)
        elif index > first and branches[index - 1].children[0] and branches[index - 1].children[1]:
            add_tree_node(node, branch, SIBLING, features, batch, track_error)
        else:
            add_tree_node(node, branch, LAST, features, batch, track_error)
    for index in range(batch.count):
        finish_tree(&batch.accumulators[index], track_error)
