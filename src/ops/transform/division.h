/* Whole quotients and their remainders, in float or double. x / s can round up to a whole number
 * that the true quotient falls short of, as 1 / 0.1 does. The remainder's sign shows when it has.
 */
#ifndef BLAS1_OPS_TRANSFORM_DIVISION_H
#define BLAS1_OPS_TRANSFORM_DIVISION_H

#include "ops/transform/real_math.h"

/* x - quotient * s, rounded once. A quotient of 0 leaves x, even if s is infinite. */
INLINE work remainder_for(work x, work s, work quotient) {
    const work divisor = select_work(quotient == 0, 1, s);
#if WORK == WORK_s && !ON_GPU && !defined(FP_FAST_FMAF)
    return (float)(x - (double)quotient * divisor); /* without the instruction, fmaf is a call */
#else
    return BASIC(fma)(-quotient, divisor, x);
#endif
}

INLINE bool have_opposite_signs(work a, work b) {
    return a * BASIC(copysign)((work)1, b) < 0;
}

/* Beyond INTEGER_LIMIT, these two leave x / s as it was rounded. */
INLINE work truncated_quotient(work x, work s) {
    const work whole = BASIC(trunc)(x / s);
    const work size = BASIC(fabs)(whole);
    const bool overshot =
        have_opposite_signs(remainder_for(x, s, whole), x) & (size <= INTEGER_LIMIT);
    return BASIC(copysign)(size - (overshot ? (work)1 : (work)0), whole);
}

/* An infinite x has no remainder, and so no quotient unless s is 0, as in NumPy. */
INLINE work floored_quotient(work x, work s) {
    const work whole = BASIC(floor)(x / s);
    const work rest = remainder_for(x, s, whole);
    const bool overshot = have_opposite_signs(rest, s) & (BASIC(fabs)(whole) <= INTEGER_LIMIT);
    return select_work(!is_finite_work(x) & (s != 0), rest,
                       select_work(overshot, whole - 1, whole));
}

/* From a remainder of either sign to the one with the sign of `like`. */
INLINE work remainder_with_sign(work rest, work s, work like) {
    const work step = select_work(have_opposite_signs(rest, like), BASIC(copysign)(s, like), 0);
    return BASIC(copysign)(rest + step, like);
}

/* The remainder of a quotient that the work type cannot hold is a hard case. */
INLINE work quick_floor_mod(work x, work s, bool *is_hard) {
    const work whole = BASIC(floor)(x / s);
    *is_hard = BASIC(fabs)(whole) >= INTEGER_LIMIT;
    return remainder_with_sign(remainder_for(x, s, whole), s, s);
}

INLINE work quick_fmod(work x, work s, bool *is_hard) {
    const work whole = BASIC(trunc)(x / s);
    *is_hard = BASIC(fabs)(whole) >= INTEGER_LIMIT;
    return remainder_with_sign(remainder_for(x, s, whole), s, x);
}

INLINE work careful_floor_mod(work x, work s) {
    return remainder_with_sign(CALL(fmod)(x, s), s, s);
}

INLINE int64_t integer_part(work v) {
    return (int64_t)saturate(BLAS1_TYPE_I64, v);
}

/* a % b of the integer parts, however large. It is 0 where fmod would give NaN. */
INLINE work remainder_of_parts(work a, work b) {
    if (!(BASIC(fabs)(b) >= 1) || !is_finite_work(a))
        return 0;
    if (BASIC(fabs)(a) < (work)0x1p63 && BASIC(fabs)(b) < (work)0x1p63)
        return (work)((int64_t)a % (int64_t)b);
    const work rest = CALL(fmod)(BASIC(trunc)(a), BASIC(trunc)(b));
    return rest == 0 ? 0 : rest;
}

#endif
