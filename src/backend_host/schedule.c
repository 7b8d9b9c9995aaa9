#include "backend_host/schedule.h"

#include "backend_host/kernel_table.h"
#include "core/handle.h"
#include "core/log.h"

/* Scheduling is done in integers, since it must raise no floating-point exception of its own. */
static int64_t whole_bytes(double bytes) {
    return bytes < 0x1p62 ? (int64_t)bytes : INT64_C(1) << 62;
}

schedule blas1_choose_schedule(scheduler *owner, int limit, double effort) {
    schedule s = {owner, alone_because(limit == 1 ? "limit" : "size"), 1};
    owner->threads_used = 1;
    if (limit > 1 && effort > MIN_RELIEF)
        s.team = blas1_plan_team(limit, whole_bytes(effort), owner->follows_openmp);
    return s;
}

/* A solver's calls go over the same vectors again and again. If those outgrow a cache, a call that
 * starts where the last one ended still finds part of them there, and any other finds none. */
void blas1_alternate_direction(const cpu_tuning *tuning, schedule *s, double bytes) {
    const int64_t all = whole_bytes(bytes);
    const int64_t segment_for_each = (int64_t)SEGMENT_BYTES * s->team.threads;
    if (all < MIN_SEGMENTS * segment_for_each ||
        (tuning->keeps_direction && all > tuning->cache_bytes))
        return;
    s->owner->went_backward = !s->owner->went_backward;
    if (s->owner->went_backward)
        s->segments = (int)min64(all / segment_for_each, MAX_SEGMENTS);
}

void blas1_run_job(const schedule *s, job_function function, const void *job, int64_t pieces) {
    const share whole = {function, job, 0, pieces, s->segments};
    if (s->team.threads > 1 && pieces > 1)
        s->owner->threads_used = blas1_run_team(&s->team, &whole);
    else
        run_share(&whole);
}

NOINLINE void write_schedule(blas1_handle h, const schedule *s, const access_plan *r) {
    const int used = s->owner->threads_used;
    log_line line = {""};
    blas1_append(&line, "schedule threads=%d reason=%s team=%s direction=%s", used,
                 used < s->team.threads ? "available" : s->team.reason,
                 used == 1                ? "none"
                 : s->team.borrows_openmp ? "openmp"
                                          : "pool",
                 s->segments > 1 ? "backward" : "forward");
    if (r)
        blas1_append(&line, " interleave=%d prefetch=%d beyond_cache=%d", r->interleave, r->ahead,
                     r->exceeds_cache);
    blas1_write_log(h, &line);
}

/* A context that has been through `create` is always part of a handle. */
void blas1_log_schedule(blas1_context *context, const schedule *s, const access_plan *r) {
    blas1_handle h = (void *)((char *)context - offsetof(struct blas1_handle_s, context));
    if (UNLIKELY(h->log.kinds & BLAS1_LOG_SCHEDULE))
        write_schedule(h, s, r);
}
