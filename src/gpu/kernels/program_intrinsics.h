/* What programs need from CUDA or HIP, beyond what the routines do. */
#ifndef BLAS1_GPU_PROGRAM_INTRINSICS_H
#define BLAS1_GPU_PROGRAM_INTRINSICS_H

#include "gpu/kernels/intrinsics.h"

/* For code that is long and seldom runs, so that it is compiled once. */
#if ON_GPU
#define OUT_OF_LINE static __attribute__((device, noinline))
#else
#define OUT_OF_LINE static
#endif

/* Through &launch, clang would copy so large an argument to scratch memory on AMD. */
#if defined(__HIP__)
#define ARGUMENT(type) ((void)launch, (const type *)__builtin_amdgcn_kernarg_segment_ptr())
#else
#define ARGUMENT(type) (&launch)
#endif

/* A pointer that has passed through a call would otherwise take the slower, generic accesses. */
#if defined(__CUDACC__)
#define in_shared_memory(pointer) (__builtin_assume(__isShared(pointer)), pointer)
#else
#define in_shared_memory(pointer) (pointer)
#endif

/* Starts to copy 4, 8 or 16 aligned bytes to shared memory. From sm_80 on that takes no register,
 * so a thread has all of its loads in flight at once. */
INLINE void start_copy(uint32_t *to, uintptr_t from, int bytes) {
#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ >= 800
    const uint32_t shared = (uint32_t)__cvta_generic_to_shared(to);
    if (bytes == 16)
        asm volatile("cp.async.cg.shared.global [%0], [%1], 16;" ::"r"(shared), "l"(from)
                     : "memory");
    else if (bytes == 8)
        asm volatile("cp.async.ca.shared.global [%0], [%1], 8;" ::"r"(shared), "l"(from)
                     : "memory");
    else
        asm volatile("cp.async.ca.shared.global [%0], [%1], 4;" ::"r"(shared), "l"(from)
                     : "memory");
#else
    if (bytes == 16) {
        const chunk c = load_wide((const char *)from);
        UNROLL
        for (int i = 0; i < 4; i++)
            to[i] = c.word[i];
    } else {
        to[0] = *GLOBAL(const uint32_t, (const char *)from);
        if (bytes == 8)
            to[1] = *GLOBAL(const uint32_t, (const char *)from + 4);
    }
#endif
}

INLINE void await_copies(void) {
#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ >= 800
    asm volatile("cp.async.wait_all;" ::: "memory");
#endif
}

/* Replaces 4 or 8 bytes if they are as expected, and returns what they were. */
INLINE uint64_t compare_and_swap_bits(uintptr_t address, int bytes, uint64_t expected,
                                      uint64_t wanted) {
#if defined(__CUDACC__)
    if (bytes == 8)
        return atomicCAS((unsigned long long *)address, expected, wanted);
    return atomicCAS((unsigned *)address, (unsigned)expected, (unsigned)wanted);
#else
    uint32_t narrow = (uint32_t)expected;
    if (bytes == 8)
        __atomic_compare_exchange_n(GLOBAL(uint64_t, (char *)address), &expected, wanted, false,
                                    __ATOMIC_RELAXED, __ATOMIC_RELAXED);
    else
        __atomic_compare_exchange_n(GLOBAL(uint32_t, (char *)address), &narrow, (uint32_t)wanted,
                                    false, __ATOMIC_RELAXED, __ATOMIC_RELAXED);
    return bytes == 8 ? expected : narrow;
#endif
}

/* Adds a word to an element with one instruction, or returns false. */
INLINE bool add_natively(blas1_type type, uintptr_t address, uint64_t term) {
#if defined(__CUDACC__)
    /* In float the instruction flushes subnormals, which cannot matter beside such a term. */
    if (type == BLAS1_TYPE_F32 && fabs(bits_double(term)) >= 0x1p-100)
        atomicAdd((float *)address, (float)bits_double(term));
    else if (type == BLAS1_TYPE_F64)
        atomicAdd((double *)address, bits_double(term));
    else if (type == BLAS1_TYPE_I32 || type == BLAS1_TYPE_U32)
        atomicAdd((unsigned *)address, (unsigned)term);
    else if (type == BLAS1_TYPE_I64 || type == BLAS1_TYPE_U64)
        atomicAdd((unsigned long long *)address, term);
    else
        return false;
#else
    if (type == BLAS1_TYPE_I32 || type == BLAS1_TYPE_U32)
        __atomic_fetch_add(GLOBAL(uint32_t, (char *)address), (uint32_t)term, __ATOMIC_RELAXED);
    else if (type == BLAS1_TYPE_I64 || type == BLAS1_TYPE_U64)
        __atomic_fetch_add(GLOBAL(uint64_t, (char *)address), term, __ATOMIC_RELAXED);
    else
        return false;
#endif
    return true;
}

#endif
