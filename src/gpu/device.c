/* What handles on one device share: its properties, the loaded kernels, and graphs' scratch. */
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "gpu/state.h"

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static gpu_device *devices;

static const char *const module_names[MODULE_COUNT] = {"h",  "b",  "s",  "d",  "c", "z",
                                                       "sd", "ts", "td", "ti", "tw"};

static blas1_status add_device(gpu_state *s) {
    gpu_device found = {.next = devices, .runtime = s->runtime, .binding = s->binding};
    blas1_status status = gpu_check(s, s->runtime->describe(s->binding.device, &found.properties),
                                    "reading the device's properties");
    if (status)
        return status;
    if (!found.properties.architecture)
        return blas1_fail(s->context, BLAS1_ERROR_UNAVAILABLE,
                          "this build has no code for %s; add it to the Meson option %s",
                          found.properties.chip, s->runtime->architectures_option);
    gpu_device *device = malloc(sizeof *device);
    if (!device)
        return blas1_fail(s->context, BLAS1_ERROR_OUT_OF_MEMORY, "no memory for a device's record");
    /* The record takes over the handle's hold on the context, so that later handles are cheap. */
    s->binding.is_retained = false;
    *device = found;
    s->device = devices = device;
    return BLAS1_SUCCESS;
}

blas1_status blas1_gpu_find_device(gpu_state *s) {
    pthread_mutex_lock(&lock);
    s->device = devices;
    while (s->device &&
           (s->device->runtime != s->runtime || s->device->binding.id != s->binding.id))
        s->device = s->device->next;
    const blas1_status status = s->device ? BLAS1_SUCCESS : add_device(s);
    pthread_mutex_unlock(&lock);
    return status;
}

static int load_module(gpu_device *device, int module) {
    const gpu_image *image = device->runtime->images;
    void *loaded = NULL;
    while (strcmp(image->architecture, device->properties.architecture) != 0 ||
           strcmp(image->module, module_names[module]) != 0)
        image++;
    const int code = device->runtime->api->load_module(&loaded, image->data);
    if (!code)
        device->modules[module] = loaded;
    return code;
}

blas1_status blas1_gpu_find_function(gpu_state *s, int module, const char *name, const char *form,
                                     gpu_function *found) {
    gpu_function function = {NULL, false};
    char symbol[64];
    snprintf(symbol, sizeof symbol, "blas1_%s_%s_%s", name, form, module_names[module]);
    const int mode = gpu_relax(s->api);
    pthread_mutex_lock(&lock);
    int code = s->device->modules[module] ? 0 : load_module(s->device, module);
    if (!code)
        code = s->api->get_function(&function.handle, s->device->modules[module], symbol);
    pthread_mutex_unlock(&lock);
    if (!code) {
        function.may_overlap = s->runtime->may_overlap && s->runtime->may_overlap(function.handle);
        *found = function;
    }
    gpu_unrelax(s->api, mode);
    return gpu_check(s, code, "loading the kernels");
}

/* The runtime calls this from a thread of its own, which must not wait for our lock. */
static void end_lease(void *lease) {
    __atomic_store_n(&((gpu_lease *)lease)->is_lent, false, __ATOMIC_RELEASE);
}

static int find_free_lease(gpu_state *s, gpu_lease **found) {
    gpu_lease *lease = s->device->leases;
    while (lease && __atomic_load_n(&lease->is_lent, __ATOMIC_ACQUIRE))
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
    pthread_mutex_lock(&lock);
    int code = find_free_lease(s, &lease);
    pthread_mutex_unlock(&lock);
    if (!code && s->runtime->watch_graph)
        code = s->runtime->watch_graph(s->context->stream, end_lease, lease);
    gpu_unrelax(s->api, mode);
    if (!code)
        *memory = lease->memory;
    return gpu_check(s, code, "allocating scratch for a graph");
}

void blas1_gpu_return_leases(gpu_state *s) {
    pthread_mutex_lock(&lock);
    for (gpu_lease *lease = s->device->leases; lease; lease = lease->next)
        if (lease->owner == s) {
            lease->owner = NULL;
            end_lease(lease);
        }
    pthread_mutex_unlock(&lock);
}
