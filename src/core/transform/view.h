/* A tensor reduced to the axes that matter, and the steps of a transform's path through the core.
 */
#ifndef BLAS1_CORE_TRANSFORM_VIEW_H
#define BLAS1_CORE_TRANSFORM_VIEW_H

#include "core/handle.h"
#include "core/nonfinite.h"

/* The same elements in the same order, with the last axis first, axes of length 1 dropped, and
 * neighbours merged where one continues the other. There is at least one axis. */
typedef struct view {
    const char *name;
    char *data;
    blas1_type type;
    int rank;
    int64_t count;
    int64_t extents[BLAS1_MAX_RANK], strides[BLAS1_MAX_RANK];
    int64_t lowest, highest; /* the elements' offsets from `data` */
} view;

/* A transform's views. The last is set only if it has params. */
enum { VIEW_X, VIEW_Z, VIEW_S, VIEW_PARAMS, VIEW_COUNT };

/* axes.c */
/* Checks all but the data pointer. For an empty tensor, only the count is set. */
blas1_status blas1_make_view(blas1_context *context, const char *name, const blas1_tensor *tensor,
                             view *v);
/* Fills in the transform's axes and data. */
void blas1_pair_axes(const view *x, const view *z, blas1_transform *t);

/* overlap.c */
/* Refuses a z that overlaps itself, or x without being x. */
blas1_status blas1_check_overlap(blas1_context *context, const view *x, const view *z);
/* Refuses an s or params that lies in z. */
blas1_status blas1_check_scalar_overlap(blas1_context *context, const view *scalar, const view *z);

/* watch.c */
void blas1_trace_transform(blas1_handle h, const blas1_transform *t, const blas1_tensor *x,
                           const blas1_tensor *z);
blas1_status blas1_check_transform_numerics(blas1_handle h, const blas1_transform *t,
                                            const view *views, numerics_side side);

#endif
