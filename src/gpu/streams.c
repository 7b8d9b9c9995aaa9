/* Keeping track of a handle's work as it moves between streams and threads. */
#include "gpu/state.h"
#include "platform/atomic.h"
#include "platform/thread_local.h"

void blas1_gpu_note_stream_idle(gpu_state *s) {
    s->pending.on_stream = s->pending.from_this_call = s->pending.unfenced = false;
    if (s->workspace_use == WORKSPACE_ON_STREAM) {
        s->workspace_use = WORKSPACE_IDLE;
        s->outbox_in_use = false;
    }
}

/* Also false for the legacy stream if using it would invalidate another stream's capture. */
static bool can_take_fence(gpu_state *s, void *stream) {
    int state = GPU_CAPTURE_NONE;
    return !s->api->is_capturing(stream, &state) && state == GPU_CAPTURE_NONE;
}

/* Makes the fence follow the stream's work so far, as well as all that it followed before. */
static int extend_fence(gpu_state *s, gpu_fence *fence, void *stream) {
    const gpu_api *api = s->api;
    const int mode = gpu_relax(api);
    int code = fence->stream ? 0 : api->create_stream(&fence->stream, GPU_STREAM_NON_BLOCKING);
    /* ROCm crashes on an event that was recorded on the legacy stream under its other name. */
    if (!code)
        code = api->record_event(fence->event, gpu_is_legacy_stream(stream) ? NULL : stream);
    if (!code)
        code = api->stream_wait_event(fence->stream, fence->event, 0);
    if (!code)
        code = api->record_event(fence->event, fence->stream);
    gpu_unrelax(api, mode);
    return code;
}

static bool fence_work(gpu_state *s, void *stream) {
    const bool failed = extend_fence(s, &s->workspace.all_work, stream) != 0;
    /* A failure may have left the event without what it followed before. */
    s->pending.untracked |= failed;
    s->pending.fenced |= !failed;
    return !failed;
}

bool blas1_gpu_fence_call(gpu_state *s) {
    int state = GPU_CAPTURE_NONE;
    if (s->api->is_capturing(s->context->stream, &state))
        return false;
    /* Captured work is the graph's, not the handle's. */
    if (state != GPU_CAPTURE_NONE)
        return true;
    s->fences_left--;
    s->pending.unfenced = !fence_work(s, s->context->stream);
    return !s->pending.unfenced;
}

/* Synchronising the device invalidates every capture that is open on it, in any capture mode.
 * Freeing memory waits for the same work, and in relaxed mode leaves captures alone. */
static int wait_for_device(gpu_state *s) {
    void *memory = NULL;
    if (!s->device->properties.captures_kernels || s->api->allocate(&memory, 1))
        return s->api->synchronize_device();
    return s->api->release(memory);
}

blas1_status blas1_gpu_wait_for_all_work(gpu_state *s) {
    gpu_pending *pending = &s->pending;
    void *stream = s->context->stream;
    const bool stream_exists = (uintptr_t)stream <= GPU_STREAM_PER_THREAD;
    if (pending->unfenced && !pending->untracked)
        pending->untracked = !(stream_exists && can_take_fence(s, stream) && fence_work(s, stream));
    if (pending->on_legacy_stream && !pending->untracked)
        pending->untracked = !(can_take_fence(s, NULL) && fence_work(s, NULL));
    const int mode = gpu_relax(s->api);
    int code = 0;
    if (pending->untracked)
        code = wait_for_device(s);
    else if (pending->fenced)
        code = blas1_gpu_wait_for_event(s, s->workspace.all_work.event);
    gpu_unrelax(s->api, mode);
    if (!code) {
        *pending = (gpu_pending){0};
        s->workspace_use = WORKSPACE_IDLE;
        s->outbox_in_use = false;
    }
    return gpu_check(s, code, "the handle's earlier work");
}

static bool fence_workspace(gpu_state *s) {
    gpu_fence *fence = &s->workspace.last_use;
    void *stream = s->context->stream;
    if (!can_take_fence(s, stream))
        return false;
    return !(s->runtime->events_outlive_streams ? s->api->record_event(fence->event, stream)
                                                : extend_fence(s, fence, stream));
}

/* The new stream waits for the old only once it uses the workspace, since it may be under capture
 * now. An old stream that is broken or under capture does not keep the handle from leaving it. */
blas1_status blas1_gpu_change_stream(blas1_context *context, void *stream) {
    gpu_state *s = context->state;
    int previous;
    (void)stream;
    const blas1_status status = gpu_enter(s, &previous);
    if (status)
        return status;
    if (s->workspace_use == WORKSPACE_ON_STREAM)
        s->workspace_use = fence_workspace(s) ? WORKSPACE_BEFORE_FENCE : WORKSPACE_UNTRACKED;
    if (gpu_is_legacy_stream(context->stream))
        s->pending.on_legacy_stream |= s->pending.unfenced;
    else
        s->pending.untracked |= s->pending.unfenced;
    s->pending.on_stream = s->pending.unfenced = false;
    s->captured_scratch.memory = NULL;
    gpu_leave(s, previous);
    return BLAS1_SUCCESS;
}

DEFINE_THREAD_LOCAL(uint64_t, thread_number)

/* The system's ids will not do, since a new thread may get that of one that has ended. */
static uint64_t this_thread(void) {
    static uint64_t threads_seen;
    uint64_t *number = thread_number();
    if (!*number)
        *number = fetch_and_add(&threads_seen, 1) + 1;
    return *number;
}

blas1_status blas1_gpu_follow_thread(gpu_state *s) {
    gpu_pending *pending = &s->pending;
    void *stream = s->context->stream;
    const uint64_t thread = this_thread();
    blas1_status status = BLAS1_SUCCESS;
    if (LIKELY(thread == s->thread))
        return BLAS1_SUCCESS;
    if (pending->on_stream) {
        /* A handle that has moved once is likely to move again. */
        s->fences_left = FENCED_CALLS;
        pending->untracked |= pending->unfenced;
        if (pending->untracked || !can_take_fence(s, stream))
            status = blas1_gpu_wait_for_all_work(s);
        else if (pending->fenced)
            status = gpu_check(s, s->api->stream_wait_event(stream, s->workspace.all_work.event, 0),
                               "ordering this thread's stream after the last one's");
    }
    if (!status)
        s->thread = thread;
    s->captured_scratch.memory = NULL;
    return status;
}
