/* From statements to the graph. An `if` leaves no trace but guards: what its branches compute is
 * guarded by its condition, and a later read chooses among the assignments that can reach it. */
#include "program/history.h"
#include "program/values.h"

typedef struct assignment {
    value held;   /* what a later read sees */
    value stored; /* the same, or unrounded where the store can do the rounding */
} assignment;

typedef struct builder {
    typing typing;
    const syntax *syntax;
    const signature *arguments;
    const shapes *shapes;
    bool stores_eagerly;
    int branch;
    int versions[MAX_PARAMETERS]; /* how many assignments each parameter has had */
    int guards[MAX_BRANCHES];
    reaching reaching;
    value *values;           /* for each expression */
    assignment *assignments; /* for each statement */
    history_entry *history;  /* for each statement */
    int *latest;             /* for each variable */
} builder;

static blas1_type type_of(const builder *b, int parameter) {
    return (blas1_type)b->arguments->arguments[parameter].type;
}

static bool is_double_type(blas1_type type) {
    return part_type(type) == BLAS1_TYPE_F64;
}

static int position_bits(const builder *b) {
    return b->arguments->has_long_positions ? 63 : SHORT_POSITION_BITS;
}

/* A node for each part of an element of the parameter, from a pattern and its operands. */
static value add_element(builder *b, int parameter, node n, value operand, bool is_array) {
    const blas1_type type = type_of(b, parameter);
    const bool is_integer = type_is_integer(type);
    value v = {NONE,         NONE,     is_integer ? type : BLAS1_TYPE_F64,
               operand.rank, is_array, is_array && is_integer && type_size(type) >= 4};
    n.parameter = (uint8_t)parameter;
    n.is_float = !is_integer;
    n.bits = (uint8_t)(!is_integer ? (is_double_type(type) ? DOUBLE_BITS : FLOAT_BITS)
                       : type == BLAS1_TYPE_BOOL
                           ? 1
                           : min64(63, 8 * type_size(type) - type_is_signed(type)));
    n.operands[0] = operand.re;
    v.re = blas1_add_node(b->typing.graph, n);
    n.part = 1;
    n.operands[0] = operand.im;
    v.im = type_is_complex(type) ? blas1_add_node(b->typing.graph, n) : NONE;
    b->typing.wants_double |= is_array && is_double_type(type);
    return v;
}

/* Scalars are read once, at the start, so only an array has later versions in memory. */
static value add_version(builder *b, int parameter, int version, int re, int im) {
    const parameter_shape *shape = &b->shapes->parameters[parameter];
    const value operand = {.re = re, .im = im, .rank = shape->rank};
    node n =
        new_node(b->arguments->arguments[parameter].is_on_host ? NODE_HOST_SCALAR : NODE_VERSION,
                 NONE, NONE);
    n.varies = shape->varies;
    n.detail = (uint64_t)version;
    n.guard = shape->varies || version > 0 ? b->typing.graph->guard : NONE;
    if (version > 0)
        n.op = NODE_VERSION;
    return add_element(b, parameter, n, operand, shape->is_array);
}

static value guard_value(const builder *b, int entry) {
    return (value){b->guards[b->history[entry].branch], NONE, BLAS1_TYPE_BOOL, 0, false, false};
}

/* A parameter's value after the assignments in b->reaching, given that before them. Without that,
 * the earliest is taken to have run. */
static value merge_assignments(builder *b, value merged, bool as_stored) {
    for (int i = b->reaching.count - 1; i >= 0; i--) {
        const int entry = b->reaching.entries[i];
        const value v = as_stored ? b->assignments[entry].stored : b->assignments[entry].held;
        const int guard = guard_value(b, entry).re;
        const bool is_first = merged.re == NONE;
        merged.re = is_first ? v.re : choose(&b->typing, guard, v.re, merged.re);
        merged.im = is_first || v.im == NONE ? v.im : choose(&b->typing, guard, v.im, merged.im);
    }
    return merged;
}

static const value no_value = {NONE, NONE, BLAS1_TYPE_I64, 0, false, false};

static value read_variable(builder *b, int index) {
    blas1_find_reaching(b->syntax, b->history, b->latest[index], b->branch, &b->reaching);
    if (index < b->syntax->parameter_count) {
        const value v = merge_assignments(
            b, b->reaching.is_certain ? no_value : add_version(b, index, 0, NONE, NONE), false);
        return b->versions[index] == 0 ? v : add_version(b, index, b->versions[index], v.re, v.im);
    }
    /* A local's assignments may differ in type and shape, as the two sides of ?: may. */
    value merged = b->assignments[b->reaching.entries[b->reaching.count - 1]].held;
    for (int i = b->reaching.count - 2; i >= 0; i--) {
        const int entry = b->reaching.entries[i];
        const value sides[3] = {guard_value(b, entry), b->assignments[entry].held, merged};
        merged = blas1_apply_function(&b->typing, FN_SELECT, sides);
    }
    return merged;
}

static void add_effect(builder *b, node n, int parameter, int guard) {
    const graph *g = b->typing.graph;
    n.parameter = (uint8_t)parameter;
    n.guard = guard;
    for (int i = 0; i < 3; i++)
        n.varies |= n.operands[i] == NONE ? 0 : g->nodes[n.operands[i]].varies;
    blas1_add_node(b->typing.graph, n);
}

static void add_store(builder *b, int parameter, value v, int from_version, int guard) {
    node n = new_node(OP_STORE, v.re, v.im);
    n.varies = b->shapes->parameters[parameter].varies;
    n.detail = (uint64_t)from_version << 32 | (uint64_t)b->versions[parameter];
    add_effect(b, n, parameter, guard);
}

static assignment convert_for(builder *b, int written_as, value v) {
    const blas1_type type = type_of(b, written_as);
    const graph *g = b->typing.graph;
    if (is_complex_value(v) && !type_is_complex(type))
        blas1_refuse_value(&b->typing, BLAS1_ERROR_INVALID_VALUE,
                           "'%.*s' is real, but this value is complex; use real(), imag() or abs()",
                           NAME_OF(b->syntax->variables[written_as]));
    const value held = blas1_convert_value(&b->typing, v, type);
    const bool store_rounds = type_size(type) == 2 && !type_is_integer(type) &&
                              !type_is_integer(v.type) && fits_narrow_lane(&g->nodes[v.re]);
    return (assignment){held, store_rounds && v.is_array ? v : held};
}

static void assign(builder *b, int number) {
    const statement *st = &b->syntax->statements[number];
    const int index = canonical_variable(b->syntax, b->arguments, st->variable);
    graph *g = b->typing.graph;
    const value v = b->values[st->value];
    b->history[number] = blas1_extend_history(b->syntax, b->history, b->latest[index], b->branch);
    b->latest[index] = number;
    if (index >= b->syntax->parameter_count) {
        b->assignments[number].held = v;
        g->nodes[v.re].local = g->nodes[is_complex_value(v) ? v.im : v.re].local = index;
        return;
    }
    const parameter_shape *shape = &b->shapes->parameters[index];
    const uint32_t missing = varying_axes(g, v) & ~shape->varies;
    if (missing)
        blas1_refuse_value(&b->typing, BLAS1_ERROR_INVALID_SIZE,
                           "this value does not broadcast to the shape of '%.*s', which lacks its "
                           "axis %d",
                           NAME_OF(b->syntax->variables[st->variable]),
                           count_bits((missing & (0 - missing)) - 1));
    b->typing.wants_double |= shape->is_array && is_double_type(type_of(b, index));
    b->assignments[number] = convert_for(b, st->variable, v);
    b->versions[index]++;
    if (b->stores_eagerly && shape->varies)
        add_store(b, index, b->assignments[number].stored, b->versions[index] - 1, g->guard);
}

/* Where the `?:`, `&&` and `||` around an expression let its value through. */
static int where_chosen(builder *b, int child) {
    typing *t = &b->typing;
    const expression *all = b->syntax->expressions;
    int chosen = NONE;
    uint32_t reduced = 0;
    for (int i = all[child].parent; i != NONE; child = i, i = all[i].parent) {
        const function f = all[i].function;
        uint32_t axes = 0;
        if (all[i].kind != EXPRESSION_CALL)
            continue;
        if (is_reduction(f))
            reduced |= blas1_resolve_axes(b->shapes, all[i].axes, b->shapes->rank, &axes) &&
                               !all[i].axes.from_start
                           ? axes
                           : b->shapes->varies;
        if ((f != FN_SELECT && f != FN_AND && f != FN_OR) || all[i].arguments[0] == child)
            continue;
        const value condition = b->values[all[i].arguments[0]];
        if (varying_axes(t->graph, condition) & reduced)
            continue; /* wherever it holds, every reduced element counts */
        int truth = blas1_truth_of(t, condition);
        truth = f == FN_OR || all[i].arguments[2] == child ? inverted(t, truth) : truth;
        chosen = chosen == NONE ? truth : exactly(t, OP_AND, chosen, truth);
    }
    return chosen;
}

static void check_index(builder *b, int parameter, value index, int chosen) {
    graph *g = b->typing.graph;
    if (b->arguments->arguments[parameter].rank != 1)
        blas1_refuse_value(&b->typing, BLAS1_ERROR_INVALID_VALUE,
                           "'%.*s' has rank %d, and only rank 1 can be indexed",
                           NAME_OF(b->syntax->variables[parameter]),
                           b->arguments->arguments[parameter].rank);
    if (!type_is_integer(index.type) || index.type == BLAS1_TYPE_BOOL)
        blas1_refuse_value(&b->typing, BLAS1_ERROR_INVALID_VALUE,
                           "an index into '%.*s' must be an integer; use i64() or floordiv()",
                           NAME_OF(b->syntax->variables[parameter]));
    add_effect(
        b,
        new_node(OP_CHECK_INDEX, index.re, chosen == NONE ? blas1_integer_constant(g, 1) : chosen),
        parameter, g->guard);
}

static value gather(builder *b, int number) {
    const expression *e = &b->syntax->expressions[number];
    value index = b->values[e->arguments[0]];
    node n = new_node(OP_GATHER, NONE, NONE);
    check_index(b, e->variable, index, where_chosen(b, number));
    n.varies = b->typing.graph->nodes[index.re].varies;
    n.guard = b->typing.graph->guard;
    index.im = index.re;
    return add_element(b, e->variable, n, index, index.rank > 0);
}

static void scatter(builder *b, const statement *st) {
    const value index = b->values[st->index];
    const value v = b->values[st->value];
    check_index(b, st->variable, index, NONE);
    b->typing.wants_double |= is_double_type(type_of(b, st->variable)) && index.rank + v.rank > 0;
    const value stored = convert_for(b, st->variable, v).stored;
    node n =
        new_node(st->kind == STATEMENT_SCATTER ? OP_SCATTER : OP_SCATTER_ADD, index.re, stored.re);
    n.operands[2] = stored.im;
    add_effect(b, n, st->variable, b->typing.graph->guard);
}

static uint32_t named_axes(builder *b, const shapes *among, axis_list axes, int rank) {
    uint32_t mask = 0;
    if (!blas1_resolve_axes(among, axes, rank, &mask))
        blas1_refuse_value(&b->typing, BLAS1_ERROR_INVALID_VALUE,
                           "the rank here is %d, so an axis is out of range or is named twice",
                           rank);
    return mask;
}

static value measure(builder *b, const expression *e) {
    const expression *subject = &b->syntax->expressions[e->arguments[0]];
    node n = new_node(NODE_EXTENT, NONE, NONE);
    n.bits = (uint8_t)position_bits(b);
    if (subject->kind == EXPRESSION_MEASURED) {
        const shapes own = {.rank = b->arguments->arguments[subject->variable].rank};
        n.op = NODE_SIZE;
        n.parameter = (uint8_t)subject->variable;
        n.detail = named_axes(b, &own, e->axes, own.rank);
    } else {
        const value v = b->values[e->arguments[0]];
        n.detail = named_axes(b, b->shapes, e->axes, v.rank) & varying_axes(b->typing.graph, v);
    }
    return (value){blas1_add_node(b->typing.graph, n), NONE, BLAS1_TYPE_I64, 0, false, false};
}

static value position(builder *b, const expression *e) {
    graph *g = b->typing.graph;
    const bool is_named = has_axes(e->axes);
    node n = new_node(NODE_POSITION, NONE, NONE);
    if (b->shapes->rank == 0)
        blas1_refuse_value(&b->typing, BLAS1_ERROR_INVALID_VALUE,
                           "index() needs an argument that is an array");
    n.varies = named_axes(b, b->shapes, is_named ? e->axes : (axis_list){0, 1}, b->shapes->rank) &
               b->shapes->varies;
    n.bits = (uint8_t)position_bits(b);
    return (value){n.varies ? blas1_add_node(g, n) : blas1_integer_constant(g, 0),
                   NONE,
                   BLAS1_TYPE_I64,
                   is_named ? b->shapes->rank : b->shapes->rank > 0,
                   true,
                   true};
}

static value call(builder *b, const expression *e) {
    value arguments[3] = {no_value, no_value, no_value};
    if (e->function >= FN_INDEX)
        return e->function == FN_INDEX ? position(b, e) : measure(b, e);
    for (int i = 0; i < 3 && e->arguments[i] != NONE; i++)
        arguments[i] = b->values[e->arguments[i]];
    if (!is_reduction(e->function))
        return blas1_apply_function(&b->typing, e->function, arguments);
    const int rank = (int)max64(arguments[0].rank, arguments[1].rank);
    value result = blas1_reduce_value(&b->typing, e->function, arguments,
                                      named_axes(b, b->shapes, e->axes, rank), position_bits(b));
    result.rank = has_axes(e->axes) ? rank : 0;
    return result;
}

static value evaluate(builder *b, int number) {
    const expression *e = &b->syntax->expressions[number];
    graph *g = b->typing.graph;
    b->typing.position = e->position;
    switch (e->kind) {
    case EXPRESSION_NUMBER:
        return (value){e->type == BLAS1_TYPE_F64 ? blas1_float_constant(g, bits_double(e->bits))
                                                 : blas1_integer_constant(g, e->bits),
                       NONE,
                       e->type,
                       0,
                       false,
                       false};
    case EXPRESSION_VARIABLE:
        return read_variable(b, canonical_variable(b->syntax, b->arguments, e->variable));
    case EXPRESSION_GATHER:
        return gather(b, number);
    case EXPRESSION_CALL:
        return call(b, e);
    default:
        return no_value;
    }
}

static void enter_if(builder *b, const statement *st) {
    typing *t = &b->typing;
    const int outer = t->graph->guard;
    if (varying_axes(t->graph, b->values[st->value]))
        blas1_refuse_value(t, BLAS1_ERROR_INVALID_VALUE,
                           "an `if` takes a scalar; for arrays use ?:, any() or all()");
    const int truth = blas1_truth_of(t, b->values[st->value]);
    t->graph->guard = NONE;
    b->guards[st->variable] = blas1_both_guards(t->graph, outer, truth);
    b->guards[b->syntax->branches[st->variable].sibling] =
        blas1_both_guards(t->graph, outer, inverted(t, truth));
}

/* An output that no branch has assigned is left as it is. */
static void store_output(builder *b, int parameter) {
    graph *g = b->typing.graph;
    if (b->arguments->arguments[parameter].is_on_host) {
        const value v = read_variable(b, parameter);
        g->results[g->result_count++] = (host_result){parameter, 0, v.re};
        if (is_complex_value(v))
            g->results[g->result_count++] = (host_result){parameter, 1, v.im};
        return;
    }
    blas1_find_reaching(b->syntax, b->history, b->latest[parameter], 0, &b->reaching);
    int guard = b->reaching.is_certain ? NONE : guard_value(b, b->reaching.entries[0]).re;
    for (int i = 1; i < b->reaching.count; i++)
        guard = blas1_either_guard(g, guard, guard_value(b, b->reaching.entries[i]).re);
    g->guard = guard;
    add_store(b, parameter, merge_assignments(b, no_value, true), 0, guard);
    g->guard = NONE;
}

static void build(builder *b) {
    const syntax *s = b->syntax;
    graph *g = b->typing.graph;
    int next = 0;
    memset(b->versions, 0, sizeof b->versions);
    for (int i = 0; i < s->variable_count; i++)
        b->latest[i] = NONE;
    b->guards[0] = NONE;
    for (int i = 0; i < s->statement_count && !g->status; i++) {
        const statement *st = &s->statements[i];
        b->branch = st->branch;
        g->guard = b->guards[st->branch];
        for (; next <= st->value; next++)
            b->values[next] = evaluate(b, next);
        b->typing.position = st->position;
        if (st->kind == STATEMENT_ASSIGN)
            assign(b, i);
        else if (st->kind == STATEMENT_IF)
            enter_if(b, st);
        else
            scatter(b, st);
    }
    b->branch = 0;
    g->guard = NONE;
    for (int i = 0; i < s->parameter_count && !g->status; i++)
        if (b->versions[i] > 0 && !(b->stores_eagerly && b->shapes->parameters[i].varies))
            store_output(b, i);
}

/* The arrays' precision is known only at the end, so a program that needs double is built again. */
static blas1_status build_in_either_precision(blas1_context *context, builder *b, graph *g) {
    for (int i = 0; i < b->syntax->parameter_count; i++)
        b->typing.wants_double |=
            b->shapes->parameters[i].is_array && is_double_type(type_of(b, i));
    for (;;) {
        g->in_double = b->typing.wants_double;
        if (!blas1_start_graph(context, g))
            build(b);
        if (g->status || g->in_double == b->typing.wants_double)
            return g->status;
        free(g->nodes);
    }
}

blas1_status blas1_build_graph(blas1_context *context, const syntax *s, const signature *arguments,
                               const shapes *found, bool stores_eagerly, graph *g) {
    const size_t statements = (size_t)s->statement_count + 1;
    builder *b = malloc(sizeof *b);
    g->nodes = NULL;
    if (!b)
        return out_of_memory(context);
    b->typing = (typing){g, {0, 0}, false};
    b->syntax = s;
    b->arguments = arguments;
    b->shapes = found;
    b->stores_eagerly = stores_eagerly;
    b->values = calloc((size_t)s->expression_count + 1, sizeof *b->values);
    b->assignments = calloc(statements, sizeof *b->assignments);
    b->history = malloc(sizeof *b->history * statements);
    b->latest = malloc(sizeof *b->latest * ((size_t)s->variable_count + 1));
    const blas1_status status = b->values && b->assignments && b->history && b->latest
                                    ? build_in_either_precision(context, b, g)
                                    : out_of_memory(context);
    free(b->values);
    free(b->assignments);
    free(b->history);
    free(b->latest);
    free(b);
    return status;
}
