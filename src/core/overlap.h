/* Whether two strided arrays share memory. */
#ifndef BLAS1_CORE_OVERLAP_H
#define BLAS1_CORE_OVERLAP_H

#include <stdbool.h>
#include <stdint.h>

#include "blas1/transform.h"
#include "ops/numbers.h"

/* The question is a knapsack problem, so the search gives up after some milliseconds. It settles
 * any slices and transposes of one array long before that. */
typedef enum overlap { OVERLAP_NONE, OVERLAP_CERTAIN, OVERLAP_UNKNOWN } overlap;

/* The bytes that a nonempty array covers. It must span less than 2^63 of them. */
typedef struct footprint {
    uintptr_t lowest; /* the address of its first byte */
    uint64_t size;    /* of an element */
    int rank;
    struct {
        uint64_t step; /* in bytes */
        uint64_t last; /* the highest index */
    } axes[BLAS1_MAX_RANK];
} footprint;

/* One element, to which add_axis adds the others. */
static inline void start_footprint(footprint *f, const void *element, int64_t size) {
    f->lowest = (uintptr_t)element;
    f->size = (uint64_t)size;
    f->rank = 0;
}

/* `stride` counts elements, and may be negative or 0. */
static inline void add_axis(footprint *f, int64_t extent, int64_t stride) {
    if (extent == 1)
        return;
    const uint64_t step = magnitude64(stride) * f->size;
    f->axes[f->rank].step = step;
    f->axes[f->rank++].last = (uint64_t)extent - 1;
    if (stride < 0)
        f->lowest -= (uintptr_t)(step * ((uint64_t)extent - 1));
}

/* Whether `bytes` bytes that start `distance` after an element fit in the gap before the next one.
 */
INLINE bool fits_in_gap(uintptr_t distance, uintptr_t bytes, uintptr_t step, uintptr_t size) {
    if (step <= size)
        return false;
    const uintptr_t offset = LIKELY(distance < step) ? distance : distance % step;
    return offset >= size && offset + bytes <= step;
}

/* A quick test for two vectors of n elements, at their lowest addresses. It is true if they are one
 * and the same, lie apart, or interleave as a matrix's rows and columns do. */
INLINE bool are_plainly_independent(int64_t n, int64_t element_size, const void *x, int64_t incx,
                                    const void *y, int64_t incy) {
    const uintptr_t size = (uintptr_t)element_size;
    const uintptr_t distance = (uintptr_t)magnitude64((intptr_t)((uintptr_t)y - (uintptr_t)x));
    if (LIKELY(incx == incy)) {
        const uintptr_t step = (uintptr_t)magnitude64(incx) * size;
        /* A distance of 0 wraps round, and passes. */
        return LIKELY(distance - 1 >= (uintptr_t)(n - 1) * step + size - 1) ||
               fits_in_gap(distance, size, step, size);
    }
    const bool x_is_lower = (uintptr_t)x < (uintptr_t)y;
    const uintptr_t lower_step = (uintptr_t)magnitude64(x_is_lower ? incx : incy) * size;
    const uintptr_t upper_step = (uintptr_t)magnitude64(x_is_lower ? incy : incx) * size;
    return LIKELY(distance >= (uintptr_t)(n - 1) * lower_step + size) ||
           fits_in_gap(distance, (uintptr_t)(n - 1) * upper_step + size, lower_step, size);
}

/* Whether some byte is in both arrays. */
overlap blas1_find_overlap(const footprint *a, const footprint *b);

/* Whether two elements of one array share a byte. */
overlap blas1_find_self_overlap(const footprint *f);

/* For two arrays with the same extents and strides: whether an element of one shares a byte with an
 * element of the other that has a different index along `axis`. */
overlap blas1_find_overlap_across(const footprint *a, const footprint *b, int axis);

#endif
