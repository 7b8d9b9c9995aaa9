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

/* A quick test for two vectors of n elements, at their lowest addresses. It is true if they are one
 * and the same, lie apart, or interleave as a matrix's rows and columns do. */
INLINE bool are_plainly_independent(int64_t n, int64_t size, const void *x, int64_t incx,
                                    const void *y, int64_t incy) {
    const uintptr_t x_step = (uintptr_t)(magnitude64(incx) * (uint64_t)size);
    const uintptr_t y_step = (uintptr_t)(magnitude64(incy) * (uint64_t)size);
    const uintptr_t x_reach = (uintptr_t)(n - 1) * x_step + (uintptr_t)size - 1;
    const uintptr_t y_reach = (uintptr_t)(n - 1) * y_step + (uintptr_t)size - 1;
    const uintptr_t ahead = (uintptr_t)y - (uintptr_t)x;
    if (LIKELY(ahead + y_reach > x_reach + y_reach) || (ahead == 0 && incx == incy))
        return true;
    /* The upper one must fit in the gaps of the lower: all in one gap, or an element in each. */
    const bool x_is_lower = (uintptr_t)x < (uintptr_t)y;
    const uintptr_t step = x_is_lower ? x_step : y_step;
    const uintptr_t distance = x_is_lower ? ahead : 0 - ahead;
    const uintptr_t reach = x_step == y_step ? (uintptr_t)size - 1 : x_is_lower ? y_reach : x_reach;
    if (step <= (uintptr_t)size)
        return false;
    const uintptr_t offset = distance < step ? distance : distance % step;
    return offset >= (uintptr_t)size && offset + reach < step;
}

/* Whether some byte is in both arrays. */
overlap blas1_find_overlap(const footprint *a, const footprint *b);

/* Whether two elements of one array share a byte. */
overlap blas1_find_self_overlap(const footprint *f);

/* For two arrays with the same extents and strides: whether an element of one shares a byte with an
 * element of the other that has a different index along `axis`. */
overlap blas1_find_overlap_across(const footprint *a, const footprint *b, int axis);

#endif
