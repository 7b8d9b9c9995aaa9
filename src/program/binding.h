/* A program together with the arguments of its latest run. */
#ifndef BLAS1_PROGRAM_BINDING_H
#define BLAS1_PROGRAM_BINDING_H

#include "blas1/program.h"
#include "program/plan.h"

/* Any kind of argument, as a tensor. */
typedef struct bound_argument {
    blas1_arg given;
    char *data; /* the element at index 0 */
    blas1_type type;
    int rank;
    int64_t count;
    uintptr_t lowest, end; /* of its bytes, unless it is empty */
    int64_t extents[BLAS1_MAX_RANK], strides[BLAS1_MAX_RANK];
} bound_argument;

typedef struct binding {
    syntax syntax;
    plan *plans; /* the latest first */
    bool is_bound;
    bound_argument *arguments;
    int64_t extents[BLAS1_MAX_RANK]; /* of the broadcast shape */
} binding;

/* arguments.c: checks each argument, and how they overlap. */
blas1_status blas1_describe_arguments(blas1_context *context, binding *b, const blas1_arg *args,
                                      signature *found);
bool blas1_has_same_arguments(const binding *b, const blas1_arg *args);

/* binding.c. A binding must be freed whatever the status. */
blas1_status blas1_start_binding(blas1_context *context, const char *text, binding *b);
void blas1_free_binding(binding *b);
/* Makes the first plan the one for these arguments, with all of its image filled in but for what
 * blas1_read_host_scalars does. It touches no argument's data. */
blas1_status blas1_bind(blas1_context *context, binding *b, int count, const blas1_arg *args);
void blas1_read_host_scalars(const binding *b);
void blas1_write_host_scalars(const binding *b, const word *results);

/* axes.c */
void blas1_bind_axes(const binding *b, int pass);

/* explain.c, for a binding that is bound. */
void blas1_explain_binding(const binding *b, char *buffer, size_t size);

static inline uint32_t written_parameters(const syntax *s) {
    return s->assigned | s->scattered;
}

/* The product of the extents that the mask names. */
static inline int64_t count_along(const int64_t *extents, uint32_t axes) {
    uint64_t count = 1;
    for (int i = 0; axes; i++, axes >>= 1)
        count *= axes & 1 ? (uint64_t)extents[i] : 1;
    return (int64_t)count;
}

#endif
