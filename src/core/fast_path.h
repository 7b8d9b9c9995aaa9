/* Handing a short plain call straight to a kernel of the backend's blas1_lane. The fast path only
 * accepts: every error and edge case goes down the general path. It is inlined into the public
 * routines, where the blas1_call stays in registers. */
#ifndef BLAS1_CORE_FAST_PATH_H
#define BLAS1_CORE_FAST_PATH_H

#include "core/handle.h"
#include "core/normalize.h"
#include "core/overlap.h"

enum {
    MAX_FAST_ARGUMENTS = 5,
    MAX_FAST_INCREMENT = INT32_MAX, /* too small for a span to overflow */
    STRIDED_ELEMENT_BYTES = 16,     /* how much cache an element with gaps counts for */
    /* Every version of <blas1/backend.h> has made its tables at least this long. */
    KERNELS_IN_EVERY_TABLE = BLAS1_KERNEL_ROTMG + 1
};

/* The most elements that the fast path takes, if each costs this many bytes of cache. */
INLINE uint64_t max_fast_length(const struct blas1_handle_s *h, int bytes) {
    return (uint64_t)h->fast_path.limit / (unsigned)bytes;
}

/* The analyzer cannot read descriptors, so it looks at operands that an operation does not have.
 * NOLINTBEGIN(*.UndefinedBinaryOperatorResult,*.uninitialized.*,*.CallAndMessage) */
INLINE bool is_direct(const blas1_operand *operand) {
    return LIKELY(operand->data != NULL) && !operand->indirect;
}

INLINE bool converts_result(blas1_kernel kernel, const blas1_call *call) {
    return info_of(kernel).results &&
           call->result.type != natural_result_type(kernel, call->precision);
}

INLINE bool is_short_plain_call(const struct blas1_handle_s *h, blas1_kernel kernel,
                                const blas1_call *call) {
    const int size = type_size(vector_type(call->precision));
    if (is_panel(kernel) || is_combination(kernel) || call->count != 1 || UNLIKELY(!h) ||
        UNLIKELY((uint64_t)call->n - 1 >= max_fast_length(h, size)) ||
        ((int)kernel >= KERNELS_IN_EVERY_TABLE && (int)kernel >= h->fast_kernel_count))
        return false;
    EACH_VECTOR_OF(kernel, i) {
        if (!is_direct(&call->vectors[i]))
            return false;
    }
    EACH_SCALAR_OF(kernel, i) {
        if (!is_direct(&call->scalars[i]))
            return false;
    }
    /* Its searches return only the index. */
    if (info_of(kernel).sweep == SWEEP_extreme && converts_result(kernel, call))
        return false;
    return !info_of(kernel).results || is_direct(&call->result);
}

INLINE bool is_dense(blas1_kernel kernel, const blas1_call *call) {
    EACH_VECTOR_OF(kernel, i) {
        if (UNLIKELY(call->vectors[i].inc != 1))
            return false;
    }
    return true;
}

/* Whether normalising would change nothing. */
INLINE bool is_already_normal(blas1_kernel kernel, const blas1_call *call) {
    EACH_SCALAR_OF(kernel, i) {
        if (needs_converting(kernel, call, i))
            return false;
    }
    return !converts_result(kernel, call) && is_dense(kernel, call);
}

INLINE bool has_fast_increments(const struct blas1_handle_s *h, blas1_kernel kernel,
                                const blas1_call *call) {
    const bool is_search = info_of(kernel).sweep == SWEEP_extreme;
    const int64_t least = needs_positive_increment(kernel, is_search) ? 1 : -MAX_FAST_INCREMENT;
    bool has_no_gaps = true;
    EACH_VECTOR_OF(kernel, i) {
        const int64_t inc = call->vectors[i].inc;
        if (UNLIKELY(inc < least || inc > MAX_FAST_INCREMENT || inc == 0))
            return false;
        has_no_gaps = has_no_gaps && magnitude64(inc) == 1;
    }
    return LIKELY((uint64_t)call->n <= max_fast_length(h, STRIDED_ELEMENT_BYTES)) || has_no_gaps;
}

/* Whether it is plain that the order of the elements does not matter. */
INLINE bool has_independent_vectors(blas1_kernel kernel, const blas1_call *call) {
    const unsigned writes = info_of(kernel).writes;
    EACH_VECTOR_OF(kernel, i) {
        EACH_VECTOR_OF(kernel, j) {
            const blas1_operand *a = &call->vectors[i];
            const blas1_operand *b = &call->vectors[j];
            if (i < j && (has_bit(writes, i) || has_bit(writes, j)) &&
                UNLIKELY(!are_plainly_independent(call->n, type_size(vector_type(call->precision)),
                                                  a->data, a->inc, b->data, b->inc)))
                return false;
        }
    }
    return true;
}
/* NOLINTEND(*.UndefinedBinaryOperatorResult,*.uninitialized.*,*.CallAndMessage) */

/* A fast kernel's arguments are the vectors, then the scalars, then the result. */
INLINE void *fast_argument(blas1_kernel kernel, const blas1_call *call, int position) {
    const op_info op = info_of(kernel);
    const int scalar = position - op.vectors;
    if (scalar < 0)
        return position < BLAS1_MAX_VECTORS ? call->vectors[position].data : NULL;
    if (scalar < op.scalars)
        return call->scalars[scalar].data;
    return scalar == op.scalars && op.results ? call->result.data : NULL;
}

/* A backend may leave any entry of its tables null. */
INLINE bool has_fast_kernel(const struct blas1_handle_s *h, blas1_kernel kernel,
                            const blas1_call *call) {
    return is_dense(kernel, call) ? h->fast_path.kernels[call->precision][kernel] != NULL
                                  : h->fast_path.strided_kernels[call->precision][kernel] != NULL;
}

INLINE blas1_status run_fast_kernel(const struct blas1_handle_s *h, blas1_kernel kernel,
                                    const blas1_call *call) {
    if (is_dense(kernel, call))
        return h->fast_path.kernels[call->precision][kernel](
            call->n, fast_argument(kernel, call, 0), fast_argument(kernel, call, 1),
            fast_argument(kernel, call, 2), fast_argument(kernel, call, 3),
            fast_argument(kernel, call, 4));
    const op_info op = info_of(kernel);
    void *pointers[MAX_FAST_ARGUMENTS];
    int64_t incs[BLAS1_MAX_VECTORS];
    UNROLL
    for (int i = 0; i < MAX_FAST_ARGUMENTS; i++)
        if (i < op.vectors + op.scalars + (op.results > 0))
            pointers[i] = fast_argument(kernel, call, i);
    EACH_VECTOR_OF(kernel, i) {
        incs[i] = call->vectors[i].inc;
    }
    return h->fast_path.strided_kernels[call->precision][kernel](call->n, pointers, incs);
}

/* Fast kernels give a float where the caller wants a 16-bit result. */
INLINE blas1_status run_fast_and_convert(const struct blas1_handle_s *h, blas1_kernel kernel,
                                         blas1_call *call) {
    if (!converts_result(kernel, call))
        return run_fast_kernel(h, kernel, call);
    float wide = 0;
    void *result = call->result.data;
    call->result.data = &wide;
    const blas1_status status = run_fast_kernel(h, kernel, call);
    call->result.data = result;
    if (!status)
        write_part(result, call->result.type, 0, wide);
    return status;
}

#endif
