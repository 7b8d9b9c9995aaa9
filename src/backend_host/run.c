/* Cutting a call into spans, and handing them to threads. */
#include "backend_host/host.h"
#include "ops/givens.h"

enum { MAX_CHUNKS = 256, MAX_WORDS = 4 };
/* For work whose result does not depend on where it is cut. */
enum { FINE_GRAIN = GRAIN / 8 };
enum { LEAST_ABREAST_BYTES = 2 << 20 }; /* of an item */

/* Elements start to end - 1 of one item. An extreme's index counts from the item's start. */
static void run_range(const host_job *job, int64_t item, int64_t start, int64_t end, total *t) {
    const blas1_call *call = job->call;
    const kernel_shape shape = shape_of(call->kernel);
    host_span span;
    if (shape.scalars) {
        span.k = has_item_scalars(call) ? fetch_call_coefficients(call, item) : job->k;
        if (span.k.is_identity)
            return;
    }
    span.n = end - start;
    span.route = job->route;
    for (int i = 0; i < shape.vectors; i++)
        aim_stream(&span, i, &call->vectors[i], item, start);
    job->sweep(&span, t);
    if (shape.sweep == SWEEP_extreme)
        t->index += start;
}

static void store_results(const host_job *job, int64_t item, const total *t) {
    const int results = shape_of(job->call->kernel).results;
    for (int i = 0; i < results; i++)
        job->unit->store(job->call, t, i, item * results + i);
}

static void run_whole_items(const void *shared, int64_t first, int64_t end) {
    const host_job *job = shared;
    for (int64_t item = first; item < end; item++) {
        total t;
        run_range(job, item, 0, job->call->n, &t);
        store_results(job, item, &t);
    }
}

static void run_short_items(const void *shared, int64_t first, int64_t end) {
    const host_job *job = shared;
    job->unit->items[job->call->kernel](job->call, &job->k, first, end);
}

static void run_rotation_items(const void *shared, int64_t first, int64_t end) {
    const blas1_call *call = ((const host_job *)shared)->call;
    for (int64_t item = first; item < end; item++)
        generate_rotation(call->kernel, call->scalars, item);
}

/* The most of `available` pieces from `first` on that make one branch of the pairwise tree. */
static int64_t whole_branch(int64_t first, int64_t available) {
    int64_t pieces = 1;
    while (!(first & pieces) && 2 * pieces <= available)
        pieces *= 2;
    return pieces;
}

/* Pieces are numbered through all the items. A reduction leaves a record in the place of each
 * branch's first piece: how many pieces the branch has, then the words of its total. */
static void run_chunks(const void *shared, int64_t first, int64_t end) {
    const host_job *job = shared;
    const int64_t n = job->call->n;
    const int64_t per_item = divide_up(n, job->chunk);
    const int parts = total_parts(job->call->kernel, job->call->precision);
    const int words = partial_words(job->call->kernel, job->call->precision);
    for (int64_t piece = first; piece < end;) {
        const int64_t within = piece % per_item;
        const int64_t available = min64(end - piece, per_item - within);
        const int64_t pieces = job->records ? whole_branch(within, available) : available;
        total t;
        run_range(job, piece / per_item, within * job->chunk,
                  min64(n, (within + pieces) * job->chunk), &t);
        for (int i = 0; job->records && i <= words; i++)
            job->records[piece * (words + 1) + i] =
                i ? total_word(&t, parts, i - 1) : (uint64_t)pieces;
        piece += pieces;
    }
}

static void split_updates(host_job *job) {
    job->chunk = FINE_GRAIN;
    blas1_run_job(&job->crew, run_chunks, job,
                  divide_up(job->call->n, job->chunk) * job->call->count);
}

static void split_reductions(host_job *job) {
    const blas1_call *call = job->call;
    const int parts = total_parts(call->kernel, call->precision);
    const int words = partial_words(call->kernel, call->precision);
    uint64_t records[MAX_CHUNKS * (MAX_WORDS + 1)];
    job->records = records;
    /* Enough to even out the threads' shares. Each costs up to as much as 2 KiB of data. */
    const int64_t wanted = job->crew.threads > 1 ? (int64_t)job->crew.threads *
                                                       max64(16, 2 * (int64_t)job->crew.stretches)
                                                 : 2 * (int64_t)job->crew.stretches;
    job->chunk = chunk_length(call->n, parts ? GRAIN : FINE_GRAIN,
                              max64(1, min64(wanted, MAX_CHUNKS) / call->count));
    const int64_t per_item = divide_up(call->n, job->chunk);
    blas1_run_job(&job->crew, run_chunks, job, per_item * call->count);
    /* Each record leads to the next, and they lie in other cores' caches. */
    for (int64_t i = 0; i < per_item * call->count * (words + 1); i += CACHE_LINE / sizeof *records)
        PREFETCH(records + i);
    for (int64_t item = 0; item < call->count; item++) {
        total_tree tree;
        total t;
        clear_tree(&tree);
        while (tree.count < (uint64_t)per_item) {
            const uint64_t *record =
                records + (item * per_item + (int64_t)tree.count) * (words + 1);
            for (int i = 0; i < words; i++)
                set_total_word(next_leaf(&tree), parts, i, record[i + 1]);
            grow_tree(&tree, parts, record[0]);
        }
        finish_tree(&tree, parts, &t);
        store_results(job, item, &t);
    }
    job->records = NULL;
}

typedef struct bounds {
    uintptr_t low, high;
} bounds;

/* The memory from an item's first byte to the last of `count` items that are a stride apart. */
static bounds bounds_of(const blas1_call *call, int vector, int64_t item, int64_t count) {
    const blas1_operand *v = &call->vectors[vector];
    const int size = type_size(v->type);
    const uintptr_t start = (uintptr_t)item_address(v, item, size);
    const int64_t along = (call->n - 1) * v->inc * size;
    const int64_t across = (count - 1) * v->stride * size;
    return (bounds){start + (uintptr_t)(min64(along, 0) + min64(across, 0)),
                    start + (uintptr_t)(max64(along, 0) + max64(across, 0) + size)};
}

/* Whether a copy's x and y lie in one stretch of memory, so that order decides the outcome. */
static bool copy_overlaps(const blas1_call *call, int64_t item, int64_t count) {
    const bounds x = bounds_of(call, 0, item, count);
    const bounds y = bounds_of(call, 1, item, count);
    return x.low < y.high && y.low < x.high;
}

/* Items may be copied onto their neighbours. A pointer batch is ordered only within each item. */
static bool must_keep_order(const blas1_call *call) {
    return call->kernel == BLAS1_KERNEL_COPY && !call->vectors[0].indirect &&
           copy_overlaps(call, 0, call->count);
}

static bool items_can_split(const blas1_call *call, kernel_shape shape) {
    for (int i = 0; i < shape.vectors; i++)
        if (has_bit(shape.writes, i) && call->vectors[i].inc == 0)
            return false;
    for (int64_t item = 0; call->kernel == BLAS1_KERNEL_COPY && item < call->count; item++)
        if (copy_overlaps(call, item, 1))
            return false;
    return true;
}

typedef struct workload {
    double bytes;  /* of cache that a call touches */
    double effort; /* the bytes that it would take as long to read */
} workload;

/* A large increment costs a line for each element. */
static workload measure_call(const blas1_call *call, kernel_shape shape) {
    const uint64_t cache_line = CACHE_LINE;
    const double elements = (double)call->n * (double)call->count;
    uint64_t touched = shape.vectors ? 0 : 4 * cache_line; /* a rotation takes about as long */
    uint64_t written = 0;
    for (int i = 0; i < shape.vectors; i++) {
        const uint64_t inc = magnitude64(call->vectors[i].inc);
        const uint64_t size = (unsigned)type_size(call->vectors[i].type);
        const uint64_t bytes = inc >= cache_line || inc * size >= cache_line ? cache_line
                               : inc                                         ? inc * size
                                                                             : size;
        /* mdot's x and maxpy's y are touched once for all the others. */
        if ((shape.sweep == SWEEP_panel && i == 0) || (shape.sweep == SWEEP_combine && i == 1))
            continue;
        touched += bytes;
        written += has_bit(shape.writes, i) ? bytes : 0;
    }
    return (workload){(double)(int64_t)touched * elements,
                      (double)(int64_t)(touched + 2 * written) * elements};
}

/* Measured on Zen 3 and Sapphire Rapids. One core draws up to half as much again from memory in
 * several streams, but two of Zen's that go past the caches are five times slower at some
 * distances. Prefetching helps Zen only to read one stream from its last cache. */
static route choose_route(const host_state *state, const host_job *job, double bytes) {
    const blas1_call *call = job->call;
    const kernel_shape shape = shape_of(call->kernel);
    route r = direct_route();
    r.far = bytes > (double)state->cache_bytes;
    if (!has_bandwidth_to_spare(&job->crew) || bytes <= (double)job->crew.threads * (2 << 20) ||
        !job->dense || !shape.vectors)
        return r;
    if (is_remote(state, bytes) && has_ways(call->kernel) &&
        bytes / (double)call->count > LEAST_ABREAST_BYTES && items_can_split(call, shape)) {
        const int streams = state->is_intel ? MOST_WAYS : r.far && written_only(shape) ? 1 : 4;
        r.ways = (int)max64(1, streams / shape.vectors);
    }
    if (state->is_intel)
        r.ahead = 512;
    else if (shape.vectors == 1 && !shape.writes && r.ways == 1 && !r.far)
        r.ahead = 2048;
    return r;
}

static bool has_short_items(const host_job *job, kernel_shape shape) {
    const blas1_call *call = job->call;
    return call->count > 1 && job->dense && call->n <= job->unit->short_limit &&
           (shape.sweep != SWEEP_extreme || call->result.type == BLAS1_TYPE_I64);
}

blas1_status blas1_host_run(blas1_context *context, const blas1_call *call) {
    host_state *state = context->state;
    const kernel_shape shape = shape_of(call->kernel);
    const workload load = measure_call(call, shape);
    host_job job;
    job.call = call;
    const bool keeps_order = must_keep_order(call);
    job.crew = blas1_choose_crew(&state->record, keeps_order ? 1 : context->threads, load.effort);
    if (shape.scalars && shape.vectors)
        job.k = fetch_call_coefficients(call, 0);
    job.chunk = 0;
    job.records = NULL;
    job.dense = true;
    for (int i = 0; i < shape.vectors; i++)
        job.dense &= call->vectors[i].inc == 1;
    job.unit = state->isa->units[call->precision];
    job.route = choose_route(state, &job, load.bytes);
    /* Ways need long spans, and turning round gains little at their sizes. */
    if (!keeps_order && job.route.ways == 1)
        blas1_take_turns(&state->record, &job.crew, load.bytes);
    job.sweep = (job.dense ? job.unit->dense_span : job.unit->strided_span)[call->kernel];

    if (shape.sweep == SWEEP_givens)
        blas1_run_job(&job.crew, run_rotation_items, &job, call->count);
    else if (shape.sweep == SWEEP_panel)
        blas1_host_multi_dot(&job);
    else if (shape.sweep == SWEEP_combine)
        blas1_host_multi_axpy(&job);
    else if (has_short_items(&job, shape))
        blas1_run_job(&job.crew, run_short_items, &job, call->count);
    else if (job.crew.threads == 1 && job.crew.stretches == 1)
        run_whole_items(&job, 0, call->count);
    else if (call->count > MAX_CHUNKS / 2 || !items_can_split(call, shape))
        blas1_run_job(&job.crew, run_whole_items, &job, call->count);
    else if (shape.results)
        split_reductions(&job);
    else
        split_updates(&job);
    return BLAS1_SUCCESS;
}
