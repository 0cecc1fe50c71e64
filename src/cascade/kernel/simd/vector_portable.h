/* Plain C for any compiler. GCC and Clang get a few hints, with which they use the baseline's vector instructions. */
enum { LANES = 8, SEGMENT_LANES = 8, GATHER_SPAN = 128 };

#if defined(__GNUC__)
typedef int16_t Signed __attribute__((vector_size(2 * LANES)));
typedef uint16_t Unsigned __attribute__((vector_size(2 * LANES)));
typedef struct { Signed lane; } Shorts;
#define LANEWISE(a, operator, b) Shorts r = {(Signed)((Unsigned)a.lane operator (Unsigned)b.lane)}; return r
#define GREATER(a, b) Shorts r = {a.lane > b.lane}; return r
#define SPLAT(value) Shorts r = {(Signed){0} + (int16_t)(value)}; return r
#else
typedef struct { int16_t lane[LANES]; } Shorts;
#define LANEWISE(a, operator, b) EACH_SHORT(a.lane[i] operator b.lane[i])
#define GREATER(a, b) EACH_SHORT(-(a.lane[i] > b.lane[i]))
#define SPLAT(value) EACH_SHORT(value)
#endif

#if defined(__GNUC__) && !defined(__clang__)
/* GCC would unroll these loops first, and then often fail to vectorise them. */
#define EACH(count) _Pragma("GCC unroll 1") for (int i = 0; i < count; i++)
#else
#define EACH(count) for (int i = 0; i < count; i++)
#endif

typedef struct { uint32_t lane[LANES / 2]; } Words;
typedef Shorts Mask;
typedef struct { int16_t lane[LANES]; } Array;

#define EACH_SHORT(value) Shorts r = {{0}}; for (int i = 0; i < LANES; i++) r.lane[i] = (int16_t)(value); return r
#define EACH_WORD(value) Words r; for (int i = 0; i < LANES / 2; i++) r.lane[i] = (uint32_t)(value); return r
/* For the steps that compilers vectorise only in a loop over arrays. */
#define LOOPED(first, second, value) \
    Array x, y, r; store(&x, first); store(&y, second); EACH(LANES) r.lane[i] = (int16_t)(value); return load(&r)

PRIMITIVE Shorts load(const void *from) { Shorts r; memcpy(&r, from, sizeof r); return r; }
PRIMITIVE void store(void *to, Shorts a) { memcpy(to, &a, sizeof a); }
PRIMITIVE Shorts splat(uint32_t pair) { SPLAT(pair); }
PRIMITIVE Shorts add(Shorts a, Shorts b) { LANEWISE(a, +, b); }
PRIMITIVE Shorts subtract(Shorts a, Shorts b) { LANEWISE(a, -, b); }
PRIMITIVE Shorts multiply_low(Shorts a, Shorts b) { LANEWISE(a, *, b); }
PRIMITIVE Shorts multiply_high(Shorts a, Shorts b) { LOOPED(a, b, (x.lane[i] * y.lane[i]) >> 16); }

PRIMITIVE Mask compare_greater(Shorts a, Shorts b) { GREATER(a, b); }
PRIMITIVE Mask and_masks(Mask a, Mask b) { LANEWISE(a, &, b); }
PRIMITIVE Mask or_masks(Mask a, Mask b) { LANEWISE(a, |, b); }
PRIMITIVE Mask and_not_masks(Mask a, Mask b) { LANEWISE(a, &~, b); }
PRIMITIVE Shorts xor_shorts(Shorts a, Shorts b) { LANEWISE(a, ^, b); }
PRIMITIVE Shorts keep_where(Mask m, Shorts a) { return and_masks(m, a); }
PRIMITIVE Shorts zero_where(Mask m, Shorts a) { return and_not_masks(a, m); }
PRIMITIVE Shorts add_where(Mask m, Shorts a, Shorts b) { return add(a, keep_where(m, b)); }
PRIMITIVE Shorts max_unsigned(Shorts a, Shorts b) {
    Mask is_greater = compare_greater(xor_shorts(a, splat(0x8000)), xor_shorts(b, splat(0x8000)));
    return xor_shorts(b, and_masks(is_greater, xor_shorts(a, b)));
}
static const int16_t lane_bits[LANES] = {1, 2, 4, 8, 16, 32, 64, 128};
PRIMITIVE uint32_t pack_mask(Mask m) {
    uint64_t halves[2];
    store(halves, and_masks(m, load(lane_bits)));
    return (uint32_t)((halves[0] | halves[1]) * 0x0001000100010001u >> 48);
}
PRIMITIVE Mask unpack_mask(uint32_t bits) { return compare_greater(and_masks(splat(bits), load(lane_bits)), splat(0)); }

PRIMITIVE Shorts look_up(const uint8_t *table, Shorts index) { EACH_SHORT(table[(uint16_t)index.lane[i]]); }
PRIMITIVE Mask look_up_lbp_mask(Shorts centre, const Shorts *ring, const uint8_t *table) {
    Mask code[8];
    for (int i = 0; i < 8; i++) code[i] = compare_greater(centre, ring[i]);
    Shorts bit = and_masks(and_masks(xor_shorts(code[0], splat(0x55)), xor_shorts(code[1], splat(0x33))),
                           xor_shorts(code[2], splat(0x0f)));
    Shorts index = splat(0);
    for (int bit_index = 7; bit_index >= 3; bit_index--) index = subtract(add(index, index), code[bit_index]);
    return compare_greater(splat(1), and_masks(look_up(table, index), bit));
}

PRIMITIVE Shorts load_segments(const int16_t *from, const int32_t *offsets) { return load(from + offsets[0]); }
PRIMITIVE Shorts concat_even_groups(Shorts a, Shorts b) { (void)b; return a; }
PRIMITIVE Shorts concat_odd_groups(Shorts a, Shorts b) { (void)a; return b; }
PRIMITIVE Shorts interleave_low(Shorts a, Shorts b) { EACH_SHORT(i % 2 ? b.lane[i / 2] : a.lane[i / 2]); }
PRIMITIVE Shorts interleave_high(Shorts a, Shorts b) { EACH_SHORT(i % 2 ? b.lane[4 + i / 2] : a.lane[4 + i / 2]); }

PRIMITIVE int gather_byte(const uint8_t *from, uint8_t index) { return index < 128 ? from[index] : 0; }
PRIMITIVE Shorts gather_bytes(const uint8_t *row, const int32_t *starts, const uint8_t *order) {
    EACH_SHORT(gather_byte(row + starts[0], order[2 * i]) | gather_byte(row + starts[0], order[2 * i + 1]) << 8);
}
PRIMITIVE Shorts blend_bytes(Shorts pixels, Shorts weights) {
    LOOPED(pixels, weights,
           (x.lane[i] & 255) * (y.lane[i] & 255) + ((uint16_t)x.lane[i] >> 8) * ((uint16_t)y.lane[i] >> 8));
}
PRIMITIVE Shorts blend_rows(Shorts upper, Shorts lower, int weight) {
    const uint16_t above = (uint16_t)weight, below = (uint16_t)(256 - weight);
    LOOPED(upper, lower, ((uint16_t)x.lane[i] * above + (uint16_t)y.lane[i] * below + 32768) >> 16);
}

PRIMITIVE Shorts accumulate_shorts(Shorts a, Shorts *carry) {
    int16_t total = carry->lane[0];
    for (int i = 0; i < LANES; i++) a.lane[i] = total = (int16_t)(total + a.lane[i]);
    *carry = splat((uint16_t)total);
    return a;
}

PRIMITIVE Words load_words(const uint32_t *from) { EACH_WORD(from[i]); }
PRIMITIVE void store_words(uint32_t *to, Words a) { memcpy(to, &a, sizeof a); }
PRIMITIVE Words zero_words(void) { EACH_WORD(0); }
PRIMITIVE Words load_as_words(const uint16_t *from) { EACH_WORD(from[i]); }
PRIMITIVE Words extract_even_lanes(Shorts a) { Words pairs; store(&pairs, a); EACH_WORD(pairs.lane[i] & 0xffff); }
PRIMITIVE Words extract_odd_lanes(Shorts a) { Words pairs; store(&pairs, a); EACH_WORD(pairs.lane[i] >> 16); }
PRIMITIVE Words add_words(Words a, Words b) { EACH_WORD(a.lane[i] + b.lane[i]); }
PRIMITIVE Words subtract_words(Words a, Words b) { EACH_WORD(a.lane[i] - b.lane[i]); }
PRIMITIVE Words concat_even_words(Words a, Words b) { EACH_WORD((i < 2 ? a : b).lane[2 * i % 4]); }
PRIMITIVE Shorts concat_even_shorts(Shorts a, Shorts b) { EACH_SHORT(i < 4 ? a.lane[2 * i % 8] : b.lane[2 * i % 8]); }
PRIMITIVE Shorts narrow_words(Words a, Words b, int shift) {
    EACH_SHORT((i < 4 ? a.lane[i % 4] : b.lane[i % 4]) >> shift);
}
PRIMITIVE Words square_words(Words a) { EACH_WORD(a.lane[i] * a.lane[i]); }
PRIMITIVE Words accumulate_words(Words a, Words *carry) { EACH_WORD(carry->lane[0] += a.lane[i]); }

PRIMITIVE Shorts load_as_grey(const uint8_t *pixels, int size, int blue_first) {
    const uint8_t *red = pixels + 2 * blue_first, *blue = pixels + 2 - 2 * blue_first;
    uint8_t greys[2 * LANES];
    for (int i = 0; i < 2 * LANES; i++)
        greys[i] = convert_pixel_to_grey(red[i * size], pixels[i * size + 1], blue[i * size]);
    return load(greys);
}
