/* What the host's lane machine is given: a block of elements, and registers in the first cache. */
#ifndef BLAS1_HOST_PROGRAM_LANE_BLOCK_H
#define BLAS1_HOST_PROGRAM_LANE_BLOCK_H

#include "ops/program/image.h"

/* Every instruction takes whole chunks of this many lanes. The lanes after a block's last element
 * repeat its first, so they raise no exception of their own. And since the maths library's scalar
 * forms are then never used for a remainder, a result does not depend on its element's place. */
enum { CHUNK = 16 };

/* Where a register's lanes are now: in its own buffer, or in an array that it was loaded from or
 * stored to. */
typedef struct lane_register {
    char *at;
    intptr_t step; /* in bytes from chunk to chunk; 0 if one chunk stands for all */
} lane_register;

/* An operand's part of the block. Its strides are in bytes. */
typedef struct operand_view {
    uintptr_t at;
    int64_t across, down;
} operand_view;

typedef struct lane_block {
    const program_image *image;
    int width, height;
    operand_view *views; /* for each strided operand */
    lane_register *registers;
    char *buffers; /* register i's own is `pitch` bytes after that of register i - 1 */
    intptr_t pitch;

    /* Accumulator i has `subtotal_lanes` high words from 2 * i * subtotal_lanes on, then as many
     * low ones. With one lane, all of the block's elements go into it. */
    word *subtotals;
    int subtotal_lanes;
    word *totals;   /* only for row code: the scalar registers that its reductions go to */
    int *bad_table; /* gets the number of a table that an index missed */
} lane_block;

typedef void lane_machine(const lane_block *block, code_range range);

#endif
