/* Choosing a call's team, running it, and keeping account of what that gained. */
#include "backend_host/threads/team.h"

#include "backend_host/cpu_tuning.h"
#include "backend_host/threads/openmp_team.h"
#include "backend_host/threads/pool.h"
#include "backend_host/threads/thread_limits.h"
#include "platform/atomic.h"
#include "platform/lock.h"
#include "platform/openmp.h"
#include "platform/process.h"
#include "platform/threads.h"

/* How threads have lately fared, in nanoseconds. Callers share it without a lock, since a lost
 * update does no harm. */
typedef struct account {
    int64_t balance;   /* time gained, less time lost */
    int64_t caution;   /* the last pause, as a multiple of the loss that led to it */
    int64_t resume_at; /* until then, calls stay on one thread */
} account;

/* One for each kind of team and each doubling of effort, so that large calls' gains do not hide
 * small ones' losses, nor those losses cost large calls their threads. */
enum { SIZE_CLASSES = 10 };
static account accounts[2][SIZE_CLASSES];

static account *find_account(bool borrows_openmp, int64_t effort) {
    int size_class = 0;
    while (size_class < SIZE_CLASSES - 1 && effort >> (size_class + 1) >= MIN_RELIEF)
        size_class++;
    return &accounts[borrows_openmp][size_class];
}

static bool is_paused(const account *a) {
    const int64_t resume_at = load_relaxed(&a->resume_at);
    return resume_at != 0 && now_nanoseconds() < resume_at;
}

static void record_gain(account *a, int64_t gain, int64_t now) {
    const int64_t balance = min64(load_relaxed(&a->balance) + gain, MAX_CREDIT);
    const int64_t loss = balance < -TOLERATED_LOSS ? -balance : 0;
    int64_t caution = balance == MAX_CREDIT ? 0 : load_relaxed(&a->caution);
    if (loss)
        caution =
            min64(max64(1, PAUSE_GROWTH * caution), INT64_C(1000000000) * MAX_PAUSE_SECONDS / loss);
    store_relaxed(&a->balance, loss ? 0 : balance);
    store_relaxed(&a->caution, caution);
    store_relaxed(&a->resume_at, loss ? now + caution * loss : 0);
}

static void note_loading(void) {
    blas1_mark_process();
    blas1_offer_threadpoolctl();
}

/* At load; or at the first large call, if an earlier constructor makes one. */
__attribute__((constructor)) static void note_loading_once(void) {
    static platform_once once = ONCE_INIT;
    run_once(&once, note_loading);
}

team_plan blas1_plan_team(int limit, int64_t effort, bool follows_openmp) {
    note_loading_once();
    /* A child has none of the workers, and its siblings are likely to be using the other cores. */
    if (blas1_has_forked_since_mark())
        return alone_because("fork");
    team_plan plan = alone_because("limit");
    const int outer_limit = blas1_threadpoolctl_limit();
    if (outer_limit < limit) {
        limit = outer_limit;
        plan.reason = "threadpoolctl";
    }
    if (limit == 1)
        return plan;

    const int openmp_size = blas1_borrowable_team_size();
    const openmp_runtime *omp = blas1_openmp_runtime();
    if (omp && omp->in_parallel())
        return alone_because("nested");
    limit = (int)min64(limit, omp && follows_openmp ? omp->get_max_threads() : MAX_THREADS);
    plan.threads = (int)min64(limit, MAX_THREADS);
    plan.borrows_openmp = plan.threads > 1 && plan.threads <= openmp_size;
    /* A borrowed team costs as much to start when only part of it has work. */
    if (effort / EFFORT_PER_THREAD < plan.threads) {
        plan.threads = plan.borrows_openmp ? 1 : (int)(effort / EFFORT_PER_THREAD);
        plan.reason = "size";
    }
    if (plan.threads == 1)
        return alone_because(plan.reason);
    if (effort - effort / plan.threads < MIN_RELIEF)
        return alone_because("size");
    plan.account = find_account(plan.borrows_openmp, effort);
    return is_paused(plan.account) ? alone_because("paused") : plan;
}

/* Traps are off while the team runs, and fire afterwards on the caller's thread. Otherwise a
 * handler would run on a worker, or jump out of the call while workers still use the caller's
 * stack. */
int blas1_run_team(const team_plan *plan, const share *whole) {
    const int threads = (int)min64(plan->threads, whole->count);
    const int cancellation = defer_cancellation();
    const fp_state held = hold_fp_state();
    const team_report report =
        plan->borrows_openmp
            ? blas1_run_on_openmp_team(whole, threads)
            : blas1_run_on_pool(whole, threads, (int)max64(plan->threads, blas1_cpu_budget()));
    if (report.threads > 1) {
        const int64_t now = now_nanoseconds();
        record_gain(plan->account, report.combined.time_alone - (now - report.start), now);
    }
    allow_cancellation(cancellation);
    update_fp_state(held, report.combined.fp_flags);
    return report.threads;
}
