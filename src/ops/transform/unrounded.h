/* A value as the sum of two doubles. That holds an element of any type, and so compares any two
 * exactly. */
#ifndef BLAS1_OPS_TRANSFORM_UNROUNDED_H
#define BLAS1_OPS_TRANSFORM_UNROUNDED_H

#include "ops/transform/convert.h"

typedef struct unrounded {
    double high; /* the value, rounded */
    double low;  /* what the rounding left out */
} unrounded;

INLINE unrounded from_double(double v) {
    const unrounded result = {v, 0};
    return result;
}

/* Dekker's sum, of finite numbers. If it overflows, `low` is the opposite infinity. */
INLINE unrounded exact_sum(double a, double b) {
    const bool a_is_larger = MATH(fabs)(a) > MATH(fabs)(b);
    const double sum = a + b;
    const unrounded result = {sum, (a_is_larger ? b : a) - (sum - (a_is_larger ? a : b))};
    return result;
}

INLINE unrounded negated(unrounded v) {
    const unrounded result = {-v.high, -v.low};
    return result;
}

INLINE unrounded absolute(unrounded v) {
    return v.high < 0 ? negated(v) : v;
}

INLINE unrounded from_integer(uint64_t size, bool negative) {
    const unrounded v = exact_sum((double)(uint32_t)(size >> 32) * 0x1p32, (double)(uint32_t)size);
    return negative && size != 0 ? negated(v) : v;
}

INLINE unrounded from_bits(blas1_type type, uint64_t bits) {
    if (type == BLAS1_TYPE_I64)
        return from_integer(magnitude64((int64_t)bits), (int64_t)bits < 0);
    return type == BLAS1_TYPE_U64 ? from_integer(bits, false)
                                  : from_double(bits_to_double(type, bits));
}

/* As with doubles, all three are false for a NaN. */
INLINE bool is_below(unrounded a, unrounded b) {
    return a.high < b.high || (a.high == b.high && a.low < b.low);
}

INLINE bool is_same(unrounded a, unrounded b) {
    return a.high == b.high && a.low == b.low;
}

INLINE bool is_not_above(unrounded a, unrounded b) {
    return is_below(a, b) || is_same(a, b);
}

/* The sum of two elements. It is exact for integers, and always compares rightly with a double. */
INLINE unrounded sum_of_elements(unrounded a, unrounded b) {
    if (!is_finite(a.high + b.high))
        return from_double(a.high + b.high);
    const unrounded highs = exact_sum(a.high, b.high);
    const unrounded rest = exact_sum(highs.low, a.low + b.low);
    unrounded sum = exact_sum(highs.high, rest.high);
    sum.low += rest.low;
    return sum;
}

/* An infinity is at no distance from itself. */
INLINE unrounded distance_between(unrounded a, unrounded b) {
    return is_same(a, b) ? from_double(0) : absolute(sum_of_elements(a, negated(b)));
}

INLINE double rounded_down(unrounded v) {
    if (v.low >= 0)
        return v.high;
    return bits_double(v.high > 0 ? double_bits(v.high) - 1 : double_bits(v.high) + 1);
}

/* Converts with one rounding. Only a whole number has a low part here. */
INLINE uint64_t unrounded_to_bits(blas1_type type, unrounded v) {
    if (v.low == 0 || type == BLAS1_TYPE_F64)
        return double_to_bits(type, v.high);
    const unrounded size = absolute(v);
    if (type == BLAS1_TYPE_I64 || type == BLAS1_TYPE_U64) {
        const double limit = type == BLAS1_TYPE_I64 ? 0x1p63 : v.high > 0 ? 0x1p64 : 0;
        if (!is_below(size, from_double(limit)))
            return saturate(type, 2 * v.high);
        /* `high` is even, and may be 2^64, which no integer type holds. */
        const uint64_t bits = 2 * (uint64_t)(size.high / 2) + (uint64_t)(int64_t)size.low;
        return v.high < 0 ? 0 - bits : bits;
    }
    /* Toward zero with the last bit set, as in rounded_to_odd. */
    return double_to_bits(type, bits_double((double_bits(v.high) - (size.low < 0)) | 1));
}

#endif
