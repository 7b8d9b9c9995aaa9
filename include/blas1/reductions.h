/* The classic routines that return a number, or one for each batch item. Each comes plain,
 * `_batched` (an array of pointers in the backend's memory) and `_strided_batched` (a base and a
 * stride). Results follow the pointer mode. */
#ifndef BLAS1_REDUCTIONS_H
#define BLAS1_REDUCTIONS_H

#include "types.h"

BLAS1_BEGIN_DECLS

/* The sum of |x[i]|, where a complex element measures |re| + |im|. incx <= 0 gives 0. */
BLAS1_API blas1_status blas1_sasum(blas1_handle handle, int64_t n, const float *x, int64_t incx,
                                   float *result);
BLAS1_API blas1_status blas1_sasum_batched(blas1_handle handle, int64_t n, const float *const x[],
                                           int64_t incx, int64_t batch_count, float *result);
BLAS1_API blas1_status blas1_sasum_strided_batched(blas1_handle handle, int64_t n, const float *x,
                                                   int64_t incx, int64_t stride_x,
                                                   int64_t batch_count, float *result);
BLAS1_API blas1_status blas1_dasum(blas1_handle handle, int64_t n, const double *x, int64_t incx,
                                   double *result);
BLAS1_API blas1_status blas1_dasum_batched(blas1_handle handle, int64_t n, const double *const x[],
                                           int64_t incx, int64_t batch_count, double *result);
BLAS1_API blas1_status blas1_dasum_strided_batched(blas1_handle handle, int64_t n, const double *x,
                                                   int64_t incx, int64_t stride_x,
                                                   int64_t batch_count, double *result);
BLAS1_API blas1_status blas1_scasum(blas1_handle handle, int64_t n, const blas1_cfloat *x,
                                    int64_t incx, float *result);
BLAS1_API blas1_status blas1_scasum_batched(blas1_handle handle, int64_t n,
                                            const blas1_cfloat *const x[], int64_t incx,
                                            int64_t batch_count, float *result);
BLAS1_API blas1_status blas1_scasum_strided_batched(blas1_handle handle, int64_t n,
                                                    const blas1_cfloat *x, int64_t incx,
                                                    int64_t stride_x, int64_t batch_count,
                                                    float *result);
BLAS1_API blas1_status blas1_dzasum(blas1_handle handle, int64_t n, const blas1_cdouble *x,
                                    int64_t incx, double *result);
BLAS1_API blas1_status blas1_dzasum_batched(blas1_handle handle, int64_t n,
                                            const blas1_cdouble *const x[], int64_t incx,
                                            int64_t batch_count, double *result);
BLAS1_API blas1_status blas1_dzasum_strided_batched(blas1_handle handle, int64_t n,
                                                    const blas1_cdouble *x, int64_t incx,
                                                    int64_t stride_x, int64_t batch_count,
                                                    double *result);

/* The Euclidean norm. It overflows or underflows only if the true result does. Any NaN gives NaN;
 * otherwise any Inf gives Inf. */
BLAS1_API blas1_status blas1_snrm2(blas1_handle handle, int64_t n, const float *x, int64_t incx,
                                   float *result);
BLAS1_API blas1_status blas1_snrm2_batched(blas1_handle handle, int64_t n, const float *const x[],
                                           int64_t incx, int64_t batch_count, float *result);
BLAS1_API blas1_status blas1_snrm2_strided_batched(blas1_handle handle, int64_t n, const float *x,
                                                   int64_t incx, int64_t stride_x,
                                                   int64_t batch_count, float *result);
BLAS1_API blas1_status blas1_dnrm2(blas1_handle handle, int64_t n, const double *x, int64_t incx,
                                   double *result);
BLAS1_API blas1_status blas1_dnrm2_batched(blas1_handle handle, int64_t n, const double *const x[],
                                           int64_t incx, int64_t batch_count, double *result);
BLAS1_API blas1_status blas1_dnrm2_strided_batched(blas1_handle handle, int64_t n, const double *x,
                                                   int64_t incx, int64_t stride_x,
                                                   int64_t batch_count, double *result);
BLAS1_API blas1_status blas1_scnrm2(blas1_handle handle, int64_t n, const blas1_cfloat *x,
                                    int64_t incx, float *result);
BLAS1_API blas1_status blas1_scnrm2_batched(blas1_handle handle, int64_t n,
                                            const blas1_cfloat *const x[], int64_t incx,
                                            int64_t batch_count, float *result);
BLAS1_API blas1_status blas1_scnrm2_strided_batched(blas1_handle handle, int64_t n,
                                                    const blas1_cfloat *x, int64_t incx,
                                                    int64_t stride_x, int64_t batch_count,
                                                    float *result);
BLAS1_API blas1_status blas1_dznrm2(blas1_handle handle, int64_t n, const blas1_cdouble *x,
                                    int64_t incx, double *result);
BLAS1_API blas1_status blas1_dznrm2_batched(blas1_handle handle, int64_t n,
                                            const blas1_cdouble *const x[], int64_t incx,
                                            int64_t batch_count, double *result);
BLAS1_API blas1_status blas1_dznrm2_strided_batched(blas1_handle handle, int64_t n,
                                                    const blas1_cdouble *x, int64_t incx,
                                                    int64_t stride_x, int64_t batch_count,
                                                    double *result);

/* The sum of x[i] * y[i]; dotc conjugates x. hdot and bfdot accumulate in float. */
BLAS1_API blas1_status blas1_sdot(blas1_handle handle, int64_t n, const float *x, int64_t incx,
                                  const float *y, int64_t incy, float *result);
BLAS1_API blas1_status blas1_sdot_batched(blas1_handle handle, int64_t n, const float *const x[],
                                          int64_t incx, const float *const y[], int64_t incy,
                                          int64_t batch_count, float *result);
BLAS1_API blas1_status blas1_sdot_strided_batched(blas1_handle handle, int64_t n, const float *x,
                                                  int64_t incx, int64_t stride_x, const float *y,
                                                  int64_t incy, int64_t stride_y,
                                                  int64_t batch_count, float *result);
BLAS1_API blas1_status blas1_ddot(blas1_handle handle, int64_t n, const double *x, int64_t incx,
                                  const double *y, int64_t incy, double *result);
BLAS1_API blas1_status blas1_ddot_batched(blas1_handle handle, int64_t n, const double *const x[],
                                          int64_t incx, const double *const y[], int64_t incy,
                                          int64_t batch_count, double *result);
BLAS1_API blas1_status blas1_ddot_strided_batched(blas1_handle handle, int64_t n, const double *x,
                                                  int64_t incx, int64_t stride_x, const double *y,
                                                  int64_t incy, int64_t stride_y,
                                                  int64_t batch_count, double *result);
BLAS1_API blas1_status blas1_cdotu(blas1_handle handle, int64_t n, const blas1_cfloat *x,
                                   int64_t incx, const blas1_cfloat *y, int64_t incy,
                                   blas1_cfloat *result);
BLAS1_API blas1_status blas1_cdotu_batched(blas1_handle handle, int64_t n,
                                           const blas1_cfloat *const x[], int64_t incx,
                                           const blas1_cfloat *const y[], int64_t incy,
                                           int64_t batch_count, blas1_cfloat *result);
BLAS1_API blas1_status blas1_cdotu_strided_batched(blas1_handle handle, int64_t n,
                                                   const blas1_cfloat *x, int64_t incx,
                                                   int64_t stride_x, const blas1_cfloat *y,
                                                   int64_t incy, int64_t stride_y,
                                                   int64_t batch_count, blas1_cfloat *result);
BLAS1_API blas1_status blas1_cdotc(blas1_handle handle, int64_t n, const blas1_cfloat *x,
                                   int64_t incx, const blas1_cfloat *y, int64_t incy,
                                   blas1_cfloat *result);
BLAS1_API blas1_status blas1_cdotc_batched(blas1_handle handle, int64_t n,
                                           const blas1_cfloat *const x[], int64_t incx,
                                           const blas1_cfloat *const y[], int64_t incy,
                                           int64_t batch_count, blas1_cfloat *result);
BLAS1_API blas1_status blas1_cdotc_strided_batched(blas1_handle handle, int64_t n,
                                                   const blas1_cfloat *x, int64_t incx,
                                                   int64_t stride_x, const blas1_cfloat *y,
                                                   int64_t incy, int64_t stride_y,
                                                   int64_t batch_count, blas1_cfloat *result);
BLAS1_API blas1_status blas1_zdotu(blas1_handle handle, int64_t n, const blas1_cdouble *x,
                                   int64_t incx, const blas1_cdouble *y, int64_t incy,
                                   blas1_cdouble *result);
BLAS1_API blas1_status blas1_zdotu_batched(blas1_handle handle, int64_t n,
                                           const blas1_cdouble *const x[], int64_t incx,
                                           const blas1_cdouble *const y[], int64_t incy,
                                           int64_t batch_count, blas1_cdouble *result);
BLAS1_API blas1_status blas1_zdotu_strided_batched(blas1_handle handle, int64_t n,
                                                   const blas1_cdouble *x, int64_t incx,
                                                   int64_t stride_x, const blas1_cdouble *y,
                                                   int64_t incy, int64_t stride_y,
                                                   int64_t batch_count, blas1_cdouble *result);
BLAS1_API blas1_status blas1_zdotc(blas1_handle handle, int64_t n, const blas1_cdouble *x,
                                   int64_t incx, const blas1_cdouble *y, int64_t incy,
                                   blas1_cdouble *result);
BLAS1_API blas1_status blas1_zdotc_batched(blas1_handle handle, int64_t n,
                                           const blas1_cdouble *const x[], int64_t incx,
                                           const blas1_cdouble *const y[], int64_t incy,
                                           int64_t batch_count, blas1_cdouble *result);
BLAS1_API blas1_status blas1_zdotc_strided_batched(blas1_handle handle, int64_t n,
                                                   const blas1_cdouble *x, int64_t incx,
                                                   int64_t stride_x, const blas1_cdouble *y,
                                                   int64_t incy, int64_t stride_y,
                                                   int64_t batch_count, blas1_cdouble *result);
BLAS1_API blas1_status blas1_hdot(blas1_handle handle, int64_t n, const blas1_half *x, int64_t incx,
                                  const blas1_half *y, int64_t incy, blas1_half *result);
BLAS1_API blas1_status blas1_hdot_batched(blas1_handle handle, int64_t n,
                                          const blas1_half *const x[], int64_t incx,
                                          const blas1_half *const y[], int64_t incy,
                                          int64_t batch_count, blas1_half *result);
BLAS1_API blas1_status blas1_hdot_strided_batched(blas1_handle handle, int64_t n,
                                                  const blas1_half *x, int64_t incx,
                                                  int64_t stride_x, const blas1_half *y,
                                                  int64_t incy, int64_t stride_y,
                                                  int64_t batch_count, blas1_half *result);
BLAS1_API blas1_status blas1_bfdot(blas1_handle handle, int64_t n, const blas1_bfloat16 *x,
                                   int64_t incx, const blas1_bfloat16 *y, int64_t incy,
                                   blas1_bfloat16 *result);
BLAS1_API blas1_status blas1_bfdot_batched(blas1_handle handle, int64_t n,
                                           const blas1_bfloat16 *const x[], int64_t incx,
                                           const blas1_bfloat16 *const y[], int64_t incy,
                                           int64_t batch_count, blas1_bfloat16 *result);
BLAS1_API blas1_status blas1_bfdot_strided_batched(blas1_handle handle, int64_t n,
                                                   const blas1_bfloat16 *x, int64_t incx,
                                                   int64_t stride_x, const blas1_bfloat16 *y,
                                                   int64_t incy, int64_t stride_y,
                                                   int64_t batch_count, blas1_bfloat16 *result);

/* Dot products of floats that accumulate in double. sdsdot adds sb. */
BLAS1_API blas1_status blas1_dsdot(blas1_handle handle, int64_t n, const float *x, int64_t incx,
                                   const float *y, int64_t incy, double *result);
BLAS1_API blas1_status blas1_sdsdot(blas1_handle handle, int64_t n, const float *sb, const float *x,
                                    int64_t incx, const float *y, int64_t incy, float *result);

/* The index, from 1, of the first NaN, or else of the first element with the largest (iamax) or
 * smallest (iamin) |re| + |im|. n <= 0 or incx <= 0 gives 0. */
BLAS1_API blas1_status blas1_isamax(blas1_handle handle, int64_t n, const float *x, int64_t incx,
                                    int64_t *result);
BLAS1_API blas1_status blas1_isamax_batched(blas1_handle handle, int64_t n, const float *const x[],
                                            int64_t incx, int64_t batch_count, int64_t *result);
BLAS1_API blas1_status blas1_isamax_strided_batched(blas1_handle handle, int64_t n, const float *x,
                                                    int64_t incx, int64_t stride_x,
                                                    int64_t batch_count, int64_t *result);
BLAS1_API blas1_status blas1_idamax(blas1_handle handle, int64_t n, const double *x, int64_t incx,
                                    int64_t *result);
BLAS1_API blas1_status blas1_idamax_batched(blas1_handle handle, int64_t n, const double *const x[],
                                            int64_t incx, int64_t batch_count, int64_t *result);
BLAS1_API blas1_status blas1_idamax_strided_batched(blas1_handle handle, int64_t n, const double *x,
                                                    int64_t incx, int64_t stride_x,
                                                    int64_t batch_count, int64_t *result);
BLAS1_API blas1_status blas1_icamax(blas1_handle handle, int64_t n, const blas1_cfloat *x,
                                    int64_t incx, int64_t *result);
BLAS1_API blas1_status blas1_icamax_batched(blas1_handle handle, int64_t n,
                                            const blas1_cfloat *const x[], int64_t incx,
                                            int64_t batch_count, int64_t *result);
BLAS1_API blas1_status blas1_icamax_strided_batched(blas1_handle handle, int64_t n,
                                                    const blas1_cfloat *x, int64_t incx,
                                                    int64_t stride_x, int64_t batch_count,
                                                    int64_t *result);
BLAS1_API blas1_status blas1_izamax(blas1_handle handle, int64_t n, const blas1_cdouble *x,
                                    int64_t incx, int64_t *result);
BLAS1_API blas1_status blas1_izamax_batched(blas1_handle handle, int64_t n,
                                            const blas1_cdouble *const x[], int64_t incx,
                                            int64_t batch_count, int64_t *result);
BLAS1_API blas1_status blas1_izamax_strided_batched(blas1_handle handle, int64_t n,
                                                    const blas1_cdouble *x, int64_t incx,
                                                    int64_t stride_x, int64_t batch_count,
                                                    int64_t *result);
BLAS1_API blas1_status blas1_isamin(blas1_handle handle, int64_t n, const float *x, int64_t incx,
                                    int64_t *result);
BLAS1_API blas1_status blas1_isamin_batched(blas1_handle handle, int64_t n, const float *const x[],
                                            int64_t incx, int64_t batch_count, int64_t *result);
BLAS1_API blas1_status blas1_isamin_strided_batched(blas1_handle handle, int64_t n, const float *x,
                                                    int64_t incx, int64_t stride_x,
                                                    int64_t batch_count, int64_t *result);
BLAS1_API blas1_status blas1_idamin(blas1_handle handle, int64_t n, const double *x, int64_t incx,
                                    int64_t *result);
BLAS1_API blas1_status blas1_idamin_batched(blas1_handle handle, int64_t n, const double *const x[],
                                            int64_t incx, int64_t batch_count, int64_t *result);
BLAS1_API blas1_status blas1_idamin_strided_batched(blas1_handle handle, int64_t n, const double *x,
                                                    int64_t incx, int64_t stride_x,
                                                    int64_t batch_count, int64_t *result);
BLAS1_API blas1_status blas1_icamin(blas1_handle handle, int64_t n, const blas1_cfloat *x,
                                    int64_t incx, int64_t *result);
BLAS1_API blas1_status blas1_icamin_batched(blas1_handle handle, int64_t n,
                                            const blas1_cfloat *const x[], int64_t incx,
                                            int64_t batch_count, int64_t *result);
BLAS1_API blas1_status blas1_icamin_strided_batched(blas1_handle handle, int64_t n,
                                                    const blas1_cfloat *x, int64_t incx,
                                                    int64_t stride_x, int64_t batch_count,
                                                    int64_t *result);
BLAS1_API blas1_status blas1_izamin(blas1_handle handle, int64_t n, const blas1_cdouble *x,
                                    int64_t incx, int64_t *result);
BLAS1_API blas1_status blas1_izamin_batched(blas1_handle handle, int64_t n,
                                            const blas1_cdouble *const x[], int64_t incx,
                                            int64_t batch_count, int64_t *result);
BLAS1_API blas1_status blas1_izamin_strided_batched(blas1_handle handle, int64_t n,
                                                    const blas1_cdouble *x, int64_t incx,
                                                    int64_t stride_x, int64_t batch_count,
                                                    int64_t *result);

BLAS1_END_DECLS

#endif
