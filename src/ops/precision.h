/* The types of one compilation of the templates. The build defines BLAS1_PRECISION_LETTER as a
 * letter: h, b, s, d, c, z, or sd for float in double. */
#ifndef BLAS1_OPS_PRECISION_H
#define BLAS1_OPS_PRECISION_H

#include "ops/operations.h"

#define PRECISION_h 0
#define PRECISION_b 1
#define PRECISION_s 2
#define PRECISION_d 3
#define PRECISION_c 4
#define PRECISION_z 5
#define PRECISION_sd 6
#define PRECISION_NUMBER JOIN(PRECISION_, BLAS1_PRECISION_LETTER)

#define PRECISION ((blas1_precision)PRECISION_NUMBER)
#define IS_16_BIT (PRECISION_NUMBER == PRECISION_h || PRECISION_NUMBER == PRECISION_b)
#define IS_COMPLEX (PRECISION_NUMBER == PRECISION_c || PRECISION_NUMBER == PRECISION_z)
#define IS_DOUBLE                                                                                  \
    (PRECISION_NUMBER == PRECISION_d || PRECISION_NUMBER == PRECISION_z ||                         \
     PRECISION_NUMBER == PRECISION_sd)

/* `real` is the arithmetic's type, and `stored` that of a real or imaginary part in memory. */
#if IS_DOUBLE
typedef double real;
typedef uint64_t real_bits;
typedef int64_t signed_bits;
#define REAL_SIZE 8
#define MANTISSA_BITS 52
#define to_bits double_bits
#define from_bits bits_double
#define real_abs MATH(fabs)
#define real_fma MATH(fma)
#else
typedef float real;
typedef uint32_t real_bits;
typedef int32_t signed_bits;
#define REAL_SIZE 4
#define MANTISSA_BITS 23
#define to_bits float_bits
#define from_bits bits_float
#define real_abs MATH(fabsf)
#define real_fma MATH(fmaf)
#endif

#if IS_16_BIT
typedef uint16_t stored;
#define STORED_SIZE 2
#elif PRECISION_NUMBER == PRECISION_sd
typedef float stored;
#define STORED_SIZE 4
#else
typedef real stored;
#define STORED_SIZE REAL_SIZE
#endif

#define PARTS (IS_COMPLEX ? 2 : 1)
enum { ELEMENT_SIZE = PARTS * STORED_SIZE };

#define ALL_BITS (~(real_bits)0)
#define SIZE_BITS (ALL_BITS >> 1)
#define EXPONENT_ONE ((real_bits)1 << MANTISSA_BITS)
#define INFINITY_BITS (SIZE_BITS - (EXPONENT_ONE - 1))

/* IF_IN_PRECISION(precisions)(code) expands to the code if a descriptor's list has the precision
 * being compiled, else to nothing. Only that precision's MARK_ is a macro. Its commas make KEEP the
 * second argument of SECOND_ARGUMENT, which is otherwise DROP. */
#define SECOND_ARGUMENT(first, second, ...) second
#define KEEP_IF_MARKED(a, b, c, d, e, f, g, ...)                                                   \
    APPLY(SECOND_ARGUMENT, MARK_##a MARK_##b MARK_##c MARK_##d MARK_##e MARK_##f MARK_##g, DROP, 0)
#define PADDED_LIST(...) KEEP_IF_MARKED(__VA_ARGS__, 0, 0, 0, 0, 0, 0, 0)
#define IF_IN_PRECISION(precisions) PADDED_LIST precisions
#if PRECISION_NUMBER == PRECISION_h
#define MARK_h , KEEP,
#elif PRECISION_NUMBER == PRECISION_b
#define MARK_b , KEEP,
#elif PRECISION_NUMBER == PRECISION_s
#define MARK_s , KEEP,
#elif PRECISION_NUMBER == PRECISION_d
#define MARK_d , KEEP,
#elif PRECISION_NUMBER == PRECISION_c
#define MARK_c , KEEP,
#elif PRECISION_NUMBER == PRECISION_z
#define MARK_z , KEEP,
#else
#define MARK_sd , KEEP,
#endif

INLINE real power_of_two(int exponent) {
    return from_bits((real_bits)(exponent + (IS_DOUBLE ? 1023 : 127)) << MANTISSA_BITS);
}

INLINE real widen_part(stored part) {
#if PRECISION_NUMBER == PRECISION_h
    return half_to_float(part);
#elif PRECISION_NUMBER == PRECISION_b
    return bfloat_to_float(part);
#else
    return part;
#endif
}

/* `exact` says that the part came from widen_part unchanged. It then gets its original bits back,
 * even if it is a signalling NaN. */
INLINE stored narrow_part(real part, bool exact) {
    (void)exact;
#if PRECISION_NUMBER == PRECISION_h
    return float_to_half(part);
#elif PRECISION_NUMBER == PRECISION_b
    return exact ? (stored)(float_bits(part) >> 16) : float_to_bfloat(part);
#else
    return (stored)part;
#endif
}

/* Restricts a scalar's or result's run-time type to the one or two that can occur in this
 * precision, so that the conversions for the others are not compiled. */
INLINE blas1_type possible_type(blas1_type type, blas1_type natural) {
    if (IS_16_BIT && type == vector_type(PRECISION))
        return vector_type(PRECISION);
    return natural;
}

#endif
