#include "core/api/request.h"

blas1_status blas1_isamax(blas1_handle handle, int64_t n, const float *x, int64_t incx,
                          int64_t *result) {
    return run2(handle, CALL(amax, S, n, 1), plain(x, incx), value(result));
}

blas1_status blas1_isamax_batched(blas1_handle handle, int64_t n, const float *const x[],
                                  int64_t incx, int64_t batch_count, int64_t *result) {
    return run2(handle, CALL(amax, S, n, batch_count), batched(x, incx), value(result));
}

blas1_status blas1_isamax_strided_batched(blas1_handle handle, int64_t n, const float *x,
                                          int64_t incx, int64_t stride_x, int64_t batch_count,
                                          int64_t *result) {
    return run2(handle, CALL(amax, S, n, batch_count), strided(x, incx, stride_x), value(result));
}

blas1_status blas1_idamax(blas1_handle handle, int64_t n, const double *x, int64_t incx,
                          int64_t *result) {
    return run2(handle, CALL(amax, D, n, 1), plain(x, incx), value(result));
}

blas1_status blas1_idamax_batched(blas1_handle handle, int64_t n, const double *const x[],
                                  int64_t incx, int64_t batch_count, int64_t *result) {
    return run2(handle, CALL(amax, D, n, batch_count), batched(x, incx), value(result));
}

blas1_status blas1_idamax_strided_batched(blas1_handle handle, int64_t n, const double *x,
                                          int64_t incx, int64_t stride_x, int64_t batch_count,
                                          int64_t *result) {
    return run2(handle, CALL(amax, D, n, batch_count), strided(x, incx, stride_x), value(result));
}

blas1_status blas1_icamax(blas1_handle handle, int64_t n, const blas1_cfloat *x, int64_t incx,
                          int64_t *result) {
    return run2(handle, CALL(amax, C, n, 1), plain(x, incx), value(result));
}

blas1_status blas1_icamax_batched(blas1_handle handle, int64_t n, const blas1_cfloat *const x[],
                                  int64_t incx, int64_t batch_count, int64_t *result) {
    return run2(handle, CALL(amax, C, n, batch_count), batched(x, incx), value(result));
}

blas1_status blas1_icamax_strided_batched(blas1_handle handle, int64_t n, const blas1_cfloat *x,
                                          int64_t incx, int64_t stride_x, int64_t batch_count,
                                          int64_t *result) {
    return run2(handle, CALL(amax, C, n, batch_count), strided(x, incx, stride_x), value(result));
}

blas1_status blas1_izamax(blas1_handle handle, int64_t n, const blas1_cdouble *x, int64_t incx,
                          int64_t *result) {
    return run2(handle, CALL(amax, Z, n, 1), plain(x, incx), value(result));
}

blas1_status blas1_izamax_batched(blas1_handle handle, int64_t n, const blas1_cdouble *const x[],
                                  int64_t incx, int64_t batch_count, int64_t *result) {
    return run2(handle, CALL(amax, Z, n, batch_count), batched(x, incx), value(result));
}

blas1_status blas1_izamax_strided_batched(blas1_handle handle, int64_t n, const blas1_cdouble *x,
                                          int64_t incx, int64_t stride_x, int64_t batch_count,
                                          int64_t *result) {
    return run2(handle, CALL(amax, Z, n, batch_count), strided(x, incx, stride_x), value(result));
}

blas1_status blas1_isamin(blas1_handle handle, int64_t n, const float *x, int64_t incx,
                          int64_t *result) {
    return run2(handle, CALL(amin, S, n, 1), plain(x, incx), value(result));
}

blas1_status blas1_isamin_batched(blas1_handle handle, int64_t n, const float *const x[],
                                  int64_t incx, int64_t batch_count, int64_t *result) {
    return run2(handle, CALL(amin, S, n, batch_count), batched(x, incx), value(result));
}

blas1_status blas1_isamin_strided_batched(blas1_handle handle, int64_t n, const float *x,
                                          int64_t incx, int64_t stride_x, int64_t batch_count,
                                          int64_t *result) {
    return run2(handle, CALL(amin, S, n, batch_count), strided(x, incx, stride_x), value(result));
}

blas1_status blas1_idamin(blas1_handle handle, int64_t n, const double *x, int64_t incx,
                          int64_t *result) {
    return run2(handle, CALL(amin, D, n, 1), plain(x, incx), value(result));
}

blas1_status blas1_idamin_batched(blas1_handle handle, int64_t n, const double *const x[],
                                  int64_t incx, int64_t batch_count, int64_t *result) {
    return run2(handle, CALL(amin, D, n, batch_count), batched(x, incx), value(result));
}

blas1_status blas1_idamin_strided_batched(blas1_handle handle, int64_t n, const double *x,
                                          int64_t incx, int64_t stride_x, int64_t batch_count,
                                          int64_t *result) {
    return run2(handle, CALL(amin, D, n, batch_count), strided(x, incx, stride_x), value(result));
}

blas1_status blas1_icamin(blas1_handle handle, int64_t n, const blas1_cfloat *x, int64_t incx,
                          int64_t *result) {
    return run2(handle, CALL(amin, C, n, 1), plain(x, incx), value(result));
}

blas1_status blas1_icamin_batched(blas1_handle handle, int64_t n, const blas1_cfloat *const x[],
                                  int64_t incx, int64_t batch_count, int64_t *result) {
    return run2(handle, CALL(amin, C, n, batch_count), batched(x, incx), value(result));
}

blas1_status blas1_icamin_strided_batched(blas1_handle handle, int64_t n, const blas1_cfloat *x,
                                          int64_t incx, int64_t stride_x, int64_t batch_count,
                                          int64_t *result) {
    return run2(handle, CALL(amin, C, n, batch_count), strided(x, incx, stride_x), value(result));
}

blas1_status blas1_izamin(blas1_handle handle, int64_t n, const blas1_cdouble *x, int64_t incx,
                          int64_t *result) {
    return run2(handle, CALL(amin, Z, n, 1), plain(x, incx), value(result));
}

blas1_status blas1_izamin_batched(blas1_handle handle, int64_t n, const blas1_cdouble *const x[],
                                  int64_t incx, int64_t batch_count, int64_t *result) {
    return run2(handle, CALL(amin, Z, n, batch_count), batched(x, incx), value(result));
}

blas1_status blas1_izamin_strided_batched(blas1_handle handle, int64_t n, const blas1_cdouble *x,
                                          int64_t incx, int64_t stride_x, int64_t batch_count,
                                          int64_t *result) {
    return run2(handle, CALL(amin, Z, n, batch_count), strided(x, incx, stride_x), value(result));
}

blas1_status blas1_samax(blas1_handle handle, int64_t n, const float *x, int64_t incx,
                         float *result) {
    return run2(handle, CALL(amax, S, n, 1), plain(x, incx), typed(value(result), BLAS1_TYPE_F32));
}

blas1_status blas1_damax(blas1_handle handle, int64_t n, const double *x, int64_t incx,
                         double *result) {
    return run2(handle, CALL(amax, D, n, 1), plain(x, incx), typed(value(result), BLAS1_TYPE_F64));
}

blas1_status blas1_scamax(blas1_handle handle, int64_t n, const blas1_cfloat *x, int64_t incx,
                          float *result) {
    return run2(handle, CALL(amax, C, n, 1), plain(x, incx), typed(value(result), BLAS1_TYPE_F32));
}

blas1_status blas1_dzamax(blas1_handle handle, int64_t n, const blas1_cdouble *x, int64_t incx,
                          double *result) {
    return run2(handle, CALL(amax, Z, n, 1), plain(x, incx), typed(value(result), BLAS1_TYPE_F64));
}

blas1_status blas1_samin(blas1_handle handle, int64_t n, const float *x, int64_t incx,
                         float *result) {
    return run2(handle, CALL(amin, S, n, 1), plain(x, incx), typed(value(result), BLAS1_TYPE_F32));
}

blas1_status blas1_damin(blas1_handle handle, int64_t n, const double *x, int64_t incx,
                         double *result) {
    return run2(handle, CALL(amin, D, n, 1), plain(x, incx), typed(value(result), BLAS1_TYPE_F64));
}

blas1_status blas1_scamin(blas1_handle handle, int64_t n, const blas1_cfloat *x, int64_t incx,
                          float *result) {
    return run2(handle, CALL(amin, C, n, 1), plain(x, incx), typed(value(result), BLAS1_TYPE_F32));
}

blas1_status blas1_dzamin(blas1_handle handle, int64_t n, const blas1_cdouble *x, int64_t incx,
                          double *result) {
    return run2(handle, CALL(amin, Z, n, 1), plain(x, incx), typed(value(result), BLAS1_TYPE_F64));
}

blas1_status blas1_smax(blas1_handle handle, int64_t n, const float *x, int64_t incx,
                        float *result) {
    return run2(handle, CALL(max, S, n, 1), plain(x, incx), typed(value(result), BLAS1_TYPE_F32));
}

blas1_status blas1_dmax(blas1_handle handle, int64_t n, const double *x, int64_t incx,
                        double *result) {
    return run2(handle, CALL(max, D, n, 1), plain(x, incx), typed(value(result), BLAS1_TYPE_F64));
}

blas1_status blas1_smin(blas1_handle handle, int64_t n, const float *x, int64_t incx,
                        float *result) {
    return run2(handle, CALL(min, S, n, 1), plain(x, incx), typed(value(result), BLAS1_TYPE_F32));
}

blas1_status blas1_dmin(blas1_handle handle, int64_t n, const double *x, int64_t incx,
                        double *result) {
    return run2(handle, CALL(min, D, n, 1), plain(x, incx), typed(value(result), BLAS1_TYPE_F64));
}
