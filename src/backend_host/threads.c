#include "backend_host/threads.h"

#ifdef _OPENMP

#include <omp.h>
#include <pthread.h>
#include <stdbool.h>

#include "core/clock.h"

enum { BYTES_PER_THREAD = THREAD_THRESHOLD / 2 };

/* Starting or waking a team costs less than this; a team whose cores are taken loses far more. */
static const double tolerated_loss = 1e-3;
/* Gains count for this much, so one slow wake-up does not end a good run. */
static const double most_credit = 20e-3;
/* A pause this many times the loss keeps a busy machine within a few percent of one thread. */
static const double most_caution = 32;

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
    record->balance += alone - together;
    record->resume_at = 0;
    if (record->balance >= most_credit) {
        *record = (thread_record){most_credit, 0, 0};
    } else if (record->balance < -tolerated_loss) {
        const double caution = record->caution == 0 ? 0.5 : 4 * record->caution;
        record->caution = caution < most_caution ? caution : most_caution;
        record->resume_at = now - record->caution * record->balance;
        record->balance = 0;
    }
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
