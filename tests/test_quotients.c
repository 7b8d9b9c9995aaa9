/* Complex division and ratios, and sums that must not overflow on the way. */
#include <complex.h>
#include <float.h>

#include "support/support.h"

enum { DIVIDE, RECIPROCAL_SCALE, RATIO_ON_HOST, RATIO_ON_DEVICE, METHOD_COUNT };

/* glibc defines CMPLXL only for GCC. */
static long double complex complex_of(long double re, long double im) {
    return __builtin_complex(re, im);
}

/* x / y by one of the routines that divide, in the last of 19 elements. */
static value divide(int method, blas1_type type, value x, value y) {
    constexpr int n = 19;
    const bool is_double = type == BLAS1_TYPE_C64;
    double host[3][2 * n];
    for (int i = 0; i < n; i++) {
        put_value(host[0], type, i, x);
        put_value(host[1], type, i, y);
        put_value(host[2], type, i, (value){1, 0});
    }
    void *xs = to_device(host[0], sizeof host[0]);
    void *ys = to_device(host[1], sizeof host[1]);
    void *zs = method == RECIPROCAL_SCALE ? xs : to_device(host[2], sizeof host[2]);
    const blas1_ratio ratio =
        method == RATIO_ON_HOST ? (blas1_ratio){host[0], host[1], 0} : (blas1_ratio){xs, ys, 0};
    OK(blas1_set_pointer_mode(h, method == RATIO_ON_HOST ? BLAS1_POINTER_MODE_HOST
                                                         : BLAS1_POINTER_MODE_DEVICE));
    if (method == DIVIDE)
        OK(is_double ? blas1_zdiv(h, n, xs, 1, ys, 1, zs, 1)
                     : blas1_cdiv(h, n, xs, 1, ys, 1, zs, 1));
    else if (method == RECIPROCAL_SCALE)
        OK(is_double ? blas1_zrscl(h, n, ys, xs, 1) : blas1_crscl(h, n, ys, xs, 1));
    else
        OK(is_double ? blas1_zscal_ratio(h, n, &ratio, zs, 1)
                     : blas1_cscal_ratio(h, n, &ratio, zs, 1));
    from_device(host[2], zs, sizeof host[2]);
    return get_value(host[2], type, n - 1);
}

#define EACH_DIVISION(method, type)                                                                \
    for (int method = 0; method < METHOD_COUNT; method++)                                          \
        for (blas1_type type = BLAS1_TYPE_C32; type <= BLAS1_TYPE_C64; type++)

TEST(exact_quotients_are_exact_at_any_scale) {
    uint64_t random = 5;
    EACH_DIVISION(method, type) {
        /* A ratio treats the very smallest denominators as 0. */
        const int exponents[] = {0, ilogbl(largest_of(type)) - 9,
                                 ilogbl(tiniest_of(type)) + (method < RATIO_ON_HOST ? 0 : 8)};
        for (int round = 0; round < (is_emulated() ? 6 : 90); round++) {
            const long double complex q =
                complex_of(random_between(&random, -9, 9), random_between(&random, 1, 9));
            const long double complex y =
                complex_of(random_between(&random, 1, 9), random_between(&random, -9, 9)) *
                ldexpl(1, exponents[round % 3]);
            const value got = divide(method, type, (value){creall(q * y), cimagl(q * y)},
                                     (value){creall(y), cimagl(y)});
            CHECK(got.re == creall(q) && got.im == cimagl(q), "method %d, round %d: %La%+Lai",
                  method, round, got.re, got.im);
        }
    }
}

TEST(a_number_over_itself_is_one_and_a_real_divisor_rounds_once) {
    EACH_DIVISION(method, type) {
        const value one = divide(method, type, (value){0.1L, -0.7L}, (value){0.1L, -0.7L});
        const value thirds = divide(method, type, (value){1, 5}, (value){3, 0});
        const value turned = divide(method, type, (value){1, 5}, (value){0, 3});
        assert_true(one.re == 1 && one.im == 0);
        assert_true(type == BLAS1_TYPE_C32 ? thirds.re == 1 / 3.0F && thirds.im == 5 / 3.0F
                                           : thirds.re == 1 / 3.0 && thirds.im == 5 / 3.0);
        assert_true(turned.re == thirds.im && turned.im == -thirds.re);
    }
}

TEST(the_largest_numbers_divide_without_overflow) {
    EACH_DIVISION(method, type) {
        const long double unit = type == BLAS1_TYPE_C64 ? 1e308L : 2e38L;
        const value got =
            divide(method, type, (value){1.7L * unit, 1.7L * unit}, (value){1.7L * unit, unit});
        CHECK(fabsl(got.re - 4.59L / 3.89L) < 4 * epsilon_of(type) &&
                  fabsl(got.im - 1.19L / 3.89L) < 4 * epsilon_of(type),
              "method %d: %Lg%+Lgi", method, got.re, got.im);
    }
}

static int annex_g_class(long double re, long double im) {
    return isinf(re) || isinf(im)   ? FP_INFINITE
           : isnan(re) || isnan(im) ? FP_NAN
           : re == 0 && im == 0     ? FP_ZERO
                                    : FP_NORMAL;
}

/* The compiler's own complex division is the oracle. */
TEST(zeros_and_infinities_follow_annex_g) {
    const double parts[] = {0, 2, -3, INFINITY, -INFINITY, NAN};
    constexpr int kinds = COUNT_OF(parts);
    constexpr int n = kinds * kinds * kinds * kinds;
    for (blas1_type type = BLAS1_TYPE_C32; type <= BLAS1_TYPE_C64; type++) {
        const size_t bytes = (size_t)n * (size_t)size_of(type);
        void *x = scratch(bytes);
        void *y = scratch(bytes);
        void *z = scratch(bytes);
        for (int i = 0; i < n; i++) {
            put_value(x, type, i, (value){parts[i % kinds], parts[i / kinds % kinds]});
            put_value(y, type, i,
                      (value){parts[i / kinds / kinds % kinds], parts[i / kinds / kinds / kinds]});
        }
        void *xs = to_device(x, bytes);
        void *ys = to_device(y, bytes);
        OK(type == BLAS1_TYPE_C64 ? blas1_zdiv(h, n, xs, 1, ys, 1, xs, 1)
                                  : blas1_cdiv(h, n, xs, 1, ys, 1, xs, 1));
        from_device(z, xs, bytes);
        for (int i = 0; i < n; i++) {
            const value a = get_value(x, type, i);
            const value b = get_value(y, type, i);
            const value got = get_value(z, type, i);
            const long double complex wanted = complex_of(a.re, a.im) / complex_of(b.re, b.im);
            /* Annex G leaves open what a NaN over 0 is. */
            CHECK(annex_g_class(got.re, got.im) == annex_g_class(creall(wanted), cimagl(wanted)) ||
                      (annex_g_class(a.re, a.im) == FP_NAN && annex_g_class(b.re, b.im) == FP_ZERO),
                  "(%Lg, %Lg) / (%Lg, %Lg) is (%Lg, %Lg)", a.re, a.im, b.re, b.im, got.re, got.im);
        }
    }
    EACH_DIVISION(method, type) {
        const value zero = divide(method, type, (value){2, 3}, (value){INFINITY, 0});
        assert_true(zero.re == 0 && zero.im == 0);
    }
}

constexpr int MAX_UNKNOWNS = 1000;

/* The guide's iteration on a diagonal system in float, left running long after it has converged. */
static void check_converged_solver(int n, const float *diagonal, int iterations) {
    float host[MAX_UNKNOWNS];
    for (int i = 0; i < MAX_UNKNOWNS; i++)
        host[i] = 1;
    const float *a = to_device(diagonal, sizeof(float) * (size_t)n);
    float *x = to_device(nullptr, sizeof host);
    float *q = to_device(nullptr, sizeof host);
    float *r = to_device(host, sizeof host);
    float *p = to_device(host, sizeof host);
    float *scalars = to_device((float[]){(float)n, 0, 0}, 3 * sizeof(float));
    OK(blas1_set_pointer_mode(h, BLAS1_POINTER_MODE_DEVICE));
    for (int i = 0; i < iterations; i++) {
        float *rr = &scalars[i % 2];
        float *next_rr = &scalars[1 - i % 2];
        float *pq = &scalars[2];
        const blas1_ratio alpha = {rr, pq, 0};
        const blas1_ratio minus_alpha = {rr, pq, 1};
        const blas1_ratio beta = {next_rr, rr, 0};
        OK(blas1_smul(h, n, a, 1, p, 1, q, 1));
        OK(blas1_sdot(h, n, p, 1, q, 1, pq));
        OK(blas1_saxpy_dot_ratio(h, n, &minus_alpha, q, 1, r, 1, r, 1, next_rr));
        OK(blas1_scg_update_ratio(h, n, &alpha, &beta, r, 1, p, 1, x, 1));
    }
    from_device(host, x, sizeof host);
    for (int i = 0; i < n; i++)
        CHECK(fabsf(host[i] * diagonal[i] - 1) < 1e-4F, "x[%d] is %g for a diagonal of %g", i,
              host[i], diagonal[i]);
}

TEST(a_solver_that_has_converged_stays_there) {
    uint64_t random = 1;
    check_converged_solver(2, (float[]){0.001F, 0.002F}, on_gpu() ? 30 : 100000);
    for (int round = 0; round < (is_emulated() ? 0 : on_gpu() ? 20 : 200); round++) {
        float diagonal[MAX_UNKNOWNS];
        const double scale = pow(10, (double)random_between(&random, -6, 6));
        for (int i = 0; i < MAX_UNKNOWNS; i++)
            diagonal[i] = (float)(scale * (0.1 + fabs(random_unit(&random))));
        check_converged_solver(round % 10 < 8    ? 2 + round % 7
                               : round % 10 == 8 ? 50
                                                 : MAX_UNKNOWNS,
                               diagonal, on_gpu() ? 300 : 2000);
    }
}

TEST(only_a_finite_number_over_zero_is_zero) {
    double *numbers = to_device((double[]){0, 3, NAN, 1, 1}, 5 * sizeof(double));
    double got[5];
    OK(blas1_set_pointer_mode(h, BLAS1_POINTER_MODE_DEVICE));
    OK(blas1_dscal_ratio(h, 1, &(blas1_ratio){numbers + 1, numbers, 0}, numbers + 3, 1));
    OK(blas1_dscal_ratio(h, 1, &(blas1_ratio){numbers + 2, numbers, 0}, numbers + 4, 1));
    from_device(got, numbers, sizeof got);
    assert_true(got[3] == 0 && isnan(got[4]));
}

/* Huge elements cancel in pairs, side by side or half a vector apart, and one is left over. */
TEST(a_sum_overflows_only_if_its_result_does) {
    EACH_ROUTINE(r)
    for (int round = 0; is_operation(r, "sum") && round < 12; round++) {
        const int64_t lengths[] = {4, 64, 9000};
        const int64_t n = lengths[round % 3];
        problem p = simple_problem(r, n + (round > 0), 1);
        trial t;
        p.incs[0] = round < 6 ? 1 : 3;
        start_trial(&t, &p);
        const long double huge = ldexpl(1.5L, ilogbl(largest_of(t.result.type)));
        for (int64_t i = 0; i < p.n; i++) {
            const bool is_negative = round % 6 < 3 ? i % 2 : i >= n / 2 && i < n;
            set_input(&t.vectors[0], 0, i, is_negative ? -huge : huge, is_negative ? huge : -huge);
        }
        expect_of_trial(&t, run_trial(&t));
        const value got = output_of(&t.result, 0, 0);
        CHECK(got.re == (round > 0 ? huge : 0), "%s, round %d: %Lg", r->name, round, got.re);
        close_trial(&t);
    }
}

TEST(a_huge_imaginary_sum_leaves_a_tiny_real_one_alone) {
    blas1_cfloat x[] = {0x1p-140F, 0x1p-140F, 0};
    float got[2];
    for (int i = 0; i < 3; i++)
        ((float *)x)[2 * i + 1] = i == 1 ? -3e38F : 3e38F;
    OK(blas1_csum(h, 3, to_device(x, sizeof x), 1, (blas1_cfloat *)got));
    assert_true(got[0] == 0x1p-139F && got[1] == 3e38F);
}

RUN_TESTS(CASE(a_huge_imaginary_sum_leaves_a_tiny_real_one_alone),
          CASE(exact_quotients_are_exact_at_any_scale),
          CASE(a_number_over_itself_is_one_and_a_real_divisor_rounds_once),
          CASE(the_largest_numbers_divide_without_overflow),
          CASE(zeros_and_infinities_follow_annex_g), CASE(a_solver_that_has_converged_stays_there),
          CASE(only_a_finite_number_over_zero_is_zero),
          CASE(a_sum_overflows_only_if_its_result_does))
