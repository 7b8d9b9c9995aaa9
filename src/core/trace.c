#include "core/trace.h"

#include <inttypes.h>

#include "core/arguments.h"
#include "core/log.h"
#include "ops/coefficients.h"

static const char *mode_name(blas1_pointer_mode mode) {
    return mode == BLAS1_POINTER_MODE_HOST ? "host" : "device";
}

static bool shows_value(const argument *a, bool scalars_checked) {
    return scalars_checked && a->kind != ARGUMENT_VECTOR && a->on_host && (a->roles & READ) &&
           !has_many_items(a);
}

static void append_argument(log_line *line, const argument *a, bool scalars_checked) {
    const blas1_operand *operand = a->operand;
    const char *name = a->kind == ARGUMENT_DENOMINATOR ? "over" : a->name;
    if (shows_value(a, scalars_checked)) {
        const number value = read_number(blas1_item_address(operand, 0), operand->type);
        const int digits = part_type(operand->type) == BLAS1_TYPE_F64 ? 17 : 9;
        blas1_append(line, " %s%s=%.*g", name, a->length > 1 ? "[0]" : "", digits, value.re);
        if (type_is_complex(operand->type))
            blas1_append(line, "%+.*gi", digits, value.im);
    } else {
        blas1_append(line, " %s=%p", name, operand->data);
    }
    if (a->kind == ARGUMENT_VECTOR)
        blas1_append(line, " inc%s=%" PRId64, a->name, operand->inc);
    if (a->kind != ARGUMENT_RESULT && a->count > 1 && !operand->indirect &&
        (a->kind == ARGUMENT_VECTOR || operand->stride != 0))
        blas1_append(line, " stride_%s=%" PRId64, a->name, operand->stride);
}

/* A mixed-precision routine's types, as the manual's table spells them. */
static void append_types(log_line *line, const char *routine, const char *label,
                         const blas1_call *call) {
    static const char letters[] = "hbsdcz";
    const op_info op = info_of(call->kernel);
    if (!strstr(routine, "_ex"))
        return;
    const char vectors = letters[op.vectors ? call->vectors[0].type : call->scalars[0].type];
    const char arithmetic = letters[arithmetic_type(call->precision)];
    if (has_flag(call->kernel, HAS_MATRIX) || !op.vectors)
        blas1_append(line, "%s%c%c%c", label, vectors, letters[call->scalars[op.scalars - 1].type],
                     arithmetic);
    else if (op.scalars)
        blas1_append(line, "%s%c%c%c", label, letters[call->scalars[0].type], vectors, arithmetic);
    else if (op.sweep == SWEEP_sum)
        blas1_append(line, "%s%c%c%c", label, vectors, letters[call->result.type],
                     letters[natural_result_type(call->kernel, call->precision)]);
    else
        blas1_append(line, "%s%c", label, vectors);
}

static void write_trace(blas1_handle h, const char *routine, const blas1_call *call,
                        bool scalars_checked) {
    argument_list list;
    blas1_list_arguments(call, &list);
    log_line line = {""};
    blas1_append(&line, "%s", routine);
    if (info_of(call->kernel).vectors)
        blas1_append(&line, " n=%" PRId64, call->n);
    for (int i = 0; i < list.count; i++)
        append_argument(&line, &list.at[i], scalars_checked);
    if (call->count != 1)
        blas1_append(&line, " count=%" PRId64, call->count);
    append_types(&line, routine, " types=", call);
    blas1_append(&line, " pointer_mode=%s", mode_name(call->pointer_mode));
    blas1_write_log(h, &line);
}

void blas1_start_replay(blas1_handle h, const char *routine, log_line *line) {
    blas1_append(line, "blas1-bench --backend %s --threads %d --pointer-mode %s --routine %s",
                 h->backend->name, h->context.threads, mode_name(h->pointer_mode),
                 routine + strlen(strncmp(routine, "blas1_mpi_", 10) ? "blas1_" : "blas1_mpi_"));
}

static void write_replay(blas1_handle h, const char *routine, const blas1_call *call,
                         bool scalars_checked) {
    const op_info op = info_of(call->kernel);
    log_line line = {""};
    blas1_start_replay(h, routine, &line);
    append_types(&line, routine, " --types ", call);
    blas1_append(&line, " --n %" PRId64 " --count %" PRId64, call->n, call->count);
    for (int i = 0; i < op.vectors; i++)
        blas1_append(&line, "%s%" PRId64, i ? "," : " --inc ", call->vectors[i].inc);
    if (strstr(routine, "_strided"))
        for (int i = 0; i < op.vectors; i++)
            blas1_append(&line, "%s%" PRId64, i ? "," : " --stride ", call->vectors[i].stride);
    if (has_flag(call->kernel, IS_IN_PLACE_FORM))
        blas1_append(&line, " --in-place");
    if (op.scalars && op.vectors) {
        argument_list list;
        blas1_list_arguments(call, &list);
        const argument first = list.at[0];
        if (shows_value(&first, scalars_checked))
            blas1_append(&line, " --alpha %.17g",
                         read_part(blas1_item_address(first.operand, 0), first.operand->type, 0));
        else if (has_item_scalars(call) && takes_item_scalars(call->kernel))
            blas1_append(&line, " --item-scalars");
    }
    blas1_write_log(h, &line);
}

void blas1_trace_call(blas1_handle h, const char *routine, const blas1_call *call,
                      bool scalars_checked) {
    if (h->log.kinds & BLAS1_LOG_TRACE)
        write_trace(h, routine, call, scalars_checked);
    if (h->log.kinds & BLAS1_LOG_BENCH)
        write_replay(h, routine, call, scalars_checked);
}
