/* Many small tridiagonal systems, solved as one batch by conjugate gradients. Each is a row of a
 * rank-2 array, has its own scalars, and stops by itself once it has converged. */
#include "poisson.h"

constexpr int64_t UNKNOWNS = 24;

/* System i has 2 + 1 / (1 + i) on its diagonal, and -1 beside it. `left` and `right` are p,
 * shifted.
 */
#define PRODUCT "(2 + 1 / (1 + index(0))) * p - left - right"

static const char multiply_text[] = "multiply(q, p, left, right) { q = " PRODUCT " }";
static const char start_text[] = "start(r, p, rr) { r = 1; p = 1; rr = dot(r, r, axis=-1) }";
static const char step_text[] = "step(x, r, p, rr, worst, q) {\n"
                                "    alpha = rr > 1e-20 ? rr / dot(p, q, axis=-1) : 0;\n"
                                "    x += alpha * p;\n"
                                "    r -= alpha * q;\n"
                                "    next = dot(r, r, axis=-1);\n"
                                "    p = r + (rr > 1e-20 ? next / rr : 0) * p;\n"
                                "    rr = next;\n"
                                "    worst = sqrt(max(rr));\n"
                                "}";
static const char residual_text[] =
    "residual(worst, p, left, right) { worst = max(nrm2(1 - (" PRODUCT "), axis=-1)) }";

static blas1_program compile(blas1_handle h, const char *text) {
    blas1_program program = nullptr;
    check(h, blas1_program_create(h, &program, text));
    return program;
}

/* A zero lies before and after each row, for the shifted views to read. */
static blas1_arg rows_of(double *first, const int64_t *shape) {
    static const int64_t strides[] = {UNKNOWNS + 1, 1};
    return blas1_tensor_arg(&(blas1_tensor){first, BLAS1_TYPE_F64, 2, shape, strides});
}

int main(int argc, char **argv) {
    const int64_t side = grid_side(argc, argv, 100);
    const int64_t shape[] = {side * side, UNKNOWNS};
    const int64_t span = shape[0] * (UNKNOWNS + 1) + 1;
    blas1_handle h = nullptr;
    check(nullptr, blas1_create(&h, BLAS1_BACKEND_AUTO));
    double *memory = new_zeros(h, 4 * span + shape[0] + 1, 0);
    double *x = memory + 1, *r = x + span, *p = r + span, *q = p + span;
    double *rr = memory + 4 * span, *worst = rr + shape[0];
    blas1_program multiply = compile(h, multiply_text), start = compile(h, start_text);
    blas1_program step = compile(h, step_text), residual = compile(h, residual_text);

    const blas1_arg product[] = {rows_of(q, shape), rows_of(p, shape), rows_of(p - 1, shape),
                                 rows_of(p + 1, shape)};
    const blas1_arg state[] = {rows_of(x, shape),
                               rows_of(r, shape),
                               rows_of(p, shape),
                               blas1_vector_arg(BLAS1_TYPE_F64, shape[0], rr, 1),
                               blas1_scalar_arg(BLAS1_TYPE_F64, worst),
                               rows_of(q, shape)};
    int iterations = 0;
    check(h, blas1_program_run(h, start, 3, state + 1));
    do {
        for (int i = 0; i < 10; i++, iterations++) {
            check(h, blas1_program_run(h, multiply, 4, product));
            check(h, blas1_program_run(h, step, 6, state));
        }
    } while (read_number(h, worst) > 1e-9 && iterations < 100);

    double error = 0;
    const blas1_arg solution[] = {blas1_host_arg(BLAS1_TYPE_F64, &error), rows_of(x, shape),
                                  rows_of(x - 1, shape), rows_of(x + 1, shape)};
    check(h, blas1_program_run(h, residual, 4, solution));
    const int outcome = report("the worst of the batch", iterations, error, 1);
    blas1_program_destroy(multiply);
    blas1_program_destroy(start);
    blas1_program_destroy(step);
    blas1_program_destroy(residual);
    check(h, blas1_free(h, memory));
    blas1_destroy(h);
    return outcome;
}
