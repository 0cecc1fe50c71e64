# cython: language_level=3
"""Fast number parsing. NumPy's and Python's parsers take longer for this than OpenCV takes for the whole file."""

from cpython.unicode cimport PyUnicode_AsUTF8AndSize
from libc.stdint cimport uint64_t
from libc.stdlib cimport strtol
from libc.string cimport memcpy

import numpy as np

cdef extern from "Python.h":
    double PyOS_string_to_double(const char* text, char** end, void* overflow_exception) except? -1.0

cdef enum:
    MAX_DIGITS = 19  # fit 64 bits
    EXACT_POWERS = 23
    SINGLE_ULP = 1 << 29  # in units of a double's last place

cdef double powers_of_ten[EXACT_POWERS]
powers_of_ten[:] = [float(10**power) for power in <object>range(EXACT_POWERS)]


def parse_numbers(list texts not None, parse_fallback):
    """Return all whitespace-separated numbers in `texts`, and the number count of each text.

    A value of over 15 digits may differ in its last bit, but rounds to the correct float32.
    A word that is not a plain decimal numeral is passed to parse_fallback(word, index of its text).
    """
    all_values = np.empty((sum(map(len, texts)) + len(texts)) // 2)
    all_counts = np.zeros(len(texts), np.intp)
    cdef double[::1] values = all_values
    cdef Py_ssize_t[::1] counts = all_counts
    cdef Py_ssize_t index, size, start, end, total = 0
    cdef const char* text
    for index in range(len(texts)):
        text = PyUnicode_AsUTF8AndSize(texts[index], &size)
        start = 0
        while start < size:
            end = start
            while <unsigned char>text[end] > c" ":  # CPython's UTF-8 buffers are NUL-terminated.
                end += 1
            if end > start:
                if not parse_decimal(text + start, text + end, &values[total]):
                    values[total] = parse_fallback(text[start:end].decode(), index)
                total += 1
                counts[index] += 1
            start = end + 1
    return all_values[:total], all_counts


cdef inline const char* add_digits(const char* text, uint64_t* number) noexcept:
    while c"0" <= text[0] <= c"9":
        number[0] = 10 * number[0] + (text[0] - c"0")
        text += 1
    return text


cdef inline bint is_safe_to_round(double value) noexcept:
    """Return whether `value` is more than a few ULPs from the midpoint of two float32 values."""
    cdef uint64_t bits
    memcpy(&bits, &value, 8)
    return (bits - SINGLE_ULP // 2 + 4) % SINGLE_ULP > 8


cdef bint parse_decimal(const char* word, const char* end, double* value) except -1:
    cdef const char* digits = word + (word[0] == c"-")
    cdef uint64_t mantissa = 0
    cdef const char* point = add_digits(digits, &mantissa)
    if point == digits or (digits[0] == c"0" and point - digits > 1):  # A leading zero means octal.
        return False
    cdef char* after = <char*>(add_digits(point + 1, &mantissa) if point[0] == c"." else point)
    cdef Py_ssize_t decimals = max(after - point - 1, 0)
    cdef bint fits = point - digits + decimals <= MAX_DIGITS
    if after[0] == c"e" and end - after == 4 and c"0" <= end[-1] <= c"9":
        decimals -= strtol(after + 1, &after, 10)
    if fits and after == end and 0 <= decimals < EXACT_POWERS:
        value[0] = <double>mantissa / powers_of_ten[decimals] * (1 if digits == word else -1)
        if is_safe_to_round(value[0]):
            return True
    value[0] = PyOS_string_to_double(word, &after, NULL)
    return after == end
