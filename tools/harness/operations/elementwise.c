/* Elementwise products and quotients. */
#include "harness/operations/define.h"

static void mul_oracle(const oracle *o) {
    for (int64_t i = 0; i < o->n; i++) {
        const coefficient x = {load(o, 0, i), o->is_real};
        store(o, 2, i, add_term(o, exactly(0), x, load(o, 1, i)));
    }
}

/* clang-format off */
#define MUL_ROUTINES(X) \
    SDCZ(X, ONE, mul, AS_MUL)
/* clang-format on */
OPERATION(mul, MUL_ROUTINES, .vectors = {"x", "y", "z"}, .reads = FIRST | SECOND, .writes = THIRD,
          .in_place_odds = 8);

static void div_oracle(const oracle *o) {
    for (int64_t i = 0; i < o->n; i++)
        store(o, 2, i, divide(o, load(o, 0, i), load(o, 1, i)));
}

/* clang-format off */
#define DIV_ROUTINES(X) \
    SDCZ(X, ONE, div, AS_MUL)
/* clang-format on */
OPERATION(div, DIV_ROUTINES, .vectors = {"x", "y", "z"}, .reads = FIRST | SECOND, .writes = THIRD,
          .in_place_odds = 8, .divides = true, .copes_with_extremes = true);

static void rscl_oracle(const oracle *o) {
    for (int64_t i = 0; i < o->n; i++)
        store(o, 0, i, divide(o, load(o, 0, i), o->alpha.c));
}

/* clang-format off */
#define RSCL_ROUTINES(X) \
    SDCZ(X, ONE, rscl, AS_SCAL)
/* clang-format on */
OPERATION(rscl, RSCL_ROUTINES, .vectors = {"x"}, .scalars = {"alpha"}, .reads = FIRST,
          .writes = FIRST, .divides = true, .copes_with_extremes = true);

const operation *const elementwise_operations[] = {&mul_operation, &div_operation, &rscl_operation,
                                                   nullptr};
