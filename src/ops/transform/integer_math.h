/* Comparisons, quotients and powers of 64-bit integers of either signedness. */
#ifndef BLAS1_OPS_TRANSFORM_INTEGER_MATH_H
#define BLAS1_OPS_TRANSFORM_INTEGER_MATH_H

#include "ops/transform/convert.h"

typedef struct integer {
    uint64_t bits;
    blas1_type type;
} integer;

INLINE integer make_integer(uint64_t bits, blas1_type type) {
    const integer v = {bits, type};
    return v;
}

INLINE bool is_negative(integer v) {
    return type_is_signed(v.type) & ((int64_t)v.bits < 0);
}

INLINE uint64_t with_sign(uint64_t size, bool negative) {
    return negative ? 0 - size : size;
}

INLINE uint64_t size_of_integer(integer v) {
    return with_sign(v.bits, is_negative(v));
}

INLINE bool is_less(integer a, integer b) {
    if (a.type != BLAS1_TYPE_U64 && b.type != BLAS1_TYPE_U64)
        return (int64_t)a.bits < (int64_t)b.bits;
    return is_negative(a) != is_negative(b) ? is_negative(a) : a.bits < b.bits;
}

INLINE bool is_equal(integer a, integer b) {
    return (a.bits == b.bits) & (a.type == b.type || is_negative(a) == is_negative(b));
}

typedef enum rounding { TOWARD_ZERO, DOWNWARD, TO_NEAREST_EVEN } rounding;

/* Division by 0 gives 0. */
INLINE uint64_t integer_quotient(integer a, integer b, rounding how) {
    const uint64_t divisor = size_of_integer(b);
    const bool negative = is_negative(a) != is_negative(b);
    if (divisor == 0)
        return 0;
    const uint64_t whole = size_of_integer(a) / divisor;
    const uint64_t rest = size_of_integer(a) - whole * divisor;
    const bool rounds_up = how == DOWNWARD
                               ? negative && rest != 0
                               : how == TO_NEAREST_EVEN && rest + (whole & 1) > divisor - rest;
    return with_sign(whole + rounds_up, negative);
}

INLINE uint64_t integer_remainder(integer a, integer b, rounding how) {
    return b.bits == 0 ? 0 : a.bits - integer_quotient(a, b, how) * b.bits;
}

/* base^exponent, where the exponent has this size and sign. A negative one divides, and truncates.
 */
INLINE uint64_t integer_power(integer base, uint64_t exponent, bool negative) {
    uint64_t result = !negative || size_of_integer(base) == 1;
    for (uint64_t square = base.bits; exponent != 0; exponent >>= 1, square *= square)
        result *= exponent & 1 ? square : 1;
    return result;
}

#endif
