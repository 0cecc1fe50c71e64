# The levels of one image size, split into bands: the unit of work for a thread.

cdef struct LevelGroup:
    # Levels of several models that share their pixels, and so their tiles' integral images.
    const Level* levels
    int level_count
    int integral_flags
    int columns
    int rows
    int window_width
    int window_height
    int band_count


cdef struct ScratchSizes:
    # The maximum of each size over all tiles of a plan.
    int integral_flags
    Py_ssize_t integral_width
    Py_ssize_t integral_height
    Py_ssize_t columns
    Py_ssize_t rows
    Py_ssize_t vectors
    Py_ssize_t plane_entries
    Py_ssize_t segments
    Py_ssize_t stages
    Py_ssize_t tree_size
    Py_ssize_t models


cdef bint can_share_integrals(const Level* a, const Level* b) noexcept:
    return (
        a.source == b.source and a.width == b.width and a.height == b.height and a.packed.step == b.packed.step
        and a.packed.tile_columns == b.packed.tile_columns and a.packed.tile_rows == b.packed.tile_rows
        and a.packed.feature_scale == b.packed.feature_scale == 1
    )


cdef class PackedPlan:
    """Levels, each checked to lie inside its source, with the packed model for each."""

    cdef Level* levels
    cdef LevelGroup* groups
    cdef int level_count, group_count, source_count
    cdef int width, height
    cdef int image_integral_flags
    cdef bint opencv
    cdef ScratchSizes sizes
    cdef object models
    cdef readonly int64_t probes, bands

    def __cinit__(self, list levels, list models, int width, int height, bint opencv):
        self.levels = <Level*>malloc((len(levels) + 1) * sizeof(Level))
        self.groups = <LevelGroup*>malloc((len(levels) + 1) * sizeof(LevelGroup))
        if self.levels == NULL or self.groups == NULL:
            raise MemoryError
        self.models = models
        self.width, self.height, self.opencv = width, height, opencv
        for level, model in zip(levels, models):
            self.add_level(level, model)
        cdef int index
        for index in range(self.group_count):
            self.split_into_bands(&self.groups[index])
        if self.image_integral_flags & SUMS:
            # Its low bits replace the 16-bit integral image, which would add 50% to the memory.
            self.image_integral_flags &= ~SHORT_SUMS
        if self.sizes.plane_entries > INT32_MAX:
            raise ValueError(
                f"probes this close, for windows this large, would take over 4 GB in {width}×{height} pixels;"
                " use a larger step or a smaller max_size"
            )

    def __dealloc__(self):
        free(self.levels)
        free(self.groups)

    cdef int add_level(self, source, PackedModel model) except -1:
        cdef Level* level = &self.levels[self.level_count]
        cdef const PackedCascade* packed = &model.packed
        level.packed = packed
        level.scale = <double>source.scale / packed.feature_scale
        level.source = source.octave
        level.width, level.height = source.size
        level.columns, level.rows = source.columns, source.rows
        level.box_width, level.box_height = source.box
        level.last_x = INT32_MAX if self.opencv else max(0, self.width - level.box_width)
        level.last_y = INT32_MAX if self.opencv else max(0, self.height - level.box_height)
        level.first_position = self.probes
        self.level_count += 1
        if level.columns <= 0 or level.rows <= 0:
            return 0
        if (
            count_covered_pixels(level.columns, packed, packed.window_width) > level.width
            or count_covered_pixels(level.rows, packed, packed.window_height) > level.height
            or not 0 <= level.source < 31
            or not min(self.width, self.height) >> level.source > 0
            or not 0 < level.scale < <float>INT32_MAX
            or min(level.box_width, level.box_height) < 0
            or packed.feature_scale > 1 and (level.width, level.height, level.source) != (self.width, self.height, 0)
        ):
            raise ValueError(f"{source} does not fit an image of {self.width}×{self.height}")
        self.probes += <int64_t>level.columns * level.rows
        self.source_count = max(self.source_count, level.source + 1)
        self.join_group(level)
        return 0

    cdef void join_group(self, const Level* level) noexcept:
        cdef LevelGroup* group = &self.groups[max(0, self.group_count - 1)]
        if not (
            self.group_count and group.levels + group.level_count == level and can_share_integrals(group.levels, level)
        ):
            group = &self.groups[self.group_count]
            group[0] = LevelGroup(level, 0, 0, 0, 0, 0, 0, 0)
            self.group_count += 1
        group.level_count += 1
        group.integral_flags |= level.packed.integral_flags
        group.columns = max(group.columns, level.columns)
        group.rows = max(group.rows, level.rows)
        group.window_width = max(group.window_width, level.packed.window_width)
        group.window_height = max(group.window_height, level.packed.window_height)

    cdef void split_into_bands(self, LevelGroup* group) noexcept:
        cdef const PackedCascade* packed = group.levels.packed
        cdef ScratchSizes* sizes = &self.sizes
        cdef Py_ssize_t columns = min(packed.tile_columns, group.columns), rows = min(packed.tile_rows, group.rows)
        cdef Py_ssize_t plane_rows
        cdef int index
        group.band_count = (group.rows + rows - 1) // rows
        self.bands += group.band_count
        if packed.feature_scale > 1:
            self.image_integral_flags |= group.integral_flags
        else:
            sizes.integral_flags |= group.integral_flags
            sizes.integral_width = max(sizes.integral_width, count_covered_pixels(columns, packed, group.window_width))
            sizes.integral_height = max(sizes.integral_height, count_covered_pixels(rows, packed, group.window_height))
        sizes.columns = max(sizes.columns, columns)
        sizes.rows = max(sizes.rows, rows)
        sizes.vectors = max(sizes.vectors, rows * round_up_to_lanes(columns) // LANES)
        sizes.models = max(sizes.models, group.level_count)
        for index in range(group.level_count):
            packed = group.levels[index].packed
            plane_rows = count_covered_pixels(rows, packed, packed.window_height) // packed.step + 1
            sizes.plane_entries = max(sizes.plane_entries, plane_rows * packed.stride + 2 * LANES)
            sizes.segments = max(sizes.segments, packed.segment_count)
            sizes.stages = max(sizes.stages, packed.stage_count)
            sizes.tree_size = max(sizes.tree_size, packed.max_tree_size)
