/* Elapsed time, and waiting for it to pass. */
#ifndef BLAS1_PLATFORM_CLOCK_H
#define BLAS1_PLATFORM_CLOCK_H

#include <sched.h>
#include <stdint.h>
#include <time.h>

/* Integers, so that reading the clock raises no floating-point exception in the caller's thread. */
static inline int64_t now_nanoseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000000000 + now.tv_nsec;
}

static inline double now_seconds(void) {
    return 1e-9 * (double)now_nanoseconds();
}

/* A signal may end the sleep early. */
static inline void sleep_nanoseconds(int64_t duration) {
    const struct timespec time = {(time_t)(duration / 1000000000), (long)(duration % 1000000000)};
    nanosleep(&time, NULL);
}

/* Offers this core to another thread that is ready to run. */
static inline void yield_thread(void) {
    sched_yield();
}

#endif
