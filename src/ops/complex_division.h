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

/* x conj(m). Nothing is fused, so that x / x is exactly 1. */
INLINE PAIR_TYPE PAIR(times_conjugate)(PAIR_TYPE x, PAIR_TYPE m) {
    const PAIR_TYPE crossed = PAIR(mul)(PAIR(imaginary_parts)(m), PAIR(pair)(1, -1));
    return PAIR(add)(PAIR(mul)(x, PAIR(real_parts)(m)), PAIR(mul)(PAIR(swap_parts)(x), crossed));
}

/* Products of numbers below this may lose digits to underflow. */
#define PAIR_TINY (PAIR_IS_DOUBLE ? 0x1p-960 : 0x1p-96)

/* The same quotient for any operands. Elements that are finite and not tiny get the same bits here.
 */
RARELY_USED PAIR_TYPE PAIR(careful_quotient)(PAIR_TYPE x, PAIR_TYPE y) {
    const PAIR_TYPE zero = PAIR(splat)(0);
    const PAIR_TYPE one = PAIR(splat)(1);
    /* An infinite operand keeps only its direction, and its size goes into the divisor. */
    const PAIR_TYPE x_signs = PAIR(infinite_signs)(x);
    const PAIR_TYPE y_signs = PAIR(infinite_signs)(y);
    const PAIR_TYPE x_infinities = PAIR(sum_of_parts)(PAIR(abs)(x_signs));
    const PAIR_TYPE y_infinities = PAIR(sum_of_parts)(PAIR(abs)(y_signs));
    const PAIR_TYPE sizes =
        PAIR(mul)(PAIR(if_equal)(x_infinities, zero, one, zero),
                  PAIR(if_equal)(y_infinities, zero, one, PAIR(splat)(MATH_INFINITY)));
    x = PAIR(if_equal)(x_infinities, zero, x, x_signs);
    y = PAIR(if_equal)(y_infinities, zero, y, y_signs);

    /* If one is tiny, both are lifted. If the other is huge, the quotient is out of range anyway.
     */
    const PAIR_TYPE x_size = PAIR(larger_part)(x);
    const PAIR_TYPE y_size = PAIR(larger_part)(y);
    const PAIR_TYPE allowed = PAIR(if_less)(PAIR(at_least)(x_size, y_size),
                                            PAIR(splat)(PAIR_IS_DOUBLE ? 0x1p910 : 0x1p72),
                                            PAIR(splat)(PAIR_IS_DOUBLE ? 0x1p112 : 0x1p54), one);
    const PAIR_TYPE lift =
        PAIR(if_less)(PAIR(at_most)(x_size, y_size), PAIR(splat)(PAIR_TINY), allowed, one);
    const PAIR_TYPE m = PAIR(division_multiplier)(y, y_size);
    const PAIR_TYPE divisor = PAIR(sum_of_parts)(PAIR(mul)(PAIR(mul)(y, lift), m));
    return PAIR(div)(PAIR(times_conjugate)(PAIR(mul)(x, lift), m), PAIR(mul)(divisor, sizes));
}

INLINE PAIR_TYPE PAIR(complex_quotient)(PAIR_TYPE x, PAIR_TYPE y) {
    /* These come first so that they can leave a loop whose y does not change. */
    const PAIR_TYPE m = PAIR(division_multiplier)(y, PAIR(larger_part)(y));
    const PAIR_TYPE divisor = PAIR(sum_of_parts)(PAIR(mul)(y, m));
    if (UNLIKELY(PAIR(extreme_lanes)(x, PAIR_TINY) | PAIR(extreme_lanes)(y, PAIR_TINY)))
        return PAIR(careful_quotient)(x, y);
    return PAIR(div)(PAIR(times_conjugate)(x, m), divisor);
}

#undef PAIR_TINY
