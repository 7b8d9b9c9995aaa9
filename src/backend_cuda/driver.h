/* The part of the CUDA driver's interface that is used, declared here so that neither building nor
 * running needs CUDA's headers or libraries. A test compares it with the real header. */
#ifndef BLAS1_CUDA_DRIVER_H
#define BLAS1_CUDA_DRIVER_H

#include "gpu/runtime.h"

/* Our name, the header's name, and the value. */
#define CUDA_CONSTANTS(X)                                                                          \
    X(CUDA_MULTIPROCESSORS, CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT, 16)                          \
    X(CUDA_THREADS_PER_MULTIPROCESSOR, CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_MULTIPROCESSOR, 39)     \
    X(CUDA_CAPABILITY_MAJOR, CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR, 75)                     \
    X(CUDA_CAPABILITY_MINOR, CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR, 76)                     \
    X(CUDA_PAGEABLE_ACCESS, CU_DEVICE_ATTRIBUTE_PAGEABLE_MEMORY_ACCESS, 88)                        \
    X(CUDA_POINTER_TYPE, CU_POINTER_ATTRIBUTE_MEMORY_TYPE, 2)                                      \
    X(CUDA_POINTER_ON_DEVICE, CU_POINTER_ATTRIBUTE_DEVICE_POINTER, 3)                              \
    X(CUDA_POINTER_ON_HOST, CU_POINTER_ATTRIBUTE_HOST_POINTER, 4)                                  \
    X(CUDA_POINTER_OWNER, CU_POINTER_ATTRIBUTE_DEVICE_ORDINAL, 9)                                  \
    X(CUDA_POINTER_IS_MANAGED, CU_POINTER_ATTRIBUTE_IS_MANAGED, 8)                                 \
    X(CUDA_POINTER_RANGE_START, CU_POINTER_ATTRIBUTE_RANGE_START_ADDR, 11)                         \
    X(CUDA_POINTER_RANGE_SIZE, CU_POINTER_ATTRIBUTE_RANGE_SIZE, 12)                                \
    X(CUDA_MEMORY_DEVICE, CU_MEMORYTYPE_DEVICE, 2)                                                 \
    X(CUDA_MEMORY_HOST, CU_MEMORYTYPE_HOST, 1)                                                     \
    X(CUDA_MEMORY_UNIFIED, CU_MEMORYTYPE_UNIFIED, 4)                                               \
    X(CUDA_PINNED_MAPPED, CU_MEMHOSTALLOC_DEVICEMAP, 2)                                            \
    X(CUDA_FUNCTION_PTX_VERSION, CU_FUNC_ATTRIBUTE_PTX_VERSION, 5)                                 \
    X(CUDA_LAUNCH_OVERLAP, CU_LAUNCH_ATTRIBUTE_PROGRAMMATIC_STREAM_SERIALIZATION, 6)               \
    X(CUDA_OBJECT_NO_SYNC, CU_USER_OBJECT_NO_DESTRUCTOR_SYNC, 1)                                   \
    X(CUDA_OBJECT_MOVE, CU_GRAPH_USER_OBJECT_MOVE, 1)

#define CUDA_ENUMERATOR(ours, theirs, value) ours = (value),
enum { CUDA_CONSTANTS(CUDA_ENUMERATOR) };

typedef struct cuda_launch_attribute {
    int id;
    union {
        int flag;
        uint64_t size_and_alignment[8];
    } value;
} cuda_launch_attribute;

typedef struct cuda_launch_config {
    unsigned grid[3], block[3], shared_bytes;
    void *stream;
    cuda_launch_attribute *attributes;
    unsigned attribute_count;
} cuda_launch_config;

typedef struct cuda_copy_side {
    size_t x, y;
    int memory_type;
    const void *host, *device, *array;
    size_t pitch;
} cuda_copy_side;

typedef struct cuda_copy_2d {
    cuda_copy_side from, to;
    size_t width, height;
} cuda_copy_2d;

typedef struct cuda_api {
    gpu_api common;
    int (*driver_version)(int *version);
    int (*error_name)(int code, const char **name);
    int (*get_context)(void **context);
    int (*push_context)(void *context);
    int (*pop_context)(void **context);
    int (*context_device)(int *device);
    int (*context_id)(void *context, unsigned long long *id);
    int (*retain_primary)(void **context, int device);
    int (*release_primary)(int device);
    int (*pointer_attributes)(unsigned count, int *attributes, void **values, const void *pointer);
    int (*copy)(void *to, const void *from, size_t bytes, void *stream);
    int (*copy_2d)(const cuda_copy_2d *copy, void *stream);
    int (*function_attribute)(int *value, int attribute, void *function);
    int (*launch)(const cuda_launch_config *config, void *function, void **arguments, void **extra);
    int (*capture_info)(void *stream, int *status, unsigned long long *id, void **graph,
                        const void **dependencies, size_t *dependency_count);
    int (*create_object)(void **object, void *user, void (*destroy)(void *), unsigned references,
                         unsigned flags);
    int (*release_object)(void *object, unsigned references);
    int (*attach_object)(void *graph, void *object, unsigned references, unsigned flags);
} cuda_api;

#define CUDA_FUNCTIONS(X)                                                                          \
    X(common.init, cuInit)                                                                         \
    X(common.count_devices, cuDeviceGetCount)                                                      \
    X(common.name_device, cuDeviceGetName)                                                         \
    X(common.get_attribute, cuDeviceGetAttribute)                                                  \
    X(common.synchronize_device, cuCtxSynchronize)                                                 \
    X(common.allocate, cuMemAlloc_v2)                                                              \
    X(common.release, cuMemFree_v2)                                                                \
    X(common.allocate_pinned, cuMemHostAlloc)                                                      \
    X(common.release_pinned, cuMemFreeHost)                                                        \
    X(common.set_bytes, cuMemsetD8Async)                                                           \
    X(common.get_pointer_attribute, cuPointerGetAttribute)                                         \
    X(common.load_module, cuModuleLoadData)                                                        \
    X(common.get_function, cuModuleGetFunction)                                                    \
    X(common.create_event, cuEventCreate)                                                          \
    X(common.destroy_event, cuEventDestroy_v2)                                                     \
    X(common.record_event, cuEventRecord)                                                          \
    X(common.query_event, cuEventQuery)                                                            \
    X(common.synchronize_event, cuEventSynchronize)                                                \
    X(common.create_stream, cuStreamCreate)                                                        \
    X(common.destroy_stream, cuStreamDestroy_v2)                                                   \
    X(common.stream_wait_event, cuStreamWaitEvent)                                                 \
    X(common.is_capturing, cuStreamIsCapturing)                                                    \
    X(common.exchange_capture_mode, cuThreadExchangeStreamCaptureMode)                             \
    X(driver_version, cuDriverGetVersion)                                                          \
    X(error_name, cuGetErrorName)                                                                  \
    X(get_context, cuCtxGetCurrent)                                                                \
    X(push_context, cuCtxPushCurrent_v2)                                                           \
    X(pop_context, cuCtxPopCurrent_v2)                                                             \
    X(context_device, cuCtxGetDevice)                                                              \
    X(context_id, cuCtxGetId)                                                                      \
    X(retain_primary, cuDevicePrimaryCtxRetain)                                                    \
    X(release_primary, cuDevicePrimaryCtxRelease_v2)                                               \
    X(pointer_attributes, cuPointerGetAttributes)                                                  \
    X(copy, cuMemcpyAsync)                                                                         \
    X(copy_2d, cuMemcpy2DAsync_v2)                                                                 \
    X(function_attribute, cuFuncGetAttribute)                                                      \
    X(launch, cuLaunchKernelEx)                                                                    \
    X(capture_info, cuStreamGetCaptureInfo_v2)                                                     \
    X(create_object, cuUserObjectCreate)                                                           \
    X(release_object, cuUserObjectRelease)                                                         \
    X(attach_object, cuGraphRetainUserObject)

#endif
