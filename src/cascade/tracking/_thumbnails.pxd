cdef enum:
    FACE_SIDE = 8
    FACE_CELLS = FACE_SIDE * FACE_SIDE
