#include "core/api/request.h"

blas1_status blas1_srotg(blas1_handle handle, float *a, float *b, float *c, float *s) {
    return run4(handle, CALL(rotg, S, 1, 1), value(a), value(b), value(c), value(s));
}

blas1_status blas1_srotg_batched(blas1_handle handle, float *const a[], float *const b[],
                                 float *const c[], float *const s[], int64_t batch_count) {
    return run4(handle, CALL(rotg, S, 1, batch_count), batched(a, 1), batched(b, 1), batched(c, 1),
                batched(s, 1));
}

blas1_status blas1_srotg_strided_batched(blas1_handle handle, float *a, int64_t stride_a, float *b,
                                         int64_t stride_b, float *c, int64_t stride_c, float *s,
                                         int64_t stride_s, int64_t batch_count) {
    return run4(handle, CALL(rotg, S, 1, batch_count), strided(a, 1, stride_a),
                strided(b, 1, stride_b), strided(c, 1, stride_c), strided(s, 1, stride_s));
}

blas1_status blas1_drotg(blas1_handle handle, double *a, double *b, double *c, double *s) {
    return run4(handle, CALL(rotg, D, 1, 1), value(a), value(b), value(c), value(s));
}

blas1_status blas1_drotg_batched(blas1_handle handle, double *const a[], double *const b[],
                                 double *const c[], double *const s[], int64_t batch_count) {
    return run4(handle, CALL(rotg, D, 1, batch_count), batched(a, 1), batched(b, 1), batched(c, 1),
                batched(s, 1));
}

blas1_status blas1_drotg_strided_batched(blas1_handle handle, double *a, int64_t stride_a,
                                         double *b, int64_t stride_b, double *c, int64_t stride_c,
                                         double *s, int64_t stride_s, int64_t batch_count) {
    return run4(handle, CALL(rotg, D, 1, batch_count), strided(a, 1, stride_a),
                strided(b, 1, stride_b), strided(c, 1, stride_c), strided(s, 1, stride_s));
}

blas1_status blas1_crotg(blas1_handle handle, blas1_cfloat *a, blas1_cfloat *b, float *c,
                         blas1_cfloat *s) {
    return run4(handle, CALL(rotg, C, 1, 1), value(a), value(b), value(c), value(s));
}

blas1_status blas1_crotg_batched(blas1_handle handle, blas1_cfloat *const a[],
                                 blas1_cfloat *const b[], float *const c[], blas1_cfloat *const s[],
                                 int64_t batch_count) {
    return run4(handle, CALL(rotg, C, 1, batch_count), batched(a, 1), batched(b, 1), batched(c, 1),
                batched(s, 1));
}

blas1_status blas1_crotg_strided_batched(blas1_handle handle, blas1_cfloat *a, int64_t stride_a,
                                         blas1_cfloat *b, int64_t stride_b, float *c,
                                         int64_t stride_c, blas1_cfloat *s, int64_t stride_s,
                                         int64_t batch_count) {
    return run4(handle, CALL(rotg, C, 1, batch_count), strided(a, 1, stride_a),
                strided(b, 1, stride_b), strided(c, 1, stride_c), strided(s, 1, stride_s));
}

blas1_status blas1_zrotg(blas1_handle handle, blas1_cdouble *a, blas1_cdouble *b, double *c,
                         blas1_cdouble *s) {
    return run4(handle, CALL(rotg, Z, 1, 1), value(a), value(b), value(c), value(s));
}

blas1_status blas1_zrotg_batched(blas1_handle handle, blas1_cdouble *const a[],
                                 blas1_cdouble *const b[], double *const c[],
                                 blas1_cdouble *const s[], int64_t batch_count) {
    return run4(handle, CALL(rotg, Z, 1, batch_count), batched(a, 1), batched(b, 1), batched(c, 1),
                batched(s, 1));
}

blas1_status blas1_zrotg_strided_batched(blas1_handle handle, blas1_cdouble *a, int64_t stride_a,
                                         blas1_cdouble *b, int64_t stride_b, double *c,
                                         int64_t stride_c, blas1_cdouble *s, int64_t stride_s,
                                         int64_t batch_count) {
    return run4(handle, CALL(rotg, Z, 1, batch_count), strided(a, 1, stride_a),
                strided(b, 1, stride_b), strided(c, 1, stride_c), strided(s, 1, stride_s));
}
