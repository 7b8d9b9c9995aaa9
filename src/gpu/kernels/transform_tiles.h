/* A block's tile of a transform that transposes. */
#ifndef BLAS1_GPU_TRANSFORM_TILES_H
#define BLAS1_GPU_TRANSFORM_TILES_H

#include "gpu/kernels/transform_compute.h"

enum { ELEMENTS_LOG2 = TILE_LOG2 - 8, USUAL_WIDTH_LOG2 = TILE_LOG2 - USUAL_HEIGHT_LOG2 };

/* A tile's corner in x and z, and how much of the tile lies within the arrays. */
typedef struct tile {
    uint64_t x, z;
    int width, height;
    bool is_first; /* of its row */
} tile;

INLINE tile locate_tile(const gpu_transform_launch *launch) {
    const int width = 1 << launch->width_log2;
    const int height = TILE >> launch->width_log2;
    uint64_t carry = (uint64_t)launch->first + block_index();
    tile t = {0, 0, 0, 0, false};
    NO_UNROLL
    for (uint32_t i = 0; i < launch->rank; i++) {
        const gpu_axis *axis = &launch->axes[i];
        const uint64_t next = i + 1 == launch->rank ? 0 : carry / (uint64_t)axis->extent;
        const int64_t digit = (int64_t)(carry - next * (uint64_t)axis->extent);
        t.x += carry * (uint64_t)axis->x_step;
        t.z += carry * (uint64_t)axis->z_step;
        if (i == 0) {
            t.width =
                (int)min64(width, launch->columns.extent - digit * (width - (int)launch->overlap));
            t.is_first = digit == 0;
        }
        if (i == 1)
            t.height = (int)min64(height, launch->rows.extent - digit * height);
        carry = next;
    }
    return t;
}

/* Between a tile's columns in shared memory. The padding puts a warp's in different banks. */
INLINE uint32_t column_pitch(uint32_t width_log2) {
    return (TILE >> width_log2) + (width_log2 < 5 ? GROUP >> width_log2 : 1);
}

/* The thread's elements of a tile, when neighbouring threads go down a column as x's memory does,
 * or else along a row as z's does. */
INLINE void place_in_tile(const gpu_transform_launch *launch, const tile *t, bool in_x, places *p,
                          uint32_t *cells) {
    const uint32_t height_log2 = TILE_LOG2 - launch->width_log2;
    const uint32_t fast_log2 = in_x ? height_log2 : launch->width_log2;
    const uint32_t pitch = column_pitch(launch->width_log2);
    /* They lie on a line, so that each costs one addition: along the slow axis if that is long
     * enough. */
    const bool runs_slow = TILE_LOG2 - fast_log2 >= ELEMENTS_LOG2;
    const uint32_t covered_log2 = runs_slow ? fast_log2 : fast_log2 - ELEMENTS_LOG2;
    const uint32_t fast = thread_index() & ((1U << covered_log2) - 1);
    const uint32_t slow = thread_index() >> covered_log2;
    const uint32_t step_log2 = runs_slow ? TILE_LOG2 - ELEMENTS_LOG2 - covered_log2 : covered_log2;
    const uint32_t step = 1U << step_log2;
    const uint32_t column = in_x ? slow : fast;
    const uint32_t row = in_x ? fast : slow;
    const bool runs_across = runs_slow == in_x;
    const int64_t across = in_x ? launch->columns.x_stride : launch->columns.z_stride;
    const int64_t down = in_x ? launch->rows.x_stride : launch->rows.z_stride;
    const int64_t apart = (int64_t)(step * (uint64_t)(runs_across ? across : down));
    const int columns_left = t->width - (int)column;
    const int rows_left = t->height - (int)row;
    const int left = columns_left <= 0 || rows_left <= 0 ? 0
                     : runs_across                       ? columns_left
                                                         : rows_left;
    *p = places_at(in_x ? launch->x : launch->z, in_x ? t->x : t->z,
                   (left + (int)step - 1) >> step_log2);
    EACH_ELEMENT(u) {
        move_place(p, u, column, across);
        move_place(p, u, row, down);
        move_place(p, u, (uint32_t)u, apart);
        cells[u] = column * pitch + row + (uint32_t)u * (runs_across ? step * pitch : step);
    }
}

/* The same in z for overlapping tiles. Each row's threads start at its first whole sector, and
 * those that wrap round to the columns before it work only in the row's first tile. */
INLINE void place_at_sectors(const gpu_transform_launch *launch, const tile *t, places *z,
                             uint32_t *cells) {
    const uint32_t width = 1U << USUAL_WIDTH_LOG2;
    const uint32_t size_log2 = launch->columns.z_stride == 4 ? 2 : 3;
    const uint32_t own = thread_index() % width;
    const uint32_t first_row = thread_index() / width;
    const uint32_t down = (uint32_t)launch->rows.z_stride;
    const bool always_stores = own < width - launch->overlap;
    const uint32_t rows_left =
        ((uint32_t)t->height + (BLOCK / width - 1) - first_row) / (BLOCK / width);
    *z = places_at(launch->z, t->z, (int)rows_left);
    EACH_ELEMENT(u) {
        /* Rows eight apart start at the same place in a sector, so they share most of this. */
        const uint32_t later_rows = (uint32_t)u * (BLOCK / width) / 8 * 8;
        const uint32_t row = first_row + (uint32_t)u * (BLOCK / width) % 8;
        const uint32_t head = (0 - (uint32_t)z->base - row * down) % SECTOR_BYTES >> size_log2;
        const uint32_t column = (own + head) % width;
        const bool stores =
            (column < (uint32_t)t->width) & (always_stores | (t->is_first & (column < own)));
        z->near[u] += row * down + (column << size_log2) + later_rows * down;
        z->skipped |= (uint32_t)!stores << u;
        cells[u] = column * column_pitch(USUAL_WIDTH_LOG2) + row + later_rows;
    }
}

INLINE void transform_tile(transform_form form, const gpu_transform_launch *launch) {
    SHARED raw_bits turned[TILE + TILE / 2];
    const tile t = locate_tile(launch);
    places p;
    uint32_t cells[THREAD_ELEMENTS];
    raw_bits raw[THREAD_ELEMENTS];
    place_in_tile(launch, &t, true, &p, cells);
    await_earlier_work();
    load_raw(form, launch, &p, raw);
    compute(form, launch, raw);
    EACH_ELEMENT(u)
    turned[cells[u]] = raw[u];
    block_barrier();
    if (!is_general(form) && launch->overlap)
        place_at_sectors(launch, &t, &p, cells);
    else
        place_in_tile(launch, &t, false, &p, cells);
    EACH_ELEMENT(u)
    raw[u] = turned[cells[u]];
    store_raw(form, launch, &p, raw);
}

#endif
