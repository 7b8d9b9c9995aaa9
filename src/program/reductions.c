/* Lowering the language's reductions to the few that backends have. */
#include "program/values.h"

/* Over no axis that varies, each result comes from one element. */
static int reduce_one_element(typing *t, int op, int a, int b) {
    if (op == OP_DOT)
        return exactly(t, OP_MULTIPLY, a, b);
    if (op == OP_ARGMAX || op == OP_IARGMAX) {
        const int zero = blas1_integer_constant(t->graph, 0);
        return choose(t, exactly(t, op == OP_ARGMAX ? OP_EQUAL : OP_IEQUAL, a, a), zero, zero);
    }
    return op == OP_NORM ? exactly(t, OP_ABS, a, NONE) : a;
}

static int add_reduction(typing *t, int op, int a, int b, uint32_t axes) {
    static const uint8_t finishes[] = {
        OP_FINISH_SUM, OP_FINISH_SUM,  OP_FINISH_NORM,     OP_MOVE,
        OP_FINISH_MAX, OP_FINISH_IMAX, OP_FINISH_POSITION, OP_FINISH_POSITION};
    graph *g = t->graph;
    const uint32_t varies = g->nodes[a].varies | (b == NONE ? 0 : g->nodes[b].varies);
    if ((varies & axes) == 0)
        return reduce_one_element(t, op, a, b);
    node n = new_node(op, a, b);
    n.finish = finishes[op - OP_SUM];
    n.is_float = op <= OP_NORM || op == OP_MAXIMUM;
    n.bits = op == OP_MAXIMUM ? g->nodes[a].bits : n.is_float ? DOUBLE_BITS : 63;
    n.guard = g->guard;
    n.varies = varies & ~axes;
    n.detail = varies & axes;
    return blas1_add_node(g, n);
}

static int join_reductions(typing *t, int join, int first, int op, int a, int b, uint32_t axes) {
    if (a == NONE || (op == OP_DOT && b == NONE))
        return first;
    const int second = add_reduction(t, op, a, b, axes);
    if (first == NONE)
        return join == OP_SUBTRACT ? exactly(t, OP_NEGATE, second, NONE) : second;
    return exactly(t, join, first, second);
}

static value sum_floats(typing *t, function f, value a, value b, uint32_t axes) {
    value result = {NONE, NONE, BLAS1_TYPE_F64, 0, false, false};
    const int op = f == FN_SUM ? OP_SUM : f == FN_DOT ? OP_DOT : OP_NORM;
    result.re = add_reduction(t, op, a.re, f == FN_DOT ? b.re : NONE, axes);
    if (f == FN_SUM) {
        result.im = join_reductions(t, OP_ADD, NONE, OP_SUM, a.im, NONE, axes);
    } else if (f == FN_NRM2) {
        result.re = join_reductions(t, OP_HYPOT, result.re, OP_NORM, a.im, NONE, axes);
    } else {
        result.re = join_reductions(t, OP_ADD, result.re, OP_DOT, a.im, b.im, axes);
        if (a.re == b.re && a.im == b.im)
            return result;
        result.im = join_reductions(t, OP_ADD, NONE, OP_DOT, a.re, b.im, axes);
        result.im = join_reductions(t, OP_SUBTRACT, result.im, OP_DOT, a.im, b.re, axes);
    }
    return result;
}

/* Turns the order of values round, for a minimum, and back again. */
static int reversed(typing *t, function f, int index, bool is_integer) {
    if (f == FN_MAXIMUM || f == FN_ARGMAX)
        return index;
    return is_integer ? exactly(t, OP_XOR, index, blas1_integer_constant(t->graph, ~UINT64_C(0)))
                      : exactly(t, OP_NEGATE, index, NONE);
}

static value find_extreme(typing *t, function f, value v, uint32_t axes, int position_bits) {
    graph *g = t->graph;
    const bool is_integer = type_is_integer(v.type);
    const int key = reversed(t, f, in_signed_order(t, v.re, v.type), is_integer);
    value result = {NONE, NONE, v.type, 0, false, false};
    if (f == FN_ARGMAX || f == FN_ARGMIN) {
        node position = new_node(NODE_POSITION, NONE, NONE);
        position.varies = g->nodes[key].varies & axes;
        position.bits = (uint8_t)position_bits;
        result.type = BLAS1_TYPE_I64;
        result.re = add_reduction(t, is_integer ? OP_IARGMAX : OP_ARGMAX, key,
                                  position.varies ? blas1_add_node(g, position) : NONE, axes);
        return result;
    }
    const int best = add_reduction(t, is_integer ? OP_IMAXIMUM : OP_MAXIMUM, key, NONE, axes);
    result.re = in_signed_order(t, reversed(t, f, best, is_integer), v.type);
    /* Over no elements, that is the end of 64 bits rather than of the type. */
    if (is_integer && type_size(v.type) < 8) {
        const uint64_t end = f == FN_MAXIMUM ? lowest_integer(v.type) : highest_integer(v.type);
        result.re = exactly(t, f == FN_MAXIMUM ? OP_IMAX : OP_IMIN, result.re,
                            blas1_integer_constant(g, end));
    }
    return result;
}

value blas1_reduce_value(typing *t, function f, const value *arguments, uint32_t axes,
                         int position_bits) {
    value a = arguments[0];
    value b = f == FN_DOT ? arguments[1] : a;
    value result = {0, NONE, BLAS1_TYPE_BOOL, 0, false, false};
    if (f == FN_ANY || f == FN_ALL) {
        const int truth = blas1_truth_of(t, a);
        const int count =
            add_reduction(t, OP_ISUM, f == FN_ANY ? truth : inverted(t, truth), NONE, axes);
        const int has_none = exactly(t, OP_IEQUAL, count, blas1_integer_constant(t->graph, 0));
        result.re = f == FN_ANY ? inverted(t, has_none) : has_none;
        return result;
    }
    if (f >= FN_MAXIMUM && is_complex_value(a))
        blas1_refuse_value(t, BLAS1_ERROR_INVALID_VALUE, COMPLEX_HAS_NO_ORDER);
    if (f >= FN_MAXIMUM)
        return find_extreme(t, f, a, axes, position_bits);
    if (f != FN_NRM2 && type_is_integer(a.type) && type_is_integer(b.type)) {
        const value terms = f == FN_DOT ? blas1_apply_function(t, FN_MULTIPLY, arguments) : a;
        result.type = terms.type == BLAS1_TYPE_U64 ? BLAS1_TYPE_U64 : BLAS1_TYPE_I64;
        result.re = add_reduction(t, OP_ISUM, terms.re, NONE, axes);
        return result;
    }
    const bool as_array = a.is_array || b.is_array;
    a = blas1_with_equal_parts(t, blas1_floating_value(t, a, as_array));
    b = blas1_with_equal_parts(t, blas1_floating_value(t, b, as_array));
    return sum_floats(t, f, a, b, axes);
}
