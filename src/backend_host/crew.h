/* Who does a job's pieces, and in what order. No result depends on either. */
#ifndef BLAS1_HOST_CREW_H
#define BLAS1_HOST_CREW_H

#include <stdbool.h>
#include <stdint.h>

/* How threads have fared on calls of about one size. */
typedef struct team_record {
    double balance;   /* seconds that threads have lately gained, less seconds lost */
    double caution;   /* the last pause, as a multiple of the loss that led to it */
    double resume_at; /* until then, calls stay on one thread */
} team_record;

/* What one handle remembers of its calls. All zeros is a fresh start. Sizes are kept apart, so that
 * large calls' gains do not hide small ones' losses, nor those losses cost large calls their
 * threads. */
enum { SIZE_CLASSES = 8 };
typedef struct crew_record {
    team_record of_size[SIZE_CLASSES];
    bool ended_at_start;
} crew_record;

typedef struct crew {
    team_record *record; /* unused by one thread */
    int threads;
    /* Each thread takes its share in this many stretches, the last first; 1 is plain order. */
    int stretches;
} crew;

/* Does pieces first to end - 1 of a job. */
typedef void (*job_function)(const void *job, int64_t first, int64_t end);

int blas1_default_threads(void);

/* Up to `limit` threads, in plain order, for a call as long as a read of `effort` bytes. */
crew blas1_choose_crew(crew_record *record, int limit, double effort);

/* Has the crew go backwards on every other call that touches this much cache, where that pays. */
void blas1_take_turns(crew_record *record, crew *c, double bytes);

/* Gives each thread one run of pieces, so that it meets the same data call after call. */
void blas1_run_job(const crew *c, job_function function, const void *job, int64_t pieces);

#endif
