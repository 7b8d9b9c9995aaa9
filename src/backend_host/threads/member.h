/* What a team's members are given, and what they give back. */
#ifndef BLAS1_HOST_THREADS_MEMBER_H
#define BLAS1_HOST_THREADS_MEMBER_H

#include "backend_host/share.h"
#include "ops/numbers.h"
#include "platform/clock.h"
#include "platform/fp_state.h"

enum { MAX_THREADS = 1024 };

/* The quickest of the first few members tells what one thread would have taken, since any one of
 * them may have been descheduled. */
enum { TIMED_MEMBERS = 3 };

typedef struct member_report {
    int64_t time_alone; /* the whole job at this member's pace; INT64_MAX if it was not timed */
    uint32_t fp_flags;  /* the exceptions that it raised */
} member_report;

typedef struct team_report {
    int threads;
    int64_t start;          /* when the job began, after any threads had been created */
    member_report combined; /* the least time, and all the flags */
} team_report;

static inline member_report empty_report(void) {
    return (member_report){INT64_MAX, 0};
}

static inline void merge_report(member_report *into, member_report other) {
    into->time_alone = min64(into->time_alone, other.time_alone);
    into->fp_flags |= other.fp_flags;
}

/* `job_pieces` is the size of the whole job, or 0 if this member is not timed. */
static inline member_report run_member(const share *s, int64_t job_pieces) {
    enum { SCALE = 256 }; /* of the ratio of the job to the share */
    const int64_t start = job_pieces ? now_nanoseconds() : 0;
    run_share(s);
    const int64_t time_alone =
        job_pieces ? (now_nanoseconds() - start) * (SCALE * job_pieces / s->count) / SCALE
                   : INT64_MAX;
    return (member_report){time_alone, get_fp_flags()};
}

#endif
