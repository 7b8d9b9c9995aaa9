/* A program's reduction over some of its elements: how one starts, merges with another, and ends.
 * Lanes, blocks, threads and rows all meet through these functions. */
#ifndef BLAS1_OPS_PROGRAM_SUBTOTAL_H
#define BLAS1_OPS_PROGRAM_SUBTOTAL_H

#include "ops/program/image.h"

/* Two zeros are the subtotal of no elements, for every reduction.
 *
 * - A sum has a double in `high` and its rounding error in `low`, so the error does not grow with
 *   the number of merges.
 * - A norm is a sum of squares, with its scale in the last two bits of `low`.
 * - An extreme has the best element's rank in `high`, and the complement of its position in `low`.
 */
typedef struct subtotal {
    word high, low;
} subtotal;

#define SIGN_OF_WORD (UINT64_C(1) << 63)

INLINE subtotal make_subtotal(word high, word low) {
    const subtotal p = {high, low};
    return p;
}

/* Knuth's two-sum. */
INLINE subtotal merge_sums(subtotal a, subtotal b) {
    const double x = bits_double(a.high);
    const double y = bits_double(b.high);
    const double sum = x + y;
    const double y_taken = sum - x;
    const double error = (x - (sum - y_taken)) + (y - y_taken);
    return make_subtotal(double_bits(sum),
                         double_bits(bits_double(a.low) + bits_double(b.low) + error));
}

/* Once the sum is infinite, its error is NaN and means nothing. */
INLINE double sum_of_subtotal(subtotal p) {
    const double sum = bits_double(p.high);
    return is_finite(sum) ? sum + bits_double(p.low) : sum;
}

/* What elements are multiplied by before they are squared. */
enum { SQUARES_AS_IS, SQUARES_GROWN, SQUARES_SHRUNK, SQUARES_SCALE_BITS = 3 };
/* Squares whose sum lies between the squares of these need no scale. */
#define SMALLEST_PLAIN_ELEMENT 0x1p-450
#define LARGEST_PLAIN_ELEMENT 0x1p480

INLINE double squares_factor(int scale) {
    return scale == SQUARES_AS_IS ? 1 : scale == SQUARES_GROWN ? 0x1p600 : 0x1p-544;
}

/* For a few elements, given the sum of their unscaled squares. */
INLINE int scale_for_squares(double sum) {
    if (sum < SMALLEST_PLAIN_ELEMENT * SMALLEST_PLAIN_ELEMENT)
        return SQUARES_GROWN;
    return sum < LARGEST_PLAIN_ELEMENT * LARGEST_PLAIN_ELEMENT ? SQUARES_AS_IS : SQUARES_SHRUNK;
}

INLINE int scale_of_squares(subtotal p) {
    return (int)(p.low & SQUARES_SCALE_BITS);
}

INLINE subtotal with_scale(subtotal p, int scale) {
    return make_subtotal(p.high, (p.low & ~(word)SQUARES_SCALE_BITS) | (word)scale);
}

/* As a plain sum at another scale, which suits larger elements than its own. */
INLINE subtotal rescaled_squares(subtotal p, int scale) {
    const int own = scale_of_squares(p);
    if (own == scale)
        return with_scale(p, 0);
    const double factor = own == SQUARES_AS_IS ? 0x1p-544 : scale == SQUARES_AS_IS ? 0x1p-600 : 0;
    return make_subtotal(double_bits(sum_of_subtotal(with_scale(p, 0)) * factor * factor), 0);
}

INLINE subtotal merge_squares(subtotal a, subtotal b) {
    if (a.high == 0 || b.high == 0)
        return a.high == 0 ? b : a;
    const int first = scale_of_squares(a);
    const int second = scale_of_squares(b);
    const int scale = first == SQUARES_GROWN || second == SQUARES_SHRUNK ? second : first;
    return with_scale(merge_sums(rescaled_squares(a, scale), rescaled_squares(b, scale)), scale);
}

INLINE double norm_of_subtotal(subtotal p) {
    const int scale = scale_of_squares(p);
    const double undo = scale == SQUARES_AS_IS ? 1 : scale == SQUARES_GROWN ? 0x1p-600 : 0x1p544;
    return MATH(sqrt)(sum_of_subtotal(with_scale(p, 0))) * undo;
}

/* Ranks are ordered as their doubles are, with NaN above them all. */
INLINE word rank_of_double(double value) {
    const word bits = double_bits(value);
    return value != value ? ~(word)0 : bits ^ ((0 - (bits >> 63)) | SIGN_OF_WORD);
}

INLINE double maximum_of_subtotal(subtotal p) {
    const word minus_infinity = UINT64_C(0xfff) << 52;
    return bits_double(p.high == 0    ? minus_infinity
                       : p.high >> 63 ? p.high ^ SIGN_OF_WORD
                                      : ~p.high);
}

/* Of equal ranks the first position wins, so the order of merging does not matter. */
INLINE subtotal merge_extremes(subtotal a, subtotal b) {
    const bool takes_b = (b.high > a.high) | ((b.high == a.high) & (b.low > a.low));
    return make_subtotal(takes_b ? b.high : a.high, takes_b ? b.low : a.low);
}

/* The subtotal of one element. */
INLINE subtotal start_subtotal(int op, word a, word b) {
    const double x = bits_double(a);
    switch (op) {
    case OP_DOT:
        return make_subtotal(double_bits(x * bits_double(b)), 0);
    case OP_NORM: {
        const int scale = MATH(fabs)(x) < SMALLEST_PLAIN_ELEMENT  ? SQUARES_GROWN
                          : MATH(fabs)(x) < LARGEST_PLAIN_ELEMENT ? SQUARES_AS_IS
                                                                  : SQUARES_SHRUNK;
        const double scaled = x * squares_factor(scale);
        return make_subtotal(double_bits(scaled * scaled), (word)scale);
    }
    case OP_MAXIMUM:
        return make_subtotal(rank_of_double(x), 0);
    case OP_IMAXIMUM:
        return make_subtotal(a ^ SIGN_OF_WORD, 0);
    case OP_ARGMAX: /* the two zeros tie */
        return make_subtotal(rank_of_double(x == 0 ? 0 : x), ~b);
    case OP_IARGMAX:
        return make_subtotal(a ^ SIGN_OF_WORD, ~b);
    default:
        return make_subtotal(a, 0);
    }
}

INLINE subtotal merge_subtotals(int op, subtotal a, subtotal b) {
    if (op == OP_SUM || op == OP_DOT)
        return merge_sums(a, b);
    if (op == OP_NORM)
        return merge_squares(a, b);
    return op == OP_ISUM ? make_subtotal(a.high + b.high, 0) : merge_extremes(a, b);
}

#endif
