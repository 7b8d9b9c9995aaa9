/* Everything that depends on the instruction set. `raw` is a register's worth of bytes. Each
 * function starts with the instruction sets that do it well and ends with the portable way. */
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

INLINE vec in_register(vec v) {
#if defined(X86)
    __asm__("" : "+v"(v));
#endif
    return v;
}

INLINE vec vec_fma(vec a, vec b, vec c) {
#if VECTOR_BYTES > 16
    return X86_REAL(fmadd)(a, b, c);
#elif defined(BLAS1_ISA_NEON)
    return NEON_REAL(vfmaq)(c, a, b);
#else
    return a * b + c;
#endif
}

/* AVX-512 can let a sum overflow without raising the exception. Elsewhere its terms must be capped.
 */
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

/* These two pass on a NaN in v. */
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

/* AVX2 has more ports for integers, and a minimum of the leading words caps a NaN as well. */
#define CAPS_NAN (VECTOR_BYTES == 32)

/* `size` is not negative. Any above `cap`, a power of two, comes back as little more than that. */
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

#define FOUR(i) four
#define EIGHT(i) eight

/* `bytes` bytes, a power of two, over and over. Copies, unlike zeros, raise no exception of their
 * own in a division. */
INLINE raw raw_repeat(const char *p, int bytes) {
    raw all = {0};
    uint16_t two = 0;
    float four = 0;
    double eight = 0;
    switch (bytes) {
    case 2:
        memcpy(&two, p, 2);
        return (raw)((raw16){0} + two);
    case 4:
        memcpy(&four, p, 4);
        return (raw)(VECTOR_OF(float)){EVERY_4_BYTES(FOUR)};
    case 8:
        memcpy(&eight, p, 8);
        return (raw)(VECTOR_OF(double)){EVERY_8_BYTES(EIGHT)};
#if VECTOR_BYTES == 64
    case 16:
        return _mm512_broadcast_i32x4(_mm_loadu_si128((const void *)p));
    case 32:
        return _mm512_broadcast_i64x4(_mm256_loadu_si256((const void *)p));
#elif VECTOR_BYTES == 32
    case 16:
        return _mm256_broadcastsi128_si256(_mm_loadu_si128((const void *)p));
#endif
    default:
        memcpy(&all, p, sizeof all);
        return all;
    }
}

#if VECTOR_BYTES == 32
/* Pieces of `bytes` bytes, from 4 up, that lie `step` apart. Blends, unlike inserts, run on any
 * port. */
INLINE raw raw_gather(const char *p, int64_t step, int bytes) {
#define PIECE(i) raw_repeat(p + (i) * step, bytes)
#define BLEND _mm256_blend_epi32
    if (bytes == 16)
        return BLEND(PIECE(0), PIECE(1), 0xf0);
    if (bytes == 8)
        return BLEND(BLEND(PIECE(0), PIECE(1), 0xcc), BLEND(PIECE(2), PIECE(3), 0xcc), 0xf0);
    return BLEND(BLEND(BLEND(PIECE(0), PIECE(1), 0xaa), BLEND(PIECE(2), PIECE(3), 0xaa), 0xcc),
                 BLEND(BLEND(PIECE(4), PIECE(5), 0xaa), BLEND(PIECE(6), PIECE(7), 0xaa), 0xcc),
                 0xf0);
}
#endif

/* Stores the first `bytes` bytes, a power of two. */
INLINE void raw_store(char *p, raw v, int bytes) {
    const uint16_t two = ((raw16)v)[0];
    const float four = ((VECTOR_OF(float))v)[0];
    const double eight = ((VECTOR_OF(double))v)[0];
    switch (bytes) {
    case 2:
        memcpy(p, &two, 2);
        break;
    case 4:
        memcpy(p, &four, 4);
        break;
    case 8:
        memcpy(p, &eight, 8);
        break;
#if VECTOR_BYTES == 64
    case 16:
        _mm_storeu_si128((void *)p, _mm512_castsi512_si128(v));
        break;
    case 32:
        _mm256_storeu_si256((void *)p, _mm512_castsi512_si256(v));
        break;
#elif VECTOR_BYTES == 32
    case 16:
        _mm_storeu_si128((void *)p, _mm256_castsi256_si128(v));
        break;
#endif
    default:
        memcpy(p, &v, sizeof v);
    }
}

/* Stores an aligned register past the caches. finish_streaming must follow the last one. */
INLINE void raw_stream(char *p, raw v) {
#if VECTOR_BYTES == 64
    _mm512_stream_si512((void *)p, v);
#elif VECTOR_BYTES == 32
    _mm256_stream_si256((void *)p, v);
#else
    raw_store(p, v, VECTOR_BYTES);
#endif
}

INLINE void finish_streaming(void) {
#if VECTOR_BYTES > 16
    _mm_sfence();
#endif
}

#if VECTOR_BYTES == 64
INLINE __mmask32 word_mask(int from, int to) {
    return _bzhi_u32(~0U << from / 2, (unsigned)to / 2);
}
#elif VECTOR_BYTES == 32
/* Ones in the 4-byte lanes that lie wholly within bytes `from` to `to` - 1. */
INLINE raw word_mask(int from, int to) {
    static const int32_t window[16] = {-1, -1, -1, -1, -1, -1, -1, -1};
    const raw below_to = raw_repeat((const char *)window + 32 - (to & ~3), 32);
    return from == 0 ? below_to : below_to & ~raw_repeat((const char *)window + 32 - from, 32);
}
#endif

/* Bytes `from` to `to` - 1 of the register at p, and zeros around them. No other byte is touched.
 * `from` is a multiple of 4, and there is at least one element. */
INLINE raw raw_load_part(const char *p, int from, int to) {
#if VECTOR_BYTES == 64
    return _mm512_maskz_loadu_epi16(word_mask(from, to), p);
#elif VECTOR_BYTES == 32
    const raw whole_words = _mm256_maskload_epi32((const void *)p, word_mask(from, to));
    if (!IS_16_BIT)
        return whole_words;
    const raw16 is_last = (raw16)((raw16){EACH_LANE(ITSELF)} == (uint16_t)(to / 2 - 1));
    return whole_words | (raw_repeat(p + to - 2, 2) & (raw)is_last);
#else
    VECTOR_OF(stored) parts = {0};
    UNROLL
    for (int i = 0; i < LANES; i++)
        if (i * STORED_SIZE >= from && i * STORED_SIZE < to)
            parts[i] = ((const stored *)(const void *)p)[i];
    return (raw)parts;
#endif
}

/* The same for a store, with both ends multiples of 4. */
INLINE void raw_store_part(char *p, raw v, int from, int to) {
#if VECTOR_BYTES == 64
    _mm512_mask_storeu_epi16(p, word_mask(from, to), v);
#elif VECTOR_BYTES == 32
    _mm256_maskstore_epi32((void *)p, word_mask(from, to), v);
#else
    UNROLL
    for (int i = 0; i < 4; i++) {
        const uint32_t word = ((raw32)v)[i];
        if (4 * i >= from && 4 * i < to)
            memcpy(p + sizeof word * i, &word, sizeof word);
    }
#endif
}

#if HAS_LANE_MASKS
/* The lanes whose bits are set. No other byte is touched, and a load leaves zeros. */
INLINE vec load_lanes(const char *p, unsigned mask) {
    return X86_REAL(maskz_loadu)(mask & ((1U << LANES) - 1), p);
}

/* The lanes of a from `first` on, then those of b. */
INLINE vec vec_window(vec a, vec b, int first) {
    return X86_REAL(permutex2var)(a, (raw)(lane_numbers() + first), b);
}

INLINE void store_lanes(char *p, vec v, unsigned mask) {
    X86_REAL(mask_storeu)(p, mask & ((1U << LANES) - 1), v);
}
#endif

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

/* From stored parts, which fill half the register if they are narrower than `real`. */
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

/* The same from `bytes` bytes at p, repeated as by raw_repeat. */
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

/* Back again, from the results of arithmetic. */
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
