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

/* Freeing memory waits for the whole device, so this many workspaces are kept for later handles. */
enum { MAX_SPARE_WORKSPACES = 32 };

/* A handle is destroyed after its work, but its streams may be gone by then. A fence after each
 * call makes that wait possible without them, and costs more than the launch. So only this many
 * calls get one: a short-lived handle waits for just its own work, a long-lived one loses no speed.
 */
enum { FENCED_CALLS = 8 };

/* There is a module for each precision, then those of the transforms, and one for each width of
 * a program's lanes. */
enum {
    FIRST_PROGRAM_MODULE = BLAS1_PRECISION_COUNT + TRANSFORM_MODULES,
    MODULE_COUNT = FIRST_PROGRAM_MODULE + 2
};

/* Device memory for one launch at a time: tickets, then partials. */
typedef struct gpu_scratch {
    void *memory;
    bool tickets_are_zero;
} gpu_scratch;

/* An event that follows work on the caller's streams, and stays usable whatever becomes of them. It
 * is passed through a stream of our own, which is created on first use. */
typedef struct gpu_fence {
    void *event, *stream;
} gpu_fence;

/* What a handle holds of the runtime's. */
typedef struct gpu_workspace {
    gpu_scratch scratch;
    char *staging;     /* on the device, after the scratch: host-mode scalars for each item */
    uint64_t *mailbox; /* pinned: results for the host, each with its launch's tag */
    char *outbox;      /* pinned, after the mailbox: what goes to the staging area */
    uint32_t last_tag;
    void *wait_event;
    gpu_fence last_use; /* of the memory above, on a stream that the handle has left */
    gpu_fence all_work;
} gpu_workspace;

/* Where the last launch that uses the workspace is. */
typedef enum gpu_workspace_use {
    WORKSPACE_IDLE,
    WORKSPACE_ON_STREAM, /* the handle's current one */
    WORKSPACE_BEFORE_FENCE,
    WORKSPACE_UNTRACKED /* on a stream that could not take a fence when the handle left it */
} gpu_workspace_use;

/* What a handle may have in flight. */
typedef struct gpu_pending {
    bool on_stream;        /* anything on the current stream */
    bool from_this_call;   /* not yet sorted into those below */
    bool fenced;           /* on any stream, before the workspace's all_work */
    bool unfenced;         /* on the current stream, after all_work */
    bool on_legacy_stream; /* after all_work, and the handle has left that stream */
    bool untracked;        /* likewise, on a stream that cannot be reached any more */
} gpu_pending;

/* The scratch of one capture on one stream. It is lent again once nothing can replay it. */
typedef struct gpu_lease {
    struct gpu_lease *next;
    void *memory;
    const void *owner; /* if the runtime cannot say when the graph is gone: the capturing handle */
    bool is_lent;
} gpu_lease;

/* What the handles on one binding share. It lasts as long as the process, since graphs may. */
typedef struct gpu_device {
    struct gpu_device *next;
    const gpu_runtime *runtime;
    gpu_binding binding;
    gpu_properties properties;
    /* An allocation and its unique id, which show whether the caller has reset the device. */
    void *sentinel;
    uint64_t sentinel_id;
    bool was_reset;
    void *modules[MODULE_COUNT];
    gpu_lease *leases;
    gpu_workspace spares[MAX_SPARE_WORKSPACES];
    int spare_count;
} gpu_device;

typedef struct gpu_state {
    blas1_context *context;
    const gpu_runtime *runtime;
    const gpu_api *api;
    gpu_binding binding;
    gpu_device *device;
    gpu_function functions[BLAS1_PRECISION_COUNT][OPERATION_COUNT][FORM_COUNT];
    gpu_function transforms[TRANSFORM_MODULES][TRANSFORM_FORM_COUNT];
    gpu_function programs[2][2];       /* by width of lane: to run, and to upload */
    struct index_report *index_report; /* null until a program has indexed an array */

    gpu_workspace workspace;
    gpu_workspace_use workspace_use;
    bool outbox_in_use;

    gpu_pending pending;
    int fences_left;
    uint64_t thread; /* the last to use the handle with the per-thread stream */

    gpu_scratch captured_scratch;
    unsigned long long capture_id;
    bool owns_leases;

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

/* Between these, allocating, freeing or waiting does not invalidate a capture that is open. */
static inline int gpu_relax(const gpu_api *api) {
    int mode = GPU_CAPTURE_MODE_RELAXED;
    return api->exchange_capture_mode(&mode) ? GPU_CAPTURE_MODE_RELAXED : mode;
}

static inline void gpu_unrelax(const gpu_api *api, int mode) {
    if (mode != GPU_CAPTURE_MODE_RELAXED)
        api->exchange_capture_mode(&mode);
}

/* The rest, up to gpu_enter, need the binding to be current. */

/* device.c */
blas1_status blas1_gpu_find_device(gpu_state *s);
/* The kernel blas1_NAME_FORM_MODULE. */
blas1_status blas1_gpu_find_function(gpu_state *s, int module, const char *name, const char *form,
                                     gpu_function *found);
/* These move a workspace between the handle and the device's spares, if there is one or room. */
bool blas1_gpu_take_spare_workspace(gpu_state *s);
bool blas1_gpu_keep_spare_workspace(gpu_state *s);
blas1_status blas1_gpu_lease(gpu_state *s, void **memory);
void blas1_gpu_return_leases(gpu_state *s);

/* capture.c */
blas1_status blas1_gpu_stream_captures(gpu_state *s, void *stream, bool *captures);
/* Refuses, during capture, something that has to wait for the device. */
blas1_status blas1_gpu_refuse_capture(gpu_state *s, const char *what);
/* Refuses a launch during capture, for a runtime that would not record it. */
blas1_status blas1_gpu_refuse_captured_launch(gpu_state *s);

/* streams.c */
/* To be called before anything is queued on the stream. */
static inline void gpu_note_work(gpu_state *s) {
    s->pending.on_stream = s->pending.from_this_call = true;
}
void blas1_gpu_note_stream_idle(gpu_state *s);
/* Puts this call's work before all_work. Returns whether that work is accounted for. */
bool blas1_gpu_fence_call(gpu_state *s);
/* Orders this thread's per-thread stream after that of the thread that had the handle before. */
blas1_status blas1_gpu_follow_thread(gpu_state *s);
/* Waits for the handle's work on every stream, and uses none that the caller may have destroyed. */
blas1_status blas1_gpu_wait_for_all_work(gpu_state *s);

/* workspace.c */
blas1_status blas1_gpu_open_workspace(gpu_state *s);
/* Only a workspace that is known to be idle can serve another handle. */
void blas1_gpu_close_workspace(gpu_state *s, bool is_idle);
/* Orders the stream after the workspace's last use. Not for a stream under capture. */
blas1_status blas1_gpu_claim_workspace(gpu_state *s);
/* Gives a launch its tickets and partials. */
blas1_status blas1_gpu_claim_scratch(gpu_state *s, gpu_launch *launch);

/* wait.c */
/* Returns the runtime's error code. The capture mode has to be relaxed. */
int blas1_gpu_wait_for_event(gpu_state *s, void *event);
blas1_status blas1_gpu_wait(gpu_state *s);
uint32_t blas1_gpu_next_tag(gpu_state *s);
/* Waits for `count` results with the last tag, and copies them out of the mailbox. */
blas1_status blas1_gpu_collect(gpu_state *s, void *results, blas1_type type, int64_t count);

/* run.c */
/* `function` is the handle's place for the kernel, which is filled on first use. */
blas1_status blas1_gpu_launch(gpu_state *s, gpu_function *function, int module, const char *name,
                              const char *form, int64_t blocks, void *argument);

/* program.c */
void blas1_gpu_return_index_report(gpu_state *s, bool is_idle);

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

static inline bool gpu_is_legacy_stream(const void *stream) {
    return (uintptr_t)stream <= GPU_STREAM_LEGACY;
}

static inline void gpu_leave(gpu_state *s, int previous) {
    if (s->pending.from_this_call) {
        s->pending.from_this_call = false;
        /* The legacy stream is always there, so its fence can wait until it is needed. */
        if (LIKELY(!s->fences_left || gpu_is_legacy_stream(s->context->stream)) ||
            !blas1_gpu_fence_call(s))
            s->pending.unfenced = true;
    }
    if (previous)
        s->runtime->leave(previous);
}

/* Every slot runs between this and gpu_leave. The handle's binding is current between them, and
 * the caller's is again afterwards. */
static inline blas1_status gpu_enter(gpu_state *s, int *previous) {
    *previous = 0;
    blas1_status status =
        gpu_check(s, s->runtime->enter(&s->binding, previous), "making the device current");
    if (UNLIKELY((uintptr_t)s->context->stream == GPU_STREAM_PER_THREAD) && !status) {
        status = blas1_gpu_follow_thread(s);
        if (status) {
            gpu_leave(s, *previous);
            *previous = 0;
        }
    }
    return status;
}

/* AMD counts a grid's threads in 32 bits. */
#define MAX_BLOCKS ((INT64_C(1) << 32) / BLOCK - 1)

#endif
