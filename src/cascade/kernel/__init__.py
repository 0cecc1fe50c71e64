"""The compiled Cython kernels, and the selection of their build for this CPU."""
