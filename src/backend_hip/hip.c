/* The HIP backend: the shared launch layer over AMD's HIP runtime. */
#include <stdlib.h>
#include <string.h>

#include "backend_hip/code_objects.h"
#include "backend_hip/runtime.h"
#include "core/registry.h"
#include "gpu/launch.h"
#include "platform/library.h"
#include "platform/lock.h"
#include "platform/text.h"
#include "platform/variables.h"

extern const gpu_image blas1_hip_images[];

static const char *const library_names[] = {"libamdhip64.so.7", "libamdhip64.so.6",
                                            "libamdhip64.so.5"};
static hip_api hip;
static gpu_api api; /* hip.common, with the wrappers below */
static hip_abi abi;
static int version;
static char problem[256];

static int in_use(void) {
    bool is_loaded = false;
    for (int i = 0; i < LENGTH(library_names) && !is_loaded; i++)
        is_loaded = blas1_is_library_loaded(library_names[i]);
    return is_loaded;
}

static void *open_under_rocm_path(const char *name) {
    static const char usual[] = "/opt/rocm";
    variable_value root = blas1_get_variable("ROCM_PATH");
    char path[4096];
    if (!root.length)
        root = (variable_value){usual, sizeof usual - 1};
    blas1_format(path, sizeof path, "%.*s/lib/%s", root.length, root.text, name);
    return blas1_open_library(path, NULL, 0);
}

/* A second runtime would not know the memory and streams of one that the process already has. */
static void *find_library(void) {
    void *library = NULL;
    for (int i = 0; i < LENGTH(library_names) && !library; i++)
        library = blas1_open_loaded_library(library_names[i]);
    for (int i = 0; i < LENGTH(library_names) && !library; i++)
        library = blas1_open_library(library_names[i], NULL, 0);
    for (int i = 0; i < LENGTH(library_names) && !library; i++)
        library = open_under_rocm_path(library_names[i]);
    return library;
}

/* HIP keeps a failed call's code for the thread, where the caller's next check would find it, so
 * failures that we handle are cleared. But from ROCm 7 on that code stays through later calls, so
 * the one that is there may be the caller's. `earlier` is what was there before our call. */
static int handled(int earlier, int code) {
    if (code && !earlier)
        hip.take_last_error();
    return code;
}

static int allocate(void **pointer, size_t bytes) {
    const int earlier = hip.peek_last_error();
    return handled(earlier, hip.common.allocate(pointer, bytes));
}

static int get_pointer_attribute(void *value, int attribute, const void *pointer) {
    const int earlier = hip.peek_last_error();
    return handled(earlier, hip.common.get_pointer_attribute(value, attribute, pointer));
}

static int query_event(void *event) {
    const int earlier = hip.peek_last_error();
    const int code = hip.common.query_event(event);
    return code == GPU_NOT_READY ? handled(earlier, code) : code;
}

/* For the legacy stream this fails while a blocking stream is under capture. */
static int is_capturing(void *stream, int *status) {
    if ((uintptr_t)stream > GPU_STREAM_LEGACY)
        return hip.common.is_capturing(stream, status);
    const int earlier = hip.peek_last_error();
    return handled(earlier, hip.common.is_capturing(stream, status));
}

#define SYMBOL(field, name) {#name, offsetof(hip_api, field)},

static void load_runtime(void) {
    static const gpu_symbol symbols[] = {HIP_FUNCTIONS(SYMBOL)};
    static const hip_abi rocm5 = HIP_ABI_5;
    static const hip_abi rocm6 = HIP_ABI_6;
    void *library = find_library();
    if (!library) {
        blas1_format(problem, sizeof problem, "libamdhip64.so.5, .6 or .7 cannot be loaded%s",
                     blas1_can_load_libraries() ? "" : " into a static executable");
        return;
    }
    abi = blas1_find_symbol(library, rocm6.properties_symbol) ? rocm6 : rocm5;
    const gpu_symbol properties = {abi.properties_symbol, offsetof(hip_api, get_properties)};
    const char *missing = blas1_gpu_resolve(library, &hip, symbols, LENGTH(symbols));
    if (!missing)
        missing = blas1_gpu_resolve(library, &hip, &properties, 1);
    if (missing) {
        blas1_format(problem, sizeof problem, "libamdhip64 lacks %s; ROCm 5.2 or later is needed",
                     missing);
        return;
    }
    if (!blas1_hip_prepare_unpacking(problem, sizeof problem))
        return;
    api = hip.common;
    api.allocate = allocate;
    api.get_pointer_attribute = get_pointer_attribute;
    api.query_event = query_event;
    api.is_capturing = is_capturing;
    int code = api.init(0);
    if (!code)
        code = hip.runtime_version(&version);
    if (code)
        blas1_format(problem, sizeof problem, "hipInit failed with %s (%d)", hip.error_name(code),
                     code);
}

static const char *start(void) {
    static platform_once once = ONCE_INIT;
    run_once(&once, load_runtime);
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
    blas1_format(properties->chip, sizeof properties->chip, "%.*s", (int)strcspn(chip, ":"), chip);
    blas1_hip_choose_architecture(version, properties);
    /* ROCm 5.2 does not capture hipModuleLaunchKernel. 5.3 and 5.4 are not known to. */
    properties->captures_kernels = version >= ROCM_VERSION(5, 5);
    properties->multiprocessors = values[0];
    properties->threads_per_multiprocessor = values[1];
    properties->reaches_pageable_memory = values[2] != 0;
    properties->host_reaches_device_memory = values[2] != 0 || values[3] != 0;
    return 0;
}

/* ROCm 6 reopens the file that an image's address is mapped from, and fails if its path has a space
 * or it has been replaced. A copy on the heap has no file. The runtime goes on reading it. */
static int load(const gpu_image *image, void **module) {
    void *code_object = NULL;
    int code = blas1_hip_unpack(image, &code_object);
    if (!code)
        code = api.load_module(module, code_object);
    if (code)
        free(code_object);
    return code;
}

/* HIP does not say whether access to a peer has been enabled, only whether it could be. */
static bool may_reach(int device, int owner) {
    int can = 0;
    return owner == device || hip.can_access_peer(&can, device, owner) || can;
}

static void locate(int device, const void *address, gpu_range *range) {
    hip_pointer_attributes attributes = {0};
    void *first = NULL;
    const int earlier = hip.peek_last_error();
    const int code = handled(earlier, hip.pointer_attributes(&attributes, address));
    *range = (gpu_range){0, 0, GPU_MEMORY_SHARED};
    /* ROCm 5 fails on memory that it does not know, and later versions give it a type. */
    if (code == GPU_INVALID_VALUE || (!code && attributes.type == abi.unregistered_memory))
        range->kind = GPU_MEMORY_PAGEABLE;
    else if (!code && attributes.type == abi.device_memory && !attributes.is_managed)
        range->kind =
            may_reach(device, attributes.device) ? GPU_MEMORY_DEVICE : GPU_MEMORY_OTHER_DEVICE;
    else if (!code && !attributes.is_managed)
        range->kind =
            gpu_pinned_memory_kind(address, attributes.host_pointer, attributes.device_pointer);
    if (code || range->kind == GPU_MEMORY_PAGEABLE ||
        handled(earlier, hip.address_range(&first, &range->size, address)))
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
    .api = &api,
    .images = blas1_hip_images,
    /* Otherwise the host need not see what kernels wrote to coarse-grained memory. */
    .wait_flags = HIP_EVENT_RELEASE_TO_SYSTEM,
    .pinned_flags = HIP_PINNED_MAPPED | HIP_PINNED_COHERENT,
    /* Waiting on an event reads the stream that it was last recorded on, even if that is gone. */
    .events_outlive_streams = false,
    .start = start,
    .error_name = error_name,
    .bind = bind_device,
    .unbind = unbind,
    .enter = enter,
    .leave = leave,
    .describe = describe,
    .load = load,
    .locate = locate,
    .copy = copy,
    .launch = launch,
    .identify_capture = identify_capture,
};

#include "gpu/vtable.h"

const blas1_backend_vtable blas1_hip_backend = {.name = "hip", .in_use = in_use, GPU_SLOTS};
