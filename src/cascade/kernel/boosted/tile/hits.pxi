# The hits that a thread or a whole scan has found.

cdef struct HitRun:
    # Hits at adjacent positions of one row. If many windows pass, there are far fewer runs to sort than hits.
    int64_t position
    int32_t count
    int32_t first_weight


cdef struct HitList:
    Buffer runs
    Buffer weights
    Py_ssize_t run_count
    Py_ssize_t count
    bint with_weights
    bint out_of_memory


cdef inline void add_run(HitList* hits, int64_t position, int count, const double* weights) noexcept nogil:
    if not (
        ensure_capacity(&hits.runs, hits.run_count + 1, sizeof(HitRun))
        and ensure_capacity(&hits.weights, hits.with_weights * (hits.count + count), sizeof(double))
    ):
        hits.out_of_memory = True
        return
    (<HitRun*>hits.runs.items)[hits.run_count] = HitRun(position, count, hits.count)
    if hits.with_weights:
        memcpy(<double*>hits.weights.items + hits.count, weights, count * sizeof(double))
    hits.run_count += 1
    hits.count += count


cdef void merge_hits(HitList* hits, HitList* other_hits) noexcept nogil:
    cdef const HitRun* runs = <HitRun*>other_hits.runs.items
    cdef const double* weights = <double*>other_hits.weights.items
    cdef Py_ssize_t index
    if hits.count == 0:
        hits[0], other_hits[0] = other_hits[0], hits[0]
        return
    for index in range(other_hits.run_count):
        add_run(hits, runs[index].position, runs[index].count, weights + runs[index].first_weight if weights else NULL)


cdef void free_hits(HitList* hits) noexcept nogil:
    free(hits.runs.items)
    free(hits.weights.items)
