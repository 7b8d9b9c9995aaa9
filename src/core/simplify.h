/* Rewriting a checked call as an equal one that backends run faster. */
#ifndef BLAS1_CORE_SIMPLIFY_H
#define BLAS1_CORE_SIMPLIFY_H

#include "core/increments.h"
#include "ops/coefficients.h"

/* If every vector runs backwards, the same elements pair up when all run forwards. */
INLINE void walk_forwards(blas1_call *call, int vectors) {
    for (int i = 0; i < vectors; i++)
        if (call->vectors[i].inc >= 0)
            return;
    const blas1_operand *x = &call->vectors[0];
    if (call->kernel == BLAS1_KERNEL_COPY && !x->indirect &&
        copy_needs_its_order(x->data, call->vectors[1].data, call->n, x->inc, type_size(x->type)))
        return;
    for (int i = 0; i < vectors; i++) {
        blas1_operand *vector = &call->vectors[i];
        if (!vector->indirect)
            vector->data =
                (char *)vector->data + (call->n - 1) * vector->inc * type_size(vector->type);
        vector->offset = 0;
        vector->inc = -vector->inc;
    }
}

/* An update of items that lie end to end, with one scalar, is an update of one long vector. */
INLINE void join_items(blas1_call *call, int vectors) {
    for (int i = 0; i < vectors; i++) {
        blas1_operand *vector = &call->vectors[i];
        if (vector->indirect || vector->inc == 0 ||
            (uint64_t)vector->stride != (uint64_t)call->n * (uint64_t)vector->inc)
            return;
    }
    call->n *= call->count;
    call->count = 1;
}

INLINE void simplify_call(blas1_call *call) {
    const kernel_shape shape = shape_of(call->kernel);
    if (call->n == 1)
        for (int i = 0; i < shape.vectors; i++)
            call->vectors[i].inc = 1;
    walk_forwards(call, shape.vectors);
    if (call->count > 1 && shape.sweep == SWEEP_update && !has_item_scalars(call))
        join_items(call, shape.vectors);
}

#endif
