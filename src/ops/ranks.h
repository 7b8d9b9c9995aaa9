/* The order of elements in a search for an extreme. Each element maps to an unsigned integer, its
 * rank, and the first element with the highest rank wins. All NaNs share one rank, above every
 * number's. */
#ifndef BLAS1_OPS_RANKS_H
#define BLAS1_OPS_RANKS_H

#include "ops/precision.h"

#define INFINITE_MEASURE (IS_COMPLEX ? INFINITY_BITS + EXPONENT_ONE : INFINITY_BITS)
/* Parts below this add up without overflow. */
#define HUGE_PART_BITS (INFINITY_BITS - EXPONENT_ONE)

INLINE bool ranks_by_magnitude(accumulator_kind order) {
    return order == ACCUMULATE_MAX_MAGNITUDE || order == ACCUMULATE_MIN_MAGNITUDE;
}

INLINE real_bits nan_rank(accumulator_kind order) {
    return (ranks_by_magnitude(order) ? INFINITE_MEASURE : 2 * INFINITY_BITS + 1) + 1;
}

/* The bits of |re| + |im|, which order as the sums do. A sum too large for `real` does not
 * overflow: its exponent carries into the sign bit. */
INLINE real_bits measure_of(real re, real im) {
    if (!IS_COMPLEX)
        return to_bits(re) & SIZE_BITS;
    const bool is_huge =
        (to_bits(re) & SIZE_BITS) >= HUGE_PART_BITS || (to_bits(im) & SIZE_BITS) >= HUGE_PART_BITS;
    const real scale = is_huge ? (real)0.5 : 1;
    return (to_bits(real_abs(re) * scale + real_abs(im) * scale) & SIZE_BITS) +
           (is_huge ? EXPONENT_ONE : 0);
}

/* A cheaper rank, in which a NaN may have any value from nan_rank up. Where the subtraction takes a
 * NaN below 0, it wraps round to the top. exact_rank clamps them all to nan_rank. */
INLINE real_bits rough_rank(accumulator_kind order, real re, real im) {
    if (ranks_by_magnitude(order))
        return order == ACCUMULATE_MAX_MAGNITUDE ? measure_of(re, im)
                                                 : INFINITE_MEASURE - measure_of(re, im);
    const real_bits size = to_bits(re) & SIZE_BITS;
    const bool is_low = (to_bits(re) > SIZE_BITS) == (order == ACCUMULATE_MAX);
    return is_low ? INFINITY_BITS - size : INFINITY_BITS + 1 + size;
}

INLINE real_bits exact_rank(accumulator_kind order, real_bits rough) {
    return rough < nan_rank(order) ? rough : nan_rank(order);
}

INLINE real_bits rank_of(accumulator_kind order, real re, real im) {
    return exact_rank(order, rough_rank(order, re, im));
}

/* The magnitude or value that has this rank. */
INLINE real value_of_rank(accumulator_kind order, real_bits rank) {
    if (rank == nan_rank(order))
        return from_bits(INFINITY_BITS | EXPONENT_ONE >> 1);
    if (ranks_by_magnitude(order)) {
        const real_bits measure =
            order == ACCUMULATE_MAX_MAGNITUDE ? rank : INFINITE_MEASURE - rank;
        return from_bits(measure < INFINITY_BITS ? measure : INFINITY_BITS);
    }
    const bool is_low = rank <= INFINITY_BITS;
    const real size = from_bits(is_low ? INFINITY_BITS - rank : rank - INFINITY_BITS - 1);
    return is_low == (order == ACCUMULATE_MAX) ? -size : size;
}

#endif
