/* Compiler hints. Each has an ISO C99 meaning, so that no extension is required. */
#ifndef BLAS1_OPS_COMPILER_H
#define BLAS1_OPS_COMPILER_H

#if defined(__GNUC__) && !defined(BLAS1_ISO_C)
#define HAVE_GNU_C 1
#else
#define HAVE_GNU_C 0
#endif

/* A sweep takes its operation as a constant argument, so it must be inlined to be specialised. */
#if defined(__CUDACC__) || defined(__HIP__)
#define ON_GPU 1
#define INLINE static inline __attribute__((device, always_inline))
#define UNROLL _Pragma("unroll")
#define NO_UNROLL _Pragma("unroll 1")
#elif HAVE_GNU_C
#define ON_GPU 0
#if defined(__SANITIZE_ADDRESS__) /* instrumenting every inlined copy takes ten times as long */
#define INLINE static inline
#else
#define INLINE static inline __attribute__((always_inline))
#endif
#if defined(__clang__)
#define UNROLL _Pragma("unroll")
#else
#define UNROLL _Pragma("GCC unroll 32")
#endif
#define NO_UNROLL _Pragma("GCC unroll 1")
#else
#define ON_GPU 0
#define INLINE static inline
#define UNROLL
#define NO_UNROLL
#endif

#if HAVE_GNU_C
#define NOINLINE static __attribute__((noinline))
#define LIKELY(condition) __builtin_expect(!!(condition), 1)
#define UNLIKELY(condition) __builtin_expect(!!(condition), 0)
#define PREFETCH(address) __builtin_prefetch(address)
#define PRINTF_LIKE(string, first) __attribute__((format(printf, string, first)))
/* An optimisation barrier: the compiler forgets what it knew of an integer's or pointer's value. */
#define FORGET(variable) __asm__ volatile("" : "+r"(variable))
#else
#define NOINLINE static
#define LIKELY(condition) (condition)
#define UNLIKELY(condition) (condition)
#define PREFETCH(address) ((void)(address))
#define PRINTF_LIKE(string, first)
#define FORGET(variable) ((void)0)
#endif

/* A function that a loop seldom calls. On a GPU, a call would cost the kernel registers. */
#if HAVE_GNU_C && !ON_GPU
#define RARELY_USED static __attribute__((noinline, unused))
#else
#define RARELY_USED INLINE
#endif

#define LENGTH(array) ((int)(sizeof(array) / sizeof((array)[0])))
#define JOIN_TOKENS(a, b) a##b
#define JOIN(a, b) JOIN_TOKENS(a, b)

#endif
