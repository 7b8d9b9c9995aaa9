/* The formulas that write vectors. Include it after a definition of `vec`. */
#ifndef BLAS1_OPS_UPDATES_H
#define BLAS1_OPS_UPDATES_H

#include "ops/coefficients.h"
#include "ops/precision.h"

/* A multiplier, laid out so that a complex product is two multiply-adds and a swap. */
typedef struct factor {
    vec re; /* (re, re) */
    vec im; /* (-im, im) */
} factor;

typedef struct factors {
    factor of[PANEL];
    vec whole; /* the first as an element */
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

/* The factors for scalars at a and b, whose types are given at run time. */
INLINE factors fetch_factors(blas1_kernel kernel, const void *a, blas1_type a_type, const void *b,
                             blas1_type b_type, const blas1_modifier *modifiers) {
    const coefficients k = fetch_coefficients(
        kernel, a, possible_type(a_type, natural_scalar_type(kernel, PRECISION, 0)), b,
        possible_type(b_type, natural_scalar_type(kernel, PRECISION, 1)), modifiers);
    return make_factors(&k);
}

/* Only rot's c and s, and 16-bit scalars, can differ in size from the kernel's natural type. */
INLINE int scalar_size(blas1_kernel kernel, const blas1_operand *scalars, int i) {
    return type_size(IS_16_BIT || shape_of(kernel).scalars > 1
                         ? scalars[i].type
                         : natural_scalar_type(kernel, PRECISION, 0));
}

INLINE factors fetch_item_factors(blas1_kernel kernel, const blas1_operand *scalars, int64_t item,
                                  const blas1_modifier *modifiers) {
    const int last = shape_of(kernel).scalars > 1 ? 1 : 0;
    const blas1_operand *a = &scalars[0];
    const blas1_operand *b = &scalars[last];
    return fetch_factors(kernel, item_address(a, item, scalar_size(kernel, scalars, 0)), a->type,
                         item_address(b, item, scalar_size(kernel, scalars, last)), b->type,
                         modifiers);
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

/* y plus factor i times x, where a zero factor keeps x's values out. */
INLINE vec add_multiple(const factors *f, int i, vec x, vec y) {
    return UNLIKELY(f->is_zero[i]) ? y : times_plus(f->of[i], x, y);
}

INLINE vec linear_combination(const factors *f, vec x, vec y) {
    if (UNLIKELY(f->is_zero[1]))
        return f->is_zero[0] ? vec_splat(0) : times(f->of[0], x);
    return add_multiple(f, 0, x, times(f->of[1], y));
}

INLINE vec larger_part(vec v) {
    return vec_at_least(vec_abs(v), vec_swap_parts(vec_abs(v)));
}

INLINE vec clamped(vec v, real low, real high) {
    return vec_at_most(vec_at_least(v, vec_splat(low)), vec_splat(high));
}

/* x / y, which overflows only if the quotient does. */
INLINE vec quotient(vec x, vec y) {
    if (!IS_COMPLEX)
        return vec_div(x, y);
    const vec one = vec_splat(1);
    const vec size = larger_part(y);
    const vec unit = vec_div(y, size);
    const vec squares = vec_mul(unit, unit);
    /* Dividing by up to 2 of `size` early keeps the product with a huge x finite. */
    const vec early = clamped(size, 1, 2);
    const vec inverse = vec_div(vec_mul(unit, vec_pair(1, -1)),
                                vec_mul(vec_add(squares, vec_swap_parts(squares)), early));
    /* A tiny x over a small y is lifted with it, or the product would lose digits to underflow. */
    const real tiny = power_of_two(-60);
    const vec smallness =
        vec_fma(vec_at_most(larger_part(x), vec_splat(tiny)), vec_splat(-1 / tiny), one);
    const vec lift = vec_at_least(vec_mul(vec_div(one, clamped(size, tiny, 1)), smallness), one);
    return vec_div(times(factor_of(inverse), vec_mul(x, lift)),
                   vec_mul(vec_div(size, early), lift));
}

/* x / y, or `otherwise` where y is 0, without ever dividing by 0. */
INLINE vec quotient_or(vec x, vec y, vec otherwise) {
    const vec zero = vec_splat(0);
    return vec_if_equal(y, zero, otherwise, vec_div(x, vec_if_equal(y, zero, vec_splat(1), y)));
}

/* 1 where x has the wrong sign for the constraint c, or is 0 under a strict one. */
INLINE vec violation(vec c, vec x) {
    const vec zero = vec_splat(0);
    const vec one = vec_splat(1);
    const vec is_constrained = vec_if_less(vec_splat(0.5F), vec_abs(c), one, zero);
    const vec is_strict = vec_if_less(vec_splat(1.5F), vec_abs(c), one, zero);
    const vec signed_x = vec_if_less(c, zero, vec_mul(x, vec_splat(-1)), x);
    return vec_if_equal(x, zero, is_strict, vec_if_less(signed_x, zero, is_constrained, zero));
}

/* Applies a kernel's formula to one vec of each of its streams. */
INLINE void update_step(blas1_kernel kernel, const factors *f, vec *v) {
    const vec x = v[0];
    switch (kernel) {
    case BLAS1_KERNEL_AXPY:
        v[1] = times_plus(f->of[0], x, v[1]);
        break;
    case BLAS1_KERNEL_AXPY_DOT:
    case BLAS1_KERNEL_AXPY_SUMSQ:
        v[1] = add_multiple(f, 0, x, v[1]);
        break;
    case BLAS1_KERNEL_SCAL:
        v[0] = times(f->of[0], x);
        break;
    case BLAS1_KERNEL_SCAL_REAL:
        v[0] = vec_mul(f->of[0].re, x);
        break;
    case BLAS1_KERNEL_COPY:
        v[1] = x;
        break;
    case BLAS1_KERNEL_SWAP:
        v[0] = v[1];
        v[1] = x;
        break;
    case BLAS1_KERNEL_ROT:
    case BLAS1_KERNEL_ROTM:
        v[0] = vec_fma(f->of[0].re, x, vec_mul(f->of[2].re, v[1]));
        v[1] = vec_fma(f->of[3].re, v[1], vec_mul(f->of[1].re, x));
        break;
    case BLAS1_KERNEL_ROT_COMPLEX:
        v[0] = vec_fma(f->of[0].re, x, times(f->of[2], v[1]));
        v[1] = vec_fma(f->of[3].re, v[1], times(f->of[1], x));
        break;
    case BLAS1_KERNEL_FILL:
        v[0] = f->whole;
        break;
    case BLAS1_KERNEL_AXPBY:
        v[1] = linear_combination(f, x, v[1]);
        break;
    case BLAS1_KERNEL_WAXPBY:
        v[2] = linear_combination(f, x, v[1]);
        break;
    case BLAS1_KERNEL_MUL:
        v[2] = times(factor_of(x), v[1]);
        break;
    case BLAS1_KERNEL_DIV:
        v[2] = quotient(x, v[1]);
        break;
    case BLAS1_KERNEL_RSCL:
        v[0] = quotient(x, f->whole);
        break;
    case BLAS1_KERNEL_CG_UPDATE:
        v[2] = add_multiple(f, 0, v[1], v[2]);
        v[1] = add_multiple(f, 1, v[1], x);
        break;
    case BLAS1_KERNEL_ABS:
        v[1] = vec_abs(x);
        break;
    case BLAS1_KERNEL_REACHES:
        v[1] =
            vec_if_equal(vec_at_most(vec_abs(x), f->whole), f->whole, vec_splat(1), vec_splat(0));
        break;
    case BLAS1_KERNEL_DIV_OR:
        v[2] = quotient_or(x, v[1], f->whole);
        break;
    case BLAS1_KERNEL_INVERT:
        v[1] = quotient_or(vec_splat(1), x, v[1]);
        break;
    case BLAS1_KERNEL_VIOLATIONS:
        v[2] = violation(x, v[1]);
        break;
    case BLAS1_KERNEL_MAXPY:
        UNROLL
        for (int i = 0; i < PANEL; i++)
            v[0] = add_multiple(f, i, v[i + 1], v[0]);
        break;
    default:
        break;
    }
}

#endif
