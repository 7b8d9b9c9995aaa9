#include "core/api/request.h"

blas1_status blas1_sdot(blas1_handle handle, int64_t n, const float *x, int64_t incx,
                        const float *y, int64_t incy, float *result) {
    return run3(handle, CALL(dot, S, n, 1), plain(x, incx), plain(y, incy), value(result));
}

blas1_status blas1_sdot_batched(blas1_handle handle, int64_t n, const float *const x[],
                                int64_t incx, const float *const y[], int64_t incy,
                                int64_t batch_count, float *result) {
    return run3(handle, CALL(dot, S, n, batch_count), batched(x, incx), batched(y, incy),
                value(result));
}

blas1_status blas1_sdot_strided_batched(blas1_handle handle, int64_t n, const float *x,
                                        int64_t incx, int64_t stride_x, const float *y,
                                        int64_t incy, int64_t stride_y, int64_t batch_count,
                                        float *result) {
    return run3(handle, CALL(dot, S, n, batch_count), strided(x, incx, stride_x),
                strided(y, incy, stride_y), value(result));
}

blas1_status blas1_ddot(blas1_handle handle, int64_t n, const double *x, int64_t incx,
                        const double *y, int64_t incy, double *result) {
    return run3(handle, CALL(dot, D, n, 1), plain(x, incx), plain(y, incy), value(result));
}

blas1_status blas1_ddot_batched(blas1_handle handle, int64_t n, const double *const x[],
                                int64_t incx, const double *const y[], int64_t incy,
                                int64_t batch_count, double *result) {
    return run3(handle, CALL(dot, D, n, batch_count), batched(x, incx), batched(y, incy),
                value(result));
}

blas1_status blas1_ddot_strided_batched(blas1_handle handle, int64_t n, const double *x,
                                        int64_t incx, int64_t stride_x, const double *y,
                                        int64_t incy, int64_t stride_y, int64_t batch_count,
                                        double *result) {
    return run3(handle, CALL(dot, D, n, batch_count), strided(x, incx, stride_x),
                strided(y, incy, stride_y), value(result));
}

blas1_status blas1_cdotu(blas1_handle handle, int64_t n, const blas1_cfloat *x, int64_t incx,
                         const blas1_cfloat *y, int64_t incy, blas1_cfloat *result) {
    return run3(handle, CALL(dot, C, n, 1), plain(x, incx), plain(y, incy), value(result));
}

blas1_status blas1_cdotu_batched(blas1_handle handle, int64_t n, const blas1_cfloat *const x[],
                                 int64_t incx, const blas1_cfloat *const y[], int64_t incy,
                                 int64_t batch_count, blas1_cfloat *result) {
    return run3(handle, CALL(dot, C, n, batch_count), batched(x, incx), batched(y, incy),
                value(result));
}

blas1_status blas1_cdotu_strided_batched(blas1_handle handle, int64_t n, const blas1_cfloat *x,
                                         int64_t incx, int64_t stride_x, const blas1_cfloat *y,
                                         int64_t incy, int64_t stride_y, int64_t batch_count,
                                         blas1_cfloat *result) {
    return run3(handle, CALL(dot, C, n, batch_count), strided(x, incx, stride_x),
                strided(y, incy, stride_y), value(result));
}

blas1_status blas1_cdotc(blas1_handle handle, int64_t n, const blas1_cfloat *x, int64_t incx,
                         const blas1_cfloat *y, int64_t incy, blas1_cfloat *result) {
    return run3(handle, CALL(dotc, C, n, 1), plain(x, incx), plain(y, incy), value(result));
}

blas1_status blas1_cdotc_batched(blas1_handle handle, int64_t n, const blas1_cfloat *const x[],
                                 int64_t incx, const blas1_cfloat *const y[], int64_t incy,
                                 int64_t batch_count, blas1_cfloat *result) {
    return run3(handle, CALL(dotc, C, n, batch_count), batched(x, incx), batched(y, incy),
                value(result));
}

blas1_status blas1_cdotc_strided_batched(blas1_handle handle, int64_t n, const blas1_cfloat *x,
                                         int64_t incx, int64_t stride_x, const blas1_cfloat *y,
                                         int64_t incy, int64_t stride_y, int64_t batch_count,
                                         blas1_cfloat *result) {
    return run3(handle, CALL(dotc, C, n, batch_count), strided(x, incx, stride_x),
                strided(y, incy, stride_y), value(result));
}

blas1_status blas1_zdotu(blas1_handle handle, int64_t n, const blas1_cdouble *x, int64_t incx,
                         const blas1_cdouble *y, int64_t incy, blas1_cdouble *result) {
    return run3(handle, CALL(dot, Z, n, 1), plain(x, incx), plain(y, incy), value(result));
}

blas1_status blas1_zdotu_batched(blas1_handle handle, int64_t n, const blas1_cdouble *const x[],
                                 int64_t incx, const blas1_cdouble *const y[], int64_t incy,
                                 int64_t batch_count, blas1_cdouble *result) {
    return run3(handle, CALL(dot, Z, n, batch_count), batched(x, incx), batched(y, incy),
                value(result));
}

blas1_status blas1_zdotu_strided_batched(blas1_handle handle, int64_t n, const blas1_cdouble *x,
                                         int64_t incx, int64_t stride_x, const blas1_cdouble *y,
                                         int64_t incy, int64_t stride_y, int64_t batch_count,
                                         blas1_cdouble *result) {
    return run3(handle, CALL(dot, Z, n, batch_count), strided(x, incx, stride_x),
                strided(y, incy, stride_y), value(result));
}

blas1_status blas1_zdotc(blas1_handle handle, int64_t n, const blas1_cdouble *x, int64_t incx,
                         const blas1_cdouble *y, int64_t incy, blas1_cdouble *result) {
    return run3(handle, CALL(dotc, Z, n, 1), plain(x, incx), plain(y, incy), value(result));
}

blas1_status blas1_zdotc_batched(blas1_handle handle, int64_t n, const blas1_cdouble *const x[],
                                 int64_t incx, const blas1_cdouble *const y[], int64_t incy,
                                 int64_t batch_count, blas1_cdouble *result) {
    return run3(handle, CALL(dotc, Z, n, batch_count), batched(x, incx), batched(y, incy),
                value(result));
}

blas1_status blas1_zdotc_strided_batched(blas1_handle handle, int64_t n, const blas1_cdouble *x,
                                         int64_t incx, int64_t stride_x, const blas1_cdouble *y,
                                         int64_t incy, int64_t stride_y, int64_t batch_count,
                                         blas1_cdouble *result) {
    return run3(handle, CALL(dotc, Z, n, batch_count), strided(x, incx, stride_x),
                strided(y, incy, stride_y), value(result));
}

blas1_status blas1_hdot(blas1_handle handle, int64_t n, const blas1_half *x, int64_t incx,
                        const blas1_half *y, int64_t incy, blas1_half *result) {
    return run3(handle, CALL(dot, H, n, 1), plain(x, incx), plain(y, incy),
                typed(value(result), BLAS1_TYPE_F16));
}

blas1_status blas1_hdot_batched(blas1_handle handle, int64_t n, const blas1_half *const x[],
                                int64_t incx, const blas1_half *const y[], int64_t incy,
                                int64_t batch_count, blas1_half *result) {
    return run3(handle, CALL(dot, H, n, batch_count), batched(x, incx), batched(y, incy),
                typed(value(result), BLAS1_TYPE_F16));
}

blas1_status blas1_hdot_strided_batched(blas1_handle handle, int64_t n, const blas1_half *x,
                                        int64_t incx, int64_t stride_x, const blas1_half *y,
                                        int64_t incy, int64_t stride_y, int64_t batch_count,
                                        blas1_half *result) {
    return run3(handle, CALL(dot, H, n, batch_count), strided(x, incx, stride_x),
                strided(y, incy, stride_y), typed(value(result), BLAS1_TYPE_F16));
}

blas1_status blas1_bfdot(blas1_handle handle, int64_t n, const blas1_bfloat16 *x, int64_t incx,
                         const blas1_bfloat16 *y, int64_t incy, blas1_bfloat16 *result) {
    return run3(handle, CALL(dot, B, n, 1), plain(x, incx), plain(y, incy),
                typed(value(result), BLAS1_TYPE_BF16));
}

blas1_status blas1_bfdot_batched(blas1_handle handle, int64_t n, const blas1_bfloat16 *const x[],
                                 int64_t incx, const blas1_bfloat16 *const y[], int64_t incy,
                                 int64_t batch_count, blas1_bfloat16 *result) {
    return run3(handle, CALL(dot, B, n, batch_count), batched(x, incx), batched(y, incy),
                typed(value(result), BLAS1_TYPE_BF16));
}

blas1_status blas1_bfdot_strided_batched(blas1_handle handle, int64_t n, const blas1_bfloat16 *x,
                                         int64_t incx, int64_t stride_x, const blas1_bfloat16 *y,
                                         int64_t incy, int64_t stride_y, int64_t batch_count,
                                         blas1_bfloat16 *result) {
    return run3(handle, CALL(dot, B, n, batch_count), strided(x, incx, stride_x),
                strided(y, incy, stride_y), typed(value(result), BLAS1_TYPE_BF16));
}

blas1_status blas1_dsdot(blas1_handle handle, int64_t n, const float *x, int64_t incx,
                         const float *y, int64_t incy, double *result) {
    return run3(handle, CALL(dot, SD, n, 1), plain(x, incx), plain(y, incy), value(result));
}

blas1_status blas1_sdsdot(blas1_handle handle, int64_t n, const float *sb, const float *x,
                          int64_t incx, const float *y, int64_t incy, float *result) {
    return run4(handle, CALL(sdsdot, SD, n, 1), plain(x, incx), plain(y, incy), value(sb),
                value(result));
}
