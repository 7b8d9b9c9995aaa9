/* The OpenMP runtime that the program itself brought, if any. The library never loads one. */
#ifndef BLAS1_PLATFORM_OPENMP_H
#define BLAS1_PLATFORM_OPENMP_H

/* Each is the omp_ function of that name, but `parallel`, which is GOMP_parallel. GCC's, LLVM's and
 * Intel's runtimes all have it. */
typedef struct openmp_runtime {
    void (*parallel)(void (*function)(void *), void *data, unsigned threads, unsigned flags);
    int (*in_parallel)(void);
    int (*get_level)(void);
    int (*get_thread_num)(void);
    int (*get_num_threads)(void);
    int (*get_max_threads)(void);
    int (*get_num_procs)(void);
    int (*get_proc_bind)(void);
    int (*pause_resource_all)(int kind); /* null before OpenMP 5 */
} openmp_runtime;

/* The one that the program is linked with, or that a search has found; otherwise null. */
const openmp_runtime *blas1_openmp_runtime(void);
/* Looks among the libraries that were loaded later or privately, as Python's modules are. It keeps
 * the one that it finds loaded. Only one thread may search at a time. */
void blas1_search_for_openmp(void);

#endif
