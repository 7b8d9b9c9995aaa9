/* The public functions of programs. */
#include "platform/clock.h"
#include "platform/text.h"
#include "program/api/program.h"

blas1_status blas1_program_create(blas1_handle handle, blas1_program *program, const char *text) {
    if (!handle || !program || !text)
        return blas1_refuse_null(handle, __func__, program ? "text" : "program");
    blas1_program p = malloc(sizeof *p);
    if (!p)
        return blas1_report(handle, __func__, out_of_memory(&handle->context));
    const blas1_status status = blas1_start_binding(&handle->context, text, &p->binding);
    if (status) {
        blas1_program_destroy(p);
        return blas1_report(handle, __func__, status);
    }
    if (handle->stamp == 0)
        handle->stamp = now_nanoseconds() + 1;
    p->handle = handle;
    p->handle_stamp = handle->stamp;
    blas1_format(p->label, sizeof p->label, "blas1_program_run(%.*s)",
                 NAME_OF(p->binding.syntax.name));
    *program = p;
    return BLAS1_SUCCESS;
}

blas1_status blas1_program_destroy(blas1_program program) {
    if (program)
        blas1_free_binding(&program->binding);
    free(program);
    return BLAS1_SUCCESS;
}

static blas1_status bind_program(blas1_handle h, blas1_program program, int count,
                                 const blas1_arg *args) {
    if (program->handle != h || program->handle_stamp != h->stamp)
        return blas1_fail(&h->context, BLAS1_ERROR_INVALID_VALUE,
                          "program belongs to another handle");
    if (!h->backend->run_program)
        return blas1_fail(&h->context, BLAS1_ERROR_UNSUPPORTED, "the %s backend has no programs",
                          h->backend->name);
    return blas1_bind(&h->context, &program->binding, count, args);
}

/* Only an array's lowest and highest elements are sure to be mapped. */
static blas1_status check_memory(blas1_handle h, const binding *b) {
    blas1_status status = BLAS1_SUCCESS;
    for (int i = 0; i < b->syntax.parameter_count && !status; i++) {
        const bound_argument *a = &b->arguments[i];
        const variable *parameter = &b->syntax.variables[i];
        const int64_t size = type_size(a->type);
        char name[68] = "'";
        if (a->count == 0)
            continue;
        const size_t length = (size_t)shown_length(parameter->length);
        memcpy(name + 1, parameter->name, length);
        name[length + 1] = '\'';
        const blas1_span ends = {(void *)a->lowest, a->count > 1 ? 2 : 1, size,
                                 (int64_t)(a->end - a->lowest) - size,
                                 a->given.kind == BLAS1_ARG_HOST};
        status = check_span(h, name, &ends);
    }
    return status;
}

blas1_status blas1_program_run(blas1_handle handle, blas1_program program, int count,
                               const blas1_arg *args) {
    if (!handle || !program)
        return blas1_refuse_null(handle, __func__, "program");
    blas1_status status = bind_program(handle, program, count, args);
    if (!status && handle->backend->check_span)
        status = check_memory(handle, &program->binding);
    if (!status)
        status = handle->instrumented ? blas1_run_instrumented(handle, program)
                                      : blas1_run_binding(handle, &program->binding);
    return status ? blas1_report(handle, program->label, status) : BLAS1_SUCCESS;
}

blas1_status blas1_program_explain(blas1_handle handle, blas1_program program, int count,
                                   const blas1_arg *args, char *buffer, size_t size) {
    if (!handle || !program || !buffer)
        return blas1_refuse_null(handle, __func__, program ? "buffer" : "program");
    const blas1_status status =
        size == 0 ? blas1_fail(&handle->context, BLAS1_ERROR_INVALID_SIZE, "size is 0")
                  : bind_program(handle, program, count, args);
    if (!status)
        blas1_explain_binding(&program->binding, buffer, size);
    return blas1_report(handle, __func__, status);
}
