/* The regularised incomplete gamma functions, in double. */
#ifndef BLAS1_OPS_TRANSFORM_GAMMA_H
#define BLAS1_OPS_TRANSFORM_GAMMA_H

#include "ops/transform/convert.h"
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
    return DOUBLE_CALL(exp)(exponent - (stirling_excess(shifted) - DOUBLE_CALL(log)(product)));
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

/* Q(a, t) for a < 0.01 and t < a + 1, where P is too near 1 to be subtracted from it. */
INLINE double upper_gamma_of_small(double a, double t) {
    /* Taylor's series of log(Gamma(1 + a)): Euler's constant, then zeta(k) / k. */
    const double tail =
        0.2705808084277845 -
        a * (0.2073855510286740 - a * (0.1695571769974082 - a * 0.1440498967688461));
    const double log_gamma =
        -a * (0.5772156649015329 - a * (0.8224670334241132 - a * (0.4006856343865314 - a * tail)));
    const double excess = DOUBLE_CALL(expm1)(a * DOUBLE_CALL(log)(t) - log_gamma);
    double term = 1;
    double sum = 0;
    NO_UNROLL
    for (int k = 1; k <= 19; k++) {
        term *= -t / k;
        sum += term / (a + k);
    }
    return -excess - (1 + excess) * a * sum;
}

/* The first two terms of Temme's uniform expansion, for a > 1e6. */
INLINE double gamma_of_large(double a, double t, bool upper) {
    const double excess = (t - a) / a;
    if (MATH(fabs)(excess) > 0.05) /* 49 standard deviations */
        return (t > a) != upper;
    /* eta^2 / 2 is excess - log1p(excess), by a series that does not cancel. */
    double series = 0;
    NO_UNROLL
    for (int k = 15; k >= 2; k--)
        series = 2.0 / k - excess * series;
    const double eta = excess * MATH(sqrt)(series);
    const double deviation = eta * MATH(sqrt)(a / 2);
    const double first =
        -1.0 / 3 + eta * (1.0 / 12 + eta * (-2.0 / 135 + eta * (1.0 / 864 + eta / 2835)));
    const double second = -1.0 / 540 - eta / 288;
    const double root_of_two_pi = 2.5066282746310007;
    const double correction = DOUBLE_CALL(exp)(-deviation * deviation) * (first + second / a) /
                              (root_of_two_pi * MATH(sqrt)(a));
    return DOUBLE_CALL(erfc)(upper ? deviation : -deviation) / 2 +
           (upper ? correction : -correction);
}

/* P(a, t), or with `upper` Q(a, t). Outside a >= 0 and t >= 0 it is NaN, as it is where the two
 * limits disagree. */
INLINE double incomplete_gamma(double a, double t, bool upper) {
    if (!(a >= 0 && t >= 0) || (a == t && (a == 0 || !is_finite(a))))
        return bits_double(NAN_BITS);
    if (a == 0 || !is_finite(t))
        return !upper;
    if (t == 0 || !is_finite(a))
        return upper;
    if (a > 1e6) /* the sums would take sqrt(a) steps */
        return gamma_of_large(a, t, upper);
    if (upper && a < 0.01 && t < a + 1)
        return upper_gamma_of_small(a, t);
    const bool sums_upper = t >= a + 1;
    const double part =
        gamma_weight(a, t) * (sums_upper ? upper_fraction(a, t) : lower_series(a, t));
    const double bounded = part > 1 ? 1 : part;
    return sums_upper == upper ? bounded : 1 - bounded;
}

#endif
