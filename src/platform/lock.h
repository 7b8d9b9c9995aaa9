/* Locks and one-time set-up. All inline, so that the MPI and SUNDIALS libraries can use them too.
 */
#ifndef BLAS1_PLATFORM_LOCK_H
#define BLAS1_PLATFORM_LOCK_H

#include <pthread.h>
#include <stdbool.h>

typedef pthread_mutex_t platform_mutex;
#define MUTEX_INIT PTHREAD_MUTEX_INITIALIZER

static inline void lock_mutex(platform_mutex *mutex) {
    pthread_mutex_lock(mutex);
}

/* Returns false, without waiting, if it is taken. */
static inline bool try_lock_mutex(platform_mutex *mutex) {
    return pthread_mutex_trylock(mutex) == 0;
}

static inline void unlock_mutex(platform_mutex *mutex) {
    pthread_mutex_unlock(mutex);
}

typedef pthread_once_t platform_once;
#define ONCE_INIT PTHREAD_ONCE_INIT

static inline void run_once(platform_once *once, void (*function)(void)) {
    pthread_once(once, function);
}

/* Has every later fork call these, of which any may be null, until the library is unloaded. */
static inline void call_around_forks(void (*before)(void), void (*in_parent)(void),
                                     void (*in_child)(void)) {
#if defined(__TINYC__) /* which cannot link glibc's pthread_atfork */
    (void)before, (void)in_parent, (void)in_child;
#else
    pthread_atfork(before, in_parent, in_child);
#endif
}

#endif
