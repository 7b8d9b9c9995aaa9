/* Short ways to write a program's run in a test. */
#ifndef TESTS_PROGRAM_SUPPORT_H
#define TESTS_PROGRAM_SUPPORT_H

#include "support/support.h"

#define F64 BLAS1_TYPE_F64
#define F32 BLAS1_TYPE_F32
#define I64 BLAS1_TYPE_I64

/* The count, and the array. */
#define ARGS(...)                                                                                  \
    (int)(sizeof((blas1_arg[]){__VA_ARGS__}) / sizeof(blas1_arg)), (blas1_arg[]) {                 \
        __VA_ARGS__                                                                                \
    }

static inline blas1_arg doubles(int64_t n, const double *x) {
    return blas1_vector_arg(F64, n, x, 1);
}

static inline blas1_arg on_host(const double *x) {
    return blas1_host_arg(F64, x);
}

/* Row-major. */
static inline blas1_arg matrix(blas1_type type, int64_t rows, int64_t columns, void *data) {
    int64_t *shape = scratch(2 * sizeof *shape);
    shape[0] = rows;
    shape[1] = columns;
    return blas1_tensor_arg(&(blas1_tensor){data, type, 2, shape, nullptr});
}

/* 1, 2, 3 and so on, in the backend's memory. */
static inline double *counting(int64_t n) {
    double *x = scratch(sizeof *x * (size_t)n);
    for (int64_t i = 0; i < n; i++)
        x[i] = (double)i + 1;
    return to_device(x, sizeof *x * (size_t)n);
}

static inline double element(const double *x, int64_t i) {
    double value = 0;
    from_device(&value, x + i, sizeof value);
    return value;
}

#define EXPECT(got, wanted)                                                                        \
    do {                                                                                           \
        const double actual = (double)(got);                                                       \
        CHECK(actual == (double)(wanted), "%s is %.17g, not %.17g", #got, actual,                  \
              (double)(wanted));                                                                   \
    } while (false)

/* Creates, runs and destroys. */
static inline blas1_status run(const char *text, int count, const blas1_arg *args) {
    blas1_program program = nullptr;
    blas1_status status = blas1_program_create(h, &program, text);
    if (!status)
        status = blas1_program_run(h, program, count, args);
    blas1_program_destroy(program);
    return status;
}

#endif
