/* The table of kernels for one precision and instruction set, and the arguments that they take. */
#ifndef BLAS1_HOST_KERNEL_TABLE_H
#define BLAS1_HOST_KERNEL_TABLE_H

#include "ops/accumulator.h"
#include "ops/coefficients.h"

/* Sums are cut into blocks whose length divides this, and whose partials combine in a pairwise
 * tree. So work can be split at its power-of-two multiples without changing a bit of the result. */
enum { GRAIN = 8192 };
enum { CACHE_LINE = 64 };

/* How a sweep should fetch a call's data, given where in the memory hierarchy it lies. No result
 * depends on it. */
typedef struct access_plan {
    bool exceeds_cache; /* the whole call is larger than the last cache */
    int interleave;     /* how many sections of each vector to walk at once */
    int ahead;          /* the prefetch distance in bytes, or 0 for none */
} access_plan;

enum { MAX_INTERLEAVE = 8 };

INLINE access_plan direct_access(void) {
    const access_plan plan = {false, 1, 0};
    return plan;
}

/* A kernel with more vectors already reads from enough places in memory at once. */
INLINE bool can_interleave(blas1_kernel kernel) {
    const op_info op = info_of(kernel);
    return op.sweep != SWEEP_panel && op.vectors <= 3;
}

/* A bit for each vector that a kernel writes without reading. */
INLINE unsigned written_only(op_info op) {
    return op.writes & ~(unsigned)op.reads;
}

/* The work for one call of a sweep: a batch item, or a range of its elements. */
typedef struct host_span {
    int64_t n;
    char *at[MAX_OPERANDS];
    int64_t inc[MAX_OPERANDS];
    access_plan access;
    coefficients k;
} host_span;

/* An update ignores the partial. */
typedef void (*span_kernel)(const host_span *span, partial *reduced);

/* One pass of maxpy over y. No alpha is 0. The hardware prefetchers cannot follow more vectors than
 * this at once. */
enum { MAX_COMBINED_AT_ONCE = 10 };
typedef struct host_combination {
    char *y;
    int64_t y_inc, x_inc;
    int count;
    int prefetch_bytes; /* as access_plan's `ahead` */
    const char *x[MAX_COMBINED_AT_ONCE];
    number alpha[MAX_COMBINED_AT_ONCE];
} host_combination;

typedef struct kernel_table {
    /* The fast path's tables, which the core calls directly. */
    blas1_lane_kernel fast[OPERATION_COUNT];
    blas1_strided_kernel fast_strided[OPERATION_COUNT];
    /* A dense span's increments are all 1, and are not read. */
    span_kernel dense_span[OPERATION_COUNT];
    span_kernel strided_span[OPERATION_COUNT];
    /* Elements start to end - 1. */
    void (*combine[OPERATION_COUNT])(const host_combination *c, int64_t start, int64_t end);
    /* Runs items first to end - 1 of a batch of dense vectors with n <= short_limit. k holds the
     * coefficients for all of them, unless each item has its own scalars. */
    void (*items[OPERATION_COUNT])(const blas1_call *call, const coefficients *k, int64_t first,
                                   int64_t end);
    /* Stores result `index` of a partial as element `place` of the call's results. */
    void (*store)(const blas1_call *call, const partial *reduced, int index, int64_t place);
    int64_t short_limit;
} kernel_table;

#endif
