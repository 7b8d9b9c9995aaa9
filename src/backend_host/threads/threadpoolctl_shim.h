/* What the library shares with the shim that threadpoolctl sees. */
#ifndef BLAS1_HOST_THREADS_THREADPOOLCTL_SHIM_H
#define BLAS1_HOST_THREADS_THREADPOOLCTL_SHIM_H

#define SHIM_FILE "libblis_shim_blas1.so"
#define SHIM_SYMBOL "blas1_shim_state"

typedef struct shim_state {
    int usual_threads; /* the library's default */
    int limit;         /* 0 for none */
} shim_state;

#endif
