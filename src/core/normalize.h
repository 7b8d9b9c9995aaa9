/* Turning a valid call, as the caller made it, into the form that backends take. The fast path and
 * the general one both inline this. The kernel is a parameter of its own so that it can be a
 * constant. */
#ifndef BLAS1_CORE_NORMALIZE_H
#define BLAS1_CORE_NORMALIZE_H

#include "ops/coefficients.h"

#define EACH_VECTOR_OF(kernel, i)                                                                  \
    UNROLL                                                                                         \
    for (int i = 0; i < BLAS1_MAX_VECTORS; i++)                                                    \
        if (i < info_of(kernel).vectors)

#define EACH_SCALAR_OF(kernel, i)                                                                  \
    UNROLL                                                                                         \
    for (int i = 0; i < BLAS1_MAX_SCALARS; i++)                                                    \
        if (i < info_of(kernel).scalars)

/* A caller points at a vector's lowest address. With a negative increment, element 0 is at the
 * other end, and backends want that. */
INLINE void point_at_first_elements(blas1_kernel kernel, blas1_call *call) {
    EACH_VECTOR_OF(kernel, i) {
        blas1_operand *vector = &call->vectors[i];
        if (LIKELY(vector->inc >= 0))
            continue;
        const int64_t distance = (1 - call->n) * vector->inc;
        if (vector->indirect)
            vector->offset = distance;
        else
            vector->data = (char *)vector->data + distance * type_size(vector->type);
    }
}

/* The analyzer cannot read descriptors, so it looks at operands that an operation does not have.
 * NOLINTBEGIN(*.UndefinedBinaryOperatorResult,*.uninitialized.*,*.CallAndMessage) */
/* If every vector runs backwards, the same elements pair up when all run forwards. */
INLINE void resolve_increments(blas1_kernel kernel, blas1_call *call) {
    bool runs_backwards = true;
    EACH_VECTOR_OF(kernel, i) {
        runs_backwards = runs_backwards && call->vectors[i].inc < 0;
    }
    EACH_VECTOR_OF(kernel, i) {
        if (call->n == 1)
            call->vectors[i].inc = 1;
        else if (runs_backwards)
            call->vectors[i].inc = -call->vectors[i].inc;
    }
    point_at_first_elements(kernel, call);
}

/* Room for a call's scalars, which must last as long as the call. */
typedef union scalar_copy {
    float floats[PARAM_LENGTH];
    double doubles[PARAM_LENGTH];
} scalar_copy;

typedef struct scalar_copies {
    scalar_copy of[2];
} scalar_copies;

/* Which of a call's scalars to replace by copies. */
typedef enum copy_policy {
    COPY_NONE, /* since the host cannot read them */
    COPY_IF_CONVERTED,
    COPY_ALL /* since the call may overwrite them before it has finished with them */
} copy_policy;

/* Whether scalar i is a ratio, or has another type than kernels expect. */
INLINE bool needs_converting(blas1_kernel kernel, const blas1_call *call, int i) {
    return call->scalars[i].type != natural_scalar_type(kernel, call->precision, i) ||
           (i < 2 && (call->modifiers[i].denominator || call->modifiers[i].negate));
}
/* NOLINTEND(*.UndefinedBinaryOperatorResult,*.uninitialized.*,*.CallAndMessage) */

INLINE void copy_scalar(blas1_kernel kernel, blas1_call *call, int i, scalar_copy *copy) {
    blas1_operand *scalar = &call->scalars[i];
    blas1_modifier *modifier = &call->modifiers[i];
    if (call->count > 1 && varies_by_item(scalar)) {
        /* Of scalars for each item, only the denominator is shared. */
        if (modifier->denominator) {
            write_number(copy, scalar->type, read_number(modifier->denominator, scalar->type));
            modifier->denominator = copy;
        }
        return;
    }
    const blas1_type natural = natural_scalar_type(kernel, call->precision, i);
    const char *at = item_address(scalar, 0, 0);
    const number value = fetch_scalar(at, scalar->type, modifier, call->n);
    write_number(copy, natural, value);
    for (int entry = 1; entry < scalar_length(kernel, i); entry++)
        if (param_stores(value.re, entry))
            write_part(copy, natural, entry, read_part(at, scalar->type, entry));
    *scalar = (blas1_operand){.data = copy, .inc = 1, .type = natural};
    *modifier = (blas1_modifier){NULL, 0};
}

/* A scalar that all items share becomes its value, in the natural type. */
INLINE void resolve_scalars(blas1_kernel kernel, blas1_call *call, copy_policy policy,
                            scalar_copies *copies) {
    if (policy == COPY_NONE || info_of(kernel).sweep == SWEEP_scalar)
        return;
    EACH_SCALAR_OF(kernel, i) {
        if (i < 2 && (policy == COPY_ALL || needs_converting(kernel, call, i)))
            copy_scalar(kernel, call, i, &copies->of[i]);
    }
}

/* An update of items that lie end to end, with one scalar, is an update of one long vector. */
INLINE void join_items(blas1_kernel kernel, blas1_call *call) {
    if (call->count == 1 || info_of(kernel).sweep != SWEEP_update || has_item_scalars(call))
        return;
    EACH_VECTOR_OF(kernel, i) {
        const blas1_operand *vector = &call->vectors[i];
        if (vector->indirect || vector->inc == 0 ||
            (uint64_t)vector->stride != (uint64_t)call->n * (uint64_t)vector->inc)
            return;
    }
    call->n *= call->count;
    call->count = 1;
}

/* This may change the order of the elements, so the call's operands must not overlap. */
INLINE void normalize_call(blas1_kernel kernel, blas1_call *call, copy_policy policy,
                           scalar_copies *copies) {
    resolve_increments(kernel, call);
    resolve_scalars(kernel, call, policy, copies);
    join_items(kernel, call);
}

#endif
