#include "core/numerics.h"

#include <inttypes.h>

#include "ops/coefficients.h"

enum { PIECE = 1024 };

static const char *describe(number value) {
    if (is_finite(value.re) && is_finite(value.im))
        return NULL;
    return isnan(value.re) || isnan(value.im) ? "NaN" : "Inf";
}

/* Reads n elements of a span, from `start` on, into `buffer` in the span's order. */
static blas1_status fetch(blas1_handle h, const blas1_span *span, int64_t start, int64_t n,
                          number *buffer, const char **first, int64_t *step) {
    const int64_t lowest = span->step < 0 ? start + n - 1 : start;
    const blas1_span from = {(char *)span->first + lowest * span->step, n, span->size,
                             max64(span->size, (int64_t)magnitude64(span->step)), span->on_host};
    const blas1_span to = {buffer, n, span->size, span->size, true};
    *first = (const char *)buffer + (lowest - start) * span->size;
    *step = span->step < 0 ? -span->size : span->size;
    return blas1_transfer(h, &to, &from);
}

static blas1_status search_span(blas1_handle h, const blas1_span *span, blas1_type type,
                                int64_t *index, const char **what) {
    const int64_t distinct = span->step == 0 ? 1 : span->n;
    number buffer[PIECE];
    for (int64_t start = 0; start < distinct; start += PIECE) {
        const int64_t n = min64(PIECE, distinct - start);
        const char *first = NULL;
        int64_t step = 0;
        const blas1_status status = fetch(h, span, start, n, buffer, &first, &step);
        if (status)
            return status;
        for (int64_t i = 0; i < n; i++) {
            *what = describe(read_number(first + i * step, type));
            *index = start + i;
            if (*what)
                return BLAS1_SUCCESS;
        }
    }
    *index = span->n;
    return BLAS1_SUCCESS;
}

static blas1_status locate_item(blas1_handle h, const argument *a, int64_t item, void **address) {
    blas1_operand operand = skip_items(*a->operand, item);
    void *entry = NULL;
    if (operand.indirect) {
        const blas1_span from = {operand.data, 1, sizeof entry, sizeof entry, a->on_host};
        const blas1_span to = {&entry, 1, sizeof entry, sizeof entry, true};
        const blas1_status status = blas1_transfer(h, &to, &from);
        if (status || !entry)
            return status;
        operand.data = &entry;
    }
    *address = blas1_item_address(&operand, 0);
    return BLAS1_SUCCESS;
}

/* Of a modified rotation's param, only the flag and the entries that it stores count. */
static blas1_status search_param(blas1_handle h, const blas1_span *span, blas1_type type,
                                 int64_t *index, const char **what) {
    number buffer[1];
    double flag = 0;
    *what = NULL;
    for (int i = 0; i < span->n && !*what; i++) {
        const char *first = NULL;
        int64_t step = 0;
        if (i > 0 && !rotm_stores(flag, i))
            continue;
        const blas1_status status = fetch(h, span, i, 1, buffer, &first, &step);
        if (status)
            return status;
        flag = i == 0 ? read_part(first, type, 0) : flag;
        *what = describe(read_number(first, type));
        *index = i;
    }
    return BLAS1_SUCCESS;
}

static blas1_status search_item(blas1_handle h, const argument *a, int64_t item, finding *found) {
    void *address = NULL;
    const blas1_status status = locate_item(h, a, item, &address);
    if (status || !address)
        return status;
    const blas1_span span = span_of(a, address);
    found->item = item;
    return a->role == ROLE_SCALAR && a->length > 1
               ? search_param(h, &span, a->operand->type, &found->index, &found->what)
               : search_span(h, &span, a->operand->type, &found->index, &found->what);
}

/* The backend finds each item's largest magnitude, so only suspect items are read by the host. */
static blas1_status screen_items(blas1_handle h, const argument *a, int64_t first, int64_t count,
                                 bool *suspect) {
    const blas1_precision precision = (blas1_precision)a->operand->type;
    const blas1_type type = part_type(arithmetic_type(precision));
    double largest[PIECE];
    const blas1_call call = {.kernel = BLAS1_KERNEL_AMAX,
                             .precision = precision,
                             .pointer_mode = BLAS1_POINTER_MODE_HOST,
                             .n = a->length,
                             .count = count,
                             .vectors = {skip_items(*a->operand, first)},
                             .result = {.data = largest, .inc = 1, .stride = 1, .type = type}};
    const blas1_status status = h->backend->run(&h->context, &call);
    for (int i = 0; i < count; i++)
        suspect[i] = status || !is_finite(read_part(largest, type, i));
    return status == BLAS1_ERROR_UNSUPPORTED ? BLAS1_SUCCESS : status;
}

blas1_status blas1_search_argument(blas1_handle h, const argument *a, bool screens,
                                   finding *found) {
    const int64_t count = varies_by_item(a->operand) ? a->count : 1;
    blas1_status status = BLAS1_SUCCESS;
    bool suspect[PIECE];
    found->what = NULL;
    for (int64_t item = 0; item < count && !status && !found->what; item++) {
        if (screens && item % PIECE == 0)
            status = screen_items(h, a, item, min64(PIECE, count - item), suspect);
        if (!status && (!screens || suspect[item % PIECE]))
            status = search_item(h, a, item, found);
    }
    return status;
}

blas1_status blas1_report_finding(blas1_handle h, numerics_side side, const char *name,
                                  finding found, bool in_batch) {
    log_line item = {""};
    if (in_batch)
        blas1_append(&item, " of batch item %" PRId64, found.item + 1);
    return blas1_fail(&h->context, BLAS1_ERROR_NUMERICS, "%s %s has %s at index %" PRId64 "%.64s",
                      side == NUMERICS_OF_INPUTS ? "input" : "output", name, found.what,
                      found.index + 1, item.text);
}

blas1_status blas1_check_numerics(blas1_handle h, const blas1_call *call, numerics_side side) {
    argument list[MAX_ARGUMENTS];
    const int count = blas1_list_arguments(call, list);
    const bool inputs = side == NUMERICS_OF_INPUTS;
    blas1_status status = BLAS1_SUCCESS;
    for (int i = 0; i < count && !status; i++) {
        const argument *a = &list[i];
        if (!(inputs ? a->is_read : a->is_written) || a->operand->type == BLAS1_TYPE_I64)
            continue;
        /* The screen must not follow axpy's null pointers, or read a param's unused entries. */
        const bool may_be_absent = (call->kernel == BLAS1_KERNEL_AXPY && !a->is_written &&
                                    a->operand->indirect && has_item_scalars(call)) ||
                                   (a->role == ROLE_SCALAR && a->length > 1);
        finding found;
        status = blas1_search_argument(h, a, !a->on_host && !may_be_absent, &found);
        if (!status && found.what)
            status = blas1_report_finding(h, side, a->name, found, a->count > 1);
    }
    return status;
}
