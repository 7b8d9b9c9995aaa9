/* What backends read from a transform's types and axes. */
#ifndef BLAS1_OPS_TRANSFORM_LAYOUT_H
#define BLAS1_OPS_TRANSFORM_LAYOUT_H

#include "blas1/backend.h"
#include "ops/transform/convert.h"
#include "ops/transform/ops.h"

/* 0, 1 or 2: float, double or integers. */
INLINE int work_index(const blas1_transform *t) {
    return t->work_type == BLAS1_TYPE_F32 ? 0 : t->work_type == BLAS1_TYPE_F64 ? 1 : 2;
}

/* Whether it is one of the commonest ops, in x's own type. Those have specialised kernels. */
INLINE bool is_hot_transform(const blas1_transform *t) {
    const bool works_in_own_type =
        type_is_integer(t->x_type)
            ? t->s_type == t->x_type && t->x_type != BLAS1_TYPE_BOOL
            : (t->x_type == BLAS1_TYPE_F64) == (t->work_type == BLAS1_TYPE_F64) &&
                  !needs_all_64_bits(t->op, t->x_type, t->s_type, t->z_type);
    return is_hot_op(t->op) && works_in_own_type &&
           t->z_type == (is_comparison(t->op) ? BLAS1_TYPE_BOOL : t->x_type);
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
