/* A plug-in with its own copy of the library, from libblas1.a. */
#include "blas1.h"

blas1_status reduce(blas1_backend backend, void *stream, int64_t n, double *x);

/* x[0] = the sum of the rest. */
blas1_status reduce(blas1_backend backend, void *stream, int64_t n, double *x) {
    blas1_handle h = nullptr;
    blas1_status status = blas1_create(&h, backend);
    if (status)
        return status;
    status = blas1_set_stream(h, stream);
    status = status ? status : blas1_set_pointer_mode(h, BLAS1_POINTER_MODE_DEVICE);
    status = status ? status : blas1_dasum(h, n - 1, x + 1, 1, x);
    blas1_destroy(h);
    return status;
}
