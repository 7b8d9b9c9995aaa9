/* The description of one scalar transform, and numbers of the types that it takes. */
#ifndef HARNESS_TRANSFORM_PROBLEM_H
#define HARNESS_TRANSFORM_PROBLEM_H

#include "blas1.h"
#include "harness/values.h"

typedef struct array_layout {
    blas1_type type;
    int rank;
    int64_t shape[BLAS1_MAX_RANK], strides[BLAS1_MAX_RANK];
    int offset; /* elements past a 256-byte boundary */
} array_layout;

typedef struct transform_problem {
    blas1_op op;
    array_layout x;
    blas1_type s_type;
    array_layout z;
    bool in_place; /* z has x's layout and memory, and a type of the same size */
    blas1_pointer_mode mode;
    bool has_s;
    double s;
    uint64_t seed;
} transform_problem;

/* Gives a layout the strides of a packed array whose axes, from the fastest on, are `order`; null
 * means row-major. */
void pack_layout(array_layout *layout, const int *order);
int64_t count_of_layout(const array_layout *layout);
/* The elements from the lowest address to the highest, and how many of them precede index 0. */
int64_t span_of_layout(const array_layout *layout, int64_t *before);

/* Stores a number in any type but a complex one. An integer type takes it modulo its range. */
void put_number(void *at, blas1_type type, long double number);
long double get_number(const void *at, blas1_type type);

#endif
