/* A block's share of an update. Packets are numbered consecutively through all the items, so
 * neighbouring threads touch neighbouring memory however short the items are. */
#ifndef BLAS1_GPU_SWEEP_UPDATE_H
#define BLAS1_GPU_SWEEP_UPDATE_H

#include "gpu/kernels/packets.h"

INLINE bool has_own_scalars(blas1_kernel kernel, const gpu_launch *launch) {
    return takes_item_scalars(kernel) && launch->source == SCALARS_PER_ITEM;
}

/* Points a slot at one packet of an item. */
INLINE void locate_slot(blas1_kernel kernel, const gpu_launch *launch, slot *s, int64_t item,
                        int64_t packet, bool wide) {
    const op_info op = info_of(kernel);
    UNROLL
    for (int i = 0; i < BLAS1_MAX_VECTORS; i++)
        if (i < op.vectors)
            s->at[i] = item_address(&launch->vectors[i], item, ELEMENT_SIZE);
    const int64_t index = packet * packet_elements(ELEMENT_SIZE, wide) -
                          (wide ? head_shift(s->at[leading_operand(op)], launch->align_mask) : 0);
    UNROLL
    for (int i = 0; i < BLAS1_MAX_VECTORS; i++)
        if (i < op.vectors)
            s->at[i] += element_offset(&launch->vectors[i], index, wide);
    s->valid = extent_at(index, launch->n);
}

INLINE void update_in_order(blas1_kernel kernel, const gpu_launch *launch, factors f) {
    const int64_t item = (int64_t)block_index() * BLOCK + thread_index();
    if (item >= launch->count)
        return;
    if (has_own_scalars(kernel, launch))
        f = fetch_item_factors(kernel, launch->scalars, item);
    NO_UNROLL
    for (int64_t i = f.is_identity ? launch->n : 0; i < launch->n; i++) {
        slot s;
        locate_slot(kernel, launch, &s, item, i, false);
        load_slots(kernel, &s, 1, false);
        update_slot(kernel, &f, &s, false);
        store_slot(kernel, &s, false);
    }
}

/* Which item a packet belongs to. Both are counted from the start of the block's first item. */
INLINE uint32_t items_before(const gpu_launch *launch, int64_t packet, int tile) {
    if (launch->packets >= tile)
        return packet >= launch->packets;
    return small_quotient((uint32_t)packet, launch->packets_inverse);
}

/* Loads, updates and stores slots. Slot u already points into item `first` + item_offset[u]. */
INLINE void update_slots(blas1_kernel kernel, const gpu_launch *launch, slot *s, int64_t first,
                         const uint32_t *item_offset, int slots, bool wide) {
    const bool varies = has_own_scalars(kernel, launch);
    if (skips_zero_alpha(kernel) && varies) { /* an x whose alpha is 0 may be null */
        UNROLL
        for (int u = 0; u < MAX_SLOTS; u++)
            if (u < slots &&
                fetch_item_factors(kernel, launch->scalars, first + item_offset[u]).is_identity)
                s[u].valid.to = 0;
    }
    load_slots(kernel, s, slots, wide);
    if (varies) {
        UNROLL
        for (int u = 0; u < MAX_SLOTS; u++) {
            if (u >= slots)
                break;
            const factors f = fetch_item_factors(kernel, launch->scalars, first + item_offset[u]);
            update_slot(kernel, &f, &s[u], wide);
            if (f.is_identity)
                s[u].valid.to = 0;
        }
    } else {
        const factors f = shared_factors(kernel, launch);
        if (f.is_identity)
            return;
        UNROLL
        for (int u = 0; u < MAX_SLOTS; u++)
            if (u < slots)
                update_slot(kernel, &f, &s[u], wide);
    }
    UNROLL
    for (int u = 0; u < MAX_SLOTS; u++)
        if (u < slots)
            store_slot(kernel, &s[u], wide);
}

INLINE void update_block(blas1_kernel kernel, const gpu_launch *launch, bool wide) {
    const int slots = slots_per_thread(kernel, ELEMENT_SIZE, wide);
    const int tile = wide ? slots * BLOCK : (int)launch->block_packets;
    const uint64_t start = (uint64_t)block_index() * (unsigned)tile;
    const int64_t first_item =
        launch->count == 1 ? 0 : (int64_t)(start / (uint64_t)launch->packets);
    const int64_t first_packet = (int64_t)start - first_item * launch->packets;
    await_earlier_work();
    if (!wide && launch->serial) {
        update_in_order(kernel, launch, shared_factors(kernel, launch));
        return;
    }
    if (!wide && (int)thread_index() >= tile)
        return;

    slot s[MAX_SLOTS];
    uint32_t item_offset[MAX_SLOTS];
    UNROLL
    for (int u = 0; u < MAX_SLOTS; u++) {
        if (u >= slots)
            break;
        if (u * BLOCK >= tile) {
            item_offset[u] = 0;
            s[u] = s[0];
            s[u].valid.to = 0;
            continue;
        }
        const int64_t packet = first_packet + (u * BLOCK + (int)thread_index());
        const uint32_t before = items_before(launch, packet, tile);
        const bool exists = first_item + before < launch->count;
        item_offset[u] = exists ? before : 0;
        locate_slot(kernel, launch, &s[u], first_item + item_offset[u],
                    packet - before * launch->packets, wide);
        if (!exists)
            s[u].valid.to = 0;
    }
    update_slots(kernel, launch, s, first_item, item_offset, slots, wide);
}

/* maxpy: a thread keeps one packet of y in registers, and adds the other vectors a panel at a
 * time. */
INLINE void combine_block(blas1_kernel kernel, const gpu_combine_launch *whole, bool wide) {
    const gpu_launch *launch = &whole->common;
    const blas1_type natural = arithmetic_type(PRECISION);
    const blas1_type type =
        IS_COMPLEX && launch->scalars[0].type != natural ? part_type(natural) : natural;
    const int count = (int)launch->count;
    const int thread = (int)thread_index();
    SHARED vec alpha[MAX_COMBINED];
    SHARED char *x[MAX_COMBINED];
    await_earlier_work();
    if (thread < MAX_COMBINED) {
        /* Past the end, a panel repeats the last vector with a coefficient of 0. */
        x[thread] = item_address(&launch->vectors[0], min64(thread, count - 1), ELEMENT_SIZE);
        number own = make_number(0, 0);
        if (thread < count && launch->source == SCALARS_BY_VALUE)
            own = make_number(whole->alpha[thread].re, whole->alpha[thread].im);
        else if (thread < count)
            own = fetch_scalar(item_address(&launch->scalars[0], thread, type_size(type)), type,
                               launch->modifiers, launch->n);
        alpha[thread] = vec_pair((real)own.re, (real)own.im);
    }
    block_barrier();

    char *y = (char *)launch->vectors[1].data;
    const int64_t index =
        ((int64_t)block_index() * BLOCK + thread) * packet_elements(ELEMENT_SIZE, wide) -
        (wide ? head_shift(y, launch->align_mask) : 0);
    slot s;
    s.valid = extent_at(index, launch->n);
    s.at[0] = y + element_offset(&launch->vectors[1], index, wide);
    s.data[0] = load_packet(s.at[0], s.valid, wide);
    NO_UNROLL
    for (int first = 0; first < count; first += 2 * PANEL) {
        chunk loaded[2 * PANEL];
        UNROLL
        for (int i = 0; i < 2 * PANEL; i++)
            loaded[i] = load_packet(x[first + i] + element_offset(&launch->vectors[0], index, wide),
                                    s.valid, wide);
        UNROLL
        for (int panel = 0; panel < 2 * PANEL; panel += PANEL) {
            coefficients k;
            k.is_identity = false;
            UNROLL
            for (int i = 0; i < PANEL; i++) {
                k.value[i] =
                    make_number(vec_re(alpha[first + panel + i]), vec_im(alpha[first + panel + i]));
                s.data[i + 1] = loaded[panel + i];
            }
            const factors f = make_factors(&k);
            update_slot(kernel, &f, &s, wide);
        }
    }
    store_slot(kernel, &s, wide);
}

#endif
