/* What backends read from a transform's axes. */
#ifndef BLAS1_OPS_TRANSFORM_LAYOUT_H
#define BLAS1_OPS_TRANSFORM_LAYOUT_H

#include "blas1/backend.h"
#include "ops/numbers.h"

/* 0, 1 or 2: float, double or integers. */
INLINE int work_index(const blas1_transform *t) {
    return t->work_type == BLAS1_TYPE_F32 ? 0 : t->work_type == BLAS1_TYPE_F64 ? 1 : 2;
}

/* The axis along which x moves least. If it is not z's axis 0, the transform is a transpose. */
INLINE int fastest_axis_of_x(const blas1_transform *t) {
    int fastest = 0;
    for (int i = 1; i < t->rank && t->z_first == 0; i++) {
        const uint64_t stride = magnitude64(t->axes[i].x_stride);
        if (stride != 0 && stride < magnitude64(t->axes[fastest].x_stride))
            fastest = i;
    }
    return fastest;
}

#endif
