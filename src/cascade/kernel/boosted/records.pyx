"""The enums of records.pxd, and NumPy types for its records with the fields and offsets that the compiler gave them."""

import numpy as np

cdef void* memory[64]
# With a shared utility module, Cython 3.3 emits the helpers for the casts below only if a memoryview is declared.
cdef char[:] _unused_view

HAAR_NODE = np.asarray(<HaarNode[:1]><HaarNode*>memory).dtype
LBP_NODE = np.asarray(<LbpNode[:1]><LbpNode*>memory).dtype
BRANCH = np.asarray(<Branch[:1]><Branch*>memory).dtype
EXACT_NODE = np.asarray(<ExactNode[:1]><ExactNode*>memory).dtype
STAGE = np.asarray(<Stage[:1]><Stage*>memory).dtype
PLANE = np.asarray(<Plane[:1]><Plane*>memory).dtype
SEGMENT = np.asarray(<Segment[:1]><Segment*>memory).dtype
