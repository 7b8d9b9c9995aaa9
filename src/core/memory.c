/* Allocating the backend's memory, and copying to and from it. */
#include "blas1/memory.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "core/checks.h"

enum { CACHE_LINE = 64 };

/* C99 has no aligned allocation, so the byte before the block says how far it was moved up. */
static blas1_status allocate_on_host(blas1_context *context, void **pointer, size_t bytes) {
    unsigned char *block = bytes <= PTRDIFF_MAX - CACHE_LINE ? malloc(bytes + CACHE_LINE) : NULL;
    if (!block)
        return blas1_fail(context, BLAS1_ERROR_OUT_OF_MEMORY, "cannot allocate %zu bytes", bytes);
    const size_t shift = CACHE_LINE - (uintptr_t)block % CACHE_LINE;
    block[shift - 1] = (unsigned char)shift;
    *pointer = block + shift;
    return BLAS1_SUCCESS;
}

blas1_status blas1_malloc(blas1_handle handle, void **pointer, size_t bytes) {
    if (!handle || !pointer)
        return blas1_refuse_null(handle, __func__, "pointer");
    if (bytes == 0) {
        *pointer = NULL;
        return BLAS1_SUCCESS;
    }
    return blas1_report(handle, __func__,
                        uses_host_memory(handle)
                            ? allocate_on_host(&handle->context, pointer, bytes)
                            : handle->backend->allocate(&handle->context, pointer, bytes));
}

blas1_status blas1_free(blas1_handle handle, void *pointer) {
    if (!handle)
        return BLAS1_ERROR_INVALID_HANDLE;
    if (!pointer)
        return BLAS1_SUCCESS;
    if (!uses_host_memory(handle))
        return blas1_report(handle, __func__, handle->backend->release(&handle->context, pointer));
    unsigned char *shifted = pointer;
    free(shifted - shifted[-1]);
    return BLAS1_SUCCESS;
}

blas1_status blas1_transfer(blas1_handle h, const blas1_span *to, const blas1_span *from) {
    if (!uses_host_memory(h) && !(to->on_host && from->on_host))
        return h->backend->transfer(&h->context, to, from);
    if (to->step == to->size && from->step == to->size)
        memmove(to->first, from->first, (size_t)(to->n * to->size));
    else
        for (int64_t i = 0; i < to->n; i++)
            memmove((char *)to->first + i * to->step, (char *)from->first + i * from->step,
                    (size_t)to->size);
    return BLAS1_SUCCESS;
}

/* Completes a span whose step is still an increment. */
static blas1_status check_side(blas1_handle h, const char *name, blas1_span *span) {
    if (!span->first)
        return blas1_fail(&h->context, BLAS1_ERROR_INVALID_POINTER, "%s is null", name);
    if (span->step < 1)
        return blas1_fail(&h->context, BLAS1_ERROR_INVALID_SIZE,
                          "inc%s is %" PRId64 "; it must be positive", name, span->step);
    if (!blas1_span_fits(span->size, span->n, span->step, 1, 0))
        return blas1_fail(&h->context, BLAS1_ERROR_INVALID_SIZE,
                          "%s spans 2^63 bytes or more with this n and inc%s", name, name);
    span->step = span->n == 1 ? span->size : span->step * span->size;
    return check_span(h, name, span);
}

static blas1_status move_vector(blas1_handle h, const char *routine, blas1_span x, blas1_span y) {
    if (!h)
        return BLAS1_ERROR_INVALID_HANDLE;
    if (x.n <= 0)
        return BLAS1_SUCCESS;
    blas1_status status =
        x.size < 1 ? blas1_fail(&h->context, BLAS1_ERROR_INVALID_SIZE,
                                "element_size is %" PRId64 "; it must be positive", x.size)
                   : check_side(h, "x", &x);
    if (!status)
        status = check_side(h, "y", &y);
    return blas1_report(h, routine, status ? status : blas1_transfer(h, &y, &x));
}

blas1_status blas1_set_vector(blas1_handle handle, int64_t n, int64_t element_size, const void *x,
                              int64_t incx, void *y, int64_t incy) {
    return move_vector(handle, __func__, (blas1_span){(void *)x, n, element_size, incx, true},
                       (blas1_span){y, n, element_size, incy, false});
}

blas1_status blas1_get_vector(blas1_handle handle, int64_t n, int64_t element_size, const void *x,
                              int64_t incx, void *y, int64_t incy) {
    return move_vector(handle, __func__, (blas1_span){(void *)x, n, element_size, incx, false},
                       (blas1_span){y, n, element_size, incy, true});
}
