# cython: language_level=3, boundscheck=False, wraparound=False, initializedcheck=False
"""Logistic regression on tables, by stochastic gradient descent."""

from libc.math cimport expf
from libc.stdint cimport int8_t, uint8_t

cdef enum:
    VIEWS = 3
    SLOTS = 4  # the views, padded to a vector


def run_sgd_epoch(
    const uint8_t[::1] codes,
    const Py_ssize_t[::1] offsets,
    Py_ssize_t window_size,
    const float[::1] labels,
    const int8_t[::1] views,
    float rate,
    float[:, :, ::1] tables,
    float[::1] biases,
):
    """Take one gradient step for each window.

    A window's logit is the log-sum-exp of the views' sums, or that of its own view if it has one.

    Feature f of window i has the code codes[offsets[f] + i * window_size]. `tables` is (features, 16, SLOTS).
    """
    cdef Py_ssize_t window, feature, count = offsets.shape[0]
    cdef const uint8_t* window_codes
    cdef float* entry
    cdef float sums[SLOTS]
    cdef float others[SLOTS]
    cdef float steps[SLOTS]
    cdef float total, error
    cdef int view
    with nogil:
        for window in range(labels.shape[0]):
            window_codes = &codes[window * window_size]
            for view in range(SLOTS):
                sums[view], others[view], steps[view] = biases[view], 0, 0
            # Two accumulators alternate, so that an addition need not wait for the one before.
            for feature in range(count):
                entry = &tables[feature, window_codes[offsets[feature]], 0]
                for view in range(SLOTS):
                    sums[view], others[view] = others[view], sums[view] + entry[view]
            total = 1e-30
            for view in range(VIEWS):
                if views[window] < 0 or views[window] == view:
                    steps[view] = expf(min(sums[view] + others[view], 40))
                    total += steps[view]
            error = labels[window] - total / (1 + total)
            if -0.002 < error < 0.002:
                continue
            for view in range(SLOTS):
                steps[view] *= rate * error / total
                biases[view] += steps[view]
            for feature in range(count):
                entry = &tables[feature, window_codes[offsets[feature]], 0]
                for view in range(SLOTS):
                    entry[view] += steps[view]
