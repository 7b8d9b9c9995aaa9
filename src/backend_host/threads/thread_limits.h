/* The limits that the process runs under. team.h declares the default thread count. */
#ifndef BLAS1_HOST_THREADS_THREAD_LIMITS_H
#define BLAS1_HOST_THREADS_THREAD_LIMITS_H

/* The CPUs that all of this process's calls may keep busy together. */
int blas1_cpu_budget(void);

/* In Python, lets threadpoolctl find the library. To be called once, on loading. */
void blas1_offer_threadpoolctl(void);
/* The limit that threadpoolctl has set, or INT_MAX. */
int blas1_threadpoolctl_limit(void);

#endif
