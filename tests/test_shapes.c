/* The sizes at which sweeps and launches change strategy, which random draws would seldom meet.
 */
#include "support/support.h"

static problem exact_problem(const char *name, int64_t n, int64_t count) {
    const routine *r = find_routine(name, nullptr);
    CHECK(r, "no routine %s", name);
    problem p = simple_problem(r, n, count);
    p.data = DATA_INTEGERS;
    p.seed = (uint64_t)(n + count);
    return p;
}

static void check_in_both_modes(problem p) {
    check_problem(&p);
    p.mode = BLAS1_POINTER_MODE_DEVICE;
    check_problem(&p);
}

TEST(every_short_length_at_every_offset) {
    static const char *const names[] = {"saxpy",  "zaxpy",  "haxpy",    "cswap", "drot",
                                        "sasum",  "dznrm2", "cdotc",    "bfdot", "dsdot",
                                        "isamax", "izamin", "saxpy_dot"};
    for (int i = 0; i < COUNT_OF(names); i++)
        for (int n = 1; n <= (is_emulated() ? 40 : 300); n++) {
            problem p = exact_problem(names[i], n, 1);
            p.offsets[0] = n % 17;
            p.offsets[1] = p.offsets[2] = n % 2 ? n % 17 : n % 13;
            check_problem(&p);
        }
}

/* The host uses masked loads and stores for these increments. The vectors start and end at every
 * place in a register. */
TEST(small_increments_that_the_vectors_share) {
    only_on_host();
    EACH_ROUTINE(r)
    for (int i = 0; r->form == PLAIN && !is_mixed(r) && vector_count(r) && i < 36; i++) {
        problem p = simple_problem(r, i < 33 ? 60 + i + i % 5 : 5003, 1);
        p.data = (data_kind)(i % DATA_KIND_COUNT);
        p.seed = (uint64_t)i;
        for (int v = 0; v < MAX_VECTORS; v++) {
            p.incs[v] = 2 + i % 3;
            p.offsets[v] = (i * (v + 1) + (int)(r - routines)) % 34;
        }
        check_problem(&p);
    }
}

/* Long enough for threads, and on a GPU for many blocks that each loop several times. */
TEST(one_long_vector) {
    const int64_t n = is_emulated() ? 20011 : 150001;
    OK(blas1_set_num_threads(h, 8));
    EACH_ROUTINE(r) {
        if (vector_count(r) == 0 || (is_mixed(r) && routine_vector_type(r) >= BLAS1_TYPE_F32) ||
            (r->form != PLAIN && !is_operation(r, "mdot") && !is_operation(r, "maxpy")))
            continue;
        problem p = simple_problem(r, n, 2);
        p.data = DATA_INTEGERS;
        p.offsets[0] = p.offsets[1] = p.offsets[2] = 2;
        p.mode = (blas1_pointer_mode)((r - routines) % 2);
        check_problem(&p);
    }
}

TEST(an_extreme_in_every_place) {
    static const char *const names[] = {"isamax", "idamin", "icamax", "izamax"};
    const int64_t n = 70001;
    for (int i = 0; i < COUNT_OF(names); i++)
        for (int64_t gap = 1; gap < n; gap = gap * (is_emulated() ? 40 : 5) + 1) {
            problem p = exact_problem(names[i], n, 1);
            const long double winner = is_operation(p.routine, "iamax") ? -9 : 0;
            trial t;
            p.data = DATA_UNIFORM;
            start_trial(&t, &p);
            set_input(&t.vectors[0], 0, n - 1 - gap, winner, 0);
            set_input(&t.vectors[0], 0, n - 1 - gap / 2, -winner, 0);
            finish_trial(&t);
        }
}

/* More results and scalars than the workspace holds at once. */
TEST(batches_in_pieces) {
    static const char *const names[] = {"sasum_strided_batched", "zdotu_batched",
                                        "isamax_batched",        "zaxpy_batched",
                                        "drotm_batched",         "zrot_strided_batched"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        problem p = exact_problem(names[i], 3, i == 0 ? 70001 : 20011);
        p.item_scalars = true;
        check_in_both_modes(p);
    }
}

/* A GPU block takes as many of these items as fit in its table of scalars. */
TEST(very_short_items_with_scalars_of_their_own) {
    static const char *const names[][2] = {
        {"haxpy_batched", nullptr},  {"scal_strided_batched_ex", "sbs"},
        {"sscal_batched", nullptr},  {"dfill_strided_batched", nullptr},
        {"caxpby_batched", nullptr}, {"saxpby_strided_batched", nullptr},
        {"srot_batched", nullptr}};
    for (int i = 0; i < COUNT_OF(names); i++)
        for (int64_t n = 1; n <= 9; n *= 3) {
            const routine *r = find_routine(names[i][0], names[i][1]);
            CHECK(r, "no routine %s", names[i][0]);
            problem p = simple_problem(r, n, 2100);
            p.item_scalars = true;
            p.mode = BLAS1_POINTER_MODE_DEVICE;
            check_problem(&p);
        }
}

TEST(batches_of_every_shape) {
    static const char *const names[] = {"snrm2_batched", "ddot_strided_batched",
                                        "icamin_strided_batched", "saxpy_batched",
                                        "dscal_strided_batched"};
    const int64_t elements = is_emulated() ? 30000 : 170000;
    OK(blas1_set_num_threads(h, 8));
    for (int i = 0; i < COUNT_OF(names); i++)
        for (int64_t n = 2; n < elements / 2; n = n * (is_emulated() ? 5 : 2) + n % 3) {
            problem p = exact_problem(names[i], n, elements / n);
            p.item_scalars = n % 2 == 1;
            p.mode = BLAS1_POINTER_MODE_DEVICE;
            check_problem(&p);
        }
}

static void check_short_batch(const routine *r, int64_t n) {
    /* A few blocks or threads, the last of them partly filled. */
    problem p = simple_problem(r, n, (is_emulated() ? 2500 : 9000) / (n + 4) + 3);
    p.data = n % 3 ? DATA_INTEGERS : DATA_SPECIAL;
    p.seed = (uint64_t)n;
    p.mode = (blas1_pointer_mode)(n / 2 % 2);
    p.item_scalars = may_have_item_scalars(r) && n / 4 % 2;
    p.offsets[0] = (int)(n / 8 % 2);
    p.offsets[1] = (int)(n % 3);
    p.strides[0] = n % 5 ? n : -n - 1;
    check_problem(&p);
}

/* Around each length at which an item gets twice the threads, or another kernel. */
TEST(batches_of_short_vectors) {
    static const int64_t steps[] = {3, 6, 8, 12, 23};
    static const char *const names[][2] = {
        {"iamax_batched_ex", "h"},          {"iamin_strided_batched_ex", "b"},
        {"nrm2_strided_batched_ex", "bss"}, {"hdot_batched", nullptr},
        {"haxpy_batched", nullptr},         {"swap_strided_batched_ex", "b"},
        {"isamin_batched", nullptr},        {"izamax_strided_batched", nullptr},
        {"dnrm2_batched", nullptr},         {"srot_strided_batched", nullptr}};
    for (int i = 0; i < COUNT_OF(names); i++) {
        const routine *r = find_routine(names[i][0], names[i][1]);
        CHECK(r, "no routine %s", names[i][0]);
        for (int j = 0; j < COUNT_OF(steps); j++)
            for (int64_t n = steps[j]; n <= 32 * steps[j]; n *= 2) {
                check_short_batch(r, n);
                check_short_batch(r, n + 1);
            }
    }
}

TEST(many_vectors_at_once) {
    static const char *const names[] = {"dmdot", "cmdotc_strided", "smaxpy",
                                        "zmaxpy_strided_ratio"};
    static const int counts[] = {1, 3, 4, 5, 31, 33, 64, 65, 130};
    for (int i = 0; i < COUNT_OF(names); i++)
        for (int j = 0; j < COUNT_OF(counts); j++)
            check_in_both_modes(
                exact_problem(names[i], counts[j] < 40 ? 9001 / (1 + j % 2 * 30) : 70, counts[j]));
}

/* Threads must not race on the one output element: the result is what a plain loop would give. */
TEST(a_long_output_with_increment_zero) {
    static const char *const names[] = {"daxpy",     "scopy",         "zswap",
                                        "daxpy_dot", "saxpy_batched", "dmaxpy"};
    OK(blas1_set_num_threads(h, 8));
    for (int i = 0; i < COUNT_OF(names); i++) {
        problem p = exact_problem(names[i], i < 4 ? 40001 : 500, 3);
        p.incs[1] = 0;
        check_in_both_modes(p);
        p.incs[0] = 0;
        p.incs[1] = 1;
        if (p.routine->operation->writes & 1)
            check_in_both_modes(p);
    }
}

/* Just over 4 GiB, of which a test touches a few pages. */
static void *sparse_memory(void) {
    void *memory = nullptr;
    if (setting("BLAS1_TEST_SANITIZED", 0))
        skip_because("a sanitizer would shadow all 4 GiB");
    if (blas1_malloc(h, &memory, ((size_t)1 << 32) + 4096))
        skip_because("there is no room for 4 GiB");
    return freed_after_test(memory);
}

TEST(short_items_may_be_2_to_the_31_elements_apart) {
    const int64_t stride = (INT64_C(1) << 31) + 1;
    const blas1_type b = BLAS1_TYPE_BF16;
    const float two = 2;
    blas1_bfloat16 *x = sparse_memory();
    float sums[2] = {0, 0};
    for (int item = 0; item < 2; item++) {
        const blas1_bfloat16 each = blas1_bfloat16_from_float((float)item + 1);
        OK(blas1_set_vector(h, 3, sizeof each, (blas1_bfloat16[]){each, each, each}, 1,
                            x + item * stride, 1));
    }
    const blas1_status status = blas1_scal_strided_batched_ex(h, 3, &two, BLAS1_TYPE_F32, x, b, 1,
                                                              stride, 2, BLAS1_TYPE_F32);
    if (status == BLAS1_ERROR_UNSUPPORTED && getenv("BLAS1_TEST_PLUGIN"))
        skip_because("this backend has no bfloat16");
    OK(status);
    OK(blas1_asum_strided_batched_ex(h, 3, x, b, 1, stride, 2, sums, BLAS1_TYPE_F32,
                                     BLAS1_TYPE_F32));
    assert_true(sums[0] == 6 && sums[1] == 12);
}

/* Two rows 2^31 bytes apart, and a transpose whose tiles span 2^31 bytes. */
TEST(a_transform_may_step_2_to_the_31_bytes) {
    static const int64_t layouts[][2][2] = {{{2, 40}, {(1 << 29) + 4, 1}},
                                            {{40, 70}, {1, (1 << 23) + 1}}};
    const float ten = 10;
    if (getenv("BLAS1_TEST_PLUGIN"))
        skip_because("a backend from outside need not have transforms");
    float *x = sparse_memory();
    for (int i = 0; i < COUNT_OF(layouts); i++) {
        const int64_t *shape = layouts[i][0];
        const int64_t *strides = layouts[i][1];
        const int64_t count = shape[0] * shape[1];
        float *z = to_device(nullptr, sizeof(float) * (size_t)count);
        float *numbers = scratch(sizeof(float) * (size_t)count);
        for (int64_t j = 0; j < count; j++)
            numbers[j] = (float)j;
        for (int64_t row = 0; row < shape[0]; row++)
            OK(blas1_set_vector(h, shape[1], sizeof(float), numbers + row * shape[1], 1,
                                x + row * strides[0], strides[1]));
        OK(blas1_scalar_transform(
            h, BLAS1_OP_ADD, &(blas1_tensor){x, BLAS1_TYPE_F32, 2, shape, strides}, &ten,
            BLAS1_TYPE_F32, nullptr, &(blas1_tensor){z, BLAS1_TYPE_F32, 2, shape, nullptr}));
        from_device(numbers, z, sizeof(float) * (size_t)count);
        for (int64_t j = 0; j < count; j++)
            assert_true(numbers[j] == (float)j + ten);
    }
}

RUN_TESTS(CASE(every_short_length_at_every_offset), CASE(small_increments_that_the_vectors_share),
          CASE(one_long_vector), CASE(an_extreme_in_every_place), CASE(batches_in_pieces),
          CASE(very_short_items_with_scalars_of_their_own), CASE(batches_of_every_shape),
          CASE(batches_of_short_vectors), CASE(many_vectors_at_once),
          CASE(a_long_output_with_increment_zero),
          CASE(short_items_may_be_2_to_the_31_elements_apart),
          CASE(a_transform_may_step_2_to_the_31_bytes))
