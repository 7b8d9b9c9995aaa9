/* What each pure opcode computes, for the host and the GPUs alike. */
#ifndef BLAS1_OPS_PROGRAM_FORMULAS_H
#define BLAS1_OPS_PROGRAM_FORMULAS_H

/* The transforms' formulas, in double. */
#define BLAS1_WORK d
#include "ops/transform/division.h"
#include "ops/transform/integer_math.h"

#include "ops/program/subtotal.h"
#include "ops/ratio.h"

#if defined(DECLARE_UNARY)
DECLARE_UNARY(sin)
DECLARE_UNARY(cos)
DECLARE_UNARY(tanh)
DECLARE_UNARY(erf)
DECLARE_BINARY(hypot)
#endif

#define RESULT narrow_result
#define BITS uint32_t
#define SIGNED int32_t
#define REAL float
#define AS_REAL bits_float
#define AS_BITS float_bits
#define BUILTIN(function) MATH(function##f)
#define LIBRARY FLOAT_CALL
#define BEFORE_16_BITS(x) (x)
#include "ops/program/lane_formulas.h"

#define RESULT wide_result
#define BITS uint64_t
#define SIGNED int64_t
#define REAL double
#define AS_REAL bits_double
#define AS_BITS double_bits
#define BUILTIN MATH
#define LIBRARY DOUBLE_CALL
#define BEFORE_16_BITS rounded_to_odd
#include "ops/program/lane_formulas.h"

/* An element's bits as a word, and back. */
INLINE word word_of_element(blas1_type type, uint64_t bits) {
    return type_is_integer(type) ? bits_to_integer(type, bits)
                                 : double_bits(bits_to_double(type, bits));
}

INLINE uint64_t element_of_word(blas1_type type, word w) {
    return type_is_integer(type) ? w : double_to_bits(type, bits_double(w));
}

/* The bits of an element after a term has been added to it. */
INLINE uint64_t element_plus(blas1_type type, uint64_t bits, word term) {
    if (type_is_integer(type))
        return type == BLAS1_TYPE_BOOL ? (bits | term) != 0 : bits + term;
    return double_to_bits(type, bits_to_double(type, bits) + bits_double(term));
}

INLINE double integer_to_double(integer v) {
    return v.type == BLAS1_TYPE_U64 ? (double)v.bits : (double)(int64_t)v.bits;
}

/* Rounding the integer can only turn an order into a tie, which its own bits then settle. */
INLINE double compare_long(integer v, double other) {
    const double rounded = integer_to_double(v);
    if (rounded != other)
        return rounded - other;
    if (other >= (v.type == BLAS1_TYPE_U64 ? 0x1p64 : 0x1p63))
        return -1;
    return (double)(int64_t)(v.bits - saturate(v.type, other));
}

/* The root with a real part that is not negative, and the special values of C's Annex G. */
INLINE number complex_root(double re, double im) {
    const double size = larger(MATH(fabs)(re), MATH(fabs)(im));
    if (!is_finite(im) && im == im)
        return make_number(MATH(fabs)(im), im);
    if (re == 0 && im == 0)
        return make_number(0, im);
    /* An even power of two keeps the sum below from overflowing, or from losing digits. */
    const double scale = size > 0x1p1000 ? 0x1p-4 : size < 0x1p-1000 ? 0x1p200 : 1;
    const double undo = size > 0x1p1000 ? 0x1p2 : size < 0x1p-1000 ? 0x1p-100 : 1;
    const double length = DOUBLE_CALL(hypot)(re * scale, im * scale);
    const double major = MATH(sqrt)((MATH(fabs)(re * scale) + length) / 2) * undo;
    const double minor = MATH(fabs)(im) / (2 * major);
    return re >= 0 ? make_number(major, MATH(copysign)(minor, im))
                   : make_number(minor, MATH(copysign)(major, im));
}

INLINE word rare_result(int op, int flags, word a, word b, word c, word d) {
    const blas1_type type = flags & IS_UNSIGNED ? BLAS1_TYPE_U64 : BLAS1_TYPE_I64;
    const integer i = make_integer(a, type);
    const integer j = make_integer(b, type);
    const double x = bits_double(a);
    const double y = bits_double(b);
    switch (op) {
    case OP_MODULO:
        return double_bits(careful_floor_mod(x, y));
    case OP_FLOOR_DIVIDE:
        return double_bits(floored_quotient(x, y));
    case OP_FMA_F32:
        return double_bits(MATH(fmaf)((float)x, (float)y, (float)bits_double(c)));
    case OP_IMODULO:
        return integer_remainder(i, j, DOWNWARD);
    case OP_IFLOOR_DIVIDE:
        return integer_quotient(i, j, DOWNWARD);
    case OP_IPOW:
        return integer_power(i, size_of_integer(j), is_negative(j));
    case OP_LOGICAL_SHIFT_RIGHT:
        return b < 64 ? a >> b : 0;
    case OP_FROM_LONG:
        if (flags & ROUNDS_TO_FLOAT)
            return double_bits(flags & IS_UNSIGNED ? (float)a : (float)(int64_t)a);
        return double_bits(integer_to_double(i));
    case OP_TO_LONG:
        return saturate(type, x);
    case OP_COMPARE_LONG:
        return double_bits(compare_long(i, y));
    case OP_COMPLEX_DIVIDE_RE:
    case OP_COMPLEX_DIVIDE_IM: {
        const double_pair q = double_pair_complex_quotient(
            double_pair_pair(x, y), double_pair_pair(bits_double(c), bits_double(d)));
        return double_bits(op == OP_COMPLEX_DIVIDE_RE ? double_pair_re(q) : double_pair_im(q));
    }
    case OP_COMPLEX_SQRT_RE:
    case OP_COMPLEX_SQRT_IM: {
        const number root = complex_root(x, y);
        return double_bits(op == OP_COMPLEX_SQRT_RE ? root.re : root.im);
    }
    case OP_NARROW:
        return float_bits((float)x);
    case OP_FINISH_SUM:
        return double_bits(sum_of_subtotal(make_subtotal(a, b)));
    case OP_FINISH_NORM:
        return double_bits(norm_of_subtotal(make_subtotal(a, b)));
    case OP_FINISH_MAX:
        return double_bits(maximum_of_subtotal(make_subtotal(a, b)));
    case OP_FINISH_IMAX:
        return a ^ SIGN_OF_WORD;
    default: /* FINISH_POSITION */
        return ~b;
    }
}

/* Any pure opcode, on words. */
INLINE word word_result(int op, int flags, word a, word b, word c, word d) {
    const word z =
        is_rare_opcode(op) ? rare_result(op, flags, a, b, c, d) : wide_result(op, a, b, c);
    return flags & ROUNDS_TO_FLOAT ? wide_result(OP_ROUND_F32, z, 0, 0) : z;
}

#endif
