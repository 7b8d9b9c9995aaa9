/* What a reduction knows about a run of elements, in a form that serves every precision. */
#ifndef BLAS1_OPS_TOTAL_H
#define BLAS1_OPS_TOTAL_H

#include "ops/operations.h"

enum { MAX_TOTAL_PARTS = 2 * PANEL };

/* A sum uses the first few of `part`. An extreme uses the best element's rank and index. */
typedef struct total {
    double part[MAX_TOTAL_PARTS];
    uint64_t rank;
    int64_t index;
} total;

/* How many parts a sum has. nrm2 in double keeps huge and tiny squares apart. */
INLINE int total_parts(blas1_kernel kernel, blas1_precision precision) {
    const kernel_shape shape = streams_of(kernel);
    if (shape.sweep == SWEEP_extreme)
        return 0;
    const bool is_double = part_type(arithmetic_type(precision)) == BLAS1_TYPE_F64;
    const int parts = type_is_complex(arithmetic_type(precision)) ? 2 : 1;
    if (shape.accumulator == ACCUMULATE_NORM)
        return is_double ? 3 : 1;
    if (shape.accumulator == ACCUMULATE_ELEMENTS)
        return is_double ? 2 * parts : parts;
    return shape.results * (shape.accumulator == ACCUMULATE_REALS ? 1 : parts);
}

/* The 8-byte words in which a total travels between threads. */
INLINE int partial_words(blas1_kernel kernel, blas1_precision precision) {
    return total_parts(kernel, precision) ? total_parts(kernel, precision) : 2;
}

INLINE uint64_t total_word(const total *t, int parts, int i) {
    return parts ? double_bits(t->part[i]) : i == 0 ? t->rank : (uint64_t)t->index;
}

INLINE void set_total_word(total *t, int parts, int i, uint64_t word) {
    if (parts)
        t->part[i] = bits_double(word);
    else if (i == 0)
        t->rank = word;
    else
        t->index = (int64_t)word;
}

/* The total of no elements. */
INLINE void clear_total(total *t, int parts) {
    UNROLL
    for (int i = 0; i < MAX_TOTAL_PARTS; i++)
        if (i < parts)
            t->part[i] = 0;
    t->rank = 0;
    t->index = INT64_MAX;
}

/* Of equal ranks the lower index wins, so the order of merging extremes does not matter. */
INLINE void merge_total(total *into, const total *other, int parts) {
    UNROLL
    for (int i = 0; i < MAX_TOTAL_PARTS; i++)
        if (i < parts)
            into->part[i] += other->part[i];
    if (parts == 0 &&
        (other->rank > into->rank || (other->rank == into->rank && other->index < into->index))) {
        into->rank = other->rank;
        into->index = other->index;
    }
}

#endif
