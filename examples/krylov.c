/* CG, BiCGSTAB and MINRES on a 2-D Poisson problem, with all of their vector work in programs. The
 * scalars stay in the backend's memory, and the host looks at the residual every tenth iteration.
 * Once a solver has converged, its program's `if` keeps further iterations from changing anything.
 */
#include "poisson.h"

constexpr int VECTORS = 6;
constexpr int SCALARS = 6;
constexpr int BETWEEN_LOOKS = 10;

typedef struct solver {
    const poisson *a;
    double *vectors[VECTORS]; /* x is the first, and all start as zeros */
    double *scalars;
    double tolerance;
} solver;

static blas1_program compile(const solver *s, const char *text) {
    blas1_program program = nullptr;
    check(s->a->h, blas1_program_create(s->a->h, &program, text));
    return program;
}

static blas1_arg vector(const solver *s, const double *x) {
    return blas1_vector_arg(BLAS1_TYPE_F64, s->a->n, x, 1);
}

static blas1_arg scalar(const solver *s, int number) {
    return blas1_scalar_arg(BLAS1_TYPE_F64, s->scalars + number);
}

#define RUN(s, program, ...)                                                                       \
    do {                                                                                           \
        const blas1_arg args[] = {__VA_ARGS__};                                                    \
        check((s)->a->h, blas1_program_run((s)->a->h, program, sizeof args / sizeof *args, args)); \
    } while (false)

/* Scalar 0 is the residual's norm. */
static bool goes_on(const solver *s, int iterations) {
    return iterations % BETWEEN_LOOKS != 0 ||
           (fabs(read_number(s->a->h, s->scalars)) > s->tolerance && iterations < 20 * s->a->width);
}

static int solve_by_cg(const solver *s) {
    double *const *v = s->vectors;
    const blas1_arg x = vector(s, v[0]), r = vector(s, v[1]), p = vector(s, v[2]),
                    q = vector(s, v[3]);
    const blas1_arg norm = scalar(s, 0), rr = scalar(s, 1);
    const blas1_arg tolerance = blas1_host_arg(BLAS1_TYPE_F64, &s->tolerance);
    blas1_program start =
        compile(s, "start(r, p, norm, rr, b) { r = b; p = b; rr = dot(b, b); norm = sqrt(rr) }");
    blas1_program step = compile(s, "cg(x, r, p, norm, rr, q, tolerance) {\n"
                                    "    pq = dot(p, q);\n"
                                    "    if (norm > tolerance && pq > 0) {\n"
                                    "        alpha = rr / pq;\n"
                                    "        r -= alpha * q;\n"
                                    "        next = dot(r, r);\n"
                                    "        x += alpha * p;\n"
                                    "        p = r + next / rr * p;\n"
                                    "        rr = next;\n"
                                    "        norm = sqrt(rr);\n"
                                    "    }\n"
                                    "}");
    int iterations = 0;
    RUN(s, start, r, p, norm, rr, vector(s, s->a->mask));
    for (; goes_on(s, iterations); iterations++) {
        apply_laplacian(s->a, v[2], v[3]);
        RUN(s, step, x, r, p, norm, rr, q, tolerance);
    }
    blas1_program_destroy(start);
    blas1_program_destroy(step);
    return iterations;
}

/* The shadow residual is b. */
static int solve_by_bicgstab(const solver *s) {
    double *const *w = s->vectors;
    const blas1_arg x = vector(s, w[0]), r = vector(s, w[1]), p = vector(s, w[2]);
    const blas1_arg v = vector(s, w[3]), t = vector(s, w[4]), b = vector(s, s->a->mask);
    const blas1_arg norm = scalar(s, 0), rho = scalar(s, 1), alpha = scalar(s, 2);
    const blas1_arg tolerance = blas1_host_arg(BLAS1_TYPE_F64, &s->tolerance);
    blas1_program start =
        compile(s, "start(r, p, norm, rho, b) { r = b; p = b; rho = dot(b, b); norm = sqrt(rho) }");
    blas1_program half = compile(s, "half_step(r, alpha, b, v, rho, norm, tolerance) {\n"
                                    "    if (norm > tolerance) {\n"
                                    "        bv = dot(b, v);\n"
                                    "        alpha = bv != 0 ? rho / bv : 0;\n"
                                    "        r -= alpha * v;\n"
                                    "    }\n"
                                    "}");
    blas1_program rest =
        compile(s, "bicgstab(x, r, p, rho, norm, b, v, t, alpha, tolerance) {\n"
                   "    if (norm > tolerance) {\n"
                   "        tt = dot(t, t);\n"
                   "        omega = tt > 0 ? dot(t, r) / tt : 0;\n"
                   "        x += alpha * p + omega * r;\n"
                   "        r -= omega * t;\n"
                   "        next = dot(b, r);\n"
                   "        norm = nrm2(r);\n"
                   "        beta = rho * omega != 0 ? next / rho * alpha / omega : 0;\n"
                   "        p = r + beta * (p - omega * v);\n"
                   "        rho = next;\n"
                   "    }\n"
                   "}");
    int iterations = 0;
    RUN(s, start, r, p, norm, rho, b);
    for (; goes_on(s, iterations); iterations++) {
        apply_laplacian(s->a, w[2], w[3]);
        RUN(s, half, r, alpha, b, v, rho, norm, tolerance);
        apply_laplacian(s->a, w[1], w[4]);
        RUN(s, rest, x, r, p, rho, norm, b, v, t, alpha, tolerance);
    }
    blas1_program_destroy(start);
    blas1_program_destroy(half);
    blas1_program_destroy(rest);
    return iterations;
}

/* Each new Lanczos vector v and direction d replaces the older of the last two. */
static int solve_by_minres(const solver *s) {
    double *const *w = s->vectors;
    const blas1_arg tolerance = blas1_host_arg(BLAS1_TYPE_F64, &s->tolerance);
    blas1_program start =
        compile(s, "start(v, eta, c, c_old, b) { eta = nrm2(b); v = b / eta; c = 1; c_old = 1 }");
    blas1_program step =
        compile(s, "minres(x, v, v_old, d, d_old, q, eta, c, c_old, s, s_old, beta, tolerance) {\n"
                   "    if (abs(eta) > tolerance) {\n"
                   "        alpha = dot(v, q);\n"
                   "        u = q - alpha * v - beta * v_old;\n"
                   "        next = nrm2(u);\n"
                   "        delta = c * alpha - c_old * s * beta;\n"
                   "        rho = hypot(delta, next);\n"
                   "        above = s * alpha + c_old * c * beta;\n"
                   "        d_old = (v - s_old * beta * d_old - above * d) * (1 / rho);\n"
                   "        v_old = u * (next > 0 ? 1 / next : 0);\n"
                   "        c_old = c; c = delta / rho;\n"
                   "        s_old = s; s = next / rho;\n"
                   "        x += c * eta * d_old;\n"
                   "        eta *= -s;\n"
                   "        beta = next;\n"
                   "    }\n"
                   "}");
    int iterations = 0;
    RUN(s, start, vector(s, w[1]), scalar(s, 0), scalar(s, 1), scalar(s, 2), vector(s, s->a->mask));
    for (; goes_on(s, iterations); iterations++) {
        const int now = iterations % 2;
        apply_laplacian(s->a, w[1 + now], w[5]);
        RUN(s, step, vector(s, w[0]), vector(s, w[1 + now]), vector(s, w[2 - now]),
            vector(s, w[3 + now]), vector(s, w[4 - now]), vector(s, w[5]), scalar(s, 0),
            scalar(s, 1), scalar(s, 2), scalar(s, 3), scalar(s, 4), scalar(s, 5), tolerance);
    }
    blas1_program_destroy(start);
    blas1_program_destroy(step);
    return iterations;
}

static int try_method(const poisson *a, const char *name, int (*solve)(const solver *)) {
    solver s = {a, {}, new_zeros(a->h, SCALARS, 0), 1e-8 * (double)a->rows};
    for (int i = 0; i < VECTORS; i++)
        s.vectors[i] = new_vector(a);
    const int iterations = solve(&s);
    compute_residual(a, s.vectors[0], s.vectors[1]);
    check(a->h, blas1_dnrm2(a->h, a->n, s.vectors[1], 1, s.scalars));
    const int outcome = report(name, iterations, read_number(a->h, s.scalars), a->rows);
    for (int i = 0; i < VECTORS; i++)
        free_vector(a, s.vectors[i]);
    check(a->h, blas1_free(a->h, s.scalars));
    return outcome;
}

int main(int argc, char **argv) {
    const int64_t side = grid_side(argc, argv, 200);
    blas1_handle h = nullptr;
    check(nullptr, blas1_create(&h, BLAS1_BACKEND_AUTO));
    const poisson a = new_poisson(h, side, side);
    int outcome = try_method(&a, "CG", solve_by_cg);
    outcome |= try_method(&a, "BiCGSTAB", solve_by_bicgstab);
    outcome |= try_method(&a, "MINRES", solve_by_minres);
    free_poisson(&a);
    blas1_destroy(h);
    return outcome;
}
