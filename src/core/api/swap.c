#include "core/api/request.h"

blas1_status blas1_sswap(blas1_handle handle, int64_t n, float *x, int64_t incx, float *y,
                         int64_t incy) {
    return run2(handle, CALL(swap, S, n, 1), plain(x, incx), plain(y, incy));
}

blas1_status blas1_sswap_batched(blas1_handle handle, int64_t n, float *const x[], int64_t incx,
                                 float *const y[], int64_t incy, int64_t batch_count) {
    return run2(handle, CALL(swap, S, n, batch_count), batched(x, incx), batched(y, incy));
}

blas1_status blas1_sswap_strided_batched(blas1_handle handle, int64_t n, float *x, int64_t incx,
                                         int64_t stride_x, float *y, int64_t incy, int64_t stride_y,
                                         int64_t batch_count) {
    return run2(handle, CALL(swap, S, n, batch_count), strided(x, incx, stride_x),
                strided(y, incy, stride_y));
}

blas1_status blas1_dswap(blas1_handle handle, int64_t n, double *x, int64_t incx, double *y,
                         int64_t incy) {
    return run2(handle, CALL(swap, D, n, 1), plain(x, incx), plain(y, incy));
}

blas1_status blas1_dswap_batched(blas1_handle handle, int64_t n, double *const x[], int64_t incx,
                                 double *const y[], int64_t incy, int64_t batch_count) {
    return run2(handle, CALL(swap, D, n, batch_count), batched(x, incx), batched(y, incy));
}

blas1_status blas1_dswap_strided_batched(blas1_handle handle, int64_t n, double *x, int64_t incx,
                                         int64_t stride_x, double *y, int64_t incy,
                                         int64_t stride_y, int64_t batch_count) {
    return run2(handle, CALL(swap, D, n, batch_count), strided(x, incx, stride_x),
                strided(y, incy, stride_y));
}

blas1_status blas1_cswap(blas1_handle handle, int64_t n, blas1_cfloat *x, int64_t incx,
                         blas1_cfloat *y, int64_t incy) {
    return run2(handle, CALL(swap, C, n, 1), plain(x, incx), plain(y, incy));
}

blas1_status blas1_cswap_batched(blas1_handle handle, int64_t n, blas1_cfloat *const x[],
                                 int64_t incx, blas1_cfloat *const y[], int64_t incy,
                                 int64_t batch_count) {
    return run2(handle, CALL(swap, C, n, batch_count), batched(x, incx), batched(y, incy));
}

blas1_status blas1_cswap_strided_batched(blas1_handle handle, int64_t n, blas1_cfloat *x,
                                         int64_t incx, int64_t stride_x, blas1_cfloat *y,
                                         int64_t incy, int64_t stride_y, int64_t batch_count) {
    return run2(handle, CALL(swap, C, n, batch_count), strided(x, incx, stride_x),
                strided(y, incy, stride_y));
}

blas1_status blas1_zswap(blas1_handle handle, int64_t n, blas1_cdouble *x, int64_t incx,
                         blas1_cdouble *y, int64_t incy) {
    return run2(handle, CALL(swap, Z, n, 1), plain(x, incx), plain(y, incy));
}

blas1_status blas1_zswap_batched(blas1_handle handle, int64_t n, blas1_cdouble *const x[],
                                 int64_t incx, blas1_cdouble *const y[], int64_t incy,
                                 int64_t batch_count) {
    return run2(handle, CALL(swap, Z, n, batch_count), batched(x, incx), batched(y, incy));
}

blas1_status blas1_zswap_strided_batched(blas1_handle handle, int64_t n, blas1_cdouble *x,
                                         int64_t incx, int64_t stride_x, blas1_cdouble *y,
                                         int64_t incy, int64_t stride_y, int64_t batch_count) {
    return run2(handle, CALL(swap, Z, n, batch_count), strided(x, incx, stride_x),
                strided(y, incy, stride_y));
}
