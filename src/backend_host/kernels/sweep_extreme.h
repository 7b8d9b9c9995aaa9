/* The loops that find the first element of the highest rank. */
#ifndef BLAS1_HOST_SWEEP_EXTREME_H
#define BLAS1_HOST_SWEEP_EXTREME_H

#include "backend_host/kernels/operands.h"
#include "ops/ranks.h"

/* The short search reads the elements twice, so the long one overtakes it sooner than in other
 * sweeps. */
enum { SEARCH_SHORT_LIMIT = WIDTH > 4 ? SHORT_LIMIT / 2 : SHORT_LIMIT };

INLINE real_bits rank_at(accumulator_kind order, const char *p) {
    const vec v = load_run(p, 1);
    return rank_of(order, vec_re(v), vec_im(v));
}

/* The scalar search, which compares exact ranks. */
INLINE int64_t search_by_rank(accumulator_kind order, const char *x, int64_t step, int64_t n) {
    real_bits best = rank_at(order, x);
    int64_t where = 0;
    NO_UNROLL
    for (int64_t i = 1; i < n; i++) {
        const real_bits rank = rank_at(order, x + i * step);
        where = rank > best ? i : where;
        best = rank > best ? rank : best;
    }
    return where;
}

#if HAVE_GNU_C

/* The SIMD searches compare keys: signed integers that order as the ranks do, but are cheaper to
 * compute. Every NaN has a key of NAN_KEY or more. The parts of a complex element are capped, so
 * that adding them cannot overflow. If a capped element may have won, search_by_rank decides. */
#define NAN_KEY ((signed_bits)INFINITY_BITS + 1)
#define LOWEST_KEY (-(signed_bits)SIZE_BITS - 1)
#define PART_CAP_BITS (HUGE_PART_BITS - EXPONENT_ONE)

INLINE keys same_keys(signed_bits key) {
    return (keys){0} + key;
}

/* AVX2 has no maximum of 64-bit integers. But a capped key is also a finite double, so the
 * floating-point maximum can be used. */
INLINE bool has_numbers_for_keys(accumulator_kind order) {
    return CAPS_NAN && IS_DOUBLE && order == ACCUMULATE_MAX_MAGNITUDE;
}

INLINE bool is_capped(accumulator_kind order) {
    return IS_COMPLEX || has_numbers_for_keys(order);
}

INLINE keys higher(accumulator_kind order, keys a, keys b) {
    return has_numbers_for_keys(order) ? (keys)vec_at_least((vec)a, (vec)b) : keys_max(a, b);
}

/* The parts' magnitudes, capped. A capped NaN still wins a search for the largest, but would lose
 * one for the smallest, which therefore uses a cap that keeps NaNs. */
INLINE vec capped_sizes(accumulator_kind order, vec v) {
    if (OVERFLOWS_QUIETLY)
        return vec_abs(v);
    const real cap = from_bits(PART_CAP_BITS);
    return order == ACCUMULATE_MAX_MAGNITUDE ? vec_cap(vec_abs(v), cap)
                                             : vec_at_most(vec_abs(v), vec_splat(cap));
}

/* The keys of real elements, or of complex elements' |re| + |im|. */
INLINE keys keys_of_reals(accumulator_kind order, vec v) {
    const keys size_bits = same_keys((signed_bits)SIZE_BITS);
    if (!ranks_by_magnitude(order)) {
        const keys size = (keys)v & size_bits;
        const keys is_negative = (keys)((keys)v < 0);
        const keys is_low = order == ACCUMULATE_MAX ? is_negative : ~is_negative;
        return size ^ (is_low & (keys)(size < NAN_KEY));
    }
    if (order == ACCUMULATE_MIN_MAGNITUDE) /* a NaN wraps round to the top */
        return (keys)(INFINITY_BITS - (VECTOR_OF(real_bits))v) & size_bits;
    if (IS_COMPLEX)
        return (keys)v;
    return has_numbers_for_keys(order) ? (keys)capped_sizes(order, v) : (keys)v & size_bits;
}

/* Each element's key, in its own lanes. */
INLINE keys keys_of(accumulator_kind order, vec v) {
    if (!IS_COMPLEX)
        return keys_of_reals(order, v);
    const vec sizes = capped_sizes(order, v);
    return keys_of_reals(order, vec_add_quietly(sizes, vec_swap_parts(sizes)));
}

INLINE bool may_be_capped(accumulator_kind order, signed_bits key) {
    const signed_bits measure = order == ACCUMULATE_MIN_MAGNITUDE ? NAN_KEY - 1 - key : key;
    const bool is_huge = key < NAN_KEY && measure >= (signed_bits)PART_CAP_BITS;
    return is_huge && is_capped(order);
}

INLINE vec vec_at(const char *x, int64_t step, int64_t i, bool dense) {
    return dense ? load_run(x + i * ELEMENT_SIZE, WIDTH) : gather(x + i * step, step);
}

INLINE keys keys_at(accumulator_kind order, const char *x, int64_t step, int64_t i, bool dense) {
    return keys_of(order, vec_at(x, step, i, dense));
}

/* Reduces the two vecs at i and j to one register of keys. Their highest key is in some lane of
 * it. */
INLINE keys best_of_two(accumulator_kind order, const char *x, int64_t step, int64_t i, int64_t j,
                        bool dense) {
    if (!IS_COMPLEX)
        return higher(order, keys_at(order, x, step, i, dense), keys_at(order, x, step, j, dense));
    return keys_of_reals(order, add_pairs(capped_sizes(order, vec_at(x, step, i, dense)),
                                          capped_sizes(order, vec_at(x, step, j, dense))));
}

/* The highest key in every lane. */
INLINE keys spread_max(accumulator_kind order, keys k) {
    UNROLL
    for (int step = 8; step > 0; step /= 2)
        if (step < LANES)
            k = higher(order, k, (keys)vec_permute((vec)k, lane_numbers() ^ step));
    return k;
}

/* Every NaN gets the same key. */
INLINE keys with_one_nan_key(accumulator_kind order, keys k) {
    return CAPS_NAN && is_capped(order) && order == ACCUMULATE_MAX_MAGNITUDE
               ? k
               : keys_min(k, same_keys(NAN_KEY));
}

INLINE keys top_key(accumulator_kind order, keys k) {
    return spread_max(order, with_one_nan_key(order, k));
}

/* The first element from `start` on whose key reaches `top`. There must be one, and n >= WIDTH. */
INLINE int64_t locate(accumulator_kind order, const char *x, int64_t step, int64_t n, bool dense,
                      int64_t start, keys top) {
    if (UNLIKELY(may_be_capped(order, top[0])))
        return search_by_rank(order, x, step, n);
    unsigned found = 0;
    /* The loop finds its element before the bound, unless another thread is writing the vector. */
    NO_UNROLL
    for (; start < n - WIDTH; start += WIDTH) {
        found = lanes_reaching(keys_at(order, x, step, start, dense), top);
        if (found)
            return start + __builtin_ctz(found) / PARTS;
    }
    found = lanes_reaching(keys_at(order, x, step, n - WIDTH, dense), top);
    return n - WIDTH + __builtin_ctz(found | 1U << (LANES - 1)) / PARTS;
}

/* Reading an element twice does no harm, so the last vec overlaps the one before it. */
INLINE int64_t search_short(accumulator_kind order, const char *x, int64_t step, int64_t n,
                            bool dense) {
    if (n >= WIDTH) {
        keys best = best_of_two(order, x, step, max64(0, n - (int64_t)2 * WIDTH), n - WIDTH, dense);
        NO_UNROLL
        for (int64_t i = 0; i < n - (int64_t)2 * WIDTH; i += (int64_t)2 * WIDTH)
            best = higher(order, best, best_of_two(order, x, step, i, i + WIDTH, dense));
        return locate(order, x, step, n, dense, 0, top_key(order, best));
    }
    if (dense && HAS_MASKS && WIDTH > 2) {
        keys k = keys_of(order, load_part(x, 0, (int)n));
        if (order != ACCUMULATE_MAX_MAGNITUDE)
            k = keys_select(element_mask(0, (int)n), k, same_keys(LOWEST_KEY));
        const keys top = top_key(order, k);
        if (LIKELY(!may_be_capped(order, top[0])))
            return __builtin_ctz(lanes_reaching(k, top)) / PARTS;
    }
    return search_by_rank(order, x, step, n);
}

INLINE int group_length(bool dense) {
    return (dense ? 8 : 4) * WIDTH;
}

/* Reduces the group of vecs at x to one register of keys. Their highest key is in some lane of
 * it. */
INLINE keys best_of_group(accumulator_kind order, const char *x, int64_t step, bool dense,
                          int prefetch_bytes) {
    if (dense && UNLIKELY(prefetch_bytes))
        prefetch_operands(FIRST_VECTOR, (cursor){{(char *)x}}, group_length(dense) / WIDTH,
                          prefetch_bytes);
    keys pairs[4];
    UNROLL
    for (int u = 0; u < 4; u++) {
        const int first = 2 * u * WIDTH % group_length(dense);
        pairs[u] = best_of_two(order, x, step, first, first + WIDTH, dense);
    }
    const keys first_half = higher(order, pairs[0], pairs[1]);
    return with_one_nan_key(
        order, dense ? higher(order, first_half, higher(order, pairs[2], pairs[3])) : first_half);
}

/* One pass without branches: each lane remembers the first group of vecs in which it met its best,
 * and only the winning group is read again. */
INLINE int64_t search_long(accumulator_kind order, const char *x, int64_t step, int64_t n,
                           bool dense, access_plan plan) {
    const int group = group_length(dense);
    const int64_t last = n - group;
    int64_t next = group - (dense ? (WIDTH - elements_before_boundary(x)) % WIDTH : 0);
    keys best = best_of_group(order, x, step, dense, 0);
    keys where = same_keys(0);
    if (dense && interleaves_reduction(plan)) {
        const int64_t section_length = (n - next) / group / plan.interleave * group;
        for (int64_t first = next; first < next + section_length; first += group) {
            NO_UNROLL
            for (int64_t start = first; start < first + plan.interleave * section_length;
                 start += section_length) {
                const keys highest =
                    best_of_group(order, x + start * step, step, dense, plan.ahead);
                const keys here = same_keys((signed_bits)start);
                const keys wins =
                    (keys)(highest > best) | ((keys)(highest == best) & (keys)(here < where));
                where = keys_select(wins, here, where);
                best = higher(order, best, highest);
            }
        }
        next += plan.interleave * section_length;
    }
    for (; next < n; next += group) {
        const int64_t start = min64(next, last);
        const keys highest = best_of_group(order, x + start * step, step, dense, plan.ahead);
        where = keys_select((keys)(highest > best), same_keys((signed_bits)start), where);
        best = higher(order, best, highest);
    }
    const keys top = spread_max(order, best);
    const keys earliest =
        spread_max(ACCUMULATE_MAX, keys_select((keys)(best == top), -where, same_keys(LOWEST_KEY)));
    return locate(order, x, step, n, dense, -earliest[0], top);
}

INLINE int64_t search_block(accumulator_kind order, const char *x, int64_t step, int64_t n,
                            bool dense, access_plan plan) {
    if (dense)
        return n <= SEARCH_SHORT_LIMIT ? search_short(order, x, ELEMENT_SIZE, n, true)
                                       : search_long(order, x, ELEMENT_SIZE, n, true, plan);
    return n < (int64_t)4 * WIDTH ? search_by_rank(order, x, step, n)
                                  : search_long(order, x, step, n, false, direct_access());
}

#else

INLINE int64_t search_short(accumulator_kind order, const char *x, int64_t step, int64_t n,
                            bool dense) {
    (void)dense;
    return search_by_rank(order, x, step, n);
}

INLINE int64_t search_block(accumulator_kind order, const char *x, int64_t step, int64_t n,
                            bool dense, access_plan plan) {
    (void)dense, (void)plan;
    return search_by_rank(order, x, step, n);
}

#endif

INLINE void extreme_span(accumulator_kind order, const host_span *span, bool dense,
                         partial *reduced) {
    /* Blocks keep indices small enough for a key's lane. They also confine the slow search that a
     * huge element causes to its own block. */
    const int64_t block = (int64_t)8 * GRAIN;
    const int64_t step = (dense ? 1 : span->inc[0]) * ELEMENT_SIZE;
    const accumulator a = make_accumulator(order, arithmetic_type(PRECISION), 1);
    start_partial(a, reduced);
    for (int64_t start = 0; start < span->n; start += block) {
        partial found = {0};
        found.index = start + search_block(order, span->at[0] + start * step, step,
                                           min64(block, span->n - start), dense, span->access);
        found.rank = rank_at(order, span->at[0] + found.index * step);
        merge_partials(a, reduced, &found);
    }
}

#endif
