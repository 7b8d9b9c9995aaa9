/* The N_Vector under SUNDIALS's own vector tests, which the build compiles from its examples. */
#include "compat.h"

#include <test_nvector.h>

#include "blas1/sundials.h"
#include "support/support.h"

/* What SUNDIALS's tests need to know of a vector. */

int check_ans(double ans, N_Vector X, sunindextype local_length) {
    double *copy = malloc(sizeof(double) * (size_t)local_length);
    int wrong = 0;
    CHECK(copy, "out of memory");
    from_device(copy, blas1_nvector_data(X), sizeof(double) * (size_t)local_length);
    for (sunindextype i = 0; i < local_length; i++)
        wrong |= !(fabs(copy[i] - ans) <= 1e-14 * fabs(ans));
    free(copy);
    return wrong;
}

sunbooleantype has_data(N_Vector X) {
    return blas1_nvector_data(X) != nullptr;
}

void set_element_range(N_Vector X, sunindextype is, sunindextype ie, double val) {
    OK(blas1_dfill(h, ie - is + 1, &val, blas1_nvector_data(X) + is, 1));
}

void set_element(N_Vector X, sunindextype i, double val) {
    set_element_range(X, i, i, val);
}

double get_element(N_Vector X, sunindextype i) {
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
    N_Vector y = blas1_nvector_wrap(h, n, to_device(nullptr, sizeof(double) * (size_t)n), sunctx);
    N_Vector z = N_VClone(x);
    int failures =
        Test_N_VMake(y, n, 0) +
        Test_N_VGetVectorID(x, on_gpu() ? SUNDIALS_NVEC_CUSTOM : SUNDIALS_NVEC_SERIAL, 0) +
        Test_N_VGetLength(x, 0) + Test_N_VGetCommunicator(x, nullptr, 0) +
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
    assert_int_equal(Test_Init(nullptr), 0);
    SetTiming(0, 0);
    assert_int_equal(run_suite(is_emulated() ? 40 : 10001), 0);
    Test_Finalize();
}

RUN_TESTS(CASE(sundials_own_vector_tests_pass))
