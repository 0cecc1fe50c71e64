# cython: language_level=3, boundscheck=False, wraparound=False, initializedcheck=False
"""Bilinear affine warp with a replicated border. A matrix maps the target's (x, y, 1) to the source."""

from libc.math cimport llround
from libc.stdint cimport int64_t, uint8_t

cdef enum:
    FRACTION_BITS = 24
    ONE = 1 << FRACTION_BITS


cdef struct Plane:
    uint8_t* pixels
    int64_t width
    int64_t height
    Py_ssize_t x_stride  # in bytes
    Py_ssize_t y_stride


cdef inline Plane get_plane(const uint8_t[:, :] array) noexcept nogil:
    return Plane(<uint8_t*>&array[0, 0], array.shape[1], array.shape[0], array.strides[1], array.strides[0])


cdef inline uint8_t interpolate_pixel(
    Plane source, int64_t x, int64_t y, Py_ssize_t x_stride, Py_ssize_t y_stride
) noexcept nogil:
    cdef const uint8_t* row = source.pixels + (y >> FRACTION_BITS) * source.y_stride
    cdef const uint8_t* pixel = row + (x >> FRACTION_BITS) * source.x_stride
    cdef int x_fraction = x >> (FRACTION_BITS - 8) & 255, y_fraction = y >> (FRACTION_BITS - 8) & 255
    cdef int upper = (pixel[0] << 8) + x_fraction * (pixel[x_stride] - pixel[0])
    cdef int lower = (pixel[y_stride] << 8) + x_fraction * (pixel[y_stride + x_stride] - pixel[y_stride])
    return ((upper << 8) + y_fraction * (lower - upper) + 32768) >> 16


cdef inline int64_t round_position(int64_t position) noexcept nogil:
    return (position + (ONE >> 1)) >> FRACTION_BITS


cdef void warp_plane(Plane source, const double* matrix, Plane target, bint is_mask) noexcept nogil:
    cdef int64_t x_step = llround(matrix[0] * ONE), y_step = llround(matrix[3] * ONE)
    cdef int64_t last_x = (source.width - 1) * ONE, last_y = (source.height - 1) * ONE
    cdef int64_t row, x, y, source_x, source_y
    cdef uint8_t* pixel
    for row in range(target.height):
        x, y = llround((matrix[1] * row + matrix[2]) * ONE), llround((matrix[4] * row + matrix[5]) * ONE)
        pixel = target.pixels + row * target.y_stride
        for _ in range(target.width):
            if is_mask:
                source_x, source_y, pixel[0] = round_position(x), round_position(y), 0
                if 0 <= source_x < source.width and 0 <= source_y < source.height:
                    pixel[0] = source.pixels[source_y * source.y_stride + source_x * source.x_stride]
            elif 0 <= x < last_x and 0 <= y < last_y:
                pixel[0] = interpolate_pixel(source, x, y, source.x_stride, source.y_stride)
            else:
                source_x, source_y = min(max(x, 0), last_x), min(max(y, 0), last_y)
                pixel[0] = interpolate_pixel(
                    source, source_x, source_y,
                    source.x_stride * (source_x < last_x), source.y_stride * (source_y < last_y)
                )
            x, y, pixel = x + x_step, y + y_step, pixel + target.x_stride


def warp_channel(const uint8_t[:, :] source, const double[:, ::1] matrix, uint8_t[:, :] target, bint is_mask):
    with nogil:
        warp_plane(get_plane(source), &matrix[0, 0], get_plane(target), is_mask)


def warp_crops(
    const uint8_t[::1] pixels,
    const Py_ssize_t[:, ::1] crops,
    const double[:, :, ::1] matrices,
    uint8_t[:, :, ::1] targets,
):
    """Fill each target from its row of `crops`: an offset into `pixels`, a width and a height."""
    cdef Py_ssize_t i
    cdef Plane crop
    with nogil:
        for i in range(targets.shape[0]):
            crop = Plane(<uint8_t*>&pixels[crops[i, 0]], crops[i, 1], crops[i, 2], 1, crops[i, 1])
            warp_plane(crop, &matrices[i, 0, 0], get_plane(targets[i]), False)
