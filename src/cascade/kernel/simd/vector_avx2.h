#include <immintrin.h>

enum { LANES = 16, SEGMENT_LANES = 8, GATHER_SPAN = 16 };
typedef __m256i Shorts;
typedef __m256i Words;
typedef __m256i Mask;

PRIMITIVE __m128i load_half(const void *from) { return _mm_loadu_si128((const __m128i *)from); }
PRIMITIVE __m256i load_halves(const void *low, const void *high) {
    return _mm256_inserti128_si256(_mm256_castsi128_si256(load_half(low)), load_half(high), 1);
}

PRIMITIVE Shorts load(const void *from) { return _mm256_loadu_si256((const __m256i *)from); }
PRIMITIVE void store(void *to, Shorts a) { _mm256_storeu_si256((__m256i *)to, a); }
PRIMITIVE Shorts splat(uint32_t pair) { return _mm256_set1_epi32((int)pair); }
PRIMITIVE Shorts add(Shorts a, Shorts b) { return _mm256_add_epi16(a, b); }
PRIMITIVE Shorts subtract(Shorts a, Shorts b) { return PIN_REGISTER(_mm256_sub_epi16(a, b)); }
PRIMITIVE Shorts multiply_low(Shorts a, Shorts b) { return _mm256_mullo_epi16(a, b); }
PRIMITIVE Shorts multiply_high(Shorts a, Shorts b) { return _mm256_mulhi_epi16(a, b); }
PRIMITIVE Shorts max_unsigned(Shorts a, Shorts b) { return _mm256_max_epu16(a, b); }

PRIMITIVE Mask compare_greater(Shorts a, Shorts b) { return _mm256_cmpgt_epi16(a, b); }
PRIMITIVE Mask and_masks(Mask a, Mask b) { return _mm256_and_si256(a, b); }
PRIMITIVE Mask or_masks(Mask a, Mask b) { return _mm256_or_si256(a, b); }
PRIMITIVE Mask and_not_masks(Mask a, Mask b) { return _mm256_andnot_si256(b, a); }
PRIMITIVE Shorts keep_where(Mask m, Shorts a) { return _mm256_and_si256(m, a); }
PRIMITIVE Shorts zero_where(Mask m, Shorts a) { return _mm256_andnot_si256(m, a); }
PRIMITIVE Shorts add_where(Mask m, Shorts a, Shorts b) { return add(a, keep_where(m, b)); }
PRIMITIVE uint32_t pack_mask(Mask m) {
    return (uint32_t)_mm_movemask_epi8(_mm_packs_epi16(_mm256_castsi256_si128(m), _mm256_extracti128_si256(m, 1)));
}
PRIMITIVE Mask unpack_mask(uint32_t bits) {
    const __m256i lane_values =
        _mm256_setr_epi16(1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048, 4096, 8192, 16384, -32768);
    return _mm256_cmpeq_epi16(_mm256_and_si256(_mm256_set1_epi16((short)bits), lane_values), lane_values);
}

PRIMITIVE Mask look_up_lbp_mask(Shorts centre, const Shorts *ring, const uint8_t *table) {
    Mask code[8];
    for (int i = 0; i < 8; i++) code[i] = compare_greater(centre, ring[i]);
    __m256i bit = and_masks(and_masks(_mm256_xor_si256(code[0], _mm256_set1_epi8(0x55)),
                            _mm256_xor_si256(code[1], _mm256_set1_epi8(0x33))),
                       _mm256_xor_si256(code[2], _mm256_set1_epi8(0x0f)));
    /* An average shifts a mask's bit in from the top in one step. The seed becomes the top bit of the low
       byte, so that the shuffles give 0 there. */
    __m256i index = _mm256_avg_epu16(code[3], _mm256_set1_epi16(-32768));
    index = _mm256_avg_epu16(_mm256_avg_epu16(_mm256_avg_epu16(index, code[4]), code[5]), code[6]);
    index = _mm256_srli_epi16(index, 4);
    __m256i low = _mm256_shuffle_epi8(_mm256_broadcastsi128_si256(load_half(table)), index);
    __m256i high = _mm256_shuffle_epi8(_mm256_broadcastsi128_si256(load_half(table + 16)), index);
    return _mm256_cmpeq_epi16(and_masks(_mm256_blendv_epi8(low, high, code[7]), bit), _mm256_setzero_si256());
}

PRIMITIVE Shorts load_segments(const int16_t *from, const int32_t *offsets) {
    return load_halves(from + offsets[0], from + offsets[8]);
}
PRIMITIVE Shorts concat_even_groups(Shorts a, Shorts b) { return _mm256_permute2x128_si256(a, b, 0x20); }
PRIMITIVE Shorts concat_odd_groups(Shorts a, Shorts b) { return _mm256_permute2x128_si256(a, b, 0x31); }
PRIMITIVE Shorts interleave_low(Shorts a, Shorts b) { return _mm256_unpacklo_epi16(a, b); }
PRIMITIVE Shorts interleave_high(Shorts a, Shorts b) { return _mm256_unpackhi_epi16(a, b); }

PRIMITIVE Shorts gather_bytes(const uint8_t *row, const int32_t *starts, const uint8_t *order) {
    return _mm256_shuffle_epi8(load_halves(row + starts[0], row + starts[1]), load(order));
}
PRIMITIVE Shorts blend_bytes(Shorts pixels, Shorts weights) {
    return _mm256_maddubs_epi16(weights, _mm256_xor_si256(pixels, _mm256_set1_epi8(-128)));
}
PRIMITIVE Shorts blend_rows(Shorts upper, Shorts lower, int weight) {
    /* The difference has 17 bits. The comparison gives the one that the subtraction loses. */
    Shorts fraction = splat(weight * 0x01000100u), moved = _mm256_mulhi_epu16(subtract(upper, lower), fraction);
    Shorts start = subtract(add(lower, splat(0x80808080)), keep_where(compare_greater(lower, upper), fraction));
    return _mm256_srli_epi16(add(start, moved), 8);
}

PRIMITIVE Shorts accumulate_shorts(Shorts a, Shorts *carry) {
    const __m256i last = _mm256_set1_epi16(0x0f0e);
    a = add(a, _mm256_slli_epi64(a, 16));
    a = add(a, _mm256_slli_epi64(a, 32));
    a = add(a, _mm256_shuffle_epi8(a, _mm256_set_epi64x(0x0706070607060706, -1, 0x0706070607060706, -1)));
    __m256i totals = _mm256_shuffle_epi8(a, last), swapped = _mm256_permute2x128_si256(totals, totals, 1);
    __m256i before = *carry;
    *carry = add(before, add(totals, swapped));
    return add(add(a, _mm256_blend_epi32(_mm256_setzero_si256(), swapped, 0xf0)), before);
}

PRIMITIVE Words load_words(const uint32_t *from) { return load(from); }
PRIMITIVE void store_words(uint32_t *to, Words a) { store(to, a); }
PRIMITIVE Words zero_words(void) { return _mm256_setzero_si256(); }
PRIMITIVE Words load_as_words(const uint16_t *from) { return _mm256_cvtepu16_epi32(load_half(from)); }
PRIMITIVE Words extract_even_lanes(Shorts a) { return _mm256_and_si256(a, splat(0xffff)); }
PRIMITIVE Words extract_odd_lanes(Shorts a) { return _mm256_srli_epi32(a, 16); }
PRIMITIVE Words add_words(Words a, Words b) { return _mm256_add_epi32(a, b); }
PRIMITIVE Words subtract_words(Words a, Words b) { return _mm256_sub_epi32(a, b); }
PRIMITIVE Words concat_even_words(Words a, Words b) {
    __m256 mixed = _mm256_shuffle_ps(_mm256_castsi256_ps(a), _mm256_castsi256_ps(b), 0x88);
    return _mm256_permute4x64_epi64(_mm256_castps_si256(mixed), 0xd8);
}
PRIMITIVE Shorts concat_even_shorts(Shorts a, Shorts b) {
    return _mm256_permute4x64_epi64(_mm256_packus_epi32(extract_even_lanes(a), extract_even_lanes(b)), 0xd8);
}
PRIMITIVE Shorts narrow_words(Words a, Words b, int shift) {
    return concat_even_shorts(_mm256_srlv_epi32(a, splat(shift)), _mm256_srlv_epi32(b, splat(shift)));
}
PRIMITIVE Words square_words(Words a) { return _mm256_madd_epi16(a, a); }
PRIMITIVE Words accumulate_words(Words a, Words *carry) {
    a = add_words(a, _mm256_slli_epi64(a, 32));
    a = add_words(a, _mm256_slli_si256(_mm256_shuffle_epi32(a, 0x55), 8));
    __m256i totals = _mm256_shuffle_epi32(a, 0xff), swapped = _mm256_permute2x128_si256(totals, totals, 1);
    __m256i before = *carry;
    *carry = add_words(before, add_words(totals, swapped));
    return add_words(add_words(a, _mm256_blend_epi32(_mm256_setzero_si256(), swapped, 0xf0)), before);
}

/* Twice the grey of 8 pixels, rounded down. The upper load ends with the last pixel. */
PRIMITIVE Words load_doubled_greys(const uint8_t *pixels, int size, int blue_first) {
    const int step = size * 0x01010101, upper = size == 3 ? 0x04040404 : 0;
    const __m256i starts =
        _mm256_setr_epi32(0, step, 2 * step, 3 * step, upper, upper + step, upper + 2 * step, upper + 3 * step);
    __m256i bytes = size == 3 ? load_halves(pixels, pixels + 8) : load(pixels);
    bytes = _mm256_shuffle_epi8(bytes, add_words(starts, splat(blue_first ? 0x01000102 : 0x01020100)));
    __m256i sums = _mm256_maddubs_epi16(bytes, splat(BYTE_WEIGHTS));
    return _mm256_srli_epi32(_mm256_madd_epi16(sums, splat(SUM_WEIGHTS)), 14);
}
PRIMITIVE Shorts halve_and_pack(Words a, Words b) { return _mm256_avg_epu16(_mm256_packus_epi32(a, b), splat(0)); }
PRIMITIVE Shorts load_as_grey(const uint8_t *pixels, int size, int blue_first) {
    Words parts[4];
    for (int i = 0; i < 4; i++) parts[i] = load_doubled_greys(pixels + 8 * i * size, size, blue_first);
    __m256i mixed = _mm256_packus_epi16(halve_and_pack(parts[0], parts[1]), halve_and_pack(parts[2], parts[3]));
    return _mm256_permutevar8x32_epi32(mixed, _mm256_setr_epi32(0, 4, 1, 5, 2, 6, 3, 7));
}
