/* The library's threads in a program that has none of OpenMP's. */
#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <stdatomic.h>
#include <sys/syscall.h>

#include "backend_host/threads/pool.h"
#include "blas1/cblas.h"
#include "logged_handle.h"

static double *ones;

[[gnu::constructor]] static void fill_ones(void) {
    ones = filled(large, 1);
}

SCENARIO(a_call_survives_when_no_thread_can_start) {
    blas1_handle h = logged_handle(8);
    limit_address_space();
    REQUIRE(dot_logs(h, ones, "threads=1 reason=available") && !blas1_destroy(h));
}

SCENARIO(a_call_uses_the_threads_that_it_has) {
    blas1_handle h = logged_handle(3);
    REQUIRE(dot_logs(h, ones, "threads=3") && !blas1_set_num_threads(h, 8));
    limit_address_space();
    await_log(h, ones, "threads=3 reason=available");
    REQUIRE(!blas1_destroy(h));
}

SCENARIO(a_team_is_as_large_as_the_job_needs) {
    blas1_handle h = logged_handle(1'000'000);
    double sum = 0;
    REQUIRE(!blas1_dasum(h, 1 << 15, ones, 1, &sum) && strstr(last_line, "threads=1 reason=size"));
    REQUIRE(!blas1_sscal(h, 3 << 15, &(float){1}, (float *)ones, 1));
    REQUIRE(strstr(last_line, "threads=12 reason=size") && !blas1_destroy(h));
}

static atomic_bool is_over;

static void *call_until_over(void *handle) {
    while (!is_over)
        dot_logs(handle, ones, "");
    return nullptr;
}

/* Another thread is in the middle of a call. A bare fork runs none of the C library's handlers. */
SCENARIO(any_child_goes_on) {
    blas1_handle h = logged_handle(4);
    blas1_handle other = logged_handle(4);
    pthread_t thread;
    REQUIRE(dot_logs(h, ones, "threads=4"));
    REQUIRE(pthread_create(&thread, nullptr, call_until_over, other) == 0);
    for (int i = 0; i < 10; i++) {
        const pid_t child = i % 2 ? fork() : (pid_t)syscall(SYS_clone, SIGCHLD, 0, 0, 0, 0);
        if (child == 0) {
            alarm(60);
            REQUIRE(dot_logs(h, ones, "threads=1 reason=fork"));
            if (i % 2)
                exit(0); /* whose destructors must not wait for the parent's workers */
            _exit(0);
        }
        require_clean_exit(child);
    }
    is_over = true;
    REQUIRE(pthread_join(thread, nullptr) == 0 && !blas1_destroy(h) && !blas1_destroy(other));
}

SCENARIO(a_process_may_exit_during_a_call) {
    pthread_t thread;
    REQUIRE(pthread_create(&thread, nullptr, call_until_over, logged_handle(4)) == 0);
    await_thread_count(5);
}

SCENARIO(a_process_ends_with_its_last_thread) {
    blas1_handle h = logged_handle(4);
    REQUIRE(dot_logs(h, ones, "threads=4") && !blas1_destroy(h));
    pthread_exit(nullptr);
}

SCENARIO(idle_workers_exit_and_come_back) {
    blas1_handle h = logged_handle(4);
    REQUIRE(dot_logs(h, ones, "threads=4"));
    await_thread_count(1);
    await_log(h, ones, "threads=4");
    REQUIRE(count_threads() == 4 && !blas1_destroy(h));
}

/* A worker that took the signal would end the process. */
SCENARIO(workers_take_no_signals) {
    blas1_handle h = logged_handle(4);
    sigset_t set;
    int taken = 0;
    REQUIRE(dot_logs(h, ones, "threads=4"));
    REQUIRE(pthread_sigmask(SIG_BLOCK, nullptr, &set) == 0 && !sigismember(&set, SIGTERM));
    sigemptyset(&set);
    sigaddset(&set, SIGTERM);
    REQUIRE(pthread_sigmask(SIG_BLOCK, &set, nullptr) == 0 && kill(getpid(), SIGTERM) == 0);
    usleep(20000);
    REQUIRE(sigwait(&set, &taken) == 0 && taken == SIGTERM && !blas1_destroy(h));
}

static void *call_drop_in(void *count) {
    REQUIRE(cblas_ddot(100'000, ones, 1, ones, 1) == 100'000);
    *(int *)count = blas1_count_workers();
    return nullptr;
}

/* The workers outlive each caller, so that none has to start its own. */
SCENARIO(short_lived_callers_share_the_workers) {
    for (int i = 0; i < 100; i++) {
        pthread_t thread;
        int workers = 0;
        REQUIRE(pthread_create(&thread, nullptr, call_drop_in, &workers) == 0);
        REQUIRE(pthread_join(thread, nullptr) == 0 && workers <= 2);
        REQUIRE(i > 0 || blas1_count_workers() == 2);
    }
}

constexpr int callers = 3;
static atomic_int callers_inside, team_threads;

static void wait_for_all_callers([[maybe_unused]] const void *job, int64_t first,
                                 [[maybe_unused]] int64_t end) {
    callers_inside += first == 0;
    while (callers_inside < callers)
        sched_yield();
}

static void *run_waiting_job([[maybe_unused]] void *unused) {
    team_threads +=
        blas1_run_on_pool(&(share){wait_for_all_callers, nullptr, 0, 64, 1}, 4, 8).threads;
    return nullptr;
}

/* Two get the 4 threads that they ask for, which leaves none to help the third. */
SCENARIO(concurrent_callers_share_a_budget) {
    pthread_t threads[callers];
    for (int i = 0; i < callers; i++)
        REQUIRE(pthread_create(&threads[i], nullptr, run_waiting_job, nullptr) == 0);
    for (int i = 0; i < callers; i++)
        REQUIRE(pthread_join(threads[i], nullptr) == 0);
    REQUIRE(team_threads == 9);
}

static void count_visits(const void *job, int64_t first, int64_t end) {
    for (int64_t i = first; i < end; i++)
        ((int *)job)[i]++;
}

static void *run_tiny_jobs([[maybe_unused]] void *unused) {
    constexpr int pieces = 7;
    int visits[pieces] = {};
    for (int round = 1; round <= 20000; round++) {
        blas1_run_on_pool(&(share){count_visits, visits, 0, pieces, 1 + round % 2}, 2 + round % 3,
                          6);
        for (int i = 0; i < pieces; i++)
            REQUIRE(visits[i] == round);
    }
    return nullptr;
}

/* With jobs this short, callers and workers race for every share. */
SCENARIO(each_piece_is_done_once) {
    pthread_t thread;
    REQUIRE(pthread_create(&thread, nullptr, run_tiny_jobs, nullptr) == 0);
    run_tiny_jobs(nullptr);
    REQUIRE(pthread_join(thread, nullptr) == 0);
}

RUN_SCENARIO(NAMED(a_call_survives_when_no_thread_can_start),
             NAMED(a_call_uses_the_threads_that_it_has), NAMED(a_team_is_as_large_as_the_job_needs),
             NAMED(any_child_goes_on), NAMED(a_process_may_exit_during_a_call),
             NAMED(a_process_ends_with_its_last_thread), NAMED(idle_workers_exit_and_come_back),
             NAMED(workers_take_no_signals), NAMED(short_lived_callers_share_the_workers),
             NAMED(concurrent_callers_share_a_budget), NAMED(each_piece_is_done_once))
