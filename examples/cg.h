/* Conjugate gradients with every scalar in the backend's memory. Nothing in an iteration waits for
 * the device, so on a GPU it can be captured in a graph. */
#ifndef EXAMPLES_CG_H
#define EXAMPLES_CG_H

#include "poisson.h"

typedef struct cg {
    double *x, *r, *p, *q;
    double *scalars; /* [0] and [1]: the old and new r.r, alternately; [2]: p.q */
} cg;

/* Starts from x = 0. */
static inline cg new_cg(const poisson *a) {
    const cg s = {new_vector(a), new_vector(a), new_vector(a), new_vector(a),
                  new_zeros(a->h, 3, 0)};
    check(a->h, blas1_dcopy(a->h, a->n, a->mask, 1, s.r, 1));
    check(a->h, blas1_dcopy(a->h, a->n, s.r, 1, s.p, 1));
    check(a->h, blas1_dsumsq(a->h, a->n, s.r, 1, &s.scalars[0]));
    return s;
}

static inline void free_cg(const poisson *a, const cg *s) {
    double *const vectors[] = {s->x, s->r, s->p, s->q};
    for (int i = 0; i < 4; i++)
        free_vector(a, vectors[i]);
    check(a->h, blas1_free(a->h, s->scalars));
}

/* Two iterations, after which r.r is in scalars[0] again. */
static inline void run_two_iterations(const poisson *a, const cg *s) {
    blas1_handle h = a->h;
    double *pq = &s->scalars[2];
    for (int turn = 0; turn < 2; turn++) {
        double *rr = &s->scalars[turn];
        double *next_rr = &s->scalars[1 - turn];
        const blas1_ratio alpha = {rr, pq, 0};
        const blas1_ratio minus_alpha = {rr, pq, 1};
        const blas1_ratio beta = {next_rr, rr, 0};
        apply_laplacian(a, s->p, s->q);
        check(h, blas1_ddot(h, a->n, s->p, 1, s->q, 1, pq));
        check(h, blas1_daxpy_dot_ratio(h, a->n, &minus_alpha, s->q, 1, s->r, 1, s->r, 1, next_rr));
        check(h, blas1_dcg_update_ratio(h, a->n, &alpha, &beta, s->r, 1, s->p, 1, s->x, 1));
    }
}

#endif
