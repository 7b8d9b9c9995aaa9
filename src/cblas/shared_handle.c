#include "cblas/shared_handle.h"

#include "backend_host/host.h"
#include "core/environment.h"
#include "core/log.h"
#include "core/registry.h"
#include "core/submit.h"
#include "platform/lock.h"
#include "platform/thread_local.h"

struct blas1_handle_s blas1_shared_handle;
static host_state shared_state;

/* There is no status to return, so a bad variable is said once, and its default is used. */
static void warn_if_bad(const blas1_context *context, blas1_status status) {
    if (status) {
        log_line line = {""};
        blas1_append(&line, "libblas1_cblas: %s; the default is used", context->reason);
        blas1_write_line(NULL, line.text);
    }
}

static void set_up(void) {
    blas1_handle h = &blas1_shared_handle;
    h->backend = &blas1_host_backend;
    warn_if_bad(&h->context, blas1_env_threads(&h->context));
    warn_if_bad(&h->context, blas1_host_start(&h->context, &shared_state));
    warn_if_bad(&h->context, blas1_read_log_kinds(h));
    shared_state.scheduler.follows_openmp = h->context.threads == 0;
    /* A profile is written when its handle is destroyed, which this one never is. */
    h->log.kinds &= ~BLAS1_LOG_PROFILE;
    update_instrumentation(h);
}

/* At load, before other threads can read the lane; or for an earlier constructor's call, then. */
#if defined(__GNUC__)
__attribute__((constructor))
#endif
static void set_up_once(void) {
    static platform_once once = ONCE_INIT;
    run_once(&once, set_up);
}

/* This waits for the first call, since loading the library must not open a descriptor. */
static void open_log_file(void) {
    blas1_handle h = &blas1_shared_handle;
    if (h->log.kinds)
        warn_if_bad(&h->context, blas1_read_log_file(h));
}

typedef struct thread_handle {
    struct blas1_handle_s handle;
    host_state state;
} thread_handle;

DEFINE_THREAD_LOCAL(thread_handle, own_handle)

NOINLINE void copy_shared_handle(thread_handle *own) {
    static platform_once once = ONCE_INIT;
    set_up_once();
    run_once(&once, open_log_file);
    own->handle = blas1_shared_handle;
    own->state = shared_state;
    own->handle.context.state = &own->state;
    if (own->handle.context.threads == 0)
        own->handle.context.threads = blas1_default_threads();
}

blas1_status blas1_submit_on_this_thread(blas1_handle shared, const char *routine,
                                         blas1_call *call) {
    thread_handle *own = own_handle();
    (void)shared;
    if (UNLIKELY(!own->handle.backend))
        copy_shared_handle(own);
    return blas1_submit(&own->handle, routine, call);
}
