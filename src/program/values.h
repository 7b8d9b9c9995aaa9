/* The language's rules on types. They lower its values, which may be complex or of any element
 * type, to the graph's reals and integers. */
#ifndef BLAS1_PROGRAM_VALUES_H
#define BLAS1_PROGRAM_VALUES_H

#include "ops/transform/convert.h"
#include "program/graph.h"

typedef struct value {
    int re, im;      /* nodes; a value that is not complex has no imaginary part */
    blas1_type type; /* F64 for any float; an integer keeps its array's type until it is used */
    int rank;
    bool is_array; /* floating arithmetic on it is done in the arrays' precision */
    bool is_long;  /* it comes from an array of integers of 32 bits or more */
} value;

typedef struct typing {
    graph *graph;
    text_position position; /* of what is being lowered */
    bool wants_double;      /* something has called for the arrays' arithmetic to be in double */
} typing;

/* values.c */
PRINTF_LIKE(3, 4) void blas1_refuse_value(typing *t, blas1_status status, const char *format, ...);
/* Any operator, elementwise function or conversion. */
value blas1_apply_function(typing *t, function f, const value *arguments);
/* The value as an element of this type holds it. A real one gains an imaginary part if need be. */
value blas1_convert_value(typing *t, value v, blas1_type type);
/* The value as a float or complex number, in the arrays' precision or in double. */
value blas1_floating_value(typing *t, value v, bool as_array);
int blas1_truth_of(typing *t, value v);

/* complex.c. The arguments are floating, and one at least is complex. */
value blas1_apply_complex(typing *t, function f, const value *arguments, value result);
/* The same value, with both parts in its whole shape. */
value blas1_with_equal_parts(typing *t, value v);

/* reductions.c. `axes` are those to reduce; the caller sets the result's rank. */
value blas1_reduce_value(typing *t, function f, const value *arguments, uint32_t axes,
                         int position_bits);

static inline bool is_complex_value(value v) {
    return v.im != NONE;
}

static inline uint32_t varying_axes(const graph *g, value v) {
    return g->nodes[v.re].varies | (is_complex_value(v) ? g->nodes[v.im].varies : 0);
}

/* An operation that does not round. */
static inline int exactly(typing *t, int op, int a, int b) {
    return blas1_add_operation(t->graph, op, 0, a, b, NONE);
}

static inline int choose(typing *t, int condition, int if_true, int if_false) {
    return blas1_add_operation(t->graph, OP_SELECT, 0, condition, if_true, if_false);
}

static inline int inverted(typing *t, int truth) {
    return exactly(t, OP_XOR, truth, blas1_integer_constant(t->graph, 1));
}

/* The flags of a floating operation that gives `result`. */
static inline int rounding_for(const typing *t, value result) {
    return result.is_array && !t->graph->in_double ? ROUNDS_TO_FLOAT : 0;
}

static inline int rounded(typing *t, value result, int op, int a, int b) {
    return blas1_add_operation(t->graph, op, rounding_for(t, result), a, b, NONE);
}

/* Flipping the top bit lets signed comparisons order unsigned integers. */
static inline int in_signed_order(typing *t, int integer_node, blas1_type type) {
    return type != BLAS1_TYPE_U64 ? integer_node
                                  : exactly(t, OP_XOR, integer_node,
                                            blas1_integer_constant(t->graph, UINT64_C(1) << 63));
}

static inline uint64_t highest_integer(blas1_type type) {
    return type == BLAS1_TYPE_BOOL
               ? 1
               : ~UINT64_C(0) >> (64 - 8 * type_size(type) + type_is_signed(type));
}

static inline uint64_t lowest_integer(blas1_type type) {
    return type_is_signed(type) ? ~highest_integer(type) : 0;
}

#define COMPLEX_HAS_NO_ORDER "complex values have no order; use real(), imag() or abs()"

#endif
