#include "cblas/shared_handle.h"

#include "backend_host/host.h"
#include "core/environment.h"
#include "core/registry.h"
#include "core/submit.h"
#include "platform/lock.h"
#include "platform/thread_local.h"

struct blas1_handle_s blas1_shared_handle;
static host_state shared_state;

/* There is no status to return, so a bad variable is said once, and its default is used. */
static void warn_if_bad(blas1_status status) {
    if (status)
        fprintf(stderr, "libblas1_cblas: %s; the default is used\n",
                blas1_shared_handle.context.reason);
}

static void set_up(void) {
    blas1_handle h = &blas1_shared_handle;
    h->backend = &blas1_host_backend;
    warn_if_bad(blas1_env_threads(&h->context));
    warn_if_bad(blas1_host_start(&h->context, &shared_state));
    warn_if_bad(blas1_open_log(h));
    /* A profile is written when its handle is destroyed, which this one never is. */
    h->log.kinds &= ~BLAS1_LOG_PROFILE;
    update_watch(h);
}

/* At load, before other threads can read the lane; or for an earlier constructor's call, then. */
#if defined(__GNUC__)
__attribute__((constructor))
#endif
static void set_up_once(void) {
    static platform_once once = ONCE_INIT;
    run_once(&once, set_up);
}

typedef struct thread_handle {
    struct blas1_handle_s handle;
    host_state state;
} thread_handle;

DEFINE_THREAD_LOCAL(thread_handle, own_handle)

blas1_status blas1_submit_on_this_thread(blas1_handle shared, const char *routine,
                                         blas1_call *call) {
    thread_handle *own = own_handle();
    if (UNLIKELY(!own->handle.backend)) {
        set_up_once();
        own->handle = *shared;
        own->state = shared_state;
        own->handle.context.state = &own->state;
    }
    return blas1_submit(&own->handle, routine, call);
}
