/* Objects of which each thread has its own. */
#ifndef BLAS1_PLATFORM_THREAD_LOCAL_H
#define BLAS1_PLATFORM_THREAD_LOCAL_H

/* DEFINE_THREAD_LOCAL(type, name) defines `static type *name(void)`, which gives this thread's
 * object. That starts as all zeros. */
#if defined(__GNUC__)

#define DEFINE_THREAD_LOCAL(type, name)                                                            \
    static type *name(void) {                                                                      \
        static __thread type object;                                                               \
        return &object;                                                                            \
    }

#else /* C99 has no keyword for it */

#include <stdlib.h>

#include "platform/lock.h"

/* Threads for which there is no key or no memory left share `spare`. */
static inline void *thread_object(const pthread_key_t *key, size_t size, void *spare) {
    void *object = key ? pthread_getspecific(*key) : spare;
    if (!object && (object = calloc(1, size)) && pthread_setspecific(*key, object) != 0) {
        free(object);
        object = NULL;
    }
    return object ? object : spare;
}

#define DEFINE_THREAD_LOCAL(type, name)                                                            \
    static pthread_key_t name##_storage, *name##_key;                                              \
    static void name##_make_key(void) {                                                            \
        name##_key = pthread_key_create(&name##_storage, free) == 0 ? &name##_storage : NULL;      \
    }                                                                                              \
    static type *name(void) {                                                                      \
        static platform_once once = ONCE_INIT;                                                     \
        static type spare;                                                                         \
        run_once(&once, name##_make_key);                                                          \
        return thread_object(name##_key, sizeof spare, &spare);                                    \
    }

#endif

#endif
