/* Listing devices, and a handle's creation and end. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "core/environment.h"
#include "core/handle.h"
#include "core/log.h"
#include "core/registry.h"

static blas1_status count_devices(blas1_context *context, const backend_entry *entry, int *count) {
    int found = 1;
    const blas1_status status = entry->vtable->count_devices
                                    ? entry->vtable->count_devices(context, &found)
                                    : BLAS1_SUCCESS;
    if (!status && found < 0)
        return blas1_fail(context, BLAS1_ERROR_DEVICE, "the %s backend counts %d devices",
                          entry->name, found);
    if (!status)
        *count = found;
    return status;
}

/* The backend, if it has the context's device. A device of -1 stands for any. */
static blas1_status find_device(blas1_context *context, blas1_backend backend,
                                const backend_entry **entry) {
    int count = 0;
    blas1_status status = blas1_find_backend(context, backend, entry);
    if (!status)
        status = count_devices(context, *entry, &count);
    if (!status && count == 0)
        return blas1_fail(context, BLAS1_ERROR_UNAVAILABLE, "the %s backend finds no device",
                          (*entry)->name);
    if (!status && context->device >= count)
        return blas1_fail(context, BLAS1_ERROR_UNAVAILABLE,
                          "device is %d, but the %s backend has %d, numbered from 0",
                          context->device, (*entry)->name, count);
    return status;
}

static blas1_status refuse_negative_device(blas1_context *context, int device) {
    return blas1_fail(context, BLAS1_ERROR_INVALID_VALUE, "device is %d; it must not be negative",
                      device);
}

blas1_status blas1_get_device_count(blas1_backend backend, int *count) {
    blas1_context context = {0};
    const backend_entry *entry = NULL;
    blas1_status status = count
                              ? blas1_find_backend(&context, backend, &entry)
                              : blas1_fail(&context, BLAS1_ERROR_INVALID_POINTER, "count is null");
    if (entry)
        status = count_devices(&context, entry, count);
    return blas1_report_to_thread(&context, __func__, status);
}

static blas1_status name_device(blas1_context *context, blas1_backend backend, char *name,
                                size_t size) {
    const backend_entry *entry = NULL;
    if (!name)
        return blas1_fail(context, BLAS1_ERROR_INVALID_POINTER, "name is null");
    if (size == 0)
        return blas1_fail(context, BLAS1_ERROR_INVALID_SIZE, "size is 0");
    if (context->device < 0)
        return refuse_negative_device(context, context->device);
    const blas1_status status = find_device(context, backend, &entry);
    if (status)
        return status;
    if (entry->vtable->name_device)
        return entry->vtable->name_device(context, name, size);
    snprintf(name, size, "%s", entry->name);
    return BLAS1_SUCCESS;
}

blas1_status blas1_get_device_name(blas1_backend backend, int device, char *name, size_t size) {
    blas1_context context = {.device = device};
    return blas1_report_to_thread(&context, __func__, name_device(&context, backend, name, size));
}

/* Checks what the backend's `create` left in the context, and fills in what it may leave out. */
static blas1_status adopt_context(blas1_context *context, const char *name) {
    static const blas1_lane_kernel no_kernels[BLAS1_KERNEL_COUNT];
    static const blas1_strided_kernel no_strided_kernels[BLAS1_KERNEL_COUNT];
    blas1_lane *tables = &context->lane;
    if (tables->limit < 0 || tables->limit >= 1 << 24)
        return blas1_fail(context, BLAS1_ERROR_INVALID_VALUE,
                          "the %s backend set lane.limit to %" PRId64
                          "; it must be from 0 to 2^24 - 1",
                          name, tables->limit);
    if (context->threads < 0)
        return blas1_fail(context, BLAS1_ERROR_INVALID_VALUE, "the %s backend set threads to %d",
                          name, context->threads);
    for (int i = 0; i < BLAS1_PRECISION_COUNT; i++) {
        if (!tables->kernels[i])
            tables->kernels[i] = no_kernels;
        if (!tables->strided_kernels[i])
            tables->strided_kernels[i] = no_strided_kernels;
    }
    if (context->device < 0)
        context->device = 0;
    if (context->threads == 0)
        context->threads = 1;
    return BLAS1_SUCCESS;
}

static blas1_status open_backend(blas1_handle h, const backend_entry *entry) {
    h->backend = entry->vtable;
    h->backend_id = entry->id;
    h->backend_is_builtin = (int)entry->id <= blas1_builtin_backend_count;
    h->fast_kernel_count = entry->fast_kernel_count;
    blas1_status status = h->backend->create ? h->backend->create(&h->context) : BLAS1_SUCCESS;
    if (status)
        return status;
    status = adopt_context(&h->context, entry->name);
    if (status && h->backend->destroy)
        h->backend->destroy(&h->context);
    return status;
}

/* A device that is there must not turn into the host unnoticed. So any failure but _UNAVAILABLE
 * ends the search, and if a backend has a device that it cannot drive, only another device may
 * serve. */
static blas1_status open_first_usable(blas1_handle h, blas1_backend request, int device) {
    blas1_backend candidates[MAX_BACKENDS];
    int count = 0;
    blas1_status status = blas1_backend_candidates(&h->context, request, candidates, &count);
    const blas1_context fresh = h->context;
    blas1_context undriven = {0};
    bool has_undriven = false;
    for (int i = 0; i < count; i++) {
        const backend_entry *entry = NULL;
        if (has_undriven && candidates[i] == BLAS1_BACKEND_HOST) {
            h->context = undriven;
            break;
        }
        h->context = fresh;
        h->context.device = device;
        status = find_device(&h->context, candidates[i], &entry);
        if (!status) {
            status = open_backend(h, entry);
            undriven = h->context;
            has_undriven = true;
        }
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
    update_instrumentation(h);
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
