/* Coefficients in the form that formulas multiply by, and complex arithmetic on them. Include it
 * after a definition of `vec`. */
#ifndef BLAS1_OPS_FACTORS_H
#define BLAS1_OPS_FACTORS_H

#include "ops/coefficients.h"
#include "ops/precision.h"

/* A multiplier, laid out so that a complex product is two multiply-adds and a swap. */
typedef struct factor {
    vec re; /* (re, re) */
    vec im; /* (-im, im) */
} factor;

typedef struct factors {
    factor of[PANEL];
    vec whole; /* the first coefficient as (re, im), for formulas that do not multiply by it */
    bool is_zero[PANEL];
    bool is_identity;
} factors;

INLINE factor make_factor(number k) {
    const real im = IS_COMPLEX ? (real)k.im : 0;
    factor f;
    f.re = vec_splat((real)k.re);
    f.im = vec_pair(-im, im);
    return f;
}

INLINE factors make_factors(const coefficients *k) {
    factors f;
    UNROLL
    for (int i = 0; i < PANEL; i++) {
        f.of[i] = make_factor(k->value[i]);
        f.is_zero[i] = (real)k->value[i].re == 0 && (!IS_COMPLEX || (real)k->value[i].im == 0);
    }
    f.whole = vec_pair((real)k->value[0].re, (real)k->value[0].im);
    f.is_identity = k->is_identity != 0;
    return f;
}

/* The factors for the scalars at a and b, whose types are known only at run time. */
INLINE factors fetch_factors(blas1_kernel kernel, const void *a, blas1_type a_type, const void *b,
                             blas1_type b_type, const blas1_modifier *modifiers, int64_t n) {
    blas1_type a_natural = natural_scalar_type(kernel, PRECISION, 0);
    blas1_type b_natural = natural_scalar_type(kernel, PRECISION, 1);
    if (IS_COMPLEX && modifiers && !type_is_complex(a_type)) /* ratios of real numbers */
        a_natural = b_natural = part_type(a_natural);
    const coefficients k = fetch_coefficients(kernel, a, possible_type(a_type, a_natural), b,
                                              possible_type(b_type, b_natural), modifiers, n);
    return make_factors(&k);
}

/* Only rot's c and s, and 16-bit scalars, can differ in size from the kernel's natural type. */
INLINE int scalar_size(blas1_kernel kernel, const blas1_operand *scalars, int i) {
    return type_size(IS_16_BIT || info_of(kernel).scalars > 1
                         ? scalars[i].type
                         : natural_scalar_type(kernel, PRECISION, 0));
}

INLINE factors fetch_modified_factors(blas1_kernel kernel, const blas1_operand *scalars,
                                      int64_t item, const blas1_modifier *modifiers, int64_t n) {
    const int last = info_of(kernel).scalars > 1 ? 1 : 0;
    const blas1_operand *a = &scalars[0];
    const blas1_operand *b = &scalars[last];
    return fetch_factors(kernel, item_address(a, item, scalar_size(kernel, scalars, 0)), a->type,
                         item_address(b, item, scalar_size(kernel, scalars, last)), b->type,
                         modifiers, n);
}

INLINE factors fetch_item_factors(blas1_kernel kernel, const blas1_operand *scalars, int64_t item) {
    return fetch_modified_factors(kernel, scalars, item, NULL, 0);
}

/* Each element of v as a multiplier. */
INLINE factor factor_of(vec v) {
    factor f;
    f.re = vec_real_parts(v);
    f.im = vec_mul(vec_imaginary_parts(v), vec_pair(-1, 1));
    return f;
}

INLINE vec times(factor a, vec x) {
    const vec product = vec_mul(a.re, x);
    return IS_COMPLEX ? vec_fma(a.im, vec_swap_parts(x), product) : product;
}

INLINE vec times_plus(factor a, vec x, vec y) {
    const vec sum = vec_fma(a.re, x, y);
    return IS_COMPLEX ? vec_fma(a.im, vec_swap_parts(x), sum) : sum;
}

/* y + f[i] * x. If the factor is 0 it is just y, so that an Inf or NaN in x does not spread. */
INLINE vec add_multiple(const factors *f, int i, vec x, vec y) {
    return UNLIKELY(f->is_zero[i]) ? y : times_plus(f->of[i], x, y);
}

/* These repeat element.h's definitions exactly, so it does not matter whether that was included. */
#define PAIR(name) vec_##name
#define PAIR_TYPE vec
#define PAIR_IS_DOUBLE IS_DOUBLE
#include "ops/complex_division.h"

INLINE vec quotient(vec x, vec y) {
    return IS_COMPLEX ? vec_complex_quotient(x, y) : vec_div(x, y);
}

#endif
