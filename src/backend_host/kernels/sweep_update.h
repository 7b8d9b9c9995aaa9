/* The loops that run an update formula over vectors. */
#ifndef BLAS1_HOST_SWEEP_UPDATE_H
#define BLAS1_HOST_SWEEP_UPDATE_H

#include "backend_host/kernels/sweep_realigned.h"
#include "backend_host/kernels/sweep_spaced.h"

enum { UPDATE_UNROLL = 4, ROUND = UPDATE_UNROLL * WIDTH, ROUND_BYTES = ROUND * ELEMENT_SIZE };
/* Ways lie an odd number of rounds apart. At a power of two they collide in the nearest cache. */
enum { MOST_WAY_BYTES = 1025 << 10 };

/* The formulas that look at each coefficient to keep a zero's vector out. */
INLINE bool tests_for_zeros(blas1_kernel kernel) {
    return has_role(kernel, TIMES_ALPHA | TIMES_BETA) && !skips_zero_alpha(kernel);
}

INLINE streams update_run(blas1_kernel kernel, const factors *f, streams s, int count) {
    vec v[MAX_STREAMS];
    update_streams(kernel, f, s, count, v);
    return advance(streams_of(kernel), s, count);
}

/* Fewer than WIDTH elements, in runs of falling powers of two. Unlike a masked or overlapping
 * store, each run can be forwarded to the next call's load of it. */
INLINE streams update_rest(blas1_kernel kernel, const factors *f, streams s, int64_t n) {
    UNROLL
    for (int count = 8; count > 0; count /= 2)
        if (count < WIDTH && (n & count))
            s = update_run(kernel, f, s, count);
    return s;
}

INLINE void update_short(blas1_kernel kernel, const factors *f, streams s, int64_t n) {
    NO_UNROLL
    for (uint64_t left = (uint64_t)n / WIDTH; left > 0; left--)
        s = update_run(kernel, f, s, WIDTH);
    update_rest(kernel, f, s, n);
}

/* For an output that is not read, and n >= WIDTH. Its last vec overlaps the one before it, and is
 * computed first, since the output may be an input. */
INLINE void overwrite_short(blas1_kernel kernel, const factors *f, streams s, int64_t n) {
    const kernel_shape shape = streams_of(kernel);
    const streams last = advance(shape, s, n - WIDTH);
    vec v[MAX_STREAMS];
    load_streams(kernel, last, WIDTH, v);
    update_step(kernel, f, v);
    NO_UNROLL
    for (; n > WIDTH; n -= WIDTH)
        s = update_run(kernel, f, s, WIDTH);
    store_streams(kernel, last, WIDTH, v);
}

/* All loads come before the stores, which would otherwise delay loads a page apart from them. */
INLINE streams update_unrolled(blas1_kernel kernel, const factors *f, streams s, bool streaming) {
    const kernel_shape shape = streams_of(kernel);
    vec v[UPDATE_UNROLL][MAX_STREAMS];
    UNROLL
    for (int u = 0; u < UPDATE_UNROLL; u++) {
        load_streams(kernel, advance(shape, s, (int64_t)u * WIDTH), WIDTH, v[u]);
        update_step(kernel, f, v[u]);
    }
    UNROLL
    for (int nth = 0; nth < MAX_STREAMS; nth++) {
        const int i = nth_stored(kernel, nth, MAX_STREAMS);
        UNROLL
        for (int u = 0; u < UPDATE_UNROLL; u++) {
            if (!has_bit(shape.writes, i))
                break;
            if (streaming)
                stream_run(s.at[i] + (int64_t)u * WIDTH_BYTES, v[u][i], moves_bits(kernel));
            else
                store_run(s.at[i] + (int64_t)u * WIDTH_BYTES, v[u][i], WIDTH, moves_bits(kernel));
        }
    }
    return advance(shape, s, ROUND);
}

/* Writing past the caches saves reading lines that are about to be overwritten whole. */
INLINE bool may_stream(kernel_shape shape, streams s) {
    const int lead = leading_stream(shape);
    bool is_input = false;
    UNROLL
    for (int i = 0; i < MAX_STREAMS; i++)
        is_input |= has_bit(shape.reads, i) && s.at[i] == s.at[lead];
    return written_only(shape) && !is_input && (uintptr_t)s.at[lead] % WIDTH_BYTES == 0;
}

/* For data from beyond the nearer caches. Returns how many of the rounds it did. */
INLINE int64_t update_remote(blas1_kernel kernel, const factors *f, streams s, int64_t rounds,
                             route r) {
    const kernel_shape shape = streams_of(kernel);
    const bool streaming = r.far && may_stream(shape, s);
    int64_t left = rounds;
    while (left >= r.ways) {
        const int64_t depth = (min64(MOST_WAY_BYTES / ROUND_BYTES, left / r.ways) - 1) | 1;
        const int64_t apart = depth * ROUND;
        NO_UNROLL
        for (int64_t first = 0; first < apart; first += ROUND) {
            NO_UNROLL
            for (int64_t start = first; start < r.ways * apart; start += apart) {
                const streams at = advance(shape, s, start);
                if (r.ahead)
                    prefetch_streams(shape.reads, at, UPDATE_UNROLL, r.ahead);
                if (r.ahead && !streaming)
                    prefetch_streams(written_only(shape), at, UPDATE_UNROLL, r.ahead);
                update_unrolled(kernel, f, at, streaming);
            }
        }
        s = advance(shape, s, r.ways * apart);
        left -= r.ways * depth;
    }
    if (streaming)
        finish_streaming();
    return rounds - left;
}

INLINE void update_dense(blas1_kernel kernel, const factors *f, streams s, int64_t n, route r) {
    const kernel_shape shape = streams_of(kernel);
    const int head = (int)min64(n, elements_before_boundary(s.at[leading_stream(shape)]));
    s = update_rest(kernel, f, s, head);
    n -= head;
    int64_t rounds = (int64_t)((uint64_t)n / ROUND);
    const int64_t done = UNLIKELY(r.far || r.ahead || r.ways > 1)
                             ? update_remote(kernel, f, s, rounds, r)
                             : run_realigned(kernel, f, s, rounds, UPDATE_UNROLL, NULL);
    s = advance(shape, s, done * ROUND);
    rounds -= done;
    NO_UNROLL
    for (; rounds > 0; rounds--)
        s = update_unrolled(kernel, f, s, false);
    update_short(kernel, f, s, n & (ROUND - 1));
}

INLINE streams update_pair(blas1_kernel kernel, const factors *f, streams s, gait g) {
    update_run(kernel, f, s, 1);
    update_run(kernel, f, advance_by(streams_of(kernel), s, g.single, 1), 1);
    return past_pair(streams_of(kernel), s, g);
}

/* One element after another, which is also what an output's increment of 0 means. */
INLINE void update_strided(blas1_kernel kernel, const factors *f, streams s, steps step,
                           int64_t n) {
    const gait g = gait_of(streams_of(kernel), step);
    NO_UNROLL
    for (uint64_t rounds = (uint64_t)n / 4; rounds > 0; rounds--)
        s = update_pair(kernel, f, update_pair(kernel, f, s, g), g);
    if (n & 2)
        s = update_pair(kernel, f, s, g);
    if (n & 1)
        update_run(kernel, f, s, 1);
}

INLINE void update_span(blas1_kernel kernel, const host_span *span, bool dense) {
    const kernel_shape shape = streams_of(kernel);
    const streams s = span_streams(shape, span);
    factors f = given_factors(kernel, &span->k);
    bool has_zero = false;
    UNROLL
    for (int i = 0; i < PANEL; i++)
        has_zero |= tests_for_zeros(kernel) && i < shape.scalars && f.is_zero[i];
    if (!dense && HAS_LANE_MASKS) {
        update_spaced(kernel, &f, s, span->inc[0], span->n);
    } else if (!dense) {
        update_strided(kernel, &f, s, span_steps(shape, span), span->n);
    } else if (UNLIKELY(has_zero)) {
        update_dense(kernel, &f, s, span->n, span->route);
    } else { /* the same loop, with the tests compiled away */
        f.is_zero[0] = f.is_zero[1] = false;
        update_dense(kernel, &f, s, span->n, span->route);
    }
}

#endif
