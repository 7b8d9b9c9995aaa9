/* Listing GPUs, and a GPU handle's creation and end. */
#include <stdlib.h>
#include <string.h>

#include "gpu/state.h"
#include "platform/library.h"
#include "platform/lock.h"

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

blas1_status blas1_gpu_create(const gpu_runtime *runtime, blas1_context *context) {
    static platform_once once = ONCE_INIT;
    /* The runtime keeps our callbacks and kernels, and only this code knows of the spares. */
    run_once(&once, blas1_stay_loaded);
    gpu_state *s = calloc(1, sizeof *s);
    if (!s)
        return blas1_fail(context, BLAS1_ERROR_OUT_OF_MEMORY, "no memory for a handle");
    s->context = context;
    s->runtime = runtime;
    s->api = runtime->api;
    s->fences_left = FENCED_CALLS;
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
            status = blas1_gpu_open_workspace(s);
        gpu_unrelax(s->api, mode);
        gpu_leave(s, previous);
    }
    if (status) {
        runtime->unbind(&s->binding);
        free(s);
        return status;
    }
    context->state = s;
    context->device = s->binding.device;
    return BLAS1_SUCCESS;
}

void blas1_gpu_destroy(blas1_context *context) {
    gpu_state *s = context->state;
    int previous;
    /* Even if the binding cannot be made current, its memory can still be freed. */
    const blas1_status status = gpu_enter(s, &previous);
    /* Replays of the handle's graphs may be in flight on any stream. */
    s->pending.untracked |= s->owns_leases;
    const bool is_idle = !status && !blas1_gpu_wait_for_all_work(s);
    const int mode = gpu_relax(s->api);
    blas1_gpu_close_workspace(s, is_idle);
    gpu_unrelax(s->api, mode);
    blas1_gpu_return_index_report(s, is_idle);
    if (s->owns_leases)
        blas1_gpu_return_leases(s);
    gpu_leave(s, previous);
    s->runtime->unbind(&s->binding);
    free(s);
}
