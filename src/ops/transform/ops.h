/* The scalar transforms' ops, grouped by what they cost and by the types that they have a meaning
 * in. */
#ifndef BLAS1_OPS_TRANSFORM_OPS_H
#define BLAS1_OPS_TRANSFORM_OPS_H

#include "blas1/transform.h"
#include "ops/transform/convert.h"

/* clang-format off */
/* The commonest. Each gives the same result in any type that holds x and s. */
#define HOT_OPS(X) \
    X(ADD) X(SUBTRACT) X(MULTIPLY) X(DIVIDE) \
    X(REVERSE_SUBTRACT) X(MAX) X(MIN) X(RELU) \
    X(EQUAL) X(GREATER) X(LESS) X(GREATER_EQUAL) \
    X(LESS_EQUAL) X(NOT_EQUAL)
#define LIGHT_OPS(X) \
    X(REVERSE_DIVIDE) X(SET) X(MOD) X(TRUNCATE_DIVIDE) \
    X(FLOOR_DIVIDE) X(SQUARED_SUBTRACT) X(SAFE_DIVIDE) X(ABS_MAX) \
    X(ABS_MIN) X(LOGICAL_OR) X(LOGICAL_XOR) X(LOGICAL_NAND) \
    X(LOGICAL_AND) X(COMPARE_AND_SET) X(LEAKY_RELU) X(LEAKY_RELU_DERIVATIVE) \
    X(REPLACE_NAN) X(RELU6) X(STEP) X(CLIP) \
    X(SQUARED_REVERSE_SUBTRACT) X(DIVIDE_NO_NAN) X(RELU_DERIVATIVE) X(NEAR) \
    X(BOTH) X(EITHER) X(ONE_OF) X(DIFFERENT) \
    X(XDIVY)
/* These call the maths library, or loop. */
#define HEAVY_OPS(X) \
    X(REVERSE_MOD) X(REMAINDER) X(FMOD) X(FLOOR_MOD) \
    X(POW) X(POW_DERIVATIVE) X(TRUNCATE_MOD) X(REVERSE_POW)
#define LIGHT_REAL_OPS(X) \
    X(SMOOTH_LABEL)
#define HEAVY_REAL_OPS(X) \
    X(ELU) X(ELU_DERIVATIVE) X(ATAN2) X(LOG_BASE) \
    X(IGAMMA) X(IGAMMAC) X(XLOGY) X(XLOG1PY)
#define HOT_INTEGER_OPS(X) \
    X(BIT_AND) X(BIT_OR) X(BIT_XOR)
#define LIGHT_INTEGER_OPS(X) \
    X(SHIFT_LEFT) X(SHIFT_RIGHT) X(ROTATE_LEFT) X(ROTATE_RIGHT)
/* A second number for LESS_EQUAL. The core replaces it, so backends never see it. */
#define ALIAS_OPS(X) \
    X(LESS_THAN_OR_EQUAL)

/* These groups cut across the ones above. */
#define ORDERING_OPS(X) \
    X(EQUAL) X(NOT_EQUAL) X(DIFFERENT) X(GREATER) \
    X(GREATER_EQUAL) X(LESS) X(LESS_EQUAL) X(STEP) \
    X(RELU_DERIVATIVE)
#define CHOICE_OPS(X) \
    X(MAX) X(MIN) X(ABS_MAX) X(ABS_MIN) \
    X(SET) X(COMPARE_AND_SET) X(REPLACE_NAN) X(RELU) \
    X(RELU6) X(CLIP) X(LEAKY_RELU) X(LEAKY_RELU_DERIVATIVE)
/* Of two integers, these make an integer that depends on their last bits. */
#define WHOLE_NUMBER_OPS(X) \
    X(ADD) X(SUBTRACT) X(REVERSE_SUBTRACT) X(SQUARED_SUBTRACT) \
    X(SQUARED_REVERSE_SUBTRACT) X(MOD) X(FLOOR_MOD) X(FMOD) \
    X(REMAINDER) X(TRUNCATE_DIVIDE) X(FLOOR_DIVIDE)
/* clang-format on */

#define ALL_OPS(X)                                                                                 \
    HOT_OPS(X)                                                                                     \
    LIGHT_OPS(X)                                                                                   \
    HEAVY_OPS(X)                                                                                   \
    LIGHT_REAL_OPS(X) HEAVY_REAL_OPS(X) HOT_INTEGER_OPS(X) LIGHT_INTEGER_OPS(X) ALIAS_OPS(X)

#define OR_IS_OP(name) || op == BLAS1_OP_##name

INLINE bool is_hot_op(blas1_op op) {
    return false HOT_OPS(OR_IS_OP) HOT_INTEGER_OPS(OR_IS_OP);
}

INLINE bool is_heavy_op(blas1_op op) {
    return false HEAVY_OPS(OR_IS_OP) HEAVY_REAL_OPS(OR_IS_OP);
}

INLINE bool is_real_op(blas1_op op) {
    return false LIGHT_REAL_OPS(OR_IS_OP) HEAVY_REAL_OPS(OR_IS_OP);
}

INLINE bool is_integer_op(blas1_op op) {
    return op >= BLAS1_OP_SHIFT_LEFT;
}

INLINE bool is_comparison(blas1_op op) {
    return op >= BLAS1_OP_EQUAL && !is_integer_op(op);
}

/* The result is x, s, -s or a constant, as comparisons decide. */
INLINE bool is_choice(blas1_op op) {
    return false CHOICE_OPS(OR_IS_OP);
}

INLINE bool is_bitwise_on_parts(blas1_op op) {
    return op == BLAS1_OP_LOGICAL_OR || op == BLAS1_OP_LOGICAL_XOR || op == BLAS1_OP_LOGICAL_AND;
}

INLINE bool is_remainder_of_parts(blas1_op op) {
    return op == BLAS1_OP_TRUNCATE_MOD || op == BLAS1_OP_REVERSE_MOD;
}

INLINE bool is_ordering(blas1_op op) {
    return false ORDERING_OPS(OR_IS_OP);
}

INLINE bool is_64_bit_integer(blas1_type type) {
    return type == BLAS1_TYPE_I64 || type == BLAS1_TYPE_U64;
}

/* For an op that works in double: whether rounding a 64-bit integer to double could spoil a result
 * that should be exact. mixed.h has the formulas for those. */
INLINE bool needs_all_64_bits(blas1_op op, blas1_type x, blas1_type s, blas1_type z) {
    if (!is_64_bit_integer(x) && !is_64_bit_integer(s))
        return is_bitwise_on_parts(op) && is_64_bit_integer(z);
    /* Rounding keeps these in order, so it can come first if the result is a double. */
    if (z == BLAS1_TYPE_F64 &&
        (op == BLAS1_OP_MAX || op == BLAS1_OP_MIN || op == BLAS1_OP_RELU || op == BLAS1_OP_SET ||
         op == BLAS1_OP_REPLACE_NAN || op == BLAS1_OP_LEAKY_RELU))
        return false;
    return is_ordering(op) || op == BLAS1_OP_NEAR || is_choice(op) || is_bitwise_on_parts(op) ||
           is_remainder_of_parts(op) ||
           (type_is_integer(x) && type_is_integer(s) && (false WHOLE_NUMBER_OPS(OR_IS_OP)));
}

INLINE int parameter_count(blas1_op op) {
    return op == BLAS1_OP_COMPARE_AND_SET ? 4 : op == BLAS1_OP_NEAR ? 1 : 0;
}

#endif
