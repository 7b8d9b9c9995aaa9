/* The CBLAS Level-1 functions in libblas1_cblas, for a program that has no other cblas.h. They run
 * on the host, need no set-up, and can be called from any thread. Complex numbers go by void
 * pointer. */
#ifndef BLAS1_CBLAS_H
#define BLAS1_CBLAS_H

#include "types.h"

BLAS1_BEGIN_DECLS

/* Reductions. Indices start at 0. */
BLAS1_API float cblas_sasum(int n, const float *x, int incx);
BLAS1_API double cblas_dasum(int n, const double *x, int incx);
BLAS1_API float cblas_scasum(int n, const void *x, int incx);
BLAS1_API double cblas_dzasum(int n, const void *x, int incx);
BLAS1_API float cblas_snrm2(int n, const float *x, int incx);
BLAS1_API double cblas_dnrm2(int n, const double *x, int incx);
BLAS1_API float cblas_scnrm2(int n, const void *x, int incx);
BLAS1_API double cblas_dznrm2(int n, const void *x, int incx);
BLAS1_API float cblas_sdot(int n, const float *x, int incx, const float *y, int incy);
BLAS1_API double cblas_ddot(int n, const double *x, int incx, const double *y, int incy);
BLAS1_API double cblas_dsdot(int n, const float *x, int incx, const float *y, int incy);
BLAS1_API float cblas_sdsdot(int n, float sb, const float *x, int incx, const float *y, int incy);
BLAS1_API void cblas_cdotu_sub(int n, const void *x, int incx, const void *y, int incy,
                               void *result);
BLAS1_API void cblas_cdotc_sub(int n, const void *x, int incx, const void *y, int incy,
                               void *result);
BLAS1_API void cblas_zdotu_sub(int n, const void *x, int incx, const void *y, int incy,
                               void *result);
BLAS1_API void cblas_zdotc_sub(int n, const void *x, int incx, const void *y, int incy,
                               void *result);
BLAS1_API size_t cblas_isamax(int n, const float *x, int incx);
BLAS1_API size_t cblas_idamax(int n, const double *x, int incx);
BLAS1_API size_t cblas_icamax(int n, const void *x, int incx);
BLAS1_API size_t cblas_izamax(int n, const void *x, int incx);

/* Updates. */
BLAS1_API void cblas_saxpy(int n, float alpha, const float *x, int incx, float *y, int incy);
BLAS1_API void cblas_daxpy(int n, double alpha, const double *x, int incx, double *y, int incy);
BLAS1_API void cblas_caxpy(int n, const void *alpha, const void *x, int incx, void *y, int incy);
BLAS1_API void cblas_zaxpy(int n, const void *alpha, const void *x, int incx, void *y, int incy);
BLAS1_API void cblas_sscal(int n, float alpha, float *x, int incx);
BLAS1_API void cblas_dscal(int n, double alpha, double *x, int incx);
BLAS1_API void cblas_cscal(int n, const void *alpha, void *x, int incx);
BLAS1_API void cblas_zscal(int n, const void *alpha, void *x, int incx);
BLAS1_API void cblas_csscal(int n, float alpha, void *x, int incx);
BLAS1_API void cblas_zdscal(int n, double alpha, void *x, int incx);
BLAS1_API void cblas_scopy(int n, const float *x, int incx, float *y, int incy);
BLAS1_API void cblas_dcopy(int n, const double *x, int incx, double *y, int incy);
BLAS1_API void cblas_ccopy(int n, const void *x, int incx, void *y, int incy);
BLAS1_API void cblas_zcopy(int n, const void *x, int incx, void *y, int incy);
BLAS1_API void cblas_sswap(int n, float *x, int incx, float *y, int incy);
BLAS1_API void cblas_dswap(int n, double *x, int incx, double *y, int incy);
BLAS1_API void cblas_cswap(int n, void *x, int incx, void *y, int incy);
BLAS1_API void cblas_zswap(int n, void *x, int incx, void *y, int incy);

/* Rotations. */
BLAS1_API void cblas_srot(int n, float *x, int incx, float *y, int incy, float c, float s);
BLAS1_API void cblas_drot(int n, double *x, int incx, double *y, int incy, double c, double s);
BLAS1_API void cblas_csrot(int n, void *x, int incx, void *y, int incy, float c, float s);
BLAS1_API void cblas_zdrot(int n, void *x, int incx, void *y, int incy, double c, double s);
BLAS1_API void cblas_srotg(float *a, float *b, float *c, float *s);
BLAS1_API void cblas_drotg(double *a, double *b, double *c, double *s);
BLAS1_API void cblas_crotg(void *a, void *b, float *c, void *s);
BLAS1_API void cblas_zrotg(void *a, void *b, double *c, void *s);
BLAS1_API void cblas_srotm(int n, float *x, int incx, float *y, int incy, const float *param);
BLAS1_API void cblas_drotm(int n, double *x, int incx, double *y, int incy, const double *param);
BLAS1_API void cblas_srotmg(float *d1, float *d2, float *x1, float y1, float *param);
BLAS1_API void cblas_drotmg(double *d1, double *d2, double *x1, double y1, double *param);

/* |re| + |im| of one number. */
BLAS1_API float cblas_scabs1(const void *z);
BLAS1_API double cblas_dcabs1(const void *z);

/* OpenBLAS's extensions. As there, the reductions give 0 for incx <= 0, and a complex sum adds real
 * and imaginary parts together. */
BLAS1_API void cblas_saxpby(int n, float alpha, const float *x, int incx, float beta, float *y,
                            int incy);
BLAS1_API void cblas_daxpby(int n, double alpha, const double *x, int incx, double beta, double *y,
                            int incy);
BLAS1_API void cblas_caxpby(int n, const void *alpha, const void *x, int incx, const void *beta,
                            void *y, int incy);
BLAS1_API void cblas_zaxpby(int n, const void *alpha, const void *x, int incx, const void *beta,
                            void *y, int incy);
BLAS1_API size_t cblas_isamin(int n, const float *x, int incx);
BLAS1_API size_t cblas_idamin(int n, const double *x, int incx);
BLAS1_API size_t cblas_icamin(int n, const void *x, int incx);
BLAS1_API size_t cblas_izamin(int n, const void *x, int incx);
BLAS1_API float cblas_ssum(int n, const float *x, int incx);
BLAS1_API double cblas_dsum(int n, const double *x, int incx);
BLAS1_API float cblas_scsum(int n, const void *x, int incx);
BLAS1_API double cblas_dzsum(int n, const void *x, int incx);
BLAS1_API float cblas_samax(int n, const float *x, int incx);
BLAS1_API double cblas_damax(int n, const double *x, int incx);
BLAS1_API float cblas_scamax(int n, const void *x, int incx);
BLAS1_API double cblas_dzamax(int n, const void *x, int incx);
BLAS1_API float cblas_samin(int n, const float *x, int incx);
BLAS1_API double cblas_damin(int n, const double *x, int incx);
BLAS1_API float cblas_scamin(int n, const void *x, int incx);
BLAS1_API double cblas_dzamin(int n, const void *x, int incx);

BLAS1_END_DECLS

#endif
