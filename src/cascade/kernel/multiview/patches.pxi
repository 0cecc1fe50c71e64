# A network's input: a square patch sampled around a candidate, normalised for brightness and contrast.

cdef enum:
    MAX_PATCH = 64
    MAX_PATCH_ROWS = 2 * MAX_PATCH  # source rows, for resample_patch
    INPUT_GAIN = 20  # input units per mean absolute deviation


cdef struct PatchStatistics:
    int mean  # in 32nds of a grey level
    int deviation  # the mean absolute deviation plus 1.5, in 256ths of a grey level


cdef void compute_patch_samples(
    int64_t centre, int64_t span, int patch, int octave, int64_t length, int count, Sample* samples
) noexcept nogil:
    cdef int64_t spacing = span * ONE // patch, first_position = 2 * centre * ONE - (patch - 1) * spacing, position
    cdef int index
    for index in range(count):
        position = (first_position + 2 * spacing * min(index, patch - 1)) >> (9 + octave)
        position = min(max(position - ONE // 2, 0), (length - 1) * ONE)
        samples[index].first = position >> 8
        samples[index].weight = position & 255


cdef bint resample_patch(const Resampler* resampler, const Image* source, int patch, uint16_t* pixels) noexcept nogil:
    """Resample without the resampler's per-row overhead. Return False if a vector needs more than one gather."""
    cdef Shorts blended[MAX_PATCH_ROWS]
    cdef Shorts upper, lower
    cdef const uint8_t* row
    cdef uint16_t order[LANES]
    cdef uint16_t weights[LANES]
    cdef int32_t starts[GROUPS]
    cdef const Sample* columns
    cdef const Sample* rows = resampler.rows
    cdef Py_ssize_t top = rows[0].first, count = get_second_index(rows[patch - 1]) + 1 - top, left, y
    cdef int group, lane, start, weight
    if count > MAX_PATCH_ROWS or source.width < GATHER_SPAN:
        return False
    # Go from right to left, so that lanes stored past the end of a row are overwritten afterwards.
    left = round_up_to_lanes(patch) - LANES
    while left >= 0:
        columns = resampler.columns + left
        for group in range(LANES // 8):
            starts[group] = start = min(columns[8 * group].first, source.width - GATHER_SPAN)
            if get_second_index(columns[8 * group + 7]) - start >= GATHER_SPAN:
                return False
            for lane in range(8 * group, 8 * group + 8):
                weight = columns[lane].weight
                order[lane] = (columns[lane].first - start) * 0x101 + (0x100 if weight else 0)
                weights[lane] = 256 + 255 * weight if weight else 0x8080
        for y in range(count):
            row = source.pixels + (top + y) * source.row_stride
            blended[y] = blend_bytes(gather_bytes(row, starts, <const uint8_t*>order), load(weights))
        for y in range(patch):
            upper, lower = blended[rows[y].first - top], blended[get_second_index(rows[y]) - top]
            store(pixels + y * patch + left, blend_rows(upper, lower, -rows[y].weight & 255))
        left -= LANES
    return True


cdef inline void quantise_inputs(
    const int16_t* values, int count, int16_t factor, int16_t offset, int16_t gain, uint8_t* inputs
) noexcept nogil:
    """Set inputs to 64 + ((value * factor - offset) * gain >> 16), clipped to 0..127, in whole vectors."""
    cdef Shorts halves[2]
    cdef Shorts scaled, zero = splat(0)
    cdef int start = 0, half
    while start < count:
        for half in range(2):
            scaled = multiply_low(load(values + start + half * LANES), splat_short(factor))
            scaled = multiply_high(subtract(scaled, splat_short(offset)), splat_short(gain))
            scaled = max_signed(subtract(splat_short(63), scaled), zero)
            halves[half] = max_signed(subtract(splat_short(127), scaled), zero)
        store(inputs + start, concat_even_bytes(halves[0], halves[1]))
        start += BYTES


cdef PatchStatistics normalise_patch(const uint16_t* pixels, int count, uint8_t* inputs) noexcept nogil:
    """Set each input to 64 + INPUT_GAIN * (pixel - mean) / (mean absolute deviation + 1.5), clipped to 0..127."""
    cdef int i, total = 0, deviation = 0
    for i in range(count):
        total += pixels[i]
    cdef int16_t mean = (32 * total + count // 2) // count, difference
    for i in range(count):
        difference = 32 * pixels[i] - mean
        deviation += <uint16_t>max(difference, <int16_t>-difference)
    cdef int16_t gain = <int64_t>INPUT_GAIN * 65536 * count // (deviation + 48 * count)
    quantise_inputs(<const int16_t*>pixels, count, 32, mean, gain, inputs)
    return PatchStatistics(mean, 8 * deviation // count + 384)


cdef PatchStatistics extract_patch(
    const Image* octaves, int octave_count, const Candidate* box, int patch, int64_t width, int64_t height,
    RowBuffers* rows, uint8_t* inputs
) noexcept nogil:
    """Sample `width` × `height` 256ths of a pixel around `box`, in the octave where samples are 0.75 to 1.5 apart."""
    cdef Resampler* resampler = &rows.resampler
    cdef int octave = 0, y
    while octave + 1 < octave_count and width + height > (<int64_t>3 * ONE * patch << octave):
        octave += 1
    cdef const Image* source = &octaves[octave]
    compute_patch_samples(box.x, width, patch, octave, source.width, round_up_to_lanes(patch), resampler.columns)
    compute_patch_samples(box.y, height, patch, octave, source.height, patch + ROWS_AHEAD, resampler.rows)
    if not resample_patch(resampler, source, patch, rows.resampled):
        start_resampling(resampler, source, patch)
        for y in range(patch):
            resample_row(resampler, y, rows.resampled + y * patch)
    return normalise_patch(rows.resampled, patch * patch, inputs)


cdef void mirror_patch(uint8_t* pixels, int patch) noexcept nogil:
    cdef int x
    for _ in range(patch):
        for x in range(patch // 2):
            pixels[x], pixels[patch - 1 - x] = pixels[patch - 1 - x], pixels[x]
        pixels += patch
