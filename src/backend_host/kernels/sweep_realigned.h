/* Two vectors that are misaligned against each other, under AVX-512. Sweeps align to x, so each vec
 * of y would straddle two cache lines. Here y is loaded and stored in whole lines too, and shuffles
 * extract its vecs from them. */
#ifndef BLAS1_HOST_SWEEP_REALIGNED_H
#define BLAS1_HOST_SWEEP_REALIGNED_H

#include "backend_host/kernels/operands.h"

#if HAS_LANE_MASKS && STORED_SIZE == REAL_SIZE

/* Of `rounds` iterations of `unroll` vecs, this runs all but the last, because each reads into the
 * vec that follows it. It runs none if realigning would not help. A sum has one accumulator for
 * each vec of an iteration. Returns how many it ran. */
INLINE int64_t run_realigned(blas1_kernel kernel, const factors *f, cursor pos, int64_t rounds,
                             int unroll, running_sums *acc) {
    const op_info op = sweep_info_of(kernel);
    const int offset = (int)((uintptr_t)pos.at[1] % VECTOR_BYTES);
    /* A kernel that writes only y aligns to y, and its stores take longer than the split loads of
     * x. */
    const bool gains = op.vectors == 2 && op.reads == FIRST_TWO_VECTORS &&
                       (op.writes == 0 || (op.writes == FIRST_TWO_VECTORS && !op.results));
    if (!gains || rounds < 2 || offset == 0 || offset % REAL_SIZE || pos.at[0] == pos.at[1])
        return 0;
    const int shift = offset / REAL_SIZE;
    unsigned own_lanes = ~0U << shift;
    pos.at[1] -= offset;
    vec line = load_lanes(pos.at[1], own_lanes);
    vec last_y = line;
    NO_UNROLL
    for (int64_t left = rounds - 1; left > 0; left--) {
        UNROLL
        for (int u = 0; u < MAX_UNROLL; u++) {
            if (u >= unroll)
                break;
            vec v[MAX_OPERANDS];
            load_operands(kernel, (cursor){{pos.at[0], pos.at[1] + VECTOR_BYTES}}, WIDTH, v);
            const vec next_line = in_register(v[1]);
            v[1] = vec_window(line, next_line, shift);
            line = next_line;
            update_step(kernel, f, v);
            if (op.writes) {
                store_lanes(pos.at[1], vec_window(last_y, v[1], LANES - shift),
                            u ? ~0U : own_lanes);
                store_run(pos.at[0], v[0], WIDTH, true);
                last_y = v[1];
            } else {
                sum_step(kernel, AS_IS, &acc[u], v);
            }
            pos = advance(op, pos, WIDTH);
        }
        own_lanes = ~0U;
    }
    if (op.writes)
        store_run(pos.at[1] + offset - VECTOR_BYTES, last_y, WIDTH, true);
    return rounds - 1;
}

#else

INLINE int64_t run_realigned(blas1_kernel kernel, const factors *f, cursor pos, int64_t rounds,
                             int unroll, running_sums *acc) {
    (void)kernel, (void)f, (void)pos, (void)rounds, (void)unroll, (void)acc;
    return 0;
}

#endif

#endif
