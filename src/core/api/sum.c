#include "core/api/request.h"

blas1_status blas1_ssum(blas1_handle handle, int64_t n, const float *x, int64_t incx,
                        float *result) {
    return run2(handle, CALL(sum, S, n, 1), plain(x, incx), value(result));
}

blas1_status blas1_dsum(blas1_handle handle, int64_t n, const double *x, int64_t incx,
                        double *result) {
    return run2(handle, CALL(sum, D, n, 1), plain(x, incx), value(result));
}

blas1_status blas1_csum(blas1_handle handle, int64_t n, const blas1_cfloat *x, int64_t incx,
                        blas1_cfloat *result) {
    return run2(handle, CALL(sum, C, n, 1), plain(x, incx), value(result));
}

blas1_status blas1_zsum(blas1_handle handle, int64_t n, const blas1_cdouble *x, int64_t incx,
                        blas1_cdouble *result) {
    return run2(handle, CALL(sum, Z, n, 1), plain(x, incx), value(result));
}

blas1_status blas1_ssumsq(blas1_handle handle, int64_t n, const float *x, int64_t incx,
                          float *result) {
    return run2(handle, CALL(sumsq, S, n, 1), plain(x, incx), value(result));
}

blas1_status blas1_dsumsq(blas1_handle handle, int64_t n, const double *x, int64_t incx,
                          double *result) {
    return run2(handle, CALL(sumsq, D, n, 1), plain(x, incx), value(result));
}

blas1_status blas1_scsumsq(blas1_handle handle, int64_t n, const blas1_cfloat *x, int64_t incx,
                           float *result) {
    return run2(handle, CALL(sumsq, C, n, 1), plain(x, incx), value(result));
}

blas1_status blas1_dzsumsq(blas1_handle handle, int64_t n, const blas1_cdouble *x, int64_t incx,
                           double *result) {
    return run2(handle, CALL(sumsq, Z, n, 1), plain(x, incx), value(result));
}

blas1_status blas1_swsumsq(blas1_handle handle, int64_t n, const float *x, int64_t incx,
                           const float *w, int64_t incw, float *result) {
    return run3(handle, CALL(wsumsq, S, n, 1), plain(x, incx), plain(w, incw), value(result));
}

blas1_status blas1_dwsumsq(blas1_handle handle, int64_t n, const double *x, int64_t incx,
                           const double *w, int64_t incw, double *result) {
    return run3(handle, CALL(wsumsq, D, n, 1), plain(x, incx), plain(w, incw), value(result));
}

blas1_status blas1_scwsumsq(blas1_handle handle, int64_t n, const blas1_cfloat *x, int64_t incx,
                            const blas1_cfloat *w, int64_t incw, float *result) {
    return run3(handle, CALL(wsumsq, C, n, 1), plain(x, incx), plain(w, incw), value(result));
}

blas1_status blas1_dzwsumsq(blas1_handle handle, int64_t n, const blas1_cdouble *x, int64_t incx,
                            const blas1_cdouble *w, int64_t incw, double *result) {
    return run3(handle, CALL(wsumsq, Z, n, 1), plain(x, incx), plain(w, incw), value(result));
}
