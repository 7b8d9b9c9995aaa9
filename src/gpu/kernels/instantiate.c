/* Every GPU kernel of one precision, in the C that CUDA and HIP share. Each precision is a module
 * of its own, loaded on first use. */
#include "gpu/kernels/short_reduce.h"
#include "gpu/kernels/short_update.h"
#include "ops/scalar_formulas.h"

/* For example blas1_axpy_wide_s. */
#define KERNEL_NAME(name, form) JOIN(blas1_##name##_##form##_, BLAS1_PRECISION_LETTER)

#define DEFINE_PAIR(name, parameter_type, block_function, blocks)                                  \
    LEAN_KERNEL(KERNEL_NAME(name, wide), parameter_type, blocks) {                                 \
        block_function(OP(name), &launch, true);                                                   \
    }                                                                                              \
    KERNEL(KERNEL_NAME(name, narrow), parameter_type) {                                            \
        block_function(OP(name), &launch, false);                                                  \
    }

#define DEFINE_SHORT(name, block_function)                                                         \
    LEAN_KERNEL(KERNEL_NAME(name, short), gpu_launch, 4) {                                         \
        block_function(OP(name), &launch);                                                         \
    }
/* As has_short_form says, elements of 16 bytes need no short update. */
#if PRECISION_NUMBER == PRECISION_z
#define DEFINE_SHORT_UPDATE(name)
#else
#define DEFINE_SHORT_UPDATE(name) DEFINE_SHORT(name, update_short_block)
#endif

#define DEFINE_update(name, forms)                                                                 \
    DEFINE_PAIR(name, gpu_launch, update_block, 0) IF_BATCHED(forms)(DEFINE_SHORT_UPDATE(name))
#define DEFINE_combine(name, forms) DEFINE_PAIR(name, gpu_combine_launch, combine_block, 0)
#define DEFINE_REDUCTION(name, forms, blocks)                                                      \
    DEFINE_PAIR(name, gpu_launch, reduce_block, blocks)                                            \
    IF_BATCHED(forms)(DEFINE_SHORT(name, reduce_short_block))
#define DEFINE_sum(name, forms) DEFINE_REDUCTION(name, forms, 0)
#define DEFINE_fused DEFINE_sum
#define DEFINE_panel DEFINE_sum
/* Left alone, nvcc squeezes the search of the widest elements into too few registers to keep its
 * loads in flight. */
#define DEFINE_extreme(name, forms) DEFINE_REDUCTION(name, forms, ELEMENT_SIZE == 16 ? 4 : 0)
#define DEFINE_scalar DROP
#define DEFINE(name, number, sweep, precisions, forms, ...)                                        \
    IF_IN_PRECISION(precisions)(DEFINE_##sweep(name, forms))

ALL_OPERATIONS(DEFINE)

/* An operation on scalars alone has one kernel for all types. It goes in the smallest module. */
#if PRECISION_NUMBER == PRECISION_sd
INLINE void scalar_block(blas1_kernel kernel, const gpu_scalar_launch *launch) {
    const int64_t item = (int64_t)block_index() * BLOCK + thread_index();
    await_earlier_work();
    if (item < launch->count)
        apply_scalar_formula(kernel, launch->scalars, item);
}

#define DEFINE_FOR_EVERY_TYPE(name)                                                                \
    KERNEL(KERNEL_NAME(name, narrow), gpu_scalar_launch) {                                         \
        scalar_block(OP(name), &launch);                                                           \
    }
#define DEFINE_IF_SCALAR(name, number, sweep, ...) IF_SCALAR_##sweep(DEFINE_FOR_EVERY_TYPE(name))

ALL_OPERATIONS(DEFINE_IF_SCALAR)
#endif
