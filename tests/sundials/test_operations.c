/* Each operation beside SUNDIALS's serial vector: on special values, with operands that are the
 * same vector, and where terms cancel. */
#include <float.h>

#include "context.h"

static const double specials[] = {0,     -0.0,   1,       -2,       0.7,       -1e-310,
                                  1e300, 1e-200, DBL_MAX, INFINITY, -INFINITY, NAN};
static constexpr int special_count = sizeof specials / sizeof *specials;
static constexpr int operands = 3;

typedef enum vector_operation {
    OP_LINEAR_SUM,
    OP_LINEAR_COMBINATION,
    OP_SCALE_ADD_MULTI,
    OP_LINEAR_SUM_ARRAY,
    OP_SCALE,
    OP_CONST,
    OP_ADD_CONST,
    OP_COMPARE,
    OP_PROD,
    OP_DIV,
    OP_ABS,
    OP_INV,
    OP_INV_TEST,
    OP_CONSTR_MASK,
    OP_DOT,
    OP_DOT_MULTI,
    OP_MIN_QUOTIENT,
    OP_WRMS_NORM,
    OP_WRMS_NORM_MASK,
    OP_WL2_NORM,
    OP_L1_NORM,
    OP_MAX_NORM,
    OP_MIN,
} vector_operation;

/* Returns the operation's result, or 0 if it has none. */
static double apply(vector_operation op, double a, double b, N_Vector x, N_Vector y, N_Vector z) {
    double dots[2] = {};
    /* clang-format off */
    switch (op) {
    case OP_LINEAR_SUM: N_VLinearSum(a, x, b, y, z); return 0;
    case OP_LINEAR_COMBINATION: return N_VLinearCombination(2, (double[]){a, b}, (N_Vector[]){x, y}, z);
    case OP_SCALE_ADD_MULTI: return N_VScaleAddMulti(1, &a, x, &y, &z);
    case OP_LINEAR_SUM_ARRAY: return N_VLinearSumVectorArray(1, a, &x, b, &y, &z);
    case OP_SCALE: N_VScale(a, x, z); return 0;
    case OP_CONST: N_VConst(a, z); return 0;
    case OP_ADD_CONST: N_VAddConst(x, a, z); return 0;
    case OP_COMPARE: N_VCompare(a, x, z); return 0;
    case OP_PROD: N_VProd(x, y, z); return 0;
    case OP_DIV: N_VDiv(x, y, z); return 0;
    case OP_ABS: N_VAbs(x, z); return 0;
    case OP_INV: N_VInv(x, z); return 0;
    case OP_INV_TEST: return N_VInvTest(x, z);
    case OP_CONSTR_MASK: return N_VConstrMask(y, x, z);
    case OP_DOT: return N_VDotProd(y, x);
    case OP_DOT_MULTI: return N_VDotProdMulti(2, x, (N_Vector[]){z, y}, dots) + dots[1];
    case OP_MIN_QUOTIENT: return N_VMinQuotient(x, y);
    case OP_WRMS_NORM: return N_VWrmsNorm(x, y);
    case OP_WRMS_NORM_MASK: return N_VWrmsNormMask(x, z, y);
    case OP_WL2_NORM: return N_VWL2Norm(x, y);
    case OP_L1_NORM: return N_VL1Norm(x);
    case OP_MAX_NORM: return N_VMaxNorm(x);
    case OP_MIN: return N_VMin(x);
    }
    /* clang-format on */
    return NAN;
}

/* The same vectors of both kinds, and their first values. */
typedef struct fixture {
    int n;
    double *inputs[operands], *output;
    N_Vector ours[operands], serial[operands];
} fixture;

static fixture new_fixture(int n) {
    fixture f = {.n = n, .output = scratch(sizeof(double) * (size_t)n)};
    for (int j = 0; j < operands; j++) {
        f.inputs[j] = scratch(sizeof(double) * (size_t)n);
        f.ours[j] = new_vector(n);
        f.serial[j] = N_VNew_Serial(n, context());
        N_VEnableFusedOps_Serial(f.serial[j], SUNTRUE);
    }
    return f;
}

static void free_fixture(const fixture *f) {
    for (int j = 0; j < operands; j++) {
        OK(blas1_nvector_status(f->ours[j]));
        N_VDestroy(f->ours[j]);
        N_VDestroy(f->serial[j]);
    }
}

/* Every pair of special values, as x and y. */
static fixture special_fixture(void) {
    const fixture f = new_fixture(special_count * special_count);
    for (int i = 0; i < f.n; i++) {
        f.inputs[0][i] = specials[i / special_count];
        f.inputs[1][i] = specials[i % special_count];
        f.inputs[2][i] = 5;
    }
    return f;
}

static void load(const fixture *f) {
    for (int j = 0; j < operands; j++)
        assert_true(!N_VBufUnpack(f->ours[j], f->inputs[j]) &&
                    !N_VBufUnpack(f->serial[j], f->inputs[j]));
}

static bool is_same(double a, double b) {
    return isnan(a) ? isnan(b) : a == b && signbit(a) == signbit(b);
}

static void expect_same_vectors(const fixture *f, const char *call) {
    for (int j = 0; j < operands; j++) {
        assert_int_equal(N_VBufPack(f->ours[j], f->output), 0);
        for (int i = 0; i < f->n; i++)
            CHECK(is_same(f->output[i], NV_Ith_S(f->serial[j], i)),
                  "%s on %.17g and %.17g: vector %d has %.17g, and the serial one %.17g", call,
                  f->inputs[0][i], f->inputs[1][i], j, f->output[i], NV_Ith_S(f->serial[j], i));
    }
}

/* Which of the fixture's vectors are x, y and z. */
static const int aliases[][operands] = {{0, 1, 2}, {0, 1, 0}, {0, 1, 1}, {0, 0, 2}, {0, 0, 0}};

static void compare(const fixture *f, vector_operation op, double a, double b, const int *alias) {
    char call[160];
    snprintf(call, sizeof call, "operation %d with %g, %g and vectors %d%d%d", op, a, b, alias[0],
             alias[1], alias[2]);
    load(f);
    const double got = apply(op, a, b, f->ours[alias[0]], f->ours[alias[1]], f->ours[alias[2]]);
    const double wanted =
        apply(op, a, b, f->serial[alias[0]], f->serial[alias[1]], f->serial[alias[2]]);
    CHECK(got == wanted || is_same(got, wanted), "%s on %g and %g gives %g, not %g", call,
          f->inputs[0][0], f->inputs[1][0], got, wanted);
    expect_same_vectors(f, call);
}

static void compare_all_aliases(const fixture *f, vector_operation op, double a, double b) {
    for (int i = 0; i < COUNT_OF(aliases); i++)
        compare(f, op, a, b, aliases[i]);
}

/* Compilers for some processors fuse the serial vector's own multiply-adds. */
static void require_unfused_serial_vector(void) {
    double x = 0.7;
    double y = -1e12 * x;
    N_Vector vectors[] = {N_VMake_Serial(1, &x, context()), N_VMake_Serial(1, &y, context())};
    N_VLinearSum(1e12, vectors[0], 1, vectors[1], vectors[1]);
    N_VDestroy(vectors[0]);
    N_VDestroy(vectors[1]);
    if (y != 0)
        skip_because("this SUNDIALS was built with fused multiply-adds");
}

TEST(linear_sums_have_the_serial_vectors_bits) {
    static const double pairs[][2] = {
        {1, 1},    {1, -1},      {-1, 1},       {-1, -1},      {1, 0.3},      {-7e9, 1}, {-1, 1e12},
        {0.3, -1}, {1e12, 1e12}, {1e12, -1e12}, {-4, 4},       {0.5, 0.5},    {0, 0},    {0, 0.3},
        {0.3, 0},  {1, 0},       {0, 1},        {2e12, -1e12}, {-1e12, 8e12}, {NAN, 1}};
    require_unfused_serial_vector();
    const fixture f = special_fixture();
    for (int i = 0; i < COUNT_OF(pairs); i++) {
        compare_all_aliases(&f, OP_LINEAR_SUM, pairs[i][0], pairs[i][1]);
        for (vector_operation op = OP_LINEAR_COMBINATION; op <= OP_LINEAR_SUM_ARRAY; op++)
            compare(&f, op, pairs[i][0], pairs[i][1], aliases[i % COUNT_OF(aliases)]);
    }
    free_fixture(&f);
}

TEST(elementwise_operations_have_the_serial_vectors_bits) {
    const fixture f = special_fixture();
    for (vector_operation op = OP_SCALE; op <= OP_COMPARE; op++)
        for (int i = 0; i < special_count; i++) {
            compare(&f, op, specials[i], 0, aliases[0]);
            compare(&f, op, specials[i], 0, aliases[1]);
        }
    for (vector_operation op = OP_PROD; op <= OP_INV_TEST; op++)
        compare_all_aliases(&f, op, 0, 0);
    /* The serial vector clears the mask first, so that cannot be another operand. */
    for (int i = 0; i < f.n; i++)
        f.inputs[1][i] = i % 5 - 2;
    compare(&f, OP_CONSTR_MASK, 0, 0, aliases[0]);
    free_fixture(&f);
}

/* One element, so that the order of summing plays no part. */
TEST(reductions_give_the_serial_vectors_result) {
    const fixture f = new_fixture(1);
    f.inputs[2][0] = 5;
    for (int i = 0; i < special_count * special_count; i += is_emulated() ? 5 : 1) {
        f.inputs[0][0] = specials[i / special_count];
        f.inputs[1][0] = specials[i % special_count];
        for (vector_operation op = OP_DOT; op <= OP_MIN; op++)
            if (op != OP_MAX_NORM || !isnan(f.inputs[0][0]))
                compare(&f, op, 0, 0, aliases[0]);
    }
    free_fixture(&f);
}

/* The serial vector's comparisons pass over a NaN, unless it comes first. */
TEST(extremes_of_a_nan_are_nan) {
    N_Vector x = new_vector(3);
    N_VBufUnpack(x, (double[]){1, NAN, 2});
    assert_true(isnan(N_VMaxNorm(x)) && isnan(N_VMin(x)) && isnan(N_VMinQuotient(x, x)));
    N_VDestroy(x);
}

TEST(difference_quotients_of_a_constant_are_zero) {
    static const double stencils[][5] = {
        {1, -1}, {-2, 1, 1}, {1, -2, 1}, {1, -1, 3, -3}, {0, 1, -1}};
    static const int widths[] = {2, 3, 3, 4, 3};
    N_Vector x = new_vector(37);
    N_Vector z = N_VClone(x);
    N_VConst(0.7, x);
    N_VLinearSum(1e12, x, -1e12, x, z);
    assert_true(N_VMaxNorm(z) == 0);
    N_VScale(1e12, x, z);
    N_VLinearSum(-1e12, x, 1, z, z);
    assert_true(N_VMaxNorm(z) == 0);
    for (int i = 0; i < COUNT_OF(stencils); i++) {
        double c[5];
        N_Vector terms[] = {x, x, x, x, x};
        for (int j = 0; j < widths[i]; j++)
            c[j] = 1e12 * stencils[i][j];
        assert_int_equal(N_VLinearCombination(widths[i], c, terms, z), 0);
        CHECK(N_VMaxNorm(z) == 0, "stencil %d leaves %g", i, N_VMaxNorm(z));

        N_Vector *arrays[] = {terms, terms, terms, terms, terms};
        N_Vector results[] = {z, N_VClone(z)};
        assert_int_equal(N_VLinearCombinationVectorArray(2, widths[i], c, arrays, results), 0);
        assert_true(N_VMaxNorm(results[0]) == 0 && N_VMaxNorm(results[1]) == 0);
        N_VDestroy(results[1]);
    }
    N_VDestroy(x);
    N_VDestroy(z);
}

/* It is longer than the host's buffer. */
TEST(long_vectors_go_through_the_buffer_in_parts) {
    require_unfused_serial_vector();
    const fixture f = new_fixture(20000);
    for (int i = 0; i < f.n; i++) {
        f.inputs[0][i] = 0.7 + i;
        f.inputs[1][i] = i == 5 ? 0 : i == f.n - 2 ? -4 : 1.4 + 2 * i;
    }
    compare(&f, OP_LINEAR_SUM, 2e12, -1e12, aliases[1]);
    compare(&f, OP_MIN_QUOTIENT, 0, 0, aliases[0]);
    free_fixture(&f);
}

/* SUNDIALS dispatches on z, or for a reduction on x. */
TEST(other_operands_may_be_serial_vectors) {
    only_on_host();
    const fixture f = new_fixture(2);
    for (int i = 0; i < 2 * operands; i++)
        f.inputs[i / 2][i % 2] = 1 << i;
    for (vector_operation op = OP_LINEAR_SUM; op <= OP_MIN; op++) {
        const bool on_x = op == OP_SCALE_ADD_MULTI || op >= OP_CONSTR_MASK;
        load(&f);
        N_Vector x = (on_x ? f.ours : f.serial)[0];
        N_Vector z = (on_x ? f.serial : f.ours)[2];
        const double got = apply(op, 3, -6, x, f.serial[1], z);
        const double element = NV_Ith_S(z, 1);
        load(&f);
        assert_true(got == apply(op, 3, -6, f.serial[0], f.serial[1], f.serial[2]));
        assert_true(element == NV_Ith_S(f.serial[2], 1));
    }
    free_fixture(&f);
}

TEST(fused_operations_take_any_number_of_vectors) {
    constexpr int many = 150;
    double numbers[many];
    N_Vector z = new_vector(3);
    N_Vector *x = N_VCloneVectorArray(many, z);
    for (int i = 0; i < many; i++)
        N_VConst(numbers[i] = i, x[i]);
    assert_int_equal(N_VLinearCombination(many, numbers, x, z), 0);
    assert_int_equal(N_VDotProdMulti(many, z, x, numbers), 0);
    assert_true(numbers[many - 1] == 3.0 * 149 * (149.0 * 150 * 299 / 6));
    N_VDestroyVectorArray(x, many);
    N_VDestroy(z);
}

RUN_TESTS(CASE(linear_sums_have_the_serial_vectors_bits),
          CASE(elementwise_operations_have_the_serial_vectors_bits),
          CASE(reductions_give_the_serial_vectors_result), CASE(extremes_of_a_nan_are_nan),
          CASE(difference_quotients_of_a_constant_are_zero),
          CASE(long_vectors_go_through_the_buffer_in_parts),
          CASE(other_operands_may_be_serial_vectors),
          CASE(fused_operations_take_any_number_of_vectors))
