/* The slots of a GPU backend's vtable. Include it after defining `static const gpu_runtime
 * runtime`. */
#ifndef BLAS1_GPU_VTABLE_H
#define BLAS1_GPU_VTABLE_H

#include "gpu/runtime.h"

static blas1_status count_devices(blas1_context *context, int *count) {
    return blas1_gpu_count_devices(&runtime, context, count);
}

static blas1_status name_device(blas1_context *context, char *name, size_t size) {
    return blas1_gpu_name_device(&runtime, context, name, size);
}

static blas1_status create(blas1_context *context) {
    return blas1_gpu_create(&runtime, context);
}

#define GPU_SLOTS                                                                                  \
    .version = BLAS1_BACKEND_VERSION, .count_devices = count_devices, .name_device = name_device,  \
    .create = create, .destroy = blas1_gpu_destroy, .allocate = blas1_gpu_allocate,                \
    .release = blas1_gpu_release, .transfer = blas1_gpu_transfer,                                  \
    .check_span = blas1_gpu_check_span, .change_stream = blas1_gpu_change_stream,                  \
    .synchronize = blas1_gpu_synchronize, .capturing = blas1_gpu_capturing, .run = blas1_gpu_run,  \
    .transform = blas1_gpu_transform, .transfer_async = blas1_gpu_transfer_async,                  \
    .run_program = blas1_gpu_run_program, .take_index_error = blas1_gpu_take_index_error

#endif
