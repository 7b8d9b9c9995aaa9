#include "core/api/request.h"

blas1_status blas1_dabs(blas1_handle handle, int64_t n, const double *x, int64_t incx, double *z,
                        int64_t incz) {
    return run2(handle, CALL(abs, D, n, 1), plain(x, incx), plain(z, incz));
}

blas1_status blas1_dreaches(blas1_handle handle, int64_t n, const double *alpha, const double *x,
                            int64_t incx, double *z, int64_t incz) {
    return run3(handle, CALL(reaches, D, n, 1), plain(x, incx), plain(z, incz), value(alpha));
}

blas1_status blas1_ddiv_or(blas1_handle handle, int64_t n, const double *alpha, const double *x,
                           int64_t incx, const double *y, int64_t incy, double *z, int64_t incz) {
    return run4(handle, CALL(div_or, D, n, 1), plain(x, incx), plain(y, incy), plain(z, incz),
                value(alpha));
}

blas1_status blas1_dinvert(blas1_handle handle, int64_t n, const double *x, int64_t incx, double *z,
                           int64_t incz, double *result) {
    return run3(handle, CALL(invert, D, n, 1), plain(x, incx), plain(z, incz), value(result));
}

blas1_status blas1_dviolations(blas1_handle handle, int64_t n, const double *c, int64_t incc,
                               const double *x, int64_t incx, double *z, int64_t incz,
                               double *result) {
    return run4(handle, CALL(violations, D, n, 1), plain(c, incc), plain(x, incx), plain(z, incz),
                value(result));
}

blas1_status blas1_dwsumsq_if(blas1_handle handle, int64_t n, const double *x, int64_t incx,
                              const double *w, int64_t incw, const double *mask, int64_t incmask,
                              double *result) {
    return run4(handle, CALL(wsumsq_if, D, n, 1), plain(x, incx), plain(w, incw),
                plain(mask, incmask), value(result));
}
