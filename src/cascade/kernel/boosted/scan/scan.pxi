# One scan of one image. Each thread that calls run_worker() scans bands until none remains.

cdef extern from "Python.h":
    int check_signals "PyErr_CheckSignals" () noexcept

cdef enum:
    MAX_SOURCES = 32


cdef int raise_pending_exception() except -1:
    return -1


@cython.final
cdef class Scan:
    cdef PackedPlan plan
    cdef object arrays
    cdef Image sources[MAX_SOURCES]
    cdef Image mask
    cdef Integrals image_integrals
    cdef Arena image_integral_arena
    cdef double min_deviation
    cdef bint timed
    cdef PyThread_type_lock lock
    # Under the lock:
    cdef int group, band
    cdef int64_t remaining_hit_count
    cdef bint stopped
    # Under the GIL:
    cdef readonly int64_t probes
    cdef HitList found
    cdef int64_t nanoseconds[PHASES]

    def __cinit__(
        self, PackedPlan plan, list sources, *, mask, double min_deviation, int64_t max_hits, bint with_weights,
        bint timed
    ):
        """`sources` are the image and its octaves."""
        self.plan, self.arrays = plan, (sources, mask)
        self.min_deviation, self.remaining_hit_count, self.timed = min_deviation, max_hits, timed
        self.found.with_weights = with_weights
        cdef int index
        for index in range(plan.source_count):
            self.sources[index] = self.borrow_source(sources[index], index)
        if mask is not None:
            self.mask = self.borrow_source(mask, 0)
        self.lock = PyThread_allocate_lock()
        if self.lock == NULL:
            raise MemoryError
        if plan.image_integral_flags:
            self.integrate_whole_image()

    def __dealloc__(self):
        free(self.image_integral_arena.memory)
        free_hits(&self.found)
        if self.lock != NULL:
            PyThread_free_lock(self.lock)

    cdef Image borrow_source(self, array, int octave) except *:
        cdef Image image = borrow_grey_image(array)
        if image.width != self.plan.width >> octave or image.height != self.plan.height >> octave:
            raise ValueError(f"the plan is for {self.plan.width}×{self.plan.height} pixels, got shape {array.shape}")
        return image

    cdef int integrate_whole_image(self) except -1:
        cdef int64_t start = perf_counter_ns()
        cdef PackedPlan plan = self.plan
        allocate_integrals(
            &self.image_integrals, &self.image_integral_arena, plan.image_integral_flags, plan.width, plan.height
        )
        reserve_arena(&self.image_integral_arena)
        allocate_integrals(
            &self.image_integrals, &self.image_integral_arena, plan.image_integral_flags, plan.width, plan.height
        )
        with nogil:
            integrate_image(&self.image_integrals, self.sources[0])
        self.nanoseconds[INTEGRATING] += perf_counter_ns() - start
        return 0

    @property
    def seconds(self):
        """The time of each phase, summed over the threads."""
        return {
            "resample": self.nanoseconds[RESAMPLING] / 1e9,
            "integral": self.nanoseconds[INTEGRATING] / 1e9,
            "classify": self.nanoseconds[CLASSIFYING] / 1e9,
        }

    @property
    def is_hit_limit_exceeded(self):
        return self.remaining_hit_count < 0

    def cancel(self):
        PyThread_acquire_lock(self.lock, WAIT_LOCK)
        self.stopped = True
        PyThread_release_lock(self.lock)

    def run_worker(self):
        cdef Worker worker
        cdef Arena arena = Arena(NULL, 0)
        memset(&worker, 0, sizeof(Worker))
        worker.traversal.hits.with_weights = self.found.with_weights
        allocate_worker(&worker, &arena, &self.plan.sizes)
        reserve_arena(&arena)
        allocate_worker(&worker, &arena, &self.plan.sizes)
        try:
            with nogil:
                start_worker(&worker, &self.plan.sizes)
                self.scan_bands(&worker)
            self.collect_results(&worker)
        finally:
            free_hits(&worker.traversal.hits)
            free(arena.memory)

    def get_hits(self):
        """After all workers return: the boxes ordered by level, y and x, their weights, and hit counts per level."""
        return locate_hits(self.plan, &self.found)

    cdef int collect_results(self, Worker* worker) except -1:
        cdef int index
        if worker.interrupted:
            raise_pending_exception()
        if not self.stopped:
            merge_hits(&self.found, &worker.traversal.hits)
        if worker.traversal.hits.out_of_memory or self.found.out_of_memory:
            raise MemoryError("no memory for the hits")
        self.probes += worker.probes
        for index in range(PHASES):
            self.nanoseconds[index] += worker.nanoseconds[index]
        return 0

    cdef inline void time_phase(self, Worker* worker, int phase) noexcept nogil:
        cdef int64_t now
        if self.timed:
            now = perf_counter_ns()
            worker.nanoseconds[phase] += now - worker.phase_start
            worker.phase_start = now

    cdef bint poll_should_continue(self, Worker* worker) noexcept nogil:
        """Check for signals and report this thread's new hits. Return False if any thread has stopped the scan."""
        if not worker.interrupted and perf_counter_ns() > worker.next_signal_check:
            with gil:
                worker.interrupted = check_signals() != 0
            worker.next_signal_check = perf_counter_ns() + SIGNAL_INTERVAL_NS
        PyThread_acquire_lock(self.lock, WAIT_LOCK)
        self.remaining_hit_count -= worker.traversal.hits.count - worker.reported_hit_count
        self.stopped |= self.remaining_hit_count < 0 or worker.interrupted or worker.traversal.hits.out_of_memory
        cdef bint stopped = self.stopped
        PyThread_release_lock(self.lock)
        worker.reported_hit_count = worker.traversal.hits.count
        return not stopped

    cdef void scan_bands(self, Worker* worker) noexcept nogil:
        cdef int group, band
        while self.poll_should_continue(worker):
            PyThread_acquire_lock(self.lock, WAIT_LOCK)
            group, band = self.group, self.band
            if group < self.plan.group_count:
                self.band = (band + 1) % self.plan.groups[group].band_count
                self.group += self.band == 0
            PyThread_release_lock(self.lock)
            if group == self.plan.group_count or not self.scan_band(worker, &self.plan.groups[group], band):
                return

    cdef bint scan_band(self, Worker* worker, const LevelGroup* group, int64_t band) noexcept nogil:
        """Tiles go from left to right, since the skip rule runs along the rows."""
        cdef Tile* tile = &worker.traversal.tile
        cdef int index, tile_columns = group.levels.packed.tile_columns
        cdef int bottom = (band + 1) * group.rows // group.band_count
        cdef bint has_integrals
        cdef uint8_t* skips
        tile.top = band * group.rows // group.band_count
        tile.left = 0
        memset(worker.skips, 0, group.level_count * self.plan.sizes.rows)
        while tile.left < group.columns:
            has_integrals = False
            for index in range(group.level_count):
                tile.level = &group.levels[index]
                tile.packed = tile.level.packed
                tile.columns = min(tile_columns, tile.level.columns - tile.left)
                tile.rows = min(bottom, tile.level.rows) - tile.top
                if tile.columns <= 0 or tile.rows <= 0 or not self.count_windows(worker):
                    continue
                if not has_integrals:
                    self.compute_integrals(
                        worker, group, min(tile_columns, group.columns - tile.left), bottom - tile.top
                    )
                    has_integrals = True
                skips = worker.skips + index * self.plan.sizes.rows if self.plan.opencv else NULL
                if not self.scan_tile(worker, skips):
                    return False
            tile.left += tile_columns
        return True

    cdef bint count_windows(self, Worker* worker) noexcept nogil:
        cdef Tile* tile = &worker.traversal.tile
        cdef int64_t count = <int64_t>tile.columns * tile.rows
        if self.mask.pixels != NULL:
            tile.unmasked_lanes = worker.unmasked_lanes
            count = mark_unmasked_windows(tile, &self.mask, worker.centres)
        worker.probes += count
        return count > 0

    cdef void compute_integrals(self, Worker* worker, const LevelGroup* group, int columns, int rows) noexcept nogil:
        cdef Tile* tile = &worker.traversal.tile
        cdef const Level* level = tile.level
        cdef Py_ssize_t left = <Py_ssize_t>tile.left * tile.packed.step, top = <Py_ssize_t>tile.top * tile.packed.step
        cdef Py_ssize_t width = count_covered_pixels(columns, tile.packed, group.window_width), y
        cdef Py_ssize_t height = count_covered_pixels(rows, tile.packed, group.window_height)
        if tile.packed.feature_scale > 1:
            tile.integrals = &self.image_integrals
            tile.origin = top * tile.integrals.stride + left
            return
        tile.integrals = &worker.integrals
        tile.origin = 0
        configure_resampler(
            &worker.resampler, &self.sources[level.source], level.width, level.height, Rect(left, top, width, height)
        )
        reset_integrals(&worker.integrals, width)
        for y in range(height):
            resample_row(&worker.resampler, y, get_pixel_row(&worker.integrals, y))
            self.time_phase(worker, RESAMPLING)
            integrate_row(&worker.integrals, y, width)
            self.time_phase(worker, INTEGRATING)

    cdef bint scan_tile(self, Worker* worker, uint8_t* skips) noexcept nogil:
        cdef const Tile* tile = &worker.traversal.tile
        if tile.packed.is_haar:
            if worker.min_variance_model != tile.packed:
                worker.min_variance_model = tile.packed
                worker.min_variance = compute_min_variance(tile.packed, self.min_deviation)
            if not measure_contrast(tile, worker.min_variance, worker.row_sums):
                clear_memory(skips, tile.rows)
                self.time_phase(worker, INTEGRATING)
                return True
        fill_planes(tile)
        self.time_phase(worker, INTEGRATING)
        score_dense_stages(tile, &worker.traversal.dense_counts, worker.strip_scores)
        cdef int top = 0, bottom, rows_per_pass = max(1, BLOCKS_PER_PASS * LANES // round_up_to_lanes(tile.columns))
        while top < tile.rows:
            bottom = min(tile.rows, top + rows_per_pass)
            if tile.packed.is_haar:
                traverse_rows(<const HaarNode*>tile.packed.in_place.nodes, &worker.traversal, top, bottom, skips)
            else:
                traverse_rows(<const LbpNode*>tile.packed.in_place.nodes, &worker.traversal, top, bottom, skips)
            worker.poll_count += 1
            if worker.poll_count % 16 == 0 and not self.poll_should_continue(worker):
                return False
            top = bottom
        if tile.packed.is_haar:
            drain_queues(<const HaarNode*>NULL, &worker.traversal)
        else:
            drain_queues(<const LbpNode*>NULL, &worker.traversal)
        self.time_phase(worker, CLASSIFYING)
        return True
