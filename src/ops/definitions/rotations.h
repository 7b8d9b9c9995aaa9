/* Applying plane rotations. The coefficients are the 2 x 2 matrix, column by column. */
#ifndef BLAS1_OPS_DEFINITIONS_ROTATIONS_H
#define BLAS1_OPS_DEFINITIONS_ROTATIONS_H

#include "ops/scalars.h"

/* clang-format off */
#define ROTATION_OPERATIONS(X)                                                                     \
    X(rot, BLAS1_KERNEL_ROT, update, (h, b, s, d, c, z), batched,                                  \
      ("x", UPDATED, "y", UPDATED), ("c", READ | AS_REAL, "s", READ | AS_REAL),                    \
      rot_matrix, NO_RESULT, HAS_MATRIX)                                                           \
    X(rot_complex, BLAS1_KERNEL_ROT_COMPLEX, update, (c, z), batched,                              \
      ("x", UPDATED, "y", UPDATED), ("c", READ | AS_REAL, "s", READ),                              \
      rot_matrix, NO_RESULT, HAS_MATRIX)                                                           \
    X(rotm, BLAS1_KERNEL_ROTM, update, (h, b, s, d), batched,                                      \
      ("x", UPDATED, "y", UPDATED), ("param", READ | AS_PARAM),                                    \
      rotm_matrix, NO_RESULT, HAS_MATRIX | MAY_BE_IDENTITY | STORES_FIRST_TO_LAST)
/* clang-format on */

INLINE void rot_matrix(coefficients *k, const void *first, blas1_type type) {
    const number s = k->value[1];
    (void)first, (void)type;
    k->value[0] = k->value[3] = make_number(k->value[0].re, 0);
    k->value[1] = make_number(-s.re, s.im);
    k->value[2] = s;
}

/* The flag says which entries the param stores. The others are 1 or -1. */
INLINE void rotm_matrix(coefficients *k, const void *param, blas1_type type) {
    const double flag = k->value[0].re;
    k->value[0].re = k->value[2].re = k->value[3].re = 1;
    k->value[1].re = -1;
    k->is_identity = flag == -2;
    if (UNLIKELY(k->is_identity))
        return;
    if (param_stores(flag, 1)) {
        k->value[0].re = read_part(param, type, 1);
        k->value[3].re = read_part(param, type, 4);
    }
    if (param_stores(flag, 2)) {
        k->value[1].re = read_part(param, type, 2);
        k->value[2].re = read_part(param, type, 3);
    }
}

#endif

#ifdef WITH_FORMULAS

INLINE void rot_update(const factors *f, vec *v) {
    const vec x = v[0];
    v[0] = vec_fma(f->of[0].re, x, vec_mul(f->of[2].re, v[1]));
    v[1] = vec_fma(f->of[3].re, v[1], vec_mul(f->of[1].re, x));
}

INLINE void rot_complex_update(const factors *f, vec *v) {
    const vec x = v[0];
    v[0] = vec_fma(f->of[0].re, x, times(f->of[2], v[1]));
    v[1] = vec_fma(f->of[3].re, v[1], times(f->of[1], x));
}

INLINE void rotm_update(const factors *f, vec *v) {
    rot_update(f, v);
}

#endif
