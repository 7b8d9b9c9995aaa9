/* The mixed-precision routines that generate and apply rotations. */
#include "core/api/request.h"
#include "core/mixed.h"

INLINE blas1_status rot(blas1_handle h, const char *routine, int64_t n, int64_t count, arg x, arg y,
                        arg c, arg s, blas1_type execution) {
    const mixed_types types = types_of(x.type, y.type, s.type, execution);
    if (!types_match(MIXED_ROT, types))
        return blas1_refuse_types(h, routine, MIXED_ROT, types);
    if (type_is_complex(s.type))
        return run4(h, make_request(routine, OP(rot_complex), (blas1_precision)x.type, n, count), x,
                    y, c, s);
    return run4(h, make_request(routine, OP(rot), (blas1_precision)x.type, n, count), x, y, c, s);
}

blas1_status blas1_rot_ex(blas1_handle handle, int64_t n, void *x, blas1_type x_type, int64_t incx,
                          void *y, blas1_type y_type, int64_t incy, const void *c, const void *s,
                          blas1_type cs_type, blas1_type execution_type) {
    return rot(handle, __func__, n, 1, typed(plain(x, incx), x_type), typed(plain(y, incy), y_type),
               typed(value(c), cs_type), typed(value(s), cs_type), execution_type);
}

blas1_status blas1_rot_batched_ex(blas1_handle handle, int64_t n, void *x, blas1_type x_type,
                                  int64_t incx, void *y, blas1_type y_type, int64_t incy,
                                  const void *c, const void *s, blas1_type cs_type,
                                  int64_t batch_count, blas1_type execution_type) {
    return rot(handle, __func__, n, batch_count, typed(batched(x, incx), x_type),
               typed(batched(y, incy), y_type), typed(value(c), cs_type), typed(value(s), cs_type),
               execution_type);
}

blas1_status blas1_rot_strided_batched_ex(blas1_handle handle, int64_t n, void *x,
                                          blas1_type x_type, int64_t incx, int64_t stride_x,
                                          void *y, blas1_type y_type, int64_t incy,
                                          int64_t stride_y, const void *c, const void *s,
                                          blas1_type cs_type, int64_t batch_count,
                                          blas1_type execution_type) {
    return rot(handle, __func__, n, batch_count, typed(strided(x, incx, stride_x), x_type),
               typed(strided(y, incy, stride_y), y_type), typed(value(c), cs_type),
               typed(value(s), cs_type), execution_type);
}

INLINE blas1_status rotm(blas1_handle h, const char *routine, int64_t n, int64_t count, arg x,
                         arg y, arg param, blas1_type execution) {
    const mixed_types types = types_of(x.type, y.type, param.type, execution);
    if (!types_match(MIXED_ROTM, types))
        return blas1_refuse_types(h, routine, MIXED_ROTM, types);
    return run3(h, make_request(routine, OP(rotm), (blas1_precision)x.type, n, count), x, y, param);
}

blas1_status blas1_rotm_ex(blas1_handle handle, int64_t n, void *x, blas1_type x_type, int64_t incx,
                           void *y, blas1_type y_type, int64_t incy, const void *param,
                           blas1_type param_type, blas1_type execution_type) {
    return rotm(handle, __func__, n, 1, typed(plain(x, incx), x_type),
                typed(plain(y, incy), y_type), typed(value(param), param_type), execution_type);
}

blas1_status blas1_rotm_batched_ex(blas1_handle handle, int64_t n, void *x, blas1_type x_type,
                                   int64_t incx, void *y, blas1_type y_type, int64_t incy,
                                   const void *param, blas1_type param_type, int64_t batch_count,
                                   blas1_type execution_type) {
    return rotm(handle, __func__, n, batch_count, typed(batched(x, incx), x_type),
                typed(batched(y, incy), y_type), typed(batched(param, 1), param_type),
                execution_type);
}

blas1_status blas1_rotm_strided_batched_ex(blas1_handle handle, int64_t n, void *x,
                                           blas1_type x_type, int64_t incx, int64_t stride_x,
                                           void *y, blas1_type y_type, int64_t incy,
                                           int64_t stride_y, const void *param,
                                           blas1_type param_type, int64_t stride_param,
                                           int64_t batch_count, blas1_type execution_type) {
    return rotm(handle, __func__, n, batch_count, typed(strided(x, incx, stride_x), x_type),
                typed(strided(y, incy, stride_y), y_type),
                typed(strided(param, 1, stride_param), param_type), execution_type);
}

INLINE blas1_status rotg(blas1_handle h, const char *routine, int64_t count, arg a, arg b, arg c,
                         arg s, blas1_type execution) {
    const mixed_types types = types_of(a.type, a.type, s.type, execution);
    if (!types_match(MIXED_ROTG, types))
        return blas1_refuse_types(h, routine, MIXED_ROTG, types);
    return run4(h, make_request(routine, OP(rotg), (blas1_precision)a.type, 1, count), a, b, c, s);
}

blas1_status blas1_rotg_ex(blas1_handle handle, void *a, void *b, blas1_type ab_type, void *c,
                           void *s, blas1_type cs_type, blas1_type execution_type) {
    return rotg(handle, __func__, 1, typed(value(a), ab_type), value(b), value(c),
                typed(value(s), cs_type), execution_type);
}

blas1_status blas1_rotg_batched_ex(blas1_handle handle, void *a, void *b, blas1_type ab_type,
                                   void *c, void *s, blas1_type cs_type, int64_t batch_count,
                                   blas1_type execution_type) {
    return rotg(handle, __func__, batch_count, typed(batched(a, 1), ab_type), batched(b, 1),
                batched(c, 1), typed(batched(s, 1), cs_type), execution_type);
}

blas1_status blas1_rotg_strided_batched_ex(blas1_handle handle, void *a, int64_t stride_a, void *b,
                                           int64_t stride_b, blas1_type ab_type, void *c,
                                           int64_t stride_c, void *s, int64_t stride_s,
                                           blas1_type cs_type, int64_t batch_count,
                                           blas1_type execution_type) {
    return rotg(handle, __func__, batch_count, typed(strided(a, 1, stride_a), ab_type),
                strided(b, 1, stride_b), strided(c, 1, stride_c),
                typed(strided(s, 1, stride_s), cs_type), execution_type);
}

INLINE blas1_status rotmg(blas1_handle h, const char *routine, int64_t count, arg d1, arg d2,
                          arg x1, arg y1, arg param, blas1_type execution) {
    const mixed_types types = {d1.type, d2.type, param.type, execution, x1.type, y1.type};
    if (!types_match(MIXED_ROTMG, types))
        return blas1_refuse_types(h, routine, MIXED_ROTMG, types);
    return run5(h, make_request(routine, OP(rotmg), (blas1_precision)d1.type, 1, count), d1, d2, x1,
                y1, param);
}

blas1_status blas1_rotmg_ex(blas1_handle handle, void *d1, blas1_type d1_type, void *d2,
                            blas1_type d2_type, void *x1, blas1_type x1_type, const void *y1,
                            blas1_type y1_type, void *param, blas1_type param_type,
                            blas1_type execution_type) {
    return rotmg(handle, __func__, 1, typed(value(d1), d1_type), typed(value(d2), d2_type),
                 typed(value(x1), x1_type), typed(value(y1), y1_type),
                 typed(value(param), param_type), execution_type);
}

blas1_status blas1_rotmg_batched_ex(blas1_handle handle, void *d1, blas1_type d1_type, void *d2,
                                    blas1_type d2_type, void *x1, blas1_type x1_type,
                                    const void *y1, blas1_type y1_type, void *param,
                                    blas1_type param_type, int64_t batch_count,
                                    blas1_type execution_type) {
    return rotmg(handle, __func__, batch_count, typed(batched(d1, 1), d1_type),
                 typed(batched(d2, 1), d2_type), typed(batched(x1, 1), x1_type),
                 typed(batched(y1, 1), y1_type), typed(batched(param, 1), param_type),
                 execution_type);
}

blas1_status blas1_rotmg_strided_batched_ex(blas1_handle handle, void *d1, blas1_type d1_type,
                                            int64_t stride_d1, void *d2, blas1_type d2_type,
                                            int64_t stride_d2, void *x1, blas1_type x1_type,
                                            int64_t stride_x1, const void *y1, blas1_type y1_type,
                                            int64_t stride_y1, void *param, blas1_type param_type,
                                            int64_t stride_param, int64_t batch_count,
                                            blas1_type execution_type) {
    return rotmg(handle, __func__, batch_count, typed(strided(d1, 1, stride_d1), d1_type),
                 typed(strided(d2, 1, stride_d2), d2_type),
                 typed(strided(x1, 1, stride_x1), x1_type),
                 typed(strided(y1, 1, stride_y1), y1_type),
                 typed(strided(param, 1, stride_param), param_type), execution_type);
}
