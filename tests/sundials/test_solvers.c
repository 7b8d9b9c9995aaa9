/* The N_Vector's life and failures, and its use by CVODE with each kind of linear solver. */
#include <cvode/cvode.h>
#include <cvode/cvode_bandpre.h>
#include <cvode/cvode_bbdpre.h>
#include <sunlinsol/sunlinsol_band.h>
#include <sunlinsol/sunlinsol_dense.h>
#include <sunlinsol/sunlinsol_spgmr.h>
#include <sunmatrix/sunmatrix_sparse.h>

#include "context.h"

static constexpr int equations = 12;

typedef enum method { KRYLOV, DENSE, BAND, BAND_PRECONDITIONER, BBD_PRECONDITIONER } method;

/* y' = k (y^2 - 1), which is stiff for large k. It uses only vector operations, so it runs
 * anywhere. */
static int right_side([[maybe_unused]] double t, N_Vector y, N_Vector slope, void *rates) {
    N_VProd(y, y, slope);
    N_VAddConst(slope, -1, slope);
    N_VProd(rates, slope, slope);
    return 0;
}

static int local_right_side([[maybe_unused]] sunindextype n, double t, N_Vector y, N_Vector slope,
                            void *rates) {
    return right_side(t, y, slope, rates);
}

static SUNLinearSolver new_linear_solver(method m, N_Vector y, SUNMatrix matrix) {
    if (matrix)
        return (m == DENSE ? SUNLinSol_Dense : SUNLinSol_Band)(y, matrix, context());
    SUNLinearSolver krylov =
        SUNLinSol_SPGMR(y, m == KRYLOV ? SUN_PREC_NONE : SUN_PREC_LEFT, 0, context());
    assert_int_equal(SUNLinSol_SPGMRSetGSType(krylov, SUN_CLASSICAL_GS), 0);
    return krylov;
}

/* Destroys y. */
static void integrate(method m, N_Vector y, double *solution) {
    double rates[equations];
    double reached = 0;
    for (int i = 0; i < equations; i++)
        rates[i] = pow(1.5, i - 3);
    N_Vector k = N_VClone(y);
    N_VBufUnpack(k, rates);
    N_VConst(0, y);
    void *solver = CVodeCreate(CV_BDF, context());
    SUNMatrix matrix = m == DENSE  ? SUNDenseMatrix(equations, equations, context())
                       : m == BAND ? SUNBandMatrix(equations, 1, 1, context())
                                   : nullptr;
    SUNLinearSolver linear = new_linear_solver(m, y, matrix);
    assert_non_null(linear);
    assert_true(!CVodeInit(solver, right_side, 0, y) && !CVodeSetUserData(solver, k) &&
                !CVodeSStolerances(solver, 1e-6, 1e-8));
    assert_int_equal(CVodeSetLinearSolver(solver, linear, matrix), 0);
    if (m == BAND_PRECONDITIONER)
        assert_int_equal(CVBandPrecInit(solver, equations, 1, 1), 0);
    if (m == BBD_PRECONDITIONER)
        assert_int_equal(CVBBDPrecInit(solver, equations, 1, 1, 1, 1, 0, local_right_side, nullptr),
                         0);
    assert_int_equal(CVode(solver, 1, y, &reached, CV_NORMAL), CV_SUCCESS);
    N_VBufPack(y, solution);
    for (int i = 0; i < equations; i++)
        assert_true(fabs(solution[i] + tanh(rates[i])) < 1e-4);
    CVodeFree(&solver);
    SUNLinSolFree(linear);
    if (matrix)
        SUNMatDestroy(matrix);
    N_VDestroy(k);
    N_VDestroy(y);
}

static void compare_with_serial(method m) {
    double ours[equations];
    double serial[equations];
    integrate(m, new_vector(equations), ours);
    integrate(m, N_VNew_Serial(equations, context()), serial);
    for (int i = 0; i < equations; i++)
        CHECK(fabs(ours[i] - serial[i]) < 1e-9, "method %d: %.17g, not %.17g", m, ours[i],
              serial[i]);
}

TEST(cvode_gives_the_serial_vectors_answer) {
    compare_with_serial(KRYLOV);
}

TEST(direct_solvers_and_band_preconditioners_work) {
    only_on_host();
    for (method m = DENSE; m <= BBD_PRECONDITIONER; m++)
        compare_with_serial(m);
}

TEST(matrices_multiply_it) {
    only_on_host();
    N_Vector x = new_vector(2);
    N_Vector y = N_VClone(x);
    SUNMatrix dense = SUNDenseMatrix(2, 2, context());
    SUNMatrix band = SUNBandMatrix(2, 1, 1, context());
    for (int i = 0; i < 4; i++)
        SM_ELEMENT_D(dense, i / 2, i % 2) = SM_ELEMENT_B(band, i / 2, i % 2) = i + 1;
    const SUNMatrix matrices[] = {dense, band, SUNSparseFromDenseMatrix(dense, 0, CSC_MAT)};
    NV_Ith_S(x, 0) = 10;
    NV_Ith_S(x, 1) = 1;
    for (int i = 0; i < COUNT_OF(matrices); i++) {
        N_VConst(0, y);
        assert_int_equal(SUNMatMatvec(matrices[i], x, y), 0);
        assert_true(NV_Ith_S(y, 0) == 12 && NV_Ith_S(y, 1) == 34);
        SUNMatDestroy(matrices[i]);
    }
    N_VDestroy(x);
    N_VDestroy(y);
}

TEST(device_pointer_mode_is_left_as_it_was) {
    blas1_pointer_mode mode = BLAS1_POINTER_MODE_HOST;
    OK(blas1_set_pointer_mode(h, BLAS1_POINTER_MODE_DEVICE));
    N_Vector x = new_vector(5);
    N_VConst(-2, x);
    N_VAddConst(x, -1, x);
    N_VLinearSum(3, x, 1, x, x);
    assert_true(N_VL1Norm(x) == 60 && N_VMinQuotient(x, x) == 1);
    OK(blas1_get_pointer_mode(h, &mode));
    assert_int_equal(mode, BLAS1_POINTER_MODE_DEVICE);
    N_VDestroy(x);
}

TEST(another_version_index_size_or_precision_is_refused) {
    for (int i = 0; i < 4; i++) {
        auto abi = blas1_sundials_header_abi();
        int *const fields[] = {&abi.major, &abi.minor, &abi.index_size, &abi.real_size};
        *fields[i] ^= i < 2 ? 1 : 12; /* 4 bytes for 8, and 8 for 4 */
        assert_null(blas1_nvector_new_for_abi(abi, h, 3, context()));
        assert_non_null(strstr(blas1_last_error(h), "blas1_nvector_new: the program was compiled"));
        assert_null(blas1_nvector_wrap_for_abi(abi, h, 0, nullptr, context()));
        assert_non_null(
            strstr(blas1_last_error(h), "blas1_nvector_wrap: the program was compiled"));
    }
}

TEST(bad_arguments_are_refused) {
    assert_null(blas1_nvector_new(nullptr, 1, context()));
    assert_null(blas1_nvector_new(h, -1, context()));
    assert_string_equal(blas1_last_error(h), "blas1_nvector_new: length is negative");
    assert_null(blas1_nvector_new(h, 1, nullptr));
    assert_string_equal(blas1_last_error(h), "blas1_nvector_new: context is null");
    assert_null(blas1_nvector_wrap(h, 1, nullptr, context()));
    assert_string_equal(blas1_last_error(h), "blas1_nvector_wrap: data is null");
    /* With 32-bit indices this would otherwise wrap round to 1. */
    assert_null(blas1_nvector_new(h, (INT64_C(1) << 62) + 1, context()));

    N_Vector serial = N_VNew_Serial(1, context());
    assert_null(blas1_nvector_data(serial));
    assert_int_equal(blas1_nvector_status(serial), BLAS1_ERROR_INVALID_POINTER);
    N_VDestroy(serial);
}

TEST(the_first_failure_is_kept) {
    N_Vector x = new_vector(4);
    N_Vector empty = N_VCloneEmpty(x);
    N_VConst(1, x);
    N_VConst(1, empty);
    assert_true(isnan(N_VL1Norm(x)) && blas1_nvector_status(x) == BLAS1_ERROR_INVALID_POINTER);
    N_VDestroy(x);
    N_VDestroy(empty);
}

RUN_TESTS(CASE(cvode_gives_the_serial_vectors_answer),
          CASE(direct_solvers_and_band_preconditioners_work), CASE(matrices_multiply_it),
          CASE(device_pointer_mode_is_left_as_it_was),
          CASE(another_version_index_size_or_precision_is_refused), CASE(bad_arguments_are_refused),
          CASE(the_first_failure_is_kept))
