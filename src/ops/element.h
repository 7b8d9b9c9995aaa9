/* A `vec` that holds one element, for GPU threads and for compilers without vector extensions.
 * backend_host/kernels/simd.h defines the same functions on SIMD registers. */
#ifndef BLAS1_OPS_ELEMENT_H
#define BLAS1_OPS_ELEMENT_H

#include "ops/precision.h"

#define PAIR(name) vec_##name
#define PAIR_TYPE vec
#define PAIR_PART real
#define PAIR_LANES PARTS
#define PAIR_IS_DOUBLE IS_DOUBLE
#include "ops/element_arithmetic.h"

/* a * b + c, fused where the hardware does that. */
INLINE vec vec_fma(vec a, vec b, vec c) {
#if ON_GPU || defined(FP_FAST_FMA)
    return vec_pair(real_fma(vec_re(a), vec_re(b), vec_re(c)),
                    real_fma(vec_im(a), vec_im(b), vec_im(c)));
#else
    return vec_add(vec_mul(a, b), c);
#endif
}

#endif
