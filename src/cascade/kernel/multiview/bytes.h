/* Selects the byte-wide primitives for one instruction set. bytes.pxi documents them. */
#pragma once
#include "../simd/vector.h"

PRIMITIVE int32_t load_four_bytes(const uint8_t *source) { int32_t four; memcpy(&four, source, 4); return four; }

#if defined(CASCADE_VNNI) || (defined(CASCADE_NEON) && defined(__ARM_FEATURE_DOTPROD))
enum { HAS_DOT_PRODUCTS = 1 };
#else
enum { HAS_DOT_PRODUCTS = 0 };
#endif

/* With the intrinsic, GCC adds into a temporary register and copies it back, in every iteration of a loop. */
#if defined(__GNUC__) && (defined(CASCADE_AVX2) || defined(__AVX512F__))
PRIMITIVE Shorts add_in_place(Shorts sums, Shorts a) {
    __asm__("vpaddw %1, %0, %0" : "+v"(sums) : "v"(a));
    return sums;
}
#else
PRIMITIVE Shorts add_in_place(Shorts sums, Shorts a) { return add(sums, a); }
#endif

#if defined(CASCADE_AVX512)
#include "bytes_avx512.h"
#elif defined(CASCADE_AVX2)
#include "bytes_avx2.h"
#elif defined(CASCADE_NEON)
#include "bytes_neon.h"
#else
#include "bytes_portable.h"
#endif

#if defined(CASCADE_AVX512) || !defined(CASCADE_AVX2)
PRIMITIVE void store_activation_pair(uint8_t *target, Words a, Words b) {
    store_activations(target, a);
    store_activations(target + LANES / 2, b);
}
#endif
