/* A yardstick for blas1-bench --peer: CBLAS symbols that compute nothing. Each only reads and
 * writes the bytes that its routine would, less any ragged ends, and up to 64 elements not even
 * those. */
#include <stdint.h>

#include "blas1/cblas.h"

#define INLINE [[gnu::always_inline]] static inline

#if defined(__AVX512F__)
enum { VECTOR_BYTES = 64 };
#elif defined(__AVX__)
enum { VECTOR_BYTES = 32 };
#else
enum { VECTOR_BYTES = 16 };
#endif
#if defined(__x86_64__)
#define IS_INTEL __builtin_cpu_is("intel")
#define IS_EARLY_ZEN (__builtin_cpu_is("amd") && !__builtin_cpu_supports("avx512f"))
#else
#define IS_INTEL 0
#define IS_EARLY_ZEN 0
#endif
typedef uint32_t whole __attribute__((vector_size(VECTOR_BYTES), aligned(4), may_alias));
typedef uint32_t sixteen __attribute__((vector_size(16), aligned(4), may_alias));

enum { READS_X = 1, READS_Y = 2, WRITES_X = 4, WRITES_Y = 8, UPDATES_BOTH = 15 };

/* Volatile accesses, which a compiler must keep. What is read goes back unchanged, or from x to y.
 */
#define MOVE(type)                                                                                 \
    do {                                                                                           \
        const type from_x = *(volatile type *)(void *)x;                                           \
        const type for_y = what & READS_Y ? *(volatile type *)(void *)y : from_x;                  \
        (void)(what & WRITES_X ? *(volatile type *)(void *)x = from_x : from_x);                   \
        (void)(what & WRITES_Y ? *(volatile type *)(void *)y = for_y : for_y);                     \
    } while (0)

INLINE void move(int what, int size, char *x, char *y) {
    if (size == 4)
        MOVE(float);
    else if (size == 8)
        MOVE(double);
    else if (size == 16)
        MOVE(sixteen);
    else
        MOVE(whole);
}

INLINE void walk(int what, int size, int64_t count, char *x, int64_t x_step, char *y,
                 int64_t y_step) {
#pragma GCC unroll 8
    for (int64_t i = 0; i < count; i++)
        move(what, size, x + i * x_step, y + i * y_step);
}

/* Several segments of each vector side by side, which some cores draw faster from memory. Intel's
 * take more, and gain from prefetching. */
INLINE void walk_interleaved(int what, int64_t count, char *x, char *y) {
    constexpr int TURN = 256 / VECTOR_BYTES;
    constexpr int DEPTH = 1025 * 4 * TURN;
    constexpr int AHEAD = 512;
    const int segments = (IS_INTEL ? 8 : 4) / (what & (READS_Y | WRITES_Y) ? 2 : 1);
    while (count >= (int64_t)segments * TURN) {
        const int64_t depth = count / segments < DEPTH ? count / segments / TURN * TURN : DEPTH;
        for (int64_t done = 0; done < depth; done += TURN)
            for (int64_t at = done; at < segments * depth; at += depth) {
                for (int line = 0; IS_INTEL && line < TURN * VECTOR_BYTES; line += 64) {
                    __builtin_prefetch(x + at * VECTOR_BYTES + AHEAD + line);
                    if (what & (READS_Y | WRITES_Y))
                        __builtin_prefetch(y + at * VECTOR_BYTES + AHEAD + line);
                }
                walk(what, VECTOR_BYTES, TURN, x + at * VECTOR_BYTES, VECTOR_BYTES,
                     y + at * VECTOR_BYTES, VECTOR_BYTES);
            }
        x += segments * depth * VECTOR_BYTES;
        y += segments * depth * VECTOR_BYTES;
        count -= segments * depth;
    }
}

static int threads = 1;

/* By this name, blas1-bench finds it. */
void openblas_set_num_threads(int count) {
    threads = count;
}

INLINE void walk_dense(int what, int64_t count, char *x, char *y) {
    if (count > (16 << 20) / VECTOR_BYTES && (IS_INTEL || IS_EARLY_ZEN))
        walk_interleaved(what, count, x, y);
    else
        walk(what, VECTOR_BYTES, count, x, VECTOR_BYTES, y, VECTOR_BYTES);
}

/* Each case has its own loop, with `what` a constant. */
#define WALK_CASE(what)                                                                            \
    case what:                                                                                     \
        walk_dense(what, share, x + i * share * VECTOR_BYTES, y + i * share * VECTOR_BYTES);       \
        break;

static void walk_in_threads(int what, int64_t share, char *x, char *y) {
#ifdef _OPENMP
#pragma omp parallel for num_threads(threads)
#endif
    for (int64_t i = 0; i < threads; i++)
        switch (what) {
            WALK_CASE(READS_X)
            WALK_CASE(READS_X | READS_Y)
            WALK_CASE(READS_X | WRITES_X)
            WALK_CASE(READS_X | WRITES_Y)
            WALK_CASE(READS_X | READS_Y | WRITES_Y)
            WALK_CASE(UPDATES_BOTH)
        default:
            break;
        }
}

INLINE int touch(int what, int size, int64_t n, const void *x, int64_t incx, const void *y,
                 int64_t incy) {
    if (__builtin_expect(n <= 64, 1))
        return 0;
    const int64_t head = (int64_t)((0 - (uintptr_t)(what & WRITES_Y ? y : x)) % VECTOR_BYTES);
    const int64_t count = (n * size - head) / VECTOR_BYTES;
    if (incx == 1 && incy == 1 && threads > 1 && n * size > 512 << 10)
        walk_in_threads(what, count / threads, (char *)x + head, (char *)y + head);
    else if (incx == 1 && incy == 1)
        walk_dense(what, count, (char *)x + head, (char *)y + head);
    else if (incx > 0 && incy > 0)
        walk(what, size, n, (char *)x, incx * size, (char *)y, incy * size);
    return 0;
}

#pragma GCC diagnostic ignored "-Wunused-parameter"
/* NOLINTBEGIN(misc-unused-parameters, readability-non-const-parameter) */
#define X_ALONE(what, size) touch(what, size, n, x, incx, x, incx)
#define X_AND_Y(what, size) touch(what, size, n, x, incx, y, incy)

/* `element` and `scalar` are the types of a vector's pointer and of alpha. */
#define IN_EVERY_TYPE(letter, prefix, real, element, scalar, size)                                 \
    real cblas_##prefix##asum(int n, const element *x, int incx) {                                 \
        return (real)X_ALONE(READS_X, size);                                                       \
    }                                                                                              \
    real cblas_##prefix##nrm2(int n, const element *x, int incx) {                                 \
        return (real)X_ALONE(READS_X, size);                                                       \
    }                                                                                              \
    size_t cblas_i##letter##amax(int n, const element *x, int incx) {                              \
        return (size_t)X_ALONE(READS_X, size);                                                     \
    }                                                                                              \
    void cblas_##letter##scal(int n, scalar alpha, element *x, int incx) {                         \
        X_ALONE(READS_X | WRITES_X, size);                                                         \
    }                                                                                              \
    void cblas_##letter##axpy(int n, scalar alpha, const element *x, int incx, element *y,         \
                              int incy) {                                                          \
        X_AND_Y(READS_X | READS_Y | WRITES_Y, size);                                               \
    }

#define IN_TWO_TYPES(letter, complex_letter, real, size)                                           \
    IN_EVERY_TYPE(letter, letter, real, real, real, size)                                          \
    IN_EVERY_TYPE(complex_letter, letter##complex_letter, real, void, const void *, 2 * (size))    \
    real cblas_##letter##dot(int n, const real *x, int incx, const real *y, int incy) {            \
        return (real)X_AND_Y(READS_X | READS_Y, size);                                             \
    }                                                                                              \
    void cblas_##complex_letter##dotc_sub(int n, const void *x, int incx, const void *y, int incy, \
                                          void *result) {                                          \
        X_AND_Y(READS_X | READS_Y, 2 * (size));                                                    \
    }                                                                                              \
    void cblas_##letter##copy(int n, const real *x, int incx, real *y, int incy) {                 \
        X_AND_Y(READS_X | WRITES_Y, size);                                                         \
    }                                                                                              \
    void cblas_##letter##swap(int n, real *x, int incx, real *y, int incy) {                       \
        X_AND_Y(UPDATES_BOTH, size);                                                               \
    }                                                                                              \
    void cblas_##letter##rot(int n, real *x, int incx, real *y, int incy, real c, real s) {        \
        X_AND_Y(UPDATES_BOTH, size);                                                               \
    }                                                                                              \
    void cblas_##letter##rotm(int n, real *x, int incx, real *y, int incy, const real *param) {    \
        X_AND_Y(UPDATES_BOTH, size);                                                               \
    }

IN_TWO_TYPES(s, c, float, 4)
IN_TWO_TYPES(d, z, double, 8)
/* NOLINTEND(misc-unused-parameters, readability-non-const-parameter) */
