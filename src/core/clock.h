/* Elapsed time. */
#ifndef BLAS1_CORE_CLOCK_H
#define BLAS1_CORE_CLOCK_H

#include <time.h>

static inline double now_seconds(void) {
#ifdef CLOCK_MONOTONIC
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
#else
    return (double)clock() / CLOCKS_PER_SEC; /* all that ISO C99 offers */
#endif
}

#endif
