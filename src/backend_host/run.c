/* Cutting a call into spans, and handing them to threads. */
#include "backend_host/host.h"
#include "ops/givens.h"

enum { MAX_CHUNKS = 256 };

/* Elements start to end - 1 of one item. An extreme's index counts from the item's start. */
static void run_range(const host_job *job, int64_t item, int64_t start, int64_t end, total *t) {
    const blas1_call *call = job->call;
    const kernel_shape shape = shape_of(call->kernel);
    host_span span;
    if (shape.scalars) {
        span.k = fetch_call_coefficients(call, item);
        if (span.k.is_identity)
            return;
    }
    span.n = end - start;
    span.dense = job->dense;
    span.far = job->far;
    span.ahead = job->ahead;
    for (int i = 0; i < shape.vectors; i++)
        aim_stream(&span, i, &call->vectors[i], item, start);
    job->unit->span[call->kernel](&span, t);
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
    job->unit->items[job->call->kernel](job->call, first, end);
}

static void run_rotation_items(const void *shared, int64_t first, int64_t end) {
    const blas1_call *call = ((const host_job *)shared)->call;
    for (int64_t item = first; item < end; item++)
        generate_rotation(call->kernel, call->scalars, item);
}

/* Pieces are numbered through all the items. */
static void run_chunks(const void *shared, int64_t first, int64_t end) {
    const host_job *job = shared;
    const int64_t n = job->call->n;
    const int64_t per_item = divide_up(n, job->chunk);
    for (int64_t piece = first; piece < end;) {
        const int64_t within = piece % per_item;
        /* Only a reduction has to stop at each piece. */
        const int64_t pieces = job->totals ? 1 : min64(end - piece, per_item - within);
        total unused;
        run_range(job, piece / per_item, within * job->chunk,
                  min64(n, (within + pieces) * job->chunk),
                  job->totals ? &job->totals[piece] : &unused);
        piece += pieces;
    }
}

static void split_updates(host_job *job) {
    job->chunk = GRAIN / 8;
    blas1_run_job(job->record, job->threads, run_chunks, job,
                  divide_up(job->call->n, job->chunk) * job->call->count);
}

static void split_reductions(host_job *job) {
    const blas1_call *call = job->call;
    const int parts = total_parts(call->kernel, call->precision);
    total totals[MAX_CHUNKS];
    job->totals = totals;
    job->chunk = chunk_length(call->n, MAX_CHUNKS / call->count);
    const int64_t per_item = divide_up(call->n, job->chunk);
    blas1_run_job(job->record, job->threads, run_chunks, job, per_item * call->count);
    for (int64_t item = 0; item < call->count; item++) {
        total_tree tree;
        total t;
        clear_tree(&tree);
        for (int64_t piece = 0; piece < per_item; piece++) {
            copy_total(next_leaf(&tree), &totals[item * per_item + piece], parts);
            grow_tree(&tree, parts);
        }
        finish_tree(&tree, parts, &t);
        store_results(job, item, &t);
    }
    job->totals = NULL;
}

/* Whether a copy's two vectors lie in one stretch of memory, so that order decides the outcome. */
static bool copy_overlaps(const blas1_call *call, int64_t item) {
    const int size = type_size(call->vectors[0].type);
    const uintptr_t x = (uintptr_t)item_address(&call->vectors[0], item, size);
    const uintptr_t y = (uintptr_t)item_address(&call->vectors[1], item, size);
    const uint64_t longest = (uint64_t)max64((int64_t)magnitude64(call->vectors[0].inc),
                                             (int64_t)magnitude64(call->vectors[1].inc));
    const bool same_direction = (call->vectors[0].inc < 0) == (call->vectors[1].inc < 0);
    return (x > y ? x - y : y - x) / (unsigned)size / (same_direction ? 1 : 2) <
           longest * (uint64_t)call->n;
}

static bool items_can_split(const blas1_call *call, kernel_shape shape) {
    for (int i = 0; i < shape.vectors; i++)
        if (has_bit(shape.writes, i) && call->vectors[i].inc == 0)
            return false;
    for (int64_t item = 0; call->kernel == BLAS1_KERNEL_COPY && item < call->count; item++)
        if (copy_overlaps(call, item))
            return false;
    return true;
}

/* The bytes of cache that a call touches. A large increment costs a line for each element. */
static double footprint(const blas1_call *call, kernel_shape shape) {
    const uint64_t cache_line = 64;
    uint64_t per_element = shape.vectors ? 0 : 4 * cache_line; /* a rotation takes about as long */
    for (int i = 0; i < shape.vectors; i++) {
        const uint64_t inc = magnitude64(call->vectors[i].inc);
        const uint64_t size = (unsigned)type_size(call->vectors[i].type);
        per_element += inc >= cache_line || inc * size >= cache_line ? cache_line
                       : inc                                         ? inc * size
                                                                     : size;
    }
    return (double)(int64_t)per_element * (double)call->n * (double)call->count;
}

static bool has_short_items(const host_job *job, kernel_shape shape) {
    const blas1_call *call = job->call;
    return call->count > 1 && job->dense && call->n <= job->unit->short_limit &&
           (shape.sweep != SWEEP_extreme || call->result.type == BLAS1_TYPE_I64);
}

blas1_status blas1_host_run(blas1_context *context, const blas1_call *call) {
    host_state *state = context->state;
    const kernel_shape shape = shape_of(call->kernel);
    const double bytes = footprint(call, shape);
    host_job job;
    job.call = call;
    job.record = &state->record;
    job.threads =
        bytes < THREAD_THRESHOLD ? 1 : blas1_useful_threads(job.record, context->threads, bytes);
    job.far = bytes > (double)state->cache_bytes;
    /* Measured on Zen 3 and Sapphire Rapids: with two streams or more, the hardware does better
     * alone. */
    job.ahead = shape.vectors == 1 && bytes > (double)job.threads * (2 << 20) ? 512 : 0;
    job.item = job.chunk = 0;
    job.totals = NULL;
    job.dense = true;
    for (int i = 0; i < shape.vectors; i++)
        job.dense &= call->vectors[i].inc == 1;
    job.unit = (job.dense ? state->isa : state->isa->for_strides)->units[call->precision];

    if (shape.sweep == SWEEP_givens)
        blas1_run_job(job.record, job.threads, run_rotation_items, &job, call->count);
    else if (shape.sweep == SWEEP_panel)
        blas1_host_multi_dot(&job);
    else if (shape.sweep == SWEEP_combine)
        blas1_host_multi_axpy(&job);
    else if (has_short_items(&job, shape))
        blas1_run_job(job.record, job.threads, run_short_items, &job, call->count);
    else if (job.threads == 1)
        run_whole_items(&job, 0, call->count);
    else if (call->count > MAX_CHUNKS / 2 || !items_can_split(call, shape))
        blas1_run_job(job.record, job.threads, run_whole_items, &job, call->count);
    else if (shape.results)
        split_reductions(&job);
    else
        split_updates(&job);
    return BLAS1_SUCCESS;
}
