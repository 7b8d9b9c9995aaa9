/* Logging a transform, and its numerics check. */
#include <inttypes.h>

#include "core/log.h"
#include "core/trace.h"
#include "core/transform/view.h"
#include "ops/transform/convert.h"

static void append_list(log_line *line, const char *label, const char *name, const int64_t *list,
                        int count) {
    for (int i = 0; list && i < count; i++) {
        if (i == 0)
            blas1_append(line, " %s%s=", label, name);
        blas1_append(line, "%s%" PRId64, i ? "," : "", list[i]);
    }
}

/* The same words serve as a trace's fields and, with dashes before them, as options. */
static void append_tensor(log_line *line, const char *prefix, const blas1_tensor *tensor) {
    blas1_append(line, " %stype=%s", prefix, blas1_type_name(tensor->type));
    append_list(line, prefix, "shape", tensor->shape, tensor->rank);
    append_list(line, prefix, "strides", tensor->strides, tensor->rank);
}

void blas1_trace_transform(blas1_handle h, const blas1_transform *t, const blas1_tensor *x,
                           const blas1_tensor *z) {
    static const char routine[] = "blas1_scalar_transform";
    const bool on_host = t->pointer_mode == BLAS1_POINTER_MODE_HOST;
    const bool shows_s = on_host && t->count > 0;
    const double s =
        shows_s ? bits_to_double(t->s_type, load_bits(t->s, type_size(t->s_type), 0)) : 0;
    if (h->log.kinds & BLAS1_LOG_TRACE) {
        log_line line = {""};
        blas1_append(&line, "%s op=%s x=%p", routine, blas1_op_name(t->op), x->data);
        append_tensor(&line, "x_", x);
        if (shows_s && t->s_type == BLAS1_TYPE_I64)
            blas1_append(&line, " s=%" PRId64, (int64_t)load_bits(t->s, 8, 0));
        else if (shows_s && t->s_type == BLAS1_TYPE_U64)
            blas1_append(&line, " s=%" PRIu64, load_bits(t->s, 8, 0));
        else if (shows_s)
            blas1_append(&line, " s=%.17g", s);
        else
            blas1_append(&line, " s=%p", t->s);
        blas1_append(&line, " s_type=%s z=%p", blas1_type_name(t->s_type), z->data);
        append_tensor(&line, "z_", z);
        blas1_append(&line, " pointer_mode=%s", on_host ? "host" : "device");
        blas1_write_log(h, &line);
    }
    if (h->log.kinds & BLAS1_LOG_BENCH) {
        log_line line = {""};
        blas1_start_replay(h, routine, &line);
        blas1_append(&line, " --op=%s --s-type=%s%s", blas1_op_name(t->op),
                     blas1_type_name(t->s_type), x->data == z->data ? " --in-place" : "");
        append_tensor(&line, "--x-", x);
        append_tensor(&line, "--z-", z);
        if (shows_s)
            blas1_append(&line, " --alpha %.17g", s);
        blas1_write_log(h, &line);
    }
}

/* The two fastest axes make a strided batch, and the others repeat it. */
static blas1_status check_view(blas1_handle h, const view *v, numerics_side side, bool on_host) {
    const int64_t items = v->rank > 1 ? v->extents[1] : 1;
    const int64_t per_batch = items * v->extents[0];
    blas1_status status = BLAS1_SUCCESS;
    for (int64_t batch = 0; !type_is_integer(v->type) && batch < v->count / per_batch && !status;
         batch++) {
        blas1_operand operand = {v->data, v->strides[0], v->rank > 1 ? v->strides[1] : 0,
                                 0,       v->type,       false};
        const argument a = {.name = v->name,
                            .operand = &operand,
                            .kind = ARGUMENT_VECTOR,
                            .roles = READ,
                            .on_host = on_host,
                            .length = v->extents[0],
                            .count = items};
        nonfinite_search search;
        finding found;
        int64_t rest = batch;
        for (int i = 2; i < v->rank; rest /= v->extents[i++])
            operand.data =
                (char *)operand.data + rest % v->extents[i] * v->strides[i] * type_size(v->type);
        blas1_start_search(&search, &a, NULL, true);
        status = blas1_find_nonfinite(h, &search, &found);
        if (!status && found.what) {
            found.index += batch * per_batch + found.item * v->extents[0];
            status = blas1_report_finding(h, side, v->name, found, false);
        }
    }
    return status;
}

/* Whether the result is the same for every x. */
static bool ignores_x(blas1_op op, double s) {
    switch (op) {
    case BLAS1_OP_SAFE_DIVIDE:
    case BLAS1_OP_DIVIDE_NO_NAN:
    case BLAS1_OP_POW:
    case BLAS1_OP_POW_DERIVATIVE:
    case BLAS1_OP_BOTH:
        return s == 0;
    case BLAS1_OP_EITHER:
        return s != 0;
    case BLAS1_OP_REVERSE_POW:
        return s == 1;
    default:
        return op == BLAS1_OP_SET;
    }
}

static blas1_status fetch_s(blas1_handle h, const blas1_transform *t, bool on_host, double *s) {
    const int size = type_size(t->s_type);
    uint64_t storage = 0;
    const blas1_span from = {(void *)t->s, 1, size, size, on_host};
    const blas1_span to = {&storage, 1, size, size, true};
    const blas1_status status = blas1_transfer(h, &to, &from);
    *s = bits_to_double(t->s_type, load_bits(&storage, size, 0));
    return status;
}

blas1_status blas1_check_transform_numerics(blas1_handle h, const blas1_transform *t,
                                            const view *views, numerics_side side) {
    const bool on_host = t->pointer_mode == BLAS1_POINTER_MODE_HOST;
    if (side == NUMERICS_OF_OUTPUTS)
        return check_view(h, &views[VIEW_Z], side, false);
    /* These two are how NaN and Inf are removed, so only what they let through counts. */
    if (t->op == BLAS1_OP_REPLACE_NAN || t->op == BLAS1_OP_COMPARE_AND_SET)
        return BLAS1_SUCCESS;
    double s = 0;
    blas1_status status = check_view(h, &views[VIEW_S], side, on_host);
    if (!status && t->params)
        status = check_view(h, &views[VIEW_PARAMS], side, on_host);
    if (!status)
        status = fetch_s(h, t, on_host, &s);
    return status || ignores_x(t->op, s) ? status : check_view(h, &views[VIEW_X], side, false);
}
