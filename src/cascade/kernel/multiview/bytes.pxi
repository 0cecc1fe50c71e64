# The primitives that the multi-view kernel adds to simd/vector.pxi. Most read Shorts as 2 × LANES unsigned bytes.

cdef extern from "kernel/multiview/bytes.h" nogil:
    Shorts add_bytes(Shorts a, Shorts b)
    Shorts average_bytes(Shorts a, Shorts b)  # rounded up
    Shorts append_greater(Shorts code, Shorts a, Shorts b)  # 2 × code + (a > b)
    Shorts concat_even_bytes(Shorts a, Shorts b)  # bytes 0, 2, 4 … of a, then of b
    Shorts add_pairs(Shorts a)  # each lane's two bytes

    # Half of the bytes each, as lanes, in an order that only store_widened undoes.
    Shorts widen_low(Shorts a)
    Shorts widen_high(Shorts a)
    void store_widened(int16_t* target, Shorts low, Shorts high)
    Shorts max_signed(Shorts a, Shorts b)

    Shorts load_table(const uint8_t* source)  # 16 entries
    Shorts look_up_bytes(Shorts table, Shorts codes)  # each code is below 16

    Words splat_inputs(const uint8_t* source)  # the same four bytes in every lane
    # To each lane, the dot product of its four inputs, from 0 to 127, and its four signed weights.
    Words add_products(Words sums, Words inputs, Words weights)
    # The same in two steps. Each 16-bit lane accumulates two of the four products, and wraps on overflow.
    Shorts add_pair_products(Shorts partial_sums, Words inputs, Words weights)
    Words add_partial_sums(Words sums, Shorts partial_sums)
    enum: HAS_DOT_PRODUCTS  # whether add_products is a single instruction
    Words shift_words(Words a, Words counts)  # to the right, with the sign
    void store_activations(uint8_t* target, Words a)  # as bytes, clipped to 0..127
    void store_activation_pair(uint8_t* target, Words a, Words b)  # the same for a, then for b

cdef enum:
    BYTES = 2 * LANES
    WORDS = LANES // 2


cdef inline Shorts splat_short(int16_t value) noexcept nogil:
    return splat(<uint16_t>value * 0x10001U)
