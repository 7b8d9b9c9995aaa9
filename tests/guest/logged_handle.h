/* A host handle that keeps its last log line, which tells how a call was run. */
#ifndef TESTS_GUEST_LOGGED_HANDLE_H
#define TESTS_GUEST_LOGGED_HANDLE_H

#include "blas1.h"
#include "scenario.h"

static _Thread_local char last_line[512];

static inline void keep_line([[maybe_unused]] void *user, const char *line) {
    snprintf(last_line, sizeof last_line, "%s", line);
}

/* The tests run with BLAS1_LOG=schedule. 0 threads leaves the default. */
static inline blas1_handle logged_handle(int threads) {
    blas1_handle h = nullptr;
    REQUIRE(!blas1_create(&h, BLAS1_BACKEND_HOST) &&
            !blas1_set_log_callback(h, keep_line, nullptr));
    REQUIRE(threads == 0 || !blas1_set_num_threads(h, threads));
    return h;
}

static inline bool dot_logs(blas1_handle h, const double *ones, const char *words) {
    double sum = 0;
    REQUIRE(!blas1_ddot(h, large, ones, 1, ones, 1, &sum) && sum == large);
    return strstr(last_line, words) != nullptr;
}

/* Threads may be paused for a time, if the machine is busy. */
static inline void await_log(blas1_handle h, const double *ones, const char *words) {
    for (int tries = 0; !dot_logs(h, ones, words); tries++) {
        REQUIRE(tries < 3000);
        usleep(10000);
    }
}

static inline int default_threads(void) {
    int threads = 0;
    blas1_handle h = logged_handle(0);
    REQUIRE(!blas1_get_num_threads(h, &threads) && !blas1_destroy(h));
    return threads;
}

#endif
