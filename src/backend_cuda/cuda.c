/* The CUDA backend: the shared launch layer over the CUDA driver. */
#include "backend_cuda/driver.h"
#include "config.h"
#include "core/registry.h"
#include "gpu/launch.h"
#include "platform/library.h"
#include "platform/lock.h"
#include "platform/text.h"

extern const gpu_image blas1_cuda_images[];

static const char library_name[] = "libcuda.so.1";
static cuda_api cuda;
static int driver_version;
static char problem[256];

static const char *error_name(int code) {
    const char *name = NULL;
    return cuda.error_name(code, &name) == 0 ? name : "an unknown error";
}

#define SYMBOL(field, name) {#name, offsetof(cuda_api, field)},

static void load_driver(void) {
    static const gpu_symbol symbols[] = {CUDA_FUNCTIONS(SYMBOL)};
    void *library = blas1_open_library(library_name, problem, sizeof problem);
    if (!library)
        return;
    const char *missing = blas1_gpu_resolve(library, &cuda, symbols, LENGTH(symbols));
    if (missing) {
        blas1_format(problem, sizeof problem,
                     "%s lacks %s; a driver for CUDA 12 or later is needed", library_name, missing);
        return;
    }
    int code = cuda.common.init(0);
    if (!code)
        code = cuda.driver_version(&driver_version);
    if (code)
        blas1_format(problem, sizeof problem, "cuInit failed with %s (%d)", error_name(code), code);
}

static const char *start(void) {
    static platform_once once = ONCE_INIT;
    run_once(&once, load_driver);
    return problem[0] ? problem : NULL;
}

static int in_use(void) {
    return blas1_is_library_loaded(library_name);
}

static void unbind(const gpu_binding *binding) {
    if (binding->is_retained)
        cuda.release_primary(binding->device);
}

static int bind_context(gpu_binding *binding) {
    int current_device = -1;
    int code = cuda.get_context(&binding->context);
    if (!code && binding->context)
        code = cuda.context_device(&current_device);
    if (binding->device < 0)
        binding->device = current_device < 0 ? 0 : current_device;
    if (!code && binding->device != current_device) {
        code = cuda.retain_primary(&binding->context, binding->device);
        binding->is_retained = !code;
    }
    if (!code)
        code = cuda.context_id(binding->context, &binding->id);
    if (code)
        unbind(binding);
    return code;
}

static int enter(const gpu_binding *binding, int *previous) {
    void *current = NULL;
    int code = cuda.get_context(&current);
    if (!code && current != binding->context) {
        code = cuda.push_context(binding->context);
        *previous = !code;
    }
    return code;
}

static void leave(int previous) {
    void *popped = NULL;
    (void)previous;
    cuda.pop_context(&popped);
}

static int describe(int device, gpu_properties *properties) {
    static const int attributes[] = {CUDA_CAPABILITY_MAJOR, CUDA_CAPABILITY_MINOR,
                                     CUDA_MULTIPROCESSORS, CUDA_THREADS_PER_MULTIPROCESSOR,
                                     CUDA_PAGEABLE_ACCESS};
    int values[LENGTH(attributes)] = {0};
    for (int i = 0; i < LENGTH(attributes); i++) {
        const int code = cuda.common.get_attribute(&values[i], attributes[i], device);
        if (code)
            return code;
    }
    const int capability = 10 * values[0] + values[1];
    blas1_format(properties->chip, sizeof properties->chip, "sm_%d", capability);
    /* The driver picks machine code from the fat binary, or else compiles its oldest chip's PTX. */
    if (capability >= BLAS1_OLDEST_CUDA_ARCHITECTURE)
        properties->architecture = blas1_cuda_images[0].architecture;
    properties->multiprocessors = values[2];
    properties->threads_per_multiprocessor = values[3];
    properties->reaches_pageable_memory = values[4] != 0;
    properties->captures_kernels = true;
    return 0;
}

static int load(const gpu_image *image, void **module) {
    return cuda.common.load_module(module, image->data);
}

static void locate(int device, const void *address, gpu_range *range) {
    int attributes[] = {CUDA_POINTER_TYPE,      CUDA_POINTER_IS_MANAGED, CUDA_POINTER_OWNER,
                        CUDA_POINTER_ON_HOST,   CUDA_POINTER_ON_DEVICE,  CUDA_POINTER_RANGE_START,
                        CUDA_POINTER_RANGE_SIZE};
    unsigned type = 0;
    unsigned is_managed = 0;
    int owner = device;
    void *on_host = NULL;
    void *on_device = NULL; /* stays null if the current context cannot reach the memory */
    void *values[] = {&type,      &is_managed,   &owner,      &on_host,
                      &on_device, &range->start, &range->size};
    *range = (gpu_range){0, 0, GPU_MEMORY_SHARED};
    if (cuda.pointer_attributes(LENGTH(attributes), attributes, values, address))
        range->size = 0;
    else if (type == 0)
        range->kind = GPU_MEMORY_PAGEABLE;
    else if (type == CUDA_MEMORY_DEVICE && !is_managed)
        range->kind = owner == device || on_device ? GPU_MEMORY_DEVICE : GPU_MEMORY_OTHER_DEVICE;
    else if (!is_managed)
        range->kind = gpu_pinned_memory_kind(address, on_host, on_device);
}

static cuda_copy_side copy_side(const blas1_span *span) {
    return (cuda_copy_side){.memory_type = span->on_host ? CUDA_MEMORY_HOST : CUDA_MEMORY_UNIFIED,
                            .host = span->first,
                            .device = span->first,
                            .pitch = (size_t)span->step};
}

static int copy(const blas1_span *to, const blas1_span *from, void *stream) {
    const cuda_copy_2d rows = {copy_side(from), copy_side(to), (size_t)to->size, (size_t)to->n};
    return to->n == 1 ? cuda.copy(to->first, from->first, (size_t)to->size, stream)
                      : cuda.copy_2d(&rows, stream);
}

/* Programmatic dependent launch. Only code compiled for sm_90 or later waits for the kernel before
 * it, and only drivers from 12.3 on can capture such a launch. */
static bool may_overlap(void *function) {
    int ptx_version = 0;
    return driver_version >= 12030 &&
           cuda.function_attribute(&ptx_version, CUDA_FUNCTION_PTX_VERSION, function) == 0 &&
           ptx_version >= 90;
}

static int launch(const gpu_function *function, unsigned blocks, void *stream, void *argument) {
    cuda_launch_attribute overlap = {CUDA_LAUNCH_OVERLAP, {1}};
    const cuda_launch_config config = {{blocks, 1, 1}, {BLOCK, 1, 1}, 0,
                                       stream,         &overlap,      function->may_overlap};
    return cuda.launch(&config, function->handle, &argument, NULL);
}

static int identify_capture(void *stream, unsigned long long *id) {
    int status = 0;
    return cuda.capture_info(stream, &status, id, NULL, NULL, NULL);
}

static int watch_graph(void *stream, void (*callback)(void *user), void *user) {
    int status = 0;
    void *graph = NULL;
    void *object = NULL;
    int code = cuda.capture_info(stream, &status, NULL, &graph, NULL, NULL);
    if (!code)
        code = cuda.create_object(&object, user, callback, 1, CUDA_OBJECT_NO_SYNC);
    if (!code)
        code = cuda.attach_object(graph, object, 1, CUDA_OBJECT_MOVE);
    if (code && object)
        cuda.release_object(object, 1);
    else if (code)
        callback(user);
    return code;
}

static const gpu_runtime runtime = {
    .name = "cuda",
    .architectures_option = "nvidia_architectures",
    .api = &cuda.common,
    .images = blas1_cuda_images,
    .pinned_flags = CUDA_PINNED_MAPPED,
    .events_outlive_streams = true,
    .start = start,
    .error_name = error_name,
    .bind = bind_context,
    .unbind = unbind,
    .enter = enter,
    .leave = leave,
    .describe = describe,
    .load = load,
    .locate = locate,
    .copy = copy,
    .may_overlap = may_overlap,
    .launch = launch,
    .identify_capture = identify_capture,
    .watch_graph = watch_graph,
};

#include "gpu/vtable.h"

const blas1_backend_vtable blas1_cuda_backend = {.name = "cuda", .in_use = in_use, GPU_SLOTS};
