/* The transforms' formulas in 64-bit integers. Sums and products wrap. x and s each keep their own
 * signedness, so comparing or dividing a U64 and a signed type is exact. */
#ifndef BLAS1_OPS_TRANSFORM_INTEGER_H
#define BLAS1_OPS_TRANSFORM_INTEGER_H

#include "ops/transform/integer_math.h"
#include "ops/transform/work.h"

INLINE uint64_t power_derivative(integer x, integer s) {
    if (is_negative(s)) { /* s / x^(1 - s), where a power that passes |s| leaves nothing */
        uint64_t size = size_of_integer(x) == 0 ? 0 : size_of_integer(s);
        for (uint64_t i = 0; size != 0 && size_of_integer(x) > 1 && i <= size_of_integer(s); i++)
            size /= size_of_integer(x);
        return with_sign(size, !(is_negative(x) && s.bits % 2 == 0));
    }
    return s.bits == 0 ? 0 : s.bits * integer_power(x, s.bits - 1, false);
}

/* The bits of an x-wide result as a value of x's type. */
INLINE uint64_t at_width_of(integer x, uint64_t bits) {
    return bits_to_integer(x.type, bits & ~UINT64_C(0) >> (64 - 8 * type_size(x.type)));
}

/* A negative count is a huge one, and shifts everything out. */
INLINE uint64_t shifted(integer x, uint64_t count, bool left) {
    const uint64_t sign = 0 - (uint64_t)is_negative(x);
    if (left)
        return count < 64 ? at_width_of(x, x.bits << count) : 0;
    return (count < 64 ? (x.bits ^ sign) >> count : 0) ^ sign;
}

INLINE uint64_t rotated_left(integer x, uint64_t count) {
    const unsigned width = 8 * (unsigned)type_size(x.type);
    const uint64_t bits = x.bits & ~UINT64_C(0) >> (64 - width);
    return at_width_of(x, bits << (count & (width - 1)) | bits >> ((0 - count) & (width - 1)));
}

INLINE bool is_in_range(integer_range range, uint64_t bits) {
    return (bits - range.first <= range.last - range.first) & range.exists;
}

/* x > s ? s : x < -s ? -s : x, where -s may not fit s's type. */
INLINE uint64_t clipped(integer x, integer s) {
    const bool is_under = is_negative(s) ? is_negative(x) || x.bits < size_of_integer(s)
                                         : is_negative(x) && size_of_integer(x) > s.bits;
    return is_less(s, x) ? s.bits : is_under ? 0 - s.bits : x.bits;
}

INLINE work transform_step(blas1_op op, work bits, const operands *o) {
    const integer x = make_integer(bits, o->x_type);
    const integer s = make_integer(o->s, o->s_type);
    const integer six = make_integer(6, BLAS1_TYPE_I64);
    switch (op) {
        /* clang-format off */
    case BLAS1_OP_ADD: return x.bits + s.bits;
    case BLAS1_OP_SUBTRACT: return x.bits - s.bits;
    case BLAS1_OP_MULTIPLY: return x.bits * s.bits;
    case BLAS1_OP_REVERSE_SUBTRACT: return s.bits - x.bits;
    case BLAS1_OP_DIVIDE:
    case BLAS1_OP_TRUNCATE_DIVIDE:
    case BLAS1_OP_SAFE_DIVIDE:
    case BLAS1_OP_XDIVY:
    case BLAS1_OP_DIVIDE_NO_NAN: return integer_quotient(x, s, TOWARD_ZERO);
    case BLAS1_OP_REVERSE_DIVIDE: return integer_quotient(s, x, TOWARD_ZERO);
    case BLAS1_OP_FLOOR_DIVIDE: return integer_quotient(x, s, DOWNWARD);
    case BLAS1_OP_MOD:
    case BLAS1_OP_FLOOR_MOD: return integer_remainder(x, s, DOWNWARD);
    case BLAS1_OP_FMOD:
    case BLAS1_OP_TRUNCATE_MOD: return integer_remainder(x, s, TOWARD_ZERO);
    case BLAS1_OP_REVERSE_MOD: return integer_remainder(s, x, TOWARD_ZERO);
    case BLAS1_OP_REMAINDER: return integer_remainder(x, s, TO_NEAREST_EVEN);
    case BLAS1_OP_MAX:
    case BLAS1_OP_RELU: return is_less(x, s) ? s.bits : x.bits;
    case BLAS1_OP_MIN: return is_less(x, s) ? x.bits : s.bits;
    case BLAS1_OP_ABS_MAX: return size_of_integer(x) > size_of_integer(s) ? x.bits : s.bits;
    case BLAS1_OP_ABS_MIN: return size_of_integer(x) < size_of_integer(s) ? x.bits : s.bits;
    case BLAS1_OP_SET: return s.bits;
    case BLAS1_OP_SQUARED_SUBTRACT:
    case BLAS1_OP_SQUARED_REVERSE_SUBTRACT: return (x.bits - s.bits) * (x.bits - s.bits);
    case BLAS1_OP_LOGICAL_OR: return x.bits | s.bits;
    case BLAS1_OP_LOGICAL_XOR: return x.bits ^ s.bits;
    case BLAS1_OP_LOGICAL_AND: return x.bits & s.bits;
    case BLAS1_OP_LOGICAL_NAND: return (x.bits == 0) | (s.bits == 0);
    case BLAS1_OP_POW: return integer_power(x, size_of_integer(s), is_negative(s));
    case BLAS1_OP_REVERSE_POW: return integer_power(s, size_of_integer(x), is_negative(x));
    case BLAS1_OP_POW_DERIVATIVE: return power_derivative(x, s);
    case BLAS1_OP_COMPARE_AND_SET: return is_in_range(o->range, size_of_integer(x)) ? s.bits : x.bits;
    case BLAS1_OP_LEAKY_RELU: return is_negative(x) ? s.bits * x.bits : x.bits;
    case BLAS1_OP_LEAKY_RELU_DERIVATIVE: return is_negative(x) ? s.bits : 1;
    case BLAS1_OP_RELU6: return is_less(six, x) || is_less(six, s) ? 6 : is_less(x, s) ? s.bits : x.bits;
    case BLAS1_OP_CLIP: return clipped(x, s);
    case BLAS1_OP_STEP:
    case BLAS1_OP_RELU_DERIVATIVE:
    case BLAS1_OP_GREATER: return is_less(s, x);
    case BLAS1_OP_EQUAL: return is_equal(x, s);
    case BLAS1_OP_LESS: return is_less(x, s);
    case BLAS1_OP_GREATER_EQUAL: return !is_less(x, s);
    case BLAS1_OP_LESS_EQUAL: return !is_less(s, x);
    case BLAS1_OP_NOT_EQUAL:
    case BLAS1_OP_DIFFERENT: return !is_equal(x, s);
    case BLAS1_OP_NEAR: return is_in_range(o->range, x.bits);
    case BLAS1_OP_BOTH: return (x.bits != 0) & (s.bits != 0);
    case BLAS1_OP_EITHER: return (x.bits != 0) | (s.bits != 0);
    case BLAS1_OP_ONE_OF: return (x.bits != 0) ^ (s.bits != 0);
    case BLAS1_OP_SHIFT_LEFT: return shifted(x, s.bits, true);
    case BLAS1_OP_SHIFT_RIGHT: return shifted(x, s.bits, false);
    case BLAS1_OP_ROTATE_LEFT: return rotated_left(x, s.bits);
    case BLAS1_OP_ROTATE_RIGHT: return rotated_left(x, 0 - s.bits);
    case BLAS1_OP_BIT_AND: return at_width_of(x, x.bits & s.bits);
    case BLAS1_OP_BIT_OR: return at_width_of(x, x.bits | s.bits);
    case BLAS1_OP_BIT_XOR: return at_width_of(x, x.bits ^ s.bits);
    default: return x.bits; /* REPLACE_NAN */
        /* clang-format on */
    }
}

#endif
