/* Logging and the numerics check. */
#include <unistd.h>

#include "support/support.h"

static char logged[8192];
static int lines;

static void collect(void *user, const char *line) {
    const size_t used = strlen(logged);
    snprintf(logged + used, sizeof logged - used, "%s\n", line);
    ++*(int *)user;
}

static void start_log(blas1_handle handle, int kinds) {
    logged[0] = '\0';
    lines = 0;
    OK(blas1_set_log_callback(handle, collect, &lines));
    OK(blas1_set_log(handle, kinds));
}

#define EXPECT_LOGGED(words) CHECK(strstr(logged, words), "\"%s\" is not in: %s", words, logged)

TEST(every_routine_logs_under_its_own_name) {
    EACH_ROUTINE(r) {
        const problem p = simple_problem(r, 5, 3);
        char words[128];
        start_log(h, BLAS1_LOG_TRACE | BLAS1_LOG_BENCH);
        check_problem(&p);
        assert_int_equal(lines, 2);
        snprintf(words, sizeof words, "blas1_%s ", r->name);
        assert_memory_equal(logged, words, strlen(words));
        const char *types = strstr(logged, "--types ");
        snprintf(words, sizeof words, "%.*s", types ? (int)strcspn(types + 8, " ") : 0,
                 types ? types + 8 : "");
        CHECK(is_mixed(r) ? find_routine(r->name, words) != nullptr : !types, "bad types in: %s",
              logged);
    }
}

TEST(a_trace_shows_the_arguments_as_given) {
    const double alpha = 2.5;
    double *x = to_device(nullptr, 64 * sizeof(double));
    start_log(h, BLAS1_LOG_TRACE | BLAS1_LOG_BENCH);
    OK(blas1_daxpy_strided_batched(h, 3, &alpha, x, -2, 7, x + 32, 1, 4, 2));
    EXPECT_LOGGED("blas1_daxpy_strided_batched n=3 alpha=2.5 x=0x");
    EXPECT_LOGGED("incx=-2 stride_x=7 y=0x");
    EXPECT_LOGGED("incy=1 stride_y=4 count=2 pointer_mode=host\n");
    EXPECT_LOGGED(
        "--routine daxpy_strided_batched --n 3 --count 2 --inc -2,1 --stride 7,4 --alpha 2.5\n");
    REFUSED(blas1_daxpy(h, 3, nullptr, x, 1, x, 1), INVALID_POINTER, "alpha");
    EXPECT_LOGGED("blas1_daxpy: alpha is null (BLAS1_ERROR_INVALID_POINTER)\n");
    start_log(h, 0);
    OK(blas1_daxpy(h, 3, &alpha, x, 1, x, 1));
    assert_int_equal(lines, 0);
}

TEST(a_bench_line_replays) {
    static const char *const names[] = {"zdotc_strided_batched", "rot_batched_ex", "drotm_batched",
                                        "saxpy_dot", "srotg"};
    if (!getenv("BLAS1_TEST_BENCH") || is_emulated())
        skip_because("this needs blas1-bench, and a backend that is fast enough to time");
    for (int i = 0; i < COUNT_OF(names); i++) {
        problem p = simple_problem(find_routine(names[i], nullptr), 33, 4);
        char command[sizeof logged + 256];
        p.incs[1] = -2;
        p.item_scalars = true;
        start_log(h, BLAS1_LOG_BENCH);
        check_problem(&p);
        logged[strcspn(logged, "\n")] = '\0';
        snprintf(
            command, sizeof command,
            "\"$BLAS1_TEST_BENCH\"%s --peer none --sample 0.01 --ceiling 9 --csv | grep -q '^%s,'",
            logged + strlen("blas1-bench"), names[i]);
        CHECK(system(command) == 0, "%s failed", command); /* NOLINT(cert-env33-c) */
    }
}

TEST(the_profile_is_written_when_the_handle_ends) {
    blas1_handle other = nullptr;
    const float *x = to_device(nullptr, 4 * sizeof(float));
    float result = 0;
    OK(blas1_create(&other, backend));
    start_log(other, BLAS1_LOG_PROFILE);
    for (int i = 0; i < 3; i++)
        OK(blas1_sasum(other, 4, x, 1, &result));
    OK(blas1_snrm2(other, 4, x, 1, &result));
    assert_int_equal(lines, 0);
    OK(blas1_destroy(other));
    assert_int_equal(lines, 2);
    EXPECT_LOGGED("profile blas1_sasum calls=3 total_us=");
    EXPECT_LOGGED("profile blas1_snrm2 calls=1 total_us=");
}

TEST(a_log_file_is_appended_to) {
    char path[] = "/tmp/blas1-log-XXXXXX";
    const int file = mkstemp(path);
    float result = 0;
    assert_true(file >= 0 && write(file, "kept\n", 5) == 5);
    OK(blas1_set_log(h, BLAS1_LOG_TRACE));
    OK(blas1_set_log_file(h, path));
    OK(blas1_sasum(h, 0, nullptr, 1, &result));
    REFUSED(blas1_set_log_file(h, "/no/such/folder/log"), INVALID_VALUE, "path is");
    OK(blas1_set_log_file(h, nullptr));
    memset(logged, 0, sizeof logged);
    assert_true(pread(file, logged, sizeof logged - 1, 0) > 0);
    close(file);
    unlink(path);
    EXPECT_LOGGED("kept\nblas1_sasum n=0");
}

static void expect_found(trial *t, const char *side, const operand *o, const char *what,
                         int64_t index) {
    char words[128];
    snprintf(words, sizeof words, "%s %s has %s at index %d%s", side, o->name, what, (int)index + 1,
             o->items > 1 ? " of batch item 3" : "");
    expect_of_trial(t, load_trial(t));
    REFUSED(t->problem.routine->invoke(&t->arguments), NUMERICS, words);
}

TEST(numerics_names_the_input_and_its_first_index) {
    OK(blas1_set_check_numerics(h, 1));
    EACH_ROUTINE(r) {
        const int number = (int)(r - routines);
        const int vector = vector_count(r) ? number % vector_count(r) : 0;
        problem p = simple_problem(r, number % 16 ? 9 : 2500, 3);
        trial t;
        if (is_emulated() && number % 4)
            continue;
        p.mode = (blas1_pointer_mode)(number / 2 % 2);
        p.incs[vector] = skips_nonpositive_increment(r) ? 2 : -2;
        p.has_alpha = true;
        p.alpha = 1;
        start_trial(&t, &p);
        expect_of_trial(&t, run_trial(&t));
        const bool in_vector = r->operation->reads >> vector & 1;
        const operand *o = in_vector ? &t.vectors[vector] : &t.scalars[0];
        if (o->name) {
            /* An Inf before a NaN: the first of either is reported. */
            set_input(o, o->items - 1, o->length - 1, NAN, 0);
            set_input(o, o->items - 1, o->length / 2, -INFINITY, 0);
            expect_found(&t, "input", o, "Inf", o->length / 2);
            expect_of_trial(&t, fetch_trial(&t) && trial_is_untouched(&t));
        }
        close_trial(&t);
    }
}

TEST(numerics_names_an_output_that_overflows) {
    OK(blas1_set_check_numerics(h, 1));
    for (int i = 0; i < 4; i++) {
        problem p = simple_problem(
            find_routine(i < 2 ? "sdot_batched" : "saxpy_strided_batched", nullptr), 6, 3);
        trial t;
        p.mode = (blas1_pointer_mode)(i % 2);
        p.has_alpha = true;
        p.alpha = 2;
        start_trial(&t, &p);
        set_input(&t.vectors[0], 2, 4, 3e38L, 0);
        set_input(&t.vectors[1], 2, 4, 3e38L, 0);
        expect_found(&t, "output", i < 2 ? &t.result : &t.vectors[1], "Inf", i < 2 ? 0 : 4);
        close_trial(&t);
    }
}

TEST(numerics_accepts_finite_parts_whose_measure_overflows) {
    const float huge[] = {3e38F, 3e38F};
    OK(blas1_set_check_numerics(h, 1));
    OK(blas1_ccopy(h, 1, to_device(huge, sizeof huge), 1, to_device(nullptr, sizeof huge), 1));
}

RUN_TESTS(CASE(every_routine_logs_under_its_own_name), CASE(a_trace_shows_the_arguments_as_given),
          CASE(a_bench_line_replays), CASE(the_profile_is_written_when_the_handle_ends),
          CASE(a_log_file_is_appended_to), CASE(numerics_names_the_input_and_its_first_index),
          CASE(numerics_names_an_output_that_overflows),
          CASE(numerics_accepts_finite_parts_whose_measure_overflows))
