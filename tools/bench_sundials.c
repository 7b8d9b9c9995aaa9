/* Times the N_Vector's operations on one host thread, beside SUNDIALS's serial vector with its
 * fused operations on. Both work on the same memory. */
#include <math.h>
#include <nvector/nvector_serial.h>
#include <stdio.h>

#include "blas1/sundials.h"
#include "harness/routines.h"
#include "harness/stopwatch.h"
#include "harness/values.h"

#if SUNDIALS_VERSION_MAJOR >= 7
#define NO_COMMUNICATOR SUN_COMM_NULL
#else
#define NO_COMMUNICATOR nullptr
#endif

enum { FUSED = 4, VECTORS = FUSED + 3, LONGEST = 10000000 };

/* v[0] and v[1] are inputs, v[2] holds constraints, and the others are written. */
/* clang-format off */
#define OPERATIONS(X) \
    X(N_VLinearSum, 0.5, v[0], -1.5, v[1], v[3]) \
    X(axpy, v) \
    X(difference_quotient, v) \
    X(N_VConst, 0.5, v[3]) \
    X(N_VProd, v[0], v[1], v[3]) \
    X(N_VDiv, v[0], v[1], v[3]) \
    X(N_VScale, 0.5, v[0], v[3]) \
    X(N_VAbs, v[0], v[3]) \
    X(N_VInv, v[0], v[3]) \
    X(N_VAddConst, v[0], 0.5, v[3]) \
    X(N_VDotProd, v[0], v[1]) \
    X(N_VMaxNorm, v[0]) \
    X(N_VWrmsNorm, v[0], v[1]) \
    X(N_VWrmsNormMask, v[0], v[1], v[2]) \
    X(N_VMin, v[0]) \
    X(N_VWL2Norm, v[0], v[1]) \
    X(N_VL1Norm, v[0]) \
    X(N_VCompare, 0.5, v[0], v[3]) \
    X(N_VInvTest, v[0], v[3]) \
    X(N_VConstrMask, v[2], v[0], v[3]) \
    X(N_VMinQuotient, v[0], v[1]) \
    X(N_VLinearCombination, FUSED, numbers, v, v[FUSED]) \
    X(N_VScaleAddMulti, FUSED, numbers, v[0], v + 3, v + 3) \
    X(N_VDotProdMulti, FUSED, v[0], v + 1, results)
/* clang-format on */

static double numbers[FUSED] = {0.5, -0.25, 0.125, 0.75};
static double results[FUSED];

/* The two other forms of N_VLinearSum that solvers use most. */
static void axpy(N_Vector *v) {
    N_VLinearSum(0.3, v[0], 1, v[3], v[3]);
}

static void difference_quotient(N_Vector *v) {
    N_VLinearSum(1e7, v[0], -1e7, v[1], v[3]);
}

#define DEFINE(name, ...)                                                                          \
    static void run_##name(N_Vector *v) {                                                          \
        name(__VA_ARGS__);                                                                         \
    }
OPERATIONS(DEFINE)

#define ENTRY(name, ...) {#name, run_##name},
static const struct {
    const char *name;
    void (*run)(N_Vector *v);
} operations[] = {OPERATIONS(ENTRY)};

static double sample(int which, N_Vector *v, int n) {
    const int repeats = 2000000 / n + 1;
    const double start = wall_seconds();
    for (int i = 0; i < repeats; i++)
        operations[which].run(v);
    return (wall_seconds() - start) / repeats;
}

/* Returns the sum of the speedups' logarithms. */
static double time_operations(blas1_handle h, SUNContext context, double *memory, int n) {
    N_Vector vectors[2][VECTORS];
    uint64_t random = 1;
    double log_sum = 0;
    for (int j = 0; j < VECTORS; j++) {
        double *data = memory + (int64_t)j * (n + 40);
        for (int i = 0; i < n; i++)
            data[i] = j == 2 ? (double)random_between(&random, -2, 2) : random_unit(&random);
        vectors[0][j] = blas1_nvector_wrap(h, n, data, context);
        vectors[1][j] = N_VMake_Serial(n, data, context);
        N_VEnableFusedOps_Serial(vectors[1][j], SUNTRUE);
    }
    for (int which = 0; which < COUNT_OF(operations); which++) {
        double samples[2][SAMPLES];
        for (int i = 0; i < 2 * SAMPLES; i++)
            samples[i % 2][i / 2] = sample(which, vectors[i % 2], n);
        const double ours = median_sample(samples[0]);
        const double serial = median_sample(samples[1]);
        printf("%s,%d,%.3f,%.3f,%.3f\n", operations[which].name, n, 1e6 * ours, 1e6 * serial,
               serial / ours);
        log_sum += log(serial / ours);
    }
    for (int j = 0; j < 2 * VECTORS; j++)
        N_VDestroy(vectors[j % 2][j / 2]);
    return log_sum;
}

int main(void) {
    blas1_handle h = nullptr;
    SUNContext context = nullptr;
    void *memory = nullptr;
    double log_sum = 0;
    int cells = 0;
    if (blas1_create(&h, BLAS1_BACKEND_HOST) || blas1_set_num_threads(h, 1) ||
        blas1_malloc(h, &memory, sizeof(double) * VECTORS * (LONGEST + 40)) ||
        SUNContext_Create(NO_COMMUNICATOR, &context)) {
        fprintf(stderr, "cannot start: %s\n", blas1_last_error(h));
        return 1;
    }
    puts("operation,n,us,serial_us,speedup");
    for (int n = 1000; n <= LONGEST; n *= 10, cells += COUNT_OF(operations))
        log_sum += time_operations(h, context, memory, n);
    fprintf(stderr, "geometric mean: %.2fx the serial vector over %d cells\n", exp(log_sum / cells),
            cells);
    SUNContext_Free(&context);
    blas1_free(h, memory);
    blas1_destroy(h);
    return 0;
}
