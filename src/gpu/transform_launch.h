/* What the launch layer tells a transform's kernel. */
#ifndef BLAS1_GPU_TRANSFORM_LAUNCH_H
#define BLAS1_GPU_TRANSFORM_LAUNCH_H

#include "gpu/launch.h"
#include "ops/transform/convert.h"
#include "ops/transform/ops.h"

enum {
    USUAL_HEIGHT_LOG2 = 5, /* of a tile, unless an axis is too short for that */
    SECTOR_BYTES = 32,
    HOT_UNITS = 2,      /* for each thread of the hot kernel */
    TRANSFORM_PACK = 4, /* elements in a wide kernel's unit */
    /* A block's positions cross the end of a longer axis at most once, as they would of one this
       long. */
    LONG_AXIS = 32 * BLOCK
};

/* A module for each work_index, and one for the hot ops on integers of up to 32 bits. */
enum { IN_WORDS = 3, TRANSFORM_MODULES };

/* Of the elements that a block takes. At 32 bits each, there are registers for twice as many. */
#define TILE_LOG2_OF(module) ((module) == 0 || (module) == IN_WORDS ? 12 : 11)

/* The general kernels take every op and any strides. The others leave out the ops that call the
 * maths library and mixed.h's formulas, whose registers would cost occupancy, and keep a block's
 * offsets in 32 bits. The hot one takes only the commonest ops, on 16 bytes of one type at a time.
 */
typedef enum transform_form {
    TRANSFORM_HOT,
    TRANSFORM_WIDE,
    TRANSFORM_NARROW,
    TRANSFORM_TILED,
    TRANSFORM_GENERAL,
    TRANSFORM_GENERAL_TILED,
    TRANSFORM_FORM_COUNT
} transform_form;

/* Integer division is too much code to unroll for every type. */
INLINE bool has_hot_kernel(blas1_op op, blas1_type type) {
    return is_hot_op(op) && !(op == BLAS1_OP_DIVIDE && type_is_integer(type));
}

/* A position on the axes is a number whose digits are the indices. If `carry` is what is left of
 * that number once the faster axes' digits are divided out, an element's offset is the sum of carry
 * * step. */
typedef struct gpu_axis {
    int64_t extent;
    int64_t x_step, z_step; /* in bytes */
    uint32_t inverse;       /* the small_inverse of min(extent, LONG_AXIS) */
    uint32_t restarts;      /* z's own axes begin here */
} gpu_axis;

typedef struct gpu_transform_launch {
    const char *x;
    char *z;
    int64_t first, end; /* the positions that this launch does: of units, or of tiles */
    uint32_t op, x_type, s_type, z_type;
    uint32_t on_host, has_params, needs_all_64_bits;
    uint64_t s_bits; /* if on_host */
    double params[4];
    const void *s_pointer; /* otherwise */
    const double *params_pointer;

    /* A tile has 2^width_log2 columns along z's fastest axis, and its rows run along x's. */
    uint32_t width_log2;
    /* A store of part of a sector makes the cache read it. So where z's rows are not aligned, tiles
     * overlap by a sector's worth of columns, and each row is cut at a sector's boundary. */
    uint32_t overlap;
    uint32_t rank;
    blas1_axis columns, rows; /* with strides in bytes */
    gpu_axis axes[2 * BLAS1_MAX_RANK];
} gpu_transform_launch;

#endif
