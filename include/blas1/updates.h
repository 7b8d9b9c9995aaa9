/* The classic routines that write a vector. Each comes plain, `_batched` (an array of pointers in
 * the backend's memory) and `_strided_batched` (a base and a stride). Scalars follow the pointer
 * mode. */
#ifndef BLAS1_UPDATES_H
#define BLAS1_UPDATES_H

#include "types.h"

BLAS1_BEGIN_DECLS

/* y = alpha * x + y. With alpha = 0, y stays as it is, whatever x holds. */
BLAS1_API blas1_status blas1_saxpy(blas1_handle handle, int64_t n, const float *alpha,
                                   const float *x, int64_t incx, float *y, int64_t incy);
BLAS1_API blas1_status blas1_saxpy_batched(blas1_handle handle, int64_t n, const float *alpha,
                                           const float *const x[], int64_t incx, float *const y[],
                                           int64_t incy, int64_t batch_count);
BLAS1_API blas1_status blas1_saxpy_strided_batched(blas1_handle handle, int64_t n,
                                                   const float *alpha, const float *x, int64_t incx,
                                                   int64_t stride_x, float *y, int64_t incy,
                                                   int64_t stride_y, int64_t batch_count);
BLAS1_API blas1_status blas1_daxpy(blas1_handle handle, int64_t n, const double *alpha,
                                   const double *x, int64_t incx, double *y, int64_t incy);
BLAS1_API blas1_status blas1_daxpy_batched(blas1_handle handle, int64_t n, const double *alpha,
                                           const double *const x[], int64_t incx, double *const y[],
                                           int64_t incy, int64_t batch_count);
BLAS1_API blas1_status blas1_daxpy_strided_batched(blas1_handle handle, int64_t n,
                                                   const double *alpha, const double *x,
                                                   int64_t incx, int64_t stride_x, double *y,
                                                   int64_t incy, int64_t stride_y,
                                                   int64_t batch_count);
BLAS1_API blas1_status blas1_caxpy(blas1_handle handle, int64_t n, const blas1_cfloat *alpha,
                                   const blas1_cfloat *x, int64_t incx, blas1_cfloat *y,
                                   int64_t incy);
BLAS1_API blas1_status blas1_caxpy_batched(blas1_handle handle, int64_t n,
                                           const blas1_cfloat *alpha, const blas1_cfloat *const x[],
                                           int64_t incx, blas1_cfloat *const y[], int64_t incy,
                                           int64_t batch_count);
BLAS1_API blas1_status blas1_caxpy_strided_batched(blas1_handle handle, int64_t n,
                                                   const blas1_cfloat *alpha, const blas1_cfloat *x,
                                                   int64_t incx, int64_t stride_x, blas1_cfloat *y,
                                                   int64_t incy, int64_t stride_y,
                                                   int64_t batch_count);
BLAS1_API blas1_status blas1_zaxpy(blas1_handle handle, int64_t n, const blas1_cdouble *alpha,
                                   const blas1_cdouble *x, int64_t incx, blas1_cdouble *y,
                                   int64_t incy);
BLAS1_API blas1_status blas1_zaxpy_batched(blas1_handle handle, int64_t n,
                                           const blas1_cdouble *alpha,
                                           const blas1_cdouble *const x[], int64_t incx,
                                           blas1_cdouble *const y[], int64_t incy,
                                           int64_t batch_count);
BLAS1_API blas1_status blas1_zaxpy_strided_batched(blas1_handle handle, int64_t n,
                                                   const blas1_cdouble *alpha,
                                                   const blas1_cdouble *x, int64_t incx,
                                                   int64_t stride_x, blas1_cdouble *y, int64_t incy,
                                                   int64_t stride_y, int64_t batch_count);
BLAS1_API blas1_status blas1_haxpy(blas1_handle handle, int64_t n, const blas1_half *alpha,
                                   const blas1_half *x, int64_t incx, blas1_half *y, int64_t incy);
BLAS1_API blas1_status blas1_haxpy_batched(blas1_handle handle, int64_t n, const blas1_half *alpha,
                                           const blas1_half *const x[], int64_t incx,
                                           blas1_half *const y[], int64_t incy,
                                           int64_t batch_count);
BLAS1_API blas1_status blas1_haxpy_strided_batched(blas1_handle handle, int64_t n,
                                                   const blas1_half *alpha, const blas1_half *x,
                                                   int64_t incx, int64_t stride_x, blas1_half *y,
                                                   int64_t incy, int64_t stride_y,
                                                   int64_t batch_count);

/* x = alpha * x. It always multiplies, so 0 * NaN is NaN; fill clears memory. incx <= 0 does
 * nothing. */
BLAS1_API blas1_status blas1_sscal(blas1_handle handle, int64_t n, const float *alpha, float *x,
                                   int64_t incx);
BLAS1_API blas1_status blas1_sscal_batched(blas1_handle handle, int64_t n, const float *alpha,
                                           float *const x[], int64_t incx, int64_t batch_count);
BLAS1_API blas1_status blas1_sscal_strided_batched(blas1_handle handle, int64_t n,
                                                   const float *alpha, float *x, int64_t incx,
                                                   int64_t stride_x, int64_t batch_count);
BLAS1_API blas1_status blas1_dscal(blas1_handle handle, int64_t n, const double *alpha, double *x,
                                   int64_t incx);
BLAS1_API blas1_status blas1_dscal_batched(blas1_handle handle, int64_t n, const double *alpha,
                                           double *const x[], int64_t incx, int64_t batch_count);
BLAS1_API blas1_status blas1_dscal_strided_batched(blas1_handle handle, int64_t n,
                                                   const double *alpha, double *x, int64_t incx,
                                                   int64_t stride_x, int64_t batch_count);
BLAS1_API blas1_status blas1_cscal(blas1_handle handle, int64_t n, const blas1_cfloat *alpha,
                                   blas1_cfloat *x, int64_t incx);
BLAS1_API blas1_status blas1_cscal_batched(blas1_handle handle, int64_t n,
                                           const blas1_cfloat *alpha, blas1_cfloat *const x[],
                                           int64_t incx, int64_t batch_count);
BLAS1_API blas1_status blas1_cscal_strided_batched(blas1_handle handle, int64_t n,
                                                   const blas1_cfloat *alpha, blas1_cfloat *x,
                                                   int64_t incx, int64_t stride_x,
                                                   int64_t batch_count);
BLAS1_API blas1_status blas1_zscal(blas1_handle handle, int64_t n, const blas1_cdouble *alpha,
                                   blas1_cdouble *x, int64_t incx);
BLAS1_API blas1_status blas1_zscal_batched(blas1_handle handle, int64_t n,
                                           const blas1_cdouble *alpha, blas1_cdouble *const x[],
                                           int64_t incx, int64_t batch_count);
BLAS1_API blas1_status blas1_zscal_strided_batched(blas1_handle handle, int64_t n,
                                                   const blas1_cdouble *alpha, blas1_cdouble *x,
                                                   int64_t incx, int64_t stride_x,
                                                   int64_t batch_count);
BLAS1_API blas1_status blas1_csscal(blas1_handle handle, int64_t n, const float *alpha,
                                    blas1_cfloat *x, int64_t incx);
BLAS1_API blas1_status blas1_csscal_batched(blas1_handle handle, int64_t n, const float *alpha,
                                            blas1_cfloat *const x[], int64_t incx,
                                            int64_t batch_count);
BLAS1_API blas1_status blas1_csscal_strided_batched(blas1_handle handle, int64_t n,
                                                    const float *alpha, blas1_cfloat *x,
                                                    int64_t incx, int64_t stride_x,
                                                    int64_t batch_count);
BLAS1_API blas1_status blas1_zdscal(blas1_handle handle, int64_t n, const double *alpha,
                                    blas1_cdouble *x, int64_t incx);
BLAS1_API blas1_status blas1_zdscal_batched(blas1_handle handle, int64_t n, const double *alpha,
                                            blas1_cdouble *const x[], int64_t incx,
                                            int64_t batch_count);
BLAS1_API blas1_status blas1_zdscal_strided_batched(blas1_handle handle, int64_t n,
                                                    const double *alpha, blas1_cdouble *x,
                                                    int64_t incx, int64_t stride_x,
                                                    int64_t batch_count);

/* y = x. On the host, a copy toward lower addresses within one array moves the data. */
BLAS1_API blas1_status blas1_scopy(blas1_handle handle, int64_t n, const float *x, int64_t incx,
                                   float *y, int64_t incy);
BLAS1_API blas1_status blas1_scopy_batched(blas1_handle handle, int64_t n, const float *const x[],
                                           int64_t incx, float *const y[], int64_t incy,
                                           int64_t batch_count);
BLAS1_API blas1_status blas1_scopy_strided_batched(blas1_handle handle, int64_t n, const float *x,
                                                   int64_t incx, int64_t stride_x, float *y,
                                                   int64_t incy, int64_t stride_y,
                                                   int64_t batch_count);
BLAS1_API blas1_status blas1_dcopy(blas1_handle handle, int64_t n, const double *x, int64_t incx,
                                   double *y, int64_t incy);
BLAS1_API blas1_status blas1_dcopy_batched(blas1_handle handle, int64_t n, const double *const x[],
                                           int64_t incx, double *const y[], int64_t incy,
                                           int64_t batch_count);
BLAS1_API blas1_status blas1_dcopy_strided_batched(blas1_handle handle, int64_t n, const double *x,
                                                   int64_t incx, int64_t stride_x, double *y,
                                                   int64_t incy, int64_t stride_y,
                                                   int64_t batch_count);
BLAS1_API blas1_status blas1_ccopy(blas1_handle handle, int64_t n, const blas1_cfloat *x,
                                   int64_t incx, blas1_cfloat *y, int64_t incy);
BLAS1_API blas1_status blas1_ccopy_batched(blas1_handle handle, int64_t n,
                                           const blas1_cfloat *const x[], int64_t incx,
                                           blas1_cfloat *const y[], int64_t incy,
                                           int64_t batch_count);
BLAS1_API blas1_status blas1_ccopy_strided_batched(blas1_handle handle, int64_t n,
                                                   const blas1_cfloat *x, int64_t incx,
                                                   int64_t stride_x, blas1_cfloat *y, int64_t incy,
                                                   int64_t stride_y, int64_t batch_count);
BLAS1_API blas1_status blas1_zcopy(blas1_handle handle, int64_t n, const blas1_cdouble *x,
                                   int64_t incx, blas1_cdouble *y, int64_t incy);
BLAS1_API blas1_status blas1_zcopy_batched(blas1_handle handle, int64_t n,
                                           const blas1_cdouble *const x[], int64_t incx,
                                           blas1_cdouble *const y[], int64_t incy,
                                           int64_t batch_count);
BLAS1_API blas1_status blas1_zcopy_strided_batched(blas1_handle handle, int64_t n,
                                                   const blas1_cdouble *x, int64_t incx,
                                                   int64_t stride_x, blas1_cdouble *y, int64_t incy,
                                                   int64_t stride_y, int64_t batch_count);

/* Exchanges x and y. */
BLAS1_API blas1_status blas1_sswap(blas1_handle handle, int64_t n, float *x, int64_t incx, float *y,
                                   int64_t incy);
BLAS1_API blas1_status blas1_sswap_batched(blas1_handle handle, int64_t n, float *const x[],
                                           int64_t incx, float *const y[], int64_t incy,
                                           int64_t batch_count);
BLAS1_API blas1_status blas1_sswap_strided_batched(blas1_handle handle, int64_t n, float *x,
                                                   int64_t incx, int64_t stride_x, float *y,
                                                   int64_t incy, int64_t stride_y,
                                                   int64_t batch_count);
BLAS1_API blas1_status blas1_dswap(blas1_handle handle, int64_t n, double *x, int64_t incx,
                                   double *y, int64_t incy);
BLAS1_API blas1_status blas1_dswap_batched(blas1_handle handle, int64_t n, double *const x[],
                                           int64_t incx, double *const y[], int64_t incy,
                                           int64_t batch_count);
BLAS1_API blas1_status blas1_dswap_strided_batched(blas1_handle handle, int64_t n, double *x,
                                                   int64_t incx, int64_t stride_x, double *y,
                                                   int64_t incy, int64_t stride_y,
                                                   int64_t batch_count);
BLAS1_API blas1_status blas1_cswap(blas1_handle handle, int64_t n, blas1_cfloat *x, int64_t incx,
                                   blas1_cfloat *y, int64_t incy);
BLAS1_API blas1_status blas1_cswap_batched(blas1_handle handle, int64_t n, blas1_cfloat *const x[],
                                           int64_t incx, blas1_cfloat *const y[], int64_t incy,
                                           int64_t batch_count);
BLAS1_API blas1_status blas1_cswap_strided_batched(blas1_handle handle, int64_t n, blas1_cfloat *x,
                                                   int64_t incx, int64_t stride_x, blas1_cfloat *y,
                                                   int64_t incy, int64_t stride_y,
                                                   int64_t batch_count);
BLAS1_API blas1_status blas1_zswap(blas1_handle handle, int64_t n, blas1_cdouble *x, int64_t incx,
                                   blas1_cdouble *y, int64_t incy);
BLAS1_API blas1_status blas1_zswap_batched(blas1_handle handle, int64_t n, blas1_cdouble *const x[],
                                           int64_t incx, blas1_cdouble *const y[], int64_t incy,
                                           int64_t batch_count);
BLAS1_API blas1_status blas1_zswap_strided_batched(blas1_handle handle, int64_t n, blas1_cdouble *x,
                                                   int64_t incx, int64_t stride_x, blas1_cdouble *y,
                                                   int64_t incy, int64_t stride_y,
                                                   int64_t batch_count);

BLAS1_END_DECLS

#endif
