/* The transforms' formulas in float or double. A value that a choice may discard is computed from
 * harmless arguments, so that a compiler can compute both sides. */
#ifndef BLAS1_OPS_TRANSFORM_REAL_H
#define BLAS1_OPS_TRANSFORM_REAL_H

#include "ops/transform/gamma.h"
#include "ops/transform/work.h"

#if WORK == WORK_s
#define CALL FLOAT_CALL
#define BASIC(function) MATH(function##f)
#else
#define CALL DOUBLE_CALL
#define BASIC MATH
#endif

INLINE int64_t integer_part(work v) {
    return (int64_t)saturate(BLAS1_TYPE_I64, v);
}

INLINE work integer_remainder(work a, work b) {
    const int64_t divisor = integer_part(b);
    return divisor == 0 || divisor == -1 ? 0 : (work)(integer_part(a) % divisor);
}

INLINE work floor_mod(work x, work s) {
    const work r = CALL(fmod)(x, s);
    return r == 0 ? BASIC(copysign)(r, s) : (r < 0) != (s < 0) ? r + s : r;
}

/* By masks: given a choice, a compiler moves a call into its branch, and then cannot vectorise it.
 */
INLINE work select_work(bool condition, work if_true, work if_false) {
#if WORK == WORK_s
    const uint32_t mask = 0 - (uint32_t)condition;
    return bits_float((float_bits(if_true) & mask) | (float_bits(if_false) & ~mask));
#else
    const uint64_t mask = 0 - (uint64_t)condition;
    return bits_double((double_bits(if_true) & mask) | (double_bits(if_false) & ~mask));
#endif
}

/* x if it wins or is NaN, and otherwise s, which is then the winner or NaN. */
INLINE work winner(bool x_wins, work x, work s) {
    return (x_wins | (x != x)) ? x : s;
}

INLINE work transform_step(blas1_op op, work x, const operands *o) {
    const work s = o->s;
    const work below_zero = select_work(x >= 0, 0, x);
    const work rectified = x < s ? s : x;
    switch (op) {
    /* clang-format off */
    case BLAS1_OP_ADD: return x + s;
    case BLAS1_OP_SUBTRACT: return x - s;
    case BLAS1_OP_MULTIPLY: return x * s;
    case BLAS1_OP_DIVIDE: return x / s;
    case BLAS1_OP_REVERSE_DIVIDE: return s / x;
    case BLAS1_OP_REVERSE_SUBTRACT: return s - x;
    case BLAS1_OP_MAX: return winner(x > s, x, s);
    case BLAS1_OP_MIN: return winner(x < s, x, s);
    case BLAS1_OP_ABS_MAX: return winner(BASIC(fabs)(x) > BASIC(fabs)(s), x, s);
    case BLAS1_OP_ABS_MIN: return winner(BASIC(fabs)(x) < BASIC(fabs)(s), x, s);
    case BLAS1_OP_SET: return s;
    case BLAS1_OP_MOD: return x - BASIC(floor)(x / s) * s;
    case BLAS1_OP_REVERSE_MOD: return integer_remainder(s, x);
    case BLAS1_OP_TRUNCATE_MOD: return integer_remainder(x, s);
    case BLAS1_OP_REMAINDER: return CALL(remainder)(x, s);
    case BLAS1_OP_FMOD: return CALL(fmod)(x, s);
    case BLAS1_OP_FLOOR_MOD: return floor_mod(x, s);
    case BLAS1_OP_TRUNCATE_DIVIDE: return BASIC(trunc)(x / s);
    case BLAS1_OP_FLOOR_DIVIDE: return BASIC(floor)(x / s);
    case BLAS1_OP_SAFE_DIVIDE:
    case BLAS1_OP_DIVIDE_NO_NAN: return (s == 0 ? 0 : x) / (s + (work)(s == 0));
    case BLAS1_OP_SQUARED_SUBTRACT:
    case BLAS1_OP_SQUARED_REVERSE_SUBTRACT: return (x - s) * (x - s);
    case BLAS1_OP_LOGICAL_OR: return (work)(integer_part(x) | integer_part(s));
    case BLAS1_OP_LOGICAL_XOR: return (work)(integer_part(x) ^ integer_part(s));
    case BLAS1_OP_LOGICAL_AND: return (work)(integer_part(x) & integer_part(s));
    case BLAS1_OP_LOGICAL_NAND: return (work)!(integer_part(x) & integer_part(s));
    case BLAS1_OP_ATAN2: return CALL(atan2)(s, x);
    case BLAS1_OP_POW: return CALL(pow)(x, s);
    case BLAS1_OP_POW_DERIVATIVE: return s * CALL(pow)(x, s - 1);
    case BLAS1_OP_REVERSE_POW: return CALL(pow)(s, x);
    case BLAS1_OP_LOG_BASE: return CALL(log)(x) / CALL(log)(s);
    case BLAS1_OP_IGAMMA:
    case BLAS1_OP_IGAMMAC: return (work)incomplete_gamma(x, s, op == BLAS1_OP_IGAMMAC);
    case BLAS1_OP_COMPARE_AND_SET: return is_replaced(o, BASIC(fabs)(x)) ? s : x;
    case BLAS1_OP_SMOOTH_LABEL: return x * (1 - s) + s / 2;
    case BLAS1_OP_REPLACE_NAN: return x != x ? s : x;
    case BLAS1_OP_ELU: return select_work(x >= 0, x, s * CALL(expm1)(below_zero));
    case BLAS1_OP_ELU_DERIVATIVE: return select_work(x >= 0, 1, s * CALL(exp)(below_zero));
    case BLAS1_OP_LEAKY_RELU: return x * (x < 0 ? s : 1);
    case BLAS1_OP_LEAKY_RELU_DERIVATIVE: return x < 0 ? s : 1;
    case BLAS1_OP_RELU: return rectified;
    case BLAS1_OP_RELU6: return rectified > 6 ? 6 : rectified;
    case BLAS1_OP_CLIP: return x > s ? s : x < -s ? -s : x;
    case BLAS1_OP_STEP:
    case BLAS1_OP_RELU_DERIVATIVE:
    case BLAS1_OP_GREATER: return (work)(x > s);
    case BLAS1_OP_EQUAL: return (work)(x == s);
    case BLAS1_OP_LESS: return (work)(x < s);
    case BLAS1_OP_GREATER_EQUAL: return (work)(x >= s);
    case BLAS1_OP_LESS_EQUAL: return (work)(x <= s);
    case BLAS1_OP_NOT_EQUAL:
    case BLAS1_OP_DIFFERENT: return (work)(x != s);
    case BLAS1_OP_NEAR: return (work)(BASIC(fabs)(x - s) <= o->high);
    case BLAS1_OP_BOTH: return (work)((x != 0) & (s != 0));
    case BLAS1_OP_EITHER: return (work)((x != 0) | (s != 0));
    case BLAS1_OP_ONE_OF: return (work)((x != 0) ^ (s != 0));
    default: return x;
        /* clang-format on */
    }
}

#endif
