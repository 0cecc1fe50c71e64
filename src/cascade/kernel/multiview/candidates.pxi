# Candidate boxes and non-maximum suppression.

cdef enum:
    ONE = 256  # lengths and logits are fixed-point, in 256ths
    LANDMARK_VALUES = 10


cdef struct Candidate:
    int64_t x  # of the centre
    int64_t y
    int64_t width
    int64_t height
    int32_t score  # the proposer's, and then a logit
    int32_t window_count  # accepted windows merged into this candidate; 0 marks it as rejected
    int16_t landmarks[LANDMARK_VALUES]  # from the centre, in 256ths of `side`
    int32_t side


cdef struct Candidates:
    Buffer buffer
    Py_ssize_t count


cdef inline Candidate* get_candidates(const Candidates* candidates) noexcept nogil:
    return <Candidate*>candidates.buffer.items


cdef bint append_candidates(Candidates* candidates, const Candidate* source, Py_ssize_t count) noexcept nogil:
    if not ensure_capacity(&candidates.buffer, candidates.count + count, sizeof(Candidate)):
        return False
    if count:
        memcpy(get_candidates(candidates) + candidates.count, source, count * sizeof(Candidate))
    candidates.count += count
    return True


cdef int compare_positions(const void* first, const void* second) noexcept nogil:
    """Order by y, then by every other field, so that results do not depend on thread scheduling."""
    cdef const Candidate* a = <const Candidate*>first
    cdef const Candidate* b = <const Candidate*>second
    cdef int64_t order = a.y - b.y or a.x - b.x or a.width - b.width or a.height - b.height
    order = order or <int64_t>b.score - a.score
    return (order > 0) - (order < 0) or memcmp(a, b, sizeof(Candidate))


cdef int compare_integers(const void* first, const void* second) noexcept nogil:
    cdef int64_t a = (<const int64_t*>first)[0], b = (<const int64_t*>second)[0]
    return (a > b) - (a < b)


cdef inline int64_t compute_intersection_length(int64_t distance, int64_t first, int64_t second) noexcept nogil:
    return min((first + second) // 2 - llabs(distance), first, second)


cdef inline void merge_if_overlapping(Candidate* kept, Candidate* other, double overlap) noexcept nogil:
    cdef int64_t overlap_x = compute_intersection_length(kept.x - other.x, kept.width, other.width), overlap_y
    if overlap_x <= 0 or other.window_count <= 0:
        return
    overlap_y = compute_intersection_length(kept.y - other.y, kept.height, other.height)
    cdef double intersection = <double>overlap_x * overlap_y
    if intersection > overlap * (<double>kept.width * kept.height + <double>other.width * other.height - intersection):
        kept.window_count -= other.window_count
        other.window_count = 0


cdef void compact_candidates(Candidates* candidates) noexcept nogil:
    cdef Candidate* items = get_candidates(candidates)
    cdef Py_ssize_t index, count = 0
    for index in range(candidates.count):
        if items[index].window_count:
            items[count] = items[index]
            items[count].window_count = llabs(items[index].window_count)
            count += 1
    candidates.count = count


cdef Py_ssize_t partition_candidates(Candidates* candidates, int32_t max_score) noexcept nogil:
    """Move the candidates whose score is at most `max_score` to the front, and return their number."""
    cdef Candidate* items = get_candidates(candidates)
    cdef Py_ssize_t index, count = 0
    for index in range(candidates.count):
        if items[index].score <= max_score:
            if index != count:
                items[count], items[index] = items[index], items[count]
            count += 1
    return count


cdef bint suppress_overlaps(Candidates* candidates, double overlap) noexcept nogil:
    """Sort by position, and remove each box whose IoU with a retained box of higher score exceeds `overlap` > 0."""
    # The greatest distance between the centres of such a pair along one axis, relative to either box's length.
    cdef double relative_distance = max(1 - overlap, (1 / overlap - 1) / 2)
    cdef int64_t max_x_distance, max_y_distance, x, y
    compact_candidates(candidates)
    cdef Candidate* items = get_candidates(candidates)
    cdef Py_ssize_t count = candidates.count, rank, index, other
    if count < 2:
        return True
    cdef int64_t* ranking = <int64_t*>malloc(count * sizeof(int64_t))
    if ranking == NULL:
        return False
    qsort(items, count, sizeof(Candidate), compare_positions)
    for index in range(count):
        ranking[index] = -<int64_t>items[index].score * (<int64_t>1 << 32) + index
    qsort(ranking, count, sizeof(int64_t), compare_integers)
    for rank in range(count):
        index = ranking[rank] & 0xffffffffLL
        if items[index].window_count == 0:
            continue
        items[index].window_count *= -1  # A negative count marks a retained box.
        x, max_x_distance = items[index].x, <int64_t>(relative_distance * items[index].width) + 1
        y, max_y_distance = items[index].y, <int64_t>(relative_distance * items[index].height) + 1
        other = index - 1
        while other >= 0 and y - items[other].y <= max_y_distance:
            if llabs(items[other].x - x) <= max_x_distance:
                merge_if_overlapping(&items[index], &items[other], overlap)
            other -= 1
        other = index + 1
        while other < count and items[other].y - y <= max_y_distance:
            if llabs(items[other].x - x) <= max_x_distance:
                merge_if_overlapping(&items[index], &items[other], overlap)
            other += 1
    free(ranking)
    compact_candidates(candidates)
    return True
