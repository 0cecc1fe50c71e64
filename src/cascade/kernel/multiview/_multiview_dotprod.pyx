"""The multi-view kernel, built with the NEON dot-product primitives."""

include "_multiview.pyx"
