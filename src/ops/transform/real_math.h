/* The limits and functions of the work type, float or double. */
#ifndef BLAS1_OPS_TRANSFORM_REAL_MATH_H
#define BLAS1_OPS_TRANSFORM_REAL_MATH_H

#include "ops/transform/library.h"
#include "ops/transform/work.h"

/* CALL is for the maths library's functions, and BASIC for those that are instructions. */
#if WORK == WORK_s
typedef uint32_t work_bits;
#define CALL FLOAT_CALL
#define BASIC(function) MATH(function##f)
#define WORK_EPSILON 0x1p-23F
#define LARGEST_FINITE 0x1.fffffep127F
#define SMALLEST_NORMAL 0x1p-126F
#define LOG_OF_SMALLEST_NORMAL (-87)
#else
typedef uint64_t work_bits;
#define CALL DOUBLE_CALL
#define BASIC MATH
#define WORK_EPSILON 0x1p-52
#define LARGEST_FINITE 0x1.fffffffffffffp1023
#define SMALLEST_NORMAL 0x1p-1022
#define LOG_OF_SMALLEST_NORMAL (-708)
#endif

/* The work type holds every integer up to this one. */
#define INTEGER_LIMIT (2 / WORK_EPSILON)

INLINE bool is_finite_work(work v) {
    return BASIC(fabs)(v) <= LARGEST_FINITE;
}

INLINE bool are_finite(work a, work b) {
    return (BASIC(fabs)(a) <= LARGEST_FINITE) & (BASIC(fabs)(b) <= LARGEST_FINITE);
}

/* Chooses with masks. Given `?:`, a compiler moves a call into its branch, and then cannot
 * vectorise it. */
INLINE work select_work(bool condition, work if_true, work if_false) {
    const work_bits mask = 0 - (work_bits)condition;
#if WORK == WORK_s
    return bits_float((float_bits(if_true) & mask) | (float_bits(if_false) & ~mask));
#else
    return bits_double((double_bits(if_true) & mask) | (double_bits(if_false) & ~mask));
#endif
}

#endif
