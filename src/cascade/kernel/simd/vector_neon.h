/* For 64-bit Arm. */
#include <arm_neon.h>

enum { LANES = 8, SEGMENT_LANES = 8, GATHER_SPAN = 32 };
typedef int16x8_t Shorts;
typedef uint32x4_t Words;
typedef uint16x8_t Mask;

PRIMITIVE uint16x8_t as_unsigned(Shorts a) { return vreinterpretq_u16_s16(a); }
PRIMITIVE Shorts as_signed(uint16x8_t a) { return vreinterpretq_s16_u16(a); }

PRIMITIVE Shorts load(const void *from) { return vld1q_s16((const int16_t *)from); }
PRIMITIVE void store(void *to, Shorts a) { vst1q_s16((int16_t *)to, a); }
PRIMITIVE Shorts splat(uint32_t pair) { return vdupq_n_s16((int16_t)pair); }
PRIMITIVE Shorts add(Shorts a, Shorts b) { return as_signed(vaddq_u16(as_unsigned(a), as_unsigned(b))); }
PRIMITIVE Shorts subtract(Shorts a, Shorts b) {
    return PIN_REGISTER(as_signed(vsubq_u16(as_unsigned(a), as_unsigned(b))));
}
PRIMITIVE Shorts multiply_low(Shorts a, Shorts b) { return as_signed(vmulq_u16(as_unsigned(a), as_unsigned(b))); }
/* The doubled product saturates only for -32768 squared, and the second factor is never that. */
PRIMITIVE Shorts multiply_high(Shorts a, Shorts b) { return vshrq_n_s16(vqdmulhq_s16(a, b), 1); }
PRIMITIVE Shorts max_unsigned(Shorts a, Shorts b) { return as_signed(vmaxq_u16(as_unsigned(a), as_unsigned(b))); }

PRIMITIVE Mask compare_greater(Shorts a, Shorts b) { return vcgtq_s16(a, b); }
PRIMITIVE Mask and_masks(Mask a, Mask b) { return vandq_u16(a, b); }
PRIMITIVE Mask or_masks(Mask a, Mask b) { return vorrq_u16(a, b); }
PRIMITIVE Mask and_not_masks(Mask a, Mask b) { return vbicq_u16(a, b); }
PRIMITIVE Shorts keep_where(Mask m, Shorts a) { return vandq_s16(a, as_signed(m)); }
PRIMITIVE Shorts zero_where(Mask m, Shorts a) { return vbicq_s16(a, as_signed(m)); }
PRIMITIVE Shorts add_where(Mask m, Shorts a, Shorts b) { return add(a, keep_where(m, b)); }
static const uint16_t lane_bits[LANES] = {1, 2, 4, 8, 16, 32, 64, 128};
PRIMITIVE uint32_t pack_mask(Mask m) { return vaddvq_u16(vandq_u16(m, vld1q_u16(lane_bits))); }
PRIMITIVE Mask unpack_mask(uint32_t bits) { return vtstq_u16(vdupq_n_u16((uint16_t)bits), vld1q_u16(lane_bits)); }

PRIMITIVE uint8x16x2_t load_32_bytes(const uint8_t *from) {
    uint8x16x2_t bytes = {{vld1q_u8(from), vld1q_u8(from + 16)}};
    return bytes;
}
PRIMITIVE Mask look_up_lbp_mask(Shorts centre, const Shorts *ring, const uint8_t *table) {
    Mask code[8];
    for (int i = 0; i < 8; i++) code[i] = compare_greater(centre, ring[i]);
    uint16x8_t bit = vsliq_n_u16(vsliq_n_u16(code[0], code[1], 1), code[2], 2);
    uint16x8_t index = vsliq_n_u16(vsliq_n_u16(code[3], code[4], 1), vsliq_n_u16(code[5], code[6], 1), 2);
    index = vandq_u16(vsliq_n_u16(index, code[7], 4), vdupq_n_u16(31));
    bit = vshlq_u16(vdupq_n_u16(1), as_signed(vandq_u16(bit, vdupq_n_u16(7))));
    uint8x16_t entry = vqtbl2q_u8(load_32_bytes(table), vreinterpretq_u8_u16(index));
    return vceqzq_u16(vandq_u16(vreinterpretq_u16_u8(entry), bit));
}

PRIMITIVE Shorts load_segments(const int16_t *from, const int32_t *offsets) { return load(from + offsets[0]); }
PRIMITIVE Shorts concat_even_groups(Shorts a, Shorts b) { (void)b; return a; }
PRIMITIVE Shorts concat_odd_groups(Shorts a, Shorts b) { (void)a; return b; }
PRIMITIVE Shorts interleave_low(Shorts a, Shorts b) { return vzip1q_s16(a, b); }
PRIMITIVE Shorts interleave_high(Shorts a, Shorts b) { return vzip2q_s16(a, b); }

PRIMITIVE Shorts gather_bytes(const uint8_t *row, const int32_t *starts, const uint8_t *order) {
    return vreinterpretq_s16_u8(vqtbl2q_u8(load_32_bytes(row + starts[0]), vld1q_u8(order)));
}
PRIMITIVE Shorts blend_bytes(Shorts pixels, Shorts weights) {
    uint8x16_t p = vreinterpretq_u8_s16(pixels), w = vreinterpretq_u8_s16(weights);
    return as_signed(vpaddq_u16(vmull_u8(vget_low_u8(p), vget_low_u8(w)), vmull_high_u8(p, w)));
}
PRIMITIVE Shorts blend_rows(Shorts upper, Shorts lower, int weight) {
    uint16x8_t a = as_unsigned(upper), b = as_unsigned(lower);
    uint16_t above = (uint16_t)weight, below = (uint16_t)(256 - weight);
    uint32x4_t low = vmlal_n_u16(vmull_n_u16(vget_low_u16(a), above), vget_low_u16(b), below);
    uint32x4_t high = vmlal_high_n_u16(vmull_high_n_u16(a, above), b, below);
    return as_signed(vrshrn_high_n_u32(vrshrn_n_u32(low, 16), high, 16));
}

PRIMITIVE Shorts accumulate_shorts(Shorts a, Shorts *carry) {
    const Shorts zeros = splat(0), before = *carry;
    a = add(a, vextq_s16(zeros, a, 7));
    a = add(a, vextq_s16(zeros, a, 6));
    a = add(a, vextq_s16(zeros, a, 4));
    *carry = add(before, vdupq_laneq_s16(a, 7));
    return add(a, before);
}

PRIMITIVE Words load_words(const uint32_t *from) { return vld1q_u32(from); }
PRIMITIVE void store_words(uint32_t *to, Words a) { vst1q_u32(to, a); }
PRIMITIVE Words zero_words(void) { return vdupq_n_u32(0); }
PRIMITIVE Words load_as_words(const uint16_t *from) { return vmovl_u16(vld1_u16(from)); }
PRIMITIVE Words extract_even_lanes(Shorts a) { return vandq_u32(vreinterpretq_u32_s16(a), vdupq_n_u32(0xffff)); }
PRIMITIVE Words extract_odd_lanes(Shorts a) { return vshrq_n_u32(vreinterpretq_u32_s16(a), 16); }
PRIMITIVE Words add_words(Words a, Words b) { return vaddq_u32(a, b); }
PRIMITIVE Words subtract_words(Words a, Words b) { return vsubq_u32(a, b); }
PRIMITIVE Words concat_even_words(Words a, Words b) { return vuzp1q_u32(a, b); }
PRIMITIVE Shorts concat_even_shorts(Shorts a, Shorts b) { return vuzp1q_s16(a, b); }
PRIMITIVE Shorts narrow_words(Words a, Words b, int shift) {
    const int32x4_t right = vdupq_n_s32(-shift);
    return concat_even_shorts(vreinterpretq_s16_u32(vshlq_u32(a, right)), vreinterpretq_s16_u32(vshlq_u32(b, right)));
}
PRIMITIVE Words square_words(Words a) { return vmulq_u32(a, a); }
PRIMITIVE Words accumulate_words(Words a, Words *carry) {
    const Words before = *carry;
    a = add_words(a, vextq_u32(zero_words(), a, 3));
    a = add_words(a, vextq_u32(zero_words(), a, 2));
    *carry = add_words(before, vdupq_laneq_u32(a, 3));
    return add_words(a, before);
}

PRIMITIVE uint8x8_t load_eight_greys(const uint8_t *pixels, int size, int blue_first) {
    uint16x8_t channels[3];
    for (int i = 0; i < 3; i++) channels[i] = vmovl_u8(size == 3 ? vld3_u8(pixels).val[i] : vld4_u8(pixels).val[i]);
    const uint16_t first = blue_first ? BLUE_WEIGHT : RED_WEIGHT, third = blue_first ? RED_WEIGHT : BLUE_WEIGHT;
    Words low = vmull_n_u16(vget_low_u16(channels[1]), GREEN_WEIGHT);
    Words high = vmull_high_n_u16(channels[1], GREEN_WEIGHT);
    low = vmlal_n_u16(vmlal_n_u16(low, vget_low_u16(channels[0]), first), vget_low_u16(channels[2]), third);
    high = vmlal_high_n_u16(vmlal_high_n_u16(high, channels[0], first), channels[2], third);
    return vmovn_u16(vrshrn_high_n_u32(vrshrn_n_u32(low, 15), high, 15));
}
PRIMITIVE Shorts load_as_grey(const uint8_t *pixels, int size, int blue_first) {
    uint8x8_t low = load_eight_greys(pixels, size, blue_first);
    uint8x8_t high = load_eight_greys(pixels + 8 * size, size, blue_first);
    return vreinterpretq_s16_u8(vcombine_u8(low, high));
}
