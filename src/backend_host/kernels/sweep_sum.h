/* The loops that run a summing formula over one block, with the update that a fused one has. */
#ifndef BLAS1_HOST_SWEEP_SUM_H
#define BLAS1_HOST_SWEEP_SUM_H

#include "backend_host/kernels/sweep_masked_stride.h"
#include "backend_host/kernels/sweep_realigned.h"

/* No accumulator takes many more terms than CHAIN before its block settles into double. */
enum { CHAIN = IS_DOUBLE ? 512 : 64 };

/* Eight chains hide the latency of an add on every core that we know. */
INLINE int sum_unroll(blas1_kernel kernel) {
    return sum_count(kernel) >= 8 ? 1 : MAX_UNROLL / sum_count(kernel);
}

/* Adds the accumulators into the first, by halves. */
INLINE void add_accumulators(blas1_kernel kernel, running_sums *acc, int count) {
    UNROLL
    for (int t = 0; t < PARTS * PANEL; t++) {
        if (t >= sum_count(kernel))
            break;
        UNROLL
        for (int u = MAX_UNROLL - 1; u > 0; u--) {
            const int half = u >= 4 ? 4 : u >= 2 ? 2 : 1;
            if (u < count)
                acc[u - half].term[t] = vec_add(acc[u - half].term[t], acc[u].term[t]);
        }
    }
}

INLINE void fold_sums(blas1_kernel kernel, running_sums *acc, int count) {
    add_accumulators(kernel, acc, count);
    UNROLL
    for (int t = 0; t < PARTS * PANEL; t++)
        if (t < sum_count(kernel))
            acc->term[t] = vec_fold(acc->term[t]);
}

INLINE void clear_accumulators(blas1_kernel kernel, running_sums *acc, int count) {
    UNROLL
    for (int u = 0; u < MAX_UNROLL; u++)
        if (u < count)
            clear_sums(kernel, &acc[u]);
}

/* Brings the next accumulator to the front, so that a loop can go round them in registers. */
INLINE void rotate_accumulators(blas1_kernel kernel, running_sums *acc, int count) {
    UNROLL
    for (int t = 0; t < PARTS * PANEL; t++) {
        if (t >= sum_count(kernel))
            break;
        const vec first = acc[0].term[t];
        UNROLL
        for (int u = 0; u < MAX_UNROLL - 1; u++)
            if (u < count - 1)
                acc[u].term[t] = acc[u + 1].term[t];
        acc[count - 1].term[t] = first;
    }
}

INLINE void sum_run(blas1_kernel kernel, const factors *f, running_sums *acc, cursor s) {
    vec v[MAX_OPERANDS];
    update_operands(kernel, f, s, WIDTH, v);
    sum_step(kernel, AS_IS, acc, v);
}

/* nrm2's longest loop caps its sums once at the end, where that raises no exception. */
INLINE bool caps_late(blas1_kernel kernel) {
    return OVERFLOWS_QUIETLY && accumulator_kind_of(kernel) == ACCUMULATE_NORM && rescales(kernel);
}

INLINE void sum_long_run(blas1_kernel kernel, const factors *f, running_sums *acc, cursor s) {
#if OVERFLOWS_QUIETLY
    if (caps_late(kernel)) {
        const vec x = in_register(load_run(s.at[0], WIDTH));
        acc->term[0] = vec_fma_quietly(x, x, acc->term[0]);
        return;
    }
#endif
    sum_run(kernel, f, acc, s);
}

/* Elements `from` to `to` - 1 of the vecs at s. */
INLINE void sum_part(blas1_kernel kernel, const factors *f, running_sums *acc, cursor s, int from,
                     int to) {
    const op_info op = sweep_info_of(kernel);
    vec v[MAX_OPERANDS];
    UNROLL
    for (int i = 0; i < MAX_OPERANDS; i++)
        v[i] = has_bit(op.reads, i) ? load_part(s.at[i], from, to) : vec_splat(0);
    update_step(kernel, f, v);
    UNROLL
    for (int i = 0; i < MAX_OPERANDS; i++)
        if (has_bit(op.writes, i)) {
            store_part(s.at[i], v[i], from, to);
            v[i] = vec_keep(v[i], from, to); /* an infinite alpha turns the padding into NaN */
        }
    sum_step(kernel, AS_IS, acc, v);
}

INLINE cursor sum_unrolled(blas1_kernel kernel, const factors *f, running_sums *acc, cursor s,
                           int unroll, bool is_long) {
    UNROLL
    for (int u = 0; u < MAX_UNROLL; u++)
        if (u < unroll) {
            if (is_long)
                sum_long_run(kernel, f, &acc[u], s);
            else
                sum_run(kernel, f, &acc[u], s);
            s = advance(sweep_info_of(kernel), s, WIDTH);
        }
    return s;
}

/* The loops from here on leave their sums folded in acc[0]. */
INLINE void sum_short(blas1_kernel kernel, const factors *f, cursor s, int64_t n,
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
            s = sum_unrolled(kernel, f, chains, s, unroll, false);
        add_accumulators(kernel, chains, unroll);
        *acc = chains[0];
    }
    NO_UNROLL
    for (; vecs > 0; vecs--) {
        sum_run(kernel, f, acc, s);
        s = advance(op, s, WIDTH);
    }
    if (n & (WIDTH - 1))
        sum_part(kernel, f, acc, s, 0, (int)(n & (WIDTH - 1)));
    fold_sums(kernel, acc, 1);
}

INLINE void sum_element(blas1_kernel kernel, const factors *f, sum_scale scale, running_sums *acc,
                        cursor s) {
    vec v[MAX_OPERANDS];
    update_operands(kernel, f, s, 1, v);
    sum_step(kernel, scale, acc, v);
}

INLINE cursor sum_pair(blas1_kernel kernel, const factors *f, sum_scale scale, running_sums *acc,
                       cursor s, stride_pair g) {
    sum_element(kernel, f, scale, &acc[0], s);
    sum_element(kernel, f, scale, &acc[1], advance_by(sweep_info_of(kernel), s, g.single, 1));
    return past_pair(sweep_info_of(kernel), s, g);
}

/* Adds to acc[0], which must be folded. An element fills its whole vec, so acc[0] stays that way.
 */
INLINE void sum_singly(blas1_kernel kernel, const factors *f, sum_scale scale, cursor s, steps step,
                       int64_t n, running_sums *acc) {
    const int count = sum_count(kernel) == 1 ? 4 : 2;
    const stride_pair g = stride_pair_of(sweep_info_of(kernel), step);
    running_sums chains[4] = {*acc};
    clear_accumulators(kernel, chains + 1, count - 1);
    NO_UNROLL
    for (uint64_t rounds = (uint64_t)n / (unsigned)count; rounds > 0; rounds--) {
        s = sum_pair(kernel, f, scale, chains, s, g);
        if (count > 2)
            s = sum_pair(kernel, f, scale, chains + 2, s, g);
    }
    if (count > 2 && (n & 2))
        s = sum_pair(kernel, f, scale, chains, s, g);
    if (n & 1)
        sum_element(kernel, f, scale, &chains[count - 1], s);
    add_accumulators(kernel, chains, count);
    *acc = chains[0];
}

/* Aligning the loads rotates the elements among the accumulators' lanes, which folding undoes. */
INLINE int aligning_head(blas1_kernel kernel, cursor s) {
    const int lead = is_panel(kernel) ? 1 : leading_operand(sweep_info_of(kernel));
    return elements_before_boundary(s.at[lead]) * ALIGNS_LOADS;
}

INLINE void start_long(blas1_kernel kernel, const factors *f, cursor s, int head,
                       running_sums *acc) {
    const int unroll = sum_unroll(kernel);
    clear_accumulators(kernel, acc, unroll);
    if (head)
        sum_part(kernel, f, &acc[unroll - 1], advance(sweep_info_of(kernel), s, head - WIDTH),
                 WIDTH - head, WIDTH);
}

INLINE uint64_t long_rounds(blas1_kernel kernel, int64_t n) {
    return (uint64_t)n / WIDTH / (unsigned)sum_unroll(kernel);
}

/* What the whole rounds left of n elements, which is at s. */
INLINE void finish_long(blas1_kernel kernel, const factors *f, cursor s, int64_t n,
                        running_sums *acc) {
    const op_info op = sweep_info_of(kernel);
    const int unroll = sum_unroll(kernel);
    UNROLL
    for (int u = 0; u < MAX_UNROLL; u++)
        if (caps_late(kernel))
            acc[u].term[0] = vec_at_most(acc[u].term[0], vec_splat(power_of_two(2 * CAP_EXPONENT)));
    NO_UNROLL
    for (uint64_t left = (uint64_t)n / WIDTH % (unsigned)unroll; left > 0; left--) {
        sum_run(kernel, f, acc, s);
        s = advance(op, s, WIDTH);
        rotate_accumulators(kernel, acc, unroll);
    }
    if (n & (WIDTH - 1))
        sum_part(kernel, f, acc, s, 0, (int)(n & (WIDTH - 1)));
    fold_sums(kernel, acc, unroll);
    /* Whether padding met a -0 depends on the alignment, so the zero's sign must not show. */
    UNROLL
    for (int t = 0; t < PARTS * PANEL; t++)
        if (t < sum_count(kernel))
            acc->term[t] = vec_add(acc->term[t], vec_splat(0));
}

INLINE void sum_long(blas1_kernel kernel, const factors *f, cursor s, int64_t n, int ahead,
                     running_sums *acc) {
    const op_info op = sweep_info_of(kernel);
    const int unroll = sum_unroll(kernel);
    const int head = aligning_head(kernel, s);
    uint64_t rounds = long_rounds(kernel, n - head);
    start_long(kernel, f, s, head, acc);
    s = advance(op, s, head);
    if (UNLIKELY(ahead)) {
        NO_UNROLL
        for (; rounds > 0; rounds--) {
            prefetch_operands(op.reads, s, unroll, ahead);
            s = sum_unrolled(kernel, f, acc, s, unroll, true);
        }
    }
    const int64_t done = run_realigned(kernel, f, s, (int64_t)rounds, unroll, acc);
    s = advance(op, s, done * unroll * WIDTH);
    NO_UNROLL
    for (rounds -= (uint64_t)done; rounds > 0; rounds--)
        s = sum_unrolled(kernel, f, acc, s, unroll, true);
    finish_long(kernel, f, s, n - head, acc);
}

/* A fused update goes one element after another, which is what an increment of 0 means. */
INLINE bool gathers(blas1_kernel kernel) {
    return !sweep_info_of(kernel).writes && WIDTH > 1;
}

INLINE int strided_unroll(blas1_kernel kernel) {
    return sum_unroll(kernel) >= 4 ? sum_unroll(kernel) / 2 : sum_unroll(kernel);
}

INLINE int64_t strided_block(blas1_kernel kernel) {
    return min64(GRAIN, (int64_t)CHAIN * (gathers(kernel) ? strided_unroll(kernel) * WIDTH : 2));
}

INLINE void sum_strided(blas1_kernel kernel, const factors *f, sum_scale scale, cursor s,
                        steps step, int64_t n, running_sums *acc) {
    const op_info op = sweep_info_of(kernel);
    const int unroll = strided_unroll(kernel);
    clear_accumulators(kernel, acc, unroll);
    if (gathers(kernel) && n > STRIDED_SHORT_LIMIT) {
        for (; n >= WIDTH; n -= WIDTH) {
            vec v[MAX_OPERANDS];
            UNROLL
            for (int i = 0; i < MAX_OPERANDS; i++)
                v[i] = has_bit(op.reads, i) ? gather(s.at[i], step.of[i]) : vec_splat(0);
            sum_step(kernel, scale, acc, v);
            s = advance_by(op, s, step, WIDTH);
            rotate_accumulators(kernel, acc, unroll);
        }
        fold_sums(kernel, acc, unroll);
    }
    sum_singly(kernel, f, scale, s, step, n, acc);
}

#endif
