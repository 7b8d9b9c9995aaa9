/* The light and library opcodes on one lane. This is a template without an include guard:
 * formulas.h includes it once for each width, and defines the macros that it uses. */

INLINE BITS RESULT(int op, BITS a, BITS b, BITS c) {
    const BITS width = 8 * sizeof a;
    const BITS sign = (BITS)1 << (width - 1);
    const REAL x = AS_REAL(a);
    const REAL y = AS_REAL(b);
    const REAL z = AS_REAL(c);
    switch (op) {
        /* clang-format off */
    case OP_ADD: return AS_BITS(x + y);
    case OP_SUBTRACT: return AS_BITS(x - y);
    case OP_MULTIPLY: return AS_BITS(x * y);
    case OP_DIVIDE: return AS_BITS(x / y);
    case OP_SQRT: return AS_BITS(BUILTIN(sqrt)(x));
    case OP_FMA: return AS_BITS(BUILTIN(fma)(x, y, z));
    case OP_ADD_PRODUCT: return AS_BITS(x + y * z);
    case OP_SUBTRACT_PRODUCT: return AS_BITS(x - y * z);
    case OP_NEGATE: return a ^ sign;
    case OP_ABS: return a & ~sign;
    case OP_COPYSIGN: return (a & ~sign) | (b & sign);
    case OP_MIN: return ((x < y) | (x != x)) ? a : b;
    case OP_MAX: return ((x > y) | (x != x)) ? a : b;
    case OP_FLOOR: return AS_BITS(BUILTIN(floor)(x));
    case OP_CEIL: return AS_BITS(BUILTIN(ceil)(x));
    case OP_TRUNC: return AS_BITS(BUILTIN(trunc)(x));
    case OP_RINT: return AS_BITS(BUILTIN(rint)(x));
    case OP_LESS: return x < y;
    case OP_LESS_EQUAL: return x <= y;
    case OP_EQUAL: return x == y;
    case OP_NOT_EQUAL: return x != y;

    case OP_IADD: return a + b;
    case OP_ISUBTRACT: return a - b;
    case OP_IMULTIPLY: return a * b;
    case OP_IMIN: return (SIGNED)a < (SIGNED)b ? a : b;
    case OP_IMAX: return (SIGNED)a > (SIGNED)b ? a : b;
    case OP_ILESS: return (SIGNED)a < (SIGNED)b;
    case OP_IEQUAL: return a == b;
    case OP_AND: return a & b;
    case OP_OR: return a | b;
    case OP_XOR: return a ^ b;
    /* A negative count is a huge one, and shifts everything out. */
    case OP_SHIFT_LEFT: return b < width ? a << (b & (width - 1)) : 0;
    case OP_SHIFT_RIGHT: return (BITS)((SIGNED)a >> (b < width ? b : width - 1));
    case OP_SELECT: return a ? b : c;

    case OP_ROUND_F32: return AS_BITS((float)x); /* NOLINT(readability-redundant-casting) */
    case OP_ROUND_F16: return AS_BITS(half_to_float(float_to_half(BEFORE_16_BITS(x))));
    case OP_ROUND_BF16: return AS_BITS(bfloat_to_float(float_to_bfloat(BEFORE_16_BITS(x))));
    case OP_FROM_INTEGER: return AS_BITS((REAL)(SIGNED)a);
    case OP_TO_INTEGER: return (BITS)(int32_t)(x != x ? 0 : x < y ? y : x > z ? z : x);

    case OP_EXP: return AS_BITS(LIBRARY(exp)(x));
    case OP_EXPM1: return AS_BITS(LIBRARY(expm1)(x));
    case OP_LOG: return AS_BITS(LIBRARY(log)(x));
    case OP_LOG1P: return AS_BITS(LIBRARY(log1p)(x));
    case OP_SIN: return AS_BITS(LIBRARY(sin)(x));
    case OP_COS: return AS_BITS(LIBRARY(cos)(x));
    case OP_TANH: return AS_BITS(LIBRARY(tanh)(x));
    case OP_ERF: return AS_BITS(LIBRARY(erf)(x));
    case OP_POW: return AS_BITS(LIBRARY(pow)(x, y));
    case OP_ATAN2: return AS_BITS(LIBRARY(atan2)(x, y));
    case OP_HYPOT: return AS_BITS(LIBRARY(hypot)(x, y));
    default: return a; /* MOVE */
        /* clang-format on */
    }
}

#undef RESULT
#undef BITS
#undef SIGNED
#undef REAL
#undef AS_REAL
#undef AS_BITS
#undef BUILTIN
#undef LIBRARY
#undef BEFORE_16_BITS
