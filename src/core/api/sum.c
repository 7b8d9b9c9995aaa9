#include "core/api/request.h"

blas1_status blas1_ssum(blas1_handle handle, int64_t n, const float *x, int64_t incx,
                        float *result) {
    return run2(handle, ASK(SUM, S, n, 1), plain(x, incx), value(result));
}

blas1_status blas1_dsum(blas1_handle handle, int64_t n, const double *x, int64_t incx,
                        double *result) {
    return run2(handle, ASK(SUM, D, n, 1), plain(x, incx), value(result));
}

blas1_status blas1_csum(blas1_handle handle, int64_t n, const blas1_cfloat *x, int64_t incx,
                        blas1_cfloat *result) {
    return run2(handle, ASK(SUM, C, n, 1), plain(x, incx), value(result));
}

blas1_status blas1_zsum(blas1_handle handle, int64_t n, const blas1_cdouble *x, int64_t incx,
                        blas1_cdouble *result) {
    return run2(handle, ASK(SUM, Z, n, 1), plain(x, incx), value(result));
}

blas1_status blas1_ssumsq(blas1_handle handle, int64_t n, const float *x, int64_t incx,
                          float *result) {
    return run2(handle, ASK(SUMSQ, S, n, 1), plain(x, incx), value(result));
}

blas1_status blas1_dsumsq(blas1_handle handle, int64_t n, const double *x, int64_t incx,
                          double *result) {
    return run2(handle, ASK(SUMSQ, D, n, 1), plain(x, incx), value(result));
}

blas1_status blas1_scsumsq(blas1_handle handle, int64_t n, const blas1_cfloat *x, int64_t incx,
                           float *result) {
    return run2(handle, ASK(SUMSQ, C, n, 1), plain(x, incx), value(result));
}

blas1_status blas1_dzsumsq(blas1_handle handle, int64_t n, const blas1_cdouble *x, int64_t incx,
                           double *result) {
    return run2(handle, ASK(SUMSQ, Z, n, 1), plain(x, incx), value(result));
}

blas1_status blas1_swsumsq(blas1_handle handle, int64_t n, const float *x, int64_t incx,
                           const float *w, int64_t incw, float *result) {
    return run3(handle, ASK(WSUMSQ, S, n, 1), plain(x, incx), plain(w, incw), value(result));
}

blas1_status blas1_dwsumsq(blas1_handle handle, int64_t n, const double *x, int64_t incx,
                           const double *w, int64_t incw, double *result) {
    return run3(handle, ASK(WSUMSQ, D, n, 1), plain(x, incx), plain(w, incw), value(result));
}

blas1_status blas1_scwsumsq(blas1_handle handle, int64_t n, const blas1_cfloat *x, int64_t incx,
                            const blas1_cfloat *w, int64_t incw, float *result) {
    return run3(handle, ASK(WSUMSQ, C, n, 1), plain(x, incx), plain(w, incw), value(result));
}

blas1_status blas1_dzwsumsq(blas1_handle handle, int64_t n, const blas1_cdouble *x, int64_t incx,
                            const blas1_cdouble *w, int64_t incw, double *result) {
    return run3(handle, ASK(WSUMSQ, Z, n, 1), plain(x, incx), plain(w, incw), value(result));
}
