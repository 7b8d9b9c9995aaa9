/* From a call's scalars to the coefficients of its formula. Doubles hold every scalar exactly, so
 * this serves all precisions, on whichever side of the bus the scalars live. */
#ifndef BLAS1_OPS_COEFFICIENTS_H
#define BLAS1_OPS_COEFFICIENTS_H

#include "ops/kernels.h"

typedef struct coefficients {
    number value[PANEL];
    int64_t is_identity; /* nothing may be written */
} coefficients;

INLINE coefficients no_coefficients(void) {
    coefficients k;
    UNROLL
    for (int i = 0; i < PANEL; i++)
        k.value[i] = make_number(0, 0);
    k.is_identity = false;
    return k;
}

/* Whether a modified rotation with this flag stores entry `index` (1 to 4) of its param. */
INLINE bool rotm_stores(double flag, int index) {
    const bool on_diagonal = index == 1 || index == 4;
    return flag < 0 ? flag != -2 : (flag == 0) != on_diagonal;
}

/* A zero numerator gives 0 over anything, so a converged solver's replays stay converged. */
INLINE number apply_modifier(number value, const blas1_modifier *modifier, blas1_type type) {
    if (modifier->denominator && !number_is_zero(value)) {
        const number divisor = read_number(modifier->denominator, type);
        if (divisor.im == 0) {
            value.re /= divisor.re;
            value.im = value.im == 0 ? 0 : value.im / divisor.re;
        } else {
            const double scale = number_scale(divisor);
            const number unit = number_over(divisor, scale);
            const number inverse = number_over(unit, number_square(unit));
            value = number_over(number_times_conjugate(value, inverse), scale);
        }
        if (part_type(type) == BLAS1_TYPE_F32 && (float)value.re == 0 && (float)value.im == 0)
            value = make_number(0, 0); /* it is too small for a float */
    }
    return modifier->negate ? make_number(-value.re, -value.im) : value;
}

INLINE number fetch_scalar(const void *at, blas1_type type, const blas1_modifier *modifier) {
    const number value = read_number(at, type);
    return modifier ? apply_modifier(value, modifier, type) : value;
}

/* `modifiers` may be null. A rotation's coefficients are its matrix, column by column. */
INLINE coefficients fetch_coefficients(blas1_kernel kernel, const void *a, blas1_type a_type,
                                       const void *b, blas1_type b_type,
                                       const blas1_modifier *modifiers) {
    const int scalars = shape_of(kernel).scalars;
    coefficients k = no_coefficients();
    if (kernel == BLAS1_KERNEL_ROTM) {
        const double flag = read_part(a, a_type, 0);
        k.value[0].re = k.value[2].re = k.value[3].re = 1;
        k.value[1].re = -1;
        k.is_identity = flag == -2;
        if (UNLIKELY(k.is_identity))
            return k;
        if (rotm_stores(flag, 1)) {
            k.value[0].re = read_part(a, a_type, 1);
            k.value[3].re = read_part(a, a_type, 4);
        }
        if (rotm_stores(flag, 2)) {
            k.value[1].re = read_part(a, a_type, 2);
            k.value[2].re = read_part(a, a_type, 3);
        }
    } else if (kernel == BLAS1_KERNEL_ROT || kernel == BLAS1_KERNEL_ROT_COMPLEX) {
        const number s = read_number(b, b_type);
        k.value[0].re = k.value[3].re = read_part(a, a_type, 0);
        k.value[1] = make_number(-s.re, s.im);
        k.value[2] = s;
    } else if (scalars > 0) {
        k.value[0] = fetch_scalar(a, a_type, modifiers);
        if (scalars > 1)
            k.value[1] = fetch_scalar(b, b_type, modifiers ? modifiers + 1 : modifiers);
        k.is_identity = kernel == BLAS1_KERNEL_AXPY && number_is_zero(k.value[0]);
    }
    return k;
}

/* The coefficients of one batch item, when the types are known only at run time. The kernel must
 * have scalars. */
INLINE coefficients fetch_call_coefficients(const blas1_call *call, int64_t item) {
    const blas1_operand *a = &call->scalars[0];
    const blas1_operand *b = &call->scalars[shape_of(call->kernel).scalars > 1 ? 1 : 0];
    return fetch_coefficients(call->kernel, item_address(a, item, type_size(a->type)), a->type,
                              item_address(b, item, type_size(b->type)), b->type, call->modifiers);
}

INLINE bool has_item_scalars(const blas1_call *call) {
    return shape_of(call->kernel).scalars > 0 && call->count > 1 &&
           varies_by_item(&call->scalars[0]);
}

#endif
