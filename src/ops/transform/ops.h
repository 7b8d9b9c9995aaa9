/* The scalar transforms' ops, grouped by what they cost and by the types that they have a meaning
 * in. */
#ifndef BLAS1_OPS_TRANSFORM_OPS_H
#define BLAS1_OPS_TRANSFORM_OPS_H

#include "blas1/transform.h"
#include "ops/numbers.h"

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
    X(BOTH) X(EITHER) X(ONE_OF) X(DIFFERENT)
/* These call the maths library, or loop. */
#define HEAVY_OPS(X) \
    X(REVERSE_MOD) X(REMAINDER) X(FMOD) X(FLOOR_MOD) \
    X(POW) X(POW_DERIVATIVE) X(TRUNCATE_MOD) X(REVERSE_POW)
#define LIGHT_REAL_OPS(X) \
    X(SMOOTH_LABEL)
#define HEAVY_REAL_OPS(X) \
    X(ELU) X(ELU_DERIVATIVE) X(ATAN2) X(LOG_BASE) \
    X(IGAMMA) X(IGAMMAC)
#define HOT_INTEGER_OPS(X) \
    X(BIT_AND) X(BIT_OR) X(BIT_XOR)
#define LIGHT_INTEGER_OPS(X) \
    X(SHIFT_LEFT) X(SHIFT_RIGHT) X(ROTATE_LEFT) X(ROTATE_RIGHT)
/* clang-format on */

#define ALL_OPS(X)                                                                                 \
    HOT_OPS(X)                                                                                     \
    LIGHT_OPS(X)                                                                                   \
    HEAVY_OPS(X) LIGHT_REAL_OPS(X) HEAVY_REAL_OPS(X) HOT_INTEGER_OPS(X) LIGHT_INTEGER_OPS(X)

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

INLINE int parameter_count(blas1_op op) {
    return op == BLAS1_OP_COMPARE_AND_SET ? 4 : op == BLAS1_OP_NEAR ? 1 : 0;
}

#endif
