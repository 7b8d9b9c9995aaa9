/* What an increment that is not positive means. */
#ifndef BLAS1_CORE_INCREMENTS_H
#define BLAS1_CORE_INCREMENTS_H

#include "ops/kernels.h"

/* The routines that every BLAS skips for an increment that is not positive. */
INLINE bool needs_positive_increment(const blas1_call *call, kernel_shape shape) {
    return call->kernel == BLAS1_KERNEL_ASUM || call->kernel == BLAS1_KERNEL_SCAL ||
           call->kernel == BLAS1_KERNEL_SCAL_REAL ||
           (shape.sweep == SWEEP_extreme && call->result.type == BLAS1_TYPE_I64);
}

INLINE void start_at_far_end(blas1_operand *vector, int64_t n) {
    const int64_t shift = (1 - n) * vector->inc;
    if (vector->indirect)
        vector->offset = shift;
    else
        vector->data = (char *)vector->data + shift * type_size(vector->type);
}

#endif
