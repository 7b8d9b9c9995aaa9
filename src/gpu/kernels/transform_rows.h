/* A block's share of a transform whose x and z are fastest along the same axis. */
#ifndef BLAS1_GPU_TRANSFORM_ROWS_H
#define BLAS1_GPU_TRANSFORM_ROWS_H

#include "gpu/kernels/transform_compute.h"

INLINE int units_of(transform_form form) {
    return form == TRANSFORM_HOT
               ? (int)HOT_UNITS /* NOLINT(readability-redundant-casting): for C++ */
           : form == TRANSFORM_WIDE ? WIDE_UNITS
                                    : THREAD_ELEMENTS;
}

/* The block's first position is divided once for each axis. The units' own distances from it are
 * small, so a multiplication divides those. */
INLINE void locate_units(transform_form form, const gpu_transform_launch *launch, places *x,
                         places *z) {
    const int64_t start = launch->first + (int64_t)block_index() * BLOCK * units_of(form);
    const int left = (int)min64(launch->end - start, TILE) - (int)thread_index();
    uint64_t block_carry = (uint64_t)start;
    uint32_t carry[THREAD_ELEMENTS];
    *x = places_at(launch->x, 0, (int)((uint32_t)(left + BLOCK - 1) / BLOCK));
    *z = places_at(launch->z, 0, x->count);
    EACH_ELEMENT(u)
    carry[u] = (uint32_t)u * BLOCK + thread_index();
    NO_UNROLL
    for (uint32_t i = 0;; i++) {
        const gpu_axis *axis = &launch->axes[i];
        x->base += block_carry * (uint64_t)axis->x_step;
        z->base += block_carry * (uint64_t)axis->z_step;
        EACH_ELEMENT(u) {
            move_place(x, u, carry[u], axis->x_step);
            move_place(z, u, carry[u], axis->z_step);
        }
        if (i + 1 == launch->rank)
            break;
        if (units_of(form) == THREAD_ELEMENTS && axis[1].restarts) {
            block_carry = (uint64_t)start;
            EACH_ELEMENT(u)
            carry[u] = (uint32_t)u * BLOCK + thread_index();
            continue;
        }
        const uint64_t next = block_carry / (uint64_t)axis->extent;
        const int64_t digit = (int64_t)(block_carry - next * (uint64_t)axis->extent);
        const uint32_t near_digit = (uint32_t)max64(0, digit - max64(0, axis->extent - LONG_AXIS));
        block_carry = next;
        EACH_ELEMENT(u)
        carry[u] = small_quotient(carry[u] + near_digit, axis->inverse);
    }
}

INLINE void transform_units(transform_form form, const gpu_transform_launch *launch) {
    places x;
    places z;
    raw_bits raw[THREAD_ELEMENTS];
    locate_units(form, launch, &x, &z);
    await_earlier_work();
    load_raw(form, launch, &x, raw);
    compute(form, launch, raw);
    store_raw(form, launch, &z, raw);
}

/* A comparison's results fill only the start of the chunk. */
INLINE chunk hot_step(blas1_op op, blas1_type type, const operands *o, chunk x) {
    const blas1_type z_type = is_comparison(op) ? BLAS1_TYPE_BOOL : type;
    chunk z = {{0, 0, 0, 0}};
    UNROLL
    for (int j = 0; j < WIDE_BYTES; j++)
        if (j < WIDE_BYTES / type_size(type)) {
            const work v = bits_to_work(type, element_of_words(x.word, type_size(type), j));
            add_to_words(z.word, type_size(z_type), j,
                         work_to_bits(z_type, transform_step(op, v, o)));
        }
    return z;
}

#define HOT_OP_CASE(name)                                                                          \
    case BLAS1_OP_##name:                                                                          \
        return has_hot_kernel(BLAS1_OP_##name, type) ? hot_step(BLAS1_OP_##name, type, &o, x) : x;

INLINE chunk hot_type_step(blas1_type type, const gpu_transform_launch *launch, operands o,
                           chunk x) {
    if (WORK == WORK_i) /* s has x's type, and a compiler that knows it narrows the arithmetic */
        o = make_operands(BLAS1_OP_ADD, type, type,
                          (uint64_t)o.s & ~UINT64_C(0) >> (64 - 8 * type_size(type)), NULL);
    switch ((blas1_op)launch->op) {
        WORK_HOT_OPS(HOT_OP_CASE)
    default:
        return x;
    }
}

INLINE void store_hot(const gpu_transform_launch *launch, blas1_type type, char *at, chunk z) {
    if (launch->z_type != BLAS1_TYPE_BOOL || type_size(type) == 1)
        store_wide(at, z);
    else if (type_size(type) == 8)
        *GLOBAL(uint16_t, at) = (uint16_t)z.word[0];
    else
        store_words(at, 4 / type_size(type), z.word);
}

/* One copy of each formula serves both units. */
INLINE void run_hot_type(blas1_type type, const gpu_transform_launch *launch, const places *z,
                         const chunk *x) {
    const operands o = plain_operands(launch);
    NO_UNROLL
    for (int u = 0; u < HOT_UNITS && u < z->count; u++)
        store_hot(launch, type, u ? place_of(TRANSFORM_HOT, z, 1) : place_of(TRANSFORM_HOT, z, 0),
                  hot_type_step(type, launch, o, u ? x[1] : x[0]));
}

#define HOT_TYPE_CASE(name)                                                                        \
    case BLAS1_TYPE_##name:                                                                        \
        run_hot_type(BLAS1_TYPE_##name, launch, &z, loaded);                                       \
        break;

INLINE void transform_hot_units(const gpu_transform_launch *launch) {
    places x;
    places z;
    chunk loaded[HOT_UNITS] = {{{0, 0, 0, 0}}, {{0, 0, 0, 0}}};
    locate_units(TRANSFORM_HOT, launch, &x, &z);
    await_earlier_work();
    UNROLL
    for (int u = 0; u < HOT_UNITS; u++)
        if (has_place(&x, u))
            loaded[u] = load_wide(place_of(TRANSFORM_HOT, &x, u));
    switch ((blas1_type)launch->x_type) {
        WORK_OWN_TYPES(HOT_TYPE_CASE)
    default:
        break;
    }
}

#endif
