# The primitives that each instruction set's header supplies. A "group" is eight adjacent lanes.

ctypedef uint32_t Bits  # one bit a lane

cdef extern from "kernel/simd/vector.h" nogil:
    enum:
        LANES           # 16-bit lanes in a vector: 8, 16 or 32
        SEGMENT_LANES   # what load_across loads from one address: a group, or two in a vector of 32 lanes
        GATHER_SPAN      # bytes that pick_bytes can choose from, and may read, after each start
    const Bits ALL_LANES

    ctypedef struct Shorts:  # LANES × int16; sums wrap
        pass
    ctypedef struct Words:  # LANES / 2 × uint32
        pass
    ctypedef struct Mask:  # LANES × bool
        pass

    int find_lowest_bit(Bits bits)
    int count_bits(Bits bits)
    void prefetch(const void* address)

    Shorts load(const void* source)
    Shorts load_once(const void* source)  # for a vector that is used twice
    void store(void* target, Shorts a)
    Shorts splat(uint32_t pair)  # both halves hold the value, since a 32-bit broadcast is the cheaper one
    Shorts add(Shorts a, Shorts b)
    Shorts subtract(Shorts a, Shorts b)
    Shorts multiply_low(Shorts a, Shorts b)
    Shorts multiply_high(Shorts a, Shorts b)
    Shorts max_unsigned(Shorts a, Shorts b)

    Mask compare_greater(Shorts a, Shorts b)
    Mask and_masks(Mask a, Mask b)
    Mask or_masks(Mask a, Mask b)
    Mask and_not_masks(Mask a, Mask b)
    Shorts keep_where(Mask mask, Shorts a)
    Shorts zero_where(Mask mask, Shorts a)
    Shorts add_where(Mask mask, Shorts a, Shorts b)  # a + b, and a elsewhere
    Bits pack_mask(Mask mask)
    Mask unpack_mask(Bits bits)

    # Bit i of a code is centre > ring[i], for eight i. True where that bit of the 256-bit table is clear.
    Mask look_up_lbp_mask(Shorts centre, const Shorts* ring, const uint8_t* table)

    # Segment s of the vector comes from source + offsets[8 * s].
    Shorts load_segments(const int16_t* source, const int32_t* offsets)
    Shorts concat_even_groups(Shorts a, Shorts b)  # of a, then of b
    Shorts concat_odd_groups(Shorts a, Shorts b)
    # Within each group, the first or last four lanes of a and b interleaved.
    Shorts interleave_low(Shorts a, Shorts b)
    Shorts interleave_high(Shorts a, Shorts b)

    # Byte i of group g, a lane's low byte first, is row[starts[g] + order[16 * g + i]]; order 128 gives 0.
    Shorts gather_bytes(const uint8_t* row, const int32_t* starts, const uint8_t* order)
    # Each lane's two bytes times their weights, which add up to 256. Only blend_rows reads the result.
    Shorts blend_bytes(Shorts pixels, Shorts weights)
    # Two results of blend_bytes, the upper with a weight of 0 to 255 in 256ths, rounded to pixels.
    Shorts blend_rows(Shorts upper, Shorts lower, int weight)

    # Prefix sums that continue from the previous call's; carry starts as zeros.
    Shorts accumulate_shorts(Shorts a, Shorts* carry)
    Words accumulate_words(Words a, Words* carry)

    Words load_words(const uint32_t* source)
    void store_words(uint32_t* target, Words a)
    Words zero_words()
    Words load_as_words(const uint16_t* source)
    Words extract_even_lanes(Shorts a)  # as unsigned numbers
    Words extract_odd_lanes(Shorts a)
    Words add_words(Words a, Words b)
    Words subtract_words(Words a, Words b)
    Words concat_even_words(Words a, Words b)  # lanes 0, 2, 4 … of a, then of b
    Shorts concat_even_shorts(Shorts a, Shorts b)
    Shorts narrow_words(Words a, Words b, int shift)  # 16 bits of each lane, from bit `shift` up
    Words square_words(Words a)  # of pixels

    # With OpenCV's weights and rounding.
    uint8_t convert_pixel_to_grey(int red, int green, int blue)
    Shorts load_as_grey(const uint8_t* pixels, int size, bint blue_first)  # 2 × LANES pixels of 3 or 4 bytes


cdef inline Py_ssize_t round_up_to_lanes(Py_ssize_t count) noexcept nogil:
    return (count + LANES - 1) // LANES * LANES


cdef inline Bits mask_first_lanes(Py_ssize_t count) noexcept nogil:
    return ALL_LANES if count >= LANES else (<Bits>1 << count) - 1
