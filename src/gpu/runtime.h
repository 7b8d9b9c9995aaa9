/* What the launch layer needs from a vendor's runtime. Functions return the vendor's error code. */
#ifndef BLAS1_GPU_RUNTIME_H
#define BLAS1_GPU_RUNTIME_H

#include <stdbool.h>

#include "blas1/backend.h"
#include "ops/compiler.h"

/* Values that CUDA and HIP agree on. */
enum {
    GPU_INVALID_VALUE = 1,
    GPU_OUT_OF_MEMORY = 2,
    GPU_NOT_READY = 600,
    GPU_EVENT_BLOCKING_SYNC = 1,
    GPU_EVENT_DISABLE_TIMING = 2,
    GPU_STREAM_NON_BLOCKING = 1,
    GPU_POINTER_BUFFER_ID = 7,
    GPU_CAPTURE_NONE = 0,
    GPU_CAPTURE_MODE_RELAXED = 2
};

/* Streams that the runtime provides. The legacy one is the same as null. */
enum { GPU_STREAM_LEGACY = 1, GPU_STREAM_PER_THREAD = 2 };

/* The functions that CUDA and HIP have with the same signature, under different names. */
typedef struct gpu_api {
    int (*init)(unsigned flags);
    int (*count_devices)(int *count);
    int (*name_device)(char *name, int size, int device);
    int (*get_attribute)(int *value, int attribute, int device);
    int (*synchronize_device)(void);
    int (*allocate)(void **pointer, size_t bytes);
    int (*release)(void *pointer);
    int (*allocate_pinned)(void **pointer, size_t bytes, unsigned flags);
    int (*release_pinned)(void *pointer);
    int (*set_bytes)(void *pointer, unsigned char value, size_t bytes, void *stream);
    int (*get_pointer_attribute)(void *value, int attribute, const void *pointer);
    int (*load_module)(void **module, const void *image);
    int (*get_function)(void **function, void *module, const char *name);
    int (*create_event)(void **event, unsigned flags);
    int (*destroy_event)(void *event);
    int (*record_event)(void *event, void *stream);
    int (*query_event)(void *event);
    int (*synchronize_event)(void *event);
    int (*create_stream)(void **stream, unsigned flags);
    int (*destroy_stream)(void *stream);
    int (*stream_wait_event)(void *stream, void *event, unsigned flags);
    int (*is_capturing)(void *stream, int *status);
    int (*exchange_capture_mode)(int *mode);
} gpu_api;

/* The kernels of one module, compiled for one architecture or, in a fat binary, for several. */
typedef struct gpu_image {
    const char *architecture, *module;
    const unsigned char *data;
    size_t size, uncompressed_size;
} gpu_image;

/* A device, and with CUDA a context on it. */
typedef struct gpu_binding {
    int device;
    void *context;
    unsigned long long id; /* unique, whereas a context's address may be reused */
    bool is_retained;
} gpu_binding;

typedef struct gpu_properties {
    char chip[64];              /* as the vendor's compiler names it */
    const char *architecture;   /* of the images to use; null if none fits */
    const char *needed_runtime; /* with which there would be one that fits; or null */
    int multiprocessors, threads_per_multiprocessor;
    bool reaches_pageable_memory;
    bool host_reaches_device_memory;
    bool captures_kernels; /* otherwise a launch under capture would run at once */
} gpu_properties;

typedef enum gpu_memory_kind {
    GPU_MEMORY_PAGEABLE, /* or not mapped at all */
    GPU_MEMORY_DEVICE,
    GPU_MEMORY_OTHER_DEVICE, /* which this device cannot reach */
    GPU_MEMORY_REGISTERED,   /* the host's, which the device reaches at another address */
    GPU_MEMORY_SHARED        /* pinned or managed, or of a kind that the runtime would not tell */
} gpu_memory_kind;

/* A size of 0 means that the extent is unknown. */
typedef struct gpu_range {
    uintptr_t start;
    size_t size;
    gpu_memory_kind kind;
} gpu_range;

/* Pinned memory has an address on each side, and the two need not be the same. */
static inline gpu_memory_kind gpu_pinned_memory_kind(const void *address, const void *on_host,
                                                     const void *on_device) {
    if (!on_host || !on_device || on_host == on_device)
        return GPU_MEMORY_SHARED;
    return address == on_host ? GPU_MEMORY_REGISTERED : GPU_MEMORY_DEVICE;
}

typedef struct gpu_function {
    void *handle;
    bool may_overlap; /* it waits for the kernel before it by itself */
} gpu_function;

typedef struct gpu_runtime {
    const char *name;
    const char *architectures_option;
    const gpu_api *api;
    const gpu_image *images; /* ends with null data */
    unsigned wait_flags;     /* further flags for the event that the host waits on */
    unsigned pinned_flags;   /* for memory that the device can write and the host sees at once */
    /* Whether an event stays usable once its stream is destroyed or goes under capture. */
    bool events_outlive_streams;

    /* Loads and initialises the runtime on first use. Returns null, or why it cannot be used. */
    const char *(*start)(void);
    const char *(*error_name)(int code);

    /* Takes binding->device, where -1 stands for the thread's current one. */
    int (*bind)(gpu_binding *binding);
    void (*unbind)(const gpu_binding *binding);
    /* Makes the binding current. If that changed anything, *previous is not 0 and goes to leave. */
    int (*enter)(const gpu_binding *binding, int *previous);
    void (*leave)(int previous);
    int (*describe)(int device, gpu_properties *properties);
    int (*load)(const gpu_image *image, void **module);

    void (*locate)(int device, const void *address, gpu_range *range);
    /* Both spans have positive steps. */
    int (*copy)(const blas1_span *to, const blas1_span *from, void *stream);
    /* Optional. */
    bool (*may_overlap)(void *function);
    int (*launch)(const gpu_function *function, unsigned blocks, void *stream, void *argument);

    int (*identify_capture)(void *stream, unsigned long long *id);
    /* Optional. Calls back, on any thread, once the graph under capture and its copies are gone. */
    int (*watch_graph)(void *stream, void (*callback)(void *user), void *user);
} gpu_runtime;

/* Where in a struct of function pointers a symbol goes. */
typedef struct gpu_symbol {
    const char *name;
    size_t offset;
} gpu_symbol;

/* Returns the name of a symbol that is missing, or null. */
const char *blas1_gpu_resolve(void *library, void *functions, const gpu_symbol *symbols, int count);

/* The vtable's slots, for both vendors. The first three need the runtime that they are for. */
blas1_status blas1_gpu_count_devices(const gpu_runtime *runtime, blas1_context *context,
                                     int *count);
blas1_status blas1_gpu_name_device(const gpu_runtime *runtime, blas1_context *context, char *name,
                                   size_t size);
blas1_status blas1_gpu_create(const gpu_runtime *runtime, blas1_context *context);
void blas1_gpu_destroy(blas1_context *context);
blas1_status blas1_gpu_allocate(blas1_context *context, void **pointer, size_t bytes);
blas1_status blas1_gpu_release(blas1_context *context, void *pointer);
blas1_status blas1_gpu_transfer(blas1_context *context, const blas1_span *to,
                                const blas1_span *from);
blas1_status blas1_gpu_transfer_async(blas1_context *context, const blas1_span *to,
                                      const blas1_span *from);
blas1_status blas1_gpu_check_span(blas1_context *context, const char *name, const blas1_span *span);
blas1_status blas1_gpu_change_stream(blas1_context *context, void *stream);
blas1_status blas1_gpu_synchronize(blas1_context *context);
int blas1_gpu_capturing(blas1_context *context);
blas1_status blas1_gpu_run(blas1_context *context, const blas1_call *call);
blas1_status blas1_gpu_transform(blas1_context *context, const blas1_transform *transform);
blas1_status blas1_gpu_run_program(blas1_context *context, const struct blas1_program_job *job);
blas1_status blas1_gpu_take_index_error(blas1_context *context);

#endif
