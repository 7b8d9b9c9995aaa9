/* Elements of any real or integer type, as bits in the low end of a uint64_t, and their
 * conversions. */
#ifndef BLAS1_OPS_TRANSFORM_CONVERT_H
#define BLAS1_OPS_TRANSFORM_CONVERT_H

#include "ops/numbers.h"

#define FLOAT_TYPES(X) X(F16) X(BF16) X(F32) X(F64)
#define INTEGER_TYPES(X) X(I8) X(I16) X(I32) X(I64) X(U8) X(U16) X(U32) X(U64)

/* A double's. GPU code has no <math.h> to name them. */
#define INFINITY_BITS (UINT64_C(0x7ff) << 52)
#define NAN_BITS (UINT64_C(0x7ff8) << 48)

INLINE bool type_is_integer(blas1_type type) {
    return type >= BLAS1_TYPE_I8; /* bool too */
}

INLINE bool type_is_signed(blas1_type type) {
    return type >= BLAS1_TYPE_I8 && type <= BLAS1_TYPE_I64;
}

/* An array is read and written only through these types, so whatever its own is does not matter. */
#if HAVE_GNU_C && !ON_GPU
#define ANY_TYPE __attribute__((may_alias))
#else
#define ANY_TYPE
#endif
typedef uint16_t ANY_TYPE bits16;
typedef uint32_t ANY_TYPE bits32;
typedef uint64_t ANY_TYPE bits64;

INLINE uint64_t load_bits(const void *array, int size, int64_t i) {
    return size == 1   ? ((const uint8_t *)array)[i]
           : size == 2 ? ((const bits16 *)array)[i]
           : size == 4 ? ((const bits32 *)array)[i]
                       : ((const bits64 *)array)[i];
}

INLINE void store_bits(void *array, int size, int64_t i, uint64_t bits) {
    if (size == 1)
        ((uint8_t *)array)[i] = (uint8_t)bits;
    else if (size == 2)
        ((bits16 *)array)[i] = (uint16_t)bits;
    else if (size == 4)
        ((bits32 *)array)[i] = (uint32_t)bits;
    else
        ((bits64 *)array)[i] = bits;
}

/* An integer or bool in 64 bits, with its sign extended. */
INLINE uint64_t bits_to_integer(blas1_type type, uint64_t bits) {
    switch (type) {
    case BLAS1_TYPE_I8:
        return (uint64_t)(int64_t)(int8_t)bits;
    case BLAS1_TYPE_I16:
        return (uint64_t)(int64_t)(int16_t)bits;
    case BLAS1_TYPE_I32:
        return (uint64_t)(int64_t)(int32_t)bits;
    case BLAS1_TYPE_BOOL:
        return bits != 0;
    default:
        return bits;
    }
}

INLINE double bits_to_double(blas1_type type, uint64_t bits) {
    switch (type) {
    case BLAS1_TYPE_F16:
        return half_to_float((uint16_t)bits);
    case BLAS1_TYPE_BF16:
        return bfloat_to_float((uint16_t)bits);
    case BLAS1_TYPE_F32:
        return bits_float((uint32_t)bits);
    case BLAS1_TYPE_F64:
        return bits_double(bits);
    case BLAS1_TYPE_U64:
        return (double)bits;
    case BLAS1_TYPE_I64:
    case BLAS1_TYPE_U32:
        return (double)(int64_t)bits;
    default:
        return (int32_t)bits_to_integer(type, bits);
    }
}

/* For the types that a float holds exactly. */
INLINE float bits_to_float(blas1_type type, uint64_t bits) {
    return type == BLAS1_TYPE_F32    ? bits_float((uint32_t)bits)
           : type == BLAS1_TYPE_F16  ? half_to_float((uint16_t)bits)
           : type == BLAS1_TYPE_BF16 ? bfloat_to_float((uint16_t)bits)
                                     : (float)(int32_t)bits_to_integer(type, bits);
}

/* Truncates and saturates, and turns NaN into 0. */
INLINE uint64_t saturate(blas1_type type, double v) {
    const int width = 8 * type_size(type);
    const uint64_t top = ~UINT64_C(0) >> (64 - width + type_is_signed(type));
    const double above = 2 * (double)(top - (top >> 1));
    const double lowest = type_is_signed(type) ? -above : 0;
    const double number = v == v ? v : 0;
    const double inside = number < lowest ? lowest : number >= above ? 0 : number;
    const uint64_t truncated = type == BLAS1_TYPE_U64 ? (uint64_t)inside
                               : top > INT32_MAX      ? (uint64_t)(int64_t)inside
                                                      : (uint64_t)(int64_t)(int32_t)inside;
    return number >= above ? top : truncated;
}

/* The float toward zero with its last bit set if that is inexact, from which rounding once more, to
 * 16 bits, gives what rounding the double itself would. */
INLINE float rounded_to_odd(double v) {
    const float nearest = (float)v;
    const uint32_t toward_zero =
        float_bits(nearest) - (MATH(fabs)((double)nearest) > MATH(fabs)(v));
    return bits_float(toward_zero | (nearest != v));
}

INLINE uint64_t float_to_bits(blas1_type type, float v) {
    return type == BLAS1_TYPE_F32    ? float_bits(v)
           : type == BLAS1_TYPE_F16  ? float_to_half(v)
           : type == BLAS1_TYPE_BF16 ? float_to_bfloat(v)
           : type == BLAS1_TYPE_BOOL ? v != 0
                                     : saturate(type, v);
}

INLINE uint64_t double_to_bits(blas1_type type, double v) {
    return type == BLAS1_TYPE_F64    ? double_bits(v)
           : type == BLAS1_TYPE_F32  ? float_bits((float)v)
           : type == BLAS1_TYPE_BOOL ? v != 0
           : type_is_integer(type)   ? saturate(type, v)
                                     : float_to_bits(type, rounded_to_odd(v));
}

#endif
