/* The N_Vector under SUNDIALS's own vector tests, which the build compiles from its examples, and
 * under CVODE. */
#include <cvode/cvode.h>
#include <nvector/nvector_serial.h>
#include <sunlinsol/sunlinsol_spgmr.h>
#include <test_nvector.h>

#include "blas1/sundials.h"
#include "support/support.h"

/* What SUNDIALS's tests need to know of a vector. */

int check_ans(realtype ans, N_Vector X, sunindextype local_length) {
    double *copy = malloc(sizeof(double) * (size_t)local_length);
    int wrong = 0;
    CHECK(copy, "out of memory");
    from_device(copy, blas1_nvector_data(X), sizeof(double) * (size_t)local_length);
    for (sunindextype i = 0; i < local_length; i++)
        wrong |= !(fabs(copy[i] - ans) <= 1e-14 * fabs(ans));
    free(copy);
    return wrong;
}

booleantype has_data(N_Vector X) {
    return blas1_nvector_data(X) != NULL;
}

void set_element_range(N_Vector X, sunindextype is, sunindextype ie, realtype val) {
    OK(blas1_dfill(h, ie - is + 1, &val, blas1_nvector_data(X) + is, 1));
}

void set_element(N_Vector X, sunindextype i, realtype val) {
    set_element_range(X, i, i, val);
}

realtype get_element(N_Vector X, sunindextype i) {
    double element = 0;
    from_device(&element, blas1_nvector_data(X) + i, sizeof element);
    return element;
}

double max_time(N_Vector X, double time) {
    (void)X;
    return time;
}

void sync_device(N_Vector X) {
    OK(blas1_nvector_status(X));
    OK(blas1_synchronize(h));
}

static int run_suite(sunindextype n) {
    static int (*const of_one[])(N_Vector, sunindextype,
                                 int) = {Test_N_VClone,
                                         Test_N_VConst,
                                         Test_N_VMaxNorm,
                                         Test_N_VMin,
                                         Test_N_VL1Norm,
                                         Test_N_VLinearCombination,
                                         Test_N_VScaleAddMulti,
                                         Test_N_VDotProdMulti,
                                         Test_N_VLinearSumVectorArray,
                                         Test_N_VScaleVectorArray,
                                         Test_N_VConstVectorArray,
                                         Test_N_VWrmsNormVectorArray,
                                         Test_N_VWrmsNormMaskVectorArray,
                                         Test_N_VScaleAddMultiVectorArray,
                                         Test_N_VLinearCombinationVectorArray,
                                         Test_N_VMaxNormLocal,
                                         Test_N_VMinLocal,
                                         Test_N_VL1NormLocal,
                                         Test_N_VDotProdMultiLocal,
                                         Test_N_VBufSize,
                                         Test_N_VBufPack,
                                         Test_N_VBufUnpack};
    static int (*const of_two[])(N_Vector, N_Vector, sunindextype,
                                 int) = {Test_N_VScale,        Test_N_VAbs,
                                         Test_N_VInv,          Test_N_VAddConst,
                                         Test_N_VDotProd,      Test_N_VWrmsNorm,
                                         Test_N_VWL2Norm,      Test_N_VCompare,
                                         Test_N_VInvTest,      Test_N_VMinQuotient,
                                         Test_N_VDotProdLocal, Test_N_VWSqrSumLocal,
                                         Test_N_VInvTestLocal, Test_N_VMinQuotientLocal};
    static int (*const of_three[])(N_Vector, N_Vector, N_Vector, sunindextype, int) = {
        Test_N_VLinearSum,      Test_N_VProd,       Test_N_VDiv,
        Test_N_VWrmsNormMask,   Test_N_VConstrMask, Test_N_VWSqrSumMaskLocal,
        Test_N_VConstrMaskLocal};
    N_Vector x = blas1_nvector_new(h, n, sunctx);
    N_Vector y = blas1_nvector_wrap(h, n, to_device(NULL, sizeof(double) * (size_t)n), sunctx);
    N_Vector z = N_VClone(x);
    int failures = Test_N_VMake(y, n, 0) + Test_N_VGetVectorID(x, SUNDIALS_NVEC_CUSTOM, 0) +
                   Test_N_VGetLength(x, 0) + Test_N_VGetCommunicator(x, NULL, 0) +
                   Test_N_VCloneEmpty(x, 0) + Test_N_VCloneEmptyVectorArray(5, x, 0) +
                   Test_N_VCloneVectorArray(5, x, n, 0);
    if (!on_gpu())
        failures += Test_N_VGetArrayPointer(x, n, 0);
    for (int i = 0; i < COUNT_OF(of_one); i++)
        failures += of_one[i](x, n, 0);
    for (int i = 0; i < COUNT_OF(of_two); i++)
        failures += of_two[i](x, z, n, 0);
    for (int i = 0; i < COUNT_OF(of_three); i++)
        failures += of_three[i](x, y, z, n, 0);
    N_VDestroy(x);
    N_VDestroy(y);
    N_VDestroy(z);
    return failures;
}

TEST(sundials_own_vector_tests_pass) {
    assert_int_equal(Test_Init(NULL), 0);
    SetTiming(0, 0);
    assert_int_equal(run_suite(is_emulated() ? 40 : 10001), 0);
    Test_Finalize();
}

/* y' = k (y^2 - 1), which is stiff for large k. It uses only vector operations, so it runs
 * anywhere. */
static int right_side(realtype t, N_Vector y, N_Vector slope, void *rates) {
    (void)t;
    N_VProd(y, y, slope);
    N_VAddConst(slope, -1, slope);
    N_VProd(rates, slope, slope);
    return 0;
}

enum { EQUATIONS = 12 };

/* Takes over y. */
static void integrate(N_Vector y, SUNContext context, double *solution) {
    double rates[EQUATIONS];
    double reached = 0;
    for (int i = 0; i < EQUATIONS; i++)
        rates[i] = pow(1.5, i - 3);
    N_Vector k = N_VClone(y);
    N_VBufUnpack(k, rates);
    N_VConst(0, y);
    void *solver = CVodeCreate(CV_BDF, context);
    SUNLinearSolver krylov = SUNLinSol_SPGMR(y, SUN_PREC_NONE, 0, context);
    assert_true(!CVodeInit(solver, right_side, 0, y) && !CVodeSetUserData(solver, k) &&
                !CVodeSStolerances(solver, 1e-6, 1e-8));
    assert_true(!SUNLinSol_SPGMRSetGSType(krylov, SUN_CLASSICAL_GS) &&
                !CVodeSetLinearSolver(solver, krylov, NULL));
    assert_int_equal(CVode(solver, 1, y, &reached, CV_NORMAL), CV_SUCCESS);
    N_VBufPack(y, solution);
    for (int i = 0; i < EQUATIONS; i++)
        assert_true(fabs(solution[i] + tanh(rates[i])) < 1e-4);
    CVodeFree(&solver);
    SUNLinSolFree(krylov);
    N_VDestroy(k);
    N_VDestroy(y);
}

TEST(cvode_gives_the_serial_vectors_answer) {
    SUNContext context = NULL;
    double ours[EQUATIONS];
    double serial[EQUATIONS];
    assert_int_equal(SUNContext_Create(NULL, &context), 0);
    integrate(blas1_nvector_new(h, EQUATIONS, context), context, ours);
    integrate(N_VNew_Serial(EQUATIONS, context), context, serial);
    for (int i = 0; i < EQUATIONS; i++)
        assert_true(fabs(ours[i] - serial[i]) < 1e-9);
    SUNContext_Free(&context);
}

TEST(many_vectors_and_pieces) {
    enum { MANY = 150, N = 20000 };
    SUNContext context = NULL;
    double numbers[MANY];
    assert_int_equal(SUNContext_Create(NULL, &context), 0);
    N_Vector z = blas1_nvector_new(h, 3, context);
    N_Vector *x = N_VCloneVectorArray(MANY, z);
    for (int i = 0; i < MANY; i++)
        N_VConst(numbers[i] = i, x[i]);
    assert_int_equal(N_VLinearCombination(MANY, numbers, x, z), 0);
    assert_int_equal(N_VDotProdMulti(MANY, z, x, numbers), 0);
    assert_true(numbers[MANY - 1] == 3.0 * 149 * (149.0 * 150 * 299 / 6));
    N_VDestroyVectorArray(x, MANY);
    N_VDestroy(z);

    N_Vector ones = blas1_nvector_new(h, N, context);
    z = N_VClone(ones);
    N_VConst(1, ones);
    N_VConst(2, z);
    set_element(z, N - 2, -4);
    set_element(z, 5, 0);
    assert_true(N_VMinQuotient(ones, z) == -0.25);
    N_VDestroy(ones);
    N_VDestroy(z);
    SUNContext_Free(&context);
}

TEST(failures_are_reported_and_kept) {
    SUNContext context = NULL;
    assert_int_equal(SUNContext_Create(NULL, &context), 0);
    assert_null(blas1_nvector_new(NULL, 1, context));
    assert_null(blas1_nvector_new(h, -1, context));
    assert_string_equal(blas1_last_error(h), "blas1_nvector_new: length is negative");
    assert_null(blas1_nvector_wrap(h, 1, NULL, context));
    N_Vector x = blas1_nvector_new(h, 4, context);
    N_Vector empty = N_VCloneEmpty(x);
    N_VConst(1, x);
    N_VConst(1, empty);
    assert_true(isnan(N_VL1Norm(x)) && blas1_nvector_status(x) == BLAS1_ERROR_INVALID_POINTER);
    N_VDestroy(x);
    N_VDestroy(empty);
    SUNContext_Free(&context);
}

RUN_TESTS(CASE(sundials_own_vector_tests_pass), CASE(cvode_gives_the_serial_vectors_answer),
          CASE(many_vectors_and_pieces), CASE(failures_are_reported_and_kept))
