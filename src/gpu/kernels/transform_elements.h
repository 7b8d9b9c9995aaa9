/* A thread's eight elements of a transform: loading, computing and storing them. Types and the op
 * are chosen at run time, by switches that every thread takes the same way. */
#ifndef BLAS1_GPU_TRANSFORM_ELEMENTS_H
#define BLAS1_GPU_TRANSFORM_ELEMENTS_H

#include "gpu/kernels/intrinsics.h"
#include "gpu/transform_launch.h"
#include "ops/transform/formulas.h"

#if WORK == WORK_s
typedef uint32_t raw_bits;
#else
typedef uint64_t raw_bits;
#endif

#define EACH_ELEMENT(j)                                                                            \
    UNROLL                                                                                         \
    for (int j = 0; j < THREAD_ELEMENTS; j++)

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

/* The offsets are those of units, and `valid` has a bit for each. */
INLINE void load_sized(int size, const char *x, const int64_t *offsets, uint32_t valid, bool wide,
                       raw_bits *raw) {
    uint32_t words[2][8] = {{0, 0, 0, 0, 0, 0, 0, 0}, {0, 0, 0, 0, 0, 0, 0, 0}};
    EACH_ELEMENT(u) {
        const char *at = x + offsets[u];
        if (wide && u < 2 && has_bit(valid, u))
            load_words(at, size, words[u]);
        if (!wide)
            raw[u] = !has_bit(valid, u) ? 0
                     : size == 1        ? *GLOBAL(const uint8_t, at)
                     : size == 2        ? *GLOBAL(const uint16_t, at)
                     : size == 4        ? *GLOBAL(const uint32_t, at)
                                        : (raw_bits)*GLOBAL(const uint64_t, at);
    }
    EACH_ELEMENT(j)
    if (wide)
        raw[j] = (raw_bits)element_of_words(words[j / TRANSFORM_PACK], size, j % TRANSFORM_PACK);
}

INLINE void store_sized(int size, char *z, const int64_t *offsets, uint32_t valid, bool wide,
                        const raw_bits *raw) {
    uint32_t words[2][8] = {{0, 0, 0, 0, 0, 0, 0, 0}, {0, 0, 0, 0, 0, 0, 0, 0}};
    EACH_ELEMENT(j)
    if (wide)
        add_to_words(words[j / TRANSFORM_PACK], size, j % TRANSFORM_PACK, raw[j]);
    EACH_ELEMENT(u) {
        char *at = z + offsets[u];
        if (!has_bit(valid, u) || (wide && u >= 2))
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

INLINE void load_raw(const gpu_transform_launch *launch, const int64_t *offsets, uint32_t valid,
                     bool wide, raw_bits *raw) {
    const int size = type_size((blas1_type)launch->x_type);
    if (size == 8 && sizeof(raw_bits) == 8)
        load_sized(8, launch->x, offsets, valid, wide, raw);
    else if (size == 4)
        load_sized(4, launch->x, offsets, valid, wide, raw);
    else if (size == 2)
        load_sized(2, launch->x, offsets, valid, wide, raw);
    else
        load_sized(1, launch->x, offsets, valid, wide, raw);
}

INLINE void store_raw(const gpu_transform_launch *launch, const int64_t *offsets, uint32_t valid,
                      bool wide, const raw_bits *raw) {
    const int size = type_size((blas1_type)launch->z_type);
    if (size == 8 && sizeof(raw_bits) == 8)
        store_sized(8, launch->z, offsets, valid, wide, raw);
    else if (size == 4)
        store_sized(4, launch->z, offsets, valid, wide, raw);
    else if (size == 2)
        store_sized(2, launch->z, offsets, valid, wide, raw);
    else
        store_sized(1, launch->z, offsets, valid, wide, raw);
}

INLINE operands launch_operands(const gpu_transform_launch *launch) {
    const blas1_op op = (blas1_op)launch->op;
    const blas1_type s_type = (blas1_type)launch->s_type;
    /* NEAR's default tolerance is put in here, so that the array needs no pointer that may be null.
     */
    double params[4] = {DEFAULT_TOLERANCE, 0, 0, 0};
    if (launch->has_params) {
        UNROLL
        for (int i = 0; i < 4; i++)
            if (i < parameter_count(op))
                params[i] = launch->on_host ? launch->params[i] : launch->params_pointer[i];
    }
    const uint64_t s_bits =
        launch->on_host ? launch->s_bits : load_bits(launch->s_pointer, type_size(s_type), 0);
    return make_operands(op, (blas1_type)launch->x_type, s_type, s_bits, params);
}

#define FOR_ALL(label, statement)                                                                  \
    case label:                                                                                    \
        EACH_ELEMENT(j) statement;                                                                 \
        break;
#define WIDEN_CASE(name) FOR_ALL(BLAS1_TYPE_##name, v[j] = bits_to_work(BLAS1_TYPE_##name, raw[j]))
#define NARROW_CASE(name)                                                                          \
    FOR_ALL(BLAS1_TYPE_##name, raw[j] = (raw_bits)work_to_bits(BLAS1_TYPE_##name, v[j]))
#define HOT_CASE(name) FOR_ALL(BLAS1_OP_##name, v[j] = transform_step(BLAS1_OP_##name, v[j], o))
#define STEP_CASE(name)                                                                            \
    case BLAS1_OP_##name:                                                                          \
        return transform_step(BLAS1_OP_##name, x, o);

INLINE work heavy_step(blas1_op op, work x, const operands *o) {
    switch (op) {
        WORK_HEAVY_OPS(STEP_CASE)
    default:
        return x;
    }
}

INLINE work light_step(blas1_op op, work x, const operands *o) {
    switch (op) {
        WORK_LIGHT_OPS(STEP_CASE)
    default:
        return x;
    }
}

/* One copy of each formula, with the elements going round through it in registers. */
INLINE void apply_in_turn(blas1_op op, bool heavy, const operands *o, work *v) {
    NO_UNROLL
    for (int turn = 0; turn < THREAD_ELEMENTS; turn++) {
        const work result = heavy ? heavy_step(op, v[0], o) : light_step(op, v[0], o);
        EACH_ELEMENT(j)
        v[j] = j + 1 < THREAD_ELEMENTS ? v[(j + 1) % THREAD_ELEMENTS] : result;
    }
}

/* From x's bits to z's. */
INLINE void compute(const gpu_transform_launch *launch, bool heavy, const operands *o,
                    raw_bits *raw) {
    const blas1_op op = (blas1_op)launch->op;
    work v[THREAD_ELEMENTS] = {0, 0, 0, 0, 0, 0, 0, 0};
    switch ((blas1_type)launch->x_type) {
        WORK_TYPES(WIDEN_CASE)
    default:
        break;
    }
    switch (heavy ? BLAS1_OP_POW : op) {
        WORK_HOT_OPS(HOT_CASE)
    default:
        apply_in_turn(op, heavy, o, v);
    }
    switch ((blas1_type)launch->z_type) {
        WORK_TYPES(NARROW_CASE)
    default:
        break;
    }
}

#endif
