/* Atomic access to integers and pointers. C99 has none, so this needs GNU C. */
#ifndef BLAS1_PLATFORM_ATOMIC_H
#define BLAS1_PLATFORM_ATOMIC_H

#define load_relaxed(place) __atomic_load_n(place, __ATOMIC_RELAXED)
#define load_acquire(place) __atomic_load_n(place, __ATOMIC_ACQUIRE)
#define store_relaxed(place, value) __atomic_store_n(place, value, __ATOMIC_RELAXED)
#define store_release(place, value) __atomic_store_n(place, value, __ATOMIC_RELEASE)

/* These are sequentially consistent. The first two return the old value. */
#define fetch_and_add(place, value) __atomic_fetch_add(place, value, __ATOMIC_SEQ_CST)
#define exchange(place, value) __atomic_exchange_n(place, value, __ATOMIC_SEQ_CST)
#define compare_and_swap(place, expected, value)                                                   \
    __sync_bool_compare_and_swap(place, expected, value)

/* For each turn of a loop that polls memory. */
static inline void relax_cpu(void) {
#if defined(__x86_64__) || defined(__i386__)
    __builtin_ia32_pause();
#elif defined(__aarch64__)
    __asm__ volatile("isb");
#endif
}

#endif
