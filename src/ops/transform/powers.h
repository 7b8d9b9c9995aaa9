/* Powers and logarithms in float or double, which are exact where the true result is simple. */
#ifndef BLAS1_OPS_TRANSFORM_POWERS_H
#define BLAS1_OPS_TRANSFORM_POWERS_H

#include "ops/transform/real_math.h"

INLINE bool is_product(work a, work b, work product) {
    return BASIC(fma)(a, b, -product) == 0;
}

/* Tries for base^exponent by square roots, a reciprocal and products, of which none may round. */
INLINE bool find_exact_power(work base, work exponent, work *result) {
    /* Five roots at most. Nearer to 0, is_product's difference could underflow. */
    if (!(BASIC(fabs)(exponent) <= 1100 && BASIC(trunc)(32 * exponent) == 32 * exponent &&
          BASIC(fabs)(base) >= SMALLEST_NORMAL * INTEGER_LIMIT * INTEGER_LIMIT))
        return false;
    NO_UNROLL
    for (int roots = 0; roots < 5 && BASIC(trunc)(exponent) != exponent; roots++) {
        const work root = BASIC(sqrt)(base);
        if (!is_product(root, root, base))
            return false;
        base = root;
        exponent *= 2;
    }
    work square = exponent < 0 ? 1 / base : base;
    if (exponent < 0 && !is_product(square, base, 1))
        return false;
    *result = 1;
    NO_UNROLL
    for (int bits = (int)BASIC(fabs)(exponent); bits != 0; bits >>= 1, square *= square) {
        const work factor = bits & 1 ? square : 1;
        if (!is_product(*result, factor, *result * factor) ||
            (bits > 1 && !is_product(square, square, square * square)))
            return false;
        *result *= factor;
    }
    return true;
}

/* libmvec's pow is exact where it can be, which the tests check. Others, such as the GPU vendors',
 * promise only a few ulp. */
INLINE work power(work base, work exponent) {
#if !defined(BLAS1_HAVE_LIBMVEC)
    work exact = 0;
    if (exponent == 2)
        return base * base;
    if (exponent == (work)0.5 && base > 0)
        return BASIC(sqrt)(base);
    if (find_exact_power(base, exponent, &exact))
        return exact;
#endif
    return CALL(pow)(base, exponent);
}

/* The derivative is s x^(s - 1). pow would magnify a rounding of s - 1, and then s x^s / x serves.
 */
INLINE bool derivative_divides(work x, work s) {
    const work less = s - 1;
    return are_finite(x, s) & (x != 0) & ((less + 1 != s) | (s - less != 1));
}

/* The case is hard if the power is out of range, since s may bring it back. */
INLINE work quick_power_derivative(work x, work s, bool *is_hard) {
    const bool divides = derivative_divides(x, s);
    const work raised = power(x, select_work(s == 0, 0, select_work(divides, s, s - 1)));
    const work size = BASIC(fabs)(raised);
    *is_hard = are_finite(x, s) & (x != 0) & ((size < SMALLEST_NORMAL) | (size > LARGEST_FINITE));
    return s * raised / select_work(divides, x, 1);
}

INLINE work careful_power_derivative(work x, work s) {
    const bool divides = derivative_divides(x, s);
    const work exponent = divides ? s : s - 1;
    const work root = CALL(pow)(BASIC(fabs)(x), exponent / 2);
    const bool flips_sign = x < 0 && BASIC(trunc)(exponent / 2) != exponent / 2;
    return (flips_sign ? -s : s) * root / (divides ? x : 1) * root;
}

/* 0 for a v that is large or NaN. It goes through an integer, which every instruction set can
 * vectorise. */
INLINE work nearest_sixteenth(work v) {
    const work small = select_work(BASIC(fabs)(v) < 4096, v, 0);
    return (work)(int32_t)(16 * small + BASIC(copysign)((work)0.5, small)) / 16;
}

/* The case is hard if the quotient misses a simple number by no more than its own error. */
INLINE work quick_logarithm(work x, work base, bool *is_hard) {
    const work quotient = CALL(log)(x) / CALL(log)(base);
    const work miss = BASIC(fabs)(quotient - nearest_sixteenth(quotient));
    *is_hard = (miss > 0) & (miss < 9 * WORK_EPSILON * BASIC(fabs)(quotient));
    return quotient;
}

/* A power that had to be rounded, such as 0.001, counts as well. Near 1 it does not, since there
 * the last bits of x move its logarithm by many ulp. */
INLINE work careful_logarithm(work x, work base) {
    const work logarithm = CALL(log)(x);
    const work quotient = logarithm / CALL(log)(base);
    const work simple = nearest_sixteenth(quotient);
    const work slack = BASIC(fabs)(logarithm) >= 1 ? 2 * WORK_EPSILON * x : 0;
    return BASIC(fabs)(power(base, simple) - x) <= slack ? simple : quotient;
}

#endif
