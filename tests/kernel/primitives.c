/* Each vector primitive over arrays of COUNT lanes, in such a way that the result does not depend on the width. */
#include "kernel/multiview/bytes.h"

enum { COUNT = 256, HALF = LANES / 2 };

/* `in` has eight rows of lanes. `offsets` are from 0 to 63, and `order` has bytes from 0 to 15, or 128. */
#define TEST(name, ...) \
    void test_##name(const int16_t in[8][COUNT], const int32_t *offsets, const uint8_t *order, int16_t *out) { \
        const uint8_t *bytes = (const uint8_t *)in[7]; \
        Shorts carry = splat(0); \
        Words word_carry = zero_words(); \
        for (int at = 0; at < COUNT; at += LANES) { \
            Shorts a = load(in[0] + at), b = load_once(in[1] + at), c = load(in[2] + at); \
            Words v = load_words((const uint32_t *)(in[0] + at)), w = load_words((const uint32_t *)(in[1] + at)); \
            Mask m = compare_greater(a, b), n = compare_greater(b, c); \
            __VA_ARGS__; \
        } \
    }
#define SHORTS(name, value) TEST(name, store(out + at, value))
#define WORDS(name, value) TEST(name, store_words((uint32_t *)(out + at), value))
#define MASK(name, value) SHORTS(name, keep_where(value, splat(0x00010001)))

/* Two vectors that follow one another, for the primitives that halve their input. */
#define FIRST (&in[0][0] + 2 * at)
#define SECOND (FIRST + LANES)
#define AS_WORDS(lanes) load_words((const uint32_t *)(lanes))

static Shorts load_pixels(const int16_t *from) {
    int16_t lanes[LANES];
    for (int i = 0; i < LANES; i++) lanes[i] = from[i] & 255;
    return load(lanes);
}

static Shorts load_weights(const int16_t *from) {
    uint16_t lanes[LANES];
    for (int i = 0; i < LANES; i++) lanes[i] = from[i] & 255 ? (from[i] & 255) * 255 + 256 : 0x8080;
    return load(lanes);
}

static uint32_t pack_sign_bits(const int16_t *from) {
    uint32_t bits = 0;
    for (int i = 0; i < LANES; i++) bits |= (uint32_t)(from[i] < 0) << i;
    return bits;
}

static Shorts load_masked(const int16_t *from, int16_t bits) {
    int16_t lanes[LANES];
    for (int i = 0; i < LANES; i++) lanes[i] = from[i] & bits;
    return load(lanes);
}

static Words cast_to_words(Shorts a) {
    uint32_t words[HALF];
    store(words, a);
    return load_words(words);
}

static Words load_shifts(const int32_t *from) {
    uint32_t words[HALF];
    for (int i = 0; i < HALF; i++) words[i] = from[i] % 31;
    return load_words(words);
}

SHORTS(splat, splat((uint16_t)in[0][at / 32] * 0x10001u))
SHORTS(add, add(a, b))
SHORTS(subtract, subtract(a, b))
SHORTS(multiply_low, multiply_low(a, b))
SHORTS(multiply_high, multiply_high(a, add(b, keep_where(compare_greater(splat(0x80018001), b), splat(0x00010001)))))
SHORTS(unsigned_max, max_unsigned(a, b))

MASK(greater, m)
MASK(both, and_masks(m, n))
MASK(either, or_masks(m, n))
MASK(but_not, and_not_masks(m, n))
SHORTS(only_where, keep_where(m, c))
SHORTS(zero_where, zero_where(m, c))
SHORTS(add_where, add_where(m, b, c))
TEST(to_bits, for (int i = 0; i < LANES; i++) out[at + i] = pack_mask(m) >> i & 1)
MASK(from_bits, unpack_mask(pack_sign_bits(in[0] + at)))
TEST(outside_table,
     Shorts ring[8];
     for (int bit = 0; bit < 8; bit++) ring[bit] = load(in[bit] + at);
     store(out + at, keep_where(look_up_lbp_mask(load(in[6] + at + 32), ring, bytes), splat(0x00010001))))

TEST(load_across,
     int32_t starts[LANES];
     for (int i = 0; i < LANES / SEGMENT_LANES; i++) starts[8 * i] = offsets[(at + i * SEGMENT_LANES) / 16] + (at + i * SEGMENT_LANES) % 16;
     store(out + at, load_segments(in[0], starts)))
SHORTS(even_groups, concat_even_groups(load(FIRST), load(SECOND)))
SHORTS(odd_groups, concat_odd_groups(load(FIRST), load(SECOND)))
SHORTS(zip_low, interleave_low(a, b))
SHORTS(zip_high, interleave_high(a, b))
SHORTS(pick_bytes, gather_bytes(bytes, offsets + at / 8, order + 2 * at))
SHORTS(blend_bytes_and_blend_rows,
       blend_rows(blend_bytes(a, load_weights(in[2] + at)), blend_bytes(b, load_weights(in[2] + at)), bytes[at / 32]))

SHORTS(running_sum, accumulate_shorts(a, &carry))
WORDS(running_words, accumulate_words(v, &word_carry))
WORDS(widen, load_as_words((const uint16_t *)in[0] + at / 2))
WORDS(even_lanes, extract_even_lanes(a))
WORDS(odd_lanes, extract_odd_lanes(a))
WORDS(add_words, add_words(v, w))
WORDS(subtract_words, subtract_words(v, w))
WORDS(even_words, concat_even_words(AS_WORDS(FIRST), AS_WORDS(SECOND)))
SHORTS(even_shorts, concat_even_shorts(load(FIRST), load(SECOND)))
SHORTS(narrow, narrow_words(AS_WORDS(FIRST), AS_WORDS(SECOND), offsets[0] % 17))
WORDS(square_words, square_words(extract_even_lanes(load_pixels(in[0] + at))))

#define COLOURS(size) ((const uint8_t *)in[0] + 2 * at * (size))
SHORTS(grey_bytes_of_three_channels, load_as_grey(COLOURS(3), 3, offsets[0] % 2))
SHORTS(grey_bytes_of_four_channels, load_as_grey(COLOURS(4), 4, offsets[0] % 2))

SHORTS(add_bytes, add_bytes(a, b))
SHORTS(average_bytes, average_bytes(a, b))
SHORTS(append_greater, append_greater(c, a, b))
SHORTS(concat_even_bytes, concat_even_bytes(load(FIRST), load(SECOND)))
SHORTS(add_pairs, add_pairs(a))
TEST(widen_and_store_widened, if (at < COUNT / 2) store_widened(out + 2 * at, widen_low(a), widen_high(a)))
SHORTS(max_signed, max_signed(a, b))
SHORTS(load_table_and_look_up_bytes, look_up_bytes(load_table(bytes), load_masked(in[0] + at, 0x0f0f)))
WORDS(splat_inputs, splat_inputs(bytes + at / 32))
WORDS(add_products, add_products(v, cast_to_words(load_masked(in[2] + at, 0x7f7f)), w))
SHORTS(add_pair_products, add_pair_products(a, cast_to_words(load_masked(in[2] + at, 0x7f7f)), w))
WORDS(add_partial_sums, add_partial_sums(v, c))
WORDS(shift_words, shift_words(v, load_shifts(offsets + at / 2)))
TEST(store_activations, store_activations((uint8_t *)out + at / 2, shift_words(v, load_shifts(offsets + at / 2))))
#define HIGH_BITS(lanes) shift_words(AS_WORDS(lanes), splat_inputs((const uint8_t[]){23, 0, 0, 0}))
TEST(store_activation_pair, store_activation_pair((uint8_t *)out + at, HIGH_BITS(FIRST), HIGH_BITS(SECOND)))
