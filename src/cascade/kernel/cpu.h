/* Whether each set of primitives can run. setup.py defines CASCADE_BUILT_NAME for those that it builds. */

#if defined(CASCADE_BUILT_AVX2) && defined(_MSC_VER)
#include <intrin.h>
enum { POPCNT = 1 << 23, OSXSAVE = 1 << 27 };
static int has_features(unsigned long long saved_registers, unsigned leaf7_features) {
    int registers[4];
    __cpuid(registers, 0);
    if (registers[0] < 7) return 0; /* A query above the highest leaf returns another leaf's data. */
    __cpuid(registers, 1);
    if ((registers[2] & (POPCNT | OSXSAVE)) != (POPCNT | OSXSAVE)) return 0;
    if ((_xgetbv(0) & saved_registers) != saved_registers) return 0;
    __cpuidex(registers, 7, 0);
    return ((unsigned)registers[1] & leaf7_features) == leaf7_features;
}
static int has_avx2(void) { return has_features(0x06, 1u << 3 | 1u << 5 | 1u << 8); }
static int has_avx512(void) { return has_avx2() && has_features(0xe6, 1u << 16 | 1u << 17 | 1u << 30 | 1u << 31); }
/* Valid only if has_avx512(). */
static int has_vnni(void) { int registers[4]; __cpuidex(registers, 7, 0); return registers[2] >> 11 & 1; }
#elif defined(CASCADE_BUILT_AVX2)
#define supports __builtin_cpu_supports
static int has_vnni(void) { return supports("avx512vnni"); }
static int has_avx2(void) { return supports("avx2") && supports("bmi") && supports("bmi2") && supports("popcnt"); }
static int has_avx512(void) {
    return has_avx2() && supports("avx512f") && supports("avx512dq") && supports("avx512bw") && supports("avx512vl");
}
#else
static int has_avx2(void) { return 0; }
static int has_avx512(void) { return 0; }
static int has_vnni(void) { return 0; }
#endif

#if defined(CASCADE_BUILT_NEON)
static int has_neon(void) { return 1; }
#else
static int has_neon(void) { return 0; }
#endif

#if defined(CASCADE_BUILT_NEON) && defined(__linux__)
#include <sys/auxv.h>
static int has_neon_dot_products(void) { return (getauxval(AT_HWCAP) & HWCAP_ASIMDDP) != 0; }
#else
/* Apple's compilers enable dot products in the plain NEON build. */
static int has_neon_dot_products(void) { return 0; }
#endif
