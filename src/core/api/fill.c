#include "core/api/request.h"

blas1_status blas1_sfill(blas1_handle handle, int64_t n, const float *alpha, float *x,
                         int64_t incx) {
    return run2(handle, CALL(fill, S, n, 1), plain(x, incx), value(alpha));
}

blas1_status blas1_sfill_batched(blas1_handle handle, int64_t n, const float *alpha,
                                 float *const x[], int64_t incx, int64_t batch_count) {
    return run2(handle, CALL(fill, S, n, batch_count), batched(x, incx), value(alpha));
}

blas1_status blas1_sfill_strided_batched(blas1_handle handle, int64_t n, const float *alpha,
                                         float *x, int64_t incx, int64_t stride_x,
                                         int64_t batch_count) {
    return run2(handle, CALL(fill, S, n, batch_count), strided(x, incx, stride_x), value(alpha));
}

blas1_status blas1_dfill(blas1_handle handle, int64_t n, const double *alpha, double *x,
                         int64_t incx) {
    return run2(handle, CALL(fill, D, n, 1), plain(x, incx), value(alpha));
}

blas1_status blas1_dfill_batched(blas1_handle handle, int64_t n, const double *alpha,
                                 double *const x[], int64_t incx, int64_t batch_count) {
    return run2(handle, CALL(fill, D, n, batch_count), batched(x, incx), value(alpha));
}

blas1_status blas1_dfill_strided_batched(blas1_handle handle, int64_t n, const double *alpha,
                                         double *x, int64_t incx, int64_t stride_x,
                                         int64_t batch_count) {
    return run2(handle, CALL(fill, D, n, batch_count), strided(x, incx, stride_x), value(alpha));
}

blas1_status blas1_cfill(blas1_handle handle, int64_t n, const blas1_cfloat *alpha, blas1_cfloat *x,
                         int64_t incx) {
    return run2(handle, CALL(fill, C, n, 1), plain(x, incx), value(alpha));
}

blas1_status blas1_cfill_batched(blas1_handle handle, int64_t n, const blas1_cfloat *alpha,
                                 blas1_cfloat *const x[], int64_t incx, int64_t batch_count) {
    return run2(handle, CALL(fill, C, n, batch_count), batched(x, incx), value(alpha));
}

blas1_status blas1_cfill_strided_batched(blas1_handle handle, int64_t n, const blas1_cfloat *alpha,
                                         blas1_cfloat *x, int64_t incx, int64_t stride_x,
                                         int64_t batch_count) {
    return run2(handle, CALL(fill, C, n, batch_count), strided(x, incx, stride_x), value(alpha));
}

blas1_status blas1_zfill(blas1_handle handle, int64_t n, const blas1_cdouble *alpha,
                         blas1_cdouble *x, int64_t incx) {
    return run2(handle, CALL(fill, Z, n, 1), plain(x, incx), value(alpha));
}

blas1_status blas1_zfill_batched(blas1_handle handle, int64_t n, const blas1_cdouble *alpha,
                                 blas1_cdouble *const x[], int64_t incx, int64_t batch_count) {
    return run2(handle, CALL(fill, Z, n, batch_count), batched(x, incx), value(alpha));
}

blas1_status blas1_zfill_strided_batched(blas1_handle handle, int64_t n, const blas1_cdouble *alpha,
                                         blas1_cdouble *x, int64_t incx, int64_t stride_x,
                                         int64_t batch_count) {
    return run2(handle, CALL(fill, Z, n, batch_count), strided(x, incx, stride_x), value(alpha));
}
