/* Starting threads, and putting them to sleep. */
#ifndef BLAS1_PLATFORM_THREADS_H
#define BLAS1_PLATFORM_THREADS_H

#include <pthread.h>
#include <semaphore.h>
#include <stdbool.h>
#include <stdint.h>

typedef pthread_t platform_thread;

/* The thread takes no signals but its own faults, and may use the main thread's CPUs as well as the
 * caller's. Returns false if it cannot be started. */
bool blas1_start_thread(platform_thread *thread, void *(*function)(void *), void *argument);
void blas1_join_thread(platform_thread thread);

/* Whether `count` more threads can exist at once. A stack size of 0 is the usual one. */
bool blas1_has_room_for_threads(int count, uint64_t stack_bytes);

typedef sem_t platform_semaphore;
void blas1_init_semaphore(platform_semaphore *semaphore);
void blas1_post_semaphore(platform_semaphore *semaphore);
/* Returns false if the time ran out. */
bool blas1_wait_for_semaphore(platform_semaphore *semaphore, int seconds);

/* Has this thread's end counted. Returns false if it cannot be. */
bool blas1_watch_this_thread(void);
unsigned blas1_count_ended_threads(void);

/* These bracket code that a cancelled thread must not leave half done. */
static inline int defer_cancellation(void) {
    int before = 0;
    pthread_setcancelstate(PTHREAD_CANCEL_DISABLE, &before);
    return before;
}

static inline void allow_cancellation(int before) {
    pthread_setcancelstate(before, &before);
}

#endif
