/* Complex division, for vectors and for ratios. This is a template: it defines
 * PAIR(complex_quotient) on the type PAIR_TYPE, whose arithmetic is PAIR(add) and so on, in double
 * if PAIR_IS_DOUBLE.
 *
 * It computes x conj(m) / (y conj(m)), where m is y times a power of two. So nothing overflows
 * unless the quotient does, and a quotient whose products are exact is exact. Zeros and infinities
 * follow C's Annex G. */

/* 1 or -1 for an infinite part, and 0 for any other. */
INLINE PAIR_TYPE PAIR(infinite_signs)(PAIR_TYPE v) {
    const PAIR_TYPE sign = PAIR(at_most)(PAIR(at_least)(v, PAIR(splat)(-1)), PAIR(splat)(1));
    return PAIR(if_equal)(PAIR(abs)(v), PAIR(splat)(MATH_INFINITY), sign, PAIR(splat)(0));
}

/* These two put their result in both the real and the imaginary part. */
INLINE PAIR_TYPE PAIR(sum_of_parts)(PAIR_TYPE v) {
    return PAIR(add)(v, PAIR(swap_parts)(v));
}

INLINE PAIR_TYPE PAIR(larger_part)(PAIR_TYPE v) {
    return PAIR(at_least)(PAIR(abs)(v), PAIR(swap_parts)(PAIR(abs)(v)));
}

/* y times the power of two that brings its larger part within 1/4 to 1/2, if that is normal. For a
 * real or imaginary y it is 1 or i, so that the division rounds only once. */
INLINE PAIR_TYPE PAIR(division_multiplier)(PAIR_TYPE y, PAIR_TYPE size) {
    const PAIR_TYPE zero = PAIR(splat)(0);
    const PAIR_TYPE smallest = PAIR(splat)(PAIR_IS_DOUBLE ? 0x1p-1022 : 0x1p-126);
    const PAIR_TYPE scaled = PAIR(mul)(y, PAIR(inverse_binade)(PAIR(at_least)(size, smallest)));
    const PAIR_TYPE axis = PAIR(if_equal)(y, zero, PAIR(pair)(1, 0), PAIR(splat)(1));
    return PAIR(if_equal)(PAIR(swap_parts)(y), zero, axis, PAIR(mul)(scaled, PAIR(splat)(0.125F)));
}

INLINE PAIR_TYPE PAIR(complex_quotient)(PAIR_TYPE x, PAIR_TYPE y) {
    const PAIR_TYPE zero = PAIR(splat)(0);
    const PAIR_TYPE one = PAIR(splat)(1);
    /* An infinite operand is replaced by its direction. `sizes` then multiplies the divisor by 0
     * for an infinite x, and by infinity for an infinite y. */
    const PAIR_TYPE x_signs = PAIR(infinite_signs)(x);
    const PAIR_TYPE y_signs = PAIR(infinite_signs)(y);
    const PAIR_TYPE x_infinities = PAIR(sum_of_parts)(PAIR(abs)(x_signs));
    const PAIR_TYPE y_infinities = PAIR(sum_of_parts)(PAIR(abs)(y_signs));
    const PAIR_TYPE sizes =
        PAIR(mul)(PAIR(if_equal)(x_infinities, zero, one, zero),
                  PAIR(if_equal)(y_infinities, zero, one, PAIR(splat)(MATH_INFINITY)));
    x = PAIR(if_equal)(x_infinities, zero, x, x_signs);
    y = PAIR(if_equal)(y_infinities, zero, y, y_signs);

    /* Unless one is huge, both are scaled up, so that tiny ones lose no digits in the products. */
    const PAIR_TYPE size = PAIR(larger_part)(y);
    const PAIR_TYPE m = PAIR(division_multiplier)(y, size);
    const PAIR_TYPE lift = PAIR(if_less)(PAIR(at_least)(PAIR(larger_part)(x), size),
                                         PAIR(splat)(PAIR_IS_DOUBLE ? 0x1p910 : 0x1p72),
                                         PAIR(splat)(PAIR_IS_DOUBLE ? 0x1p112 : 0x1p54), one);
    x = PAIR(mul)(x, lift);
    y = PAIR(mul)(y, lift);

    /* Nothing is fused, so x / x is exactly 1. */
    const PAIR_TYPE crossed = PAIR(mul)(PAIR(imaginary_parts)(m), PAIR(pair)(1, -1));
    const PAIR_TYPE dividend =
        PAIR(add)(PAIR(mul)(x, PAIR(real_parts)(m)), PAIR(mul)(PAIR(swap_parts)(x), crossed));
    return PAIR(div)(dividend, PAIR(mul)(PAIR(sum_of_parts)(PAIR(mul)(y, m)), sizes));
}
