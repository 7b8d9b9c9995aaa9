/* Running programs: their arguments, lifetimes, diagnostics and graphs. test_random.py and
 * test_recipes.py check the values that they compute. */
#include <fenv.h>
#include <sys/mman.h>

#include "program_support.h"
#include "support/vendor.h"

static const char cg_text[] =
    "cg(x, r, p, rr, q, tol) { pq = dot(p, q);"
    " if (rr > tol * tol && pq > 0) { alpha = rr / pq; r -= alpha * q;"
    " next = dot(r, r); x += alpha * p; p = r + next / rr * p; rr = next; } }";

TEST(refuses_bad_arguments_by_name) {
    double *x = counting(8);
    double s = 0;
    const char *copy = "copy(to, from) { to = from }";
    REFUSED(run(copy, ARGS(doubles(3, x))), INVALID_SIZE, "has 2 parameters");
    REFUSED(run(copy, 2, nullptr), INVALID_POINTER, "args is null");
    REFUSED(run(copy, ARGS(doubles(3, x), doubles(3, nullptr))), INVALID_POINTER,
            "(copy): 'from' is null");
    REFUSED(run(copy, ARGS(doubles(3, x), blas1_tensor_arg(nullptr))), INVALID_POINTER, "'from'");
    REFUSED(run(copy, ARGS(doubles(3, x), (blas1_arg){})), INVALID_VALUE, "'from'");
    REFUSED(run(copy, ARGS(doubles(3, x), blas1_scalar_arg((blas1_type)15, x))), INVALID_VALUE,
            "'from'");
    REFUSED(run(copy, ARGS(doubles(3, x), blas1_scalar_arg(F64, (char *)x + 33))), INVALID_POINTER,
            "aligned");
    REFUSED(run(copy, ARGS(doubles(3, x), doubles(4, x + 4))), INVALID_SIZE,
            "'from' has 4 elements");
    REFUSED(run(copy, ARGS(doubles(3, x), blas1_vector_arg(F64, 3, x, INT64_MAX))), INVALID_SIZE,
            "2^63");
    REFUSED(run(copy, ARGS(doubles(3, x), matrix(F64, -1, 3, x))), INVALID_SIZE, "extent -1");
    REFUSED(run(copy, ARGS(on_host(&s), doubles(3, x))), INVALID_SIZE, "shape of 'to'");
    REFUSED(run(copy, ARGS(doubles(3, x), doubles(3, x + 1))), INVALID_VALUE,
            "'to' overlaps 'from'");
    REFUSED(run(copy, ARGS(doubles(3, x), blas1_scalar_arg(F64, x + 2))), INVALID_VALUE,
            "overlaps");
    REFUSED(run(copy, ARGS(blas1_vector_arg(F64, 3, x, 0), on_host(&s))), INVALID_VALUE,
            "elements overlap");
    REFUSED(run(copy, ARGS(doubles(2, x), blas1_vector_arg(BLAS1_TYPE_C64, 2, x + 4, 1))),
            INVALID_VALUE, "real()");
    REFUSED(run("f(y, x) { y = x[index()] }", ARGS(doubles(3, x), doubles(3, x))), INVALID_VALUE,
            "indexed");
    REFUSED(run("f(y, x) { y = x[y] }", ARGS(doubles(3, x), doubles(3, x + 4))), INVALID_VALUE,
            "an integer");
    REFUSED(run("f(x) { if (x > 0) { x = 0 } }", ARGS(doubles(3, x))), INVALID_VALUE,
            "takes a scalar");
    REFUSED(run("f(x) { x = sum(x, axis=1) }", ARGS(doubles(3, x))), INVALID_VALUE,
            "rank here is 1");
    REFUSED(run("f(s) { s = sum(index(), axis=0) }", ARGS(on_host(&s))), INVALID_VALUE,
            "index() needs");
    REFUSED(run("f(x) { x = x ^ 2 }", ARGS(doubles(3, x))), INVALID_VALUE, "pow(a, b)");
    REFUSED(run("f(x) { x = complex(x, x) < 1 }", ARGS(doubles(3, x))), INVALID_VALUE, "real()");
    REFUSED(run("f(x) { x = real(sin(complex(x, x))) }", ARGS(doubles(3, x))), UNSUPPORTED, "sin");
    REFUSED(run("f(x) { mean = sum(x, axis=0) / 2; x -= mean }", ARGS(matrix(F64, 2, 4, x))),
            INVALID_VALUE,
            "'mean' is needed in a later pass, and can be neither kept nor computed again; make it "
            "a parameter");
    if (on_gpu() && !reaches_pageable_memory())
        REFUSED(run(copy, ARGS(doubles(3, x), doubles(3, scratch(24)))), INVALID_POINTER, "'from'");
    for (int i = 0; i < 8; i++)
        EXPECT(element(x, i), i + 1);
    OK(run(copy, ARGS(blas1_vector_arg(F64, 4, x, 2), blas1_vector_arg(F64, 4, x + 1, -2))));
    EXPECT(element(x, 0), 8);
    OK(run(copy, ARGS(doubles(0, nullptr), doubles(-1, nullptr))));
}

TEST(belongs_to_its_handle_and_outlives_it) {
    blas1_handle other = nullptr;
    blas1_program program = nullptr;
    char text[8];
    OK(blas1_program_destroy(nullptr));
    REFUSED(blas1_program_create(h, nullptr, "f() {}"), INVALID_POINTER, "program is null");
    REFUSED(blas1_program_create(h, &program, nullptr), INVALID_POINTER, "text is null");
    REFUSED(blas1_program_run(h, nullptr, 0, nullptr), INVALID_POINTER, "program is null");
    OK(blas1_create(&other, backend));
    OK(blas1_program_create(other, &program, "nothing() {}"));
    OK(blas1_program_run(other, program, 0, nullptr));
    OK(blas1_program_explain(other, program, 0, nullptr, text, sizeof text));
    assert_string_equal(text, "nothing");
    assert_int_equal(blas1_program_run(nullptr, program, 0, nullptr), BLAS1_ERROR_INVALID_HANDLE);
    REFUSED(blas1_program_run(h, program, 0, nullptr), INVALID_VALUE, "another handle");
    OK(blas1_destroy(other));
    OK(blas1_program_destroy(program));
}

TEST(serves_changing_arguments) {
    blas1_program program = nullptr;
    double *x = counting(12);
    int64_t shape[] = {3, 4};
    OK(blas1_program_create(h, &program, "f(s, x) { s = sum(x) }"));
    for (int turn = 0; turn < 2; turn++)
        for (int type = 0; type <= BLAS1_TYPE_BOOL; type++)
            for (int rank = 0; rank <= 5; rank++) {
                double sum[2] = {1, 1};
                const blas1_tensor zero = {to_device(nullptr, 16), (blas1_type)type, rank,
                                           (int64_t[]){1, 1, 1, 1, 1}, nullptr};
                OK(blas1_program_run(
                    h, program,
                    ARGS(blas1_host_arg(BLAS1_TYPE_C64, sum), blas1_tensor_arg(&zero))));
                EXPECT(sum[0] + sum[1], 0);
            }
    for (; shape[0] >= 0; shape[0]--) {
        double sum = -1;
        OK(blas1_program_run(
            h, program,
            ARGS(on_host(&sum), blas1_tensor_arg(&(blas1_tensor){x, F64, 2, shape, nullptr}))));
        EXPECT(sum, 2 * shape[0] * (4 * shape[0] + 1));
    }
    blas1_program_destroy(program);
}

/* Storing only last values has no order here, so each assignment is stored. */
TEST(stores_a_partial_result_that_is_then_replaced) {
    double *x = counting(6), *m = counting(3), *rows = counting(2);
    OK(run(
        "f(rows, m, x) { m = sum(x, axis=0); rows = sum(x * m, axis=1); m = max(x - m, axis=0) }",
        ARGS(doubles(2, rows), doubles(3, m), matrix(F64, 2, 3, x))));
    EXPECT(element(rows, 1), 4 * 5 + 5 * 7 + 6 * 9);
    EXPECT(element(m, 2), -3);
}

TEST(reports_a_bad_index_once) {
    double *y = counting(4), *x = counting(3);
    double s = 0;
    const blas1_status status =
        run("f(y, table) { y = table[index()] }", ARGS(doubles(4, y), doubles(3, x)));
    REFUSED(on_gpu() && !status ? blas1_get_vector(h, 1, sizeof s, y, 1, &s, 1) : status, INDEX,
            "'table'");
    OK(blas1_synchronize(h));
    EXPECT(element(y, 2) + element(y, 3), 3);
    REFUSED(run("f(s, x) { s = x[-1] + x[2] }", ARGS(on_host(&s), doubles(3, x))), INDEX, "'x'");
    EXPECT(s, 3);
    OK(run("f(y, x) { y = index() < size(x) ? x[index()] : index() > 5 && x[99] }",
           ARGS(doubles(4, y), doubles(3, x))));
    OK(blas1_synchronize(h));
}

TEST(touches_no_array_under_a_false_condition) {
    only_on_host();
    constexpr size_t bytes = 1 << 16;
    double *forbidden = mmap(nullptr, bytes, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    double *y = counting(100);
    const double zero = 0;
    feclearexcept(FE_ALL_EXCEPT);
    OK(run("f(y, a, b, c) { y += 1; if (c) { y += a / c; b = 1 / c } }",
           ARGS(doubles(100, y), doubles(100, forbidden), doubles(100, forbidden + 100),
                on_host(&zero))));
    OK(run("f(y) { y = 1 / y }", ARGS(doubles(100, y))));
    EXPECT(fetestexcept(FE_INVALID | FE_DIVBYZERO), 0);
    EXPECT(y[2], 0.25);
    munmap(forbidden, bytes);
}

TEST(gives_the_same_bits_on_any_threads) {
    only_on_host();
    constexpr int64_t n = 1200000;
    static const int64_t widths[] = {3, 40, 1500, 400000};
    double *x = counting(n);
    OK(run("f(x) { x = sin(x) }", ARGS(doubles(n, x))));
    for (int i = 0; i < COUNT_OF(widths); i++) {
        const int64_t rows = n / widths[i];
        double *sums[2] = {scratch(sizeof(double[n])), scratch(sizeof(double[n]))};
        for (int turn = 0; turn < 4; turn++) {
            double *s = sums[turn > 0];
            OK(blas1_set_num_threads(h, 1 + 2 * turn));
            OK(run("f(all, columns, rows, x) { columns = sum(x, axis=0); rows = nrm2(x, axis=1);"
                   " all = sum(x / rows) + sum(rows) }",
                   ARGS(on_host(s), matrix(F64, 1, widths[i], s + 1),
                        matrix(F64, rows, 1, s + 1 + widths[i]), matrix(F64, rows, widths[i], x))));
            assert_memory_equal(s, sums[0], sizeof(double) * (size_t)(1 + widths[i] + rows));
        }
    }
}

TEST(explains_its_passes) {
    blas1_program program = nullptr;
    char text[512];
    double *v = counting(401);
    OK(blas1_program_create(h, &program, cg_text));
    OK(blas1_program_explain(h, program,
                             ARGS(doubles(100, v), doubles(100, v + 100), doubles(100, v + 200),
                                  blas1_scalar_arg(F64, v + 400), doubles(100, v + 300),
                                  on_host(&(double){0})),
                             text, sizeof text));
    assert_string_equal(text, "cg: 3 passes, 8000 bytes; double arithmetic in 64-bit lanes\n"
                              "pass 1: 1600 bytes; 100 elements; reads p, q; 1 reduction\n"
                              "pass 2: 2400 bytes; 100 elements; reads r, q; writes r; 1 "
                              "reduction; skipped if its condition is false\n"
                              "pass 3: 4000 bytes; 100 elements; reads x, r, p; writes x, p; "
                              "skipped if its condition is false\n");
    REFUSED(blas1_program_explain(h, program, 0, nullptr, text, 0), INVALID_SIZE, "size is 0");
    blas1_program_destroy(program);
}

static void keep_line(void *lines, const char *line) {
    snprintf((char *)lines + strlen(lines), 1024, "%s\n", line);
}

TEST(logs_and_checks_numerics) {
    char *lines = scratch(8192);
    double *x = counting(6), *y = counting(6);
    const double half = 0.5;
    const char *text = "scale(y, x, a) { /* it's short */\r\n y = x / (x - 10 * a) }";
    OK(blas1_set_log_callback(h, keep_line, lines));
    OK(blas1_set_log(h, BLAS1_LOG_TRACE | BLAS1_LOG_BENCH));
    OK(run(text, ARGS(matrix(F64, 2, 3, y), matrix(F64, 2, 3, x), on_host(&half))));
    OK(blas1_set_log(h, 0));
    CHECK(strstr(lines, "blas1_program_run(scale) y=") &&
              strstr(lines, "--program 'scale(y, x, a) { y = x / (x - 10 * a) }' --args "
                            "F64:2x3:3x1,F64:2x3:3x1,F64=0.5\n"),
          "the log is %s", lines);
    OK(blas1_set_check_numerics(h, 1));
    REFUSED(run(text, ARGS(doubles(6, x), doubles(6, y), on_host(&half))), NUMERICS,
            "input x has Inf at index 5");
    EXPECT(element(x, 0), 1);
    REFUSED(run(text, ARGS(doubles(6, y), doubles(6, x), on_host(&half))), NUMERICS,
            "output y has Inf at index 5");
    OK(run("f(y) { y = 1 }", ARGS(doubles(6, y))));
}

TEST(replays_in_a_graph_after_its_program_is_gone) {
    only_on_gpu();
    need_graphs();
    constexpr int64_t n = 20000;
    double *x = counting(n), *s = counting(1);
    double step = 2;
    char *large = scratch(4096); /* its code does not fit in a launch's arguments */
    char *next = stpcpy(large, "f(x, step) { x += 0 * max(x)");
    for (int i = 0; i < 100; i++)
        next = stpcpy(next, " + step - step");
    stpcpy(next, " + 1 }");
    void *stream = new_stream();
    OK(blas1_set_stream(h, stream));
    begin_capture(stream);
    OK(run(large, ARGS(doubles(n, x), on_host(&step))));
    OK(run("f(x, s, step) { if (min(x) < 6) { x += step } s = max(x) }",
           ARGS(doubles(n, x), blas1_scalar_arg(F64, s), on_host(&step))));
    REFUSED(run("f(s, x) { s = sum(x) }", ARGS(on_host(&step), doubles(n, x))), UNSUPPORTED,
            "capture");
    void *graph = end_capture(stream);
    step = 100;
    for (int i = 0; i < 3; i++)
        launch_graph(graph, stream);
    wait_for_stream(stream);
    EXPECT(element(s, 0), n + 3 + 4);
    destroy_graph(graph);
    OK(blas1_set_stream(h, nullptr));
    destroy_stream(stream);
}

RUN_TESTS(CASE(refuses_bad_arguments_by_name), CASE(belongs_to_its_handle_and_outlives_it),
          CASE(serves_changing_arguments), CASE(stores_a_partial_result_that_is_then_replaced),
          CASE(reports_a_bad_index_once), CASE(touches_no_array_under_a_false_condition),
          CASE(gives_the_same_bits_on_any_threads), CASE(explains_its_passes),
          CASE(logs_and_checks_numerics), CASE(replays_in_a_graph_after_its_program_is_gone))
