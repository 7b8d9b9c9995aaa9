/* Allocating the backend's memory, and copying to and from it. */
#include "blas1/memory.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "core/checks.h"
#include "core/overlap.h"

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

static void copy_on_host(const blas1_span *to, const blas1_span *from) {
    const size_t bytes = (size_t)(to->n * to->size);
    /* Only then does the loop read elements that it has written, which memmove would not. */
    const bool writes_ahead = (uintptr_t)to->first - (uintptr_t)from->first < bytes;
    if (to->step == to->size && from->step == to->size && !writes_ahead)
        memmove(to->first, from->first, bytes);
    else
        for (int64_t i = 0; i < to->n; i++)
            memmove((char *)to->first + i * to->step, (char *)from->first + i * from->step,
                    (size_t)to->size);
}

blas1_status blas1_transfer(blas1_handle h, const blas1_span *to, const blas1_span *from) {
    if (!uses_host_memory(h) && !(to->on_host && from->on_host))
        return h->backend->transfer(&h->context, to, from);
    copy_on_host(to, from);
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

static bool spans_overlap(const blas1_span *x, const blas1_span *y) {
    footprint a;
    footprint b;
    start_footprint(&a, x->first, x->size);
    add_axis(&a, x->n, x->step / x->size);
    start_footprint(&b, y->first, y->size);
    add_axis(&b, y->n, y->step / y->size);
    return blas1_find_overlap(&a, &b) != OVERLAP_NONE;
}

typedef enum copy_mode { COPY_AND_WAIT, COPY_ASYNC } copy_mode;

static blas1_status copy_checked(blas1_handle h, copy_mode mode, const blas1_span *y,
                                 const blas1_span *x) {
    if (x->first == y->first && x->step == y->step)
        return mode == COPY_ASYNC ? BLAS1_SUCCESS : wait_for_device(h);
    /* A device's copy engine moves the elements in no particular order. */
    if (!uses_host_memory(h) && spans_overlap(x, y))
        return blas1_fail(&h->context, BLAS1_ERROR_INVALID_POINTER, "y (%p) overlaps x (%p)",
                          y->first, x->first);
    if (mode == COPY_ASYNC && h->backend->transfer_async)
        return h->backend->transfer_async(&h->context, y, x);
    return blas1_transfer(h, y, x);
}

static blas1_status copy_vector(blas1_handle h, const char *routine, copy_mode mode, blas1_span x,
                                blas1_span y) {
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
    if (!status)
        status = copy_checked(h, mode, &y, &x);
    if (!status && mode == COPY_AND_WAIT && y.on_host)
        status = take_index_error(h);
    return blas1_report(h, routine, status);
}

blas1_status blas1_set_vector(blas1_handle handle, int64_t n, int64_t element_size, const void *x,
                              int64_t incx, void *y, int64_t incy) {
    return copy_vector(handle, __func__, COPY_AND_WAIT,
                       (blas1_span){(void *)x, n, element_size, incx, true},
                       (blas1_span){y, n, element_size, incy, false});
}

blas1_status blas1_get_vector(blas1_handle handle, int64_t n, int64_t element_size, const void *x,
                              int64_t incx, void *y, int64_t incy) {
    return copy_vector(handle, __func__, COPY_AND_WAIT,
                       (blas1_span){(void *)x, n, element_size, incx, false},
                       (blas1_span){y, n, element_size, incy, true});
}

blas1_status blas1_set_vector_async(blas1_handle handle, int64_t n, int64_t element_size,
                                    const void *x, int64_t incx, void *y, int64_t incy) {
    return copy_vector(handle, __func__, COPY_ASYNC,
                       (blas1_span){(void *)x, n, element_size, incx, true},
                       (blas1_span){y, n, element_size, incy, false});
}

blas1_status blas1_get_vector_async(blas1_handle handle, int64_t n, int64_t element_size,
                                    const void *x, int64_t incx, void *y, int64_t incy) {
    return copy_vector(handle, __func__, COPY_ASYNC,
                       (blas1_span){(void *)x, n, element_size, incx, false},
                       (blas1_span){y, n, element_size, incy, true});
}
