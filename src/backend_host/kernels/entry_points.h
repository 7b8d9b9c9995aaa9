/* The three kinds of entry to a sweep: the fast path, a span from the general path, and a range of
 * short batch items. */
#ifndef BLAS1_HOST_ENTRY_POINTS_H
#define BLAS1_HOST_ENTRY_POINTS_H

#include "backend_host/kernels/sweep_blocks.h"
#include "backend_host/kernels/sweep_extreme.h"
#include "backend_host/kernels/sweep_update.h"

#include "ops/results.h"

INLINE bool delegates_to_avx2(blas1_kernel kernel, const int64_t *incs) {
    return HAS_LANE_MASKS && !uses_masked_stride(kernel, incs);
}

INLINE void dispatch_span(blas1_kernel kernel, const host_span *span, bool dense,
                          partial *reduced) {
    const op_info op = info_of(kernel);
    if (!dense && delegates_to_avx2(kernel, span->inc))
        AVX2_KERNELS->strided_span[kernel](span, reduced);
    else if (op.sweep == SWEEP_extreme)
        extreme_span(accumulator_kind_of(kernel), span, dense, reduced);
    else if (op.results)
        sum_span(kernel, span, dense, reduced);
    else
        update_span(kernel, span, dense);
}

INLINE void run_short(blas1_kernel kernel, const factors *f, cursor pos, int64_t n,
                      partial *reduced) {
    const op_info op = info_of(kernel);
    if (op.sweep == SWEEP_extreme) {
        reduced->index =
            search_short(accumulator_kind_of(kernel), pos.at[0], ELEMENT_SIZE, n, true);
        reduced->rank = 0; /* these entries serve only the routines that return the index */
    } else if (op.results) {
        running_sums acc;
        sum_short(kernel, f, pos, n, &acc);
        flush_block(kernel, &acc, pos.at[0], 1, n, reduced);
    } else if (!f->is_identity) {
        if (written_only(op) && n >= WIDTH)
            overwrite_short(kernel, f, pos, n);
        else
            update_short(kernel, f, pos, n);
    }
}

INLINE coefficients fast_coefficients(blas1_kernel kernel, void *const *p) {
    const int first = info_of(kernel).vectors;
    return fetch_coefficients(kernel, p[first], natural_scalar_type(kernel, PRECISION, 0),
                              p[first < 4 ? first + 1 : first],
                              natural_scalar_type(kernel, PRECISION, 1), NULL, 0);
}

INLINE void store_fast_results(blas1_kernel kernel, const partial *reduced, double addend,
                               void *const *p) {
    const op_info op = info_of(kernel);
    UNROLL
    for (int i = 0; i < 2; i++)
        if (i < op.results)
            store_encoded(
                p[op.vectors + op.scalars], i,
                encode_result(kernel, reduced, i, addend, natural_result_type(kernel, PRECISION)));
}

/* The fast path for vectors that are too long for its inline loop. */
INLINE blas1_status run_as_span(blas1_kernel kernel, span_kernel run, int64_t n, void *const *p,
                                bool dense, const int64_t *incs) {
    host_span span;
    partial reduced;
    span.n = n;
    UNROLL
    for (int i = 0; i < BLAS1_MAX_VECTORS; i++)
        if (i < info_of(kernel).vectors) {
            span.at[i] = p[i];
            if (!dense)
                span.inc[i] = incs[i];
        }
    span.access = direct_access();
    const coefficients k = fast_coefficients(kernel, p);
    if (info_of(kernel).scalars)
        span.k = k;
    if (!k.is_identity)
        run(&span, &reduced);
    store_fast_results(kernel, &reduced, k.value[0].re, p);
    return BLAS1_SUCCESS;
}

INLINE blas1_status run_fast_strided(blas1_kernel kernel, blas1_strided_kernel long_kernel,
                                     int64_t n, void *const *p, const int64_t *incs) {
    const op_info op = info_of(kernel);
    const bool is_long = n > STRIDED_SHORT_LIMIT;
    if (HAS_LANE_MASKS && (!is_long || delegates_to_avx2(kernel, incs)))
        return AVX2_KERNELS->fast_strided[kernel](n, p, incs);
    if (is_long)
        return long_kernel(n, p, incs);
    const coefficients k = fast_coefficients(kernel, p);
    const factors f = make_factors(&k);
    cursor pos = {{NULL}};
    steps step = {{0}};
    partial reduced;
    UNROLL
    for (int i = 0; i < BLAS1_MAX_VECTORS; i++)
        if (i < op.vectors) {
            pos.at[i] = p[i];
            step.of[i] = incs[i] * ELEMENT_SIZE;
        }
    if (op.sweep == SWEEP_extreme) {
        reduced.index = search_short(accumulator_kind_of(kernel), pos.at[0], step.of[0], n, false);
        reduced.rank = 0;
    } else if (op.results) {
        running_sums acc;
        clear_sums(kernel, &acc);
        sum_singly(kernel, &f, AS_IS, pos, step, n, &acc);
        if (UNLIKELY(scale_needed(kernel, &acc) != AS_IS))
            return long_kernel(n, p, incs);
        flush_sums(kernel, AS_IS, &acc, &reduced);
    } else if (!f.is_identity) {
        update_strided(kernel, &f, pos, step, n);
    }
    store_fast_results(kernel, &reduced, k.value[0].re, p);
    return BLAS1_SUCCESS;
}

INLINE blas1_status run_fast(blas1_kernel kernel, blas1_lane_kernel long_kernel, int64_t n,
                             void *const *p) {
    if (n > (info_of(kernel).sweep == SWEEP_extreme ? SEARCH_SHORT_LIMIT : SHORT_LIMIT))
        return long_kernel(n, p[0], p[1], p[2], p[3], p[4]);
    const coefficients k = fast_coefficients(kernel, p);
    const factors f = make_factors(&k);
    const cursor pos = {{p[0], p[1], p[2], p[3], p[4]}};
    partial reduced;
    if (rescales(kernel)) {
        /* Leaving the rare second pass to long_kernel spares this function a stack frame. */
        running_sums acc;
        sum_short(kernel, &f, pos, n, &acc);
        if (UNLIKELY(scale_needed(kernel, &acc) != AS_IS))
            return long_kernel(n, p[0], p[1], NULL, NULL, NULL);
        flush_sums(kernel, AS_IS, &acc, &reduced);
    } else {
        run_short(kernel, &f, pos, n, &reduced);
    }
    store_fast_results(kernel, &reduced, k.value[0].re, p);
    return BLAS1_SUCCESS;
}

INLINE void loop_over_items(blas1_kernel kernel, const blas1_call *call, const coefficients *k,
                            int64_t first, int64_t end, int64_t n) {
    const op_info op = info_of(kernel);
    /* Copies, since the compiler cannot know that the stores leave the call alone. */
    const blas1_operand x = call->vectors[0];
    const blas1_operand y = call->vectors[op.vectors - 1];
    const bool scalars_vary = op.scalars && varies_by_item(&call->scalars[0]);
    void *const results = op.results ? call->result.data : NULL;
    const blas1_type result_type = op.sweep == SWEEP_sum ? call->result.type : BLAS1_TYPE_I64;
    factors f = factors_from(kernel, k);
    NO_UNROLL
    for (int64_t item = first; item < end; item++) {
        cursor pos = {{NULL}};
        if (x.indirect) {
            pos.at[0] = ((char *const *)x.data)[item];
            pos.at[1] = ((char *const *)y.data)[item];
        } else {
            pos.at[0] = (char *)x.data + item * x.stride * ELEMENT_SIZE;
            pos.at[1] = (char *)y.data + item * y.stride * ELEMENT_SIZE;
        }
        if (scalars_vary)
            f = fetch_item_factors(kernel, call->scalars, item);
        partial reduced;
        run_short(kernel, &f, pos, n, &reduced);
        if (op.results)
            store_encoded(results, item, encode_result(kernel, &reduced, 0, 0, result_type));
    }
}

INLINE void run_items(blas1_kernel kernel, const blas1_call *call, const coefficients *k,
                      int64_t first, int64_t end) {
    /* The mask changes nothing, but tells the compiler that n < WIDTH. It then drops the loops over
     * whole vecs from this copy. */
    if (call->n < WIDTH)
        loop_over_items(kernel, call, k, first, end, call->n & (WIDTH - 1));
    else
        loop_over_items(kernel, call, k, first, end, call->n);
}

#endif
