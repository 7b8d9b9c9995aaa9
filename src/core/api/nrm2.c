#include "core/api/request.h"

blas1_status blas1_snrm2(blas1_handle handle, int64_t n, const float *x, int64_t incx,
                         float *result) {
    return run2(handle, CALL(nrm2, S, n, 1), plain(x, incx), value(result));
}

blas1_status blas1_snrm2_batched(blas1_handle handle, int64_t n, const float *const x[],
                                 int64_t incx, int64_t batch_count, float *result) {
    return run2(handle, CALL(nrm2, S, n, batch_count), batched(x, incx), value(result));
}

blas1_status blas1_snrm2_strided_batched(blas1_handle handle, int64_t n, const float *x,
                                         int64_t incx, int64_t stride_x, int64_t batch_count,
                                         float *result) {
    return run2(handle, CALL(nrm2, S, n, batch_count), strided(x, incx, stride_x), value(result));
}

blas1_status blas1_dnrm2(blas1_handle handle, int64_t n, const double *x, int64_t incx,
                         double *result) {
    return run2(handle, CALL(nrm2, D, n, 1), plain(x, incx), value(result));
}

blas1_status blas1_dnrm2_batched(blas1_handle handle, int64_t n, const double *const x[],
                                 int64_t incx, int64_t batch_count, double *result) {
    return run2(handle, CALL(nrm2, D, n, batch_count), batched(x, incx), value(result));
}

blas1_status blas1_dnrm2_strided_batched(blas1_handle handle, int64_t n, const double *x,
                                         int64_t incx, int64_t stride_x, int64_t batch_count,
                                         double *result) {
    return run2(handle, CALL(nrm2, D, n, batch_count), strided(x, incx, stride_x), value(result));
}

blas1_status blas1_scnrm2(blas1_handle handle, int64_t n, const blas1_cfloat *x, int64_t incx,
                          float *result) {
    return run2(handle, CALL(nrm2, C, n, 1), plain(x, incx), value(result));
}

blas1_status blas1_scnrm2_batched(blas1_handle handle, int64_t n, const blas1_cfloat *const x[],
                                  int64_t incx, int64_t batch_count, float *result) {
    return run2(handle, CALL(nrm2, C, n, batch_count), batched(x, incx), value(result));
}

blas1_status blas1_scnrm2_strided_batched(blas1_handle handle, int64_t n, const blas1_cfloat *x,
                                          int64_t incx, int64_t stride_x, int64_t batch_count,
                                          float *result) {
    return run2(handle, CALL(nrm2, C, n, batch_count), strided(x, incx, stride_x), value(result));
}

blas1_status blas1_dznrm2(blas1_handle handle, int64_t n, const blas1_cdouble *x, int64_t incx,
                          double *result) {
    return run2(handle, CALL(nrm2, Z, n, 1), plain(x, incx), value(result));
}

blas1_status blas1_dznrm2_batched(blas1_handle handle, int64_t n, const blas1_cdouble *const x[],
                                  int64_t incx, int64_t batch_count, double *result) {
    return run2(handle, CALL(nrm2, Z, n, batch_count), batched(x, incx), value(result));
}

blas1_status blas1_dznrm2_strided_batched(blas1_handle handle, int64_t n, const blas1_cdouble *x,
                                          int64_t incx, int64_t stride_x, int64_t batch_count,
                                          double *result) {
    return run2(handle, CALL(nrm2, Z, n, batch_count), strided(x, incx, stride_x), value(result));
}
