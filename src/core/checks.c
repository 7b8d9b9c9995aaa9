#include "core/checks.h"

#include <inttypes.h>

#include "core/hazards.h"
#include "ops/coefficients.h"

bool blas1_span_fits(int64_t size, int64_t n, int64_t inc, int64_t count, int64_t stride) {
    const uint64_t steps[2] = {(uint64_t)n - 1, (uint64_t)count - 1};
    const uint64_t lengths[2] = {magnitude64(inc), magnitude64(stride)};
    uint64_t room = (uint64_t)(INT64_MAX / size) - 1;
    for (int i = 0; i < 2; i++) {
        if (steps[i] != 0 && lengths[i] > room / steps[i])
            return false;
        room -= steps[i] * lengths[i];
    }
    return true;
}

/* Most calls are so far from 2^63 bytes that they need no division. */
INLINE bool is_plainly_small(const argument *a) {
    return ((uint64_t)a->length | (uint64_t)a->count | magnitude64(a->operand->inc) |
            magnitude64(a->operand->stride)) >>
               28 ==
           0;
}

static bool is_zero_item(const blas1_operand *scalar, int64_t item) {
    return number_is_zero(read_number(blas1_item_address(scalar, item), scalar->type));
}

/* Whether the core may read alpha, and so leave out an x whose alpha is 0. */
INLINE bool knows_alpha(const blas1_call *call) {
    return skips_zero_alpha(call->kernel) && call->pointer_mode == BLAS1_POINTER_MODE_HOST &&
           !call->modifiers[0].denominator;
}

static bool is_evenly_spaced(void *const *entries, int64_t count) {
    const uintptr_t spacing = count > 1 ? (uintptr_t)entries[1] - (uintptr_t)entries[0] : 0;
    uintptr_t expected = (uintptr_t)entries[0];
    for (int64_t i = 0; i < count; i++, expected += spacing)
        if (UNLIKELY((uintptr_t)entries[i] != expected))
            return false;
    return true;
}

static blas1_status check_entries(blas1_handle h, const blas1_call *call, argument *a) {
    void *const *entries = a->operand->data;
    a->is_scattered = !is_evenly_spaced(entries, a->count);
    if (!a->is_scattered && entries[0] && entries[a->count - 1])
        return BLAS1_SUCCESS;
    for (int64_t i = 0; i < a->count; i++)
        if (UNLIKELY(!entries[i]) &&
            !(knows_alpha(call) && (a->roles & TIMES_ALPHA) && is_zero_item(&call->scalars[0], i)))
            return blas1_fail(&h->context, BLAS1_ERROR_INVALID_POINTER, "%s[%" PRId64 "] is null",
                              a->name, i);
    return BLAS1_SUCCESS;
}

static blas1_status check_alignment(blas1_handle h, const argument *a, const void *at, int size) {
    if ((uintptr_t)at & (uintptr_t)(size - 1))
        return blas1_fail(&h->context, BLAS1_ERROR_INVALID_POINTER,
                          "%s (%p) is not aligned to %d bytes", a->name, at, size);
    return BLAS1_SUCCESS;
}

/* Gaps between items may be unmapped, so only the first and last items are asked about. */
static blas1_status check_item_memory(blas1_handle h, const argument *a) {
    const blas1_operand *operand = a->operand;
    blas1_span span = span_of(a, blas1_item_address(operand, 0));
    span.step = (int64_t)magnitude64(span.step); /* the caller's pointer is the lowest address */
    blas1_status status = check_alignment(h, a, span.first, type_size(part_type(operand->type)));
    if (!status)
        status = check_span(h, a->name, &span);
    if (!status && has_many_items(a)) {
        span.first = blas1_item_address(operand, a->count - 1);
        status = check_span(h, a->name, &span);
    }
    return status;
}

static blas1_status check_pointer_array(blas1_handle h, const blas1_call *call, argument *a) {
    const int size = sizeof(void *);
    const blas1_span array = {a->operand->data, a->count, size, size, a->on_host};
    if (!blas1_span_fits(size, a->count, 1, 1, 0))
        return blas1_fail(&h->context, BLAS1_ERROR_INVALID_SIZE,
                          "%s spans 2^63 bytes or more with this count", a->name);
    blas1_status status = check_alignment(h, a, array.first, size);
    if (!status)
        status = check_span(h, a->name, &array);
    if (status || !(a->on_host || uses_host_memory(h)))
        return status;
    status = check_entries(h, call, a);
    return status || !a->on_host ? status : check_item_memory(h, a);
}

static blas1_status check_argument(blas1_handle h, const blas1_call *call, argument *a) {
    const blas1_operand *operand = a->operand;
    if (UNLIKELY(!operand->data))
        return blas1_fail(&h->context, BLAS1_ERROR_INVALID_POINTER, "%s is null", a->name);
    if (UNLIKELY(!is_plainly_small(a)) && !blas1_span_fits(type_size(operand->type), a->length,
                                                           operand->inc, a->count, operand->stride))
        return blas1_fail(&h->context, BLAS1_ERROR_INVALID_SIZE,
                          "%s spans 2^63 bytes or more: %" PRId64 " elements at increment %" PRId64
                          ", %" PRId64 " times at stride %" PRId64,
                          a->name, a->length, operand->inc, a->count, operand->stride);
    if (operand->indirect)
        return check_pointer_array(h, call, a);
    if (a->count > 1 && is_written(a) && blas1_items_collide(a)) {
        return blas1_fail(&h->context, BLAS1_ERROR_INVALID_VALUE,
                          "stride_%s is %" PRId64
                          ", so batch items would write the same part of %s",
                          a->name, operand->stride, a->name);
    }
    return h->backend->check_span && h->check_pointers ? check_item_memory(h, a) : BLAS1_SUCCESS;
}

/* Arguments `first` to `end` - 1. */
static blas1_status check_arguments(blas1_handle h, const blas1_call *call, argument_list *list,
                                    int first, int end) {
    blas1_status status = BLAS1_SUCCESS;
    for (int i = first; i < end && !status; i++)
        status = check_argument(h, call, &list->at[i]);
    return status;
}

static bool every_alpha_is_zero(const blas1_call *call) {
    const int64_t count = has_item_scalars(call) ? call->count : 1;
    for (int64_t i = 0; i < count; i++)
        if (!is_zero_item(&call->scalars[0], i))
            return false;
    return true;
}

/* Only host memory can be worked on in a loop's order. Even there a sum cannot be cut into blocks,
 * and maxpy's coefficients must not change on the way. */
static blas1_status check_overlap(blas1_handle h, const blas1_call *call, const argument_list *list,
                                  call_work *work) {
    const hazard found = blas1_find_hazard(h, list);
    if (LIKELY(found.kind != HAZARD_FOUND)) {
        *work = found.kind == HAZARD_NONE ? WORK_IN_ANY_ORDER : WORK_ITEMS_IN_ORDER;
        return BLAS1_SUCCESS;
    }
    const op_info op = info_of(call->kernel);
    if ((op.results && op.writes) ||
        (is_combination(call->kernel) && found.other->kind == ARGUMENT_SCALAR))
        return blas1_fail(&h->context, BLAS1_ERROR_INVALID_VALUE,
                          "%s overlaps %s, which this routine writes", found.other->name,
                          found.written->name);
    if (!uses_host_memory(h))
        return blas1_fail(&h->context, BLAS1_ERROR_INVALID_VALUE,
                          "%s overlaps %s, which the %s backend writes in no particular order",
                          found.other->name, found.written->name, h->backend->name);
    *work = WORK_SEQUENTIAL;
    return BLAS1_SUCCESS;
}

blas1_status blas1_check_call(blas1_handle h, const blas1_call *call, call_work *work) {
    const op_info op = info_of(call->kernel);
    const bool returns_index = op.results && call->result.type == BLAS1_TYPE_I64;
    const bool is_empty = call->n <= 0 || (needs_positive_increment(call->kernel, returns_index) &&
                                           call->vectors[0].inc <= 0);
    *work = WORK_NONE;
    if (call->count <= 0 || (is_empty && !op.results))
        return BLAS1_SUCCESS;

    argument_list list;
    blas1_list_arguments(call, &list);
    blas1_status status = BLAS1_SUCCESS;
    if (!is_empty || has_role(call->kernel, AS_ADDEND))
        status = check_arguments(h, call, &list, 0, list.first_vector);
    if (status)
        return status;
    if (is_empty) {
        *work = WORK_EMPTY_RESULTS;
        return check_argument(h, call, &list.at[list.count - 1]);
    }
    const bool skips_x = knows_alpha(call) && every_alpha_is_zero(call);
    status = check_arguments(h, call, &list, list.first_vector + skips_x, list.count);
    if (status || skips_x)
        return status;
    *work = WORK_IN_ANY_ORDER;
    return runs_in_the_core(h, call) ? BLAS1_SUCCESS : check_overlap(h, call, &list, work);
}
