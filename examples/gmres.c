/* Solves a 2-D Poisson problem by restarted GMRES, on whichever backend BLAS1_BACKEND names. A
 * whole cycle of Arnoldi steps runs without the host, which then solves the small least-squares
 * problem. */
#include "poisson.h"

constexpr int STEPS = 30;
constexpr int ROWS = STEPS + 1;

typedef struct gmres {
    poisson a;
    int64_t stride; /* between basis vectors, with a margin of zeros between them */
    double *basis;
    double *hessenberg; /* column by column, and after it one more column for scratch */
    blas1_handle host;
} gmres;

/* Column j: A v[j], made orthogonal to the basis by classical Gram-Schmidt, twice. */
static void arnoldi_step(const gmres *g, int j) {
    blas1_handle h = g->a.h;
    const int64_t n = g->a.n;
    double *w = g->basis + (j + 1) * g->stride;
    double *column = g->hessenberg + (int64_t)j * ROWS;
    double *correction = g->hessenberg + (int64_t)STEPS * ROWS;
    apply_laplacian(&g->a, w - g->stride, w);
    for (int pass = 0; pass < 2; pass++) {
        double *products = pass == 0 ? column : correction;
        const blas1_ratio minus_products = {products, nullptr, 1};
        check(h, blas1_dmdot_strided(h, n, j + 1, w, 1, g->basis, 1, g->stride, products));
        check(h, blas1_dmaxpy_strided_ratio(h, n, j + 1, &minus_products, g->basis, 1, g->stride, w,
                                            1));
    }
    check(h, blas1_daxpy(h, j + 1, &g->a.constants[2], correction, 1, column, 1));
    check(h, blas1_dnrm2(h, n, w, 1, &column[j + 1]));
    check(h, blas1_drscl(h, n, &column[j + 1], w, 1));
}

/* Minimises |y - H z| by rotations, and leaves z in y. Returns how many steps it used: fewer if the
 * basis ran out, after which the columns are not numbers. */
static int solve_least_squares(blas1_handle host, double (*columns)[ROWS], double *y) {
    const double target = 1e-10 * y[0];
    int steps = 0;
    for (; steps < STEPS && fabs(y[steps]) > target; steps++) {
        const int j = steps;
        double c = 1;
        double s = 0;
        check(host, blas1_drotg(host, &columns[j][j], &columns[j][j + 1], &c, &s));
        check(host, blas1_drot(host, STEPS - j - 1, &columns[j + 1][j], ROWS,
                               &columns[j + 1][j + 1], ROWS, &c, &s));
        check(host, blas1_drot(host, 1, &y[j], 1, &y[j + 1], 1, &c, &s));
    }
    for (int j = steps - 1; j >= 0; j--) {
        y[j] /= columns[j][j];
        const blas1_ratio minus_y = {&y[j], nullptr, 1};
        check(host, blas1_daxpy_ratio(host, j, &minus_y, columns[j], 1, y, 1));
    }
    return steps;
}

/* Leaves the residual, scaled to length 1, as the first basis vector, and returns its length. */
static double restart(const gmres *g, const double *x) {
    compute_residual(&g->a, x, g->basis);
    check(g->a.h, blas1_dnrm2(g->a.h, g->a.n, g->basis, 1, g->hessenberg));
    check(g->a.h, blas1_drscl(g->a.h, g->a.n, g->hessenberg, g->basis, 1));
    return read_number(g->a.h, g->hessenberg);
}

static int run_cycle(const gmres *g, double residual, double *x) {
    blas1_handle h = g->a.h;
    double columns[STEPS + 1][ROWS];
    double y[ROWS] = {residual};
    for (int j = 0; j < STEPS; j++)
        arnoldi_step(g, j);
    check(h,
          blas1_get_vector(h, (int64_t)STEPS * ROWS, sizeof(double), g->hessenberg, 1, columns, 1));
    const int steps = solve_least_squares(g->host, columns, y);
    check(h, blas1_set_vector(h, steps, sizeof(double), y, 1, g->hessenberg, 1));
    check(h, blas1_dmaxpy_strided(h, g->a.n, steps, g->hessenberg, g->basis, 1, g->stride, x, 1));
    return steps;
}

int main(int argc, char **argv) {
    const int64_t side = grid_side(argc, argv, 60);
    blas1_handle h = nullptr;
    gmres g;
    check(nullptr, blas1_create(&h, BLAS1_BACKEND_AUTO));
    check(nullptr, blas1_create(&g.host, BLAS1_BACKEND_HOST));
    g.a = new_poisson(h, side, side);
    g.stride = g.a.n + g.a.width;
    g.basis = new_zeros(h, ROWS * g.stride, g.a.width);
    g.hessenberg = new_zeros(h, (int64_t)(STEPS + 1) * ROWS, 0);
    double *x = new_vector(&g.a);

    int iterations = 0;
    double residual = restart(&g, x);
    while (residual > 1e-8 * (double)side && iterations < 10 * side * side) {
        iterations += run_cycle(&g, residual, x);
        residual = restart(&g, x);
    }

    free_vector(&g.a, x);
    free_vector(&g.a, g.basis);
    check(h, blas1_free(h, g.hessenberg));
    free_poisson(&g.a);
    blas1_destroy(g.host);
    blas1_destroy(h);
    return report("GMRES", iterations, residual, side);
}
