/* What the operating system says of the machine, and of this process's part of it. */
#ifndef BLAS1_PLATFORM_MACHINE_H
#define BLAS1_PLATFORM_MACHINE_H

#include <stdint.h>

/* 0 if it is not known. */
int64_t blas1_last_cache_bytes(void);

/* The CPUs that a process may run on, or with an id of 0 this thread. At least 1. */
int blas1_count_cpus(long process);

/* The whole CPUs that this process's control groups allow, from 1 up, or INT_MAX without a quota.
 * `root` goes before each path that is read: it is empty, except in tests. */
int blas1_cpu_quota(const char *root);

#endif
