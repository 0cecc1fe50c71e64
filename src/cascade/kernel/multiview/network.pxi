# Integer convolutional networks, in channels-last layout.

cdef enum:
    MAX_LAYERS = 16
    OUTPUTS = 16
    ACCUMULATORS = 12  # limited by the number of vector registers


cdef struct Layer:
    const int8_t* weights  # for each tap, for each output channel, four weights
    const int32_t* biases
    const int32_t* shifts
    const int32_t* taps  # a tap is four adjacent inputs: the offset of each from an output's first input
    const int32_t* starts  # the offset of each output's first input, for a batch plus ACCUMULATORS outputs
    Py_ssize_t tap_count
    Py_ssize_t group_size  # consecutive taps whose products sum within 16 bits
    Py_ssize_t positions  # of one patch
    Py_ssize_t channels


cdef struct Network:
    int patch
    int64_t span_x
    int64_t span_y
    bint colour
    int batch
    Py_ssize_t input_bytes  # of one patch
    Py_ssize_t activation_bytes
    int layer_count
    Layer layers[MAX_LAYERS]


@cython.final
cdef class PackedNetwork:
    cdef Network network
    cdef list layers

    def __cinit__(self, layout):
        cdef Network* network = &self.network
        cdef Layer* layer
        cdef int batch = layout.batch_size
        self.layers = layers = layout.layers
        network.patch, network.colour, network.batch = layout.patch_size, layout.colour, batch
        network.span_x, network.span_y = layout.span
        network.layer_count = len(layers)
        network.input_bytes = network.patch * network.patch * (CELL_CHANNELS // 4 if network.colour else 1)
        cdef Py_ssize_t size = max(batch * network.input_bytes, (batch + ACCUMULATORS) * OUTPUTS * 4)
        for index, packed in enumerate(layers):
            layer = &network.layers[<int>index]
            layer.weights = <const int8_t*>borrow_items(packed.weights, 1)
            layer.biases = <const int32_t*>borrow_items(packed.biases, 4)
            layer.shifts = <const int32_t*>borrow_items(packed.shifts, 4)
            layer.taps = <const int32_t*>borrow_items(packed.taps, 4)
            layer.starts = <const int32_t*>borrow_items(packed.starts, 4)
            layer.tap_count, layer.positions, layer.channels = len(packed.taps), packed.positions, len(packed.biases)
            layer.group_size = packed.group_size
            size = max(size, (batch * layer.positions + ACCUMULATORS) * layer.channels)
        network.activation_bytes = size


cdef inline void convolve_channels(
    const Layer* layer, const uint8_t* inputs, Py_ssize_t count, Py_ssize_t channel, int vectors, int block_size,
    bint is_grouped, bint is_last, uint8_t* outputs
) noexcept nogil:
    """Compute `vectors` vectors of channels from `channel`, for `count` positions, in blocks of `block_size`.

    If `is_grouped`, products are accumulated in 16 bits and widened once per group, which halves the multiplications.
    """
    cdef Words sums[ACCUMULATORS]
    cdef Shorts partial_sums[ACCUMULATORS]
    cdef Words weights[ACCUMULATORS]
    cdef const uint8_t* starts[ACCUMULATORS]
    cdef const int32_t* taps = layer.taps
    cdef const uint32_t* row
    cdef Words shifts[ACCUMULATORS]
    cdef Words operand
    cdef Py_ssize_t position = 0, tap, end, offset, channels = layer.channels, tap_count = layer.tap_count
    cdef int slot, vector, index
    while position < count:
        for slot in range(block_size):
            starts[slot] = inputs + layer.starts[position + slot]
            for vector in range(vectors):
                sums[slot * vectors + vector] = load_words(<const uint32_t*>layer.biases + channel + vector * WORDS)
        row, tap = <const uint32_t*>layer.weights + channel, 0
        while tap < tap_count:
            end = min(tap + layer.group_size, tap_count) if is_grouped else tap_count
            for index in range(block_size * vectors):
                partial_sums[index] = splat(0)
            while tap < end:
                for vector in range(vectors):
                    weights[vector] = load_words(row + vector * WORDS)
                for slot in range(block_size):
                    operand = splat_inputs(starts[slot] + taps[tap])
                    for vector in range(vectors):
                        index = slot * vectors + vector
                        if is_grouped:
                            partial_sums[index] = add_pair_products(partial_sums[index], operand, weights[vector])
                        else:
                            sums[index] = add_products(sums[index], operand, weights[vector])
                row += channels
                tap += 1
            if not is_grouped:
                break
            for index in range(block_size * vectors):
                sums[index] = add_partial_sums(sums[index], partial_sums[index])
        for vector in range(vectors):
            shifts[vector] = load_words(<const uint32_t*>layer.shifts + channel + vector * WORDS)
        for slot in range(block_size):
            index, offset = slot * vectors, (position + slot) * channels + channel
            for vector in range(vectors):
                sums[index + vector] = shift_words(sums[index + vector], shifts[vector])
            if vectors == 2 and not is_last:
                store_activation_pair(outputs + offset, sums[index], sums[index + 1])
                continue
            for vector in range(vectors):
                if is_last:
                    store_words(<uint32_t*>outputs + offset + vector * WORDS, sums[index + vector])
                else:
                    store_activations(outputs + offset + vector * WORDS, sums[index + vector])
        position += block_size


cdef void convolve_layer(
    const Layer* layer, const uint8_t* inputs, int patches, bint is_last, uint8_t* outputs
) noexcept nogil:
    cdef Py_ssize_t count = patches * layer.positions, channel = 0, remaining
    cdef bint is_grouped = not HAS_DOT_PRODUCTS and layer.group_size > 1
    while channel < layer.channels:
        remaining = (layer.channels - channel) // WORDS
        if is_last:
            convolve_channels(layer, inputs, count, channel, 1, 4, False, True, outputs)
            channel += WORDS
        elif is_grouped and (LANES < 32 or remaining >= 2):
            convolve_channels(layer, inputs, count, channel, 2, 6, True, False, outputs)
            channel += 2 * WORDS
        elif LANES == 32 and remaining % 3 == 0:
            convolve_channels(layer, inputs, count, channel, 3, 4, False, False, outputs)
            channel += 3 * WORDS
        elif LANES < 32 or remaining >= 2:
            convolve_channels(layer, inputs, count, channel, 2, 6 if LANES == 32 else 5, False, False, outputs)
            channel += 2 * WORDS
        else:
            convolve_channels(layer, inputs, count, channel, 1, 8, False, False, outputs)
            channel += WORDS


cdef int32_t* run_network(const Network* network, int patches, uint8_t* activations) noexcept nogil:
    """Run the inputs at the start of `activations` through all layers, and return OUTPUTS values for each patch."""
    cdef uint8_t* inputs = activations
    cdef uint8_t* outputs = activations + network.activation_bytes
    cdef int index
    for index in range(network.layer_count):
        convolve_layer(&network.layers[index], inputs, patches, index + 1 == network.layer_count, outputs)
        inputs, outputs = outputs, inputs
    return <int32_t*>inputs
