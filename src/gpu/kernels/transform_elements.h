/* A thread's elements of a transform: where they are, and moving them to and from
 * registers. Their size is chosen at run time, by tests that every thread takes the same way. */
#ifndef BLAS1_GPU_TRANSFORM_ELEMENTS_H
#define BLAS1_GPU_TRANSFORM_ELEMENTS_H

#include "gpu/kernels/intrinsics.h"
#include "gpu/transform_launch.h"
#include "ops/transform/formulas.h"

#if defined(BLAS1_IN_WORDS)
#define MODULE IN_WORDS
#else
#define MODULE WORK
#endif

#if WORK == WORK_s || defined(BLAS1_IN_WORDS)
typedef uint32_t raw_bits;
#else
typedef uint64_t raw_bits;
#endif

enum {
    TILE_LOG2 = TILE_LOG2_OF(MODULE),
    TILE = 1 << TILE_LOG2,
    THREAD_ELEMENTS = TILE / BLOCK,
    WIDE_UNITS = THREAD_ELEMENTS / TRANSFORM_PACK
};

#define EACH_ELEMENT(j)                                                                            \
    UNROLL                                                                                         \
    for (int j = 0; j < THREAD_ELEMENTS; j++)

/* Where a thread's units lie in x or z. Offsets are sums of steps, which may wrap round. A kernel
 * uses one of the two lengths, and its compiler drops the other. */
typedef struct places {
    uint64_t base;
    uint32_t near[THREAD_ELEMENTS];
    uint64_t far[THREAD_ELEMENTS];
    int count;        /* the units from here on do not exist */
    uint32_t skipped; /* nor do those with a bit here */
} places;

/* It keeps near offsets positive, so that none needs its sign extended. */
#define NEAR_BIAS 0x80000000U

INLINE places places_at(const char *array, uint64_t offset, int count) {
    places p;
    p.base = (uintptr_t)array + offset;
    p.count = count;
    p.skipped = 0;
    EACH_ELEMENT(u) {
        p.near[u] = NEAR_BIAS;
        p.far[u] = 0;
    }
    return p;
}

INLINE void move_place(places *p, int u, uint32_t steps, int64_t step) {
    p->near[u] += steps * (uint32_t)step;
    p->far[u] += steps * (uint64_t)step;
}

INLINE bool has_place(const places *p, int u) {
    return u < p->count && !has_bit(p->skipped, u);
}

INLINE bool is_general(transform_form form) {
    return form == TRANSFORM_GENERAL || form == TRANSFORM_GENERAL_TILED;
}

INLINE char *place_of(transform_form form, const places *p, int u) {
    return (char *)(uintptr_t)(is_general(form) ? p->base + p->far[u]
                                                : p->base - NEAR_BIAS + p->near[u]);
}

/* Four neighbouring elements of `size` bytes, as words. */
INLINE void load_words(const char *at, int size, uint32_t *words) {
    if (size == 1) {
        words[0] = *GLOBAL(const uint32_t, at);
    } else if (size == 2) {
        const uint64_t both = *GLOBAL(const uint64_t, at);
        words[0] = (uint32_t)both;
        words[1] = (uint32_t)(both >> 32);
    }
    UNROLL
    for (int half = 0; half < 2; half++)
        if (size >= 4 << half) {
            const chunk c = load_wide(half ? at + WIDE_BYTES : at);
            UNROLL
            for (int i = 0; i < 4; i++)
                words[4 * half + i] = c.word[i];
        }
}

INLINE void store_words(char *at, int size, const uint32_t *words) {
    if (size == 1)
        *GLOBAL(uint32_t, at) = words[0];
    else if (size == 2)
        *GLOBAL(uint64_t, at) = words[0] | (uint64_t)words[1] << 32;
    UNROLL
    for (int first = 0; first < 8; first += 4)
        if (size >= 4 + first) {
            const chunk c = {{words[first], words[first + 1], words[first + 2], words[first + 3]}};
            store_wide(first ? at + WIDE_BYTES : at, c);
        }
}

INLINE uint64_t element_of_words(const uint32_t *words, int size, int j) {
    if (size == 8)
        return words[j + j] | (uint64_t)words[j + j + 1] << 32;
    return words[j * size / 4] >> (j * size % 4 * 8) & ~0U >> (32 - 8 * size);
}

INLINE void add_to_words(uint32_t *words, int size, int j, uint64_t bits) {
    if (size == 8)
        words[j + j + 1] = (uint32_t)(bits >> 32);
    words[j * size / 4] |= ((uint32_t)bits & (size < 4 ? ~(~0U << 8 * size % 32) : ~0U))
                           << (j * size % 4 * 8);
}

INLINE raw_bits load_element(transform_form form, int size, const char *at) {
    if (form == TRANSFORM_TILED && size >= 4)
        return size == 4 ? load_4_of_line(at) : (raw_bits)load_8_of_line(at);
    return size == 1   ? *GLOBAL(const uint8_t, at)
           : size == 2 ? *GLOBAL(const uint16_t, at)
           : size == 4 ? *GLOBAL(const uint32_t, at)
                       : (raw_bits)*GLOBAL(const uint64_t, at);
}

INLINE void load_sized(transform_form form, int size, const places *x, raw_bits *raw) {
    const bool wide = form == TRANSFORM_WIDE;
    uint32_t words[WIDE_UNITS][8] = {{0}};
    EACH_ELEMENT(u) {
        const char *at = place_of(form, x, u);
        if (wide && u < WIDE_UNITS && has_place(x, u))
            load_words(at, size, words[u]);
        if (!wide)
            raw[u] = has_place(x, u) ? load_element(form, size, at) : 0;
    }
    EACH_ELEMENT(j)
    if (wide)
        raw[j] = (raw_bits)element_of_words(words[j / TRANSFORM_PACK], size, j % TRANSFORM_PACK);
}

INLINE void store_sized(transform_form form, int size, const places *z, const raw_bits *raw) {
    const bool wide = form == TRANSFORM_WIDE;
    uint32_t words[WIDE_UNITS][8] = {{0}};
    EACH_ELEMENT(j)
    if (wide)
        add_to_words(words[j / TRANSFORM_PACK], size, j % TRANSFORM_PACK, raw[j]);
    EACH_ELEMENT(u) {
        char *at = place_of(form, z, u);
        if (!has_place(z, u) || (wide && u >= WIDE_UNITS))
            continue;
        if (wide)
            store_words(at, size, words[u]);
        else if (size == 1)
            *GLOBAL(uint8_t, at) = (uint8_t)raw[u];
        else if (size == 2)
            *GLOBAL(uint16_t, at) = (uint16_t)raw[u];
        else if (size == 4)
            *GLOBAL(uint32_t, at) = (uint32_t)raw[u];
        else
            *GLOBAL(uint64_t, at) = raw[u];
    }
}

INLINE void load_raw(transform_form form, const gpu_transform_launch *launch, const places *x,
                     raw_bits *raw) {
    const int size = type_size((blas1_type)launch->x_type);
    if (size == 8 && sizeof(raw_bits) == 8)
        load_sized(form, 8, x, raw);
    else if (size == 4)
        load_sized(form, 4, x, raw);
    else if (size == 2)
        load_sized(form, 2, x, raw);
    else
        load_sized(form, 1, x, raw);
}

INLINE void store_raw(transform_form form, const gpu_transform_launch *launch, const places *z,
                      const raw_bits *raw) {
    const int size = type_size((blas1_type)launch->z_type);
    if (size == 8 && sizeof(raw_bits) == 8)
        store_sized(form, 8, z, raw);
    else if (size == 4)
        store_sized(form, 4, z, raw);
    else if (size == 2)
        store_sized(form, 2, z, raw);
    else
        store_sized(form, 1, z, raw);
}

#endif
