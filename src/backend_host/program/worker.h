/* One thread's work on a pass.
 *
 * Lanes usually run *along* a row, and the scalar machine runs the row's code. Where rows are
 * short, or lie closer than their own elements do, lanes run *across* a tile of rows instead: the
 * sweep takes one inner position at a time, and a wide lane machine runs the rows' code.
 *
 * Sums are cut into pieces by the shape alone, and the pieces are merged in order. So the bits do
 * not depend on which threads take them. */
#ifndef BLAS1_HOST_PROGRAM_WORKER_H
#define BLAS1_HOST_PROGRAM_WORKER_H

#include "backend_host/program/lane_block.h"

/* Things that are numbered from 0, and taken in pieces. */
typedef struct cut {
    int64_t count, per_piece, pieces;
} cut;

typedef struct pass_layout {
    const program_image *image;
    const program_pass *pass;
    lane_machine *machine, *row_machine;
    bool goes_across;
    int lanes; /* of a subtotal: 1, or a tile's */
    /* The axes that lanes run along are cut into blocks of the first two. */
    int first_axis, rank;
    int width, height;
    int64_t blocks_across, blocks_down;
    cut tiles; /* along rows, a tile is one row */
    cut steps; /* of a sweep: blocks, or across rows single positions */
} pass_layout;

typedef struct worker {
    word *scalars;
    uintptr_t *origins; /* for each strided operand, where the tile starts */
    lane_block sweep, rows;
    word *subtotals, *piece_subtotals;
    int bad_table;
} worker;

enum { NO_BAD_TABLE = 256 };

/* worker.c */
void blas1_lay_out_pass(const program_image *image, const program_pass *pass,
                        lane_machine *const *machines, pass_layout *layout);
/* Returns how many bytes a worker takes, and places one at `memory` unless that is null. */
size_t blas1_place_worker(const program_image *image, char *memory, worker *w);
/* Before a worker's first tile of a pass, once its uniform registers are set. */
void blas1_start_rows(const pass_layout *layout, worker *w);
void blas1_start_tile(const pass_layout *layout, worker *w, int64_t tile);
/* Readies `w` to take steps of the tile that `owner`, which may be `w`, has started. */
void blas1_join_sweep(const pass_layout *layout, const program_sweep *sweep, const worker *owner,
                      worker *w);
void blas1_run_piece(const pass_layout *layout, const program_sweep *sweep, worker *w,
                     int64_t piece, word *subtotals);
void blas1_merge_piece(const program_image *image, code_range reductions, int lanes, word *into,
                       const word *piece);
/* Takes the sweep's results from w->subtotals, and runs the row code that follows. */
void blas1_finish_sweep(const pass_layout *layout, const program_sweep *sweep, worker *w,
                        int64_t tile);

static inline size_t subtotal_words_of(const pass_layout *layout, code_range reductions) {
    return (size_t)2 * (size_t)range_length(reductions) * (size_t)layout->lanes;
}

#endif
