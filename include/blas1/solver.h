/* What iterative solvers need beyond the classic routines: fewer passes over memory, and no waiting
 * for the device. Scalars and results follow the pointer mode. */
#ifndef BLAS1_SOLVER_H
#define BLAS1_SOLVER_H

#include "types.h"

BLAS1_BEGIN_DECLS

/* A coefficient of numerator / denominator, or its negative, for the `_ratio` routines. The struct
 * is on the host. The numbers that it points to have the routine's type and follow the pointer
 * mode, so a device computes the quotient itself. A null denominator is 1. Zero over anything is 0,
 * and so is anything finite over a denominator that has underflowed to at most 8(n - 1) times the
 * smallest subnormal. So a solver that has converged stays where it is. */
typedef struct blas1_ratio {
    const void *numerator;
    const void *denominator;
    int negate;
} blas1_ratio;

/* x[i] = alpha. */
BLAS1_API blas1_status blas1_sfill(blas1_handle handle, int64_t n, const float *alpha, float *x,
                                   int64_t incx);
BLAS1_API blas1_status blas1_sfill_batched(blas1_handle handle, int64_t n, const float *alpha,
                                           float *const x[], int64_t incx, int64_t batch_count);
BLAS1_API blas1_status blas1_sfill_strided_batched(blas1_handle handle, int64_t n,
                                                   const float *alpha, float *x, int64_t incx,
                                                   int64_t stride_x, int64_t batch_count);
BLAS1_API blas1_status blas1_dfill(blas1_handle handle, int64_t n, const double *alpha, double *x,
                                   int64_t incx);
BLAS1_API blas1_status blas1_dfill_batched(blas1_handle handle, int64_t n, const double *alpha,
                                           double *const x[], int64_t incx, int64_t batch_count);
BLAS1_API blas1_status blas1_dfill_strided_batched(blas1_handle handle, int64_t n,
                                                   const double *alpha, double *x, int64_t incx,
                                                   int64_t stride_x, int64_t batch_count);
BLAS1_API blas1_status blas1_cfill(blas1_handle handle, int64_t n, const blas1_cfloat *alpha,
                                   blas1_cfloat *x, int64_t incx);
BLAS1_API blas1_status blas1_cfill_batched(blas1_handle handle, int64_t n,
                                           const blas1_cfloat *alpha, blas1_cfloat *const x[],
                                           int64_t incx, int64_t batch_count);
BLAS1_API blas1_status blas1_cfill_strided_batched(blas1_handle handle, int64_t n,
                                                   const blas1_cfloat *alpha, blas1_cfloat *x,
                                                   int64_t incx, int64_t stride_x,
                                                   int64_t batch_count);
BLAS1_API blas1_status blas1_zfill(blas1_handle handle, int64_t n, const blas1_cdouble *alpha,
                                   blas1_cdouble *x, int64_t incx);
BLAS1_API blas1_status blas1_zfill_batched(blas1_handle handle, int64_t n,
                                           const blas1_cdouble *alpha, blas1_cdouble *const x[],
                                           int64_t incx, int64_t batch_count);
BLAS1_API blas1_status blas1_zfill_strided_batched(blas1_handle handle, int64_t n,
                                                   const blas1_cdouble *alpha, blas1_cdouble *x,
                                                   int64_t incx, int64_t stride_x,
                                                   int64_t batch_count);

/* y = alpha * x + beta * y. The values of a vector whose coefficient is 0 play no part. */
BLAS1_API blas1_status blas1_saxpby(blas1_handle handle, int64_t n, const float *alpha,
                                    const float *x, int64_t incx, const float *beta, float *y,
                                    int64_t incy);
BLAS1_API blas1_status blas1_saxpby_batched(blas1_handle handle, int64_t n, const float *alpha,
                                            const float *const x[], int64_t incx, const float *beta,
                                            float *const y[], int64_t incy, int64_t batch_count);
BLAS1_API blas1_status blas1_saxpby_strided_batched(blas1_handle handle, int64_t n,
                                                    const float *alpha, const float *x,
                                                    int64_t incx, int64_t stride_x,
                                                    const float *beta, float *y, int64_t incy,
                                                    int64_t stride_y, int64_t batch_count);
BLAS1_API blas1_status blas1_daxpby(blas1_handle handle, int64_t n, const double *alpha,
                                    const double *x, int64_t incx, const double *beta, double *y,
                                    int64_t incy);
BLAS1_API blas1_status blas1_daxpby_batched(blas1_handle handle, int64_t n, const double *alpha,
                                            const double *const x[], int64_t incx,
                                            const double *beta, double *const y[], int64_t incy,
                                            int64_t batch_count);
BLAS1_API blas1_status blas1_daxpby_strided_batched(blas1_handle handle, int64_t n,
                                                    const double *alpha, const double *x,
                                                    int64_t incx, int64_t stride_x,
                                                    const double *beta, double *y, int64_t incy,
                                                    int64_t stride_y, int64_t batch_count);
BLAS1_API blas1_status blas1_caxpby(blas1_handle handle, int64_t n, const blas1_cfloat *alpha,
                                    const blas1_cfloat *x, int64_t incx, const blas1_cfloat *beta,
                                    blas1_cfloat *y, int64_t incy);
BLAS1_API blas1_status blas1_caxpby_batched(blas1_handle handle, int64_t n,
                                            const blas1_cfloat *alpha,
                                            const blas1_cfloat *const x[], int64_t incx,
                                            const blas1_cfloat *beta, blas1_cfloat *const y[],
                                            int64_t incy, int64_t batch_count);
BLAS1_API blas1_status blas1_caxpby_strided_batched(blas1_handle handle, int64_t n,
                                                    const blas1_cfloat *alpha,
                                                    const blas1_cfloat *x, int64_t incx,
                                                    int64_t stride_x, const blas1_cfloat *beta,
                                                    blas1_cfloat *y, int64_t incy, int64_t stride_y,
                                                    int64_t batch_count);
BLAS1_API blas1_status blas1_zaxpby(blas1_handle handle, int64_t n, const blas1_cdouble *alpha,
                                    const blas1_cdouble *x, int64_t incx, const blas1_cdouble *beta,
                                    blas1_cdouble *y, int64_t incy);
BLAS1_API blas1_status blas1_zaxpby_batched(blas1_handle handle, int64_t n,
                                            const blas1_cdouble *alpha,
                                            const blas1_cdouble *const x[], int64_t incx,
                                            const blas1_cdouble *beta, blas1_cdouble *const y[],
                                            int64_t incy, int64_t batch_count);
BLAS1_API blas1_status blas1_zaxpby_strided_batched(blas1_handle handle, int64_t n,
                                                    const blas1_cdouble *alpha,
                                                    const blas1_cdouble *x, int64_t incx,
                                                    int64_t stride_x, const blas1_cdouble *beta,
                                                    blas1_cdouble *y, int64_t incy,
                                                    int64_t stride_y, int64_t batch_count);

/* w = alpha * x + beta * y, with the same rule for zeros. */
BLAS1_API blas1_status blas1_swaxpby(blas1_handle handle, int64_t n, const float *alpha,
                                     const float *x, int64_t incx, const float *beta,
                                     const float *y, int64_t incy, float *w, int64_t incw);
BLAS1_API blas1_status blas1_dwaxpby(blas1_handle handle, int64_t n, const double *alpha,
                                     const double *x, int64_t incx, const double *beta,
                                     const double *y, int64_t incy, double *w, int64_t incw);
BLAS1_API blas1_status blas1_cwaxpby(blas1_handle handle, int64_t n, const blas1_cfloat *alpha,
                                     const blas1_cfloat *x, int64_t incx, const blas1_cfloat *beta,
                                     const blas1_cfloat *y, int64_t incy, blas1_cfloat *w,
                                     int64_t incw);
BLAS1_API blas1_status blas1_zwaxpby(blas1_handle handle, int64_t n, const blas1_cdouble *alpha,
                                     const blas1_cdouble *x, int64_t incx,
                                     const blas1_cdouble *beta, const blas1_cdouble *y,
                                     int64_t incy, blas1_cdouble *w, int64_t incw);

/* z[i] = x[i] * y[i], and z[i] = x[i] / y[i]. */
BLAS1_API blas1_status blas1_smul(blas1_handle handle, int64_t n, const float *x, int64_t incx,
                                  const float *y, int64_t incy, float *z, int64_t incz);
BLAS1_API blas1_status blas1_dmul(blas1_handle handle, int64_t n, const double *x, int64_t incx,
                                  const double *y, int64_t incy, double *z, int64_t incz);
BLAS1_API blas1_status blas1_cmul(blas1_handle handle, int64_t n, const blas1_cfloat *x,
                                  int64_t incx, const blas1_cfloat *y, int64_t incy,
                                  blas1_cfloat *z, int64_t incz);
BLAS1_API blas1_status blas1_zmul(blas1_handle handle, int64_t n, const blas1_cdouble *x,
                                  int64_t incx, const blas1_cdouble *y, int64_t incy,
                                  blas1_cdouble *z, int64_t incz);
BLAS1_API blas1_status blas1_sdiv(blas1_handle handle, int64_t n, const float *x, int64_t incx,
                                  const float *y, int64_t incy, float *z, int64_t incz);
BLAS1_API blas1_status blas1_ddiv(blas1_handle handle, int64_t n, const double *x, int64_t incx,
                                  const double *y, int64_t incy, double *z, int64_t incz);
BLAS1_API blas1_status blas1_cdiv(blas1_handle handle, int64_t n, const blas1_cfloat *x,
                                  int64_t incx, const blas1_cfloat *y, int64_t incy,
                                  blas1_cfloat *z, int64_t incz);
BLAS1_API blas1_status blas1_zdiv(blas1_handle handle, int64_t n, const blas1_cdouble *x,
                                  int64_t incx, const blas1_cdouble *y, int64_t incy,
                                  blas1_cdouble *z, int64_t incz);

/* x = x / alpha. It overflows only if the quotient does. */
BLAS1_API blas1_status blas1_srscl(blas1_handle handle, int64_t n, const float *alpha, float *x,
                                   int64_t incx);
BLAS1_API blas1_status blas1_drscl(blas1_handle handle, int64_t n, const double *alpha, double *x,
                                   int64_t incx);
BLAS1_API blas1_status blas1_crscl(blas1_handle handle, int64_t n, const blas1_cfloat *alpha,
                                   blas1_cfloat *x, int64_t incx);
BLAS1_API blas1_status blas1_zrscl(blas1_handle handle, int64_t n, const blas1_cdouble *alpha,
                                   blas1_cdouble *x, int64_t incx);

/* The sum of x[i]; of |x[i]|^2; and of |x[i] * w[i]|^2. Unlike nrm2, the squares are not scaled. */
BLAS1_API blas1_status blas1_ssum(blas1_handle handle, int64_t n, const float *x, int64_t incx,
                                  float *result);
BLAS1_API blas1_status blas1_dsum(blas1_handle handle, int64_t n, const double *x, int64_t incx,
                                  double *result);
BLAS1_API blas1_status blas1_csum(blas1_handle handle, int64_t n, const blas1_cfloat *x,
                                  int64_t incx, blas1_cfloat *result);
BLAS1_API blas1_status blas1_zsum(blas1_handle handle, int64_t n, const blas1_cdouble *x,
                                  int64_t incx, blas1_cdouble *result);
BLAS1_API blas1_status blas1_ssumsq(blas1_handle handle, int64_t n, const float *x, int64_t incx,
                                    float *result);
BLAS1_API blas1_status blas1_dsumsq(blas1_handle handle, int64_t n, const double *x, int64_t incx,
                                    double *result);
BLAS1_API blas1_status blas1_scsumsq(blas1_handle handle, int64_t n, const blas1_cfloat *x,
                                     int64_t incx, float *result);
BLAS1_API blas1_status blas1_dzsumsq(blas1_handle handle, int64_t n, const blas1_cdouble *x,
                                     int64_t incx, double *result);
BLAS1_API blas1_status blas1_swsumsq(blas1_handle handle, int64_t n, const float *x, int64_t incx,
                                     const float *w, int64_t incw, float *result);
BLAS1_API blas1_status blas1_dwsumsq(blas1_handle handle, int64_t n, const double *x, int64_t incx,
                                     const double *w, int64_t incw, double *result);
BLAS1_API blas1_status blas1_scwsumsq(blas1_handle handle, int64_t n, const blas1_cfloat *x,
                                      int64_t incx, const blas1_cfloat *w, int64_t incw,
                                      float *result);
BLAS1_API blas1_status blas1_dzwsumsq(blas1_handle handle, int64_t n, const blas1_cdouble *x,
                                      int64_t incx, const blas1_cdouble *w, int64_t incw,
                                      double *result);

/* The largest and smallest |re| + |im|, and the largest and smallest signed value. Any NaN gives
 * NaN, and n <= 0 gives 0. */
BLAS1_API blas1_status blas1_samax(blas1_handle handle, int64_t n, const float *x, int64_t incx,
                                   float *result);
BLAS1_API blas1_status blas1_damax(blas1_handle handle, int64_t n, const double *x, int64_t incx,
                                   double *result);
BLAS1_API blas1_status blas1_scamax(blas1_handle handle, int64_t n, const blas1_cfloat *x,
                                    int64_t incx, float *result);
BLAS1_API blas1_status blas1_dzamax(blas1_handle handle, int64_t n, const blas1_cdouble *x,
                                    int64_t incx, double *result);
BLAS1_API blas1_status blas1_samin(blas1_handle handle, int64_t n, const float *x, int64_t incx,
                                   float *result);
BLAS1_API blas1_status blas1_damin(blas1_handle handle, int64_t n, const double *x, int64_t incx,
                                   double *result);
BLAS1_API blas1_status blas1_scamin(blas1_handle handle, int64_t n, const blas1_cfloat *x,
                                    int64_t incx, float *result);
BLAS1_API blas1_status blas1_dzamin(blas1_handle handle, int64_t n, const blas1_cdouble *x,
                                    int64_t incx, double *result);
BLAS1_API blas1_status blas1_smax(blas1_handle handle, int64_t n, const float *x, int64_t incx,
                                  float *result);
BLAS1_API blas1_status blas1_dmax(blas1_handle handle, int64_t n, const double *x, int64_t incx,
                                  double *result);
BLAS1_API blas1_status blas1_smin(blas1_handle handle, int64_t n, const float *x, int64_t incx,
                                  float *result);
BLAS1_API blas1_status blas1_dmin(blas1_handle handle, int64_t n, const double *x, int64_t incx,
                                  double *result);

/* result[j] = dotc(y[j], x) for j < k, reading x once. An array of pointers is in the backend's
 * memory. */
BLAS1_API blas1_status blas1_smdot(blas1_handle handle, int64_t n, int64_t k, const float *x,
                                   int64_t incx, const float *const y[], int64_t incy,
                                   float *result);
BLAS1_API blas1_status blas1_smdot_strided(blas1_handle handle, int64_t n, int64_t k,
                                           const float *x, int64_t incx, const float *y,
                                           int64_t incy, int64_t stride_y, float *result);
BLAS1_API blas1_status blas1_dmdot(blas1_handle handle, int64_t n, int64_t k, const double *x,
                                   int64_t incx, const double *const y[], int64_t incy,
                                   double *result);
BLAS1_API blas1_status blas1_dmdot_strided(blas1_handle handle, int64_t n, int64_t k,
                                           const double *x, int64_t incx, const double *y,
                                           int64_t incy, int64_t stride_y, double *result);
BLAS1_API blas1_status blas1_cmdotc(blas1_handle handle, int64_t n, int64_t k,
                                    const blas1_cfloat *x, int64_t incx,
                                    const blas1_cfloat *const y[], int64_t incy,
                                    blas1_cfloat *result);
BLAS1_API blas1_status blas1_cmdotc_strided(blas1_handle handle, int64_t n, int64_t k,
                                            const blas1_cfloat *x, int64_t incx,
                                            const blas1_cfloat *y, int64_t incy, int64_t stride_y,
                                            blas1_cfloat *result);
BLAS1_API blas1_status blas1_zmdotc(blas1_handle handle, int64_t n, int64_t k,
                                    const blas1_cdouble *x, int64_t incx,
                                    const blas1_cdouble *const y[], int64_t incy,
                                    blas1_cdouble *result);
BLAS1_API blas1_status blas1_zmdotc_strided(blas1_handle handle, int64_t n, int64_t k,
                                            const blas1_cdouble *x, int64_t incx,
                                            const blas1_cdouble *y, int64_t incy, int64_t stride_y,
                                            blas1_cdouble *result);

/* y += alpha[j] * x[j] for j < k in order, reading and writing y once. */
BLAS1_API blas1_status blas1_smaxpy(blas1_handle handle, int64_t n, int64_t k, const float *alpha,
                                    const float *const x[], int64_t incx, float *y, int64_t incy);
BLAS1_API blas1_status blas1_smaxpy_strided(blas1_handle handle, int64_t n, int64_t k,
                                            const float *alpha, const float *x, int64_t incx,
                                            int64_t stride_x, float *y, int64_t incy);
BLAS1_API blas1_status blas1_dmaxpy(blas1_handle handle, int64_t n, int64_t k, const double *alpha,
                                    const double *const x[], int64_t incx, double *y, int64_t incy);
BLAS1_API blas1_status blas1_dmaxpy_strided(blas1_handle handle, int64_t n, int64_t k,
                                            const double *alpha, const double *x, int64_t incx,
                                            int64_t stride_x, double *y, int64_t incy);
BLAS1_API blas1_status blas1_cmaxpy(blas1_handle handle, int64_t n, int64_t k,
                                    const blas1_cfloat *alpha, const blas1_cfloat *const x[],
                                    int64_t incx, blas1_cfloat *y, int64_t incy);
BLAS1_API blas1_status blas1_cmaxpy_strided(blas1_handle handle, int64_t n, int64_t k,
                                            const blas1_cfloat *alpha, const blas1_cfloat *x,
                                            int64_t incx, int64_t stride_x, blas1_cfloat *y,
                                            int64_t incy);
BLAS1_API blas1_status blas1_zmaxpy(blas1_handle handle, int64_t n, int64_t k,
                                    const blas1_cdouble *alpha, const blas1_cdouble *const x[],
                                    int64_t incx, blas1_cdouble *y, int64_t incy);
BLAS1_API blas1_status blas1_zmaxpy_strided(blas1_handle handle, int64_t n, int64_t k,
                                            const blas1_cdouble *alpha, const blas1_cdouble *x,
                                            int64_t incx, int64_t stride_x, blas1_cdouble *y,
                                            int64_t incy);

/* y += alpha * x, then result = dotc(z, y), in one pass. z may be y. */
BLAS1_API blas1_status blas1_saxpy_dot(blas1_handle handle, int64_t n, const float *alpha,
                                       const float *x, int64_t incx, float *y, int64_t incy,
                                       const float *z, int64_t incz, float *result);
BLAS1_API blas1_status blas1_daxpy_dot(blas1_handle handle, int64_t n, const double *alpha,
                                       const double *x, int64_t incx, double *y, int64_t incy,
                                       const double *z, int64_t incz, double *result);
BLAS1_API blas1_status blas1_caxpy_dotc(blas1_handle handle, int64_t n, const blas1_cfloat *alpha,
                                        const blas1_cfloat *x, int64_t incx, blas1_cfloat *y,
                                        int64_t incy, const blas1_cfloat *z, int64_t incz,
                                        blas1_cfloat *result);
BLAS1_API blas1_status blas1_zaxpy_dotc(blas1_handle handle, int64_t n, const blas1_cdouble *alpha,
                                        const blas1_cdouble *x, int64_t incx, blas1_cdouble *y,
                                        int64_t incy, const blas1_cdouble *z, int64_t incz,
                                        blas1_cdouble *result);

/* result[0] = dotc(x, y) and result[1] = dotc(u, v), in one pass. */
BLAS1_API blas1_status blas1_sdot2(blas1_handle handle, int64_t n, const float *x, int64_t incx,
                                   const float *y, int64_t incy, const float *u, int64_t incu,
                                   const float *v, int64_t incv, float *result);
BLAS1_API blas1_status blas1_ddot2(blas1_handle handle, int64_t n, const double *x, int64_t incx,
                                   const double *y, int64_t incy, const double *u, int64_t incu,
                                   const double *v, int64_t incv, double *result);
BLAS1_API blas1_status blas1_cdotc2(blas1_handle handle, int64_t n, const blas1_cfloat *x,
                                    int64_t incx, const blas1_cfloat *y, int64_t incy,
                                    const blas1_cfloat *u, int64_t incu, const blas1_cfloat *v,
                                    int64_t incv, blas1_cfloat *result);
BLAS1_API blas1_status blas1_zdotc2(blas1_handle handle, int64_t n, const blas1_cdouble *x,
                                    int64_t incx, const blas1_cdouble *y, int64_t incy,
                                    const blas1_cdouble *u, int64_t incu, const blas1_cdouble *v,
                                    int64_t incv, blas1_cdouble *result);

/* The end of a conjugate-gradient iteration, in one pass: x += alpha * p, then p = r + beta * p. */
BLAS1_API blas1_status blas1_scg_update(blas1_handle handle, int64_t n, const float *alpha,
                                        const float *beta, const float *r, int64_t incr, float *p,
                                        int64_t incp, float *x, int64_t incx);
BLAS1_API blas1_status blas1_dcg_update(blas1_handle handle, int64_t n, const double *alpha,
                                        const double *beta, const double *r, int64_t incr,
                                        double *p, int64_t incp, double *x, int64_t incx);
BLAS1_API blas1_status blas1_ccg_update(blas1_handle handle, int64_t n, const blas1_cfloat *alpha,
                                        const blas1_cfloat *beta, const blas1_cfloat *r,
                                        int64_t incr, blas1_cfloat *p, int64_t incp,
                                        blas1_cfloat *x, int64_t incx);
BLAS1_API blas1_status blas1_zcg_update(blas1_handle handle, int64_t n, const blas1_cdouble *alpha,
                                        const blas1_cdouble *beta, const blas1_cdouble *r,
                                        int64_t incr, blas1_cdouble *p, int64_t incp,
                                        blas1_cdouble *x, int64_t incx);

/* For ODE solvers, in double. z[i] = |x[i]|; z[i] = 1 if |x[i]| >= alpha, else 0; and z[i] = x[i] /
 * y[i], or alpha where y[i] = 0. */
BLAS1_API blas1_status blas1_dabs(blas1_handle handle, int64_t n, const double *x, int64_t incx,
                                  double *z, int64_t incz);
BLAS1_API blas1_status blas1_dreaches(blas1_handle handle, int64_t n, const double *alpha,
                                      const double *x, int64_t incx, double *z, int64_t incz);
BLAS1_API blas1_status blas1_ddiv_or(blas1_handle handle, int64_t n, const double *alpha,
                                     const double *x, int64_t incx, const double *y, int64_t incy,
                                     double *z, int64_t incz);

/* z[i] = 1 / x[i] where x[i] is not 0; the other elements of z keep their values. The result counts
 * those inverted. */
BLAS1_API blas1_status blas1_dinvert(blas1_handle handle, int64_t n, const double *x, int64_t incx,
                                     double *z, int64_t incz, double *result);

/* z[i] = 1 where x[i] breaks the constraint c[i], else 0, and the result counts the ones. c[i] = 2,
 * 1, 0, -1 and -2 ask for x[i] > 0, >= 0, anything, <= 0 and < 0. */
BLAS1_API blas1_status blas1_dviolations(blas1_handle handle, int64_t n, const double *c,
                                         int64_t incc, const double *x, int64_t incx, double *z,
                                         int64_t incz, double *result);

/* The sum of (x[i] * w[i])^2 where mask[i] > 0. */
BLAS1_API blas1_status blas1_dwsumsq_if(blas1_handle handle, int64_t n, const double *x,
                                        int64_t incx, const double *w, int64_t incw,
                                        const double *mask, int64_t incmask, double *result);

/* The routines of the same names, with ratios for coefficients. In maxpy, the numerator is an array
 * of k numbers, which share the denominator. */
BLAS1_API blas1_status blas1_saxpy_ratio(blas1_handle handle, int64_t n, const blas1_ratio *alpha,
                                         const float *x, int64_t incx, float *y, int64_t incy);
BLAS1_API blas1_status blas1_daxpy_ratio(blas1_handle handle, int64_t n, const blas1_ratio *alpha,
                                         const double *x, int64_t incx, double *y, int64_t incy);
BLAS1_API blas1_status blas1_caxpy_ratio(blas1_handle handle, int64_t n, const blas1_ratio *alpha,
                                         const blas1_cfloat *x, int64_t incx, blas1_cfloat *y,
                                         int64_t incy);
BLAS1_API blas1_status blas1_zaxpy_ratio(blas1_handle handle, int64_t n, const blas1_ratio *alpha,
                                         const blas1_cdouble *x, int64_t incx, blas1_cdouble *y,
                                         int64_t incy);
BLAS1_API blas1_status blas1_saxpby_ratio(blas1_handle handle, int64_t n, const blas1_ratio *alpha,
                                          const float *x, int64_t incx, const blas1_ratio *beta,
                                          float *y, int64_t incy);
BLAS1_API blas1_status blas1_daxpby_ratio(blas1_handle handle, int64_t n, const blas1_ratio *alpha,
                                          const double *x, int64_t incx, const blas1_ratio *beta,
                                          double *y, int64_t incy);
BLAS1_API blas1_status blas1_caxpby_ratio(blas1_handle handle, int64_t n, const blas1_ratio *alpha,
                                          const blas1_cfloat *x, int64_t incx,
                                          const blas1_ratio *beta, blas1_cfloat *y, int64_t incy);
BLAS1_API blas1_status blas1_zaxpby_ratio(blas1_handle handle, int64_t n, const blas1_ratio *alpha,
                                          const blas1_cdouble *x, int64_t incx,
                                          const blas1_ratio *beta, blas1_cdouble *y, int64_t incy);
BLAS1_API blas1_status blas1_sscal_ratio(blas1_handle handle, int64_t n, const blas1_ratio *alpha,
                                         float *x, int64_t incx);
BLAS1_API blas1_status blas1_dscal_ratio(blas1_handle handle, int64_t n, const blas1_ratio *alpha,
                                         double *x, int64_t incx);
BLAS1_API blas1_status blas1_cscal_ratio(blas1_handle handle, int64_t n, const blas1_ratio *alpha,
                                         blas1_cfloat *x, int64_t incx);
BLAS1_API blas1_status blas1_zscal_ratio(blas1_handle handle, int64_t n, const blas1_ratio *alpha,
                                         blas1_cdouble *x, int64_t incx);
BLAS1_API blas1_status blas1_saxpy_dot_ratio(blas1_handle handle, int64_t n,
                                             const blas1_ratio *alpha, const float *x, int64_t incx,
                                             float *y, int64_t incy, const float *z, int64_t incz,
                                             float *result);
BLAS1_API blas1_status blas1_daxpy_dot_ratio(blas1_handle handle, int64_t n,
                                             const blas1_ratio *alpha, const double *x,
                                             int64_t incx, double *y, int64_t incy, const double *z,
                                             int64_t incz, double *result);
BLAS1_API blas1_status blas1_caxpy_dotc_ratio(blas1_handle handle, int64_t n,
                                              const blas1_ratio *alpha, const blas1_cfloat *x,
                                              int64_t incx, blas1_cfloat *y, int64_t incy,
                                              const blas1_cfloat *z, int64_t incz,
                                              blas1_cfloat *result);
BLAS1_API blas1_status blas1_zaxpy_dotc_ratio(blas1_handle handle, int64_t n,
                                              const blas1_ratio *alpha, const blas1_cdouble *x,
                                              int64_t incx, blas1_cdouble *y, int64_t incy,
                                              const blas1_cdouble *z, int64_t incz,
                                              blas1_cdouble *result);
BLAS1_API blas1_status blas1_scg_update_ratio(blas1_handle handle, int64_t n,
                                              const blas1_ratio *alpha, const blas1_ratio *beta,
                                              const float *r, int64_t incr, float *p, int64_t incp,
                                              float *x, int64_t incx);
BLAS1_API blas1_status blas1_dcg_update_ratio(blas1_handle handle, int64_t n,
                                              const blas1_ratio *alpha, const blas1_ratio *beta,
                                              const double *r, int64_t incr, double *p,
                                              int64_t incp, double *x, int64_t incx);
BLAS1_API blas1_status blas1_ccg_update_ratio(blas1_handle handle, int64_t n,
                                              const blas1_ratio *alpha, const blas1_ratio *beta,
                                              const blas1_cfloat *r, int64_t incr, blas1_cfloat *p,
                                              int64_t incp, blas1_cfloat *x, int64_t incx);
BLAS1_API blas1_status blas1_zcg_update_ratio(blas1_handle handle, int64_t n,
                                              const blas1_ratio *alpha, const blas1_ratio *beta,
                                              const blas1_cdouble *r, int64_t incr,
                                              blas1_cdouble *p, int64_t incp, blas1_cdouble *x,
                                              int64_t incx);
BLAS1_API blas1_status blas1_smaxpy_ratio(blas1_handle handle, int64_t n, int64_t k,
                                          const blas1_ratio *alpha, const float *const x[],
                                          int64_t incx, float *y, int64_t incy);
BLAS1_API blas1_status blas1_smaxpy_strided_ratio(blas1_handle handle, int64_t n, int64_t k,
                                                  const blas1_ratio *alpha, const float *x,
                                                  int64_t incx, int64_t stride_x, float *y,
                                                  int64_t incy);
BLAS1_API blas1_status blas1_dmaxpy_ratio(blas1_handle handle, int64_t n, int64_t k,
                                          const blas1_ratio *alpha, const double *const x[],
                                          int64_t incx, double *y, int64_t incy);
BLAS1_API blas1_status blas1_dmaxpy_strided_ratio(blas1_handle handle, int64_t n, int64_t k,
                                                  const blas1_ratio *alpha, const double *x,
                                                  int64_t incx, int64_t stride_x, double *y,
                                                  int64_t incy);
BLAS1_API blas1_status blas1_cmaxpy_ratio(blas1_handle handle, int64_t n, int64_t k,
                                          const blas1_ratio *alpha, const blas1_cfloat *const x[],
                                          int64_t incx, blas1_cfloat *y, int64_t incy);
BLAS1_API blas1_status blas1_cmaxpy_strided_ratio(blas1_handle handle, int64_t n, int64_t k,
                                                  const blas1_ratio *alpha, const blas1_cfloat *x,
                                                  int64_t incx, int64_t stride_x, blas1_cfloat *y,
                                                  int64_t incy);
BLAS1_API blas1_status blas1_zmaxpy_ratio(blas1_handle handle, int64_t n, int64_t k,
                                          const blas1_ratio *alpha, const blas1_cdouble *const x[],
                                          int64_t incx, blas1_cdouble *y, int64_t incy);
BLAS1_API blas1_status blas1_zmaxpy_strided_ratio(blas1_handle handle, int64_t n, int64_t k,
                                                  const blas1_ratio *alpha, const blas1_cdouble *x,
                                                  int64_t incx, int64_t stride_x, blas1_cdouble *y,
                                                  int64_t incy);

/* The same for complex vectors, with ratios of real numbers, as complex conjugate gradients has. A
 * pointer to a complex number gives its real part. scal multiplies each part by the ratio; the
 * others take it as a complex number. */
BLAS1_API blas1_status blas1_csaxpy_ratio(blas1_handle handle, int64_t n, const blas1_ratio *alpha,
                                          const blas1_cfloat *x, int64_t incx, blas1_cfloat *y,
                                          int64_t incy);
BLAS1_API blas1_status blas1_zdaxpy_ratio(blas1_handle handle, int64_t n, const blas1_ratio *alpha,
                                          const blas1_cdouble *x, int64_t incx, blas1_cdouble *y,
                                          int64_t incy);
BLAS1_API blas1_status blas1_csaxpby_ratio(blas1_handle handle, int64_t n, const blas1_ratio *alpha,
                                           const blas1_cfloat *x, int64_t incx,
                                           const blas1_ratio *beta, blas1_cfloat *y, int64_t incy);
BLAS1_API blas1_status blas1_zdaxpby_ratio(blas1_handle handle, int64_t n, const blas1_ratio *alpha,
                                           const blas1_cdouble *x, int64_t incx,
                                           const blas1_ratio *beta, blas1_cdouble *y, int64_t incy);
BLAS1_API blas1_status blas1_csscal_ratio(blas1_handle handle, int64_t n, const blas1_ratio *alpha,
                                          blas1_cfloat *x, int64_t incx);
BLAS1_API blas1_status blas1_zdscal_ratio(blas1_handle handle, int64_t n, const blas1_ratio *alpha,
                                          blas1_cdouble *x, int64_t incx);
BLAS1_API blas1_status blas1_csaxpy_dotc_ratio(blas1_handle handle, int64_t n,
                                               const blas1_ratio *alpha, const blas1_cfloat *x,
                                               int64_t incx, blas1_cfloat *y, int64_t incy,
                                               const blas1_cfloat *z, int64_t incz,
                                               blas1_cfloat *result);
BLAS1_API blas1_status blas1_zdaxpy_dotc_ratio(blas1_handle handle, int64_t n,
                                               const blas1_ratio *alpha, const blas1_cdouble *x,
                                               int64_t incx, blas1_cdouble *y, int64_t incy,
                                               const blas1_cdouble *z, int64_t incz,
                                               blas1_cdouble *result);
BLAS1_API blas1_status blas1_cscg_update_ratio(blas1_handle handle, int64_t n,
                                               const blas1_ratio *alpha, const blas1_ratio *beta,
                                               const blas1_cfloat *r, int64_t incr, blas1_cfloat *p,
                                               int64_t incp, blas1_cfloat *x, int64_t incx);
BLAS1_API blas1_status blas1_zdcg_update_ratio(blas1_handle handle, int64_t n,
                                               const blas1_ratio *alpha, const blas1_ratio *beta,
                                               const blas1_cdouble *r, int64_t incr,
                                               blas1_cdouble *p, int64_t incp, blas1_cdouble *x,
                                               int64_t incx);
BLAS1_API blas1_status blas1_csmaxpy_ratio(blas1_handle handle, int64_t n, int64_t k,
                                           const blas1_ratio *alpha, const blas1_cfloat *const x[],
                                           int64_t incx, blas1_cfloat *y, int64_t incy);
BLAS1_API blas1_status blas1_csmaxpy_strided_ratio(blas1_handle handle, int64_t n, int64_t k,
                                                   const blas1_ratio *alpha, const blas1_cfloat *x,
                                                   int64_t incx, int64_t stride_x, blas1_cfloat *y,
                                                   int64_t incy);
BLAS1_API blas1_status blas1_zdmaxpy_ratio(blas1_handle handle, int64_t n, int64_t k,
                                           const blas1_ratio *alpha, const blas1_cdouble *const x[],
                                           int64_t incx, blas1_cdouble *y, int64_t incy);
BLAS1_API blas1_status blas1_zdmaxpy_strided_ratio(blas1_handle handle, int64_t n, int64_t k,
                                                   const blas1_ratio *alpha, const blas1_cdouble *x,
                                                   int64_t incx, int64_t stride_x, blas1_cdouble *y,
                                                   int64_t incy);

BLAS1_END_DECLS

#endif
