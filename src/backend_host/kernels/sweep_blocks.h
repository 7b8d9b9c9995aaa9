/* Cutting a sum into blocks, and settling each into a partial. */
#ifndef BLAS1_HOST_SWEEP_BLOCKS_H
#define BLAS1_HOST_SWEEP_BLOCKS_H

#include "backend_host/kernels/sweep_sum.h"
#include "backend_host/pairwise_tree.h"

/* Sums a block again, scaled. It goes in shorter pieces, since the strided loop has fewer chains.
 */
INLINE void sum_scaled(blas1_kernel kernel, const char *x, int64_t inc, int64_t n, sum_scale scale,
                       partial *t) {
    const accumulator a = accumulator_of(kernel, PRECISION);
    const int64_t piece = strided_block(kernel);
    const steps step = {{inc * ELEMENT_SIZE}};
    start_partial(a, t);
    for (int64_t start = 0; start < n; start += piece) {
        const cursor s = {{(char *)x + start * step.of[0]}};
        running_sums acc[MAX_UNROLL];
        partial more;
        sum_strided(kernel, NULL, scale, s, step, min64(piece, n - start), acc);
        flush_sums(kernel, scale, acc, &more);
        merge_partials(a, t, &more);
    }
}

#define RESUM_CASE(name, number, sweep, precisions, forms, vectors, scalars, finish, results, ...) \
    IF_IN_PRECISION(precisions)(                                                                   \
        IF_RESCALES results(OPERATION_CASE(name, sum_scaled(OP(name), x, inc, n, scale, t))))

/* Rarely needed, so it is kept out of the sweeps. */
NOINLINE void resum_block(blas1_kernel kernel, const char *x, int64_t inc, int64_t n,
                          sum_scale scale, partial *t) {
    (void)x, (void)inc, (void)n, (void)scale, (void)t; /* a precision may have no such operation */
    switch ((int)kernel) {
        ALL_OPERATIONS(RESUM_CASE)
    default:
        break;
    }
}

INLINE void flush_block(blas1_kernel kernel, const running_sums *acc, const char *x, int64_t inc,
                        int64_t n, partial *t) {
    const sum_scale scale = scale_needed(kernel, acc);
    if (UNLIKELY(scale != AS_IS)) {
        partial again; /* apart, so that *t can stay in registers */
        resum_block(kernel, x, inc, n, scale, &again);
        copy_partial(accumulator_of(kernel, PRECISION), t, &again);
    } else {
        flush_sums(kernel, AS_IS, acc, t);
    }
}

/* The most blocks that the ways share at a time, which keeps them 256 KiB or more apart. */
enum { BAND_BLOCKS = 64 };

/* One section's running sums between its turns. Unpacked, they would take up to 8 times the stack.
 */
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

/* `depth` whole blocks for each section, with the bits that sum_long gives them. The accumulators
 * are in memory, which costs nothing beside data from so far away. */
INLINE void sum_interleaved(blas1_kernel kernel, const factors *f, cursor s, int64_t block,
                            access_plan r, int depth, partial *partials) {
    const op_info op = sweep_info_of(kernel);
    const int unroll = sum_unroll(kernel);
    const int head = aligning_head(kernel, s);
    const int64_t apart = depth * block;
    NO_UNROLL
    for (int level = 0; level < depth; level++, s = advance(op, s, block)) {
        packed_sums packed[MAX_INTERLEAVE];
        running_sums acc[MAX_UNROLL];
        int64_t done = head;
        NO_UNROLL
        for (int section = 0; section < r.interleave; section++) {
            start_long(kernel, f, advance(op, s, section * apart), head, acc);
            pack_sums(kernel, acc, &packed[section]);
        }
        NO_UNROLL
        for (; done + (int64_t)unroll * WIDTH <= block; done += (int64_t)unroll * WIDTH) {
            NO_UNROLL
            for (int section = 0; section < r.interleave; section++) {
                const cursor at = advance(op, s, section * apart + done);
                if (r.ahead)
                    prefetch_operands(op.reads, at, unroll, r.ahead);
                unpack_sums(kernel, &packed[section], acc);
                sum_unrolled(kernel, f, acc, at, unroll, true);
                pack_sums(kernel, acc, &packed[section]);
            }
        }
        NO_UNROLL
        for (int section = 0; section < r.interleave; section++) {
            const cursor start = advance(op, s, section * apart);
            unpack_sums(kernel, &packed[section], acc);
            finish_long(kernel, f, advance(op, start, done), block - head, acc);
            flush_block(kernel, acc, start.at[0], 1, block, &partials[section * depth + level]);
        }
    }
}

/* Adds whole blocks to the tree, while there are two to walk abreast. Returns how many elements. */
INLINE int64_t sum_bands(blas1_kernel kernel, const factors *f, cursor s, int64_t n, int64_t block,
                         access_plan r, pairwise_tree *tree) {
    const accumulator a = accumulator_of(kernel, PRECISION);
    int64_t done = 0;
    while (n - done >= 2 * block) {
        const int blocks = (int)min64(BAND_BLOCKS, (n - done) / block);
        r.interleave = (int)min64(r.interleave, blocks);
        const int depth = blocks / r.interleave;
        partial partials[BAND_BLOCKS];
        sum_interleaved(kernel, f, advance(sweep_info_of(kernel), s, done), block, r, depth,
                        partials);
        NO_UNROLL
        for (int i = 0; i < r.interleave * depth; i++, done += block) {
            copy_partial(a, next_leaf(tree), &partials[i]);
            grow_tree(tree, 1);
        }
    }
    return done;
}

INLINE void sum_span(blas1_kernel kernel, const host_span *span, bool dense, partial *t) {
    const op_info op = sweep_info_of(kernel);
    const accumulator a = accumulator_of(kernel, PRECISION);
    const factors f = factors_from(kernel, &span->k);
    const steps step = dense ? dense_steps() : span_steps(op, span);
    /* With gaps between them, a block's elements may share few of the lanes. */
    const int64_t block = dense
                              ? min64(GRAIN, (int64_t)CHAIN * sum_unroll(kernel) * WIDTH)
                              : strided_block(kernel) / (HAS_LANE_MASKS ? MAX_MASKED_INCREMENT : 1);
    cursor s = span_cursor(op, span);
    partial levels[MAX_TREE_DEPTH];
    pairwise_tree tree = start_tree(a, 1, levels);
    int64_t left = span->n;
    if (dense && can_interleave(kernel) && interleaves_reduction(span->access)) {
        left -= sum_bands(kernel, &f, s, left, block, span->access, &tree);
        s = advance(op, s, span->n - left);
    }
    for (; left > 0; left -= block) {
        const int64_t n = min64(block, left);
        running_sums acc[MAX_UNROLL];
        if (!dense && HAS_LANE_MASKS) {
            clear_accumulators(kernel, acc, strided_unroll(kernel));
            if (n > STRIDED_SHORT_LIMIT)
                sum_masked_stride(kernel, &f, s, span->inc[0], n, acc, strided_unroll(kernel));
            fold_sums(kernel, acc, strided_unroll(kernel));
            sum_singly(kernel, &f, AS_IS, s, step, n > STRIDED_SHORT_LIMIT ? 0 : n, acc);
        } else if (!dense) {
            sum_strided(kernel, &f, AS_IS, s, step, n, acc);
        } else if (n <= SHORT_LIMIT) {
            sum_short(kernel, &f, s, n, acc);
        } else {
            sum_long(kernel, &f, s, n, span->access.ahead, acc);
        }
        const bool is_alone = n == span->n;
        flush_block(kernel, acc, s.at[0], dense ? 1 : span->inc[0], n,
                    is_alone ? t : next_leaf(&tree));
        if (is_alone)
            return;
        grow_tree(&tree, 1);
        if (left > block)
            s = advance_by(op, s, step, block);
    }
    copy_partial(a, t, finish_tree(&tree));
}

#endif
