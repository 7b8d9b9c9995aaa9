/* Elementwise updates. In a formula, v has one vec of each vector, in the descriptor's order. */
#ifndef BLAS1_OPS_DEFINITIONS_UPDATES_H
#define BLAS1_OPS_DEFINITIONS_UPDATES_H

#include "ops/scalars.h"

/* copy, swap and fill only move bits, so their bfloat16 kernels serve half as well. */
/* clang-format off */
#define UPDATE_OPERATIONS(X)                                                                       \
    X(axpy, BLAS1_KERNEL_AXPY, update, (h, b, s, d, c, z), batched,                                \
      ("x", READ | TIMES_ALPHA, "y", UPDATED), ("alpha", READ | AS_RATIO),                         \
      identity_if_zero, NO_RESULT, MAY_BE_IDENTITY)                                                \
    X(scal, BLAS1_KERNEL_SCAL, update, (h, b, s, d, c, z), batched,                                \
      ("x", UPDATED), ("alpha", READ | AS_RATIO),                                                  \
      as_given, NO_RESULT, NEEDS_POSITIVE_INCREMENT)                                               \
    X(scal_real, BLAS1_KERNEL_SCAL_REAL, update, (c, z), batched,                                  \
      ("x", UPDATED), ("alpha", READ | AS_REAL | AS_RATIO),                                        \
      as_given, NO_RESULT, NEEDS_POSITIVE_INCREMENT)                                               \
    X(copy, BLAS1_KERNEL_COPY, update, (b, s, d, c, z), batched,                                   \
      ("x", READ, "y", WRITTEN), (NO_OPERANDS),                                                    \
      as_given, NO_RESULT, MOVES_BITS | CAN_SHIFT_DOWN)                                            \
    X(swap, BLAS1_KERNEL_SWAP, update, (b, s, d, c, z), batched,                                   \
      ("x", UPDATED, "y", UPDATED), (NO_OPERANDS),                                                 \
      as_given, NO_RESULT, MOVES_BITS)                                                             \
    X(fill, BLAS1_KERNEL_FILL, update, (b, s, d, c, z), batched,                                   \
      ("x", WRITTEN), ("alpha", READ),                                                             \
      as_given, NO_RESULT, 0)                                                                      \
    X(axpby, BLAS1_KERNEL_AXPBY, update, (s, d, c, z), batched,                                    \
      ("x", READ | TIMES_ALPHA, "y", UPDATED | TIMES_BETA),                                        \
      ("alpha", READ | AS_RATIO, "beta", READ | AS_RATIO),                                         \
      as_given, NO_RESULT, 0)                                                                      \
    X(waxpby, BLAS1_KERNEL_WAXPBY, update, (s, d, c, z), plain,                                    \
      ("x", READ | TIMES_ALPHA, "y", READ | TIMES_BETA, "w", WRITTEN),                             \
      ("alpha", READ, "beta", READ),                                                               \
      as_given, NO_RESULT, 0)                                                                      \
    X(mul, BLAS1_KERNEL_MUL, update, (s, d, c, z), plain,                                          \
      ("x", READ, "y", READ, "z", WRITTEN), (NO_OPERANDS),                                         \
      as_given, NO_RESULT, 0)                                                                      \
    X(div, BLAS1_KERNEL_DIV, update, (s, d, c, z), plain,                                          \
      ("x", READ, "y", READ, "z", WRITTEN), (NO_OPERANDS),                                         \
      as_given, NO_RESULT, DIVIDES)                                                                \
    X(rscl, BLAS1_KERNEL_RSCL, update, (s, d, c, z), plain,                                        \
      ("x", UPDATED), ("alpha", READ),                                                             \
      as_given, NO_RESULT, DIVIDES)
/* clang-format on */

INLINE void identity_if_zero(coefficients *k, const void *first, blas1_type type) {
    (void)first, (void)type;
    k->is_identity = number_is_zero(k->value[0]);
}

#endif

#ifdef WITH_FORMULAS

INLINE void axpy_update(const factors *f, vec *v) {
    v[1] = times_plus(f->of[0], v[0], v[1]);
}

INLINE void scal_update(const factors *f, vec *v) {
    v[0] = times(f->of[0], v[0]);
}

INLINE void scal_real_update(const factors *f, vec *v) {
    v[0] = vec_mul(f->of[0].re, v[0]);
}

INLINE void copy_update(const factors *f, vec *v) {
    (void)f;
    v[1] = v[0];
}

INLINE void swap_update(const factors *f, vec *v) {
    const vec x = v[0];
    (void)f;
    v[0] = v[1];
    v[1] = x;
}

INLINE void fill_update(const factors *f, vec *v) {
    v[0] = f->whole;
}

INLINE vec linear_combination(const factors *f, vec x, vec y) {
    if (UNLIKELY(f->is_zero[1]))
        return f->is_zero[0] ? vec_splat(0) : times(f->of[0], x);
    return add_multiple(f, 0, x, times(f->of[1], y));
}

INLINE void axpby_update(const factors *f, vec *v) {
    v[1] = linear_combination(f, v[0], v[1]);
}

INLINE void waxpby_update(const factors *f, vec *v) {
    v[2] = linear_combination(f, v[0], v[1]);
}

INLINE void mul_update(const factors *f, vec *v) {
    (void)f;
    v[2] = times(factor_of(v[0]), v[1]);
}

INLINE void div_update(const factors *f, vec *v) {
    (void)f;
    v[2] = quotient(v[0], v[1]);
}

INLINE void rscl_update(const factors *f, vec *v) {
    v[0] = quotient(v[0], f->whole);
}

#endif
