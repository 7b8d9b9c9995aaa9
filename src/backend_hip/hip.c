/* The HIP backend: the shared launch layer over AMD's HIP runtime. */
#include <dlfcn.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>

#include "backend_hip/runtime.h"
#include "core/registry.h"
#include "gpu/launch.h"

extern const gpu_image blas1_hip_images[];

static const char *const library_names[] = {"libamdhip64.so.7", "libamdhip64.so.6",
                                            "libamdhip64.so.5"};
static hip_api hip;
static hip_abi abi;
static char problem[256];
static int (*query_event_itself)(void *event);

static void *open_library(const char *folder, int flags) {
    void *library = NULL;
    for (int i = 0; i < LENGTH(library_names) && !library; i++) {
        char path[4096];
        snprintf(path, sizeof path, "%s%s%s", folder, *folder ? "/lib/" : "", library_names[i]);
        library = dlopen(path, RTLD_NOW | RTLD_LOCAL | flags);
    }
    return library;
}

static int in_use(void) {
    void *library = open_library("", RTLD_NOLOAD);
    if (library)
        dlclose(library);
    return library != NULL;
}

/* A second runtime would not know the memory and streams of one that the process already has. */
static void *find_library(void) {
    const char *rocm = getenv("ROCM_PATH");
    void *library = open_library("", RTLD_NOLOAD);
    if (!library)
        library = open_library("", 0);
    return library ? library : open_library(rocm && *rocm ? rocm : "/opt/rocm", 0);
}

/* HIP keeps a failed call's code for the thread, where the caller's next check would find it. */
static int expected(int code) {
    if (code)
        hip.take_last_error();
    return code;
}

static int query_event(void *event) {
    const int code = query_event_itself(event);
    return code == GPU_NOT_READY ? expected(code) : code;
}

#define SYMBOL(field, name) {#name, offsetof(hip_api, field)},

static void load_runtime(void) {
    static const gpu_symbol symbols[] = {HIP_FUNCTIONS(SYMBOL)};
    static const hip_abi rocm5 = HIP_ABI_5;
    static const hip_abi rocm6 = HIP_ABI_6;
    void *library = find_library();
    if (!library) {
        snprintf(problem, sizeof problem, "libamdhip64.so.5, .6 or .7 cannot be loaded");
        return;
    }
    abi = dlsym(library, rocm6.properties_symbol) ? rocm6 : rocm5;
    const gpu_symbol properties = {abi.properties_symbol, offsetof(hip_api, get_properties)};
    const char *missing = blas1_gpu_resolve(library, &hip, symbols, LENGTH(symbols));
    if (!missing)
        missing = blas1_gpu_resolve(library, &hip, &properties, 1);
    if (missing) {
        snprintf(problem, sizeof problem, "libamdhip64 lacks %s; ROCm 5.2 or later is needed",
                 missing);
        return;
    }
    query_event_itself = hip.common.query_event;
    hip.common.query_event = query_event;
    const int code = hip.common.init(0);
    if (code)
        snprintf(problem, sizeof problem, "hipInit failed with %s (%d)", hip.error_name(code),
                 code);
}

static const char *start(void) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, load_runtime);
    return problem[0] ? problem : NULL;
}

static const char *error_name(int code) {
    return hip.error_name(code);
}

static int bind_device(gpu_binding *binding) {
    const int code = binding->device < 0 ? hip.get_device(&binding->device) : 0;
    binding->id = (unsigned)binding->device;
    return code;
}

static void unbind(const gpu_binding *binding) {
    (void)binding;
}

static int enter(const gpu_binding *binding, int *previous) {
    int current = 0;
    int code = hip.get_device(&current);
    if (!code && current != binding->device) {
        code = hip.set_device(binding->device);
        *previous = code ? 0 : current + 1;
    }
    return code;
}

static void leave(int previous) {
    hip.set_device(previous - 1);
}

static int describe(int device, gpu_properties *properties) {
    static const int attributes[] = {HIP_MULTIPROCESSORS, HIP_THREADS_PER_MULTIPROCESSOR,
                                     HIP_PAGEABLE_ACCESS, HIP_INTEGRATED};
    int values[LENGTH(attributes)] = {0};
    hip_properties all = {{0}};
    int code = hip.get_properties(&all, device);
    for (int i = 0; i < LENGTH(attributes) && !code; i++)
        code = hip.common.get_attribute(&values[i], attributes[i], device);
    if (code)
        return code;
    /* The code objects suit any setting of the features that follow the colon. */
    const char *chip = (const char *)&all + abi.chip_offset;
    snprintf(properties->chip, sizeof properties->chip, "%.*s", (int)strcspn(chip, ":"), chip);
    for (const gpu_image *image = blas1_hip_images; image->data; image++)
        if (strcmp(image->architecture, properties->chip) == 0)
            properties->architecture = image->architecture;
    properties->multiprocessors = values[0];
    properties->threads_per_multiprocessor = values[1];
    properties->reaches_pageable_memory = values[2] != 0;
    properties->host_reaches_device_memory = values[2] != 0 || values[3] != 0;
    return 0;
}

static void locate(const void *address, gpu_range *range) {
    hip_pointer_attributes attributes = {0};
    void *first = NULL;
    const int code = expected(hip.pointer_attributes(&attributes, address));
    *range = (gpu_range){0, 0, GPU_MEMORY_SHARED};
    /* ROCm 5 fails on memory that it does not know, and later versions give it a type. */
    if (code == HIP_INVALID_VALUE || (!code && attributes.type == abi.unregistered_memory))
        range->kind = GPU_MEMORY_PAGEABLE;
    else if (!code && attributes.type == abi.device_memory && !attributes.is_managed)
        range->kind = GPU_MEMORY_DEVICE;
    if (code || range->kind == GPU_MEMORY_PAGEABLE ||
        expected(hip.address_range(&first, &range->size, address)))
        range->size = 0;
    range->start = (uintptr_t)first;
}

static int copy(const blas1_span *to, const blas1_span *from, void *stream) {
    if (to->n == 1)
        return hip.copy(to->first, from->first, (size_t)to->size, HIP_COPY_DEFAULT, stream);
    return hip.copy_2d(to->first, (size_t)to->step, from->first, (size_t)from->step,
                       (size_t)to->size, (size_t)to->n, HIP_COPY_DEFAULT, stream);
}

static int launch(const gpu_function *function, unsigned blocks, void *stream, void *argument) {
    return hip.launch(function->handle, blocks, 1, 1, BLOCK, 1, 1, 0, stream, &argument, NULL);
}

static int identify_capture(void *stream, unsigned long long *id) {
    int status = 0;
    return hip.capture_info(stream, &status, id);
}

/* There is no watch_graph: ROCm 5.2 lacks user objects, and that later versions keep them for as
 * long as an instantiated graph lives has not been confirmed. */
static const gpu_runtime runtime = {
    .name = "hip",
    .architectures_option = "amd_architectures",
    .api = &hip.common,
    .images = blas1_hip_images,
    /* Otherwise the host need not see what kernels wrote to coarse-grained memory. */
    .wait_flags = HIP_EVENT_RELEASE_TO_SYSTEM,
    .pinned_flags = HIP_PINNED_MAPPED | HIP_PINNED_COHERENT,
    .start = start,
    .error_name = error_name,
    .bind = bind_device,
    .unbind = unbind,
    .enter = enter,
    .leave = leave,
    .describe = describe,
    .locate = locate,
    .copy = copy,
    .launch = launch,
    .identify_capture = identify_capture,
};

#include "gpu/vtable.h"

const blas1_backend_vtable blas1_hip_backend = {.name = "hip", .in_use = in_use, GPU_SLOTS};
