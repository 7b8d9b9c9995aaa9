/* The SIMD register types of the instruction set being compiled for, and access to their lanes.
 * `raw` is a register's worth of untyped bytes, `vec` holds reals, and `keys` holds signed integers
 * of the same width.
 *
 * The isa_*.h headers build on this, and hold everything else that depends on the instruction set.
 * Each of their functions starts with the instruction sets that do it well, and ends with the
 * portable way. */
#ifndef BLAS1_HOST_ISA_H
#define BLAS1_HOST_ISA_H

#include "ops/precision.h"

#if defined(BLAS1_ISA_AVX512)
#define VECTOR_BYTES 64
#define X86(name) _mm512_##name
#elif defined(BLAS1_ISA_AVX2)
#define VECTOR_BYTES 32
#define X86(name) _mm256_##name
#else
#define VECTOR_BYTES 16
#if defined(__SSE2__)
#define X86(name) _mm_##name
#endif
#endif

#if defined(X86)
#include <immintrin.h>
#elif defined(BLAS1_ISA_NEON)
#include <arm_neon.h>
#endif

/* The instruction for the arithmetic's type. */
#if IS_DOUBLE
#define X86_REAL(name) X86(name##_pd)
#define NEON_REAL(name) name##_f64
#else
#define X86_REAL(name) X86(name##_ps)
#define NEON_REAL(name) name##_f32
#endif

#define VECTOR_OF(type) __attribute__((vector_size(VECTOR_BYTES))) type
typedef VECTOR_OF(long long) raw;
typedef VECTOR_OF(real) vec;
typedef VECTOR_OF(signed_bits) keys;
typedef VECTOR_OF(uint16_t) raw16;
typedef VECTOR_OF(uint32_t) raw32;

#define LANES (VECTOR_BYTES / REAL_SIZE)
#define HAS_MASKS (VECTOR_BYTES > 16)
#define HAS_LANE_MASKS (VECTOR_BYTES == 64)

/* f(0), f(1), and so on for each lane. */
#define TIMES_2(f, i) f(i), f((i) + 1)
#define TIMES_4(f, i) TIMES_2(f, i), TIMES_2(f, (i) + 2)
#define TIMES_8(f, i) TIMES_4(f, i), TIMES_4(f, (i) + 4)
#define TIMES_16(f, i) TIMES_8(f, i), TIMES_8(f, (i) + 8)
#if VECTOR_BYTES == 64
#define EVERY_4_BYTES(f) TIMES_16(f, 0)
#define EVERY_8_BYTES(f) TIMES_8(f, 0)
#elif VECTOR_BYTES == 32
#define EVERY_4_BYTES(f) TIMES_8(f, 0)
#define EVERY_8_BYTES(f) TIMES_4(f, 0)
#else
#define EVERY_4_BYTES(f) TIMES_4(f, 0)
#define EVERY_8_BYTES(f) TIMES_2(f, 0)
#endif
#if IS_DOUBLE
#define EACH_LANE EVERY_8_BYTES
#else
#define EACH_LANE EVERY_4_BYTES
#endif

#define ITSELF(i) (i)
INLINE keys lane_numbers(void) {
    return (keys){EACH_LANE(ITSELF)};
}

/* Lane i of the result is lane from[i] of v. */
INLINE vec vec_permute(vec v, keys from) {
#if defined(__clang__)
#define PICKED(i) v[from[i]]
    return (vec){EACH_LANE(PICKED)};
#else
    return __builtin_shuffle(v, from);
#endif
}

/* Forces v into a register, so that the compiler does not load it again for each use. */
INLINE vec in_register(vec v) {
#if defined(X86)
    __asm__("" : "+v"(v));
#endif
    return v;
}

#endif
