/* Merging threads' partials into one for each item, in an order that timing does not affect. */
#ifndef BLAS1_GPU_MERGE_H
#define BLAS1_GPU_MERGE_H

#include "gpu/kernels/packets.h"
#include "ops/results.h"

INLINE void write_partial(blas1_kernel kernel, uint64_t *words, const partial *reduced) {
    UNROLL
    for (int i = 0; i < MAX_PARTIAL_WORDS; i++)
        if (i < partial_words(accumulator_of(kernel, PRECISION)))
            words[i] = partial_word(accumulator_of(kernel, PRECISION), reduced, i);
}

INLINE void merge_words(blas1_kernel kernel, partial *reduced, const uint64_t *words,
                        bool other_block) {
    const accumulator a = accumulator_of(kernel, PRECISION);
    partial other;
    start_partial(a, &other);
    UNROLL
    for (int i = 0; i < MAX_PARTIAL_WORDS; i++)
        if (i < partial_words(accumulator_of(kernel, PRECISION)))
            /* NOLINTNEXTLINE(clang-analyzer-core.CallAndMessage): these words are all set */
            set_partial_word(a, &other, i,
                             other_block ? load_from_other_block(words + i) : words[i]);
    other.rank = (real_bits)other.rank; /* so that a float's is compared in 32 bits */
    merge_partials(a, reduced, &other);
}

INLINE uint64_t shuffle_word(uint64_t word, bool has_high_half, uint32_t distance) {
    const uint64_t low = shuffle_xor((uint32_t)word, distance);
    return has_high_half ? low | (uint64_t)shuffle_xor((uint32_t)(word >> 32), distance) << 32
                         : low;
}

/* The maximum over each group of `lanes` neighbouring threads, at most GROUP. All of them get
 * it. */
INLINE real_bits highest_of_lanes(real_bits word, bool has_high_half, uint32_t lanes) {
    NO_UNROLL
    for (uint32_t distance = lanes / 2; distance > 0; distance /= 2) {
        const real_bits other = (real_bits)shuffle_word(word, has_high_half, distance);
        word = other > word ? other : word;
    }
    return word;
}

/* Merges the partials of each `lanes` neighbouring threads, at most GROUP. All get the result. */
INLINE void merge_by_shuffles(blas1_kernel kernel, partial *reduced, uint32_t lanes) {
    const accumulator a = accumulator_of(kernel, PRECISION);
    NO_UNROLL
    for (uint32_t distance = lanes / 2; distance > 0; distance /= 2) {
        uint64_t words[MAX_PARTIAL_WORDS];
        UNROLL
        for (int i = 0; i < MAX_PARTIAL_WORDS; i++) {
            if (i >= partial_words(accumulator_of(kernel, PRECISION)))
                break;
            /* A float's rank has no high half. */
            words[i] = shuffle_word(partial_word(a, reduced, i),
                                    !is_search(a) || i == 1 || IS_DOUBLE, distance);
        }
        merge_words(kernel, reduced, words, false);
    }
}

/* The same for up to a whole block, through shared memory. Only the first thread gets the
 * result. */
INLINE void merge_lanes(blas1_kernel kernel, partial *reduced, uint32_t lanes) {
    SHARED uint64_t of_group[BLOCK / GROUP][MAX_PARTIAL_WORDS];
    const uint32_t group = thread_index() / GROUP;
    merge_by_shuffles(kernel, reduced, lanes < GROUP ? lanes : (uint32_t)GROUP);
    if (lanes <= GROUP)
        return;
    if (thread_index() % GROUP == 0)
        write_partial(kernel, of_group[group], reduced);
    block_barrier();
    if ((thread_index() & (lanes - 1)) == 0) {
        NO_UNROLL
        for (uint32_t i = 1; i < lanes / GROUP; i++)
            merge_words(kernel, reduced, of_group[group + i], false);
    }
}

/* Each block of an item stores its partial and takes a ticket. Only the block with the last ticket
 * returns true. Each of its threads has then merged a share of all the blocks' partials. */
INLINE bool collect_blocks(blas1_kernel kernel, const gpu_launch *launch, int64_t item,
                           uint32_t part, partial *reduced) {
    const int64_t words = partial_words(accumulator_of(kernel, PRECISION));
    const uint32_t blocks = launch->blocks_per_item;
    uint64_t *partials = launch->partials + item * blocks * words;
    SHARED bool is_last;
    if (thread_index() == 0) {
        write_partial(kernel, partials + part * words, reduced);
        is_last = take_ticket(&launch->tickets[item]) == blocks - 1;
        if (is_last)
            launch->tickets[item] = 0;
    }
    block_barrier();
    if (!is_last)
        return false;
    see_other_blocks();
    start_partial(accumulator_of(kernel, PRECISION), reduced);
    for (uint32_t i = thread_index(); i < blocks; i += BLOCK)
        merge_words(kernel, reduced, partials + i * words, true);
    return true;
}

/* Stores a result in device memory, or in the mailbox if it is for the host. */
INLINE void deliver(const gpu_launch *launch, int64_t place, encoded result) {
    if (!launch->tag) {
        store_encoded(launch->results, place, result);
        return;
    }
    const int per_part = result.part_size == 8 ? 2 : 1;
    uint64_t *words = (uint64_t *)launch->results + place * result.parts * per_part;
    UNROLL
    for (int i = 0; i < 4; i++)
        if (i < result.parts * per_part) {
            const uint64_t part = i < per_part ? result.part[0] : result.part[1];
            const uint32_t payload = (uint32_t)(per_part == 2 && i % 2 ? part >> 32 : part);
            store_for_host(words + i, (uint64_t)launch->tag << 32 | payload);
        }
}

#endif
