/* How many threads do a job's pieces, and in what order. No result depends on either. */
#ifndef BLAS1_HOST_SCHEDULE_H
#define BLAS1_HOST_SCHEDULE_H

#include "backend_host/cpu_tuning.h"
#include "backend_host/threads/team.h"
#include "blas1/backend.h"

/* What a handle keeps for scheduling its calls. All zeros is a fresh start. */
typedef struct scheduler {
    bool follows_openmp; /* omp_set_num_threads lowers its limit, from call to call */
    bool went_backward;  /* on the last call that was large enough to alternate */
    int threads_used;    /* by the last job; the pool may give fewer than a schedule asks for */
} scheduler;

typedef struct schedule {
    scheduler *owner;
    team_plan team;
    int segments; /* as in a share */
} schedule;

/* Up to `limit` threads, in plain order, for a call that takes as long as reading `effort` bytes.
 */
schedule blas1_choose_schedule(scheduler *owner, int limit, double effort);

/* Has every other call that touches this many bytes go backward, where that pays. */
void blas1_alternate_direction(const cpu_tuning *tuning, schedule *s, double bytes);

/* Gives each thread one run of pieces, so that it meets the same data call after call. */
void blas1_run_job(const schedule *s, job_function function, const void *job, int64_t pieces);

/* Logs the choices for a job that has run, if that log is on. `access` is null for a transform. */
struct access_plan;
void blas1_log_schedule(blas1_context *context, const schedule *s,
                        const struct access_plan *access);

/* More threads keep memory busy between them, without interleaving or prefetching. */
INLINE bool has_bandwidth_to_spare(const schedule *s) {
    return s->team.threads <= MAX_PREFETCHING_THREADS;
}

#endif
