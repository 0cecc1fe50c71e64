# One scan of one image. Steps run in sequence, and threads share the tasks of each step:
# bands of the octaves, then tiles of the levels, then batches of candidates for each stage.

cdef extern from "pythread.h" nogil:
    int PyThread_acquire_lock_timed(PyThread_type_lock lock, long long microseconds, int interruptible)

cdef enum:
    MAX_OCTAVES = 32
    BAND_OCTAVES = 6  # a band has one row in the last of these
    RESULT_VALUES = 6 + LANDMARK_VALUES
    SPIN_NANOSECONDS = 200000
    SIGNAL_NANOSECONDS = 50000000

cdef enum:
    HALVING, PROPOSING, FIRST_STAGE
    FINISHED = FIRST_STAGE + MAX_STAGES

cdef enum:
    RESAMPLE_TIME, CODE_TIME, CLASSIFY_TIME, TIMES


cdef struct Worker:
    RowBuffers rows
    uint8_t* arrays
    int16_t* scores
    int32_t* mask_columns
    uint8_t* activations
    Candidates candidates
    int64_t window_count
    int64_t timestamp
    int64_t nanoseconds[TIMES]


cdef void allocate_worker(Worker* worker, Arena* arena, const BufferSizes* sizes) noexcept nogil:
    allocate_resampler(&worker.rows.resampler, arena, sizes.columns, sizes.rows)
    cdef Py_ssize_t resampled_count = max(sizes.columns, MAX_PATCH * MAX_PATCH) + BYTES
    worker.rows.resampled = <uint16_t*>allocate_from_arena(arena, resampled_count * sizeof(uint16_t))
    worker.rows.column_sums = <uint32_t*>allocate_from_arena(arena, sizes.column_sums * sizeof(uint32_t))
    worker.rows.line = <uint8_t*>allocate_from_arena(arena, sizes.columns + 2 * MAX_FRAME + 3 * BYTES)
    worker.arrays = <uint8_t*>allocate_from_arena(arena, sizes.arrays)
    worker.scores = <int16_t*>allocate_from_arena(arena, sizes.scores * sizeof(int16_t))
    worker.mask_columns = <int32_t*>allocate_from_arena(arena, (TILE_COLUMNS + 2) * sizeof(int32_t))
    worker.activations = <uint8_t*>allocate_from_arena(arena, 2 * sizes.activations)


cdef void acquire_lock(PyThread_type_lock lock) noexcept nogil:
    """Spin before blocking: the lock is held briefly, and a wake-up takes as long as several tasks."""
    for _ in range(2000):
        if PyThread_acquire_lock(lock, NOWAIT_LOCK):
            return
    PyThread_acquire_lock(lock, WAIT_LOCK)


@cython.final
cdef class Scan:
    cdef PackedPlan plan
    cdef object arrays
    cdef Image octaves[MAX_OCTAVES]
    cdef int octave_count
    cdef Arena octave_memory
    cdef Image mask
    cdef ColourSource colour
    cdef Py_ssize_t max_hits
    cdef bint timed
    cdef PyThread_type_lock lock, sleep_lock
    # Under the lock:
    cdef volatile int step
    cdef Py_ssize_t task_count, started_task_count, finished_task_count
    cdef Candidates candidates
    cdef Py_ssize_t active_count  # the leading candidates that the current stage runs on
    cdef readonly bint has_too_many_hits
    cdef bint out_of_memory
    # Under the GIL:
    cdef readonly int64_t window_count
    cdef int64_t nanoseconds[TIMES]

    def __cinit__(self, PackedPlan plan, grey, mask, colour, Py_ssize_t max_hits, bint timed):
        self.plan, self.arrays, self.max_hits, self.timed = plan, (grey, mask, colour), max_hits, timed
        self.octaves[0] = borrow_grey_image(grey)
        self.mask = self.octaves[0] if mask is None else borrow_grey_image(mask)
        if not (grey.shape == (self.mask.height, self.mask.width) == (plan.height, plan.width)):
            raise ValueError(f"the plan is for {plan.width}×{plan.height} pixels, got shape {grey.shape}")
        if mask is None:
            self.mask.pixels = NULL
        if colour is not None:
            self.colour.image, self.colour.matrix = borrow_image(colour.pixels), colour.matrix
            if self.colour.image.channels < 3 or not colour.pixels.size:
                raise ValueError(f"colour must be a non-empty RGB image, got shape {colour.pixels.shape}")
        self.allocate_octaves()
        reserve_arena(&self.octave_memory)
        self.allocate_octaves()
        self.task_count = divide_rounding_up(plan.height, 1 << BAND_OCTAVES)
        self.lock, self.sleep_lock = PyThread_allocate_lock(), PyThread_allocate_lock()
        if self.lock == NULL or self.sleep_lock == NULL:
            raise MemoryError
        PyThread_acquire_lock(self.sleep_lock, WAIT_LOCK)

    def __dealloc__(self):
        free(self.octave_memory.memory)
        free(self.candidates.buffer.items)
        if self.lock != NULL:
            PyThread_free_lock(self.lock)
        if self.sleep_lock != NULL:
            PyThread_free_lock(self.sleep_lock)

    cdef void allocate_octaves(self) noexcept:
        cdef Py_ssize_t width = self.plan.width >> 1, height = self.plan.height >> 1
        self.octave_count = 1
        while width and height:
            self.octaves[self.octave_count] = Image(
                <uint8_t*>allocate_from_arena(&self.octave_memory, width * height), width, height, 1, width, 1, 0
            )
            self.octave_count += 1
            width, height = width >> 1, height >> 1

    @property
    def seconds(self):
        """Seconds per phase, summed over threads. Computing LBP codes is reported as the `integral` phase."""
        return {name: self.nanoseconds[index] / 1e9 for index, name in enumerate(("resample", "integral", "classify"))}

    @property
    def count(self):
        return self.candidates.count

    def copy_results(self, results):
        """Fill float64 `results` of shape (count, 16): centre x and y, width, height, logit, windows, landmarks."""
        cdef const Candidate* candidate
        cdef Py_ssize_t index, value
        cdef double unit
        cdef double* row = <double*>borrow_items(results, sizeof(double))
        for index in range(self.candidates.count):
            candidate = get_candidates(&self.candidates) + index
            row[0], row[1] = candidate.x / <double>ONE, candidate.y / <double>ONE
            row[2], row[3] = candidate.width / <double>ONE, candidate.height / <double>ONE
            row[4], row[5] = candidate.score / <double>ONE, candidate.window_count
            unit = <double>candidate.side / (ONE * ONE)
            for value in range(LANDMARK_VALUES):
                row[6 + value] = row[value % 2] + candidate.landmarks[value] * unit
            row += RESULT_VALUES

    def stop_workers(self):
        acquire_lock(self.lock)
        self.step = FINISHED
        PyThread_release_lock(self.lock)

    def run_worker(self):
        cdef Worker worker
        cdef Arena arena = Arena(NULL, 0)
        cdef int index
        memset(&worker, 0, sizeof(Worker))
        allocate_worker(&worker, &arena, &self.plan.sizes)
        reserve_arena(&arena)
        allocate_worker(&worker, &arena, &self.plan.sizes)
        worker.rows.line += MAX_FRAME
        try:
            while self.step != FINISHED:
                with nogil:
                    self.run_tasks(&worker, perf_counter_ns() + SIGNAL_NANOSECONDS)
                PyErr_CheckSignals()
        finally:
            free(worker.candidates.buffer.items)
            free(arena.memory)
        if self.out_of_memory:
            raise MemoryError("no memory for the candidates")
        self.window_count += worker.window_count
        for index in range(TIMES):
            self.nanoseconds[index] += worker.nanoseconds[index]

    cdef inline void record_time(self, Worker* worker, int phase) noexcept nogil:
        cdef int64_t now
        if self.timed:
            now = perf_counter_ns()
            worker.nanoseconds[phase] += now - worker.timestamp
            worker.timestamp = now

    cdef void run_tasks(self, Worker* worker, int64_t deadline) noexcept nogil:
        cdef Py_ssize_t task
        cdef int step
        cdef bint has_task, succeeded
        while True:
            worker.timestamp = perf_counter_ns()
            acquire_lock(self.lock)
            step, task = self.step, self.started_task_count
            has_task = step != FINISHED and task < self.task_count and worker.timestamp < deadline
            self.started_task_count += has_task
            PyThread_release_lock(self.lock)
            if step == FINISHED or worker.timestamp >= deadline:
                return
            if not has_task:
                self.wait_for_step_end(step, worker.timestamp)
                continue
            succeeded = self.run_task(worker, step, task)
            acquire_lock(self.lock)
            self.finished_task_count += 1
            if self.step != FINISHED:
                self.out_of_memory = not (succeeded and self.finish_task(worker))
                self.has_too_many_hits = self.candidates.count > self.max_hits
                if self.out_of_memory or self.has_too_many_hits:
                    self.step = FINISHED
            PyThread_release_lock(self.lock)
            self.record_time(worker, RESAMPLE_TIME if step == HALVING else CLASSIFY_TIME)

    cdef void wait_for_step_end(self, int step, int64_t start) noexcept nogil:
        """Spin, then poll, until `step` ends: the last task usually finishes sooner than a wake-up would."""
        while self.step == step:
            if perf_counter_ns() - start > SPIN_NANOSECONDS:
                PyThread_acquire_lock_timed(self.sleep_lock, 50, 0)

    cdef bint run_task(self, Worker* worker, int step, Py_ssize_t task) noexcept nogil:
        cdef const Stage* stage
        cdef Py_ssize_t first
        if step == HALVING:
            halve_rows(
                self.octaves, 1, min(self.octave_count, BAND_OCTAVES + 1),
                task << BAND_OCTAVES, task + 1 << BAND_OCTAVES
            )
        elif step == PROPOSING:
            return self.propose_candidates(worker, <const Tile*>self.plan.tiles.items + task)
        else:
            stage = &self.plan.stages[step - FIRST_STAGE]
            first = task * stage.network.batch
            run_stage(
                stage, self.octaves, self.octave_count, &self.colour, get_candidates(&self.candidates) + first,
                min(stage.network.batch, self.active_count - first), &worker.rows, worker.activations
            )
        return True

    cdef bint propose_candidates(self, Worker* worker, const Tile* tile) noexcept nogil:
        cdef bint masked = self.mask.pixels != NULL
        cdef Py_ssize_t window_count = tile.interior.width * tile.interior.height
        if masked:
            window_count = apply_mask(tile, &self.mask, worker.mask_columns, NULL)
        if not window_count:
            return True
        worker.window_count += window_count
        fill_phases(&worker.rows, tile, &self.octaves[tile.level.octave], worker.arrays)
        self.record_time(worker, RESAMPLE_TIME)
        compute_codes(tile, worker.arrays)
        self.record_time(worker, CODE_TIME)
        score_windows(tile, worker.arrays, worker.scores)
        if masked:
            apply_mask(tile, &self.mask, worker.mask_columns, worker.scores)
        return find_peaks(tile, worker.scores, &worker.candidates)

    cdef bint finish_task(self, Worker* worker) noexcept nogil:
        """Collect a task's candidates. After a step's last task, advance to the next step that has tasks."""
        cdef int step = self.step
        cdef const Stage* stage
        if not append_candidates(&self.candidates, get_candidates(&worker.candidates), worker.candidates.count):
            return False
        worker.candidates.count = 0
        while self.finished_task_count == self.task_count and step != FINISHED:
            if step == HALVING:
                halve_rows(self.octaves, BAND_OCTAVES + 1, self.octave_count, 0, self.plan.height)
            elif step >= FIRST_STAGE and not self.finish_stage(step - FIRST_STAGE):
                return False
            step += 1
            self.started_task_count = self.finished_task_count = 0
            if step == PROPOSING:
                self.task_count = self.plan.tile_count
            elif step == FIRST_STAGE + self.plan.stage_count:
                step = FINISHED
            else:
                stage = &self.plan.stages[step - FIRST_STAGE]
                self.active_count = partition_candidates(&self.candidates, stage.skip_above)
                self.task_count = divide_rounding_up(self.active_count, stage.network.batch)
        self.step = step
        return True

    cdef bint finish_stage(self, int index) noexcept nogil:
        """Remove rejected and suppressed candidates. Return False if memory is exhausted."""
        cdef double overlap = self.plan.stages[index].overlap
        if overlap == 0 and index + 1 < self.plan.stage_count:
            compact_candidates(&self.candidates)
            return True
        # An IoU of 1 suppresses nothing, but sorts the final result.
        return suppress_overlaps(&self.candidates, overlap if overlap else 1)
