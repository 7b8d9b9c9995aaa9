/* What the vector routines should give, straight from their definitions. */
#include "harness/oracle.h"

typedef struct coefficient {
    cell c;
    bool is_real;
} coefficient;

static value quotient(value a, value b, bool is_real) {
    if (is_real)
        return (value){a.re / b.re, 0};
    return scaled(1 / (b.re * b.re + b.im * b.im), product(a, conjugate(b)));
}

static coefficient real_coefficient(long double number) {
    return (coefficient){{{number, 0}, 0, false}, true};
}

static coefficient scalar_of(const trial *t, int index, int64_t item) {
    const operand *o = &t->scalars[index];
    coefficient k = {*cell_at(o, item, 0), !is_complex(o->type)};
    /* Only scal multiplies each part by itself, when a ratio is real and the vectors are not. */
    if (takes_ratio(t->problem.routine) && t->problem.routine->family != SCAL)
        k.is_real = !is_complex(t->vectors[0].type);
    if (t->denominators[index].name) {
        k.c.v = quotient(k.c.v, cell_at(&t->denominators[index], 0, 0)->v, k.is_real);
        k.c.slack = 4 * epsilon_of(o->type) * size(k.c.v);
    }
    if (takes_ratio(t->problem.routine) && t->arguments.ratios[index].negate)
        k.c.v = scaled(-1, k.c.v);
    return k;
}

/* Small integers multiply and add exactly. */
static bool is_exact(const trial *t, long double terms) {
    return t->problem.data == DATA_INTEGERS && !takes_ratio(t->problem.routine) &&
           !t->problem.has_alpha && terms * epsilon_of(working_type(t)) < 1;
}

/* sum + k * x */
static cell add_term(const trial *t, cell sum, coefficient k, cell x) {
    const value term = k.is_real ? scaled(k.c.v.re, x.v) : product(k.c.v, x.v);
    const long double terms = size(sum.v) + size(k.c.v) * size(x.v);
    sum.v = (value){sum.v.re + term.re, sum.v.im + term.im};
    sum.slack +=
        (size(k.c.v) + k.c.slack) * x.slack + k.c.slack * size(x.v) + rounding(t, 2, terms);
    return sum;
}

static const cell nothing = {{0, 0}, 0, false};

/* The values of a vector whose coefficient is 0 play no part. */
static cell add_unless_zero(const trial *t, cell sum, coefficient k, cell x) {
    return is_zero(k.c.v) ? sum : add_term(t, sum, k, x);
}

static void move(const operand *o, int64_t item, int64_t i, cell c) {
    c.is_written = true;
    *cell_at(o, item, i) = c;
}

static void rotate(trial *t, int64_t item, int64_t i, const coefficient h[4]) {
    const cell x = *cell_at(&t->vectors[0], item, i);
    const cell y = *cell_at(&t->vectors[1], item, i);
    /* The order shows when x is y: Netlib's rot stores x last, and its rotm stores y last. */
    const int first = t->problem.routine->family == ROT;
    for (int j = 0; j < 2; j++) {
        const int to = (first + j) % 2;
        settle(&t->vectors[to], item, i, add_term(t, add_term(t, nothing, h[to], x), h[to + 2], y));
    }
}

static void apply_rot(trial *t, int64_t item, int64_t i) {
    const coefficient c = real_coefficient(scalar_of(t, 0, item).c.v.re);
    const coefficient s = scalar_of(t, 1, item);
    coefficient h[4] = {c, s, s, c};
    h[1].c.v = scaled(-1, conjugate(s.c.v));
    rotate(t, item, i, h);
}

static void apply_rotm(trial *t, int64_t item, int64_t i) {
    const long double flag = cell_at(&t->scalars[0], item, 0)->v.re;
    coefficient h[4];
    for (int j = 0; j < 4; j++)
        h[j] = real_coefficient(cell_at(&t->scalars[0], item, j + 1)->v.re);
    if (flag == 0)
        h[0] = h[3] = real_coefficient(1);
    if (flag > 0) {
        h[1] = real_coefficient(-1);
        h[2] = real_coefficient(1);
    }
    if (flag != -2)
        rotate(t, item, i, h);
}

static cell divide(const trial *t, cell x, cell y) {
    const bool is_real = !is_complex(t->vectors[0].type);
    const value q = quotient(x.v, y.v, is_real);
    const long double inherited =
        x.slack || y.slack ? 2 * (x.slack + size(q) * y.slack) / size(y.v) : 0;
    return (cell){q, inherited + (is_real ? 0 : rounding(t, 8, size(q))), false};
}

static cell exactly(long double number) {
    return (cell){{number, 0}, 0, false};
}

static bool is_violated(long double c, long double x) {
    return (c > 1.5L && x <= 0) || (c > 0.5L && x < 0) || (c < -0.5L && x > 0) ||
           (c < -1.5L && x >= 0);
}

static void update_element(trial *t, int64_t item, int64_t i) {
    const routine *r = t->problem.routine;
    const operand *v = t->vectors;
    const cell x = *cell_at(&v[0], item, i);
    const cell y = vector_count(r) > 1 ? *cell_at(&v[1], item, i) : nothing;
    const coefficient alpha = scalar_count(r) > 0 ? scalar_of(t, 0, item) : real_coefficient(0);
    const coefficient beta = scalar_count(r) > 1 ? scalar_of(t, 1, item) : real_coefficient(0);
    switch (r->family) {
    case AXPY:
    case MAXPY:
    case AXPY_DOT:
        if (!is_zero(alpha.c.v))
            settle(&v[1], item, i, add_term(t, y, alpha, x));
        break;
    case SCAL:
        settle(&v[0], item, i, add_term(t, nothing, alpha, x));
        break;
    case COPY:
        move(&v[1], item, i, x);
        break;
    case SWAP:
        move(&v[0], item, i, y);
        move(&v[1], item, i, x);
        break;
    case ROT:
        apply_rot(t, item, i);
        break;
    case ROTM:
        apply_rotm(t, item, i);
        break;
    case FILL:
        move(&v[0], item, i, alpha.c);
        break;
    case AXPBY:
    case WAXPBY:
        settle(&v[vector_count(r) - 1], item, i,
               add_unless_zero(t, add_unless_zero(t, nothing, beta, y), alpha, x));
        break;
    case MUL:
        settle(&v[2], item, i, add_term(t, nothing, (coefficient){x, !is_complex(v->type)}, y));
        break;
    case DIV:
        settle(&v[2], item, i, divide(t, x, y));
        break;
    case RSCL:
        settle(&v[0], item, i, divide(t, x, alpha.c));
        break;
    case ABS:
        move(&v[1], item, i, exactly(fabsl(x.v.re)));
        break;
    case REACHES:
        move(&v[1], item, i, exactly(fabsl(x.v.re) >= alpha.c.v.re));
        break;
    case DIV_OR:
        settle(&v[2], item, i, y.v.re == 0 ? alpha.c : divide(t, x, y));
        break;
    case INVERT:
        if (x.v.re != 0)
            settle(&v[1], item, i, divide(t, exactly(1), x));
        break;
    case VIOLATIONS:
        move(&v[2], item, i, exactly(is_violated(x.v.re, y.v.re)));
        break;
    case CG_UPDATE:
        settle(&v[2], item, i, add_unless_zero(t, *cell_at(&v[2], item, i), alpha, y));
        settle(&v[1], item, i, add_unless_zero(t, x, beta, y));
        break;
    default:
        break;
    }
}

typedef struct running_sum {
    value v, dropped;
    long double terms, inherited;
    bool may_be_nan;
} running_sum;

/* Compensated, since even long double loses the bound over millions of terms. */
static void add_part(long double *sum, long double *dropped, long double term) {
    const long double adjusted = term + *dropped;
    const long double next = *sum + adjusted;
    *dropped = isfinite(next) ? adjusted - (next - *sum) : 0;
    *sum = next;
}

static void accumulate(running_sum *s, value term, long double term_size) {
    add_part(&s->v.re, &s->dropped.re, term.re);
    add_part(&s->v.im, &s->dropped.im, term.im);
    s->terms += term_size;
}

static void accumulate_real(running_sum *s, long double term) {
    accumulate(s, (value){term, 0}, fabsl(term));
}

static void accumulate_product(running_sum *s, cell a, cell b, bool conjugates, bool is_real) {
    accumulate(s,
               is_real ? scaled(a.v.re, (value){b.v.re, 0})
                       : product(conjugates ? conjugate(a.v) : a.v, b.v),
               size(a.v) * size(b.v));
    /* An infinity times a value that may have been stored as 0. */
    const long double smaller_part = is_real ? fabsl(b.v.re) : fminl(fabsl(b.v.re), fabsl(b.v.im));
    s->may_be_nan |= isinf(size(a.v)) && b.slack > 0 && smaller_part <= b.slack;
    s->inherited += 2 * (a.slack * (size(b.v) + b.slack) + b.slack * size(a.v));
}

static long double square(long double a) {
    return a * a;
}

static void add_element(const trial *t, int64_t item, int64_t i, running_sum *s) {
    const family f = t->problem.routine->family;
    const bool is_real = !is_complex(t->vectors[0].type);
    cell c[MOST_VECTORS] = {nothing, nothing, nothing, nothing};
    for (int j = 0; j < vector_count(t->problem.routine); j++) {
        c[j] = *cell_at(&t->vectors[j], item, i);
        c[j].v.im = is_real ? 0 : c[j].v.im;
    }
    const value x = c[0].v;
    const value w = c[1].v;
    if (f == ASUM)
        accumulate_real(s, size(x));
    else if (f == INVERT || f == VIOLATIONS)
        accumulate_real(s, f == INVERT ? x.re != 0 : c[2].v.re);
    else if (f == WSUMSQ_IF)
        accumulate_real(s, c[2].v.re > 0 ? square(x.re * w.re) : 0);
    else if (f == SUM)
        accumulate(s, x, size(x));
    else if (f == NRM2 || f == SUMSQ)
        accumulate_real(s, square(x.re) + square(x.im));
    else if (f == WSUMSQ)
        accumulate_real(
            s, square(x.re * w.re) +
                   (is_real ? 0 : square(x.im * w.im) + square(x.re * w.im) + square(x.im * w.re)));
    else if (f == AXPY_DOT && t->problem.in_place)
        accumulate_real(s, square(w.re) + square(w.im));
    else if (f == AXPY_DOT)
        accumulate_product(s, c[2], c[1], true, is_real);
    else if (f == MDOT)
        accumulate_product(s, c[1], c[0], true, is_real);
    else
        accumulate_product(s, c[0], c[1], f == DOTC || f == DOT2, is_real);
    if (f == AXPY_DOT && t->problem.in_place)
        s->inherited += 4 * c[1].slack * (size(w) + c[1].slack);
    if (f == DOT2)
        accumulate_product(s + 1, c[2], c[3], true, is_real);
}

/* The contract's bound, with the smaller of the two meanings of epsilon. */
static long double sum_slack(const trial *t, const running_sum *s, int64_t n) {
    const blas1_type type = working_type(t);
    const long double roundings =
        fminl(4.0L * (long double)n + 4, type == BLAS1_TYPE_F32 ? 128 : 1024);
    return s->inherited + (is_exact(t, s->terms) ? 0 : roundings * epsilon_of(type) / 2 * s->terms);
}

static void run_sum(trial *t, int64_t item, int64_t n) {
    const family f = t->problem.routine->family;
    running_sum sums[2] = {{{0, 0}, {0, 0}, 0, 0, false}, {{0, 0}, {0, 0}, 0, 0, false}};
    if (f == SDSDOT)
        accumulate_real(sums, scalar_of(t, 0, 0).c.v.re);
    for (int64_t i = 0; i < n; i++) {
        if (traits_of(t->problem.routine)->writes)
            update_element(t, item, i);
        add_element(t, item, i, sums);
    }
    for (int j = 0; j < t->result.length && j < 2; j++) {
        cell answer = {sums[j].v, sum_slack(t, &sums[j], n), true};
        if (f == NRM2) {
            answer.v.re = sqrtl(answer.v.re);
            answer.slack =
                (answer.v.re > 0 ? answer.slack / answer.v.re : 0) + rounding(t, 1, answer.v.re);
        } else {
            answer.slack += 4 * (long double)n * tiniest_of(working_type(t));
        }
        settle(&t->result, item, j, answer);
        t->result.may_be_nan |= sums[j].may_be_nan;
    }
}

/* |re| + |im| as the element's own type rounds it, but with no limit on the exponent. */
static long double measure(value v, blas1_type type) {
    const long double scale = fmaxl(fabsl(v.re), fabsl(v.im)) > 1 ? 4 : 1;
    if (type == BLAS1_TYPE_C32)
        return scale * (float)(fabsf((float)(v.re / scale)) + fabsf((float)(v.im / scale)));
    return scale * (double)(fabs((double)(v.re / scale)) + fabs((double)(v.im / scale)));
}

static void run_extreme(trial *t, int64_t item, int64_t n) {
    const family f = t->problem.routine->family;
    const bool wants_largest = f == IAMAX || f == AMAX || f == MAX;
    long double best = 0;
    int64_t where = 0;
    for (int64_t i = 0; i < n && !isnan(best); i++) {
        const value v = cell_at(&t->vectors[0], item, i)->v;
        const long double own = f == MAX || f == MIN ? v.re : measure(v, t->vectors[0].type);
        if (i == 0 || isnan(own) || (wants_largest ? own > best : own < best)) {
            best = own;
            where = i + 1;
        }
    }
    move(&t->result, item, 0,
         (cell){{f == IAMAX || f == IAMIN ? (long double)where : best, 0}, 0, true});
}

void run_oracle(trial *t) {
    const routine *r = t->problem.routine;
    const int64_t n = skips_nonpositive_increment(r) && t->vectors[0].inc <= 0 ? 0 : t->problem.n;
    for (int64_t item = 0; item < t->problem.count; item++) {
        if (r->family == ROTG)
            oracle_rotg(t, item);
        else if (r->family == ROTMG)
            oracle_rotmg(t, item);
        else if (r->family >= IAMAX)
            run_extreme(t, item, n);
        else if (traits_of(r)->results)
            run_sum(t, item, n > 0 ? n : 0);
        else
            for (int64_t i = 0; i < n; i++)
                update_element(t, item, i);
    }
}
