/* Refusing a z whose writes could change what the transform has yet to read or write. */
#include "core/overlap.h"

#include <inttypes.h>

#include "core/transform/view.h"

static void find_footprint(const view *v, footprint *f) {
    start_footprint(f, v->data, type_size(v->type));
    for (int i = 0; i < v->rank; i++)
        add_axis(f, v->extents[i], v->strides[i]);
}

static overlap find_overlap(const view *a, const view *b) {
    footprint of_a;
    footprint of_b;
    find_footprint(a, &of_a);
    find_footprint(b, &of_b);
    return blas1_find_overlap(&of_a, &of_b);
}

/* Whether each axis steps over all the finer ones, as in any slice or transpose. That is quicker to
 * tell than the general case. */
static bool axes_are_nested(const view *v) {
    for (int i = 0; i < v->rank; i++) {
        uint64_t reach = 0;
        for (int j = 0; j < v->rank; j++)
            if (j != i && magnitude64(v->strides[j]) <= magnitude64(v->strides[i]))
                reach += magnitude64(v->strides[j]) * (uint64_t)(v->extents[j] - 1);
        if (reach >= magnitude64(v->strides[i]))
            return false;
    }
    return true;
}

static overlap find_self_overlap(const view *v) {
    footprint f;
    if (axes_are_nested(v))
        return OVERLAP_NONE;
    find_footprint(v, &f);
    return blas1_find_self_overlap(&f);
}

static bool is_same_view(const view *a, const view *b) {
    bool same =
        a->data == b->data && type_size(a->type) == type_size(b->type) && a->rank == b->rank;
    for (int i = 0; same && i < a->rank; i++)
        same = a->extents[i] == b->extents[i] && a->strides[i] == b->strides[i];
    return same;
}

static blas1_status refuse_any(blas1_context *context, overlap found, const char *other,
                               const char *reason) {
    if (found == OVERLAP_NONE)
        return BLAS1_SUCCESS;
    if (found == OVERLAP_UNKNOWN)
        return blas1_fail(context, BLAS1_ERROR_INVALID_VALUE,
                          "the strides are too irregular to tell whether z overlaps %s", other);
    return blas1_fail(context, BLAS1_ERROR_INVALID_VALUE, "z overlaps %s%s", other, reason);
}

blas1_status blas1_check_overlap(blas1_context *context, const view *x, const view *z) {
    for (int i = 0; i < z->rank; i++)
        if (z->strides[i] == 0)
            return blas1_fail(context, BLAS1_ERROR_INVALID_VALUE,
                              "z has stride 0 on an axis of length %" PRId64, z->extents[i]);
    const blas1_status status =
        refuse_any(context, find_self_overlap(z), "itself", ": z->strides make elements coincide");
    if (status || is_same_view(x, z))
        return status;
    return refuse_any(context, find_overlap(x, z), "x", " without being exactly x");
}

blas1_status blas1_check_scalar_overlap(blas1_context *context, const view *scalar, const view *z) {
    return refuse_any(context, find_overlap(scalar, z), scalar->name,
                      ", which the device reads while it writes z");
}
