/* Making a sum's partial from elements. A sweep adds a short run of terms in the arithmetic's own
 * type, and then flushes those running sums into a partial, which is in double. Include it after a
 * `vec`. */
#ifndef BLAS1_OPS_RUNNING_SUMS_H
#define BLAS1_OPS_RUNNING_SUMS_H

#include "ops/accumulator.h"
#include "ops/precision.h"

/* A complex dot product keeps x * y and x * swapped y apart, and signs them when it settles. */
typedef struct running_sums {
    vec term[PARTS * PANEL];
} running_sums;

/* Some accumulators keep clear of overflow and underflow. They sum a run of their one vector as it
 * is, and if the sum shows that it left the safe range, they sum the run again, scaled. */
enum {
    CAP_EXPONENT = IS_DOUBLE ? 480 : 50, /* a norm caps magnitudes here, so no square overflows */
    TINY_SUM_EXPONENT = IS_DOUBLE ? -900 : -80,
    SHRINK_EXPONENT = IS_DOUBLE ? NORM_SHRINK_EXPONENT : 76,
    GROW_EXPONENT = IS_DOUBLE ? NORM_GROW_EXPONENT : 90,
    HUGE_SUM_EXPONENT = IS_DOUBLE ? 960 : 128 /* runs below this can be merged in double */
};

/* IF_RESCALES results(code) is the code for those accumulators. It works as IF_IN_PRECISION does.
 */
#define IF_RESCALES(count, kind) APPLY(SECOND_ARGUMENT, RESCALES_##kind, DROP, 0)
#define RESCALES_ACCUMULATE_NORM , KEEP,
#define RESCALES_ACCUMULATE_ELEMENTS , KEEP,

/* The squares of halves are all in a float's range. */
INLINE bool rescales(blas1_kernel kernel) {
    const accumulator_kind kind = accumulator_kind_of(kernel);
    return (kind == ACCUMULATE_NORM || kind == ACCUMULATE_ELEMENTS) &&
           PRECISION_NUMBER != PRECISION_h;
}

/* What such an accumulator's formula gets in place of x. */
INLINE vec scaled_input(blas1_kernel kernel, sum_scale scale, vec x) {
    if (accumulator_kind_of(kernel) == ACCUMULATE_ELEMENTS)
        return scale == AS_IS ? x : vec_mul(x, vec_splat(power_of_two(-SUM_SHRINK_EXPONENT)));
    if (scale != AS_IS)
        return vec_mul(x, vec_splat(scale == SHRUNK ? power_of_two(-SHRINK_EXPONENT)
                                                    : power_of_two(GROW_EXPONENT)));
    /* GPUs do not trap, so they need no cap. */
    return ON_GPU ? x : vec_at_most(vec_abs(x), vec_splat(power_of_two(CAP_EXPONENT)));
}

INLINE bool sums_products(blas1_kernel kernel) {
    const accumulator_kind kind = accumulator_kind_of(kernel);
    return kind == ACCUMULATE_PRODUCTS || kind == ACCUMULATE_CONJUGATE_PRODUCTS;
}

/* How many of the sums a kernel uses. */
INLINE int sum_count(blas1_kernel kernel) {
    return sweep_info_of(kernel).results * (sums_products(kernel) ? PARTS : 1);
}

INLINE void clear_sums(blas1_kernel kernel, running_sums *s) {
    UNROLL
    for (int i = 0; i < PARTS * PANEL; i++)
        if (i < sum_count(kernel))
            s->term[i] = vec_splat(0);
}

INLINE void add_product(running_sums *s, int result, vec x, vec y) {
    const int first = result * PARTS;
    s->term[first] = vec_fma(x, y, s->term[first]);
    if (IS_COMPLEX) {
        const int last = first + PARTS - 1;
        s->term[last] = vec_fma(x, vec_swap_parts(y), s->term[last]);
    }
}

INLINE void add_term(running_sums *s, vec x) {
    s->term[0] = vec_add(s->term[0], x);
}

INLINE void add_square(running_sums *s, vec x) {
    s->term[0] = vec_fma(x, x, s->term[0]);
}

INLINE real both_parts(vec v) {
    return IS_COMPLEX ? vec_re(v) + vec_im(v) : vec_re(v);
}

/* How a run must be summed, given its sums AS_IS, folded into their first element. */
INLINE sum_scale scale_needed(blas1_kernel kernel, const running_sums *s) {
    if (!rescales(kernel))
        return AS_IS;
    if (accumulator_kind_of(kernel) == ACCUMULATE_ELEMENTS) {
        const real_bits huge = to_bits(power_of_two(HUGE_SUM_EXPONENT));
        return LIKELY((to_bits(vec_re(s->term[0])) & SIZE_BITS) < huge &&
                      (to_bits(vec_im(s->term[0])) & SIZE_BITS) < huge)
                   ? AS_IS
                   : SHRUNK;
    }
    const real_bits tiny = to_bits(power_of_two(TINY_SUM_EXPONENT));
    const real_bits sum = to_bits(both_parts(s->term[0]));
    if (LIKELY(sum - tiny < to_bits(power_of_two(2 * CAP_EXPONENT)) - tiny))
        return AS_IS;
    return sum < tiny ? GROWN : SHRUNK;
}

INLINE void flush_squares(sum_scale scale, double sum, partial *t) {
    if (IS_DOUBLE) {
        t->sums[AS_IS] = scale == AS_IS ? sum : 0;
        t->sums[SHRUNK] = scale == SHRUNK ? sum : 0;
        t->sums[GROWN] = scale == GROWN ? sum : 0;
        return;
    }
    const double undo =
        scale == SHRUNK ? power_of_two(SHRINK_EXPONENT) : power_of_two(-GROW_EXPONENT);
    t->sums[0] = scale == AS_IS ? sum : sum * (undo * undo);
}

/* In double, the shrunk sums have parts of their own, after the others. */
INLINE void flush_elements(sum_scale scale, vec sum, partial *t) {
    UNROLL
    for (int i = 0; i < PARTS; i++) {
        const double own = i ? vec_im(sum) : vec_re(sum);
        const double undone = IS_DOUBLE ? 0 : own * power_of_two(SUM_SHRINK_EXPONENT);
        t->sums[i] = scale == AS_IS ? own : undone;
        if (IS_DOUBLE)
            t->sums[PARTS + i] = scale == AS_IS ? 0 : own;
    }
}

/* Turns sums, folded into their first element, into a partial. */
INLINE void flush_sums(blas1_kernel kernel, sum_scale scale, const running_sums *s, partial *t) {
    const int results = sweep_info_of(kernel).results;
    const accumulator_kind kind = accumulator_kind_of(kernel);
    if (kind == ACCUMULATE_NORM) {
        flush_squares(scale, both_parts(s->term[0]), t);
    } else if (kind == ACCUMULATE_ELEMENTS) {
        flush_elements(scale, s->term[0], t);
    } else if (sum_count(kernel) == results) {
        UNROLL
        for (int i = 0; i < PANEL; i++)
            if (i < results)
                t->sums[i] = both_parts(s->term[i]);
    } else {
        const bool conjugates = kind == ACCUMULATE_CONJUGATE_PRODUCTS;
        UNROLL
        for (int i = 0; i < PARTS * PANEL; i++)
            if (i < PARTS * results) {
                const vec term = s->term[i];
                const bool subtracts = conjugates == (i % 2 == 1);
                t->sums[i] = subtracts ? vec_re(term) - vec_im(term) : both_parts(term);
            }
    }
}

#endif
