PRIMITIVE Shorts add_bytes(Shorts a, Shorts b) { return PIN_REGISTER(_mm256_add_epi8(a, b)); }
PRIMITIVE Shorts average_bytes(Shorts a, Shorts b) { return _mm256_avg_epu8(a, b); }
PRIMITIVE Shorts append_greater(Shorts code, Shorts a, Shorts b) {
    return _mm256_add_epi8(_mm256_add_epi8(code, code), _mm256_min_epu8(_mm256_subs_epu8(a, b), splat(0x01010101)));
}
PRIMITIVE Shorts concat_even_bytes(Shorts a, Shorts b) {
    __m256i low = splat(0x00ff00ff), mixed = _mm256_packus_epi16(_mm256_and_si256(a, low), _mm256_and_si256(b, low));
    return _mm256_permute4x64_epi64(mixed, 0xd8);
}
PRIMITIVE Shorts add_pairs(Shorts a) { return _mm256_maddubs_epi16(a, splat(0x01010101)); }
PRIMITIVE Shorts widen_low(Shorts a) { return _mm256_unpacklo_epi8(a, _mm256_setzero_si256()); }
PRIMITIVE Shorts widen_high(Shorts a) { return _mm256_unpackhi_epi8(a, _mm256_setzero_si256()); }
PRIMITIVE void store_widened(int16_t *target, Shorts low, Shorts high) {
    store(target, _mm256_permute2x128_si256(low, high, 0x20));
    store(target + LANES, _mm256_permute2x128_si256(low, high, 0x31));
}
PRIMITIVE Shorts max_signed(Shorts a, Shorts b) { return _mm256_max_epi16(a, b); }
PRIMITIVE Shorts load_table(const uint8_t *source) {
    return _mm256_broadcastsi128_si256(_mm_loadu_si128((const __m128i *)source));
}
PRIMITIVE Shorts look_up_bytes(Shorts table, Shorts codes) { return _mm256_shuffle_epi8(table, codes); }

PRIMITIVE Words splat_inputs(const uint8_t *source) { return _mm256_set1_epi32(load_four_bytes(source)); }
PRIMITIVE Shorts add_pair_products(Shorts partial_sums, Words inputs, Words weights) {
    /* Inputs have seven bits, so the multiplication cannot saturate. */
    return add_in_place(partial_sums, _mm256_maddubs_epi16(inputs, weights));
}
PRIMITIVE Words add_partial_sums(Words sums, Shorts partial_sums) {
    return add_words(sums, _mm256_madd_epi16(partial_sums, splat(0x00010001)));
}
PRIMITIVE Words add_products(Words sums, Words inputs, Words weights) {
    return PIN_REGISTER(add_partial_sums(sums, _mm256_maddubs_epi16(inputs, weights)));
}
PRIMITIVE Words shift_words(Words a, Words counts) { return _mm256_srav_epi32(a, counts); }
PRIMITIVE void store_activations(uint8_t *target, Words a) {
    __m128i shorts = _mm_packs_epi32(_mm256_castsi256_si128(a), _mm256_extracti128_si256(a, 1));
    _mm_storel_epi64((__m128i *)target, _mm_max_epi8(_mm_packs_epi16(shorts, shorts), _mm_setzero_si128()));
}
PRIMITIVE void store_activation_pair(uint8_t *target, Words a, Words b) {
    __m256i shorts = _mm256_packs_epi32(a, b);
    __m128i bytes = _mm_packs_epi16(_mm256_castsi256_si128(shorts), _mm256_extracti128_si256(shorts, 1));
    _mm_storeu_si128((__m128i *)target, _mm_max_epi8(_mm_shuffle_epi32(bytes, 0xd8), _mm_setzero_si128()));
}
