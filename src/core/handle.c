/* Listing devices, and a handle's creation and end. */
#include "core/handle.h"

#include <stdio.h>
#include <stdlib.h>

#include "core/environment.h"
#include "core/registry.h"

static blas1_status count_devices(blas1_context *context, const blas1_backend_vtable *vtable,
                                  int *count) {
    if (vtable->count_devices)
        return vtable->count_devices(context, count);
    *count = 1;
    return BLAS1_SUCCESS;
}

/* The backend's vtable, if it has the context's device. A device of -1 stands for any. */
static blas1_status find_device(blas1_context *context, blas1_backend backend,
                                const blas1_backend_vtable **vtable) {
    int count = 0;
    blas1_status status = blas1_find_backend(context, backend, vtable);
    if (!status)
        status = count_devices(context, *vtable, &count);
    if (!status && count == 0)
        return blas1_fail(context, BLAS1_ERROR_UNAVAILABLE, "the %s backend finds no device",
                          (*vtable)->name);
    if (!status && context->device >= count)
        return blas1_fail(context, BLAS1_ERROR_UNAVAILABLE,
                          "device is %d, but the %s backend has %d, numbered from 0",
                          context->device, (*vtable)->name, count);
    return status;
}

static blas1_status refuse_negative_device(blas1_context *context, int device) {
    return blas1_fail(context, BLAS1_ERROR_INVALID_VALUE, "device is %d; it must not be negative",
                      device);
}

blas1_status blas1_get_device_count(blas1_backend backend, int *count) {
    blas1_context context = {0};
    const blas1_backend_vtable *vtable = NULL;
    blas1_status status = count
                              ? blas1_find_backend(&context, backend, &vtable)
                              : blas1_fail(&context, BLAS1_ERROR_INVALID_POINTER, "count is null");
    if (vtable)
        status = count_devices(&context, vtable, count);
    return blas1_report_to_thread(&context, __func__, status);
}

static blas1_status name_device(blas1_context *context, blas1_backend backend, char *name,
                                size_t size) {
    const blas1_backend_vtable *vtable = NULL;
    if (!name)
        return blas1_fail(context, BLAS1_ERROR_INVALID_POINTER, "name is null");
    if (size == 0)
        return blas1_fail(context, BLAS1_ERROR_INVALID_SIZE, "size is 0");
    if (context->device < 0)
        return refuse_negative_device(context, context->device);
    const blas1_status status = find_device(context, backend, &vtable);
    if (status)
        return status;
    if (vtable->name_device)
        return vtable->name_device(context, name, size);
    snprintf(name, size, "%s", vtable->name);
    return BLAS1_SUCCESS;
}

blas1_status blas1_get_device_name(blas1_backend backend, int device, char *name, size_t size) {
    blas1_context context = {.device = device};
    return blas1_report_to_thread(&context, __func__, name_device(&context, backend, name, size));
}

static blas1_status open_backend(blas1_handle h, blas1_backend backend, int device) {
    h->backend_id = backend;
    h->context.device = device;
    blas1_status status = find_device(&h->context, backend, &h->backend);
    if (!status && h->backend->create)
        status = h->backend->create(&h->context);
    if (h->context.device < 0)
        h->context.device = 0;
    return status;
}

static blas1_status open_first_usable(blas1_handle h, blas1_backend request, int device) {
    blas1_backend candidates[MAX_CANDIDATES];
    int count = 0;
    blas1_status status = blas1_backend_candidates(&h->context, request, candidates, &count);
    for (int i = 0; i < count; i++) {
        status = open_backend(h, candidates[i], device);
        /* A GPU that is there but failing must not turn into the host unnoticed. */
        if (status != BLAS1_ERROR_UNAVAILABLE)
            break;
    }
    return status;
}

static blas1_status read_environment(blas1_handle h) {
    static const char *const switches[] = {"0", "1", "off", "on", "no", "yes", "false", "true"};
    int check = 0;
    blas1_status status = blas1_env_threads(&h->context);
    if (!status)
        status = blas1_env_choice(&h->context, "BLAS1_CHECK_NUMERICS", switches, LENGTH(switches),
                                  &check);
    h->check_numerics = check % 2 == 1;
    return status ? status : blas1_open_log(h);
}

static blas1_status create(blas1_handle *handle, const char *routine, blas1_backend backend,
                           const int *device) {
    struct blas1_handle_s fresh = {.check_pointers = true};
    blas1_context *context = &fresh.context;
    if (!handle)
        return blas1_report_to_thread(
            context, routine, blas1_fail(context, BLAS1_ERROR_INVALID_POINTER, "handle is null"));
    if (device && *device < 0)
        return blas1_report_to_thread(context, routine, refuse_negative_device(context, *device));
    blas1_handle h = malloc(sizeof *h);
    if (!h)
        return blas1_report_to_thread(
            context, routine,
            blas1_fail(context, BLAS1_ERROR_OUT_OF_MEMORY, "no memory for a handle"));
    *h = fresh;

    blas1_status status = read_environment(h);
    if (!status)
        status = open_first_usable(h, backend, device ? *device : -1);
    if (status) {
        blas1_report_to_thread(&h->context, routine, status);
        blas1_close_log(h);
        free(h);
        return status;
    }
    if (h->context.threads == 0)
        h->context.threads = 1;
    update_watch(h);
    *handle = h;
    return BLAS1_SUCCESS;
}

blas1_status blas1_create(blas1_handle *handle, blas1_backend backend) {
    return create(handle, __func__, backend, NULL);
}

blas1_status blas1_create_on_device(blas1_handle *handle, blas1_backend backend, int device) {
    return create(handle, __func__, backend, &device);
}

blas1_status blas1_destroy(blas1_handle handle) {
    if (!handle)
        return BLAS1_ERROR_INVALID_HANDLE;
    blas1_close_log(handle);
    if (handle->backend->destroy)
        handle->backend->destroy(&handle->context);
    free(handle);
    return BLAS1_SUCCESS;
}
