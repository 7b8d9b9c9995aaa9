#include "core/api/request.h"

blas1_status blas1_saxpy(blas1_handle handle, int64_t n, const float *alpha, const float *x,
                         int64_t incx, float *y, int64_t incy) {
    return run3(handle, CALL(axpy, S, n, 1), plain(x, incx), plain(y, incy), value(alpha));
}

blas1_status blas1_saxpy_batched(blas1_handle handle, int64_t n, const float *alpha,
                                 const float *const x[], int64_t incx, float *const y[],
                                 int64_t incy, int64_t batch_count) {
    return run3(handle, CALL(axpy, S, n, batch_count), batched(x, incx), batched(y, incy),
                value(alpha));
}

blas1_status blas1_saxpy_strided_batched(blas1_handle handle, int64_t n, const float *alpha,
                                         const float *x, int64_t incx, int64_t stride_x, float *y,
                                         int64_t incy, int64_t stride_y, int64_t batch_count) {
    return run3(handle, CALL(axpy, S, n, batch_count), strided(x, incx, stride_x),
                strided(y, incy, stride_y), value(alpha));
}

blas1_status blas1_daxpy(blas1_handle handle, int64_t n, const double *alpha, const double *x,
                         int64_t incx, double *y, int64_t incy) {
    return run3(handle, CALL(axpy, D, n, 1), plain(x, incx), plain(y, incy), value(alpha));
}

blas1_status blas1_daxpy_batched(blas1_handle handle, int64_t n, const double *alpha,
                                 const double *const x[], int64_t incx, double *const y[],
                                 int64_t incy, int64_t batch_count) {
    return run3(handle, CALL(axpy, D, n, batch_count), batched(x, incx), batched(y, incy),
                value(alpha));
}

blas1_status blas1_daxpy_strided_batched(blas1_handle handle, int64_t n, const double *alpha,
                                         const double *x, int64_t incx, int64_t stride_x, double *y,
                                         int64_t incy, int64_t stride_y, int64_t batch_count) {
    return run3(handle, CALL(axpy, D, n, batch_count), strided(x, incx, stride_x),
                strided(y, incy, stride_y), value(alpha));
}

blas1_status blas1_caxpy(blas1_handle handle, int64_t n, const blas1_cfloat *alpha,
                         const blas1_cfloat *x, int64_t incx, blas1_cfloat *y, int64_t incy) {
    return run3(handle, CALL(axpy, C, n, 1), plain(x, incx), plain(y, incy), value(alpha));
}

blas1_status blas1_caxpy_batched(blas1_handle handle, int64_t n, const blas1_cfloat *alpha,
                                 const blas1_cfloat *const x[], int64_t incx,
                                 blas1_cfloat *const y[], int64_t incy, int64_t batch_count) {
    return run3(handle, CALL(axpy, C, n, batch_count), batched(x, incx), batched(y, incy),
                value(alpha));
}

blas1_status blas1_caxpy_strided_batched(blas1_handle handle, int64_t n, const blas1_cfloat *alpha,
                                         const blas1_cfloat *x, int64_t incx, int64_t stride_x,
                                         blas1_cfloat *y, int64_t incy, int64_t stride_y,
                                         int64_t batch_count) {
    return run3(handle, CALL(axpy, C, n, batch_count), strided(x, incx, stride_x),
                strided(y, incy, stride_y), value(alpha));
}

blas1_status blas1_zaxpy(blas1_handle handle, int64_t n, const blas1_cdouble *alpha,
                         const blas1_cdouble *x, int64_t incx, blas1_cdouble *y, int64_t incy) {
    return run3(handle, CALL(axpy, Z, n, 1), plain(x, incx), plain(y, incy), value(alpha));
}

blas1_status blas1_zaxpy_batched(blas1_handle handle, int64_t n, const blas1_cdouble *alpha,
                                 const blas1_cdouble *const x[], int64_t incx,
                                 blas1_cdouble *const y[], int64_t incy, int64_t batch_count) {
    return run3(handle, CALL(axpy, Z, n, batch_count), batched(x, incx), batched(y, incy),
                value(alpha));
}

blas1_status blas1_zaxpy_strided_batched(blas1_handle handle, int64_t n, const blas1_cdouble *alpha,
                                         const blas1_cdouble *x, int64_t incx, int64_t stride_x,
                                         blas1_cdouble *y, int64_t incy, int64_t stride_y,
                                         int64_t batch_count) {
    return run3(handle, CALL(axpy, Z, n, batch_count), strided(x, incx, stride_x),
                strided(y, incy, stride_y), value(alpha));
}

blas1_status blas1_haxpy(blas1_handle handle, int64_t n, const blas1_half *alpha,
                         const blas1_half *x, int64_t incx, blas1_half *y, int64_t incy) {
    return run3(handle, CALL(axpy, H, n, 1), plain(x, incx), plain(y, incy),
                typed(value(alpha), BLAS1_TYPE_F16));
}

blas1_status blas1_haxpy_batched(blas1_handle handle, int64_t n, const blas1_half *alpha,
                                 const blas1_half *const x[], int64_t incx, blas1_half *const y[],
                                 int64_t incy, int64_t batch_count) {
    return run3(handle, CALL(axpy, H, n, batch_count), batched(x, incx), batched(y, incy),
                typed(value(alpha), BLAS1_TYPE_F16));
}

blas1_status blas1_haxpy_strided_batched(blas1_handle handle, int64_t n, const blas1_half *alpha,
                                         const blas1_half *x, int64_t incx, int64_t stride_x,
                                         blas1_half *y, int64_t incy, int64_t stride_y,
                                         int64_t batch_count) {
    return run3(handle, CALL(axpy, H, n, batch_count), strided(x, incx, stride_x),
                strided(y, incy, stride_y), typed(value(alpha), BLAS1_TYPE_F16));
}

blas1_status blas1_saxpy_ratio(blas1_handle handle, int64_t n, const blas1_ratio *alpha,
                               const float *x, int64_t incx, float *y, int64_t incy) {
    return run3(handle, CALL(axpy, S, n, 1), plain(x, incx), plain(y, incy), ratio(alpha));
}

blas1_status blas1_daxpy_ratio(blas1_handle handle, int64_t n, const blas1_ratio *alpha,
                               const double *x, int64_t incx, double *y, int64_t incy) {
    return run3(handle, CALL(axpy, D, n, 1), plain(x, incx), plain(y, incy), ratio(alpha));
}

blas1_status blas1_caxpy_ratio(blas1_handle handle, int64_t n, const blas1_ratio *alpha,
                               const blas1_cfloat *x, int64_t incx, blas1_cfloat *y, int64_t incy) {
    return run3(handle, CALL(axpy, C, n, 1), plain(x, incx), plain(y, incy), ratio(alpha));
}

blas1_status blas1_zaxpy_ratio(blas1_handle handle, int64_t n, const blas1_ratio *alpha,
                               const blas1_cdouble *x, int64_t incx, blas1_cdouble *y,
                               int64_t incy) {
    return run3(handle, CALL(axpy, Z, n, 1), plain(x, incx), plain(y, incy), ratio(alpha));
}

blas1_status blas1_csaxpy_ratio(blas1_handle handle, int64_t n, const blas1_ratio *alpha,
                                const blas1_cfloat *x, int64_t incx, blas1_cfloat *y,
                                int64_t incy) {
    return run3(handle, CALL(axpy, C, n, 1), plain(x, incx), plain(y, incy), float_ratio(alpha));
}

blas1_status blas1_zdaxpy_ratio(blas1_handle handle, int64_t n, const blas1_ratio *alpha,
                                const blas1_cdouble *x, int64_t incx, blas1_cdouble *y,
                                int64_t incy) {
    return run3(handle, CALL(axpy, Z, n, 1), plain(x, incx), plain(y, incy), double_ratio(alpha));
}
