/* The vector work of one iteration of a Krylov solver in double: as programs, and as the calls that
 * a peer's users make. No matrix is applied, so the coefficients are clamped to keep the vectors
 * from blowing up. That costs a little more than a real solver's do. */
#include <limits.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "bench/bench.h"

const char *const program_solvers[] = {"program-cg", "program-bicgstab", "program-minres", nullptr};

constexpr int VECTORS = 6;
constexpr int SCALARS = 6;

/* Arguments are named by characters: digits for vectors, and letters for scalars. */
typedef struct solver {
    const char *texts[2], *arguments[2];
    /* Three characters a call: dot, nrm2, axpy, scal or, as b, axpby; and then its vectors. */
    const char *peer_calls;
    int passes; /* over one vector, by the programs */
} solver;

static const solver solvers[] = {
    {{"cg(x, r, p, q, rr) { pq = dot(p, q); if (rr >= 0 && pq == pq) {"
      " alpha = clamp(rr / pq, -1e-9, 1e-9); r -= alpha * q; next = dot(r, r); x += alpha * p;"
      " p = r + min(next / rr, 0.5) * p; rr = next } }"},
     {"0123a"},
     "d23a20a31d11b12",
     10},
    {{"half(r, r0, v, rho, alpha, rr) { d = dot(r0, v); if (rr >= 0 && d == d) {"
      " alpha = clamp(rho / d, 1e-9, 2e-9); r -= alpha * v } }",
      "rest(x, r, r0, p, v, t, rho, alpha, rr) { if (rr >= 0) {"
      " omega = clamp(dot(t, r) / dot(t, t), 1e-9, 2e-9); x += alpha * p + omega * r; r -= omega * "
      "t;"
      " next = dot(r0, r); rr = dot(r, r); beta = clamp(next / rho * alpha / omega, 0.25, 0.5);"
      " p = r + beta * (p - omega * v); rho = next } }"},
     {"124abc", "012345abc"},
     "d24a41d51d55a30a10a51d21n1-a43b13",
     18},
    {{"minres(x, v, u, w, d, q, beta, c, c_old, s, s_old, eta) { if (eta == eta) {"
      " alpha = dot(v, q); t = q - alpha * v - min(beta, 0.5) * u; next = nrm2(t);"
      " delta = c * alpha - c_old * s * beta; rho = hypot(delta, next);"
      " rho2 = s * alpha + c_old * c * beta; rho3 = clamp(s_old * beta, 0.25 * rho, 0.5 * rho);"
      " c_old = c; s_old = s; c = delta / rho; s = next / rho;"
      " d = (v - rho3 * d - rho2 * w) * (1 / rho); x += c * eta * d; eta = max(-s * eta, 1e-9);"
      " u = t * (1 / next); beta = next } }"},
     {"012345abcdef"},
     "d15b52a12n2-s2-b14a34s4-a40",
     14}};

typedef struct solver_work {
    const solver *solver;
    blas1_handle handle;
    int64_t n, stride;
    double *vectors;
    blas1_program programs[2];
    blas1_arg args[2][VECTORS + SCALARS];
} solver_work;

static double *vector(const solver_work *w, char name) {
    return name == '-' ? nullptr : w->vectors + (name - '0') * w->stride;
}

static int run_ours(const contender *c, int64_t repeats) {
    const solver_work *w = c->work;
    int failed = 0;
    for (; repeats > 0; repeats--)
        for (int i = 0; i < 2 && w->programs[i]; i++)
            failed |= (int)blas1_program_run(w->handle, w->programs[i],
                                             (int)strlen(w->solver->arguments[i]), w->args[i]);
    return failed;
}

static int run_peer(const contender *c, int64_t repeats) {
    enum { DOT_CALL, NRM2_CALL, AXPY_CALL, SCAL_CALL, AXPBY_CALL, CALL_KINDS };
    static const char letters[] = "dnasb";
    static const char *const names[CALL_KINDS] = {"ddot", "dnrm2", "daxpy", "dscal", "daxpby"};
    const solver_work *w = c->work;
    peer_call calls[CALL_KINDS];
    double small = 1e-9;
    double half = 0.5;
    double result = 0;
    int failed = 0;
    for (int i = 0; i < AXPBY_CALL; i++)
        failed |= !bind_peer(c->call.peer, find_routine(names[i], nullptr), &calls[i]);
    const bool has_axpby =
        bind_peer(c->call.peer, find_routine(names[AXPBY_CALL], nullptr), &calls[AXPBY_CALL]);
    arguments a = {.n = w->n, .incs = {1, 1}, .scalars = {nullptr, &half}, .result = &result};
    for (; repeats > 0 && !failed; repeats--)
        for (const char *call = w->solver->peer_calls; *call; call += 3) {
            int kind = (int)(strchr(letters, *call) - letters);
            if (kind == AXPBY_CALL && !has_axpby) {
                a.vectors[0] = vector(w, call[2]);
                a.scalars[0] = &half;
                failed |= calls[SCAL_CALL].invoke(&calls[SCAL_CALL], &a);
                kind = AXPY_CALL;
            }
            a.vectors[0] = vector(w, call[1]);
            a.vectors[1] = vector(w, call[2]);
            a.scalars[0] = kind == SCAL_CALL ? &half : &small;
            failed |= calls[kind].invoke(&calls[kind], &a);
        }
    return failed;
}

measurement measure_program_solver(session *s, const char *name, int64_t n) {
    constexpr double ones[SCALARS] = {1, 1, 1, 1, 1, 1};
    int number = 0;
    while (strcmp(program_solvers[number], name) != 0)
        number++;
    solver_work w = {
        .solver = &solvers[number], .handle = s->handle, .n = n, .stride = (n + 31) / 32 * 32 + 32};
    require_feasible(name, (long double)w.stride * sizeof(double) * VECTORS, 0);
    const int64_t bytes = VECTORS * w.stride * (int64_t)sizeof(double);
    w.vectors = (double *)(void *)reserve(s, &s->vectors, bytes);
    double *scalars = (double *)(void *)reserve(s, &s->small, sizeof ones);
    fill_random(s, (char *)w.vectors, BLAS1_TYPE_F64, bytes);
    upload(s, scalars, ones, sizeof ones);
    for (int i = 0; i < 2 && w.solver->texts[i]; i++) {
        require(s, blas1_program_create(s->handle, &w.programs[i], w.solver->texts[i]));
        for (const char *c = w.solver->arguments[i]; *c; c++)
            w.args[i][c - w.solver->arguments[i]] =
                *c < 'a' ? blas1_vector_arg(BLAS1_TYPE_F64, n, vector(&w, *c), 1)
                         : blas1_scalar_arg(BLAS1_TYPE_F64, scalars + (*c - 'a'));
    }
    contender contenders[MAX_PEERS + 1] = {{.run = run_ours, .work = &w}};
    for (int i = 0; i < s->peer_count && w.stride <= INT_MAX; i++) {
        contenders[i + 1] =
            (contender){.run = run_peer, .work = &w, .call = {.peer = &s->peers[i]}};
        set_peer_pointer_mode(&s->peers[i], BLAS1_POINTER_MODE_HOST);
    }
    time_side_by_side(s, contenders, s->peer_count + 1);
    if (contenders[0].seconds == 0)
        die("%s", blas1_last_error(s->handle));
    blas1_program_destroy(w.programs[0]);
    blas1_program_destroy(w.programs[1]);

    /* A NaN in a scalar would have switched the work off. */
    double after[SCALARS];
    require(s, blas1_get_vector(s->handle, SCALARS, sizeof(double), scalars, 1, after, 1));
    measurement m = {.n = n,
                     .count = 1,
                     .inc = 1,
                     .mode = BLAS1_POINTER_MODE_DEVICE,
                     .bytes = (double)w.solver->passes * (double)n * sizeof(double),
                     .seconds = contenders[0].seconds,
                     .error = -1};
    for (int i = 0; i < SCALARS; i++)
        m.failed |= n > 0 && isnan(after[i]);
    snprintf(m.name, sizeof m.name, "%s", name);
    for (int i = 0; i < s->peer_count; i++)
        m.peer_seconds[i] = contenders[i + 1].seconds;
    return m;
}
