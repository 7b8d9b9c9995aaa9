/* Operands that overlap give what a plain loop would, or the call is refused with nothing written.
 */
#include "support/support.h"

/* All of a call's vectors lie in one array. */
typedef struct shared_array {
    const routine *routine;
    int64_t n, count, elements;
    int64_t starts[MAX_VECTORS][6], incs[MAX_VECTORS], strides[MAX_VECTORS];
} shared_array;

static int64_t place_in(const shared_array *a, int vector, int64_t item, int64_t i) {
    const int64_t inc = a->incs[vector];
    return a->starts[vector][item] + (inc < 0 ? i + 1 - a->n : i) * inc;
}

static shared_array draw_layout(const routine *r, uint64_t *random, int64_t longest) {
    shared_array a = {.routine = r, .n = random_between(random, 1, longest)};
    a.count = r->form == PLAIN ? 1 : random_between(random, 1, 6);
    const int64_t spread = random_between(random, 0, 2) ? 9 : 4 * a.n * a.count;
    const int64_t common_inc = random_between(random, 0, 1) ? 1 : random_between(random, -4, 4);
    for (int v = 0; v < vector_count(r); v++) {
        a.incs[v] = random_between(random, 0, 3) ? common_inc : random_between(random, -3, 3);
        if (a.incs[v] <= 0 && skips_nonpositive_increment(r))
            a.incs[v] = 1;
        const bool is_common = is_common_vector(r, v);
        const int64_t first = random_between(random, 0, spread);
        a.strides[v] = is_common ? 0 : item_extent(a.n, a.incs[v]) + random_between(random, 0, 2);
        const bool is_scattered = r->form == BATCHED && !is_common && random_between(random, 0, 1);
        for (int64_t item = 0; item < a.count; item++) {
            a.starts[v][item] = is_scattered ? random_between(random, 0, 3 * a.n * a.count)
                                             : first + item * a.strides[v];
            const int64_t end = a.starts[v][item] + item_extent(a.n, a.incs[v]);
            a.elements = end > a.elements ? end : a.elements;
        }
    }
    return a;
}

/* Whether an element that one step of the loop writes is also another step's. */
static bool has_dependence(const shared_array *a) {
    const routine *r = a->routine;
    CHECK(a->elements > 0, "%s has no vectors", r->name);
    int64_t *writers = calloc((size_t)a->elements, sizeof *writers);
    bool found = false;
    CHECK(writers, "out of memory");
    for (int pass = 0; pass < 2; pass++)
        for (int v = 0; v < vector_count(r); v++)
            for (int64_t step = 0; step < a->n * a->count; step++) {
                int64_t *writer = &writers[place_in(a, v, step / a->n, step % a->n)];
                if (pass == 0 && (r->operation->writes >> v & 1))
                    *writer = step + 1;
                found |= pass == 1 && *writer != 0 && *writer != step + 1;
            }
    free(writers);
    return found;
}

static arguments with_scalars(const routine *r, blas1_handle handle, void *const *scalars) {
    arguments a = {.handle = handle, .n = 1, .count = 1, .incs = {1, 1, 1, 1}};
    set_type_arguments(r, &a);
    for (int i = 0; i < 2; i++) {
        a.scalars[i] = scalars[i];
        a.ratios[i].numerator = scalars[i];
    }
    return a;
}

/* The contract promises that a copy toward lower addresses works even if its increments are
 * negative. */
static bool is_backward_move(const shared_array *a, int64_t item) {
    return a->incs[0] < 0 && a->incs[1] < 0 && place_in(a, 1, item, 0) <= place_in(a, 0, item, 0) &&
           a->starts[1][item] <= a->starts[0][item];
}

/* One element at a time, on copies, so that the library sees no overlap. */
static void run_loop(const shared_array *a, arguments one, char *data) {
    const routine *r = a->routine;
    const size_t size = (size_t)size_of(routine_vector_type(r));
    const bool is_copy = is_operation(r, "copy");
    const bool is_rotm = is_operation(r, "rotm");
    double copies[MAX_VECTORS][2];
    void *pointers[MAX_VECTORS];
    for (int v = 0; v < MAX_VECTORS; v++) {
        pointers[v] = copies[v];
        one.vectors[v] =
            r->form == BATCHED && !is_common_vector(r, v) ? (void *)&pointers[v] : copies[v];
    }
    for (int64_t step = 0; step < a->n * a->count; step++) {
        const int64_t item = step / a->n;
        const int64_t i =
            is_copy && is_backward_move(a, item) ? a->n - 1 - step % a->n : step % a->n;
        char *at[MAX_VECTORS];
        for (int v = 0; v < vector_count(r); v++) {
            at[v] = data + (size_t)place_in(a, v, item, i) * size;
            memcpy(copies[v], at[v], size);
        }
        assert_int_equal(r->invoke(&one), BLAS1_SUCCESS);
        /* Netlib's rotm stores x first, and its rot stores y first. */
        for (int nth = 0; nth < vector_count(r); nth++) {
            const int v = is_rotm ? nth : vector_count(r) - 1 - nth;
            if (r->operation->writes >> v & 1)
                memcpy(at[v], copies[v], size);
        }
    }
}

static blas1_status run_whole(const shared_array *a, arguments whole, char *data) {
    const routine *r = a->routine;
    const int size = size_of(routine_vector_type(r));
    whole.n = a->n;
    whole.count = a->count;
    for (int v = 0; v < vector_count(r); v++) {
        void *pointers[6];
        for (int64_t item = 0; item < a->count; item++)
            pointers[item] = data + a->starts[v][item] * size;
        whole.vectors[v] = r->form == BATCHED && !is_common_vector(r, v)
                               ? to_device(pointers, sizeof pointers)
                               : pointers[0];
        whole.incs[v] = a->incs[v];
        whole.strides[v] = a->strides[v];
    }
    return r->invoke(&whole);
}

static bool is_same_part(long double a, long double b) {
    return a == b || (isnan(a) && isnan(b));
}

static void check_layout(const shared_array *a, blas1_handle host, uint64_t *random) {
    const routine *r = a->routine;
    const blas1_type type = routine_vector_type(r);
    const size_t bytes = (size_t)(a->elements * size_of(type));
    const bool depends = has_dependence(a);
    if (on_gpu() && r->form == BATCHED && depends)
        return; /* a GPU's arrays of pointers are the caller's to get right */
    /* The scalars are the same for every item, and as a param they are a full matrix. */
    double scalars[2][12];
    void *params[6] = {scalars[0], scalars[0], scalars[0], scalars[0], scalars[0], scalars[0]};
    for (int i = 0; i < scalar_count(r); i++)
        for (int j = 0; j < 6; j++)
            put_value(scalars[i], routine_scalar_type(r, i), j,
                      (value){is_operation(r, "rotm") && j ? j - 2.5L
                              : i                          ? 0.5L
                                                           : -1,
                              0});
    void *const args[] = {
        is_operation(r, "rotm") && r->form == BATCHED ? (void *)params : scalars[0], scalars[1]};
    char *wanted = scratch(bytes);
    char *got = scratch(bytes);
    for (int64_t i = 0; i < a->elements; i++)
        put_value(wanted, type, i, (value){(long double)random_between(random, 1, 9), 1});
    char *data = to_device(wanted, bytes);
    const blas1_status status = run_whole(a, with_scalars(r, h, args), data);
    if (status == BLAS1_ERROR_INVALID_VALUE && on_gpu() && depends)
        assert_non_null(strstr(blas1_last_error(h), " overlaps "));
    else if (!status)
        run_loop(a, with_scalars(r, host, args), wanted);
    else /* with several items, a GPU also refuses vectors that only share a few elements */
        CHECK(on_gpu() && (a->count > 1 || a->incs[0] != a->incs[1] || vector_count(r) > 2) &&
                  status == BLAS1_ERROR_INVALID_VALUE,
              "%s", blas1_last_error(h));
    from_device(got, data, bytes);
    for (int64_t i = 0; i < a->elements; i++) {
        const value x = get_value(got, type, i);
        const value y = get_value(wanted, type, i);
        CHECK(is_same_part(x.re, y.re) && is_same_part(x.im, y.im),
              "%s %s, n %ld, count %ld, starts %ld and %ld, increments %ld and %ld: element %ld is "
              "%Lg, not %Lg",
              r->name, r->types, a->n, a->count, a->starts[0][0], a->starts[1][0], a->incs[0],
              a->incs[1], i, x.re, y.re);
    }
}

static void check_random_layouts(int rounds, int64_t longest) {
    uint64_t random = (uint64_t)setting("BLAS1_TEST_SEED", 0) + (uint64_t)longest;
    blas1_handle host = nullptr;
    OK(blas1_create(&host, BLAS1_BACKEND_HOST));
    EACH_ROUTINE(r) {
        const bool is_update = r->operation->writes && !r->operation->results;
        for (int round = 0; is_update && round < rounds; round++) {
            const shared_array a = draw_layout(r, &random, longest);
            /* Where one element takes many steps, a GPU's fused multiply-adds round differently. */
            bool repeats = false;
            for (int v = 0; v < vector_count(r); v++)
                repeats |= a.incs[v] == 0 && (r->operation->writes >> v & 1);
            if (!on_gpu() || !repeats)
                check_layout(&a, host, &random);
        }
    }
    OK(blas1_destroy(host));
}

TEST(short_vectors_in_one_array) {
    check_random_layouts(on_gpu() ? 4 : 40, 12);
}

TEST(longer_vectors_in_one_array) {
    check_random_layouts(on_gpu() ? 1 : 3, is_emulated() ? 200 : 1500);
}

static double *counting(int64_t n) {
    double *a = scratch(sizeof(double) * (size_t)n);
    for (int64_t i = 0; i < n; i++)
        a[i] = (double)i;
    return a;
}

/* Long calls use threads, and successive ones alternate in direction. */
TEST(shifts_are_right_on_every_call_with_any_threads) {
    only_on_host();
    const double one = 1;
    for (int round = 0; round < 8; round++) {
        const int64_t n = round < 4 ? 25000 : 700000;
        double *a = counting(n + 1);
        OK(blas1_set_num_threads(h, round & 2 ? 4 : 1));
        OK(blas1_daxpy(h, n, &one, a + 1, 1, a, 1));
        for (int64_t i = 0; i < n; i++)
            CHECK(a[i] == (double)(2 * i + 1), "round %d: a[%ld] is %g", round, i, a[i]);
    }
}

TEST(backward_items_are_copied_in_order) {
    double *a = to_device(counting(5), 5 * sizeof(double));
    double got[5];
    if (on_gpu())
        REFUSED(blas1_dcopy_strided_batched(h, 2, a, -1, 3, a, -1, 2, 2), INVALID_VALUE,
                "x overlaps y");
    else
        OK(blas1_dcopy_strided_batched(h, 2, a, -1, 3, a, -1, 2, 2));
    from_device(got, a, sizeof got);
    assert_memory_equal(got, on_gpu() ? counting(5) : ((double[]){0, 1, 3, 4, 4}), sizeof got);
}

TEST(items_at_negative_strides_with_other_layouts_keep_their_order) {
    only_on_host();
    double *a = counting(5);
    OK(blas1_dcopy_strided_batched(h, 2, a + 1, 1, -1, a + 1, 2, -1, 2));
    assert_memory_equal(a, ((double[]){0, 1, 1, 2, 4}), 5 * sizeof(double));
}

TEST(items_at_negative_strides_may_move_down) {
    only_on_host();
    double *a = counting(8);
    OK(blas1_dcopy_strided_batched(h, 2, a + 6, 1, -2, a + 4, 1, -2, 3));
    assert_memory_equal(a, ((double[]){2, 3, 4, 5, 6, 7, 6, 7}), 8 * sizeof(double));
}

/* The items are in no order, and every third one has the same y. */
TEST(a_pointer_batch_may_add_to_one_vector_many_times) {
    only_on_host();
    const double one = 1;
    OK(blas1_set_num_threads(h, 4));
    for (int64_t n = 7; n < 5000; n *= 25) {
        const int64_t count = 3 * (200000 / n);
        double *ones = counting(n);
        double *ys = scratch(sizeof(double) * (size_t)(n * count));
        const double **x = scratch(sizeof *x * (size_t)count);
        double **y = scratch(sizeof *y * (size_t)count);
        for (int64_t i = 0; i < count; i++) {
            x[i] = ones;
            y[i] = ys + (i % 3 ? i : 0) * n;
        }
        for (int round = 1; round <= 4; round++) {
            OK(blas1_daxpy_batched(h, n, &one, x, 1, y, 1, count));
            const int64_t additions = round * count / 3;
            assert_true(ys[n - 1] == (double)((n - 1) * additions));
        }
    }
}

TEST(rows_and_columns_of_one_matrix_are_not_refused) {
    constexpr int64_t side = 30;
    double *a = to_device(counting(side * side), sizeof(double) * side * side);
    double got[side * side];
    OK(blas1_dswap(h, side, a, side, a + 7, side));
    OK(blas1_dswap(h, 5, a + 1, 1, a + side + 9, side));
    OK(blas1_dswap_strided_batched(h, 4, a + 20, 2 * side, 2, a + 21, 3 * side, 2, 5));
    from_device(got, a, sizeof got);
    assert_true(got[side] == side + 7 && got[2] == 2 * side + 9 &&
                got[2 * side + 22] == 3 * side + 23);
}

TEST(a_scalar_inside_the_output_keeps_its_first_value) {
    for (int k = 40; k <= 130; k += k == 40 ? 1 : 89) {
        double *ones = scratch(sizeof(double) * (size_t)k);
        for (int i = 0; i < k; i++)
            ones[i] = 1;
        double *x = to_device(ones, sizeof(double) * (size_t)k);
        double *y = to_device((double[]){2, 2}, 2 * sizeof(double));
        const blas1_ratio halves = {x, y, 0};
        double got[2];
        OK(blas1_set_pointer_mode(h, BLAS1_POINTER_MODE_DEVICE));
        if (on_gpu())
            REFUSED(blas1_dmaxpy_strided_ratio(h, 2, k, &halves, x, 1, 0, y, 1), INVALID_VALUE,
                    "alpha's denominator overlaps y");
        else
            OK(blas1_dmaxpy_strided_ratio(h, 2, k, &halves, x, 1, 0, y, 1));
        REFUSED(blas1_dmaxpy_strided(h, 2, 2, y, x, 1, 0, y, 1), INVALID_VALUE, "alpha overlaps y");
        from_device(got, y, sizeof got);
        assert_true(got[0] == (on_gpu() ? 2 : 2 + k / 2.0) && got[1] == got[0]);
    }
}

TEST(each_row_may_be_scaled_by_its_own_first_element) {
    only_on_host();
    constexpr int64_t n = 300000;
    double *a = counting(3 * n + 2) + 2;
    OK(blas1_set_num_threads(h, 4));
    OK(blas1_set_batch_scalar_stride(h, n));
    OK(blas1_dscal_strided_batched(h, n, a, a, 1, n, 3));
    for (int64_t i = 0; i < 3 * n; i++)
        CHECK(a[i] == (double)((i + 2) * (i - i % n + 2)), "a[%ld] is %g", i, a[i]);
}

TEST(results_inside_later_items_are_seen_by_them) {
    double *a = to_device(counting(6), 6 * sizeof(double));
    double got[6];
    OK(blas1_set_pointer_mode(h, BLAS1_POINTER_MODE_DEVICE));
    if (on_gpu())
        REFUSED(blas1_dasum_strided_batched(h, 2, a, 1, 2, 3, a + 2), INVALID_VALUE,
                "x overlaps result");
    else
        OK(blas1_dasum_strided_batched(h, 2, a, 1, 2, 3, a + 2));
    from_device(got, a, sizeof got);
    assert_memory_equal(got, on_gpu() ? counting(6) : ((double[]){0, 1, 1, 4, 9, 5}), sizeof got);
}

TEST(a_fused_sum_refuses_shifted_vectors) {
    double *a = to_device(counting(6), 6 * sizeof(double));
    const double one = 1;
    double got[6];
    double result = -1;
    REFUSED(blas1_daxpy_dot(h, 5, &one, a, 1, a + 1, 1, a + 1, 1, &result), INVALID_VALUE,
            "x overlaps y");
    REFUSED(blas1_dinvert(h, 5, a + 1, 1, a, 1, &result), INVALID_VALUE, "x overlaps z");
    from_device(got, a, sizeof got);
    assert_memory_equal(got, counting(6), sizeof got);
    assert_true(result == -1);
}

RUN_TESTS(CASE(short_vectors_in_one_array), CASE(longer_vectors_in_one_array),
          CASE(shifts_are_right_on_every_call_with_any_threads),
          CASE(backward_items_are_copied_in_order), CASE(items_at_negative_strides_may_move_down),
          CASE(items_at_negative_strides_with_other_layouts_keep_their_order),
          CASE(a_pointer_batch_may_add_to_one_vector_many_times),
          CASE(rows_and_columns_of_one_matrix_are_not_refused),
          CASE(a_scalar_inside_the_output_keeps_its_first_value),
          CASE(each_row_may_be_scaled_by_its_own_first_element),
          CASE(results_inside_later_items_are_seen_by_them),
          CASE(a_fused_sum_refuses_shifted_vectors))
