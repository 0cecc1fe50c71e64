# Haar features: in int16 lanes for the prefilter, and for one window with OpenCV's exact arithmetic.

cdef inline Shorts load_edge_difference(const int16_t* sums, const int32_t* corners) noexcept nogil:
    # One load for both offsets: they compete with the vectors for the load ports.
    cdef uint64_t offsets
    memcpy(&offsets, corners, 8)
    return subtract(load(sums + <uint32_t>offsets), load(sums + (offsets >> 32)))


cdef inline Shorts load_rect_sums(const int16_t* sums, const int32_t* corners) noexcept nogil:
    return subtract(load_edge_difference(sums, corners), load_edge_difference(sums, corners + 2))


cdef inline Shorts load_second_difference(const int16_t* sums, const int32_t* corners) noexcept nogil:
    """The second difference of three corners in a line."""
    cdef Shorts middle = load_once(sums + corners[1])
    return subtract(add(load(sums + corners[0]), load(sums + corners[2])), add(middle, middle))


cdef inline Shorts compute_unsplit_values(const HaarNode* node, int kind, const int16_t* sums) noexcept nogil:
    cdef Shorts inner, outer
    if kind <= INEXACT_HALVES:
        # Both rectangles start with the edge that they share.
        inner = load_edge_difference(sums, node.corners + 6)
        return subtract(
            add(load_edge_difference(sums, node.corners), load_edge_difference(sums, node.corners + 2)),
            add(inner, inner)
        )
    if QUARTERS <= kind <= INEXACT_QUARTERS:
        inner = load_second_difference(sums, node.corners + 3)
        outer = add(load_second_difference(sums, node.corners), load_second_difference(sums, node.corners + 6))
        return multiply_low(subtract(outer, add(inner, inner)), splat(node.weight))
    inner = load_rect_sums(sums, node.corners + 4)
    if kind >= THREE_RECTS:
        inner = add(inner, load_rect_sums(sums, node.corners + 8))
    return subtract(multiply_low(inner, splat(node.weight)), load_rect_sums(sums, node.corners))


cdef inline Shorts compute_haar_values(
    const HaarNode* node, const Branch* branch, int kind, const NodeLayout* layout, const int16_t* sums
) noexcept nogil:
    cdef const HaarNode* pieces = <const HaarNode*>layout.nodes + branch.first_piece
    cdef Shorts part, total = splat(0)
    cdef int index
    if kind < SPLIT:
        return compute_unsplit_values(node, kind, sums)
    if kind == SPLIT:
        for index in range(branch.piece_count):
            part = compute_unsplit_values(&pieces[index], branch.piece_kind, sums)
            total = add(total, multiply_high(part, splat(node.weight)))
        return total
    for index in range(3):
        part = multiply_low(load_rect_sums(sums, node.corners + 4 * index), splat(node.weight))
        total = add(total, multiply_high(part, splat(branch.multipliers[index])))
    return total


cdef inline bint has_bias(int kind) noexcept nogil:
    return kind % 2 or kind >= SPLIT


cdef inline Mask compare_with_bound(Shorts values, const Bound* bound, bint biased, Shorts norms) noexcept nogil:
    cdef Shorts thresholds = multiply_high(norms, splat(bound.slope))
    return compare_greater(values, add(thresholds, splat(bound.bias)) if biased else thresholds)


cdef inline Decision decide_haar(
    const HaarNode* node, const Branch* branch, Shorts values, bint biased, Shorts norms
) noexcept nogil:
    return Decision(
        compare_with_bound(values, &branch.low, biased, norms), compare_with_bound(values, &branch.high, biased, norms),
        compare_with_bound(values, &node.bound, biased, norms),
    )


cdef inline double get_inner_area(const PackedCascade* packed) noexcept nogil:
    return (packed.window_width - 2) * (packed.window_height - 2)


cdef double compute_scaled_variance(
    const PackedCascade* packed, const Integrals* integrals, Py_ssize_t window
) noexcept nogil:
    """Return the variance of the window's inner area, multiplied by that area squared."""
    cdef Py_ssize_t scale = packed.feature_scale, corner = window + scale * (integrals.stride + 1)
    cdef Py_ssize_t width = (packed.window_width - 2) * scale, height = (packed.window_height - 2) * scale
    cdef double area_scale = scale * scale
    cdef double squares = <int64_t>sum_squares(integrals, corner, width, height) / area_scale
    cdef double total = <int64_t>sum_rectangle(integrals, corner, width, height, False) / area_scale
    return get_inner_area(packed) * squares - total * total


cdef double compute_min_variance(const PackedCascade* packed, double min_deviation) noexcept nogil:
    """Find by bisection the smallest scaled variance that passes OpenCV's contrast test, with its rounding."""
    cdef double area = get_inner_area(packed), nominal = (area * min_deviation) * (area * min_deviation)
    cdef double failing = nominal * 0.999999, passing = nominal * 1.000001, middle = nominal
    while failing < middle < passing:
        if area * <float>(1 / sqrt(middle)) < 1 / min_deviation:
            passing = middle
        else:
            failing = middle
        middle = (failing + passing) / 2
    return passing


cdef bint evaluate_haar_node(
    const PackedCascade* packed, const ExactNode* exact_node, const Integrals* integrals, Py_ssize_t window
) noexcept nogil:
    cdef Py_ssize_t scale = packed.feature_scale, corner
    cdef double area_scale = scale * scale
    cdef float value = 0, total
    cdef const Rect* rect
    cdef int index
    for index in range(3):
        rect = <const Rect*>exact_node.rects[index]
        corner = window + scale * (rect.y * integrals.stride + rect.x)
        total = <float>(
            sum_rectangle(integrals, corner, rect.width * scale, rect.height * scale, exact_node.tilted) / area_scale
        )
        value += exact_node.weights[index] * total
    value *= <float>(1 / sqrt(compute_scaled_variance(packed, integrals, window)))
    return not value < exact_node.threshold
