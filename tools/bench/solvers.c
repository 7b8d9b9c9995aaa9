/* The vector work of solver steps in double, against the same mathematics in a peer's calls. Ours
 * keeps its scalars in the backend's memory; the peer's keeps them on the host, as its users do. */
#include <limits.h>
#include <stdio.h>
#include <string.h>

#include "bench/bench.h"

const char *const solver_steps[] = {"cg", "gram-schmidt", "mdot-gemv", "maxpy-gemv", nullptr};
typedef enum step { CG, GRAM_SCHMIDT, MDOT_GEMV, MAXPY_GEMV } step;

constexpr int BASIS = 30;

typedef struct solver_work {
    step step;
    blas1_handle handle;
    int64_t n, stride;
    double *vectors; /* CG's x, r, p and q; or w, then the basis */
    double *scalars; /* small numbers that the steps overwrite, then constant ones */
    double *constants;
} solver_work;

static double *vector(const solver_work *w, int i) {
    return w->vectors + i * w->stride;
}

/* No matrix is applied, so real coefficients would soon blow the vectors up. The quotients have
 * small constant numerators in their place, and cost the same. */
static int run_step(const solver_work *w) {
    blas1_handle h = w->handle;
    const int64_t n = w->n;
    const blas1_ratio alpha = {w->constants, w->constants + BASIS, 0};
    const blas1_ratio minus_alpha = {w->constants, w->constants + BASIS, 1};
    int failed = 0;
    if (w->step == CG) {
        failed |= (int)blas1_ddot(h, n, vector(w, 2), 1, vector(w, 3), 1, w->scalars);
        failed |= (int)blas1_daxpy_dot_ratio(h, n, &minus_alpha, vector(w, 3), 1, vector(w, 1), 1,
                                             vector(w, 1), 1, w->scalars + 1);
        return failed | (int)blas1_dcg_update_ratio(h, n, &alpha, &alpha, vector(w, 1), 1,
                                                    vector(w, 2), 1, vector(w, 0), 1);
    }
    if (w->step != MAXPY_GEMV)
        failed |= (int)blas1_dmdot_strided(h, n, BASIS, vector(w, 0), 1, vector(w, 1), 1, w->stride,
                                           w->scalars);
    if (w->step != MDOT_GEMV)
        failed |= (int)blas1_dmaxpy_strided_ratio(h, n, BASIS, &minus_alpha, vector(w, 1), 1,
                                                  w->stride, vector(w, 0), 1);
    return failed;
}

static int run_ours(const contender *c, int64_t repeats) {
    int failed = 0;
    for (; repeats > 0; repeats--)
        failed |= run_step(c->work);
    return failed;
}

typedef struct peer_routines {
    peer_call dot, axpy, scal, axpby;
    bool has_axpby;
    arguments a;
    double alpha, beta, result;
} peer_routines;

static int call(peer_routines *p, const peer_call *routine_call, double *x, double *y) {
    p->a.vectors[0] = x;
    p->a.vectors[1] = y;
    return routine_call->invoke(routine_call, &p->a);
}

static int run_peer_cg(const solver_work *w, peer_routines *p) {
    int failed = call(p, &p->dot, vector(w, 2), vector(w, 3));
    failed |= call(p, &p->axpy, vector(w, 2), vector(w, 0));
    failed |= call(p, &p->axpy, vector(w, 3), vector(w, 1));
    failed |= call(p, &p->dot, vector(w, 1), vector(w, 1));
    if (p->has_axpby)
        return failed | call(p, &p->axpby, vector(w, 1), vector(w, 2));
    failed |= call(p, &p->scal, vector(w, 2), nullptr);
    return failed | call(p, &p->axpy, vector(w, 1), vector(w, 2));
}

static int run_peer_gram_schmidt(const solver_work *w, peer_routines *p) {
    int failed = 0;
    for (int j = 1; j <= BASIS; j++)
        failed |= call(p, &p->dot, vector(w, j), vector(w, 0));
    for (int j = 1; j <= BASIS; j++)
        failed |= call(p, &p->axpy, vector(w, j), vector(w, 0));
    return failed;
}

static int run_level1(const contender *c, int64_t repeats) {
    const solver_work *w = c->work;
    const peer *library = c->call.peer;
    peer_routines p = {.a = {.n = w->n, .incs = {1, 1}}, .alpha = 1e-3, .beta = 0.5};
    p.a.scalars[0] = &p.alpha;
    p.a.scalars[1] = &p.beta;
    p.a.result = &p.result;
    p.dot = c[0].call;
    p.has_axpby = bind_peer(library, find_routine("daxpby", nullptr), &p.axpby);
    int failed = !bind_peer(library, find_routine("daxpy", nullptr), &p.axpy) ||
                 !bind_peer(library, find_routine("dscal", nullptr), &p.scal);
    for (; repeats > 0 && !failed; repeats--)
        failed = w->step == CG ? run_peer_cg(w, &p) : run_peer_gram_schmidt(w, &p);
    return failed;
}

typedef void cblas_gemv(int, int, int, int, double, const double *, int, const double *, int,
                        double, double *, int);
typedef int gpu_gemv(void *, int, int, int, const double *, const double *, int, const double *,
                     int, const double *, double *, int);

static int run_gemv(const contender *c, int64_t repeats) {
    enum { COLUMN_MAJOR = 102, AS_IS = 111 };
    const solver_work *w = c->work;
    const peer *p = c->call.peer;
    const int transposes = w->step == MDOT_GEMV;
    const double one = 1;
    const double beta = !transposes;
    const double *x = transposes ? vector(w, 0) : w->constants;
    double *y = transposes ? w->scalars : vector(w, 0);
    int failed = 0;
    for (; repeats > 0; repeats--)
        if (p->kind == PEER_CBLAS)
            ((cblas_gemv *)c->call.function)(COLUMN_MAJOR, AS_IS + transposes, (int)w->n, BASIS, 1,
                                             vector(w, 1), (int)w->stride, x, 1, beta, y, 1);
        else
            failed |= ((gpu_gemv *)c->call.function)(
                p->handle, (p->kind == PEER_CUBLAS ? 0 : AS_IS) + transposes, (int)w->n, BASIS,
                &one, vector(w, 1), (int)w->stride, x, 1, &beta, y, 1);
    return failed;
}

static void enter_peer(const peer *p, solver_work *w, contender *c) {
    static const char *const gemv_names[] = {"cblas_dgemv", "cublasDgemv_v2", "rocblas_dgemv"};
    *c = (contender){.work = w,
                     .call = {.peer = p, .function = peer_function(p, gemv_names[p->kind])}};
    set_peer_pointer_mode(p, BLAS1_POINTER_MODE_HOST);
    if (w->stride > INT_MAX)
        return;
    if (w->step >= MDOT_GEMV)
        c->run = c->call.function ? run_gemv : nullptr;
    else
        c->run = bind_peer(p, find_routine("ddot", nullptr), &c->call) ? run_level1 : nullptr;
}

measurement measure_solver_step(session *s, const char *name, int64_t n) {
    static const int passes[] = {10, 2 * BASIS + 3, BASIS + 1, BASIS + 2};
    solver_work w = {.handle = s->handle, .n = n, .stride = (n + 31) / 32 * 32 + 32};
    while (strcmp(solver_steps[w.step], name) != 0)
        w.step++;
    const int64_t bytes = (w.step == CG ? 4 : BASIS + 1) * w.stride * (int64_t)sizeof(double);
    require_feasible(name, bytes, bytes);
    double constants[BASIS + 1];
    for (int i = 0; i <= BASIS; i++)
        constants[i] = i < BASIS ? 1e-3 : 2;
    w.vectors = (double *)(void *)reserve(s, &s->vectors, bytes);
    w.scalars = (double *)(void *)reserve(s, &s->small, 2 * sizeof constants);
    w.constants = w.scalars + BASIS;
    fill_random(s, (char *)w.vectors, BLAS1_TYPE_F64, bytes);
    upload(s, w.constants, constants, sizeof constants);
    require(s, blas1_set_pointer_mode(s->handle, BLAS1_POINTER_MODE_DEVICE));

    contender contenders[MAX_PEERS + 1] = {{.run = run_ours, .work = &w}};
    for (int i = 0; i < s->peer_count; i++)
        enter_peer(&s->peers[i], &w, &contenders[i + 1]);
    time_side_by_side(s, contenders, s->peer_count + 1);
    if (contenders[0].seconds == 0)
        die("%s", blas1_last_error(s->handle));

    measurement m = {.n = n,
                     .count = w.step == CG ? 1 : BASIS,
                     .inc = 1,
                     .mode = BLAS1_POINTER_MODE_DEVICE,
                     .bytes = (double)passes[w.step] * (double)n * sizeof(double),
                     .seconds = contenders[0].seconds,
                     .error = -1};
    snprintf(m.name, sizeof m.name, "%s", name);
    for (int i = 0; i < s->peer_count; i++)
        m.peer_seconds[i] = contenders[i + 1].seconds;
    return m;
}
