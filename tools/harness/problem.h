/* The description of one call: its routine, sizes, layout and kind of data. */
#ifndef HARNESS_PROBLEM_H
#define HARNESS_PROBLEM_H

#include <stddef.h>

#include "harness/operation.h"

typedef enum data_kind {
    DATA_UNIFORM,
    DATA_INTEGERS, /* sums are exact, so one lost element shows at any length; and there are ties */
    DATA_SPECIAL,  /* with a few NaNs, infinities, zeros and subnormals */
    DATA_EXTREME,  /* near either end of the range, where the routine promises to cope */
    DATA_KIND_COUNT
} data_kind;

/* A stride that lays the items end to end. */
constexpr int64_t PACKED = INT64_MIN;

typedef struct problem {
    const routine *routine;
    int64_t n, count;
    int64_t incs[MAX_VECTORS], strides[MAX_VECTORS];
    int offsets[MAX_VECTORS]; /* from a 256-byte boundary, in real or imaginary parts */
    blas1_pointer_mode mode;
    bool item_scalars;
    bool in_place; /* the last vector is the one before it */
    bool has_alpha;
    double alpha; /* the first scalar, or rotm's flag */
    data_kind data;
    uint64_t seed;
} problem;

/* Unit increments, packed items, host pointer mode and uniform data. */
problem simple_problem(const routine *r, int64_t n, int64_t count);

/* The elements from an item's lowest address to its highest. */
int64_t item_extent(int64_t n, int64_t inc);
int64_t problem_stride(const problem *p, int vector);
bool has_scalar_per_item(const problem *p);

/* The blas1-bench options that state a problem. */
void describe_problem(const problem *p, char *text, size_t size);

#endif
