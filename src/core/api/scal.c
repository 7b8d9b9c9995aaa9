#include "core/api/request.h"

blas1_status blas1_sscal(blas1_handle handle, int64_t n, const float *alpha, float *x,
                         int64_t incx) {
    return run2(handle, CALL(scal, S, n, 1), plain(x, incx), value(alpha));
}

blas1_status blas1_sscal_batched(blas1_handle handle, int64_t n, const float *alpha,
                                 float *const x[], int64_t incx, int64_t batch_count) {
    return run2(handle, CALL(scal, S, n, batch_count), batched(x, incx), value(alpha));
}

blas1_status blas1_sscal_strided_batched(blas1_handle handle, int64_t n, const float *alpha,
                                         float *x, int64_t incx, int64_t stride_x,
                                         int64_t batch_count) {
    return run2(handle, CALL(scal, S, n, batch_count), strided(x, incx, stride_x), value(alpha));
}

blas1_status blas1_dscal(blas1_handle handle, int64_t n, const double *alpha, double *x,
                         int64_t incx) {
    return run2(handle, CALL(scal, D, n, 1), plain(x, incx), value(alpha));
}

blas1_status blas1_dscal_batched(blas1_handle handle, int64_t n, const double *alpha,
                                 double *const x[], int64_t incx, int64_t batch_count) {
    return run2(handle, CALL(scal, D, n, batch_count), batched(x, incx), value(alpha));
}

blas1_status blas1_dscal_strided_batched(blas1_handle handle, int64_t n, const double *alpha,
                                         double *x, int64_t incx, int64_t stride_x,
                                         int64_t batch_count) {
    return run2(handle, CALL(scal, D, n, batch_count), strided(x, incx, stride_x), value(alpha));
}

blas1_status blas1_cscal(blas1_handle handle, int64_t n, const blas1_cfloat *alpha, blas1_cfloat *x,
                         int64_t incx) {
    return run2(handle, CALL(scal, C, n, 1), plain(x, incx), value(alpha));
}

blas1_status blas1_cscal_batched(blas1_handle handle, int64_t n, const blas1_cfloat *alpha,
                                 blas1_cfloat *const x[], int64_t incx, int64_t batch_count) {
    return run2(handle, CALL(scal, C, n, batch_count), batched(x, incx), value(alpha));
}

blas1_status blas1_cscal_strided_batched(blas1_handle handle, int64_t n, const blas1_cfloat *alpha,
                                         blas1_cfloat *x, int64_t incx, int64_t stride_x,
                                         int64_t batch_count) {
    return run2(handle, CALL(scal, C, n, batch_count), strided(x, incx, stride_x), value(alpha));
}

blas1_status blas1_zscal(blas1_handle handle, int64_t n, const blas1_cdouble *alpha,
                         blas1_cdouble *x, int64_t incx) {
    return run2(handle, CALL(scal, Z, n, 1), plain(x, incx), value(alpha));
}

blas1_status blas1_zscal_batched(blas1_handle handle, int64_t n, const blas1_cdouble *alpha,
                                 blas1_cdouble *const x[], int64_t incx, int64_t batch_count) {
    return run2(handle, CALL(scal, Z, n, batch_count), batched(x, incx), value(alpha));
}

blas1_status blas1_zscal_strided_batched(blas1_handle handle, int64_t n, const blas1_cdouble *alpha,
                                         blas1_cdouble *x, int64_t incx, int64_t stride_x,
                                         int64_t batch_count) {
    return run2(handle, CALL(scal, Z, n, batch_count), strided(x, incx, stride_x), value(alpha));
}

blas1_status blas1_csscal(blas1_handle handle, int64_t n, const float *alpha, blas1_cfloat *x,
                          int64_t incx) {
    return run2(handle, CALL(scal_real, C, n, 1), plain(x, incx), value(alpha));
}

blas1_status blas1_csscal_batched(blas1_handle handle, int64_t n, const float *alpha,
                                  blas1_cfloat *const x[], int64_t incx, int64_t batch_count) {
    return run2(handle, CALL(scal_real, C, n, batch_count), batched(x, incx), value(alpha));
}

blas1_status blas1_csscal_strided_batched(blas1_handle handle, int64_t n, const float *alpha,
                                          blas1_cfloat *x, int64_t incx, int64_t stride_x,
                                          int64_t batch_count) {
    return run2(handle, CALL(scal_real, C, n, batch_count), strided(x, incx, stride_x),
                value(alpha));
}

blas1_status blas1_zdscal(blas1_handle handle, int64_t n, const double *alpha, blas1_cdouble *x,
                          int64_t incx) {
    return run2(handle, CALL(scal_real, Z, n, 1), plain(x, incx), value(alpha));
}

blas1_status blas1_zdscal_batched(blas1_handle handle, int64_t n, const double *alpha,
                                  blas1_cdouble *const x[], int64_t incx, int64_t batch_count) {
    return run2(handle, CALL(scal_real, Z, n, batch_count), batched(x, incx), value(alpha));
}

blas1_status blas1_zdscal_strided_batched(blas1_handle handle, int64_t n, const double *alpha,
                                          blas1_cdouble *x, int64_t incx, int64_t stride_x,
                                          int64_t batch_count) {
    return run2(handle, CALL(scal_real, Z, n, batch_count), strided(x, incx, stride_x),
                value(alpha));
}

blas1_status blas1_srscl(blas1_handle handle, int64_t n, const float *alpha, float *x,
                         int64_t incx) {
    return run2(handle, CALL(rscl, S, n, 1), plain(x, incx), value(alpha));
}

blas1_status blas1_drscl(blas1_handle handle, int64_t n, const double *alpha, double *x,
                         int64_t incx) {
    return run2(handle, CALL(rscl, D, n, 1), plain(x, incx), value(alpha));
}

blas1_status blas1_crscl(blas1_handle handle, int64_t n, const blas1_cfloat *alpha, blas1_cfloat *x,
                         int64_t incx) {
    return run2(handle, CALL(rscl, C, n, 1), plain(x, incx), value(alpha));
}

blas1_status blas1_zrscl(blas1_handle handle, int64_t n, const blas1_cdouble *alpha,
                         blas1_cdouble *x, int64_t incx) {
    return run2(handle, CALL(rscl, Z, n, 1), plain(x, incx), value(alpha));
}

blas1_status blas1_sscal_ratio(blas1_handle handle, int64_t n, const blas1_ratio *alpha, float *x,
                               int64_t incx) {
    return run2(handle, CALL(scal, S, n, 1), plain(x, incx), ratio(alpha));
}

blas1_status blas1_dscal_ratio(blas1_handle handle, int64_t n, const blas1_ratio *alpha, double *x,
                               int64_t incx) {
    return run2(handle, CALL(scal, D, n, 1), plain(x, incx), ratio(alpha));
}

blas1_status blas1_cscal_ratio(blas1_handle handle, int64_t n, const blas1_ratio *alpha,
                               blas1_cfloat *x, int64_t incx) {
    return run2(handle, CALL(scal, C, n, 1), plain(x, incx), ratio(alpha));
}

blas1_status blas1_zscal_ratio(blas1_handle handle, int64_t n, const blas1_ratio *alpha,
                               blas1_cdouble *x, int64_t incx) {
    return run2(handle, CALL(scal, Z, n, 1), plain(x, incx), ratio(alpha));
}

blas1_status blas1_csscal_ratio(blas1_handle handle, int64_t n, const blas1_ratio *alpha,
                                blas1_cfloat *x, int64_t incx) {
    return run2(handle, CALL(scal_real, C, n, 1), plain(x, incx), float_ratio(alpha));
}

blas1_status blas1_zdscal_ratio(blas1_handle handle, int64_t n, const blas1_ratio *alpha,
                                blas1_cdouble *x, int64_t incx) {
    return run2(handle, CALL(scal_real, Z, n, 1), plain(x, incx), double_ratio(alpha));
}
