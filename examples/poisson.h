/* The 2-D Poisson problem that the solver examples share, without a matrix. The grid has a border
 * of zeros, so the five-point stencil is five shifted vector operations and a mask, on any backend.
 */
#ifndef EXAMPLES_POISSON_H
#define EXAMPLES_POISSON_H

#include <blas1.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

/* `rows` rows of `width` points, of which the first and last are border. A vector also has a row of
 * zeros, or of a neighbour's points, on either side of its n elements. */
typedef struct poisson {
    blas1_handle h;
    int64_t width, rows, n;
    double *mask;      /* 1 inside the border */
    double *constants; /* 4, -1 and 1, in the backend's memory */
} poisson;

static inline void check(blas1_handle h, blas1_status status) {
    if (status != BLAS1_SUCCESS) {
        fprintf(stderr, "%s\n", blas1_last_error(h));
        /* Exit status 77 tells a test runner that this machine cannot run the program. */
        exit(status == BLAS1_ERROR_UNAVAILABLE ? 77 : 1);
    }
}

/* Zeros in the backend's memory, with `margin` more on either side. */
static inline double *new_zeros(blas1_handle h, int64_t n, int64_t margin) {
    const double zero = 0;
    void *memory = nullptr;
    check(h, blas1_malloc(h, &memory, sizeof(double) * (size_t)(n + 2 * margin)));
    check(h, blas1_set_pointer_mode(h, BLAS1_POINTER_MODE_HOST));
    check(h, blas1_dfill(h, n + 2 * margin, &zero, memory, 1));
    check(h, blas1_set_pointer_mode(h, BLAS1_POINTER_MODE_DEVICE));
    return (double *)memory + margin;
}

static inline double *new_vector(const poisson *p) {
    return new_zeros(p->h, p->n, p->width);
}

static inline void free_vector(const poisson *p, double *v) {
    check(p->h, blas1_free(p->h, v - p->width));
}

static inline double read_number(blas1_handle h, const double *in_backend) {
    double number = 0;
    check(h, blas1_get_vector(h, 1, sizeof number, in_backend, 1, &number, 1));
    return number;
}

/* `rows` of a grid with `side` points each way. Leaves the handle in device pointer mode. */
static inline poisson new_poisson(blas1_handle h, int64_t side, int64_t rows) {
    const double constants[] = {4, -1, 1};
    poisson p = {h, side + 2, rows, (side + 2) * rows, nullptr, new_zeros(h, 3, 0)};
    p.mask = new_vector(&p);
    check(h, blas1_set_vector(h, 3, sizeof(double), constants, 1, p.constants, 1));
    check(h, blas1_dfill_strided_batched(h, side, &p.constants[2], p.mask + 1, 1, p.width, rows));
    return p;
}

static inline void free_poisson(const poisson *p) {
    free_vector(p, p->mask);
    check(p->h, blas1_free(p->h, p->constants));
}

/* y = A x */
static inline void apply_laplacian(const poisson *p, const double *x, double *y) {
    const double *four = &p->constants[0];
    const double *minus_one = &p->constants[1];
    check(p->h, blas1_dwaxpby(p->h, p->n, four, x, 1, minus_one, x - 1, 1, y, 1));
    check(p->h, blas1_daxpy(p->h, p->n, minus_one, x + 1, 1, y, 1));
    check(p->h, blas1_daxpy(p->h, p->n, minus_one, x - p->width, 1, y, 1));
    check(p->h, blas1_daxpy(p->h, p->n, minus_one, x + p->width, 1, y, 1));
    check(p->h, blas1_dmul(p->h, p->n, p->mask, 1, y, 1, y, 1));
}

/* r = b - A x, where b is the mask. */
static inline void compute_residual(const poisson *p, const double *x, double *r) {
    apply_laplacian(p, x, r);
    check(p->h, blas1_daxpby(p->h, p->n, &p->constants[2], p->mask, 1, &p->constants[1], r, 1));
}

/* The first argument, if it is a number from 1 up; without one, `otherwise`. */
static inline int64_t grid_side(int argc, char **argv, int64_t otherwise) {
    char *end = nullptr;
    const int64_t side = argc > 1 ? strtoll(argv[1], &end, 10) : otherwise;
    if (side < 1 || side > 1000000 || (end && *end)) {
        fprintf(stderr, "usage: %s [points along a side, from 1 to 1000000]\n", argv[0]);
        exit(2);
    }
    return side;
}

/* Says how the solve went, and returns the program's exit status. */
static inline int report(const char *method, int iterations, double residual, int64_t side) {
    const double relative = residual / (double)side;
    printf("%s: %d iterations, true relative residual %.1e\n", method, iterations, relative);
    return relative < 1e-7 ? 0 : 1;
}

#endif
