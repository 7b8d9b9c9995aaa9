/* Every GPU kernel of one precision, in the C that CUDA and HIP share. Each precision is a module
 * of its own, loaded on first use. */
#include "gpu/kernels/short_reduce.h"
#include "gpu/kernels/short_update.h"
#include "ops/givens.h"

/* For example blas1_axpy_wide_s. */
#define KERNEL_NAME(name, width) JOIN(blas1_##name##_##width##_, BLAS1_UNIT)

#define DEFINE_PAIR(id, name, parameter_type, block_function)                                      \
    KERNEL(KERNEL_NAME(name, wide), parameter_type) {                                              \
        block_function(BLAS1_KERNEL_##id, &launch, true);                                          \
    }                                                                                              \
    KERNEL(KERNEL_NAME(name, narrow), parameter_type) {                                            \
        block_function(BLAS1_KERNEL_##id, &launch, false);                                         \
    }

#define DEFINE_update(id, name) DEFINE_PAIR(id, name, gpu_launch, update_block)
#define DEFINE_combine(id, name) DEFINE_PAIR(id, name, gpu_combine_launch, combine_block)
#define DEFINE_sum(id, name) DEFINE_PAIR(id, name, gpu_launch, reduce_block)
#define DEFINE_panel DEFINE_sum
#define DEFINE_extreme DEFINE_sum
#define DEFINE_givens(id, name)                                                                    \
    KERNEL(KERNEL_NAME(name, narrow), gpu_givens_launch) {                                         \
        givens_block(BLAS1_KERNEL_##id, &launch);                                                  \
    }
#define DEFINE(id, name, sweep, ...) DEFINE_##sweep(id, name)

UNIT_KERNELS(DEFINE)

#define DEFINE_SHORT(id, name, block_function)                                                     \
    LEAN_KERNEL(KERNEL_NAME(name, short), gpu_launch, 4) {                                         \
        block_function(BLAS1_KERNEL_##id, &launch);                                                \
    }
#define SHORT_REDUCTION(id, name) DEFINE_SHORT(id, name, reduce_short_block)
#if UNIT == UNIT_z
#define SHORT_UPDATE(id, name)
#else
#define SHORT_UPDATE(id, name) DEFINE_SHORT(id, name, update_short_block)
#endif

/* Those that a public routine can reach, and for which has_short_form holds. */
SHORT_REDUCTION(DOT, dot)
#if UNIT != UNIT_sd
SHORT_REDUCTION(ASUM, asum)
SHORT_REDUCTION(NRM2, nrm2)
SHORT_REDUCTION(AMAX, amax)
SHORT_REDUCTION(AMIN, amin)
SHORT_UPDATE(AXPY, axpy)
SHORT_UPDATE(SCAL, scal)
SHORT_UPDATE(ROT, rot)
#if UNIT != UNIT_h
SHORT_UPDATE(COPY, copy)
SHORT_UPDATE(SWAP, swap)
#endif
#if !IS_16_BIT
SHORT_UPDATE(FILL, fill)
SHORT_UPDATE(AXPBY, axpby)
#endif
#if IS_COMPLEX
SHORT_REDUCTION(DOTC, dotc)
SHORT_UPDATE(SCAL_REAL, scal_real)
SHORT_UPDATE(ROT_COMPLEX, rot_complex)
#elif !IS_16_BIT
SHORT_UPDATE(ROTM, rotm)
#endif
#endif

/* One pair of kernels serves every type, from the smallest module. */
#if UNIT == UNIT_sd
INLINE void givens_block(blas1_kernel kernel, const gpu_givens_launch *launch) {
    const int64_t item = (int64_t)block_index() * BLOCK + thread_index();
    await_earlier_work();
    if (item < launch->count)
        generate_rotation(kernel, launch->scalars, item);
}

KERNELS_WITHOUT_VECTORS(DEFINE)
#endif
