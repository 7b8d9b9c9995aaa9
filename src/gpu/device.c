/* What handles on one device share: its properties, the loaded kernels, spare workspaces, and
 * graphs' scratch. */
#include <stdlib.h>
#include <string.h>

#include "gpu/state.h"
#include "platform/atomic.h"
#include "platform/lock.h"
#include "platform/text.h"

static platform_mutex lock = MUTEX_INIT;
static gpu_device *devices;

static const char *const module_names[MODULE_COUNT] = {"h",  "b",  "s",  "d",  "c",   "z",  "sd",
                                                       "ts", "td", "ti", "tw", "p32", "p64"};

/* HIP stores only the low half of the id. */
static int identify_allocation(const gpu_api *api, const void *memory, uint64_t *id) {
    *id = 0;
    return api->get_pointer_attribute(id, GPU_POINTER_BUFFER_ID, memory);
}

static blas1_status describe_device(gpu_state *s, gpu_device *device) {
    const gpu_properties *properties = &device->properties;
    int code = s->runtime->describe(s->binding.device, &device->properties);
    if (code)
        return gpu_check(s, code, "reading the device's properties");
    if (!properties->architecture)
        return blas1_fail(s->context, BLAS1_ERROR_UNAVAILABLE,
                          "this build has no code for %s; add it to the Meson option %s, %s%s%sor "
                          "set BLAS1_BACKEND=host",
                          properties->chip, s->runtime->architectures_option,
                          properties->needed_runtime ? "use " : "",
                          properties->needed_runtime ? properties->needed_runtime : "",
                          properties->needed_runtime ? " or later, " : "");
    code = s->api->allocate(&device->sentinel, 1);
    if (!code)
        code = identify_allocation(s->api, device->sentinel, &device->sentinel_id);
    if (code && device->sentinel)
        s->api->release(device->sentinel);
    return gpu_check(s, code, "allocating on the device");
}

static blas1_status add_device(gpu_state *s) {
    gpu_device *device = calloc(1, sizeof *device);
    if (!device)
        return blas1_fail(s->context, BLAS1_ERROR_OUT_OF_MEMORY, "no memory for a device's record");
    const blas1_status status = describe_device(s, device);
    if (status) {
        free(device);
        return status;
    }
    device->runtime = s->runtime;
    /* The record takes over the handle's hold on the context, so that later handles are cheap. */
    device->binding = s->binding;
    s->binding.is_retained = false;
    device->next = devices;
    s->device = devices = device;
    return BLAS1_SUCCESS;
}

/* A reset frees all that the record holds. On HIP the binding stays the same. */
static blas1_status detect_reset(gpu_state *s, gpu_device *device) {
    uint64_t id;
    const int code = identify_allocation(s->api, device->sentinel, &id);
    device->was_reset = code == GPU_INVALID_VALUE || (!code && id != device->sentinel_id);
    return gpu_check(s, device->was_reset ? 0 : code, "asking whether the device was reset");
}

blas1_status blas1_gpu_find_device(gpu_state *s) {
    lock_mutex(&lock);
    /* The newest record of a binding comes first. */
    gpu_device *device = devices;
    while (device && (device->runtime != s->runtime || device->binding.id != s->binding.id))
        device = device->next;
    blas1_status status = device && !device->was_reset ? detect_reset(s, device) : BLAS1_SUCCESS;
    s->device = device;
    if (!status && (!device || device->was_reset))
        status = add_device(s);
    unlock_mutex(&lock);
    return status;
}

bool blas1_gpu_take_spare_workspace(gpu_state *s) {
    gpu_device *device = s->device;
    lock_mutex(&lock);
    const bool has_one = device->spare_count > 0;
    if (has_one)
        s->workspace = device->spares[--device->spare_count];
    unlock_mutex(&lock);
    return has_one;
}

bool blas1_gpu_keep_spare_workspace(gpu_state *s) {
    gpu_device *device = s->device;
    lock_mutex(&lock);
    const bool has_room = device->spare_count < MAX_SPARE_WORKSPACES;
    if (has_room)
        device->spares[device->spare_count++] = s->workspace;
    unlock_mutex(&lock);
    return has_room;
}

static int load_module(gpu_device *device, int module) {
    const gpu_image *image = device->runtime->images;
    void *loaded = NULL;
    while (strcmp(image->architecture, device->properties.architecture) != 0 ||
           strcmp(image->module, module_names[module]) != 0)
        image++;
    const int code = device->runtime->load(image, &loaded);
    if (!code)
        device->modules[module] = loaded;
    return code;
}

blas1_status blas1_gpu_find_function(gpu_state *s, int module, const char *name, const char *form,
                                     gpu_function *found) {
    gpu_function function = {NULL, false};
    char symbol[64];
    blas1_format(symbol, sizeof symbol, "blas1_%s_%s_%s", name, form, module_names[module]);
    const int mode = gpu_relax(s->api);
    lock_mutex(&lock);
    int code = s->device->modules[module] ? 0 : load_module(s->device, module);
    if (!code)
        code = s->api->get_function(&function.handle, s->device->modules[module], symbol);
    unlock_mutex(&lock);
    if (!code) {
        function.may_overlap = s->runtime->may_overlap && s->runtime->may_overlap(function.handle);
        *found = function;
    }
    gpu_unrelax(s->api, mode);
    return gpu_check(s, code, "loading the kernels");
}

/* The runtime calls this from a thread of its own, which must not wait for our lock. */
static void end_lease(void *lease) {
    store_release(&((gpu_lease *)lease)->is_lent, false);
}

static int find_free_lease(gpu_state *s, gpu_lease **found) {
    gpu_lease *lease = s->device->leases;
    while (lease && load_acquire(&lease->is_lent))
        lease = lease->next;
    if (!lease) {
        lease = calloc(1, sizeof *lease);
        const int code =
            lease ? s->api->allocate(&lease->memory, SCRATCH_BYTES) : GPU_OUT_OF_MEMORY;
        if (code) {
            free(lease);
            return code;
        }
        lease->next = s->device->leases;
        s->device->leases = lease;
    }
    lease->is_lent = true;
    lease->owner = s->runtime->watch_graph ? NULL : s;
    *found = lease;
    return 0;
}

blas1_status blas1_gpu_lease(gpu_state *s, void **memory) {
    gpu_lease *lease = NULL;
    const int mode = gpu_relax(s->api);
    lock_mutex(&lock);
    int code = find_free_lease(s, &lease);
    unlock_mutex(&lock);
    if (!code && s->runtime->watch_graph)
        code = s->runtime->watch_graph(s->context->stream, end_lease, lease);
    gpu_unrelax(s->api, mode);
    if (!code)
        *memory = lease->memory;
    return gpu_check(s, code, "allocating scratch for a graph");
}

void blas1_gpu_return_leases(gpu_state *s) {
    lock_mutex(&lock);
    for (gpu_lease *lease = s->device->leases; lease; lease = lease->next)
        if (lease->owner == s) {
            lease->owner = NULL;
            end_lease(lease);
        }
    unlock_mutex(&lock);
}
