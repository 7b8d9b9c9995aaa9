/* Turning a call into launches, in pieces that fit the workspace and the grid. */
#include "gpu/state.h"

blas1_status blas1_gpu_launch(gpu_state *s, gpu_function *function, int module, const char *name,
                              const char *form, int64_t blocks, void *argument) {
    if (UNLIKELY(!function->handle)) {
        const blas1_status status = blas1_gpu_find_function(s, module, name, form, function);
        if (status)
            return status;
    }
    if (UNLIKELY(!s->device->properties.captures_kernels)) {
        const blas1_status status = blas1_gpu_refuse_captured_launch(s);
        if (status)
            return status;
    }
    gpu_note_work(s);
    return gpu_check(s,
                     s->runtime->launch(function, (unsigned)blocks, s->context->stream, argument),
                     "launching a kernel");
}

static blas1_status launch_kernel(gpu_state *s, int module, blas1_kernel kernel, gpu_plan plan,
                                  void *argument) {
    static const char *const forms[FORM_COUNT] = {"narrow", "wide", "short"};
    return blas1_gpu_launch(s, &s->functions[module][kernel][plan.form], module,
                            blas1_kernel_name(kernel), forms[plan.form], plan.blocks, argument);
}

static blas1_status run_scalar_formula(gpu_state *s, const blas1_call *call) {
    const int64_t limit = MAX_BLOCKS * BLOCK;
    blas1_status status = BLAS1_SUCCESS;
    for (int64_t first = 0; first < call->count && !status; first += limit) {
        gpu_scalar_launch launch = {.count = min64(limit, call->count - first)};
        for (int i = 0; i < info_of(call->kernel).scalars; i++)
            launch.scalars[i] = skip_items(call->scalars[i], first);
        const gpu_plan plan = {FORM_NARROW, divide_up(launch.count, BLOCK)};
        status = launch_kernel(s, BLAS1_PRECISION_SD, call->kernel, plan, &launch);
    }
    return status;
}

/* Host-mode scalars for each item are too many for a kernel's arguments. */
static bool stages_scalars(const blas1_call *call) {
    return call->pointer_mode == BLAS1_POINTER_MODE_HOST && !is_combination(call->kernel) &&
           has_item_scalars(call);
}

static int64_t staged_item_bytes(const blas1_call *call, int scalar) {
    return (int64_t)scalar_length(call->kernel, scalar) * type_size(call->scalars[scalar].type);
}

static void pack_scalar(const blas1_call *call, int scalar, int64_t item, char *to) {
    const blas1_type type = call->scalars[scalar].type;
    const size_t size = (size_t)type_size(type);
    const char *from = blas1_item_address(&call->scalars[scalar], item);
    memcpy(to, from, size);
    for (int i = 1; i < scalar_length(call->kernel, scalar); i++)
        if (param_stores(read_part(from, type, 0), i))
            memcpy(to + size * (size_t)i, from + size * (size_t)i, size);
}

/* Each scalar has half of the staging area. */
static blas1_status stage_scalars(gpu_state *s, const blas1_call *call, int64_t first,
                                  gpu_launch *launch) {
    /* The copy for an earlier piece, or call, may still be reading the outbox. */
    blas1_status status = blas1_gpu_claim_workspace(s);
    if (!status && s->outbox_in_use)
        status = blas1_gpu_wait(s);
    if (!status)
        status = blas1_gpu_claim_workspace(s);
    for (int i = 0; i < info_of(call->kernel).scalars && !status; i++) {
        const int64_t offset = (int64_t)i * STAGING_BYTES / 2;
        const int64_t item_bytes = staged_item_bytes(call, i);
        const int64_t bytes = launch->count * item_bytes;
        const blas1_span from = {s->workspace.outbox + offset, 1, bytes, bytes, true};
        const blas1_span to = {s->workspace.staging + offset, 1, bytes, bytes, false};
        for (int64_t item = 0; item < launch->count; item++)
            pack_scalar(call, i, first + item, s->workspace.outbox + offset + item * item_bytes);
        launch->scalars[i] = (blas1_operand){.data = to.first,
                                             .inc = 1,
                                             .stride = scalar_length(call->kernel, i),
                                             .type = call->scalars[i].type};
        gpu_note_work(s);
        s->outbox_in_use = true;
        status = gpu_check(s, s->runtime->copy(&to, &from, s->context->stream), "copying scalars");
    }
    return status;
}

static blas1_status pass_scalars(gpu_state *s, const blas1_call *call, int64_t first,
                                 gpu_combine_launch *whole) {
    gpu_launch *launch = &whole->common;
    const int scalars = info_of(call->kernel).scalars;
    const bool on_host = call->pointer_mode == BLAS1_POINTER_MODE_HOST;
    launch->source = has_item_scalars(call) ? SCALARS_PER_ITEM : SCALARS_SHARED;
    if (scalars == 0)
        return BLAS1_SUCCESS;
    if (stages_scalars(call))
        return stage_scalars(s, call, first, launch);
    if (!on_host) {
        for (int i = 0; i < scalars; i++) {
            launch->scalars[i] = skip_items(call->scalars[i], first);
            launch->modifiers[i] = call->modifiers[i];
        }
        return BLAS1_SUCCESS;
    }
    launch->source = SCALARS_BY_VALUE;
    launch->k = fetch_call_coefficients(call, first);
    for (int i = 0; is_combination(call->kernel) && i < launch->count; i++)
        whole->alpha[i] = fetch_call_coefficients(call, first + i).value[0];
    return BLAS1_SUCCESS;
}

static blas1_status launch_reduction(gpu_state *s, const blas1_call *call, int64_t first,
                                     gpu_plan plan, gpu_launch *launch) {
    const bool to_host = call->pointer_mode == BLAS1_POINTER_MODE_HOST;
    void *results = skip_items(call->result, first).data;
    blas1_status status = BLAS1_SUCCESS;
    if (launch->blocks_per_item > 1)
        status = blas1_gpu_claim_scratch(s, launch);
    else if (to_host)
        status = blas1_gpu_claim_workspace(s);
    launch->result_type = call->result.type;
    launch->results = to_host ? s->workspace.mailbox : results;
    launch->tag = to_host ? blas1_gpu_next_tag(s) : 0;
    if (!status)
        status = launch_kernel(s, call->precision, call->kernel, plan, launch);
    if (!status && to_host)
        status =
            blas1_gpu_collect(s, results, call->result.type, launch->count * call->result.stride);
    /* A kernel that writes nothing else has done all its work once its results are in. */
    if (!status && to_host && !info_of(call->kernel).writes)
        blas1_gpu_note_stream_idle(s);
    return status;
}

/* Items first to first + count - 1, and of each the n elements from `start` on. */
static blas1_status run_piece(gpu_state *s, const blas1_call *call, int64_t first, int64_t count,
                              int64_t start, int64_t n) {
    const op_info op = info_of(call->kernel);
    gpu_combine_launch whole;
    gpu_launch *launch = &whole.common;
    memset(launch, 0, sizeof *launch);
    launch->n = n;
    launch->count = count;
    for (int i = 0; i < op.vectors; i++) {
        blas1_operand *vector = &launch->vectors[i];
        *vector = skip_items(call->vectors[i], first);
        if (vector->indirect)
            vector->offset += start * vector->inc;
        else
            vector->data = (char *)vector->data + start * vector->inc * type_size(vector->type);
    }
    const blas1_status status = pass_scalars(s, call, first, &whole);
    if (status || (launch->k.is_identity && launch->source == SCALARS_BY_VALUE))
        return status;
    const gpu_plan plan = blas1_gpu_plan(&s->device->properties, call, launch);
    return op.results ? launch_reduction(s, call, first, plan, launch)
                      : launch_kernel(s, call->precision, call->kernel, plan, &whole);
}

static blas1_status run_vectors(gpu_state *s, const blas1_call *call) {
    const bool reduces = info_of(call->kernel).results > 0;
    /* A reduction's blocks loop, but an update has a thread for every unit. */
    const int64_t longest = reduces ? call->n : (MAX_BLOCKS - 1) * BLOCK;
    int64_t limit = blas1_gpu_item_limit(call);
    blas1_status status = BLAS1_SUCCESS;
    if (stages_scalars(call)) {
        limit = min64(limit, STAGING_BYTES / 2 /
                                 staged_item_bytes(call, info_of(call->kernel).scalars - 1));
        status = blas1_gpu_refuse_capture(s, "a call with host-mode scalars for each item");
    } else if (reduces && call->pointer_mode == BLAS1_POINTER_MODE_HOST) {
        status = blas1_gpu_refuse_capture(s, "a result in host pointer mode");
    }
    for (int64_t first = 0; first < call->count && !status; first += limit)
        for (int64_t left = call->n; left > 0 && !status; left -= longest)
            status = run_piece(s, call, first, min64(limit, call->count - first), call->n - left,
                               min64(longest, left));
    return status;
}

/* A y with increment 0 takes all of one x before any of the next, as a loop of axpy does. */
static blas1_status run_as_axpys(gpu_state *s, const blas1_call *call) {
    blas1_call axpy = *call;
    blas1_status status = BLAS1_SUCCESS;
    axpy.kernel = OP(axpy);
    axpy.count = 1;
    for (int64_t item = 0; item < call->count && !status; item++) {
        axpy.vectors[0] = skip_items(call->vectors[0], item);
        axpy.scalars[0] = skip_items(call->scalars[0], item);
        status = run_vectors(s, &axpy);
    }
    return status;
}

blas1_status blas1_gpu_run(blas1_context *context, const blas1_call *call) {
    gpu_state *s = context->state;
    int previous;
    blas1_status status = gpu_enter(s, &previous);
    if (status)
        return status;
    if (info_of(call->kernel).sweep == SWEEP_scalar)
        status = run_scalar_formula(s, call);
    else if (is_combination(call->kernel) && call->vectors[1].inc == 0)
        status = run_as_axpys(s, call);
    else
        status = run_vectors(s, call);
    gpu_leave(s, previous);
    return status;
}
