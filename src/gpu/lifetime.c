/* Listing GPUs, and a GPU handle's creation and end. */
#include <stdlib.h>
#include <string.h>

#include "gpu/state.h"

blas1_status blas1_gpu_fail(const gpu_runtime *runtime, blas1_context *context, int code,
                            const char *action) {
    return blas1_fail(context,
                      code == GPU_OUT_OF_MEMORY ? BLAS1_ERROR_OUT_OF_MEMORY : BLAS1_ERROR_DEVICE,
                      "%s failed with %s (%d)", action, runtime->error_name(code), code);
}

blas1_status blas1_gpu_count_devices(const gpu_runtime *runtime, blas1_context *context,
                                     int *count) {
    const char *problem = runtime->start();
    if (problem)
        return blas1_fail(context, BLAS1_ERROR_UNAVAILABLE, "the %s backend is unavailable: %s",
                          runtime->name, problem);
    int found = 0;
    const int code = runtime->api->count_devices(&found);
    if (code)
        return blas1_fail(context, BLAS1_ERROR_UNAVAILABLE,
                          "the %s backend finds no device: %s (%d)", runtime->name,
                          runtime->error_name(code), code);
    *count = found;
    return BLAS1_SUCCESS;
}

blas1_status blas1_gpu_name_device(const gpu_runtime *runtime, blas1_context *context, char *name,
                                   size_t size) {
    char whole[256] = "";
    const int code = runtime->api->name_device(whole, sizeof whole - 1, context->device);
    if (code)
        return blas1_gpu_fail(runtime, context, code, "naming the device");
    const size_t length = strlen(whole) < size ? strlen(whole) : size - 1;
    memcpy(name, whole, length);
    name[length] = '\0';
    return BLAS1_SUCCESS;
}

static blas1_status allocate_workspace(gpu_state *s) {
    const gpu_api *api = s->api;
    const size_t mailbox_bytes = sizeof(uint64_t) * MAILBOX_WORDS;
    void *pinned = NULL;
    int code = api->allocate(&s->scratch.memory, SCRATCH_BYTES + STAGING_BYTES);
    if (!code)
        code =
            api->allocate_pinned(&pinned, mailbox_bytes + STAGING_BYTES, s->runtime->pinned_flags);
    s->mailbox = pinned;
    if (!code)
        code =
            api->create_event(&s->wait_event, GPU_EVENT_BLOCKING_SYNC | GPU_EVENT_DISABLE_TIMING |
                                                  s->runtime->wait_flags);
    if (!code)
        code = api->create_event(&s->order_event, GPU_EVENT_DISABLE_TIMING);
    if (code)
        return gpu_check(s, code, "allocating the workspace");
    s->staging = (char *)s->scratch.memory + SCRATCH_BYTES;
    s->outbox = (char *)pinned + mailbox_bytes;
    memset(pinned, 0, mailbox_bytes);
    return BLAS1_SUCCESS;
}

static void release_workspace(gpu_state *s) {
    const gpu_api *api = s->api;
    /* Not the stream's own wait: the caller may have destroyed the stream already. */
    if (s->has_work || s->left_work)
        api->synchronize_device();
    if (s->device)
        blas1_gpu_return_leases(s);
    if (s->order_event)
        api->destroy_event(s->order_event);
    if (s->wait_event)
        api->destroy_event(s->wait_event);
    if (s->mailbox)
        api->release_pinned(s->mailbox);
    if (s->scratch.memory)
        api->release(s->scratch.memory);
}

static void discard(gpu_state *s) {
    int previous = 0;
    /* Even if the binding cannot be made current, its memory can still be freed. */
    s->runtime->enter(&s->binding, &previous);
    const int mode = gpu_relax(s->api);
    release_workspace(s);
    gpu_unrelax(s->api, mode);
    gpu_leave(s, previous);
    s->runtime->unbind(&s->binding);
    free(s);
}

blas1_status blas1_gpu_create(const gpu_runtime *runtime, blas1_context *context) {
    gpu_state *s = calloc(1, sizeof *s);
    if (!s)
        return blas1_fail(context, BLAS1_ERROR_OUT_OF_MEMORY, "no memory for a handle");
    s->context = context;
    s->runtime = runtime;
    s->api = runtime->api;
    s->binding.device = context->device;
    blas1_status status = gpu_check(s, runtime->bind(&s->binding), "binding to the device");
    if (status) {
        free(s);
        return status;
    }
    int previous;
    status = gpu_enter(s, &previous);
    if (!status) {
        const int mode = gpu_relax(s->api);
        status = blas1_gpu_find_device(s);
        if (!status)
            status = allocate_workspace(s);
        gpu_unrelax(s->api, mode);
        gpu_leave(s, previous);
    }
    if (status) {
        discard(s);
        return status;
    }
    context->state = s;
    context->device = s->binding.device;
    return BLAS1_SUCCESS;
}

void blas1_gpu_destroy(blas1_context *context) {
    discard(context->state);
}
