/* Generating plane rotations. Every type goes through double, so each is written once. */
#ifndef BLAS1_OPS_DEFINITIONS_GIVENS_H
#define BLAS1_OPS_DEFINITIONS_GIVENS_H

#include "ops/scalars.h"

/* clang-format off */
#define GIVENS_OPERATIONS(X)                                                                       \
    X(rotg, BLAS1_KERNEL_ROTG, scalar, (h, b, s, d, c, z), batched, (NO_OPERANDS),                 \
      ("a", UPDATED, "b", UPDATED | READ_ONLY_IF_COMPLEX, "c", WRITTEN | AS_REAL, "s", WRITTEN),   \
      as_given, NO_RESULT, 0)                                                                      \
    X(rotmg, BLAS1_KERNEL_ROTMG, scalar, (h, b, s, d), batched, (NO_OPERANDS),                     \
      ("d1", UPDATED, "d2", UPDATED, "x1", UPDATED, "y1", READ, "param", WRITTEN | AS_PARAM),      \
      as_given, NO_RESULT, 0)
/* clang-format on */

/* A power of two within a factor of two of `size`, or the smallest normal one. */
INLINE double binade(double size) {
    const uint64_t exponent = double_bits(size) >> 52 & 0x7ff;
    return bits_double((exponent == 0 ? 1 : exponent) << 52);
}

INLINE void real_rotg(blas1_type type, void *a_at, void *b_at, void *c_at, void *s_at) {
    const double a = read_part(a_at, type, 0);
    const double b = read_part(b_at, type, 0);
    double r = a;
    double c = 1;
    double s = 0;
    double z = 0;
    if (b != 0 && a == 0) {
        r = b;
        c = 0;
        s = z = 1;
    } else if (b != 0) {
        const bool a_leads = MATH(fabs)(a) > MATH(fabs)(b);
        const double scale = binade(a_leads ? a : b);
        const number scaled = number_over(make_number(a, b), scale);
        const double length = MATH(copysign)(MATH(sqrt)(number_square(scaled)), a_leads ? a : b);
        r = length * scale;
        c = scaled.re / length;
        s = scaled.im / length;
        c = rounded_to(type, c); /* z describes the c that is stored */
        z = a_leads ? s : c != 0 ? 1 / c : 1;
    }
    write_part(c_at, type, 0, c);
    write_part(s_at, type, 0, s);
    write_part(a_at, type, 0, r);
    write_part(b_at, type, 0, z);
}

INLINE void complex_rotg(blas1_type type, void *a_at, const void *b_at, void *c_at, void *s_at) {
    const number a = read_number(a_at, type);
    const number b = read_number(b_at, type);
    number r = a;
    number s = make_number(0, 0);
    double c = 1;
    if (!number_is_zero(b)) {
        const double scale = binade(larger(number_scale(a), number_scale(b)));
        const number scaled_b = number_over(b, scale);
        number phase = make_number(1, 0);
        double a_length = 0;
        if (!number_is_zero(a)) {
            /* a has its own scale, since beside b it may be too small to square. */
            const double a_scale = binade(number_scale(a));
            const number scaled_a = number_over(a, a_scale);
            const double own_length = MATH(sqrt)(number_square(scaled_a));
            phase = number_over(scaled_a, own_length);
            a_length = own_length * (a_scale / scale);
        }
        const double length = MATH(sqrt)(a_length * a_length + number_square(scaled_b));
        c = a_length / length;
        s = number_over(number_times_conjugate(phase, scaled_b), length);
        r = number_times(number_times(phase, length), scale);
    }
    write_part(c_at, type, 0, c);
    write_number(s_at, type, s);
    write_number(a_at, type, r);
}

INLINE void rotg_formula(blas1_type type, void *const *at) {
    if (type_is_complex(type))
        complex_rotg(type, at[0], at[1], at[2], at[3]);
    else
        real_rotg(type, at[0], at[1], at[2], at[3]);
}

/* Scales a weight d to within 2^-24 to 2^24, and returns the matching factor for its row of H. */
INLINE double rescale_weight(double *d) {
    const double step = 4096;
    double factor = 1;
    while (*d != 0 && is_finite(*d)) {
        const double size = MATH(fabs)(*d);
        if (size > 1 / (step * step) && size < step * step)
            break;
        const double change = size > 1 ? step : 1 / step;
        *d /= change * change;
        factor *= change;
    }
    return factor;
}

typedef struct modified_rotation {
    double flag, h11, h21, h12, h22, d1, d2, x1;
} modified_rotation;

/* Whether products of three such numbers are far from overflow and underflow. */
INLINE bool is_moderate(number pair) {
    return MATH(fabs)(pair.re) > 0x1p-128 && MATH(fabs)(pair.im) > 0x1p-128 &&
           number_scale(pair) < 0x1p128;
}

/* All zeros with flag -1 says that no real rotation exists. */
INLINE modified_rotation unscaled_rotmg(double d1, double d2, double x1, double y1) {
    const modified_rotation none = {-1, 0, 0, 0, 0, 0, 0, 0};
    /* Only ratios of these products matter, so they are formed where they cannot overflow. */
    number d = make_number(d1, d2);
    number x = make_number(x1, y1);
    if (UNLIKELY(!is_moderate(d) || !is_moderate(x))) {
        d = number_over(d, binade(number_scale(d)));
        x = number_over(x, binade(number_scale(x)));
    }
    const double p1 = d.re * x.re;
    const double p2 = d.im * x.im;
    const double q1 = p1 * x.re;
    const double q2 = p2 * x.im;
    if (d1 < 0)
        return none;
    if (MATH(fabs)(q1) > MATH(fabs)(q2)) {
        const double h21 = -y1 / x1;
        const double h12 = p2 / p1;
        const double u = 1 - h12 * h21;
        if (!(u > 0))
            return none;
        const modified_rotation keeps_order = {0, 1, h21, h12, 1, d1 / u, d2 / u, x1 * u};
        return keeps_order;
    }
    if (d2 < 0)
        return none;
    const double h11 = p1 == 0 ? 0 : p1 / p2;
    const double h22 = x1 / y1;
    const double u = 1 + h11 * h22;
    const modified_rotation swaps = {1, h11, -1, 1, h22, d2 / u, d1 / u, y1 * u};
    return swaps;
}

INLINE void rotmg_formula(blas1_type type, void *const *at) {
    void *const d1_at = at[0];
    void *const d2_at = at[1];
    void *const x1_at = at[2];
    void *const param = at[4];
    const double d1 = read_part(d1_at, type, 0);
    const double d2 = read_part(d2_at, type, 0);
    const double y1 = read_part(at[3], type, 0);
    if (!(d1 < 0) && (d2 == 0 || y1 == 0)) {
        write_part(param, type, 0, -2);
        return;
    }
    modified_rotation h = unscaled_rotmg(d1, d2, read_part(x1_at, type, 0), y1);
    const double first_row = rescale_weight(&h.d1);
    const double second_row = rescale_weight(&h.d2);
    const double flag = first_row == 1 && second_row == 1 ? h.flag : -1;
    const double entries[4] = {h.h11 * first_row, h.h21 * second_row, h.h12 * first_row,
                               h.h22 * second_row};
    write_part(d1_at, type, 0, h.d1);
    write_part(d2_at, type, 0, h.d2);
    write_part(x1_at, type, 0, h.x1 * first_row);
    write_part(param, type, 0, flag);
    UNROLL
    for (int i = 0; i < 4; i++)
        if (param_stores(flag, i + 1))
            write_part(param, type, i + 1, entries[i]);
}

#endif
