"""The kernel, built with the AVX2 primitives."""

include "_core.pyx"
