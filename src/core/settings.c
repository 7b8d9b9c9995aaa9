/* The handle's setters and getters. */
#include "blas1/diagnostics.h"
#include "core/handle.h"
#include "core/log.h"

static blas1_status refuse_value(blas1_handle h, const char *routine, const char *argument,
                                 int value, const char *rule) {
    return blas1_report(h, routine,
                        blas1_fail(&h->context, BLAS1_ERROR_INVALID_VALUE,
                                   "%s is %d; it must be %s", argument, value, rule));
}

blas1_status blas1_get_backend(blas1_handle handle, blas1_backend *backend) {
    if (!handle || !backend)
        return blas1_refuse_null(handle, __func__, "backend");
    *backend = handle->backend_id;
    return BLAS1_SUCCESS;
}

blas1_status blas1_get_device(blas1_handle handle, int *device) {
    if (!handle || !device)
        return blas1_refuse_null(handle, __func__, "device");
    *device = handle->context.device;
    return BLAS1_SUCCESS;
}

blas1_status blas1_set_pointer_mode(blas1_handle handle, blas1_pointer_mode mode) {
    if (!handle)
        return BLAS1_ERROR_INVALID_HANDLE;
    if (mode != BLAS1_POINTER_MODE_HOST && mode != BLAS1_POINTER_MODE_DEVICE)
        return refuse_value(handle, __func__, "mode", (int)mode,
                            "BLAS1_POINTER_MODE_HOST or BLAS1_POINTER_MODE_DEVICE");
    handle->pointer_mode = mode;
    return BLAS1_SUCCESS;
}

blas1_status blas1_get_pointer_mode(blas1_handle handle, blas1_pointer_mode *mode) {
    if (!handle || !mode)
        return blas1_refuse_null(handle, __func__, "mode");
    *mode = handle->pointer_mode;
    return BLAS1_SUCCESS;
}

blas1_status blas1_set_stream(blas1_handle handle, void *stream) {
    if (!handle)
        return BLAS1_ERROR_INVALID_HANDLE;
    if (stream == handle->context.stream)
        return BLAS1_SUCCESS;
    const blas1_status status =
        handle->backend->change_stream
            ? handle->backend->change_stream(&handle->context, stream)
            : blas1_fail(&handle->context, BLAS1_ERROR_UNSUPPORTED,
                         "stream must be null, since the %s backend has no streams",
                         handle->backend->name);
    if (!status)
        handle->context.stream = stream;
    return blas1_report(handle, __func__, status);
}

blas1_status blas1_get_stream(blas1_handle handle, void **stream) {
    if (!handle || !stream)
        return blas1_refuse_null(handle, __func__, "stream");
    *stream = handle->context.stream;
    return BLAS1_SUCCESS;
}

blas1_status blas1_synchronize(blas1_handle handle) {
    if (!handle)
        return BLAS1_ERROR_INVALID_HANDLE;
    const blas1_status status = wait_for_device(handle);
    return blas1_report(handle, __func__, status ? status : take_index_error(handle));
}

blas1_status blas1_set_num_threads(blas1_handle handle, int threads) {
    if (!handle)
        return BLAS1_ERROR_INVALID_HANDLE;
    if (threads < 1)
        return refuse_value(handle, __func__, "threads", threads, "at least 1");
    handle->context.threads = threads;
    return BLAS1_SUCCESS;
}

blas1_status blas1_get_num_threads(blas1_handle handle, int *threads) {
    if (!handle || !threads)
        return blas1_refuse_null(handle, __func__, "threads");
    *threads = handle->context.threads;
    return BLAS1_SUCCESS;
}

blas1_status blas1_set_batch_scalar_stride(blas1_handle handle, int64_t stride) {
    if (!handle)
        return BLAS1_ERROR_INVALID_HANDLE;
    handle->scalar_stride = stride;
    return BLAS1_SUCCESS;
}

blas1_status blas1_get_batch_scalar_stride(blas1_handle handle, int64_t *stride) {
    if (!handle || !stride)
        return blas1_refuse_null(handle, __func__, "stride");
    *stride = handle->scalar_stride;
    return BLAS1_SUCCESS;
}

blas1_status blas1_set_check_numerics(blas1_handle handle, int enabled) {
    if (!handle)
        return BLAS1_ERROR_INVALID_HANDLE;
    handle->check_numerics = enabled != 0;
    update_instrumentation(handle);
    return BLAS1_SUCCESS;
}

blas1_status blas1_get_check_numerics(blas1_handle handle, int *enabled) {
    if (!handle || !enabled)
        return blas1_refuse_null(handle, __func__, "enabled");
    *enabled = handle->check_numerics;
    return BLAS1_SUCCESS;
}

blas1_status blas1_set_check_pointers(blas1_handle handle, int enabled) {
    if (!handle)
        return BLAS1_ERROR_INVALID_HANDLE;
    handle->check_pointers = enabled != 0;
    return BLAS1_SUCCESS;
}

blas1_status blas1_get_check_pointers(blas1_handle handle, int *enabled) {
    if (!handle || !enabled)
        return blas1_refuse_null(handle, __func__, "enabled");
    *enabled = handle->check_pointers;
    return BLAS1_SUCCESS;
}

blas1_status blas1_set_log(blas1_handle handle, int kinds) {
    if (!handle)
        return BLAS1_ERROR_INVALID_HANDLE;
    if (kinds & ~(BLAS1_LOG_TRACE | BLAS1_LOG_BENCH | BLAS1_LOG_PROFILE | BLAS1_LOG_SCHEDULE))
        return refuse_value(handle, __func__, "kinds", kinds, "a sum of BLAS1_LOG_* flags");
    const blas1_status status = blas1_choose_log_kinds(handle, kinds);
    update_instrumentation(handle);
    return blas1_report(handle, __func__, status);
}

blas1_status blas1_get_log(blas1_handle handle, int *kinds) {
    if (!handle || !kinds)
        return blas1_refuse_null(handle, __func__, "kinds");
    *kinds = handle->log.kinds;
    return BLAS1_SUCCESS;
}

blas1_status blas1_set_log_file(blas1_handle handle, const char *path) {
    if (!handle)
        return BLAS1_ERROR_INVALID_HANDLE;
    return blas1_report(handle, __func__, blas1_choose_log_file(handle, "path", path));
}

blas1_status blas1_set_log_callback(blas1_handle handle, blas1_log_callback callback, void *user) {
    if (!handle)
        return BLAS1_ERROR_INVALID_HANDLE;
    handle->log.callback = callback;
    handle->log.user = user;
    return BLAS1_SUCCESS;
}
