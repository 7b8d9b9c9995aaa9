/* Arguments line up by their last axes, as in NumPy. The exception is an output that leaves out the
 * axes that were reduced to make it. That shows only where it is assigned, but holds wherever it is
 * read, so a trial run over the statements finds such outputs before anything is compiled. */
#include "program/shapes.h"

/* What the trial knows of a value. */
typedef struct form {
    uint32_t varies, reduced;
    int rank;
    bool is_array, has_reduction;
} form;

typedef struct trial {
    const syntax *syntax;
    const signature *arguments;
    shapes *shapes;
    form *of_expression, *of_variable;
    uint32_t assigned, settled; /* parameters */
} trial;

bool blas1_resolve_axes(const shapes *found, axis_list axes, int rank, uint32_t *mask) {
    *mask = has_axes(axes) ? 0 : first_axes(found->rank);
    for (int i = 0; i < rank; i++)
        if (has_bit(axes.from_start, i) || has_bit(axes.from_end, rank - 1 - i))
            *mask |= UINT32_C(1) << (found->rank - rank + i);
    return !has_axes(axes) ||
           count_bits(*mask) == count_bits(axes.from_start) + count_bits(axes.from_end);
}

/* Puts bit i of `own` at the i-th bit that is set in `placed`. */
static uint32_t spread_bits(uint32_t own, uint32_t placed) {
    uint32_t spread = 0;
    for (; placed; placed &= placed - 1, own >>= 1)
        spread |= own & 1 ? placed & (0 - placed) : 0;
    return spread;
}

static form combine_forms(form a, form b) {
    const uint32_t varies = a.varies | b.varies;
    return (form){varies, (a.reduced | b.reduced) & ~varies, a.rank > b.rank ? a.rank : b.rank,
                  a.is_array || b.is_array, a.has_reduction || b.has_reduction};
}

/* An output that may still turn out to hold a reduction must not sway the answer. */
static form form_of_parameter(const trial *t, int parameter) {
    const parameter_shape *p = &t->shapes->parameters[parameter];
    const bool is_open = has_bit(t->assigned & ~t->settled, parameter);
    if (has_bit(t->settled, parameter))
        return t->of_variable[parameter];
    if (is_open && p->rank < t->shapes->rank)
        return (form){0};
    return (form){p->varies, 0, p->rank,
                  p->is_array && !(is_open && p->varies != t->shapes->varies), false};
}

static form form_of_expression(const trial *t, const expression *e) {
    form f = {0};
    uint32_t axes = 0;
    if (e->kind == EXPRESSION_VARIABLE) {
        const int v = canonical_variable(t->syntax, t->arguments, e->variable);
        return v < t->syntax->parameter_count ? form_of_parameter(t, v) : t->of_variable[v];
    }
    for (int i = 0; i < 3 && e->arguments[i] != NONE; i++)
        f = combine_forms(f, t->of_expression[e->arguments[i]]);
    if (e->kind == EXPRESSION_GATHER)
        f.is_array |= f.rank > 0;
    if (e->kind != EXPRESSION_CALL || e->function < FN_SUM)
        return f;
    if (e->function == FN_SIZE)
        return (form){0};
    if (e->function == FN_INDEX) {
        blas1_resolve_axes(t->shapes, has_axes(e->axes) ? e->axes : (axis_list){0, 1},
                           t->shapes->rank, &axes);
        return (form){axes & t->shapes->varies, 0,
                      has_axes(e->axes) ? t->shapes->rank : t->shapes->rank > 0, true, false};
    }
    blas1_resolve_axes(t->shapes, e->axes, f.rank, &axes);
    return (form){f.varies & ~axes, f.reduced | axes, has_axes(e->axes) ? f.rank : 0, false, true};
}

static void try_to_settle(trial *t, int parameter, form value) {
    const argument_signature *given = &t->arguments->arguments[parameter];
    parameter_shape *p = &t->shapes->parameters[parameter];
    const uint32_t own = first_axes(t->shapes->rank) & ~first_axes(t->shapes->rank - value.rank);
    const uint32_t kept = own & ~value.reduced;
    if (has_bit(t->settled, parameter) || !value.has_reduction || given->rank == 0)
        return;
    if (count_bits(kept) == given->rank && spread_bits(given->long_axes, kept) == value.varies) {
        p->placed = kept;
        p->varies = value.varies;
        p->rank = value.rank;
    } else if (p->varies != value.varies) {
        return;
    }
    /* One that has the whole shape is an ordinary array, whose reduced axes happen to be 1 long. */
    value.is_array |= given->rank == t->shapes->rank && p->varies == t->shapes->varies;
    p->is_array = value.is_array;
    t->of_variable[parameter] = value;
    t->of_variable[parameter].rank = p->rank;
    t->settled |= UINT32_C(1) << parameter;
}

static void run_trial(trial *t) {
    const syntax *s = t->syntax;
    int next = 0;
    memset(t->of_variable + s->parameter_count, 0,
           sizeof(form) * (size_t)(s->variable_count - s->parameter_count));
    for (const statement *st = s->statements; st < s->statements + s->statement_count; st++) {
        for (; next <= st->value; next++)
            t->of_expression[next] = form_of_expression(t, &s->expressions[next]);
        if (st->kind != STATEMENT_ASSIGN)
            continue;
        const int v = canonical_variable(s, t->arguments, st->variable);
        const form value = t->of_expression[st->value];
        if (v < s->parameter_count)
            try_to_settle(t, v, value);
        else
            t->of_variable[v] = st->branch == 0 ? value : combine_forms(value, t->of_variable[v]);
    }
}

static uint32_t all_varying_axes(const syntax *s, const shapes *found, uint32_t left_out) {
    uint32_t varies = 0;
    for (int i = 0; i < s->parameter_count; i++)
        varies |= has_bit(left_out, i) ? 0 : found->parameters[i].varies;
    return varies;
}

/* Returns the outputs that have fewer axes than the broadcast shape. */
static uint32_t align_by_last_axes(trial *t) {
    const syntax *s = t->syntax;
    const argument_signature *given = t->arguments->arguments;
    uint32_t used = 0;
    uint32_t short_outputs = 0;
    bool uses_array = false;
    for (int i = 0; i < s->parameter_count; i++) {
        used |= (uint32_t)has_bit(s->read | s->assigned, i) << given[i].same_as;
        t->assigned |= (uint32_t)has_bit(s->assigned, i) << given[i].same_as;
        uses_array |= has_bit(s->read | s->assigned, i) && given[i].rank > 0;
    }
    /* Arrays that are only measured give the shape if no other does, for the sake of index(). */
    used |= uses_array ? 0 : ~(s->gathered | s->scattered);
    for (int i = 0; i < s->parameter_count; i++)
        if (has_bit(used, i) && given[i].rank > t->shapes->rank)
            t->shapes->rank = given[i].rank;
    for (int i = 0; i < s->parameter_count; i++) {
        const int missing = t->shapes->rank - given[i].rank;
        if (!has_bit(used, i))
            continue;
        const uint32_t placed = first_axes(t->shapes->rank) & ~first_axes(missing);
        t->shapes->parameters[i] =
            (parameter_shape){placed, spread_bits(given[i].long_axes, placed), given[i].rank, true,
                              given[i].rank > 0};
        short_outputs |= missing > 0 ? t->assigned & UINT32_C(1) << i : 0;
    }
    return short_outputs;
}

blas1_status blas1_find_shapes(blas1_context *context, const syntax *s, const signature *arguments,
                               shapes *found) {
    form *forms = calloc((size_t)s->expression_count + (size_t)s->variable_count + 1, sizeof(form));
    if (!forms)
        return out_of_memory(context);
    trial t = {s, arguments, found, forms, forms + s->expression_count, 0, 0};
    memset(found, 0, sizeof *found);
    const uint32_t short_outputs = align_by_last_axes(&t);
    uint32_t settled = 0;
    do {
        settled = t.settled;
        found->varies = all_varying_axes(s, found, short_outputs & ~settled);
        run_trial(&t);
    } while (t.settled != settled);
    found->varies = all_varying_axes(s, found, 0);
    free(forms);
    return BLAS1_SUCCESS;
}
