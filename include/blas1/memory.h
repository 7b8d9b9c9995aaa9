/* The backend's memory, for programs that do not allocate through CUDA or HIP themselves. */
#ifndef BLAS1_MEMORY_H
#define BLAS1_MEMORY_H

#include "types.h"

BLAS1_BEGIN_DECLS

/* Zero bytes give a null pointer, and freeing a null pointer succeeds. */
BLAS1_API blas1_status blas1_malloc(blas1_handle handle, void **pointer, size_t bytes);
BLAS1_API blas1_status blas1_free(blas1_handle handle, void *pointer);

/* Copy n elements from x to y, after the stream's earlier work, and wait for the copy. For set, x
 * is on the host; for get, y is. Increments are positive. If x and y overlap in part, the host
 * backend copies element after element from the first, and the others refuse. */
BLAS1_API blas1_status blas1_set_vector(blas1_handle handle, int64_t n, int64_t element_size,
                                        const void *x, int64_t incx, void *y, int64_t incy);
BLAS1_API blas1_status blas1_get_vector(blas1_handle handle, int64_t n, int64_t element_size,
                                        const void *x, int64_t incx, void *y, int64_t incy);

/* The same, queued on the handle's stream. With pinned host memory they do not wait, and can be
 * captured in a graph. The host's vector is in use until the stream has passed the copy. */
BLAS1_API blas1_status blas1_set_vector_async(blas1_handle handle, int64_t n, int64_t element_size,
                                              const void *x, int64_t incx, void *y, int64_t incy);
BLAS1_API blas1_status blas1_get_vector_async(blas1_handle handle, int64_t n, int64_t element_size,
                                              const void *x, int64_t incx, void *y, int64_t incy);

BLAS1_END_DECLS

#endif
