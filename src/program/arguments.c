/* Checking a run's arguments. A message names an argument as the program does. */
#include <inttypes.h>

#include "core/overlap.h"
#include "program/binding.h"

blas1_arg blas1_vector_arg(blas1_type type, int64_t n, const void *x, int64_t inc) {
    return (blas1_arg){BLAS1_ARG_VECTOR, {(void *)x, type, 1, NULL, NULL}, n, inc};
}

blas1_arg blas1_tensor_arg(const blas1_tensor *tensor) {
    const blas1_tensor without_shape = {NULL, BLAS1_TYPE_F32, 1, NULL, NULL};
    return (blas1_arg){BLAS1_ARG_TENSOR, tensor ? *tensor : without_shape, 0, 0};
}

blas1_arg blas1_scalar_arg(blas1_type type, const void *pointer) {
    return (blas1_arg){BLAS1_ARG_SCALAR, {(void *)pointer, type, 0, NULL, NULL}, 0, 0};
}

blas1_arg blas1_host_arg(blas1_type type, const void *pointer) {
    return (blas1_arg){BLAS1_ARG_HOST, {(void *)pointer, type, 0, NULL, NULL}, 0, 0};
}

static bool has_same_layout(const bound_argument *a, const blas1_tensor *tensor) {
    if (tensor->rank != a->rank || (a->rank > 0 && !tensor->shape) ||
        !tensor->strides != !a->given.tensor.strides)
        return false;
    for (int i = 0; i < a->rank; i++)
        if (tensor->shape[i] != a->extents[i] ||
            (tensor->strides && tensor->strides[i] != a->strides[i]))
            return false;
    return true;
}

bool blas1_has_same_arguments(const binding *b, const blas1_arg *args) {
    for (int i = 0; i < b->syntax.parameter_count; i++) {
        const blas1_arg *before = &b->arguments[i].given;
        const blas1_arg *now = &args[i];
        if (now->kind != before->kind || now->tensor.data != before->tensor.data ||
            now->tensor.type != before->tensor.type || now->n != before->n ||
            now->inc != before->inc ||
            (now->kind == BLAS1_ARG_TENSOR && !has_same_layout(&b->arguments[i], &now->tensor)))
            return false;
    }
    return true;
}

static blas1_status copy_layout(blas1_context *context, const variable *name, bound_argument *a) {
    const blas1_tensor *tensor = &a->given.tensor;
    a->rank = tensor->rank;
    if (a->rank < 0 || a->rank > BLAS1_MAX_RANK)
        return blas1_fail(context, BLAS1_ERROR_INVALID_SIZE,
                          "'%.*s' has rank %d; it must be from 0 to %d", NAME_OF(*name), a->rank,
                          BLAS1_MAX_RANK);
    if (a->rank > 0 && !tensor->shape)
        return blas1_fail(context, BLAS1_ERROR_INVALID_POINTER,
                          "the tensor for '%.*s', or its shape, is null", NAME_OF(*name));
    uint64_t dense = 1;
    for (int i = a->rank - 1; i >= 0; i--) {
        if (tensor->shape[i] < 0)
            return blas1_fail(context, BLAS1_ERROR_INVALID_SIZE,
                              "'%.*s' has extent %" PRId64 " on axis %d", NAME_OF(*name),
                              tensor->shape[i], i);
        a->extents[i] = tensor->shape[i];
        a->strides[i] = tensor->strides ? tensor->strides[i] : (int64_t)dense;
        dense *= (uint64_t)a->extents[i];
    }
    return BLAS1_SUCCESS;
}

/* Multiplies, unless the product would pass `limit`. */
static bool multiply_within(uint64_t *product, uint64_t factor, uint64_t limit) {
    const bool is_small = (*product | factor) >> 29 == 0;
    if (!is_small && factor != 0 && *product > limit / factor)
        return false;
    *product *= factor;
    return *product <= limit;
}

/* Finds the count and the bytes that are spanned. Returns false if either reaches 2^63. */
static bool measure(bound_argument *a) {
    const uint64_t size = (uint64_t)type_size(a->type);
    uint64_t count = 1;
    uint64_t below = 0;
    uint64_t span = size;
    a->count = 0;
    for (int i = 0; i < a->rank; i++)
        if (a->extents[i] == 0)
            return true;
    for (int i = 0; i < a->rank; i++) {
        uint64_t reach = (uint64_t)a->extents[i] - 1;
        if (!multiply_within(&count, (uint64_t)a->extents[i], INT64_MAX) ||
            !multiply_within(&reach, magnitude64(a->strides[i]), INT64_MAX) ||
            !multiply_within(&reach, size, INT64_MAX - span))
            return false;
        span += reach;
        below += a->strides[i] < 0 ? reach : 0;
    }
    if (a->given.kind == BLAS1_ARG_VECTOR && a->data)
        a->data = (char *)((uintptr_t)a->data + (uintptr_t)below);
    a->count = (int64_t)count;
    a->lowest = (uintptr_t)a->data - (uintptr_t)below;
    a->end = a->lowest + (uintptr_t)span;
    return true;
}

static blas1_status describe(blas1_context *context, const variable *name, bound_argument *a) {
    const blas1_arg *given = &a->given;
    if (given->kind < BLAS1_ARG_VECTOR || given->kind > BLAS1_ARG_HOST)
        return blas1_fail(context, BLAS1_ERROR_INVALID_VALUE,
                          "the argument for '%.*s' is not from blas1_vector_arg or its like",
                          NAME_OF(*name));
    if ((unsigned)given->tensor.type > BLAS1_TYPE_BOOL)
        return blas1_fail(context, BLAS1_ERROR_INVALID_VALUE,
                          "the type of '%.*s' is %d, which is not a blas1_type", NAME_OF(*name),
                          (int)given->tensor.type);
    a->data = given->tensor.data;
    a->type = given->tensor.type;
    a->rank = given->kind == BLAS1_ARG_VECTOR;
    a->extents[0] = max64(given->n, 0);
    a->strides[0] = given->inc;
    const blas1_status status =
        given->kind == BLAS1_ARG_TENSOR ? copy_layout(context, name, a) : BLAS1_SUCCESS;
    if (status)
        return status;
    if (!measure(a))
        return blas1_fail(context, BLAS1_ERROR_INVALID_SIZE,
                          "'%.*s' has 2^63 elements or more, or spans as many bytes",
                          NAME_OF(*name));
    const int alignment = type_size(part_type(a->type));
    if (a->count > 0 && !a->data)
        return blas1_fail(context, BLAS1_ERROR_INVALID_POINTER, "'%.*s' is null", NAME_OF(*name));
    if (a->count > 0 && (uintptr_t)a->data & (uintptr_t)(alignment - 1))
        return blas1_fail(context, BLAS1_ERROR_INVALID_POINTER,
                          "'%.*s' (%p) is not aligned to %d bytes", NAME_OF(*name),
                          given->tensor.data, alignment);
    return BLAS1_SUCCESS;
}

static void find_footprint(const bound_argument *a, footprint *f) {
    start_footprint(f, a->data, type_size(a->type));
    for (int i = 0; i < a->rank; i++)
        add_axis(f, a->extents[i], a->strides[i]);
}

static bool overlaps_itself(const bound_argument *a) {
    footprint f;
    if (a->count <= 1 || (a->rank == 1 && a->strides[0] != 0))
        return false;
    find_footprint(a, &f);
    return blas1_find_self_overlap(&f) != OVERLAP_NONE;
}

static bool share_memory(const bound_argument *a, const bound_argument *b) {
    footprint first;
    footprint second;
    find_footprint(a, &first);
    find_footprint(b, &second);
    return blas1_find_overlap(&first, &second) != OVERLAP_NONE;
}

static bool is_same_array(const bound_argument *a, const bound_argument *b) {
    bool is_same = a->data == b->data && a->type == b->type && a->rank == b->rank &&
                   (a->given.kind == BLAS1_ARG_HOST) == (b->given.kind == BLAS1_ARG_HOST);
    for (int i = 0; is_same && i < a->rank; i++)
        is_same = a->extents[i] == b->extents[i] &&
                  (a->extents[i] == 1 || a->strides[i] == b->strides[i]);
    return is_same;
}

static blas1_status compare_with_output(blas1_context *context, const binding *b, int output,
                                        signature *found) {
    const syntax *s = &b->syntax;
    const bound_argument *a = &b->arguments[output];
    if (overlaps_itself(a))
        return blas1_fail(context, BLAS1_ERROR_INVALID_VALUE,
                          "'%.*s' is written, but its strides make its elements overlap",
                          NAME_OF(s->variables[output]));
    int first = output;
    uint32_t same = UINT32_C(1) << output;
    for (int i = 0; i < s->parameter_count && a->count > 0; i++) {
        const bound_argument *other = &b->arguments[i];
        if (i == output || other->count == 0 || other->end <= a->lowest || a->end <= other->lowest)
            continue;
        const uint32_t indexed = s->gathered | s->scattered;
        const bool is_indexed = has_bit(indexed, i) || has_bit(indexed, output);
        if (!is_indexed && is_same_array(a, other)) {
            first = i < first ? i : first;
            same |= UINT32_C(1) << i;
        } else if (share_memory(a, other)) {
            return blas1_fail(context, BLAS1_ERROR_INVALID_VALUE,
                              "the output '%.*s' overlaps '%.*s'%s", NAME_OF(s->variables[output]),
                              NAME_OF(s->variables[i]),
                              is_indexed ? ", and one of them is indexed"
                                         : " without being exactly the same array");
        }
    }
    for (int i = first; i < s->parameter_count; i++)
        if (has_bit(same, i))
            found->arguments[i].same_as = (uint8_t)first;
    return BLAS1_SUCCESS;
}

blas1_status blas1_describe_arguments(blas1_context *context, binding *b, const blas1_arg *args,
                                      signature *found) {
    const syntax *s = &b->syntax;
    blas1_status status = BLAS1_SUCCESS;
    memset(found, 0, sizeof *found);
    for (int i = 0; i < s->parameter_count; i++) {
        bound_argument *a = &b->arguments[i];
        a->given = args[i];
        status = describe(context, &s->variables[i], a);
        if (status)
            return status;
        found->arguments[i] = (argument_signature){0, (uint8_t)a->type, (uint8_t)a->rank,
                                                   a->given.kind == BLAS1_ARG_HOST, (uint8_t)i};
        for (int j = 0; j < a->rank; j++) {
            found->arguments[i].long_axes |= (uint32_t)(a->extents[j] != 1) << j;
            found->has_long_positions |= (a->extents[j] | a->count) >> SHORT_POSITION_BITS != 0;
        }
    }
    for (int i = 0; i < s->parameter_count && !status; i++)
        if (has_bit(written_parameters(s), i))
            status = compare_with_output(context, b, i, found);
    return status;
}
