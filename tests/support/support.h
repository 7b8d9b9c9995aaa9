/* What every test program shares. The backend comes from BLAS1_BACKEND, and the host's instruction
 * set from BLAS1_ISA; where this machine lacks either, the program reports a skip.
 * BLAS1_TEST_PLUGIN names a module whose register_backend gives a backend to test instead. */
#ifndef TESTS_SUPPORT_H
#define TESTS_SUPPORT_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "harness/draw.h"
#include "harness/routines.h"
#include "harness/trial.h"

/* A handle on the backend under test, with default settings at the start of each test. */
extern blas1_handle h;
extern blas1_backend backend;

int renew_handle(void **state);
/* Returns only if the backend is there. */
void require_backend(void);
int finish_tests(int failures);

#define TEST(name) static void name([[maybe_unused]] void **state)
#define CASE(name) cmocka_unit_test_setup(name, renew_handle)
#define RUN_TESTS(...)                                                                             \
    int main(void) {                                                                               \
        const struct CMUnitTest tests[] = {__VA_ARGS__};                                           \
        require_backend();                                                                         \
        return finish_tests(cmocka_run_group_tests(tests, nullptr, nullptr));                      \
    }

/* cmocka leaves a test by longjmp, which analysers cannot see. */
[[noreturn, gnu::format(printf, 3, 4)]] void stop_test(const char *file, int line,
                                                       const char *format, ...);
[[noreturn]] void skip_because(const char *reason);
#define CHECK(condition, ...) ((condition) ? (void)0 : stop_test(__FILE__, __LINE__, __VA_ARGS__))

void expect_status(blas1_handle handle, blas1_status got, blas1_status wanted, const char *words,
                   const char *file, int line);
#define OK(call) expect_status(h, call, BLAS1_SUCCESS, nullptr, __FILE__, __LINE__)
/* The status, and words that the message must have. */
#define REFUSED(call, status, words)                                                               \
    expect_status(h, call, BLAS1_ERROR_##status, words, __FILE__, __LINE__)
#define REFUSED_WITHOUT_HANDLE(call, status, words)                                                \
    expect_status(nullptr, call, BLAS1_ERROR_##status, words, __FILE__, __LINE__)

bool on_gpu(void);
void only_on_host(void);
void only_on_gpu(void);
/* Whether kernels run on the CPU stand-in, a hundred times slower than on the host. */
bool is_emulated(void);
int64_t setting(const char *variable, int64_t otherwise);

/* A copy of host data in the backend's memory, or with null `data` zeros. Freed after the test. */
void *to_device(const void *data, size_t bytes);
void from_device(void *to, const void *from, size_t bytes);
/* For memory from blas1_malloc. */
void *freed_after_test(void *memory);
/* Zeroed host memory, freed after the test. */
void *scratch(size_t bytes);

/* Each fails the test with a command that replays the problem. */
void start_trial(trial *t, const problem *p);
void expect_of_trial(trial *t, bool holds);
/* Runs, judges and closes. */
void finish_trial(trial *t);
void check_problem(const problem *p);

/* Element i of item `item`, before and after the call. */
void set_input(const operand *o, int64_t item, int64_t i, long double re, long double im);
value output_of(const operand *o, int64_t item, int64_t i);
/* Whether two trials of one routine gave the same bits. */
bool same_outputs(trial *a, trial *b);

#define EACH_ROUTINE(r) for (const routine *r = routines; r < routines + routine_count; r++)

#endif
