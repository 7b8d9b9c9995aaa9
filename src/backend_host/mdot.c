/* mdot. x goes in pieces that stay in the second cache while panels of the others pass by. */
#include <stdlib.h>

#include "backend_host/host.h"

enum {
    MAX_PANELS = 8, /* x is read once for every 32 others */
    MAX_CHUNKS = 64,
    TOTALS_ON_STACK = 64 /* all of them would take 40 KiB */
};

typedef struct multi_job {
    const host_job *job;
    int64_t first; /* of the other vectors in hand */
    int panel_count;
    int64_t piece, chunk; /* in elements; a chunk is a thread's unit of work */
    total *totals;
} multi_job;

/* The longest power-of-two multiple of `piece` below n: where the pairwise tree forks. */
static int64_t left_branch(int64_t piece, int64_t n) {
    while (piece < n - piece)
        piece *= 2;
    return piece;
}

static void merge_panels(const multi_job *m, total *into, const total *other) {
    for (int p = 0; p < m->panel_count; p++)
        merge_total(&into[p], &other[p], total_parts(OP(mdot), m->job->call->precision));
}

/* NOLINTNEXTLINE(misc-no-recursion): the depth is the logarithm of n */
static void dot_range(const multi_job *m, int64_t start, int64_t n, total *totals) {
    if (n > m->piece) {
        const int64_t left = left_branch(m->piece, n);
        total right[MAX_PANELS];
        dot_range(m, start, left, totals);
        dot_range(m, start + left, n - left, right);
        merge_panels(m, totals, right);
        return;
    }
    const blas1_call *call = m->job->call;
    host_span span;
    span.n = n;
    span.route = m->job->route;
    aim_stream(&span, 0, &call->vectors[0], 0, start);
    /* The last first, since Gram-Schmidt's maxpy has to start with the first. */
    for (int p = m->panel_count - 1; p >= 0; p--) {
        /* A short last panel repeats its last vector, which is then in the nearest cache. */
        for (int i = 0; i < PANEL; i++)
            aim_stream(&span, i + 1, &call->vectors[1],
                       min64(m->first + (int64_t)p * PANEL + i, call->count - 1), start);
        m->job->sweep(&span, &totals[p]);
    }
}

static void dot_chunks(const void *shared, int64_t first, int64_t end) {
    const multi_job *m = shared;
    for (int64_t i = first; i < end; i++)
        dot_range(m, i * m->chunk, min64(m->chunk, m->job->call->n - i * m->chunk),
                  &m->totals[i * m->panel_count]);
}

void blas1_host_multi_dot(const host_job *job) {
    const blas1_call *call = job->call;
    const int64_t widest = min64(MAX_PANELS, divide_up(call->count, PANEL));
    multi_job m = {.job = job,
                   .piece = RESIDENT_BYTES / type_size(call->vectors[0].type),
                   .chunk = chunk_length(call->n, GRAIN, MAX_CHUNKS)};
    const int64_t wanted = divide_up(call->n, m.chunk) * widest;
    total on_stack[TOTALS_ON_STACK];
    total *on_heap = wanted > TOTALS_ON_STACK ? malloc(sizeof(total) * (size_t)wanted) : NULL;
    m.totals = on_heap ? on_heap : on_stack;
    if (!on_heap) /* fewer chunks give the same bits */
        m.chunk = chunk_length(call->n, m.chunk, TOTALS_ON_STACK / widest);
    const int64_t chunks = divide_up(call->n, m.chunk);
    for (; m.first < call->count; m.first += (int64_t)MAX_PANELS * PANEL) {
        m.panel_count = (int)min64(MAX_PANELS, divide_up(call->count - m.first, PANEL));
        blas1_run_job(&job->schedule, dot_chunks, &m, chunks);
        for (int64_t gap = 1; gap < chunks; gap *= 2)
            for (int64_t i = 0; i + gap < chunks; i += 2 * gap)
                merge_panels(&m, &m.totals[i * m.panel_count],
                             &m.totals[(i + gap) * m.panel_count]);
        for (int i = 0; i < MAX_PANELS * PANEL && m.first + i < call->count; i++)
            job->unit->store(call, &m.totals[i / PANEL], i % PANEL, m.first + i);
    }
    free(on_heap);
}
