/* A call's operands as one list, under the names that the public routines give them. */
#ifndef BLAS1_CORE_ARGUMENTS_H
#define BLAS1_CORE_ARGUMENTS_H

#include "core/handle.h"
#include "ops/kernels.h"

typedef enum argument_role { ROLE_VECTOR, ROLE_SCALAR, ROLE_RESULT } argument_role;

typedef struct argument {
    const char *name;
    const blas1_operand *operand;
    argument_role role;
    bool is_read, is_written;
    bool on_host;          /* in host memory even if the backend has its own */
    int64_t length, count; /* elements in an item, and items that differ */
} argument;

enum { MAX_ARGUMENTS = BLAS1_MAX_VECTORS + BLAS1_MAX_SCALARS };

typedef struct argument_names {
    const char *vectors[BLAS1_MAX_VECTORS];
    const char *scalars[BLAS1_MAX_SCALARS];
} argument_names;

extern const argument_names blas1_argument_names[BLAS1_KERNEL_COUNT];

INLINE argument vector_argument(const blas1_call *call, kernel_shape shape, int i) {
    /* maxpy's y is one vector that every item adds to. */
    const bool is_common = shape.sweep == SWEEP_combine && i == 1;
    const argument a = {.name = blas1_argument_names[call->kernel].vectors[i],
                        .operand = &call->vectors[i],
                        .role = ROLE_VECTOR,
                        .is_read = has_bit(shape.reads, i),
                        .is_written = has_bit(shape.writes, i),
                        .length = call->n,
                        .count = is_common ? 1 : call->count};
    return a;
}

INLINE argument scalar_argument(const blas1_call *call, int i) {
    argument a = {.name = blas1_argument_names[call->kernel].scalars[i],
                  .operand = &call->scalars[i],
                  .role = ROLE_SCALAR,
                  .is_read = true,
                  .on_host = call->pointer_mode == BLAS1_POINTER_MODE_HOST,
                  .length = scalar_length(call->kernel, i),
                  .count = call->count};
    if (call->kernel == BLAS1_KERNEL_ROTG) {
        a.is_read = i < 2;
        a.is_written = i != 1 || !type_is_complex(a.operand->type);
    } else if (call->kernel == BLAS1_KERNEL_ROTMG) {
        a.is_read = i != 4;
        a.is_written = i != 3;
    }
    return a;
}

INLINE argument result_argument(const blas1_call *call, kernel_shape shape) {
    const argument a = {.name = "result",
                        .operand = &call->result,
                        .role = ROLE_RESULT,
                        .is_written = true,
                        .on_host = call->pointer_mode == BLAS1_POINTER_MODE_HOST,
                        .length = shape.results,
                        .count = call->count};
    return a;
}

/* Scalars, then vectors, then the result. Returns how many there are. */
int blas1_list_arguments(const blas1_call *call, argument *list);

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
