/* Reading a call's scalars, on the host or on a GPU. A double holds every type's values exactly, so
 * one version serves all precisions. */
#ifndef BLAS1_OPS_SCALARS_H
#define BLAS1_OPS_SCALARS_H

#include "blas1/backend.h"
#include "ops/descriptor.h"
#include "ops/ratio.h"

/* What a formula multiplies by. It starts as the scalars' values, in their order. */
typedef struct coefficients {
    number value[PANEL];
    int64_t is_identity; /* the call changes nothing, and must not write */
} coefficients;

INLINE coefficients no_coefficients(void) {
    coefficients k;
    UNROLL
    for (int i = 0; i < PANEL; i++)
        k.value[i] = make_number(0, 0);
    k.is_identity = false;
    return k;
}

/* For a descriptor whose coefficients are just its scalars. `first` is the first scalar. */
INLINE void as_given(coefficients *k, const void *first, blas1_type type) {
    (void)k, (void)first, (void)type;
}

enum { PARAM_LENGTH = 5 };

/* Whether a modified rotation's param with this flag stores entry `index`, from 1 to 4. */
INLINE bool param_stores(double flag, int index) {
    const bool on_diagonal = index == 1 || index == 4;
    return flag < 0 ? flag != -2 : (flag == 0) != on_diagonal;
}

/* For a call on n elements. `modifier` may be null. */
INLINE number fetch_scalar(const void *at, blas1_type type, const blas1_modifier *modifier,
                           int64_t n) {
    const number value = read_number(at, type);
    return modifier ? apply_modifier(value, modifier, type, n) : value;
}

#endif
