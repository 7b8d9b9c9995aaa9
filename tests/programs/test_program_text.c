/* A program's text: its forms, its errors and its limits. */
#include <locale.h>
#include <pthread.h>

#include "program_support.h"

static blas1_status create(const char *text) {
    blas1_program program = nullptr;
    const blas1_status status = blas1_program_create(h, &program, text);
    CHECK(!status == (program != nullptr), "a refused call set the program");
    blas1_program_destroy(program);
    return status;
}

static double value_of(const char *text) {
    double y = -1;
    OK(run(text, ARGS(on_host(&y))));
    return y;
}

TEST(takes_text_as_editors_save_it) {
    EXPECT(value_of("\xef\xbb\xbf"
                    "f(y)\r\n{\r\n\ty = 1; // caf\xc3\xa9\r\n\ty += 2\r\n}\r\n"),
           3);
    EXPECT(value_of("f(y) { // old Macs\r y = 4 /* a * / b */ ;; };"), 4);
    EXPECT(value_of("f(y) { y = 0x10 + 0x1p-1 + .25 + 1. + 1e1 + 0.5f + -0 }"), 28.25);
    EXPECT(value_of("f(y) { y = 18446744073709551615 > -9223372036854775808 }"), 1);
    EXPECT(value_of("f(y) { y = 7 / 2 + -7 % 3 + floordiv(-7, 2) + (1 << 2 + 1) }"), 9.5);
    EXPECT(value_of("f(y) { y = 0 ? 1 : 0 ? 2 : 3; sum = y; y = max(sum, pi) }"), M_PI);
    EXPECT(value_of(
               "f(y) { if (y > 0) { t = 1 } else if (y == -1) { t = 2.5 } else { t = 3 } y = t }"),
           2.5);
}

TEST(reads_numbers_in_any_locale) {
    if (!setlocale(LC_ALL, "de_DE.UTF-8"))
        skip_because("the locale de_DE.UTF-8 is not installed");
    const double y = value_of("f(y) { y = 2.5 }");
    setlocale(LC_ALL, "C");
    EXPECT(y, 2.5);
}

TEST(says_where_and_why_text_is_bad) {
    static const char *const cases[][2] = {
        {"f(x) {\r\n\r\n\tx = 2 * alhpa;\r\n}", "line 3, column 10: 'alhpa' is not defined"},
        {"\xef\xbb\xbf/*\xc3\xa9*/ 1", "line 1, column 7: expected the program's name"},
        {"", "but the text ends"},
        {"f(x) { x = 1 ", "expected ';', but the text ends"},
        {"f(x) { x = 1 } g", "expected the end of the text"},
        {"f(x, x) {}", "'x' is already a parameter"},
        {"f(pi) {}", "'pi' is reserved"},
        {"f(x) { x = x \xe2\x88\x92 1 }", "U+2212"},
        {"f(x) { x = \xff }", "0xFF"},
        {"f(x) { /* x = 1 }", "comment does not end"},
        {"f(x) { x = 010 }", "octal"},
        {"f(x) { x = 1e }", "'1e' is not a number"},
        {"f(x) { x = 18446744073709551616 }", "does not fit"},
        {"f(x) { x = 2,5 }", "expected ';'"},
        {"f(x) { x = (1 }", "expected ')'"},
        {"f(x) { x = x ? 1 }", "expected ':'"},
        {"f(x) { x = x ** 2 }", "expected a value, not '*'"},
        {"f(x) { x = gamma(x) }", "'gamma' is not a function"},
        {"f(x) { x = sum(x, 0) }", "axis=0"},
        {"f(x) { x = sqrt() }", "sqrt takes 1 argument, not 0"},
        {"f(x) { x = sum(x, axis=(0, 0)) }", "named twice"},
        {"f(x) { x = max(x, 1, axis=0) }", "no axis"},
        {"f(x) { t += 1 }", "'t' is not defined"},
        {"f(x) { if (x) { t = 1 } x = t }", "not defined on every path"},
        {"f(x) { if (x) x = 1 }", "expected '{'"},
        {"f(x) { t = x; x = t[0] }", "only a parameter can be indexed"},
        {"f(x) { x = x[0] }", "cannot also be gathered from"},
        {"f(x, y) { x[0] = 1; y = x }", "scattered to"},
        {"f(x) { x[0] *= 2 }", "a scatter takes"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        REFUSED(create(cases[i][0]), INVALID_VALUE, cases[i][1]);
}

/* `start`, then `count` times `open`, then `middle`, `count` times `close`, and a brace. In `open`,
 * each # stands for the turn's number. */
static char *repeated(const char *start, int count, const char *open, const char *middle,
                      const char *close) {
    char *text = scratch(80 << 10);
    char *next = stpcpy(text, start);
    for (int i = 0; i < count; i++)
        for (const char *c = open; *c; c++)
            next += *c == '#' ? sprintf(next, "%d", i + 1) : sprintf(next, "%c", *c);
    next = stpcpy(next, middle);
    for (int i = 0; i < count; i++)
        next = stpcpy(next, close);
    stpcpy(next, "}");
    return text;
}

/* Runs at the limit on x = 1, 2, 3, and is refused one past it. */
static void check_limit(int limit, const char *open, const char *middle, const char *close,
                        double last, const char *words) {
    double *x = counting(3);
    const char *start = strchr(middle, '=') ? "f(x) {" : "f(x) { x = ";
    OK(run(repeated(start, limit, open, middle, close), ARGS(doubles(3, x))));
    EXPECT(element(x, 2), last);
    REFUSED(create(repeated(start, limit + 1, open, middle, close)), INVALID_SIZE, words);
}

TEST(works_at_each_limit_and_refuses_past_it) {
    check_limit(256, "1 + ", "x", "", 259, "operations than the limit of 256");
    check_limit(256, "-", "x", "", 3, "limit of 256");
    check_limit(256, "x += 2;", "x = x", "", 515, "limit of 256");
    check_limit(128, "x < # ? # : ", "x", "", 4, "limit of 256");
    check_limit(64, "(", "x", ")", 3, "nesting is deeper than the limit of 64");
    check_limit(64, "abs(x + ", "x", ")", 195, "limit of 64");
    check_limit(64, "if (#) {", "x = 7", "}", 7, "limit of 64");
    check_limit(16, "x += max(x);", "x = x", "", 3 << 16, "reductions than the limit of 16");
    check_limit((64 << 10) - 13, " ", "x", "", 3, "64 KiB");
    check_limit(((64 << 10) - 12) / 4, "t=x;", "x = t", "", 3, "64 KiB");

    blas1_arg args[32] = {doubles(3, counting(3))};
    for (int i = 1; i < COUNT_OF(args); i++)
        args[i] = doubles(3, counting(3));
    char *heading = repeated("f(x", 31, ", p#", ") {", "");
    heading[strlen(heading) - 1] = '\0';
    OK(run(repeated(heading, 31, "p# += x; x += 1;", "", ""), 32, args));
    EXPECT(element(args[31].tensor.data, 2), 36);
    REFUSED(create(repeated("f(x", 32, ", p#", ") {", "")), INVALID_SIZE,
            "parameters than the limit of 32");
}

/* The most code and the most live values that the limits allow, in rows and in complex numbers. */
TEST(works_with_every_limit_at_once) {
    constexpr int rows = 20;
    constexpr int columns = 70;
    double *z = to_device(nullptr, sizeof(double[rows][columns][2]));
    const blas1_arg arg = matrix(BLAS1_TYPE_C64, rows, columns, z);
    OK(run("f(z) { z = complex(1, 0) }", 1, &arg));
    char *text = repeated("f(z) { i = z * complex(0, 1);", 16, "z = dot(i, z, axis=-1) / 70 * i;",
                          "", "z = z * i * i * i * i * i * i * i * i * i * i * i * i;");
    OK(run(text, 1, &arg));
    EXPECT(element(z, 2 * rows * columns - 2), 1);

    char *defined = repeated("f(z) {", 127, "t# = z * #;", "z = 0", "");
    defined[strlen(defined) - 1] = '\0';
    OK(run(repeated(defined, 127, " + t#", "", ""), 1, &arg));
    EXPECT(element(z, 2 * rows * columns - 2), 127 * 64);
}

typedef struct small_stack_job {
    const char *text;
    blas1_arg arg;
    blas1_status status;
} small_stack_job;

static void *run_job(void *shared) {
    small_stack_job *job = shared;
    job->status = run(job->text, 1, &job->arg);
    return nullptr;
}

static void ignore_line(void *, const char *) {}

TEST(needs_little_stack) {
    only_on_host();
    if (setting("BLAS1_TEST_SANITIZED", 0))
        skip_because("sanitizers enlarge the frames");
    double *x = counting(300000);
    small_stack_job job = {repeated("f(x) { x = 0 * sum(x, axis=-1) + ", 64, "(1 - -", "x", ")"),
                           matrix(F64, 3000, 100, x), BLAS1_ERROR_DEVICE};
    pthread_attr_t attributes;
    pthread_t thread;
    pthread_attr_init(&attributes);
    if (pthread_attr_setstacksize(&attributes, 48 << 10))
        skip_because("this system has no stacks of 48 KiB");
    OK(blas1_set_log_callback(h, ignore_line, nullptr));
    OK(blas1_set_log(h, BLAS1_LOG_TRACE | BLAS1_LOG_BENCH | BLAS1_LOG_PROFILE));
    OK(blas1_set_check_numerics(h, 1));
    assert_int_equal(pthread_create(&thread, &attributes, run_job, &job), 0);
    pthread_join(thread, nullptr);
    OK(job.status);
    EXPECT(element(x, 5), 70);
}

RUN_TESTS(CASE(takes_text_as_editors_save_it), CASE(reads_numbers_in_any_locale),
          CASE(says_where_and_why_text_is_bad), CASE(works_at_each_limit_and_refuses_past_it),
          CASE(works_with_every_limit_at_once), CASE(needs_little_stack))
