/* Loading and storing packets, and getting at their elements. gpu/launch.h defines packets and
 * slots. */
#ifndef BLAS1_GPU_PACKETS_H
#define BLAS1_GPU_PACKETS_H

#include "gpu/kernels/intrinsics.h"
#include "ops/element.h"
#include "ops/formulas.h"
#include "ops/ranks.h"

enum { MAX_PACK = WIDE_BYTES / ELEMENT_SIZE, MAX_SLOTS = 8 };
/* For head_shift: the address bits that are 0 at the start of a 32-bit word. */
enum { WORD_ALIGN_MASK = sizeof(uint32_t) - 1 };

/* Which elements of a packet belong to the vector: `from` to `to` - 1. Either bound may lie outside
 * the packet. */
typedef struct extent {
    int from, to;
} extent;

INLINE bool is_whole(extent e, int pack) {
    return e.from <= 0 && e.to >= pack;
}

INLINE bool is_empty(extent e, int pack) {
    return e.from >= pack || e.to <= 0;
}

/* The extent of the packet whose first element has this index. The index is negative if alignment
 * makes the packet start before the vector. */
INLINE extent extent_at(int64_t index, int64_t n) {
    const extent e = {index < 0 ? (int)-index : 0, (int)min64(n - index, 1 << 30)};
    return e;
}

/* How many elements before the vector its first packet starts, in order to be aligned. */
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

/* What stands for the elements outside a vector: zeros in a sum, and rank 0 in a search. */
INLINE chunk padding_of(blas1_kernel kernel) {
    chunk c = cleared_chunk();
    UNROLL
    for (int j = 0; j < MAX_PACK; j++)
        if (info_of(kernel).sweep == SWEEP_extreme)
            set_chunk_element(&c, j, vec_splat(value_of_rank(accumulator_kind_of(kernel), 0)),
                              true);
    return c;
}

INLINE chunk load_elements(const char *address, extent e, bool wide, chunk padding) {
    chunk c = cleared_chunk();
    UNROLL
    for (int part = 0; part < MAX_PACK * PARTS; part++) {
        const int j = part / PARTS;
        part_bits bits = chunk_part(&padding, part);
        if (j < packet_elements(ELEMENT_SIZE, wide) && j >= e.from && j < e.to)
            bits = GLOBAL(const part_bits, address)[part];
        set_chunk_part(&c, part, bits);
    }
    return c;
}

/* The first half of a load. A partial or misaligned packet of 16-bit elements must be packed into
 * words, which would stall until its loads return. So such a packet is only prefetched here, and
 * finish_load reads it once all the other loads are under way. */
INLINE chunk start_load(const char *address, extent e, bool wide, chunk padding) {
    if (LIKELY(moves_whole(address, e, wide)))
        return load_wide(address);
    if (!(IS_16_BIT && wide))
        return load_elements(address, e, wide, padding);
    if (!is_empty(e, MAX_PACK))
        prefetch(address + (e.from > 0 ? e.from * ELEMENT_SIZE : 0));
    return padding;
}

INLINE void finish_load(chunk *c, const char *address, extent e, bool wide, chunk padding) {
    if (IS_16_BIT && wide && UNLIKELY(!moves_whole(address, e, wide) && !is_empty(e, MAX_PACK)))
        *c = load_elements(address, e, wide, padding);
}

INLINE chunk load_packet(const char *address, extent e, bool wide) {
    chunk c = start_load(address, e, wide, cleared_chunk());
    finish_load(&c, address, e, wide, cleared_chunk());
    return c;
}

INLINE void store_packet(char *address, const chunk *c, extent e, bool wide) {
    /* A complex element need only be aligned to its parts. Usually it is aligned to its whole size,
     * and one store will do. */
    const bool is_one_store =
        IS_COMPLEX && !wide && is_whole(e, 1) && (uintptr_t)address % ELEMENT_SIZE == 0;
    if (LIKELY(moves_whole(address, e, wide) || is_one_store)) {
        if (wide || IS_DOUBLE)
            store_wide(address, *c);
        else
            *GLOBAL(uint64_t, address) = c->word[0] | (uint64_t)c->word[1] << 32;
        return;
    }
    UNROLL
    for (int part = 0; part < MAX_PACK * PARTS; part++) {
        const int j = part / PARTS;
        if (j < packet_elements(ELEMENT_SIZE, wide) && j >= e.from && j < e.to)
            GLOBAL(part_bits, address)[part] = chunk_part(c, part);
    }
}

/* One packet of each of a kernel's operands. */
typedef struct slot {
    char *at[MAX_OPERANDS];
    chunk data[MAX_OPERANDS];
    extent valid;
} slot;

/* load_slots for one slot of one element. Compilers take minutes to simplify many calls of the
 * general function to this. */
INLINE void load_narrow_slot(blas1_kernel kernel, slot *s, chunk padding) {
    UNROLL
    for (int i = 0; i < MAX_OPERANDS; i++)
        s->data[i] = has_bit(info_of(kernel).reads, i)
                         ? load_elements(s->at[i], s->valid, false, padding)
                         : padding;
}

INLINE void load_slots(blas1_kernel kernel, slot *s, int slots, bool wide) {
    const op_info op = sweep_info_of(kernel);
    const chunk padding = padding_of(kernel);
    UNROLL
    for (int u = 0; u < MAX_SLOTS; u++) {
        UNROLL
        for (int i = 0; i < MAX_OPERANDS; i++)
            if (u < slots)
                s[u].data[i] = has_bit(op.reads, i)
                                   ? start_load(s[u].at[i], s[u].valid, wide, padding)
                                   : padding;
    }
    UNROLL
    for (int u = 0; u < MAX_SLOTS; u++) {
        UNROLL
        for (int i = 0; i < MAX_OPERANDS; i++)
            if (u < slots && has_bit(op.reads, i))
                finish_load(&s[u].data[i], s[u].at[i], s[u].valid, wide, padding);
    }
}

INLINE void slot_element(const slot *s, int j, vec *v) {
    UNROLL
    for (int i = 0; i < MAX_OPERANDS; i++)
        v[i] = chunk_element(&s->data[i], j);
}

/* Applies a kernel's update to a slot's data. In a reduction, the padding stays zero. */
INLINE void update_slot(blas1_kernel kernel, const factors *f, slot *s, bool wide) {
    const op_info op = sweep_info_of(kernel);
    chunk updated[MAX_OPERANDS];
    UNROLL
    for (int i = 0; i < MAX_OPERANDS; i++)
        updated[i] = cleared_chunk();
    UNROLL
    for (int j = 0; j < MAX_PACK; j++) {
        if (j >= packet_elements(ELEMENT_SIZE, wide))
            break;
        const bool is_padding = op.results && (j < s->valid.from || j >= s->valid.to);
        vec v[MAX_OPERANDS];
        slot_element(s, j, v);
        update_step(kernel, f, v);
        UNROLL
        for (int i = 0; i < MAX_OPERANDS; i++)
            if (has_bit(op.writes, i))
                set_chunk_element(&updated[i], j, is_padding ? vec_splat(0) : v[i],
                                  moves_bits(kernel));
    }
    UNROLL
    for (int i = 0; i < MAX_OPERANDS; i++)
        if (has_bit(op.writes, i))
            s->data[i] = updated[i];
}

INLINE void store_slot(blas1_kernel kernel, const slot *s, bool wide) {
    UNROLL
    for (int nth = 0; nth < MAX_OPERANDS; nth++) {
        const int i = nth_stored(kernel, nth, MAX_OPERANDS);
        if (has_bit(sweep_info_of(kernel).writes, i))
            /* NOLINTNEXTLINE(clang-analyzer-core.CallAndMessage): only operands have a bit */
            store_packet(s->at[i], &s->data[i], s->valid, wide);
    }
}

INLINE int64_t element_offset(const blas1_operand *operand, int64_t index, bool wide) {
    return (wide ? index : index * operand->inc) * ELEMENT_SIZE;
}

/* The address of an element in item `first` + `item_offset`. Its distance from item `first` must
 * fit in 32 bits. `indirect` repeats the operand's field, so that it can be a constant. */
INLINE char *near_address(const blas1_operand *operand, bool indirect, int64_t first,
                          uint32_t item_offset, uint32_t element) {
    if (indirect)
        return ((char *const *)operand->data + first)[item_offset] + (size_t)element * ELEMENT_SIZE;
    const int32_t offset = (int32_t)(item_offset * (uint32_t)operand->stride + element);
    return (char *)operand->data + first * operand->stride * ELEMENT_SIZE +
           (int64_t)offset * ELEMENT_SIZE;
}

/* The factors that every item shares. With scalars for each item, these go unused. */
INLINE factors shared_factors(blas1_kernel kernel, const gpu_launch *launch) {
    if (info_of(kernel).scalars && launch->source == SCALARS_SHARED) {
        /* Copies, since clang puts a launch that is read in too many places into scratch memory. */
        const blas1_operand scalars[2] = {launch->scalars[0], launch->scalars[1]};
        const blas1_modifier modifiers[2] = {launch->modifiers[0], launch->modifiers[1]};
        return fetch_modified_factors(kernel, scalars, 0,
                                      has_role(kernel, AS_RATIO) ? modifiers : NULL, launch->n);
    }
    return make_factors(&launch->k);
}

#endif
