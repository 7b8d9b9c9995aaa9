#include "core/nonfinite.h"

#include <inttypes.h>
#include <stdio.h>

#include "core/handle.h"
#include "ops/scalars.h"

/* Part of a span, copied to the host. */
typedef struct piece {
    double buffer[1024];
    const char *first;
    int64_t step;
} piece;

static const char *describe(number value) {
    if (is_finite(value.re) && is_finite(value.im))
        return NULL;
    return isnan(value.re) || isnan(value.im) ? "NaN" : "Inf";
}

/* Elements `start` to `start` + n - 1. Transfers take only positive steps. */
static blas1_status fetch_piece(blas1_handle h, const blas1_span *span, int64_t start, int64_t n,
                                piece *p) {
    const int64_t lowest = span->step < 0 ? start + n - 1 : start;
    const int64_t distinct = span->step == 0 ? 1 : n;
    const blas1_span from = {(char *)span->first + lowest * span->step, distinct, span->size,
                             max64(span->size, (int64_t)magnitude64(span->step)), span->on_host};
    const blas1_span to = {p->buffer, distinct, span->size, span->size, true};
    p->first = (const char *)p->buffer + (lowest - start) * span->size;
    p->step = span->step < 0 ? -span->size : span->step == 0 ? 0 : span->size;
    return blas1_transfer(h, &to, &from);
}

/* An item's span. Its address is null if its entry in an array of pointers is. */
static blas1_status locate_item(blas1_handle h, const argument *a, int64_t item, blas1_span *span) {
    blas1_operand operand = skip_items(*a->operand, item);
    void *entry = NULL;
    *span = span_of(a, NULL);
    if (operand.indirect) {
        const blas1_span from = {operand.data, 1, sizeof entry, sizeof entry, a->on_host};
        const blas1_span to = {&entry, 1, sizeof entry, sizeof entry, true};
        const blas1_status status = blas1_transfer(h, &to, &from);
        if (status || !entry)
            return status;
        operand.data = &entry;
    }
    span->first = blas1_item_address(&operand, 0);
    return BLAS1_SUCCESS;
}

static bool is_stored(const argument *a, const void *copy, int entry) {
    return entry == 0 || param_stores(read_part(copy, a->operand->type, 0), entry);
}

blas1_status blas1_read_scalar(blas1_handle h, const argument *a, int64_t item, void *copy) {
    blas1_span whole;
    blas1_status status = locate_item(h, a, item, &whole);
    for (int i = 0; i < a->length && whole.first && !status; i++) {
        const blas1_span from = {(char *)whole.first + i * whole.size, 1, whole.size, whole.size,
                                 a->on_host};
        const blas1_span to = {(char *)copy + i * whole.size, 1, whole.size, whole.size, true};
        if (is_stored(a, copy, i))
            status = blas1_transfer(h, &to, &from);
    }
    return status;
}

static blas1_status search_param(blas1_handle h, const argument *a, finding *found) {
    double copy[PARAM_LENGTH] = {0};
    const blas1_status status = blas1_read_scalar(h, a, found->item, copy);
    for (int i = 0; i < PARAM_LENGTH && !found->what; i++) {
        found->what = describe(make_number(read_part(copy, a->operand->type, i), 0));
        found->index = i;
    }
    return status;
}

static bool passes_mask(const nonfinite_search *search, const piece *mask, int64_t i) {
    if (!search->mask)
        return true;
    const number value = read_number(mask->first + i * mask->step, search->mask->operand->type);
    return search->a->roles & WHERE_POSITIVE ? value.re > 0 : !number_is_zero(value);
}

static blas1_status search_elements(blas1_handle h, const nonfinite_search *search,
                                    finding *found) {
    blas1_span span;
    blas1_span mask_span = {0};
    piece values;
    piece mask;
    blas1_status status = locate_item(h, search->a, found->item, &span);
    if (!status && search->mask)
        status = locate_item(h, search->mask, found->item, &mask_span);
    const int64_t n = !span.first ? 0 : span.step == 0 && mask_span.step == 0 ? 1 : span.n;
    /* NOLINTNEXTLINE(clang-analyzer-core.DivideZero): every type has a size */
    const int64_t most = (int64_t)sizeof values.buffer / span.size;
    for (int64_t start = 0; start < n && !status && !found->what; start += most) {
        const int64_t length = min64(most, n - start);
        status = fetch_piece(h, &span, start, length, &values);
        if (!status && search->mask)
            status = fetch_piece(h, &mask_span, start, length, &mask);
        for (int64_t i = 0; i < length && !status && !found->what; i++) {
            found->index = start + i;
            if (passes_mask(search, &mask, i))
                found->what =
                    describe(read_number(values.first + i * values.step, search->a->operand->type));
        }
    }
    return status;
}

/* The backend finds each item's largest magnitude, so only suspect items are read by the host. */
NOINLINE blas1_status screen_items(blas1_handle h, nonfinite_search *search, int64_t count) {
    const argument *a = search->a;
    const blas1_precision precision = (blas1_precision)a->operand->type;
    const blas1_type type = part_type(arithmetic_type(precision));
    double largest[SCREENED_ITEMS];
    const blas1_call call = {.kernel = OP(amax),
                             .precision = precision,
                             .pointer_mode = BLAS1_POINTER_MODE_HOST,
                             .n = a->length,
                             .count = count,
                             .vectors = {skip_items(*a->operand, search->next_item)},
                             .result = {.data = largest, .inc = 1, .stride = 1, .type = type}};
    const blas1_status status = h->backend->run(&h->context, &call);
    for (int i = 0; i < count; i++)
        search->is_suspect[i] = status || !is_finite(read_part(largest, type, i));
    return status == BLAS1_ERROR_UNSUPPORTED ? BLAS1_SUCCESS : status;
}

void blas1_start_search(nonfinite_search *search, const argument *a, const argument *mask,
                        bool may_screen) {
    search->a = a;
    search->mask = mask;
    search->screens = may_screen && !a->on_host && !(a->roles & AS_PARAM);
    search->next_item = 0;
}

blas1_status blas1_find_nonfinite(blas1_handle h, nonfinite_search *search, finding *found) {
    const argument *a = search->a;
    const int64_t count = has_many_items(a) ? a->count : 1;
    blas1_status status = BLAS1_SUCCESS;
    found->what = NULL;
    for (; search->next_item < count && !status && !found->what; search->next_item++) {
        const int64_t place = search->next_item % SCREENED_ITEMS;
        found->item = search->next_item;
        if (search->screens && place == 0)
            status = screen_items(h, search, min64(SCREENED_ITEMS, count - found->item));
        if (!status && (!search->screens || search->is_suspect[place]))
            status =
                a->roles & AS_PARAM ? search_param(h, a, found) : search_elements(h, search, found);
    }
    return status;
}

blas1_status blas1_report_finding(blas1_handle h, numerics_side side, const char *name,
                                  finding found, bool in_batch) {
    char item[48] = "";
    if (in_batch)
        snprintf(item, sizeof item, " of batch item %" PRId64, found.item + 1);
    return blas1_fail(&h->context, BLAS1_ERROR_NUMERICS, "%s %s has %s at index %" PRId64 "%s",
                      side == NUMERICS_OF_INPUTS ? "input" : "output", name, found.what,
                      found.index + 1, item);
}
