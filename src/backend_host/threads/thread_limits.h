/* The limits that the process runs under. */
#ifndef BLAS1_HOST_THREADS_THREAD_LIMITS_H
#define BLAS1_HOST_THREADS_THREAD_LIMITS_H

#ifdef BLAS1_HAVE_THREADS

/* OMP_NUM_THREADS, or else this process's share of the CPUs. */
int blas1_default_threads(void);
/* The same, unless the program has told its OpenMP runtime otherwise. */
int blas1_default_threads_with_openmp(void);

/* The CPUs that all of this process's calls may keep busy together. */
int blas1_cpu_budget(void);

/* In Python, lets threadpoolctl find the library. To be called once, on loading. */
void blas1_offer_threadpoolctl(void);
/* The limit that threadpoolctl has set, or INT_MAX. */
int blas1_threadpoolctl_limit(void);

#else

static inline int blas1_default_threads(void) {
    return 1;
}

static inline int blas1_default_threads_with_openmp(void) {
    return 1;
}

#endif

#endif
