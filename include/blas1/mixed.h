/* Routines whose types are arguments. h is F16, b BF16, s F32, d F64, c C32 and z C64. Half and
 * bfloat16 always compute in float. In the `_batched_ex` routines, x and y are arrays of pointers
 * in the backend's memory. */
#ifndef BLAS1_MIXED_H
#define BLAS1_MIXED_H

#include "types.h"

BLAS1_BEGIN_DECLS

/* axpy. Types of alpha, vectors and execution: hhh, hhs, shs, bbs, sbs, sss, ddd, ccc, zzz. */
BLAS1_API blas1_status blas1_axpy_ex(blas1_handle handle, int64_t n, const void *alpha,
                                     blas1_type alpha_type, const void *x, blas1_type x_type,
                                     int64_t incx, void *y, blas1_type y_type, int64_t incy,
                                     blas1_type execution_type);
BLAS1_API blas1_status blas1_axpy_batched_ex(blas1_handle handle, int64_t n, const void *alpha,
                                             blas1_type alpha_type, const void *x,
                                             blas1_type x_type, int64_t incx, void *y,
                                             blas1_type y_type, int64_t incy, int64_t batch_count,
                                             blas1_type execution_type);
BLAS1_API blas1_status blas1_axpy_strided_batched_ex(
    blas1_handle handle, int64_t n, const void *alpha, blas1_type alpha_type, const void *x,
    blas1_type x_type, int64_t incx, int64_t stride_x, void *y, blas1_type y_type, int64_t incy,
    int64_t stride_y, int64_t batch_count, blas1_type execution_type);

/* scal. Types of alpha, x and execution: those of axpy, scc and dzz. */
BLAS1_API blas1_status blas1_scal_ex(blas1_handle handle, int64_t n, const void *alpha,
                                     blas1_type alpha_type, void *x, blas1_type x_type,
                                     int64_t incx, blas1_type execution_type);
BLAS1_API blas1_status blas1_scal_batched_ex(blas1_handle handle, int64_t n, const void *alpha,
                                             blas1_type alpha_type, void *x, blas1_type x_type,
                                             int64_t incx, int64_t batch_count,
                                             blas1_type execution_type);
BLAS1_API blas1_status blas1_scal_strided_batched_ex(blas1_handle handle, int64_t n,
                                                     const void *alpha, blas1_type alpha_type,
                                                     void *x, blas1_type x_type, int64_t incx,
                                                     int64_t stride_x, int64_t batch_count,
                                                     blas1_type execution_type);

/* dot and dotc. Types of vectors, result and execution: hhh, hhs, hss, bbs, bss, sss, sdd, ddd,
 * ccc, zzz. */
BLAS1_API blas1_status blas1_dot_ex(blas1_handle handle, int64_t n, const void *x,
                                    blas1_type x_type, int64_t incx, const void *y,
                                    blas1_type y_type, int64_t incy, void *result,
                                    blas1_type result_type, blas1_type execution_type);
BLAS1_API blas1_status blas1_dot_batched_ex(blas1_handle handle, int64_t n, const void *x,
                                            blas1_type x_type, int64_t incx, const void *y,
                                            blas1_type y_type, int64_t incy, int64_t batch_count,
                                            void *result, blas1_type result_type,
                                            blas1_type execution_type);
BLAS1_API blas1_status blas1_dot_strided_batched_ex(
    blas1_handle handle, int64_t n, const void *x, blas1_type x_type, int64_t incx,
    int64_t stride_x, const void *y, blas1_type y_type, int64_t incy, int64_t stride_y,
    int64_t batch_count, void *result, blas1_type result_type, blas1_type execution_type);
BLAS1_API blas1_status blas1_dotc_ex(blas1_handle handle, int64_t n, const void *x,
                                     blas1_type x_type, int64_t incx, const void *y,
                                     blas1_type y_type, int64_t incy, void *result,
                                     blas1_type result_type, blas1_type execution_type);
BLAS1_API blas1_status blas1_dotc_batched_ex(blas1_handle handle, int64_t n, const void *x,
                                             blas1_type x_type, int64_t incx, const void *y,
                                             blas1_type y_type, int64_t incy, int64_t batch_count,
                                             void *result, blas1_type result_type,
                                             blas1_type execution_type);
BLAS1_API blas1_status blas1_dotc_strided_batched_ex(
    blas1_handle handle, int64_t n, const void *x, blas1_type x_type, int64_t incx,
    int64_t stride_x, const void *y, blas1_type y_type, int64_t incy, int64_t stride_y,
    int64_t batch_count, void *result, blas1_type result_type, blas1_type execution_type);

/* nrm2 and asum. Types of x, result and execution: hhs, hss, bbs, bss, sss, ddd, css, zdd. */
BLAS1_API blas1_status blas1_nrm2_ex(blas1_handle handle, int64_t n, const void *x,
                                     blas1_type x_type, int64_t incx, void *result,
                                     blas1_type result_type, blas1_type execution_type);
BLAS1_API blas1_status blas1_nrm2_batched_ex(blas1_handle handle, int64_t n, const void *x,
                                             blas1_type x_type, int64_t incx, int64_t batch_count,
                                             void *result, blas1_type result_type,
                                             blas1_type execution_type);
BLAS1_API blas1_status blas1_nrm2_strided_batched_ex(blas1_handle handle, int64_t n, const void *x,
                                                     blas1_type x_type, int64_t incx,
                                                     int64_t stride_x, int64_t batch_count,
                                                     void *result, blas1_type result_type,
                                                     blas1_type execution_type);
BLAS1_API blas1_status blas1_asum_ex(blas1_handle handle, int64_t n, const void *x,
                                     blas1_type x_type, int64_t incx, void *result,
                                     blas1_type result_type, blas1_type execution_type);
BLAS1_API blas1_status blas1_asum_batched_ex(blas1_handle handle, int64_t n, const void *x,
                                             blas1_type x_type, int64_t incx, int64_t batch_count,
                                             void *result, blas1_type result_type,
                                             blas1_type execution_type);
BLAS1_API blas1_status blas1_asum_strided_batched_ex(blas1_handle handle, int64_t n, const void *x,
                                                     blas1_type x_type, int64_t incx,
                                                     int64_t stride_x, int64_t batch_count,
                                                     void *result, blas1_type result_type,
                                                     blas1_type execution_type);

/* rot. Types of vectors, c and s, and execution: hhs, bbs, sss, ddd, ccc, csc, zzz, zdz. Of a
 * complex c, only the real part counts. */
BLAS1_API blas1_status blas1_rot_ex(blas1_handle handle, int64_t n, void *x, blas1_type x_type,
                                    int64_t incx, void *y, blas1_type y_type, int64_t incy,
                                    const void *c, const void *s, blas1_type cs_type,
                                    blas1_type execution_type);
BLAS1_API blas1_status blas1_rot_batched_ex(blas1_handle handle, int64_t n, void *x,
                                            blas1_type x_type, int64_t incx, void *y,
                                            blas1_type y_type, int64_t incy, const void *c,
                                            const void *s, blas1_type cs_type, int64_t batch_count,
                                            blas1_type execution_type);
BLAS1_API blas1_status blas1_rot_strided_batched_ex(blas1_handle handle, int64_t n, void *x,
                                                    blas1_type x_type, int64_t incx,
                                                    int64_t stride_x, void *y, blas1_type y_type,
                                                    int64_t incy, int64_t stride_y, const void *c,
                                                    const void *s, blas1_type cs_type,
                                                    int64_t batch_count, blas1_type execution_type);

/* rotm. The types of the vectors, param and execution are hhs, hss, bbs, bss, sss or ddd. */
BLAS1_API blas1_status blas1_rotm_ex(blas1_handle handle, int64_t n, void *x, blas1_type x_type,
                                     int64_t incx, void *y, blas1_type y_type, int64_t incy,
                                     const void *param, blas1_type param_type,
                                     blas1_type execution_type);
BLAS1_API blas1_status blas1_rotm_batched_ex(blas1_handle handle, int64_t n, void *x,
                                             blas1_type x_type, int64_t incx, void *y,
                                             blas1_type y_type, int64_t incy, const void *param,
                                             blas1_type param_type, int64_t batch_count,
                                             blas1_type execution_type);
BLAS1_API blas1_status blas1_rotm_strided_batched_ex(
    blas1_handle handle, int64_t n, void *x, blas1_type x_type, int64_t incx, int64_t stride_x,
    void *y, blas1_type y_type, int64_t incy, int64_t stride_y, const void *param,
    blas1_type param_type, int64_t stride_param, int64_t batch_count, blas1_type execution_type);

/* rotg. The types of a and b, c and s, and execution are hhs, bbs, sss, ddd, ccc or zzz. c is real
 * even if s is complex. */
BLAS1_API blas1_status blas1_rotg_ex(blas1_handle handle, void *a, void *b, blas1_type ab_type,
                                     void *c, void *s, blas1_type cs_type,
                                     blas1_type execution_type);
BLAS1_API blas1_status blas1_rotg_batched_ex(blas1_handle handle, void *a, void *b,
                                             blas1_type ab_type, void *c, void *s,
                                             blas1_type cs_type, int64_t batch_count,
                                             blas1_type execution_type);
BLAS1_API blas1_status blas1_rotg_strided_batched_ex(blas1_handle handle, void *a, int64_t stride_a,
                                                     void *b, int64_t stride_b, blas1_type ab_type,
                                                     void *c, int64_t stride_c, void *s,
                                                     int64_t stride_s, blas1_type cs_type,
                                                     int64_t batch_count,
                                                     blas1_type execution_type);

/* rotmg. All five arguments have one type, and with that of execution they are hhs, bbs, sss or
 * ddd. */
BLAS1_API blas1_status blas1_rotmg_ex(blas1_handle handle, void *d1, blas1_type d1_type, void *d2,
                                      blas1_type d2_type, void *x1, blas1_type x1_type,
                                      const void *y1, blas1_type y1_type, void *param,
                                      blas1_type param_type, blas1_type execution_type);
BLAS1_API blas1_status blas1_rotmg_batched_ex(blas1_handle handle, void *d1, blas1_type d1_type,
                                              void *d2, blas1_type d2_type, void *x1,
                                              blas1_type x1_type, const void *y1,
                                              blas1_type y1_type, void *param,
                                              blas1_type param_type, int64_t batch_count,
                                              blas1_type execution_type);
BLAS1_API blas1_status blas1_rotmg_strided_batched_ex(
    blas1_handle handle, void *d1, blas1_type d1_type, int64_t stride_d1, void *d2,
    blas1_type d2_type, int64_t stride_d2, void *x1, blas1_type x1_type, int64_t stride_x1,
    const void *y1, blas1_type y1_type, int64_t stride_y1, void *param, blas1_type param_type,
    int64_t stride_param, int64_t batch_count, blas1_type execution_type);

/* iamax and iamin, of h, b, s, d, c or z. */
BLAS1_API blas1_status blas1_iamax_ex(blas1_handle handle, int64_t n, const void *x,
                                      blas1_type x_type, int64_t incx, int64_t *result);
BLAS1_API blas1_status blas1_iamax_batched_ex(blas1_handle handle, int64_t n, const void *x,
                                              blas1_type x_type, int64_t incx, int64_t batch_count,
                                              int64_t *result);
BLAS1_API blas1_status blas1_iamax_strided_batched_ex(blas1_handle handle, int64_t n, const void *x,
                                                      blas1_type x_type, int64_t incx,
                                                      int64_t stride_x, int64_t batch_count,
                                                      int64_t *result);
BLAS1_API blas1_status blas1_iamin_ex(blas1_handle handle, int64_t n, const void *x,
                                      blas1_type x_type, int64_t incx, int64_t *result);
BLAS1_API blas1_status blas1_iamin_batched_ex(blas1_handle handle, int64_t n, const void *x,
                                              blas1_type x_type, int64_t incx, int64_t batch_count,
                                              int64_t *result);
BLAS1_API blas1_status blas1_iamin_strided_batched_ex(blas1_handle handle, int64_t n, const void *x,
                                                      blas1_type x_type, int64_t incx,
                                                      int64_t stride_x, int64_t batch_count,
                                                      int64_t *result);

/* copy and swap, of h, b, s, d, c or z. Both vectors have the same type. */
BLAS1_API blas1_status blas1_copy_ex(blas1_handle handle, int64_t n, const void *x,
                                     blas1_type x_type, int64_t incx, void *y, blas1_type y_type,
                                     int64_t incy);
BLAS1_API blas1_status blas1_copy_batched_ex(blas1_handle handle, int64_t n, const void *x,
                                             blas1_type x_type, int64_t incx, void *y,
                                             blas1_type y_type, int64_t incy, int64_t batch_count);
BLAS1_API blas1_status blas1_copy_strided_batched_ex(blas1_handle handle, int64_t n, const void *x,
                                                     blas1_type x_type, int64_t incx,
                                                     int64_t stride_x, void *y, blas1_type y_type,
                                                     int64_t incy, int64_t stride_y,
                                                     int64_t batch_count);
BLAS1_API blas1_status blas1_swap_ex(blas1_handle handle, int64_t n, void *x, blas1_type x_type,
                                     int64_t incx, void *y, blas1_type y_type, int64_t incy);
BLAS1_API blas1_status blas1_swap_batched_ex(blas1_handle handle, int64_t n, void *x,
                                             blas1_type x_type, int64_t incx, void *y,
                                             blas1_type y_type, int64_t incy, int64_t batch_count);
BLAS1_API blas1_status blas1_swap_strided_batched_ex(blas1_handle handle, int64_t n, void *x,
                                                     blas1_type x_type, int64_t incx,
                                                     int64_t stride_x, void *y, blas1_type y_type,
                                                     int64_t incy, int64_t stride_y,
                                                     int64_t batch_count);

BLAS1_END_DECLS

#endif
