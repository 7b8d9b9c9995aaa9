#include "harness/data.h"

#include <math.h>

static long double draw_part(uint64_t *random, data_kind kind) {
    return kind == DATA_INTEGERS ? (long double)random_between(random, -3, 3) : random_unit(random);
}

value draw_value(uint64_t *random, data_kind kind) {
    const long double re = draw_part(random, kind);
    return (value){re, draw_part(random, kind)};
}

static value draw_nonzero(uint64_t *random, data_kind kind) {
    value v = draw_value(random, kind);
    v.re += v.re < 0 ? -1 : 1;
    return v;
}

static long double draw_scale(const trial *t, uint64_t *random, blas1_type type) {
    if (t->problem.data != DATA_EXTREME || !t->problem.routine->operation->copes_with_extremes)
        return 1;
    const long double largest = largest_of(type);
    const long double tiniest = tiniest_of(type);
    const long double scales[] = {
        largest / 2,    largest / 1024,         sqrtl(largest), sqrtl(largest) / 65536,
        sqrtl(tiniest), sqrtl(tiniest) * 1e10L, tiniest * 1e9L, tiniest * 64};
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
    const bool divides = t->problem.routine->operation->divides;
    const data_kind kind = t->problem.data;
    long double scale = draw_scale(t, random, o->type);
    for (int64_t item = 0; item < o->items; item++)
        for (int64_t i = 0; i < o->length; i++) {
            const value v = divides ? draw_nonzero(random, kind) : draw_value(random, kind);
            if (kind == DATA_EXTREME && random_between(random, 0, o->length) == 0)
                scale = draw_scale(t, random, o->type);
            const long double factor = scale == 1 || divides ? scale : 2 * scale;
            put_value(o->before, o->type, position_of(o, item, i),
                      (value){v.re * factor, v.im * factor});
        }
    /* What complex division makes of an infinity or a zero divisor is not promised. */
    if (kind == DATA_SPECIAL && o->length > 0 && o->items > 0 && !(divides && is_complex(o->type)))
        plant_specials(random, o);
}

static value draw_scalar(const trial *t, uint64_t *random, int index, blas1_type type) {
    const problem *p = &t->problem;
    const bool divides = p->routine->operation->divides;
    const long double scale = draw_scale(t, random, type);
    const value v = divides ? draw_nonzero(random, p->data) : draw_value(random, p->data);
    if (p->has_alpha && index == 0)
        return (value){p->alpha, 0};
    if (p->data == DATA_SPECIAL && !divides && random_between(random, 0, 2) == 0)
        return (value){0, 0};
    return (value){v.re * scale, v.im * scale};
}

void fill_scalar(const trial *t, uint64_t *random, int index, int64_t item) {
    const operand *o = &t->scalars[index];
    put_value(o->before, o->type, position_of(o, item, 0), draw_scalar(t, random, index, o->type));
}

void make_up_data(trial *t) {
    const routine *r = t->problem.routine;
    uint64_t random = t->problem.seed;
    for (int i = 0; i < vector_count(r); i++)
        if (!t->vectors[i].same_as && r->operation->reads >> i & 1)
            fill_vector(t, &random, &t->vectors[i]);
    auto fill = r->operation->fill_scalar ? r->operation->fill_scalar : fill_scalar;
    for (int i = 0; i < scalar_count(r); i++)
        if (!(r->operation->unread_scalars >> i & 1))
            for (int64_t item = 0; item < t->scalars[i].items; item++)
                fill(t, &random, i, item);
    for (int i = 0; i < 2; i++) {
        const operand *o = &t->denominators[i];
        if (o->name)
            put_value(o->before, o->type, o->origin, draw_nonzero(&random, t->problem.data));
    }
}
