/* The host backend's vtable. */
#include <stdio.h>
#include <stdlib.h>

#include "backend_host/host.h"
#include "core/registry.h"

blas1_status blas1_host_start(blas1_context *context, host_state *state) {
    const blas1_status status = blas1_choose_isa(context, &state->isa);
    state->tuning = blas1_cpu_tuning();
    state->scheduler = (scheduler){.threads_used = 1};
    state->programs = (program_host){
        .machines = state->isa->programs, .tuning = &state->tuning, .scheduler = &state->scheduler};
    context->state = state;
    context->lane.limit = FAST_PATH_BYTES;
    for (int i = 0; i < BLAS1_PRECISION_COUNT; i++) {
        context->lane.kernels[i] = state->isa->kernels[i]->fast;
        context->lane.strided_kernels[i] = state->isa->kernels[i]->fast_strided;
    }
    return status;
}

static blas1_status create(blas1_context *context) {
    host_state *state = malloc(sizeof *state);
    if (!state)
        return blas1_fail(context, BLAS1_ERROR_OUT_OF_MEMORY, "no memory for a handle");
    const blas1_status status = blas1_host_start(context, state);
    if (status)
        free(state);
    else if (context->threads == 0)
        context->threads = blas1_default_threads_with_openmp();
    return status;
}

static void destroy(blas1_context *context) {
    host_state *state = context->state;
    free(state->programs.own.block);
    free(state->programs.for_team.block);
    free(state);
}

static blas1_status run_program(blas1_context *context, const struct blas1_program_job *job) {
    host_state *state = context->state;
    return blas1_host_run_program(context, &state->programs, job);
}

static blas1_status name_device(blas1_context *context, char *name, size_t size) {
    const host_isa *isa = NULL;
    const blas1_status status = blas1_choose_isa(context, &isa);
    if (!status)
        snprintf(name, size, "CPU (%s)", isa->name);
    return status;
}

const blas1_backend_vtable blas1_host_backend = {
    .version = BLAS1_BACKEND_VERSION,
    .name = "host",
    .name_device = name_device,
    .create = create,
    .destroy = destroy,
    .run = blas1_host_run,
    .transform = blas1_host_transform,
    .run_program = run_program,
};
