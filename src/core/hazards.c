#include "core/hazards.h"

#include <stdlib.h>

#include "core/overlap.h"

/* With shorter items, sorting a pointer batch takes longer than threads would save. */
enum { MIN_SORTED_ITEM_BYTES = 8 << 10 };

/* Addresses from `low` to `high` - 1. */
typedef struct interval {
    uintptr_t low, high;
} interval;

/* Where an argument's items lie. */
typedef struct layout {
    const argument *a;
    uintptr_t item_bytes;
    bool is_regular; /* the items are evenly spaced, as those of most pointer batches are too */
    uintptr_t first; /* the lowest address of item 0 */
    intptr_t spacing;
} layout;

INLINE uintptr_t item_bytes(const argument *a) {
    const uint64_t elements = ((uint64_t)a->length - 1) * magnitude64(a->operand->inc) + 1;
    return (uintptr_t)(elements * (unsigned)type_size(a->operand->type));
}

static layout layout_of(const argument *a) {
    const blas1_operand *operand = a->operand;
    const unsigned size = (unsigned)type_size(operand->type);
    layout l = {a, item_bytes(a), true, (uintptr_t)operand->data, 0};
    if (!operand->indirect) {
        l.spacing = a->count > 1 ? (intptr_t)operand->stride * (intptr_t)size : 0;
        return l;
    }
    void *const *entries = operand->data;
    l.first = (uintptr_t)entries[0];
    l.spacing = a->count > 1 ? (intptr_t)((uintptr_t)entries[1] - l.first) : 0;
    l.is_regular = !a->is_scattered;
    return l;
}

INLINE interval item_interval(const layout *l, int64_t item) {
    const uintptr_t low = (uintptr_t)((void *const *)l->a->operand->data)[item];
    return (interval){low, low + l->item_bytes};
}

/* From the first byte of a regular layout to its last. */
INLINE interval whole_interval(const layout *l) {
    const uintptr_t last = l->first + (uintptr_t)l->spacing * (uintptr_t)(l->a->count - 1);
    return l->spacing < 0 ? (interval){last, l->first + l->item_bytes}
                          : (interval){l->first, last + l->item_bytes};
}

INLINE bool intersect(interval a, interval b) {
    return a.low < b.high && b.low < a.high;
}

/* Of `items` items from address `low` up. If there are several, they are its last axis. */
static void find_footprint(const layout *l, uintptr_t low, int64_t items, footprint *f) {
    const blas1_operand *operand = l->a->operand;
    start_footprint(f, (const void *)low, type_size(operand->type));
    add_axis(f, l->a->length, (int64_t)magnitude64(operand->inc));
    if (items > 1) {
        f->axes[f->rank].step = magnitude64(l->spacing);
        f->axes[f->rank++].last = (uint64_t)items - 1;
    }
}

static bool share_memory(const layout *a, uintptr_t a_low, int64_t a_items, const layout *b,
                         uintptr_t b_low, int64_t b_items) {
    footprint first;
    footprint second;
    find_footprint(a, a_low, a_items, &first);
    find_footprint(b, b_low, b_items, &second);
    return blas1_find_overlap(&first, &second) != OVERLAP_NONE;
}

static bool items_collide(const layout *l) {
    if (l->a->count == 1 || magnitude64(l->spacing) >= l->item_bytes)
        return false;
    footprint f;
    find_footprint(l, whole_interval(l).low, l->a->count, &f);
    return blas1_find_overlap_across(&f, &f, f.rank - 1) != OVERLAP_NONE;
}

bool blas1_items_collide(const argument *a) {
    const layout l = layout_of(a);
    return items_collide(&l);
}

/* Whether items at one address have the same elements in the same order, which is always safe. */
static bool walk_alike(const argument *a, const argument *b) {
    return a->length == b->length && a->count == b->count &&
           type_size(a->operand->type) == type_size(b->operand->type) &&
           (a->length == 1 || a->operand->inc == b->operand->inc);
}

static bool regular_layouts_overlap(const layout *a, const layout *b) {
    const interval first = whole_interval(a);
    const interval second = whole_interval(b);
    if (LIKELY(!intersect(first, second)) ||
        (a->first == b->first && a->spacing == b->spacing && walk_alike(a->a, b->a)))
        return false;
    return share_memory(a, first.low, a->a->count, b, second.low, b->a->count);
}

/* Compares each item of a pointer batch with the same item of another, or with all of an argument
 * that is not one. */
static bool scattered_items_overlap(const layout *scattered, const layout *other) {
    const bool is_paired = other->a->operand->indirect;
    const bool is_alike = is_paired && walk_alike(scattered->a, other->a);
    const interval whole = whole_interval(other);
    for (int64_t item = 0; item < scattered->a->count; item++) {
        const interval own = item_interval(scattered, item);
        const interval theirs = is_paired ? item_interval(other, item) : whole;
        if (UNLIKELY(intersect(own, theirs)) && own.low && theirs.low &&
            !(is_alike && own.low == theirs.low) &&
            share_memory(scattered, own.low, 1, other, theirs.low, is_paired ? 1 : other->a->count))
            return true;
    }
    return false;
}

/* Overlaps that the order of the work already makes harmless. */
static bool is_harmless(blas1_handle h, const argument *written, const argument *other) {
    const bool is_scalar = other->kind == ARGUMENT_SCALAR || other->kind == ARGUMENT_DENOMINATOR;
    const bool is_plain = written->count == 1 && other->count == 1;
    if (written->on_host != other->on_host && !uses_host_memory(h))
        return true;
    /* A lone result is stored last. */
    if (is_plain && (written->kind == ARGUMENT_RESULT || other->kind == ARGUMENT_RESULT))
        return true;
    /* One thread does all of a call on single elements, and reads before it writes. */
    if (is_plain && is_scalar && (written->kind == ARGUMENT_SCALAR || written->length == 1))
        return true;
    /* Shared scalars in host memory are copied before the work. */
    return is_scalar && written->kind != ARGUMENT_SCALAR && !has_many_items(other) &&
           uses_host_memory(h);
}

typedef struct sorted_item {
    interval bytes;
    int64_t item;
    bool is_written;
} sorted_item;

static int by_address(const void *a, const void *b) {
    const uintptr_t first = ((const sorted_item *)a)->bytes.low;
    const uintptr_t second = ((const sorted_item *)b)->bytes.low;
    return (first > second) - (first < second);
}

/* Whether no item of a pointer batch reaches into another, where either is written. */
static bool items_lie_apart(const layout *layouts, int count, int64_t items) {
    sorted_item *sorted = calloc((size_t)items, (size_t)count * sizeof *sorted);
    size_t used = 0;
    if (!sorted)
        return false;
    for (int i = 0; i < count; i++)
        for (int64_t item = 0; layouts[i].a->operand->indirect && item < items; item++)
            sorted[used++] =
                (sorted_item){item_interval(&layouts[i], item), item, is_written(layouts[i].a)};
    qsort(sorted, used, sizeof *sorted, by_address);
    /* A cluster is a run of intervals that each intersect an earlier one of the run. */
    uintptr_t cluster_end = 0;
    bool has_output = false;
    bool has_several_items = false;
    for (size_t i = 0; i < used && !(has_output && has_several_items); i++) {
        const bool joins = sorted[i].bytes.low < cluster_end;
        has_output = sorted[i].is_written || (joins && has_output);
        has_several_items = joins && (has_several_items || sorted[i].item != sorted[i - 1].item);
        cluster_end = sorted[i].bytes.high > cluster_end ? sorted[i].bytes.high : cluster_end;
    }
    free(sorted);
    return !(has_output && has_several_items);
}

static hazard_kind compare_arguments(blas1_handle h, const layout *written, const layout *other) {
    if (written == other)
        return !written->is_regular                                      ? HAZARD_POSSIBLE
               : written->a->operand->indirect && items_collide(written) ? HAZARD_FOUND
                                                                         : HAZARD_NONE;
    if (is_harmless(h, written->a, other->a))
        return HAZARD_NONE;
    if (written->is_regular && other->is_regular)
        return regular_layouts_overlap(written, other) ? HAZARD_FOUND : HAZARD_NONE;
    if (other->is_regular ? scattered_items_overlap(written, other)
                          : scattered_items_overlap(other, written))
        return HAZARD_FOUND;
    return written->a->operand->indirect && other->a->operand->indirect ? HAZARD_POSSIBLE
                                                                        : HAZARD_NONE;
}

NOINLINE hazard compare_all_arguments(blas1_handle h, const argument_list *list) {
    layout layouts[LENGTH(list->at)];
    hazard worst = {HAZARD_NONE, NULL, NULL};
    const layout *unsettled = NULL;
    int count = 0;
    /* An array of pointers in a device's memory cannot be seen from here. */
    for (const argument *a = list->at; a < list->at + list->count; a++)
        if (!a->operand->indirect || a->on_host || uses_host_memory(h))
            layouts[count++] = layout_of(a);
    for (const layout *written = layouts; written < layouts + count; written++)
        for (const layout *other = layouts; is_written(written->a) && other < layouts + count;
             other++) {
            if (other < written && is_written(other->a))
                continue;
            const hazard_kind kind = compare_arguments(h, written, other);
            if (kind == HAZARD_FOUND)
                return (hazard){kind, written->a, other->a};
            unsettled = kind == HAZARD_POSSIBLE ? written : unsettled;
        }
    if (unsettled && !(h->context.threads > 1 && unsettled->item_bytes >= MIN_SORTED_ITEM_BYTES &&
                       items_lie_apart(layouts, count, unsettled->a->count)))
        worst.kind = HAZARD_POSSIBLE;
    return worst;
}

/* Most calls have one item, and outputs that lie well apart from the rest. */
static bool is_plainly_safe(const argument_list *list) {
    interval intervals[LENGTH(list->at)];
    bool is_safe = true;
    for (int i = 0; i < list->count; i++) {
        const argument *a = &list->at[i];
        if (a->count > 1 || a->operand->indirect)
            return false;
        intervals[i].low = (uintptr_t)a->operand->data;
        intervals[i].high = intervals[i].low + item_bytes(a);
        for (int j = 0; j < i; j++)
            is_safe &= !((a->roles | list->at[j].roles) & WRITTEN) ||
                       !intersect(intervals[i], intervals[j]);
    }
    return is_safe;
}

hazard blas1_find_hazard(blas1_handle h, const argument_list *list) {
    return is_plainly_safe(list) ? (hazard){HAZARD_NONE, NULL, NULL}
                                 : compare_all_arguments(h, list);
}
