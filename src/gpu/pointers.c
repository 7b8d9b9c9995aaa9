/* Refusing memory that a kernel, or the host, would fault on. Cached answers can be out of date, so
 * they only ever accept a pointer. A refusal needs a fresh answer from the runtime. */
#include <inttypes.h>

#include "gpu/state.h"

enum { PAGE_SIZE = 4096, MAX_MAPPINGS = 64 };

static bool covers(const gpu_range *range, uintptr_t low, uintptr_t high) {
    return low - range->start < range->size && high - range->start <= range->size;
}

static void remember(gpu_state *s, uintptr_t start, size_t size) {
    gpu_range *range = &s->ranges[s->next_range++ % REMEMBERED_RANGES];
    range->start = start;
    range->size = size;
}

static blas1_status check_host_memory(gpu_state *s, const char *name, const blas1_span *span) {
    gpu_range range;
    s->runtime->locate(s->binding.device, span->first, &range);
    if (range.kind == GPU_MEMORY_DEVICE || range.kind == GPU_MEMORY_OTHER_DEVICE)
        return blas1_fail(s->context, BLAS1_ERROR_INVALID_POINTER,
                          "%s (%p) is device memory, but here it must be the host's; scalars and "
                          "results follow the pointer mode",
                          name, span->first);
    s->host_pages[s->next_page++ % REMEMBERED_PAGES] = (uintptr_t)span->first / PAGE_SIZE;
    return BLAS1_SUCCESS;
}

/* Goes from mapping to mapping, and asks only about addresses that are elements: gaps between them
 * need not be mapped. */
static blas1_status check_device_memory(gpu_state *s, const char *name, const blas1_span *span,
                                        uintptr_t low, uintptr_t high) {
    const uintptr_t step = magnitude64(span->step) > (uint64_t)span->size ? magnitude64(span->step)
                                                                          : (uintptr_t)span->size;
    uintptr_t at = low;
    for (int mapping = 0; mapping < MAX_MAPPINGS && at < high; mapping++) {
        gpu_range range;
        s->runtime->locate(s->binding.device, (const void *)at, &range);
        const bool is_hosts_address =
            range.kind == GPU_MEMORY_PAGEABLE || range.kind == GPU_MEMORY_REGISTERED;
        if (is_hosts_address && s->device->properties.reaches_pageable_memory) {
            remember(s, low, high - low);
            break;
        }
        if (range.kind == GPU_MEMORY_REGISTERED)
            return blas1_fail(s->context, BLAS1_ERROR_INVALID_POINTER,
                              "%s (%p) is registered memory, which has another address on the "
                              "device; pass the one from %sHostGetDevicePointer",
                              name, (void *)low, s->runtime->name);
        if (range.kind == GPU_MEMORY_OTHER_DEVICE)
            return blas1_fail(s->context, BLAS1_ERROR_INVALID_POINTER,
                              "%s (%p) is on another GPU, to which device %d has no peer access",
                              name, (void *)low, s->binding.device);
        if (range.kind == GPU_MEMORY_PAGEABLE && at == low)
            return blas1_fail(s->context, BLAS1_ERROR_INVALID_POINTER,
                              "%s (%p) is not memory that the device can reach", name, (void *)low);
        if (range.kind == GPU_MEMORY_PAGEABLE)
            return blas1_fail(s->context, BLAS1_ERROR_INVALID_POINTER,
                              "%s (%p) runs off device memory after %" PRIuPTR " of its %" PRIuPTR
                              " bytes",
                              name, (void *)low, at - low, high - low);
        if (!covers(&range, at, at))
            break;
        remember(s, range.start, range.size);
        at = range.start + range.size;
        if ((at - low) % step >= (uintptr_t)span->size)
            at += step - (at - low) % step;
    }
    return BLAS1_SUCCESS;
}

static bool is_remembered(const gpu_state *s, const blas1_span *span, uintptr_t low,
                          uintptr_t high) {
    if (span->on_host) {
        for (int i = 0; i < REMEMBERED_PAGES; i++)
            if (s->host_pages[i] == (uintptr_t)span->first / PAGE_SIZE)
                return true;
        return s->device->properties.host_reaches_device_memory;
    }
    for (int i = 0; i < REMEMBERED_RANGES; i++)
        if (covers(&s->ranges[i], low, high))
            return true;
    return false;
}

blas1_status blas1_gpu_check_span(blas1_context *context, const char *name,
                                  const blas1_span *span) {
    gpu_state *s = context->state;
    const int64_t reach = (span->n - 1) * span->step;
    const uintptr_t low = (uintptr_t)span->first + (uintptr_t)min64(reach, 0);
    const uintptr_t high = low + magnitude64(reach) + (uintptr_t)span->size;
    if (LIKELY(is_remembered(s, span, low, high)))
        return BLAS1_SUCCESS;

    /* A graph's own allocations are not mapped until it runs. */
    bool captures = false;
    int previous;
    blas1_status status = gpu_enter(s, &previous);
    if (!status)
        status = blas1_gpu_stream_captures(s, context->stream, &captures);
    if (!status && !captures)
        status = span->on_host ? check_host_memory(s, name, span)
                               : check_device_memory(s, name, span, low, high);
    gpu_leave(s, previous);
    return status;
}
