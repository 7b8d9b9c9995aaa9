#include "platform/openmp.h"

#include <stdbool.h>
#include <string.h>

#include "platform/atomic.h"
#include "platform/library.h"

#if defined(__GNUC__) /* for weak symbols and atomics */

#if defined(__ELF__)
#define WEAK __attribute__((weak, visibility("default")))
WEAK void GOMP_parallel(void (*function)(void *), void *data, unsigned threads, unsigned flags);
WEAK int omp_in_parallel(void);
WEAK int omp_get_level(void);
WEAK int omp_get_thread_num(void);
WEAK int omp_get_num_threads(void);
WEAK int omp_get_max_threads(void);
WEAK int omp_get_num_procs(void);
WEAK int omp_get_proc_bind(void);
WEAK int omp_pause_resource_all(int kind);

static const openmp_runtime linked = {
    GOMP_parallel,      omp_in_parallel,     omp_get_level,
    omp_get_thread_num, omp_get_num_threads, omp_get_max_threads,
    omp_get_num_procs,  omp_get_proc_bind,   omp_pause_resource_all};
#else
static const openmp_runtime linked;
#endif

static const openmp_runtime *found;

static bool is_complete(const openmp_runtime *r) {
    return r->parallel && r->in_parallel && r->get_level && r->get_thread_num &&
           r->get_num_threads && r->get_max_threads && r->get_num_procs && r->get_proc_bind;
}

const openmp_runtime *blas1_openmp_runtime(void) {
    return is_complete(&linked) ? &linked : load_acquire(&found);
}

static void look_up(void *library, const char *name, void *function_pointer) {
    void *address = blas1_find_symbol(library, name);
    memcpy(function_pointer, &address, sizeof address);
}

void blas1_search_for_openmp(void) {
    static const char *const prefixes[] = {"libgomp", "libomp.", "libomp-", "libiomp", NULL};
    static openmp_runtime r;
    static void *library;
    if (library)
        return;
    library = blas1_open_loaded_library_like(prefixes);
    if (!library)
        return;
    look_up(library, "GOMP_parallel", (void *)&r.parallel);
    look_up(library, "omp_in_parallel", (void *)&r.in_parallel);
    look_up(library, "omp_get_level", (void *)&r.get_level);
    look_up(library, "omp_get_thread_num", (void *)&r.get_thread_num);
    look_up(library, "omp_get_num_threads", (void *)&r.get_num_threads);
    look_up(library, "omp_get_max_threads", (void *)&r.get_max_threads);
    look_up(library, "omp_get_num_procs", (void *)&r.get_num_procs);
    look_up(library, "omp_get_proc_bind", (void *)&r.get_proc_bind);
    look_up(library, "omp_pause_resource_all", (void *)&r.pause_resource_all);
    if (is_complete(&r))
        store_release(&found, &r);
}

#endif
