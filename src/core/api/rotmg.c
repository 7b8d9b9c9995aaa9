#include "core/api/request.h"

blas1_status blas1_srotmg(blas1_handle handle, float *d1, float *d2, float *x1, const float *y1,
                          float *param) {
    return run5(handle, CALL(rotmg, S, 1, 1), value(d1), value(d2), value(x1), value(y1),
                value(param));
}

blas1_status blas1_srotmg_batched(blas1_handle handle, float *const d1[], float *const d2[],
                                  float *const x1[], const float *const y1[], float *const param[],
                                  int64_t batch_count) {
    return run5(handle, CALL(rotmg, S, 1, batch_count), batched(d1, 1), batched(d2, 1),
                batched(x1, 1), batched(y1, 1), batched(param, 1));
}

blas1_status blas1_srotmg_strided_batched(blas1_handle handle, float *d1, int64_t stride_d1,
                                          float *d2, int64_t stride_d2, float *x1,
                                          int64_t stride_x1, const float *y1, int64_t stride_y1,
                                          float *param, int64_t stride_param, int64_t batch_count) {
    return run5(handle, CALL(rotmg, S, 1, batch_count), strided(d1, 1, stride_d1),
                strided(d2, 1, stride_d2), strided(x1, 1, stride_x1), strided(y1, 1, stride_y1),
                strided(param, 1, stride_param));
}

blas1_status blas1_drotmg(blas1_handle handle, double *d1, double *d2, double *x1, const double *y1,
                          double *param) {
    return run5(handle, CALL(rotmg, D, 1, 1), value(d1), value(d2), value(x1), value(y1),
                value(param));
}

blas1_status blas1_drotmg_batched(blas1_handle handle, double *const d1[], double *const d2[],
                                  double *const x1[], const double *const y1[],
                                  double *const param[], int64_t batch_count) {
    return run5(handle, CALL(rotmg, D, 1, batch_count), batched(d1, 1), batched(d2, 1),
                batched(x1, 1), batched(y1, 1), batched(param, 1));
}

blas1_status blas1_drotmg_strided_batched(blas1_handle handle, double *d1, int64_t stride_d1,
                                          double *d2, int64_t stride_d2, double *x1,
                                          int64_t stride_x1, const double *y1, int64_t stride_y1,
                                          double *param, int64_t stride_param,
                                          int64_t batch_count) {
    return run5(handle, CALL(rotmg, D, 1, batch_count), strided(d1, 1, stride_d1),
                strided(d2, 1, stride_d2), strided(x1, 1, stride_x1), strided(y1, 1, stride_y1),
                strided(param, 1, stride_param));
}
