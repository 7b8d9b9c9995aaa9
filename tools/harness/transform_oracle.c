/* What the scalar transforms should give, by op number, straight from the manual's table. */
#include <math.h>

#include "harness/transform_trial.h"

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

static bool condition_holds(long double x, long double s, const double *params) {
    const long double c = params[0];
    const bool outcomes[] = {fabsl(s - c) <= params[2],
                             fabsl(s - c) > params[2],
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
    case 42: *z = x > s ? s : x < -s ? -s : x; break;
    case 100: *z = x == s; break;
    case 102: *z = x < s; break;
    case 104: *z = x >= s; break;
    case 105: *z = x <= s; break;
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

static wide integer_formula(int op, wide x, wide s, const double *params, blas1_type x_type) {
    switch (op) {
    /* clang-format off */
    case 0: return x + s;
    case 1: return x - s;
    case 2: return times(x, s);
    case 3: case 19: case 23: case 46: return s ? x / s : 0;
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
    case 29: return !(uint64_t)(x & s);
    case 30: return x & s;
    case 31: return power(1, x, s);
    case 32: return power(s, x, s - 1);
    case 35: return x < 0 ? times(x, s) : x;
    case 45: return power(1, s, x);
    case 103: return (long double)size_of_wide(x - s) <= (params ? params[0] : 1e-5);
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
    switch (op) {
    /* clang-format off */
    case 7: *z = x >= 0 ? x : s * expm1l(x); break;
    case 8: *z = x >= 0 ? 1 : s * expl(x); break;
    case 26: *z = atan2l(s, x); break;
    case 31: *z = powl(x, s); break;
    case 32: *z = s * powl(x, s_less_one); break;
    case 38: *z = logl(x) / logl(s); break;
    case 45: *z = powl(s, x); break;
    case 47: *z = lower_gamma(x, s); break;
    case 48: *z = 1 - lower_gamma(x, s); break;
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

static double real_formula(int op, double x, double s, const double *params) {
    const double rest = fmod(x, s);
    switch (op) {
    /* clang-format off */
    case 0: return x + s;
    case 1: return x - s;
    case 2: return x * s;
    case 3: return x / s;
    case 4: return s / x;
    case 5: return s - x;
    case 15: return x - r(floor(r(x / s)) * s);
    case 17: return remainder(x, s);
    case 18: return rest;
    case 19: return trunc(r(x / s));
    case 20: return floor(r(x / s));
    case 21: return rest != 0 && (rest < 0) != (s < 0) ? rest + s : rest;
    case 22: case 44: return r(x - s) * r(x - s);
    case 23: case 46: return s == 0 ? 0 : x / s;
    case 34: return r(x * r(1 - s)) + r(s / 2);
    case 35: return x < 0 ? s * x : x;
    case 103: return fabs(r(x - s)) <= (params ? params[0] : 1e-5);
    /* clang-format on */
    default: { /* those of the integer parts */
        const wide parts =
            integer_formula(op, (wide)saturated(x, BLAS1_TYPE_I64),
                            (wide)saturated(s, BLAS1_TYPE_I64), params, BLAS1_TYPE_I64);
        return in_float ? (float)(int64_t)parts : (double)(int64_t)parts;
    }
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
    const bool is_scaled = p->op == 7 || p->op == 8 || p->op == 32;
    /* 4 ulp for each call, and a rounding for what is done with it. The power may leave the range.
     */
    long double slack =
        (p->op == 38 ? 9 : 5) * (epsilon_of(type) * fabsl(z) +
                                 tiniest_of(type) * (is_scaled && isfinite(s) ? 1 + fabs(s) : 1));
    if (p->op == 32 && isinf(r(pow(x, r(s - 1)))))
        z = s * r(pow(x, r(s - 1)));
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
    const bool is_inexact =
        op == 7 || op == 8 || op == 26 || op == 34 || op == 38 || op == 47 || op == 48;
    long double z = 0;
    if (is_integer(p->x.type) && is_integer(p->s_type) && is_integer(p->z.type) && !is_inexact)
        return got == wrapped(choose(op, x, s, params, &z)
                                  ? (wide)z
                                  : integer_formula(op, (wide)x, (wide)s, params, p->x.type),
                              p->z.type);

    in_float = !needs_double(p->x.type) && !needs_double(p->s_type) && !needs_double(p->z.type);
    x = (double)x;
    s = (double)s;
    if ((op == 47 || op == 48) && x > 1e5L && isfinite(x) && fabsl(s - x) <= 12 * sqrtl(x) + 60)
        return got >= 0 &&
               got <= 1; /* no accuracy is promised here, and the series would take too long */
    if (call_library(op, x, s, r((double)s - 1), &z))
        return library_result_is_right(p, (double)x, (double)s, z, got);
    if (!choose(op, x, s, params, &z))
        z = r(real_formula(op, (double)x, (double)s, params));
    z = converted(z, p->z.type);
    return got == z || (isnan(got) && isnan(z));
}
