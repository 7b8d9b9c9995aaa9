/* The Fortran symbols, in gfortran's ABI: arguments by reference, 32-bit integers, and float and
 * complex results by value. */
#include "blas1/cblas.h"
#include "cblas/requests.h"

BLAS1_API float sasum_(const int *n, const float *x, const int *incx) {
    return cblas_sasum(*n, x, *incx);
}

BLAS1_API double dasum_(const int *n, const double *x, const int *incx) {
    return cblas_dasum(*n, x, *incx);
}

BLAS1_API float scasum_(const int *n, const void *x, const int *incx) {
    return cblas_scasum(*n, x, *incx);
}

BLAS1_API double dzasum_(const int *n, const void *x, const int *incx) {
    return cblas_dzasum(*n, x, *incx);
}

BLAS1_API float snrm2_(const int *n, const float *x, const int *incx) {
    return cblas_snrm2(*n, x, *incx);
}

BLAS1_API double dnrm2_(const int *n, const double *x, const int *incx) {
    return cblas_dnrm2(*n, x, *incx);
}

BLAS1_API float scnrm2_(const int *n, const void *x, const int *incx) {
    return cblas_scnrm2(*n, x, *incx);
}

BLAS1_API double dznrm2_(const int *n, const void *x, const int *incx) {
    return cblas_dznrm2(*n, x, *incx);
}

BLAS1_API float sdot_(const int *n, const float *x, const int *incx, const float *y,
                      const int *incy) {
    return cblas_sdot(*n, x, *incx, y, *incy);
}

BLAS1_API double ddot_(const int *n, const double *x, const int *incx, const double *y,
                       const int *incy) {
    return cblas_ddot(*n, x, *incx, y, *incy);
}

BLAS1_API double dsdot_(const int *n, const float *x, const int *incx, const float *y,
                        const int *incy) {
    return cblas_dsdot(*n, x, *incx, y, *incy);
}

BLAS1_API float sdsdot_(const int *n, const float *sb, const float *x, const int *incx,
                        const float *y, const int *incy) {
    return cblas_sdsdot(*n, *sb, x, *incx, y, *incy);
}

BLAS1_API blas1_cfloat cdotu_(const int *n, const void *x, const int *incx, const void *y,
                              const int *incy) {
    blas1_cfloat result = 0;
    cblas_cdotu_sub(*n, x, *incx, y, *incy, &result);
    return result;
}

BLAS1_API blas1_cfloat cdotc_(const int *n, const void *x, const int *incx, const void *y,
                              const int *incy) {
    blas1_cfloat result = 0;
    cblas_cdotc_sub(*n, x, *incx, y, *incy, &result);
    return result;
}

BLAS1_API blas1_cdouble zdotu_(const int *n, const void *x, const int *incx, const void *y,
                               const int *incy) {
    blas1_cdouble result = 0;
    cblas_zdotu_sub(*n, x, *incx, y, *incy, &result);
    return result;
}

BLAS1_API blas1_cdouble zdotc_(const int *n, const void *x, const int *incx, const void *y,
                               const int *incy) {
    blas1_cdouble result = 0;
    cblas_zdotc_sub(*n, x, *incx, y, *incy, &result);
    return result;
}

BLAS1_API int isamax_(const int *n, const float *x, const int *incx) {
    return (int)place_of(AS(isamax, amax, S, *n), plain(x, *incx));
}

BLAS1_API int idamax_(const int *n, const double *x, const int *incx) {
    return (int)place_of(AS(idamax, amax, D, *n), plain(x, *incx));
}

BLAS1_API int icamax_(const int *n, const void *x, const int *incx) {
    return (int)place_of(AS(icamax, amax, C, *n), plain(x, *incx));
}

BLAS1_API int izamax_(const int *n, const void *x, const int *incx) {
    return (int)place_of(AS(izamax, amax, Z, *n), plain(x, *incx));
}

BLAS1_API void saxpy_(const int *n, const float *alpha, const float *x, const int *incx, float *y,
                      const int *incy) {
    cblas_saxpy(*n, *alpha, x, *incx, y, *incy);
}

BLAS1_API void daxpy_(const int *n, const double *alpha, const double *x, const int *incx,
                      double *y, const int *incy) {
    cblas_daxpy(*n, *alpha, x, *incx, y, *incy);
}

BLAS1_API void caxpy_(const int *n, const void *alpha, const void *x, const int *incx, void *y,
                      const int *incy) {
    cblas_caxpy(*n, alpha, x, *incx, y, *incy);
}

BLAS1_API void zaxpy_(const int *n, const void *alpha, const void *x, const int *incx, void *y,
                      const int *incy) {
    cblas_zaxpy(*n, alpha, x, *incx, y, *incy);
}

BLAS1_API void sscal_(const int *n, const float *alpha, float *x, const int *incx) {
    cblas_sscal(*n, *alpha, x, *incx);
}

BLAS1_API void dscal_(const int *n, const double *alpha, double *x, const int *incx) {
    cblas_dscal(*n, *alpha, x, *incx);
}

BLAS1_API void cscal_(const int *n, const void *alpha, void *x, const int *incx) {
    cblas_cscal(*n, alpha, x, *incx);
}

BLAS1_API void zscal_(const int *n, const void *alpha, void *x, const int *incx) {
    cblas_zscal(*n, alpha, x, *incx);
}

BLAS1_API void csscal_(const int *n, const float *alpha, void *x, const int *incx) {
    cblas_csscal(*n, *alpha, x, *incx);
}

BLAS1_API void zdscal_(const int *n, const double *alpha, void *x, const int *incx) {
    cblas_zdscal(*n, *alpha, x, *incx);
}

BLAS1_API void scopy_(const int *n, const float *x, const int *incx, float *y, const int *incy) {
    cblas_scopy(*n, x, *incx, y, *incy);
}

BLAS1_API void dcopy_(const int *n, const double *x, const int *incx, double *y, const int *incy) {
    cblas_dcopy(*n, x, *incx, y, *incy);
}

BLAS1_API void ccopy_(const int *n, const void *x, const int *incx, void *y, const int *incy) {
    cblas_ccopy(*n, x, *incx, y, *incy);
}

BLAS1_API void zcopy_(const int *n, const void *x, const int *incx, void *y, const int *incy) {
    cblas_zcopy(*n, x, *incx, y, *incy);
}

BLAS1_API void sswap_(const int *n, float *x, const int *incx, float *y, const int *incy) {
    cblas_sswap(*n, x, *incx, y, *incy);
}

BLAS1_API void dswap_(const int *n, double *x, const int *incx, double *y, const int *incy) {
    cblas_dswap(*n, x, *incx, y, *incy);
}

BLAS1_API void cswap_(const int *n, void *x, const int *incx, void *y, const int *incy) {
    cblas_cswap(*n, x, *incx, y, *incy);
}

BLAS1_API void zswap_(const int *n, void *x, const int *incx, void *y, const int *incy) {
    cblas_zswap(*n, x, *incx, y, *incy);
}

BLAS1_API void srot_(const int *n, float *x, const int *incx, float *y, const int *incy,
                     const float *c, const float *s) {
    cblas_srot(*n, x, *incx, y, *incy, *c, *s);
}

BLAS1_API void drot_(const int *n, double *x, const int *incx, double *y, const int *incy,
                     const double *c, const double *s) {
    cblas_drot(*n, x, *incx, y, *incy, *c, *s);
}

BLAS1_API void csrot_(const int *n, void *x, const int *incx, void *y, const int *incy,
                      const float *c, const float *s) {
    cblas_csrot(*n, x, *incx, y, *incy, *c, *s);
}

BLAS1_API void zdrot_(const int *n, void *x, const int *incx, void *y, const int *incy,
                      const double *c, const double *s) {
    cblas_zdrot(*n, x, *incx, y, *incy, *c, *s);
}

BLAS1_API void srotg_(float *a, float *b, float *c, float *s) {
    cblas_srotg(a, b, c, s);
}

BLAS1_API void drotg_(double *a, double *b, double *c, double *s) {
    cblas_drotg(a, b, c, s);
}

BLAS1_API void crotg_(void *a, void *b, float *c, void *s) {
    cblas_crotg(a, b, c, s);
}

BLAS1_API void zrotg_(void *a, void *b, double *c, void *s) {
    cblas_zrotg(a, b, c, s);
}

BLAS1_API void srotm_(const int *n, float *x, const int *incx, float *y, const int *incy,
                      const float *param) {
    cblas_srotm(*n, x, *incx, y, *incy, param);
}

BLAS1_API void drotm_(const int *n, double *x, const int *incx, double *y, const int *incy,
                      const double *param) {
    cblas_drotm(*n, x, *incx, y, *incy, param);
}

BLAS1_API void srotmg_(float *d1, float *d2, float *x1, const float *y1, float *param) {
    cblas_srotmg(d1, d2, x1, *y1, param);
}

BLAS1_API void drotmg_(double *d1, double *d2, double *x1, const double *y1, double *param) {
    cblas_drotmg(d1, d2, x1, *y1, param);
}

BLAS1_API float scabs1_(const void *z) {
    return cblas_scabs1(z);
}

BLAS1_API double dcabs1_(const void *z) {
    return cblas_dcabs1(z);
}

BLAS1_API void saxpby_(const int *n, const float *alpha, const float *x, const int *incx,
                       const float *beta, float *y, const int *incy) {
    cblas_saxpby(*n, *alpha, x, *incx, *beta, y, *incy);
}

BLAS1_API void daxpby_(const int *n, const double *alpha, const double *x, const int *incx,
                       const double *beta, double *y, const int *incy) {
    cblas_daxpby(*n, *alpha, x, *incx, *beta, y, *incy);
}

BLAS1_API void caxpby_(const int *n, const void *alpha, const void *x, const int *incx,
                       const void *beta, void *y, const int *incy) {
    cblas_caxpby(*n, alpha, x, *incx, beta, y, *incy);
}

BLAS1_API void zaxpby_(const int *n, const void *alpha, const void *x, const int *incx,
                       const void *beta, void *y, const int *incy) {
    cblas_zaxpby(*n, alpha, x, *incx, beta, y, *incy);
}

BLAS1_API int isamin_(const int *n, const float *x, const int *incx) {
    return (int)place_of(AS(isamin, amin, S, *n), plain(x, *incx));
}

BLAS1_API int idamin_(const int *n, const double *x, const int *incx) {
    return (int)place_of(AS(idamin, amin, D, *n), plain(x, *incx));
}

BLAS1_API int icamin_(const int *n, const void *x, const int *incx) {
    return (int)place_of(AS(icamin, amin, C, *n), plain(x, *incx));
}

BLAS1_API int izamin_(const int *n, const void *x, const int *incx) {
    return (int)place_of(AS(izamin, amin, Z, *n), plain(x, *incx));
}

BLAS1_API float ssum_(const int *n, const float *x, const int *incx) {
    return cblas_ssum(*n, x, *incx);
}

BLAS1_API double dsum_(const int *n, const double *x, const int *incx) {
    return cblas_dsum(*n, x, *incx);
}

BLAS1_API float scsum_(const int *n, const void *x, const int *incx) {
    return cblas_scsum(*n, x, *incx);
}

BLAS1_API double dzsum_(const int *n, const void *x, const int *incx) {
    return cblas_dzsum(*n, x, *incx);
}

BLAS1_API float samax_(const int *n, const float *x, const int *incx) {
    return cblas_samax(*n, x, *incx);
}

BLAS1_API double damax_(const int *n, const double *x, const int *incx) {
    return cblas_damax(*n, x, *incx);
}

BLAS1_API float scamax_(const int *n, const void *x, const int *incx) {
    return cblas_scamax(*n, x, *incx);
}

BLAS1_API double dzamax_(const int *n, const void *x, const int *incx) {
    return cblas_dzamax(*n, x, *incx);
}

BLAS1_API float samin_(const int *n, const float *x, const int *incx) {
    return cblas_samin(*n, x, *incx);
}

BLAS1_API double damin_(const int *n, const double *x, const int *incx) {
    return cblas_damin(*n, x, *incx);
}

BLAS1_API float scamin_(const int *n, const void *x, const int *incx) {
    return cblas_scamin(*n, x, *incx);
}

BLAS1_API double dzamin_(const int *n, const void *x, const int *incx) {
    return cblas_dzamin(*n, x, *incx);
}
