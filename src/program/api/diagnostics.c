/* Logging a program's run, and its numerics check. */
#include <inttypes.h>

#include "core/arguments.h"
#include "core/log.h"
#include "ops/transform/convert.h"
#include "program/api/program.h"
#include "program/words.h"

static void append_list(log_line *line, const int64_t *list, int count, const char *between) {
    for (int i = 0; i < count; i++)
        blas1_append(line, "%s%" PRId64, i ? between : ":", list[i]);
}

static void append_host_value(log_line *line, const bound_argument *a, const char *before) {
    const blas1_type type = part_type(a->type);
    const word value = blas1_read_word(type, a->data);
    if (type == BLAS1_TYPE_U64)
        blas1_append(line, "%s%" PRIu64, before, value);
    else if (type_is_integer(type))
        blas1_append(line, "%s%" PRId64, before, (int64_t)value);
    else
        blas1_append(line, "%s%.17g", before, bits_double(value));
}

/* As blas1-bench reads it: F32:4x5:5x1 for a shape and strides, or F64=2.5 for a host scalar. */
static void append_argument(log_line *line, const binding *b, int parameter) {
    const bound_argument *a = &b->arguments[parameter];
    const int first = b->plans->signature.arguments[parameter].same_as;
    blas1_append(line, "%s", blas1_type_name(a->type));
    append_list(line, a->extents, a->rank, "x");
    append_list(line, a->strides, a->rank, "x");
    if (a->given.kind == BLAS1_ARG_HOST && has_bit(b->plans->reads, first))
        append_host_value(line, a, "=");
    else if (a->given.kind == BLAS1_ARG_HOST)
        blas1_append(line, "=");
}

static void write_trace(blas1_handle h, blas1_program program) {
    const binding *b = &program->binding;
    log_line line = {""};
    blas1_append(&line, "%s", program->label);
    for (int i = 0; i < b->syntax.parameter_count; i++) {
        blas1_append(&line, " %.*s=%p:", NAME_OF(b->syntax.variables[i]),
                     b->arguments[i].given.tensor.data);
        append_argument(&line, b, i);
    }
    blas1_append(&line, " passes=%d", b->plans->image->passes);
    blas1_write_log(h, &line);
}

/* The text goes on one line, without its comments. No token has a quote in it. */
static void write_replay(blas1_handle h, blas1_program program) {
    const binding *b = &program->binding;
    lexer l = blas1_start_lexer(&h->context, b->syntax.text);
    const char *last_end = NULL;
    log_line line = {""};
    token t;
    blas1_append(&line, "blas1-bench --backend %s --threads %d --program '", h->backend->name,
                 h->context.threads);
    for (; !blas1_next_token(&l, &t) && t.kind != TOKEN_END; last_end = t.text + t.length)
        blas1_append(&line, "%s%.*s", last_end && last_end != t.text ? " " : "", t.length, t.text);
    blas1_append(&line, "'");
    for (int i = 0; i < b->syntax.parameter_count; i++) {
        const int first = b->plans->signature.arguments[i].same_as;
        blas1_append(&line, "%s", i ? "," : " --args ");
        if (first == i)
            append_argument(&line, b, i);
        else
            blas1_append(&line, "@%d", first);
    }
    if (strlen(line.text) == sizeof line.text - 1) {
        line.text[0] = '\0';
        blas1_append(&line, "# %s is too long for a line", program->label);
    }
    blas1_write_log(h, &line);
}

/* The search is a program too, so it takes any type and layout on any backend. */
static const char search_text[] = "search(x, first, is_nan) {"
                                  "    first = any(!isfinite(x)) ? argmax(!isfinite(x)) : -1;"
                                  "    is_nan = any(isnan(x)) && argmax(isnan(x)) == first"
                                  "}";

static blas1_status check_numerics(blas1_handle h, const binding *b, binding *search,
                                   bool outputs) {
    const uint32_t checked = outputs ? written_parameters(&b->syntax) : b->plans->reads;
    for (int i = 0; i < b->syntax.parameter_count; i++) {
        int64_t first = -1;
        uint8_t is_nan = 0;
        blas1_arg args[3];
        args[0] = b->arguments[i].given;
        args[1] = blas1_host_arg(BLAS1_TYPE_I64, &first);
        args[2] = blas1_host_arg(BLAS1_TYPE_BOOL, &is_nan);
        if (!has_bit(checked, i) || type_is_integer(b->arguments[i].type))
            continue;
        blas1_status status = blas1_bind(&h->context, search, LENGTH(args), args);
        if (!status)
            status = blas1_run_binding(h, search);
        if (status)
            return status;
        if (first >= 0)
            return blas1_fail(&h->context, BLAS1_ERROR_NUMERICS, "%s %.*s has %s at index %" PRId64,
                              outputs ? "output" : "input", NAME_OF(b->syntax.variables[i]),
                              is_nan ? "NaN" : "Inf", first + 1);
    }
    return BLAS1_SUCCESS;
}

static blas1_status run_timed(blas1_handle h, blas1_program program) {
    double start = 0;
    blas1_status status = blas1_start_timing(h, &start);
    if (!status)
        status = blas1_run_binding(h, &program->binding);
    return status ? status : blas1_finish_timing(h, program->label, start);
}

blas1_status blas1_run_instrumented(blas1_handle h, blas1_program program) {
    if (h->log.kinds & BLAS1_LOG_TRACE)
        write_trace(h, program);
    if (h->log.kinds & BLAS1_LOG_BENCH)
        write_replay(h, program);
    if (!h->check_numerics || is_capturing(h))
        return run_timed(h, program);
    binding search;
    blas1_status status = blas1_start_binding(&h->context, search_text, &search);
    if (!status)
        status = check_numerics(h, &program->binding, &search, false);
    if (!status)
        status = run_timed(h, program);
    if (!status)
        status = check_numerics(h, &program->binding, &search, true);
    blas1_free_binding(&search);
    return status;
}
