/* The inner loops of a sum, over one block. They also apply a fused operation's update. */
#ifndef BLAS1_HOST_SWEEP_SUM_H
#define BLAS1_HOST_SWEEP_SUM_H

#include "backend_host/kernels/sweep_masked_stride.h"
#include "backend_host/kernels/sweep_realigned.h"

/* To bound the rounding error, an accumulator's lane takes about this many terms at most before its
 * block is flushed into a partial. */
enum { CHAIN = IS_DOUBLE ? 512 : 64 };

/* Eight independent accumulators hide the latency of an addition on every core that we know. */
INLINE int sum_unroll(blas1_kernel kernel) {
    return sum_count(kernel) >= 8 ? 1 : MAX_UNROLL / sum_count(kernel);
}

/* Adds the accumulators into the first, by halves. */
INLINE void add_accumulators(blas1_kernel kernel, running_sums *acc, int count) {
    UNROLL
    for (int j = 0; j < PARTS * PANEL; j++) {
        if (j >= sum_count(kernel))
            break;
        UNROLL
        for (int u = MAX_UNROLL - 1; u > 0; u--) {
            const int half = u >= 4 ? 4 : u >= 2 ? 2 : 1;
            if (u < count)
                acc[u - half].term[j] = vec_add(acc[u - half].term[j], acc[u].term[j]);
        }
    }
}

INLINE void fold_sums(blas1_kernel kernel, running_sums *acc, int count) {
    add_accumulators(kernel, acc, count);
    UNROLL
    for (int j = 0; j < PARTS * PANEL; j++)
        if (j < sum_count(kernel))
            acc->term[j] = vec_fold(acc->term[j]);
}

INLINE void clear_accumulators(blas1_kernel kernel, running_sums *acc, int count) {
    UNROLL
    for (int u = 0; u < MAX_UNROLL; u++)
        if (u < count)
            clear_sums(kernel, &acc[u]);
}

/* Moves the next accumulator to index 0. A loop can then use them in turn with no variable index,
 * which would force them out of registers. */
INLINE void rotate_accumulators(blas1_kernel kernel, running_sums *acc, int count) {
    UNROLL
    for (int j = 0; j < PARTS * PANEL; j++) {
        if (j >= sum_count(kernel))
            break;
        const vec first = acc[0].term[j];
        UNROLL
        for (int u = 0; u < MAX_UNROLL - 1; u++)
            if (u < count - 1)
                acc[u].term[j] = acc[u + 1].term[j];
        acc[count - 1].term[j] = first;
    }
}

INLINE void sum_run(blas1_kernel kernel, const factors *f, running_sums *acc, cursor pos) {
    vec v[MAX_OPERANDS];
    update_operands(kernel, f, pos, WIDTH, v);
    sum_step(kernel, AS_IS, acc, v);
}

/* Where overflow raises no exception, nrm2's main loop does not cap each element, but caps its sums
 * once at the end. */
INLINE bool caps_late(blas1_kernel kernel) {
    return OVERFLOWS_QUIETLY && accumulator_kind_of(kernel) == ACCUMULATE_NORM && rescales(kernel);
}

INLINE void sum_long_run(blas1_kernel kernel, const factors *f, running_sums *acc, cursor pos) {
#if OVERFLOWS_QUIETLY
    if (caps_late(kernel)) {
        const vec x = in_register(load_run(pos.at[0], WIDTH));
        acc->term[0] = vec_fma_quietly(x, x, acc->term[0]);
        return;
    }
#endif
    sum_run(kernel, f, acc, pos);
}

/* Elements `from` to `to` - 1 of the vecs at s. */
INLINE void sum_part(blas1_kernel kernel, const factors *f, running_sums *acc, cursor pos, int from,
                     int to) {
    const op_info op = sweep_info_of(kernel);
    vec v[MAX_OPERANDS];
    UNROLL
    for (int i = 0; i < MAX_OPERANDS; i++)
        v[i] = has_bit(op.reads, i) ? load_part(pos.at[i], from, to) : vec_splat(0);
    update_step(kernel, f, v);
    UNROLL
    for (int i = 0; i < MAX_OPERANDS; i++)
        if (has_bit(op.writes, i)) {
            store_part(pos.at[i], v[i], from, to);
            v[i] = vec_keep(v[i], from, to); /* an infinite alpha turns the padding into NaN */
        }
    sum_step(kernel, AS_IS, acc, v);
}

INLINE cursor sum_unrolled(blas1_kernel kernel, const factors *f, running_sums *acc, cursor pos,
                           int unroll, bool is_long) {
    UNROLL
    for (int u = 0; u < MAX_UNROLL; u++)
        if (u < unroll) {
            if (is_long)
                sum_long_run(kernel, f, &acc[u], pos);
            else
                sum_run(kernel, f, &acc[u], pos);
            pos = advance(sweep_info_of(kernel), pos, WIDTH);
        }
    return pos;
}

/* The loops from here on leave their result in acc[0], folded: all accumulators and lanes are added
 * into its first element. */
INLINE void sum_short(blas1_kernel kernel, const factors *f, cursor pos, int64_t n,
                      running_sums *acc) {
    const op_info op = sweep_info_of(kernel);
    const int unroll = sum_unroll(kernel) >= 4 ? sum_unroll(kernel) / 2 : 1;
    uint64_t vecs = (uint64_t)n / WIDTH;
    clear_sums(kernel, acc);
    if (unroll > 1 && vecs >= 8) {
        running_sums chains[MAX_UNROLL];
        clear_accumulators(kernel, chains, unroll);
        NO_UNROLL
        for (; vecs >= (unsigned)unroll; vecs -= (unsigned)unroll)
            pos = sum_unrolled(kernel, f, chains, pos, unroll, false);
        add_accumulators(kernel, chains, unroll);
        *acc = chains[0];
    }
    NO_UNROLL
    for (; vecs > 0; vecs--) {
        sum_run(kernel, f, acc, pos);
        pos = advance(op, pos, WIDTH);
    }
    if (n & (WIDTH - 1))
        sum_part(kernel, f, acc, pos, 0, (int)(n & (WIDTH - 1)));
    fold_sums(kernel, acc, 1);
}

INLINE void sum_element(blas1_kernel kernel, const factors *f, sum_scale scale, running_sums *acc,
                        cursor pos) {
    vec v[MAX_OPERANDS];
    update_operands(kernel, f, pos, 1, v);
    sum_step(kernel, scale, acc, v);
}

INLINE cursor sum_pair(blas1_kernel kernel, const factors *f, sum_scale scale, running_sums *acc,
                       cursor pos, stride_pair strides) {
    sum_element(kernel, f, scale, &acc[0], pos);
    sum_element(kernel, f, scale, &acc[1],
                advance_by(sweep_info_of(kernel), pos, strides.single, 1));
    return past_pair(sweep_info_of(kernel), pos, strides);
}

/* Adds n elements, one at a time, to acc[0], which must be folded. Each element is repeated across
 * its vec, so acc[0] stays folded. */
INLINE void sum_singly(blas1_kernel kernel, const factors *f, sum_scale scale, cursor pos,
                       steps step, int64_t n, running_sums *acc) {
    const int count = sum_count(kernel) == 1 ? 4 : 2;
    const stride_pair strides = stride_pair_of(sweep_info_of(kernel), step);
    running_sums chains[4] = {*acc};
    clear_accumulators(kernel, chains + 1, count - 1);
    NO_UNROLL
    for (uint64_t rounds = (uint64_t)n / (unsigned)count; rounds > 0; rounds--) {
        pos = sum_pair(kernel, f, scale, chains, pos, strides);
        if (count > 2)
            pos = sum_pair(kernel, f, scale, chains + 2, pos, strides);
    }
    if (count > 2 && (n & 2))
        pos = sum_pair(kernel, f, scale, chains, pos, strides);
    if (n & 1)
        sum_element(kernel, f, scale, &chains[count - 1], pos);
    add_accumulators(kernel, chains, count);
    *acc = chains[0];
}

/* How many elements to peel so that the loads are aligned. That only rotates the elements among the
 * accumulators' lanes, so the folded sum has the same bits at any alignment. */
INLINE int aligning_head(blas1_kernel kernel, cursor pos) {
    const int lead = is_panel(kernel) ? 1 : leading_operand(sweep_info_of(kernel));
    return elements_before_boundary(pos.at[lead]) * ALIGNS_LOADS;
}

INLINE void start_long(blas1_kernel kernel, const factors *f, cursor pos, int head,
                       running_sums *acc) {
    const int unroll = sum_unroll(kernel);
    clear_accumulators(kernel, acc, unroll);
    if (head)
        sum_part(kernel, f, &acc[unroll - 1], advance(sweep_info_of(kernel), pos, head - WIDTH),
                 WIDTH - head, WIDTH);
}

INLINE uint64_t long_rounds(blas1_kernel kernel, int64_t n) {
    return (uint64_t)n / WIDTH / (unsigned)sum_unroll(kernel);
}

/* Sums the remainder of n elements after the unrolled loop, which stopped at `pos`, and folds. */
INLINE void finish_long(blas1_kernel kernel, const factors *f, cursor pos, int64_t n,
                        running_sums *acc) {
    const op_info op = sweep_info_of(kernel);
    const int unroll = sum_unroll(kernel);
    UNROLL
    for (int u = 0; u < MAX_UNROLL; u++)
        if (caps_late(kernel))
            acc[u].term[0] = vec_at_most(acc[u].term[0], vec_splat(power_of_two(2 * CAP_EXPONENT)));
    NO_UNROLL
    for (uint64_t left = (uint64_t)n / WIDTH % (unsigned)unroll; left > 0; left--) {
        sum_run(kernel, f, acc, pos);
        pos = advance(op, pos, WIDTH);
        rotate_accumulators(kernel, acc, unroll);
    }
    if (n & (WIDTH - 1))
        sum_part(kernel, f, acc, pos, 0, (int)(n & (WIDTH - 1)));
    fold_sums(kernel, acc, unroll);
    /* Padding turns a sum of -0 into +0, and there is padding only at some alignments. Adding 0
     * makes it +0 at all of them. */
    UNROLL
    for (int j = 0; j < PARTS * PANEL; j++)
        if (j < sum_count(kernel))
            acc->term[j] = vec_add(acc->term[j], vec_splat(0));
}

INLINE void sum_long(blas1_kernel kernel, const factors *f, cursor pos, int64_t n,
                     int prefetch_bytes, running_sums *acc) {
    const op_info op = sweep_info_of(kernel);
    const int unroll = sum_unroll(kernel);
    const int head = aligning_head(kernel, pos);
    uint64_t rounds = long_rounds(kernel, n - head);
    start_long(kernel, f, pos, head, acc);
    pos = advance(op, pos, head);
    if (UNLIKELY(prefetch_bytes)) {
        NO_UNROLL
        for (; rounds > 0; rounds--) {
            prefetch_operands(op.reads, pos, unroll, prefetch_bytes);
            pos = sum_unrolled(kernel, f, acc, pos, unroll, true);
        }
    }
    const int64_t done = run_realigned(kernel, f, pos, (int64_t)rounds, unroll, acc);
    pos = advance(op, pos, done * unroll * WIDTH);
    NO_UNROLL
    for (rounds -= (uint64_t)done; rounds > 0; rounds--)
        pos = sum_unrolled(kernel, f, acc, pos, unroll, true);
    finish_long(kernel, f, pos, n - head, acc);
}

/* A fused operation does not gather. It updates one element after another, as an output with
 * increment 0 requires. */
INLINE bool gathers(blas1_kernel kernel) {
    return !sweep_info_of(kernel).writes && WIDTH > 1;
}

INLINE int strided_unroll(blas1_kernel kernel) {
    return sum_unroll(kernel) >= 4 ? sum_unroll(kernel) / 2 : sum_unroll(kernel);
}

INLINE int64_t strided_block(blas1_kernel kernel) {
    return min64(GRAIN, (int64_t)CHAIN * (gathers(kernel) ? strided_unroll(kernel) * WIDTH : 2));
}

INLINE void sum_strided(blas1_kernel kernel, const factors *f, sum_scale scale, cursor pos,
                        steps step, int64_t n, running_sums *acc) {
    const op_info op = sweep_info_of(kernel);
    const int unroll = strided_unroll(kernel);
    clear_accumulators(kernel, acc, unroll);
    if (gathers(kernel) && n > STRIDED_SHORT_LIMIT) {
        for (; n >= WIDTH; n -= WIDTH) {
            vec v[MAX_OPERANDS];
            UNROLL
            for (int i = 0; i < MAX_OPERANDS; i++)
                v[i] = has_bit(op.reads, i) ? gather(pos.at[i], step.of[i]) : vec_splat(0);
            sum_step(kernel, scale, acc, v);
            pos = advance_by(op, pos, step, WIDTH);
            rotate_accumulators(kernel, acc, unroll);
        }
        fold_sums(kernel, acc, unroll);
    }
    sum_singly(kernel, f, scale, pos, step, n, acc);
}

#endif
