/* A call's operands as one list, with the names and roles that its descriptor gives them. */
#ifndef BLAS1_CORE_ARGUMENTS_H
#define BLAS1_CORE_ARGUMENTS_H

#include "ops/operations.h"

typedef enum argument_kind {
    ARGUMENT_VECTOR,
    ARGUMENT_SCALAR,
    ARGUMENT_DENOMINATOR,
    ARGUMENT_RESULT
} argument_kind;

typedef struct argument {
    const char *name;
    const blas1_operand *operand;
    argument_kind kind;
    int roles;
    bool on_host;          /* in host memory even if the backend has its own */
    bool is_scattered;     /* the checks found that its pointers are not evenly spaced */
    int64_t length, count; /* elements in an item, and items */
} argument;

/* Each scalar followed by its denominator, if it has one; then the vectors; then the result. It
 * points into the call that it was made from. */
typedef struct argument_list {
    int count, first_vector;
    argument at[BLAS1_MAX_VECTORS + BLAS1_MAX_SCALARS];
    blas1_operand denominators[2];
} argument_list;

void blas1_list_arguments(const blas1_call *call, argument_list *list);

INLINE bool is_written(const argument *a) {
    return (a->roles & WRITTEN) != 0;
}

/* Whether its items are more than one thing. */
INLINE bool has_many_items(const argument *a) {
    return a->count > 1 && varies_by_item(a->operand);
}

/* The span of a batch item's elements, once the item's address is known. */
INLINE blas1_span span_of(const argument *a, void *first) {
    const int size = type_size(a->operand->type);
    const blas1_span span = {first, a->length, size, a->length > 1 ? a->operand->inc * size : size,
                             a->on_host};
    return span;
}

/* The name of a type, such as "F32", or null if it is none. */
const char *blas1_type_name(blas1_type type);

#endif
