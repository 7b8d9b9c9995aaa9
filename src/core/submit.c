#include "core/submit.h"

#include "core/checks.h"
#include "core/log.h"
#include "core/normalize.h"
#include "core/numerics.h"
#include "core/sequential.h"
#include "core/trace.h"
#include "ops/scalar_formulas.h"

/* A reduction over nothing stores 0 in each result, or its addend if it has one. */
static blas1_status store_empty_results(blas1_handle h, const blas1_call *call) {
    const blas1_operand *result = &call->result;
    const int size = type_size(result->type);
    const int64_t count = call->count * result->stride;
    const bool copies = has_role(call->kernel, AS_ADDEND);
    if (call->pointer_mode == BLAS1_POINTER_MODE_HOST || uses_host_memory(h)) {
        if (copies)
            memmove(result->data, call->scalars[0].data, (size_t)size);
        else
            memset(result->data, 0, (size_t)(count * size));
        return BLAS1_SUCCESS;
    }
    /* Zero is the same bits in every type, so 16-bit zeros clear any result. */
    static const float zero = 0;
    const blas1_call fill = {
        .kernel = OP(fill),
        .precision = BLAS1_PRECISION_B,
        .pointer_mode = BLAS1_POINTER_MODE_HOST,
        .n = count * size / 2,
        .count = 1,
        .vectors = {{.data = result->data, .inc = 1, .type = BLAS1_TYPE_BF16}},
        .scalars = {{.data = (void *)&zero, .inc = 1, .type = BLAS1_TYPE_F32}}};
    const blas1_call copy = {.kernel = OP(copy),
                             .precision = (blas1_precision)result->type,
                             .n = 1,
                             .count = 1,
                             .vectors = {copies ? call->scalars[0] : *result, *result}};
    return h->backend->run(&h->context, copies ? &copy : &fill);
}

static blas1_status run_checked(blas1_handle h, blas1_call *call, call_work work) {
    if (!has_elements(work))
        return work == WORK_NONE ? BLAS1_SUCCESS : store_empty_results(h, call);
    call->in_order = work == WORK_ITEMS_IN_ORDER;
    if (work == WORK_SEQUENTIAL)
        return blas1_run_sequentially(h, call);
    if (runs_in_the_core(h, call)) {
        for (int64_t item = 0; item < call->count; item++)
            apply_scalar_formula(call->kernel, call->scalars, item);
        return BLAS1_SUCCESS;
    }
    const bool can_read_scalars =
        call->pointer_mode == BLAS1_POINTER_MODE_HOST || uses_host_memory(h);
    scalar_copies copies;
    normalize_call(call->kernel, call, can_read_scalars ? COPY_ALL : COPY_NONE, &copies);
    return h->backend->run(&h->context, call);
}

/* The same steps as an ordinary call, with logging and the numerics check between them. */
NOINLINE blas1_status run_instrumented(blas1_handle h, const char *routine, blas1_call *call) {
    call_work work;
    blas1_status status = blas1_check_call(h, call, &work);
    if (status)
        return status;
    blas1_trace_call(h, routine, call, has_elements(work));

    const blas1_call checked = *call;
    const bool checks = h->check_numerics && has_elements(work) && !is_capturing(h);
    if (checks)
        status = blas1_check_numerics(h, &checked, NUMERICS_OF_INPUTS);
    double start = 0;
    if (!status)
        status = blas1_start_timing(h, &start);
    if (!status)
        status = run_checked(h, call, work);
    if (!status)
        status = blas1_finish_timing(h, routine, start);
    if (checks && !status)
        status = blas1_check_numerics(h, &checked, NUMERICS_OF_OUTPUTS);
    return status;
}

blas1_status blas1_submit(blas1_handle h, const char *routine, blas1_call *call) {
    if (!h)
        return BLAS1_ERROR_INVALID_HANDLE;
    call->pointer_mode = h->pointer_mode;
    if (call->count > 1 && takes_item_scalars(call->kernel) && !has_role(call->kernel, AS_PARAM))
        call->scalars[0].stride = call->scalars[1].stride = h->scalar_stride;

    blas1_status status;
    if (UNLIKELY(h->instrumented)) {
        status = run_instrumented(h, routine, call);
    } else {
        call_work work;
        status = blas1_check_call(h, call, &work);
        if (!status)
            status = run_checked(h, call, work);
    }
    return UNLIKELY(status) ? blas1_report(h, routine, status) : status;
}
