/* maxpy's loop. Some vecs of y stay in registers while each of the other vectors adds to them. */
#ifndef BLAS1_HOST_SWEEP_COMBINE_H
#define BLAS1_HOST_SWEEP_COMBINE_H

#include "backend_host/kernels/operands.h"

enum { COMBINE_UNROLL = 4 };

INLINE void add_multiple_run(blas1_kernel kernel, factor f, const char *x, int vecs, int count,
                             vec *v) {
    UNROLL
    for (int u = 0; u < COMBINE_UNROLL; u++)
        if (u < vecs)
            v[u] = combine_step(kernel, f, load_run(x + (int64_t)u * WIDTH_BYTES, count), v[u]);
}

/* Updates `vecs` vecs of y, of `count` elements each, from element `start` on. `vecs` and `count`
 * are constants. Returns the next element. */
INLINE int64_t combine_run(blas1_kernel kernel, const host_combination *c, const factor *f,
                           steps step, int64_t start, int vecs, int count) {
    char *y = c->y + start * step.of[0];
    vec v[COMBINE_UNROLL];
    UNROLL
    for (int u = 0; u < COMBINE_UNROLL; u++)
        v[u] = u < vecs ? load_run(y + (int64_t)u * WIDTH_BYTES, count) : vec_splat(0);
    if (vecs == 1) {
        NO_UNROLL
        for (int j = 0; j < c->count; j++)
            add_multiple_run(kernel, f[j], c->x[j] + start * step.of[1], vecs, count, v);
    } else {
        /* The hardware prefetcher tracks each load instruction's addresses, so this is unrolled to
         * give each vector its own instructions. */
        UNROLL
        for (int j = 0; j < MAX_COMBINED_AT_ONCE; j++) {
            if (j >= c->count)
                break;
            const char *x = c->x[j] + start * step.of[1];
            if (UNLIKELY(c->prefetch_bytes))
                prefetch_operands(FIRST_VECTOR, (cursor){{(char *)x}}, vecs, c->prefetch_bytes);
            add_multiple_run(kernel, f[j], x, vecs, count, v);
        }
    }
    UNROLL
    for (int u = 0; u < COMBINE_UNROLL; u++)
        if (u < vecs)
            store_run(y + (int64_t)u * WIDTH_BYTES, v[u], count, false);
    return start + (int64_t)vecs * count;
}

INLINE void combine_span(blas1_kernel kernel, const host_combination *c, int64_t start,
                         int64_t end) {
    const steps dense = dense_steps();
    const steps step = {{c->y_inc * ELEMENT_SIZE, c->x_inc * ELEMENT_SIZE}};
    factor f[MAX_COMBINED_AT_ONCE];
    for (int j = 0; j < c->count; j++)
        f[j] = make_factor(c->alpha[j]);
    if (c->x_inc == 1 && c->y_inc == 1) {
        /* Align to the first x, not to y: the x's make most of the loads, and are often aligned
         * alike. */
        const int64_t aligned =
            min64(end, start + elements_before_boundary(c->x[0] + start * ELEMENT_SIZE));
        while (start < aligned)
            start = combine_run(kernel, c, f, dense, start, 1, 1);
        while (end - start >= (int64_t)COMBINE_UNROLL * WIDTH)
            start = combine_run(kernel, c, f, dense, start, COMBINE_UNROLL, WIDTH);
        while (end - start >= WIDTH)
            start = combine_run(kernel, c, f, dense, start, 1, WIDTH);
    }
    while (start < end)
        start = combine_run(kernel, c, f, step, start, 1, 1);
}

#endif
