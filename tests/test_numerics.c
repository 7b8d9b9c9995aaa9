/* The numerics check blames exactly the values that play a part in a call. */
#include "support/support.h"

static double *doubles(double first, double second) {
    return to_device((double[]){first, second}, 2 * sizeof(double));
}

/* Two scalars, wherever the pointer mode wants them. */
static double *scalars(int mode, double first, double second) {
    OK(blas1_set_pointer_mode(h, (blas1_pointer_mode)mode));
    OK(blas1_set_check_numerics(h, 1));
    if (mode == BLAS1_POINTER_MODE_DEVICE)
        return doubles(first, second);
    return memcpy(scratch(2 * sizeof(double)), (double[]){first, second}, 2 * sizeof(double));
}

TEST(a_vector_whose_coefficient_is_zero_plays_no_part) {
    for (int mode = 0; mode < 2; mode++) {
        const double *zero = scalars(mode, 0, 1);
        const double *one = zero + 1;
        double *result = scalars(mode, 0, 0);
        const double *good = doubles(1, 2);
        const double *bad = doubles(1, NAN);
        OK(blas1_daxpby(h, 2, one, good, 1, zero, doubles(1, NAN), 1));
        OK(blas1_daxpby(h, 2, zero, bad, 1, one, doubles(1, 2), 1));
        OK(blas1_daxpy(h, 2, zero, bad, 1, doubles(1, INFINITY), 1));
        OK(blas1_dwaxpby(h, 2, zero, bad, 1, zero, bad, 1, doubles(NAN, NAN), 1));
        OK(blas1_daxpy_dot(h, 2, zero, bad, 1, doubles(1, 2), 1, good, 1, result));
        OK(blas1_dcg_update(h, 2, zero, zero, good, 1, doubles(NAN, 1), 1, doubles(1, 2), 1));
        OK(blas1_dmaxpy_strided(h, 1, 2, zero, doubles(NAN, 1), 1, 1, doubles(1, 2), 1));
        REFUSED(blas1_dmaxpy_strided(h, 1, 2, zero, bad, 1, 1, doubles(1, 2), 1), NUMERICS,
                "input x has NaN at index 1 of batch item 2");
        REFUSED(blas1_dmaxpy_strided(h, 2, 2, zero, bad, 1, 0, doubles(1, 2), 1), NUMERICS,
                "input x has NaN at index 2 of batch item 2");
        REFUSED(blas1_daxpby(h, 2, zero, good, 1, one, doubles(1, NAN), 1), NUMERICS, "input y");
        REFUSED(blas1_dcg_update(h, 2, zero, one, good, 1, doubles(NAN, 1), 1, doubles(1, 2), 1),
                NUMERICS, "input p");
        REFUSED(blas1_dscal(h, 2, zero, doubles(1, NAN), 1), NUMERICS, "input x");
    }
}

TEST(an_identity_rotation_reads_nothing) {
    const double param[] = {-2, NAN, NAN, NAN, NAN};
    OK(blas1_set_check_numerics(h, 1));
    for (int mode = 0; mode < 2; mode++) {
        OK(blas1_set_pointer_mode(h, (blas1_pointer_mode)mode));
        OK(blas1_drotm(h, 2, doubles(NAN, 1), 1, doubles(1, INFINITY), 1,
                       mode ? to_device(param, sizeof param) : param));
    }
}

TEST(masked_and_kept_elements_play_no_part) {
    double *result = scalars(BLAS1_POINTER_MODE_HOST, 0, INFINITY);
    const double *first_only = doubles(1, 0);
    const double *bad_second = doubles(1, NAN);
    OK(blas1_dinvert(h, 2, first_only, 1, doubles(NAN, NAN), 1, result));
    OK(blas1_dwsumsq_if(h, 2, bad_second, 1, bad_second, 1, doubles(1, -1), 1, result));
    OK(blas1_dviolations(h, 2, first_only, 1, bad_second, 1, doubles(0, 0), 1, result));
    OK(blas1_ddiv_or(h, 2, result, bad_second, 1, first_only, 1, doubles(0, 0), 1));
    OK(blas1_ddiv_or(h, 1, result + 1, first_only, 1, first_only, 1, doubles(0, 0), 1));
    REFUSED(blas1_dwsumsq_if(h, 2, first_only, 1, bad_second, 1, first_only, -1, result), NUMERICS,
            "input w has NaN at index 2");
    REFUSED(blas1_dinvert(h, 2, doubles(1, 1e-320), 1, doubles(0, 0), 1, result), NUMERICS,
            "output z has Inf at index 2");
    REFUSED(blas1_ddiv_or(h, 2, result + 1, first_only, 1, first_only, 1, doubles(0, 0), 1),
            NUMERICS, "output z has Inf at index 2");
}

TEST(a_complex_cosine_has_only_its_real_part) {
    const blas1_type z = BLAS1_TYPE_C64;
    OK(blas1_rot_ex(h, 1, doubles(1, 2), z, 1, doubles(3, 4), z, 1, scalars(0, 1, NAN),
                    scalars(0, 0, 0), z, z));
}

TEST(a_denominator_is_checked_before_the_work) {
    for (int mode = 0; mode < 2; mode++) {
        const double *one_over_nan = scalars(mode, 1, NAN);
        const blas1_ratio bad = {one_over_nan, one_over_nan + 1, 0};
        const blas1_ratio zero = {scalars(mode, 0, 0), one_over_nan + 1, 0};
        double *y = doubles(5, 6);
        double got[2];
        REFUSED(blas1_daxpy_ratio(h, 2, &bad, doubles(1, 2), 1, y, 1), NUMERICS,
                "input alpha's denominator has NaN");
        REFUSED(blas1_daxpby_ratio(h, 2, &zero, doubles(1, 2), 1, &bad, y, 1), NUMERICS,
                "input beta's denominator has NaN");
        OK(blas1_daxpy_ratio(h, 2, &zero, doubles(1, NAN), 1, y, 1));
        from_device(got, y, sizeof got);
        assert_true(got[0] == 5 && got[1] == 6);
    }
}

RUN_TESTS(CASE(a_vector_whose_coefficient_is_zero_plays_no_part),
          CASE(an_identity_rotation_reads_nothing), CASE(masked_and_kept_elements_play_no_part),
          CASE(a_complex_cosine_has_only_its_real_part),
          CASE(a_denominator_is_checked_before_the_work))
