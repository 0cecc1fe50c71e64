# One thread's private state and scratch memory.

cdef enum:
    BLOCKS_PER_PASS = 8 * LANES  # blocks that go through the stages together; CPUs with wider vectors have more cache
    SIGNAL_INTERVAL_NS = 50000000

cdef enum:
    RESAMPLING = 0
    INTEGRATING = 1
    CLASSIFYING = 2
    PHASES = 3


cdef struct Worker:
    Traversal traversal
    Resampler resampler
    Integrals integrals
    uint32_t* row_sums
    Shorts* strip_scores
    Bits* unmasked_lanes
    int32_t* centres
    uint8_t* skips
    int64_t probes
    Py_ssize_t reported_hit_count
    int64_t phase_start
    int64_t nanoseconds[PHASES]
    int64_t next_signal_check
    unsigned poll_count
    bint interrupted
    const PackedCascade* min_variance_model  # the model that min_variance is for
    double min_variance


cdef Py_ssize_t count_max_blocks(const ScratchSizes* sizes) noexcept nogil:
    return BLOCKS_PER_PASS + round_up_to_lanes(sizes.columns) // LANES + 1


cdef void allocate_worker(Worker* worker, Arena* arena, const ScratchSizes* sizes) noexcept nogil:
    cdef Traversal* traversal = &worker.traversal
    cdef Py_ssize_t blocks = count_max_blocks(sizes)
    allocate_resampler(&worker.resampler, arena, sizes.integral_width, sizes.integral_height)
    allocate_integrals(&worker.integrals, arena, sizes.integral_flags, sizes.integral_width, sizes.integral_height)
    worker.row_sums = <uint32_t*>allocate_from_arena(arena, 2 * worker.integrals.stride * sizeof(uint32_t))
    worker.strip_scores = <Shorts*>allocate_from_arena(arena, sizes.rows * sizeof(Shorts))
    worker.unmasked_lanes = <Bits*>allocate_from_arena(arena, sizes.vectors * sizeof(Bits))
    worker.centres = <int32_t*>allocate_from_arena(arena, sizes.columns * sizeof(int32_t))
    worker.skips = <uint8_t*>allocate_from_arena(arena, sizes.models * sizes.rows)
    traversal.tile.sums = <int16_t*>allocate_from_arena(arena, sizes.plane_entries * sizeof(int16_t))
    traversal.blocks = <Block*>allocate_from_arena(arena, blocks * sizeof(Block))
    traversal.sparse_blocks = <Block*>allocate_from_arena(arena, blocks * sizeof(Block))
    traversal.accumulators = <Accumulator*>allocate_from_arena(arena, blocks * sizeof(Accumulator))
    traversal.passed = <Bits*>allocate_from_arena(arena, blocks * sizeof(Bits))
    traversal.queues = <WindowQueue*>allocate_from_arena(arena, (sizes.stages + 1) * sizeof(WindowQueue))
    traversal.repacked = <int16_t*>allocate_from_arena(arena, (SEGMENT_LANES * sizes.segments + 2) * sizeof(Shorts))
    traversal.trees.reached_lanes = <Bits*>allocate_from_arena(arena, sizes.tree_size * blocks * sizeof(Bits))
    traversal.trees.reached_blocks = <int32_t*>allocate_from_arena(arena, blocks * sizeof(int32_t))


cdef void start_worker(Worker* worker, const ScratchSizes* sizes) noexcept nogil:
    cdef Py_ssize_t stage
    worker.traversal.blocks += 1  # compact_blocks writes to blocks[-1]
    for stage in range(sizes.stages + 1):
        worker.traversal.queues[stage].count = 0
    memset(worker.traversal.trees.reached_lanes, 0, sizes.tree_size * count_max_blocks(sizes) * sizeof(Bits))
    worker.phase_start = perf_counter_ns()
    worker.next_signal_check = worker.phase_start + SIGNAL_INTERVAL_NS
