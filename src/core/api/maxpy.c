#include "core/api/request.h"

INLINE arg one_each(arg alpha) {
    alpha.stride = 1;
    return alpha;
}

blas1_status blas1_smaxpy(blas1_handle handle, int64_t n, int64_t k, const float *alpha,
                          const float *const x[], int64_t incx, float *y, int64_t incy) {
    return run3(handle, CALL(maxpy, S, n, k), batched(x, incx), plain(y, incy),
                one_each(value(alpha)));
}

blas1_status blas1_smaxpy_strided(blas1_handle handle, int64_t n, int64_t k, const float *alpha,
                                  const float *x, int64_t incx, int64_t stride_x, float *y,
                                  int64_t incy) {
    return run3(handle, CALL(maxpy, S, n, k), strided(x, incx, stride_x), plain(y, incy),
                one_each(value(alpha)));
}

blas1_status blas1_dmaxpy(blas1_handle handle, int64_t n, int64_t k, const double *alpha,
                          const double *const x[], int64_t incx, double *y, int64_t incy) {
    return run3(handle, CALL(maxpy, D, n, k), batched(x, incx), plain(y, incy),
                one_each(value(alpha)));
}

blas1_status blas1_dmaxpy_strided(blas1_handle handle, int64_t n, int64_t k, const double *alpha,
                                  const double *x, int64_t incx, int64_t stride_x, double *y,
                                  int64_t incy) {
    return run3(handle, CALL(maxpy, D, n, k), strided(x, incx, stride_x), plain(y, incy),
                one_each(value(alpha)));
}

blas1_status blas1_cmaxpy(blas1_handle handle, int64_t n, int64_t k, const blas1_cfloat *alpha,
                          const blas1_cfloat *const x[], int64_t incx, blas1_cfloat *y,
                          int64_t incy) {
    return run3(handle, CALL(maxpy, C, n, k), batched(x, incx), plain(y, incy),
                one_each(value(alpha)));
}

blas1_status blas1_cmaxpy_strided(blas1_handle handle, int64_t n, int64_t k,
                                  const blas1_cfloat *alpha, const blas1_cfloat *x, int64_t incx,
                                  int64_t stride_x, blas1_cfloat *y, int64_t incy) {
    return run3(handle, CALL(maxpy, C, n, k), strided(x, incx, stride_x), plain(y, incy),
                one_each(value(alpha)));
}

blas1_status blas1_zmaxpy(blas1_handle handle, int64_t n, int64_t k, const blas1_cdouble *alpha,
                          const blas1_cdouble *const x[], int64_t incx, blas1_cdouble *y,
                          int64_t incy) {
    return run3(handle, CALL(maxpy, Z, n, k), batched(x, incx), plain(y, incy),
                one_each(value(alpha)));
}

blas1_status blas1_zmaxpy_strided(blas1_handle handle, int64_t n, int64_t k,
                                  const blas1_cdouble *alpha, const blas1_cdouble *x, int64_t incx,
                                  int64_t stride_x, blas1_cdouble *y, int64_t incy) {
    return run3(handle, CALL(maxpy, Z, n, k), strided(x, incx, stride_x), plain(y, incy),
                one_each(value(alpha)));
}

blas1_status blas1_smaxpy_ratio(blas1_handle handle, int64_t n, int64_t k, const blas1_ratio *alpha,
                                const float *const x[], int64_t incx, float *y, int64_t incy) {
    return run3(handle, CALL(maxpy, S, n, k), batched(x, incx), plain(y, incy),
                one_each(ratio(alpha)));
}

blas1_status blas1_smaxpy_strided_ratio(blas1_handle handle, int64_t n, int64_t k,
                                        const blas1_ratio *alpha, const float *x, int64_t incx,
                                        int64_t stride_x, float *y, int64_t incy) {
    return run3(handle, CALL(maxpy, S, n, k), strided(x, incx, stride_x), plain(y, incy),
                one_each(ratio(alpha)));
}

blas1_status blas1_dmaxpy_ratio(blas1_handle handle, int64_t n, int64_t k, const blas1_ratio *alpha,
                                const double *const x[], int64_t incx, double *y, int64_t incy) {
    return run3(handle, CALL(maxpy, D, n, k), batched(x, incx), plain(y, incy),
                one_each(ratio(alpha)));
}

blas1_status blas1_dmaxpy_strided_ratio(blas1_handle handle, int64_t n, int64_t k,
                                        const blas1_ratio *alpha, const double *x, int64_t incx,
                                        int64_t stride_x, double *y, int64_t incy) {
    return run3(handle, CALL(maxpy, D, n, k), strided(x, incx, stride_x), plain(y, incy),
                one_each(ratio(alpha)));
}

blas1_status blas1_cmaxpy_ratio(blas1_handle handle, int64_t n, int64_t k, const blas1_ratio *alpha,
                                const blas1_cfloat *const x[], int64_t incx, blas1_cfloat *y,
                                int64_t incy) {
    return run3(handle, CALL(maxpy, C, n, k), batched(x, incx), plain(y, incy),
                one_each(ratio(alpha)));
}

blas1_status blas1_cmaxpy_strided_ratio(blas1_handle handle, int64_t n, int64_t k,
                                        const blas1_ratio *alpha, const blas1_cfloat *x,
                                        int64_t incx, int64_t stride_x, blas1_cfloat *y,
                                        int64_t incy) {
    return run3(handle, CALL(maxpy, C, n, k), strided(x, incx, stride_x), plain(y, incy),
                one_each(ratio(alpha)));
}

blas1_status blas1_zmaxpy_ratio(blas1_handle handle, int64_t n, int64_t k, const blas1_ratio *alpha,
                                const blas1_cdouble *const x[], int64_t incx, blas1_cdouble *y,
                                int64_t incy) {
    return run3(handle, CALL(maxpy, Z, n, k), batched(x, incx), plain(y, incy),
                one_each(ratio(alpha)));
}

blas1_status blas1_zmaxpy_strided_ratio(blas1_handle handle, int64_t n, int64_t k,
                                        const blas1_ratio *alpha, const blas1_cdouble *x,
                                        int64_t incx, int64_t stride_x, blas1_cdouble *y,
                                        int64_t incy) {
    return run3(handle, CALL(maxpy, Z, n, k), strided(x, incx, stride_x), plain(y, incy),
                one_each(ratio(alpha)));
}

blas1_status blas1_csmaxpy_ratio(blas1_handle handle, int64_t n, int64_t k,
                                 const blas1_ratio *alpha, const blas1_cfloat *const x[],
                                 int64_t incx, blas1_cfloat *y, int64_t incy) {
    return run3(handle, CALL(maxpy, C, n, k), batched(x, incx), plain(y, incy),
                one_each(float_ratio(alpha)));
}

blas1_status blas1_csmaxpy_strided_ratio(blas1_handle handle, int64_t n, int64_t k,
                                         const blas1_ratio *alpha, const blas1_cfloat *x,
                                         int64_t incx, int64_t stride_x, blas1_cfloat *y,
                                         int64_t incy) {
    return run3(handle, CALL(maxpy, C, n, k), strided(x, incx, stride_x), plain(y, incy),
                one_each(float_ratio(alpha)));
}

blas1_status blas1_zdmaxpy_ratio(blas1_handle handle, int64_t n, int64_t k,
                                 const blas1_ratio *alpha, const blas1_cdouble *const x[],
                                 int64_t incx, blas1_cdouble *y, int64_t incy) {
    return run3(handle, CALL(maxpy, Z, n, k), batched(x, incx), plain(y, incy),
                one_each(double_ratio(alpha)));
}

blas1_status blas1_zdmaxpy_strided_ratio(blas1_handle handle, int64_t n, int64_t k,
                                         const blas1_ratio *alpha, const blas1_cdouble *x,
                                         int64_t incx, int64_t stride_x, blas1_cdouble *y,
                                         int64_t incy) {
    return run3(handle, CALL(maxpy, Z, n, k), strided(x, incx, stride_x), plain(y, incy),
                one_each(double_ratio(alpha)));
}
