#include "harness/oracle.h"

static value quotient(value a, value b, bool is_real) {
    if (is_real)
        return (value){a.re / b.re, 0};
    return scaled(1 / (b.re * b.re + b.im * b.im), product(a, conjugate(b)));
}

static coefficient scalar_of(const oracle *o, int index, bool is_ratio) {
    const trial *t = o->trial;
    const operand *scalar = &t->scalars[index];
    if (!scalar->name)
        return real_coefficient(0);
    coefficient k = {*cell_at(scalar, o->item, 0), !is_complex(scalar->type)};
    if (is_ratio && !t->problem.routine->operation->keeps_ratio_real)
        k.is_real = o->is_real;
    if (t->denominators[index].name) {
        k.c.v = quotient(k.c.v, cell_at(&t->denominators[index], 0, 0)->v, k.is_real);
        k.c.slack = 4 * epsilon_of(scalar->type) * size(k.c.v);
    }
    if (is_ratio && t->arguments.ratios[index].negate)
        k.c.v = scaled(-1, k.c.v);
    return k;
}

void run_oracle(trial *t) {
    const problem *p = &t->problem;
    const routine *r = p->routine;
    const bool is_ratio = takes_ratio(r);
    const bool is_empty = p->n <= 0 || (skips_nonpositive_increment(r) && t->vectors[0].inc <= 0);
    const blas1_type execution_type = real_type(routine_execution_type(r));
    const blas1_type type = execution_type < BLAS1_TYPE_F32 ? BLAS1_TYPE_F32 : execution_type;
    oracle o = {.trial = t,
                .n = is_empty ? 0 : p->n,
                .is_real = !is_complex(routine_vector_type(r)),
                .has_integer_data = p->data == DATA_INTEGERS && !is_ratio && !p->has_alpha,
                .working_type = type,
                .epsilon = epsilon_of(type),
                .tiniest = tiniest_of(type)};
    for (; o.item < p->count; o.item++) {
        o.alpha = scalar_of(&o, 0, is_ratio);
        o.beta = scalar_of(&o, 1, is_ratio);
        r->operation->oracle(&o);
    }
}

static void write_cell(const operand *to, int64_t item, int64_t i, cell answer) {
    answer.is_written = true;
    if (!is_complex(to->type))
        answer.v.im = 0; /* an infinite factor has made it NaN */
    *cell_at(to, item, i) = answer;
}

static void write_rounded(const operand *to, int64_t item, int64_t i, cell answer) {
    answer.slack +=
        epsilon_of(to->type) / 2 * (size(answer.v) + answer.slack) + tiniest_of(to->type);
    write_cell(to, item, i, answer);
}

void store(const oracle *o, int vector, int64_t i, cell answer) {
    write_rounded(&o->trial->vectors[vector], o->item, i, answer);
}

void store_scalar(const oracle *o, int scalar, int64_t i, cell answer) {
    write_rounded(&o->trial->scalars[scalar], o->item, i, answer);
}

void store_exact(const oracle *o, int vector, int64_t i, cell answer) {
    write_cell(&o->trial->vectors[vector], o->item, i, answer);
}

void store_exact_result(const oracle *o, long double number) {
    write_cell(&o->trial->result, o->item, 0, exactly(number));
}

cell add_term(const oracle *o, cell sum, coefficient k, cell x) {
    const value term = k.is_real ? scaled(k.c.v.re, x.v) : product(k.c.v, x.v);
    const long double terms = size(sum.v) + size(k.c.v) * size(x.v);
    sum.v = (value){sum.v.re + term.re, sum.v.im + term.im};
    sum.slack +=
        (size(k.c.v) + k.c.slack) * x.slack + k.c.slack * size(x.v) + rounding(o, 2, terms);
    return sum;
}

cell add_unless_zero(const oracle *o, cell sum, coefficient k, cell x) {
    return is_zero(k.c.v) ? sum : add_term(o, sum, k, x);
}

cell divide(const oracle *o, cell x, cell y) {
    const value q = quotient(x.v, y.v, o->is_real);
    const long double inherited =
        x.slack || y.slack ? 2 * (x.slack + size(q) * y.slack) / size(y.v) : 0;
    return (cell){q, inherited + (o->is_real ? 0 : rounding(o, 8, size(q))), false};
}

/* Kahan's summation: over millions of terms, even long double would err by more than the bound. */
static void add_part(long double *sum, long double *compensation, long double term) {
    const long double adjusted = term + *compensation;
    const long double next = *sum + adjusted;
    *compensation = isfinite(next) ? adjusted - (next - *sum) : 0;
    *sum = next;
}

void accumulate(running_sum *s, value term, long double term_size) {
    add_part(&s->v.re, &s->compensation.re, term.re);
    add_part(&s->v.im, &s->compensation.im, term.im);
    s->terms += term_size;
}

void accumulate_real(running_sum *s, long double term) {
    accumulate(s, (value){term, 0}, fabsl(term));
}

void accumulate_product(const oracle *o, running_sum *s, cell a, cell b) {
    accumulate(s, o->is_real ? (value){a.v.re * b.v.re, 0} : product(a.v, b.v),
               size(a.v) * size(b.v));
    /* If a is infinite and b may have been rounded to 0, their product may be NaN. */
    if (b.slack > 0 && isinf(size(a.v)))
        s->may_be_nan |=
            (o->is_real ? fabsl(b.v.re) : fminl(fabsl(b.v.re), fabsl(b.v.im))) <= b.slack;
    s->inherited += 2 * (a.slack * (size(b.v) + b.slack) + b.slack * size(a.v));
}

void accumulate_conjugate_product(const oracle *o, running_sum *s, cell a, cell b) {
    a.v = conjugate(a.v);
    accumulate_product(o, s, a, b);
}

/* The contract's bound, taking its epsilon to be the unit roundoff, which is the stricter reading.
 */
static long double sum_slack(const oracle *o, const running_sum *s) {
    const long double roundings =
        fminl(4.0L * (long double)o->n + 4, o->working_type == BLAS1_TYPE_F32 ? 128 : 1024);
    /* Small integers multiply and add exactly. */
    const bool is_exact = o->has_integer_data && s->terms * o->epsilon < 1;
    return s->inherited + (is_exact ? 0 : roundings * o->epsilon / 2 * s->terms);
}

void store_sum(const oracle *o, int index, const running_sum *s) {
    const long double underflow = 4 * (long double)o->n * o->tiniest;
    write_rounded(&o->trial->result, o->item, index,
                  (cell){.v = s->v, .slack = sum_slack(o, s) + underflow});
    o->trial->result.may_be_nan |= s->may_be_nan;
}

void store_root_of_sum(const oracle *o, const running_sum *s) {
    const long double root = sqrtl(s->v.re);
    const long double slack = (root > 0 ? sum_slack(o, s) / root : 0) + rounding(o, 1, root);
    write_rounded(&o->trial->result, o->item, 0, (cell){.v = {root, 0}, .slack = slack});
}
