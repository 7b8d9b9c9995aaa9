/* Sums over the elements of one vector. */
#include "harness/operations/define.h"

static void asum_oracle(const oracle *o) {
    running_sum sum = {};
    for (int64_t i = 0; i < o->n; i++)
        accumulate_real(&sum, size(load(o, 0, i).v));
    store_sum(o, 0, &sum);
}

/* clang-format off */
#define ASUM_ROUTINES(X) \
    NORMS(X, THREE, asum, AS_ASUM) \
    EX4(X, asum, AS_ASUM_EX, sss, ddd, css, zdd) \
    EX4(X, asum, AS_ASUM_EX, hhs, hss, bbs, bss)
/* clang-format on */
OPERATION(asum, ASUM_ROUTINES, .vectors = {"x"}, .reads = FIRST, .results = 1,
          .skips_nonpositive_increment = true);

static void nrm2_oracle(const oracle *o) {
    running_sum sum = {};
    for (int64_t i = 0; i < o->n; i++) {
        const value x = load(o, 0, i).v;
        accumulate_real(&sum, square(x.re) + square(x.im));
    }
    store_root_of_sum(o, &sum);
}

/* clang-format off */
#define NRM2_ROUTINES(X) \
    NORMS(X, THREE, nrm2, AS_ASUM) \
    EX4(X, nrm2, AS_ASUM_EX, sss, ddd, css, zdd) \
    EX4(X, nrm2, AS_ASUM_EX, hhs, hss, bbs, bss)
/* clang-format on */
OPERATION(nrm2, NRM2_ROUTINES, .vectors = {"x"}, .reads = FIRST, .results = 1,
          .copes_with_extremes = true);

static void sum_oracle(const oracle *o) {
    running_sum sum = {};
    for (int64_t i = 0; i < o->n; i++) {
        const value x = load(o, 0, i).v;
        accumulate(&sum, x, size(x));
    }
    store_sum(o, 0, &sum);
}

/* clang-format off */
#define SUM_ROUTINES(X) \
    SDCZ(X, ONE, sum, AS_ASUM)
/* clang-format on */
OPERATION(sum, SUM_ROUTINES, .vectors = {"x"}, .reads = FIRST, .results = 1);

static void sumsq_oracle(const oracle *o) {
    running_sum sum = {};
    for (int64_t i = 0; i < o->n; i++) {
        const value x = load(o, 0, i).v;
        accumulate_real(&sum, square(x.re) + square(x.im));
    }
    store_sum(o, 0, &sum);
}

/* clang-format off */
#define SUMSQ_ROUTINES(X) \
    NORMS(X, ONE, sumsq, AS_ASUM)
/* clang-format on */
OPERATION(sumsq, SUMSQ_ROUTINES, .vectors = {"x"}, .reads = FIRST, .results = 1);

static void wsumsq_oracle(const oracle *o) {
    running_sum sum = {};
    for (int64_t i = 0; i < o->n; i++) {
        const value x = load(o, 0, i).v;
        const value w = load(o, 1, i).v;
        const long double others =
            o->is_real ? 0 : square(x.im * w.im) + square(x.re * w.im) + square(x.im * w.re);
        accumulate_real(&sum, square(x.re * w.re) + others);
    }
    store_sum(o, 0, &sum);
}

/* clang-format off */
#define WSUMSQ_ROUTINES(X) \
    NORMS(X, ONE, wsumsq, AS_DOT)
/* clang-format on */
OPERATION(wsumsq, WSUMSQ_ROUTINES, .vectors = {"x", "w"}, .reads = FIRST | SECOND, .results = 1);

const operation *const norm_operations[] = {&asum_operation,  &nrm2_operation,   &sum_operation,
                                            &sumsq_operation, &wsumsq_operation, nullptr};
