#include "backend_host/threads/thread_limits.h"

#include <limits.h>

#include "backend_host/threads/threadpoolctl_shim.h"
#include "core/environment.h"
#include "ops/numbers.h"
#include "platform/atomic.h"
#include "platform/library.h"
#include "platform/lock.h"
#include "platform/machine.h"
#include "platform/openmp.h"
#include "platform/process.h"
#include "platform/text.h"
#include "platform/threads.h"
#include "platform/variables.h"

/* The number that another program's variable starts with, as in "4,2" or "4(x2)"; or 0. */
static int leading_number(const char *variable) {
    const char *text = blas1_get_variable(variable).text;
    uint64_t number = 0;
    text += *text == '+';
    return blas1_parse_digits(&text, INT_MAX, &number) ? (int)number : 0;
}

/* Launchers tell each rank how many share its node, well before MPI_Init. */
static int count_local_ranks(void) {
    static const char *const variables[] = {
        "OMPI_COMM_WORLD_LOCAL_SIZE", /* Open MPI */
        "MPI_LOCALNRANKS",            /* MPICH and Intel MPI */
        "MV2_COMM_WORLD_LOCAL_SIZE",  /* MVAPICH */
        "PALS_LOCAL_SIZE",            /* Cray */
        "PMI_LOCAL_SIZE",
        "LOCAL_WORLD_SIZE", /* torchrun */
        "SLURM_STEP_TASKS_PER_NODE",
    };
    int ranks = 0;
    for (int i = 0; i < LENGTH(variables) && ranks == 0; i++)
        ranks = leading_number(variables[i]);
    return ranks > 0 ? ranks : 1;
}

static int cpu_allowance; /* from the quota and the other ranks, but not from affinity */

/* Ranks divide the launcher's CPUs among them, whether they are bound to cores, to sockets or not
 * at all. */
static void find_allowance(void) {
    const int cancellation = defer_cancellation();
    const int ranks = count_local_ranks();
    int64_t cpus = blas1_cpu_quota("");
    if (ranks > 1)
        cpus = min64(cpus, max64(blas1_count_cpus(0), blas1_count_cpus(blas1_launcher_id())));
    cpu_allowance = (int)max64(1, cpus / ranks);
    allow_cancellation(cancellation);
}

/* An OpenMP runtime that has pinned this thread still knows how many CPUs the process was given. */
static int count_usable_cpus(void) {
    static platform_once once = ONCE_INIT;
    const openmp_runtime *omp = blas1_openmp_runtime();
    const int cpus = omp && omp->get_proc_bind() ? omp->get_num_procs() : blas1_count_cpus(0);
    run_once(&once, find_allowance);
    return (int)min64(cpus, cpu_allowance);
}

int blas1_cpu_budget(void) {
    static int budget;
    if (!load_relaxed(&budget))
        store_relaxed(&budget, count_usable_cpus());
    return load_relaxed(&budget);
}

int blas1_default_threads(void) {
    const int asked = leading_number("OMP_NUM_THREADS");
    const int limit = leading_number("OMP_THREAD_LIMIT");
    return (int)min64(asked ? asked : count_usable_cpus(), limit ? limit : INT_MAX);
}

int blas1_default_threads_with_openmp(void) {
    const openmp_runtime *omp = blas1_openmp_runtime();
    const int threads = blas1_default_threads();
    if (!omp)
        return threads;
    /* Without the variable, the runtime's number knows nothing of quotas or ranks. */
    const int current = omp->get_max_threads();
    return leading_number("OMP_NUM_THREADS") ? current : (int)min64(current, threads);
}

static shim_state *shim;

void blas1_offer_threadpoolctl(void) {
    void *library = blas1_program_has_symbol("Py_IsInitialized")
                        ? blas1_open_library_beside_this(SHIM_FILE)
                        : NULL;
    shim = library ? blas1_find_symbol(library, SHIM_SYMBOL) : NULL;
    if (shim) {
        blas1_context defaults = {.threads = blas1_default_threads()};
        blas1_env_threads(&defaults);
        store_relaxed(&shim->usual_threads, defaults.threads);
    }
}

int blas1_threadpoolctl_limit(void) {
    const int limit = shim ? load_relaxed(&shim->limit) : 0;
    return limit > 0 ? limit : INT_MAX;
}
