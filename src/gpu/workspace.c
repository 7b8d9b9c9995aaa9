/* A handle's workspace: allocating it, and keeping its uses apart across streams and graphs. */
#include <string.h>

#include "gpu/state.h"

enum { MAILBOX_BYTES = sizeof(uint64_t) * MAILBOX_WORDS };

static int allocate_workspace(const gpu_runtime *runtime, gpu_workspace *w) {
    const gpu_api *api = runtime->api;
    const unsigned for_host =
        GPU_EVENT_BLOCKING_SYNC | GPU_EVENT_DISABLE_TIMING | runtime->wait_flags;
    void *pinned = NULL;
    int code = api->allocate(&w->scratch.memory, SCRATCH_BYTES + STAGING_BYTES);
    if (!code)
        code = api->allocate_pinned(&pinned, MAILBOX_BYTES + STAGING_BYTES, runtime->pinned_flags);
    w->mailbox = pinned;
    if (!code)
        code = api->create_event(&w->wait_event, for_host);
    if (!code)
        code = api->create_event(&w->all_work.event, for_host);
    if (!code)
        code = api->create_event(&w->last_use.event, GPU_EVENT_DISABLE_TIMING);
    if (code)
        return code;
    w->staging = (char *)w->scratch.memory + SCRATCH_BYTES;
    w->outbox = (char *)pinned + MAILBOX_BYTES;
    memset(pinned, 0, MAILBOX_BYTES);
    return 0;
}

static void release_fence(const gpu_api *api, const gpu_fence *fence) {
    if (fence->event)
        api->destroy_event(fence->event);
    if (fence->stream)
        api->destroy_stream(fence->stream);
}

static void release_workspace(const gpu_api *api, const gpu_workspace *w) {
    release_fence(api, &w->last_use);
    release_fence(api, &w->all_work);
    if (w->wait_event)
        api->destroy_event(w->wait_event);
    if (w->mailbox)
        api->release_pinned(w->mailbox);
    if (w->scratch.memory)
        api->release(w->scratch.memory);
}

blas1_status blas1_gpu_open_workspace(gpu_state *s) {
    if (blas1_gpu_take_spare_workspace(s))
        return BLAS1_SUCCESS;
    const int code = allocate_workspace(s->runtime, &s->workspace);
    if (code)
        release_workspace(s->api, &s->workspace);
    return gpu_check(s, code, "allocating the workspace");
}

void blas1_gpu_close_workspace(gpu_state *s, bool is_idle) {
    s->workspace.scratch.tickets_are_zero = false;
    if (!is_idle || !blas1_gpu_keep_spare_workspace(s))
        release_workspace(s->api, &s->workspace);
}

blas1_status blas1_gpu_claim_workspace(gpu_state *s) {
    blas1_status status = BLAS1_SUCCESS;
    if (UNLIKELY(s->workspace_use == WORKSPACE_BEFORE_FENCE))
        status = gpu_check(
            s, s->api->stream_wait_event(s->context->stream, s->workspace.last_use.event, 0),
            "ordering the new stream after the old");
    else if (UNLIKELY(s->workspace_use == WORKSPACE_UNTRACKED))
        status = blas1_gpu_wait_for_all_work(s);
    if (!status)
        s->workspace_use = WORKSPACE_ON_STREAM;
    return status;
}

/* Calls that one capture takes on one stream run in order, so they can share their scratch. */
static blas1_status claim_captured_scratch(gpu_state *s) {
    unsigned long long id = 0;
    const blas1_status status = gpu_check(s, s->runtime->identify_capture(s->context->stream, &id),
                                          "identifying the capture");
    if (status || (s->captured_scratch.memory && id == s->capture_id))
        return status;
    s->captured_scratch = (gpu_scratch){NULL, false};
    s->capture_id = id;
    s->owns_leases = !s->runtime->watch_graph;
    return blas1_gpu_lease(s, &s->captured_scratch.memory);
}

blas1_status blas1_gpu_claim_scratch(gpu_state *s, gpu_launch *launch) {
    void *stream = s->context->stream;
    bool captures = false;
    blas1_status status = blas1_gpu_stream_captures(s, stream, &captures);
    if (!status && captures && !s->device->properties.captures_kernels)
        return blas1_gpu_refuse_captured_launch(s);
    if (!status)
        status = captures ? claim_captured_scratch(s) : blas1_gpu_claim_workspace(s);
    gpu_scratch *scratch = captures ? &s->captured_scratch : &s->workspace.scratch;
    if (!status && UNLIKELY(!scratch->tickets_are_zero)) {
        gpu_note_work(s);
        status = gpu_check(
            s, s->api->set_bytes(scratch->memory, 0, sizeof(uint32_t) * MAX_TICKETS, stream),
            "clearing the scratch");
        scratch->tickets_are_zero = !status;
    }
    if (!status) {
        launch->tickets = scratch->memory;
        launch->partials = (uint64_t *)(void *)(launch->tickets + MAX_TICKETS);
    }
    return status;
}
