/* What compiling needs to know about a run's arguments, and where their axes fall. */
#ifndef BLAS1_PROGRAM_SHAPES_H
#define BLAS1_PROGRAM_SHAPES_H

#include "program/syntax.h"

/* Below this many elements, a position fits in a narrow lane, with room for some arithmetic. */
enum { SHORT_POSITION_BITS = 28 };

typedef struct argument_signature {
    uint32_t long_axes; /* a bit for each of its own axes whose extent is not 1 */
    uint8_t type, rank, is_on_host;
    uint8_t same_as; /* the first parameter that is exactly the same array */
} argument_signature;

/* Runs with equal signatures share their compiled code. */
typedef struct signature {
    uint32_t has_long_positions;
    argument_signature arguments[MAX_PARAMETERS];
} signature;

/* A mask of axes has bit i for axis i of the broadcast shape. */
typedef struct parameter_shape {
    uint32_t placed; /* where its own axes fall, in order */
    uint32_t varies; /* those of them whose extent is not 1 */
    int rank;        /* with which it reads */
    bool broadcasts; /* it is not only indexed or measured */
    bool is_array;   /* for the rules on precision: neither a scalar nor a reduction's output */
} parameter_shape;

typedef struct shapes {
    int rank;
    uint32_t varies;
    parameter_shape parameters[MAX_PARAMETERS];
} shapes;

blas1_status blas1_find_shapes(blas1_context *context, const syntax *s, const signature *arguments,
                               shapes *found);

/* The broadcast axes that a list names, for a value of this rank. Returns false if one is out of
 * range or is named twice. */
bool blas1_resolve_axes(const shapes *found, axis_list axes, int rank, uint32_t *mask);

static inline uint32_t first_axes(int count) {
    return (uint32_t)((UINT64_C(1) << count) - 1);
}

/* Parameters that are the same array are one variable. */
static inline int canonical_variable(const syntax *s, const signature *arguments, int index) {
    return index < s->parameter_count ? arguments->arguments[index].same_as : index;
}

#endif
