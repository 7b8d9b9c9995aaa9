/* Allocating device memory, and copying to and from it. */
#include <string.h>

#include "gpu/state.h"
#include "platform/text.h"

blas1_status blas1_gpu_allocate(blas1_context *context, void **pointer, size_t bytes) {
    gpu_state *s = context->state;
    void *memory = NULL;
    int previous;
    blas1_status status = gpu_enter(s, &previous);
    if (status)
        return status;
    const int mode = gpu_relax(s->api);
    const int code = bytes > PTRDIFF_MAX ? GPU_OUT_OF_MEMORY : s->api->allocate(&memory, bytes);
    gpu_unrelax(s->api, mode);
    gpu_leave(s, previous);
    if (code) {
        char action[64];
        blas1_format(action, sizeof action, "allocating %zu bytes", bytes);
        return gpu_check(s, code, action);
    }
    *pointer = memory;
    return BLAS1_SUCCESS;
}

static blas1_status release(gpu_state *s, void *pointer) {
    gpu_range range;
    s->runtime->locate(s->binding.device, pointer, &range);
    if (range.kind == GPU_MEMORY_PAGEABLE || range.kind == GPU_MEMORY_REGISTERED ||
        (range.size && range.start != (uintptr_t)pointer))
        return blas1_fail(s->context, BLAS1_ERROR_INVALID_POINTER,
                          "pointer (%p) is not the start of a device allocation", pointer);
    /* Early HIP runtimes wait only for the legacy stream before they free. */
    if (!s->device->properties.captures_kernels)
        s->api->synchronize_device();
    return gpu_check(s, s->api->release(pointer), "freeing memory");
}

/* This leaves the stream alone, which the caller may have destroyed or put under capture. */
blas1_status blas1_gpu_release(blas1_context *context, void *pointer) {
    gpu_state *s = context->state;
    int previous;
    blas1_status status = gpu_enter(s, &previous);
    if (status)
        return status;
    const int mode = gpu_relax(s->api);
    status = release(s, pointer);
    gpu_unrelax(s->api, mode);
    gpu_leave(s, previous);
    memset(s->ranges, 0, sizeof s->ranges);
    return status;
}

/* Runtimes limit a strided copy's pitch and its number of rows. */
static int copy_in_pieces(gpu_state *s, blas1_span to, blas1_span from) {
    const int64_t max_pitch = INT32_MAX;
    const bool is_dense = to.step == to.size && from.step == to.size;
    const int64_t rows = is_dense ? to.n : max64(to.step, from.step) > max_pitch ? 1 : 1 << 15;
    int code = 0;
    for (int64_t left = to.n; left > 0 && !code; left -= rows) {
        blas1_span piece_to = to;
        blas1_span piece_from = from;
        piece_to.n = piece_from.n = min64(rows, left);
        piece_to.first = (char *)to.first + (to.n - left) * to.step;
        piece_from.first = (char *)from.first + (to.n - left) * from.step;
        if (is_dense || rows == 1) {
            piece_to.size = piece_to.step = piece_from.size = piece_from.step =
                piece_to.n * to.size;
            piece_to.n = piece_from.n = 1;
        }
        code = s->runtime->copy(&piece_to, &piece_from, s->context->stream);
    }
    return code;
}

blas1_status blas1_gpu_transfer(blas1_context *context, const blas1_span *to,
                                const blas1_span *from) {
    gpu_state *s = context->state;
    int previous;
    blas1_status status = gpu_enter(s, &previous);
    if (!status)
        status = blas1_gpu_refuse_capture(s, "a copy");
    /* A copy with pageable memory would spin in the runtime behind a long kernel. */
    if (!status && s->pending.on_stream)
        status = blas1_gpu_wait(s);
    if (!status) {
        gpu_note_work(s);
        const int mode = gpu_relax(s->api);
        status = gpu_check(s, copy_in_pieces(s, *to, *from), "copying");
        gpu_unrelax(s->api, mode);
    }
    if (!status)
        status = blas1_gpu_wait(s);
    gpu_leave(s, previous);
    return status;
}

blas1_status blas1_gpu_transfer_async(blas1_context *context, const blas1_span *to,
                                      const blas1_span *from) {
    gpu_state *s = context->state;
    int previous;
    blas1_status status = gpu_enter(s, &previous);
    if (!status) {
        gpu_note_work(s);
        status = gpu_check(s, copy_in_pieces(s, *to, *from), "copying");
    }
    gpu_leave(s, previous);
    return status;
}
