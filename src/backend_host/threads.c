#include "backend_host/threads.h"

#ifdef _OPENMP

#include <omp.h>
#include <pthread.h>
#include <stdbool.h>

#include "core/clock.h"

enum { BYTES_PER_THREAD = THREAD_THRESHOLD / 2 };

/* Starting or waking a team costs less than this; a team whose cores are taken loses far more. */
static const double tolerated_loss = 1e-3;
/* A pause this many times the loss keeps a busy machine within a few percent of one thread. */
static const double pause_per_loss = 32;

static bool is_forked_child;

static void note_fork(void) {
    is_forked_child = true;
}

/* A child's first parallel region hangs if the parent ever ran one, whether ours or its own. */
__attribute__((constructor)) static void watch_for_forks(void) {
    pthread_atfork(NULL, NULL, note_fork);
}

int blas1_default_threads(void) {
    return omp_get_max_threads();
}

int blas1_useful_threads(const thread_record *record, int limit, double bytes) {
    if (limit == 1 || bytes < THREAD_THRESHOLD || is_forked_child || omp_in_parallel() ||
        (record->resume_at != 0 && now_seconds() < record->resume_at))
        return 1;
    /* OpenMP ends the process if it cannot start a thread, so absurd limits are not passed on. */
    const int most = 1024;
    const double wanted = bytes / BYTES_PER_THREAD;
    const int threads = wanted < limit ? (int)wanted : limit;
    return threads < most ? threads : most;
}

static void record_outcome(thread_record *record, double alone, double together, double now) {
    const double losses = record->losses + together - alone;
    const bool gives_up = losses > tolerated_loss;
    record->resume_at = gives_up ? now + pause_per_loss * losses : 0;
    record->losses = gives_up || losses < 0 ? 0 : losses;
}

void blas1_run_job(thread_record *record, int threads, job_function function, const void *job,
                   int64_t pieces) {
    if (threads > pieces)
        threads = (int)pieces;
    if (threads <= 1) {
        function(job, 0, pieces);
        return;
    }
    const double start = now_seconds();
    double alone = 0;
#pragma omp parallel num_threads(threads)
    {
        const int64_t team = omp_get_num_threads();
        const int64_t member = omp_get_thread_num();
        const int64_t share = pieces / team;
        const int64_t extra = pieces % team;
        const int64_t first = member * share + (member < extra ? member : extra);
        const int64_t count = share + (member < extra);
        const double began = member == 0 ? now_seconds() : 0;
        function(job, first, first + count);
        if (member == 0)
            alone = (now_seconds() - began) * (double)pieces / (double)count;
    }
    const double end = now_seconds();
    record_outcome(record, alone, end - start, end);
}

#else

int blas1_default_threads(void) {
    return 1;
}

int blas1_useful_threads(const thread_record *record, int limit, double bytes) {
    (void)record, (void)limit, (void)bytes;
    return 1;
}

void blas1_run_job(thread_record *record, int threads, job_function function, const void *job,
                   int64_t pieces) {
    (void)record, (void)threads;
    function(job, 0, pieces);
}

#endif
