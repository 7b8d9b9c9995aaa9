/* One table of bad arguments, run over every routine in both pointer modes. */
#include "support/vendor.h"

/* What spoiling one argument should lead to. */
typedef struct expectation {
    blas1_status status;
    char words[64];
} expectation;

/* Spoils argument number i. Returns false if the routine has no such argument. */
typedef bool spoiler(const routine *r, arguments *a, int i, expectation *e);

static bool expect(expectation *e, blas1_status status, const char *format, const char *name) {
    e->status = status;
    snprintf(e->words, sizeof e->words, format, name);
    return true;
}

static void clear_pointers(arguments *a) {
    memset(a->vectors, 0, sizeof a->vectors);
    memset(a->scalars, 0, sizeof a->scalars);
    memset(a->ratios, 0, sizeof a->ratios);
    a->result = nullptr;
}

static bool null_handle(const routine *, arguments *a, int i, expectation *e) {
    a->handle = nullptr;
    a->n = a->count = i; /* the handle is checked before any quick return */
    return i < 2 && expect(e, BLAS1_ERROR_INVALID_HANDLE, "%s", "");
}

static bool null_vector(const routine *r, arguments *a, int i, expectation *e) {
    if (i >= vector_count(r))
        return false;
    a->vectors[i] = nullptr;
    return expect(e, BLAS1_ERROR_INVALID_POINTER, ": %s is null", r->operation->vectors[i]);
}

static bool null_scalar(const routine *r, arguments *a, int i, expectation *e) {
    if (i >= scalar_count(r))
        return false;
    a->scalars[i] = nullptr;
    a->ratios[i % 2].numerator = nullptr;
    return expect(e, BLAS1_ERROR_INVALID_POINTER, ": %s is null", r->operation->scalars[i]);
}

/* A reduction needs its result even when it has no elements. */
static bool null_result(const routine *r, arguments *a, int i, expectation *e) {
    a->result = nullptr;
    a->n = i == 0 ? a->n : 0;
    return r->operation->results && i < 2 &&
           expect(e, BLAS1_ERROR_INVALID_POINTER, ": %s is null", "result");
}

static bool no_items(const routine *r, arguments *a, int i, expectation *e) {
    clear_pointers(a);
    a->count = -i;
    return r->form != PLAIN && i < 2 && expect(e, BLAS1_SUCCESS, "%s", "");
}

static bool no_elements(const routine *r, arguments *a, int i, expectation *e) {
    clear_pointers(a);
    a->n = i == 0 ? 0 : INT64_MIN;
    return vector_count(r) && !r->operation->results && i < 2 && expect(e, BLAS1_SUCCESS, "%s", "");
}

static bool huge_increment(const routine *r, arguments *a, int i, expectation *e) {
    if (i >= vector_count(r))
        return false;
    a->incs[i] = i % 2 && !skips_nonpositive_increment(r) ? INT64_MIN : INT64_MAX / 4;
    return expect(e, BLAS1_ERROR_INVALID_SIZE, ": %s spans", r->operation->vectors[i]);
}

static bool huge_length(const routine *r, arguments *a, int i, expectation *e) {
    a->n = INT64_MAX;
    return vector_count(r) && i == 0 &&
           expect(e, BLAS1_ERROR_INVALID_SIZE, ": %s spans", r->operation->vectors[0]);
}

static bool huge_stride(const routine *r, arguments *a, int i, expectation *e) {
    if (r->form != STRIDED || i >= vector_count(r) || is_common_vector(r, i))
        return false;
    a->strides[i] = i % 2 ? INT64_MIN : INT64_MAX / 4;
    return expect(e, BLAS1_ERROR_INVALID_SIZE, ": %s spans", r->operation->vectors[i]);
}

/* Strides of 0, 1 and -1 all make items of five elements meet. */
static bool colliding_items(const routine *r, arguments *a, int i, expectation *e) {
    const int vector = r->operation->writes & 2 ? 1 : 0;
    if (r->form != STRIDED || i > 2 || is_operation(r, "maxpy"))
        return false;
    if (vector_count(r) == 0) {
        a->scalar_strides[i == 0 ? 0 : 2] = 0;
        return expect(e, BLAS1_ERROR_INVALID_VALUE, "stride_%s is 0",
                      r->operation->scalars[i == 0 ? 0 : 2]);
    }
    a->strides[vector] = i - 1;
    return r->operation->writes &&
           expect(e, BLAS1_ERROR_INVALID_VALUE, "stride_%s is", r->operation->vectors[vector]);
}

static bool has_other_types(const routine *r) {
    return r->types[1] != '\0';
}

static bool type_out_of_range(const routine *r, arguments *a, int i, expectation *e) {
    blas1_type *const types[] = {&a->x_type, &a->y_type, &a->other_type, &a->execution_type};
    if (!is_mixed(r) || i > 3 || (i == 1 && vector_count(r) < 2) || (i > 1 && !has_other_types(r)))
        return false;
    *types[i] = (blas1_type)(i % 2 ? -1 : 99);
    return expect(e, BLAS1_ERROR_INVALID_VALUE, "_type is %s", i % 2 ? "-1" : "99");
}

static bool integer_type(const routine *r, arguments *a, int i, expectation *e) {
    a->x_type = a->y_type = BLAS1_TYPE_I32;
    return is_mixed(r) && i == 0 &&
           expect(e, BLAS1_ERROR_UNSUPPORTED, "%s_type I32",
                  is_operation(r, "rotg")    ? "ab"
                  : is_operation(r, "rotmg") ? "d1"
                                             : "x");
}

static bool host_vector(const routine *r, arguments *a, int i, expectation *e) {
    static double on_host[512];
    if (!on_gpu() || reaches_pageable_memory() || i >= vector_count(r))
        return false;
    a->vectors[i] = on_host;
    return expect(e, BLAS1_ERROR_INVALID_POINTER, ": %s (", r->operation->vectors[i]);
}

static spoiler *const table[] = {null_handle, null_vector,     null_scalar,       null_result,
                                 no_items,    no_elements,     huge_increment,    huge_length,
                                 huge_stride, colliding_items, type_out_of_range, integer_type,
                                 host_vector};

static void check_row(trial *t, int row) {
    const routine *r = t->problem.routine;
    for (int i = 0; i < MAX_SCALARS; i++) {
        arguments a = t->arguments;
        expectation e;
        if (!table[row](r, &a, i, &e))
            continue;
        const blas1_status status = r->invoke(&a);
        const char *message = blas1_last_error(h);
        const bool names_all = status <= BLAS1_ERROR_INVALID_HANDLE ||
                               (strstr(message, r->name) && strstr(message, e.words));
        CHECK(status == e.status && names_all,
              "%s %s, row %d, argument %d: expected %s with \"%s\", but got %s with \"%s\"",
              r->name, r->types, row, i, blas1_status_string(e.status), e.words,
              blas1_status_string(status), message);
    }
}

TEST(every_routine_refuses_and_leaves_outputs_alone) {
    EACH_ROUTINE(r)
    for (int mode = 0; mode < 2; mode++) {
        problem p = simple_problem(r, 5, 3);
        trial t;
        p.mode = (blas1_pointer_mode)mode;
        start_trial(&t, &p);
        expect_of_trial(&t, load_trial(&t));
        for (int row = 0; row < COUNT_OF(table); row++)
            check_row(&t, row);
        expect_of_trial(&t, fetch_trial(&t) && trial_is_untouched(&t));
        /* The handle is still good. */
        finish_trial(&t);
    }
}

TEST(an_empty_reduction_needs_no_vectors_and_stores_zero) {
    EACH_ROUTINE(r)
    for (int mode = 0; r->operation->results && mode < 2; mode++) {
        problem p = simple_problem(r, -mode, 3);
        trial t;
        p.mode = (blas1_pointer_mode)mode;
        start_trial(&t, &p);
        memset(t.arguments.vectors, 0, sizeof t.arguments.vectors);
        finish_trial(&t);
    }
}

/* Every combination of the six floating types is either in the manual's table or unsupported. */
TEST(only_the_listed_type_combinations_work) {
    static const char letters[] = "hbsdcz";
    EACH_ROUTINE(r) {
        if (!is_mixed(r) || !has_other_types(r) || r != find_routine(r->name, nullptr))
            continue;
        for (int i = 0; i < 6 * 6 * 6; i++) {
            const char types[] = {letters[i / 36], letters[i / 6 % 6], letters[i % 6], '\0'};
            routine variant = *r;
            arguments a = {.handle = h, .result = &(double[2]){0}, .count = 1};
            /* A routine without an n has no empty call but an empty batch. */
            if (vector_count(r) == 0) {
                a.count = 0;
                for (int j = 0; j < MAX_SCALARS; j++)
                    a.scalars[j] = scratch(5 * sizeof(double));
            }
            variant.types = types;
            set_type_arguments(&variant, &a);
            CHECK(r->invoke(&a) ==
                      (find_routine(r->name, types) ? BLAS1_SUCCESS : BLAS1_ERROR_UNSUPPORTED),
                  "%s %s", r->name, types);
        }
    }
    REFUSED(blas1_copy_ex(h, 1, h, BLAS1_TYPE_F16, 1, h, BLAS1_TYPE_F32, 1), UNSUPPORTED,
            "x_type F16, y_type F32");
}

TEST(only_axpy_with_a_zero_on_the_host_may_lack_x) {
    const float numbers[] = {0, 2, 3, 4};
    float *on_device = to_device(numbers, sizeof numbers);
    const float *xs[] = {nullptr, on_device + 1};
    float *ys[] = {on_device + 2, on_device + 3};
    float after[4];
    OK(blas1_saxpy(h, 2, &numbers[0], nullptr, 1, on_device, 1));
    REFUSED(blas1_saxpy(h, 2, &numbers[0], nullptr, 1, nullptr, 1), INVALID_POINTER, "y is null");
    REFUSED(blas1_saxpby(h, 2, &numbers[0], nullptr, 1, &numbers[1], on_device, 1), INVALID_POINTER,
            "x is null");
    REFUSED(blas1_saxpy_ratio(h, 2, nullptr, on_device, 1, on_device, 1), INVALID_POINTER,
            "alpha is null");

    OK(blas1_set_batch_scalar_stride(h, 1));
    OK(blas1_saxpy_batched(h, 1, numbers, to_device(xs, sizeof xs), 1, to_device(ys, sizeof ys), 1,
                           2));
    from_device(after, on_device, sizeof after);
    assert_true(after[2] == 3 && after[3] == 8);

    OK(blas1_set_pointer_mode(h, BLAS1_POINTER_MODE_DEVICE));
    REFUSED(blas1_saxpy(h, 2, on_device, nullptr, 1, on_device + 2, 1), INVALID_POINTER,
            "x is null");
}

TEST(a_null_entry_that_the_host_can_see_is_named) {
    float numbers[] = {-1, 1, 1, 1, 1};
    float *x = to_device(numbers, sizeof numbers);
    float *vectors[] = {x, x + 1};
    const float *params[] = {numbers, nullptr};
    float *const *array = to_device(vectors, sizeof vectors);
    REFUSED(blas1_srotm_batched(h, 1, array, 1, array, 1, params, 2), INVALID_POINTER,
            "param[1] is null");
    if (on_gpu())
        return;
    vectors[1] = nullptr;
    REFUSED(blas1_sscal_batched(h, 1, numbers, vectors, 1, 2), INVALID_POINTER, "x[1] is null");
    assert_true(x[0] == -1);
}

RUN_TESTS(CASE(every_routine_refuses_and_leaves_outputs_alone),
          CASE(an_empty_reduction_needs_no_vectors_and_stores_zero),
          CASE(only_the_listed_type_combinations_work),
          CASE(only_axpy_with_a_zero_on_the_host_may_lack_x),
          CASE(a_null_entry_that_the_host_can_see_is_named))
