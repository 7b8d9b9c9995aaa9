/* Single numbers of any floating type: their sizes, bits and conversions. */
#ifndef BLAS1_OPS_NUMBERS_H
#define BLAS1_OPS_NUMBERS_H

#include <stdbool.h>

#include "blas1/types.h"
#include "ops/compiler.h"

/* GPU code is compiled without the C library's headers. */
#if ON_GPU && !defined(__CUDACC__)
#define COPY_BYTES __builtin_memcpy
#define MATH(function) __builtin_##function
#define MATH_INFINITY __builtin_inff()
#else
#include <math.h>
#include <string.h>
#define COPY_BYTES memcpy
#define MATH(function) function
#define MATH_INFINITY INFINITY
#endif

typedef struct number {
    double re, im;
} number;

INLINE int64_t min64(int64_t a, int64_t b) {
    return a < b ? a : b;
}

INLINE int64_t max64(int64_t a, int64_t b) {
    return a > b ? a : b;
}

INLINE int64_t divide_up(int64_t a, int64_t b) {
    return (a + b - 1) / b;
}

INLINE uint64_t magnitude64(int64_t a) {
    return a < 0 ? 0 - (uint64_t)a : (uint64_t)a;
}

INLINE int type_size(blas1_type type) {
    /* A table of the sizes' base-2 logarithms, a hexadecimal digit each, with type 0 rightmost. */
    return 1 << (UINT64_C(0x032103210433211) >> (4 * (int)type) & 15);
}

INLINE bool type_is_complex(blas1_type type) {
    return type == BLAS1_TYPE_C32 || type == BLAS1_TYPE_C64;
}

/* The type of a real or imaginary part. */
INLINE blas1_type part_type(blas1_type type) {
    return type == BLAS1_TYPE_C32 ? BLAS1_TYPE_F32 : type == BLAS1_TYPE_C64 ? BLAS1_TYPE_F64 : type;
}

INLINE uint32_t float_bits(float value) {
    uint32_t bits;
    COPY_BYTES(&bits, &value, sizeof bits);
    return bits;
}

INLINE float bits_float(uint32_t bits) {
    float value;
    COPY_BYTES(&value, &bits, sizeof value);
    return value;
}

INLINE uint64_t double_bits(double value) {
    uint64_t bits;
    COPY_BYTES(&bits, &value, sizeof bits);
    return bits;
}

INLINE double bits_double(uint64_t bits) {
    double value;
    COPY_BYTES(&value, &bits, sizeof value);
    return value;
}

INLINE bool is_finite(double value) {
    return (double_bits(value) >> 52 & 0x7ff) != 0x7ff;
}

INLINE double larger(double a, double b) {
    return a > b ? a : b;
}

INLINE float bfloat_to_float(uint16_t bits) {
    return bits_float((uint32_t)bits << 16);
}

INLINE uint16_t float_to_bfloat(float value) {
#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ >= 800
    uint32_t pair;
    asm("cvt.rn.bf16x2.f32 %0, %1, %1;" : "=r"(pair) : "f"(value));
    return (uint16_t)pair;
#else
    const uint32_t bits = float_bits(value);
    const uint32_t rounded = bits + 0x7fff + (bits >> 16 & 1);
    return (uint16_t)(((bits & 0x7fffffff) > 0x7f800000 ? bits | 0x400000 : rounded) >> 16);
#endif
}

INLINE float half_to_float(uint16_t bits) {
#if defined(__CUDA_ARCH__)
    float value;
    asm("cvt.f32.f16 %0, %1;" : "=f"(value) : "h"(bits));
    return value;
#elif ON_GPU && defined(__HIP__)
    return (float)__builtin_bit_cast(_Float16, bits);
#else
    const uint32_t size = bits & 0x7fffU;
    const uint32_t normal = (size << 13) + (size >= 0x7c00 ? 0x70000000 : 0x38000000);
    const uint32_t subnormal = float_bits((float)(int32_t)size * (1.0F / 16777216));
    return bits_float((size < 0x400 ? subnormal : normal) | (bits & 0x8000U) << 16);
#endif
}

INLINE uint16_t float_to_half(float value) {
#if defined(__CUDA_ARCH__)
    uint16_t bits;
    asm("cvt.rn.f16.f32 %0, %1;" : "=h"(bits) : "f"(value));
    return bits;
#elif ON_GPU && defined(__HIP__)
    return __builtin_bit_cast(uint16_t, (_Float16)value);
#else
    const uint32_t size = float_bits(value) & 0x7fffffff;
    /* Adding 1/2 leaves a subnormal half, rounded, in the low bits. */
    const uint32_t subnormal = float_bits(bits_float(size) + 0.5F) - 0x3f000000;
    const uint32_t normal = (size - 0x38000000 + 0xfff + (size >> 13 & 1)) >> 13;
    const uint32_t finite = size < 0x38800000 ? subnormal : normal;
    const uint32_t infinite = size > 0x7f800000 ? 0x7e00 : 0x7c00;
    return (uint16_t)((size >= 0x47800000 ? infinite : finite) |
                      (float_bits(value) >> 16 & 0x8000));
#endif
}

/* Real or imaginary part number `index` of an array of `type`. */
INLINE double read_part(const void *array, blas1_type type, int index) {
    switch (part_type(type)) {
    case BLAS1_TYPE_F16:
        return half_to_float(((const uint16_t *)array)[index]);
    case BLAS1_TYPE_BF16:
        return bfloat_to_float(((const uint16_t *)array)[index]);
    case BLAS1_TYPE_F32:
        return ((const float *)array)[index];
    default:
        return ((const double *)array)[index];
    }
}

INLINE void write_part(void *array, blas1_type type, int index, double value) {
    switch (part_type(type)) {
    case BLAS1_TYPE_F16:
        ((uint16_t *)array)[index] = float_to_half((float)value);
        break;
    case BLAS1_TYPE_BF16:
        ((uint16_t *)array)[index] = float_to_bfloat((float)value);
        break;
    case BLAS1_TYPE_F32:
        ((float *)array)[index] = (float)value;
        break;
    default:
        ((double *)array)[index] = value;
    }
}

/* A real or imaginary part as `type` would hold it. */
INLINE double rounded_to(blas1_type type, double value) {
    switch (part_type(type)) {
    case BLAS1_TYPE_F16:
        return half_to_float(float_to_half((float)value));
    case BLAS1_TYPE_BF16:
        return bfloat_to_float(float_to_bfloat((float)value));
    case BLAS1_TYPE_F32:
        return (float)value;
    default:
        return value;
    }
}

INLINE number make_number(double re, double im) {
    const number value = {re, im};
    return value;
}

INLINE number read_number(const void *at, blas1_type type) {
    return make_number(read_part(at, type, 0), type_is_complex(type) ? read_part(at, type, 1) : 0);
}

INLINE void write_number(void *at, blas1_type type, number value) {
    write_part(at, type, 0, value.re);
    if (type_is_complex(type))
        write_part(at, type, 1, value.im);
}

INLINE bool number_is_zero(number a) {
    return a.re == 0 && a.im == 0;
}

/* The larger of the parts' magnitudes: what to divide by so that squares are safe. */
INLINE double number_scale(number a) {
    return larger(MATH(fabs)(a.re), MATH(fabs)(a.im));
}

INLINE number number_over(number a, double divisor) {
    return make_number(a.re / divisor, a.im / divisor);
}

INLINE number number_times(number a, double factor) {
    return make_number(a.re * factor, a.im * factor);
}

INLINE double number_square(number a) {
    return a.re * a.re + a.im * a.im;
}

/* a times the conjugate of b. */
INLINE number number_times_conjugate(number a, number b) {
    return make_number(a.re * b.re + a.im * b.im, a.im * b.re - a.re * b.im);
}

#endif
