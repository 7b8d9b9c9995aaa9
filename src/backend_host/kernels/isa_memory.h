/* Loads and stores of SIMD registers, for each instruction set: whole, partial and masked. */
#ifndef BLAS1_HOST_ISA_MEMORY_H
#define BLAS1_HOST_ISA_MEMORY_H

#include "backend_host/kernels/isa.h"

#define FOUR(i) four
#define EIGHT(i) eight

/* Loads `bytes` bytes, a power of two, and repeats them to fill the register. Padding with zeros
 * would make a division raise exceptions that the data does not. */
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

/* A non-temporal store, which bypasses the caches. p must be aligned, and finish_streaming must
 * follow the last such store. */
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
/* A masked load, with zeros in the lanes whose bits are clear. Their memory is not touched. */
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

#endif
