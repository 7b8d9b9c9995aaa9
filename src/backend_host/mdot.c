/* mdot, blocked for the cache: a piece of x stays in L2 while it is multiplied by the other
 * vectors, PANEL of them at a time. */
#include <stdlib.h>

#include "backend_host/host.h"
#include "backend_host/pairwise_tree.h"

enum {
    MAX_PANELS = 8, /* x is read once for every 32 others */
    MAX_CHUNKS = 64,
    CHUNK_TREE_DEPTH = 7,
    PARTIALS_ON_STACK = 64 /* all of them would take 40 KiB */
};

typedef struct multi_job {
    const host_job *job;
    accumulator accumulator;
    int64_t first; /* the first of the other vectors in this pass over x */
    int panel_count;
    int64_t piece, chunk; /* lengths: a chunk is one task for a thread, and has several pieces */
    partial *partials;    /* for each chunk and panel */
} multi_job;

static void dot_piece(const multi_job *m, int64_t start, int64_t n, partial *partials) {
    const blas1_call *call = m->job->call;
    host_span span;
    span.n = n;
    span.access = m->job->access;
    set_span_operand(&span, 0, &call->vectors[0], 0, start);
    /* Panels go last to first. In Gram-Schmidt a maxpy follows, which must start with the first
     * vectors, and so finds them in cache. */
    for (int p = m->panel_count - 1; p >= 0; p--) {
        /* A short last panel is padded by repeating its last vector, whose loads then hit L1. */
        for (int i = 0; i < PANEL; i++)
            set_span_operand(&span, i + 1, &call->vectors[1],
                             min64(m->first + (int64_t)p * PANEL + i, call->count - 1), start);
        m->job->sweep(&span, &partials[p]);
    }
}

static void dot_chunks(const void *shared, int64_t first, int64_t end) {
    const multi_job *m = shared;
    const size_t leaf_bytes = sizeof(partial) * (size_t)m->panel_count;
    /* Room for the deepest possible tree would overflow a small stack. */
    partial levels[tree_depth(divide_up(m->chunk, m->piece)) * m->panel_count];
    for (int64_t i = first; i < end; i++) {
        const int64_t stop = i * m->chunk + min64(m->chunk, m->job->call->n - i * m->chunk);
        pairwise_tree tree = start_tree(m->accumulator, m->panel_count, levels);
        for (int64_t start = i * m->chunk; start < stop; start += m->piece) {
            dot_piece(m, start, min64(m->piece, stop - start), next_leaf(&tree));
            grow_tree(&tree, 1);
        }
        memcpy(&m->partials[i * m->panel_count], finish_tree(&tree), leaf_bytes);
    }
}

static void store_panel(const multi_job *m, int panel, int64_t chunks) {
    const int64_t first = m->first + (int64_t)panel * PANEL;
    partial levels[CHUNK_TREE_DEPTH];
    pairwise_tree tree = start_tree(m->accumulator, 1, levels);
    const partial *root = &m->partials[panel];
    for (int64_t i = 0; chunks > 1 && i < chunks; i++) {
        *next_leaf(&tree) = m->partials[i * m->panel_count + panel];
        grow_tree(&tree, 1);
    }
    root = chunks > 1 ? finish_tree(&tree) : root;
    for (int i = 0; i < PANEL && first + i < m->job->call->count; i++)
        store_result(m->job, root, i, first + i);
}

void blas1_host_multi_dot(const host_job *job) {
    const blas1_call *call = job->call;
    const int64_t widest = min64(MAX_PANELS, divide_up(call->count, PANEL));
    multi_job m = {.job = job,
                   .accumulator = accumulator_of(call->kernel, call->precision),
                   .piece = RESIDENT_BYTES / type_size(call->vectors[0].type),
                   .chunk = chunk_length(call->n, GRAIN, MAX_CHUNKS)};
    const int64_t wanted = divide_up(call->n, m.chunk) * widest;
    partial on_stack[PARTIALS_ON_STACK];
    partial *on_heap = wanted > PARTIALS_ON_STACK ? malloc(sizeof(partial) * (size_t)wanted) : NULL;
    m.partials = on_heap ? on_heap : on_stack;
    if (!on_heap) /* fewer chunks give the same bits */
        m.chunk = chunk_length(call->n, m.chunk, PARTIALS_ON_STACK / widest);
    const int64_t chunks = divide_up(call->n, m.chunk);
    for (; m.first < call->count; m.first += (int64_t)MAX_PANELS * PANEL) {
        m.panel_count = (int)min64(MAX_PANELS, divide_up(call->count - m.first, PANEL));
        blas1_run_job(&job->schedule, dot_chunks, &m, chunks);
        for (int panel = 0; panel < m.panel_count; panel++)
            store_panel(&m, panel, chunks);
    }
    free(on_heap);
}
