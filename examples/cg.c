/* Solves a 2-D Poisson problem by conjugate gradients, on whichever backend BLAS1_BACKEND names. */
#include "cg.h"

int main(int argc, char **argv) {
    const int64_t side = grid_side(argc, argv, 200);
    blas1_handle h = nullptr;
    check(nullptr, blas1_create(&h, BLAS1_BACKEND_AUTO));
    const poisson a = new_poisson(h, side, side);
    const cg s = new_cg(&a);

    /* The host looks at the residual only now and then. */
    int iterations = 0;
    while (sqrt(read_number(h, &s.scalars[0])) > 1e-8 * (double)side && iterations < 10 * side)
        for (int i = 0; i < 5; i++, iterations += 2)
            run_two_iterations(&a, &s);

    compute_residual(&a, s.x, s.r);
    check(h, blas1_dnrm2(h, a.n, s.r, 1, s.scalars));
    const int outcome = report("CG", iterations, read_number(h, s.scalars), side);
    free_cg(&a, &s);
    free_poisson(&a);
    blas1_destroy(h);
    return outcome;
}
