#include "program/values.h"

#include "platform/text.h"

void blas1_refuse_value(typing *t, blas1_status status, const char *format, ...) {
    char cause[320];
    va_list arguments;
    if (t->graph->status)
        return;
    va_start(arguments, format);
    blas1_vformat(cause, sizeof cause, format, arguments);
    va_end(arguments);
    t->graph->status = blas1_fail_at(t->graph->context, status, t->position, "%s", cause);
}

static int bits_of(const typing *t, int index) {
    return t->graph->nodes[index].bits;
}

static int unsigned_flag(blas1_type type) {
    return type == BLAS1_TYPE_U64 ? IS_UNSIGNED : 0;
}

static bool double_holds(const typing *t, value integer_value) {
    return integer_value.type != BLAS1_TYPE_U64 && bits_of(t, integer_value.re) <= DOUBLE_BITS;
}

/* A node of any type as a double, or rounded once to float. */
static int float_node(typing *t, value v, int part, bool to_float) {
    const bool is_exact = v.type != BLAS1_TYPE_U64 && bits_of(t, part) <= FLOAT_BITS;
    const int flags = to_float && !is_exact ? ROUNDS_TO_FLOAT : 0;
    if (!type_is_integer(v.type))
        return flags ? exactly(t, OP_ROUND_F32, part, NONE) : part;
    return blas1_add_operation(t->graph, double_holds(t, v) ? OP_FROM_INTEGER : OP_FROM_LONG,
                               flags | unsigned_flag(v.type), part, NONE, NONE);
}

value blas1_floating_value(typing *t, value v, bool as_array) {
    const bool to_float = as_array && !t->graph->in_double;
    t->wants_double |= v.is_long;
    v.re = float_node(t, v, v.re, to_float);
    v.im = is_complex_value(v) ? float_node(t, v, v.im, to_float) : NONE;
    v.type = BLAS1_TYPE_F64;
    v.is_long = false;
    return v;
}

int blas1_truth_of(typing *t, value v) {
    if (v.type == BLAS1_TYPE_BOOL)
        return v.re;
    if (type_is_integer(v.type))
        return inverted(t, exactly(t, OP_IEQUAL, v.re, blas1_integer_constant(t->graph, 0)));
    const int zero = blas1_float_constant(t->graph, 0);
    const int truth = exactly(t, OP_NOT_EQUAL, v.re, zero);
    return is_complex_value(v) ? exactly(t, OP_OR, truth, exactly(t, OP_NOT_EQUAL, v.im, zero))
                               : truth;
}

static int to_float_type(typing *t, value v, int part, blas1_type type) {
    const int wide = float_node(t, v, part, type == BLAS1_TYPE_F32);
    if (type_size(type) > 2)
        return wide;
    return exactly(t, type == BLAS1_TYPE_F16 ? OP_ROUND_F16 : OP_ROUND_BF16, wide, NONE);
}

static int wrapped_integer(typing *t, value v, blas1_type type) {
    graph *g = t->graph;
    const int width = 8 * type_size(type);
    if (width == 64 || v.type == type || v.type == BLAS1_TYPE_BOOL ||
        (type_is_signed(type) && bits_of(t, v.re) < width))
        return v.re;
    const int low =
        exactly(t, OP_AND, v.re, blas1_integer_constant(g, ~UINT64_C(0) >> (64 - width)));
    const int sign = blas1_integer_constant(g, UINT64_C(1) << (width - 1));
    const int result =
        type_is_signed(type) ? exactly(t, OP_ISUBTRACT, exactly(t, OP_XOR, low, sign), sign) : low;
    g->nodes[result].bits = (uint8_t)min64(bits_of(t, result), width - type_is_signed(type));
    return result;
}

static int saturated_integer(typing *t, value v, blas1_type type) {
    graph *g = t->graph;
    if (type_size(type) == 8)
        return blas1_add_operation(g, OP_TO_LONG, unsigned_flag(type), v.re, NONE, NONE);
    if (type == BLAS1_TYPE_U32) {
        const int whole =
            exactly(t, OP_IMAX, exactly(t, OP_TO_LONG, v.re, NONE), blas1_integer_constant(g, 0));
        return exactly(t, OP_IMIN, whole, blas1_integer_constant(g, UINT32_MAX));
    }
    const int lowest = blas1_float_constant(g, (double)(int64_t)lowest_integer(type));
    const int highest = blas1_float_constant(g, (double)highest_integer(type));
    return blas1_add_operation(g, OP_TO_INTEGER, 0, v.re, lowest, highest);
}

value blas1_convert_value(typing *t, value v, blas1_type type) {
    value result = v;
    result.type = type_is_integer(type) ? type : BLAS1_TYPE_F64;
    result.is_long = v.is_array && type_is_integer(type) && type_size(type) >= 4;
    result.im = NONE;
    if (type == BLAS1_TYPE_BOOL)
        result.re = blas1_truth_of(t, v);
    else if (type_is_integer(type))
        result.re = (type_is_integer(v.type) ? wrapped_integer : saturated_integer)(t, v, type);
    else
        result.re = to_float_type(t, v, v.re, part_type(type));
    if (type_is_complex(type))
        result.im = is_complex_value(v) ? to_float_type(t, v, v.im, part_type(type))
                                        : blas1_float_constant(t->graph, 0);
    return result;
}

static int compare_floats(typing *t, function f, int a, int b) {
    return exactly(t,
                   f == FN_LESS         ? OP_LESS
                   : f == FN_LESS_EQUAL ? OP_LESS_EQUAL
                   : f == FN_EQUAL      ? OP_EQUAL
                                        : OP_NOT_EQUAL,
                   a, b);
}

/* For FN_LESS and FN_EQUAL. Between a U64 and a signed integer, the same bits stand for one number
 * only if the top one is 0.
 */
static int compare_integers(typing *t, function f, value a, value b) {

    const bool is_mixed = (a.type == BLAS1_TYPE_U64) != (b.type == BLAS1_TYPE_U64);
    const int truth = f == FN_EQUAL || is_mixed
                          ? exactly(t, f == FN_EQUAL ? OP_IEQUAL : OP_ILESS, a.re, b.re)
                          : exactly(t, OP_ILESS, in_signed_order(t, a.re, a.type),
                                    in_signed_order(t, b.re, b.type));
    if (!is_mixed)
        return truth;
    const int has_top_bit =
        exactly(t, OP_ILESS, exactly(t, OP_OR, a.re, b.re), blas1_integer_constant(t->graph, 0));
    const int otherwise =
        blas1_integer_constant(t->graph, f == FN_LESS && b.type == BLAS1_TYPE_U64);
    return choose(t, has_top_bit, otherwise, truth);
}

/* An integer and a float compare exactly, so neither is rounded. */
static int compare_values(typing *t, function f, value a, value b, bool as_array) {
    if (type_is_integer(a.type) && type_is_integer(b.type))
        return f == FN_LESS || f == FN_EQUAL
                   ? compare_integers(t, f, a, b)
                   : inverted(t, compare_integers(t, f == FN_NOT_EQUAL ? FN_EQUAL : FN_LESS, b, a));
    if (!type_is_integer(a.type) && !type_is_integer(b.type)) {
        const int left = blas1_floating_value(t, a, as_array).re;
        return compare_floats(t, f, left, blas1_floating_value(t, b, as_array).re);
    }
    const bool is_first = type_is_integer(a.type);
    const value whole = is_first ? a : b;
    int other = is_first ? b.re : a.re;
    int converted = NONE;
    if (double_holds(t, whole)) {
        converted = float_node(t, whole, whole.re, false);
    } else {
        converted = blas1_add_operation(t->graph, OP_COMPARE_LONG, unsigned_flag(whole.type),
                                        whole.re, other, NONE);
        other = blas1_float_constant(t->graph, 0);
    }
    return compare_floats(t, f, is_first ? converted : other, is_first ? other : converted);
}

static int integer_extreme(typing *t, int op, int a, int b, blas1_type type) {
    const int first = in_signed_order(t, a, type);
    return in_signed_order(t, exactly(t, op, first, in_signed_order(t, b, type)), type);
}

/* Returns NONE if the function makes floats of integers. */
static int apply_to_integers(typing *t, function f, const value *v, value *result) {
    graph *g = t->graph;
    const int a = v[0].re;
    const int b = v[1].re;
    const int sign = unsigned_flag(result->type);
    const int zero = blas1_integer_constant(g, 0);
    switch (f) {
        /* clang-format off */
    case FN_ADD: return exactly(t, OP_IADD, a, b);
    case FN_SUBTRACT: return exactly(t, OP_ISUBTRACT, a, b);
    case FN_MULTIPLY: return exactly(t, OP_IMULTIPLY, a, b);
    case FN_FMA: return exactly(t, OP_IADD, exactly(t, OP_IMULTIPLY, a, b), v[2].re);
    case FN_NEGATE: return exactly(t, OP_ISUBTRACT, zero, a);
    case FN_ABS: return sign ? a : exactly(t, OP_IMAX, a, exactly(t, OP_ISUBTRACT, zero, a));
    case FN_MODULO: return blas1_add_operation(g, OP_IMODULO, sign, a, b, NONE);
    case FN_FLOOR_DIVIDE: return blas1_add_operation(g, OP_IFLOOR_DIVIDE, sign, a, b, NONE);
    case FN_POW: return blas1_add_operation(g, OP_IPOW, sign, a, b, NONE);
    case FN_BIT_AND: return exactly(t, OP_AND, a, b);
    case FN_BIT_OR: return exactly(t, OP_OR, a, b);
    case FN_BIT_XOR: return exactly(t, OP_XOR, a, b);
    case FN_SHIFT_LEFT: return exactly(t, OP_SHIFT_LEFT, a, b);
    case FN_SHIFT_RIGHT: return exactly(t, sign ? OP_LOGICAL_SHIFT_RIGHT : OP_SHIFT_RIGHT, a, b);
    case FN_MIN: return integer_extreme(t, OP_IMIN, a, b, result->type);
    case FN_MAX: return integer_extreme(t, OP_IMAX, a, b, result->type);
    case FN_FLOOR: case FN_CEIL: case FN_TRUNC: case FN_RINT: case FN_REAL: case FN_CONJ: return a;
    case FN_IMAG: return exactly(t, OP_AND, a, zero);
        /* clang-format on */
    case FN_COMPLEMENT:
        return result->type == BLAS1_TYPE_BOOL
                   ? inverted(t, a)
                   : exactly(t, OP_XOR, a, blas1_integer_constant(g, ~UINT64_C(0)));
    case FN_CLAMP:
        return integer_extreme(t, OP_IMIN, integer_extreme(t, OP_IMAX, a, b, result->type), v[2].re,
                               result->type);
    case FN_ISNAN:
    case FN_ISINF:
    case FN_ISFINITE:
        result->type = BLAS1_TYPE_BOOL;
        result->is_long = false;
        return exactly(t, f == FN_ISFINITE ? OP_IEQUAL : OP_ILESS, a, a);
    default:
        return NONE;
    }
}

static int apply_to_reals(typing *t, function f, const value *v, value *result) {
    static const uint8_t opcodes[FUNCTION_COUNT] = {
        [FN_ADD] = OP_ADD,       [FN_SUBTRACT] = OP_SUBTRACT, [FN_MULTIPLY] = OP_MULTIPLY,
        [FN_DIVIDE] = OP_DIVIDE, [FN_MODULO] = OP_MODULO,     [FN_FLOOR_DIVIDE] = OP_FLOOR_DIVIDE,
        [FN_SQRT] = OP_SQRT,     [FN_EXP] = OP_EXP,           [FN_EXPM1] = OP_EXPM1,
        [FN_LOG] = OP_LOG,       [FN_LOG1P] = OP_LOG1P,       [FN_POW] = OP_POW,
        [FN_SIN] = OP_SIN,       [FN_COS] = OP_COS,           [FN_TANH] = OP_TANH,
        [FN_ERF] = OP_ERF,       [FN_ATAN2] = OP_ATAN2,       [FN_HYPOT] = OP_HYPOT,
        [FN_NEGATE] = OP_NEGATE, [FN_ABS] = OP_ABS,           [FN_COPYSIGN] = OP_COPYSIGN,
        [FN_MIN] = OP_MIN,       [FN_MAX] = OP_MAX,           [FN_FLOOR] = OP_FLOOR,
        [FN_CEIL] = OP_CEIL,     [FN_TRUNC] = OP_TRUNC,       [FN_RINT] = OP_RINT};
    graph *g = t->graph;
    const int a = v[0].re;
    const int b = v[1].re;
    switch (f) {
    case FN_FMA:
        return blas1_add_operation(g, OP_FMA, rounding_for(t, *result), a, b, v[2].re);
    case FN_RSQRT: {
        const int root = rounded(t, *result, OP_SQRT, a, NONE);
        return rounded(t, *result, OP_DIVIDE, blas1_float_constant(g, 1), root);
    }
    case FN_CLAMP:
        return exactly(t, OP_MIN, exactly(t, OP_MAX, a, b), v[2].re);
    case FN_REAL:
    case FN_CONJ:
        return a;
    case FN_IMAG: { /* zeros in a's shape */
        const int zero = blas1_float_constant(g, 0);
        return choose(t, exactly(t, OP_EQUAL, a, a), zero, zero);
    }
    case FN_COMPLEX:
        result->im = b;
        return a;
    case FN_ISNAN:
        result->type = BLAS1_TYPE_BOOL;
        return exactly(t, OP_NOT_EQUAL, a, a);
    case FN_ISINF:
    case FN_ISFINITE: {
        const int size = exactly(t, OP_ABS, a, NONE);
        result->type = BLAS1_TYPE_BOOL;
        return exactly(t, f == FN_ISINF ? OP_EQUAL : OP_LESS, size,
                       blas1_float_constant(g, (double)INFINITY));
    }
    default:
        break;
    }
    if (f == FN_POW && g->nodes[b].op == NODE_CONSTANT && g->nodes[b].detail == double_bits(2))
        return rounded(t, *result, OP_MULTIPLY, a, a);
    const bool is_exact = opcodes[f] >= OP_NEGATE && opcodes[f] <= OP_RINT;
    return is_exact ? exactly(t, opcodes[f], a, b) : rounded(t, *result, opcodes[f], a, b);
}

static int argument_count(function f) {
    return f <= FN_OR ? 2 : f < FN_SELECT ? 1 : f == FN_SELECT ? 3 : blas1_functions[f].detail;
}

/* The type that the arguments have in common, and the rank and kind of their result. */
static value common_value(function f, const value *v, int count) {
    const bool keeps_bools = (f >= FN_BIT_AND && f <= FN_BIT_OR) || f == FN_COMPLEMENT ||
                             f == FN_SELECT || f == FN_MIN || f == FN_MAX || f == FN_CLAMP;
    value common = {NONE, NONE, keeps_bools ? BLAS1_TYPE_BOOL : BLAS1_TYPE_I64, 0, false, false};
    for (int i = 0; i < count; i++) {
        common.rank = v[i].rank > common.rank ? v[i].rank : common.rank;
        common.is_array |= v[i].is_array;
        if (f == FN_SELECT && i == 0)
            continue;
        common.is_long |= v[i].is_long;
        if (!type_is_integer(v[i].type) || !type_is_integer(common.type))
            common.type = BLAS1_TYPE_F64;
        else if (v[i].type == BLAS1_TYPE_U64 || common.type == BLAS1_TYPE_U64)
            common.type = BLAS1_TYPE_U64;
        else if (v[i].type != BLAS1_TYPE_BOOL)
            common.type = BLAS1_TYPE_I64;
    }
    return common;
}

static value select_value(typing *t, const value *v, value result) {
    const int condition = blas1_truth_of(t, v[0]);
    const bool is_floating = !type_is_integer(result.type);
    const value a = is_floating ? blas1_floating_value(t, v[1], result.is_array) : v[1];
    const value b = is_floating ? blas1_floating_value(t, v[2], result.is_array) : v[2];
    result.is_long &= !is_floating;
    result.re = choose(t, condition, a.re, b.re);
    if (is_complex_value(a) || is_complex_value(b)) {
        const int zero = blas1_float_constant(t->graph, 0);
        result.im = choose(t, condition, is_complex_value(a) ? a.im : zero,
                           is_complex_value(b) ? b.im : zero);
    }
    return result;
}

static value convert_explicitly(typing *t, function f, value v) {
#define CONVERSION_TYPE(id, text, count) BLAS1_TYPE_##id,
    static const blas1_type types[] = {CONVERSIONS(CONVERSION_TYPE)};
    blas1_type type = types[f - FN_F16];
    t->wants_double |= type == BLAS1_TYPE_F64 && v.is_array;
    if (is_complex_value(v) && (type == BLAS1_TYPE_F32 || type == BLAS1_TYPE_F64))
        type = type == BLAS1_TYPE_F32 ? BLAS1_TYPE_C32 : BLAS1_TYPE_C64;
    else if (is_complex_value(v) && type != BLAS1_TYPE_BOOL)
        blas1_refuse_value(t, BLAS1_ERROR_INVALID_VALUE,
                           "%s cannot hold a complex value; use real(), imag() or abs()",
                           blas1_functions[f].text);
    return blas1_convert_value(t, v, type);
}

/* Comparisons of real values, and logic. Returns NONE for any other function. */
static int apply_predicate(typing *t, function f, const value *v, bool as_array) {
    if (f == FN_NOT)
        return inverted(t, blas1_truth_of(t, v[0]));
    if (f == FN_AND || f == FN_OR) {
        const int first = blas1_truth_of(t, v[0]);
        return exactly(t, f == FN_AND ? OP_AND : OP_OR, first, blas1_truth_of(t, v[1]));
    }
    if (f < FN_LESS || f > FN_NOT_EQUAL || is_complex_value(v[0]) || is_complex_value(v[1]))
        return NONE;
    if (f == FN_GREATER || f == FN_GREATER_EQUAL)
        return compare_values(t, f == FN_GREATER ? FN_LESS : FN_LESS_EQUAL, v[1], v[0], as_array);
    return compare_values(t, f, v[0], v[1], as_array);
}

value blas1_apply_function(typing *t, function f, const value *arguments) {
    const int count = argument_count(f);
    const value absent = {NONE, NONE, BLAS1_TYPE_I64, 0, false, false};
    value v[3] = {arguments[0], count > 1 ? arguments[1] : absent,
                  count > 2 ? arguments[2] : absent};
    value result = common_value(f, v, count);
    if (is_conversion(f))
        return convert_explicitly(t, f, v[0]);
    if (f == FN_SELECT)
        return select_value(t, v, result);
    result.re = apply_predicate(t, f, v, result.is_array);
    if (result.re != NONE)
        return (value){result.re, NONE, BLAS1_TYPE_BOOL, result.rank, result.is_array, false};
    if (type_is_integer(result.type))
        result.re = apply_to_integers(t, f, v, &result);
    if (result.re != NONE)
        return result;

    if (f == FN_SHIFT_LEFT || f == FN_SHIFT_RIGHT || (f >= FN_BIT_AND && f <= FN_BIT_OR) ||
        f == FN_COMPLEMENT)
        blas1_refuse_value(t, BLAS1_ERROR_INVALID_VALUE, "%s takes integers, not floating values%s",
                           blas1_functions[f].text,
                           f == FN_BIT_XOR ? "; a power is pow(a, b)" : "");
    bool has_complex = false;
    result = (value){0, NONE, BLAS1_TYPE_F64, result.rank, result.is_array, false};
    for (int i = 0; i < count; i++) {
        v[i] = blas1_floating_value(t, v[i], result.is_array);
        has_complex |= is_complex_value(v[i]);
    }
    if (has_complex)
        return blas1_apply_complex(t, f, v, result);
    result.re = apply_to_reals(t, f, v, &result);
    return result;
}
