/* What a program's kernel is told.
 *
 * A block's threads form `groups` groups of `lanes` threads, and each group takes a row, so the
 * block takes a *tile* of rows. Usually a block takes tile after tile through all their sweeps. If
 * there are too few tiles, `parts` blocks share each, and a launch does one sweep: the block that
 * takes a tile's last ticket merges the subtotals, and runs the row code. A single block can do
 * several passes in one launch. */
#ifndef BLAS1_GPU_PROGRAM_LAUNCH_H
#define BLAS1_GPU_PROGRAM_LAUNCH_H

#include "ops/program/image.h"

enum {
    /* A thread has two slots of each lane register, which neighbouring threads load side by side.
     */
    SLOT_BYTES = 16,
    ACCESS_SLOTS = 3, /* that tell how to reach an operand */
    /* Four blocks with this much shared memory fit on a multiprocessor of an A100 or H100. */
    POOL_BYTES = 47 << 10,
    /* A smaller image travels in the kernel's argument. A larger one is first put in the scratch.
     */
    INLINE_IMAGE_WORDS = 240,
    TABLE_NAME_WORDS = TABLE_NAME_SIZE / sizeof(word),
    MAX_TABLES = 2 * MAX_PARAMETERS
};

typedef struct gpu_program_launch {
    uint32_t *tickets; /* one for the launch, then one for each tile */
    /* In the scratch: scalar registers between launches, and what blocks leave for the last one. */
    word *saved_uniforms, *saved_rows, *part_subtotals, *block_totals;
    const word *large_image;
    uint64_t *mailbox;
    word *bad_indices; /* pinned: for each table, its name once an index has missed it */
    uint32_t tag;
    uint32_t inline_words;

    uint16_t first_pass, end_pass;
    uint16_t sweep; /* within the pass, if there are parts */
    uint8_t is_first, is_last;
    uint32_t lanes, groups, parts, tile_blocks;
    uint32_t rows_are_closer; /* neighbouring threads are then in different groups */
    /* Where things are in the pool, after the image. */
    uint32_t uniforms_at, accesses_at, steps_at, rows_at, imports_at, accumulators_at, registers_at;

    word image[INLINE_IMAGE_WORDS];
} gpu_program_launch;

typedef struct gpu_upload_launch {
    word *to;
    uint64_t count;
    word words[INLINE_IMAGE_WORDS];
} gpu_upload_launch;

/* Whether one block has to act after all the others have done the pass. */
INLINE bool pass_needs_ending(const program_image *image, const program_pass *pass, bool is_last) {
    return range_length(pass->totals) > 0 || range_length(pass->epilogue) > 0 ||
           (is_last && range_length(image->results) > 0);
}

#endif
