/* Between a program's parallel regions, its OpenMP threads spin on the cores that the pool would
 * need, and their caches hold the data. So such a caller's team does the work.
 *
 * But a team is only borrowed, not made. libgomp exits if it cannot start a thread, and once it has
 * threads, a region in a forked child hangs. No call tells whether a team exists, so that is tried:
 * when the process has gained enough threads, and has room for as many more, an empty region shows
 * whether its members were there before. */
#include "backend_host/threads/openmp_team.h"

#include <stdlib.h>

#include "backend_host/threads/pool.h"
#include "platform/atomic.h"
#include "platform/lock.h"
#include "platform/openmp.h"
#include "platform/process.h"
#include "platform/text.h"
#include "platform/thread_local.h"
#include "platform/threads.h"
#include "platform/variables.h"

/* Looking for a team is spaced out, so that it takes a small part of the process's time. */
enum { MIN_LOOK_INTERVAL = 1000000, MAX_LOOK_INTERVAL = 1000000000, LOOK_SPACING = 100 };

/* Each thread that enters parallel regions has a team of its own. */
typedef struct known_team {
    int size;               /* 0 if this thread has none to borrow */
    unsigned ended_threads; /* when it was found; a change means that it may have shrunk */
    int other_threads;      /* in the process at the last look, besides this one and the pool */
    bool has_called_before; /* a thread that makes one call is not worth a trial */
} known_team;

DEFINE_THREAD_LOCAL(known_team, own_team)

static uint64_t openmp_stack_bytes(void) {
    variable_value value = blas1_get_variable("OMP_STACKSIZE");
    uint64_t size = 0;
    if (value.length == 0)
        value = blas1_get_variable("GOMP_STACKSIZE");
    const char *digits = value.text;
    if (!blas1_parse_digits(&digits, UINT32_MAX, &size))
        return 0;
    const char unit = ascii_lower(value.text[value.length - 1]);
    return size << (unit == 'b' ? 0 : unit == 'm' ? 20 : unit == 'g' ? 30 : 10);
}

typedef struct trial {
    long *earlier_ids;
    int earlier_count;
    int watched_members, new_members; /* besides the caller */
} trial;

static void answer_trial(void *shared) {
    trial *t = shared;
    if (blas1_openmp_runtime()->get_thread_num() == 0)
        return;
    const long id = blas1_thread_id();
    bool is_new = true;
    for (int i = 0; i < t->earlier_count; i++)
        is_new = is_new && t->earlier_ids[i] != id;
    fetch_and_add(&t->new_members, is_new);
    fetch_and_add(&t->watched_members, blas1_watch_this_thread());
}

/* A runtime that binds threads has pinned the caller to one place, and only its team can reach the
 * others. Then a team that the trial made is kept; otherwise it is ended again. */
static bool try_team(const openmp_runtime *omp, int size, int threads_in_process) {
    enum { SOFT_PAUSE = 1 };
    const bool binds = omp->get_proc_bind() != 0;
    const int room = threads_in_process + size;
    trial t = {NULL, 0, 0, 0};
    if ((!binds && !omp->pause_resource_all) || blas1_may_be_forked_copy() ||
        !blas1_has_room_for_threads(size - 1, openmp_stack_bytes()))
        return false;
    t.earlier_ids = malloc(sizeof(long) * (size_t)room);
    t.earlier_count = t.earlier_ids ? blas1_list_threads(t.earlier_ids, room) : 0;
    if (t.earlier_count > 0 && t.earlier_count <= room)
        omp->parallel(answer_trial, &t, (unsigned)size, 0);
    free(t.earlier_ids);
    if (!binds && t.new_members == size - 1)
        omp->pause_resource_all(SOFT_PAUSE);
    return t.watched_members == size - 1 && (binds || t.new_members == 0);
}

static void look_for_team(known_team *team) {
    blas1_search_for_openmp();
    const openmp_runtime *omp = blas1_openmp_runtime();
    const int size = omp && omp->get_level() == 0 ? omp->get_max_threads() : 1;
    const bool binds = size > 1 && omp->get_proc_bind() != 0;
    if (size == 1 || size > MAX_THREADS || !team->has_called_before)
        return;
    const int in_process = blas1_list_threads(NULL, 0);
    const int others = in_process - 1 - blas1_count_workers();
    const bool is_worth_trying = binds || (others > team->other_threads && others >= size - 1);
    team->other_threads = others;
    team->ended_threads = blas1_count_ended_threads();
    if (is_worth_trying && try_team(omp, size, in_process)) {
        team->size = size;
        blas1_shorten_polling();
    }
}

static void look_if_due(known_team *team) {
    static platform_mutex mutex = MUTEX_INIT;
    static int64_t due;
    const int64_t start = now_nanoseconds();
    if (start < load_relaxed(&due) || !try_lock_mutex(&mutex))
        return;
    const int cancellation = defer_cancellation();
    /* The process's first call does hold a trial. Starting the pool beside a spinning team would
     * crowd that onto fewer cores, from which it takes the system a while to spread it again. */
    team->has_called_before |= load_relaxed(&due) == 0;
    look_for_team(team);
    const int64_t end = now_nanoseconds();
    /* Another thread's first call holds no trial, so the second need not wait. */
    if (team->has_called_before)
        store_relaxed(
            &due, end + min64(MIN_LOOK_INTERVAL + LOOK_SPACING * (end - start), MAX_LOOK_INTERVAL));
    allow_cancellation(cancellation);
    unlock_mutex(&mutex);
}

int blas1_borrowable_team_size(void) {
    known_team *team = own_team();
    const openmp_runtime *omp = blas1_openmp_runtime();
    if (team->size && omp->get_level() > 0)
        return 0;
    if (team->size && (team->ended_threads != blas1_count_ended_threads() ||
                       team->size != omp->get_max_threads()))
        team->size = team->other_threads = 0;
    if (!team->size)
        look_if_due(team);
    team->has_called_before = true;
    return team->size;
}

typedef struct region {
    const openmp_runtime *omp;
    share whole;
    fp_state fp;
    int threads;
    uint32_t fp_flags;
    int64_t times[TIMED_MEMBERS];
} region;

/* The members are the program's threads, so each gets its own floating-point state back. */
static void run_region(void *shared) {
    region *r = shared;
    const int members = r->omp->get_num_threads();
    const fp_state own = get_fp_state();
    set_fp_state(r->fp);
    for (int i = r->omp->get_thread_num(); i < r->threads; i += members) {
        const share s = part_of_share(r->whole, r->threads, i);
        const member_report report = run_member(&s, i < TIMED_MEMBERS ? r->whole.count : 0);
        if (i < TIMED_MEMBERS)
            r->times[i] = report.time_alone;
        if (report.fp_flags & ~load_relaxed(&r->fp_flags))
            fetch_and_or(&r->fp_flags, report.fp_flags);
    }
    set_fp_state(own);
}

/* The region has the team's full size, since libgomp ends the threads that a smaller one leaves. */
team_report blas1_run_on_openmp_team(const share *whole, int threads) {
    region r = {blas1_openmp_runtime(), *whole, get_fp_state(), threads, 0, {0}};
    team_report report = {threads, now_nanoseconds(), empty_report()};
    r.omp->parallel(run_region, &r, (unsigned)own_team()->size, 0);
    for (int i = 0; i < TIMED_MEMBERS && i < threads; i++)
        merge_report(&report.combined, (member_report){r.times[i], r.fp_flags});
    return report;
}
