/* A block's share of a reduction. Short items get a few threads each, and long ones many blocks. */
#ifndef BLAS1_GPU_SWEEP_REDUCE_H
#define BLAS1_GPU_SWEEP_REDUCE_H

#include "gpu/kernels/merge.h"

/* What a thread has found so far. */
typedef struct progress {
    partial reduced;
    partial dropped; /* Kahan's compensation, for sums in double; floats do not need it */
    /* For a search: the packet that holds the best element. Which of its elements that is gets
     * worked out only at the end. */
    chunk best;
    int64_t best_index;
} progress;

INLINE void sum_slots(blas1_kernel kernel, sum_scale scale, const slot *s, int slots, bool wide,
                      running_sums *acc) {
    clear_sums(kernel, acc);
    UNROLL
    for (int u = 0; u < MAX_SLOTS; u++) {
        UNROLL
        for (int j = 0; j < MAX_PACK; j++)
            if (u < slots && j < packet_elements(ELEMENT_SIZE, wide)) {
                vec v[MAX_OPERANDS];
                slot_element(&s[u], j, v);
                sum_step(kernel, scale, acc, v);
            }
    }
}

INLINE void partial_of_slots(blas1_kernel kernel, const slot *s, int slots, bool wide,
                             partial *reduced) {
    running_sums acc;
    sum_slots(kernel, AS_IS, s, slots, wide, &acc);
    const sum_scale scale = scale_needed(kernel, &acc);
    if (UNLIKELY(scale != AS_IS))
        sum_slots(kernel, scale, s, slots, wide, &acc);
    flush_sums(kernel, scale, &acc, reduced);
}

INLINE void add_slots(blas1_kernel kernel, const slot *s, int slots, bool wide, progress *p) {
    partial run;
    start_partial(accumulator_of(kernel, PRECISION), &run);
    partial_of_slots(kernel, s, slots, wide, &run);
    if (IS_DOUBLE)
        merge_compensated(accumulator_of(kernel, PRECISION), &p->reduced, &p->dropped, &run);
    else
        merge_partials(accumulator_of(kernel, PRECISION), &p->reduced, &run);
}

INLINE real_bits element_rank(blas1_kernel kernel, const chunk *c, int j) {
    const vec v = chunk_element(c, j);
    return rough_rank(accumulator_kind_of(kernel), vec_re(v), vec_im(v));
}

INLINE void update_best(blas1_kernel kernel, const slot *s, int64_t index, bool wide, progress *p) {
    const int pack = packet_elements(ELEMENT_SIZE, wide);
    real_bits rank = 0;
    UNROLL
    for (int j = 0; j < MAX_PACK; j++)
        if (j < pack) {
            const real_bits own = element_rank(kernel, &s->data[0], j);
            rank = own > rank ? own : rank;
        }
    rank = exact_rank(accumulator_kind_of(kernel), rank);
    if (rank > (real_bits)p->reduced.rank) {
        p->reduced.rank = rank;
        p->best = s->data[0];
        p->best_index = index;
    }
}

/* Finds the best element within the best packet. Padding matches only if every element has rank 0,
 * and then the thread's first element is the right answer. */
INLINE void pick_best(blas1_kernel kernel, bool wide, progress *p) {
    int first = 0;
    UNROLL
    for (int j = MAX_PACK - 1; j >= 0; j--)
        if (wide && MAX_PACK > 1 && element_rank(kernel, &p->best, j) >= (real_bits)p->reduced.rank)
            first = j;
    p->reduced.index = max64(0, p->best_index + first);
}

INLINE const blas1_operand *sweep_operand(blas1_kernel kernel, const gpu_launch *launch, int i) {
    return &launch->vectors[is_panel(kernel) && i > 0 ? 1 : i];
}

/* For mdot, an item is a panel of vectors. A short last panel is padded by repeating its last
 * vector. */
INLINE char *operand_address(blas1_kernel kernel, const gpu_launch *launch, int64_t item, int i) {
    if (is_panel(kernel))
        item = i == 0 ? 0 : min64(item * PANEL + i - 1, launch->count - 1);
    return item_address(sweep_operand(kernel, launch, i), item, ELEMENT_SIZE);
}

/* Reduces this thread's packets of one item, from `packet` on. */
INLINE void reduce_packets(blas1_kernel kernel, const gpu_launch *launch, int64_t item,
                           int64_t packet, bool wide, progress *p) {
    const op_info op = sweep_info_of(kernel);
    const int pack = packet_elements(ELEMENT_SIZE, wide);
    const int slots = slots_per_thread(kernel, ELEMENT_SIZE, wide);
    const int used_slots = op.writes && !wide && launch->serial ? 1 : slots;
    const int slot_distance = pack << launch->lanes_log2; /* elements between a thread's slots */
    const int64_t round = (int64_t)launch->blocks_per_item * (int64_t)(used_slots * slot_distance);
    char *base[MAX_OPERANDS] = {NULL, NULL, NULL, NULL, NULL};
    UNROLL
    for (int i = 0; i < MAX_OPERANDS; i++)
        if (i < op.vectors)
            base[i] = operand_address(kernel, launch, item, i);
    const factors f = op.writes ? shared_factors(kernel, launch) : make_factors(&launch->k);
    const int shift = wide ? head_shift(base[leading_operand(op)], launch->align_mask) : 0;
    p->best = padding_of(kernel);
    p->best_index = packet * pack - shift;

    NO_UNROLL
    for (int64_t index = packet * pack - shift; index < launch->n; index += round) {
        const extent first = extent_at(index, launch->n);
        slot s[MAX_SLOTS];
        UNROLL
        for (int u = 0; u < MAX_SLOTS; u++) {
            if (u >= slots)
                break;
            s[u].valid.from = u == 0 && wide ? first.from : 0;
            s[u].valid.to = u < used_slots ? first.to - u * slot_distance : 0;
            UNROLL
            for (int i = 0; i < MAX_OPERANDS; i++)
                if (i < op.vectors)
                    s[u].at[i] = (u ? s[u - 1].at[i] : base[i]) +
                                 element_offset(sweep_operand(kernel, launch, i),
                                                u ? slot_distance : index, wide);
        }
        load_slots(kernel, s, slots, wide);
        UNROLL
        for (int u = 0; u < MAX_SLOTS; u++) {
            if (u < slots && op.sweep == SWEEP_extreme)
                update_best(kernel, &s[u], index + (int64_t)(u * slot_distance), wide, p);
            if (u < slots && op.writes) {
                update_slot(kernel, &f, &s[u], wide);
                store_slot(kernel, &s[u], wide);
            }
        }
        if (op.sweep != SWEEP_extreme)
            add_slots(kernel, s, slots, wide, p);
    }
    if (op.sweep == SWEEP_extreme)
        pick_best(kernel, wide, p);
}

INLINE void deliver_item(blas1_kernel kernel, const gpu_launch *launch, int64_t item,
                         const partial *reduced) {
    const int results = sweep_info_of(kernel).results;
    double addend = 0;
    if (has_role(kernel, AS_ADDEND))
        addend = launch->source == SCALARS_BY_VALUE
                     ? launch->k.value[0].re
                     : read_part(launch->scalars[0].data, vector_type(PRECISION), 0);
    UNROLL
    for (int i = 0; i < PANEL; i++)
        if (i < results && (!is_panel(kernel) || item * PANEL + i < launch->count))
            deliver(launch, item * results + i,
                    encode_result(kernel, reduced, i, addend, (blas1_type)launch->result_type));
}

INLINE void deliver_words(blas1_kernel kernel, const gpu_launch *launch, int64_t item,
                          const partial *reduced) {
    const accumulator a = accumulator_of(kernel, PRECISION);
    EACH_WORD(a, i) {
        const encoded word = {{partial_word(a, reduced, i), 0}, 1, 8, true};
        if (!is_panel(kernel) || item * PANEL + i / words_per_result(a) < launch->count)
            deliver(launch, item * partial_words(a) + i, word);
    }
}

INLINE void reduce_block(blas1_kernel kernel, const gpu_launch *launch, bool wide) {
    const int64_t items = is_panel(kernel) ? divide_up(launch->count, PANEL) : launch->count;
    const uint32_t lanes = 1U << launch->lanes_log2;
    const uint32_t lane = thread_index() & (lanes - 1);
    const bool is_split = launch->blocks_per_item > 1;
    /* Neighbouring blocks take the same part of different items. So a vector that the items share
     * is read from memory once, and then from cache. */
    const uint32_t part = !is_split    ? 0
                          : items == 1 ? block_index()
                                       : block_index() / (uint32_t)items;
    const int64_t item =
        is_split ? block_index() - part * (uint32_t)items
                 : ((int64_t)block_index() * BLOCK + thread_index()) >> launch->lanes_log2;
    progress p;
    start_partial(accumulator_of(kernel, PRECISION), &p.reduced);
    start_partial(accumulator_of(kernel, PRECISION), &p.dropped);
    await_earlier_work();
    if (item < items)
        reduce_packets(kernel, launch, item,
                       (int64_t)part * BLOCK * slots_per_thread(kernel, ELEMENT_SIZE, wide) + lane,
                       wide, &p);

    /* If an item is split among blocks, the last to finish loops a second time, to merge the
     * blocks' partials. */
    for (bool is_complete = !is_split;; is_complete = true) {
        merge_lanes(kernel, &p.reduced, lanes);
        if (is_complete)
            break;
        if (!collect_blocks(kernel, launch, item, part, &p.reduced))
            return;
    }
    if (lane != 0 || item >= items)
        return;
    if (info_of(kernel).sweep != SWEEP_extreme &&
        UNLIKELY(launch->result_type == PARTIAL_WORDS_TYPE))
        deliver_words(kernel, launch, item, &p.reduced);
    else
        deliver_item(kernel, launch, item, &p.reduced);
}

#endif
