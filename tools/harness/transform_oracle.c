/* What the scalar transforms should give, by op number, straight from the manual's table. */
#include "harness/transform_oracle.h"

#include <math.h>

__extension__ typedef __int128 wide;

static bool is_integer(blas1_type type) {
    return type >= BLAS1_TYPE_I8;
}

static long double lowest_of(blas1_type type) {
    return type <= BLAS1_TYPE_I64 ? -ldexpl(1, 8 * size_of(type) - 1) : 0;
}

static long double saturated(long double v, blas1_type type) {
    return isnan(v) ? 0
                    : truncl(fminl(fmaxl(v, lowest_of(type)),
                                   lowest_of(type) + ldexpl(1, 8 * size_of(type)) - 1));
}

static long double wrapped(wide v, blas1_type type) {
    uint64_t storage = 0;
    put_number(&storage, type, (long double)(uint64_t)v);
    return type == BLAS1_TYPE_BOOL ? (uint64_t)v != 0 : get_number(&storage, type);
}

/* The sign of |a - b| - tolerance, or NaN. If they seem equal, the subtraction's rounding error
 * decides. */
static long double excess_distance(long double a, long double b, long double tolerance) {
    const long double large = fabsl(a) > fabsl(b) ? a : b;
    const long double small = fabsl(a) > fabsl(b) ? b : a;
    const long double difference = a == b ? 0 : large - small;
    if (fabsl(difference) != tolerance)
        return fabsl(difference) - tolerance;
    return a == b || isinf(difference) ? 0 : (large - difference - small) * difference;
}

static bool condition_holds(long double x, long double s, const double *params) {
    const long double c = params[0];
    const bool outcomes[] = {excess_distance(s, c, params[2]) <= 0,
                             excess_distance(s, c, params[2]) > 0,
                             s<c, s>
                                 c,
                             s <= c,
                             s >= c,
                             fabsl(s) < c,
                             fabsl(s) > c,
                             isinf(s),
                             isnan(s),
                             s == c,
                             s != c,
                             fabsl(x) >= c,
                             fabsl(x) <= c,
                             !isinf(x),
                             isinf(s)};
    return params[3] >= 0 && params[3] < 16 && outcomes[(int)params[3]];
}

/* The ops that only choose, which are the same in every type. Long double holds any 64-bit integer.
 */
static bool choose(int op, long double x, long double s, const double *params, long double *z) {
    const long double rectified = x < s ? s : x;
    const bool has_nan = isnan(x) || isnan(s);
    switch (op) {
        /* clang-format off */
    case 6: *z = has_nan ? NAN : fmaxl(x, s); break;
    case 13: *z = has_nan ? NAN : fminl(x, s); break;
    case 14: *z = s; break;
    case 24: *z = has_nan ? NAN : fabsl(x) > fabsl(s) ? x : s; break;
    case 25: *z = has_nan ? NAN : fabsl(x) < fabsl(s) ? x : s; break;
    case 33: *z = params && condition_holds(x, s, params) ? s : x; break;
    case 36: *z = x < 0 ? s : 1; break;
    case 37: *z = isnan(x) ? s : x; break;
    case 39: *z = rectified; break;
    case 40: *z = rectified > 6 ? 6 : rectified; break;
    case 41: case 49: case 101: *z = x > s; break;
    case 42: *z = has_nan ? NAN : x > s ? s : x < -s ? -s : x; break;
    case 100: *z = x == s; break;
    case 102: *z = x < s; break;
    case 104: *z = x >= s; break;
    case 103: *z = excess_distance(x, s, params ? params[0] : 1e-5) <= 0; break;
    case 105: case 111: *z = x <= s; break;
    case 106: case 110: *z = x != s; break;
    case 107: *z = x != 0 && s != 0; break;
    case 108: *z = x != 0 || s != 0; break;
    case 109: *z = (x != 0) != (s != 0); break;
    default: return false;
        /* clang-format on */
    }
    return true;
}

static wide size_of_wide(wide v) {
    return v < 0 ? -v : v;
}

static wide times(wide a, wide b) {
    const uint64_t wrapped = (uint64_t)a * (uint64_t)b;
    return wrapped;
}

static wide floored(wide a, wide b) {
    return a / b - (a % b != 0 && (a < 0) != (b < 0));
}

static wide nearest_remainder(wide a, wide b) {
    const wide low = floored(a, b);
    const wide below = size_of_wide(a - low * b);
    const wide above = size_of_wide(a - (low + 1) * b);
    return a - (below < above || (below == above && low % 2 == 0) ? low : low + 1) * b;
}

/* factor * base^exponent, modulo 2^64, or truncated if the exponent is negative. */
static wide power(wide factor, wide base, wide exponent) {
    if (exponent < 0 && size_of_wide(base) != 1) {
        for (; exponent < 0 && factor != 0; exponent++)
            factor = base == 0 ? 0 : factor / base;
        return factor;
    }
    wide result = 1;
    for (int bit = 64; bit >= 0; bit--)
        result = times(times(result, result), size_of_wide(exponent) >> bit & 1 ? base : 1);
    return times(factor, result);
}

/* One place at a time. */
static wide move_bits(int op, wide x, wide s, blas1_type type) {
    const int width = 8 * size_of(type);
    const wide all = ((wide)1 << width) - 1;
    const wide places = op >= 202 ? s - floored(s, width) * width : s < 0 || s > width ? width : s;
    for (int i = 0; i < places; i++)
        x = op == 200   ? x * 2 & all
            : op == 201 ? floored(x, 2)
            : op == 202 ? (x & all) * 2 + ((x & all) >> (width - 1))
                        : (x & all) / 2 + (x & 1) * (all / 2 + 1);
    return x;
}

static wide integer_formula(int op, wide x, wide s, blas1_type x_type) {
    switch (op) {
        /* clang-format off */
    case 0: return x + s;
    case 1: return x - s;
    case 2: return times(x, s);
    case 3: case 19: case 23: case 46: case 50: return s ? x / s : 0;
    case 4: return x ? s / x : 0;
    case 5: return s - x;
    case 15: case 21: return s ? x - floored(x, s) * s : 0;
    case 16: return x ? s % x : 0;
    case 17: return s ? nearest_remainder(x, s) : 0;
    case 18: case 43: return s ? x % s : 0;
    case 20: return s ? floored(x, s) : 0;
    case 22: case 44: return times(x - s, x - s);
    case 27: return x | s;
    case 28: return x ^ s;
    case 29: return !(x && s);
    case 30: return x & s;
    case 31: return power(1, x, s);
    case 32: return power(s, x, s - 1);
    case 35: return x < 0 ? times(x, s) : x;
    case 45: return power(1, s, x);
    case 204: return (wide)wrapped(x & s, x_type);
    case 205: return (wide)wrapped(x | s, x_type);
    case 206: return (wide)wrapped(x ^ s, x_type);
    default: return (wide)wrapped(move_bits(op, x, s, x_type), x_type);
        /* clang-format on */
    }
}

static long double lower_gamma(long double a, long double t) {
    if (!(a >= 0 && t >= 0) || (a == t && (a == 0 || isinf(a))))
        return NAN;
    if (t == 0 || isinf(a) || a == 0 || fabsl(t - a) > 12 * sqrtl(a) + 60)
        return t > a;
    long double term = expl(a * logl(t) - t - lgammal(a + 1));
    long double sum = 0;
    for (int64_t k = 1; a + k < t || term > 1e-22L; k++) {
        sum += term;
        term *= t / (a + k);
    }
    return sum;
}

/* The ops that come from a maths library. */
static bool call_library(int op, long double x, long double s, long double s_less_one,
                         long double *z) {
    const bool is_ordinary = x != 0 && isfinite(x) && isfinite(s);
    switch (op) {
        /* clang-format off */
    case 7: *z = x >= 0 ? x : s * expm1l(x); break;
    case 8: *z = x >= 0 ? 1 : s * expl(x); break;
    case 26: *z = atan2l(s, x); break;
    case 31: *z = powl(x, s); break;
    case 32: *z = s == 0 ? 0 : is_ordinary ? s * powl(x, s) / x : s * powl(x, s_less_one); break;
    case 38: *z = logl(x) / logl(s); break;
    case 45: *z = powl(s, x); break;
    case 47: *z = lower_gamma(x, s); break;
    case 48: *z = 1 - lower_gamma(x, s); break;
    case 51: *z = x == 0 ? 0 : x * logl(s); break;
    case 52: *z = x == 0 ? 0 : x * log1pl(s); break;
    default: return false;
        /* clang-format on */
    }
    return true;
}

static __thread bool in_float;

/* Rounds to the work type. Done in double first, one operation on floats still rounds correctly. */
static double r(double v) {
    return in_float ? (float)v : v;
}

/* x / s as a whole number, which is exact if the work type holds every integer up to it. */
static double whole_quotient(double x, double s, bool floors) {
    if (floors && isinf(x) && s != 0)
        return NAN;
    if (!(fabs(r(x / s)) <= (in_float ? 0x1p24 : 0x1p53)))
        return x / s;
    const long double rest = fmod(x, s);
    return (double)(rintl((x - rest) / s) - (floors && rest != 0 && (rest < 0) != (s < 0)));
}

static double smoothed_label(double x, double s) {
    if (!(fabs(s) > 2))
        return r(x * r(1 - s)) + r(s / 2);
    const double product = r(s * r(0.5 - x));
    return isinf(x) ? product : isinf(product) ? fma(s, r(0.5 - x), x) : product + x;
}

/* The ops that are exact on 64-bit integers, though z or the other operand is a float. */
static bool mixed_formula(const transform_problem *p, long double x, long double s,
                          long double *z) {
    const int op = (int)p->op;
    const bool are_integers = is_integer(p->x.type) && is_integer(p->s_type);
    const bool divides = op == 15 || (op >= 17 && op <= 21);
    if (op == 16 || op == 43) {
        const long double rest =
            op == 43 ? fmodl(truncl(x), truncl(s)) : fmodl(truncl(s), truncl(x));
        *z = isnan(rest) ? 0 : rest;
    } else if (op == 35 && x >= 0) {
        *z = x;
    } else if (are_integers && (op == 22 || op == 44)) {
        *z = r(r((double)(wide)(x - s)) * r((double)(wide)(x - s)));
    } else if ((op >= 27 && op <= 30) ||
               (are_integers && (op <= 1 || op == 5 || (divides && s != 0)))) {
        const wide x_part = (wide)(is_integer(p->x.type) ? x : saturated(x, BLAS1_TYPE_I64));
        const wide s_part = (wide)(is_integer(p->s_type) ? s : saturated(s, BLAS1_TYPE_I64));
        *z = (long double)integer_formula(op, x_part, s_part, BLAS1_TYPE_I64);
        *z = in_float ? (float)*z : *z;
    } else {
        return false;
    }
    return true;
}

static double real_formula(int op, double x, double s) {
    const double rest = fmod(x, s);
    switch (op) {
        /* clang-format off */
    case 0: return x + s;
    case 1: return x - s;
    case 2: return x * s;
    case 3: return x / s;
    case 4: return s / x;
    case 5: return s - x;
    case 17: return remainder(x, s);
    case 18: return rest;
    case 19: return whole_quotient(x, s, false);
    case 20: return whole_quotient(x, s, true);
    case 15: case 21: return rest != 0 && (rest < 0) != (s < 0) ? rest + s : rest;
    case 22: case 44: return r(x - s) * r(x - s);
    case 23: case 46: return s == 0 ? 0 : x / s;
    case 34: return smoothed_label(x, s);
    case 35: return x < 0 ? s * x : x;
    default: return x == 0 ? 0 : x / s;
        /* clang-format on */
    }
}

static long double converted(long double v, blas1_type type) {
    uint64_t storage = 0;
    if (is_integer(type))
        return type == BLAS1_TYPE_BOOL ? v != 0 : saturated(v, type);
    put_number(&storage, type, v);
    return get_number(&storage, type);
}

static bool needs_double(blas1_type type) {
    return type == BLAS1_TYPE_F64 || (is_integer(type) && size_of(type) >= 4);
}

static bool library_result_is_right(const transform_problem *p, double x, double s, long double z,
                                    long double got) {
    const blas1_type type = in_float ? BLAS1_TYPE_F32 : BLAS1_TYPE_F64;
    const bool is_gamma = p->op == 47 || p->op == 48;
    const bool calls_twice = p->op == 8 || p->op == 32 || p->op == 38;
    /* 4 ulp for each call, and a rounding for what is done with it. */
    const double factor = p->op == 7 ? s : p->op >= 51 ? x : 0;
    long double slack =
        (calls_twice ? 10 : 5) * (epsilon_of(type) * fabsl(z) +
                                  tiniest_of(type) * (isfinite(factor) ? 1 + fabs(factor) : 1));
    if ((p->op == 8 || p->op == 32) && isinf(s) && isinf(z))
        return true; /* an infinity times what may have underflowed to 0 */
    if (is_gamma)
        slack = in_float ? 1e-5L : x <= 1000 ? 1e-12L : 1e-7L;
    slack = isfinite(z) ? slack : 0;
    const long double low = converted(r((double)(z - slack)), p->z.type);
    const long double high = converted(r((double)(z + slack)), p->z.type);
    if (p->z.type == BLAS1_TYPE_BOOL)
        return got == low || got == high || (got == 0 && fabsl(z) <= slack);
    return isnan(low) ? isnan(got) : got >= low && got <= high;
}

bool transform_is_right(const transform_problem *p, long double x, long double s,
                        const double *params, long double got) {
    const int op = (int)p->op;
    const bool is_inexact = op == 7 || op == 8 || op == 26 || op == 34 || op == 38 || op == 47 ||
                            op == 48 || op == 51 || op == 52;
    long double z = 0;
    if (is_integer(p->x.type) && is_integer(p->s_type) && is_integer(p->z.type) && !is_inexact)
        return got == wrapped(choose(op, x, s, params, &z)
                                  ? (wide)z
                                  : integer_formula(op, (wide)x, (wide)s, p->x.type),
                              p->z.type);

    in_float = !needs_double(p->x.type) && !needs_double(p->s_type) && !needs_double(p->z.type);
    const bool is_exact = choose(op, x, s, params, &z) || mixed_formula(p, x, s, &z);
    x = (double)x;
    s = (double)s;
    if ((op == 47 || op == 48) && x > 1e5L && isfinite(x) && fabsl(s - x) <= 12 * sqrtl(x) + 60)
        return got >= 0 &&
               got <= 1; /* the series would take too long; tests/transforms has such cases */
    if (call_library(op, x, s, r((double)s - 1), &z))
        return library_result_is_right(p, (double)x, (double)s, z, got);
    if (!is_exact)
        z = r(real_formula(op, (double)x, (double)s));
    z = converted(z, p->z.type);
    return got == z || (isnan(got) && isnan(z));
}
