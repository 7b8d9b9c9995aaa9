/* The lanes of one compilation of a lane machine. The build defines BLAS1_LANE_BITS as 32 or 64. */
#ifndef BLAS1_OPS_PROGRAM_LANE_H
#define BLAS1_OPS_PROGRAM_LANE_H

#include "ops/program/formulas.h"

#define IS_WIDE (BLAS1_LANE_BITS == 64)

#if IS_WIDE
typedef uint64_t lane;
typedef int64_t signed_lane;
typedef double lane_real;
#define lane_result wide_result
#define real_of_lane bits_double
#define lane_of_real double_bits
#else
typedef uint32_t lane;
typedef int32_t signed_lane;
typedef float lane_real;
#define lane_result narrow_result
#define real_of_lane bits_float
#define lane_of_real float_bits
#endif

/* Narrow lanes only ever meet types of up to 4 bytes, and never U32. */
INLINE lane lane_of_element(blas1_type type, lane bits) {
    if (type_is_integer(type))
        return (lane)bits_to_integer(type, bits);
    return (lane)(IS_WIDE ? double_bits(bits_to_double(type, bits))
                          : float_bits(bits_to_float(type, bits)));
}

INLINE lane element_of_lane(blas1_type type, lane v) {
    if (IS_WIDE || type_is_integer(type))
        return (lane)element_of_word(type, v);
    return (lane)float_to_bits(type, bits_float((uint32_t)v));
}

INLINE word word_of_lane(bool is_integer, lane v) {
    return is_integer ? (word)(int64_t)(signed_lane)v : double_bits(real_of_lane(v));
}

/* Orders floating lanes as signed integers, with NaN above them all. */
INLINE signed_lane key_of_lane(lane v, bool zeros_tie) {
    const lane size_bits = ~(lane)0 >> 1;
    const lane_real x = real_of_lane(v);
    const lane ordered = v ^ ((0 - (v >> (BLAS1_LANE_BITS - 1))) & size_bits);
    return (signed_lane)(x != x ? size_bits : zeros_tie && x == 0 ? 0 : ordered);
}

INLINE bool reduces_integers(int op) {
    return op == OP_ISUM || op == OP_IMAXIMUM || op == OP_IARGMAX;
}

/* For any extreme: the key of an element, and the subtotal of the element that has a key. */
INLINE signed_lane extreme_key(int op, lane v) {
    return reduces_integers(op) ? (signed_lane)v : key_of_lane(v, op == OP_ARGMAX);
}

INLINE subtotal subtotal_of_key(int op, signed_lane key, lane position) {
    const lane v = (lane)key ^ (key < 0 && !reduces_integers(op) ? ~(lane)0 >> 1 : 0);
    return start_subtotal(op, word_of_lane(reduces_integers(op), v), word_of_lane(true, position));
}

/* Whether a sum of a few squares, taken in the lanes' own type, can stand. */
INLINE bool squares_are_plain(lane_real sum) {
    return IS_WIDE ? scale_for_squares(sum) == SQUARES_AS_IS : sum >= 0x1p-80F && sum < 0x1p100F;
}

#endif
