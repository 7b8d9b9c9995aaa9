#include "core/api/request.h"

blas1_status blas1_scopy(blas1_handle handle, int64_t n, const float *x, int64_t incx, float *y,
                         int64_t incy) {
    return run2(handle, CALL(copy, S, n, 1), plain(x, incx), plain(y, incy));
}

blas1_status blas1_scopy_batched(blas1_handle handle, int64_t n, const float *const x[],
                                 int64_t incx, float *const y[], int64_t incy,
                                 int64_t batch_count) {
    return run2(handle, CALL(copy, S, n, batch_count), batched(x, incx), batched(y, incy));
}

blas1_status blas1_scopy_strided_batched(blas1_handle handle, int64_t n, const float *x,
                                         int64_t incx, int64_t stride_x, float *y, int64_t incy,
                                         int64_t stride_y, int64_t batch_count) {
    return run2(handle, CALL(copy, S, n, batch_count), strided(x, incx, stride_x),
                strided(y, incy, stride_y));
}

blas1_status blas1_dcopy(blas1_handle handle, int64_t n, const double *x, int64_t incx, double *y,
                         int64_t incy) {
    return run2(handle, CALL(copy, D, n, 1), plain(x, incx), plain(y, incy));
}

blas1_status blas1_dcopy_batched(blas1_handle handle, int64_t n, const double *const x[],
                                 int64_t incx, double *const y[], int64_t incy,
                                 int64_t batch_count) {
    return run2(handle, CALL(copy, D, n, batch_count), batched(x, incx), batched(y, incy));
}

blas1_status blas1_dcopy_strided_batched(blas1_handle handle, int64_t n, const double *x,
                                         int64_t incx, int64_t stride_x, double *y, int64_t incy,
                                         int64_t stride_y, int64_t batch_count) {
    return run2(handle, CALL(copy, D, n, batch_count), strided(x, incx, stride_x),
                strided(y, incy, stride_y));
}

blas1_status blas1_ccopy(blas1_handle handle, int64_t n, const blas1_cfloat *x, int64_t incx,
                         blas1_cfloat *y, int64_t incy) {
    return run2(handle, CALL(copy, C, n, 1), plain(x, incx), plain(y, incy));
}

blas1_status blas1_ccopy_batched(blas1_handle handle, int64_t n, const blas1_cfloat *const x[],
                                 int64_t incx, blas1_cfloat *const y[], int64_t incy,
                                 int64_t batch_count) {
    return run2(handle, CALL(copy, C, n, batch_count), batched(x, incx), batched(y, incy));
}

blas1_status blas1_ccopy_strided_batched(blas1_handle handle, int64_t n, const blas1_cfloat *x,
                                         int64_t incx, int64_t stride_x, blas1_cfloat *y,
                                         int64_t incy, int64_t stride_y, int64_t batch_count) {
    return run2(handle, CALL(copy, C, n, batch_count), strided(x, incx, stride_x),
                strided(y, incy, stride_y));
}

blas1_status blas1_zcopy(blas1_handle handle, int64_t n, const blas1_cdouble *x, int64_t incx,
                         blas1_cdouble *y, int64_t incy) {
    return run2(handle, CALL(copy, Z, n, 1), plain(x, incx), plain(y, incy));
}

blas1_status blas1_zcopy_batched(blas1_handle handle, int64_t n, const blas1_cdouble *const x[],
                                 int64_t incx, blas1_cdouble *const y[], int64_t incy,
                                 int64_t batch_count) {
    return run2(handle, CALL(copy, Z, n, batch_count), batched(x, incx), batched(y, incy));
}

blas1_status blas1_zcopy_strided_batched(blas1_handle handle, int64_t n, const blas1_cdouble *x,
                                         int64_t incx, int64_t stride_x, blas1_cdouble *y,
                                         int64_t incy, int64_t stride_y, int64_t batch_count) {
    return run2(handle, CALL(copy, Z, n, batch_count), strided(x, incx, stride_x),
                strided(y, incy, stride_y));
}
