# Converts runs of hits to boxes in image coordinates.

cdef inline void locate_run(Level level, HitRun run, Rect* boxes) noexcept nogil:
    cdef int64_t position = run.position - level.first_position
    cdef int step = level.packed.step, left = position % level.columns * step, index
    cdef int y = map_to_image(position // level.columns * step, level.scale, level.last_y)
    for index in range(run.count):
        boxes[index] = Rect(
            map_to_image(left + index * step, level.scale, level.last_x), y, level.box_width, level.box_height
        )


cdef tuple locate_hits(PackedPlan plan, const HitList* hits):
    boxes, weights = np.empty((hits.count, 4), np.int32), np.empty(hits.count * hits.with_weights)
    level_counts = np.zeros(plan.level_count, np.int64)
    if hits.count == 0:
        return boxes, weights, level_counts
    positions = np.empty(hits.run_count, np.int64)
    cdef int64_t* position = <int64_t*>borrow_items(positions, 8)
    cdef const HitRun* runs = <HitRun*>hits.runs.items
    cdef Py_ssize_t index, level = 0
    for index in range(hits.run_count):
        position[index] = runs[index].position
    order = positions.argsort(kind="stable")
    cdef const Py_ssize_t* sorted_runs = <Py_ssize_t*>borrow_items(order, sizeof(Py_ssize_t))
    cdef Rect* box = <Rect*>borrow_items(boxes, 4)
    cdef double* weight = <double*>borrow_items(weights, 8)
    cdef int64_t* counts = <int64_t*>borrow_items(level_counts, 8)
    cdef HitRun run
    for index in range(hits.run_count):
        run = runs[sorted_runs[index]]
        while level + 1 < plan.level_count and plan.levels[level + 1].first_position <= run.position:
            level += 1
        locate_run(plan.levels[level], run, box)
        box += run.count
        counts[level] += run.count
        if hits.with_weights:
            memcpy(weight, <double*>hits.weights.items + run.first_weight, run.count * sizeof(double))
            weight += run.count
    return boxes, weights, level_counts


def clip_boxes(boxes, int width, int height):
    """Clip the (N, 4) int32 `boxes` in place at the right and bottom edges of a `width` × `height` image."""
    cdef Rect* box = <Rect*>borrow_items(boxes, 4)
    for _ in range(len(boxes)):
        box.width, box.height = min(box.width, width - box.x), min(box.height, height - box.y)
        box += 1
