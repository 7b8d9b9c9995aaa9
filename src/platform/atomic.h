/* Atomic access to integers and pointers. C99 has none, so this needs GNU C. */
#ifndef BLAS1_PLATFORM_ATOMIC_H
#define BLAS1_PLATFORM_ATOMIC_H

#if defined(__GNUC__)

#define load_relaxed(place) __atomic_load_n(place, __ATOMIC_RELAXED)
#define load_acquire(place) __atomic_load_n(place, __ATOMIC_ACQUIRE)
#define store_relaxed(place, value) __atomic_store_n(place, value, __ATOMIC_RELAXED)
#define store_release(place, value) __atomic_store_n(place, value, __ATOMIC_RELEASE)

/* These are sequentially consistent. All but the last return the old value. */
#define fetch_and_add(place, value) __atomic_fetch_add(place, value, __ATOMIC_SEQ_CST)
#define fetch_and_or(place, value) __atomic_fetch_or(place, value, __ATOMIC_SEQ_CST)
#define exchange(place, value) __atomic_exchange_n(place, value, __ATOMIC_SEQ_CST)
#define compare_and_swap(place, expected, value)                                                   \
    __sync_bool_compare_and_swap(place, expected, value)

/* Asks for a cache line that is about to be written, so that several can be on their way at once.
 */
static inline void prefetch_for_writing(const void *place) {
#if defined(__x86_64__) /* where compilers read it instead, unless told of a newer processor */
    __asm__ volatile("prefetchw %0" : : "m"(*(const char *)place));
#else
    __builtin_prefetch(place, 1);
#endif
}

/* For each turn of a loop that polls memory. */
static inline void relax_cpu(void) {
#if defined(__x86_64__) || defined(__i386__)
    __builtin_ia32_pause();
#elif defined(__aarch64__)
    __asm__ volatile("isb");
#endif
}

#endif

#endif
