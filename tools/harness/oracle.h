/* The oracle's arithmetic: long double, one element after another, with a running bound on what
 * rounding may do to a right answer. All tolerances come from here. */
#ifndef HARNESS_ORACLE_H
#define HARNESS_ORACLE_H

#include <math.h>

#include "harness/trial.h"

static inline long double size(value v) {
    return fabsl(v.re) + fabsl(v.im);
}

static inline bool is_zero(value v) {
    return v.re == 0 && v.im == 0;
}

static inline value product(value a, value b) {
    return (value){a.re * b.re - a.im * b.im, a.re * b.im + a.im * b.re};
}

static inline value scaled(long double a, value b) {
    return (value){a * b.re, a * b.im};
}

static inline value conjugate(value a) {
    return (value){a.re, -a.im};
}

static inline cell *cell_at(const operand *o, int64_t item, int64_t i) {
    if (o->same_as)
        o = o->same_as;
    return &o->cells[position_of(o, item, i)];
}

/* The type that a routine's arithmetic is at least as good as. */
static inline blas1_type working_type(const trial *t) {
    const blas1_type type = real_type(routine_execution_type(t->problem.routine));
    return type < BLAS1_TYPE_F32 ? BLAS1_TYPE_F32 : type;
}

/* What `roundings` roundings may do to terms of this total size. */
static inline long double rounding(const trial *t, int roundings, long double terms) {
    const blas1_type type = working_type(t);
    return roundings * (epsilon_of(type) * terms + tiniest_of(type));
}

/* Stores an answer, and allows for its rounding to the operand's type. */
static inline void settle(const operand *o, int64_t item, int64_t i, cell answer) {
    answer.slack += epsilon_of(o->type) / 2 * (size(answer.v) + answer.slack) + tiniest_of(o->type);
    answer.is_written = true;
    *cell_at(o, item, i) = answer;
}

/* oracle_givens.c */
void oracle_rotg(trial *t, int64_t item);
void oracle_rotmg(trial *t, int64_t item);

#endif
