/* The arithmetic that formulas are written in, on a `vec` of one element. GPU threads use it, and
 * so do compilers without vector extensions. The host's SIMD has the same functions. */
#ifndef BLAS1_OPS_ELEMENT_H
#define BLAS1_OPS_ELEMENT_H

#include "ops/precision.h"

typedef struct vec {
    real lane[PARTS];
} vec;

/* Real parts `re` and imaginary parts `im`. A real vec has only `re`. */
INLINE vec vec_pair(real re, real im) {
    vec v;
    v.lane[PARTS - 1] = im;
    v.lane[0] = re;
    return v;
}

/* The parts of the first element. */
INLINE real vec_re(vec v) {
    return v.lane[0];
}

INLINE real vec_im(vec v) {
    return v.lane[PARTS - 1];
}

INLINE vec vec_splat(real value) {
    return vec_pair(value, value);
}

INLINE vec vec_swap_parts(vec v) {
    return vec_pair(vec_im(v), vec_re(v));
}

INLINE vec vec_real_parts(vec v) {
    return vec_splat(vec_re(v));
}

INLINE vec vec_imaginary_parts(vec v) {
    return vec_splat(vec_im(v));
}

INLINE vec vec_add(vec a, vec b) {
    return vec_pair(vec_re(a) + vec_re(b), vec_im(a) + vec_im(b));
}

INLINE vec vec_mul(vec a, vec b) {
    return vec_pair(vec_re(a) * vec_re(b), vec_im(a) * vec_im(b));
}

INLINE vec vec_div(vec a, vec b) {
    return vec_pair(vec_re(a) / vec_re(b), vec_im(a) / vec_im(b));
}

/* a * b + c, fused where the hardware does that. */
INLINE vec vec_fma(vec a, vec b, vec c) {
#if ON_GPU || defined(FP_FAST_FMA)
    return vec_pair(real_fma(vec_re(a), vec_re(b), vec_re(c)),
                    real_fma(vec_im(a), vec_im(b), vec_im(c)));
#else
    return vec_add(vec_mul(a, b), c);
#endif
}

INLINE vec vec_abs(vec v) {
    return vec_pair(real_abs(vec_re(v)), real_abs(vec_im(v)));
}

/* Lane by lane, `yes` where the comparison holds and `no` elsewhere. */
INLINE vec vec_if_less(vec a, vec b, vec yes, vec no) {
    return vec_pair(vec_re(vec_re(a) < vec_re(b) ? yes : no),
                    vec_im(vec_im(a) < vec_im(b) ? yes : no));
}

INLINE vec vec_if_equal(vec a, vec b, vec yes, vec no) {
    return vec_pair(vec_re(vec_re(a) == vec_re(b) ? yes : no),
                    vec_im(vec_im(a) == vec_im(b) ? yes : no));
}

/* These two pass on a NaN in v. */
INLINE vec vec_at_most(vec v, vec limit) {
    return vec_pair(vec_re(limit) < vec_re(v) ? vec_re(limit) : vec_re(v),
                    vec_im(limit) < vec_im(v) ? vec_im(limit) : vec_im(v));
}

INLINE vec vec_at_least(vec v, vec limit) {
    return vec_pair(vec_re(limit) > vec_re(v) ? vec_re(limit) : vec_re(v),
                    vec_im(limit) > vec_im(v) ? vec_im(limit) : vec_im(v));
}

#endif
