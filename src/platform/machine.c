#define _GNU_SOURCE /* CPU sets */
#include "platform/machine.h"

#include <sched.h>
#include <unistd.h>

int64_t blas1_last_cache_bytes(void) {
#if defined(_SC_LEVEL3_CACHE_SIZE)
    const int64_t bytes = sysconf(_SC_LEVEL3_CACHE_SIZE);
    return bytes > 0 ? bytes : 0;
#else
    return 0;
#endif
}

int blas1_count_cpus(long process) {
#if defined(__linux__)
    cpu_set_t sets[8]; /* the kernel refuses a mask with less room than it has CPUs */
    if (sched_getaffinity((pid_t)process, sizeof sets, sets) == 0)
        return CPU_COUNT_S(sizeof sets, sets);
#else
    (void)process;
#endif
    const long online = sysconf(_SC_NPROCESSORS_ONLN);
    return online > 1 ? (int)online : 1;
}
