/* Under AVX-512, vectors that share a small increment are processed a whole register at a time, as
 * if dense, with the gaps masked out of every load and store. A "place" below is an element's worth
 * of memory, which holds either an element or a gap. */
#ifndef BLAS1_HOST_SWEEP_MASKED_STRIDE_H
#define BLAS1_HOST_SWEEP_MASKED_STRIDE_H

#include "backend_host/kernels/operands.h"

enum { MAX_MASKED_INCREMENT = 4 };

#if HAS_LANE_MASKS && STORED_SIZE == REAL_SIZE

/* The gaps load as zeros. That rules out division, and fused operations, whose update could make
 * them nonzero before they are summed. */
INLINE bool allows_masked_stride(blas1_kernel kernel) {
    return info_of(kernel).sweep == SWEEP_update
               ? !has_flag(kernel, DIVIDES)
               : info_of(kernel).sweep == SWEEP_sum && !info_of(kernel).writes;
}

INLINE bool uses_masked_stride(blas1_kernel kernel, const int64_t *incs) {
    /* With fewer elements in a register, moving them singly is as quick. */
    const int64_t most = min64(MAX_MASKED_INCREMENT, WIDTH / 4);
    bool is_masked = allows_masked_stride(kernel) && incs[0] > 1 && incs[0] <= most;
    UNROLL
    for (int i = 1; i < BLAS1_MAX_VECTORS; i++)
        is_masked &= i >= info_of(kernel).vectors || incs[i] == incs[0];
    return is_masked;
}

/* With increments of 2 to 4, the pattern of masks repeats every three registers. */
enum { MASK_CYCLE = 3 };

/* The mask for a register that starts `position` places after an element. Positions are taken
 * modulo 12, which every increment divides. */
INLINE unsigned stride_mask(int64_t inc, int position) {
    const uint64_t patterns[2][3] = {{0x5555555555555555, 0x9249249249249249, 0x1111111111111111},
                                     {0x3333333333333333, 0x30c30c30c30c30c3, 0x0303030303030303}};
    return (unsigned)(patterns[IS_COMPLEX][inc - 2] >> (unsigned)position % 12 * PARTS);
}

INLINE unsigned first_elements(int64_t count) {
    return (1U << min64(count, WIDTH) * PARTS) - 1;
}

INLINE cursor masked_step(blas1_kernel kernel, const factors *f, running_sums *acc, cursor pos,
                          unsigned mask) {
    const op_info op = info_of(kernel);
    vec v[MAX_OPERANDS];
    UNROLL
    for (int i = 0; i < MAX_OPERANDS; i++)
        v[i] = has_bit(op.reads, i) ? load_lanes(pos.at[i], mask) : vec_splat(0);
    update_step(kernel, f, v);
    UNROLL
    for (int nth = 0; nth < MAX_OPERANDS; nth++) {
        const int i = nth_stored(kernel, nth, MAX_OPERANDS);
        if (has_bit(op.writes, i))
            store_lanes(pos.at[i], v[i], mask);
    }
    if (op.results)
        sum_step(kernel, AS_IS, acc, v);
    return advance(op, pos, WIDTH);
}

/* Runs `left` places from `position` on. A sum spreads them over `unroll` accumulators. */
INLINE void masked_steps(blas1_kernel kernel, const factors *f, cursor pos, int64_t inc,
                         int position, int64_t left, running_sums *acc, int unroll) {
    const unsigned masks[MASK_CYCLE] = {stride_mask(inc, position),
                                        stride_mask(inc, position + WIDTH),
                                        stride_mask(inc, position + 2 * WIDTH)};
    NO_UNROLL
    for (; left >= (int64_t)MASK_CYCLE * WIDTH; left -= (int64_t)MASK_CYCLE * WIDTH) {
        UNROLL
        for (int u = 0; u < MASK_CYCLE; u++)
            pos = masked_step(kernel, f, &acc[u % unroll], pos, masks[u]);
    }
    UNROLL
    for (int u = 0; u < MASK_CYCLE; u++, left -= WIDTH)
        if (left > 0)
            pos = masked_step(kernel, f, &acc[u % unroll], pos, masks[u] & first_elements(left));
}

/* The first register starts at the aligned address before the vector, with those lanes masked
 * out. */
INLINE void update_masked_stride(blas1_kernel kernel, const factors *f, cursor pos, int64_t inc,
                                 int64_t n) {
    const op_info op = info_of(kernel);
    const int early = (WIDTH - elements_before_boundary(pos.at[leading_operand(op)])) % WIDTH;
    const int position = 24 - early;
    const int64_t left = (n - 1) * inc + 1 + early;
    running_sums unused;
    pos = masked_step(kernel, f, &unused, advance(op, pos, -early),
                      stride_mask(inc, position) & first_elements(left) & ~first_elements(early));
    masked_steps(kernel, f, pos, inc, position + WIDTH, left - WIDTH, &unused, 1);
}

INLINE void sum_masked_stride(blas1_kernel kernel, const factors *f, cursor pos, int64_t inc,
                              int64_t n, running_sums *acc, int unroll) {
    masked_steps(kernel, f, pos, inc, 0, (n - 1) * inc + 1, acc, unroll);
}

#else

INLINE bool uses_masked_stride(blas1_kernel kernel, const int64_t *incs) {
    (void)kernel, (void)incs;
    return false;
}

#define update_masked_stride(...) (void)0
#define sum_masked_stride(...) (void)0

#endif

#endif
