#include "support/vendor.h"

#include <dlfcn.h>
#include <stdatomic.h>
#include <time.h>

#include "backend_cuda/driver.h"
#include "backend_hip/runtime.h"
#include "harness/peer.h"

#define SUCCEEDS(call) assert_int_equal(call, 0)

any_function vendor_function(const char *cuda_name, const char *hip_name) {
    static const char *const hip_libraries[] = {"libamdhip64.so.7", "libamdhip64.so.6",
                                                "libamdhip64.so.5"};
    static peer runtime;
    for (int i = 0; !runtime.library && i < COUNT_OF(hip_libraries); i++)
        runtime.library = dlopen(backend == BLAS1_BACKEND_CUDA ? "libcuda.so.1" : hip_libraries[i],
                                 RTLD_NOW | RTLD_NOLOAD);
    CHECK(runtime.library, "the backend's runtime is not loaded");
    return peer_function(&runtime, backend == BLAS1_BACKEND_CUDA ? cuda_name : hip_name);
}

any_function standin_hook(const char *name) {
    if (!is_emulated())
        skip_because("this needs the CPU stand-in for HIP");
    return vendor_function("", name);
}

void use_vendor(void) {
    void *context = nullptr;
    only_on_gpu();
    if (backend == BLAS1_BACKEND_CUDA) {
        SUCCEEDS(VENDOR("cuDevicePrimaryCtxRetain", "", (void **, int))(&context, 0));
        SUCCEEDS(VENDOR("cuCtxSetCurrent", "", (void *))(context));
    }
}

bool reaches_pageable_memory(void) {
    const int attribute =
        backend == BLAS1_BACKEND_CUDA ? CUDA_PAGEABLE_ACCESS : HIP_PAGEABLE_ACCESS;
    int reaches = 0;
    SUCCEEDS(VENDOR("cuDeviceGetAttribute", "hipDeviceGetAttribute",
                    (int *, int, int))(&reaches, attribute, 0));
    return reaches != 0;
}

void *new_stream(void) {
    const unsigned non_blocking = 1;
    void *stream = nullptr;
    use_vendor();
    SUCCEEDS(VENDOR("cuStreamCreate", "hipStreamCreateWithFlags",
                    (void **, unsigned))(&stream, non_blocking));
    return stream;
}

void wait_for_stream(void *stream) {
    SUCCEEDS(VENDOR("cuStreamSynchronize", "hipStreamSynchronize", (void *))(stream));
}

void destroy_stream(void *stream) {
    SUCCEEDS(VENDOR("cuStreamDestroy_v2", "hipStreamDestroy", (void *))(stream));
}

static atomic_bool gate_is_open;

/* It gives up in the end, so that a test that waits for the stream fails instead of hanging. */
static void wait_at_gate([[maybe_unused]] void *stream, [[maybe_unused]] int status,
                         [[maybe_unused]] void *user) {
    for (int milliseconds = 0; milliseconds < 10000 && !gate_is_open; milliseconds++)
        nanosleep(&(struct timespec){.tv_nsec = 1000000}, nullptr);
}

void close_gate(void *stream) {
    gate_is_open = false;
    if (!is_emulated())
        SUCCEEDS(VENDOR("cuStreamAddCallback", "hipStreamAddCallback",
                        (void *, typeof(&wait_at_gate), void *, unsigned))(stream, wait_at_gate,
                                                                           nullptr, 0));
}

void open_gate(void) {
    gate_is_open = true;
}

bool captures_kernels(void) {
    int version = 0;
    if (backend == BLAS1_BACKEND_CUDA)
        return true;
    SUCCEEDS(VENDOR("", "hipRuntimeGetVersion", (int *))(&version));
    return version >= ROCM_VERSION(5, 5);
}

void need_graphs(void) {
    only_on_gpu();
    if (!captures_kernels())
        skip_because("this ROCm is too old to capture the library's kernels");
}

void begin_capture(void *stream) {
    const int global_mode = 0;
    SUCCEEDS(VENDOR("cuStreamBeginCapture_v2", "hipStreamBeginCapture",
                    (void *, int))(stream, global_mode));
}

void *end_capture(void *stream) {
    void *graph = nullptr;
    void *executable = nullptr;
    SUCCEEDS(
        VENDOR("cuStreamEndCapture", "hipStreamEndCapture", (void *, void **))(stream, &graph));
    SUCCEEDS(VENDOR("cuGraphInstantiateWithFlags", "hipGraphInstantiateWithFlags",
                    (void **, void *, unsigned long long))(&executable, graph, 0));
    SUCCEEDS(VENDOR("cuGraphDestroy", "hipGraphDestroy", (void *))(graph));
    return executable;
}

void launch_graph(void *graph, void *stream) {
    SUCCEEDS(VENDOR("cuGraphLaunch", "hipGraphLaunch", (void *, void *))(graph, stream));
}

void destroy_graph(void *graph) {
    SUCCEEDS(VENDOR("cuGraphExecDestroy", "hipGraphExecDestroy", (void *))(graph));
}

void *allocate_pinned(size_t bytes) {
    const unsigned mapped_and_coherent = backend == BLAS1_BACKEND_CUDA
                                             ? CUDA_PINNED_MAPPED
                                             : HIP_PINNED_MAPPED | HIP_PINNED_COHERENT;
    void *memory = nullptr;
    use_vendor();
    SUCCEEDS(VENDOR("cuMemHostAlloc", "hipHostMalloc",
                    (void **, size_t, unsigned))(&memory, bytes, mapped_and_coherent));
    return memory;
}

void free_pinned(void *memory) {
    SUCCEEDS(VENDOR("cuMemFreeHost", "hipHostFree", (void *))(memory));
}
