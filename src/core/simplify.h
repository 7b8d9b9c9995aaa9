/* Rewriting a checked call as an equal one that backends run faster. */
#ifndef BLAS1_CORE_SIMPLIFY_H
#define BLAS1_CORE_SIMPLIFY_H

#include "ops/coefficients.h"

/* Backwards, a copy toward higher addresses within one array works, as it does in Netlib. */
INLINE bool order_matters(const blas1_call *call) {
    const uintptr_t ahead = (uintptr_t)call->vectors[1].data - (uintptr_t)call->vectors[0].data;
    return call->kernel == BLAS1_KERNEL_COPY && !call->vectors[0].indirect &&
           ahead / (unsigned)type_size(call->vectors[0].type) <=
               (uint64_t)(call->n - 1) * magnitude64(call->vectors[0].inc);
}

/* If every vector runs backwards, the same elements pair up when all run forwards. */
INLINE void walk_forwards(blas1_call *call, int vectors) {
    for (int i = 0; i < vectors; i++)
        if (call->vectors[i].inc >= 0)
            return;
    if (vectors > 1 && order_matters(call))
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
