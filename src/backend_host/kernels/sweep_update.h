/* The loops that run an update formula over vectors. */
#ifndef BLAS1_HOST_SWEEP_UPDATE_H
#define BLAS1_HOST_SWEEP_UPDATE_H

#include "backend_host/kernels/sweep_masked_stride.h"
#include "backend_host/kernels/sweep_realigned.h"

enum { UPDATE_UNROLL = 4, ROUND = UPDATE_UNROLL * WIDTH, ROUND_BYTES = ROUND * ELEMENT_SIZE };
/* The longest section of an interleaved update. Sections lie an odd number of rounds apart, since
 * at a power of two they would compete for the same sets of L1. */
enum { MAX_SECTION_BYTES = 1025 << 10 };

/* Whether the formula tests each coefficient for 0, so as to ignore the vector that it
 * multiplies. */
INLINE bool tests_for_zeros(blas1_kernel kernel) {
    return has_role(kernel, TIMES_ALPHA | TIMES_BETA) && !skips_zero_alpha(kernel);
}

INLINE cursor update_run(blas1_kernel kernel, const factors *f, cursor pos, int count) {
    vec v[MAX_OPERANDS];
    update_operands(kernel, f, pos, count, v);
    return advance(sweep_info_of(kernel), pos, count);
}

/* Updates fewer than WIDTH elements, in pieces of falling powers of two. Unlike a masked or
 * overlapping store, each piece can be forwarded from the store buffer to the next call's load. */
INLINE cursor update_rest(blas1_kernel kernel, const factors *f, cursor pos, int64_t n) {
    UNROLL
    for (int count = 8; count > 0; count /= 2)
        if (count < WIDTH && (n & count))
            pos = update_run(kernel, f, pos, count);
    return pos;
}

INLINE void update_short(blas1_kernel kernel, const factors *f, cursor pos, int64_t n) {
    NO_UNROLL
    for (uint64_t left = (uint64_t)n / WIDTH; left > 0; left--)
        pos = update_run(kernel, f, pos, WIDTH);
    update_rest(kernel, f, pos, n);
}

/* For an output that is not read, and n >= WIDTH. Its last vec overlaps the one before it, and is
 * computed first, since the output may be an input. */
INLINE void overwrite_short(blas1_kernel kernel, const factors *f, cursor pos, int64_t n) {
    const op_info op = sweep_info_of(kernel);
    const cursor last = advance(op, pos, n - WIDTH);
    vec v[MAX_OPERANDS];
    load_operands(kernel, last, WIDTH, v);
    update_step(kernel, f, v);
    NO_UNROLL
    for (; n > WIDTH; n -= WIDTH)
        pos = update_run(kernel, f, pos, WIDTH);
    store_operands(kernel, last, WIDTH, v);
}

/* All loads come before the stores. Otherwise a store would delay later loads whose addresses
 * differ from it by a multiple of 4 KiB. */
INLINE cursor update_unrolled(blas1_kernel kernel, const factors *f, cursor pos, bool streaming) {
    const op_info op = sweep_info_of(kernel);
    vec v[UPDATE_UNROLL][MAX_OPERANDS];
    UNROLL
    for (int u = 0; u < UPDATE_UNROLL; u++) {
        load_operands(kernel, advance(op, pos, (int64_t)u * WIDTH), WIDTH, v[u]);
        update_step(kernel, f, v[u]);
    }
    UNROLL
    for (int nth = 0; nth < MAX_OPERANDS; nth++) {
        const int i = nth_stored(kernel, nth, MAX_OPERANDS);
        UNROLL
        for (int u = 0; u < UPDATE_UNROLL; u++) {
            if (!has_bit(op.writes, i))
                break;
            if (streaming)
                stream_run(pos.at[i] + (int64_t)u * WIDTH_BYTES, v[u][i], moves_bits(kernel));
            else
                store_run(pos.at[i] + (int64_t)u * WIDTH_BYTES, v[u][i], WIDTH, moves_bits(kernel));
        }
    }
    return advance(op, pos, ROUND);
}

/* Whether non-temporal stores can be used. They save reading lines that will be overwritten
 * whole. */
INLINE bool may_stream(op_info op, cursor pos) {
    bool streams = written_only(op) == op.writes;
    UNROLL
    for (int i = 0; i < MAX_OPERANDS; i++) {
        streams &= !has_bit(op.writes, i) || (uintptr_t)pos.at[i] % WIDTH_BYTES == 0;
        streams &= !has_bit(op.reads, i) || pos.at[i] != pos.at[leading_operand(op)];
    }
    return streams;
}

/* The loop for data beyond a core's own caches, with prefetching, interleaving and non-temporal
 * stores as planned. Returns how many of the rounds it did. */
INLINE int64_t update_from_memory(blas1_kernel kernel, const factors *f, cursor pos, int64_t rounds,
                                  access_plan plan) {
    const op_info op = sweep_info_of(kernel);
    const bool streaming = plan.exceeds_cache && may_stream(op, pos);
    int64_t left = rounds;
    while (left >= plan.interleave) {
        const int64_t depth =
            (min64(MAX_SECTION_BYTES / ROUND_BYTES, left / plan.interleave) - 1) | 1;
        const int64_t section_length = depth * ROUND;
        NO_UNROLL
        for (int64_t first = 0; first < section_length; first += ROUND) {
            NO_UNROLL
            for (int64_t start = first; start < plan.interleave * section_length;
                 start += section_length) {
                const cursor at = advance(op, pos, start);
                if (plan.ahead)
                    prefetch_operands(op.reads, at, UPDATE_UNROLL, plan.ahead);
                if (plan.ahead && !streaming)
                    prefetch_operands(written_only(op), at, UPDATE_UNROLL, plan.ahead);
                update_unrolled(kernel, f, at, streaming);
            }
        }
        pos = advance(op, pos, plan.interleave * section_length);
        left -= plan.interleave * depth;
    }
    if (streaming)
        finish_streaming();
    return rounds - left;
}

INLINE void update_dense(blas1_kernel kernel, const factors *f, cursor pos, int64_t n,
                         access_plan plan) {
    const op_info op = sweep_info_of(kernel);
    const int head = (int)min64(n, elements_before_boundary(pos.at[leading_operand(op)]));
    pos = update_rest(kernel, f, pos, head);
    n -= head;
    int64_t rounds = (int64_t)((uint64_t)n / ROUND);
    const int64_t done = UNLIKELY(plan.exceeds_cache || plan.ahead || plan.interleave > 1)
                             ? update_from_memory(kernel, f, pos, rounds, plan)
                             : run_realigned(kernel, f, pos, rounds, UPDATE_UNROLL, NULL);
    pos = advance(op, pos, done * ROUND);
    rounds -= done;
    NO_UNROLL
    for (; rounds > 0; rounds--)
        pos = update_unrolled(kernel, f, pos, false);
    update_short(kernel, f, pos, n & (ROUND - 1));
}

INLINE cursor update_pair(blas1_kernel kernel, const factors *f, cursor pos, stride_pair strides) {
    update_run(kernel, f, pos, 1);
    update_run(kernel, f, advance_by(sweep_info_of(kernel), pos, strides.single, 1), 1);
    return past_pair(sweep_info_of(kernel), pos, strides);
}

/* Strictly one element after another, as an output with increment 0 requires. */
INLINE void update_strided(blas1_kernel kernel, const factors *f, cursor pos, steps step,
                           int64_t n) {
    const stride_pair strides = stride_pair_of(sweep_info_of(kernel), step);
    NO_UNROLL
    for (uint64_t rounds = (uint64_t)n / 4; rounds > 0; rounds--)
        pos = update_pair(kernel, f, update_pair(kernel, f, pos, strides), strides);
    if (n & 2)
        pos = update_pair(kernel, f, pos, strides);
    if (n & 1)
        update_run(kernel, f, pos, 1);
}

INLINE void update_span(blas1_kernel kernel, const host_span *span, bool dense) {
    const op_info op = sweep_info_of(kernel);
    const cursor pos = span_cursor(op, span);
    factors f = factors_from(kernel, &span->k);
    bool has_zero = false;
    UNROLL
    for (int i = 0; i < PANEL; i++)
        has_zero |= tests_for_zeros(kernel) && i < op.scalars && f.is_zero[i];
    if (!dense && HAS_LANE_MASKS) {
        update_masked_stride(kernel, &f, pos, span->inc[0], span->n);
    } else if (!dense) {
        update_strided(kernel, &f, pos, span_steps(op, span), span->n);
    } else if (UNLIKELY(has_zero)) {
        update_dense(kernel, &f, pos, span->n, span->access);
    } else { /* the same loop, with the tests compiled away */
        f.is_zero[0] = f.is_zero[1] = false;
        update_dense(kernel, &f, pos, span->n, span->access);
    }
}

#endif
