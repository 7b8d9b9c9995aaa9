/* The transforms' kernels for one work type. Ops that call the maths library have kernels of their
 * own, so that their registers do not cost the others occupancy. */
#include "gpu/kernels/transform_elements.h"

/* Where a thread's units are. The block's first position is divided once for each axis. The units'
 * own distances from it are small, so a multiplication divides those. */
INLINE void locate_units(const gpu_transform_launch *launch, uint64_t start, int units,
                         int64_t *x_offsets, int64_t *z_offsets) {
    uint64_t block_carry = start;
    uint64_t x_base = 0;
    uint64_t z_base = 0;
    uint32_t carry[THREAD_ELEMENTS] = {0, 0, 0, 0, 0, 0, 0, 0};
    EACH_ELEMENT(u)
    x_offsets[u] = z_offsets[u] = 0;
    NO_UNROLL
    for (uint32_t i = 0; i < launch->rank; i++) {
        const gpu_axis *axis = &launch->axes[i];
        if (axis->restarts) {
            block_carry = start;
            EACH_ELEMENT(u)
            carry[u] = (uint32_t)u * BLOCK + thread_index();
        }
        x_base += block_carry * (uint64_t)axis->x_step;
        z_base += block_carry * (uint64_t)axis->z_step;
        EACH_ELEMENT(u)
        if (u < units) {
            x_offsets[u] = (int64_t)((uint64_t)x_offsets[u] + carry[u] * (uint64_t)axis->x_step);
            z_offsets[u] = (int64_t)((uint64_t)z_offsets[u] + carry[u] * (uint64_t)axis->z_step);
        }
        if (i + 1 == launch->rank)
            break;
        const uint64_t next = block_carry / (uint64_t)axis->extent;
        const int64_t digit = (int64_t)(block_carry - next * (uint64_t)axis->extent);
        const uint32_t near_digit = (uint32_t)max64(0, digit - max64(0, axis->extent - LONG_AXIS));
        block_carry = next;
        EACH_ELEMENT(u)
        carry[u] = (uint32_t)((uint64_t)(2 * (carry[u] + near_digit)) * axis->inverse >> 32);
    }
    EACH_ELEMENT(u) {
        x_offsets[u] = (int64_t)((uint64_t)x_offsets[u] + x_base);
        z_offsets[u] = (int64_t)((uint64_t)z_offsets[u] + z_base);
    }
}

INLINE void transform_units(const gpu_transform_launch *launch, bool heavy, bool wide) {
    const int units = wide ? THREAD_ELEMENTS / TRANSFORM_PACK : THREAD_ELEMENTS;
    const int64_t start = launch->first + (int64_t)block_index() * BLOCK * units;
    const int left = (int)min64(launch->end - start, TILE) - (int)thread_index();
    int64_t x_offsets[THREAD_ELEMENTS];
    int64_t z_offsets[THREAD_ELEMENTS];
    raw_bits raw[THREAD_ELEMENTS];
    uint32_t valid = 0;
    EACH_ELEMENT(u)
    valid |= (uint32_t)(u * BLOCK < left) << u;
    locate_units(launch, (uint64_t)start, units, x_offsets, z_offsets);
    await_earlier_work();
    load_raw(launch, x_offsets, valid, wide, raw);
    const operands o = launch_operands(launch);
    compute(launch, heavy, &o, raw);
    store_raw(launch, z_offsets, valid, wide, raw);
}

/* A tile's corner in x and z, and how much of the tile lies within the arrays. */
typedef struct tile {
    uint64_t x, z;
    int width, height;
} tile;

INLINE tile locate_tile(const gpu_transform_launch *launch) {
    const int width = 1 << launch->width_log2;
    const int height = TILE >> launch->width_log2;
    uint64_t carry = (uint64_t)launch->first + block_index();
    tile t = {0, 0, 0, 0};
    NO_UNROLL
    for (uint32_t i = 0; i < launch->rank; i++) {
        const gpu_axis *axis = &launch->axes[i];
        const uint64_t next = i + 1 == launch->rank ? 0 : carry / (uint64_t)axis->extent;
        const int64_t digit = (int64_t)(carry - next * (uint64_t)axis->extent);
        t.x += carry * (uint64_t)axis->x_step;
        t.z += carry * (uint64_t)axis->z_step;
        if (i == 0)
            t.width = (int)min64(width, launch->columns.extent - digit * width);
        if (i == 1)
            t.height = (int)min64(height, launch->rows.extent - digit * height);
        carry = next;
    }
    return t;
}

/* The thread's elements of a tile, when neighbouring threads go down a column as x's memory does,
 * or else along a row as z's does. Returns which of them exist. */
INLINE uint32_t place_in_tile(const gpu_transform_launch *launch, const tile *t, bool in_x,
                              int64_t *offsets, uint32_t *cells) {
    const uint32_t height_log2 = TILE_LOG2 - launch->width_log2;
    const uint32_t fast_log2 = in_x ? height_log2 : launch->width_log2;
    /* The padding puts the cells of a warp's columns in different banks. */
    const uint32_t pitch =
        (1U << height_log2) + (launch->width_log2 < 5 ? GROUP >> launch->width_log2 : 1);
    /* They lie on a line, so that each costs one addition: along the slow axis if that is long
     * enough. */
    const bool runs_slow = TILE_LOG2 - fast_log2 >= 3;
    const uint32_t covered_log2 = runs_slow ? fast_log2 : fast_log2 - 3;
    const uint32_t fast = thread_index() & ((1U << covered_log2) - 1);
    const uint32_t slow = thread_index() >> covered_log2;
    const uint32_t step_log2 = runs_slow ? TILE_LOG2 - 3 - covered_log2 : covered_log2;
    const uint32_t step = 1U << step_log2;
    const uint32_t column = in_x ? slow : fast;
    const uint32_t row = in_x ? fast : slow;
    const bool runs_across = runs_slow == in_x;
    const int64_t across = in_x ? launch->columns.x_stride : launch->columns.z_stride;
    const int64_t down = in_x ? launch->rows.x_stride : launch->rows.z_stride;
    const uint64_t first = (in_x ? t->x : t->z) + column * (uint64_t)across + row * (uint64_t)down;
    const uint64_t apart = step * (uint64_t)(runs_across ? across : down);
    const int columns_left = t->width - (int)column;
    const int rows_left = t->height - (int)row;
    const int left = columns_left <= 0 || rows_left <= 0 ? 0
                     : runs_across                       ? columns_left
                                                         : rows_left;
    EACH_ELEMENT(u) {
        offsets[u] = (int64_t)(first + (uint64_t)u * apart);
        cells[u] = column * pitch + row + (uint32_t)u * (runs_across ? step * pitch : step);
    }
    return (1U << min64(THREAD_ELEMENTS, (left + (int)step - 1) >> step_log2)) - 1;
}

INLINE void transform_tile(const gpu_transform_launch *launch, bool heavy) {
    SHARED raw_bits turned[TILE + TILE / 2];
    const tile t = locate_tile(launch);
    int64_t offsets[THREAD_ELEMENTS];
    uint32_t cells[THREAD_ELEMENTS];
    raw_bits raw[THREAD_ELEMENTS];
    uint32_t valid = place_in_tile(launch, &t, true, offsets, cells);
    await_earlier_work();
    load_raw(launch, offsets, valid, false, raw);
    const operands o = launch_operands(launch);
    compute(launch, heavy, &o, raw);
    EACH_ELEMENT(u)
    turned[cells[u]] = raw[u];
    block_barrier();
    valid = place_in_tile(launch, &t, false, offsets, cells);
    EACH_ELEMENT(u)
    raw[u] = turned[cells[u]];
    store_raw(launch, offsets, valid, false, raw);
}

/* Through &launch, clang would copy so large and busy an argument to scratch memory on AMD. */
#if defined(__HIP__)
#define LAUNCH ((void)launch, (const gpu_transform_launch *)__builtin_amdgcn_kernarg_segment_ptr())
#else
#define LAUNCH (&launch)
#endif

/* For example blas1_light_wide_ts. */
#define TRANSFORM_KERNEL(name) KERNEL(JOIN(blas1_##name##_t, BLAS1_WORK), gpu_transform_launch)

TRANSFORM_KERNEL(light_wide) {
    transform_units(LAUNCH, false, true);
}

TRANSFORM_KERNEL(light_narrow) {
    transform_units(LAUNCH, false, false);
}

TRANSFORM_KERNEL(light_tiled) {
    transform_tile(LAUNCH, false);
}

TRANSFORM_KERNEL(heavy_narrow) {
    transform_units(LAUNCH, true, false);
}

TRANSFORM_KERNEL(heavy_tiled) {
    transform_tile(LAUNCH, true);
}
