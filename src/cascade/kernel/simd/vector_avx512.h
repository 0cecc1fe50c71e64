/* Needs F, BW, DQ and VL, which every AVX-512 processor since Skylake has; no VBMI. */
#include <immintrin.h>

enum { LANES = 32, SEGMENT_LANES = 16, GATHER_SPAN = 16 };
typedef __m512i Shorts;
typedef __m512i Words;
typedef __mmask32 Mask;

PRIMITIVE __m128i load_group(const void *from) { return _mm_loadu_si128((const __m128i *)from); }
PRIMITIVE __m512i load_groups(const void *a, const void *b, const void *c, const void *d) {
    /* Masked broadcasts keep off the shuffle port, which inserts would share with the work that follows. */
    __m512i groups = _mm512_broadcast_i32x4(load_group(a));
    groups = _mm512_mask_broadcast_i32x4(groups, 0x00f0, load_group(b));
    groups = _mm512_mask_broadcast_i32x4(groups, 0x0f00, load_group(c));
    return _mm512_mask_broadcast_i32x4(groups, 0xf000, load_group(d));
}

PRIMITIVE Shorts load(const void *from) { return _mm512_loadu_si512(from); }
PRIMITIVE void store(void *to, Shorts a) { _mm512_storeu_si512(to, a); }
PRIMITIVE Shorts splat(uint32_t pair) { return _mm512_set1_epi32((int)pair); }
PRIMITIVE Shorts add(Shorts a, Shorts b) { return _mm512_add_epi16(a, b); }
PRIMITIVE Shorts subtract(Shorts a, Shorts b) { return PIN_REGISTER(_mm512_sub_epi16(a, b)); }
PRIMITIVE Shorts multiply_low(Shorts a, Shorts b) { return _mm512_mullo_epi16(a, b); }
PRIMITIVE Shorts multiply_high(Shorts a, Shorts b) { return _mm512_mulhi_epi16(a, b); }
PRIMITIVE Shorts max_unsigned(Shorts a, Shorts b) { return _mm512_max_epu16(a, b); }

PRIMITIVE Mask compare_greater(Shorts a, Shorts b) { return _mm512_cmpgt_epi16_mask(a, b); }
PRIMITIVE Mask and_masks(Mask a, Mask b) { return a & b; }
PRIMITIVE Mask or_masks(Mask a, Mask b) { return a | b; }
PRIMITIVE Mask and_not_masks(Mask a, Mask b) { return a & ~b; }
PRIMITIVE Shorts keep_where(Mask m, Shorts a) { return _mm512_maskz_mov_epi16(m, a); }
PRIMITIVE Shorts zero_where(Mask m, Shorts a) { return _mm512_mask_mov_epi16(a, m, _mm512_setzero_si512()); }
PRIMITIVE Shorts add_where(Mask m, Shorts a, Shorts b) { return _mm512_mask_add_epi16(a, m, a, b); }
PRIMITIVE uint32_t pack_mask(Mask m) { return m; }
PRIMITIVE Mask unpack_mask(uint32_t bits) { return bits; }

/* Packing keeps two differences' signs, and a shuffle turns each sign into a bit. Eight masks would not fit in
   the mask registers, and would wait for one another. */
PRIMITIVE __m512i extract_clear_bits(Shorts centre, const Shorts *ring, int bit) {
    __m512i signs = _mm512_packs_epi16(_mm512_subs_epi16(ring[bit], centre), _mm512_subs_epi16(ring[bit + 4], centre));
    return _mm512_shuffle_epi8(_mm512_set1_epi8((char)(1 << bit)), signs);
}
PRIMITIVE Mask look_up_lbp_mask(Shorts centre, const Shorts *ring, const uint8_t *table) {
    __m512i clear = _mm512_ternarylogic_epi32(extract_clear_bits(centre, ring, 0), extract_clear_bits(centre, ring, 1),
                                              extract_clear_bits(centre, ring, 2), 0xfe);
    __m512i nibbles = _mm512_ternarylogic_epi32(clear, extract_clear_bits(centre, ring, 3), _mm512_set1_epi8(15), 0x02);
    __m512i words = _mm512_castsi256_si512(_mm256_loadu_si256((const __m256i *)table)), zeros = _mm512_setzero_si512();
    return _mm512_testn_epi16_mask(_mm512_permutexvar_epi16(_mm512_unpackhi_epi8(nibbles, zeros), words),
                                   _mm512_sllv_epi16(_mm512_set1_epi16(1), _mm512_unpacklo_epi8(nibbles, zeros)));
}

PRIMITIVE Shorts load_segments(const int16_t *from, const int32_t *offsets) {
    __m256i low = _mm256_loadu_si256((const __m256i *)(from + offsets[0]));
    __m256i high = _mm256_loadu_si256((const __m256i *)(from + offsets[8]));
    return _mm512_inserti64x4(_mm512_castsi256_si512(low), high, 1);
}
PRIMITIVE Shorts concat_even_groups(Shorts a, Shorts b) { return _mm512_shuffle_i32x4(a, b, 0x88); }
PRIMITIVE Shorts concat_odd_groups(Shorts a, Shorts b) { return _mm512_shuffle_i32x4(a, b, 0xdd); }
PRIMITIVE Shorts interleave_low(Shorts a, Shorts b) { return _mm512_unpacklo_epi16(a, b); }
PRIMITIVE Shorts interleave_high(Shorts a, Shorts b) { return _mm512_unpackhi_epi16(a, b); }

PRIMITIVE Shorts gather_bytes(const uint8_t *row, const int32_t *starts, const uint8_t *order) {
    __m512i bytes = load_groups(row + starts[0], row + starts[1], row + starts[2], row + starts[3]);
    return _mm512_shuffle_epi8(bytes, load(order));
}
PRIMITIVE Shorts blend_bytes(Shorts pixels, Shorts weights) {
    return _mm512_maddubs_epi16(weights, _mm512_xor_si512(pixels, _mm512_set1_epi8(-128)));
}
PRIMITIVE Shorts blend_rows(Shorts upper, Shorts lower, int weight) {
    /* The difference has 17 bits. The comparison gives the one that the subtraction loses. */
    Shorts fraction = splat(weight * 0x01000100u), moved = _mm512_mulhi_epu16(subtract(upper, lower), fraction);
    Shorts start = subtract(add(lower, splat(0x80808080)), keep_where(compare_greater(lower, upper), fraction));
    return _mm512_srli_epi16(add(start, moved), 8);
}

/* Moves whole groups up, with zeros coming in. */
#define SHIFT_GROUPS_UP(a, count) \
    _mm512_maskz_shuffle_i32x4((uint16_t)(0xffff << 4 * (count)), a, a, (count) == 1 ? 0x90 : 0x40)

PRIMITIVE Shorts accumulate_shorts(Shorts a, Shorts *carry) {
    a = add(a, _mm512_slli_epi64(a, 16));
    a = add(a, _mm512_slli_epi64(a, 32));
    a = add(a, _mm512_shuffle_epi8(a, _mm512_broadcast_i32x4(_mm_set_epi64x(0x0706070607060706, -1))));
    __m512i lane_values = _mm512_shuffle_epi8(a, _mm512_set1_epi16(0x0f0e));
    __m512i totals = add(lane_values, SHIFT_GROUPS_UP(lane_values, 1)), before = *carry;
    totals = add(totals, SHIFT_GROUPS_UP(totals, 2));
    *carry = add(before, _mm512_shuffle_i32x4(totals, totals, 0xff));
    return add(add(a, _mm512_sub_epi16(totals, lane_values)), before);
}

PRIMITIVE Words load_words(const uint32_t *from) { return load(from); }
PRIMITIVE void store_words(uint32_t *to, Words a) { store(to, a); }
PRIMITIVE Words zero_words(void) { return _mm512_setzero_si512(); }
PRIMITIVE Words load_as_words(const uint16_t *from) {
    return _mm512_cvtepu16_epi32(_mm256_loadu_si256((const __m256i *)from));
}
PRIMITIVE Words extract_even_lanes(Shorts a) { return _mm512_and_si512(a, splat(0xffff)); }
PRIMITIVE Words extract_odd_lanes(Shorts a) { return _mm512_srli_epi32(a, 16); }
PRIMITIVE Words add_words(Words a, Words b) { return _mm512_add_epi32(a, b); }
PRIMITIVE Words subtract_words(Words a, Words b) { return _mm512_sub_epi32(a, b); }
PRIMITIVE Words concat_even_words(Words a, Words b) {
    return _mm512_permutex2var_epi32(a, _mm512_set_epi32(30, 28, 26, 24, 22, 20, 18, 16, 14, 12, 10, 8, 6, 4, 2, 0), b);
}
PRIMITIVE Shorts concat_even_shorts(Shorts a, Shorts b) {
    __m512i mixed = _mm512_packus_epi32(extract_even_lanes(a), extract_even_lanes(b));
    return _mm512_permutexvar_epi64(_mm512_set_epi64(7, 5, 3, 1, 6, 4, 2, 0), mixed);
}
PRIMITIVE Shorts narrow_words(Words a, Words b, int shift) {
    return concat_even_shorts(_mm512_srlv_epi32(a, splat(shift)), _mm512_srlv_epi32(b, splat(shift)));
}
PRIMITIVE Words square_words(Words a) { return _mm512_madd_epi16(a, a); }
PRIMITIVE Words accumulate_words(Words a, Words *carry) {
    a = add_words(a, _mm512_alignr_epi32(a, zero_words(), 15));
    a = add_words(a, _mm512_alignr_epi32(a, zero_words(), 14));
    a = add_words(a, _mm512_alignr_epi32(a, zero_words(), 12));
    a = add_words(a, _mm512_alignr_epi32(a, zero_words(), 8));
    __m512i before = *carry;
    *carry = add_words(before, _mm512_permutexvar_epi32(_mm512_set1_epi32(15), a));
    return add_words(a, before);
}

/* Twice the grey of 16 pixels, rounded down. `skipped` words at the start of the load come before the first pixel. */
PRIMITIVE Words load_doubled_greys(const uint8_t *pixels, int skipped, int size, int blue_first) {
    const __m512i word_indices = _mm512_set_epi32(11, 11, 10, 9, 8, 8, 7, 6, 5, 5, 4, 3, 2, 2, 1, 0);
    const __m512i starts =
        _mm512_broadcast_i32x4(_mm_setr_epi32(0, size * 0x01010101, size * 0x02020202, size * 0x03030303));
    __m512i bytes = load(pixels - 4 * skipped);
    if (size == 3) bytes = _mm512_permutexvar_epi32(add_words(word_indices, splat(skipped)), bytes);
    bytes = _mm512_shuffle_epi8(bytes, add_words(starts, splat(blue_first ? 0x01000102 : 0x01020100)));
    __m512i sums = _mm512_maddubs_epi16(bytes, splat(BYTE_WEIGHTS));
    return _mm512_srli_epi32(_mm512_madd_epi16(sums, splat(SUM_WEIGHTS)), 14);
}
PRIMITIVE Shorts halve_and_pack(Words a, Words b) { return _mm512_avg_epu16(_mm512_packus_epi32(a, b), splat(0)); }
PRIMITIVE Shorts load_as_grey(const uint8_t *pixels, int size, int blue_first) {
    Words parts[4];
    for (int i = 0; i < 4; i++)
        parts[i] = load_doubled_greys(pixels + 16 * i * size, size == 3 && i == 3 ? 4 : 0, size, blue_first);
    __m512i mixed = _mm512_packus_epi16(halve_and_pack(parts[0], parts[1]), halve_and_pack(parts[2], parts[3]));
    return _mm512_permutexvar_epi32(_mm512_set_epi32(15, 11, 7, 3, 14, 10, 6, 2, 13, 9, 5, 1, 12, 8, 4, 0), mixed);
}
