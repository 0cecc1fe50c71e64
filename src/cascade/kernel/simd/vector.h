/* Selects the primitives of one instruction set. vector.pxi documents them. */
#pragma once
#include <stdint.h>
#include <string.h>

#if defined(_MSC_VER)
#include <intrin.h>
#pragma fp_contract(off)
#define PRIMITIVE static __forceinline
PRIMITIVE int find_lowest_bit(uint32_t bits) { unsigned long index; _BitScanForward(&index, bits); return (int)index; }
PRIMITIVE int count_bits(uint32_t bits) { int count = 0; for (; bits; bits &= bits - 1) count++; return count; }
PRIMITIVE void prefetch(const void *address) { (void)address; }
#else
#define PRIMITIVE static inline __attribute__((always_inline))
PRIMITIVE int find_lowest_bit(uint32_t bits) { return __builtin_ctz(bits); }
PRIMITIVE int count_bits(uint32_t bits) { return __builtin_popcount(bits); }
PRIMITIVE void prefetch(const void *address) { __builtin_prefetch(address); }
#endif

/* Keeps a vector in a register. Compilers would otherwise load it again, or regroup differences that cells share. */
#if defined(__GNUC__) && (defined(CASCADE_AVX2) || defined(__AVX512F__))
#define PIN_REGISTER(vector) __extension__({ Shorts kept = (vector); __asm__("" : "+v"(kept)); kept; })
#elif defined(__GNUC__) && defined(CASCADE_NEON)
#define PIN_REGISTER(vector) __extension__({ Shorts kept = (vector); __asm__("" : "+w"(kept)); kept; })
#else
#define PIN_REGISTER(vector) (vector)
#endif

enum { RED_WEIGHT = 9798, GREEN_WEIGHT = 19235, BLUE_WEIGHT = 3735 };
PRIMITIVE uint8_t convert_pixel_to_grey(int red, int green, int blue) {
    return (uint8_t)((red * RED_WEIGHT + green * GREEN_WEIGHT + blue * BLUE_WEIGHT + (1 << 14)) >> 15);
}
/* The same weights for x86's two multiply-adds, of bytes and of their sums: 1633 (6 r + 10 g) + 83 (45 b + 35 g). */
enum { BYTE_WEIGHTS = 6 | 10 << 8 | 45 << 16 | 35 << 24, SUM_WEIGHTS = 1633 | 83 << 16 };

#if defined(CASCADE_AVX512)
#include "vector_avx512.h"
#elif defined(CASCADE_AVX2)
#include "vector_avx2.h"
#elif defined(CASCADE_NEON)
#include "vector_neon.h"
#else
#include "vector_portable.h"
#endif

PRIMITIVE Shorts load_once(const void *from) { return PIN_REGISTER(load(from)); }

#define ALL_LANES ((uint32_t)(((uint64_t)1 << LANES) - 1))
