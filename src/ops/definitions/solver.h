/* Steps of iterative solvers, each of which makes one pass where the classic routines make several.
 */
#ifndef BLAS1_OPS_DEFINITIONS_SOLVER_H
#define BLAS1_OPS_DEFINITIONS_SOLVER_H

/* axpy_sumsq serves calls of axpy_dot in which z is y, since z must then be read after the
 * update. */
/* clang-format off */
#define SOLVER_OPERATIONS(X)                                                                       \
    X(cg_update, BLAS1_KERNEL_CG_UPDATE, update, (s, d, c, z), plain,                              \
      ("r", READ, "p", UPDATED | TIMES_ALPHA | TIMES_BETA, "x", UPDATED),                          \
      ("alpha", READ | AS_RATIO, "beta", READ | AS_RATIO),                                         \
      as_given, NO_RESULT, 0)                                                                      \
    X(axpy_dot, BLAS1_KERNEL_AXPY_DOT, fused, (s, d, c, z), plain,                                 \
      ("x", READ | TIMES_ALPHA, "y", UPDATED, "z", READ), ("alpha", READ | AS_RATIO),              \
      as_given, (1, ACCUMULATE_CONJUGATE_PRODUCTS), 0)                                             \
    X(axpy_sumsq, BLAS1_KERNEL_AXPY_SUMSQ, fused, (s, d, c, z), plain,                             \
      ("x", READ | TIMES_ALPHA, "y", UPDATED), ("alpha", READ | AS_RATIO),                         \
      as_given, (1, ACCUMULATE_REALS), HAS_ELEMENT_RESULT | IS_IN_PLACE_FORM)                      \
    X(dot2, BLAS1_KERNEL_DOT2, sum, (s, d, c, z), plain,                                           \
      ("x", READ, "y", READ, "u", READ, "v", READ), (NO_OPERANDS),                                 \
      as_given, (2, ACCUMULATE_CONJUGATE_PRODUCTS), 0)                                             \
    X(mdot, BLAS1_KERNEL_MDOT, panel, (s, d, c, z), plain,                                         \
      ("x", READ, "y", READ), (NO_OPERANDS),                                                       \
      as_given, (1, ACCUMULATE_CONJUGATE_PRODUCTS), 0)                                             \
    X(maxpy, BLAS1_KERNEL_MAXPY, combine, (s, d, c, z), plain,                                     \
      ("x", READ | TIMES_ALPHA, "y", UPDATED), ("alpha", READ | AS_RATIO),                         \
      as_given, NO_RESULT, 0)
/* clang-format on */

#endif

#ifdef WITH_FORMULAS

INLINE void cg_update_update(const factors *f, vec *v) {
    v[2] = add_multiple(f, 0, v[1], v[2]);
    v[1] = add_multiple(f, 1, v[1], v[0]);
}

INLINE void axpy_dot_update(const factors *f, vec *v) {
    v[1] = add_multiple(f, 0, v[0], v[1]);
}

INLINE void axpy_dot_terms(running_sums *s, const vec *v) {
    add_product(s, 0, v[2], v[1]);
}

INLINE void axpy_sumsq_update(const factors *f, vec *v) {
    axpy_dot_update(f, v);
}

INLINE void axpy_sumsq_terms(running_sums *s, const vec *v) {
    add_square(s, v[1]);
}

INLINE void dot2_terms(running_sums *s, const vec *v) {
    add_product(s, 0, v[0], v[1]);
    add_product(s, 1, v[2], v[3]);
}

INLINE void mdot_terms(running_sums *s, const vec *v) {
    UNROLL
    for (int i = 0; i < PANEL; i++)
        add_product(s, i, v[i + 1], v[0]);
}

INLINE vec maxpy_step(factor alpha, vec x, vec y) {
    return times_plus(alpha, x, y);
}

#endif
