/* A scalar transform's checks, and its way to the backend. */
#include <float.h>
#include <inttypes.h>

#include "core/log.h"
#include "core/transform/view.h"
#include "ops/transform/ops.h"
#include "ops/transform/unrounded.h"

static blas1_status check_type(blas1_context *context, blas1_op op, const char *name,
                               blas1_type type) {
    if (!blas1_type_name(type))
        return blas1_fail(context, BLAS1_ERROR_INVALID_VALUE, "%s is %d, which is not a blas1_type",
                          name, (int)type);
    if (type_is_complex(type) || (is_integer_op(op) && !type_is_integer(type)))
        return blas1_fail(context, BLAS1_ERROR_UNSUPPORTED, "op %s does not take %s %s",
                          blas1_op_name(op), name, blas1_type_name(type));
    return BLAS1_SUCCESS;
}

static bool needs_double(blas1_type type) {
    return type == BLAS1_TYPE_F64 || (type_is_integer(type) && type_size(type) >= 4);
}

static blas1_type work_type_of(const blas1_transform *t) {
    if (type_is_integer(t->x_type) && type_is_integer(t->s_type) && type_is_integer(t->z_type) &&
        !is_real_op(t->op))
        return BLAS1_TYPE_I64;
    return needs_double(t->x_type) || needs_double(t->s_type) || needs_double(t->z_type)
               ? BLAS1_TYPE_F64
               : BLAS1_TYPE_F32;
}

static blas1_status check_op_and_types(blas1_context *context, const blas1_transform *t) {
    if (!blas1_op_name(t->op))
        return blas1_fail(context, BLAS1_ERROR_INVALID_VALUE, "op is %d, which is not a blas1_op",
                          (int)t->op);
    blas1_status status = check_type(context, t->op, "x->type", t->x_type);
    if (!status)
        status = check_type(context, t->op, "s_type", t->s_type);
    if (!status)
        status = check_type(context, t->op, "z->type", t->z_type);
    if (!status && is_integer_op(t->op) && t->x_type == BLAS1_TYPE_BOOL)
        return blas1_fail(context, BLAS1_ERROR_UNSUPPORTED, "op %s does not take x->type BOOL",
                          blas1_op_name(t->op));
    return status;
}

static view list_view(const char *name, const void *data, blas1_type type, int count) {
    view v;
    v.name = name;
    v.data = (char *)data;
    v.type = type;
    v.rank = 1;
    v.count = v.extents[0] = count;
    v.strides[0] = 1;
    v.lowest = 0;
    v.highest = count - 1;
    return v;
}

/* Only the lowest and highest elements are sure to be mapped. */
static blas1_status check_memory(blas1_handle h, const view *v, bool on_host) {
    const int size = type_size(v->type);
    if (!v->data)
        return blas1_fail(&h->context, BLAS1_ERROR_INVALID_POINTER, "%s%s is null", v->name,
                          strchr("xz", *v->name) ? "->data" : "");
    if ((uintptr_t)v->data & (uintptr_t)(size - 1))
        return blas1_fail(&h->context, BLAS1_ERROR_INVALID_POINTER,
                          "%s (%p) is not aligned to %d bytes", v->name, (void *)v->data, size);
    const blas1_span ends = {v->data + v->lowest * size, 2, size, (v->highest - v->lowest) * size,
                             on_host};
    return check_span(h, v->name, &ends);
}

/* If x's type holds s, a hot op gives the same result in that type, and needs no conversions. */
static void narrow_scalar(blas1_transform *t, uint64_t *storage) {
    const uint64_t bits = load_bits(t->s, type_size(t->s_type), 0);
    if (!is_hot_op(t->op) || t->z_type != (is_comparison(t->op) ? BLAS1_TYPE_BOOL : t->x_type))
        return;
    if (t->work_type == BLAS1_TYPE_I64) {
        const uint64_t value = bits_to_integer(t->s_type, bits);
        const uint64_t top =
            ~UINT64_C(0) >> (64 - 8 * type_size(t->x_type) + type_is_signed(t->x_type));
        const bool is_negative = type_is_signed(t->s_type) && (int64_t)value < 0;
        if (t->x_type == BLAS1_TYPE_BOOL ||
            (is_negative ? !type_is_signed(t->x_type) || ~value > top : value > top))
            return;
        store_bits(storage, type_size(t->x_type), 0, value);
    } else if (t->x_type == BLAS1_TYPE_F32 || t->x_type == BLAS1_TYPE_F64) {
        const unrounded exact = from_bits(t->s_type, bits);
        const double value = exact.high;
        if (exact.low != 0)
            return;
        if (t->x_type == BLAS1_TYPE_F32 &&
            !(is_finite(value) && fabs(value) <= FLT_MAX && (float)value == value))
            return;
        store_bits(storage, type_size(t->x_type), 0, double_to_bits(t->x_type, value));
    } else {
        return;
    }
    t->s = storage;
    t->s_type = t->x_type;
    t->work_type = work_type_of(t);
}

static blas1_status run(blas1_handle h, blas1_transform *t) {
    uint64_t narrowed = 0;
    if (!h->backend->transform)
        return blas1_fail(&h->context, BLAS1_ERROR_UNSUPPORTED, "the %s backend has no transforms",
                          h->backend->name);
    if (t->pointer_mode == BLAS1_POINTER_MODE_HOST || uses_host_memory(h))
        narrow_scalar(t, &narrowed);
    const blas1_status status = h->backend->transform(&h->context, t);
    t->s = NULL;
    return status;
}

static blas1_status run_instrumented(blas1_handle h, blas1_transform *t, const view *views,
                                     const char *routine) {
    const bool checks = h->check_numerics && !is_capturing(h);
    blas1_status status = BLAS1_SUCCESS;
    double start = 0;
    if (checks)
        status = blas1_check_transform_numerics(h, t, views, NUMERICS_OF_INPUTS);
    if (!status)
        status = blas1_start_timing(h, &start);
    if (!status)
        status = run(h, t);
    if (!status)
        status = blas1_finish_timing(h, routine, start);
    return checks && !status ? blas1_check_transform_numerics(h, t, views, NUMERICS_OF_OUTPUTS)
                             : status;
}

static blas1_status check_data(blas1_handle h, blas1_transform *t, view *views) {
    const bool has_params = t->op == BLAS1_OP_COMPARE_AND_SET || t->params;
    blas1_status status = BLAS1_SUCCESS;
    views[VIEW_S] = list_view("s", t->s, t->s_type, 1);
    views[VIEW_PARAMS] = list_view("params", t->params, BLAS1_TYPE_F64, parameter_count(t->op));
    const bool scalars_on_host = t->pointer_mode == BLAS1_POINTER_MODE_HOST;
    const int count = has_params ? VIEW_COUNT : VIEW_PARAMS;
    for (int i = 0; i < count && !status; i++)
        status = check_memory(h, &views[i], i >= VIEW_S && scalars_on_host);
    /* Scalars that the host can read are copied before z is written. */
    for (int i = VIEW_S; i < count && !status && !scalars_on_host && !uses_host_memory(h); i++)
        status = blas1_check_scalar_overlap(&h->context, &views[i], &views[VIEW_Z]);
    return status ? status : blas1_check_overlap(&h->context, &views[VIEW_X], &views[VIEW_Z]);
}

static blas1_status submit(blas1_handle h, blas1_transform *t, const blas1_tensor *x,
                           const blas1_tensor *z, const char *routine) {
    view views[VIEW_COUNT];
    blas1_status status = check_op_and_types(&h->context, t);
    if (!status)
        status = blas1_make_view(&h->context, "x", x, &views[VIEW_X]);
    if (!status)
        status = blas1_make_view(&h->context, "z", z, &views[VIEW_Z]);
    if (status)
        return status;
    if (views[VIEW_X].count != views[VIEW_Z].count)
        return blas1_fail(&h->context, BLAS1_ERROR_INVALID_SIZE,
                          "x has %" PRId64 " elements, but z has %" PRId64, views[VIEW_X].count,
                          views[VIEW_Z].count);
    t->count = views[VIEW_X].count;
    if (t->count > 0)
        status = check_data(h, t, views);
    if (!status && h->instrumented)
        blas1_trace_transform(h, t, x, z);
    if (status || t->count == 0)
        return status;
    t->op = t->op == BLAS1_OP_LESS_THAN_OR_EQUAL ? BLAS1_OP_LESS_EQUAL : t->op;
    t->work_type = work_type_of(t);
    blas1_pair_axes(&views[VIEW_X], &views[VIEW_Z], t);
    return h->instrumented ? run_instrumented(h, t, views, routine) : run(h, t);
}

blas1_status blas1_scalar_transform(blas1_handle handle, blas1_op op, const blas1_tensor *x,
                                    const void *s, blas1_type s_type, const double *params,
                                    const blas1_tensor *z) {
    if (!handle || !x || !z)
        return blas1_refuse_null(handle, __func__, x ? "z" : "x");
    blas1_transform t;
    t.op = op;
    t.pointer_mode = handle->pointer_mode;
    t.x_type = x->type;
    t.s_type = s_type;
    t.z_type = z->type;
    t.s = s;
    t.params = parameter_count(op) ? params : NULL;
    return blas1_report(handle, __func__, submit(handle, &t, x, z, __func__));
}
