#include "core/api/request.h"

blas1_status blas1_sasum(blas1_handle handle, int64_t n, const float *x, int64_t incx,
                         float *result) {
    return run2(handle, CALL(asum, S, n, 1), plain(x, incx), value(result));
}

blas1_status blas1_sasum_batched(blas1_handle handle, int64_t n, const float *const x[],
                                 int64_t incx, int64_t batch_count, float *result) {
    return run2(handle, CALL(asum, S, n, batch_count), batched(x, incx), value(result));
}

blas1_status blas1_sasum_strided_batched(blas1_handle handle, int64_t n, const float *x,
                                         int64_t incx, int64_t stride_x, int64_t batch_count,
                                         float *result) {
    return run2(handle, CALL(asum, S, n, batch_count), strided(x, incx, stride_x), value(result));
}

blas1_status blas1_dasum(blas1_handle handle, int64_t n, const double *x, int64_t incx,
                         double *result) {
    return run2(handle, CALL(asum, D, n, 1), plain(x, incx), value(result));
}

blas1_status blas1_dasum_batched(blas1_handle handle, int64_t n, const double *const x[],
                                 int64_t incx, int64_t batch_count, double *result) {
    return run2(handle, CALL(asum, D, n, batch_count), batched(x, incx), value(result));
}

blas1_status blas1_dasum_strided_batched(blas1_handle handle, int64_t n, const double *x,
                                         int64_t incx, int64_t stride_x, int64_t batch_count,
                                         double *result) {
    return run2(handle, CALL(asum, D, n, batch_count), strided(x, incx, stride_x), value(result));
}

blas1_status blas1_scasum(blas1_handle handle, int64_t n, const blas1_cfloat *x, int64_t incx,
                          float *result) {
    return run2(handle, CALL(asum, C, n, 1), plain(x, incx), value(result));
}

blas1_status blas1_scasum_batched(blas1_handle handle, int64_t n, const blas1_cfloat *const x[],
                                  int64_t incx, int64_t batch_count, float *result) {
    return run2(handle, CALL(asum, C, n, batch_count), batched(x, incx), value(result));
}

blas1_status blas1_scasum_strided_batched(blas1_handle handle, int64_t n, const blas1_cfloat *x,
                                          int64_t incx, int64_t stride_x, int64_t batch_count,
                                          float *result) {
    return run2(handle, CALL(asum, C, n, batch_count), strided(x, incx, stride_x), value(result));
}

blas1_status blas1_dzasum(blas1_handle handle, int64_t n, const blas1_cdouble *x, int64_t incx,
                          double *result) {
    return run2(handle, CALL(asum, Z, n, 1), plain(x, incx), value(result));
}

blas1_status blas1_dzasum_batched(blas1_handle handle, int64_t n, const blas1_cdouble *const x[],
                                  int64_t incx, int64_t batch_count, double *result) {
    return run2(handle, CALL(asum, Z, n, batch_count), batched(x, incx), value(result));
}

blas1_status blas1_dzasum_strided_batched(blas1_handle handle, int64_t n, const blas1_cdouble *x,
                                          int64_t incx, int64_t stride_x, int64_t batch_count,
                                          double *result) {
    return run2(handle, CALL(asum, Z, n, batch_count), strided(x, incx, stride_x), value(result));
}
