/* The formulas for 64-bit integers among floats, which needs_all_64_bits selects. They give what
 * real.h's do wherever double holds every value, so a backend may use them for more elements than
 * need them. */
#ifndef BLAS1_OPS_TRANSFORM_MIXED_H
#define BLAS1_OPS_TRANSFORM_MIXED_H

#include "ops/transform/integer_math.h"
#include "ops/transform/real.h"

/* Below this, double holds an integer, and the sum of two. */
#define SMALL_INTEGER_LIMIT 0x1p52

/* The magnitudes of x, rounded to double, that need mixed_step. */
typedef struct mixed_range {
    double low, high;
} mixed_range;

INLINE mixed_range find_mixed_range(blas1_op op, const operands *o) {
    const double size = MATH(fabs)(o->s);
    const bool s_is_long =
        size >= SMALL_INTEGER_LIMIT && (is_64_bit_integer(o->s_type) || is_bitwise_on_parts(op));
    const bool x_may_be_long = is_64_bit_integer(o->x_type) || is_bitwise_on_parts(op);
    mixed_range range = {s_is_long ? 0 : SMALL_INTEGER_LIMIT,
                         s_is_long || x_may_be_long ? bits_double(INFINITY_BITS) : -1};
    if (is_ordering(op) && size <= range.high) { /* rounding can only turn an order into a tie */
        range.low = larger(size, SMALL_INTEGER_LIMIT);
        range.high = size;
    }
    return range;
}

/* A NaN is in the range that starts at 0, since an op may choose s in its place. */
INLINE bool is_in_mixed_range(mixed_range range, double x) {
    return ((MATH(fabs)(x) >= range.low) & (MATH(fabs)(x) <= range.high)) | (range.low == 0);
}

INLINE bool mixed_comparison(blas1_op op, unrounded x, unrounded s, const operands *o) {
    switch (op) {
        /* clang-format off */
    case BLAS1_OP_EQUAL: return is_same(x, s);
    case BLAS1_OP_NOT_EQUAL:
    case BLAS1_OP_DIFFERENT: return !is_same(x, s);
    case BLAS1_OP_LESS: return is_below(x, s);
    case BLAS1_OP_LESS_EQUAL: return is_not_above(x, s);
    case BLAS1_OP_GREATER_EQUAL: return is_not_above(s, x);
    case BLAS1_OP_NEAR: return is_not_above(distance_between(x, s), from_double(o->tolerance));
    default: return is_below(s, x); /* GREATER and its other names */
        /* clang-format on */
    }
}

INLINE unrounded mixed_choice(blas1_op op, unrounded x, unrounded s, const operands *o) {
    const bool is_nan = !is_same(x, x);
    const unrounded size = absolute(x);
    switch (op) {
        /* clang-format off */
    case BLAS1_OP_MAX: return is_nan || is_below(s, x) ? x : s;
    case BLAS1_OP_MIN: return is_nan || is_below(x, s) ? x : s;
    case BLAS1_OP_ABS_MAX: return is_nan || is_below(absolute(s), size) ? x : s;
    case BLAS1_OP_ABS_MIN: return is_nan || is_below(size, absolute(s)) ? x : s;
    case BLAS1_OP_REPLACE_NAN: return is_nan ? s : x;
    case BLAS1_OP_RELU: return is_below(x, s) ? s : x;
    case BLAS1_OP_RELU6: return x.high > 6 || (s.high > 6 && !is_nan) ? from_double(6) : is_below(x, s) ? s : x;
    case BLAS1_OP_CLIP: return !is_nan && !is_not_above(x, s) ? s : is_below(x, negated(s)) ? negated(s) : x;
    case BLAS1_OP_LEAKY_RELU: return x.high < 0 ? from_double(x.high * s.high) : x;
    case BLAS1_OP_LEAKY_RELU_DERIVATIVE: return x.high < 0 ? s : from_double(1);
    case BLAS1_OP_COMPARE_AND_SET:
        return (is_nan ? o->replaces_nan : is_not_above(from_double(o->low), size) &&
                                           is_not_above(size, from_double(o->high))) ? s : x;
    default: return s; /* SET */
        /* clang-format on */
    }
}

/* An integer, or a float's integer part. */
INLINE integer integer_of(blas1_type type, uint64_t bits, double rounded) {
    return type_is_integer(type) ? make_integer(bits_to_integer(type, bits), type)
                                 : make_integer((uint64_t)integer_part(rounded), BLAS1_TYPE_I64);
}

INLINE unrounded from_wrapped(uint64_t bits, bool negative) {
    return negative && bits == 0 ? from_double(-0x1p64)
                                 : from_integer(with_sign(bits, negative), negative);
}

/* The sign is the 65th bit. */
INLINE unrounded mixed_bitwise(blas1_op op, integer x, integer s) {
    if (op == BLAS1_OP_LOGICAL_OR)
        return from_wrapped(x.bits | s.bits, is_negative(x) || is_negative(s));
    if (op == BLAS1_OP_LOGICAL_AND)
        return from_wrapped(x.bits & s.bits, is_negative(x) && is_negative(s));
    return from_wrapped(x.bits ^ s.bits, is_negative(x) != is_negative(s));
}

/* As in double, a result of 0 has a sign, and a divisor of 0 gives Inf or NaN. */
INLINE unrounded mixed_division(blas1_op op, integer a, integer b) {
    const bool is_quotient = op == BLAS1_OP_TRUNCATE_DIVIDE || op == BLAS1_OP_FLOOR_DIVIDE;
    const bool floors =
        op == BLAS1_OP_FLOOR_DIVIDE || op == BLAS1_OP_MOD || op == BLAS1_OP_FLOOR_MOD;
    if (b.bits == 0) {
        const double size = bits_double(is_quotient && a.bits != 0 ? INFINITY_BITS : NAN_BITS);
        return from_double(is_negative(a) ? -size : size);
    }
    const uint64_t quotient = integer_quotient(a, b,
                                               floors                     ? DOWNWARD
                                               : op == BLAS1_OP_REMAINDER ? TO_NEAREST_EVEN
                                                                          : TOWARD_ZERO);
    const uint64_t bits = is_quotient ? quotient : a.bits - quotient * b.bits;
    const bool negative = is_quotient                             ? is_negative(a) != is_negative(b)
                          : op == BLAS1_OP_REMAINDER && bits != 0 ? (int64_t)bits < 0
                                                                  : is_negative(floors ? b : a);
    return bits == 0 ? from_double(negative ? -0.0 : 0.0) : from_wrapped(bits, negative);
}

/* remainder_of_parts, where a or b is an integer. A dividend of more than 64 bits is halved until
 * it fits, and the remainder is doubled as often. */
INLINE unrounded mixed_remainder_of_parts(unrounded a, unrounded b) {
    unrounded size = absolute(a);
    if (!(MATH(fabs)(b.high) >= 1) || !is_finite(a.high))
        return from_double(0);
    const bool divides = is_below(absolute(b), from_double(0x1p64));
    const uint64_t divisor = unrounded_to_bits(BLAS1_TYPE_U64, absolute(b));
    int halvings = 0;
    for (; !is_below(size, from_double(0x1p64)); halvings++)
        size.high /= 2;
    uint64_t rest = unrounded_to_bits(BLAS1_TYPE_U64, size);
    rest = divides ? rest % divisor : rest;
    for (; halvings > 0; halvings--)
        rest = rest >= divisor - rest ? rest - (divisor - rest) : 2 * rest;
    return from_integer(rest, a.high < 0);
}

INLINE unrounded mixed_result(blas1_op op, uint64_t x_bits, const operands *o) {
    const unrounded x = from_bits(o->x_type, x_bits);
    const unrounded s = from_bits(o->s_type, o->s_bits);
    if (is_ordering(op) || op == BLAS1_OP_NEAR)
        return from_double(mixed_comparison(op, x, s, o));
    if (is_choice(op))
        return mixed_choice(op, x, s, o);

    const bool squares = op == BLAS1_OP_SQUARED_SUBTRACT || op == BLAS1_OP_SQUARED_REVERSE_SUBTRACT;
    if (squares || op == BLAS1_OP_ADD || op == BLAS1_OP_SUBTRACT ||
        op == BLAS1_OP_REVERSE_SUBTRACT) {
        const bool reverses = op == BLAS1_OP_REVERSE_SUBTRACT;
        const unrounded sum = sum_of_elements(reverses ? negated(x) : x,
                                              reverses || op == BLAS1_OP_ADD ? s : negated(s));
        return squares ? from_double(sum.high * sum.high) : sum;
    }

    if (is_remainder_of_parts(op))
        return mixed_remainder_of_parts(op == BLAS1_OP_REVERSE_MOD ? s : x,
                                        op == BLAS1_OP_REVERSE_MOD ? x : s);
    const integer whole_x = integer_of(o->x_type, x_bits, x.high);
    const integer whole_s = integer_of(o->s_type, o->s_bits, s.high);
    return is_bitwise_on_parts(op) ? mixed_bitwise(op, whole_x, whole_s)
                                   : mixed_division(op, whole_x, whole_s);
}

/* From x's bits to z's. */
INLINE uint64_t mixed_step(blas1_op op, uint64_t x_bits, const operands *o, blas1_type z_type) {
    return unrounded_to_bits(z_type, mixed_result(op, x_bits, o));
}

#endif
