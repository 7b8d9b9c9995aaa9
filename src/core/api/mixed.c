#include "core/mixed.h"
#include "core/api/request.h"

INLINE blas1_status axpy(blas1_handle h, const char *routine, int64_t n, int64_t count, arg x,
                         arg y, arg alpha, blas1_type execution) {
    const mixed_types types = types_of(x.type, y.type, alpha.type, execution);
    if (!types_match(MIXED_AXPY, types))
        return blas1_refuse_types(h, routine, MIXED_AXPY, types);
    return run3(h, make_request(routine, OP(axpy), (blas1_precision)x.type, n, count), x, y, alpha);
}

blas1_status blas1_axpy_ex(blas1_handle handle, int64_t n, const void *alpha, blas1_type alpha_type,
                           const void *x, blas1_type x_type, int64_t incx, void *y,
                           blas1_type y_type, int64_t incy, blas1_type execution_type) {
    return axpy(handle, __func__, n, 1, typed(plain(x, incx), x_type),
                typed(plain(y, incy), y_type), typed(value(alpha), alpha_type), execution_type);
}

blas1_status blas1_axpy_batched_ex(blas1_handle handle, int64_t n, const void *alpha,
                                   blas1_type alpha_type, const void *x, blas1_type x_type,
                                   int64_t incx, void *y, blas1_type y_type, int64_t incy,
                                   int64_t batch_count, blas1_type execution_type) {
    return axpy(handle, __func__, n, batch_count, typed(batched(x, incx), x_type),
                typed(batched(y, incy), y_type), typed(value(alpha), alpha_type), execution_type);
}

blas1_status blas1_axpy_strided_batched_ex(blas1_handle handle, int64_t n, const void *alpha,
                                           blas1_type alpha_type, const void *x, blas1_type x_type,
                                           int64_t incx, int64_t stride_x, void *y,
                                           blas1_type y_type, int64_t incy, int64_t stride_y,
                                           int64_t batch_count, blas1_type execution_type) {
    return axpy(handle, __func__, n, batch_count, typed(strided(x, incx, stride_x), x_type),
                typed(strided(y, incy, stride_y), y_type), typed(value(alpha), alpha_type),
                execution_type);
}

INLINE blas1_status scal(blas1_handle h, const char *routine, int64_t n, int64_t count, arg x,
                         arg alpha, blas1_type execution) {
    const mixed_types types = types_of(x.type, x.type, alpha.type, execution);
    if (!types_match(MIXED_SCAL, types))
        return blas1_refuse_types(h, routine, MIXED_SCAL, types);
    if (type_is_complex(x.type) && !type_is_complex(alpha.type))
        return run2(h, make_request(routine, OP(scal_real), (blas1_precision)x.type, n, count), x,
                    alpha);
    return run2(h, make_request(routine, OP(scal), (blas1_precision)x.type, n, count), x, alpha);
}

blas1_status blas1_scal_ex(blas1_handle handle, int64_t n, const void *alpha, blas1_type alpha_type,
                           void *x, blas1_type x_type, int64_t incx, blas1_type execution_type) {
    return scal(handle, __func__, n, 1, typed(plain(x, incx), x_type),
                typed(value(alpha), alpha_type), execution_type);
}

blas1_status blas1_scal_batched_ex(blas1_handle handle, int64_t n, const void *alpha,
                                   blas1_type alpha_type, void *x, blas1_type x_type, int64_t incx,
                                   int64_t batch_count, blas1_type execution_type) {
    return scal(handle, __func__, n, batch_count, typed(batched(x, incx), x_type),
                typed(value(alpha), alpha_type), execution_type);
}

blas1_status blas1_scal_strided_batched_ex(blas1_handle handle, int64_t n, const void *alpha,
                                           blas1_type alpha_type, void *x, blas1_type x_type,
                                           int64_t incx, int64_t stride_x, int64_t batch_count,
                                           blas1_type execution_type) {
    return scal(handle, __func__, n, batch_count, typed(strided(x, incx, stride_x), x_type),
                typed(value(alpha), alpha_type), execution_type);
}

INLINE blas1_status dot(blas1_handle h, const char *routine, int64_t n, int64_t count, arg x, arg y,
                        arg result, blas1_type execution, bool conjugates) {
    const mixed_types types = types_of(x.type, y.type, result.type, execution);
    if (!types_match(MIXED_DOT, types))
        return blas1_refuse_types(h, routine, MIXED_DOT, types);
    const bool widens = x.type == BLAS1_TYPE_F32 && execution == BLAS1_TYPE_F64;
    const blas1_precision precision = widens ? BLAS1_PRECISION_SD : (blas1_precision)x.type;
    if (conjugates && type_is_complex(x.type))
        return run3(h, make_request(routine, OP(dotc), precision, n, count), x, y, result);
    return run3(h, make_request(routine, OP(dot), precision, n, count), x, y, result);
}

blas1_status blas1_dot_ex(blas1_handle handle, int64_t n, const void *x, blas1_type x_type,
                          int64_t incx, const void *y, blas1_type y_type, int64_t incy,
                          void *result, blas1_type result_type, blas1_type execution_type) {
    return dot(handle, __func__, n, 1, typed(plain(x, incx), x_type), typed(plain(y, incy), y_type),
               typed(value(result), result_type), execution_type, false);
}

blas1_status blas1_dot_batched_ex(blas1_handle handle, int64_t n, const void *x, blas1_type x_type,
                                  int64_t incx, const void *y, blas1_type y_type, int64_t incy,
                                  int64_t batch_count, void *result, blas1_type result_type,
                                  blas1_type execution_type) {
    return dot(handle, __func__, n, batch_count, typed(batched(x, incx), x_type),
               typed(batched(y, incy), y_type), typed(value(result), result_type), execution_type,
               false);
}

blas1_status blas1_dot_strided_batched_ex(blas1_handle handle, int64_t n, const void *x,
                                          blas1_type x_type, int64_t incx, int64_t stride_x,
                                          const void *y, blas1_type y_type, int64_t incy,
                                          int64_t stride_y, int64_t batch_count, void *result,
                                          blas1_type result_type, blas1_type execution_type) {
    return dot(handle, __func__, n, batch_count, typed(strided(x, incx, stride_x), x_type),
               typed(strided(y, incy, stride_y), y_type), typed(value(result), result_type),
               execution_type, false);
}

blas1_status blas1_dotc_ex(blas1_handle handle, int64_t n, const void *x, blas1_type x_type,
                           int64_t incx, const void *y, blas1_type y_type, int64_t incy,
                           void *result, blas1_type result_type, blas1_type execution_type) {
    return dot(handle, __func__, n, 1, typed(plain(x, incx), x_type), typed(plain(y, incy), y_type),
               typed(value(result), result_type), execution_type, true);
}

blas1_status blas1_dotc_batched_ex(blas1_handle handle, int64_t n, const void *x, blas1_type x_type,
                                   int64_t incx, const void *y, blas1_type y_type, int64_t incy,
                                   int64_t batch_count, void *result, blas1_type result_type,
                                   blas1_type execution_type) {
    return dot(handle, __func__, n, batch_count, typed(batched(x, incx), x_type),
               typed(batched(y, incy), y_type), typed(value(result), result_type), execution_type,
               true);
}

blas1_status blas1_dotc_strided_batched_ex(blas1_handle handle, int64_t n, const void *x,
                                           blas1_type x_type, int64_t incx, int64_t stride_x,
                                           const void *y, blas1_type y_type, int64_t incy,
                                           int64_t stride_y, int64_t batch_count, void *result,
                                           blas1_type result_type, blas1_type execution_type) {
    return dot(handle, __func__, n, batch_count, typed(strided(x, incx, stride_x), x_type),
               typed(strided(y, incy, stride_y), y_type), typed(value(result), result_type),
               execution_type, true);
}

INLINE blas1_status norm(blas1_handle h, const char *routine, int64_t n, int64_t count, arg x,
                         arg result, blas1_type execution, blas1_kernel kernel) {
    const mixed_types types = types_of(x.type, x.type, result.type, execution);
    if (!types_match(MIXED_NORM, types))
        return blas1_refuse_types(h, routine, MIXED_NORM, types);
    return run2(h, make_request(routine, kernel, (blas1_precision)x.type, n, count), x, result);
}

blas1_status blas1_nrm2_ex(blas1_handle handle, int64_t n, const void *x, blas1_type x_type,
                           int64_t incx, void *result, blas1_type result_type,
                           blas1_type execution_type) {
    return norm(handle, __func__, n, 1, typed(plain(x, incx), x_type),
                typed(value(result), result_type), execution_type, OP(nrm2));
}

blas1_status blas1_nrm2_batched_ex(blas1_handle handle, int64_t n, const void *x, blas1_type x_type,
                                   int64_t incx, int64_t batch_count, void *result,
                                   blas1_type result_type, blas1_type execution_type) {
    return norm(handle, __func__, n, batch_count, typed(batched(x, incx), x_type),
                typed(value(result), result_type), execution_type, OP(nrm2));
}

blas1_status blas1_nrm2_strided_batched_ex(blas1_handle handle, int64_t n, const void *x,
                                           blas1_type x_type, int64_t incx, int64_t stride_x,
                                           int64_t batch_count, void *result,
                                           blas1_type result_type, blas1_type execution_type) {
    return norm(handle, __func__, n, batch_count, typed(strided(x, incx, stride_x), x_type),
                typed(value(result), result_type), execution_type, OP(nrm2));
}

blas1_status blas1_asum_ex(blas1_handle handle, int64_t n, const void *x, blas1_type x_type,
                           int64_t incx, void *result, blas1_type result_type,
                           blas1_type execution_type) {
    return norm(handle, __func__, n, 1, typed(plain(x, incx), x_type),
                typed(value(result), result_type), execution_type, OP(asum));
}

blas1_status blas1_asum_batched_ex(blas1_handle handle, int64_t n, const void *x, blas1_type x_type,
                                   int64_t incx, int64_t batch_count, void *result,
                                   blas1_type result_type, blas1_type execution_type) {
    return norm(handle, __func__, n, batch_count, typed(batched(x, incx), x_type),
                typed(value(result), result_type), execution_type, OP(asum));
}

blas1_status blas1_asum_strided_batched_ex(blas1_handle handle, int64_t n, const void *x,
                                           blas1_type x_type, int64_t incx, int64_t stride_x,
                                           int64_t batch_count, void *result,
                                           blas1_type result_type, blas1_type execution_type) {
    return norm(handle, __func__, n, batch_count, typed(strided(x, incx, stride_x), x_type),
                typed(value(result), result_type), execution_type, OP(asum));
}

INLINE blas1_status search(blas1_handle h, const char *routine, int64_t n, int64_t count, arg x,
                           arg result, blas1_kernel kernel) {
    const mixed_types types = types_of(x.type, x.type, x.type, x.type);
    if (!types_match(MIXED_SEARCH, types))
        return blas1_refuse_types(h, routine, MIXED_SEARCH, types);
    return run2(h, make_request(routine, kernel, (blas1_precision)x.type, n, count), x, result);
}

blas1_status blas1_iamax_ex(blas1_handle handle, int64_t n, const void *x, blas1_type x_type,
                            int64_t incx, int64_t *result) {
    return search(handle, __func__, n, 1, typed(plain(x, incx), x_type), value(result), OP(amax));
}

blas1_status blas1_iamax_batched_ex(blas1_handle handle, int64_t n, const void *x,
                                    blas1_type x_type, int64_t incx, int64_t batch_count,
                                    int64_t *result) {
    return search(handle, __func__, n, batch_count, typed(batched(x, incx), x_type), value(result),
                  OP(amax));
}

blas1_status blas1_iamax_strided_batched_ex(blas1_handle handle, int64_t n, const void *x,
                                            blas1_type x_type, int64_t incx, int64_t stride_x,
                                            int64_t batch_count, int64_t *result) {
    return search(handle, __func__, n, batch_count, typed(strided(x, incx, stride_x), x_type),
                  value(result), OP(amax));
}

blas1_status blas1_iamin_ex(blas1_handle handle, int64_t n, const void *x, blas1_type x_type,
                            int64_t incx, int64_t *result) {
    return search(handle, __func__, n, 1, typed(plain(x, incx), x_type), value(result), OP(amin));
}

blas1_status blas1_iamin_batched_ex(blas1_handle handle, int64_t n, const void *x,
                                    blas1_type x_type, int64_t incx, int64_t batch_count,
                                    int64_t *result) {
    return search(handle, __func__, n, batch_count, typed(batched(x, incx), x_type), value(result),
                  OP(amin));
}

blas1_status blas1_iamin_strided_batched_ex(blas1_handle handle, int64_t n, const void *x,
                                            blas1_type x_type, int64_t incx, int64_t stride_x,
                                            int64_t batch_count, int64_t *result) {
    return search(handle, __func__, n, batch_count, typed(strided(x, incx, stride_x), x_type),
                  value(result), OP(amin));
}

INLINE blas1_status move(blas1_handle h, const char *routine, int64_t n, int64_t count, arg x,
                         arg y, blas1_kernel kernel) {
    const mixed_types types = types_of(x.type, y.type, x.type, x.type);
    if (!types_match(MIXED_MOVE, types))
        return blas1_refuse_types(h, routine, MIXED_MOVE, types);
    const blas1_precision precision =
        x.type == BLAS1_TYPE_F16 ? BLAS1_PRECISION_B : (blas1_precision)x.type;
    return run2(h, make_request(routine, kernel, precision, n, count), x, y);
}

blas1_status blas1_copy_ex(blas1_handle handle, int64_t n, const void *x, blas1_type x_type,
                           int64_t incx, void *y, blas1_type y_type, int64_t incy) {
    return move(handle, __func__, n, 1, typed(plain(x, incx), x_type),
                typed(plain(y, incy), y_type), OP(copy));
}

blas1_status blas1_copy_batched_ex(blas1_handle handle, int64_t n, const void *x, blas1_type x_type,
                                   int64_t incx, void *y, blas1_type y_type, int64_t incy,
                                   int64_t batch_count) {
    return move(handle, __func__, n, batch_count, typed(batched(x, incx), x_type),
                typed(batched(y, incy), y_type), OP(copy));
}

blas1_status blas1_copy_strided_batched_ex(blas1_handle handle, int64_t n, const void *x,
                                           blas1_type x_type, int64_t incx, int64_t stride_x,
                                           void *y, blas1_type y_type, int64_t incy,
                                           int64_t stride_y, int64_t batch_count) {
    return move(handle, __func__, n, batch_count, typed(strided(x, incx, stride_x), x_type),
                typed(strided(y, incy, stride_y), y_type), OP(copy));
}

blas1_status blas1_swap_ex(blas1_handle handle, int64_t n, void *x, blas1_type x_type, int64_t incx,
                           void *y, blas1_type y_type, int64_t incy) {
    return move(handle, __func__, n, 1, typed(plain(x, incx), x_type),
                typed(plain(y, incy), y_type), OP(swap));
}

blas1_status blas1_swap_batched_ex(blas1_handle handle, int64_t n, void *x, blas1_type x_type,
                                   int64_t incx, void *y, blas1_type y_type, int64_t incy,
                                   int64_t batch_count) {
    return move(handle, __func__, n, batch_count, typed(batched(x, incx), x_type),
                typed(batched(y, incy), y_type), OP(swap));
}

blas1_status blas1_swap_strided_batched_ex(blas1_handle handle, int64_t n, void *x,
                                           blas1_type x_type, int64_t incx, int64_t stride_x,
                                           void *y, blas1_type y_type, int64_t incy,
                                           int64_t stride_y, int64_t batch_count) {
    return move(handle, __func__, n, batch_count, typed(strided(x, incx, stride_x), x_type),
                typed(strided(y, incy, stride_y), y_type), OP(swap));
}
