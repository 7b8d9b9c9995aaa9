/* The type that one compilation of the transforms works in, and what its formulas are given. The
 * build defines BLAS1_WORK as s for float, d for double, or i for integers. */
#ifndef BLAS1_OPS_TRANSFORM_WORK_H
#define BLAS1_OPS_TRANSFORM_WORK_H

#include "ops/transform/convert.h"
#include "ops/transform/ops.h"

#define WORK_s 0
#define WORK_d 1
#define WORK_i 2
#define WORK JOIN(WORK_, BLAS1_WORK)

/* WORK_TYPES are the types of x, s and z that lead to this one, and WORK_OWN_TYPES are those
 * that do so on their own. */
#if WORK == WORK_s
typedef float work;
#define WORK_TYPES(X) X(F16) X(BF16) X(F32) X(I8) X(I16) X(U8) X(U16) X(BOOL)
#define WORK_OWN_TYPES(X) X(F16) X(BF16) X(F32)
#define bits_to_work bits_to_float
#define work_to_bits float_to_bits
#elif WORK == WORK_d
typedef double work;
#define WORK_TYPES(X) FLOAT_TYPES(X) INTEGER_TYPES(X) X(BOOL)
#define WORK_OWN_TYPES(X) X(F64)
#define bits_to_work bits_to_double
#define work_to_bits double_to_bits
#else
typedef uint64_t work;
#define WORK_TYPES(X) INTEGER_TYPES(X) X(BOOL)
#define WORK_OWN_TYPES INTEGER_TYPES
#define bits_to_work bits_to_integer
INLINE uint64_t work_to_bits(blas1_type type, work v) {
    return type == BLAS1_TYPE_BOOL ? v != 0 : v;
}
#endif

#if WORK == WORK_i
#define WORK_HOT_OPS(X) HOT_OPS(X) HOT_INTEGER_OPS(X)
#define WORK_LIGHT_OPS(X) WORK_HOT_OPS(X) LIGHT_OPS(X) LIGHT_INTEGER_OPS(X)
#define WORK_HEAVY_OPS(X) HEAVY_OPS(X)
#else
#define WORK_HOT_OPS(X) HOT_OPS(X)
#define WORK_LIGHT_OPS(X) WORK_HOT_OPS(X) LIGHT_OPS(X) LIGHT_REAL_OPS(X)
#define WORK_HEAVY_OPS(X) HEAVY_OPS(X) HEAVY_REAL_OPS(X)
#endif

#define DEFAULT_TOLERANCE 1e-5

/* All that a formula needs besides x. */
typedef struct operands {
    work s;
    blas1_type x_type, s_type;
    /* NEAR's tolerance; or for COMPARE_AND_SET, s replaces an x whose magnitude is in this range.
     */
    double low, high;
    bool replaces_nan;
} operands;

INLINE bool holds_for_s(double mode, double s, double c, double tolerance) {
    const double size = MATH(fabs)(s);
    const bool is_infinite = s == s && !is_finite(s);
    return (mode == 0 && MATH(fabs)(s - c) <= tolerance) ||
           (mode == 1 && MATH(fabs)(s - c) > tolerance) || (mode == 2 && s < c) ||
           (mode == 3 && s > c) || (mode == 4 && s <= c) || (mode == 5 && s >= c) ||
           (mode == 6 && size < c) || (mode == 7 && size > c) ||
           ((mode == 8 || mode == 15) && is_infinite) || (mode == 9 && s != s) ||
           (mode == 10 && s == c) || (mode == 11 && s != c);
}

/* `params` may be null for an op that does not need them. */
INLINE operands make_operands(blas1_op op, blas1_type x_type, blas1_type s_type, uint64_t s_bits,
                              const double *params) {
    const uint64_t infinity = UINT64_C(0x7ff) << 52;
    operands o = {bits_to_work(s_type, s_bits), x_type, s_type, 0, DEFAULT_TOLERANCE, false};
    if (op == BLAS1_OP_NEAR && params)
        o.high = params[0];
    if (op == BLAS1_OP_COMPARE_AND_SET && params) {
        const double mode = params[3];
        const bool always = holds_for_s(mode, bits_to_double(s_type, s_bits), params[0], params[2]);
        o.low = mode == 12 ? params[0] : 0;
        o.high = always || mode == 12 ? bits_double(infinity)
                 : mode == 13         ? params[0]
                 : mode == 14         ? bits_double(infinity - 1)
                                      : -1;
        o.replaces_nan = always || mode == 14;
    }
    return o;
}

INLINE bool is_replaced(const operands *o, double size) {
    return ((size >= o->low) & (size <= o->high)) | ((size != size) & o->replaces_nan);
}

#endif
