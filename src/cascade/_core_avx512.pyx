"""The kernel, built with the AVX-512 primitives."""

include "_core.pyx"
