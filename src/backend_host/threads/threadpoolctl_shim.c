/* Python's threadpoolctl finds libraries only by the file names on its list, and then calls that
 * maker's functions. This module has such a name, and BLIS's functions. It is loaded only in
 * Python, and privately, so it never takes a call that was meant for the real BLIS. */
#include "backend_host/threads/threadpoolctl_shim.h"

#include <stdbool.h>

#include "platform/atomic.h"

shim_state blas1_shim_state;

int bli_thread_get_num_threads(void) {
    const int limit = load_relaxed(&blas1_shim_state.limit);
    return limit ? limit : load_relaxed(&blas1_shim_state.usual_threads);
}

/* threadpoolctl lifts a limit by setting the number that it first read. */
void bli_thread_set_num_threads(int threads) {
    const bool lifts = threads < 1 || threads == load_relaxed(&blas1_shim_state.usual_threads);
    store_relaxed(&blas1_shim_state.limit, lifts ? 0 : threads);
}

const char *bli_info_get_version_str(void) {
    return "libblas1";
}

int bli_info_get_enable_pthreads(void) {
    return 1;
}
