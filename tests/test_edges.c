/* Inputs that have broken other libraries, with the right values written out. Each runs in every
 * type and form that it applies to, alone and at the head, middle and tail of a long vector. */
#include "support/support.h"

constexpr int LONG = 3001;
constexpr int ITEMS = 2;
constexpr int PLACINGS = 4;

typedef struct edge {
    const char *operation;
    int n;
    long double x[8];
    long double wanted; /* the result, or the index within x */
} edge;

static bool is_same(long double got, long double wanted) {
    return isnan(wanted) ? isnan(got) : got == wanted && !signbit(got) == !signbit(wanted);
}

static bool is_near(long double got, long double wanted, blas1_type type) {
    return is_same(got, wanted) || fabsl(got - wanted) <= 4 * epsilon_of(type) * fabsl(wanted);
}

static void set_all(const operand *o, long double re) {
    for (int64_t item = 0; item < o->items; item++)
        for (int64_t i = 0; i < o->length; i++)
            set_input(o, item, i, re, 0);
}

/* Sets x to `values` among `filler`. Returns where they start. */
static int64_t start_placed(trial *t, const routine *r, int placing, const long double *values,
                            int count, long double filler) {
    problem p = simple_problem(r, placing == 0 ? count : LONG, ITEMS);
    const int64_t start = placing < 2 ? 0 : placing == 2 ? LONG / 2 : LONG - count;
    p.mode = (blas1_pointer_mode)(placing % 2);
    start_trial(t, &p);
    set_all(&t->vectors[0], filler);
    for (int64_t item = 0; item < p.count; item++)
        for (int i = 0; i < count; i++)
            set_input(&t->vectors[0], item, start + i, values[i], 0);
    return start;
}

static void run(trial *t) {
    expect_of_trial(t, run_trial(t));
}

/* Picks one operation, less the routines that only run the same kernels as another. */
static bool is_distinct(const routine *r, const char *name) {
    return is_operation(r, name) && !takes_ratio(r) &&
           (!is_mixed(r) || routine_vector_type(r) < BLAS1_TYPE_F32) &&
           (!is_emulated() || r->form == PLAIN);
}

static void check_edge(const routine *r, const edge *e) {
    const bool is_index = !is_operation(r, "nrm2");
    if (!is_index && isfinite(e->wanted) && routine_vector_type(r) < BLAS1_TYPE_F32)
        return;
    for (int placing = 0; placing < PLACINGS; placing++) {
        trial t;
        const int64_t start =
            start_placed(&t, r, placing, e->x, e->n, is_operation(r, "iamin") ? 5 : 0);
        run(&t);
        const long double got = output_of(&t.result, t.problem.count - 1, 0).re;
        CHECK(is_index ? got == (long double)start + e->wanted
                       : is_near(got, e->wanted, BLAS1_TYPE_F32),
              "%s %s, placing %d: got %Lg for %Lg", r->name, r->types, placing, got, e->wanted);
        close_trial(&t);
    }
}

TEST(special_values_in_reductions) {
    static const edge edges[] = {
        {"iamax", 3, {0, NAN, 2}, 2},
        {"iamax", 3, {1, INFINITY, NAN}, 3},
        {"iamax", 8, {NAN, NAN, NAN, NAN, NAN, NAN, NAN, NAN}, 1},
        {"iamin", 3, {0, NAN, 2}, 2},
        {"iamin", 3, {1, -0.0L, 0}, 2},
        {"nrm2", 1, {2e20L}, 2e20L},
        {"nrm2", 1, {2e-28L}, 2e-28L},
        {"nrm2", 2, {0, -INFINITY}, INFINITY},
        {"nrm2", 2, {INFINITY, -INFINITY}, INFINITY},
        {"nrm2", 2, {INFINITY, NAN}, NAN},
    };
    for (int i = 0; i < COUNT_OF(edges); i++)
        EACH_ROUTINE(r)
    if (is_distinct(r, edges[i].operation))
        check_edge(r, &edges[i]);
}

/* x and y are given in memory order. */
static void check_small(const char *name, int64_t n, int64_t incx, const double *x, const double *y,
                        long double wanted) {
    EACH_ROUTINE(r) {
        if (!is_distinct(r, name))
            continue;
        problem p = simple_problem(r, n, ITEMS);
        trial t;
        p.incs[0] = incx;
        start_trial(&t, &p);
        for (int64_t item = 0; item < p.count; item++)
            for (int64_t i = 0; n > 0 && i < item_extent(n, incx); i++) {
                /* NOLINTNEXTLINE(clang-analyzer-core.CallAndMessage) */
                put_value(t.vectors[0].before, t.vectors[0].type,
                          t.vectors[0].origin + item * t.vectors[0].stride + i, (value){x[i], 0});
                if (y)
                    set_input(&t.vectors[1], item, i, y[i], 0);
            }
        run(&t);
        CHECK(output_of(&t.result, p.count - 1, 0).re == wanted, "%s %s: not %Lg", r->name,
              r->types, wanted);
        close_trial(&t);
    }
}

TEST(increments_and_ties) {
    check_small("iamax", 2, 1, (double[]){0, 0}, nullptr, 1);
    check_small("iamax", 0, 1, (double[]){0}, nullptr, 0);
    check_small("iamax", 2, 2, (double[]){1, 0, 2}, nullptr, 2);
    check_small("iamax", 2, -1, (double[]){1, 2}, nullptr, 0);
    check_small("iamin", 2, 1, (double[]){INFINITY, INFINITY}, nullptr, 1);
    check_small("asum", 2, 0, (double[]){1}, nullptr, 0);
    check_small("nrm2", 4, 0, (double[]){3}, nullptr, 6);
    check_small("nrm2", 2, -1, (double[]){3, 4}, nullptr, 5);
    check_small("dot", 3, -1, (double[]){1, 2, 3}, (double[]){4, 5, 6}, 28);
}

/* NaNs differ in their bits, but not in their rank. */
TEST(the_first_nan_wins_whatever_its_payload) {
    const uint32_t nans[] = {0x7fc00000, 0xffffffff};
    for (int64_t n = 2; n < 5000; n *= 7) {
        uint32_t *x = scratch(sizeof(float) * (size_t)n);
        int64_t where = 0;
        x[n / 3] = nans[0];
        x[n - 1] = nans[1];
        const float *on_device = to_device(x, sizeof(float) * (size_t)n);
        OK(blas1_isamax(h, n, on_device, 1, &where));
        assert_int_equal(where, n / 3 + 1);
        OK(blas1_isamin(h, n, on_device, 1, &where));
        assert_int_equal(where, n / 3 + 1);
    }
}

TEST(the_first_16_bit_nan_of_each_item_wins) {
    const blas1_type types[] = {BLAS1_TYPE_F16, BLAS1_TYPE_BF16};
    for (int64_t n = 3; n < 5000; n = n * 3 + 2) {
        uint16_t *x = scratch(sizeof(uint16_t) * 2 * (size_t)n);
        x[n / 3] = x[2 * n - 1] = 0x7fc1;
        x[n + n / 3] = x[n - 1] = 0xffff;
        const void *on_device = to_device(x, sizeof(uint16_t) * 2 * (size_t)n);
        for (int variant = 0; variant < 4; variant++) {
            int64_t where[2] = {0, 0};
            OK((variant / 2 ? blas1_iamin_strided_batched_ex : blas1_iamax_strided_batched_ex)(
                h, n, on_device, types[variant % 2], 1, n, 2, where));
            assert_true(where[0] == n / 3 + 1 && where[1] == n / 3 + 1);
        }
    }
}

/* Adding one of these terms to 1 changes nothing, so the accumulator that holds the 1 must not be
 * given many of them. */
TEST(the_error_bound_holds_when_every_addition_rounds_down) {
    EACH_ROUTINE(r)
    for (int inc = 1; inc <= 8; inc *= 2) {
        const bool is_sum = is_distinct(r, "asum") || is_distinct(r, "sum") ||
                            is_distinct(r, "dot") || is_distinct(r, "axpy_dot");
        if (!is_sum || r->form != PLAIN || routine_vector_type(r) < BLAS1_TYPE_F32)
            continue;
        problem p = simple_problem(r, 20001, 1);
        trial t;
        p.incs[0] = p.incs[1] = p.incs[2] = inc;
        p.has_alpha = true;
        start_trial(&t, &p);
        const operand *terms = &t.vectors[vector_count(r) - 1];
        for (int i = 0; i < vector_count(r); i++)
            set_all(&t.vectors[i], 1);
        set_all(terms, 0.49L * epsilon_of(terms->type));
        set_input(terms, 0, 0, 1, 0);
        finish_trial(&t);
    }
}

/* nrm2 sums huge, ordinary and tiny blocks at different scales, and here two of those matter. */
TEST(nrm2_adds_blocks_of_different_scales) {
    static const struct {
        const char *name;
        int exponent;
    } cases[] = {{"dnrm2", 481}, {"dnrm2", -449}, {"snrm2", 51}, {"snrm2", -39}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const problem p = simple_problem(find_routine(cases[i].name, nullptr), 65537, 1);
        trial t;
        start_trial(&t, &p);
        set_all(&t.vectors[0], ldexpl(1, cases[i].exponent - 9));
        set_input(&t.vectors[0], 0, 0, ldexpl(1, cases[i].exponent), 0);
        finish_trial(&t);
    }
}

TEST(a_zero_alpha_keeps_nan_out_of_its_item_in_a_long_batch) {
    problem p = simple_problem(find_routine("saxpy_strided_batched", nullptr), 3, 1500);
    trial t;
    p.item_scalars = true;
    p.mode = BLAS1_POINTER_MODE_DEVICE;
    start_trial(&t, &p);
    for (int64_t item = 0; item < p.count; item += 3) {
        set_input(&t.scalars[0], item, 0, 0, 0);
        set_input(&t.vectors[0], item, 1, NAN, 0);
    }
    finish_trial(&t);
}

/* The host may interleave sections of so long a vector, and so meet the later of two ties first. */
TEST(the_first_of_two_extremes_beyond_the_caches_wins) {
    const int64_t n = (17 << 20) / sizeof(double) + 77;
    only_on_host();
    OK(blas1_set_num_threads(h, 1));
    double *x = (double *)scratch(sizeof(double) * (size_t)(n + 1)) + 1;
    for (int64_t first = 3; first < n; first += first < 70000 ? 4099 : n / 7) {
        const int64_t second = first + 14000 < n ? first + 14000 : n - 1;
        int64_t where = 0;
        x[first] = x[second] = first % 2 ? -9 : NAN;
        OK(blas1_idamax(h, n, x, 1, &where));
        assert_int_equal(where, first + 1);
        x[first] = x[second] = 0;
    }
}

/* The host's quick search cannot tell such large doubles apart. */
TEST(the_largest_doubles_rank_exactly) {
    for (int64_t n = 3; n < 5000; n *= 6) {
        double *x = scratch(sizeof(double) * (size_t)n);
        int64_t where = 0;
        x[0] = 0x1.0000000000001p1022;
        x[n / 2] = -0x1.8p1023;
        x[n - 1] = 0x1.4p1023;
        OK(blas1_idamax(h, n, to_device(x, sizeof(double) * (size_t)n), 1, &where));
        assert_int_equal(where, n / 2 + 1);
    }
}

TEST(complex_measures_that_overflow_still_rank) {
    EACH_ROUTINE(r) {
        if (!is_distinct(r, "iamax") || !is_complex(routine_vector_type(r)))
            continue;
        const long double big = largest_of(routine_vector_type(r));
        const long double values[3] = {};
        for (int round = 0; round < 2 * PLACINGS; round++) {
            trial t;
            const int64_t start = start_placed(&t, r, round / 2, values, 3, 1);
            set_input(&t.vectors[0], 0, start, big, big / 2);
            set_input(&t.vectors[0], 0, start + 1, -big, big);
            set_input(&t.vectors[0], 0, start + 2, 0, round % 2 ? INFINITY : big);
            run(&t);
            assert_true(output_of(&t.result, 0, 0).re == start + 2 + round % 2);
            close_trial(&t);
        }
    }
}

TEST(scal_always_multiplies) {
    static const long double x[] = {NAN, INFINITY, -1};
    EACH_ROUTINE(r)
    for (int placing = 0; is_distinct(r, "scal") && placing < 2 * PLACINGS; placing++) {
        const bool times_i = placing >= PLACINGS;
        if (times_i && !is_complex(routine_scalar_type(r, 0)))
            break;
        trial t;
        const int64_t start = start_placed(&t, r, placing % PLACINGS, x, 3, 1);
        set_input(&t.scalars[0], 0, 0, 0, times_i);
        run(&t);
        const value first = output_of(&t.vectors[0], 0, start);
        const value second = output_of(&t.vectors[0], 0, start + 1);
        assert_true(isnan(first.re) && isnan(second.re));
        assert_true(times_i ? isnan(first.im) && second.im == INFINITY
                            : is_same(output_of(&t.vectors[0], 0, start + 2).re, -0.0L));
        close_trial(&t);
    }
}

/* At lengths that take the host's fast path, and at longer ones. */
TEST(a_scalar_of_minus_zero_keeps_its_sign) {
    EACH_ROUTINE(r)
    for (int i = 0; (is_distinct(r, "scal") || is_distinct(r, "fill")) && i < 4; i++) {
        problem p = simple_problem(r, i < 2 ? 3 : 8193, ITEMS);
        trial t;
        p.mode = (blas1_pointer_mode)(i % 2);
        start_trial(&t, &p);
        set_all(&t.vectors[0], 1);
        set_input(&t.scalars[0], 0, 0, -0.0L, 0);
        run(&t);
        CHECK(is_same(output_of(&t.vectors[0], 0, p.n - 1).re, -0.0L), "%s %s, case %d", r->name,
              r->types, i);
        close_trial(&t);
    }
}

TEST(a_zero_coefficient_keeps_its_vector_out) {
    static const long double x[] = {NAN, INFINITY};
    EACH_ROUTINE(r)
    for (int placing = 0; is_distinct(r, "axpy") && placing < PLACINGS; placing++) {
        trial t;
        start_placed(&t, r, placing, x, 2, 1);
        set_all(&t.scalars[0], 0);
        run(&t);
        expect_of_trial(&t, trial_is_untouched(&t));
        close_trial(&t);
    }
    EACH_ROUTINE(r) {
        if (!is_distinct(r, "axpby"))
            continue;
        problem p = simple_problem(r, 2, 1);
        trial t;
        p.incs[1] = -1;
        start_trial(&t, &p);
        set_all(&t.vectors[0], NAN);
        set_all(&t.scalars[0], 0);
        set_all(&t.scalars[1], 2);
        set_input(&t.vectors[1], 0, 1, 1, 0);
        set_input(&t.vectors[1], 0, 0, 2, 0);
        run(&t);
        assert_true(output_of(&t.vectors[1], 0, 1).re == 2 &&
                    output_of(&t.vectors[1], 0, 0).re == 4);
        close_trial(&t);
    }
}

TEST(axpy_stops_at_its_last_element) {
    EACH_ROUTINE(r)
    if (is_distinct(r, "axpy")) {
        const problem p = simple_problem(r, 144, 1);
        check_problem(&p);
    }
}

TEST(rotm_takes_all_four_flags) {
    EACH_ROUTINE(r)
    for (int i = 0; is_operation(r, "rotm") && i < 8; i++) {
        problem p = simple_problem(r, 77, 3);
        p.has_alpha = true;
        p.alpha = i % 4 - 2;
        p.mode = (blas1_pointer_mode)(i / 4);
        check_problem(&p);
    }
}

/* `wanted` has the scalars' outputs in order, with NaN for one that is not looked at. */
static void check_rotation(const char *name, const char *types, const long double *inputs,
                           const long double *wanted) {
    EACH_ROUTINE(r)
    for (int mode = 0; is_operation(r, name) && strchr(types, r->types[0]) && mode < 2; mode++) {
        problem p = simple_problem(r, 1, ITEMS);
        trial t;
        p.mode = (blas1_pointer_mode)mode;
        start_trial(&t, &p);
        for (int i = 0; i < (is_operation(r, "rotg") ? 2 : 4); i++)
            set_all(&t.scalars[i], inputs[i]);
        expect_of_trial(&t, load_trial(&t) && r->invoke(&t.arguments) == BLAS1_SUCCESS &&
                                fetch_trial(&t));
        for (int i = 0; i < (is_operation(r, "rotg") ? 4 : 9); i++) {
            const long double got =
                output_of(&t.scalars[i < 4 ? i : 4], p.count - 1, i < 4 ? 0 : i - 4).re;
            CHECK(isnan(wanted[i]) || is_near(got, wanted[i], t.scalars[0].type),
                  "%s: output %d is %Lg, not %Lg", r->name, i, got, wanted[i]);
        }
        close_trial(&t);
    }
}

#define VALUES(...)                                                                                \
    (const long double[]) {                                                                        \
        __VA_ARGS__                                                                                \
    }

TEST(rotg_scales_safely) {
    const long double root = sqrtl(0.5L);
    check_rotation("rotg", "sdcz", VALUES(0, 0), VALUES(0, 0, 1, 0));
    check_rotation("rotg", "dz", VALUES(1e308L, 1e308L), VALUES(1e308L / root, NAN, root, root));
    check_rotation("rotg", "sdcz", VALUES(4, 0), VALUES(4, 0, 1, 0));
}

TEST(rotmg_rescales_and_returns) {
    check_rotation("rotmg", "sd", VALUES(1.6e9L, 8e8L, 8, 7),
                   VALUES(NAN, NAN, 45312, 7, -1, 4096, -3584, 1792, 4096));
    check_rotation("rotmg", "sd", VALUES(1, 1, 2, 1),
                   VALUES(0.8L, 0.8L, 2.5L, 1, 0, NAN, -0.5L, 0.5L, NAN));
    check_rotation("rotmg", "sd", VALUES(INFINITY, 1, 1, 1),
                   VALUES(NAN, NAN, NAN, 1, NAN, NAN, NAN, NAN, NAN));
    check_rotation("rotmg", "sd", VALUES(1, NAN, 1, 1),
                   VALUES(NAN, NAN, NAN, 1, NAN, NAN, NAN, NAN, NAN));
    check_rotation("rotmg", "sd", VALUES(-1, 1, 1, 1), VALUES(0, 0, 0, 1, -1, 0, 0, 0, 0));
    check_rotation("rotmg", "sd", VALUES(1, -1, 1, 2), VALUES(0, 0, 0, 2, -1, 0, 0, 0, 0));
    check_rotation("rotmg", "sd", VALUES(3, -1, 1, 1),
                   VALUES(4.5L, -1.5L, 2 / 3.0L, 1, 0, NAN, -1, -1 / 3.0L, NAN));
}

TEST(a_ratio_too_small_for_its_type_is_zero) {
    float numbers[] = {1e-30F, 1e30F, NAN, 5, NAN, 5};
    float *on_device = to_device(numbers, sizeof numbers);
    const blas1_ratio tiny = {on_device, on_device + 1, 0};
    OK(blas1_set_pointer_mode(h, BLAS1_POINTER_MODE_DEVICE));
    OK(blas1_saxpy_ratio(h, 1, &tiny, on_device + 2, 1, on_device + 3, 1));
    OK(blas1_saxpy_ratio(h, 1, &tiny, on_device + 4, -1, on_device + 5, -1));
    from_device(numbers, on_device, sizeof numbers);
    assert_true(numbers[3] == 5 && numbers[5] == 5);
}

TEST(a_ratio_with_a_zero_numerator_is_zero) {
    const double numbers[] = {0, 1, 2};
    double *on_device = to_device(numbers, sizeof numbers);
    const blas1_ratio zero_over_zero = {on_device, on_device, 1};
    double y = 0;
    OK(blas1_set_pointer_mode(h, BLAS1_POINTER_MODE_DEVICE));
    OK(blas1_daxpy_ratio(h, 1, &zero_over_zero, on_device + 1, 1, on_device + 2, 1));
    from_device(&y, on_device + 2, sizeof y);
    assert_true(y == 2);
}

/* Every 16-bit pattern, signalling NaNs too, is copied as it is, and survives being scaled by 1. */
TEST(sixteen_bit_types_keep_their_bits) {
    constexpr int PATTERNS = 1 << 16;
    uint16_t *all = scratch(sizeof(uint16_t) * PATTERNS);
    uint16_t *back = scratch(sizeof(uint16_t) * PATTERNS);
    const float one = 1;
    for (int i = 0; i < PATTERNS; i++)
        all[i] = (uint16_t)i;
    for (blas1_type type = BLAS1_TYPE_F16; type <= BLAS1_TYPE_BF16; type++) {
        void *y = to_device(nullptr, sizeof(uint16_t) * PATTERNS);
        OK(blas1_copy_ex(h, PATTERNS, to_device(all, sizeof(uint16_t) * PATTERNS), type, 1, y, type,
                         1));
        from_device(back, y, sizeof(uint16_t) * PATTERNS);
        assert_memory_equal(back, all, sizeof(uint16_t) * PATTERNS);
        OK(blas1_scal_ex(h, PATTERNS, &one, BLAS1_TYPE_F32, y, type, 1, BLAS1_TYPE_F32));
        from_device(back, y, sizeof(uint16_t) * PATTERNS);
        for (int i = 0; i < PATTERNS; i++)
            assert_true(is_same(get_value(back, type, i).re, get_value(all, type, i).re));
    }
}

TEST(conversions_round_to_nearest_even) {
    for (uint32_t step = 0; step < 1 << 20; step++)
        for (uint32_t nudge = 0; nudge < 2; nudge++) {
            const uint32_t bits = step << 12 | nudge;
            float number;
            uint16_t half;
            uint16_t bfloat;
            memcpy(&number, &bits, sizeof number);
            put_value(&half, BLAS1_TYPE_F16, 0, (value){number, 0});
            put_value(&bfloat, BLAS1_TYPE_BF16, 0, (value){number, 0});
            CHECK(is_same(blas1_half_to_float(blas1_half_from_float(number)),
                          get_value(&half, BLAS1_TYPE_F16, 0).re) &&
                      is_same(blas1_bfloat16_to_float(blas1_bfloat16_from_float(number)),
                              get_value(&bfloat, BLAS1_TYPE_BF16, 0).re),
                  "%a is rounded wrongly", number);
        }
}

RUN_TESTS(CASE(special_values_in_reductions), CASE(increments_and_ties),
          CASE(the_first_of_two_extremes_beyond_the_caches_wins),
          CASE(the_largest_doubles_rank_exactly), CASE(the_first_nan_wins_whatever_its_payload),
          CASE(the_first_16_bit_nan_of_each_item_wins),
          CASE(the_error_bound_holds_when_every_addition_rounds_down),
          CASE(nrm2_adds_blocks_of_different_scales),
          CASE(a_zero_alpha_keeps_nan_out_of_its_item_in_a_long_batch),
          CASE(complex_measures_that_overflow_still_rank), CASE(scal_always_multiplies),
          CASE(a_scalar_of_minus_zero_keeps_its_sign),
          CASE(a_zero_coefficient_keeps_its_vector_out), CASE(axpy_stops_at_its_last_element),
          CASE(rotm_takes_all_four_flags), CASE(rotg_scales_safely),
          CASE(rotmg_rescales_and_returns), CASE(a_ratio_with_a_zero_numerator_is_zero),
          CASE(a_ratio_too_small_for_its_type_is_zero), CASE(sixteen_bit_types_keep_their_bits),
          CASE(conversions_round_to_nearest_even))
