/* Complex arithmetic, as operations on the parts. A real argument has no imaginary part rather than
 * a zero one, so that 2 * (inf + 1i) is inf + 2i. */
#include "program/values.h"

static value with_parts(value result, int re, int im) {
    result.re = re;
    result.im = im;
    return result;
}

static int imaginary_or_zero(typing *t, value v) {
    return is_complex_value(v) ? v.im : blas1_float_constant(t->graph, 0);
}

static value add_complex(typing *t, int op, value a, value b, value result) {
    const int re = rounded(t, result, op, a.re, b.re);
    if (is_complex_value(a) && is_complex_value(b))
        return with_parts(result, re, rounded(t, result, op, a.im, b.im));
    if (is_complex_value(a))
        return with_parts(result, re, a.im);
    return with_parts(result, re, op == OP_ADD ? b.im : exactly(t, OP_NEGATE, b.im, NONE));
}

static value scale_complex(typing *t, int op, value z, int real_node, value result) {
    const int re = rounded(t, result, op, z.re, real_node);
    return with_parts(result, re, rounded(t, result, op, z.im, real_node));
}

/* a * b plus or minus c * d. */
static int two_products(typing *t, value result, int a, int b, int op, int c, int d) {
    const int first = rounded(t, result, OP_MULTIPLY, a, b);
    return rounded(t, result, op, first, rounded(t, result, OP_MULTIPLY, c, d));
}

static value multiply_complex(typing *t, value a, value b, value result) {
    if (!is_complex_value(a) || !is_complex_value(b))
        return is_complex_value(a) ? scale_complex(t, OP_MULTIPLY, a, b.re, result)
                                   : scale_complex(t, OP_MULTIPLY, b, a.re, result);
    const int re = two_products(t, result, a.re, b.re, OP_SUBTRACT, a.im, b.im);
    return with_parts(result, re, two_products(t, result, a.re, b.im, OP_ADD, a.im, b.re));
}

static value divide_complex(typing *t, value a, value b, value result) {
    if (!is_complex_value(b))
        return scale_complex(t, OP_DIVIDE, a, b.re, result);
    node n = new_node(OP_COMPLEX_DIVIDE_RE, a.re, imaginary_or_zero(t, a));
    n.operands[2] = b.re;
    n.operands[3] = b.im;
    n.flags = (uint8_t)rounding_for(t, result);
    n.is_float = true;
    n.bits = n.flags ? FLOAT_BITS : DOUBLE_BITS;
    n.guard = t->graph->guard;
    n.varies = varying_axes(t->graph, a) | varying_axes(t->graph, b);
    const int re = blas1_add_node(t->graph, n);
    n.op = OP_COMPLEX_DIVIDE_IM;
    return with_parts(result, re, blas1_add_node(t->graph, n));
}

static int fused(typing *t, value result, int a, int b, int c) {
    return a == NONE || b == NONE
               ? c
               : blas1_add_operation(t->graph, OP_FMA, rounding_for(t, result), a, b, c);
}

static value fma_complex(typing *t, const value *v, value result) {
    const int negated = is_complex_value(v[0]) ? exactly(t, OP_NEGATE, v[0].im, NONE) : NONE;
    const int re = fused(t, result, v[0].re, v[1].re, fused(t, result, negated, v[1].im, v[2].re));
    const int im = fused(t, result, v[0].im, v[1].re, imaginary_or_zero(t, v[2]));
    return with_parts(result, re, fused(t, result, v[0].re, v[1].im, im));
}

static value complex_root(typing *t, value z, value result) {
    const int re = rounded(t, result, OP_COMPLEX_SQRT_RE, z.re, z.im);
    return with_parts(result, re, rounded(t, result, OP_COMPLEX_SQRT_IM, z.re, z.im));
}

static value complex_exponential(typing *t, value z, value result) {
    const int size = rounded(t, result, OP_EXP, z.re, NONE);
    const int re = rounded(t, result, OP_MULTIPLY, size, rounded(t, result, OP_COS, z.im, NONE));
    const int im = rounded(t, result, OP_MULTIPLY, size, rounded(t, result, OP_SIN, z.im, NONE));
    const int is_real = exactly(t, OP_EQUAL, z.im, blas1_float_constant(t->graph, 0));
    return with_parts(result, re, choose(t, is_real, z.im, im));
}

/* Tests both parts, and joins the answers with `op`. */
static value test_parts(typing *t, function f, const value *v, int op) {
    value real[2] = {v[0], v[1]};
    value imaginary[2] = {v[0], v[1]};
    for (int i = 0; i < 2 && v[i].re != NONE; i++) {
        real[i].im = NONE;
        imaginary[i] = with_parts(v[i], imaginary_or_zero(t, v[i]), NONE);
    }
    value result = blas1_apply_function(t, f, real);
    result.re = exactly(t, op, result.re, blas1_apply_function(t, f, imaginary).re);
    return result;
}

static value apply_to_parts(typing *t, function f, const value *v, value result) {
    const value z = v[0];
    switch (f) {
        /* clang-format off */
    case FN_ADD: return add_complex(t, OP_ADD, z, v[1], result);
    case FN_SUBTRACT: return add_complex(t, OP_SUBTRACT, z, v[1], result);
    case FN_MULTIPLY: return multiply_complex(t, z, v[1], result);
    case FN_DIVIDE: return divide_complex(t, z, v[1], result);
    case FN_FMA: return fma_complex(t, v, result);
    case FN_CONJ: return with_parts(result, z.re, exactly(t, OP_NEGATE, z.im, NONE));
    case FN_REAL: return with_parts(result, z.re, NONE);
    case FN_IMAG: return with_parts(result, z.im, NONE);
    case FN_ABS: return with_parts(result, rounded(t, result, OP_HYPOT, z.re, z.im), NONE);
    case FN_SQRT: return complex_root(t, z, result);
    case FN_EXP: return complex_exponential(t, z, result);
    case FN_EQUAL: case FN_ISFINITE: return test_parts(t, f, v, OP_AND);
    case FN_NOT_EQUAL: case FN_ISNAN: case FN_ISINF: return test_parts(t, f, v, OP_OR);
        /* clang-format on */
    case FN_NEGATE:
        result.re = exactly(t, OP_NEGATE, z.re, NONE);
        return with_parts(result, result.re, exactly(t, OP_NEGATE, z.im, NONE));
    case FN_RSQRT: {
        const value one = with_parts(result, blas1_float_constant(t->graph, 1), NONE);
        return divide_complex(t, one, complex_root(t, z, result), result);
    }
    case FN_LOG:
        result.re = rounded(t, result, OP_LOG, rounded(t, result, OP_HYPOT, z.re, z.im), NONE);
        return with_parts(result, result.re, rounded(t, result, OP_ATAN2, z.im, z.re));
    default:
        break;
    }
    if ((f >= FN_LESS && f <= FN_GREATER_EQUAL) || f == FN_MIN || f == FN_MAX || f == FN_CLAMP)
        blas1_refuse_value(t, BLAS1_ERROR_INVALID_VALUE, COMPLEX_HAS_NO_ORDER);
    const bool has_meaning = (f >= FN_EXPM1 && f <= FN_ERF) || f == FN_RINT;
    blas1_refuse_value(t, has_meaning ? BLAS1_ERROR_UNSUPPORTED : BLAS1_ERROR_INVALID_VALUE,
                       "%s does not take complex values; use real(), imag() or abs()",
                       blas1_functions[f].text);
    return result;
}

/* The same values, broadcast along more axes. */
static int broadcast_like(typing *t, int part, uint32_t varies) {
    const node *n = &t->graph->nodes[part];
    node copy = new_node(OP_MOVE, part, NONE);
    if (n->varies == varies)
        return part;
    copy.is_float = true;
    copy.bits = n->bits;
    copy.guard = t->graph->guard;
    copy.varies = varies;
    return blas1_add_node(t->graph, copy);
}

/* A reduction of one part must take in as many elements as the whole value has. */
value blas1_with_equal_parts(typing *t, value v) {
    if (!is_complex_value(v))
        return v;
    const uint32_t varies = varying_axes(t->graph, v);
    v.re = broadcast_like(t, v.re, varies);
    v.im = broadcast_like(t, v.im, varies);
    return v;
}

value blas1_apply_complex(typing *t, function f, const value *arguments, value result) {
    value v[3] = {arguments[0], arguments[1], arguments[2]};
    if (f == FN_REAL || f == FN_IMAG)
        v[0] = blas1_with_equal_parts(t, v[0]);
    return apply_to_parts(t, f, v, result);
}
