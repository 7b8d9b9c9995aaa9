/* Spreading work over threads, when that pays. No result depends on how many are used. */
#ifndef BLAS1_HOST_THREADS_H
#define BLAS1_HOST_THREADS_H

#include <stdint.h>

/* What threads have lately gained or lost one handle. All zeros is a fresh start. */
typedef struct thread_record {
    double balance;   /* seconds gained, less seconds lost */
    double caution;   /* the last pause, as a multiple of the loss that led to it */
    double resume_at; /* until then, calls stay on one thread */
} thread_record;

/* Does pieces first to end - 1 of a job. */
typedef void (*job_function)(const void *job, int64_t first, int64_t end);

/* A call that moves fewer bytes than this is never worth a second thread. */
enum { THREAD_THRESHOLD = 256 << 10 };

int blas1_default_threads(void);

/* How many of `limit` threads a call that moves this many bytes should use now. */
int blas1_useful_threads(const thread_record *record, int limit, double bytes);

/* Gives each thread one run of pieces, so that it meets the same data call after call. */
void blas1_run_job(thread_record *record, int threads, job_function function, const void *job,
                   int64_t pieces);

#endif
