/* Overlaps that can be told cheaply and for certain. Telling every one is a knapsack problem. */
#include <inttypes.h>

#include "core/transform/view.h"

/* Takes as many steps as fit along each axis, longest stride first. That finds the element in any
 * view that is a slice or permutation of an ordinary array, and never finds one that is not there.
 */
static bool has_byte(const view *v, uintptr_t address) {
    const uint64_t size = (unsigned)type_size(v->type);
    uint64_t rest = (address - (uintptr_t)(v->data + v->lowest * (int64_t)size)) / size;
    uint64_t used = 0;
    if (rest > (uint64_t)(v->highest - v->lowest))
        return false;
    for (int round = 0; round < v->rank; round++) {
        int longest = -1;
        for (int i = 0; i < v->rank; i++)
            if (!(used >> i & 1) &&
                (longest < 0 || magnitude64(v->strides[i]) > magnitude64(v->strides[longest])))
                longest = i;
        if (longest < 0 || v->strides[longest] == 0)
            break;
        const uint64_t stride = magnitude64(v->strides[longest]);
        used |= UINT64_C(1) << longest;
        rest -= stride * (uint64_t)min64((int64_t)(rest / stride), v->extents[longest] - 1);
    }
    return rest == 0;
}

/* Whether `other` has this view's first, lowest, highest or middle element. */
static bool meets(const view *v, const view *other) {
    int64_t probes[] = {0, v->lowest, v->highest, 0};
    for (int i = 0; i < v->rank; i++)
        probes[3] += v->extents[i] / 2 * v->strides[i];
    for (int i = 0; i < LENGTH(probes); i++)
        if (has_byte(other, (uintptr_t)(v->data + probes[i] * type_size(v->type))))
            return true;
    return false;
}

static bool is_same_view(const view *a, const view *b) {
    bool same =
        a->data == b->data && type_size(a->type) == type_size(b->type) && a->rank == b->rank;
    for (int i = 0; same && i < a->rank; i++)
        same = a->extents[i] == b->extents[i] && a->strides[i] == b->strides[i];
    return same;
}

static bool are_apart(const view *low, const view *high) {
    return (uintptr_t)(low->data + (low->highest + 1) * type_size(low->type)) <=
           (uintptr_t)(high->data + high->lowest * type_size(high->type));
}

blas1_status blas1_check_overlap(blas1_context *context, const view *x, const view *z) {
    bool repeats = z->count - 1 > z->highest - z->lowest;
    for (int i = 0; i < z->rank; i++) {
        if (z->strides[i] == 0)
            return blas1_fail(context, BLAS1_ERROR_INVALID_VALUE,
                              "z has stride 0 on an axis of length %" PRId64, z->extents[i]);
        for (int j = 0; j < i; j++)
            repeats |= magnitude64(z->strides[i]) == magnitude64(z->strides[j]);
    }
    if (repeats)
        return blas1_fail(context, BLAS1_ERROR_INVALID_VALUE,
                          "z->strides make elements of z coincide");
    if (are_apart(x, z) || are_apart(z, x) || is_same_view(x, z) || !(meets(z, x) || meets(x, z)))
        return BLAS1_SUCCESS;
    return blas1_fail(context, BLAS1_ERROR_INVALID_VALUE, "z overlaps x without being exactly x");
}
