# 3×3 multi-block LBP features. The tables are indexed by which cells are darker than the centre.

cdef extern from *:
    """
    /* The outer cells of a grid in reading order, from the code's lowest bit to its highest. */
    static const int RING[8] = {3, 6, 7, 8, 5, 2, 1, 0};
    """
    const int RING[8]


cdef inline void load_cell_differences(const LbpNode* node, const int16_t* row, Shorts* cells) noexcept nogil:
    cdef Shorts second = load_once(row + node.columns[0]), third = load_once(row + node.columns[1])
    cells[0] = subtract(second, load(row))
    cells[1] = subtract(third, second)
    cells[2] = subtract(load(row + node.columns[2]), third)


cdef inline void compute_cell_sums(const LbpNode* node, const int16_t* sums, Shorts* cells) noexcept nogil:
    cdef Shorts above[12]
    cdef int index
    for index in range(4):
        load_cell_differences(node, sums + node.rows[index], above + 3 * index)
    for index in range(9):
        cells[index] = subtract(above[index + 3], above[index])


cdef inline Mask classify_cells(const LbpNode* node, const Shorts* cells) noexcept nogil:
    cdef Shorts ring[8]
    cdef int bit
    for bit in range(8):
        ring[bit] = cells[RING[bit]]
    return look_up_lbp_mask(cells[4], ring, node.table)


cdef inline Mask compute_lbp_mask(
    const LbpNode* node, int kind, const NodeLayout* layout, const int16_t* sums
) noexcept nogil:
    cdef Shorts cells[9]
    cdef Shorts high_bits[9]
    cdef Shorts ring[8]
    cdef Shorts difference, three = splat(0x00030003U), minus_four = splat(0xfffcfffcU)
    cdef Mask low_bits_darker, darker
    cdef int bit
    compute_cell_sums(node, sums, cells)
    if kind == MEDIUM_CELLS:
        # Vectors compare signed numbers.
        for bit in range(9):
            cells[bit] = add(cells[bit], splat(0x80008000U))
    if kind != LARGE_CELLS:
        return classify_cells(node, cells)
    # The high bits are off by less than 4. Where that could change the sign, the low 16 bits hold the exact difference.
    compute_cell_sums(node, sums + layout.high_bits, high_bits)
    for bit in range(8):
        difference = subtract(high_bits[4], high_bits[RING[bit]])
        low_bits_darker = compare_greater(subtract(cells[4], cells[RING[bit]]), splat(0))
        darker = or_masks(
            compare_greater(difference, three), and_masks(compare_greater(difference, minus_four), low_bits_darker)
        )
        ring[bit] = keep_where(darker, splat(0xffffffffU))
    return look_up_lbp_mask(splat(0), ring, node.table)


cdef bint evaluate_lbp_node(
    const PackedCascade* packed, const ExactNode* exact_node, const Integrals* integrals, Py_ssize_t window
) noexcept nogil:
    """Return whether one window takes the right branch. Needed for scaled cells of over half a million pixels."""
    cdef const Rect* cell = <const Rect*>exact_node.rects[0]
    cdef Py_ssize_t scale = packed.feature_scale, x, y
    cdef uint64_t cells[9]
    cdef int index, code = 0
    for index in range(9):
        x = (cell.x + index % 3 * cell.width) * scale
        y = (cell.y + index // 3 * cell.height) * scale
        cells[index] = sum_rectangle(
            integrals, window + y * integrals.stride + x, cell.width * scale, cell.height * scale, False
        )
    for index in range(8):
        code |= (cells[4] > cells[RING[index]]) << index
    return not (<const LbpNode*>packed.in_place.nodes)[exact_node.node].table[code // 8] >> code % 8 & 1
