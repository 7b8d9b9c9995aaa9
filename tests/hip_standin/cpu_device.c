/* The CPU engine's devices and modules, and the hooks through which tests make it fail. */
#include <dlfcn.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#include "cpu.h"

enum { DEVICES = 2 };

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static long calls_until_failure;
static bool loses_next_launch, has_peer_access;

bool has_faulted;
long live_objects, allocations, device_waits;
__thread int current_device;

void enter_to_release(void) {
    pthread_mutex_lock(&lock);
}

hipError_t enter(void) {
    pthread_mutex_lock(&lock);
    const bool must_fail = calls_until_failure == 1;
    calls_until_failure -= calls_until_failure > 0;
    if (must_fail)
        return hipErrorOutOfMemory;
    return has_faulted ? hipErrorIllegalAddress : hipSuccess;
}

hipError_t leave(hipError_t code) {
    pthread_mutex_unlock(&lock);
    return noted(code);
}

/* Makes the call that is `number` from now fail, or with 0 none. Returns how far off the failure
 * that was asked for before still was. */
long standin_fail_call(long number) {
    const long left = calls_until_failure;
    calls_until_failure = number;
    return left;
}

/* The next launch succeeds, but its kernel never runs. */
void standin_lose_launch(void) {
    loses_next_launch = true;
}

long standin_live_objects(void) {
    return live_objects;
}

long standin_allocations(void) {
    return allocations;
}

long standin_device_waits(void) {
    return device_waits;
}

void standin_connect_peers(bool connected) {
    has_peer_access = connected;
}

const void *standin_last_scratch(void) {
    return last_ticket_counter;
}

hipError_t hipInit(unsigned flags) {
    return flags ? hipErrorInvalidValue : hipSuccess;
}

hipError_t hipGetDeviceCount(int *count) {
    SERVE((*count = DEVICES, hipSuccess));
}

hipError_t hipGetDevice(int *device) {
    *device = current_device;
    return hipSuccess;
}

hipError_t hipSetDevice(int device) {
    if (device < 0 || device >= DEVICES)
        return noted(hipErrorInvalidDevice);
    current_device = device;
    return hipSuccess;
}

hipError_t hipDeviceCanAccessPeer(int *can, int device, int peer) {
    SERVE((*can = has_peer_access && device != peer, hipSuccess));
}

/* A small device, so that short vectors already need several blocks and several rounds. */
static hipError_t get_attribute(int *value, hipDeviceAttribute_t attribute) {
    if (attribute == hipDeviceAttributeMultiprocessorCount)
        *value = 2;
    else if (attribute == hipDeviceAttributeMaxThreadsPerMultiProcessor)
        *value = 1024;
    else if (attribute == hipDeviceAttributePageableMemoryAccess ||
             attribute == hipDeviceAttributeIntegrated)
        *value = 0;
    else
        return hipErrorInvalidValue;
    return hipSuccess;
}

hipError_t hipDeviceGetAttribute(int *value, hipDeviceAttribute_t attribute, int device) {
    SERVE(device < DEVICES ? get_attribute(value, attribute) : hipErrorInvalidDevice);
}

/* Modules and functions belong to the device that was current when they were loaded. */
struct ihipModuleSymbol_t {
    struct ihipModuleSymbol_t *next;
    const emulated_kernel *kernel;
    int device;
};

struct ihipModule_t {
    const void *image;
    int device;
    hipFunction_t functions;
};

static hipError_t load_module(hipModule_t *module, const void *image) {
    const hipError_t code = check_image(image);
    if (code)
        return code;
    *module = malloc(sizeof **module);
    if (*module)
        **module = (struct ihipModule_t){image, current_device, nullptr};
    return *module ? hipSuccess : hipErrorOutOfMemory;
}

hipError_t hipModuleLoadData(hipModule_t *module, const void *image) {
    SERVE(check_capture_safety() ? hipErrorStreamCaptureUnsupported : load_module(module, image));
}

static hipError_t get_function(hipFunction_t *function, hipModule_t module, const char *name) {
    Dl_info self;
    void *library = dladdr(&lock, &self) ? dlopen(self.dli_fname, RTLD_NOW | RTLD_NOLOAD) : nullptr;
    const emulated_kernel *kernel = library ? dlsym(library, name) : nullptr;
    if (!kernel || !has_kernel(module->image, name))
        return hipErrorNotFound;
    for (*function = module->functions; *function; *function = (*function)->next)
        if ((*function)->kernel == kernel)
            return hipSuccess;
    *function = malloc(sizeof **function);
    if (!*function)
        return hipErrorOutOfMemory;
    **function = (struct ihipModuleSymbol_t){module->functions, kernel, module->device};
    module->functions = *function;
    return hipSuccess;
}

hipError_t hipModuleGetFunction(hipFunction_t *function, hipModule_t module, const char *name) {
    SERVE(get_function(function, module, name));
}

static hipError_t launch(hipFunction_t function, unsigned blocks, unsigned threads,
                         hipStream_t stream, const void *argument) {
    operation op = {
        .kind = LAUNCH, .kernel = function->kernel, .blocks = blocks, .threads = threads};
    if (function->device != current_device)
        return hipErrorInvalidDevice;
    if (blocks == 0 || (uint64_t)blocks * threads > UINT32_MAX ||
        op.kernel->argument_size > sizeof op.argument)
        return hipErrorInvalidConfiguration;
    if (loses_next_launch) {
        loses_next_launch = false;
        return hipSuccess;
    }
    memcpy(op.argument, argument, op.kernel->argument_size);
    return enqueue(stream, &op);
}

hipError_t hipModuleLaunchKernel(hipFunction_t function, unsigned grid_x, unsigned grid_y,
                                 unsigned grid_z, unsigned block_x, unsigned block_y,
                                 unsigned block_z, unsigned shared_bytes, hipStream_t stream,
                                 void **arguments, void **extra) {
    const bool is_flat =
        grid_y == 1 && grid_z == 1 && block_y == 1 && block_z == 1 && !shared_bytes && !extra;
    SERVE(is_flat ? launch(function, grid_x, block_x, stream, arguments[0]) : hipErrorInvalidValue);
}
