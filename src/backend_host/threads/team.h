/* The threads that help with one call: the caller, and workers from the library's pool or the
 * caller's own OpenMP team. docs/threads.md has the rules. */
#ifndef BLAS1_HOST_THREADS_TEAM_H
#define BLAS1_HOST_THREADS_TEAM_H

#include <stdbool.h>
#include <stddef.h>

#include "backend_host/share.h"
#include "backend_host/threads/thread_limits.h"

typedef struct team_plan {
    int threads; /* with the caller */
    bool borrows_openmp;
    struct account *account; /* of what threads gain on such calls */
    const char *reason;      /* why there are no more, in one word for the log */
} team_plan;

static inline team_plan alone_because(const char *reason) {
    return (team_plan){1, false, NULL, reason};
}

#ifdef BLAS1_HAVE_THREADS

team_plan blas1_plan_team(int limit, int64_t effort, bool follows_openmp);
/* Returns the number of threads that the job was shared among. */
int blas1_run_team(const team_plan *plan, const share *whole);

#else

static inline team_plan blas1_plan_team(int limit, int64_t effort, bool follows_openmp) {
    (void)limit, (void)effort, (void)follows_openmp;
    return alone_because("build");
}

static inline int blas1_run_team(const team_plan *plan, const share *whole) {
    (void)plan;
    run_share(whole);
    return 1;
}

#endif

#endif
