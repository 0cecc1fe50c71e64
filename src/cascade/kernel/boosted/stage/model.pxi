# A packed model. records.pxd has the records that it points to.

ctypedef fused Node:
    HaarNode
    LbpNode


cdef struct NodeLayout:
    # Nodes with their offsets for one memory layout of windows, and the offsets of the other per-window values.
    const void* nodes
    int32_t norms
    int32_t scores
    int32_t high_bits  # offset from the first integral image to the last, which holds the high bits


cdef struct PackedCascade:
    bint is_haar
    int window_width
    int window_height
    int feature_scale
    int step
    int integral_flags
    int tile_columns
    int tile_rows
    int max_tree_size
    int stage_count
    const Stage* stages  # in the order of evaluation
    const Branch* branches
    const ExactNode* exact_nodes
    int plane_count
    const Plane* planes
    int plane_width
    int stride
    int segment_count
    const Segment* segments
    NodeLayout in_place
    NodeLayout repacked


cdef NodeLayout borrow_node_layout(layout) except *:
    return NodeLayout(borrow_items(layout.nodes, sizeof(HaarNode)), layout.norms, layout.scores, layout.high_bits)


cdef class PackedModel:
    """A C view of a kernel.boosted.packed.PackedCascade."""

    cdef PackedCascade packed
    cdef object arrays

    def __cinit__(self, source):
        cdef PackedCascade* packed = &self.packed
        layout = source.layout
        self.arrays = source
        packed.is_haar = source.is_haar
        packed.window_width, packed.window_height = source.window
        packed.integral_flags = source.integral_flags
        packed.max_tree_size = source.max_tree_size
        packed.stage_count = len(source.stages) - 1
        packed.stages = <Stage*>borrow_items(source.stages, sizeof(Stage))
        packed.branches = <Branch*>borrow_items(source.branches, sizeof(Branch))
        packed.exact_nodes = <ExactNode*>borrow_items(source.exact_nodes, sizeof(ExactNode))
        packed.in_place = borrow_node_layout(source.in_place)
        packed.repacked = borrow_node_layout(source.repacked)
        packed.feature_scale = layout.feature_scale
        packed.step = layout.step
        packed.tile_columns, packed.tile_rows = layout.tile
        packed.plane_count = len(layout.planes)
        packed.planes = <Plane*>borrow_items(layout.planes, sizeof(Plane))
        packed.plane_width = layout.plane_width
        packed.stride = layout.stride
        packed.segment_count = len(layout.segments)
        packed.segments = <Segment*>borrow_items(layout.segments, sizeof(Segment))
