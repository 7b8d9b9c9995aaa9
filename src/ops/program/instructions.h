/* The instruction set of programs.
 *
 * Two kinds of machine run it. A scalar machine has registers of one 64-bit word. A lane machine
 * applies each instruction to many elements at once, in lanes that are narrow (32 bits) or wide (64
 * bits). A word or wide lane holds a double or a 64-bit integer, and a narrow lane a float or a
 * 32-bit integer. A bool is the integer 0 or 1. */
#ifndef BLAS1_OPS_PROGRAM_INSTRUCTIONS_H
#define BLAS1_OPS_PROGRAM_INSTRUCTIONS_H

#include "ops/numbers.h"

/* clang-format off */

/* z = f(a, b, c), in a few machine instructions. The prefix I marks integer arithmetic. */
#define LIGHT_OPCODES(X)                                                                           \
    X(ADD) X(SUBTRACT) X(MULTIPLY) X(DIVIDE) X(SQRT) X(FMA)                                        \
    X(ADD_PRODUCT) X(SUBTRACT_PRODUCT) /* a + b * c and a - b * c, rounded twice */                \
    X(NEGATE) X(ABS) X(COPYSIGN) X(MIN) X(MAX) X(FLOOR) X(CEIL) X(TRUNC) X(RINT)                   \
    X(LESS) X(LESS_EQUAL) X(EQUAL) X(NOT_EQUAL)                                                    \
    X(IADD) X(ISUBTRACT) X(IMULTIPLY) X(IMIN) X(IMAX) X(ILESS) X(IEQUAL)                           \
    X(AND) X(OR) X(XOR) X(SHIFT_LEFT) X(SHIFT_RIGHT)                                               \
    X(MOVE) X(SELECT)                  /* a ? b : c */                                             \
    X(ROUND_F32) X(ROUND_F16) X(ROUND_BF16) X(FROM_INTEGER)                                        \
    X(TO_INTEGER)                      /* a, clamped between b and c; NaN gives 0 */

/* z = f(a, b), from the maths library. */
#define LIBRARY_OPCODES(X)                                                                         \
    X(EXP) X(EXPM1) X(LOG) X(LOG1P) X(SIN) X(COS) X(TANH) X(ERF) X(POW) X(ATAN2) X(HYPOT)

/* Each takes a, or a and b, into a subtotal. In a sweep that is accumulator number d, and in scalar
 * code the registers z and z + 1. For the last two, b is a's position. */
#define REDUCTION_OPCODES(X)                                                                       \
    X(SUM) X(DOT) X(NORM) X(ISUM) X(MAXIMUM) X(IMAXIMUM) X(ARGMAX) X(IARGMAX)

#define OPCODE_ENUMERATOR(name) OP_##name,
typedef enum opcode {
    LIGHT_OPCODES(OPCODE_ENUMERATOR) LIBRARY_OPCODES(OPCODE_ENUMERATOR)

    /* Rare operations, which exist only in 64 bits. Those on integers heed IS_UNSIGNED. */
    OP_MODULO,
    OP_FLOOR_DIVIDE,
    OP_FMA_F32,
    OP_IMODULO,
    OP_IFLOOR_DIVIDE,
    OP_IPOW,
    OP_LOGICAL_SHIFT_RIGHT,
    OP_FROM_LONG,         /* a 64-bit integer, rounded once to float or double */
    OP_TO_LONG,           /* a double, truncated and saturated */
    OP_COMPARE_LONG,      /* a double with the sign of the integer a minus the double b */
    OP_COMPLEX_DIVIDE_RE, /* (a + bi) / (c + di) */
    OP_COMPLEX_DIVIDE_IM,
    OP_COMPLEX_SQRT_RE,
    OP_COMPLEX_SQRT_IM,
    OP_NARROW, /* from a double to a float's bits, for narrow lanes to import */
    /* A reduction's result, from its subtotal in a and b. */
    OP_FINISH_SUM,
    OP_FINISH_NORM,
    OP_FINISH_MAX,
    OP_FINISH_IMAX,
    OP_FINISH_POSITION,

    REDUCTION_OPCODES(OPCODE_ENUMERATOR)
    OP_MERGE, /* the subtotal in a and b into that in z and z + 1; d is the reduction's opcode */

    /* These name an operand in d. An index out of range touches nothing, and reads as 0. */
    OP_LOAD,        /* z = the operand; unless a is none, only if a is true */
    OP_STORE,       /* the operand = a */
    OP_GATHER,      /* z = the operand at index a */
    OP_SCATTER,     /* the operand at index a = b, with c as its imaginary part */
    OP_SCATTER_ADD, /* likewise, += */
    OP_CHECK_INDEX, /* reports an index a that is out of range, where b is true */

    OP_SKIP, /* the next d instructions, unless a is true; a is the same in every lane */
    OPCODE_COUNT
} opcode;

/* clang-format on */

enum {
    /* Hints for a lane machine that keeps one running value in real registers. That value is the
     * last result, or after an instruction that has no result, its a. */
    A_IS_RUNNING = 1,
    B_IS_RUNNING = 2,
    C_IS_RUNNING = 4,
    IS_TRANSIENT = 8, /* z is only ever read as the running value */

    /* In 64 bits, the result is rounded to float. For + - * / and sqrt, that gives the same bits as
     * float arithmetic does, since a double has more than twice the digits. */
    ROUNDS_TO_FLOAT = 16,
    IS_UNSIGNED = 32
};

enum { NO_REGISTER = 0xffff };

typedef struct instruction {
    uint8_t op, flags;
    uint16_t z, a, b, c, d;
} instruction;

INLINE bool is_light_opcode(int op) {
    return op < OP_EXP;
}

INLINE bool is_rare_opcode(int op) {
    return op >= OP_MODULO && op < OP_SUM;
}

/* Whether z depends on nothing but the registers that are named. */
INLINE bool is_pure_opcode(int op) {
    return op < OP_SUM;
}

INLINE bool is_reduction_opcode(int op) {
    return op >= OP_SUM && op <= OP_IARGMAX;
}

/* Rounding a double's fma to float would round twice. */
INLINE int opcode_in_64_bits(int op, int flags) {
    return op == OP_FMA && (flags & ROUNDS_TO_FLOAT) ? OP_FMA_F32 : op;
}

INLINE bool has_fourth_register(int op) {
    return op == OP_COMPLEX_DIVIDE_RE || op == OP_COMPLEX_DIVIDE_IM;
}

#endif
