# Pointers into NumPy arrays, an arena allocator for scratch memory, and growable buffers.

cdef struct Image:
    uint8_t* pixels
    Py_ssize_t width
    Py_ssize_t height
    Py_ssize_t channels
    Py_ssize_t row_stride
    Py_ssize_t pixel_stride
    Py_ssize_t channel_stride


cdef struct Rect:
    int32_t x
    int32_t y
    int32_t width
    int32_t height


cdef Image borrow_image(array) except *:
    """The caller keeps the array alive."""
    cdef Py_buffer view
    cdef Image image
    PyObject_GetBuffer(array, &view, PyBUF_STRIDES)
    try:
        if view.itemsize != 1 or not 2 <= view.ndim <= 3:
            raise ValueError(f"expected an 8-bit image, got {array.dtype} of shape {array.shape}")
        image = Image(<uint8_t*>view.buf, view.shape[1], view.shape[0], 1, view.strides[0], view.strides[1], 0)
        if view.ndim == 3:
            image.channels = view.shape[2]
            image.channel_stride = view.strides[2]
        return image
    finally:
        PyBuffer_Release(&view)


cdef Image borrow_grey_image(array) except *:
    cdef Image image = borrow_image(array)
    if image.channels != 1 or (image.pixel_stride != 1 and image.width > 1):
        raise ValueError(f"expected a grey image with adjacent pixels, got strides {array.strides}")
    return image


cdef void* borrow_items(array, Py_ssize_t item_size) except? NULL:
    """The caller keeps the array alive."""
    cdef Py_buffer view
    PyObject_GetBuffer(array, &view, PyBUF_C_CONTIGUOUS)
    cdef void* items = view.buf
    cdef Py_ssize_t actual_size = view.itemsize
    PyBuffer_Release(&view)
    if actual_size != item_size:
        raise TypeError(f"expected items of {item_size} bytes, got {array.dtype}")
    return items


cdef extern from "kernel/sanitizer.h" nogil:
    enum: ARENA_GAP
    void poison_memory(void* memory, size_t size)
    void unpoison_memory(void* memory, size_t size)


cdef struct Arena:
    # Callers allocate twice: with NULL memory to measure the size, then again after reserve_arena().
    char* memory
    size_t used


cdef void* allocate_from_arena(Arena* arena, size_t size) noexcept nogil:
    cdef size_t start = arena.used
    arena.used += (size + 63) // 64 * 64 + ARENA_GAP
    if arena.memory == NULL or size == 0:
        return NULL
    cdef char* piece = arena.memory + start + (64 - <size_t>arena.memory % 64)
    unpoison_memory(piece, size)
    return piece


cdef int reserve_arena(Arena* arena) except -1:
    arena.memory = <char*>malloc(arena.used + 64)
    if arena.memory == NULL:
        raise MemoryError(f"cannot allocate {arena.used:,} bytes of scratch memory for the scan")
    poison_memory(arena.memory, arena.used + 64)
    arena.used = 0
    return 0


cdef enum:
    MAX_GROWTH = 1 << 20  # items; unbounded doubling would allocate far beyond the hit limit


cdef struct Buffer:
    void* items
    Py_ssize_t capacity


cdef inline bint ensure_capacity(Buffer* buffer, Py_ssize_t count, size_t item_size) noexcept nogil:
    if count <= buffer.capacity:
        return True
    cdef Py_ssize_t capacity = count + min(count + 256, <Py_ssize_t>MAX_GROWTH)
    cdef void* grown = realloc(buffer.items, capacity * item_size)
    if grown != NULL:
        buffer[0] = Buffer(grown, capacity)
    return grown != NULL
