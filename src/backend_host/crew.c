#include "backend_host/crew.h"

#include "ops/numbers.h"

static const crew lone_crew = {NULL, 1, 1};

/* The nth of `parts` nearly equal parts of `count` starts here. */
static int64_t part_start(int64_t count, int64_t parts, int64_t nth) {
    return nth * (count / parts) + min64(nth, count % parts);
}

static void run_share(const crew *c, job_function function, const void *job, int64_t first,
                      int64_t count) {
    const int64_t stretches = min64(c->stretches, count);
    for (int64_t i = stretches; i > 0; i--)
        function(job, first + part_start(count, stretches, i - 1),
                 first + part_start(count, stretches, i));
}

#ifdef _OPENMP

#include <omp.h>
#include <pthread.h>

#include "platform/clock.h"

/* OpenMP ends the process if it cannot start a thread, so absurd limits are not passed on. */
enum { MOST_THREADS = 1024 };
/* Starting and joining a team costs up to 3 us for 2 threads, and 5 us for 16. The others must
 * take at least that much effort off the caller's thread. */
enum { LEAST_RELIEF = 512 << 10, EFFORT_PER_THREAD = 64 << 10 };

/* Starting or waking a team costs less than this; a team whose cores are taken loses far more. */
static const double tolerated_loss = 1e-3;
/* Gains count for this much, so one slow wake-up does not end a good run. */
static const double most_credit = 20e-3;
/* Each try on a busy machine leaves the whole team spinning on other programs' cores, which costs
 * them many times our own loss. So pauses grow this fast, up to this many seconds. */
static const double caution_growth = 16;
static const double longest_pause = 10;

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

/* All or one: when a team is smaller than the last, libgomp ends the spare threads, and the next
 * larger team has to start them again. */
crew blas1_choose_crew(crew_record *record, int limit, double effort) {
    const int threads = limit < MOST_THREADS ? limit : MOST_THREADS;
    if (threads == 1 || effort < LEAST_RELIEF)
        return lone_crew;
    const double least = threads * fmax((double)LEAST_RELIEF / (threads - 1), EFFORT_PER_THREAD);
    if (effort < least || is_forked_child || omp_in_parallel())
        return lone_crew;
    team_record *team = &record->of_size[min64(ilogb(effort / least), SIZE_CLASSES - 1)];
    if (team->resume_at != 0 && now_seconds() < team->resume_at)
        return lone_crew;
    return (crew){team, threads, 1};
}

static void record_outcome(team_record *record, double alone, double together, double now) {
    record->balance += alone - together;
    record->resume_at = 0;
    if (record->balance >= most_credit) {
        record->balance = most_credit;
        record->caution = 0;
    } else if (record->balance < -tolerated_loss) {
        const double loss = -record->balance;
        record->caution = fmin(fmax(1, caution_growth * record->caution), longest_pause / loss);
        record->resume_at = now + record->caution * loss;
        record->balance = 0;
    }
}

/* The quickest of a few members tells what one thread would have taken, since any may be
 * descheduled. */
static void run_team(const crew *c, job_function function, const void *job, int64_t pieces) {
    enum { TIMED_MEMBERS = 3 };
    const double start = now_seconds();
    double alone[TIMED_MEMBERS] = {HUGE_VAL, HUGE_VAL, HUGE_VAL};
#pragma omp parallel num_threads(c->threads)
    {
        const int64_t team = omp_get_num_threads();
        const int64_t member = omp_get_thread_num();
        const int64_t first = part_start(pieces, team, member);
        const int64_t count = part_start(pieces, team, member + 1) - first;
        const bool is_timed = member < TIMED_MEMBERS && count > 0;
        const double began = is_timed ? now_seconds() : 0;
        run_share(c, function, job, first, count);
        if (is_timed)
            alone[member] = (now_seconds() - began) * (double)pieces / (double)count;
    }
    const double end = now_seconds();
    record_outcome(c->record, fmin(alone[0], fmin(alone[1], alone[2])), end - start, end);
}

#else

int blas1_default_threads(void) {
    return 1;
}

crew blas1_choose_crew(crew_record *record, int limit, double effort) {
    (void)record, (void)limit, (void)effort;
    return lone_crew;
}

static void run_team(const crew *c, job_function function, const void *job, int64_t pieces) {
    run_share(c, function, job, 0, pieces);
}

#endif

/* A solver's calls go over the same vectors again and again. If those outgrow a cache, a call that
 * starts where the last one ended still finds part of them there, and any other finds none. */
void blas1_take_turns(crew_record *record, crew *c, double bytes) {
    const double share = c->threads > 1 ? bytes / c->threads : bytes;
    const double stretch = 128 << 10;
    const int most = 256;
    if (share < 3 * stretch)
        return;
    record->ended_at_start = !record->ended_at_start;
    if (record->ended_at_start)
        c->stretches = share < most * stretch ? (int)(share / stretch) : most;
}

void blas1_run_job(const crew *c, job_function function, const void *job, int64_t pieces) {
    if (c->threads > 1 && pieces > 1)
        run_team(c, function, job, pieces);
    else
        run_share(c, function, job, 0, pieces);
}
