# The levels, tiles and stages for one image size. Immutable, so concurrent scans share it.

cdef enum:
    TILE_COLUMNS = 176
    TILE_BYTES = 400000  # of all its arrays, for the second-level cache


cdef struct BufferSizes:
    # Maxima over all tiles and networks.
    Py_ssize_t arrays
    Py_ssize_t scores
    Py_ssize_t columns
    Py_ssize_t rows
    Py_ssize_t column_sums
    Py_ssize_t activations


cdef inline Py_ssize_t divide_rounding_up(Py_ssize_t count, Py_ssize_t maximum) noexcept nogil:
    return (count + maximum - 1) // maximum


@cython.final
cdef class PackedPlan:
    cdef object references
    cdef Py_ssize_t width, height
    cdef Buffer levels, tiles
    cdef Py_ssize_t tile_count
    cdef Stage stages[MAX_STAGES]
    cdef int stage_count
    cdef BufferSizes sizes
    cdef readonly int64_t window_count

    def __cinit__(self, list levels, list proposers, list stages, list networks, int width, int height):
        """`proposers[i]` is packed for the step of `levels[i]`, and `networks[i]` is run by `stages[i]`."""
        cdef Level* level
        cdef Py_ssize_t index
        cdef PackedNetwork network
        self.references, self.width, self.height = (proposers, networks), width, height
        self.sizes.columns = self.sizes.rows = MAX_PATCH
        for index, network in enumerate(networks):
            self.stages[index] = convert_stage(stages[index], network)
            self.sizes.activations = max(self.sizes.activations, network.network.activation_bytes)
        self.stage_count = len(stages)
        if not ensure_capacity(&self.levels, len(levels), sizeof(Level)):
            raise MemoryError
        for index, layout in enumerate(levels):
            level = <Level*>self.levels.items + index
            level.octave, level.block = layout.octave, layout.block_size
            level.columns, level.rows = layout.columns, layout.rows
            level.width, level.height = layout.size
            level.covered_width = (width >> level.octave << level.octave) // level.block * level.block
            level.covered_height = (height >> level.octave << level.octave) // level.block * level.block
            level.box_width, level.box_height = layout.box_size
            level.program = &(<PackedProposer?>proposers[index]).program
            level.threshold = layout.threshold
            self.add_tiles(level)

    def __dealloc__(self):
        free(self.levels.items)
        free(self.tiles.items)

    def create_scan(self, grey, mask, colour, Py_ssize_t max_hits, bint timed):
        return Scan(self, grey, mask, colour, max_hits, timed)

    cdef int add_tiles(self, const Level* level) except -1:
        cdef const Program* program = level.program
        cdef Py_ssize_t tile_columns = divide_rounding_up(level.columns, TILE_COLUMNS), i, j
        cdef Py_ssize_t stride = divide_rounding_up(level.columns, tile_columns) + program.extra_columns
        cdef Py_ssize_t max_rows = max(8, TILE_BYTES // (count_arrays(program) * stride))
        cdef Py_ssize_t tile_rows = divide_rounding_up(level.rows, max_rows)
        cdef Tile* tile
        cdef Rect pixels
        if not ensure_capacity(&self.tiles, self.tile_count + tile_columns * tile_rows, sizeof(Tile)):
            raise MemoryError
        self.window_count += <int64_t>level.columns * level.rows
        for j in range(tile_rows):
            for i in range(tile_columns):
                tile = <Tile*>self.tiles.items + self.tile_count
                self.tile_count += 1
                tile.level = level
                tile.interior.x, tile.interior.y = i * level.columns // tile_columns, j * level.rows // tile_rows
                tile.interior.width = (i + 1) * level.columns // tile_columns - tile.interior.x
                tile.interior.height = (j + 1) * level.rows // tile_rows - tile.interior.y
                tile.scored.x, tile.scored.y = tile.interior.x - (i > 0), tile.interior.y - (j > 0)
                tile.scored.width = tile.interior.width + (i > 0) + (i + 1 < tile_columns)
                tile.scored.height = tile.interior.height + (j > 0) + (j + 1 < tile_rows)
                tile.stride = tile.scored.width + program.extra_columns
                # An odd number of cache lines, so that the arrays map to different cache sets.
                tile.array_size = 64 * (((tile.scored.height + program.extra_rows + 1) * tile.stride // 64 + 2) | 1)
                pixels = compute_pixel_rect(tile)
                self.sizes.arrays = max(self.sizes.arrays, count_arrays(program) * tile.array_size)
                self.sizes.scores = max(self.sizes.scores, tile.array_size)
                self.sizes.columns = max(self.sizes.columns, pixels.width)
                self.sizes.rows = max(self.sizes.rows, pixels.height)
                self.sizes.column_sums = max(self.sizes.column_sums, <Py_ssize_t>pixels.width * level.block)
        return 0
