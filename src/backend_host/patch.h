/* Two-dimensional patches of an array, and the kernels that work on them. */
#ifndef BLAS1_HOST_PATCH_H
#define BLAS1_HOST_PATCH_H

#include "ops/transform/layout.h"

/* A patch in memory: where it starts, and the elements from one column or row to the next. */
typedef struct patch {
    void *first;
    int64_t across, down;
    int64_t next; /* the bytes to the patch that should be prefetched, or 0 */
} patch;

/* Elements in a buffer. */
enum { TRANSFORM_PIECE = 2048 };

/* Copies to or from a packed buffer; `array` is whichever of the two is not that. */
typedef void patch_copier(int size, patch to, patch from, const patch *array, int width,
                          int height);

/* Transforms rows whose elements lie side by side in z and, unless reads_any_row, in x. */
typedef void dense_transform(const blas1_transform *t, patch x, patch z, int width, int height);

/* Narrower elements gain more from being packed first. */
INLINE bool reads_any_row(const blas1_transform *t) {
    return is_hot_transform(t) && type_size(t->x_type) >= 4;
}

#endif
