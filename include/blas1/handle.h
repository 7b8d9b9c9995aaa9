/* Choosing a backend and device, and the settings that calls run under. */
#ifndef BLAS1_HANDLE_H
#define BLAS1_HANDLE_H

#include "types.h"

BLAS1_BEGIN_DECLS

/* AUTO takes what the variable BLAS1_BACKEND names, otherwise a backend whose runtime this process
 * already uses, otherwise the first usable of HIP, CUDA and host. */
typedef enum blas1_backend {
    BLAS1_BACKEND_AUTO = 0,
    BLAS1_BACKEND_HOST = 1,
    BLAS1_BACKEND_CUDA = 2,
    BLAS1_BACKEND_HIP = 3,
    BLAS1_BACKEND_LAST = 15 /* those after HIP are given out by blas1_register_backend */
} blas1_backend;

/* Where scalars and results live. In host mode a result is there when the call returns. In device
 * mode nothing waits for the device, and the call can be captured in a graph. */
typedef enum blas1_pointer_mode {
    BLAS1_POINTER_MODE_HOST = 0,
    BLAS1_POINTER_MODE_DEVICE = 1
} blas1_pointer_mode;

/* A GPU handle binds to the current context, or else the device's primary one. A backend that is
 * named and missing is _UNAVAILABLE, never a fallback. Destroying a handle waits for its work. */
BLAS1_API blas1_status blas1_create(blas1_handle *handle, blas1_backend backend);
BLAS1_API blas1_status blas1_create_on_device(blas1_handle *handle, blas1_backend backend,
                                              int device);
BLAS1_API blas1_status blas1_destroy(blas1_handle handle);

/* Which routine last failed on this handle, on which argument, and why. With a null handle: this
 * thread's last failed call among those that take no handle. Never null. */
BLAS1_API const char *blas1_last_error(blas1_handle handle);

/* Listing devices, which are numbered from 0. A long name is cut to fit. */
BLAS1_API const char *blas1_backend_string(blas1_backend backend);
BLAS1_API blas1_status blas1_get_device_count(blas1_backend backend, int *count);
BLAS1_API blas1_status blas1_get_device_name(blas1_backend backend, int device, char *name,
                                             size_t size);
BLAS1_API blas1_status blas1_get_backend(blas1_handle handle, blas1_backend *backend);
BLAS1_API blas1_status blas1_get_device(blas1_handle handle, int *device);

BLAS1_API blas1_status blas1_set_pointer_mode(blas1_handle handle, blas1_pointer_mode mode);
BLAS1_API blas1_status blas1_get_pointer_mode(blas1_handle handle, blas1_pointer_mode *mode);

/* The caller's cudaStream_t or hipStream_t; null is the default stream, and the only one on the
 * host. The old stream must still exist, unless blas1_synchronize was the last call on it. */
BLAS1_API blas1_status blas1_set_stream(blas1_handle handle, void *stream);
BLAS1_API blas1_status blas1_get_stream(blas1_handle handle, void **stream);
BLAS1_API blas1_status blas1_synchronize(blas1_handle handle);

/* The most threads that a host call may use. Results do not depend on it. */
BLAS1_API blas1_status blas1_set_num_threads(blas1_handle handle, int threads);
BLAS1_API blas1_status blas1_get_num_threads(blas1_handle handle, int *threads);

/* One scalar per batch item: in batched axpy, axpby, scal, fill and rot, item i takes
 * alpha[i * stride], and likewise beta, c and s. The default, 0, gives the batch one scalar. */
BLAS1_API blas1_status blas1_set_batch_scalar_stride(blas1_handle handle, int64_t stride);
BLAS1_API blas1_status blas1_get_batch_scalar_stride(blas1_handle handle, int64_t *stride);

BLAS1_END_DECLS

#endif
