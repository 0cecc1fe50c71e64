"""The boosted-cascade kernel. This is its portable build; each _core_NAME includes it for another instruction set."""

cimport cython
from cpython.buffer cimport PyBUF_C_CONTIGUOUS, PyBUF_STRIDES, PyBuffer_Release, PyObject_GetBuffer
from cpython.pythread cimport (
    WAIT_LOCK,
    PyThread_acquire_lock,
    PyThread_allocate_lock,
    PyThread_free_lock,
    PyThread_release_lock,
    PyThread_type_lock,
)
from cpython.time cimport perf_counter_ns
from libc.math cimport ceil, rint, rintf, sqrt, sqrtf
from libc.stdint cimport INT32_MAX, int16_t, int32_t, int64_t, uint8_t, uint16_t, uint32_t, uint64_t
from libc.stdlib cimport free, malloc, realloc
from libc.string cimport memcpy, memset

from cascade.kernel.boosted.records cimport *

import numpy as np

include "kernel/simd/vector.pxi"
include "kernel/buffers.pxi"
include "kernel/pixels/grey.pxi"
include "kernel/pixels/resample.pxi"
include "kernel/pixels/integral.pxi"
include "kernel/boosted/stage/model.pxi"
include "kernel/boosted/stage/block.pxi"
include "kernel/boosted/stage/haar.pxi"
include "kernel/boosted/stage/lbp.pxi"
include "kernel/boosted/stage/stumps.pxi"
include "kernel/boosted/stage/trees.pxi"
include "kernel/boosted/stage/prefilter.pxi"
include "kernel/boosted/tile/tile.pxi"
include "kernel/boosted/tile/planes.pxi"
include "kernel/boosted/tile/contrast.pxi"
include "kernel/boosted/tile/dense.pxi"
include "kernel/boosted/tile/exact.pxi"
include "kernel/boosted/tile/hits.pxi"
include "kernel/boosted/tile/repack.pxi"
include "kernel/boosted/tile/queues.pxi"
include "kernel/boosted/tile/skips.pxi"
include "kernel/boosted/tile/traversal.pxi"
include "kernel/boosted/scan/plan.pxi"
include "kernel/boosted/scan/boxes.pxi"
include "kernel/boosted/scan/worker.pxi"
include "kernel/boosted/scan/scan.pxi"

VECTOR_LANES = LANES
MAX_DENSE_STAGES = MAX_DENSE
