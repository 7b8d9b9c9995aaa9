#include "core/api/request.h"

blas1_status blas1_saxpby(blas1_handle handle, int64_t n, const float *alpha, const float *x,
                          int64_t incx, const float *beta, float *y, int64_t incy) {
    return run4(handle, CALL(axpby, S, n, 1), plain(x, incx), plain(y, incy), value(alpha),
                value(beta));
}

blas1_status blas1_saxpby_batched(blas1_handle handle, int64_t n, const float *alpha,
                                  const float *const x[], int64_t incx, const float *beta,
                                  float *const y[], int64_t incy, int64_t batch_count) {
    return run4(handle, CALL(axpby, S, n, batch_count), batched(x, incx), batched(y, incy),
                value(alpha), value(beta));
}

blas1_status blas1_saxpby_strided_batched(blas1_handle handle, int64_t n, const float *alpha,
                                          const float *x, int64_t incx, int64_t stride_x,
                                          const float *beta, float *y, int64_t incy,
                                          int64_t stride_y, int64_t batch_count) {
    return run4(handle, CALL(axpby, S, n, batch_count), strided(x, incx, stride_x),
                strided(y, incy, stride_y), value(alpha), value(beta));
}

blas1_status blas1_daxpby(blas1_handle handle, int64_t n, const double *alpha, const double *x,
                          int64_t incx, const double *beta, double *y, int64_t incy) {
    return run4(handle, CALL(axpby, D, n, 1), plain(x, incx), plain(y, incy), value(alpha),
                value(beta));
}

blas1_status blas1_daxpby_batched(blas1_handle handle, int64_t n, const double *alpha,
                                  const double *const x[], int64_t incx, const double *beta,
                                  double *const y[], int64_t incy, int64_t batch_count) {
    return run4(handle, CALL(axpby, D, n, batch_count), batched(x, incx), batched(y, incy),
                value(alpha), value(beta));
}

blas1_status blas1_daxpby_strided_batched(blas1_handle handle, int64_t n, const double *alpha,
                                          const double *x, int64_t incx, int64_t stride_x,
                                          const double *beta, double *y, int64_t incy,
                                          int64_t stride_y, int64_t batch_count) {
    return run4(handle, CALL(axpby, D, n, batch_count), strided(x, incx, stride_x),
                strided(y, incy, stride_y), value(alpha), value(beta));
}

blas1_status blas1_caxpby(blas1_handle handle, int64_t n, const blas1_cfloat *alpha,
                          const blas1_cfloat *x, int64_t incx, const blas1_cfloat *beta,
                          blas1_cfloat *y, int64_t incy) {
    return run4(handle, CALL(axpby, C, n, 1), plain(x, incx), plain(y, incy), value(alpha),
                value(beta));
}

blas1_status blas1_caxpby_batched(blas1_handle handle, int64_t n, const blas1_cfloat *alpha,
                                  const blas1_cfloat *const x[], int64_t incx,
                                  const blas1_cfloat *beta, blas1_cfloat *const y[], int64_t incy,
                                  int64_t batch_count) {
    return run4(handle, CALL(axpby, C, n, batch_count), batched(x, incx), batched(y, incy),
                value(alpha), value(beta));
}

blas1_status blas1_caxpby_strided_batched(blas1_handle handle, int64_t n, const blas1_cfloat *alpha,
                                          const blas1_cfloat *x, int64_t incx, int64_t stride_x,
                                          const blas1_cfloat *beta, blas1_cfloat *y, int64_t incy,
                                          int64_t stride_y, int64_t batch_count) {
    return run4(handle, CALL(axpby, C, n, batch_count), strided(x, incx, stride_x),
                strided(y, incy, stride_y), value(alpha), value(beta));
}

blas1_status blas1_zaxpby(blas1_handle handle, int64_t n, const blas1_cdouble *alpha,
                          const blas1_cdouble *x, int64_t incx, const blas1_cdouble *beta,
                          blas1_cdouble *y, int64_t incy) {
    return run4(handle, CALL(axpby, Z, n, 1), plain(x, incx), plain(y, incy), value(alpha),
                value(beta));
}

blas1_status blas1_zaxpby_batched(blas1_handle handle, int64_t n, const blas1_cdouble *alpha,
                                  const blas1_cdouble *const x[], int64_t incx,
                                  const blas1_cdouble *beta, blas1_cdouble *const y[], int64_t incy,
                                  int64_t batch_count) {
    return run4(handle, CALL(axpby, Z, n, batch_count), batched(x, incx), batched(y, incy),
                value(alpha), value(beta));
}

blas1_status blas1_zaxpby_strided_batched(blas1_handle handle, int64_t n,
                                          const blas1_cdouble *alpha, const blas1_cdouble *x,
                                          int64_t incx, int64_t stride_x, const blas1_cdouble *beta,
                                          blas1_cdouble *y, int64_t incy, int64_t stride_y,
                                          int64_t batch_count) {
    return run4(handle, CALL(axpby, Z, n, batch_count), strided(x, incx, stride_x),
                strided(y, incy, stride_y), value(alpha), value(beta));
}

blas1_status blas1_swaxpby(blas1_handle handle, int64_t n, const float *alpha, const float *x,
                           int64_t incx, const float *beta, const float *y, int64_t incy, float *w,
                           int64_t incw) {
    return run5(handle, CALL(waxpby, S, n, 1), plain(x, incx), plain(y, incy), plain(w, incw),
                value(alpha), value(beta));
}

blas1_status blas1_dwaxpby(blas1_handle handle, int64_t n, const double *alpha, const double *x,
                           int64_t incx, const double *beta, const double *y, int64_t incy,
                           double *w, int64_t incw) {
    return run5(handle, CALL(waxpby, D, n, 1), plain(x, incx), plain(y, incy), plain(w, incw),
                value(alpha), value(beta));
}

blas1_status blas1_cwaxpby(blas1_handle handle, int64_t n, const blas1_cfloat *alpha,
                           const blas1_cfloat *x, int64_t incx, const blas1_cfloat *beta,
                           const blas1_cfloat *y, int64_t incy, blas1_cfloat *w, int64_t incw) {
    return run5(handle, CALL(waxpby, C, n, 1), plain(x, incx), plain(y, incy), plain(w, incw),
                value(alpha), value(beta));
}

blas1_status blas1_zwaxpby(blas1_handle handle, int64_t n, const blas1_cdouble *alpha,
                           const blas1_cdouble *x, int64_t incx, const blas1_cdouble *beta,
                           const blas1_cdouble *y, int64_t incy, blas1_cdouble *w, int64_t incw) {
    return run5(handle, CALL(waxpby, Z, n, 1), plain(x, incx), plain(y, incy), plain(w, incw),
                value(alpha), value(beta));
}

blas1_status blas1_saxpby_ratio(blas1_handle handle, int64_t n, const blas1_ratio *alpha,
                                const float *x, int64_t incx, const blas1_ratio *beta, float *y,
                                int64_t incy) {
    return run4(handle, CALL(axpby, S, n, 1), plain(x, incx), plain(y, incy), ratio(alpha),
                ratio(beta));
}

blas1_status blas1_daxpby_ratio(blas1_handle handle, int64_t n, const blas1_ratio *alpha,
                                const double *x, int64_t incx, const blas1_ratio *beta, double *y,
                                int64_t incy) {
    return run4(handle, CALL(axpby, D, n, 1), plain(x, incx), plain(y, incy), ratio(alpha),
                ratio(beta));
}

blas1_status blas1_caxpby_ratio(blas1_handle handle, int64_t n, const blas1_ratio *alpha,
                                const blas1_cfloat *x, int64_t incx, const blas1_ratio *beta,
                                blas1_cfloat *y, int64_t incy) {
    return run4(handle, CALL(axpby, C, n, 1), plain(x, incx), plain(y, incy), ratio(alpha),
                ratio(beta));
}

blas1_status blas1_zaxpby_ratio(blas1_handle handle, int64_t n, const blas1_ratio *alpha,
                                const blas1_cdouble *x, int64_t incx, const blas1_ratio *beta,
                                blas1_cdouble *y, int64_t incy) {
    return run4(handle, CALL(axpby, Z, n, 1), plain(x, incx), plain(y, incy), ratio(alpha),
                ratio(beta));
}

blas1_status blas1_csaxpby_ratio(blas1_handle handle, int64_t n, const blas1_ratio *alpha,
                                 const blas1_cfloat *x, int64_t incx, const blas1_ratio *beta,
                                 blas1_cfloat *y, int64_t incy) {
    return run4(handle, CALL(axpby, C, n, 1), plain(x, incx), plain(y, incy), float_ratio(alpha),
                float_ratio(beta));
}

blas1_status blas1_zdaxpby_ratio(blas1_handle handle, int64_t n, const blas1_ratio *alpha,
                                 const blas1_cdouble *x, int64_t incx, const blas1_ratio *beta,
                                 blas1_cdouble *y, int64_t incy) {
    return run4(handle, CALL(axpby, Z, n, 1), plain(x, incx), plain(y, incy), double_ratio(alpha),
                double_ratio(beta));
}
