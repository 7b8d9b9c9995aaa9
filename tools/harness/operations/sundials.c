/* The operations, in double only, that SUNDIALS's vector needs. */
#include "harness/operations/define.h"

static void abs_oracle(const oracle *o) {
    for (int64_t i = 0; i < o->n; i++)
        store_exact(o, 1, i, exactly(fabsl(load(o, 0, i).v.re)));
}

/* clang-format off */
#define ABS_ROUTINES(X) \
    ONE(X, dabs, AS_COPY, d)
/* clang-format on */
OPERATION(abs, ABS_ROUTINES, .vectors = {"x", "z"}, .reads = FIRST, .writes = SECOND,
          .in_place_odds = 8);

static void reaches_oracle(const oracle *o) {
    for (int64_t i = 0; i < o->n; i++)
        store_exact(o, 1, i, exactly(fabsl(load(o, 0, i).v.re) >= o->alpha.c.v.re));
}

/* clang-format off */
#define REACHES_ROUTINES(X) \
    ONE(X, dreaches, AS_AXPY, d)
/* clang-format on */
OPERATION(reaches, REACHES_ROUTINES, .vectors = {"x", "z"}, .scalars = {"alpha"}, .reads = FIRST,
          .writes = SECOND);

static void div_or_oracle(const oracle *o) {
    for (int64_t i = 0; i < o->n; i++) {
        const cell y = load(o, 1, i);
        store(o, 2, i, y.v.re == 0 ? o->alpha.c : divide(o, load(o, 0, i), y));
    }
}

/* clang-format off */
#define AS_DIV_OR(f) a->n, ALPHA, XY(f), V(f, 2)
#define DIV_OR_ROUTINES(X) \
    ONE(X, ddiv_or, AS_DIV_OR, d)
/* clang-format on */
OPERATION(div_or, DIV_OR_ROUTINES, .vectors = {"x", "y", "z"}, .scalars = {"alpha"},
          .reads = FIRST | SECOND, .writes = THIRD, .in_place_odds = 8);

static void invert_oracle(const oracle *o) {
    running_sum sum = {};
    for (int64_t i = 0; i < o->n; i++) {
        const cell x = load(o, 0, i);
        if (x.v.re != 0)
            store(o, 1, i, divide(o, exactly(1), x));
        accumulate_real(&sum, x.v.re != 0);
    }
    store_sum(o, 0, &sum);
}

/* clang-format off */
#define INVERT_ROUTINES(X) \
    ONE(X, dinvert, AS_DOT, d)
/* clang-format on */
OPERATION(invert, INVERT_ROUTINES, .vectors = {"x", "z"}, .reads = FIRST | SECOND, .writes = SECOND,
          .results = 1);

static bool is_violated(long double c, long double x) {
    return (c > 1.5L && x <= 0) || (c > 0.5L && x < 0) || (c < -0.5L && x > 0) ||
           (c < -1.5L && x >= 0);
}

static void violations_oracle(const oracle *o) {
    running_sum sum = {};
    for (int64_t i = 0; i < o->n; i++) {
        const bool violates = is_violated(load(o, 0, i).v.re, load(o, 1, i).v.re);
        store_exact(o, 2, i, exactly(violates));
        accumulate_real(&sum, violates);
    }
    store_sum(o, 0, &sum);
}

/* clang-format off */
#define VIOLATIONS_ROUTINES(X) \
    ONE(X, dviolations, AS_SUM_OF_3, d)
/* clang-format on */
OPERATION(violations, VIOLATIONS_ROUTINES, .vectors = {"c", "x", "z"}, .reads = FIRST | SECOND,
          .writes = THIRD, .results = 1);

static void wsumsq_if_oracle(const oracle *o) {
    running_sum sum = {};
    for (int64_t i = 0; i < o->n; i++) {
        const long double term = square(load(o, 0, i).v.re * load(o, 1, i).v.re);
        accumulate_real(&sum, load(o, 2, i).v.re > 0 ? term : 0);
    }
    store_sum(o, 0, &sum);
}

/* clang-format off */
#define WSUMSQ_IF_ROUTINES(X) \
    ONE(X, dwsumsq_if, AS_SUM_OF_3, d)
/* clang-format on */
OPERATION(wsumsq_if, WSUMSQ_IF_ROUTINES, .vectors = {"x", "w", "mask"},
          .reads = FIRST | SECOND | THIRD, .results = 1);

const operation *const sundials_operations[] = {&abs_operation,
                                                &reaches_operation,
                                                &div_or_operation,
                                                &invert_operation,
                                                &violations_operation,
                                                &wsumsq_if_operation,
                                                nullptr};
