/* A GPU handle's state, and the parts of the launch layer that work on it. */
#ifndef BLAS1_GPU_STATE_H
#define BLAS1_GPU_STATE_H

#include "gpu/runtime.h"
#include "gpu/transform_launch.h"

/* The workspace's fixed sizes. Larger jobs go through it in pieces. */
enum {
    MAX_TICKETS = 4096,
    PARTIAL_WORDS = 32768,
    SCRATCH_BYTES = MAX_TICKETS * 4 + PARTIAL_WORDS * 8,
    STAGING_BYTES = 256 << 10,
    MAILBOX_WORDS = 32768
};

enum { REMEMBERED_RANGES = 32, REMEMBERED_PAGES = 4 };

/* There is a module for each precision, then those of the transforms. */
enum { MODULE_COUNT = BLAS1_PRECISION_COUNT + TRANSFORM_MODULES };

/* Device memory for one launch at a time: tickets, then partials. */
typedef struct gpu_scratch {
    void *memory;
    bool tickets_are_zero;
} gpu_scratch;

/* The scratch of one capture on one stream. It is lent again once nothing can replay it. */
typedef struct gpu_lease {
    struct gpu_lease *next;
    void *memory;
    const void *owner; /* the handle that stands in for a graph that cannot be watched */
    bool is_lent;
} gpu_lease;

/* What the handles on one binding share. It lasts as long as the process, as graphs may. */
typedef struct gpu_device {
    struct gpu_device *next;
    const gpu_runtime *runtime;
    gpu_binding binding;
    gpu_properties properties;
    void *modules[MODULE_COUNT];
    gpu_lease *leases;
} gpu_device;

typedef struct gpu_state {
    blas1_context *context;
    const gpu_runtime *runtime;
    const gpu_api *api;
    gpu_binding binding;
    gpu_device *device;
    gpu_function functions[BLAS1_PRECISION_COUNT][BLAS1_KERNEL_COUNT][FORM_COUNT];
    gpu_function transforms[TRANSFORM_MODULES][TRANSFORM_FORM_COUNT];

    gpu_scratch scratch;
    char *staging;     /* on the device, after the scratch: host-mode scalars for each item */
    uint64_t *mailbox; /* pinned: results for the host */
    char *outbox;      /* pinned, after the mailbox: what goes to the staging area */
    bool outbox_in_use;
    uint32_t last_tag;
    void *wait_event, *order_event;

    /* Launches that use the workspace may be in flight on busy_stream. */
    bool is_busy, is_recorded;
    void *busy_stream;
    bool has_work;  /* anything at all may be in flight */
    bool left_work; /* on a stream that the handle has left */

    gpu_scratch captured_scratch;
    unsigned long long capture_id;

    gpu_range ranges[REMEMBERED_RANGES]; /* that the device reaches */
    uintptr_t host_pages[REMEMBERED_PAGES];
    unsigned next_range, next_page;
} gpu_state;

/* The status and reason for a runtime's error code. */
blas1_status blas1_gpu_fail(const gpu_runtime *runtime, blas1_context *context, int code,
                            const char *action);

static inline blas1_status gpu_check(gpu_state *s, int code, const char *action) {
    return UNLIKELY(code) ? blas1_gpu_fail(s->runtime, s->context, code, action) : BLAS1_SUCCESS;
}

/* Between these, the handle's binding is current. Afterwards the caller's is again. */
static inline blas1_status gpu_enter(gpu_state *s, int *previous) {
    *previous = 0;
    return gpu_check(s, s->runtime->enter(&s->binding, previous), "making the device current");
}

static inline void gpu_leave(gpu_state *s, int previous) {
    if (previous)
        s->runtime->leave(previous);
}

/* Between these, allocating or waiting does not spoil a capture on some other stream. */
static inline int gpu_relax(const gpu_api *api) {
    int mode = GPU_CAPTURE_MODE_RELAXED;
    return api->exchange_capture_mode(&mode) ? GPU_CAPTURE_MODE_RELAXED : mode;
}

static inline void gpu_unrelax(const gpu_api *api, int mode) {
    if (mode != GPU_CAPTURE_MODE_RELAXED)
        api->exchange_capture_mode(&mode);
}

/* The rest need the binding to be current. */

/* device.c */
blas1_status blas1_gpu_find_device(gpu_state *s);
/* The kernel blas1_NAME_FORM_MODULE. */
blas1_status blas1_gpu_find_function(gpu_state *s, int module, const char *name, const char *form,
                                     gpu_function *found);
blas1_status blas1_gpu_lease(gpu_state *s, void **memory);
void blas1_gpu_return_leases(gpu_state *s);

/* workspace.c */
blas1_status blas1_gpu_stream_captures(gpu_state *s, void *stream, bool *captures);
/* Refuses, during capture, something that has to wait for the device. */
blas1_status blas1_gpu_refuse_capture(gpu_state *s, const char *what);
/* Orders the stream after the workspace's last use. Not for a stream under capture. */
blas1_status blas1_gpu_claim_workspace(gpu_state *s);
/* Gives a launch its tickets and partials. */
blas1_status blas1_gpu_claim_scratch(gpu_state *s, gpu_launch *launch);

/* wait.c */
blas1_status blas1_gpu_wait(gpu_state *s);
uint32_t blas1_gpu_next_tag(gpu_state *s);
/* Waits for `count` results with the last tag, and copies them out of the mailbox. */
blas1_status blas1_gpu_collect(gpu_state *s, void *results, blas1_type type, int64_t count);

/* run.c */
/* `function` is the handle's place for the kernel, which is filled on first use. */
blas1_status blas1_gpu_launch(gpu_state *s, gpu_function *function, int module, const char *name,
                              const char *form, int64_t blocks, void *argument);

/* plan.c */
typedef struct gpu_plan {
    gpu_form form;
    int64_t blocks;
} gpu_plan;
/* The most items that one launch can take. */
int64_t blas1_gpu_item_limit(const blas1_call *call);
/* Fills in the launch's shape, for launch->count items. */
gpu_plan blas1_gpu_plan(const gpu_properties *properties, const blas1_call *call,
                        gpu_launch *launch);

/* AMD counts a grid's threads in 32 bits. */
#define MAX_BLOCKS ((INT64_C(1) << 32) / BLOCK - 1)

#endif
