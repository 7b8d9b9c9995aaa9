/* Plane rotations and modified (fast) ones. Each comes plain, `_batched` (an array of pointers in
 * the backend's memory) and `_strided_batched` (a base and a stride). Scalars follow the pointer
 * mode. */
#ifndef BLAS1_ROTATIONS_H
#define BLAS1_ROTATIONS_H

#include "types.h"

BLAS1_BEGIN_DECLS

/* Applies a plane rotation: x = c * x + s * y, and y = c * y - conj(s) * x with the old x. */
BLAS1_API blas1_status blas1_srot(blas1_handle handle, int64_t n, float *x, int64_t incx, float *y,
                                  int64_t incy, const float *c, const float *s);
BLAS1_API blas1_status blas1_srot_batched(blas1_handle handle, int64_t n, float *const x[],
                                          int64_t incx, float *const y[], int64_t incy,
                                          const float *c, const float *s, int64_t batch_count);
BLAS1_API blas1_status blas1_srot_strided_batched(blas1_handle handle, int64_t n, float *x,
                                                  int64_t incx, int64_t stride_x, float *y,
                                                  int64_t incy, int64_t stride_y, const float *c,
                                                  const float *s, int64_t batch_count);
BLAS1_API blas1_status blas1_drot(blas1_handle handle, int64_t n, double *x, int64_t incx,
                                  double *y, int64_t incy, const double *c, const double *s);
BLAS1_API blas1_status blas1_drot_batched(blas1_handle handle, int64_t n, double *const x[],
                                          int64_t incx, double *const y[], int64_t incy,
                                          const double *c, const double *s, int64_t batch_count);
BLAS1_API blas1_status blas1_drot_strided_batched(blas1_handle handle, int64_t n, double *x,
                                                  int64_t incx, int64_t stride_x, double *y,
                                                  int64_t incy, int64_t stride_y, const double *c,
                                                  const double *s, int64_t batch_count);
BLAS1_API blas1_status blas1_crot(blas1_handle handle, int64_t n, blas1_cfloat *x, int64_t incx,
                                  blas1_cfloat *y, int64_t incy, const float *c,
                                  const blas1_cfloat *s);
BLAS1_API blas1_status blas1_crot_batched(blas1_handle handle, int64_t n, blas1_cfloat *const x[],
                                          int64_t incx, blas1_cfloat *const y[], int64_t incy,
                                          const float *c, const blas1_cfloat *s,
                                          int64_t batch_count);
BLAS1_API blas1_status blas1_crot_strided_batched(blas1_handle handle, int64_t n, blas1_cfloat *x,
                                                  int64_t incx, int64_t stride_x, blas1_cfloat *y,
                                                  int64_t incy, int64_t stride_y, const float *c,
                                                  const blas1_cfloat *s, int64_t batch_count);
BLAS1_API blas1_status blas1_csrot(blas1_handle handle, int64_t n, blas1_cfloat *x, int64_t incx,
                                   blas1_cfloat *y, int64_t incy, const float *c, const float *s);
BLAS1_API blas1_status blas1_csrot_batched(blas1_handle handle, int64_t n, blas1_cfloat *const x[],
                                           int64_t incx, blas1_cfloat *const y[], int64_t incy,
                                           const float *c, const float *s, int64_t batch_count);
BLAS1_API blas1_status blas1_csrot_strided_batched(blas1_handle handle, int64_t n, blas1_cfloat *x,
                                                   int64_t incx, int64_t stride_x, blas1_cfloat *y,
                                                   int64_t incy, int64_t stride_y, const float *c,
                                                   const float *s, int64_t batch_count);
BLAS1_API blas1_status blas1_zrot(blas1_handle handle, int64_t n, blas1_cdouble *x, int64_t incx,
                                  blas1_cdouble *y, int64_t incy, const double *c,
                                  const blas1_cdouble *s);
BLAS1_API blas1_status blas1_zrot_batched(blas1_handle handle, int64_t n, blas1_cdouble *const x[],
                                          int64_t incx, blas1_cdouble *const y[], int64_t incy,
                                          const double *c, const blas1_cdouble *s,
                                          int64_t batch_count);
BLAS1_API blas1_status blas1_zrot_strided_batched(blas1_handle handle, int64_t n, blas1_cdouble *x,
                                                  int64_t incx, int64_t stride_x, blas1_cdouble *y,
                                                  int64_t incy, int64_t stride_y, const double *c,
                                                  const blas1_cdouble *s, int64_t batch_count);
BLAS1_API blas1_status blas1_zdrot(blas1_handle handle, int64_t n, blas1_cdouble *x, int64_t incx,
                                   blas1_cdouble *y, int64_t incy, const double *c,
                                   const double *s);
BLAS1_API blas1_status blas1_zdrot_batched(blas1_handle handle, int64_t n, blas1_cdouble *const x[],
                                           int64_t incx, blas1_cdouble *const y[], int64_t incy,
                                           const double *c, const double *s, int64_t batch_count);
BLAS1_API blas1_status blas1_zdrot_strided_batched(blas1_handle handle, int64_t n, blas1_cdouble *x,
                                                   int64_t incx, int64_t stride_x, blas1_cdouble *y,
                                                   int64_t incy, int64_t stride_y, const double *c,
                                                   const double *s, int64_t batch_count);

/* Generates the rotation (c, s) that takes (a, b) to (r, 0), and stores r in a. The real routines
 * store in b a number z from which c and s can be recovered; the complex ones leave b. All four
 * arguments, and the arrays of pointers to them, follow the pointer mode. */
BLAS1_API blas1_status blas1_srotg(blas1_handle handle, float *a, float *b, float *c, float *s);
BLAS1_API blas1_status blas1_srotg_batched(blas1_handle handle, float *const a[], float *const b[],
                                           float *const c[], float *const s[], int64_t batch_count);
BLAS1_API blas1_status blas1_srotg_strided_batched(blas1_handle handle, float *a, int64_t stride_a,
                                                   float *b, int64_t stride_b, float *c,
                                                   int64_t stride_c, float *s, int64_t stride_s,
                                                   int64_t batch_count);
BLAS1_API blas1_status blas1_drotg(blas1_handle handle, double *a, double *b, double *c, double *s);
BLAS1_API blas1_status blas1_drotg_batched(blas1_handle handle, double *const a[],
                                           double *const b[], double *const c[], double *const s[],
                                           int64_t batch_count);
BLAS1_API blas1_status blas1_drotg_strided_batched(blas1_handle handle, double *a, int64_t stride_a,
                                                   double *b, int64_t stride_b, double *c,
                                                   int64_t stride_c, double *s, int64_t stride_s,
                                                   int64_t batch_count);
BLAS1_API blas1_status blas1_crotg(blas1_handle handle, blas1_cfloat *a, blas1_cfloat *b, float *c,
                                   blas1_cfloat *s);
BLAS1_API blas1_status blas1_crotg_batched(blas1_handle handle, blas1_cfloat *const a[],
                                           blas1_cfloat *const b[], float *const c[],
                                           blas1_cfloat *const s[], int64_t batch_count);
BLAS1_API blas1_status blas1_crotg_strided_batched(blas1_handle handle, blas1_cfloat *a,
                                                   int64_t stride_a, blas1_cfloat *b,
                                                   int64_t stride_b, float *c, int64_t stride_c,
                                                   blas1_cfloat *s, int64_t stride_s,
                                                   int64_t batch_count);
BLAS1_API blas1_status blas1_zrotg(blas1_handle handle, blas1_cdouble *a, blas1_cdouble *b,
                                   double *c, blas1_cdouble *s);
BLAS1_API blas1_status blas1_zrotg_batched(blas1_handle handle, blas1_cdouble *const a[],
                                           blas1_cdouble *const b[], double *const c[],
                                           blas1_cdouble *const s[], int64_t batch_count);
BLAS1_API blas1_status blas1_zrotg_strided_batched(blas1_handle handle, blas1_cdouble *a,
                                                   int64_t stride_a, blas1_cdouble *b,
                                                   int64_t stride_b, double *c, int64_t stride_c,
                                                   blas1_cdouble *s, int64_t stride_s,
                                                   int64_t batch_count);

/* Applies a modified rotation H to the pairs (x[i], y[i]). param is {flag, h11, h21, h12, h22}.
 * Flag -1 gives all four entries, 0 implies h11 = h22 = 1, 1 implies h21 = -1 and h12 = 1, and -2
 * is the identity. Implied entries are not read. A batch has a param for each item; the params, and
 * the array of pointers to them, follow the pointer mode. */
BLAS1_API blas1_status blas1_srotm(blas1_handle handle, int64_t n, float *x, int64_t incx, float *y,
                                   int64_t incy, const float *param);
BLAS1_API blas1_status blas1_srotm_batched(blas1_handle handle, int64_t n, float *const x[],
                                           int64_t incx, float *const y[], int64_t incy,
                                           const float *const param[], int64_t batch_count);
BLAS1_API blas1_status blas1_srotm_strided_batched(blas1_handle handle, int64_t n, float *x,
                                                   int64_t incx, int64_t stride_x, float *y,
                                                   int64_t incy, int64_t stride_y,
                                                   const float *param, int64_t stride_param,
                                                   int64_t batch_count);
BLAS1_API blas1_status blas1_drotm(blas1_handle handle, int64_t n, double *x, int64_t incx,
                                   double *y, int64_t incy, const double *param);
BLAS1_API blas1_status blas1_drotm_batched(blas1_handle handle, int64_t n, double *const x[],
                                           int64_t incx, double *const y[], int64_t incy,
                                           const double *const param[], int64_t batch_count);
BLAS1_API blas1_status blas1_drotm_strided_batched(blas1_handle handle, int64_t n, double *x,
                                                   int64_t incx, int64_t stride_x, double *y,
                                                   int64_t incy, int64_t stride_y,
                                                   const double *param, int64_t stride_param,
                                                   int64_t batch_count);

/* Generates the modified rotation that zeroes the second component of (sqrt(d1) * x1, sqrt(d2) *
 * y1), and updates d1, d2 and x1. Every argument follows the pointer mode. */
BLAS1_API blas1_status blas1_srotmg(blas1_handle handle, float *d1, float *d2, float *x1,
                                    const float *y1, float *param);
BLAS1_API blas1_status blas1_srotmg_batched(blas1_handle handle, float *const d1[],
                                            float *const d2[], float *const x1[],
                                            const float *const y1[], float *const param[],
                                            int64_t batch_count);
BLAS1_API blas1_status blas1_srotmg_strided_batched(blas1_handle handle, float *d1,
                                                    int64_t stride_d1, float *d2, int64_t stride_d2,
                                                    float *x1, int64_t stride_x1, const float *y1,
                                                    int64_t stride_y1, float *param,
                                                    int64_t stride_param, int64_t batch_count);
BLAS1_API blas1_status blas1_drotmg(blas1_handle handle, double *d1, double *d2, double *x1,
                                    const double *y1, double *param);
BLAS1_API blas1_status blas1_drotmg_batched(blas1_handle handle, double *const d1[],
                                            double *const d2[], double *const x1[],
                                            const double *const y1[], double *const param[],
                                            int64_t batch_count);
BLAS1_API blas1_status blas1_drotmg_strided_batched(blas1_handle handle, double *d1,
                                                    int64_t stride_d1, double *d2,
                                                    int64_t stride_d2, double *x1,
                                                    int64_t stride_x1, const double *y1,
                                                    int64_t stride_y1, double *param,
                                                    int64_t stride_param, int64_t batch_count);

BLAS1_END_DECLS

#endif
