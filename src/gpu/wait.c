/* Waiting for the device: by spinning while that is the quicker way, then by blocking. */
#include <string.h>

#include "gpu/state.h"
#include "platform/atomic.h"
#include "platform/clock.h"

/* Waking from a block costs tens of microseconds, which past this is a few percent of the wait. */
enum { SPIN_NANOSECONDS = 2000000 };

static int spin_then_block(gpu_state *s, void *event, int64_t spin_until) {
    int code = GPU_NOT_READY;
    while (code == GPU_NOT_READY && now_nanoseconds() < spin_until)
        code = s->api->query_event(event);
    return code == GPU_NOT_READY ? s->api->synchronize_event(event) : code;
}

int blas1_gpu_wait_for_event(gpu_state *s, void *event) {
    return spin_then_block(s, event, now_nanoseconds() + SPIN_NANOSECONDS);
}

/* A failed stream fails the event too, so this cannot hang on one. */
static blas1_status wait_for_stream(gpu_state *s, int64_t spin_until) {
    const int mode = gpu_relax(s->api);
    int code = s->api->record_event(s->workspace.wait_event, s->context->stream);
    if (!code)
        code = spin_then_block(s, s->workspace.wait_event, spin_until);
    gpu_unrelax(s->api, mode);
    if (!code)
        blas1_gpu_note_stream_idle(s);
    return gpu_check(s, code, "work on the stream");
}

blas1_status blas1_gpu_wait(gpu_state *s) {
    return wait_for_stream(s, now_nanoseconds() + SPIN_NANOSECONDS);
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
    if (UNLIKELY(++s->workspace.last_tag == 0)) {
        memset(s->workspace.mailbox, 0, sizeof(uint64_t) * MAILBOX_WORDS);
        s->workspace.last_tag = 1;
    }
    return s->workspace.last_tag;
}

static bool has_arrived(const gpu_state *s, int64_t word) {
    return load_acquire(&s->workspace.mailbox[word]) >> 32 == s->workspace.last_tag;
}

static blas1_status await_words(gpu_state *s, int64_t words) {
    const int polls_between_clocks = 256;
    int64_t deadline = 0;
    /* Polling the last word first keeps the host off cache lines that the device still writes. */
    int64_t word = words - 1;
    for (;;) {
        for (int polls = 0; polls < polls_between_clocks; polls++) {
            while (word >= 0 && has_arrived(s, word))
                word--;
            if (word < 0)
                return BLAS1_SUCCESS;
        }
        const int64_t now = now_nanoseconds();
        if (deadline == 0)
            deadline = now + SPIN_NANOSECONDS;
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
    s->workspace_use = WORKSPACE_IDLE;
    s->outbox_in_use = false;
    for (int64_t i = 0; i < words; i++) {
        const uint32_t payload = (uint32_t)s->workspace.mailbox[i];
        if (type_size(type) == 2)
            ((uint16_t *)results)[i] = (uint16_t)payload;
        else
            memcpy((char *)results + sizeof payload * (size_t)i, &payload, sizeof payload);
    }
    return BLAS1_SUCCESS;
}
