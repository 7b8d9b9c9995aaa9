#include "harness/values.h"

#include <math.h>
#include <string.h>

typedef struct float_format {
    int digits, min_exponent, max_exponent;
} float_format;

static const float_format formats[] = {
    [BLAS1_TYPE_F16] = {11, -14, 15},
    [BLAS1_TYPE_BF16] = {8, -126, 127},
    [BLAS1_TYPE_F32] = {24, -126, 127},
    [BLAS1_TYPE_F64] = {53, -1022, 1023},
};

long double largest_of(blas1_type type) {
    return ldexpl(2 - epsilon_of(type), formats[real_type(type)].max_exponent);
}

static double decode16(uint16_t bits, float_format f) {
    const int one = 1 << (f.digits - 1);
    const int field = (bits & 0x7fff) / one;
    const int fraction = bits % one;
    double size = ldexp(field ? one + fraction : fraction,
                        (field ? field - 1 : 0) + f.min_exponent + 1 - f.digits);
    if (field == f.max_exponent - f.min_exponent + 2)
        size = fraction ? NAN : INFINITY;
    return bits & 0x8000 ? -size : size;
}

static uint16_t encode16(double number, float_format f) {
    const int one = 1 << (f.digits - 1);
    const int infinity = (f.max_exponent - f.min_exponent + 2) * one;
    int bits = isnan(number) ? infinity + one / 2 : infinity;
    if (isfinite(number)) {
        const int exponent =
            fabs(number) < ldexp(1, f.min_exponent) ? f.min_exponent : ilogb(number);
        const double finite =
            (exponent - f.min_exponent) * one + rint(ldexp(fabs(number), f.digits - 1 - exponent));
        bits = finite < infinity ? (int)finite : infinity;
    }
    return (uint16_t)(bits | (signbit(number) ? 0x8000 : 0));
}

/* A complex array need only be aligned as its parts are, so everything goes part by part. */
static long double get_part(const void *array, blas1_type type, int64_t index) {
    switch (type) {
    case BLAS1_TYPE_F32:
        return ((const float *)array)[index];
    case BLAS1_TYPE_F64:
        return ((const double *)array)[index];
    case BLAS1_TYPE_I64:
        return (long double)((const int64_t *)array)[index];
    default:
        return decode16(((const uint16_t *)array)[index], formats[type]);
    }
}

static void put_part(void *array, blas1_type type, int64_t index, long double part) {
    switch (type) {
    case BLAS1_TYPE_F32:
        ((float *)array)[index] = (float)part;
        break;
    case BLAS1_TYPE_F64:
        ((double *)array)[index] = (double)part;
        break;
    case BLAS1_TYPE_I64:
        ((int64_t *)array)[index] = (int64_t)part;
        break;
    default:
        ((uint16_t *)array)[index] = encode16((double)part, formats[type]);
    }
}

value get_value(const void *array, blas1_type type, int64_t index) {
    if (!is_complex(type))
        return (value){get_part(array, type, index), 0};
    return (value){get_part(array, real_type(type), 2 * index),
                   get_part(array, real_type(type), 2 * index + 1)};
}

void put_value(void *array, blas1_type type, int64_t index, value v) {
    put_part(array, real_type(type), is_complex(type) ? 2 * index : index, v.re);
    if (is_complex(type))
        put_part(array, real_type(type), 2 * index + 1, v.im);
}

/* A counter, scrambled by multiplications and shifts. */
uint64_t next_random(uint64_t *state) {
    uint64_t bits = *state += UINT64_C(0x9e3779b97f4a7c15);
    for (int round = 0; round < 2; round++)
        bits = (bits ^ bits >> 32) * UINT64_C(0xd6e8feb86659fd93);
    return bits ^ bits >> 32;
}

int64_t random_between(uint64_t *state, int64_t low, int64_t high) {
    return low + (int64_t)(next_random(state) % (uint64_t)(high - low + 1));
}

double random_unit(uint64_t *state) {
    return (double)(next_random(state) >> 11) * 0x1p-52 - 1;
}
