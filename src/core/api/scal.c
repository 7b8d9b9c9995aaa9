#include "core/api/request.h"

blas1_status blas1_sscal(blas1_handle handle, int64_t n, const float *alpha, float *x,
                         int64_t incx) {
    return run2(handle, ASK(SCAL, S, n, 1), plain(x, incx), value(alpha));
}

blas1_status blas1_sscal_batched(blas1_handle handle, int64_t n, const float *alpha,
                                 float *const x[], int64_t incx, int64_t batch_count) {
    return run2(handle, ASK(SCAL, S, n, batch_count), batched(x, incx), value(alpha));
}

blas1_status blas1_sscal_strided_batched(blas1_handle handle, int64_t n, const float *alpha,
                                         float *x, int64_t incx, int64_t stride_x,
                                         int64_t batch_count) {
    return run2(handle, ASK(SCAL, S, n, batch_count), strided(x, incx, stride_x), value(alpha));
}

blas1_status blas1_dscal(blas1_handle handle, int64_t n, const double *alpha, double *x,
                         int64_t incx) {
    return run2(handle, ASK(SCAL, D, n, 1), plain(x, incx), value(alpha));
}

blas1_status blas1_dscal_batched(blas1_handle handle, int64_t n, const double *alpha,
                                 double *const x[], int64_t incx, int64_t batch_count) {
    return run2(handle, ASK(SCAL, D, n, batch_count), batched(x, incx), value(alpha));
}

blas1_status blas1_dscal_strided_batched(blas1_handle handle, int64_t n, const double *alpha,
                                         double *x, int64_t incx, int64_t stride_x,
                                         int64_t batch_count) {
    return run2(handle, ASK(SCAL, D, n, batch_count), strided(x, incx, stride_x), value(alpha));
}

blas1_status blas1_cscal(blas1_handle handle, int64_t n, const blas1_cfloat *alpha, blas1_cfloat *x,
                         int64_t incx) {
    return run2(handle, ASK(SCAL, C, n, 1), plain(x, incx), value(alpha));
}

blas1_status blas1_cscal_batched(blas1_handle handle, int64_t n, const blas1_cfloat *alpha,
                                 blas1_cfloat *const x[], int64_t incx, int64_t batch_count) {
    return run2(handle, ASK(SCAL, C, n, batch_count), batched(x, incx), value(alpha));
}

blas1_status blas1_cscal_strided_batched(blas1_handle handle, int64_t n, const blas1_cfloat *alpha,
                                         blas1_cfloat *x, int64_t incx, int64_t stride_x,
                                         int64_t batch_count) {
    return run2(handle, ASK(SCAL, C, n, batch_count), strided(x, incx, stride_x), value(alpha));
}

blas1_status blas1_zscal(blas1_handle handle, int64_t n, const blas1_cdouble *alpha,
                         blas1_cdouble *x, int64_t incx) {
    return run2(handle, ASK(SCAL, Z, n, 1), plain(x, incx), value(alpha));
}

blas1_status blas1_zscal_batched(blas1_handle handle, int64_t n, const blas1_cdouble *alpha,
                                 blas1_cdouble *const x[], int64_t incx, int64_t batch_count) {
    return run2(handle, ASK(SCAL, Z, n, batch_count), batched(x, incx), value(alpha));
}

blas1_status blas1_zscal_strided_batched(blas1_handle handle, int64_t n, const blas1_cdouble *alpha,
                                         blas1_cdouble *x, int64_t incx, int64_t stride_x,
                                         int64_t batch_count) {
    return run2(handle, ASK(SCAL, Z, n, batch_count), strided(x, incx, stride_x), value(alpha));
}

blas1_status blas1_csscal(blas1_handle handle, int64_t n, const float *alpha, blas1_cfloat *x,
                          int64_t incx) {
    return run2(handle, ASK(SCAL_REAL, C, n, 1), plain(x, incx), value(alpha));
}

blas1_status blas1_csscal_batched(blas1_handle handle, int64_t n, const float *alpha,
                                  blas1_cfloat *const x[], int64_t incx, int64_t batch_count) {
    return run2(handle, ASK(SCAL_REAL, C, n, batch_count), batched(x, incx), value(alpha));
}

blas1_status blas1_csscal_strided_batched(blas1_handle handle, int64_t n, const float *alpha,
                                          blas1_cfloat *x, int64_t incx, int64_t stride_x,
                                          int64_t batch_count) {
    return run2(handle, ASK(SCAL_REAL, C, n, batch_count), strided(x, incx, stride_x),
                value(alpha));
}

blas1_status blas1_zdscal(blas1_handle handle, int64_t n, const double *alpha, blas1_cdouble *x,
                          int64_t incx) {
    return run2(handle, ASK(SCAL_REAL, Z, n, 1), plain(x, incx), value(alpha));
}

blas1_status blas1_zdscal_batched(blas1_handle handle, int64_t n, const double *alpha,
                                  blas1_cdouble *const x[], int64_t incx, int64_t batch_count) {
    return run2(handle, ASK(SCAL_REAL, Z, n, batch_count), batched(x, incx), value(alpha));
}

blas1_status blas1_zdscal_strided_batched(blas1_handle handle, int64_t n, const double *alpha,
                                          blas1_cdouble *x, int64_t incx, int64_t stride_x,
                                          int64_t batch_count) {
    return run2(handle, ASK(SCAL_REAL, Z, n, batch_count), strided(x, incx, stride_x),
                value(alpha));
}

blas1_status blas1_srscl(blas1_handle handle, int64_t n, const float *alpha, float *x,
                         int64_t incx) {
    return run2(handle, ASK(RSCL, S, n, 1), plain(x, incx), value(alpha));
}

blas1_status blas1_drscl(blas1_handle handle, int64_t n, const double *alpha, double *x,
                         int64_t incx) {
    return run2(handle, ASK(RSCL, D, n, 1), plain(x, incx), value(alpha));
}

blas1_status blas1_crscl(blas1_handle handle, int64_t n, const blas1_cfloat *alpha, blas1_cfloat *x,
                         int64_t incx) {
    return run2(handle, ASK(RSCL, C, n, 1), plain(x, incx), value(alpha));
}

blas1_status blas1_zrscl(blas1_handle handle, int64_t n, const blas1_cdouble *alpha,
                         blas1_cdouble *x, int64_t incx) {
    return run2(handle, ASK(RSCL, Z, n, 1), plain(x, incx), value(alpha));
}

blas1_status blas1_sscal_ratio(blas1_handle handle, int64_t n, const blas1_ratio *alpha, float *x,
                               int64_t incx) {
    return run2(handle, ASK(SCAL, S, n, 1), plain(x, incx), ratio(alpha));
}

blas1_status blas1_dscal_ratio(blas1_handle handle, int64_t n, const blas1_ratio *alpha, double *x,
                               int64_t incx) {
    return run2(handle, ASK(SCAL, D, n, 1), plain(x, incx), ratio(alpha));
}

blas1_status blas1_cscal_ratio(blas1_handle handle, int64_t n, const blas1_ratio *alpha,
                               blas1_cfloat *x, int64_t incx) {
    return run2(handle, ASK(SCAL, C, n, 1), plain(x, incx), ratio(alpha));
}

blas1_status blas1_zscal_ratio(blas1_handle handle, int64_t n, const blas1_ratio *alpha,
                               blas1_cdouble *x, int64_t incx) {
    return run2(handle, ASK(SCAL, Z, n, 1), plain(x, incx), ratio(alpha));
}
