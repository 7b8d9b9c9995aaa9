/* mdot and maxpy. The common vector goes in pieces that stay in cache while the others pass by. */
#include "backend_host/host.h"

enum {
    MAX_PANELS = 8, /* mdot reads the common vector once for every 32 others */
    MAX_CHUNKS = 64,
    PIECE_BYTES = 16 << 10
};

static int64_t piece_length(const blas1_call *call) {
    return min64(GRAIN, PIECE_BYTES / type_size(call->vectors[0].type));
}

static int panels_in_hand(const host_job *job) {
    return (int)min64(MAX_PANELS, divide_up(job->call->count - job->item, PANEL));
}

static void start_span(const host_job *job, host_span *span, const blas1_operand *common,
                       int64_t start, int64_t n) {
    span->n = n;
    span->dense = job->dense;
    span->far = job->far;
    span->ahead = job->ahead;
    aim_stream(span, 0, common, 0, start);
}

/* The longest power-of-two multiple of `piece` below n: where the pairwise tree forks. */
static int64_t left_branch(int64_t piece, int64_t n) {
    while (piece < n - piece)
        piece *= 2;
    return piece;
}

static void merge_panels(const host_job *job, total *into, const total *other) {
    for (int p = 0; p < panels_in_hand(job); p++)
        merge_total(&into[p], &other[p], total_parts(BLAS1_KERNEL_MDOT, job->call->precision));
}

/* NOLINTNEXTLINE(misc-no-recursion): the depth is the logarithm of n */
static void dot_range(const host_job *job, int64_t start, int64_t n, total *totals) {
    const blas1_call *call = job->call;
    if (n > piece_length(call)) {
        const int64_t left = left_branch(piece_length(call), n);
        total right[MAX_PANELS];
        dot_range(job, start, left, totals);
        dot_range(job, start + left, n - left, right);
        merge_panels(job, totals, right);
        return;
    }
    host_span span;
    start_span(job, &span, &call->vectors[0], start, n);
    for (int p = 0; p < panels_in_hand(job); p++) {
        /* A short last panel repeats its last vector, which is then in the nearest cache. */
        for (int i = 0; i < PANEL; i++)
            aim_stream(&span, i + 1, &call->vectors[1],
                       min64(job->item + (int64_t)p * PANEL + i, call->count - 1), start);
        job->unit->span[BLAS1_KERNEL_MDOT](&span, &totals[p]);
    }
}

static void dot_chunks(const void *shared, int64_t first, int64_t end) {
    const host_job *job = shared;
    for (int64_t piece = first; piece < end; piece++)
        dot_range(job, piece * job->chunk, min64(job->chunk, job->call->n - piece * job->chunk),
                  &job->totals[piece * MAX_PANELS]);
}

void blas1_host_multi_dot(host_job *job) {
    const blas1_call *call = job->call;
    total totals[MAX_CHUNKS * MAX_PANELS];
    job->totals = totals;
    job->chunk = chunk_length(call->n, MAX_CHUNKS);
    const int64_t chunks = divide_up(call->n, job->chunk);
    for (job->item = 0; job->item < call->count; job->item += (int64_t)MAX_PANELS * PANEL) {
        blas1_run_job(job->record, job->threads, dot_chunks, job, chunks);
        for (int64_t gap = 1; gap < chunks; gap *= 2)
            for (int64_t i = 0; i + gap < chunks; i += 2 * gap)
                merge_panels(job, &totals[i * MAX_PANELS], &totals[(i + gap) * MAX_PANELS]);
        for (int i = 0; i < MAX_PANELS * PANEL && job->item + i < call->count; i++)
            job->unit->store(call, &totals[i / PANEL], i % PANEL, job->item + i);
    }
    job->totals = NULL;
}

static void axpy_pieces(const void *shared, int64_t first, int64_t end) {
    const host_job *job = shared;
    const blas1_call *call = job->call;
    /* A y with increment 0 takes all of one x before any of the next. */
    const int width = call->vectors[1].inc == 0 ? 1 : PANEL;
    for (int64_t piece = first; piece < end; piece++) {
        const int64_t start = piece * job->chunk;
        host_span span;
        start_span(job, &span, &call->vectors[1], start, min64(job->chunk, call->n - start));
        for (int64_t item = 0; item < call->count; item += width) {
            const int64_t last = min64(item + width, call->count) - 1;
            for (int i = 0; i < PANEL; i++) {
                aim_stream(&span, i + 1, &call->vectors[0], min64(item + i, last), start);
                span.k.value[i] =
                    item + i > last ? make_number(0, 0)
                                    : fetch_scalar(blas1_item_address(&call->scalars[0], item + i),
                                                   call->scalars[0].type, call->modifiers);
            }
            job->unit->span[BLAS1_KERNEL_MAXPY](&span, NULL);
        }
    }
}

void blas1_host_multi_axpy(host_job *job) {
    const blas1_call *call = job->call;
    const int64_t share =
        job->threads == 1 ? GRAIN : max64(GRAIN / 8, call->n / job->threads / GRAIN * GRAIN);
    job->chunk = call->vectors[1].inc == 0 ? call->n : min64(piece_length(call), share);
    blas1_run_job(job->record, job->threads, axpy_pieces, job, divide_up(call->n, job->chunk));
}
