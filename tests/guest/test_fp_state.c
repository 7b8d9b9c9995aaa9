/* A threaded call leaves the results and the floating-point environment that one thread would. A
 * caller takes over the shares of workers that are slow to start, so some scenarios run a job of
 * their own, in which it cannot. With OpenMP, they borrow the program's team. */
#include <fenv.h>
#include <sched.h>
#include <setjmp.h>
#include <signal.h>
#include <stdatomic.h>

#include "backend_host/threads/team.h"
#include "logged_handle.h"

constexpr int members = 3;
constexpr int n = 4'000'000;

static bool flush_to_zero(bool on) {
#if defined(__x86_64__)
    __builtin_ia32_ldmxcsr((__builtin_ia32_stmxcsr() & ~0x8040U) | (on ? 0x8040 : 0));
    return true;
#elif defined(__aarch64__)
    uint64_t control = 0;
    __asm__ volatile("mrs %0, fpcr" : "=r"(control));
    __asm__ volatile("msr fpcr, %0" : : "r"((control & ~(1UL << 24)) | (uint64_t)on << 24));
    return true;
#else
    return !on;
#endif
}

typedef struct division {
    volatile double dividend, divisor;
    double quotients[members];
    atomic_int started;
} division;

/* The caller does no arithmetic, and waits until each worker has taken its share. */
static void divide_on_workers(const void *job, int64_t first, [[maybe_unused]] int64_t end) {
    division *d = (division *)job;
    d->started++;
    while (d->started < members)
        sched_yield();
    if (first > 0)
        d->quotients[first] = d->dividend / d->divisor;
}

static team_plan plan;

static void form_team(void) {
    bool has_openmp = false;
#ifdef _OPENMP
    /* LLVM's runtime would hand the modes on by itself, and so hide whether the library does. */
    setenv("KMP_INHERIT_FP_CONTROL", "false", 1);
#pragma omp parallel
#pragma omp single
    has_openmp = true;
#endif
    for (int tries = 0; plan.threads != members || plan.borrows_openmp != has_openmp; tries++) {
        REQUIRE(tries < 3000);
        usleep(tries ? 10000 : 0);
        plan = blas1_plan_team(members, 1 << 30, false);
    }
}

static double quotient_from_workers(double dividend, double divisor) {
    static division d;
    d.dividend = dividend;
    d.divisor = divisor;
    d.started = 0;
    REQUIRE(blas1_run_team(&plan, &(share){divide_on_workers, &d, 0, members, 1}) == members);
    return d.quotients[members - 1];
}

SCENARIO(workers_take_the_modes) {
    form_team();
    REQUIRE(quotient_from_workers(1, 3) == 0x1.5555555555555p-2);
    fesetround(FE_UPWARD);
    REQUIRE(quotient_from_workers(1, 3) == 0x1.5555555555556p-2 && fegetround() == FE_UPWARD);
#ifdef _OPENMP
    int rounding_upward = 0;
#pragma omp parallel reduction(+ : rounding_upward)
    rounding_upward += fegetround() == FE_UPWARD;
    REQUIRE(rounding_upward == 1); /* the program's other threads have their own modes back */
#endif
    fesetround(FE_TONEAREST);
    if (flush_to_zero(true)) {
        const double tiny_result = quotient_from_workers(0x1p-1000, 0x1p40);
        const double from_tiny_input = quotient_from_workers(0x1p-1040, 0x1p-100);
        flush_to_zero(false);
        REQUIRE(tiny_result == 0 && from_tiny_input == 0);
    }
    REQUIRE(quotient_from_workers(0x1p-1000, 0x1p40) == 0x1p-1040);
}

SCENARIO(workers_hand_back_their_flags) {
    static const struct {
        double dividend, divisor;
        int flags;
    } cases[] = {{0, 0, FE_INVALID},
                 {1, 0, FE_DIVBYZERO},
                 {1e300, 1e-300, FE_OVERFLOW | FE_INEXACT},
                 {1e-300, 1e300, FE_UNDERFLOW | FE_INEXACT},
                 {1, 3, FE_INEXACT},
                 {1, 2, 0}};
    form_team();
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        feclearexcept(FE_ALL_EXCEPT);
        quotient_from_workers(cases[i].dividend, cases[i].divisor);
        REQUIRE(fetestexcept(FE_ALL_EXCEPT) == cases[i].flags);
    }
    feraiseexcept(FE_DIVBYZERO);
    quotient_from_workers(0, 0);
    REQUIRE(fetestexcept(FE_ALL_EXCEPT) == (FE_DIVBYZERO | FE_INVALID));
}

static sigjmp_buf escape;
static _Thread_local bool is_caller;

static void jump_out([[maybe_unused]] int signal_number) {
    if (!is_caller)
        _exit(1);
    siglongjmp(escape, 1);
}

SCENARIO(a_trap_fires_on_the_callers_thread) {
    form_team();
    is_caller = true;
    sigaction(SIGFPE, &(struct sigaction){.sa_handler = jump_out}, nullptr);
    if (!sigsetjmp(escape, 1)) {
        if (feenableexcept(FE_DIVBYZERO) < 0)
            skip_because("this processor cannot trap");
        REQUIRE(quotient_from_workers(1, 3) > 0 && fegetexcept() == FE_DIVBYZERO);
        quotient_from_workers(1, 0);
        REQUIRE(!"the division trapped");
    }
    fesetenv(FE_DFL_ENV);
    REQUIRE(quotient_from_workers(1, 2) == 0.5);
}

static bool all_are(const double *x, double value) {
    for (int i = 0; i < n; i++)
        if (x[i] != value)
            return false;
    return true;
}

SCENARIO(routines_round_upward) {
    blas1_handle h = logged_handle(2);
    double *x = filled(n, 1);
    double *y = filled(n, 1);
    await_log(h, x, "threads=2");
    fesetround(FE_UPWARD);
    REQUIRE(!blas1_daxpy(h, n, &(double){0x1p-100}, x, 1, y, 1) && all_are(y, 1 + 0x1p-52));
    const blas1_tensor t = {x, BLAS1_TYPE_F64, 1, (int64_t[]){n}, nullptr};
    REQUIRE(!blas1_scalar_transform(h, BLAS1_OP_ADD, &t, &(double){0x1p-100}, t.type, nullptr, &t));
    REQUIRE(all_are(x, 1 + 0x1p-52) && !blas1_destroy(h));
    free(x);
    free(y);
}

SCENARIO(flushing_does_not_outlast_the_first_call) {
    blas1_handle h = logged_handle(2);
    double *ones = filled(large, 1);
    double *x = filled(n, 0x1p-1000);
    if (!flush_to_zero(true))
        skip_because("this test knows no flush-to-zero mode for this processor");
    REQUIRE(dot_logs(h, ones, "threads=2"));
    flush_to_zero(false);
    REQUIRE(!blas1_dscal(h, n, &(double){0x1p-40}, x, 1) && all_are(x, 0x1p-1040));
    REQUIRE(!blas1_destroy(h));
    free(ones);
    free(x);
}

SCENARIO(scheduling_raises_nothing) {
    double *x = filled(n, 1);
    for (int threads = 1; threads < 8; threads += 2)
        for (int length = 30011; length < n; length *= 5) {
            blas1_handle h = logged_handle(threads);
            feclearexcept(FE_ALL_EXCEPT);
            REQUIRE(!blas1_dscal(h, length, &(double){2}, x, 1));
            REQUIRE(
                !blas1_dscal_strided_batched(h, length / 3, &(double){0.5}, x, 1, length / 3, 3));
            REQUIRE(fetestexcept(FE_ALL_EXCEPT) == 0 && !blas1_destroy(h));
        }
    free(x);
}

RUN_SCENARIO(NAMED(workers_take_the_modes), NAMED(workers_hand_back_their_flags),
             NAMED(a_trap_fires_on_the_callers_thread), NAMED(routines_round_upward),
             NAMED(flushing_does_not_outlast_the_first_call), NAMED(scheduling_raises_nothing))
