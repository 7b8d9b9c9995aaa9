#include "gpu/program_plan.h"

#include "gpu/launch.h"

enum {
    /* A launch costs about as much as this many rounds of loads in one block. */
    ROUNDS_OF_ONE_BLOCK = 2,
    /* Threads that load whole cache lines together. */
    COALESCING_LANES = 8,
    ROUNDS_IN_A_ROW = 4
};

/* In slots, for passes that share a launch. */
typedef struct pool_needs {
    int64_t fixed, steps, row_words, imports, accumulators, registers;
} pool_needs;

static int64_t slots_for(int64_t words) {
    return divide_up(words, SLOT_BYTES / sizeof(word));
}

static void add_needs(const program_image *image, const program_pass *pass, pool_needs *needs) {
    needs->row_words = max64(needs->row_words, pass->row_registers);
    needs->accumulators = max64(needs->accumulators, range_length(pass->totals));
    for (int i = pass->first_sweep; i < pass->end_sweep; i++) {
        const program_sweep *sweep = &sweeps_of(image)[i];
        needs->steps = max64(needs->steps, sweep->body.end - sweep->loads.first);
        needs->imports = max64(needs->imports, range_length(sweep->imports));
        needs->accumulators = max64(needs->accumulators, range_length(sweep->accumulators));
        needs->registers = max64(needs->registers, 2 * max64(sweep->registers, 1));
    }
}

/* The most groups of this many lanes that a block has room for. */
static int64_t groups_that_fit(const pool_needs *needs, int64_t lanes) {
    const int64_t each = slots_for(needs->row_words) + needs->imports +
                         lanes * (needs->accumulators + needs->registers);
    return min64(BLOCK / lanes,
                 (POOL_BYTES / SLOT_BYTES - needs->fixed - needs->steps) / max64(each, 1));
}

/* In whole waves, where there is room for one. */
static int64_t lanes_that_fit(const pool_needs *needs, int64_t groups) {
    const int64_t left = (POOL_BYTES / SLOT_BYTES - needs->fixed - needs->steps) / groups -
                         slots_for(needs->row_words) - needs->imports;
    const int64_t lanes =
        min64(BLOCK / groups, left / max64(needs->accumulators + needs->registers, 1));
    return lanes >= GROUP ? lanes / GROUP * GROUP : lanes;
}

/* How many times a single thread would go round its loop for one row. */
static int64_t rounds_of_row(const program_image *image, const program_pass *pass) {
    const int64_t length = extents_of(image, pass)[0];
    if (pass->inner == 0)
        return 0;
    const int64_t runs = pass->inner_rank > 1 ? pass->inner / length : 1;
    return divide_up(runs * divide_up(length, SLOT_BYTES / (image->is_wide ? 8 : 4)), 2);
}

static bool has_rows(const program_pass *pass) {
    return pass->row_registers > 0;
}

/* Few lanes to a row spread the cost of merging them, but the device must be filled. */
static void share_rows(const program_pass *pass, int64_t rounds, const pool_needs *needs,
                       int64_t blocks, gpu_program_launch *l) {
    const int64_t widest = lanes_that_fit(needs, 1);
    const int64_t least = pass->rows_are_closer ? 1 : min64(COALESCING_LANES, rounds);
    const int64_t closest = pass->rows_are_closer ? min64(GROUP, pass->rows) : 1;
    int64_t lanes = 1;
    while (2 * lanes <= widest && groups_that_fit(needs, 2 * lanes) >= closest && lanes < rounds &&
           (lanes < least || (!pass->rows_are_closer && lanes * ROUNDS_IN_A_ROW < rounds) ||
            pass->rows < blocks * groups_that_fit(needs, lanes)))
        lanes *= 2;
    int64_t groups = max64(1, min64(groups_that_fit(needs, lanes), pass->rows));
    if (pass->rows_are_closer && groups > GROUP)
        groups = groups / GROUP * GROUP;
    l->groups = (uint32_t)groups;
    l->lanes = (uint32_t)max64(lanes, min64(rounds, lanes_that_fit(needs, groups)));
    l->rows_are_closer = pass->rows_are_closer;
}

/* Splitting a tile needs scratch for its rows' registers and for each part's subtotals. */
static void share_blocks(const program_pass *pass, int64_t rounds, const pool_needs *needs,
                         const program_resources *resources, gpu_program_launch *l) {
    const int64_t tiles = max64(1, divide_up(pass->rows, l->groups));
    const int64_t total_words = 2 * (int64_t)range_length(pass->totals);
    const int64_t tile_blocks = min64(min64(tiles, resources->blocks),
                                      max64(1, resources->scratch_words / max64(total_words, 1)));
    const int64_t thread_rounds = divide_up(rounds, l->lanes);
    int64_t parts =
        min64(resources->blocks / tiles, thread_rounds / (has_rows(pass) ? ROUNDS_IN_A_ROW : 1));
    if (parts > 1 && pass->rows > 0) {
        const int64_t saved = pass->end_sweep - pass->first_sweep > 1 ? pass->row_registers : 0;
        const int64_t room = (resources->scratch_words - tiles * total_words) / pass->rows - saved;
        parts = min64(parts, needs->accumulators > 0 ? room / (2 * needs->accumulators)
                             : room < 0              ? 1
                                                     : parts);
    }
    const bool is_split =
        parts > 1 && pass->rows > 0 && tiles == tile_blocks && tiles < resources->tickets;
    /* No part should have more rounds than it must, and then no more parts than that takes. */
    l->parts = is_split ? (uint32_t)divide_up(thread_rounds, divide_up(thread_rounds, parts)) : 1;
    l->tile_blocks = (uint32_t)tile_blocks;
}

static void lay_out_pool(const program_image *image, const pool_needs *needs,
                         gpu_program_launch *l) {
    const int64_t threads = (int64_t)l->lanes * l->groups;
    l->uniforms_at = (uint32_t)slots_for(l->inline_words);
    l->accesses_at = l->uniforms_at + (uint32_t)slots_for(image->uniforms);
    l->steps_at = l->accesses_at + ACCESS_SLOTS * image->strided_operands;
    l->rows_at = l->steps_at + (uint32_t)needs->steps;
    l->imports_at = l->rows_at + (uint32_t)slots_for(l->groups * needs->row_words);
    l->accumulators_at = l->imports_at + (uint32_t)(l->groups * needs->imports);
    l->registers_at = l->accumulators_at + (uint32_t)(threads * needs->accumulators);
}

/* Whether one block does the pass sooner than a launch of its own would. */
static bool is_short(const program_image *image, int number, const pool_needs *needs) {
    const program_pass *pass = &passes_of(image)[number];
    pool_needs with_pass = *needs;
    add_needs(image, pass, &with_pass);
    return !has_rows(pass) && lanes_that_fit(&with_pass, 1) > 0 &&
           rounds_of_row(image, pass) <= ROUNDS_OF_ONE_BLOCK * lanes_that_fit(&with_pass, 1);
}

bool blas1_gpu_plan_program(const program_image *image, int first_pass,
                            const program_resources *resources, gpu_program_launch *l) {
    pool_needs needs = {.fixed = slots_for(l->inline_words) + slots_for(image->uniforms) +
                                 (int64_t)ACCESS_SLOTS * image->strided_operands};
    int end = first_pass;
    for (; end < image->passes && is_short(image, end, &needs); end++)
        add_needs(image, &passes_of(image)[end], &needs);
    const program_pass *pass = &passes_of(image)[first_pass];
    const bool is_alone =
        image->passes == 0 ||
        (end > first_pass &&
         (end > first_pass + 1 || pass_needs_ending(image, pass, end == image->passes)));
    if (!is_alone)
        add_needs(image, pass, &needs);
    if (lanes_that_fit(&needs, 1) < 1)
        return false;
    l->first_pass = (uint16_t)first_pass;
    l->end_pass = (uint16_t)(is_alone ? end : first_pass + 1);
    l->lanes = (uint32_t)lanes_that_fit(&needs, 1);
    l->groups = l->parts = l->tile_blocks = 1;
    l->rows_are_closer = false;
    if (!is_alone) {
        const int64_t rounds = rounds_of_row(image, pass);
        if (has_rows(pass))
            share_rows(pass, rounds, &needs, resources->blocks, l);
        share_blocks(pass, rounds, &needs, resources, l);
    }
    lay_out_pool(image, &needs, l);
    return true;
}
