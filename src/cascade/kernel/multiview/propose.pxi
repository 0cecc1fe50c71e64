# The first stage: LBP codes for every pixel, a score for every window, and the local maxima among those.

cdef enum:
    BLOCK_VECTORS = 2 + LANES // 16  # limited by the number of vector registers
    BLOCK_WINDOWS = BLOCK_VECTORS * BYTES
    MASKED_SCORE = -32768


cdef inline Py_ssize_t compute_offset(Location location, const Tile* tile) noexcept nogil:
    return location.array * tile.array_size + location.row * tile.stride + location.column


cdef inline void apply_operation(
    Operator kind, const uint8_t** sources, Py_ssize_t count, uint8_t* target
) noexcept nogil:
    cdef const uint8_t* inputs[8]
    cdef Shorts value, centre, other
    cdef Py_ssize_t x = 0
    cdef int i
    for i in range(8):
        inputs[i] = sources[i]
    while x < count:
        if kind == MEAN:
            value = average_bytes(
                average_bytes(load(inputs[0] + x), load(inputs[1] + x)),
                average_bytes(load(inputs[2] + x), load(inputs[3] + x))
            )
        else:
            value, centre = splat(0), load_once(inputs[4] + x)
            for i in range(4):
                other = load(inputs[4 + i] + x) if i and kind == IN_PAIRS else centre
                value = append_greater(value, load(inputs[i] + x), other)
        store(target + x, value)
        x += BYTES


cdef void compute_codes(const Tile* tile, uint8_t* arrays) noexcept nogil:
    cdef const Program* program = tile.level.program
    cdef const Operation* operation
    cdef const uint8_t* sources[8]
    cdef uint8_t* target = arrays + program.phase_columns * program.phase_rows * tile.array_size
    cdef Py_ssize_t count
    cdef int index, i
    for index in range(program.operation_count):
        operation = &program.operations[index]
        for i in range(8):
            sources[i] = arrays + compute_offset(operation.sources[i], tile)
        count = (tile.scored.height + operation.extra_rows) * tile.stride
        if operation.kind == MEAN:
            apply_operation(MEAN, sources, count, target)
        elif operation.kind == AGAINST_CENTRE:
            apply_operation(AGAINST_CENTRE, sources, count, target)
        else:
            apply_operation(IN_PAIRS, sources, count, target)
        target += tile.array_size


cdef inline void add_feature_pair(
    const Program* program, const int32_t* offsets, const uint8_t* codes, Py_ssize_t first, int vectors, bint is_first,
    Shorts* byte_sums
) noexcept nogil:
    """Add the table entries of features `first` and `first + 1` to `byte_sums`, or start the sums if `is_first`."""
    cdef Shorts tables[VIEWS]
    cdef Shorts code, value
    cdef int feature, vector, view, index
    for feature in range(2):
        for view in range(VIEWS):
            tables[view] = load_table(program.tables[first + feature][view])
        for vector in range(vectors):
            code = load_once(codes + offsets[first + feature] + vector * BYTES)
            for view in range(VIEWS):
                index, value = vector * VIEWS + view, look_up_bytes(tables[view], code)
                byte_sums[index] = value if is_first and feature == 0 else add_bytes(byte_sums[index], value)


cdef inline void score_block(
    const Program* program, const int32_t* offsets, const uint8_t* codes, int vectors, int16_t* scores
) noexcept nogil:
    cdef Shorts low[BLOCK_VECTORS][VIEWS]
    cdef Shorts high[BLOCK_VECTORS][VIEWS]
    cdef Shorts byte_sums[BLOCK_VECTORS][VIEWS]
    cdef Py_ssize_t first = 0
    cdef int vector, view
    for vector in range(vectors):
        for view in range(VIEWS):
            low[vector][view] = high[vector][view] = splat_short(program.biases[view])
    while first < program.feature_count:
        # Unrolled by hand: a loop over the group exceeds GCC's limit for complete unrolling.
        add_feature_pair(program, offsets, codes, first, vectors, True, byte_sums[0])
        add_feature_pair(program, offsets, codes, first + 2, vectors, False, byte_sums[0])
        add_feature_pair(program, offsets, codes, first + 4, vectors, False, byte_sums[0])
        add_feature_pair(program, offsets, codes, first + 6, vectors, False, byte_sums[0])
        for vector in range(vectors):
            for view in range(VIEWS):
                low[vector][view] = add(low[vector][view], widen_low(byte_sums[vector][view]))
                high[vector][view] = add(high[vector][view], widen_high(byte_sums[vector][view]))
        first += FEATURES_PER_GROUP
    for vector in range(vectors):
        for view in range(1, VIEWS):
            low[vector][0] = max_signed(low[vector][0], low[vector][view])
            high[vector][0] = max_signed(high[vector][0], high[vector][view])
        store_widened(scores + vector * BYTES, low[vector][0], high[vector][0])


cdef void score_windows(const Tile* tile, const uint8_t* arrays, int16_t* scores) noexcept nogil:
    cdef const Program* program = tile.level.program
    cdef int32_t offsets[MAX_FEATURES]
    cdef Py_ssize_t offset = 0, count = (tile.scored.height - 1) * tile.stride + tile.scored.width
    cdef int feature
    for feature in range(program.feature_count):
        offsets[feature] = compute_offset(program.features[feature], tile)
    while offset + BLOCK_WINDOWS - BYTES < count:
        score_block(program, offsets, arrays + offset, BLOCK_VECTORS, scores + offset)
        offset += BLOCK_WINDOWS
    while offset < count:
        score_block(program, offsets, arrays + offset, 1, scores + offset)
        offset += BYTES


cdef inline int64_t compute_centre(
    Py_ssize_t grid_index, const Level* level, int64_t covered, int length
) noexcept nogil:
    cdef int64_t offset = grid_index * level.program.step * covered
    return offset // length * ONE + offset % length * ONE // length


cdef Py_ssize_t apply_mask(const Tile* tile, const Image* mask, int32_t* columns, int16_t* scores) noexcept nogil:
    """Count the windows centred on `mask`. Unless `scores` is NULL, set the others' scores to MASKED_SCORE."""
    cdef const Level* level = tile.level
    cdef Rect grid = tile.interior if scores == NULL else tile.scored
    cdef Py_ssize_t x, y, count = 0
    cdef const uint8_t* row
    for x in range(grid.width):
        columns[x] = min(compute_centre(grid.x + x, level, level.covered_width, level.width) // ONE, mask.width - 1)
    for y in range(grid.height):
        row = mask.pixels + mask.row_stride * min(
            compute_centre(grid.y + y, level, level.covered_height, level.height) // ONE, mask.height - 1
        )
        for x in range(grid.width):
            if row[columns[x]]:
                count += 1
            elif scores != NULL:
                scores[y * tile.stride + x] = MASKED_SCORE
    return count


cdef inline int count_peak_windows(const Tile* tile, const int16_t* scores, Py_ssize_t x, Py_ssize_t y) noexcept nogil:
    """Count the accepted windows among the 3×3 around (x, y); return 0 unless (x, y) is their first maximum."""
    cdef const int16_t* centre = scores + y * tile.stride + x
    cdef const int16_t* other
    cdef Py_ssize_t column, row
    cdef int count = 0
    for row in range(max(y - 1, 0), min(y + 2, <Py_ssize_t>tile.scored.height)):
        for column in range(max(x - 1, 0), min(x + 2, <Py_ssize_t>tile.scored.width)):
            other = scores + row * tile.stride + column
            if other[0] + (other < centre) > centre[0]:
                return 0
            count += other[0] > tile.level.threshold
    return count


cdef bint find_peaks(const Tile* tile, const int16_t* scores, Candidates* candidates) noexcept nogil:
    cdef const Level* level = tile.level
    cdef Shorts threshold = splat_short(level.threshold)
    cdef Py_ssize_t left = tile.interior.x - tile.scored.x, top = tile.interior.y - tile.scored.y, first, x, y
    cdef Py_ssize_t right = left + tile.interior.width
    cdef Candidate peak
    cdef Bits accepted
    memset(&peak, 0, sizeof(Candidate))
    peak.width, peak.height = level.box_width, level.box_height
    for y in range(top, top + tile.interior.height):
        first = left
        while first < right:
            accepted = pack_mask(compare_greater(load(scores + y * tile.stride + first), threshold))
            accepted &= mask_first_lanes(right - first)
            while accepted:
                x = first + find_lowest_bit(accepted)
                accepted &= accepted - 1
                peak.window_count = count_peak_windows(tile, scores, x, y)
                if peak.window_count:
                    peak.x = compute_centre(tile.scored.x + x, level, level.covered_width, level.width)
                    peak.y = compute_centre(tile.scored.y + y, level, level.covered_height, level.height)
                    peak.score = scores[y * tile.stride + x]
                    if not append_candidates(candidates, &peak, 1):
                        return False
            first += LANES
    return True
