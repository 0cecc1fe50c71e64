# One stage: runs a network on a batch of candidates, and updates their logits, boxes and landmarks.

cdef enum:
    MAX_STAGES = 8
    MAX_LENGTH = 1 << 30


cdef struct Stage:
    const Network* network
    bint mirrored
    int32_t threshold
    int32_t skip_above
    int logit_weight  # of the network's output, in 256ths
    int box_weight
    double overlap  # the IoU above which boxes are suppressed after this stage; 0 disables suppression


cdef Stage convert_stage(layout, PackedNetwork network) except *:
    return Stage(
        &network.network, layout.mirrored, layout.threshold, layout.skip_above, layout.logit_weight, layout.box_weight,
        layout.overlap
    )


cdef void prepare_input(
    const Stage* stage, const Image* octaves, int octave_count, const ColourSource* colour, const Candidate* box,
    RowBuffers* rows, uint8_t* inputs
) noexcept nogil:
    cdef const Network* network = stage.network
    cdef uint8_t block_luma[MAX_PATCH * MAX_PATCH]
    cdef uint8_t chroma[2 * MAX_CELLS * MAX_CELLS]
    cdef int16_t differences[2 * MAX_CELLS * MAX_CELLS]
    cdef uint8_t* luma = <uint8_t*>block_luma if network.colour else inputs
    cdef int32_t side = compute_side(box)
    cdef int64_t width = side * network.span_x // ONE, height = side * network.span_y // ONE
    cdef int cells = network.patch // 2
    cdef PatchStatistics statistics
    if network.colour and colour.image.pixels != NULL:
        prefetch_chroma(colour, box, cells, width, height)
    statistics = extract_patch(octaves, octave_count, box, network.patch, width, height, rows, luma)
    if stage.mirrored:
        mirror_patch(luma, network.patch)
    if not network.colour:
        return
    if colour.image.pixels == NULL:
        memset(chroma, 64, 2 * cells * cells)
    else:
        sample_chroma(colour, box, cells, width, height, stage.mirrored, differences)
        scale_chroma(differences, 2 * cells * cells, statistics.mean, chroma)
    pack_cells(luma, chroma, cells, side, statistics.deviation, inputs)


cdef inline int32_t compute_side(const Candidate* box) noexcept nogil:
    return <int32_t>sqrt(<double>box.width * box.height)


cdef void mirror_outputs(int32_t* output) noexcept nogil:
    """Negate the x offsets, and swap the left and right eyes and mouth corners."""
    cdef int value
    for value in range(5, 7):
        output[value], output[value + 2] = output[value + 2], output[value]
        output[value + 6], output[value + 8] = output[value + 8], output[value + 6]
    output[1] = -output[1]
    for value in range(5, 5 + LANDMARK_VALUES, 2):
        output[value] = -output[value]


cdef inline int64_t scale_output(int64_t output, int64_t minimum, int64_t side) noexcept nogil:
    """Convert 256ths of `side`, clipped to `minimum`..4 sides, to the unit of `side`."""
    return min(max(output, minimum), 4 * ONE) * side >> 8


cdef inline int64_t decode_length(int64_t output, int64_t side) noexcept nogil:
    return min(max(scale_output(output, ONE // 8, side), ONE), MAX_LENGTH)


cdef inline int64_t interpolate_values(int64_t old, int64_t new, int weight) noexcept nogil:
    return old + ((new - old) * weight >> 8)


cdef void apply_outputs(const Stage* stage, int32_t* output, Candidate* box) noexcept nogil:
    box.score = interpolate_values(box.score, output[0], stage.logit_weight)
    if box.score <= stage.threshold:
        box.window_count = 0
        return
    cdef int32_t side = compute_side(box)
    cdef int weight = stage.box_weight, value
    cdef int64_t landmark, previous
    if stage.mirrored:
        mirror_outputs(output)
    box.x += interpolate_values(0, scale_output(output[1], -4 * ONE, side), weight)
    box.y += interpolate_values(0, scale_output(output[2], -4 * ONE, side), weight)
    box.width = interpolate_values(box.width, decode_length(output[3], side), weight)
    box.height = interpolate_values(box.height, decode_length(output[4], side), weight)
    for value in range(LANDMARK_VALUES):
        landmark = scale_output(output[5 + value], -4 * ONE, ONE)
        # A proposal has no landmarks, and its `side` is 0.
        if weight < ONE and box.side:
            previous = scale_output(box.landmarks[value] * (<int64_t>box.side * ONE // side) >> 8, -4 * ONE, ONE)
            landmark = interpolate_values(previous, landmark, weight)
        box.landmarks[value] = landmark
    box.side = side


cdef void run_stage(
    const Stage* stage, const Image* octaves, int octave_count, const ColourSource* colour, Candidate* boxes, int count,
    RowBuffers* rows, uint8_t* activations
) noexcept nogil:
    """Update a batch of `count` candidates, and set the `window_count` of rejected ones to 0."""
    cdef Py_ssize_t input_bytes = stage.network.input_bytes
    cdef int index
    for index in range(count):
        prepare_input(stage, octaves, octave_count, colour, &boxes[index], rows, activations + index * input_bytes)
    cdef int32_t* outputs = run_network(stage.network, count, activations)
    for index in range(count):
        apply_outputs(stage, outputs + index * OUTPUTS, &boxes[index])
