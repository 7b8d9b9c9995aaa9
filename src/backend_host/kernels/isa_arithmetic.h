/* Arithmetic and comparisons on SIMD registers, for each instruction set. */
#ifndef BLAS1_HOST_ISA_ARITHMETIC_H
#define BLAS1_HOST_ISA_ARITHMETIC_H

#include "backend_host/kernels/isa.h"

INLINE vec vec_fma(vec a, vec b, vec c) {
#if VECTOR_BYTES > 16
    return X86_REAL(fmadd)(a, b, c);
#elif defined(BLAS1_ISA_NEON)
    return NEON_REAL(vfmaq)(c, a, b);
#else
    return a * b + c;
#endif
}

/* AVX-512 can let a sum overflow without raising the floating-point exception. Other instruction
 * sets must cap the terms so that it cannot overflow. */
#define OVERFLOWS_QUIETLY (VECTOR_BYTES == 64)
#if OVERFLOWS_QUIETLY
#define QUIETLY (_MM_FROUND_TO_NEAREST_INT | _MM_FROUND_NO_EXC)
#endif

INLINE vec vec_add_quietly(vec a, vec b) {
#if OVERFLOWS_QUIETLY
    return X86_REAL(add_round)(a, b, QUIETLY);
#else
    return a + b;
#endif
}

#if OVERFLOWS_QUIETLY
INLINE vec vec_fma_quietly(vec a, vec b, vec c) {
    return X86_REAL(fmadd_round)(a, b, c, QUIETLY);
}
#endif

INLINE keys keys_select(keys mask, keys if_set, keys if_clear) {
#if VECTOR_BYTES == 32
    return (keys)X86_REAL(blendv)((vec)if_clear, (vec)if_set, (vec)mask);
#else
    return (mask & if_set) | (~mask & if_clear);
#endif
}

/* GCC 12 crashes on a choice by its own comparison of doubles under SSE2, hence the intrinsics. */
INLINE keys vec_less(vec a, vec b) {
#if VECTOR_BYTES == 16 && defined(X86)
    return (keys)X86_REAL(cmplt)(a, b);
#else
    return (keys)(a < b);
#endif
}

INLINE keys vec_equal(vec a, vec b) {
#if VECTOR_BYTES == 16 && defined(X86)
    return (keys)X86_REAL(cmpeq)(a, b);
#else
    return (keys)(a == b);
#endif
}

/* The minimum and the maximum. Both return a NaN in v unchanged. */
INLINE vec vec_at_most(vec v, vec limit) {
#if defined(X86)
    return X86_REAL(min)(limit, v);
#elif defined(BLAS1_ISA_NEON)
    return NEON_REAL(vminq)(limit, v);
#else
    return (vec)keys_select((keys)(limit < v), (keys)limit, (keys)v);
#endif
}

INLINE vec vec_at_least(vec v, vec limit) {
#if defined(X86)
    return X86_REAL(max)(limit, v);
#elif defined(BLAS1_ISA_NEON)
    return NEON_REAL(vmaxq)(limit, v);
#else
    return (vec)keys_select((keys)(limit > v), (keys)limit, (keys)v);
#endif
}

/* Under AVX2, vec_cap takes an integer minimum of the high 32 bits, since more execution ports can
 * do that. As a side effect it caps NaNs too. */
#define CAPS_NAN (VECTOR_BYTES == 32)

/* Limits a nonnegative `size` to about `cap`, a power of two. The result may be slightly above
 * it. */
INLINE vec vec_cap(vec size, real cap) {
#if CAPS_NAN
    const keys limit = (keys){0} + (signed_bits)(to_bits(cap) | (IS_DOUBLE ? UINT32_MAX : 0));
    return (vec)_mm256_min_epu32((raw)size, (raw)limit);
#else
    return vec_at_most(size, (vec){0} + cap);
#endif
}

INLINE keys keys_max(keys a, keys b) {
#if VECTOR_BYTES == 64 && IS_DOUBLE
    return (keys)_mm512_max_epi64((raw)a, (raw)b);
#elif VECTOR_BYTES > 16 && !IS_DOUBLE
    return (keys)X86(max_epi32)((raw)a, (raw)b);
#elif defined(BLAS1_ISA_NEON) && !IS_DOUBLE
    return vmaxq_s32(a, b);
#else
    return keys_select((keys)(a > b), a, b);
#endif
}

INLINE keys keys_min(keys a, keys b) {
#if VECTOR_BYTES == 64 && IS_DOUBLE
    return (keys)_mm512_min_epi64((raw)a, (raw)b);
#elif VECTOR_BYTES > 16 && !IS_DOUBLE
    return (keys)X86(min_epi32)((raw)a, (raw)b);
#else
    return keys_select((keys)(a > b), b, a);
#endif
}

/* The sums of neighbouring lanes of a and of b, in any order. */
INLINE vec add_pairs(vec a, vec b) {
#if defined(X86) && IS_DOUBLE
    return vec_add_quietly(X86(unpacklo_pd)(a, b), X86(unpackhi_pd)(a, b));
#elif defined(X86)
    return vec_add_quietly(X86(shuffle_ps)(a, b, 0x88), X86(shuffle_ps)(a, b, 0xdd));
#elif defined(BLAS1_ISA_NEON)
    return NEON_REAL(vpaddq)(a, b);
#else
#define PAIR_SUM(i) ((i) % 2 ? b[(i) - (i) % 2] + b[(i) | 1] : a[i] + a[(i) | 1])
    return (vec){EACH_LANE(PAIR_SUM)};
#endif
}

/* A bit for each lane in which a is at least b. */
INLINE unsigned lanes_reaching(keys a, keys b) {
#if VECTOR_BYTES == 64 && IS_DOUBLE
    return _mm512_cmpge_epi64_mask((raw)a, (raw)b);
#elif VECTOR_BYTES == 64
    return _mm512_cmpge_epi32_mask((raw)a, (raw)b);
#elif defined(X86)
    return (unsigned)X86_REAL(movemask)((vec)(b > a)) ^ ((1U << LANES) - 1);
#else
    const keys bits = (keys)(a >= b) & (1 << lane_numbers());
    unsigned all = 0;
    UNROLL
    for (int i = 0; i < LANES; i++)
        all |= (unsigned)bits[i];
    return all;
#endif
}

#endif
