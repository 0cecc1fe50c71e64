# cython: boundscheck=False, wraparound=False, initializedcheck=False
"""The multi-view kernel. This is its portable build; each _multiview_NAME includes it for one more instruction set."""

cimport cython
from cpython.buffer cimport PyBUF_C_CONTIGUOUS, PyBUF_STRIDES, PyBuffer_Release, PyObject_GetBuffer
from cpython.exc cimport PyErr_CheckSignals
from cpython.pythread cimport (
    NOWAIT_LOCK,
    WAIT_LOCK,
    PyThread_acquire_lock,
    PyThread_allocate_lock,
    PyThread_free_lock,
    PyThread_release_lock,
    PyThread_type_lock,
)
from cpython.time cimport perf_counter_ns
from libc.math cimport rint, sqrt
from libc.stdint cimport int8_t, int16_t, int32_t, int64_t, uint8_t, uint16_t, uint32_t, uint64_t
from libc.stdlib cimport calloc, free, llabs, malloc, qsort, realloc
from libc.string cimport memcmp, memcpy, memset

include "../simd/vector.pxi"
include "../buffers.pxi"
include "../pixels/resample.pxi"
include "bytes.pxi"
include "candidates.pxi"
include "program.pxi"
include "levels.pxi"
include "propose.pxi"
include "patches.pxi"
include "colour.pxi"
include "network.pxi"
include "stage.pxi"
include "plan.pxi"
include "scan.pxi"
