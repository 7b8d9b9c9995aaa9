#include "core/api/request.h"

/* A z that is y must be read after the update, which is a kernel of its own. */
INLINE blas1_status axpy_dot(blas1_handle h, request r, arg x, arg y, arg z, arg alpha,
                             arg result) {
    if (z.data != y.data || (z.inc != y.inc && r.n != 1))
        return run5(h, r, x, y, z, alpha, result);
    r.kernel = OP(axpy_sumsq);
    return run4(h, r, x, y, alpha, result);
}

blas1_status blas1_saxpy_dot(blas1_handle handle, int64_t n, const float *alpha, const float *x,
                             int64_t incx, float *y, int64_t incy, const float *z, int64_t incz,
                             float *result) {
    return axpy_dot(handle, CALL(axpy_dot, S, n, 1), plain(x, incx), plain(y, incy), plain(z, incz),
                    value(alpha), value(result));
}

blas1_status blas1_daxpy_dot(blas1_handle handle, int64_t n, const double *alpha, const double *x,
                             int64_t incx, double *y, int64_t incy, const double *z, int64_t incz,
                             double *result) {
    return axpy_dot(handle, CALL(axpy_dot, D, n, 1), plain(x, incx), plain(y, incy), plain(z, incz),
                    value(alpha), value(result));
}

blas1_status blas1_caxpy_dotc(blas1_handle handle, int64_t n, const blas1_cfloat *alpha,
                              const blas1_cfloat *x, int64_t incx, blas1_cfloat *y, int64_t incy,
                              const blas1_cfloat *z, int64_t incz, blas1_cfloat *result) {
    return axpy_dot(handle, CALL(axpy_dot, C, n, 1), plain(x, incx), plain(y, incy), plain(z, incz),
                    value(alpha), value(result));
}

blas1_status blas1_zaxpy_dotc(blas1_handle handle, int64_t n, const blas1_cdouble *alpha,
                              const blas1_cdouble *x, int64_t incx, blas1_cdouble *y, int64_t incy,
                              const blas1_cdouble *z, int64_t incz, blas1_cdouble *result) {
    return axpy_dot(handle, CALL(axpy_dot, Z, n, 1), plain(x, incx), plain(y, incy), plain(z, incz),
                    value(alpha), value(result));
}

blas1_status blas1_sdot2(blas1_handle handle, int64_t n, const float *x, int64_t incx,
                         const float *y, int64_t incy, const float *u, int64_t incu, const float *v,
                         int64_t incv, float *result) {
    return run5(handle, CALL(dot2, S, n, 1), plain(x, incx), plain(y, incy), plain(u, incu),
                plain(v, incv), value(result));
}

blas1_status blas1_ddot2(blas1_handle handle, int64_t n, const double *x, int64_t incx,
                         const double *y, int64_t incy, const double *u, int64_t incu,
                         const double *v, int64_t incv, double *result) {
    return run5(handle, CALL(dot2, D, n, 1), plain(x, incx), plain(y, incy), plain(u, incu),
                plain(v, incv), value(result));
}

blas1_status blas1_cdotc2(blas1_handle handle, int64_t n, const blas1_cfloat *x, int64_t incx,
                          const blas1_cfloat *y, int64_t incy, const blas1_cfloat *u, int64_t incu,
                          const blas1_cfloat *v, int64_t incv, blas1_cfloat *result) {
    return run5(handle, CALL(dot2, C, n, 1), plain(x, incx), plain(y, incy), plain(u, incu),
                plain(v, incv), value(result));
}

blas1_status blas1_zdotc2(blas1_handle handle, int64_t n, const blas1_cdouble *x, int64_t incx,
                          const blas1_cdouble *y, int64_t incy, const blas1_cdouble *u,
                          int64_t incu, const blas1_cdouble *v, int64_t incv,
                          blas1_cdouble *result) {
    return run5(handle, CALL(dot2, Z, n, 1), plain(x, incx), plain(y, incy), plain(u, incu),
                plain(v, incv), value(result));
}

blas1_status blas1_scg_update(blas1_handle handle, int64_t n, const float *alpha, const float *beta,
                              const float *r, int64_t incr, float *p, int64_t incp, float *x,
                              int64_t incx) {
    return run5(handle, CALL(cg_update, S, n, 1), plain(r, incr), plain(p, incp), plain(x, incx),
                value(alpha), value(beta));
}

blas1_status blas1_dcg_update(blas1_handle handle, int64_t n, const double *alpha,
                              const double *beta, const double *r, int64_t incr, double *p,
                              int64_t incp, double *x, int64_t incx) {
    return run5(handle, CALL(cg_update, D, n, 1), plain(r, incr), plain(p, incp), plain(x, incx),
                value(alpha), value(beta));
}

blas1_status blas1_ccg_update(blas1_handle handle, int64_t n, const blas1_cfloat *alpha,
                              const blas1_cfloat *beta, const blas1_cfloat *r, int64_t incr,
                              blas1_cfloat *p, int64_t incp, blas1_cfloat *x, int64_t incx) {
    return run5(handle, CALL(cg_update, C, n, 1), plain(r, incr), plain(p, incp), plain(x, incx),
                value(alpha), value(beta));
}

blas1_status blas1_zcg_update(blas1_handle handle, int64_t n, const blas1_cdouble *alpha,
                              const blas1_cdouble *beta, const blas1_cdouble *r, int64_t incr,
                              blas1_cdouble *p, int64_t incp, blas1_cdouble *x, int64_t incx) {
    return run5(handle, CALL(cg_update, Z, n, 1), plain(r, incr), plain(p, incp), plain(x, incx),
                value(alpha), value(beta));
}

blas1_status blas1_saxpy_dot_ratio(blas1_handle handle, int64_t n, const blas1_ratio *alpha,
                                   const float *x, int64_t incx, float *y, int64_t incy,
                                   const float *z, int64_t incz, float *result) {
    return axpy_dot(handle, CALL(axpy_dot, S, n, 1), plain(x, incx), plain(y, incy), plain(z, incz),
                    ratio(alpha), value(result));
}

blas1_status blas1_daxpy_dot_ratio(blas1_handle handle, int64_t n, const blas1_ratio *alpha,
                                   const double *x, int64_t incx, double *y, int64_t incy,
                                   const double *z, int64_t incz, double *result) {
    return axpy_dot(handle, CALL(axpy_dot, D, n, 1), plain(x, incx), plain(y, incy), plain(z, incz),
                    ratio(alpha), value(result));
}

blas1_status blas1_caxpy_dotc_ratio(blas1_handle handle, int64_t n, const blas1_ratio *alpha,
                                    const blas1_cfloat *x, int64_t incx, blas1_cfloat *y,
                                    int64_t incy, const blas1_cfloat *z, int64_t incz,
                                    blas1_cfloat *result) {
    return axpy_dot(handle, CALL(axpy_dot, C, n, 1), plain(x, incx), plain(y, incy), plain(z, incz),
                    ratio(alpha), value(result));
}

blas1_status blas1_zaxpy_dotc_ratio(blas1_handle handle, int64_t n, const blas1_ratio *alpha,
                                    const blas1_cdouble *x, int64_t incx, blas1_cdouble *y,
                                    int64_t incy, const blas1_cdouble *z, int64_t incz,
                                    blas1_cdouble *result) {
    return axpy_dot(handle, CALL(axpy_dot, Z, n, 1), plain(x, incx), plain(y, incy), plain(z, incz),
                    ratio(alpha), value(result));
}

blas1_status blas1_scg_update_ratio(blas1_handle handle, int64_t n, const blas1_ratio *alpha,
                                    const blas1_ratio *beta, const float *r, int64_t incr, float *p,
                                    int64_t incp, float *x, int64_t incx) {
    return run5(handle, CALL(cg_update, S, n, 1), plain(r, incr), plain(p, incp), plain(x, incx),
                ratio(alpha), ratio(beta));
}

blas1_status blas1_dcg_update_ratio(blas1_handle handle, int64_t n, const blas1_ratio *alpha,
                                    const blas1_ratio *beta, const double *r, int64_t incr,
                                    double *p, int64_t incp, double *x, int64_t incx) {
    return run5(handle, CALL(cg_update, D, n, 1), plain(r, incr), plain(p, incp), plain(x, incx),
                ratio(alpha), ratio(beta));
}

blas1_status blas1_ccg_update_ratio(blas1_handle handle, int64_t n, const blas1_ratio *alpha,
                                    const blas1_ratio *beta, const blas1_cfloat *r, int64_t incr,
                                    blas1_cfloat *p, int64_t incp, blas1_cfloat *x, int64_t incx) {
    return run5(handle, CALL(cg_update, C, n, 1), plain(r, incr), plain(p, incp), plain(x, incx),
                ratio(alpha), ratio(beta));
}

blas1_status blas1_zcg_update_ratio(blas1_handle handle, int64_t n, const blas1_ratio *alpha,
                                    const blas1_ratio *beta, const blas1_cdouble *r, int64_t incr,
                                    blas1_cdouble *p, int64_t incp, blas1_cdouble *x,
                                    int64_t incx) {
    return run5(handle, CALL(cg_update, Z, n, 1), plain(r, incr), plain(p, incp), plain(x, incx),
                ratio(alpha), ratio(beta));
}

blas1_status blas1_csaxpy_dotc_ratio(blas1_handle handle, int64_t n, const blas1_ratio *alpha,
                                     const blas1_cfloat *x, int64_t incx, blas1_cfloat *y,
                                     int64_t incy, const blas1_cfloat *z, int64_t incz,
                                     blas1_cfloat *result) {
    return axpy_dot(handle, CALL(axpy_dot, C, n, 1), plain(x, incx), plain(y, incy), plain(z, incz),
                    float_ratio(alpha), value(result));
}

blas1_status blas1_zdaxpy_dotc_ratio(blas1_handle handle, int64_t n, const blas1_ratio *alpha,
                                     const blas1_cdouble *x, int64_t incx, blas1_cdouble *y,
                                     int64_t incy, const blas1_cdouble *z, int64_t incz,
                                     blas1_cdouble *result) {
    return axpy_dot(handle, CALL(axpy_dot, Z, n, 1), plain(x, incx), plain(y, incy), plain(z, incz),
                    double_ratio(alpha), value(result));
}

blas1_status blas1_cscg_update_ratio(blas1_handle handle, int64_t n, const blas1_ratio *alpha,
                                     const blas1_ratio *beta, const blas1_cfloat *r, int64_t incr,
                                     blas1_cfloat *p, int64_t incp, blas1_cfloat *x, int64_t incx) {
    return run5(handle, CALL(cg_update, C, n, 1), plain(r, incr), plain(p, incp), plain(x, incx),
                float_ratio(alpha), float_ratio(beta));
}

blas1_status blas1_zdcg_update_ratio(blas1_handle handle, int64_t n, const blas1_ratio *alpha,
                                     const blas1_ratio *beta, const blas1_cdouble *r, int64_t incr,
                                     blas1_cdouble *p, int64_t incp, blas1_cdouble *x,
                                     int64_t incx) {
    return run5(handle, CALL(cg_update, Z, n, 1), plain(r, incr), plain(p, incp), plain(x, incx),
                double_ratio(alpha), double_ratio(beta));
}
