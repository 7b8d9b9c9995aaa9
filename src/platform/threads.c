#define _GNU_SOURCE /* CPU sets */
#include "platform/threads.h"

#include <errno.h>
#include <sched.h>
#include <signal.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

#include "platform/atomic.h"
#include "platform/lock.h"

/* A new thread inherits the mask, so it never has a moment in which it could take a signal. A fault
 * stays unblocked, since blocking one would bypass the program's handler and end the process. */
static bool start_without_signals(pthread_t *thread, const pthread_attr_t *attributes,
                                  void *(*function)(void *), void *argument) {
    static const int faults[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGSYS};
    sigset_t blocked;
    sigset_t before;
    sigfillset(&blocked);
    for (size_t i = 0; i < sizeof faults / sizeof *faults; i++)
        sigdelset(&blocked, faults[i]);
    pthread_sigmask(SIG_SETMASK, &blocked, &before);
    const bool started = pthread_create(thread, attributes, function, argument) == 0;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return started;
}

/* Workers serve every caller, so they must not keep the one core that the first was pinned to. */
static void widen_affinity(pthread_t thread) {
#if defined(__linux__)
    cpu_set_t callers;
    cpu_set_t both;
    if (sched_getaffinity(0, sizeof callers, &callers) != 0 ||
        sched_getaffinity(getpid(), sizeof both, &both) != 0)
        return;
    CPU_OR(&both, &both, &callers);
    if (!CPU_EQUAL(&both, &callers))
        pthread_setaffinity_np(thread, sizeof both, &both);
#else
    (void)thread;
#endif
}

bool blas1_start_thread(platform_thread *thread, void *(*function)(void *), void *argument) {
    const int callers_errno = errno;
    const bool started = start_without_signals(thread, NULL, function, argument);
    if (started)
        widen_affinity(*thread);
    errno = callers_errno;
    return started;
}

void blas1_join_thread(platform_thread thread) {
    pthread_join(thread, NULL);
}

static void *pass_gate(void *gate) {
    lock_mutex(gate);
    unlock_mutex(gate);
    return NULL;
}

bool blas1_has_room_for_threads(int count, uint64_t stack_bytes) {
    platform_mutex gate = MUTEX_INIT;
    pthread_attr_t attributes;
    pthread_t *threads = malloc(sizeof *threads * (size_t)count);
    int started = 0;
    if (threads && pthread_attr_init(&attributes) == 0) {
        if (stack_bytes)
            pthread_attr_setstacksize(&attributes, (size_t)stack_bytes);
        lock_mutex(&gate);
        while (started < count &&
               start_without_signals(&threads[started], &attributes, pass_gate, &gate))
            started++;
        unlock_mutex(&gate);
        for (int i = 0; i < started; i++)
            pthread_join(threads[i], NULL);
        pthread_attr_destroy(&attributes);
    }
    free(threads);
    return started == count;
}

void blas1_init_semaphore(platform_semaphore *semaphore) {
    sem_init(semaphore, 0, 0);
}

void blas1_post_semaphore(platform_semaphore *semaphore) {
    sem_post(semaphore);
}

bool blas1_wait_for_semaphore(platform_semaphore *semaphore, int seconds) {
    struct timespec deadline;
    clock_gettime(CLOCK_REALTIME, &deadline);
    deadline.tv_sec += seconds;
    return sem_timedwait(semaphore, &deadline) == 0 || errno == EINTR;
}

#if defined(__GNUC__) /* for atomics and destructors */

static pthread_key_t watch_key;
static bool has_watch_key;
static unsigned ended_threads;

static void count_ended_thread(void *counter) {
    fetch_and_add((unsigned *)counter, 1);
}

static void make_watch_key(void) {
    has_watch_key = pthread_key_create(&watch_key, count_ended_thread) == 0;
}

bool blas1_watch_this_thread(void) {
    static platform_once once = ONCE_INIT;
    run_once(&once, make_watch_key);
    return has_watch_key && pthread_setspecific(watch_key, &ended_threads) == 0;
}

unsigned blas1_count_ended_threads(void) {
    return load_relaxed(&ended_threads);
}

/* When this code is unloaded, a thread that ends must no longer call it. */
__attribute__((destructor)) static void delete_watch_key(void) {
    if (has_watch_key)
        pthread_key_delete(watch_key);
    has_watch_key = false;
}

#endif
