/* The loops that run an update formula over vectors. */
#ifndef BLAS1_HOST_SWEEP_UPDATE_H
#define BLAS1_HOST_SWEEP_UPDATE_H

#include "backend_host/kernels/sweep_masked_stride.h"
#include "backend_host/kernels/sweep_realigned.h"

enum { UPDATE_UNROLL = 4, ROUND = UPDATE_UNROLL * WIDTH, ROUND_BYTES = ROUND * ELEMENT_SIZE };
/* Ways lie an odd number of rounds apart. At a power of two they collide in the nearest cache. */
enum { MAX_SECTION_BYTES = 1025 << 10 };

/* The formulas that look at each coefficient to keep a zero's vector out. */
INLINE bool tests_for_zeros(blas1_kernel kernel) {
    return has_role(kernel, TIMES_ALPHA | TIMES_BETA) && !skips_zero_alpha(kernel);
}

INLINE cursor update_run(blas1_kernel kernel, const factors *f, cursor s, int count) {
    vec v[MAX_OPERANDS];
    update_operands(kernel, f, s, count, v);
    return advance(sweep_info_of(kernel), s, count);
}

/* Fewer than WIDTH elements, in runs of falling powers of two. Unlike a masked or overlapping
 * store, each run can be forwarded to the next call's load of it. */
INLINE cursor update_rest(blas1_kernel kernel, const factors *f, cursor s, int64_t n) {
    UNROLL
    for (int count = 8; count > 0; count /= 2)
        if (count < WIDTH && (n & count))
            s = update_run(kernel, f, s, count);
    return s;
}

INLINE void update_short(blas1_kernel kernel, const factors *f, cursor s, int64_t n) {
    NO_UNROLL
    for (uint64_t left = (uint64_t)n / WIDTH; left > 0; left--)
        s = update_run(kernel, f, s, WIDTH);
    update_rest(kernel, f, s, n);
}

/* For an output that is not read, and n >= WIDTH. Its last vec overlaps the one before it, and is
 * computed first, since the output may be an input. */
INLINE void overwrite_short(blas1_kernel kernel, const factors *f, cursor s, int64_t n) {
    const op_info op = sweep_info_of(kernel);
    const cursor last = advance(op, s, n - WIDTH);
    vec v[MAX_OPERANDS];
    load_operands(kernel, last, WIDTH, v);
    update_step(kernel, f, v);
    NO_UNROLL
    for (; n > WIDTH; n -= WIDTH)
        s = update_run(kernel, f, s, WIDTH);
    store_operands(kernel, last, WIDTH, v);
}

/* All loads come before the stores, which would otherwise delay loads a page apart from them. */
INLINE cursor update_unrolled(blas1_kernel kernel, const factors *f, cursor s, bool streaming) {
    const op_info op = sweep_info_of(kernel);
    vec v[UPDATE_UNROLL][MAX_OPERANDS];
    UNROLL
    for (int u = 0; u < UPDATE_UNROLL; u++) {
        load_operands(kernel, advance(op, s, (int64_t)u * WIDTH), WIDTH, v[u]);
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
                stream_run(s.at[i] + (int64_t)u * WIDTH_BYTES, v[u][i], moves_bits(kernel));
            else
                store_run(s.at[i] + (int64_t)u * WIDTH_BYTES, v[u][i], WIDTH, moves_bits(kernel));
        }
    }
    return advance(op, s, ROUND);
}

/* Writing past the caches saves reading lines that are about to be overwritten whole. */
INLINE bool may_stream(op_info op, cursor s) {
    const int lead = leading_operand(op);
    bool is_input = false;
    UNROLL
    for (int i = 0; i < MAX_OPERANDS; i++)
        is_input |= has_bit(op.reads, i) && s.at[i] == s.at[lead];
    return written_only(op) && !is_input && (uintptr_t)s.at[lead] % WIDTH_BYTES == 0;
}

/* For data from beyond the nearer caches. Returns how many of the rounds it did. */
INLINE int64_t update_from_memory(blas1_kernel kernel, const factors *f, cursor s, int64_t rounds,
                                  access_plan r) {
    const op_info op = sweep_info_of(kernel);
    const bool streaming = r.exceeds_cache && may_stream(op, s);
    int64_t left = rounds;
    while (left >= r.interleave) {
        const int64_t depth = (min64(MAX_SECTION_BYTES / ROUND_BYTES, left / r.interleave) - 1) | 1;
        const int64_t apart = depth * ROUND;
        NO_UNROLL
        for (int64_t first = 0; first < apart; first += ROUND) {
            NO_UNROLL
            for (int64_t start = first; start < r.interleave * apart; start += apart) {
                const cursor at = advance(op, s, start);
                if (r.ahead)
                    prefetch_operands(op.reads, at, UPDATE_UNROLL, r.ahead);
                if (r.ahead && !streaming)
                    prefetch_operands(written_only(op), at, UPDATE_UNROLL, r.ahead);
                update_unrolled(kernel, f, at, streaming);
            }
        }
        s = advance(op, s, r.interleave * apart);
        left -= r.interleave * depth;
    }
    if (streaming)
        finish_streaming();
    return rounds - left;
}

INLINE void update_dense(blas1_kernel kernel, const factors *f, cursor s, int64_t n,
                         access_plan r) {
    const op_info op = sweep_info_of(kernel);
    const int head = (int)min64(n, elements_before_boundary(s.at[leading_operand(op)]));
    s = update_rest(kernel, f, s, head);
    n -= head;
    int64_t rounds = (int64_t)((uint64_t)n / ROUND);
    const int64_t done = UNLIKELY(r.exceeds_cache || r.ahead || r.interleave > 1)
                             ? update_from_memory(kernel, f, s, rounds, r)
                             : run_realigned(kernel, f, s, rounds, UPDATE_UNROLL, NULL);
    s = advance(op, s, done * ROUND);
    rounds -= done;
    NO_UNROLL
    for (; rounds > 0; rounds--)
        s = update_unrolled(kernel, f, s, false);
    update_short(kernel, f, s, n & (ROUND - 1));
}

INLINE cursor update_pair(blas1_kernel kernel, const factors *f, cursor s, stride_pair g) {
    update_run(kernel, f, s, 1);
    update_run(kernel, f, advance_by(sweep_info_of(kernel), s, g.single, 1), 1);
    return past_pair(sweep_info_of(kernel), s, g);
}

/* One element after another, which is also what an output's increment of 0 means. */
INLINE void update_strided(blas1_kernel kernel, const factors *f, cursor s, steps step, int64_t n) {
    const stride_pair g = stride_pair_of(sweep_info_of(kernel), step);
    NO_UNROLL
    for (uint64_t rounds = (uint64_t)n / 4; rounds > 0; rounds--)
        s = update_pair(kernel, f, update_pair(kernel, f, s, g), g);
    if (n & 2)
        s = update_pair(kernel, f, s, g);
    if (n & 1)
        update_run(kernel, f, s, 1);
}

INLINE void update_span(blas1_kernel kernel, const host_span *span, bool dense) {
    const op_info op = sweep_info_of(kernel);
    const cursor s = span_cursor(op, span);
    factors f = factors_from(kernel, &span->k);
    bool has_zero = false;
    UNROLL
    for (int i = 0; i < PANEL; i++)
        has_zero |= tests_for_zeros(kernel) && i < op.scalars && f.is_zero[i];
    if (!dense && HAS_LANE_MASKS) {
        update_masked_stride(kernel, &f, s, span->inc[0], span->n);
    } else if (!dense) {
        update_strided(kernel, &f, s, span_steps(op, span), span->n);
    } else if (UNLIKELY(has_zero)) {
        update_dense(kernel, &f, s, span->n, span->access);
    } else { /* the same loop, with the tests compiled away */
        f.is_zero[0] = f.is_zero[1] = false;
        update_dense(kernel, &f, s, span->n, span->access);
    }
}

#endif
