/* From a call's scalars to the coefficients of its formula. */
#ifndef BLAS1_OPS_COEFFICIENTS_H
#define BLAS1_OPS_COEFFICIENTS_H

#include "ops/operations.h"
#include "ops/scalars.h"

#define COEFFICIENTS_CASE(name, number, sweep, precisions, forms, vectors, scalars, finish, ...)   \
    OPERATION_CASE(name, finish(&k, a, a_type))

/* Reads the scalars at a and b, and makes the operation's coefficients from them. `modifiers` may
 * be null. The call's length n matters only to ratios. */
INLINE coefficients fetch_coefficients(blas1_kernel kernel, const void *a, blas1_type a_type,
                                       const void *b, blas1_type b_type,
                                       const blas1_modifier *modifiers, int64_t n) {
    coefficients k = no_coefficients();
    if (info_of(kernel).scalars > 0)
        k.value[0] = fetch_scalar(a, a_type, modifiers, n);
    if (info_of(kernel).scalars > 1)
        k.value[1] = fetch_scalar(b, b_type, modifiers ? modifiers + 1 : modifiers, n);
    switch ((int)kernel) {
        ALL_OPERATIONS(COEFFICIENTS_CASE) /* NOLINT(bugprone-branch-clone) */
    default:
        break;
    }
    return k;
}

/* The coefficients of one batch item, when the types are known only at run time. The kernel must
 * have scalars. */
INLINE coefficients fetch_call_coefficients(const blas1_call *call, int64_t item) {
    const blas1_operand *a = &call->scalars[0];
    const blas1_operand *b = &call->scalars[info_of(call->kernel).scalars > 1 ? 1 : 0];
    return fetch_coefficients(call->kernel, item_address(a, item, type_size(a->type)), a->type,
                              item_address(b, item, type_size(b->type)), b->type, call->modifiers,
                              call->n);
}

INLINE bool has_item_scalars(const blas1_call *call) {
    return info_of(call->kernel).scalars > 0 && call->count > 1 &&
           varies_by_item(&call->scalars[0]);
}

#endif
