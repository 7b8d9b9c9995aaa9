/* The transforms' formulas in float or double. A value that a choice may discard is computed from
 * harmless arguments, so that a compiler can compute both sides. */
#ifndef BLAS1_OPS_TRANSFORM_REAL_H
#define BLAS1_OPS_TRANSFORM_REAL_H

#include "ops/transform/division.h"
#include "ops/transform/gamma.h"
#include "ops/transform/powers.h"

/* x if it wins or is NaN, and otherwise s, which is then the winner or NaN. */
INLINE work winner(bool x_wins, work x, work s) {
    return (x_wins | (x != x)) ? x : s;
}

INLINE bool is_replaced(const operands *o, double size) {
    return ((size >= o->low) & (size <= o->high)) | ((size != size) & o->replaces_nan);
}

/* x(1 - s) + s/2. A large s would cancel in that form, so it takes x + s(1/2 - x). */
INLINE work smoothed_label(work x, work s) {
    const bool is_large = BASIC(fabs)(s) > 2;
    const work finite_x = is_finite_work(x) ? x : 0;
    return (is_large ? (work)0.5 - x : x) * (is_large ? s : 1 - s) + (is_large ? finite_x : s / 2);
}

/* The result, by steps that a compiler can vectorise. For the rare operands that those steps get
 * wrong, it sets *is_hard, and careful_step gives the result. */
INLINE work quick_step(blas1_op op, work x, const operands *o, bool *is_hard) {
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
    case BLAS1_OP_MOD:
    case BLAS1_OP_FLOOR_MOD: return quick_floor_mod(x, s, is_hard);
    case BLAS1_OP_REVERSE_MOD: return remainder_of_parts(s, x);
    case BLAS1_OP_TRUNCATE_MOD: return remainder_of_parts(x, s);
    case BLAS1_OP_REMAINDER: return CALL(remainder)(x, s);
    case BLAS1_OP_FMOD: return quick_fmod(x, s, is_hard);
    case BLAS1_OP_TRUNCATE_DIVIDE: return truncated_quotient(x, s);
    case BLAS1_OP_FLOOR_DIVIDE: return floored_quotient(x, s);
    case BLAS1_OP_XDIVY: return select_work(x == 0, 0, x / select_work(x == 0, 1, s));
    case BLAS1_OP_XLOGY: return select_work(x == 0, 0, select_work(x == 0, 1, x) * CALL(log)(s));
    case BLAS1_OP_XLOG1PY: return select_work(x == 0, 0, select_work(x == 0, 1, x) * CALL(log1p)(s));
    case BLAS1_OP_SAFE_DIVIDE:
    case BLAS1_OP_DIVIDE_NO_NAN: return (s == 0 ? 0 : x) / (s + (work)(s == 0));
    case BLAS1_OP_SQUARED_SUBTRACT:
    case BLAS1_OP_SQUARED_REVERSE_SUBTRACT: return (x - s) * (x - s);
    case BLAS1_OP_LOGICAL_OR: return (work)(integer_part(x) | integer_part(s));
    case BLAS1_OP_LOGICAL_XOR: return (work)(integer_part(x) ^ integer_part(s));
    case BLAS1_OP_LOGICAL_AND: return (work)(integer_part(x) & integer_part(s));
    case BLAS1_OP_LOGICAL_NAND: return (work)!((BASIC(fabs)(x) >= 1) & (BASIC(fabs)(s) >= 1));
    case BLAS1_OP_ATAN2: return CALL(atan2)(s, x);
    case BLAS1_OP_POW: return power(x, s);
    case BLAS1_OP_POW_DERIVATIVE: return quick_power_derivative(x, s, is_hard);
    case BLAS1_OP_REVERSE_POW: return power(s, x);
    case BLAS1_OP_LOG_BASE: return quick_logarithm(x, s, is_hard);
    case BLAS1_OP_IGAMMA:
    case BLAS1_OP_IGAMMAC: return (work)incomplete_gamma(x, s, op == BLAS1_OP_IGAMMAC);
    case BLAS1_OP_COMPARE_AND_SET: return is_replaced(o, BASIC(fabs)(x)) ? s : x;
    case BLAS1_OP_SMOOTH_LABEL:
        *is_hard = (BASIC(fabs)(smoothed_label(x, s)) > LARGEST_FINITE) &
                   (BASIC(fabs)(x) <= LARGEST_FINITE) & (BASIC(fabs)(s) > 2);
        return smoothed_label(x, s);
    case BLAS1_OP_REPLACE_NAN: return x != x ? s : x;
    case BLAS1_OP_ELU: return select_work(x >= 0, x, s * CALL(expm1)(below_zero));
    case BLAS1_OP_ELU_DERIVATIVE:
        *is_hard = (x < LOG_OF_SMALLEST_NORMAL) & (BASIC(fabs)(s) > 1);
        return select_work(x >= 0, 1, s * CALL(exp)(below_zero));
    case BLAS1_OP_LEAKY_RELU: return x * (x < 0 ? s : 1);
    case BLAS1_OP_LEAKY_RELU_DERIVATIVE: return x < 0 ? s : 1;
    case BLAS1_OP_RELU: return rectified;
    case BLAS1_OP_RELU6: return rectified > 6 ? 6 : rectified;
    case BLAS1_OP_CLIP: return winner(x <= s, x < -s ? -s : x, s);
    case BLAS1_OP_STEP:
    case BLAS1_OP_RELU_DERIVATIVE:
    case BLAS1_OP_GREATER: return (work)(x > s);
    case BLAS1_OP_EQUAL: return (work)(x == s);
    case BLAS1_OP_LESS: return (work)(x < s);
    case BLAS1_OP_GREATER_EQUAL: return (work)(x >= s);
    case BLAS1_OP_LESS_EQUAL: return (work)(x <= s);
    case BLAS1_OP_NOT_EQUAL:
    case BLAS1_OP_DIFFERENT: return (work)(x != s);
    case BLAS1_OP_NEAR: return (work)((x >= o->low) & (x <= o->high));
    case BLAS1_OP_BOTH: return (work)((x != 0) & (s != 0));
    case BLAS1_OP_EITHER: return (work)((x != 0) | (s != 0));
    case BLAS1_OP_ONE_OF: return (work)((x != 0) ^ (s != 0));
    default: return x;
        /* clang-format on */
    }
}

INLINE work careful_step(blas1_op op, work x, work s) {
    switch (op) {
        /* clang-format off */
    case BLAS1_OP_MOD:
    case BLAS1_OP_FLOOR_MOD: return careful_floor_mod(x, s);
    case BLAS1_OP_FMOD: return CALL(fmod)(x, s);
    case BLAS1_OP_POW_DERIVATIVE: return careful_power_derivative(x, s);
    case BLAS1_OP_LOG_BASE: return careful_logarithm(x, s);
    /* In these two, an intermediate has left the range of normal numbers. */
    case BLAS1_OP_SMOOTH_LABEL: return BASIC(fma)(s, (work)0.5 - x, x);
    case BLAS1_OP_ELU_DERIVATIVE:
        return !is_finite_work(s) && is_finite_work(x) ? s : s * CALL(exp)(x / 2) * CALL(exp)(x / 2);
    default: return x;
        /* clang-format on */
    }
}

/* Whether quick_step ever sets *is_hard. */
INLINE bool has_hard_cases(blas1_op op) {
    return op == BLAS1_OP_MOD || op == BLAS1_OP_FLOOR_MOD || op == BLAS1_OP_FMOD ||
           op == BLAS1_OP_POW_DERIVATIVE || op == BLAS1_OP_LOG_BASE ||
           op == BLAS1_OP_SMOOTH_LABEL || op == BLAS1_OP_ELU_DERIVATIVE;
}

INLINE work transform_step(blas1_op op, work x, const operands *o) {
    bool is_hard = false;
    const work result = quick_step(op, x, o, &is_hard);
    return is_hard ? careful_step(op, x, o->s) : result;
}

#endif
