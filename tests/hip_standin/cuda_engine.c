/* The engine that forwards to the CUDA driver, so that the HIP backend drives a real GPU. It checks
 * each AMD code object, then runs the same kernel from the CUDA build. The error codes agree. */
#include <cuda.h>
#include <pthread.h>
#include <string.h>

#include "gpu/runtime.h"
#include "standin.h"

extern const gpu_image blas1_cuda_images[];

static CUcontext context;
static CUresult start_code;

static void start(void) {
    start_code = cuInit(0);
    if (!start_code)
        start_code = cuDevicePrimaryCtxRetain(&context, 0);
}

/* Unlike the CUDA driver, HIP needs no context to be current. */
static CUresult ready(void) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, start);
    return start_code ? start_code : cuCtxSetCurrent(context);
}

#define FORWARD(name, parameters, call)                                                            \
    hipError_t name parameters {                                                                   \
        const CUresult code = ready();                                                             \
        return noted((hipError_t)(code ? code : (call)));                                          \
    }

static CUresult get_attribute(int *value, hipDeviceAttribute_t attribute) {
    return cuDeviceGetAttribute(value,
                                attribute == hipDeviceAttributeMultiprocessorCount
                                    ? CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT
                                : attribute == hipDeviceAttributeMaxThreadsPerMultiProcessor
                                    ? CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_MULTIPROCESSOR
                                : attribute == hipDeviceAttributeIntegrated
                                    ? CU_DEVICE_ATTRIBUTE_INTEGRATED
                                    : CU_DEVICE_ATTRIBUTE_PAGEABLE_MEMORY_ACCESS,
                                0);
}

/* A kernel's name ends in that of its module. The library asks for functions under a lock. */
static CUresult get_function(CUfunction *function, const void *image, const char *name) {
    static CUmodule modules[16];
    for (int i = 0; blas1_cuda_images[i].data && has_kernel(image, name); i++)
        if (strcmp(strrchr(name, '_') + 1, blas1_cuda_images[i].module) == 0) {
            const CUresult code = modules[i]
                                      ? CUDA_SUCCESS
                                      : cuModuleLoadData(&modules[i], blas1_cuda_images[i].data);
            return code ? code : cuModuleGetFunction(function, modules[i], name);
        }
    return CUDA_ERROR_NOT_FOUND;
}

static CUresult get_attributes(hipPointerAttribute_t *attributes, const void *pointer) {
    CUpointer_attribute wanted[] = {CU_POINTER_ATTRIBUTE_MEMORY_TYPE,
                                    CU_POINTER_ATTRIBUTE_IS_MANAGED};
    unsigned type = 0;
    unsigned is_managed = 0;
    void *values[] = {&type, &is_managed};
    const CUresult code = cuPointerGetAttributes(2, wanted, values, (CUdeviceptr)pointer);
    return code ? code
                : (CUresult)describe_pointer(attributes, type != 0, type == CU_MEMORYTYPE_DEVICE,
                                             is_managed != 0);
}

static CUresult copy_rows(void *to, size_t to_pitch, const void *from, size_t from_pitch,
                          size_t width, size_t height, CUstream stream) {
    const CUDA_MEMCPY2D rows = {.srcMemoryType = CU_MEMORYTYPE_UNIFIED,
                                .srcDevice = (CUdeviceptr)from,
                                .srcPitch = from_pitch,
                                .dstMemoryType = CU_MEMORYTYPE_UNIFIED,
                                .dstDevice = (CUdeviceptr)to,
                                .dstPitch = to_pitch,
                                .WidthInBytes = width,
                                .Height = height};
    return cuMemcpy2DAsync(&rows, stream);
}

static CUresult get_capture(CUstream stream, hipStreamCaptureStatus *status,
                            unsigned long long *id) {
#if CUDA_VERSION >= 13000
    return cuStreamGetCaptureInfo(stream, (CUstreamCaptureStatus *)status, (cuuint64_t *)id,
                                  nullptr, nullptr, nullptr, nullptr);
#else
    return cuStreamGetCaptureInfo(stream, (CUstreamCaptureStatus *)status, (cuuint64_t *)id,
                                  nullptr, nullptr, nullptr);
#endif
}

#define IF_VALID(condition, call) ((condition) ? (call) : CUDA_ERROR_INVALID_VALUE)

/* clang-format off */
FORWARD(hipInit, (unsigned flags), cuInit(flags))
FORWARD(hipGetDeviceCount, (int *count), (*count = 1, CUDA_SUCCESS))
FORWARD(hipGetDevice, (int *device), (*device = 0, CUDA_SUCCESS))
FORWARD(hipSetDevice, (int device), IF_VALID(device == 0, CUDA_SUCCESS))
FORWARD(hipDeviceGetAttribute, (int *value, hipDeviceAttribute_t attribute, int device),
        IF_VALID(device == 0, get_attribute(value, attribute)))
FORWARD(hipDeviceCanAccessPeer, (int *can, int device, int peer), cuDeviceCanAccessPeer(can, device, peer))
FORWARD(hipDeviceSynchronize, (void), cuCtxSynchronize())

FORWARD(hipMalloc, (void **pointer, size_t size), cuMemAlloc((CUdeviceptr *)pointer, size))
FORWARD(hipMallocManaged, (void **pointer, size_t size, unsigned flags),
        cuMemAllocManaged((CUdeviceptr *)pointer, size, flags))
FORWARD(hipFree, (void *pointer), cuMemFree((CUdeviceptr)pointer))
FORWARD(hipHostMalloc, (void **pointer, size_t size, unsigned flags),
        cuMemHostAlloc(pointer, size, flags & hipHostMallocMapped))
FORWARD(hipHostFree, (void *pointer), cuMemFreeHost(pointer))
FORWARD(hipPointerGetAttributes, (hipPointerAttribute_t *attributes, const void *pointer),
        get_attributes(attributes, pointer))
FORWARD(hipPointerGetAttribute, (void *value, hipPointer_attribute attribute, hipDeviceptr_t pointer),
        cuPointerGetAttribute(value, (CUpointer_attribute)attribute, (CUdeviceptr)pointer))
FORWARD(hipMemGetAddressRange, (hipDeviceptr_t *start, size_t *size, hipDeviceptr_t pointer),
        cuMemGetAddressRange((CUdeviceptr *)start, size, (CUdeviceptr)pointer))
FORWARD(hipMemsetD8Async, (hipDeviceptr_t to, unsigned char value, size_t size, hipStream_t stream),
        cuMemsetD8Async((CUdeviceptr)to, value, size, (CUstream)stream))
FORWARD(hipMemcpyAsync, (void *to, const void *from, size_t size, hipMemcpyKind kind, hipStream_t stream),
        IF_VALID(kind == hipMemcpyDefault, cuMemcpyAsync((CUdeviceptr)to, (CUdeviceptr)from, size, (CUstream)stream)))
FORWARD(hipMemcpy2DAsync, (void *to, size_t to_pitch, const void *from, size_t from_pitch, size_t width,
                           size_t height, hipMemcpyKind kind, hipStream_t stream),
        IF_VALID(kind == hipMemcpyDefault, copy_rows(to, to_pitch, from, from_pitch, width, height, (CUstream)stream)))

FORWARD(hipModuleLoadData, (hipModule_t *module, const void *image),
        (*module = (hipModule_t)image, (CUresult)check_image(image)))
FORWARD(hipModuleGetFunction, (hipFunction_t *function, hipModule_t module, const char *name),
        get_function((CUfunction *)function, module, name))
FORWARD(hipModuleLaunchKernel, (hipFunction_t function, unsigned gx, unsigned gy, unsigned gz, unsigned bx,
                                unsigned by, unsigned bz, unsigned shared, hipStream_t stream,
                                void **arguments, void **extra),
        cuLaunchKernel((CUfunction)function, gx, gy, gz, bx, by, bz, shared, (CUstream)stream, arguments, extra))

FORWARD(hipEventCreateWithFlags, (hipEvent_t *event, unsigned flags), 
        cuEventCreate((CUevent *)event, flags & ~hipEventReleaseToSystem))
FORWARD(hipEventDestroy, (hipEvent_t event), cuEventDestroy((CUevent)event))
FORWARD(hipEventRecord, (hipEvent_t event, hipStream_t stream), cuEventRecord((CUevent)event, (CUstream)stream))
FORWARD(hipEventQuery, (hipEvent_t event), cuEventQuery((CUevent)event))
FORWARD(hipEventSynchronize, (hipEvent_t event), cuEventSynchronize((CUevent)event))

FORWARD(hipStreamCreateWithFlags, (hipStream_t *stream, unsigned flags), cuStreamCreate((CUstream *)stream, flags))
FORWARD(hipStreamDestroy, (hipStream_t stream), cuStreamDestroy((CUstream)stream))
FORWARD(hipStreamSynchronize, (hipStream_t stream), cuStreamSynchronize((CUstream)stream))
FORWARD(hipStreamWaitEvent, (hipStream_t stream, hipEvent_t event, unsigned flags),
        cuStreamWaitEvent((CUstream)stream, (CUevent)event, flags))
FORWARD(hipStreamAddCallback, (hipStream_t stream, hipStreamCallback_t callback, void *user, unsigned flags),
        cuStreamAddCallback((CUstream)stream, (CUstreamCallback)(void (*)(void))callback, user, flags))
FORWARD(hipStreamIsCapturing, (hipStream_t stream, hipStreamCaptureStatus *status),
        cuStreamIsCapturing((CUstream)stream, (CUstreamCaptureStatus *)status))
FORWARD(hipStreamGetCaptureInfo, (hipStream_t stream, hipStreamCaptureStatus *status, unsigned long long *id),
        get_capture((CUstream)stream, status, id))
FORWARD(hipThreadExchangeStreamCaptureMode, (hipStreamCaptureMode *mode),
        cuThreadExchangeStreamCaptureMode((CUstreamCaptureMode *)mode))
FORWARD(hipStreamBeginCapture, (hipStream_t stream, hipStreamCaptureMode mode),
        cuStreamBeginCapture((CUstream)stream, (CUstreamCaptureMode)mode))
FORWARD(hipStreamEndCapture, (hipStream_t stream, hipGraph_t *graph), cuStreamEndCapture((CUstream)stream, (CUgraph *)graph))

FORWARD(hipGraphInstantiateWithFlags, (hipGraphExec_t *executable, hipGraph_t graph, unsigned long long flags),
        cuGraphInstantiateWithFlags((CUgraphExec *)executable, (CUgraph)graph, flags))
FORWARD(hipGraphLaunch, (hipGraphExec_t executable, hipStream_t stream), cuGraphLaunch((CUgraphExec)executable, (CUstream)stream))
FORWARD(hipGraphDestroy, (hipGraph_t graph), cuGraphDestroy((CUgraph)graph))
FORWARD(hipGraphExecDestroy, (hipGraphExec_t executable), cuGraphExecDestroy((CUgraphExec)executable))
/* clang-format on */
