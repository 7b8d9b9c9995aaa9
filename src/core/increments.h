/* What an increment that is not positive means. */
#ifndef BLAS1_CORE_INCREMENTS_H
#define BLAS1_CORE_INCREMENTS_H

#include "ops/kernels.h"

/* The routines that every BLAS skips for an increment that is not positive. */
INLINE bool needs_positive_increment(blas1_kernel kernel, bool returns_index) {
    return kernel == BLAS1_KERNEL_ASUM || kernel == BLAS1_KERNEL_SCAL ||
           kernel == BLAS1_KERNEL_SCAL_REAL ||
           (shape_of(kernel).sweep == SWEEP_extreme && returns_index);
}

/* Element 0 of a vector with a negative increment, from its lowest address. */
INLINE void *far_end(void *lowest, int64_t n, int64_t inc, int size) {
    return (char *)lowest + (1 - n) * inc * size;
}

INLINE void start_at_far_end(blas1_operand *vector, int64_t n) {
    if (vector->indirect)
        vector->offset = (1 - n) * vector->inc;
    else
        vector->data = far_end(vector->data, n, vector->inc, type_size(vector->type));
}

/* Backwards, a copy toward higher addresses within one array works, as it does in Netlib. x and y
 * are at their far ends. */
INLINE bool copy_needs_its_order(const void *x, const void *y, int64_t n, int64_t incx, int size) {
    return ((uintptr_t)y - (uintptr_t)x) / (unsigned)size <= (uint64_t)(n - 1) * magnitude64(incx);
}

#endif
