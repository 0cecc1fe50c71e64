# Each window's standard deviation, by which Haar thresholds are multiplied.

cdef enum:
    SMALL_AREA = 500  # pixels; their scaled variance is below 2**32


cdef struct NormConstants:
    # The constants that turn a window's sums into its norm.
    uint32_t area
    uint32_t wrapped_min_variance
    float min_variance  # rounded up, since it is compared with integers
    float to_square  # from a scaled variance to the square of a norm


cdef inline int32_t compute_norm(float square) noexcept nogil:
    """A norm is 256 standard deviations. Even the uninitialised data past a row's end gives less than 2**25."""
    return <int32_t>(sqrtf(square) + <float>0.5)


cdef inline float compute_excess_variance(
    NormConstants constants, bint small, uint32_t total, uint32_t squares
) noexcept nogil:
    """Return the scaled variance minus constants.min_variance.

    Its sign is exact: integers give the low 32 bits, and single precision the multiple of 2**32 that they lost.
    """
    cdef float low = <float><int32_t>(constants.area * squares - total * total - constants.wrapped_min_variance)
    if small:
        return low + (<float>4294967296.0 if low < -constants.min_variance else <float>0)
    # Signed integers convert in one instruction, unsigned ones do not.
    cdef float sum = <float><int32_t>total, half_squares = <float><int32_t>(squares >> 1)
    cdef float lost = <float>(2 * constants.area) * half_squares - (sum * sum + constants.min_variance + low)
    cdef float rounder = 1.5 * 2.0 ** 55
    return (lost + rounder) - rounder + low


cdef inline void compute_inner_sums(
    const Tile* tile, Py_ssize_t corner, Py_ssize_t pairs, uint32_t* evens, uint32_t* odds
) noexcept nogil:
    """Sum the inner area of the window at every pixel of a row, in strips whose sums fit 16 bits."""
    cdef Py_ssize_t stride = tile.integrals.stride, width = tile.packed.window_width - 2, pair = 0
    cdef Py_ssize_t bottom = (tile.packed.window_height - 2) * stride, y_offset
    cdef Py_ssize_t strip = PIXELS_IN_16_BITS // width * stride
    cdef const uint16_t* corners = tile.integrals.short_sums[0] + corner
    cdef Shorts above, below, part
    cdef Words even, odd
    while pair < pairs:
        above = subtract(load(corners + width), load(corners))
        even = odd = zero_words()
        y_offset = 0
        while y_offset < bottom:
            y_offset = min(y_offset + strip, bottom)
            below = subtract(load(corners + y_offset + width), load(corners + y_offset))
            part, above = subtract(below, above), below
            even, odd = add_words(even, extract_even_lanes(part)), add_words(odd, extract_odd_lanes(part))
        store_words(evens + pair, even)
        store_words(odds + pair, odd)
        corners += LANES
        pair += LANES // 2


cdef inline bint compute_squared_norms(
    const Tile* tile, NormConstants constants, bint small, Py_ssize_t corner, Py_ssize_t count, const uint32_t* sums,
    float* target
) noexcept nogil:
    """Fill `target` for windows two pixels apart, in a vectorisable loop. Return whether any has enough contrast."""
    cdef const uint32_t* left = get_squares_entry(tile.integrals, corner)
    cdef const uint32_t* right = get_squares_entry(tile.integrals, corner + tile.packed.window_width - 2)
    cdef Py_ssize_t y_offset = (tile.packed.window_height - 2) * tile.integrals.stride // 2, x
    cdef int32_t found = 0
    cdef float excess
    for x in range(count):
        excess = compute_excess_variance(
            constants, small, sums[x], left[x] - right[x] - left[x + y_offset] + right[x + y_offset]
        )
        target[x] = (excess + constants.min_variance) * constants.to_square if excess >= 0 else 0
        found |= -<int32_t>(excess >= 0)
    return found != 0


cdef inline bint measure_row(
    const Tile* tile, NormConstants constants, Py_ssize_t window, uint32_t* sums, int16_t* norms
) noexcept nogil:
    """Windows at even pixels come before those at odd ones, as in the integral image of squares.

    The roots have a loop of their own: one long chain of operations would stall the processor.
    """
    cdef Py_ssize_t step = tile.packed.step, corner = window + tile.integrals.stride + 1, x
    cdef Py_ssize_t columns = tile.columns, pairs = round_up_to_lanes((columns - 1) * step + 1) // 2
    cdef float* squares = <float*>(sums + 2 * pairs)
    cdef bint found = False
    compute_inner_sums(tile, corner, pairs, sums, sums + pairs)
    for x in range(1 + step % 2):
        if constants.area <= SMALL_AREA and constants.min_variance < <float>(INT32_MAX // 2):
            found |= compute_squared_norms(
                tile, constants, True, corner + x, pairs, sums + x * pairs, squares + x * pairs
            )
        else:
            found |= compute_squared_norms(
                tile, constants, False, corner + x, pairs, sums + x * pairs, squares + x * pairs
            )
    if not found:
        memset(norms, 0, columns * sizeof(int16_t))
    elif step == 1:
        for x in range(pairs):
            norms[2 * x], norms[2 * x + 1] = compute_norm(squares[x]), compute_norm(squares[pairs + x])
    elif step == 2:
        for x in range(pairs):
            norms[x] = compute_norm(squares[x])
    else:
        for x in range(columns):
            norms[x] = compute_norm(squares[x * step % 2 * pairs + x * step // 2])
    return found


cdef bint measure_contrast(const Tile* tile, double min_variance, uint32_t* row_sums) noexcept nogil:
    """Fill in the norms, with 0 for too little contrast. False only if no window has enough contrast."""
    cdef const PackedCascade* packed = tile.packed
    cdef double area = get_inner_area(packed)
    cdef NormConstants constants = NormConstants(
        <uint32_t>area, <uint32_t><int64_t>ceil(min_variance), ceil(min_variance), (256 / area) ** 2
    )
    cdef Py_ssize_t row, x, window
    cdef int16_t* norms
    cdef double variance
    cdef bint found = False
    for row in range(tile.rows):
        window = tile.origin + row * packed.step * tile.integrals.stride
        norms = tile.sums + row * packed.stride + packed.in_place.norms
        if packed.integral_flags & SHORT_SUMS:
            found |= measure_row(tile, constants, window, row_sums, norms)
            continue
        for x in range(tile.columns):
            variance = compute_scaled_variance(packed, tile.integrals, window + x * packed.step)
            norms[x] = compute_norm(<float>variance * constants.to_square) if variance >= min_variance else 0
            found |= variance >= min_variance
    return found
