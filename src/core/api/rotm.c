#include "core/api/request.h"

blas1_status blas1_srotm(blas1_handle handle, int64_t n, float *x, int64_t incx, float *y,
                         int64_t incy, const float *param) {
    return run3(handle, CALL(rotm, S, n, 1), plain(x, incx), plain(y, incy), value(param));
}

blas1_status blas1_srotm_batched(blas1_handle handle, int64_t n, float *const x[], int64_t incx,
                                 float *const y[], int64_t incy, const float *const param[],
                                 int64_t batch_count) {
    return run3(handle, CALL(rotm, S, n, batch_count), batched(x, incx), batched(y, incy),
                batched(param, 1));
}

blas1_status blas1_srotm_strided_batched(blas1_handle handle, int64_t n, float *x, int64_t incx,
                                         int64_t stride_x, float *y, int64_t incy, int64_t stride_y,
                                         const float *param, int64_t stride_param,
                                         int64_t batch_count) {
    return run3(handle, CALL(rotm, S, n, batch_count), strided(x, incx, stride_x),
                strided(y, incy, stride_y), strided(param, 1, stride_param));
}

blas1_status blas1_drotm(blas1_handle handle, int64_t n, double *x, int64_t incx, double *y,
                         int64_t incy, const double *param) {
    return run3(handle, CALL(rotm, D, n, 1), plain(x, incx), plain(y, incy), value(param));
}

blas1_status blas1_drotm_batched(blas1_handle handle, int64_t n, double *const x[], int64_t incx,
                                 double *const y[], int64_t incy, const double *const param[],
                                 int64_t batch_count) {
    return run3(handle, CALL(rotm, D, n, batch_count), batched(x, incx), batched(y, incy),
                batched(param, 1));
}

blas1_status blas1_drotm_strided_batched(blas1_handle handle, int64_t n, double *x, int64_t incx,
                                         int64_t stride_x, double *y, int64_t incy,
                                         int64_t stride_y, const double *param,
                                         int64_t stride_param, int64_t batch_count) {
    return run3(handle, CALL(rotm, D, n, batch_count), strided(x, incx, stride_x),
                strided(y, incy, stride_y), strided(param, 1, stride_param));
}
