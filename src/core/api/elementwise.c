#include "core/api/request.h"

blas1_status blas1_smul(blas1_handle handle, int64_t n, const float *x, int64_t incx,
                        const float *y, int64_t incy, float *z, int64_t incz) {
    return run3(handle, CALL(mul, S, n, 1), plain(x, incx), plain(y, incy), plain(z, incz));
}

blas1_status blas1_dmul(blas1_handle handle, int64_t n, const double *x, int64_t incx,
                        const double *y, int64_t incy, double *z, int64_t incz) {
    return run3(handle, CALL(mul, D, n, 1), plain(x, incx), plain(y, incy), plain(z, incz));
}

blas1_status blas1_cmul(blas1_handle handle, int64_t n, const blas1_cfloat *x, int64_t incx,
                        const blas1_cfloat *y, int64_t incy, blas1_cfloat *z, int64_t incz) {
    return run3(handle, CALL(mul, C, n, 1), plain(x, incx), plain(y, incy), plain(z, incz));
}

blas1_status blas1_zmul(blas1_handle handle, int64_t n, const blas1_cdouble *x, int64_t incx,
                        const blas1_cdouble *y, int64_t incy, blas1_cdouble *z, int64_t incz) {
    return run3(handle, CALL(mul, Z, n, 1), plain(x, incx), plain(y, incy), plain(z, incz));
}

blas1_status blas1_sdiv(blas1_handle handle, int64_t n, const float *x, int64_t incx,
                        const float *y, int64_t incy, float *z, int64_t incz) {
    return run3(handle, CALL(div, S, n, 1), plain(x, incx), plain(y, incy), plain(z, incz));
}

blas1_status blas1_ddiv(blas1_handle handle, int64_t n, const double *x, int64_t incx,
                        const double *y, int64_t incy, double *z, int64_t incz) {
    return run3(handle, CALL(div, D, n, 1), plain(x, incx), plain(y, incy), plain(z, incz));
}

blas1_status blas1_cdiv(blas1_handle handle, int64_t n, const blas1_cfloat *x, int64_t incx,
                        const blas1_cfloat *y, int64_t incy, blas1_cfloat *z, int64_t incz) {
    return run3(handle, CALL(div, C, n, 1), plain(x, incx), plain(y, incy), plain(z, incz));
}

blas1_status blas1_zdiv(blas1_handle handle, int64_t n, const blas1_cdouble *x, int64_t incx,
                        const blas1_cdouble *y, int64_t incy, blas1_cdouble *z, int64_t incz) {
    return run3(handle, CALL(div, Z, n, 1), plain(x, incx), plain(y, incy), plain(z, incz));
}
