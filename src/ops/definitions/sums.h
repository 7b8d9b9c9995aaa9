/* Sums and norms. A formula adds the terms of one vec of each vector. Sweeps pad with zeros, so
 * those must add nothing. */
#ifndef BLAS1_OPS_DEFINITIONS_SUMS_H
#define BLAS1_OPS_DEFINITIONS_SUMS_H

/* clang-format off */
#define SUM_OPERATIONS(X)                                                                          \
    X(asum, BLAS1_KERNEL_ASUM, sum, (h, b, s, d, c, z), batched,                                   \
      ("x", READ), (NO_OPERANDS),                                                                  \
      as_given, (1, ACCUMULATE_REALS), NEEDS_POSITIVE_INCREMENT)                                   \
    X(nrm2, BLAS1_KERNEL_NRM2, sum, (h, b, s, d, c, z), batched,                                   \
      ("x", READ), (NO_OPERANDS),                                                                  \
      as_given, (1, ACCUMULATE_NORM), 0)                                                           \
    X(dot, BLAS1_KERNEL_DOT, sum, (h, b, s, d, c, z, sd), batched,                                 \
      ("x", READ, "y", READ), (NO_OPERANDS),                                                       \
      as_given, (1, ACCUMULATE_PRODUCTS), 0)                                                       \
    X(dotc, BLAS1_KERNEL_DOTC, sum, (c, z), batched,                                               \
      ("x", READ, "y", READ), (NO_OPERANDS),                                                       \
      as_given, (1, ACCUMULATE_CONJUGATE_PRODUCTS), 0)                                             \
    X(sdsdot, BLAS1_KERNEL_SDSDOT, sum, (sd), plain,                                               \
      ("x", READ, "y", READ), ("sb", READ | AS_ADDEND),                                            \
      as_given, (1, ACCUMULATE_PRODUCTS), 0)                                                       \
    X(sum, BLAS1_KERNEL_SUM, sum, (s, d, c, z), plain,                                             \
      ("x", READ), (NO_OPERANDS),                                                                  \
      as_given, (1, ACCUMULATE_ELEMENTS), 0)                                                       \
    X(sumsq, BLAS1_KERNEL_SUMSQ, sum, (s, d, c, z), plain,                                         \
      ("x", READ), (NO_OPERANDS),                                                                  \
      as_given, (1, ACCUMULATE_REALS), 0)                                                          \
    X(wsumsq, BLAS1_KERNEL_WSUMSQ, sum, (s, d, c, z), plain,                                       \
      ("x", READ, "w", READ), (NO_OPERANDS),                                                       \
      as_given, (1, ACCUMULATE_REALS), 0)
/* clang-format on */

#endif

#ifdef WITH_FORMULAS

INLINE void asum_terms(running_sums *s, const vec *v) {
    add_term(s, vec_abs(v[0]));
}

INLINE void nrm2_terms(running_sums *s, const vec *v) {
    add_square(s, v[0]);
}

INLINE void dot_terms(running_sums *s, const vec *v) {
    add_product(s, 0, v[0], v[1]);
}

INLINE void dotc_terms(running_sums *s, const vec *v) {
    dot_terms(s, v);
}

INLINE void sdsdot_terms(running_sums *s, const vec *v) {
    dot_terms(s, v);
}

INLINE void sum_terms(running_sums *s, const vec *v) {
    add_term(s, v[0]);
}

INLINE void sumsq_terms(running_sums *s, const vec *v) {
    add_square(s, v[0]);
}

INLINE void wsumsq_terms(running_sums *s, const vec *v) {
    add_square(s, vec_mul(v[0], v[1]));
    if (IS_COMPLEX)
        add_square(s, vec_mul(v[0], vec_swap_parts(v[1])));
}

#endif
