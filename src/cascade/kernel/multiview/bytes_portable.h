/* Loops over arrays, which compilers turn into the baseline's vector instructions where those exist. */
#define EACH_BYTE(first, second, value) \
    uint8_t x[2 * LANES], y[2 * LANES], r[2 * LANES]; \
    store(x, first); store(y, second); EACH(2 * LANES) r[i] = (uint8_t)(value); return load(r)

PRIMITIVE Shorts add_bytes(Shorts a, Shorts b) { EACH_BYTE(a, b, x[i] + y[i]); }
PRIMITIVE Shorts average_bytes(Shorts a, Shorts b) { EACH_BYTE(a, b, (x[i] + y[i] + 1) >> 1); }
PRIMITIVE Shorts compare_greater_bytes(Shorts a, Shorts b) { EACH_BYTE(a, b, x[i] > y[i]); }
PRIMITIVE Shorts append_greater(Shorts code, Shorts a, Shorts b) {
    return add_bytes(add_bytes(code, code), compare_greater_bytes(a, b));
}
PRIMITIVE Shorts concat_even_bytes(Shorts a, Shorts b) {
    uint8_t x[4 * LANES], r[2 * LANES];
    store(x, a); store(x + 2 * LANES, b);
    EACH(2 * LANES) r[i] = x[2 * i];
    return load(r);
}
PRIMITIVE Shorts add_pairs(Shorts a) { LOOPED(a, a, (x.lane[i] & 255) + ((uint16_t)y.lane[i] >> 8)); }
PRIMITIVE Shorts widen_low(Shorts a) { LOOPED(a, a, x.lane[i] & 255); }
PRIMITIVE Shorts widen_high(Shorts a) { LOOPED(a, a, (uint16_t)x.lane[i] >> 8); }
PRIMITIVE void store_widened(int16_t *target, Shorts low, Shorts high) {
    store(target, interleave_low(low, high));
    store(target + LANES, interleave_high(low, high));
}
PRIMITIVE Shorts max_signed(Shorts a, Shorts b) { LOOPED(a, b, x.lane[i] > y.lane[i] ? x.lane[i] : y.lane[i]); }
PRIMITIVE Shorts load_table(const uint8_t *source) { return load(source); }
PRIMITIVE Shorts look_up_bytes(Shorts table, Shorts codes) {
    uint8_t entries[16];
    uint64_t in[2], out[2] = {0, 0};
    store(entries, table); store(in, codes);
    for (int i = 0; i < 16; i++) out[i / 8] |= (uint64_t)entries[in[i / 8] >> i % 8 * 8 & 15] << i % 8 * 8;
    return load(out);
}

PRIMITIVE Words splat_inputs(const uint8_t *source) { EACH_WORD(load_four_bytes(source)); }
PRIMITIVE Shorts extend_low_bytes(Shorts a) { LOOPED(a, a, (int16_t)((uint16_t)x.lane[i] << 8) >> 8); }
PRIMITIVE Shorts extend_high_bytes(Shorts a) { LOOPED(a, a, x.lane[i] >> 8); }
PRIMITIVE Shorts add_pair_products(Shorts partial_sums, Words inputs, Words weights) {
    Shorts a = load(&inputs), b = load(&weights), low = multiply_low(widen_low(a), extend_low_bytes(b));
    return add(partial_sums, add(low, multiply_low(widen_high(a), extend_high_bytes(b))));
}
PRIMITIVE Words add_partial_sums(Words sums, Shorts partial_sums) {
    Words pairs;
    store(&pairs, partial_sums);
    EACH(LANES / 2) sums.lane[i] += (uint32_t)(((int32_t)(pairs.lane[i] << 16) >> 16) + ((int32_t)pairs.lane[i] >> 16));
    return sums;
}
PRIMITIVE Words add_products(Words sums, Words inputs, Words weights) {
    /* Inputs have seven bits, so two products fit 16 bits. */
    return add_partial_sums(sums, add_pair_products(splat(0), inputs, weights));
}
PRIMITIVE Words shift_words(Words a, Words counts) { EACH_WORD((int32_t)a.lane[i] >> counts.lane[i]); }
PRIMITIVE void store_activations(uint8_t *target, Words a) {
    for (int i = 0; i < LANES / 2; i++)
        target[i] = (uint8_t)((int32_t)a.lane[i] < 0 ? 0 : a.lane[i] > 127 ? 127 : a.lane[i]);
}
