/* Each question becomes this one: can whole numbers k[i], from 0 to terms[i].last, bring the sum of
 * k[i] * terms[i].step within a range? A depth-first search answers it, largest step first. */
#include "core/overlap.h"

#include <string.h>

enum { MAX_TERMS = 2 * BLAS1_MAX_RANK, MAX_TRIES = 1 << 18 };

typedef struct term {
    uint64_t step, last;
    uint64_t reach;   /* the largest sum of this term and the smaller ones */
    uint64_t divisor; /* the greatest common divisor of their steps */
} term;

typedef struct knapsack {
    int count;
    int64_t tries_left;
    term terms[MAX_TERMS]; /* by rising step */
} knapsack;

static uint64_t gcd(uint64_t a, uint64_t b) {
    while (b != 0) {
        const uint64_t remainder = a % b;
        a = b;
        b = remainder;
    }
    return a;
}

/* Terms with the same step merge into one. */
static void add_term(knapsack *k, uint64_t step, uint64_t last) {
    int place = 0;
    if (step == 0 || last == 0)
        return;
    while (place < k->count && k->terms[place].step < step)
        place++;
    if (place < k->count && k->terms[place].step == step) {
        k->terms[place].last += last;
        return;
    }
    memmove(&k->terms[place + 1], &k->terms[place], (size_t)(k->count++ - place) * sizeof(term));
    k->terms[place] = (term){step, last, 0, 0};
}

/* NOLINTNEXTLINE(misc-no-recursion): one level for each term */
static overlap search(knapsack *k, int count, uint64_t low, uint64_t high) {
    if (low == 0)
        return OVERLAP_CERTAIN;
    if (count == 0)
        return OVERLAP_NONE;
    const term *t = &k->terms[count - 1];
    if (low > t->reach || high - high % t->divisor < low)
        return OVERLAP_NONE;
    const uint64_t rest = t->reach - t->step * t->last;
    const uint64_t fewest = low > rest ? (low - rest - 1) / t->step + 1 : 0;
    const uint64_t most = high / t->step < t->last ? high / t->step : t->last;
    for (uint64_t times = fewest; times <= most; times++) {
        const uint64_t taken = times * t->step;
        if (--k->tries_left < 0)
            return OVERLAP_UNKNOWN;
        const overlap found = search(k, count - 1, low > taken ? low - taken : 0, high - taken);
        if (found != OVERLAP_NONE)
            return found;
    }
    return OVERLAP_NONE;
}

/* Whether a sum can come to `target`, or to at most `slack` below it. */
static overlap solve(knapsack *k, uint64_t target, uint64_t slack) {
    int kept = 0;
    for (int i = 0; i < k->count; i++) {
        term t = k->terms[i];
        term *below = kept ? &k->terms[kept - 1] : NULL;
        /* A term that the one below it fills without gaps only lengthens that one. */
        if (below && t.step % below->step == 0 && t.step / below->step <= below->last + 1) {
            below->last += t.step / below->step * t.last;
            below->reach += t.step * t.last;
            continue;
        }
        t.reach = t.step * t.last + (below ? below->reach : 0);
        t.divisor = below ? gcd(t.step, below->divisor) : t.step;
        k->terms[kept++] = t;
    }
    k->tries_left = MAX_TRIES;
    return search(k, kept, target > slack ? target - slack : 0, target);
}

static uintptr_t highest_byte(const footprint *f) {
    uint64_t span = f->size - 1;
    for (int i = 0; i < f->rank; i++)
        span += f->axes[i].step * f->axes[i].last;
    return f->lowest + (uintptr_t)span;
}

/* Counting a's indices up from its first byte and b's down from its last, a shared byte is one
 * whose two distances add up to the distance between those ends. */
overlap blas1_find_overlap(const footprint *a, const footprint *b) {
    const uintptr_t end = highest_byte(b);
    if (end < a->lowest || highest_byte(a) < b->lowest)
        return OVERLAP_NONE;
    knapsack k;
    k.count = 0;
    for (int i = 0; i < a->rank; i++)
        add_term(&k, a->axes[i].step, a->axes[i].last);
    for (int i = 0; i < b->rank; i++)
        add_term(&k, b->axes[i].step, b->axes[i].last);
    return solve(&k, end - a->lowest, a->size + b->size - 2);
}

/* Only the difference of two indices matters. So if any element of `later` meets an earlier one of
 * `earlier` along the axis, then one does that is in the first slice. */
static overlap find_overlap_with_later(const footprint *earlier, const footprint *later, int axis) {
    footprint first = *earlier;
    footprint others = *later;
    first.axes[axis].last = 0;
    others.axes[axis].last--;
    others.lowest += (uintptr_t)others.axes[axis].step;
    return blas1_find_overlap(&first, &others);
}

overlap blas1_find_overlap_across(const footprint *a, const footprint *b, int axis) {
    const overlap found = find_overlap_with_later(a, b, axis);
    return found != OVERLAP_NONE ? found : find_overlap_with_later(b, a, axis);
}

/* Two elements that meet differ along some axis, and agree along all that come after it. */
overlap blas1_find_self_overlap(const footprint *f) {
    footprint leading = *f;
    overlap found = OVERLAP_NONE;
    for (; leading.rank > 0 && found == OVERLAP_NONE; leading.rank--)
        found = find_overlap_with_later(&leading, &leading, leading.rank - 1);
    return found;
}
