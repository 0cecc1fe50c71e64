PRIMITIVE Shorts add_bytes(Shorts a, Shorts b) { return PIN_REGISTER(_mm512_add_epi8(a, b)); }
PRIMITIVE Shorts average_bytes(Shorts a, Shorts b) { return _mm512_avg_epu8(a, b); }
PRIMITIVE Shorts append_greater(Shorts code, Shorts a, Shorts b) {
    return _mm512_add_epi8(_mm512_add_epi8(code, code), _mm512_min_epu8(_mm512_subs_epu8(a, b), splat(0x01010101)));
}
PRIMITIVE Shorts concat_even_bytes(Shorts a, Shorts b) {
    __m512i low = splat(0x00ff00ff), mixed = _mm512_packus_epi16(_mm512_and_si512(a, low), _mm512_and_si512(b, low));
    return _mm512_permutexvar_epi64(_mm512_set_epi64(7, 5, 3, 1, 6, 4, 2, 0), mixed);
}
PRIMITIVE Shorts add_pairs(Shorts a) { return _mm512_maddubs_epi16(a, splat(0x01010101)); }
PRIMITIVE Shorts widen_low(Shorts a) { return _mm512_unpacklo_epi8(a, _mm512_setzero_si512()); }
PRIMITIVE Shorts widen_high(Shorts a) { return _mm512_unpackhi_epi8(a, _mm512_setzero_si512()); }
PRIMITIVE void store_widened(int16_t *target, Shorts low, Shorts high) {
    store(target, _mm512_permutex2var_epi64(low, _mm512_set_epi64(11, 10, 3, 2, 9, 8, 1, 0), high));
    store(target + LANES, _mm512_permutex2var_epi64(low, _mm512_set_epi64(15, 14, 7, 6, 13, 12, 5, 4), high));
}
PRIMITIVE Shorts max_signed(Shorts a, Shorts b) { return _mm512_max_epi16(a, b); }
PRIMITIVE Shorts load_table(const uint8_t *source) {
    return _mm512_broadcast_i32x4(_mm_loadu_si128((const __m128i *)source));
}
PRIMITIVE Shorts look_up_bytes(Shorts table, Shorts codes) { return _mm512_shuffle_epi8(table, codes); }

PRIMITIVE Words splat_inputs(const uint8_t *source) { return _mm512_set1_epi32(load_four_bytes(source)); }
PRIMITIVE Shorts add_pair_products(Shorts partial_sums, Words inputs, Words weights) {
    /* Inputs have seven bits, so the multiplication cannot saturate. */
    return add_in_place(partial_sums, _mm512_maddubs_epi16(inputs, weights));
}
PRIMITIVE Words add_partial_sums(Words sums, Shorts partial_sums) {
    return add_words(sums, _mm512_madd_epi16(partial_sums, splat(0x00010001)));
}
PRIMITIVE Words add_products(Words sums, Words inputs, Words weights) {
#if defined(CASCADE_VNNI) && defined(__GNUC__)
    /* With the intrinsic, GCC copies each sum target another register and back. */
    __asm__("vpdpbusd %2, %1, %0" : "+v"(sums) : "v"(inputs), "v"(weights));
    return sums;
#elif defined(CASCADE_VNNI)
    return _mm512_dpbusd_epi32(sums, inputs, weights);
#else
    return PIN_REGISTER(add_partial_sums(sums, _mm512_maddubs_epi16(inputs, weights)));
#endif
}
PRIMITIVE Words shift_words(Words a, Words counts) { return _mm512_srav_epi32(a, counts); }
PRIMITIVE void store_activations(uint8_t *target, Words a) {
    _mm_storeu_si128((__m128i *)target, _mm512_cvtsepi32_epi8(_mm512_max_epi32(a, zero_words())));
}
