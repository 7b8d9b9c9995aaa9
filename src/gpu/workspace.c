/* Keeping uses of the workspace apart: across streams, and from captured graphs. */
#include "gpu/state.h"

blas1_status blas1_gpu_stream_captures(gpu_state *s, void *stream, bool *captures) {
    int state = GPU_CAPTURE_NONE;
    const int code = s->api->is_capturing(stream, &state);
    *captures = state != GPU_CAPTURE_NONE;
    return gpu_check(s, code, "asking whether the stream is under capture");
}

int blas1_gpu_capturing(blas1_context *context) {
    gpu_state *s = context->state;
    bool captures = false;
    int previous;
    if (!gpu_enter(s, &previous))
        blas1_gpu_stream_captures(s, context->stream, &captures);
    gpu_leave(s, previous);
    return captures;
}

blas1_status blas1_gpu_refuse_capture(gpu_state *s, const char *what) {
    bool captures = false;
    const blas1_status status = blas1_gpu_stream_captures(s, s->context->stream, &captures);
    if (!status && captures)
        return blas1_fail(s->context, BLAS1_ERROR_UNSUPPORTED,
                          "the stream is under capture, but %s has to wait for the device", what);
    return status;
}

/* Marks the end of the workspace's use on the busy stream, which a capture there makes impossible.
 */
static blas1_status record_last_use(gpu_state *s) {
    bool captures = false;
    if (!s->is_busy || s->is_recorded)
        return BLAS1_SUCCESS;
    blas1_status status = blas1_gpu_stream_captures(s, s->busy_stream, &captures);
    if (!status && !captures) {
        status = gpu_check(s, s->api->record_event(s->order_event, s->busy_stream),
                           "recording an event on the old stream");
        s->is_recorded = !status;
    }
    return status;
}

/* The new stream waits only once it uses the workspace: it may be under capture now. */
blas1_status blas1_gpu_change_stream(blas1_context *context, void *stream) {
    gpu_state *s = context->state;
    int previous;
    (void)stream;
    blas1_status status = gpu_enter(s, &previous);
    if (!status && record_last_use(s)) {
        /* The old stream is broken, which must not keep the handle from leaving it. */
        status = gpu_check(s, s->api->synchronize_device(), "waiting for the old stream");
        s->is_busy = s->is_busy && status;
    }
    gpu_leave(s, previous);
    if (!status) {
        s->left_work |= s->has_work;
        s->has_work = false;
        s->captured_scratch.memory = NULL;
    }
    return status;
}

blas1_status blas1_gpu_claim_workspace(gpu_state *s) {
    void *stream = s->context->stream;
    if (UNLIKELY(s->is_busy && (s->busy_stream != stream || s->is_recorded))) {
        blas1_status status = record_last_use(s);
        if (!status && !s->is_recorded)
            return blas1_fail(
                s->context, BLAS1_ERROR_UNSUPPORTED,
                "this call must follow the handle's work on a stream that is now under capture");
        if (!status)
            status = gpu_check(s, s->api->stream_wait_event(stream, s->order_event, 0),
                               "ordering the new stream after the old");
        if (status)
            return status;
    }
    s->is_busy = true;
    s->is_recorded = false;
    s->busy_stream = stream;
    return BLAS1_SUCCESS;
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
    return blas1_gpu_lease(s, &s->captured_scratch.memory);
}

blas1_status blas1_gpu_claim_scratch(gpu_state *s, gpu_launch *launch) {
    void *stream = s->context->stream;
    bool captures = false;
    blas1_status status = blas1_gpu_stream_captures(s, stream, &captures);
    if (!status)
        status = captures ? claim_captured_scratch(s) : blas1_gpu_claim_workspace(s);
    gpu_scratch *scratch = captures ? &s->captured_scratch : &s->scratch;
    if (!status && UNLIKELY(!scratch->tickets_are_zero)) {
        s->has_work = true;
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
