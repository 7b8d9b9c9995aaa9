/* Applying an operation's formulas to one vec of each vector. Include it after a definition of
 * `vec`. The cases come from the descriptors, so a missing formula does not compile. */
#ifndef BLAS1_OPS_FORMULAS_H
#define BLAS1_OPS_FORMULAS_H

#include "ops/factors.h"
#include "ops/running_sums.h"

#define WITH_FORMULAS
#include "ops/definitions.h"
#undef WITH_FORMULAS

/* Each of these selects the formulas that its sweep has: an update (U), terms (T) or a step (S). */
#define FORMULAS_update(U, T, S) U
#define FORMULAS_sum(U, T, S) T
#define FORMULAS_fused(U, T, S) U T
#define FORMULAS_panel(U, T, S) T
#define FORMULAS_combine(U, T, S) S
#define FORMULAS_extreme(U, T, S)
#define FORMULAS_scalar(U, T, S)

#define UPDATE_CASE(name, number, sweep, precisions, ...)                                          \
    IF_IN_PRECISION(precisions)(FORMULAS_##sweep(OPERATION_CASE(name, name##_update(f, v)), , ))
#define TERMS_CASE(name, number, sweep, precisions, ...)                                           \
    IF_IN_PRECISION(precisions)(FORMULAS_##sweep(, OPERATION_CASE(name, name##_terms(s, scaled)), ))
#define STEP_CASE(name, number, sweep, precisions, ...)                                            \
    IF_IN_PRECISION(precisions)(                                                                   \
        FORMULAS_##sweep(, , OPERATION_CASE(name, y = name##_step(alpha, x, y))))

/* Adds one more x to y in a combine sweep. alpha is not 0. */
INLINE vec combine_step(blas1_kernel kernel, factor alpha, vec x, vec y) {
    (void)alpha, (void)x; /* a precision may have no such operation */
    switch ((int)kernel) {
        ALL_OPERATIONS(STEP_CASE)
    default:
        break;
    }
    return y;
}

/* Leaves v as it is if the operation writes no vector. */
INLINE void update_step(blas1_kernel kernel, const factors *f, vec *v) {
    UNROLL
    for (int i = 0; i < PANEL; i++)
        if (info_of(kernel).sweep == SWEEP_combine && LIKELY(!f->is_zero[i]))
            v[0] = combine_step(kernel, f->of[i], v[i + 1], v[0]);
    switch ((int)kernel) {
        ALL_OPERATIONS(UPDATE_CASE)
    default:
        break;
    }
}

INLINE void sum_step(blas1_kernel kernel, sum_scale scale, running_sums *s, const vec *v) {
    const vec first = scaled_input(kernel, scale, v[0]);
    const vec *scaled = rescales(kernel) ? &first : v;
    switch ((int)kernel) {
        ALL_OPERATIONS(TERMS_CASE)
    default:
        break;
    }
}

#endif
