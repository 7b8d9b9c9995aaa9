/* The type that one compilation of the transforms works in, and what its formulas are given. The
 * build defines BLAS1_WORK as s for float, d for double, or i for integers. */
#ifndef BLAS1_OPS_TRANSFORM_WORK_H
#define BLAS1_OPS_TRANSFORM_WORK_H

#include "ops/transform/ops.h"
#include "ops/transform/unrounded.h"

#define WORK_s 0
#define WORK_d 1
#define WORK_i 2
#define WORK JOIN(WORK_, BLAS1_WORK)

/* WORK_TYPES are the types of x, s and z that lead to this one, and WORK_OWN_TYPES are those
 * that do so on their own. */
#if WORK == WORK_s
typedef float work;
#define WORK_TYPES(X) X(F16) X(BF16) X(F32) X(I8) X(I16) X(U8) X(U16) X(BOOL)
#define WORK_OWN_TYPES(X) X(F16) X(BF16) X(F32)
#define bits_to_work bits_to_float
#define work_to_bits float_to_bits
#elif WORK == WORK_d
typedef double work;
#define WORK_TYPES(X) FLOAT_TYPES(X) INTEGER_TYPES(X) X(BOOL)
#define WORK_OWN_TYPES(X) X(F64)
#define bits_to_work bits_to_double
#define work_to_bits double_to_bits
#else
typedef uint64_t work;
#define WORK_TYPES(X) INTEGER_TYPES(X) X(BOOL)
#define WORK_OWN_TYPES INTEGER_TYPES
#define bits_to_work bits_to_integer
INLINE uint64_t work_to_bits(blas1_type type, work v) {
    return type == BLAS1_TYPE_BOOL ? v != 0 : v;
}
#endif

#if WORK == WORK_i
#define WORK_HOT_OPS(X) HOT_OPS(X) HOT_INTEGER_OPS(X)
#define WORK_LIGHT_OPS(X) WORK_HOT_OPS(X) LIGHT_OPS(X) LIGHT_INTEGER_OPS(X)
#define WORK_HEAVY_OPS(X) HEAVY_OPS(X)
#else
#define WORK_HOT_OPS(X) HOT_OPS(X)
#define WORK_LIGHT_OPS(X) WORK_HOT_OPS(X) LIGHT_OPS(X) LIGHT_REAL_OPS(X)
#define WORK_HEAVY_OPS(X) HEAVY_OPS(X) HEAVY_REAL_OPS(X)
#endif

#define DEFAULT_TOLERANCE 1e-5

/* Of 64-bit integers, signed or not. */
typedef struct integer_range {
    uint64_t first, last;
    bool exists;
} integer_range;

/* All that a formula needs besides x. */
typedef struct operands {
    work s;
    uint64_t s_bits;
    blas1_type x_type, s_type;
    double tolerance; /* NEAR's */
    /* NEAR holds for an x in this range. COMPARE_AND_SET replaces an x whose magnitude is in it. */
    double low, high;
    bool replaces_nan;
    integer_range range; /* the same range, for integers, which doubles cannot all hold */
} operands;

/* The part that I64 or U64 holds of a range between whole numbers. */
INLINE integer_range range_between(unrounded low, unrounded high, blas1_type type) {
    const bool is_signed = type == BLAS1_TYPE_I64;
    const integer_range range = {unrounded_to_bits(type, low), unrounded_to_bits(type, high),
                                 is_not_above(low, high) &&
                                     is_below(low, from_double(is_signed ? 0x1p63 : 0x1p64)) &&
                                     is_not_above(from_double(is_signed ? -0x1p63 : 0), high)};
    return range;
}

INLINE bool holds_for_s(double mode, unrounded s, double c, double tolerance) {
    const unrounded bound = from_double(c);
    const unrounded limit = from_double(tolerance);
    const unrounded size = absolute(s);
    const unrounded distance = distance_between(s, bound);
    const bool is_infinite = size.high == bits_double(INFINITY_BITS);
    return (mode == 0 && is_not_above(distance, limit)) ||
           (mode == 1 && is_below(limit, distance)) || (mode == 2 && is_below(s, bound)) ||
           (mode == 3 && is_below(bound, s)) || (mode == 4 && is_not_above(s, bound)) ||
           (mode == 5 && is_not_above(bound, s)) || (mode == 6 && is_below(size, bound)) ||
           (mode == 7 && is_below(bound, size)) || ((mode == 8 || mode == 15) && is_infinite) ||
           (mode == 9 && !is_same(s, s)) || (mode == 10 && is_same(s, bound)) ||
           (mode == 11 && !is_same(s, bound));
}

/* The largest double that is at most `tolerance` above s. It is NaN if nothing is that near. */
INLINE double highest_within(double s, double tolerance) {
    if (!(tolerance >= 0) || s != s)
        return bits_double(NAN_BITS);
    if (!is_finite(tolerance))
        return tolerance;
    return is_finite(s) ? rounded_down(exact_sum(s, tolerance)) : s;
}

/* `params` may be null for an op that does not need them. */
INLINE operands make_operands(blas1_op op, blas1_type x_type, blas1_type s_type, uint64_t s_bits,
                              const double *params) {
    operands o = {
        bits_to_work(s_type, s_bits), s_bits, x_type, s_type, 0, 0, 0, false, {0, 0, false}};
    if (op == BLAS1_OP_NEAR) {
        o.tolerance = params ? params[0] : DEFAULT_TOLERANCE;
#if WORK == WORK_i
        const unrounded s = from_bits(s_type, s_bits);
        const unrounded reach = from_double(MATH(floor)(o.tolerance));
        o.range = range_between(sum_of_elements(s, negated(reach)), sum_of_elements(s, reach),
                                x_type == BLAS1_TYPE_U64 ? x_type : BLAS1_TYPE_I64);
        o.range.exists &= o.tolerance >= 0;
#else
        o.low = -highest_within(-o.s, o.tolerance);
        o.high = highest_within(o.s, o.tolerance);
#endif
    }
    if (op == BLAS1_OP_COMPARE_AND_SET && params) {
        const double mode = params[3];
        const bool always = holds_for_s(mode, from_bits(s_type, s_bits), params[0], params[2]);
        o.low = mode == 12 ? params[0] : 0;
        o.high = always || mode == 12 ? bits_double(INFINITY_BITS)
                 : mode == 13         ? params[0]
                 : mode == 14         ? bits_double(INFINITY_BITS - 1)
                                      : -1;
        o.replaces_nan = always || mode == 14;
#if WORK == WORK_i
        o.range = range_between(from_double(MATH(ceil)(o.low)), from_double(MATH(floor)(o.high)),
                                BLAS1_TYPE_U64);
#endif
    }
    return o;
}

#endif
