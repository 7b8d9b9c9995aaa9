/* Dot products. */
#include "harness/operations/define.h"

static void dot_oracle(const oracle *o) {
    running_sum sum = {};
    for (int64_t i = 0; i < o->n; i++)
        accumulate_product(o, &sum, load(o, 0, i), load(o, 1, i));
    store_sum(o, 0, &sum);
}

/* clang-format off */
#define DOT_ROUTINES(X) \
    SD(X, THREE, dot, AS_DOT) CZ(X, THREE, dotu, AS_DOT) \
    THREE(X, hdot, AS_DOT, hhs) THREE(X, bfdot, AS_DOT, bbs) ONE(X, dsdot, AS_DOT, sdd) \
    EX4(X, dot, AS_DOT_EX, sss, ddd, ccc, zzz) \
    EX4(X, dot, AS_DOT_EX, hhs, hss, bbs, bss) EX2(X, dot, AS_DOT_EX, hhh, sdd)
/* clang-format on */
OPERATION(dot, DOT_ROUTINES, .vectors = {"x", "y"}, .reads = FIRST | SECOND, .results = 1,
          .in_place_odds = 8);

static void dotc_oracle(const oracle *o) {
    running_sum sum = {};
    for (int64_t i = 0; i < o->n; i++)
        accumulate_conjugate_product(o, &sum, load(o, 0, i), load(o, 1, i));
    store_sum(o, 0, &sum);
}

/* clang-format off */
#define DOTC_ROUTINES(X) \
    CZ(X, THREE, dotc, AS_DOT) \
    EX4(X, dotc, AS_DOT_EX, sss, ddd, ccc, zzz) \
    EX4(X, dotc, AS_DOT_EX, hhs, hss, bbs, bss) EX2(X, dotc, AS_DOT_EX, hhh, sdd)
/* clang-format on */
OPERATION(dotc, DOTC_ROUTINES, .vectors = {"x", "y"}, .reads = FIRST | SECOND, .results = 1,
          .in_place_odds = 8);

static void sdsdot_oracle(const oracle *o) {
    running_sum sum = {};
    accumulate_real(&sum, o->alpha.c.v.re);
    for (int64_t i = 0; i < o->n; i++)
        accumulate_product(o, &sum, load(o, 0, i), load(o, 1, i));
    store_sum(o, 0, &sum);
}

/* clang-format off */
#define AS_SDSDOT(f) a->n, ALPHA, XY(f), a->result
#define SDSDOT_ROUTINES(X) \
    ONE(X, sdsdot, AS_SDSDOT, ssd)
/* clang-format on */
OPERATION(sdsdot, SDSDOT_ROUTINES, .vectors = {"x", "y"}, .scalars = {"sb"},
          .reads = FIRST | SECOND, .results = 1);

static void dot2_oracle(const oracle *o) {
    running_sum sums[2] = {};
    for (int64_t i = 0; i < o->n; i++) {
        accumulate_conjugate_product(o, &sums[0], load(o, 0, i), load(o, 1, i));
        accumulate_conjugate_product(o, &sums[1], load(o, 2, i), load(o, 3, i));
    }
    store_sum(o, 0, &sums[0]);
    store_sum(o, 1, &sums[1]);
}

/* clang-format off */
#define AS_DOT2(f) a->n, XY(f), V(f, 2), V(f, 3), a->result
#define DOT2_ROUTINES(X) \
    SD(X, ONE, dot2, AS_DOT2) CZ(X, ONE, dotc2, AS_DOT2)
/* clang-format on */
OPERATION(dot2, DOT2_ROUTINES, .vectors = {"x", "y", "u", "v"},
          .reads = FIRST | SECOND | THIRD | FOURTH, .results = 2, .in_place_odds = 8);

static void mdot_oracle(const oracle *o) {
    running_sum sum = {};
    for (int64_t i = 0; i < o->n; i++)
        accumulate_conjugate_product(o, &sum, load(o, 1, i), load(o, 0, i));
    store_sum(o, 0, &sum);
}

/* clang-format off */
#define AS_MDOT(f) a->n, a->count, V(PLAIN, 0), V(f, 1), a->result
#define MDOT_ROUTINES(X) \
    SD(X, MANY, mdot, AS_MDOT) CZ(X, MANY, mdotc, AS_MDOT)
/* clang-format on */
OPERATION(mdot, MDOT_ROUTINES, .vectors = {"x", "y"}, .reads = FIRST | SECOND,
          .common_vectors = FIRST, .results = 1);

const operation *const dot_operations[] = {&dot_operation,  &dotc_operation, &sdsdot_operation,
                                           &dot2_operation, &mdot_operation, nullptr};
