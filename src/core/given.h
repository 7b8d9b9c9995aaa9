/* A public routine's arguments, as it was given them. */
#ifndef BLAS1_CORE_GIVEN_H
#define BLAS1_CORE_GIVEN_H

#include "ops/kernels.h"

enum { MOST_ARGUMENTS = 5 };

/* A routine's name, what it computes, and on how much. */
typedef struct request {
    const char *routine;
    blas1_kernel kernel;
    blas1_precision precision;
    int64_t n, count;
} request;

/* A pointer argument. Its type is the request's natural one unless `typed` names another. */
typedef struct given {
    const void *data;
    int64_t inc, stride;
    bool indirect, has_type;
    blas1_type type;
    blas1_modifier modifier;
} given;

/* Arguments come as vectors, then scalars, then the result. */
INLINE blas1_type natural_type(request r, int position) {
    const kernel_shape shape = shape_of(r.kernel);
    if (position < shape.vectors)
        return vector_type(r.precision);
    if (position < shape.vectors + shape.scalars)
        return natural_scalar_type(r.kernel, r.precision, position - shape.vectors);
    return natural_result_type(r.kernel, r.precision);
}

INLINE int argument_count(request r) {
    const kernel_shape shape = shape_of(r.kernel);
    return shape.vectors + shape.scalars + (shape.results > 0);
}

INLINE blas1_type type_given(request r, int position, given g) {
    return g.has_type ? g.type : natural_type(r, position);
}

#endif
