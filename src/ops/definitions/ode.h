/* What ODE solvers need of a vector beyond BLAS. */
#ifndef BLAS1_OPS_DEFINITIONS_ODE_H
#define BLAS1_OPS_DEFINITIONS_ODE_H

/* clang-format off */
#define ODE_OPERATIONS(X)                                                                          \
    X(abs, BLAS1_KERNEL_ABS, update, (d), plain,                                                   \
      ("x", READ, "z", WRITTEN), (NO_OPERANDS),                                                    \
      as_given, NO_RESULT, 0)                                                                      \
    X(reaches, BLAS1_KERNEL_REACHES, update, (d), plain,                                           \
      ("x", READ, "z", WRITTEN), ("alpha", READ),                                                  \
      as_given, NO_RESULT, 0)                                                                      \
    X(div_or, BLAS1_KERNEL_DIV_OR, update, (d), plain,                                             \
      ("x", READ | WHERE_NONZERO | MASK(1), "y", READ, "z", WRITTEN),                              \
      ("alpha", READ | PASSED_THROUGH),                                                            \
      as_given, NO_RESULT, 0)                                                                      \
    X(invert, BLAS1_KERNEL_INVERT, fused, (d), plain,                                              \
      ("x", READ, "z", UPDATED | PASSED_THROUGH | WHERE_NONZERO | MASK(0)), (NO_OPERANDS),         \
      as_given, (1, ACCUMULATE_REALS), 0)                                                          \
    X(violations, BLAS1_KERNEL_VIOLATIONS, fused, (d), plain,                                      \
      ("c", READ, "x", READ | WHERE_NONZERO | MASK(0), "z", WRITTEN), (NO_OPERANDS),               \
      as_given, (1, ACCUMULATE_REALS), 0)                                                          \
    X(wsumsq_if, BLAS1_KERNEL_WSUMSQ_IF, sum, (d), plain,                                          \
      ("x", READ | WHERE_POSITIVE | MASK(2), "w", READ | WHERE_POSITIVE | MASK(2), "mask", READ),  \
      (NO_OPERANDS),                                                                               \
      as_given, (1, ACCUMULATE_REALS), 0)
/* clang-format on */

#endif

#ifdef WITH_FORMULAS

INLINE void abs_update(const factors *f, vec *v) {
    (void)f;
    v[1] = vec_abs(v[0]);
}

INLINE void reaches_update(const factors *f, vec *v) {
    v[1] = vec_if_equal(vec_at_most(vec_abs(v[0]), f->whole), f->whole, vec_splat(1), vec_splat(0));
}

/* x / y, or `otherwise` where y is 0, without ever dividing by 0. */
INLINE vec quotient_or(vec x, vec y, vec otherwise) {
    const vec zero = vec_splat(0);
    return vec_if_equal(y, zero, otherwise, vec_div(x, vec_if_equal(y, zero, vec_splat(1), y)));
}

INLINE void div_or_update(const factors *f, vec *v) {
    v[2] = quotient_or(v[0], v[1], f->whole);
}

INLINE void invert_update(const factors *f, vec *v) {
    (void)f;
    v[1] = quotient_or(vec_splat(1), v[0], v[1]);
}

INLINE void invert_terms(running_sums *s, const vec *v) {
    add_term(s, vec_if_equal(v[0], vec_splat(0), vec_splat(0), vec_splat(1)));
}

/* 1 where x has the wrong sign for the constraint c, or is 0 under a strict one. */
INLINE void violations_update(const factors *f, vec *v) {
    const vec c = v[0];
    const vec x = v[1];
    const vec zero = vec_splat(0);
    const vec one = vec_splat(1);
    const vec is_constrained = vec_if_less(vec_splat(0.5F), vec_abs(c), one, zero);
    const vec is_strict = vec_if_less(vec_splat(1.5F), vec_abs(c), one, zero);
    const vec signed_x = vec_if_less(c, zero, vec_mul(x, vec_splat(-1)), x);
    (void)f;
    v[2] = vec_if_equal(x, zero, is_strict, vec_if_less(signed_x, zero, is_constrained, zero));
}

INLINE void violations_terms(running_sums *s, const vec *v) {
    add_term(s, v[2]);
}

INLINE void wsumsq_if_terms(running_sums *s, const vec *v) {
    add_square(s, vec_if_less(vec_splat(0), v[2], vec_mul(v[0], v[1]), vec_splat(0)));
}

#endif
