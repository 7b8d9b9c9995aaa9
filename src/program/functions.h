/* The operators and functions of the language. */
#ifndef BLAS1_PROGRAM_FUNCTIONS_H
#define BLAS1_PROGRAM_FUNCTIONS_H

/* clang-format off */

/* Each with its text and precedence. */
#define BINARY_OPERATORS(X)                                                                        \
    X(MULTIPLY, "*", 11) X(DIVIDE, "/", 11) X(MODULO, "%", 11) X(ADD, "+", 10)                     \
    X(SUBTRACT, "-", 10) X(SHIFT_LEFT, "<<", 9) X(SHIFT_RIGHT, ">>", 9) X(LESS, "<", 8)            \
    X(LESS_EQUAL, "<=", 8) X(GREATER, ">", 8) X(GREATER_EQUAL, ">=", 8) X(EQUAL, "==", 7)          \
    X(NOT_EQUAL, "!=", 7) X(BIT_AND, "&", 6) X(BIT_XOR, "^", 5) X(BIT_OR, "|", 4)                  \
    X(AND, "&&", 3) X(OR, "||", 2)

#define OTHER_OPERATORS(X) X(NEGATE, "-", 12) X(NOT, "!", 12) X(COMPLEMENT, "~", 12) X(SELECT, "?", 1)

/* Each with its name and how many arguments it takes. */
#define ELEMENTWISE_FUNCTIONS(X)                                                                   \
    X(ABS, "abs", 1) X(SQRT, "sqrt", 1) X(RSQRT, "rsqrt", 1) X(EXP, "exp", 1)                      \
    X(EXPM1, "expm1", 1) X(LOG, "log", 1) X(LOG1P, "log1p", 1) X(POW, "pow", 2) X(SIN, "sin", 1)   \
    X(COS, "cos", 1) X(TANH, "tanh", 1) X(ERF, "erf", 1) X(ATAN2, "atan2", 2)                      \
    X(HYPOT, "hypot", 2) X(FLOOR, "floor", 1) X(CEIL, "ceil", 1) X(TRUNC, "trunc", 1)              \
    X(RINT, "rint", 1) X(COPYSIGN, "copysign", 2) X(FMA, "fma", 3) X(ISNAN, "isnan", 1)            \
    X(ISINF, "isinf", 1) X(ISFINITE, "isfinite", 1) X(MIN, "min", 2) X(MAX, "max", 2)              \
    X(CLAMP, "clamp", 3) X(FLOOR_DIVIDE, "floordiv", 2) X(REAL, "real", 1) X(IMAG, "imag", 1)      \
    X(CONJ, "conj", 1) X(COMPLEX, "complex", 2)

#define CONVERSIONS(X)                                                                             \
    X(F16, "f16", 1) X(BF16, "bf16", 1) X(F32, "f32", 1) X(F64, "f64", 1) X(I8, "i8", 1)           \
    X(I16, "i16", 1) X(I32, "i32", 1) X(I64, "i64", 1) X(U8, "u8", 1) X(U16, "u16", 1)             \
    X(U32, "u32", 1) X(U64, "u64", 1) X(BOOL, "bool", 1)

#define REDUCTIONS(X)                                                                              \
    X(SUM, "sum", 1) X(DOT, "dot", 2) X(NRM2, "nrm2", 1) X(MAXIMUM, "max", 1)                      \
    X(MINIMUM, "min", 1) X(ARGMAX, "argmax", 1) X(ARGMIN, "argmin", 1) X(ANY, "any", 1)            \
    X(ALL, "all", 1)

#define POSITION_FUNCTIONS(X) X(INDEX, "index", 0) X(SIZE, "size", 1)

#define ALL_FUNCTIONS(X)                                                                           \
    BINARY_OPERATORS(X) OTHER_OPERATORS(X) ELEMENTWISE_FUNCTIONS(X) CONVERSIONS(X) REDUCTIONS(X)   \
    POSITION_FUNCTIONS(X)

/* clang-format on */

#define FUNCTION_ENUMERATOR(id, text, detail) FN_##id,
typedef enum function { ALL_FUNCTIONS(FUNCTION_ENUMERATOR) FUNCTION_COUNT } function;

typedef struct function_description {
    const char *text;
    int detail; /* an operator's precedence, or a function's number of arguments */
} function_description;

extern const function_description blas1_functions[FUNCTION_COUNT];

static inline int is_conversion(function f) {
    return f >= FN_F16 && f <= FN_BOOL;
}

static inline int is_reduction(function f) {
    return f >= FN_SUM && f <= FN_ALL;
}

#endif
