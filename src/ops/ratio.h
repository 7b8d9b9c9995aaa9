/* The value of a blas1_ratio. */
#ifndef BLAS1_OPS_RATIO_H
#define BLAS1_OPS_RATIO_H

#include "blas1/backend.h"
#include "ops/numbers.h"

#define PAIR(name) double_pair_##name
#define PAIR_TYPE double_pair
#define PAIR_PART double
#define PAIR_LANES 2
#define PAIR_IS_DOUBLE 1
#include "ops/element_arithmetic.h"

#include "ops/complex_division.h"
#undef PAIR
#undef PAIR_TYPE
#undef PAIR_PART
#undef PAIR_LANES
#undef PAIR_IS_DOUBLE

/* Whether a denominator is 0, or so small that, as a dot product of n elements, it could be nothing
 * but rounding error. Each term that underflows is off by up to half the smallest subnormal.
 * Conjugate gradients never recover from a step length that is off by half. */
INLINE bool has_vanished(number denominator, blas1_type type, int64_t n) {
    const uint64_t units = 8 * (uint64_t)(n - 1); /* in multiples of the smallest subnormal */
    const uint64_t limit =
        part_type(type) == BLAS1_TYPE_F32 ? double_bits((double)units * 0x1p-149) : units;
    return double_bits(MATH(fabs)(denominator.re)) <= limit &&
           double_bits(MATH(fabs)(denominator.im)) <= limit;
}

/* A solver that has converged divides zeros, or numbers that have underflowed. Its further steps
 * must change nothing, so 0 over anything is 0, and so is anything finite over a vanished
 * denominator. */
INLINE number ratio_value(number numerator, number denominator, blas1_type type, int64_t n) {
    if (number_is_zero(numerator))
        return numerator;
    if (UNLIKELY(has_vanished(denominator, type, n)) && is_finite(numerator.re) &&
        is_finite(numerator.im))
        return make_number(0, 0);
    number value = make_number(0, 0);
    if (type_is_complex(type)) {
        const double_pair quotient =
            double_pair_complex_quotient(double_pair_pair(numerator.re, numerator.im),
                                         double_pair_pair(denominator.re, denominator.im));
        value = make_number(double_pair_re(quotient), double_pair_im(quotient));
    } else {
        value.re = numerator.re / denominator.re;
    }
    const bool underflows =
        part_type(type) == BLAS1_TYPE_F32 && (float)value.re == 0 && (float)value.im == 0;
    return underflows ? make_number(0, 0) : value;
}

/* Applies a ratio's denominator and sign to its numerator, for a call on n elements. */
INLINE number apply_modifier(number value, const blas1_modifier *modifier, blas1_type type,
                             int64_t n) {
    if (modifier->denominator)
        value = ratio_value(value, read_number(modifier->denominator, type), type, n);
    return modifier->negate ? make_number(-value.re, -value.im) : value;
}

#endif
