# Bilinear resampling, bit for bit as OpenCV's INTER_LINEAR_EXACT.

cdef enum:
    GROUPS = 4  # the most groups of eight lanes in a vector
    RESIZE_COLUMNS = 1024
    RESIZE_ROWS = 1024
    ROWS_AHEAD = 4
    CACHED_PIXELS = 100000  # smaller sources need no prefetching


cdef struct Sample:
    # Where a resized column or row lies in the source.
    int32_t first
    int32_t weight  # of the one after it, in 256ths: 0 to 255


cdef struct Gather:
    # One load for each group of eight pixels. The more an image shrinks, the more gathers a vector needs, up to 8.
    uint8_t order[2 * LANES]
    int32_t starts[GROUPS]


cdef struct Resampler:
    const Image* source
    Sample* rows
    Sample* columns
    Py_ssize_t last_prefetched_row
    Py_ssize_t first_byte  # of a source row
    Py_ssize_t end_byte
    Py_ssize_t vectors
    int gathers_per_vector
    Gather* gathers  # gather g of vector v is at g * vectors + v
    uint16_t* weights
    Shorts* cached_row  # one source row, blended horizontally; below a ratio of 2, the next row often starts from it
    Py_ssize_t cached_row_index


cdef void compute_samples(int length, int resized_length, int start, int count, Sample* samples) noexcept nogil:
    # Two divisions, as in OpenCV: one would break some ties the other way.
    cdef double ratio = 1.0 / (<double>resized_length / <double>length), last = length - 1, position
    cdef int index, first, weight
    for index in range(count):
        position = min(max(ratio * (<double>start + index + 0.5) - 0.5, 0.0), last)
        first = <int>position
        weight = <int>rint(256 * (position - first))
        samples[index] = Sample(first + (weight >> 8), weight & 255)


cdef inline Py_ssize_t get_second_index(Sample sample) noexcept nogil:
    return sample.first + (sample.weight != 0)


cdef void allocate_resampler(Resampler* resampler, Arena* arena, Py_ssize_t columns, Py_ssize_t rows) noexcept nogil:
    resampler.rows = <Sample*>allocate_from_arena(arena, (rows + ROWS_AHEAD) * sizeof(Sample))
    resampler.columns = <Sample*>allocate_from_arena(arena, round_up_to_lanes(columns) * sizeof(Sample))
    resampler.gathers = <Gather*>allocate_from_arena(arena, 8 * (round_up_to_lanes(columns) // LANES) * sizeof(Gather))
    resampler.weights = <uint16_t*>allocate_from_arena(arena, round_up_to_lanes(columns) * sizeof(uint16_t))
    resampler.cached_row = <Shorts*>allocate_from_arena(arena, round_up_to_lanes(columns) * sizeof(uint16_t))


cdef void add_gather(Resampler* resampler) noexcept nogil:
    cdef Gather* gathers = resampler.gathers + resampler.gathers_per_vector * resampler.vectors
    cdef Py_ssize_t vector
    for vector in range(resampler.vectors):
        memset(gathers[vector].order, 128, 2 * LANES)
        memset(gathers[vector].starts, 0, GROUPS * sizeof(int32_t))
    resampler.gathers_per_vector += 1


cdef inline void prefetch_row(Resampler* resampler, Py_ssize_t y) noexcept nogil:
    # A tile's rows are too short for the hardware prefetcher.
    cdef const uint8_t* row = resampler.source.pixels + y * resampler.source.row_stride
    cdef Py_ssize_t x = resampler.first_byte, end = resampler.end_byte
    if y > resampler.last_prefetched_row:
        resampler.last_prefetched_row = y
        while x < end:
            prefetch(row + x)
            x += 64


cdef inline void prefetch_rows(Resampler* resampler, Sample rows) noexcept nogil:
    prefetch_row(resampler, rows.first)
    prefetch_row(resampler, get_second_index(rows))


cdef void plan_gathers(Resampler* resampler) noexcept nogil:
    cdef Py_ssize_t last_start = max(0, resampler.source.width - GATHER_SPAN), start = 0, vectors = resampler.vectors
    cdef const Sample* samples = resampler.columns
    cdef uint16_t* weights = resampler.weights
    cdef size_t x, lane
    cdef int used = 0
    cdef Gather* gather = NULL
    cdef Sample sample
    resampler.gathers_per_vector = 0
    for x in range(<size_t>vectors * LANES):
        # Both weights must fit a byte, so a sample with weight 0 gathers its pixel twice.
        weights[x] = (256 - samples[x].weight) | samples[x].weight << 8 if samples[x].weight else 0x8080
    for x in range(<size_t>vectors * LANES):
        lane, sample = x % LANES, samples[x]
        if lane % 8 == 0:
            used = 0
        if used == 0 or get_second_index(sample) >= start + GATHER_SPAN:
            if used == resampler.gathers_per_vector:
                add_gather(resampler)
            gather = &resampler.gathers[used * vectors + x // LANES]
            start = min(sample.first, last_start)
            gather.starts[lane // 8] = start
            used += 1
        gather.order[2 * lane] = sample.first - start
        gather.order[2 * lane + 1] = get_second_index(sample) - start


cdef void start_resampling(Resampler* resampler, const Image* source, int width) noexcept nogil:
    """Prepare for rows of `width` pixels, once the resampler's columns and rows say where they lie."""
    cdef int row
    resampler.source = source
    resampler.vectors = round_up_to_lanes(width) // LANES
    resampler.first_byte = resampler.columns[0].first
    resampler.end_byte = min(resampler.columns[width - 1].first + 64, source.width)
    resampler.last_prefetched_row = -1 if source.width * source.height > CACHED_PIXELS else source.height
    resampler.cached_row_index = -1
    for row in range(ROWS_AHEAD):
        prefetch_rows(resampler, resampler.rows[row])
    plan_gathers(resampler)


cdef void configure_resampler(
    Resampler* resampler, const Image* source, int width, int height, Rect part
) noexcept nogil:
    """Prepare for a part of the source as resized to width × height."""
    compute_samples(source.width, width, part.x, round_up_to_lanes(part.width), resampler.columns)
    compute_samples(source.height, height, part.y, part.height + ROWS_AHEAD, resampler.rows)
    start_resampling(resampler, source, part.width)


cdef inline void blend_vectors(
    const Resampler* resampler, int gathers, const uint8_t* row, bint blend_with_cached, int cached_weight,
    uint16_t* pixels
) noexcept nogil:
    """Cache a source row. If `blend_with_cached`, first blend it with the previous cached row into `pixels`."""
    cdef Py_ssize_t vector, vectors = resampler.vectors
    cdef const Gather* first_gathers = resampler.gathers
    cdef const uint16_t* column_weights = resampler.weights
    cdef Shorts* cached_row = resampler.cached_row
    cdef const Gather* gather
    cdef Shorts blended
    for vector in range(vectors):
        gather = &first_gathers[vector]
        blended = gather_bytes(row, gather.starts, gather.order)
        for _ in range(1, gathers):
            gather += vectors
            blended = add(blended, gather_bytes(row, gather.starts, gather.order))
        blended = blend_bytes(blended, load(column_weights + vector * LANES))
        if blend_with_cached:
            store(pixels + vector * LANES, blend_rows(cached_row[vector], blended, cached_weight))
        cached_row[vector] = blended


cdef inline void blend_row(
    Resampler* resampler, Py_ssize_t y, bint blend_with_cached, int cached_weight, uint16_t* pixels
) noexcept nogil:
    cdef const Image* source = resampler.source
    cdef const uint8_t* row = source.pixels + y * source.row_stride
    cdef uint8_t padded[GATHER_SPAN]
    if source.width < GATHER_SPAN:
        # A gather would read past the caller's array.
        row = <uint8_t*>memcpy(padded, row, source.width)
    if resampler.gathers_per_vector == 1:
        blend_vectors(resampler, 1, row, blend_with_cached, cached_weight, pixels)
    elif resampler.gathers_per_vector == 2:
        blend_vectors(resampler, 2, row, blend_with_cached, cached_weight, pixels)
    else:
        blend_vectors(resampler, resampler.gathers_per_vector, row, blend_with_cached, cached_weight, pixels)
    resampler.cached_row_index = y


cdef void resample_row(Resampler* resampler, Py_ssize_t y, uint16_t* pixels) noexcept nogil:
    """Write row `y` of the configured part to `pixels`."""
    cdef Sample rows = resampler.rows[y]
    prefetch_rows(resampler, resampler.rows[y + ROWS_AHEAD])
    if rows.weight and resampler.cached_row_index != rows.first:
        blend_row(resampler, rows.first, False, 0, NULL)
    blend_row(resampler, get_second_index(rows), True, (256 - rows.weight) & 255, pixels)


cdef void resample_image(Resampler* resampler, const Image* source, Image target) noexcept nogil:
    cdef uint16_t pixels[RESIZE_COLUMNS]
    cdef Py_ssize_t x, y, left = 0, top, columns, rows
    cdef uint8_t* row
    while left < target.width:
        columns = min(<Py_ssize_t>RESIZE_COLUMNS, target.width - left)
        top = 0
        while top < target.height:
            rows = min(<Py_ssize_t>RESIZE_ROWS, target.height - top)
            configure_resampler(resampler, source, target.width, target.height, Rect(left, top, columns, rows))
            for y in range(rows):
                resample_row(resampler, y, pixels)
                row = target.pixels + (top + y) * target.row_stride + left
                for x in range(columns):
                    row[x] = <uint8_t>pixels[x]
            top += rows
        left += columns


def resize_image(grey, resized):
    """Fill `resized` from `grey`. Neither is empty."""
    cdef Image source = borrow_grey_image(grey), target = borrow_grey_image(resized)
    cdef Resampler resampler
    cdef Arena arena = Arena(NULL, 0)
    allocate_resampler(&resampler, &arena, RESIZE_COLUMNS, RESIZE_ROWS)
    reserve_arena(&arena)
    allocate_resampler(&resampler, &arena, RESIZE_COLUMNS, RESIZE_ROWS)
    with nogil:
        resample_image(&resampler, &source, target)
    free(arena.memory)
