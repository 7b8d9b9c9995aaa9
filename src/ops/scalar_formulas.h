/* Running the operations that have only scalars. */
#ifndef BLAS1_OPS_SCALAR_FORMULAS_H
#define BLAS1_OPS_SCALAR_FORMULAS_H

#include "ops/operations.h"

#define IF_SCALAR_scalar KEEP
#define IF_SCALAR_update DROP
#define IF_SCALAR_combine DROP
#define IF_SCALAR_sum DROP
#define IF_SCALAR_fused DROP
#define IF_SCALAR_panel DROP
#define IF_SCALAR_extreme DROP
#define SCALAR_CASE(name, number, sweep, ...)                                                      \
    IF_SCALAR_##sweep(OPERATION_CASE(name, name##_formula(type, at)))

/* `type` is the first scalar's. */
INLINE void apply_scalar_formula_at(blas1_kernel kernel, blas1_type type, void *const *at) {
    switch ((int)kernel) {
        ALL_OPERATIONS(SCALAR_CASE)
    default:
        break;
    }
}

/* One item of a call. */
INLINE void apply_scalar_formula(blas1_kernel kernel, const blas1_operand *scalars, int64_t item) {
    void *at[BLAS1_MAX_SCALARS] = {NULL, NULL, NULL, NULL, NULL};
    UNROLL
    for (int i = 0; i < BLAS1_MAX_SCALARS; i++)
        if (i < info_of(kernel).scalars)
            at[i] = item_address(&scalars[i], item, type_size(scalars[i].type));
    apply_scalar_formula_at(kernel, scalars[0].type, at);
}

#endif
