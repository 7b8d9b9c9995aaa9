/* The arithmetic that the operations' oracles are written in: long double, one element after
 * another, with a running bound on what rounding may do to a right answer. */
#ifndef HARNESS_ORACLE_H
#define HARNESS_ORACLE_H

#include <math.h>

#include "harness/operands.h"

/* Takes the trial's cells from what the operands held before the call to what they should hold. */
void run_oracle(trial *t);

/* A scalar factor. A real one multiplies each part of an element by itself. */
typedef struct coefficient {
    cell c;
    bool is_real;
} coefficient;

/* What an operation's oracle is given. It is called once for each item of a batch. */
typedef struct oracle {
    trial *trial;
    int64_t item;
    int64_t n;               /* 0 if the routine returns at once */
    coefficient alpha, beta; /* the item's first two scalars, with any ratio worked out */
    bool is_real;            /* whether the vectors are */
    bool has_integer_data;
    blas1_type working_type;      /* the routine's arithmetic is at least as precise as this */
    long double epsilon, tiniest; /* of the working type */
} oracle;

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

static inline long double square(long double a) {
    return a * a;
}

static inline cell exactly(long double number) {
    return (cell){.v = {number, 0}};
}

static inline coefficient real_coefficient(long double number) {
    return (coefficient){exactly(number), true};
}

static inline cell *cell_at(const operand *o, int64_t item, int64_t i) {
    if (o->same_as)
        o = o->same_as;
    return &o->cells[position_of(o, item, i)];
}

/* Element i of the operation's vector number `vector`. */
static inline cell load(const oracle *o, int vector, int64_t i) {
    return *cell_at(&o->trial->vectors[vector], o->item, i);
}

/* Says what an element should be, allowing for its rounding to the operand's type. */
void store(const oracle *o, int vector, int64_t i, cell answer);
void store_scalar(const oracle *o, int scalar, int64_t i, cell answer);
/* The same for a value that is copied or chosen, and so is not rounded. */
void store_exact(const oracle *o, int vector, int64_t i, cell answer);
void store_exact_result(const oracle *o, long double number);

/* The largest error that so many roundings can make in terms of this total size. */
static inline long double rounding(const oracle *o, int roundings, long double terms) {
    return roundings * (o->epsilon * terms + o->tiniest);
}

/* sum + k * x */
cell add_term(const oracle *o, cell sum, coefficient k, cell x);
/* The same, but if k is 0 then x plays no part, even if it is a NaN. */
cell add_unless_zero(const oracle *o, cell sum, coefficient k, cell x);
cell divide(const oracle *o, cell x, cell y);

/* A reduction's sum so far. It starts as {}. */
typedef struct running_sum {
    value v, compensation;
    long double terms;     /* the sum of the terms' sizes */
    long double inherited; /* how far off the terms themselves may be */
    bool may_be_nan;
} running_sum;

void accumulate(running_sum *s, value term, long double term_size);
void accumulate_real(running_sum *s, long double term);
/* Adds a * b. */
void accumulate_product(const oracle *o, running_sum *s, cell a, cell b);
/* Adds conj(a) * b. */
void accumulate_conjugate_product(const oracle *o, running_sum *s, cell a, cell b);
/* Says that result number `index` should be the sum, to within the contract's bound. */
void store_sum(const oracle *o, int index, const running_sum *s);
void store_root_of_sum(const oracle *o, const running_sum *s);

#endif
