/* Making a sum's partial from elements. A sweep adds a short run of terms in the arithmetic's own
 * type, and then flushes those running sums into a partial, which is in double. Include it after a
 * `vec`. */
#ifndef BLAS1_OPS_RUNNING_SUMS_H
#define BLAS1_OPS_RUNNING_SUMS_H

#include "ops/accumulator.h"
#include "ops/precision.h"

/* A complex dot product keeps two sums, of x * y and of x times y with its parts swapped.
 * flush_sums applies the signs that make them the real and the imaginary part. */
typedef struct running_sums {
    vec term[PARTS * PANEL];
} running_sums;

/* Some accumulators avoid overflow and underflow by rescaling. They first sum a run of their one
 * vector unscaled. If that sum shows that it left the safe range, they sum the run again,
 * scaled. */
enum {
    CAP_EXPONENT = IS_DOUBLE ? 480 : 50, /* a norm caps magnitudes here, so no square overflows */
    TINY_SUM_EXPONENT = IS_DOUBLE ? -900 : -80,
    SHRINK_EXPONENT = IS_DOUBLE ? NORM_SHRINK_EXPONENT : 76,
    GROW_EXPONENT = IS_DOUBLE ? NORM_GROW_EXPONENT : 90,
    HUGE_SUM_EXPONENT = IS_DOUBLE ? 960 : 128 /* runs below this can be merged in double */
};

/* IF_RESCALES results(code) expands to the code if a descriptor's accumulator rescales, else to
 * nothing. It uses the same trick as IF_IN_PRECISION. */
#define IF_RESCALES(count, kind) APPLY(SECOND_ARGUMENT, RESCALES_##kind, DROP, 0)
#define RESCALES_ACCUMULATE_NORM , KEEP,
#define RESCALES_ACCUMULATE_ELEMENTS , KEEP,

/* Half precision never needs it, since the square of any half is within a float's range. */
INLINE bool rescales(blas1_kernel kernel) {
    const accumulator_kind kind = accumulator_kind_of(kernel);
    return (kind == ACCUMULATE_NORM || kind == ACCUMULATE_ELEMENTS) &&
           PRECISION_NUMBER != PRECISION_h;
}

/* A sum of elements shrinks only the components that need it, so its scale is a bit for each. */
INLINE real element_factor(sum_scale scale, int component) {
    return has_bit(scale, component) ? power_of_two(-SUM_SHRINK_EXPONENT) : 1;
}

/* The value that a rescaling accumulator's formula gets in place of x. */
INLINE vec scaled_input(blas1_kernel kernel, sum_scale scale, vec x) {
    if (accumulator_kind_of(kernel) == ACCUMULATE_ELEMENTS)
        return scale == AS_IS
                   ? x
                   : vec_mul(x, vec_pair(element_factor(scale, 0), element_factor(scale, 1)));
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

/* The scale at which a run must be summed. `s` holds its unscaled sums, with the lanes already
 * added into the first element. */
INLINE sum_scale scale_needed(blas1_kernel kernel, const running_sums *s) {
    if (!rescales(kernel))
        return AS_IS;
    if (accumulator_kind_of(kernel) == ACCUMULATE_ELEMENTS) {
        const real_bits huge = to_bits(power_of_two(HUGE_SUM_EXPONENT));
        const bool re_is_huge = (to_bits(vec_re(s->term[0])) & SIZE_BITS) >= huge;
        const bool im_is_huge = IS_COMPLEX && (to_bits(vec_im(s->term[0])) & SIZE_BITS) >= huge;
        return (sum_scale)(re_is_huge + 2 * im_is_huge);
    }
    const real_bits tiny = to_bits(power_of_two(TINY_SUM_EXPONENT));
    const real_bits sum = to_bits(both_parts(s->term[0]));
    if (LIKELY(sum - tiny < to_bits(power_of_two(2 * CAP_EXPONENT)) - tiny))
        return AS_IS;
    return sum < tiny ? GROWN : SHRUNK;
}

INLINE void flush_squares(sum_scale scale, double sum, partial *reduced) {
    if (IS_DOUBLE) {
        reduced->sums[AS_IS] = scale == AS_IS ? sum : 0;
        reduced->sums[SHRUNK] = scale == SHRUNK ? sum : 0;
        reduced->sums[GROWN] = scale == GROWN ? sum : 0;
        return;
    }
    const double undo =
        scale == SHRUNK ? power_of_two(SHRINK_EXPONENT) : power_of_two(-GROW_EXPONENT);
    reduced->sums[0] = scale == AS_IS ? sum : sum * (undo * undo);
}

/* In double, scaled-down sums are stored separately, after the unscaled ones. In float, the scaling
 * can simply be undone, since a partial has the range for it. */
INLINE void flush_elements(sum_scale scale, vec sum, partial *reduced) {
    UNROLL
    for (int i = 0; i < PARTS; i++) {
        const double own = i ? vec_im(sum) : vec_re(sum);
        const double undone = IS_DOUBLE ? 0 : own * power_of_two(SUM_SHRINK_EXPONENT);
        reduced->sums[i] = has_bit(scale, i) ? undone : own;
        if (IS_DOUBLE)
            reduced->sums[PARTS + i] = has_bit(scale, i) ? own : 0;
    }
}

/* Turns running sums into a partial. Their lanes must already be added into the first element. */
INLINE void flush_sums(blas1_kernel kernel, sum_scale scale, const running_sums *s,
                       partial *reduced) {
    const int results = sweep_info_of(kernel).results;
    const accumulator_kind kind = accumulator_kind_of(kernel);
    if (kind == ACCUMULATE_NORM) {
        flush_squares(scale, both_parts(s->term[0]), reduced);
    } else if (kind == ACCUMULATE_ELEMENTS) {
        flush_elements(scale, s->term[0], reduced);
    } else if (sum_count(kernel) == results) {
        UNROLL
        for (int i = 0; i < PANEL; i++)
            if (i < results)
                reduced->sums[i] = both_parts(s->term[i]);
    } else {
        const bool conjugates = kind == ACCUMULATE_CONJUGATE_PRODUCTS;
        UNROLL
        for (int i = 0; i < PARTS * PANEL; i++)
            if (i < PARTS * results) {
                const vec term = s->term[i];
                const bool subtracts = conjugates == (i % 2 == 1);
                reduced->sums[i] = subtracts ? vec_re(term) - vec_im(term) : both_parts(term);
            }
    }
}

#endif
