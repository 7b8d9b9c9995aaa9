/* Runs one of SUNDIALS's examples twice, on the serial vector and on ours, and compares what its
 * vectors hold at the end. The build renames the example's main, N_VNew_Serial and N_VDestroy to
 * the functions here. */
#include <math.h>
#include <nvector/nvector_serial.h>
#include <stdio.h>

#include "blas1.h"
#include "blas1/sundials.h"
#include "compat.h"

int example_main(int argc, char **argv);
N_Vector example_new_vector(sunindextype length, SUNContext context);
void example_destroy_vector(N_Vector v);

/* Norms round differently, so the solvers take other steps, and agree only to their tolerances. */
static constexpr double relative_tolerance = 1e-3;
static constexpr double absolute_tolerance = 1e-6;
static constexpr int max_vectors = 64;

static blas1_handle handle; /* null in the serial run */
static N_Vector serial_results[max_vectors];
static int recorded, compared, failures;
static SUNContext results_context;

N_Vector example_new_vector(sunindextype length, SUNContext context) {
    return handle ? blas1_nvector_new(handle, length, context) : N_VNew_Serial(length, context);
}

static void record(N_Vector v) {
    N_Vector copy = serial_results[recorded++] = N_VNew_Serial(N_VGetLength(v), results_context);
    N_VScale(1, v, copy);
}

static void compare(N_Vector v) {
    N_Vector wanted = serial_results[compared++];
    const double allowed = relative_tolerance * N_VMaxNorm(wanted) + absolute_tolerance;
    double worst = 0;
    for (sunindextype i = 0; i < N_VGetLength(v); i++) {
        const double error = fabs(NV_Ith_S(v, i) - NV_Ith_S(wanted, i));
        worst = error > worst || isnan(error) ? error : worst;
    }
    const bool agrees = !blas1_nvector_status(v) && worst <= allowed;
    fprintf(stderr, "vector %d is off by %g, and may be by %g%s\n", compared, worst, allowed,
            agrees ? "" : ": FAILED");
    failures += !agrees;
    N_VDestroy(wanted);
}

void example_destroy_vector(N_Vector v) {
    if (!handle && recorded < max_vectors)
        record(v);
    else if (handle && compared < recorded)
        compare(v);
    N_VDestroy(v);
}

int main(int argc, char **argv) {
    if (SUNContext_Create(nullptr, &results_context) || example_main(argc, argv) != 0 ||
        blas1_create(&handle, BLAS1_BACKEND_HOST) || example_main(argc, argv) != 0) {
        fprintf(stderr, "the run on %s vector failed: %s\n", handle ? "our" : "the serial",
                blas1_last_error(handle));
        return 1;
    }
    blas1_destroy(handle);
    SUNContext_Free(&results_context);
    return failures > 0 || recorded == 0 || compared != recorded;
}
