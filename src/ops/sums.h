/* The formulas that add up. A sweep adds a short run of elements in the arithmetic's own type,
 * settles the run into a total in double, and merges totals. Include it after a `vec`. */
#ifndef BLAS1_OPS_SUMS_H
#define BLAS1_OPS_SUMS_H

#include "ops/precision.h"
#include "ops/total.h"

/* A complex dot product keeps x * y and x * swapped y apart, and signs them when it settles. */
typedef struct sums {
    vec term[PARTS * PANEL];
} sums;

/* nrm2 squares a run as it is, with magnitudes capped so that nothing overflows. If the sum shows
 * that the cap was met, or that squares were lost to underflow, the run is summed again, scaled. */
typedef enum norm_scale { AS_IS, SHRUNK, GROWN } norm_scale;
enum {
    CAP_EXPONENT = IS_DOUBLE ? 480 : 50,
    TINY_SUM_EXPONENT = IS_DOUBLE ? -900 : -80,
    SHRINK_EXPONENT = IS_DOUBLE ? 544 : 76,
    GROW_EXPONENT = IS_DOUBLE ? 600 : 90
};

INLINE int sum_terms(blas1_kernel kernel) {
    const bool is_product = kernel == BLAS1_KERNEL_DOT || kernel == BLAS1_KERNEL_DOTC ||
                            kernel == BLAS1_KERNEL_AXPY_DOT || kernel == BLAS1_KERNEL_DOT2 ||
                            kernel == BLAS1_KERNEL_MDOT;
    return streams_of(kernel).results * (is_product ? PARTS : 1);
}

INLINE void clear_sums(blas1_kernel kernel, sums *s) {
    UNROLL
    for (int i = 0; i < PARTS * PANEL; i++)
        if (i < sum_terms(kernel))
            s->term[i] = vec_splat(0);
}

INLINE void add_product(sums *s, int result, vec x, vec y) {
    const int first = result * PARTS;
    s->term[first] = vec_fma(x, y, s->term[first]);
    if (IS_COMPLEX) {
        const int last = first + PARTS - 1;
        s->term[last] = vec_fma(x, vec_swap_parts(y), s->term[last]);
    }
}

INLINE void add_square(sums *s, vec x) {
    s->term[0] = vec_fma(x, x, s->term[0]);
}

/* Adds one vec of each stream. Zeros add nothing, so sweeps pad with them. */
INLINE void sum_step(blas1_kernel kernel, norm_scale scale, sums *s, const vec *v) {
    switch (kernel) {
    case BLAS1_KERNEL_ASUM:
        s->term[0] = vec_add(s->term[0], vec_abs(v[0]));
        break;
    case BLAS1_KERNEL_SUM:
        s->term[0] = vec_add(s->term[0], v[0]);
        break;
    case BLAS1_KERNEL_NRM2:
        if (scale != AS_IS)
            add_square(s, vec_mul(v[0], vec_splat(scale == SHRUNK ? power_of_two(-SHRINK_EXPONENT)
                                                                  : power_of_two(GROW_EXPONENT))));
        else if (ON_GPU || UNIT == UNIT_h) /* GPUs do not trap, and halves cannot overflow */
            add_square(s, v[0]);
        else
            add_square(s, vec_at_most(vec_abs(v[0]), vec_splat(power_of_two(CAP_EXPONENT))));
        break;
    case BLAS1_KERNEL_SUMSQ:
        add_square(s, v[0]);
        break;
    case BLAS1_KERNEL_AXPY_SUMSQ:
        add_square(s, v[1]);
        break;
    case BLAS1_KERNEL_WSUMSQ:
        add_square(s, vec_mul(v[0], v[1]));
        if (IS_COMPLEX)
            add_square(s, vec_mul(v[0], vec_swap_parts(v[1])));
        break;
    case BLAS1_KERNEL_WSUMSQ_IF:
        add_square(s, vec_if_less(vec_splat(0), v[2], vec_mul(v[0], v[1]), vec_splat(0)));
        break;
    case BLAS1_KERNEL_INVERT:
        s->term[0] =
            vec_add(s->term[0], vec_if_equal(v[0], vec_splat(0), vec_splat(0), vec_splat(1)));
        break;
    case BLAS1_KERNEL_VIOLATIONS:
        s->term[0] = vec_add(s->term[0], v[2]);
        break;
    case BLAS1_KERNEL_AXPY_DOT:
        add_product(s, 0, v[2], v[1]);
        break;
    case BLAS1_KERNEL_DOT2:
        add_product(s, 0, v[0], v[1]);
        add_product(s, 1, v[2], v[3]);
        break;
    case BLAS1_KERNEL_MDOT:
        UNROLL
        for (int i = 0; i < PANEL; i++)
            add_product(s, i, v[i + 1], v[0]);
        break;
    default:
        add_product(s, 0, v[0], v[1]);
    }
}

INLINE real both_parts(vec v) {
    return IS_COMPLEX ? vec_re(v) + vec_im(v) : vec_re(v);
}

/* How a run must be summed, given its sums AS_IS, folded into their first element. */
INLINE norm_scale scale_needed(blas1_kernel kernel, const sums *s) {
    if (kernel != BLAS1_KERNEL_NRM2 || UNIT == UNIT_h)
        return AS_IS;
    const real_bits tiny = to_bits(power_of_two(TINY_SUM_EXPONENT));
    const real_bits sum = to_bits(both_parts(s->term[0]));
    if (LIKELY(sum - tiny < to_bits(power_of_two(2 * CAP_EXPONENT)) - tiny))
        return AS_IS;
    return sum < tiny ? GROWN : SHRUNK;
}

INLINE void settle_squares(norm_scale scale, double sum, total *t) {
    if (IS_DOUBLE) {
        t->part[AS_IS] = scale == AS_IS ? sum : 0;
        t->part[SHRUNK] = scale == SHRUNK ? sum : 0;
        t->part[GROWN] = scale == GROWN ? sum : 0;
        return;
    }
    const double undo =
        scale == SHRUNK ? power_of_two(SHRINK_EXPONENT) : power_of_two(-GROW_EXPONENT);
    t->part[0] = scale == AS_IS ? sum : sum * (undo * undo);
}

/* Turns sums, folded into their first element, into a total. */
INLINE void settle_sums(blas1_kernel kernel, norm_scale scale, const sums *s, total *t) {
    const int results = streams_of(kernel).results;
    if (kernel == BLAS1_KERNEL_NRM2) {
        settle_squares(scale, both_parts(s->term[0]), t);
    } else if (IS_COMPLEX && kernel == BLAS1_KERNEL_SUM) {
        t->part[0] = vec_re(s->term[0]);
        t->part[1] = vec_im(s->term[0]);
    } else if (sum_terms(kernel) == results) {
        UNROLL
        for (int i = 0; i < PANEL; i++)
            if (i < results)
                t->part[i] = both_parts(s->term[i]);
        if (IS_COMPLEX && kernel == BLAS1_KERNEL_AXPY_SUMSQ)
            t->part[1] = 0;
    } else {
        const bool conjugates = kernel != BLAS1_KERNEL_DOT;
        UNROLL
        for (int i = 0; i < PARTS * PANEL; i++)
            if (i < PARTS * results) {
                const vec term = s->term[i];
                const bool subtracts = conjugates == (i % 2 == 1);
                t->part[i] = subtracts ? vec_re(term) - vec_im(term) : both_parts(term);
            }
    }
}

/* The root of a total of squares. Parts too small to matter beside a larger one are dropped. */
INLINE double norm_of(const total *t) {
    const double plain = t->part[AS_IS];
    if (!IS_DOUBLE)
        return MATH(sqrt)(plain);
    const double shrink = power_of_two(-SHRINK_EXPONENT);
    const double ungrow = power_of_two(-GROW_EXPONENT);
    if (UNLIKELY(t->part[SHRUNK] != 0))
        return MATH(sqrt)(t->part[SHRUNK] + plain * shrink * shrink) *
               power_of_two(SHRINK_EXPONENT);
    if (LIKELY(t->part[GROWN] == 0))
        return MATH(sqrt)(plain);
    if (plain == 0)
        return MATH(sqrt)(t->part[GROWN]) * ungrow;
    return MATH(sqrt)(plain + t->part[GROWN] * ungrow * ungrow);
}

/* Result number `index` of a sum. `sb` is sdsdot's addend. */
INLINE number sum_result(blas1_kernel kernel, const total *t, int index, double sb) {
    if (kernel == BLAS1_KERNEL_NRM2)
        return make_number(norm_of(t), 0);
    if (kernel == BLAS1_KERNEL_SDSDOT)
        return make_number(t->part[0] + sb, 0);
    if (type_is_complex(natural_result_type(kernel, PRECISION)))
        return make_number(t->part[index + index], t->part[index + index + 1]);
    return make_number(t->part[index], 0);
}

#endif
