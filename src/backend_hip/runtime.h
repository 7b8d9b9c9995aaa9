/* The part of the HIP runtime's interface that is used, in ROCm 5, 6 and 7. It is declared here so
 * that neither building nor running needs ROCm. A test compares it with the real headers. */
#ifndef BLAS1_HIP_RUNTIME_H
#define BLAS1_HIP_RUNTIME_H

#include "gpu/runtime.h"

/* Our name, the header's name, and the value. */
#define HIP_CONSTANTS(X)                                                                           \
    X(HIP_INVALID_IMAGE, hipErrorInvalidImage, 200)                                                \
    X(HIP_MULTIPROCESSORS, hipDeviceAttributeMultiprocessorCount, 63)                              \
    X(HIP_THREADS_PER_MULTIPROCESSOR, hipDeviceAttributeMaxThreadsPerMultiProcessor, 57)           \
    X(HIP_PAGEABLE_ACCESS, hipDeviceAttributePageableMemoryAccess, 65)                             \
    X(HIP_INTEGRATED, hipDeviceAttributeIntegrated, 16)                                            \
    X(HIP_COPY_DEFAULT, hipMemcpyDefault, 4)                                                       \
    X(HIP_PINNED_MAPPED, hipHostMallocMapped, 2)                                                   \
    X(HIP_PINNED_COHERENT, hipHostMallocCoherent, 0x40000000)

#define HIP_ENUMERATOR(ours, theirs, value) ours = (value),
enum { HIP_CONSTANTS(HIP_ENUMERATOR) };

#define HIP_EVENT_RELEASE_TO_SYSTEM 0x80000000U /* too large for an enumerator */

/* As hipRuntimeGetVersion gives it. */
#define ROCM_VERSION(major, minor) (10000000 * (major) + 100000 * (minor))

/* What moved between ROCm 5 and 6. ROCm 7 keeps ROCm 6's. */
typedef struct hip_abi {
    const char *properties_symbol;
    size_t chip_offset; /* of gcnArchName in the properties */
    int unregistered_memory, device_memory;
} hip_abi;

#define HIP_ABI_5 {"hipGetDeviceProperties", 396, -1, 1}
#define HIP_ABI_6 {"hipGetDevicePropertiesR0600", 1160, 0, 2}

/* Room for hipDeviceProp_t in any version. */
typedef struct hip_properties {
    uint64_t words[512];
} hip_properties;

typedef struct hip_pointer_attributes {
    int type, device;
    void *device_pointer, *host_pointer;
    int is_managed;
    unsigned flags;
} hip_pointer_attributes;

typedef struct hip_api {
    gpu_api common;
    const char *(*error_name)(int code);
    int (*runtime_version)(int *version);
    int (*peek_last_error)(void);
    int (*take_last_error)(void);
    int (*get_device)(int *device);
    int (*set_device)(int device);
    int (*can_access_peer)(int *can, int device, int peer);
    int (*get_properties)(hip_properties *properties, int device);
    int (*pointer_attributes)(hip_pointer_attributes *attributes, const void *pointer);
    int (*address_range)(void **start, size_t *size, const void *pointer);
    int (*copy)(void *to, const void *from, size_t bytes, int kind, void *stream);
    int (*copy_2d)(void *to, size_t to_pitch, const void *from, size_t from_pitch, size_t width,
                   size_t height, int kind, void *stream);
    int (*launch)(void *function, unsigned grid_x, unsigned grid_y, unsigned grid_z,
                  unsigned block_x, unsigned block_y, unsigned block_z, unsigned shared_bytes,
                  void *stream, void **arguments, void **extra);
    int (*capture_info)(void *stream, int *status, unsigned long long *id);
} hip_api;

#define HIP_FUNCTIONS(X)                                                                           \
    X(common.init, hipInit)                                                                        \
    X(common.count_devices, hipGetDeviceCount)                                                     \
    X(common.name_device, hipDeviceGetName)                                                        \
    X(common.get_attribute, hipDeviceGetAttribute)                                                 \
    X(common.synchronize_device, hipDeviceSynchronize)                                             \
    X(common.allocate, hipMalloc)                                                                  \
    X(common.release, hipFree)                                                                     \
    X(common.allocate_pinned, hipHostMalloc)                                                       \
    X(common.release_pinned, hipHostFree)                                                          \
    X(common.set_bytes, hipMemsetD8Async)                                                          \
    X(common.get_pointer_attribute, hipPointerGetAttribute)                                        \
    X(common.load_module, hipModuleLoadData)                                                       \
    X(common.get_function, hipModuleGetFunction)                                                   \
    X(common.create_event, hipEventCreateWithFlags)                                                \
    X(common.destroy_event, hipEventDestroy)                                                       \
    X(common.record_event, hipEventRecord)                                                         \
    X(common.query_event, hipEventQuery)                                                           \
    X(common.synchronize_event, hipEventSynchronize)                                               \
    X(common.create_stream, hipStreamCreateWithFlags)                                              \
    X(common.destroy_stream, hipStreamDestroy)                                                     \
    X(common.stream_wait_event, hipStreamWaitEvent)                                                \
    X(common.is_capturing, hipStreamIsCapturing)                                                   \
    X(common.exchange_capture_mode, hipThreadExchangeStreamCaptureMode)                            \
    X(error_name, hipGetErrorName)                                                                 \
    X(runtime_version, hipRuntimeGetVersion)                                                       \
    X(peek_last_error, hipPeekAtLastError)                                                         \
    X(take_last_error, hipGetLastError)                                                            \
    X(get_device, hipGetDevice)                                                                    \
    X(set_device, hipSetDevice)                                                                    \
    X(can_access_peer, hipDeviceCanAccessPeer)                                                     \
    X(pointer_attributes, hipPointerGetAttributes)                                                 \
    X(address_range, hipMemGetAddressRange)                                                        \
    X(copy, hipMemcpyAsync)                                                                        \
    X(copy_2d, hipMemcpy2DAsync)                                                                   \
    X(launch, hipModuleLaunchKernel)                                                               \
    X(capture_info, hipStreamGetCaptureInfo)

#endif
