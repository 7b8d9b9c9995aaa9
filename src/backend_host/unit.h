/* What one compilation of the kernel templates, for one precision and instruction set, offers. */
#ifndef BLAS1_HOST_UNIT_H
#define BLAS1_HOST_UNIT_H

#include "ops/accumulator.h"
#include "ops/coefficients.h"

/* Sums are cut into blocks whose length divides this, and whose partials combine in a pairwise
 * tree. So work can be split at its power-of-two multiples without changing a bit of the result. */
enum { GRAIN = 8192 };
enum { CACHE_LINE = 64 };

/* How a call's data is best brought from where it lies. No result depends on it. */
typedef struct route {
    bool far;  /* the whole call is larger than the last cache */
    int ways;  /* how many parts of each vector to walk abreast */
    int ahead; /* how many bytes ahead to prefetch, if any */
} route;

enum { MOST_WAYS = 8 };

INLINE route direct_route(void) {
    const route r = {false, 1, 0};
    return r;
}

/* The others have enough streams of their own. */
INLINE bool has_ways(blas1_kernel kernel) {
    const kernel_shape shape = shape_of(kernel);
    return shape.sweep != SWEEP_panel && shape.vectors <= 3;
}

/* The mask of the stream that a kernel writes without reading, if any. */
INLINE unsigned written_only(kernel_shape shape) {
    return shape.writes & ~(unsigned)shape.reads;
}

/* One item, or a piece of one. */
typedef struct host_span {
    int64_t n;
    char *at[MAX_STREAMS];
    int64_t inc[MAX_STREAMS];
    route route;
    coefficients k;
} host_span;

/* An update ignores the partial. */
typedef void (*span_kernel)(const host_span *span, partial *t);

/* One pass of maxpy over y. No alpha is 0. More streams than these outrun the prefetchers. */
enum { MAX_COMBINED_AT_ONCE = 10 };
typedef struct host_combination {
    char *y;
    int64_t y_inc, x_inc;
    int count;
    int ahead; /* as in a route */
    const char *x[MAX_COMBINED_AT_ONCE];
    number alpha[MAX_COMBINED_AT_ONCE];
} host_combination;

typedef struct host_unit {
    blas1_lane_kernel lane[OPERATION_COUNT];
    blas1_strided_kernel strided_lane[OPERATION_COUNT];
    /* A dense span's increments are all 1, and are not read. */
    span_kernel dense_span[OPERATION_COUNT];
    span_kernel strided_span[OPERATION_COUNT];
    /* Elements start to end - 1. */
    void (*combine[OPERATION_COUNT])(const host_combination *c, int64_t start, int64_t end);
    /* Items first to end - 1 of a public batched routine, when dense and with n <= short_limit.
     * k serves them all, unless each has its own scalars. */
    void (*items[OPERATION_COUNT])(const blas1_call *call, const coefficients *k, int64_t first,
                                   int64_t end);
    /* Stores result `index` of a partial as element `place` of the call's results. */
    void (*store)(const blas1_call *call, const partial *t, int index, int64_t place);
    int64_t short_limit;
} host_unit;

#endif
