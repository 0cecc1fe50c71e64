# The records and constants of a packed model, declared once: the kernel cimports them, and records.pyx gives the
# packer their NumPy types. docs/architecture.md defines the terms.

from libc.stdint cimport int16_t, int32_t, uint8_t, uint32_t

ctypedef uint32_t Splat  # a 16-bit value in both halves, as splat() takes it


cpdef enum NodeKind:
    # How a node is computed. An inexact kind follows its exact one, and adds a bias to its bounds: it reads an
    # integral image without its low bits, or its threshold is too large for a slope.
    HALVES = 0  # 2·inner − outer, where the two share an edge: six corners
    INEXACT_HALVES = 1
    TWO_RECTS = 2  # weight·inner − outer
    INEXACT_TWO_RECTS = 3
    QUARTERS = 4  # two diagonal quarters less the other two: nine corners
    INEXACT_QUARTERS = 5
    THREE_RECTS = 6  # weight·(first + second) − outer
    INEXACT_THREE_RECTS = 7
    SPLIT = 8  # a feature too large for a lane, as the mean of pieces that fit
    WEIGHTED = 9  # any weights
    EXACT_ONLY = 10  # beyond 16-bit lanes; left to the exact evaluator
    SMALL_CELLS = 0  # LBP cells whose sums fit 15 bits
    MEDIUM_CELLS = 1  # LBP cells whose sums fit 16 bits
    LARGE_CELLS = 2  # LBP cells that also need an integral image of high bits


cpdef enum TreeRun:
    # A stage's trees are sorted into runs: one of stumps for each kind below WEIGHTED, and then these.
    SHORT_TREES = 9
    TREES = 10
    RUNS = 11


cpdef enum IntegralFlag:
    # Flags for the integral images that a model needs. Entries have 16 bits if short, 64 if long, or else 32.
    SHORT_SUMS = 1
    SHORT_TILTED = 2
    SUMS = 4
    TILTED = 8
    SQUARES = 16
    LONG_SQUARES = 32


cdef struct Bound:
    # A Haar value is compared with (slope × norm >> 16) + bias.
    Splat slope
    Splat bias


cdef struct HaarNode:
    int32_t corners[12]  # offsets from the window
    Splat weight
    Bound bound  # whichever of the branch's two gives an uncertain window the larger leaf
    Splat gain  # right leaf score minus left leaf score


cdef struct LbpNode:
    int32_t rows[4]  # offsets from the window
    int32_t columns[3]  # offsets from the start of a row
    Splat gain
    uint8_t table[32]


cdef struct Branch:
    # The rest of a node, kept apart so that a stump reads one cache line.
    int32_t kind
    int32_t tree_size
    Bound low  # at or below it, a window certainly goes left
    Bound high  # above it, certainly right
    Splat multipliers[3]
    int32_t first_piece  # pieces follow the last stage's nodes
    int16_t piece_count
    int16_t piece_kind
    Splat leaf_scores[2]  # left and right; 0 where the child is a node
    Splat score_range  # the tree's maximum leaf score minus its minimum
    int32_t children[2]  # 0 for a leaf


cdef struct ExactNode:
    # A node with the file's floating-point values, in file order.
    int32_t node  # its index among the packed nodes
    int32_t children[2]
    float leaves[2]
    float threshold
    int32_t tilted
    int32_t rects[3][4]
    float weights[3]


cdef struct Stage:
    # A sentinel follows the last stage. It represents exact evaluation, and sets only the two repacking limits.
    int32_t runs[RUNS + 1]  # where each run starts among the nodes, and where the last ends
    int32_t is_cumulative  # starts from the previous stage's sum, and lists only the additional trees
    int32_t needs_sum  # this stage or the next is cumulative
    int32_t is_dense_eligible  # tile/dense.pxi can compute it
    int32_t max_sparse_lanes  # a block with at most this many active lanes moves them to a queue
    int32_t min_repack_count  # fewer windows than this are cheaper one by one
    Splat start  # the score before the first tree
    Splat reject_threshold  # at or below this score, the exact sum certainly fails
    Splat accept_threshold  # above this score, it certainly passes
    float limit


cdef struct Plane:
    # Entry (i, j) of a plane is the integral image's entry (x + i × step, y + j × step), shifted right.
    int32_t tilted
    int32_t shift
    int32_t x
    int32_t y


cdef struct Segment:
    # SEGMENT_LANES adjacent entries of a window in place, and where repacking puts them.
    int32_t source
    int32_t target
