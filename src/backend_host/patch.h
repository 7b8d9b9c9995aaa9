/* Copying a two-dimensional patch of an array to or from a packed buffer. */
#ifndef BLAS1_HOST_PATCH_H
#define BLAS1_HOST_PATCH_H

#include <stdint.h>

/* A patch in memory: where it starts, and the elements from one column or row to the next. */
typedef struct patch {
    void *first;
    int64_t across, down;
} patch;

/* `array` is whichever of the two is not the buffer. */
void blas1_copy_patch(int size, patch to, patch from, const patch *array, int width, int height);

#endif
