"""What the processor and the operating system support."""

cdef extern from "kernel/cpu.h":
    bint has_avx512()
    bint has_vnni()
    bint has_avx2()
    bint has_neon()
    bint has_neon_dot_products()


def list_instruction_sets():
    """Return the supported instruction sets that have a build, fastest first."""
    supported = {"avx512": has_avx512(), "avx2": has_avx2(), "neon": has_neon()}
    return [name for name, present in supported.items() if present]


def has_dot_products():
    """Return whether the fastest instruction set has 8-bit dot products: AVX-512 VNNI or NEON's SDOT."""
    return has_avx512() and has_vnni() or has_neon_dot_products()
