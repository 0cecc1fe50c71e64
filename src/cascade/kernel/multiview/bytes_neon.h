#define BYTES(a) vreinterpretq_u8_s16(a)
#define SHORTS(a) vreinterpretq_s16_u8(a)

PRIMITIVE Shorts add_bytes(Shorts a, Shorts b) { return SHORTS(vaddq_u8(BYTES(a), BYTES(b))); }
PRIMITIVE Shorts average_bytes(Shorts a, Shorts b) { return SHORTS(vrhaddq_u8(BYTES(a), BYTES(b))); }
PRIMITIVE Shorts append_greater(Shorts code, Shorts a, Shorts b) {
    return SHORTS(vsubq_u8(vaddq_u8(BYTES(code), BYTES(code)), vcgtq_u8(BYTES(a), BYTES(b))));
}
PRIMITIVE Shorts concat_even_bytes(Shorts a, Shorts b) { return SHORTS(vuzp1q_u8(BYTES(a), BYTES(b))); }
PRIMITIVE Shorts add_pairs(Shorts a) { return vreinterpretq_s16_u16(vpaddlq_u8(BYTES(a))); }
PRIMITIVE Shorts widen_low(Shorts a) { return vreinterpretq_s16_u16(vmovl_u8(vget_low_u8(BYTES(a)))); }
PRIMITIVE Shorts widen_high(Shorts a) { return vreinterpretq_s16_u16(vmovl_high_u8(BYTES(a))); }
PRIMITIVE void store_widened(int16_t *target, Shorts low, Shorts high) {
    store(target, low);
    store(target + LANES, high);
}
PRIMITIVE Shorts max_signed(Shorts a, Shorts b) { return vmaxq_s16(a, b); }
PRIMITIVE Shorts load_table(const uint8_t *source) { return SHORTS(vld1q_u8(source)); }
PRIMITIVE Shorts look_up_bytes(Shorts table, Shorts codes) { return SHORTS(vqtbl1q_u8(BYTES(table), BYTES(codes))); }

PRIMITIVE Words splat_inputs(const uint8_t *source) { return vdupq_n_u32((uint32_t)load_four_bytes(source)); }
PRIMITIVE int8x16_t deinterleave_bytes(Words a) {
    static const uint8_t order[16] = {0, 2, 4, 6, 8, 10, 12, 14, 1, 3, 5, 7, 9, 11, 13, 15};
    return vqtbl1q_s8(vreinterpretq_s8_u32(a), vld1q_u8(order));
}
PRIMITIVE Shorts add_pair_products(Shorts partial_sums, Words inputs, Words weights) {
    /* After inlining, each operand is deinterleaved once for all the products that it takes part in. */
    int8x16_t a = deinterleave_bytes(inputs), b = deinterleave_bytes(weights);
    return vmlal_high_s8(vmlal_s8(partial_sums, vget_low_s8(a), vget_low_s8(b)), a, b);
}
PRIMITIVE Words add_partial_sums(Words sums, Shorts partial_sums) {
    return vreinterpretq_u32_s32(vpadalq_s16(vreinterpretq_s32_u32(sums), partial_sums));
}
PRIMITIVE Words add_products(Words sums, Words inputs, Words weights) {
    /* Inputs have seven bits, so they are their own signed values, and two products fit 16 bits. */
    int8x16_t a = vreinterpretq_s8_u32(inputs), b = vreinterpretq_s8_u32(weights);
#if defined(__ARM_FEATURE_DOTPROD)
    return vreinterpretq_u32_s32(vdotq_s32(vreinterpretq_s32_u32(sums), a, b));
#else
    int16x8_t pairs = vpaddq_s16(vmull_s8(vget_low_s8(a), vget_low_s8(b)), vmull_high_s8(a, b));
    return vreinterpretq_u32_s32(vpadalq_s16(vreinterpretq_s32_u32(sums), pairs));
#endif
}
PRIMITIVE Words shift_words(Words a, Words counts) {
    return vreinterpretq_u32_s32(vshlq_s32(vreinterpretq_s32_u32(a), vnegq_s32(vreinterpretq_s32_u32(counts))));
}
PRIMITIVE void store_activations(uint8_t *target, Words a) {
    int16x4_t shorts = vqmovn_s32(vreinterpretq_s32_u32(a));
    int8x8_t bytes = vmax_s8(vqmovn_s16(vcombine_s16(shorts, shorts)), vdup_n_s8(0));
    int32_t four = vget_lane_s32(vreinterpret_s32_s8(bytes), 0);
    memcpy(target, &four, 4);
}
