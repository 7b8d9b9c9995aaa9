/* A plug-in that carries its own copy of the library, from libblas1.a. */
#include "blas1.h"

double cblas_ddot(int n, const double *x, int incx, const double *y, int incy) {
    blas1_handle h = nullptr;
    double sum = 0;
    if (blas1_create(&h, BLAS1_BACKEND_HOST) == BLAS1_SUCCESS) {
        blas1_ddot(h, n, x, incx, y, incy, &sum);
        blas1_destroy(h);
    }
    return sum;
}
