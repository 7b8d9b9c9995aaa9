/* A caller reserves some workers, and posts a share in each one's mailbox. After doing its own, it
 * takes back any share that has not been started. So it never waits for a worker that is asleep,
 * has no core, or does not exist. */
#include "backend_host/threads/pool.h"

#include "backend_host/cpu_tuning.h"
#include "core/environment.h"
#include "platform/atomic.h"
#include "platform/lock.h"
#include "platform/process.h"
#include "platform/threads.h"
#include "platform/variables.h"

/* A mailbox's state. Only the worker moves it to and from RUNNING. */
enum { EMPTY, POSTED, RUNNING, QUIT };
/* A worker's state. One that has EXITED has yet to be joined. */
enum { ABSENT, AWAKE, ASLEEP, EXITED };

/* Cores fetch cache lines in pairs. */
#define OWN_CACHE_LINES __attribute__((aligned(128)))

/* On x86-64 and Arm, one cache line carries all that the worker needs. */
typedef struct mailbox {
    int state;
    union {
        struct {
            share share;
            fp_state fp;
            int64_t job_pieces; /* as run_member takes it */
        } request;
        member_report report;
    } content;
} mailbox;

typedef struct worker {
    OWN_CACHE_LINES mailbox mail;
    /* These seldom change, so the caller reads them from its own cache. */
    OWN_CACHE_LINES int presence;
    platform_semaphore alarm;
    platform_thread thread;
} worker;

static worker workers[MAX_THREADS - 1];
static int living_workers;
static int64_t idle_poll_time = IDLE_TIME;

static struct {
    platform_mutex mutex;
    bool is_reserved[MAX_THREADS - 1];
    int callers, busy_threads; /* the second includes the first */
    int high_water;            /* no worker from here on has ever been used */
    bool is_closed;
} pool = {.mutex = MUTEX_INIT};

/* Polls while the mailbox is in the given state. Returns false if it still is after *time, which
 * may change meanwhile. */
static bool poll_while(const mailbox *mail, int state, const int64_t *time) {
    enum { POLLS_BETWEEN_CLOCKS = 64 };
    int64_t start = 0;
    for (int polls = 1; load_acquire(&mail->state) == state; polls++) {
        relax_cpu();
        if (polls < POLLS_BETWEEN_CLOCKS)
            continue;
        const int64_t now = now_nanoseconds();
        start = start ? start : now;
        if (now - start > load_relaxed(time))
            return false;
        if (now - start > POLL_TIME)
            yield_thread();
        else
            polls = 0;
    }
    return true;
}

/* Returns false if nobody woke it, and it is to exit. A wake-up may be left over from last time. */
static bool sleep_until_needed(worker *w) {
    (void)exchange(&w->presence, ASLEEP);
    if (load_acquire(&w->mail.state) == EMPTY &&
        !blas1_wait_for_semaphore(&w->alarm, SLEEP_SECONDS))
        return !compare_and_swap(&w->presence, ASLEEP, EXITED);
    store_release(&w->presence, AWAKE);
    return true;
}

/* An idle worker exits, or it would keep alive a process whose own threads have all ended. */
static void *serve(void *self) {
    worker *w = self;
    mailbox *mail = &w->mail;
    while (poll_while(mail, EMPTY, &idle_poll_time) || sleep_until_needed(w)) {
        if (compare_and_swap(&mail->state, POSTED, RUNNING)) {
            const share s = mail->content.request.share;
            set_fp_state(mail->content.request.fp);
            mail->content.report = run_member(&s, mail->content.request.job_pieces);
            store_release(&mail->state, EMPTY);
        } else if (load_relaxed(&mail->state) == QUIT) {
            break;
        }
    }
    fetch_and_add(&living_workers, -1);
    return NULL;
}

static void read_wait_policy(void) {
    static const char *const passive[] = {"passive"};
    const bool is_passive =
        blas1_match_word(blas1_get_variable("OMP_WAIT_POLICY").text, passive, 1) == 0;
    if (is_passive)
        store_relaxed(&idle_poll_time, 0);
}

void blas1_shorten_polling(void) {
    store_relaxed(&idle_poll_time, min64(load_relaxed(&idle_poll_time), POLL_TIME));
}

/* Returns false if it has no thread, and none can be started. */
static bool start_if_absent(worker *w) {
    const int presence = load_acquire(&w->presence);
    if (presence == AWAKE || presence == ASLEEP)
        return true;
    static platform_once once = ONCE_INIT;
    run_once(&once, read_wait_policy);
    if (presence == EXITED)
        blas1_join_thread(w->thread);
    store_relaxed(&w->presence, AWAKE);
    blas1_init_semaphore(&w->alarm);
    if (!blas1_start_thread(&w->thread, serve, w)) {
        store_relaxed(&w->presence, ABSENT);
        return false;
    }
    fetch_and_add(&living_workers, 1);
    return true;
}

/* This can miss a worker that is just falling asleep, whose share the caller then does itself. */
static void wake_if_asleep(worker *w) {
    if (load_relaxed(&w->presence) == ASLEEP && compare_and_swap(&w->presence, ASLEEP, AWAKE))
        blas1_post_semaphore(&w->alarm);
}

typedef struct reservation {
    int first, count;
} reservation;

/* Always from the first free worker on, so that a lone caller's data stays in the same caches. */
static reservation reserve_workers(int wanted, int budget) {
    reservation r = {0, 0};
    lock_mutex(&pool.mutex);
    pool.callers++;
    pool.busy_threads++;
    const int64_t allowed = min64(budget / pool.callers - 1, budget - pool.busy_threads);
    const int64_t count = pool.is_closed ? 0 : min64(wanted, allowed);
    while (r.first < LENGTH(workers) && pool.is_reserved[r.first])
        r.first++;
    while (r.count < count && r.first + r.count < LENGTH(workers) &&
           !pool.is_reserved[r.first + r.count])
        pool.is_reserved[r.first + r.count++] = true;
    pool.busy_threads += r.count;
    pool.high_water = (int)max64(pool.high_water, r.first + r.count);
    unlock_mutex(&pool.mutex);
    return r;
}

static void release_workers(reservation r) {
    lock_mutex(&pool.mutex);
    for (int i = 0; i < r.count; i++)
        pool.is_reserved[r.first + i] = false;
    pool.callers--;
    pool.busy_threads -= r.count + 1;
    unlock_mutex(&pool.mutex);
}

static void post_shares(worker *team, int threads, const share *whole) {
    const fp_state fp = get_fp_state();
    for (int i = 1; i < threads; i++)
        prefetch_for_writing(&team[i - 1].mail);
    for (int i = 1; i < threads; i++) {
        mailbox *mail = &team[i - 1].mail;
        mail->content.request.share = part_of_share(*whole, threads, i);
        mail->content.request.fp = fp;
        mail->content.request.job_pieces = i < TIMED_MEMBERS ? whole->count : 0;
        store_release(&mail->state, POSTED);
    }
    for (int i = 1; i < threads; i++)
        wake_if_asleep(&team[i - 1]);
}

/* A worker that is this late has lost its core, and may need the caller's. */
static void wait_for_worker(const mailbox *mail, int64_t own_time) {
    const int64_t patience = own_time + LATE_TIME;
    if (!poll_while(mail, RUNNING, &patience))
        while (load_acquire(&mail->state) == RUNNING)
            sleep_nanoseconds(POLL_TIME);
}

static void collect_shares(worker *team, int count, member_report *combined) {
    const int64_t own_time = combined->time_alone / (count + 1);
    for (int i = 0; i < count; i++)
        PREFETCH(&team[i].mail);
    /* The last to be woken is the likeliest not to have started. */
    for (int i = count - 1; i >= 0; i--) {
        mailbox *mail = &team[i].mail;
        if (load_relaxed(&mail->state) == POSTED && compare_and_swap(&mail->state, POSTED, EMPTY)) {
            const share s = mail->content.request.share;
            mail->content.report = run_member(&s, 0);
        }
    }
    for (int i = 0; i < count; i++) {
        wait_for_worker(&team[i].mail, own_time);
        merge_report(combined, team[i].mail.content.report);
    }
}

team_report blas1_run_on_pool(const share *whole, int threads, int budget) {
    const reservation r = reserve_workers(threads - 1, budget);
    worker *team = workers + r.first;
    int count = 0;
    while (count < r.count && start_if_absent(&team[count]))
        count++;
    team_report report = {count + 1, now_nanoseconds(), empty_report()};
    const share own = part_of_share(*whole, report.threads, 0);
    post_shares(team, report.threads, whole);
    report.combined = run_member(&own, whole->count);
    collect_shares(team, count, &report.combined);
    release_workers(r);
    return report;
}

int blas1_count_workers(void) {
    return load_relaxed(&living_workers);
}

/* Workers must be gone before dlclose unmaps their code. This also runs at exit, when a call may
 * still be under way; but then the code stays mapped, and the workers can be left. */
__attribute__((destructor)) static void close_pool(void) {
    if (blas1_has_forked_since_mark() || !try_lock_mutex(&pool.mutex))
        return;
    const int count = pool.callers == 0 ? pool.high_water : 0;
    pool.is_closed = true;
    unlock_mutex(&pool.mutex);
    for (int i = 0; i < count; i++)
        if (load_acquire(&workers[i].presence) != ABSENT) {
            store_release(&workers[i].mail.state, QUIT);
            blas1_post_semaphore(&workers[i].alarm);
        }
    for (int i = 0; i < count; i++)
        if (load_acquire(&workers[i].presence) != ABSENT)
            blas1_join_thread(workers[i].thread);
}
