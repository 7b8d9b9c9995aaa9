/* Cutting a call into spans, and handing them to threads. */
#include "backend_host/host.h"
#include "backend_host/pairwise_tree.h"
#include "ops/scalar_formulas.h"

enum {
    MAX_CHUNKS = 256,
    CHUNK_TREE_DEPTH = 9,
    MAX_WORDS = MAX_PARTIAL_WORDS / 2 /* only a panel has more */
};
/* The smallest chunk for updates and searches, whose results do not depend on where they are
 * cut. */

/* Elements start to end - 1 of one item. An extreme's index counts from the item's start. */
static void run_range(const host_job *job, int64_t item, int64_t start, int64_t end,
                      partial *reduced) {
    const blas1_call *call = job->call;
    const op_info op = info_of(call->kernel);
    host_span span;
    if (op.scalars) {
        span.k = has_item_scalars(call) ? fetch_call_coefficients(call, item) : job->k;
        if (span.k.is_identity)
            return;
    }
    span.n = end - start;
    span.access = job->access;
    for (int i = 0; i < op.vectors; i++)
        set_span_operand(&span, i, &call->vectors[i], item, start);
    job->sweep(&span, reduced);
    if (op.sweep == SWEEP_extreme)
        reduced->index += start;
}

static void store_results(const host_job *job, int64_t item, const partial *reduced) {
    const int results = info_of(job->call->kernel).results;
    for (int i = 0; i < results; i++)
        store_result(job, reduced, i, item * results + i);
}

static void run_whole_items(const void *shared, int64_t first, int64_t end) {
    const host_job *job = shared;
    for (int64_t item = first; item < end; item++) {
        partial reduced;
        run_range(job, item, 0, job->call->n, &reduced);
        store_results(job, item, &reduced);
    }
}

static void run_short_items(const void *shared, int64_t first, int64_t end) {
    const host_job *job = shared;
    job->kernels->items[job->call->kernel](job->call, &job->k, first, end);
}

static void run_scalar_items(const void *shared, int64_t first, int64_t end) {
    const blas1_call *call = ((const host_job *)shared)->call;
    for (int64_t item = first; item < end; item++)
        apply_scalar_formula(call->kernel, call->scalars, item);
}

/* The largest number of chunks, from `first` on and at most `available`, that form one complete
 * subtree of the pairwise tree. A sweep can sum those in one go without changing the result. */
static int64_t subtree_chunks(int64_t first, int64_t available) {
    int64_t chunks = 1;
    while (!(first & chunks) && 2 * chunks <= available)
        chunks *= 2;
    return chunks;
}

/* Runs chunks first to end - 1, which are numbered through all the items. For each subtree, a
 * reduction leaves a record at the index of its first chunk: the number of chunks in the subtree,
 * then the words of its partial. */
static void run_chunks(const void *shared, int64_t first, int64_t end) {
    const host_job *job = shared;
    const int64_t n = job->call->n;
    const int64_t per_item = divide_up(n, job->chunk);
    const accumulator a = accumulator_of(job->call->kernel, job->call->precision);
    const int words = partial_words(a);
    for (int64_t chunk = first; chunk < end;) {
        const int64_t within = chunk % per_item;
        const int64_t available = min64(end - chunk, per_item - within);
        const int64_t chunks = job->records ? subtree_chunks(within, available) : available;
        partial reduced;
        run_range(job, chunk / per_item, within * job->chunk,
                  min64(n, (within + chunks) * job->chunk), &reduced);
        if (job->records) {
            uint64_t *record = job->records + chunk * (words + 1);
            record[0] = (uint64_t)chunks;
            for (int i = 0; i < words; i++)
                record[i + 1] = partial_word(a, &reduced, i);
        }
        chunk += chunks;
    }
}

static void split_updates(host_job *job) {
    blas1_run_job(&job->schedule, run_chunks, job,
                  divide_up(job->call->n, job->chunk) * job->call->count);
}

/* Not inlined, so that its tree is not on the stack beneath the kernels. */
NOINLINE void merge_records(const host_job *job, int64_t per_item) {
    const blas1_call *call = job->call;
    const accumulator a = accumulator_of(call->kernel, call->precision);
    const int words = partial_words(a);
    const uint64_t *records = job->records;
    /* The records lie in other cores' caches, and each says where the next is. Without prefetching,
     * they would arrive one at a time. */
    for (int64_t i = 0; i < per_item * call->count * (words + 1); i += CACHE_LINE / sizeof *records)
        PREFETCH(records + i);
    for (int64_t item = 0; item < call->count; item++) {
        partial levels[CHUNK_TREE_DEPTH];
        pairwise_tree tree = start_tree(a, 1, levels);
        while (tree.leaves < (uint64_t)per_item) {
            const uint64_t *record =
                records + (item * per_item + (int64_t)tree.leaves) * (words + 1);
            for (int i = 0; i < words; i++)
                set_partial_word(a, next_leaf(&tree), i, record[i + 1]);
            grow_tree(&tree, record[0]);
        }
        store_results(job, item, finish_tree(&tree));
    }
}

NOINLINE void split_reductions(host_job *job) {
    const blas1_call *call = job->call;
    const accumulator a = accumulator_of(call->kernel, call->precision);
    uint64_t records[MAX_CHUNKS * (MAX_WORDS + 1)];
    job->records = records;
    /* Enough chunks to balance the threads, but no more: each costs as much as up to 2 KiB of
     * data. */
    const int64_t wanted =
        job->schedule.team.threads > 1
            ? (int64_t)job->schedule.team.threads * max64(16, 2 * (int64_t)job->schedule.segments)
            : 2 * (int64_t)job->schedule.segments;
    job->chunk = chunk_length(call->n, is_search(a) ? job->chunk : GRAIN,
                              max64(1, min64(wanted, MAX_CHUNKS) / call->count));
    const int64_t per_item = divide_up(call->n, job->chunk);
    blas1_run_job(&job->schedule, run_chunks, job, per_item * call->count);
    merge_records(job, per_item);
    job->records = NULL;
}

static bool has_short_items(const host_job *job, op_info op) {
    const blas1_call *call = job->call;
    return call->count > 1 && job->dense && call->n <= job->kernels->short_limit &&
           (op.sweep != SWEEP_extreme || call->result.type == BLAS1_TYPE_I64);
}

blas1_status blas1_host_run(blas1_context *context, const blas1_call *call) {
    const op_info op = info_of(call->kernel);
    host_job job;
    blas1_plan_job(context->state, context->threads, call, &job);
    if (op.sweep == SWEEP_scalar)
        blas1_run_job(&job.schedule, run_scalar_items, &job, call->count);
    else if (op.sweep == SWEEP_panel)
        blas1_host_multi_dot(&job);
    else if (op.sweep == SWEEP_combine)
        blas1_host_multi_axpy(&job);
    else if (has_short_items(&job, op))
        blas1_run_job(&job.schedule, run_short_items, &job, call->count);
    else if (job.schedule.team.threads == 1 && job.schedule.segments == 1)
        run_whole_items(&job, 0, call->count);
    else if (call->count > MAX_CHUNKS / 2 || !blas1_items_can_split(call))
        blas1_run_job(&job.schedule, run_whole_items, &job, call->count);
    else if (op.results)
        split_reductions(&job);
    else
        split_updates(&job);
    blas1_log_schedule(context, &job.schedule, &job.access);
    return BLAS1_SUCCESS;
}
