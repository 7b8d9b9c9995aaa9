/* The transforms' kernels of one module. */
#include "gpu/kernels/transform_rows.h"
#include "gpu/kernels/transform_tiles.h"

/* Through &launch, clang would copy so large and busy an argument to scratch memory on AMD. */
#if defined(__HIP__)
#define LAUNCH ((void)launch, (const gpu_transform_launch *)__builtin_amdgcn_kernarg_segment_ptr())
#else
#define LAUNCH (&launch)
#endif

/* For example blas1_light_wide_ts. */
#if defined(BLAS1_IN_WORDS)
#define KERNEL_NAME(name) blas1_##name##_tw
#else
#define KERNEL_NAME(name) JOIN(blas1_##name##_t, BLAS1_WORK)
#endif
#define LIGHT_KERNEL(name)                                                                         \
    LEAN_KERNEL(KERNEL_NAME(name), gpu_transform_launch, sizeof(raw_bits) == 4 ? 4 : 3)

LIGHT_KERNEL(light_narrow) {
    transform_units(TRANSFORM_NARROW, LAUNCH);
}

LIGHT_KERNEL(light_tiled) {
    transform_tile(TRANSFORM_TILED, LAUNCH);
}

LIGHT_KERNEL(light_wide) {
    transform_units(TRANSFORM_WIDE, LAUNCH);
}

#if !defined(BLAS1_IN_WORDS)

LEAN_KERNEL(KERNEL_NAME(hot_wide), gpu_transform_launch, 5) {
    transform_hot_units(LAUNCH);
}

KERNEL(KERNEL_NAME(general_narrow), gpu_transform_launch) {
    transform_units(TRANSFORM_GENERAL, LAUNCH);
}

KERNEL(KERNEL_NAME(general_tiled), gpu_transform_launch) {
    transform_tile(TRANSFORM_GENERAL_TILED, LAUNCH);
}

#endif
