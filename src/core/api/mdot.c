#include "core/api/request.h"

blas1_status blas1_smdot(blas1_handle handle, int64_t n, int64_t k, const float *x, int64_t incx,
                         const float *const y[], int64_t incy, float *result) {
    return run3(handle, CALL(mdot, S, n, k), plain(x, incx), batched(y, incy), value(result));
}

blas1_status blas1_smdot_strided(blas1_handle handle, int64_t n, int64_t k, const float *x,
                                 int64_t incx, const float *y, int64_t incy, int64_t stride_y,
                                 float *result) {
    return run3(handle, CALL(mdot, S, n, k), plain(x, incx), strided(y, incy, stride_y),
                value(result));
}

blas1_status blas1_dmdot(blas1_handle handle, int64_t n, int64_t k, const double *x, int64_t incx,
                         const double *const y[], int64_t incy, double *result) {
    return run3(handle, CALL(mdot, D, n, k), plain(x, incx), batched(y, incy), value(result));
}

blas1_status blas1_dmdot_strided(blas1_handle handle, int64_t n, int64_t k, const double *x,
                                 int64_t incx, const double *y, int64_t incy, int64_t stride_y,
                                 double *result) {
    return run3(handle, CALL(mdot, D, n, k), plain(x, incx), strided(y, incy, stride_y),
                value(result));
}

blas1_status blas1_cmdotc(blas1_handle handle, int64_t n, int64_t k, const blas1_cfloat *x,
                          int64_t incx, const blas1_cfloat *const y[], int64_t incy,
                          blas1_cfloat *result) {
    return run3(handle, CALL(mdot, C, n, k), plain(x, incx), batched(y, incy), value(result));
}

blas1_status blas1_cmdotc_strided(blas1_handle handle, int64_t n, int64_t k, const blas1_cfloat *x,
                                  int64_t incx, const blas1_cfloat *y, int64_t incy,
                                  int64_t stride_y, blas1_cfloat *result) {
    return run3(handle, CALL(mdot, C, n, k), plain(x, incx), strided(y, incy, stride_y),
                value(result));
}

blas1_status blas1_zmdotc(blas1_handle handle, int64_t n, int64_t k, const blas1_cdouble *x,
                          int64_t incx, const blas1_cdouble *const y[], int64_t incy,
                          blas1_cdouble *result) {
    return run3(handle, CALL(mdot, Z, n, k), plain(x, incx), batched(y, incy), value(result));
}

blas1_status blas1_zmdotc_strided(blas1_handle handle, int64_t n, int64_t k, const blas1_cdouble *x,
                                  int64_t incx, const blas1_cdouble *y, int64_t incy,
                                  int64_t stride_y, blas1_cdouble *result) {
    return run3(handle, CALL(mdot, Z, n, k), plain(x, incx), strided(y, incy, stride_y),
                value(result));
}
