/* Steps of iterative solvers that are fused into one pass. */
#include "harness/operations/define.h"

static void axpy_dot_oracle(const oracle *o) {
    running_sum sum = {};
    for (int64_t i = 0; i < o->n; i++) {
        if (!is_zero(o->alpha.c.v))
            store(o, 1, i, add_term(o, load(o, 1, i), o->alpha, load(o, 0, i)));
        const cell y = load(o, 1, i);
        if (o->trial->problem.in_place) {
            /* z is y, so the result is a sum of squares, and is real. */
            accumulate_real(&sum, square(y.v.re) + square(y.v.im));
            sum.inherited += 4 * y.slack * (size(y.v) + y.slack);
        } else {
            accumulate_conjugate_product(o, &sum, load(o, 2, i), y);
        }
    }
    store_sum(o, 0, &sum);
}

/* clang-format off */
#define AS_AXPY_DOT(f) a->n, ALPHA, XY(f), V(f, 2), a->result
#define AS_AXPY_DOT_RATIO(f) a->n, ALPHA_RATIO, XY(f), V(f, 2), a->result
#define AXPY_DOT_ROUTINES(X) \
    SD(X, ONE, axpy_dot, AS_AXPY_DOT) CZ(X, ONE, axpy_dotc, AS_AXPY_DOT) \
    SD(X, ONE, axpy_dot_ratio, AS_AXPY_DOT_RATIO) \
    CZ(X, ONE, axpy_dotc_ratio, AS_AXPY_DOT_RATIO) \
    REAL_RATIOS(X, ONE, axpy_dotc_ratio, AS_AXPY_DOT_RATIO)
/* clang-format on */
OPERATION(axpy_dot, AXPY_DOT_ROUTINES, .vectors = {"x", "y", "z"}, .scalars = {"alpha"},
          .reads = FIRST | SECOND | THIRD, .writes = SECOND, .results = 1, .in_place_odds = 2);

static void cg_update_oracle(const oracle *o) {
    for (int64_t i = 0; i < o->n; i++) {
        const cell r = load(o, 0, i);
        const cell p = load(o, 1, i);
        store(o, 2, i, add_unless_zero(o, load(o, 2, i), o->alpha, p));
        store(o, 1, i, add_unless_zero(o, r, o->beta, p));
    }
}

/* clang-format off */
#define AS_CG(f) a->n, ALPHA, BETA, XY(f), V(f, 2)
#define AS_CG_RATIO(f) a->n, ALPHA_RATIO, BETA_RATIO, XY(f), V(f, 2)
#define CG_UPDATE_ROUTINES(X) \
    SDCZ(X, ONE, cg_update, AS_CG) \
    SDCZ(X, ONE, cg_update_ratio, AS_CG_RATIO) \
    REAL_RATIOS(X, ONE, cg_update_ratio, AS_CG_RATIO)
/* clang-format on */
OPERATION(cg_update, CG_UPDATE_ROUTINES, .vectors = {"r", "p", "x"}, .scalars = {"alpha", "beta"},
          .reads = FIRST | SECOND | THIRD, .writes = SECOND | THIRD);

const operation *const fused_operations[] = {&axpy_dot_operation, &cg_update_operation, nullptr};
