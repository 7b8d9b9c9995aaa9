/* The outer loop of a sum: it cuts a span into blocks, flushes each block's running sums into a
 * partial, and merges those in a pairwise tree. */
#ifndef BLAS1_HOST_SWEEP_BLOCKS_H
#define BLAS1_HOST_SWEEP_BLOCKS_H

#include "backend_host/kernels/sweep_sum.h"
#include "backend_host/pairwise_tree.h"

/* Sums a block again, scaled. It uses the strided loop, which has fewer accumulators, so it takes
 * shorter pieces to keep the same error bound. */
INLINE void sum_scaled(blas1_kernel kernel, const char *x, int64_t inc, int64_t n, sum_scale scale,
                       partial *reduced) {
    const accumulator a = accumulator_of(kernel, PRECISION);
    const int64_t piece = strided_block(kernel);
    const steps step = {{inc * ELEMENT_SIZE}};
    start_partial(a, reduced);
    for (int64_t start = 0; start < n; start += piece) {
        const cursor pos = {{(char *)x + start * step.of[0]}};
        running_sums acc[MAX_UNROLL];
        partial more;
        start_partial(a, &more);
        sum_strided(kernel, NULL, scale, pos, step, min64(piece, n - start), acc);
        flush_sums(kernel, scale, acc, &more);
        merge_partials(a, reduced, &more);
    }
}

#define RESUM_CASE(name, number, sweep, precisions, forms, vectors, scalars, finish, results, ...) \
    IF_IN_PRECISION(precisions)(IF_RESCALES results(                                               \
        OPERATION_CASE(name, sum_scaled(OP(name), x, inc, n, scale, reduced))))

/* Rarely needed, so it is kept out of the sweeps. */
NOINLINE void resum_block(blas1_kernel kernel, const char *x, int64_t inc, int64_t n,
                          sum_scale scale, partial *reduced) {
    (void)x, (void)inc, (void)n, (void)scale,
        (void)reduced; /* a precision may have no such operation */
    switch ((int)kernel) {
        ALL_OPERATIONS(RESUM_CASE)
    default:
        break;
    }
}

INLINE void flush_block(blas1_kernel kernel, const running_sums *acc, const char *x, int64_t inc,
                        int64_t n, partial *reduced) {
    const sum_scale scale = scale_needed(kernel, acc);
    if (UNLIKELY(scale != AS_IS)) {
        partial again; /* a separate variable, so that the caller's can stay in registers */
        start_partial(accumulator_of(kernel, PRECISION), &again);
        resum_block(kernel, x, inc, n, scale, &again);
        copy_partial(accumulator_of(kernel, PRECISION), reduced, &again);
    } else {
        flush_sums(kernel, AS_IS, acc, reduced);
    }
}

/* An interleaved sum takes a band of up to this many blocks at a time, and divides it into
 * sections. This many keeps the sections 256 KiB or more apart. */
enum { BAND_BLOCKS = 64 };

/* A section's running sums, saved while the other sections run. As an array of running_sums, they
 * would take up to 8 times as much stack. */
typedef struct packed_sums {
    vec term[MAX_UNROLL];
} packed_sums;

INLINE void pack_sums(blas1_kernel kernel, const running_sums *acc, packed_sums *packed) {
    UNROLL
    for (int i = 0; i < MAX_UNROLL; i++)
        if (i < sum_unroll(kernel) * sum_count(kernel))
            packed->term[i] = acc[i / sum_count(kernel)].term[i % sum_count(kernel)];
}

INLINE void unpack_sums(blas1_kernel kernel, const packed_sums *packed, running_sums *acc) {
    UNROLL
    for (int i = 0; i < MAX_UNROLL; i++)
        if (i < sum_unroll(kernel) * sum_count(kernel))
            acc[i / sum_count(kernel)].term[i % sum_count(kernel)] = packed->term[i];
}

/* Sums `depth` whole blocks in each section, taking the sections in turn. Each block gets the same
 * bits as from sum_long. The accumulators live in memory, which costs nothing next to waiting for
 * data from main memory. */
INLINE void sum_interleaved(blas1_kernel kernel, const factors *f, cursor pos, int64_t block,
                            access_plan plan, int depth, partial *partials) {
    const op_info op = sweep_info_of(kernel);
    const int unroll = sum_unroll(kernel);
    const int head = aligning_head(kernel, pos);
    const int64_t section_length = depth * block;
    NO_UNROLL
    for (int level = 0; level < depth; level++, pos = advance(op, pos, block)) {
        packed_sums packed[MAX_INTERLEAVE];
        running_sums acc[MAX_UNROLL];
        int64_t done = head;
        NO_UNROLL
        for (int section = 0; section < plan.interleave; section++) {
            start_long(kernel, f, advance(op, pos, section * section_length), head, acc);
            pack_sums(kernel, acc, &packed[section]);
        }
        NO_UNROLL
        for (; done + (int64_t)unroll * WIDTH <= block; done += (int64_t)unroll * WIDTH) {
            NO_UNROLL
            for (int section = 0; section < plan.interleave; section++) {
                const cursor at = advance(op, pos, section * section_length + done);
                if (plan.ahead)
                    prefetch_operands(op.reads, at, unroll, plan.ahead);
                unpack_sums(kernel, &packed[section], acc);
                sum_unrolled(kernel, f, acc, at, unroll, true);
                pack_sums(kernel, acc, &packed[section]);
            }
        }
        NO_UNROLL
        for (int section = 0; section < plan.interleave; section++) {
            const cursor start = advance(op, pos, section * section_length);
            unpack_sums(kernel, &packed[section], acc);
            finish_long(kernel, f, advance(op, start, done), block - head, acc);
            flush_block(kernel, acc, start.at[0], 1, block, &partials[section * depth + level]);
        }
    }
}

/* Adds whole blocks to the tree for as long as there are at least two to interleave. Returns the
 * number of elements done. */
INLINE int64_t sum_bands(blas1_kernel kernel, const factors *f, cursor pos, int64_t n,
                         int64_t block, access_plan plan, pairwise_tree *tree) {
    const accumulator a = accumulator_of(kernel, PRECISION);
    int64_t done = 0;
    while (n - done >= 2 * block) {
        const int blocks = (int)min64(BAND_BLOCKS, (n - done) / block);
        plan.interleave = (int)min64(plan.interleave, blocks);
        const int depth = blocks / plan.interleave;
        partial partials[BAND_BLOCKS];
        sum_interleaved(kernel, f, advance(sweep_info_of(kernel), pos, done), block, plan, depth,
                        partials);
        NO_UNROLL
        for (int i = 0; i < plan.interleave * depth; i++, done += block) {
            copy_partial(a, next_leaf(tree), &partials[i]);
            grow_tree(tree, 1);
        }
    }
    return done;
}

INLINE void sum_span(blas1_kernel kernel, const host_span *span, bool dense, partial *reduced) {
    const op_info op = sweep_info_of(kernel);
    const accumulator a = accumulator_of(kernel, PRECISION);
    const factors f = factors_from(kernel, &span->k);
    const steps step = dense ? dense_steps() : span_steps(op, span);
    /* With a masked stride, the elements may all fall in a few lanes, so blocks must be shorter. */
    const int64_t block = dense
                              ? min64(GRAIN, (int64_t)CHAIN * sum_unroll(kernel) * WIDTH)
                              : strided_block(kernel) / (HAS_LANE_MASKS ? MAX_MASKED_INCREMENT : 1);
    cursor pos = span_cursor(op, span);
    partial levels[MAX_TREE_DEPTH];
    pairwise_tree tree = start_tree(a, 1, levels);
    int64_t left = span->n;
    if (dense && can_interleave(kernel) && interleaves_reduction(span->access)) {
        left -= sum_bands(kernel, &f, pos, left, block, span->access, &tree);
        pos = advance(op, pos, span->n - left);
    }
    for (; left > 0; left -= block) {
        const int64_t n = min64(block, left);
        running_sums acc[MAX_UNROLL];
        if (!dense && HAS_LANE_MASKS) {
            clear_accumulators(kernel, acc, strided_unroll(kernel));
            if (n > STRIDED_SHORT_LIMIT)
                sum_masked_stride(kernel, &f, pos, span->inc[0], n, acc, strided_unroll(kernel));
            fold_sums(kernel, acc, strided_unroll(kernel));
            sum_singly(kernel, &f, AS_IS, pos, step, n > STRIDED_SHORT_LIMIT ? 0 : n, acc);
        } else if (!dense) {
            sum_strided(kernel, &f, AS_IS, pos, step, n, acc);
        } else if (n <= SHORT_LIMIT) {
            sum_short(kernel, &f, pos, n, acc);
        } else {
            sum_long(kernel, &f, pos, n, span->access.ahead, acc);
        }
        const bool is_alone = n == span->n;
        flush_block(kernel, acc, pos.at[0], dense ? 1 : span->inc[0], n,
                    is_alone ? reduced : next_leaf(&tree));
        if (is_alone)
            return;
        grow_tree(&tree, 1);
        if (left > block)
            pos = advance_by(op, pos, step, block);
    }
    copy_partial(a, reduced, finish_tree(&tree));
}

#endif
