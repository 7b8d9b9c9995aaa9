#include "core/api/request.h"

blas1_status blas1_srot(blas1_handle handle, int64_t n, float *x, int64_t incx, float *y,
                        int64_t incy, const float *c, const float *s) {
    return run4(handle, CALL(rot, S, n, 1), plain(x, incx), plain(y, incy), value(c), value(s));
}

blas1_status blas1_srot_batched(blas1_handle handle, int64_t n, float *const x[], int64_t incx,
                                float *const y[], int64_t incy, const float *c, const float *s,
                                int64_t batch_count) {
    return run4(handle, CALL(rot, S, n, batch_count), batched(x, incx), batched(y, incy), value(c),
                value(s));
}

blas1_status blas1_srot_strided_batched(blas1_handle handle, int64_t n, float *x, int64_t incx,
                                        int64_t stride_x, float *y, int64_t incy, int64_t stride_y,
                                        const float *c, const float *s, int64_t batch_count) {
    return run4(handle, CALL(rot, S, n, batch_count), strided(x, incx, stride_x),
                strided(y, incy, stride_y), value(c), value(s));
}

blas1_status blas1_drot(blas1_handle handle, int64_t n, double *x, int64_t incx, double *y,
                        int64_t incy, const double *c, const double *s) {
    return run4(handle, CALL(rot, D, n, 1), plain(x, incx), plain(y, incy), value(c), value(s));
}

blas1_status blas1_drot_batched(blas1_handle handle, int64_t n, double *const x[], int64_t incx,
                                double *const y[], int64_t incy, const double *c, const double *s,
                                int64_t batch_count) {
    return run4(handle, CALL(rot, D, n, batch_count), batched(x, incx), batched(y, incy), value(c),
                value(s));
}

blas1_status blas1_drot_strided_batched(blas1_handle handle, int64_t n, double *x, int64_t incx,
                                        int64_t stride_x, double *y, int64_t incy, int64_t stride_y,
                                        const double *c, const double *s, int64_t batch_count) {
    return run4(handle, CALL(rot, D, n, batch_count), strided(x, incx, stride_x),
                strided(y, incy, stride_y), value(c), value(s));
}

blas1_status blas1_crot(blas1_handle handle, int64_t n, blas1_cfloat *x, int64_t incx,
                        blas1_cfloat *y, int64_t incy, const float *c, const blas1_cfloat *s) {
    return run4(handle, CALL(rot_complex, C, n, 1), plain(x, incx), plain(y, incy), value(c),
                value(s));
}

blas1_status blas1_crot_batched(blas1_handle handle, int64_t n, blas1_cfloat *const x[],
                                int64_t incx, blas1_cfloat *const y[], int64_t incy, const float *c,
                                const blas1_cfloat *s, int64_t batch_count) {
    return run4(handle, CALL(rot_complex, C, n, batch_count), batched(x, incx), batched(y, incy),
                value(c), value(s));
}

blas1_status blas1_crot_strided_batched(blas1_handle handle, int64_t n, blas1_cfloat *x,
                                        int64_t incx, int64_t stride_x, blas1_cfloat *y,
                                        int64_t incy, int64_t stride_y, const float *c,
                                        const blas1_cfloat *s, int64_t batch_count) {
    return run4(handle, CALL(rot_complex, C, n, batch_count), strided(x, incx, stride_x),
                strided(y, incy, stride_y), value(c), value(s));
}

blas1_status blas1_csrot(blas1_handle handle, int64_t n, blas1_cfloat *x, int64_t incx,
                         blas1_cfloat *y, int64_t incy, const float *c, const float *s) {
    return run4(handle, CALL(rot, C, n, 1), plain(x, incx), plain(y, incy), value(c), value(s));
}

blas1_status blas1_csrot_batched(blas1_handle handle, int64_t n, blas1_cfloat *const x[],
                                 int64_t incx, blas1_cfloat *const y[], int64_t incy,
                                 const float *c, const float *s, int64_t batch_count) {
    return run4(handle, CALL(rot, C, n, batch_count), batched(x, incx), batched(y, incy), value(c),
                value(s));
}

blas1_status blas1_csrot_strided_batched(blas1_handle handle, int64_t n, blas1_cfloat *x,
                                         int64_t incx, int64_t stride_x, blas1_cfloat *y,
                                         int64_t incy, int64_t stride_y, const float *c,
                                         const float *s, int64_t batch_count) {
    return run4(handle, CALL(rot, C, n, batch_count), strided(x, incx, stride_x),
                strided(y, incy, stride_y), value(c), value(s));
}

blas1_status blas1_zrot(blas1_handle handle, int64_t n, blas1_cdouble *x, int64_t incx,
                        blas1_cdouble *y, int64_t incy, const double *c, const blas1_cdouble *s) {
    return run4(handle, CALL(rot_complex, Z, n, 1), plain(x, incx), plain(y, incy), value(c),
                value(s));
}

blas1_status blas1_zrot_batched(blas1_handle handle, int64_t n, blas1_cdouble *const x[],
                                int64_t incx, blas1_cdouble *const y[], int64_t incy,
                                const double *c, const blas1_cdouble *s, int64_t batch_count) {
    return run4(handle, CALL(rot_complex, Z, n, batch_count), batched(x, incx), batched(y, incy),
                value(c), value(s));
}

blas1_status blas1_zrot_strided_batched(blas1_handle handle, int64_t n, blas1_cdouble *x,
                                        int64_t incx, int64_t stride_x, blas1_cdouble *y,
                                        int64_t incy, int64_t stride_y, const double *c,
                                        const blas1_cdouble *s, int64_t batch_count) {
    return run4(handle, CALL(rot_complex, Z, n, batch_count), strided(x, incx, stride_x),
                strided(y, incy, stride_y), value(c), value(s));
}

blas1_status blas1_zdrot(blas1_handle handle, int64_t n, blas1_cdouble *x, int64_t incx,
                         blas1_cdouble *y, int64_t incy, const double *c, const double *s) {
    return run4(handle, CALL(rot, Z, n, 1), plain(x, incx), plain(y, incy), value(c), value(s));
}

blas1_status blas1_zdrot_batched(blas1_handle handle, int64_t n, blas1_cdouble *const x[],
                                 int64_t incx, blas1_cdouble *const y[], int64_t incy,
                                 const double *c, const double *s, int64_t batch_count) {
    return run4(handle, CALL(rot, Z, n, batch_count), batched(x, incx), batched(y, incy), value(c),
                value(s));
}

blas1_status blas1_zdrot_strided_batched(blas1_handle handle, int64_t n, blas1_cdouble *x,
                                         int64_t incx, int64_t stride_x, blas1_cdouble *y,
                                         int64_t incy, int64_t stride_y, const double *c,
                                         const double *s, int64_t batch_count) {
    return run4(handle, CALL(rot, Z, n, batch_count), strided(x, incx, stride_x),
                strided(y, incy, stride_y), value(c), value(s));
}
