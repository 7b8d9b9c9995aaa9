/* The handle's contents, and how failures reach it. */
#ifndef BLAS1_CORE_HANDLE_H
#define BLAS1_CORE_HANDLE_H

#include <stdbool.h>

#include "blas1/backend.h"
#include "blas1/diagnostics.h"
#include "ops/compiler.h"
#include "platform/log_file.h"

enum { MESSAGE_SIZE = 512 };

typedef struct log_state {
    int kinds;
    log_file *file;
    blas1_log_callback callback;
    void *user;
    struct profile *profile;
} log_state;

struct blas1_handle_s {
    blas1_lane fast_path;  /* the backend's, with a limit of 0 while calls are instrumented */
    int fast_kernel_count; /* the length of its tables */
    const blas1_backend_vtable *backend;
    blas1_backend backend_id;
    bool backend_is_builtin;
    blas1_pointer_mode pointer_mode;
    int64_t scalar_stride;
    bool check_pointers, check_numerics;
    bool instrumented; /* logging or the numerics check is on */
    log_state log;
    int64_t stamp; /* tells it from an earlier handle at this address, once it has a program */
    blas1_context context;
    char message[MESSAGE_SIZE];
};

/* Makes the context's reason the handle's last error, if `status` is one, and returns `status`. */
blas1_status blas1_report(blas1_handle h, const char *routine, blas1_status status);
/* The same for calls that have no handle. */
blas1_status blas1_report_to_thread(const blas1_context *context, const char *routine,
                                    blas1_status status);
/* Reports a null pointer argument. */
blas1_status blas1_refuse_null(blas1_handle h, const char *routine, const char *argument);

/* To be called when logging or the numerics check is switched. */
INLINE void update_instrumentation(blas1_handle h) {
    h->instrumented = h->check_numerics || h->log.kinds != 0;
    h->fast_path = h->context.lane;
    if (h->instrumented)
        h->fast_path.limit = 0;
}

INLINE bool uses_host_memory(const struct blas1_handle_s *h) {
    return !h->backend->allocate;
}

INLINE bool is_capturing(blas1_handle h) {
    return h->backend->capturing && h->backend->capturing(&h->context);
}

INLINE blas1_status wait_for_device(blas1_handle h) {
    return h->backend->synchronize ? h->backend->synchronize(&h->context) : BLAS1_SUCCESS;
}

INLINE blas1_status take_index_error(blas1_handle h) {
    return h->backend->take_index_error ? h->backend->take_index_error(&h->context) : BLAS1_SUCCESS;
}

/* Asks the backend whether the span's memory is where it should be, unless that is switched off. */
INLINE blas1_status check_span(blas1_handle h, const char *name, const blas1_span *span) {
    if (!h->check_pointers || !h->backend->check_span)
        return BLAS1_SUCCESS;
    return h->backend->check_span(&h->context, name, span);
}

/* Copies between host memory and the backend's, and waits. */
blas1_status blas1_transfer(blas1_handle h, const blas1_span *to, const blas1_span *from);

#endif
