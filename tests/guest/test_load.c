/* Loading and unloading. This program is not linked with the library; the argument is a path. */
#include <fenv.h>
#include <locale.h>
#include <sched.h>
#include <signal.h>

#include "scenario.h"

typedef struct process_state {
    int threads, descriptors, rounding, flags;
    cpu_set_t cpus;
    bool is_blocked[NSIG];
    sighandler_t handlers[NSIG];
} process_state;

static void describe_process(process_state *state) {
    sigset_t blocked;
    memset(state, 0, sizeof *state);
    state->threads = count_threads();
    state->descriptors = count_entries("/proc/self/fd");
    state->rounding = fegetround();
    state->flags = fetestexcept(FE_ALL_EXCEPT);
    REQUIRE(!sched_getaffinity(0, sizeof state->cpus, &state->cpus));
    REQUIRE(!sigprocmask(SIG_BLOCK, nullptr, &blocked));
    for (int i = 1; i < NSIG; i++) {
        struct sigaction action = {};
        sigaction(i, nullptr, &action);
        state->handlers[i] = action.sa_handler;
        state->is_blocked[i] = sigismember(&blocked, i) == 1;
    }
}

SCENARIO(loading_changes_nothing) {
    static process_state before;
    static process_state after;
    setenv("OMP_PROC_BIND", "true", 1);
    setenv("BLAS1_LOG_FILE", "/dev/null", 1);
    describe_process(&before);
    REQUIRE(dlopen(argument, RTLD_NOW));
    describe_process(&after);
    /* NOLINTNEXTLINE(bugprone-suspicious-memory-comparison,cert-*): the padding was cleared */
    REQUIRE(memcmp(&before, &after, sizeof before) == 0 && uselocale(nullptr) == LC_GLOBAL_LOCALE);
}

/* Workers are caught polling in some rounds, and asleep in others. */
SCENARIO(a_plugin_unloads) {
    double *ones = filled(large, 1);
    for (int round = 0; round < 20; round++) {
        void *plugin = dlopen(argument, RTLD_NOW);
        REQUIRE(find_dot(plugin)(large, ones, 1, ones, 1) == large && count_threads() > 1);
        usleep(round % 2 ? 30000 : 0);
        REQUIRE(dlclose(plugin) == 0 && !dlopen(argument, RTLD_NOW | RTLD_NOLOAD));
        await_thread_count(1);
    }
    const pid_t child = fork(); /* no handler of the plug-in's is left to run */
    if (child == 0)
        _exit(0);
    require_clean_exit(child);
    free(ones);
}

RUN_SCENARIO(NAMED(loading_changes_nothing), NAMED(a_plugin_unloads))
