/* Moving units of a vector between memory and registers, and elements in and out of them. */
#ifndef BLAS1_GPU_CHUNKS_H
#define BLAS1_GPU_CHUNKS_H

#include "gpu/kernels/intrinsics.h"
#include "ops/element.h"
#include "ops/updates.h"

enum { MAX_PACK = WIDE_BYTES / ELEMENT_SIZE, MAX_SLOTS = 8 };

/* Which elements of a unit belong to the vector: `from` to `to` - 1, of which both may lie outside
 * the unit. */
typedef struct extent {
    int from, to;
} extent;

INLINE bool is_whole(extent e, int pack) {
    return e.from <= 0 && e.to >= pack;
}

INLINE bool is_empty(extent e, int pack) {
    return e.from >= pack || e.to <= 0;
}

INLINE int nearest_element(extent e, int j) {
    return j < e.from ? e.from : j >= e.to ? e.to - 1 : j;
}

/* The extent of the unit whose first element has this index, which is negative in a head. */
INLINE extent extent_at(int64_t index, int64_t n) {
    const extent e = {index < 0 ? (int)-index : 0, (int)min64(n - index, 1 << 30)};
    return e;
}

/* How many elements before the vector its first unit starts. */
INLINE int head_shift(const char *address, uint32_t align_mask) {
    return (int)(((uint32_t)(uintptr_t)address & align_mask) / ELEMENT_SIZE);
}

#if STORED_SIZE == 2
typedef uint16_t part_bits;
#elif STORED_SIZE == 4
typedef uint32_t part_bits;
#else
typedef uint64_t part_bits;
#endif

INLINE part_bits chunk_part(const chunk *c, int part) {
#if STORED_SIZE == 2
    return (part_bits)(c->word[part / 2] >> (part % 2 * 16));
#elif STORED_SIZE == 4
    return c->word[part];
#else
    return c->word[part + part] | (uint64_t)c->word[part + part + 1] << 32;
#endif
}

/* The chunk must have been cleared. */
INLINE void set_chunk_part(chunk *c, int part, part_bits bits) {
#if STORED_SIZE == 2
    c->word[part / 2] |= (uint32_t)bits << (part % 2 * 16);
#elif STORED_SIZE == 4
    c->word[part] = bits;
#else
    c->word[part + part] = (uint32_t)bits;
    c->word[part + part + 1] = (uint32_t)(bits >> 32);
#endif
}

INLINE chunk cleared_chunk(void) {
    const chunk c = {{0, 0, 0, 0}};
    return c;
}

INLINE real widened_part(const chunk *c, int part) {
    const part_bits bits = chunk_part(c, part);
    stored value;
    COPY_BYTES(&value, &bits, sizeof value);
    return widen_part(value);
}

INLINE vec chunk_element(const chunk *c, int j) {
    return vec_pair(widened_part(c, j * PARTS), widened_part(c, j * PARTS + PARTS - 1));
}

INLINE void set_chunk_element(chunk *c, int j, vec v, bool exact) {
    UNROLL
    for (int part = 0; part < PARTS; part++) {
        const stored value = narrow_part(v.lane[part], exact);
        part_bits bits;
        COPY_BYTES(&bits, &value, sizeof bits);
        set_chunk_part(c, j * PARTS + part, bits);
    }
}

INLINE bool moves_whole(const char *address, extent e, bool wide) {
    return wide && is_whole(e, MAX_PACK) && (uintptr_t)address % WIDE_BYTES == 0;
}

/* Elements outside the extent are zeros, or with `repeats` copies of the nearest one inside. */
INLINE chunk load_unit(const char *address, extent e, bool wide, bool repeats) {
    const int pack = unit_elements(ELEMENT_SIZE, wide);
    chunk c = cleared_chunk();
    if (LIKELY(moves_whole(address, e, wide)))
        return load_wide(address);
    if (is_empty(e, pack))
        return c;
    UNROLL
    for (int part = 0; part < MAX_PACK * PARTS; part++) {
        const int j = part / PARTS;
        const int source = repeats && pack > 1 ? nearest_element(e, j) * PARTS + part % PARTS : part;
        if (j < pack && (repeats || pack == 1 || (j >= e.from && j < e.to)))
            set_chunk_part(&c, part, GLOBAL(const part_bits, address)[source]);
    }
    return c;
}

INLINE void store_unit(char *address, const chunk *c, extent e, bool wide) {
    if (LIKELY(moves_whole(address, e, wide))) {
        store_wide(address, *c);
        return;
    }
    UNROLL
    for (int part = 0; part < MAX_PACK * PARTS; part++) {
        const int j = part / PARTS;
        if (j < unit_elements(ELEMENT_SIZE, wide) && j >= e.from && j < e.to)
            GLOBAL(part_bits, address)[part] = chunk_part(c, part);
    }
}

/* One unit of each of a kernel's streams. */
typedef struct slot {
    char *at[MAX_STREAMS];
    chunk data[MAX_STREAMS];
    extent valid;
} slot;

INLINE void load_slot(blas1_kernel kernel, slot *s, bool wide) {
    const kernel_shape shape = streams_of(kernel);
    UNROLL
    for (int i = 0; i < MAX_STREAMS; i++)
        s->data[i] = has_bit(shape.reads, i)
                         ? load_unit(s->at[i], s->valid, wide, shape.sweep == SWEEP_extreme)
                         : cleared_chunk();
}

INLINE void slot_element(const slot *s, int j, vec *v) {
    UNROLL
    for (int i = 0; i < MAX_STREAMS; i++)
        v[i] = chunk_element(&s->data[i], j);
}

/* Applies a kernel's update to a slot's data. In a reduction, the padding stays zero. */
INLINE void update_slot(blas1_kernel kernel, const factors *f, slot *s, bool wide) {
    const kernel_shape shape = streams_of(kernel);
    chunk updated[MAX_STREAMS];
    UNROLL
    for (int i = 0; i < MAX_STREAMS; i++)
        updated[i] = cleared_chunk();
    UNROLL
    for (int j = 0; j < MAX_PACK; j++) {
        if (j >= unit_elements(ELEMENT_SIZE, wide))
            break;
        const bool is_padding = shape.results && (j < s->valid.from || j >= s->valid.to);
        vec v[MAX_STREAMS];
        slot_element(s, j, v);
        update_step(kernel, f, v);
        UNROLL
        for (int i = 0; i < MAX_STREAMS; i++)
            if (has_bit(shape.writes, i))
                set_chunk_element(&updated[i], j, is_padding ? vec_splat(0) : v[i], moves_bits(kernel));
    }
    UNROLL
    for (int i = 0; i < MAX_STREAMS; i++)
        if (has_bit(shape.writes, i))
            s->data[i] = updated[i];
}

INLINE void store_slot(blas1_kernel kernel, const slot *s, bool wide) {
    UNROLL
    for (int i = MAX_STREAMS - 1; i >= 0; i--)
        if (has_bit(streams_of(kernel).writes, i))
            store_unit(s->at[i], &s->data[i], s->valid, wide);
}

INLINE int64_t element_offset(const blas1_operand *operand, int64_t index, bool wide) {
    return (wide ? index : index * operand->inc) * ELEMENT_SIZE;
}

/* The factors that every item shares. With scalars for each item, these go unused. */
INLINE factors shared_factors(blas1_kernel kernel, const gpu_launch *launch) {
    if (shape_of(kernel).scalars && launch->source == SCALARS_SHARED)
        return fetch_item_factors(kernel, launch->scalars, 0,
                                  takes_ratios(kernel) ? launch->modifiers : NULL);
    return make_factors(&launch->k);
}

#endif
