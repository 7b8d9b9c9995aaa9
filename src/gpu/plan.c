/* The shape of a launch: which of a kernel's forms, and how its threads share the work. */
#include "gpu/state.h"

/* Measured on an H100, on odd lengths. Counts of blocks follow from the device's own properties. */
enum {
    LINE_BYTES = 128,
    ALIGNED_FROM_BYTES = 256, /* a shorter item loses more to idle threads than alignment gains */
    /* An item with no more threads than this is limited by L1, so each thread does one round. */
    ONE_ROUND_THREADS = 8,
    SINGLE_BLOCK_TILES = 2, /* one block does this many tiles faster than two can merge */
    ROUNDS_PER_BLOCK = 4,   /* below this, more blocks than one wave only add partials */
    MAX_WAVES = 16,
    /* A strided update slows down once a thread's elements span more bytes of cache than this. */
    MAX_SLOTS_SPAN = 32,
    SCATTERED_TILE = 64,
    MAX_SHORT_ITEMS = 16 * BLOCK /* in one block, with room to spare */
};

/* What planning needs to know about a call's vectors. */
typedef struct layout {
    int size;            /* of an element */
    int spacing;         /* the most bytes from an element to the next, up to a line's */
    bool dense;          /* every increment is 1 */
    bool serial;         /* an output has increment 0 */
    bool far_apart;      /* the items of one block may be 2^31 elements apart */
    uintptr_t lead_bits; /* the union of the bits of all items' addresses in the leading vector */
} layout;

static layout layout_of(const blas1_call *call, const gpu_launch *launch) {
    const op_info op = info_of(call->kernel);
    layout l = {type_size(call->vectors[0].type), 1, true, false, false, 0};
    for (int i = 0; i < op.vectors; i++) {
        const blas1_operand *vector = &launch->vectors[i];
        const uintptr_t stride =
            launch->count > 1 ? (uintptr_t)vector->stride * (unsigned)l.size : 0;
        const uintptr_t bits =
            vector->indirect ? ~(uintptr_t)0 : (uintptr_t)vector->data | stride | (0 - stride);
        const uint64_t inc = magnitude64(vector->inc);
        l.spacing = (int)max64(l.spacing, inc < LINE_BYTES ? (int64_t)inc * l.size : LINE_BYTES);
        l.dense &= vector->inc == 1;
        l.far_apart |= magnitude64(vector->stride) >= (uint64_t)(INT32_MAX / MAX_SHORT_ITEMS);
        l.serial |= vector->inc == 0 && has_bit(op.writes, i);
        if (i == leading_operand(op))
            l.lead_bits = bits;
    }
    return l;
}

/* The most packets that an item can have, counting those that alignment adds. */
static int64_t count_packets(const layout *l, const gpu_launch *launch) {
    const int64_t shift = (int64_t)(l->lead_bits & launch->align_mask) / l->size;
    return (launch->n - 1 + shift) / packet_elements(l->size, l->dense) + 1;
}

/* The boundary at which packets start. Aligning leaves threads idle before an item's first element,
 * so only a longer item can afford a wider boundary. */
static uint32_t alignment_mask(const layout *l, const gpu_launch *launch, bool is_update) {
    const int64_t bytes = l->dense ? min64(launch->n, INT32_MAX) * l->size : 0;
    if (is_update && bytes / LINE_BYTES >= 32)
        return LINE_BYTES - 1;
    return bytes >= ALIGNED_FROM_BYTES ? WIDE_BYTES - 1 : 0;
}

static int64_t resident_threads(const gpu_properties *properties) {
    return (int64_t)properties->multiprocessors * properties->threads_per_multiprocessor;
}

/* How many of an update's packets go to each block. */
static int64_t update_tile(const gpu_properties *properties, blas1_kernel kernel, const layout *l,
                           int64_t packets) {
    const int slots = slots_per_thread(kernel, l->size, l->dense);
    if (l->dense || is_combination(kernel))
        return (int64_t)BLOCK * slots;
    if (MAX_SLOTS_SPAN / l->spacing > 1)
        return BLOCK * min64(slots, MAX_SLOTS_SPAN / l->spacing);
    /* Scattered elements are slow. With only a few waves of full blocks, some multiprocessors would
     * finish long before others, so the blocks get less work each. */
    return packets <= MAX_WAVES * resident_threads(properties) ? SCATTERED_TILE : BLOCK;
}

static gpu_plan plan_update(const gpu_properties *properties, const blas1_call *call,
                            const layout *l, gpu_launch *launch) {
    const int64_t items = is_combination(call->kernel) ? 1 : launch->count;
    launch->align_mask = alignment_mask(l, launch, true);
    launch->packets = count_packets(l, launch);
    const int64_t tile = update_tile(properties, call->kernel, l, launch->packets * items);
    launch->block_packets = (uint32_t)tile;
    launch->packets_inverse = launch->packets < tile ? small_inverse((uint32_t)launch->packets) : 0;
    return (gpu_plan){l->dense ? FORM_WIDE : FORM_NARROW,
                      l->serial ? divide_up(items, BLOCK)
                                : divide_up(launch->packets * items, tile)};
}

static gpu_plan plan_reduction(const gpu_properties *properties, const blas1_call *call,
                               const layout *l, gpu_launch *launch) {
    gpu_plan plan = {l->dense ? FORM_WIDE : FORM_NARROW, 0};
    const int64_t items = is_panel(call->kernel) ? divide_up(launch->count, PANEL) : launch->count;
    const int slots = slots_per_thread(call->kernel, l->size, l->dense);
    const int64_t resident = resident_threads(properties);
    launch->align_mask = alignment_mask(l, launch, false);
    /* How many threads could take an item in one round. */
    const int64_t useful_threads = l->serial ? 1 : (count_packets(l, launch) - 1) / slots + 1;

    /* If there are enough items to fill the device, fewer threads share each and do several rounds,
     * which leaves less to merge. */
    const bool has_costly_merge = info_of(call->kernel).sweep == SWEEP_extreme ||
                                  (l->size == 2 && useful_threads > GROUP / 2);
    const int64_t rounds =
        useful_threads > ONE_ROUND_THREADS && items * min64(useful_threads, GROUP) >= resident
            ? (has_costly_merge ? 4 : 2)
            : 1;
    while (launch->lanes_log2 < BLOCK_LOG2 && (rounds << launch->lanes_log2) < useful_threads)
        launch->lanes_log2++;
    const int64_t tiles = divide_up(useful_threads, BLOCK);
    int64_t blocks = 1;
    if (tiles > SINGLE_BLOCK_TILES && items <= MAX_TICKETS && launch->lanes_log2 == BLOCK_LOG2) {
        const int64_t room =
            PARTIAL_WORDS / partial_words(accumulator_of(call->kernel, call->precision));
        const int64_t one_wave = max64(1, resident / BLOCK / 2); /* registers allow half */
        /* Several waves of blocks balance the load at the end. They are used only if each block
         * still has many rounds to do. */
        const int64_t wanted = max64(one_wave, min64(tiles, INT32_MAX) * items / ROUNDS_PER_BLOCK);
        const int64_t most = max64(1, min64(min64(wanted, one_wave * MAX_WAVES), room) / items);
        blocks = divide_up(tiles, divide_up(tiles, most));
    }
    launch->blocks_per_item = (uint32_t)blocks;
    plan.blocks = divide_up(items << launch->lanes_log2, BLOCK) * blocks;
    return plan;
}

static gpu_plan plan_short_update(const blas1_call *call, const layout *l, gpu_launch *launch) {
    const uint32_t in_block = (uint32_t)short_update_packets(call->kernel, l->size) * BLOCK;
    const int pack = SHORT_PACKET_ELEMENTS(l->size);
    launch->packets = pack == 1 ? launch->n : launch->n / pack + 1;
    launch->packets_inverse = small_inverse((uint32_t)launch->packets);
    uint32_t items = in_block / (uint32_t)launch->packets;
    if (launch->source == SCALARS_PER_ITEM)
        items = (uint32_t)min64(items, table_items(call->kernel));
    /* If the items lie end to end, each block then starts at a sector's boundary. */
    launch->block_items = items >= 64 ? items - items % 8 : items;
    return (gpu_plan){FORM_SHORT, divide_up(launch->count, launch->block_items)};
}

static gpu_plan plan_short_reduction(const blas1_call *call, const layout *l, gpu_launch *launch) {
    while (short_run_length(call->kernel, l->size) << launch->lanes_log2 < launch->n)
        launch->lanes_log2++;
    launch->run_length = (uint32_t)((launch->n - 1) >> launch->lanes_log2) + 1;
    return (gpu_plan){FORM_SHORT, divide_up(launch->count << launch->lanes_log2,
                                            (int64_t)BLOCK * short_runs(call->kernel))};
}

static bool uses_short_form(const blas1_call *call, const layout *l, const gpu_launch *launch) {
    const op_info op = info_of(call->kernel);
    if (launch->count == 1 || !l->dense || l->far_apart || !has_short_form(call->kernel, l->size))
        return false;
    /* The short searches keep only the index, but the numerics check asks for the value. */
    if (op.sweep == SWEEP_extreme && call->result.type != BLAS1_TYPE_I64)
        return false;
    if (op.results)
        return launch->n <=
               (int64_t)GROUP / short_runs(call->kernel) * short_run_length(call->kernel, l->size);
    /* Items that are whole aligned packets suit the wide form. The pointers of a pointer batch
     * cannot be seen from here, and are assumed to be aligned. */
    const bool indirect = launch->vectors[0].indirect;
    const bool is_whole =
        ((uintptr_t)launch->n * (unsigned)l->size | (indirect ? 0 : l->lead_bits)) % WIDE_BYTES ==
        0;
    /* The short form loads x before it reads alpha, but x may be null where a host-mode alpha is
     * 0. */
    const bool may_lack_x = skips_zero_alpha(call->kernel) && indirect &&
                            launch->source == SCALARS_PER_ITEM &&
                            call->pointer_mode == BLAS1_POINTER_MODE_HOST;
    return launch->n < ALIGNED_FROM_BYTES / l->size && !is_whole && !may_lack_x;
}

int64_t blas1_gpu_item_limit(const blas1_call *call) {
    const op_info op = info_of(call->kernel);
    if (op.sweep == SWEEP_combine)
        return MAX_COMBINED;
    if (op.results && call->pointer_mode == BLAS1_POINTER_MODE_HOST)
        return MAILBOX_WORDS / (mailbox_words(call->result.type) * call->result.stride);
    /* An update's item needs at most n / BLOCK + 2 blocks, and in a large batch a reduction's needs
     * one. */
    return call->count == 1 ? 1 : max64(1, MAX_BLOCKS / (op.results ? 1 : call->n / BLOCK + 2));
}

gpu_plan blas1_gpu_plan(const gpu_properties *properties, const blas1_call *call,
                        gpu_launch *launch) {
    const layout l = layout_of(call, launch);
    launch->serial = l.serial;
    launch->lanes_log2 = 0;
    launch->blocks_per_item = 1;
    if (uses_short_form(call, &l, launch))
        return info_of(call->kernel).results ? plan_short_reduction(call, &l, launch)
                                             : plan_short_update(call, &l, launch);
    return info_of(call->kernel).results ? plan_reduction(properties, call, &l, launch)
                                         : plan_update(properties, call, &l, launch);
}
