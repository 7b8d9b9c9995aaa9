/* The shuffles that transforms need, on registers made of 16-byte lanes. Without them, LANE_COUNT
 * is 0. */
#ifndef BLAS1_HOST_LANES_H
#define BLAS1_HOST_LANES_H

#include "ops/numbers.h"

#if HAVE_GNU_C && defined(__AVX2__)
#include <immintrin.h>
#define LANE_COUNT 2
#define X86(name) _mm256_##name
typedef __m256i lanes;
#elif HAVE_GNU_C && defined(__SSE2__)
#include <emmintrin.h>
#define LANE_COUNT 1
#define X86(name) _mm_##name
typedef __m128i lanes;
#elif defined(BLAS1_ISA_NEON)
#include <arm_neon.h>
#define LANE_COUNT 1
typedef uint8x16_t lanes;
#else
#define LANE_COUNT 0
#endif

#if LANE_COUNT > 0

/* Each lane comes from `apart` bytes after the one before it. */
INLINE lanes load_each_lane(const char *p, int64_t apart) {
#if LANE_COUNT == 2
    return _mm256_loadu2_m128i((const void *)(p + apart), (const void *)p);
#else
    lanes v;
    (void)apart;
    memcpy(&v, p, sizeof v);
    return v;
#endif
}

#if defined(X86)
#define ZIP(bits) (high ? X86(unpackhi_epi##bits)(a, b) : X86(unpacklo_epi##bits)(a, b))
#else
#define ZIP_AS(type, suffix)                                                                       \
    (lanes)(high ? vzip2q_##suffix((type)a, (type)b) : vzip1q_##suffix((type)a, (type)b))
#define ZIP(bits) ZIP_##bits
#define ZIP_8 ZIP_AS(uint8x16_t, u8)
#define ZIP_16 ZIP_AS(uint16x8_t, u16)
#define ZIP_32 ZIP_AS(uint32x4_t, u32)
#define ZIP_64 ZIP_AS(uint64x2_t, u64)
#endif

/* Elements of a and b in turn, from the low or high half of each lane. */
INLINE lanes interleave(int size, lanes a, lanes b, bool high) {
    return size == 1 ? ZIP(8) : size == 2 ? ZIP(16) : size == 4 ? ZIP(32) : ZIP(64);
}

#endif

/* Compilers narrow a comparison's masks to bytes well, except under AVX2. */
#if LANE_COUNT == 2 && !defined(__AVX512F__)
#define PACKED_FLAGS 32

INLINE lanes eight_masks(int size, const void *masks, int64_t group) {
    const lanes *v = masks;
    if (size == 4)
        return _mm256_loadu_si256(v + group);
    return _mm256_permute4x64_epi64(_mm256_packs_epi32(_mm256_loadu_si256(v + 2 * group),
                                                       _mm256_loadu_si256(v + 2 * group + 1)),
                                    0xd8);
}

/* From masks of 4 or 8 bytes to bools. */
INLINE void pack_flags(int size, const void *masks, void *flags) {
    const lanes bytes = _mm256_packs_epi16(
        _mm256_packs_epi32(eight_masks(size, masks, 0), eight_masks(size, masks, 1)),
        _mm256_packs_epi32(eight_masks(size, masks, 2), eight_masks(size, masks, 3)));
    _mm256_storeu_si256(flags, _mm256_abs_epi8(_mm256_permutevar8x32_epi32(
                                   bytes, _mm256_setr_epi32(0, 4, 1, 5, 2, 6, 3, 7))));
}
#endif

#endif
