/* Waiting for the device: by spinning while that is the quicker way, then by blocking. */
#include "core/clock.h"
#include "gpu/state.h"

/* Waking from a block costs tens of microseconds, which past this is a few percent of the wait. */
static const double spin_seconds = 2e-3;

static void note_stream_idle(gpu_state *s) {
    s->has_work = false;
    if (s->busy_stream == s->context->stream)
        s->is_busy = s->outbox_in_use = false;
}

/* A failed stream fails the event too, so this cannot hang on one. */
static blas1_status wait_for_stream(gpu_state *s, double spin_until) {
    const int mode = gpu_relax(s->api);
    int code = s->api->record_event(s->wait_event, s->context->stream);
    if (!code) {
        code = GPU_NOT_READY;
        while (code == GPU_NOT_READY && now_seconds() < spin_until)
            code = s->api->query_event(s->wait_event);
    }
    if (code == GPU_NOT_READY)
        code = s->api->synchronize_event(s->wait_event);
    gpu_unrelax(s->api, mode);
    if (!code)
        note_stream_idle(s);
    return gpu_check(s, code, "work on the stream");
}

blas1_status blas1_gpu_wait(gpu_state *s) {
    return wait_for_stream(s, now_seconds() + spin_seconds);
}

blas1_status blas1_gpu_synchronize(blas1_context *context) {
    gpu_state *s = context->state;
    int previous;
    blas1_status status = gpu_enter(s, &previous);
    if (!status)
        status = blas1_gpu_refuse_capture(s, "synchronizing");
    if (!status)
        status = blas1_gpu_wait(s);
    gpu_leave(s, previous);
    return status;
}

uint32_t blas1_gpu_next_tag(gpu_state *s) {
    if (UNLIKELY(++s->last_tag == 0)) {
        memset(s->mailbox, 0, sizeof(uint64_t) * MAILBOX_WORDS);
        s->last_tag = 1;
    }
    return s->last_tag;
}

static bool has_arrived(const gpu_state *s, int64_t word) {
    return __atomic_load_n(&s->mailbox[word], __ATOMIC_ACQUIRE) >> 32 == s->last_tag;
}

static blas1_status await_words(gpu_state *s, int64_t words) {
    const int polls_between_clocks = 256;
    double deadline = 0;
    /* The last word is among the last to come, so polling it leaves the other lines in peace. */
    int64_t word = words - 1;
    for (;;) {
        for (int polls = 0; polls < polls_between_clocks; polls++) {
            while (word >= 0 && has_arrived(s, word))
                word--;
            if (word < 0)
                return BLAS1_SUCCESS;
        }
        const double now = now_seconds();
        if (deadline == 0)
            deadline = now + spin_seconds;
        if (now > deadline)
            break;
    }
    const blas1_status status = wait_for_stream(s, 0);
    while (word >= 0 && has_arrived(s, word))
        word--;
    if (!status && word >= 0)
        return blas1_fail(s->context, BLAS1_ERROR_DEVICE,
                          "the kernel ended without giving its result");
    return status;
}

blas1_status blas1_gpu_collect(gpu_state *s, void *results, blas1_type type, int64_t count) {
    const int64_t words = count * mailbox_words(type);
    const blas1_status status = await_words(s, words);
    if (status)
        return status;
    /* Every result is in, so no block still needs the workspace. */
    s->is_busy = s->outbox_in_use = false;
    for (int64_t i = 0; i < words; i++) {
        const uint32_t payload = (uint32_t)s->mailbox[i];
        if (type_size(type) == 2)
            ((uint16_t *)results)[i] = (uint16_t)payload;
        else
            memcpy((char *)results + sizeof payload * (size_t)i, &payload, sizeof payload);
    }
    return BLAS1_SUCCESS;
}
