"""The kernel, built with the NEON primitives."""

include "_core.pyx"
