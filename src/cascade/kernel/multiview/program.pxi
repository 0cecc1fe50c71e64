# A proposer, laid out for one step: the arrays to compute from the phases of a tile, and where each feature lies.

cdef enum:
    MAX_FRAME = 64
    MAX_FEATURES = 512
    VIEWS = 3
    FEATURES_PER_GROUP = 8


cdef enum Operator:
    MEAN  # of four locations
    AGAINST_CENTRE  # four locations, each compared with a fifth
    IN_PAIRS  # four locations, each compared with one of the next four


cdef struct Location:
    # The location of a value for a tile's first window. The other windows' values follow contiguously.
    int array
    int row
    int column


cdef struct Operation:
    Operator kind
    int extra_rows  # rows to compute below the tile's last row of windows
    Location sources[8]


cdef struct Program:
    Py_ssize_t step
    int frame_width
    int frame_height
    int phase_columns
    int phase_rows
    int extra_columns
    int extra_rows
    int operation_count
    Operation* operations  # each fills the next array after the phases
    int feature_count
    Location features[MAX_FEATURES]
    uint8_t tables[MAX_FEATURES][VIEWS][16]
    int16_t biases[VIEWS]


cdef Location convert_location(location) except *:
    return Location(location.array, location.row, location.column)


@cython.final
cdef class PackedProposer:
    cdef Program program

    def __cinit__(self, proposer):
        cdef Program* program = &self.program
        cdef Py_ssize_t step = proposer.step
        cdef list operations = proposer.operations, features = proposer.features
        cdef int index, source
        program.step = step
        program.frame_width, program.frame_height = proposer.frame
        program.phase_columns, program.phase_rows = [min(step, side) for side in proposer.frame]
        program.extra_columns, program.extra_rows = [(side - 1) // step for side in proposer.frame]
        program.operation_count, program.feature_count = len(operations), len(features)
        program.operations = <Operation*>calloc(len(operations), sizeof(Operation))
        if program.operations == NULL:
            raise MemoryError
        for index, operation in enumerate(operations):
            program.operations[index].kind = (
                MEAN if operation.is_mean else AGAINST_CENTRE if len(set(operation.sources[4:])) == 1 else IN_PAIRS
            )
            program.operations[index].extra_rows = operation.extra_rows
            for source, location in enumerate(operation.sources):
                program.operations[index].sources[source] = convert_location(location)
        for index, location in enumerate(features):
            program.features[index] = convert_location(location)
        memcpy(program.tables, borrow_items(proposer.tables, 1), len(features) * VIEWS * 16)
        program.biases = proposer.biases

    def __dealloc__(self):
        free(self.program.operations)


cdef inline int count_arrays(const Program* program) noexcept nogil:
    return program.phase_columns * program.phase_rows + program.operation_count
