/* A block's share of an update of many short, dense items. Neighbouring threads take neighbouring
 * words, so that they store whole sectors however the items are aligned. */
#ifndef BLAS1_GPU_SHORT_UPDATE_H
#define BLAS1_GPU_SHORT_UPDATE_H

#include "gpu/kernels/sweep_update.h"

enum { SHORT_PACK = SHORT_PACKET_ELEMENTS(ELEMENT_SIZE), MAX_SHORT_PACKETS = 8 };

typedef struct short_packet {
    char *at[BLAS1_MAX_VECTORS];
    uint32_t item_offset; /* its item, counted from the block's first */
    int index;            /* of its first element */
    int length;           /* the elements to store */
    slot elements[SHORT_PACK];
} short_packet;

#define EACH_PACKET(u)                                                                             \
    UNROLL                                                                                         \
    for (int u = 0; u < MAX_SHORT_PACKETS; u++)                                                    \
        if (u < short_update_packets(kernel, ELEMENT_SIZE))

#define EACH_VECTOR(i)                                                                             \
    UNROLL                                                                                         \
    for (int i = 0; i < BLAS1_MAX_VECTORS; i++)                                                    \
        if (i < info_of(kernel).vectors)

INLINE void locate_packets(blas1_kernel kernel, const gpu_launch *launch, bool indirect,
                           int64_t first, short_packet *packets) {
    EACH_PACKET(u)
    EACH_VECTOR(i)
    packets[u].at[i] = near_address(&launch->vectors[i], indirect, first, packets[u].item_offset,
                                    (uint32_t)packets[u].index);
}

/* Packets are the aligned words of the leading vector, so one at either end of an item may hold a
 * single element. A packet with none loads a neighbour's, which is cheaper than a branch. */
INLINE void load_short_packet(blas1_kernel kernel, int n, bool exists, short_packet *packet) {
    packet->length = exists;
    if (SHORT_PACK > 1) {
        const int start = packet->index -
                          head_shift(packet->at[leading_operand(info_of(kernel))], WORD_ALIGN_MASK);
        const int first = start < 0 ? 0 : start < n ? start : n - 1;
        packet->length = exists ? (start + 2 < n ? start + 2 : n) - (start < 0 ? 0 : start) : 0;
        EACH_VECTOR(i)
        packet->at[i] += (int64_t)(first - packet->index) * ELEMENT_SIZE;
    }
    UNROLL
    for (int j = 0; j < SHORT_PACK; j++) {
        slot *s = &packet->elements[j];
        EACH_VECTOR(i)
        s->at[i] = packet->at[i] + (size_t)j * ELEMENT_SIZE;
        s->valid.from = 0;
        s->valid.to = j == 0 || packet->length > 1;
        load_narrow_slot(kernel, s, cleared_chunk());
    }
}

INLINE void store_short_packet(blas1_kernel kernel, const short_packet *packet, int length) {
    UNROLL
    for (int nth = 0; nth < BLAS1_MAX_VECTORS; nth++) {
        const int i = nth_stored(kernel, nth, BLAS1_MAX_VECTORS);
        if (!has_bit(info_of(kernel).writes, i))
            continue;
        const bool is_word = SHORT_PACK > 1 && length > 1 &&
                             (i == leading_operand(info_of(kernel)) ||
                              head_shift(packet->at[i], WORD_ALIGN_MASK) == 0);
        if (is_word)
            *GLOBAL(uint32_t, packet->at[i]) = packet->elements[0].data[i].word[0] |
                                               packet->elements[SHORT_PACK - 1].data[i].word[0]
                                                   << 16;
        UNROLL
        for (int j = 0; j < SHORT_PACK; j++) {
            const extent valid = {0, !is_word && j < length};
            store_packet(packet->elements[j].at[i], &packet->elements[j].data[i], valid, false);
        }
    }
}

/* The factors of a block's items, in shared memory. One thread fetches each item's. */
typedef struct factor_table {
    vec values[TABLE_FACTORS];
    bool is_identity[TABLE_FACTORS];
} factor_table;

/* The items' scalars are needed after their data, but take as long to arrive, so ask for them
 * first. */
INLINE void prefetch_scalars(blas1_kernel kernel, const gpu_launch *launch, int64_t first,
                             uint32_t items) {
    NO_UNROLL
    for (uint32_t place = thread_index(); place < items; place += BLOCK) {
        UNROLL
        for (int i = 0; i < 2; i++)
            if (i < info_of(kernel).scalars)
                prefetch(item_entry(&launch->scalars[i], first + place,
                                    scalar_size(kernel, launch->scalars, i)));
    }
}

INLINE void enter_factors(blas1_kernel kernel, factors f, factor_table *table, uint32_t place) {
    UNROLL
    for (int i = 0; i < PANEL; i++)
        if (i < factors_per_item(kernel))
            table->values[(uint32_t)i * table_items(kernel) + place] =
                vec_pair(vec_re(f.of[i].re), vec_im(f.of[i].im));
    table->is_identity[place] = f.is_identity;
}

INLINE void fill_table(blas1_kernel kernel, const gpu_launch *launch, int64_t first, uint32_t items,
                       factor_table *table) {
    if (has_own_scalars(kernel, launch)) {
        NO_UNROLL
        for (uint32_t place = thread_index(); place < items; place += BLOCK)
            enter_factors(kernel, fetch_item_factors(kernel, launch->scalars, first + place), table,
                          place);
    } else if (thread_index() == 0) {
        enter_factors(kernel, shared_factors(kernel, launch), table, 0);
    }
    block_barrier();
}

INLINE factors read_table(blas1_kernel kernel, const factor_table *table, uint32_t place) {
    coefficients k = no_coefficients();
    UNROLL
    for (int i = 0; i < PANEL; i++)
        if (i < factors_per_item(kernel)) {
            const vec value = table->values[(uint32_t)i * table_items(kernel) + place];
            k.value[i] = make_number(vec_re(value), vec_im(value));
        }
    k.is_identity = has_flag(kernel, MAY_BE_IDENTITY) && table->is_identity[place];
    return make_factors(&k);
}

INLINE void update_short_block(blas1_kernel kernel, const gpu_launch *launch) {
    SHARED factor_table table;
    const uint32_t per_item = (uint32_t)launch->packets;
    const int64_t first = (int64_t)((uint64_t)block_index() * launch->block_items);
    const uint32_t items = (uint32_t)min64(launch->block_items, launch->count - first);
    const uint32_t last = items * per_item - 1;
    short_packet packets[MAX_SHORT_PACKETS];
    EACH_PACKET(u) {
        const uint32_t wanted = (uint32_t)u * BLOCK + thread_index();
        const uint32_t position = wanted < last ? wanted : last;
        packets[u].item_offset = small_quotient(position, launch->packets_inverse);
        packets[u].index = (int)(position - packets[u].item_offset * per_item) * SHORT_PACK;
    }
    await_earlier_work();
    if (has_own_scalars(kernel, launch))
        prefetch_scalars(kernel, launch, first, items);
    if (launch->vectors[0].indirect)
        locate_packets(kernel, launch, true, first, packets);
    else
        locate_packets(kernel, launch, false, first, packets);
    EACH_PACKET(u)
    load_short_packet(kernel, (int)launch->n, (uint32_t)u * BLOCK + thread_index() <= last,
                      &packets[u]);
    if (info_of(kernel).scalars)
        fill_table(kernel, launch, first, items, &table);

    EACH_PACKET(u) {
        const factors f =
            info_of(kernel).scalars
                ? read_table(kernel, &table,
                             has_own_scalars(kernel, launch) ? packets[u].item_offset : 0)
                : make_factors(&launch->k);
        UNROLL
        for (int j = 0; j < SHORT_PACK; j++)
            update_slot(kernel, &f, &packets[u].elements[j], false);
        store_short_packet(kernel, &packets[u],
                           info_of(kernel).scalars && f.is_identity ? 0 : packets[u].length);
    }
}

#endif
