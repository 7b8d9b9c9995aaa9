/* A block's share of a reduction of many short, dense items. These are limited by instruction
 * count, not by memory, so they use 32-bit indices and take each item in one round. A "run" is the
 * neighbouring elements of an item that one thread takes. */
#ifndef BLAS1_GPU_SHORT_REDUCE_H
#define BLAS1_GPU_SHORT_REDUCE_H

#include "gpu/kernels/sweep_reduce.h"

enum { MAX_RUNS = 2, RUN_SLOTS = IS_16_BIT ? 24 : 12 };

INLINE int run_slots(blas1_kernel kernel) {
    return short_run_length(kernel, ELEMENT_SIZE) + loads_pairs(kernel, ELEMENT_SIZE);
}

/* 1 if a lone element comes before the first whole word. */
INLINE int lone_head(const char *start) {
    return head_shift(start, WORD_ALIGN_MASK);
}

INLINE void load_pairs(blas1_kernel kernel, const char *start, int length, slot *s) {
    const chunk padding = padding_of(kernel);
    const int head = lone_head(start);
    const int rest = length - head;
    const extent before = {0, length > 0 && head};
    const extent after = {0, rest > 0 && rest % 2};
    const char *words = start + (size_t)head * ELEMENT_SIZE;
    s[0].data[0] = load_elements(start, before, false, padding);
    UNROLL
    for (int u = 1; u < RUN_SLOTS - 1; u += 2) {
        s[u].data[0] = s[u + 1].data[0] = padding;
        if (u < rest)
            s[u].data[0].word[0] = GLOBAL(const uint32_t, words)[u / 2];
        s[u + 1].data[0].word[0] = s[u].data[0].word[0] >> 16;
    }
    s[RUN_SLOTS - 1].data[0] =
        load_elements(start + (int64_t)(length - 1) * ELEMENT_SIZE, after, false, padding);
}

/* A thread's elements of an item lie side by side, so that one address serves them all. */
INLINE void load_run(blas1_kernel kernel, char *const *start, int length, slot *s) {
    const chunk padding = padding_of(kernel);
    UNROLL
    for (int u = 0; u < RUN_SLOTS; u++) {
        UNROLL
        for (int i = 0; i < MAX_OPERANDS; i++) {
            s[u].at[i] = start[i < info_of(kernel).vectors ? i : 0] + (size_t)u * ELEMENT_SIZE;
            s[u].data[i] = cleared_chunk();
        }
        s[u].valid.from = 0;
        s[u].valid.to = u < length;
        if (!loads_pairs(kernel, ELEMENT_SIZE) && u < run_slots(kernel))
            load_narrow_slot(kernel, &s[u], padding);
    }
    if (loads_pairs(kernel, ELEMENT_SIZE))
        load_pairs(kernel, start[0], length, s);
}

/* This is separate from sum_slots, since clang takes minutes to compile that with so many slots. */
INLINE void sum_run(blas1_kernel kernel, sum_scale scale, const slot *s, running_sums *acc) {
    clear_sums(kernel, acc);
    UNROLL
    for (int u = 0; u < RUN_SLOTS; u++)
        if (u < run_slots(kernel)) {
            vec v[MAX_OPERANDS];
            slot_element(&s[u], 0, v);
            sum_step(kernel, scale, acc, v);
        }
}

INLINE void partial_of_run(blas1_kernel kernel, const slot *s, partial *reduced) {
    running_sums acc;
    sum_run(kernel, AS_IS, s, &acc);
    const sum_scale scale = scale_needed(kernel, &acc);
    if (UNLIKELY(scale != AS_IS))
        sum_run(kernel, scale, s, &acc);
    flush_sums(kernel, scale, &acc, reduced);
}

/* The index of the extreme among the runs of `lanes` neighbouring threads. Padding can tie for the
 * best only if every element has rank 0, and then the item's first element wins. */
INLINE uint32_t search_runs(blas1_kernel kernel, const slot *s, uint32_t first_index,
                            uint32_t lanes) {
    real_bits ranks[RUN_SLOTS];
    real_bits best = 0;
    uint32_t inverted_index = 0; /* complemented, so that the maximum is the lowest index */
    UNROLL
    for (int u = 0; u < RUN_SLOTS; u++) {
        ranks[u] = u < run_slots(kernel) ? element_rank(kernel, &s[u].data[0], 0) : 0;
        best = ranks[u] > best ? ranks[u] : best;
    }
    best = highest_of_lanes(exact_rank(accumulator_kind_of(kernel), best), IS_DOUBLE, lanes);
    UNROLL
    for (int u = RUN_SLOTS - 1; u >= 0; u--)
        if (u < run_slots(kernel) && ranks[u] >= best)
            inverted_index = ~(uint32_t)u;
    return ~(uint32_t)highest_of_lanes(inverted_index ? inverted_index - first_index : 0, false,
                                       lanes);
}

/* The same for 16-bit elements. Their ranks end in 13 zero bits, so the complemented index is
 * packed in there, and one maximum finds both. */
INLINE uint32_t search_pairs(blas1_kernel kernel, const slot *s, const char *start,
                             uint32_t first_index, int length, uint32_t lanes) {
    const uint32_t places = 0xfff;
    const uint32_t nan_key = (uint32_t)nan_rank(accumulator_kind_of(kernel)) + places;
    uint32_t best = 0;
    UNROLL
    for (uint32_t u = 0; u < RUN_SLOTS; u++) {
        const uint32_t numbered = (uint32_t)element_rank(kernel, &s[u].data[0], 0) + (places - u);
        const uint32_t key = numbered < nan_key + places - u ? numbered : nan_key + places - u;
        best = key > best ? key : best;
    }
    const int winner = (int)(~best & places);
    const int place = winner == RUN_SLOTS - 1 ? length - 1
                      : winner                ? winner - 1 + lone_head(start)
                                              : 0;
    return ~(uint32_t)highest_of_lanes((best | places) - (first_index + (uint32_t)place), false,
                                       lanes) &
           places;
}

INLINE void reduce_short_block(blas1_kernel kernel, const gpu_launch *launch) {
    const int items = short_runs(kernel);
    const uint32_t lanes = 1U << launch->lanes_log2;
    const uint32_t lane = thread_index() & (lanes - 1);
    const uint32_t groups = BLOCK >> launch->lanes_log2;
    const uint32_t in_block = groups * (uint32_t)items;
    const int64_t first = (int64_t)((uint64_t)block_index() * in_block);
    const uint32_t last = (uint32_t)min64((int64_t)MAX_RUNS * BLOCK, launch->count - first) - 1;
    const uint32_t first_index = lane * launch->run_length;
    const int left = (int)launch->n - (int)first_index;
    const int length = left < (int)launch->run_length ? left : (int)launch->run_length;
    uint32_t item_offset[MAX_RUNS];
    char *start[MAX_RUNS][BLAS1_MAX_VECTORS];
    slot s[MAX_RUNS][RUN_SLOTS];
    await_earlier_work();
    /* Threads past the end repeat the last item, since all must join in the shuffles. */
    UNROLL
    for (int k = 0; k < MAX_RUNS; k++) {
        item_offset[k] = (thread_index() >> launch->lanes_log2) + (uint32_t)k * groups;
        UNROLL
        for (int i = 0; i < BLAS1_MAX_VECTORS; i++)
            if (k < items && i < info_of(kernel).vectors)
                start[k][i] =
                    near_address(&launch->vectors[i], launch->vectors[0].indirect, first,
                                 item_offset[k] < last ? item_offset[k] : last, first_index);
    }
    UNROLL
    for (int k = 0; k < MAX_RUNS; k++)
        if (k < items)
            load_run(kernel, start[k], length, s[k]);
    UNROLL
    for (int k = 0; k < MAX_RUNS; k++) {
        if (k >= items)
            break;
        partial reduced;
        if (info_of(kernel).sweep == SWEEP_extreme) {
            reduced.index =
                IS_16_BIT ? search_pairs(kernel, s[k], start[k][0], first_index, length, lanes)
                          : search_runs(kernel, s[k], first_index, lanes);
            reduced.rank = 0;
        } else {
            partial_of_run(kernel, s[k], &reduced);
            merge_by_shuffles(kernel, &reduced, lanes);
        }
        if (lane == 0 && item_offset[k] <= last)
            deliver_item(kernel, launch, first + item_offset[k], &reduced);
    }
}

#endif
