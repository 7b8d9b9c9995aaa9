/* Merging and sorting axes, so that most layouts become one long run. */
#include <inttypes.h>

#include "core/transform/view.h"

/* The count, unless an extent is negative or the product overflows. */
static blas1_status count_elements(blas1_context *context, const blas1_tensor *tensor, view *v) {
    bool is_empty = false;
    bool overflows = false;
    v->count = 1;
    for (int i = 0; i < tensor->rank; i++) {
        const int64_t extent = tensor->shape[i];
        if (extent < 0)
            return blas1_fail(context, BLAS1_ERROR_INVALID_SIZE,
                              "%s->shape[%d] is %" PRId64 "; it must not be negative", v->name, i,
                              extent);
        is_empty |= extent == 0;
        overflows |= extent > 0 && (extent | v->count) >> 31 != 0 && v->count > INT64_MAX / extent;
        v->count *= overflows || extent == 0 ? 1 : extent;
    }
    if (is_empty)
        v->count = 0;
    else if (overflows)
        return blas1_fail(context, BLAS1_ERROR_INVALID_SIZE, "%s has 2^63 elements or more",
                          v->name);
    return BLAS1_SUCCESS;
}

/* Whether an axis goes on where one of this extent and stride ends. Spans are known to fit. */
static bool continues(int64_t stride, int64_t inner_extent, int64_t inner_stride) {
    return (uint64_t)stride == (uint64_t)inner_extent * (uint64_t)inner_stride;
}

static blas1_status merge_axes(blas1_context *context, const blas1_tensor *tensor, view *v) {
    uint64_t room = (uint64_t)(INT64_MAX / type_size(v->type)) - 1;
    int64_t packed_stride = 1;
    for (int i = tensor->rank - 1; i >= 0; i--) {
        const int64_t extent = tensor->shape[i];
        const int64_t stride = tensor->strides ? tensor->strides[i] : packed_stride;
        packed_stride *= extent;
        if (extent == 1)
            continue;
        if (magnitude64(stride) > room / (uint64_t)(extent - 1))
            return blas1_fail(context, BLAS1_ERROR_INVALID_SIZE, "%s spans 2^63 bytes or more",
                              v->name);
        room -= magnitude64(stride) * (uint64_t)(extent - 1);
        *(stride < 0 ? &v->lowest : &v->highest) += stride * (extent - 1);
        if (v->rank > 0 && continues(stride, v->extents[v->rank - 1], v->strides[v->rank - 1])) {
            v->extents[v->rank - 1] *= extent;
        } else {
            v->extents[v->rank] = extent;
            v->strides[v->rank++] = stride;
        }
    }
    if (v->rank == 0)
        v->extents[0] = v->strides[0] = v->rank = 1;
    return BLAS1_SUCCESS;
}

blas1_status blas1_make_view(blas1_context *context, const char *name, const blas1_tensor *tensor,
                             view *v) {
    v->name = name;
    v->data = tensor->data;
    v->type = tensor->type;
    v->rank = 0;
    v->count = v->lowest = v->highest = 0;
    if (tensor->rank < 0 || tensor->rank > BLAS1_MAX_RANK)
        return blas1_fail(context, BLAS1_ERROR_INVALID_SIZE,
                          "%s->rank is %d; it must be from 0 to %d", name, tensor->rank,
                          BLAS1_MAX_RANK);
    if (tensor->rank > 0 && !tensor->shape)
        return blas1_fail(context, BLAS1_ERROR_INVALID_POINTER, "%s->shape is null", name);
    const blas1_status status = count_elements(context, tensor, v);
    return status || v->count == 0 ? status : merge_axes(context, tensor, v);
}

/* Splits both views' axes until they have the same extents, which is not always possible. */
static bool split_alike(const view *x, const view *z, blas1_transform *t) {
    int64_t x_used = 1; /* how much of each view's current axis has been split off */
    int64_t z_used = 1;
    t->rank = 0;
    for (int i = 0, j = 0; i < x->rank && j < z->rank;) {
        const int64_t x_left = x->extents[i] / x_used;
        const int64_t z_left = z->extents[j] / z_used;
        const int64_t extent = min64(x_left, z_left);
        if (x_left != z_left && max64(x_left, z_left) % extent != 0)
            return false;
        t->axes[t->rank++] = (blas1_axis){extent, x->strides[i] * x_used, z->strides[j] * z_used};
        x_used = x_left == extent ? 1 : x_used * extent;
        z_used = z_left == extent ? 1 : z_used * extent;
        i += x_left == extent;
        j += z_left == extent;
    }
    return true;
}

/* Once axes are shared, they can be walked in any order and direction: z's memory order is best. */
static void follow_z(blas1_transform *t) {
    for (int i = 0; i < t->rank; i++) {
        blas1_axis axis = t->axes[i];
        if (axis.z_stride < 0) {
            t->x = (const char *)t->x + (axis.extent - 1) * axis.x_stride * type_size(t->x_type);
            t->z = (char *)t->z + (axis.extent - 1) * axis.z_stride * type_size(t->z_type);
            axis = (blas1_axis){axis.extent, -axis.x_stride, -axis.z_stride};
        }
        int place = i;
        for (; place > 0 && t->axes[place - 1].z_stride > axis.z_stride; place--)
            t->axes[place] = t->axes[place - 1];
        t->axes[place] = axis;
    }
    int last = 0;
    for (int i = 1; i < t->rank; i++) {
        blas1_axis *inner = &t->axes[last];
        if (continues(t->axes[i].x_stride, inner->extent, inner->x_stride) &&
            continues(t->axes[i].z_stride, inner->extent, inner->z_stride))
            inner->extent *= t->axes[i].extent;
        else
            t->axes[++last] = t->axes[i];
    }
    t->rank = last + 1;
}

void blas1_pair_axes(const view *x, const view *z, blas1_transform *t) {
    t->x = x->data;
    t->z = z->data;
    t->count = z->count;
    t->z_first = 0;
    if (split_alike(x, z, t)) {
        follow_z(t);
        return;
    }
    t->z_first = x->rank;
    t->rank = x->rank + z->rank;
    for (int i = 0; i < x->rank; i++)
        t->axes[i] = (blas1_axis){x->extents[i], x->strides[i], 0};
    for (int i = 0; i < z->rank; i++)
        t->axes[x->rank + i] = (blas1_axis){z->extents[i], 0, z->strides[i]};
}
