/* Making up a trial's data. */
#include <math.h>

#include "harness/trial.h"

static long double draw_part(uint64_t *random, data_kind kind) {
    return kind == DATA_INTEGERS ? (long double)random_between(random, -3, 3) : random_unit(random);
}

static value draw(uint64_t *random, data_kind kind) {
    const long double re = draw_part(random, kind);
    return (value){re, draw_part(random, kind)};
}

static value draw_nonzero(uint64_t *random, data_kind kind) {
    value v = draw(random, kind);
    v.re += v.re < 0 ? -1 : 1;
    return v;
}

static bool divides(const routine *r) {
    return r->family == DIV || r->family == RSCL;
}

/* The routines that promise a right answer right up to the ends of the range. */
static bool copes_with_extremes(const routine *r) {
    return r->family == NRM2 || r->family == COPY || r->family == SWAP || r->family == ROTG ||
           divides(r) || (r->family >= IAMAX && r->family <= MIN);
}

static long double draw_scale(const trial *t, uint64_t *random, blas1_type type) {
    const long double largest = largest_of(type);
    const long double tiniest = tiniest_of(type);
    const long double scales[] = {
        largest / 2,    largest / 1024,         sqrtl(largest), sqrtl(largest) / 65536,
        sqrtl(tiniest), sqrtl(tiniest) * 1e10L, tiniest * 1e9L, tiniest * 64};
    if (t->problem.data != DATA_EXTREME || !copes_with_extremes(t->problem.routine))
        return 1;
    return fminl(largest / 2, scales[random_between(random, 0, COUNT_OF(scales) - 1)]);
}

static void plant_specials(uint64_t *random, const operand *o) {
    const long double specials[] = {NAN, -NAN, INFINITY, -INFINITY, 0, -0.0L, tiniest_of(o->type)};
    for (int64_t left = random_between(random, 0, 3); left > 0; left--) {
        const int64_t places[] = {0, o->length - 1, random_between(random, 0, o->length - 1)};
        const int64_t item = random_between(random, 0, o->items - 1);
        const int64_t at = position_of(o, item, places[random_between(random, 0, 2)]);
        value v = get_value(o->before, o->type, at);
        long double *part = random_between(random, 0, is_complex(o->type)) ? &v.im : &v.re;
        *part = specials[random_between(random, 0, COUNT_OF(specials) - 1)];
        put_value(o->before, o->type, at, v);
    }
}

static void fill_vector(const trial *t, uint64_t *random, const operand *o) {
    const routine *r = t->problem.routine;
    const data_kind kind = t->problem.data;
    long double scale = draw_scale(t, random, o->type);
    for (int64_t item = 0; item < o->items; item++)
        for (int64_t i = 0; i < o->length; i++) {
            const value v = divides(r) ? draw_nonzero(random, kind) : draw(random, kind);
            if (kind == DATA_EXTREME && random_between(random, 0, o->length) == 0)
                scale = draw_scale(t, random, o->type);
            const long double factor = scale == 1 || divides(r) ? scale : 2 * scale;
            put_value(o->before, o->type, position_of(o, item, i),
                      (value){v.re * factor, v.im * factor});
        }
    /* What complex division makes of an infinity or a zero divisor is not promised. */
    if (kind == DATA_SPECIAL && o->length > 0 && o->items > 0 &&
        !(divides(r) && is_complex(o->type)))
        plant_specials(random, o);
}

/* Entries that the flag implies stay NaN, since they must not be read. */
static void fill_param(const trial *t, uint64_t *random, const operand *o, int64_t item) {
    const problem *p = &t->problem;
    const double flag = p->has_alpha ? p->alpha : (double)random_between(random, -2, 1);
    put_value(o->before, o->type, position_of(o, item, 0), (value){flag, 0});
    for (int i = 1; i < 5; i++)
        if (flag < 0 ? flag != -2 : flag == 0 ? i == 2 || i == 3 : i == 1 || i == 4)
            put_value(o->before, o->type, position_of(o, item, i), draw(random, p->data));
}

static value draw_scalar(const trial *t, uint64_t *random, int index, blas1_type type) {
    const problem *p = &t->problem;
    const family f = p->routine->family;
    const long double scale = draw_scale(t, random, type);
    const value v = f == RSCL ? draw_nonzero(random, p->data) : draw(random, p->data);
    if (p->has_alpha && index == 0)
        return (value){p->alpha, 0};
    /* Weights, some far enough from 1 to be rescaled twice, which half has not the range for. */
    if (f == ROTMG && index < 2)
        return (value){ldexpl(fabsl(v.re), p->data == DATA_EXTREME && type != BLAS1_TYPE_F16
                                               ? (int)random_between(random, -60, 60)
                                               : 0),
                       0};
    if (p->data == DATA_SPECIAL && f != RSCL && random_between(random, 0, 2) == 0)
        return (value){0, 0};
    return (value){v.re * scale, v.im * scale};
}

void make_up_data(trial *t) {
    const routine *r = t->problem.routine;
    uint64_t random = t->problem.seed;
    for (int i = 0; i < vector_count(r); i++)
        if (!t->vectors[i].same_as && traits_of(r)->reads >> i & 1)
            fill_vector(t, &random, &t->vectors[i]);
    const int inputs = r->family == ROTG ? 2 : r->family == ROTMG ? 4 : scalar_count(r);
    for (int i = 0; i < inputs; i++) {
        const operand *o = &t->scalars[i];
        for (int64_t item = 0; item < o->items; item++)
            if (r->family == ROTM)
                fill_param(t, &random, o, item);
            else
                put_value(o->before, o->type, position_of(o, item, 0),
                          draw_scalar(t, &random, i, o->type));
    }
    for (int i = 0; i < 2; i++) {
        const operand *o = &t->denominators[i];
        if (o->name)
            put_value(o->before, o->type, o->origin, draw_nonzero(&random, t->problem.data));
    }
}
