#include "backend_host/cpu.h"

#include "config.h"
#include "core/environment.h"

#define DECLARE_ISA(isa)                                                                           \
    extern const kernel_table blas1_##isa##_h, blas1_##isa##_b, blas1_##isa##_s, blas1_##isa##_d,  \
        blas1_##isa##_c, blas1_##isa##_z, blas1_##isa##_sd;                                        \
    extern dense_transform blas1_##isa##_ts, blas1_##isa##_td, blas1_##isa##_ti;                   \
    extern patch_copier blas1_##isa##_patch;                                                       \
    extern lane_machine blas1_##isa##_p32, blas1_##isa##_p64;                                      \
    static const host_isa isa = {#isa,                                                             \
                                 {&blas1_##isa##_h, &blas1_##isa##_b, &blas1_##isa##_s,            \
                                  &blas1_##isa##_d, &blas1_##isa##_c, &blas1_##isa##_z,            \
                                  &blas1_##isa##_sd},                                              \
                                 {blas1_##isa##_ts, blas1_##isa##_td, blas1_##isa##_ti},           \
                                 blas1_##isa##_patch,                                              \
                                 {blas1_##isa##_p32, blas1_##isa##_p64}}

DECLARE_ISA(baseline);
#if BLAS1_HAVE_NEON
DECLARE_ISA(neon);
#endif
#if BLAS1_HAVE_AVX2
DECLARE_ISA(avx2);
#endif
#if BLAS1_HAVE_AVX512
DECLARE_ISA(avx512);
#endif

enum { BASELINE, NEON, AVX2, AVX512 };

blas1_status blas1_choose_isa(blas1_context *context, const host_isa **isa) {
    static const char *const names[] = {"baseline", "neon", "avx2", "avx512"};
    int cap = AVX512;
    const blas1_status status = blas1_env_choice(context, "BLAS1_ISA", names, LENGTH(names), &cap);
    *isa = &baseline;
#if BLAS1_HAVE_NEON
    if (cap >= NEON)
        *isa = &neon;
#endif
#if BLAS1_HAVE_AVX2
    __builtin_cpu_init(); /* a caller's constructor may run before the compiler's */
    /* Every processor with these three also has F16C, which not every compiler can ask about. */
    if (cap >= AVX2 && __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma") &&
        __builtin_cpu_supports("bmi2"))
        *isa = &avx2;
#endif
#if BLAS1_HAVE_AVX512
    if (cap >= AVX512 && __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512dq") &&
        __builtin_cpu_supports("avx512vl"))
        *isa = &avx512;
#endif
    return status;
}
