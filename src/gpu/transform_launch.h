/* What the launch layer tells a transform's kernel. */
#ifndef BLAS1_GPU_TRANSFORM_LAUNCH_H
#define BLAS1_GPU_TRANSFORM_LAUNCH_H

#include "gpu/launch.h"

enum {
    THREAD_ELEMENTS = 8,
    TILE_LOG2 = 11,
    TILE = BLOCK * THREAD_ELEMENTS,
    TRANSFORM_PACK = 4, /* elements in a wide kernel's unit */
    /* A block's positions cross the end of a longer axis at most once, as they would of one this
       long. */
    LONG_AXIS = 2 * TILE
};

/* A position on the axes is a number whose digits are the indices. If `carry` is what is left of
 * that number once the faster axes' digits are divided out, an element's offset is the sum of carry
 * * step. */
typedef struct gpu_axis {
    int64_t extent;
    int64_t x_step, z_step; /* in bytes */
    uint32_t inverse;       /* 2^31 / min(extent, LONG_AXIS) + 1 */
    uint32_t restarts;      /* z's own axes begin here */
} gpu_axis;

typedef struct gpu_transform_launch {
    const char *x;
    char *z;
    int64_t first, end; /* the positions that this launch does: of units, or of tiles */
    uint32_t op, x_type, s_type, z_type;
    uint32_t on_host, has_params;
    uint64_t s_bits; /* if on_host */
    double params[4];
    const void *s_pointer; /* otherwise */
    const double *params_pointer;

    /* A tile has 2^width_log2 columns along z's fastest axis, and its rows run along x's. */
    uint32_t width_log2;
    uint32_t rank;
    blas1_axis columns, rows; /* with strides in bytes */
    gpu_axis axes[2 * BLAS1_MAX_RANK];
} gpu_transform_launch;

#endif
