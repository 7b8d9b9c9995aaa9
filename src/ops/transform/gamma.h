/* The regularised incomplete gamma functions, in double. */
#ifndef BLAS1_OPS_TRANSFORM_GAMMA_H
#define BLAS1_OPS_TRANSFORM_GAMMA_H

#include "ops/transform/library.h"

/* log(Gamma(a + 1)) - (a log a - a), by Stirling's series, for a >= 16. */
INLINE double stirling_excess(double a) {
    const double two_pi = 6.283185307179586;
    const double r = 1 / (a * a);
    const double series =
        1.0 / 12 - r * (1.0 / 360 - r * (1.0 / 1260 - r * (1.0 / 1680 - r / 1188)));
    return DOUBLE_CALL(log)(two_pi * a) / 2 + series / a;
}

/* t^a e^-t / Gamma(a + 1). For large a, the big terms of the exponent cancel before they are
 * formed. */
INLINE double gamma_weight(double a, double t) {
    double shifted = a;
    double product = 1;
    while (shifted < 16) {
        shifted += 1;
        product *= shifted;
    }
    const double excess = (t - a) / a;
    const double exponent = a >= 16 && t > a / 2 ? a * (DOUBLE_CALL(log1p)(excess) - excess)
                                                 : a * DOUBLE_CALL(log)(t) - t -
                                                       shifted * (DOUBLE_CALL(log)(shifted) - 1);
    return DOUBLE_CALL(exp)(exponent - stirling_excess(shifted)) * product;
}

/* P(a, t) over the weight, for t < a + 1. */
INLINE double lower_series(double a, double t) {
    double term = 1;
    double sum = 1;
    for (int k = 1; term > sum * 1e-17; k++) {
        term *= t / (a + k);
        sum += term;
    }
    return sum;
}

/* Q(a, t) over the weight, for t >= a + 1: Legendre's continued fraction, summed as the differences
 * between its convergents. */
INLINE double upper_fraction(double a, double t) {
    double ratio = 1 / (t + 1 - a);
    double difference = ratio;
    double sum = ratio;
    for (int k = 1; MATH(fabs)(difference) > sum * 1e-17; k++) {
        const double numerator = k * (a - k) * ratio;
        ratio = 1 / (t + 1 - a + 2 * k + numerator);
        difference *= -numerator * ratio;
        sum += difference;
    }
    return a * sum;
}

/* P(a, t), or with `upper` Q(a, t). Outside a >= 0 and t >= 0 it is NaN, as it is where the two
 * limits disagree. */
INLINE double incomplete_gamma(double a, double t, bool upper) {
    if (!(a >= 0 && t >= 0) || (a == t && (a == 0 || !is_finite(a))))
        return bits_double(UINT64_C(0x7ff8) << 48);
    if (a == 0 || !is_finite(t))
        return !upper;
    if (t == 0 || !is_finite(a))
        return upper;
    /* The sums take sqrt(a) steps. Past here the cube root of t / a is normal to within 1e-8. */
    if (a > 1e6) {
        const double root_excess = DOUBLE_CALL(expm1)(DOUBLE_CALL(log1p)((t - a) / a) / 3);
        const double deviation = (root_excess + 1 / a / 9) * 3 * MATH(sqrt)(a / 2);
        return DOUBLE_CALL(erfc)(upper ? deviation : -deviation) / 2;
    }
    const bool sums_upper = t >= a + 1;
    const double part =
        gamma_weight(a, t) * (sums_upper ? upper_fraction(a, t) : lower_series(a, t));
    const double bounded = part > 1 ? 1 : part;
    return sums_upper == upper ? bounded : 1 - bounded;
}

#endif
