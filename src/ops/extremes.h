/* The order in which elements compete to be an extreme. Each gets an unsigned rank, and the first
 * with the highest wins. NaN has the highest of all. */
#ifndef BLAS1_OPS_EXTREMES_H
#define BLAS1_OPS_EXTREMES_H

#include "ops/precision.h"

#define NAN_RANK ALL_BITS
#define INFINITE_MEASURE (IS_COMPLEX ? INFINITY_BITS + EXPONENT_ONE : INFINITY_BITS)
/* Parts below this add up without overflow. */
#define HUGE_PART_BITS (INFINITY_BITS - EXPONENT_ONE)

INLINE bool ranks_by_magnitude(blas1_kernel kernel) {
    return kernel == BLAS1_KERNEL_AMAX || kernel == BLAS1_KERNEL_AMIN;
}

/* The bits of |re| + |im|, with the exponent running on into the sign bit instead of overflowing. */
INLINE real_bits complex_measure(real re, real im, real_bits larger_part) {
    const bool is_huge = larger_part >= HUGE_PART_BITS;
    const real scale = is_huge ? (real)0.5 : 1;
    return to_bits(real_abs(re) * scale + real_abs(im) * scale) + (is_huge ? EXPONENT_ONE : 0);
}

INLINE real_bits rank_of(blas1_kernel kernel, real re, real im) {
    const real_bits re_size = to_bits(re) & SIZE_BITS;
    const real_bits im_size = IS_COMPLEX ? to_bits(im) & SIZE_BITS : 0;
    const real_bits size = re_size > im_size ? re_size : im_size;
    if (ranks_by_magnitude(kernel)) {
        const real_bits measure = IS_COMPLEX ? complex_measure(re, im, size) : size;
        const real_bits rank = kernel == BLAS1_KERNEL_AMAX ? measure : INFINITE_MEASURE - measure;
        return size > INFINITY_BITS ? NAN_RANK : rank;
    }
    const real_bits ascending = to_bits(re) > SIZE_BITS ? ~to_bits(re) : to_bits(re) | ~SIZE_BITS;
    return size > INFINITY_BITS ? NAN_RANK : kernel == BLAS1_KERNEL_MAX ? ascending : ~ascending;
}

/* The magnitude or value that has this rank. */
INLINE real value_of_rank(blas1_kernel kernel, real_bits rank) {
    if (rank == NAN_RANK)
        return from_bits(INFINITY_BITS | EXPONENT_ONE >> 1);
    if (ranks_by_magnitude(kernel)) {
        const real_bits measure = kernel == BLAS1_KERNEL_AMAX ? rank : INFINITE_MEASURE - rank;
        return from_bits(measure < INFINITY_BITS ? measure : INFINITY_BITS);
    }
    const real_bits ascending = kernel == BLAS1_KERNEL_MAX ? rank : ~rank;
    return from_bits(ascending > SIZE_BITS ? ascending & SIZE_BITS : ~ascending);
}

#endif
