/* Accumulators: how the pieces of a reduction are put together. A piece may be a block of SIMD
 * work, a thread, a GPU block or an MPI rank, and each yields a `partial`. Partials are merged,
 * perhaps after travelling as 64-bit words. Only the final one is turned into a result and rounded.
 *
 * ops/running_sums.h and ops/ranks.h make partials from elements. A new kind of accumulator needs
 * cases there and here, and nothing in the sweeps. */
#ifndef BLAS1_OPS_ACCUMULATOR_H
#define BLAS1_OPS_ACCUMULATOR_H

#include "ops/operations.h"

/* A kind of accumulator, for one precision. */
typedef struct accumulator {
    accumulator_kind kind;
    int results;    /* how many it computes at once */
    int components; /* of each result: 2 if it is complex */
    int scales;     /* at which each component is summed; 0 for a search */
} accumulator;

/* A sum that could leave a double's range is kept as several sums: one of unscaled terms, one of
 * huge terms that were scaled down, and for a norm one of tiny terms that were scaled up. */
typedef enum sum_scale { AS_IS, SHRUNK, GROWN } sum_scale;
enum { NORM_SHRINK_EXPONENT = 544, NORM_GROW_EXPONENT = 600, SUM_SHRINK_EXPONENT = 64 };

enum { MAX_PARTIAL_WORDS = 2 * PANEL };

/* The state of a reduction over a range of elements. A sum uses the first few of `sums`, ordered by
 * result, then scale, then component. A search holds its best element's index, and its rank as
 * ops/ranks.h defines it. */
typedef struct partial {
    double sums[MAX_PARTIAL_WORDS];
    uint64_t rank;
    int64_t index;
} partial;

/* `type` is the type that the arithmetic is done in. */
INLINE accumulator make_accumulator(accumulator_kind kind, blas1_type type, int results) {
    const bool is_double = part_type(type) == BLAS1_TYPE_F64;
    const bool is_real = kind == ACCUMULATE_REALS || kind == ACCUMULATE_NORM;
    accumulator a = {kind, results, type_is_complex(type) && !is_real ? 2 : 1, 1};
    if (kind >= ACCUMULATE_MAX_MAGNITUDE)
        a.scales = 0;
    else if (is_double && kind == ACCUMULATE_NORM)
        a.scales = 3;
    else if (is_double && kind == ACCUMULATE_ELEMENTS)
        a.scales = 2;
    return a;
}

INLINE accumulator accumulator_of(blas1_kernel kernel, blas1_precision precision) {
    return make_accumulator(accumulator_kind_of(kernel), arithmetic_type(precision),
                            sweep_info_of(kernel).results);
}

/* Whether it looks for an extreme. If not, its words are doubles, which merge by addition. */
INLINE bool is_search(accumulator a) {
    return a.scales == 0;
}

INLINE int words_per_result(accumulator a) {
    return is_search(a) ? 2 : a.scales * a.components;
}

INLINE int partial_words(accumulator a) {
    return a.results * words_per_result(a);
}

#define EACH_WORD(a, i)                                                                            \
    UNROLL                                                                                         \
    for (int i = 0; i < MAX_PARTIAL_WORDS; i++)                                                    \
        if (i < partial_words(a))

/* The analyzer cannot read descriptors, so it looks at words that a partial does not have.
 * NOLINTBEGIN(*.UndefinedBinaryOperatorResult,*.uninitialized.*,*.CallAndMessage) */
INLINE uint64_t partial_word(accumulator a, const partial *p, int i) {
    return !is_search(a) ? double_bits(p->sums[i]) : i == 0 ? p->rank : (uint64_t)p->index;
}

INLINE void set_partial_word(accumulator a, partial *p, int i, uint64_t word) {
    if (!is_search(a))
        p->sums[i] = bits_double(word);
    else if (i == 0)
        p->rank = word;
    else
        p->index = (int64_t)word;
}

/* The partial of no elements. */
INLINE void start_partial(accumulator a, partial *p) {
    EACH_WORD(a, i) {
        p->sums[i] = 0;
    }
    p->rank = 0;
    p->index = INT64_MAX;
}

INLINE void copy_partial(accumulator a, partial *to, const partial *from) {
    EACH_WORD(a, i) {
        set_partial_word(a, to, i, partial_word(a, from, i));
    }
}

/* Of equal ranks the lower index wins, so the order of merging searches does not matter. */
INLINE void merge_partials(accumulator a, partial *into, const partial *other) {
    if (!is_search(a)) {
        EACH_WORD(a, i) {
            into->sums[i] += other->sums[i];
        }
    } else if (other->rank > into->rank ||
               (other->rank == into->rank && other->index < into->index)) {
        into->rank = other->rank;
        into->index = other->index;
    }
}

/* Kahan summation, for many merges in a row. `dropped` starts as an empty partial and keeps what
 * rounding has lost, so that the error does not grow with the number of merges. */
INLINE void merge_compensated(accumulator a, partial *into, partial *dropped,
                              const partial *other) {
    EACH_WORD(a, i) {
        const double term = other->sums[i] + dropped->sums[i];
        const double sum = into->sums[i] + term;
        dropped->sums[i] = is_finite(sum) ? term - (sum - into->sums[i]) : 0;
        into->sums[i] = sum;
    }
}

INLINE double two_to_the(int exponent) {
    return bits_double((uint64_t)(exponent + 1023) << 52);
}

/* Combines the scales' sums of squares. If there are huge ones, the tiny ones cannot matter, and
 * are left out. */
INLINE double finish_norm(accumulator a, const double *squares) {
    const double plain = squares[AS_IS];
    const double shrink = two_to_the(-NORM_SHRINK_EXPONENT);
    const double ungrow = two_to_the(-NORM_GROW_EXPONENT);
    if (a.scales == 1)
        return MATH(sqrt)(plain);
    if (UNLIKELY(squares[SHRUNK] != 0))
        return MATH(sqrt)(squares[SHRUNK] + plain * shrink * shrink) *
               two_to_the(NORM_SHRINK_EXPONENT);
    if (LIKELY(squares[GROWN] == 0))
        return MATH(sqrt)(plain);
    if (plain == 0)
        return MATH(sqrt)(squares[GROWN]) * ungrow;
    return MATH(sqrt)(plain + squares[GROWN] * ungrow * ungrow);
}

INLINE double finish_component(accumulator a, const double *sums) {
    if (a.scales == 1 || LIKELY(sums[a.components] == 0))
        return sums[0];
    return (sums[a.components] + sums[0] * two_to_the(-SUM_SHRINK_EXPONENT)) *
           two_to_the(SUM_SHRINK_EXPONENT);
}
/* NOLINTEND(*.UndefinedBinaryOperatorResult,*.uninitialized.*,*.CallAndMessage) */

/* One result of a sum, from its own words. */
INLINE number finish_sum(accumulator a, const double *words) {
    if (a.kind == ACCUMULATE_NORM)
        return make_number(finish_norm(a, words), 0);
    return make_number(finish_component(a, words),
                       a.components > 1 ? finish_component(a, words + 1) : 0);
}

/* The inverse of finish_sum: makes words from a result that a backend has already rounded. */
INLINE void reopen_sum(accumulator a, number result, double *words) {
    for (int i = 0; i < words_per_result(a); i++)
        words[i] = i == 0 ? result.re : i < a.components ? result.im : 0;
    if (a.kind != ACCUMULATE_NORM)
        return;
    const sum_scale scale = a.scales == 1          ? AS_IS
                            : result.re < 0x1p-450 ? GROWN
                            : result.re < 0x1p480  ? AS_IS
                                                   : SHRUNK;
    const double scaled = result.re * two_to_the(scale == AS_IS   ? 0
                                                 : scale == GROWN ? NORM_GROW_EXPONENT
                                                                  : -NORM_SHRINK_EXPONENT);
    words[AS_IS] = 0;
    words[scale] = scaled * scaled;
}

/* A call with this result type asks a built-in backend to store its partials' words, unfinished. */
#define PARTIAL_WORDS_TYPE BLAS1_TYPE_U64

#endif
