/* Converting between the stored type and the arithmetic's, for each instruction set. */
#ifndef BLAS1_HOST_ISA_CONVERT_H
#define BLAS1_HOST_ISA_CONVERT_H

#include "backend_host/kernels/isa_arithmetic.h"
#include "backend_host/kernels/isa_memory.h"

#if VECTOR_BYTES == 64
#define LOW_HALF(v) _mm512_castsi512_si256(v)
#define FROM_LOW_HALF(v) _mm512_castsi256_si512(v)
#elif VECTOR_BYTES == 32
#define LOW_HALF(v) _mm256_castsi256_si128(v)
#define FROM_LOW_HALF(v) _mm256_castsi128_si256(v)
#endif

/* Without instructions for it, converting halves takes too much code to repeat in every loop. */
#if PRECISION_NUMBER == PRECISION_h && VECTOR_BYTES == 16 && !defined(BLAS1_ISA_NEON)
#define CONVERSION NOINLINE
#else
#define CONVERSION INLINE
#endif

/* Converts stored parts to `real`. If they are narrower than that, they fill the low half of v. */
CONVERSION vec vec_widen(raw v) {
#if STORED_SIZE == REAL_SIZE
    return (vec)v;
#elif VECTOR_BYTES > 16 && PRECISION_NUMBER == PRECISION_h
    return X86(cvtph_ps)(LOW_HALF(v));
#elif VECTOR_BYTES > 16 && PRECISION_NUMBER == PRECISION_b
    return (vec)((raw32)X86(cvtepu16_epi32)(LOW_HALF(v)) << 16);
#elif VECTOR_BYTES > 16
    return X86(cvtps_pd)((__attribute__((vector_size(VECTOR_BYTES / 2))) float)LOW_HALF(v));
#elif defined(BLAS1_ISA_NEON) && PRECISION_NUMBER == PRECISION_h
    return vcvt_f32_f16(vreinterpret_f16_u16(vget_low_u16((uint16x8_t)v)));
#elif defined(BLAS1_ISA_NEON) && PRECISION_NUMBER == PRECISION_b
    return (vec)vshll_n_u16(vget_low_u16((uint16x8_t)v), 16);
#else
#define WIDENED(i) widen_part(((VECTOR_OF(stored))v)[i])
    return (vec){EACH_LANE(WIDENED)};
#endif
}

/* Loads `bytes` bytes, repeats them as raw_repeat does, and converts them to `real`. */
INLINE vec load_widened(const char *p, int bytes) {
#if VECTOR_BYTES == 32 && PRECISION_NUMBER == PRECISION_b
    /* Both halves of the register have every part, so one shuffle places them. */
#define INTO_HIGH_HALF(i) (int)(0x01008080U + 0x02020000U * (i))
    return (vec)_mm256_shuffle_epi8(raw_repeat(p, bytes), (raw)(keys){EACH_LANE(INTO_HIGH_HALF)});
#elif VECTOR_BYTES == 32 && PRECISION_NUMBER == PRECISION_h
    /* A plain load becomes part of the conversion, which then needs no shuffle. */
    if (bytes == 16)
        return _mm256_cvtph_ps(_mm_loadu_si128((const void *)p));
    return vec_widen(raw_repeat(p, bytes));
#elif VECTOR_BYTES == 32 && PRECISION_NUMBER == PRECISION_sd
    if (bytes == 16)
        return _mm256_cvtps_pd(_mm_loadu_ps((const void *)p));
    return vec_widen(raw_repeat(p, bytes));
#else
    return vec_widen(raw_repeat(p, bytes));
#endif
}

/* Rounds the results of arithmetic to the stored type. */
CONVERSION raw vec_narrow(vec v) {
#if STORED_SIZE == REAL_SIZE
    return (raw)v;
#elif VECTOR_BYTES > 16 && PRECISION_NUMBER == PRECISION_h
    return FROM_LOW_HALF(X86(cvtps_ph)(v, _MM_FROUND_TO_NEAREST_INT));
#elif defined(BLAS1_ISA_NEON) && PRECISION_NUMBER == PRECISION_h
    const uint16x4_t halves = vreinterpret_u16_f16(vcvt_f16_f32(v));
    return (raw)vcombine_u16(halves, halves);
#elif (VECTOR_BYTES > 16 || defined(BLAS1_ISA_NEON)) && PRECISION_NUMBER == PRECISION_b
    /* A NaN from arithmetic is quiet, so dropping its low half leaves a NaN. */
    const raw32 bits = (raw32)v;
    const raw32 is_number = (raw32)vec_equal(v, v);
    const raw32 high = (bits + ((0x7fff + (bits >> 16 & 1)) & is_number)) >> 16;
#if VECTOR_BYTES == 64
    return FROM_LOW_HALF(_mm512_cvtepi32_epi16((raw)high));
#elif VECTOR_BYTES == 32
    return FROM_LOW_HALF(
        _mm_packus_epi32(LOW_HALF((raw)high), _mm256_extracti128_si256((raw)high, 1)));
#else
    return (raw)vuzp1q_u16((uint16x8_t)high, (uint16x8_t)high);
#endif
#else
#define NARROWED(i) narrow_part(v[i], false)
    return (raw)(VECTOR_OF(stored)){EACH_LANE(NARROWED)};
#endif
}

#endif
