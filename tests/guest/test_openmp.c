/* The library in a program that uses OpenMP itself, with OMP_NUM_THREADS=3. */
#include <omp.h>
#include <pthread.h>

#include "logged_handle.h"

static double *ones;

[[gnu::constructor]] static void fill_ones(void) {
    ones = filled(large, 1);
}

static void run_own_region(int threads) {
    int members = 0;
#pragma omp parallel num_threads(threads) reduction(+ : members)
    members++;
    REQUIRE(members == threads);
}

SCENARIO(the_programs_team_is_borrowed) {
    blas1_handle h = logged_handle(0);
    run_own_region(3);
    await_log(h, ones, "threads=3 reason=limit team=openmp");
    await_thread_count(3);
    REQUIRE(!blas1_set_num_threads(h, 2));
    await_log(h, ones, "threads=2 reason=limit team=openmp");
    REQUIRE(count_threads() == 3 && !blas1_destroy(h));
}

SCENARIO(a_call_inside_a_region_takes_one_thread) {
#pragma omp parallel
    {
        blas1_handle h = logged_handle(4);
        REQUIRE(dot_logs(h, ones, "threads=1 reason=nested") && !blas1_destroy(h));
    }
}

SCENARIO(omp_set_num_threads_sets_the_default) {
    REQUIRE(default_threads() == 3);
    omp_set_num_threads(5);
    REQUIRE(default_threads() == 5);
}

static void *stand_by(void *unused) {
    pause();
    return unused;
}

/* The other threads look like a team. Had the calls left a real one, the child would hang. */
SCENARIO(no_team_is_left_where_there_was_none) {
    blas1_handle h = logged_handle(0);
    pthread_t thread;
    for (int i = 0; i < 4; i++)
        REQUIRE(pthread_create(&thread, nullptr, stand_by, nullptr) == 0 &&
                !pthread_detach(thread));
    for (int i = 0; i < 3; i++)
        dot_logs(h, ones, "");
    const pid_t child = fork();
    if (child == 0) {
        alarm(60);
        run_own_region(3);
        _exit(0);
    }
    require_clean_exit(child);
    REQUIRE(!blas1_destroy(h));
}

/* Growing the team again would need a thread, for want of which libgomp exits. */
SCENARIO(a_team_that_has_shrunk_is_not_grown) {
    blas1_handle h = logged_handle(0);
    run_own_region(3);
    await_log(h, ones, "team=openmp");
    await_thread_count(3);
    run_own_region(2);
    for (int tries = 0; tries < 1000 && count_threads() > 2; tries++)
        usleep(1000); /* LLVM's runtime keeps its spare threads */
    pthread_t thread;
    limit_address_space();
    while (pthread_create(&thread, nullptr, stand_by, nullptr) == 0) /* from cached stacks */
        pthread_detach(thread);
    for (int i = 0; i < 20; i++) {
        dot_logs(h, ones, "");
        usleep(10000);
    }
    REQUIRE(!blas1_destroy(h));
}

/* The drop-in is loaded only in the child, so it has seen nothing of the fork. */
SCENARIO(a_child_may_load_the_library) {
    run_own_region(3);
    const pid_t child = fork();
    if (child == 0) {
        pthread_t thread;
        alarm(60);
        for (int i = 0; i < 4; i++)
            REQUIRE(pthread_create(&thread, nullptr, stand_by, nullptr) == 0);
        dot_function *dot = find_dot(dlopen(argument, RTLD_NOW));
        for (int i = 0; i < 5; i++)
            REQUIRE(dot(large, ones, 1, ones, 1) == large);
        _exit(0);
    }
    require_clean_exit(child);
}

/* With OMP_PROC_BIND, this thread has been pinned to one core before main. */
SCENARIO(bound_threads_are_used) {
    const int cpus = omp_get_num_procs();
    if (cpus < 2)
        skip_because("this needs two CPUs");
    blas1_handle h = logged_handle(2);
    await_log(h, ones, "team=openmp");
    REQUIRE(!blas1_destroy(h));
}

RUN_SCENARIO(NAMED(the_programs_team_is_borrowed), NAMED(a_call_inside_a_region_takes_one_thread),
             NAMED(omp_set_num_threads_sets_the_default),
             NAMED(no_team_is_left_where_there_was_none),
             NAMED(a_team_that_has_shrunk_is_not_grown), NAMED(a_child_may_load_the_library),
             NAMED(bound_threads_are_used))
