/* All that the kernels need from CUDA or HIP. */
#ifndef BLAS1_GPU_INTRINSICS_H
#define BLAS1_GPU_INTRINSICS_H

#include "gpu/launch.h"

/* Up to 16 bytes of a vector, in registers. */
typedef struct chunk {
    uint32_t word[4];
} chunk;

#if defined(__CUDACC__)

#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ < 800
#define MAX_RESIDENT_BLOCKS 4
#else
#define MAX_RESIDENT_BLOCKS 6
#endif

/* Limits a kernel's registers so that `blocks` blocks fit on a multiprocessor. 0 sets no limit. */
#define LEAN_KERNEL(name, parameter_type, blocks)                                                  \
    extern "C" __global__ __launch_bounds__(                                                       \
        BLOCK, (blocks) < MAX_RESIDENT_BLOCKS                                                      \
                   ? (blocks)                                                                      \
                   : MAX_RESIDENT_BLOCKS) void name(const __grid_constant__ parameter_type launch)
#define KERNEL(name, parameter_type) LEAN_KERNEL(name, parameter_type, 0)
#define SHARED __shared__
#define GLOBAL(type, address) ((type *)in_global_memory(address))

INLINE const void *in_global_memory(const void *address) {
    __builtin_assume(__isGlobal(address));
    return address;
}

INLINE uint32_t thread_index(void) {
    return threadIdx.x;
}

INLINE uint32_t block_index(void) {
    return blockIdx.x;
}

/* A launch may overlap the end of the kernel before it. Every thread calls this before it touches
 * memory: it waits for that kernel, then lets the next one start getting ready. */
INLINE void await_earlier_work(void) {
#if __CUDA_ARCH__ >= 900
    asm volatile("griddepcontrol.wait;" ::: "memory");
    asm volatile("griddepcontrol.launch_dependents;");
#endif
}

INLINE void block_barrier(void) {
    __syncthreads();
}

INLINE uint32_t shuffle_xor(uint32_t value, uint32_t distance) {
    return __shfl_xor_sync(~0U, value, distance);
}

INLINE uint32_t high_product(uint32_t a, uint32_t b) {
    return __umulhi(a, b);
}

INLINE chunk load_wide(const char *address) {
    const uint4 v = *GLOBAL(const uint4, address);
    const chunk c = {{v.x, v.y, v.z, v.w}};
    return c;
}

/* These also bring the rest of the 128-byte line into L2, for the block that will want it. */
INLINE uint32_t load_4_of_line(const char *address) {
    uint32_t bits;
    asm volatile("ld.global.L2::128B.b32 %0, [%1];" : "=r"(bits) : "l"(address));
    return bits;
}

INLINE uint64_t load_8_of_line(const char *address) {
    uint64_t bits;
    asm volatile("ld.global.L2::128B.b64 %0, [%1];" : "=l"(bits) : "l"(address));
    return bits;
}

INLINE void prefetch(const char *address) {
    asm volatile("prefetch.global.L1 [%0];" ::"l"(address));
}

INLINE void store_wide(char *address, chunk c) {
    *GLOBAL(uint4, address) = make_uint4(c.word[0], c.word[1], c.word[2], c.word[3]);
}

/* Increments a counter of finished blocks, and returns its old value. It releases this block's
 * earlier stores, and acquires the other blocks'. */
INLINE uint32_t take_ticket(uint32_t *counter) {
    uint32_t ticket;
    asm volatile("atom.acq_rel.gpu.global.add.u32 %0, [%1], 1;"
                 : "=r"(ticket)
                 : "l"(counter)
                 : "memory");
    return ticket;
}

/* Makes the other blocks' stores visible to the threads that did not take the ticket. In CUDA, the
 * barrier through which they learn of it is enough. */
INLINE void see_other_blocks(void) {}

INLINE uint64_t load_from_other_block(const uint64_t *address) {
    return __ldcg((const unsigned long long *)address);
}

INLINE void store_for_host(uint64_t *address, uint64_t value) {
    asm volatile("st.relaxed.sys.global.u64 [%0], %1;" ::"l"(address), "l"(value) : "memory");
}

#elif defined(__HIP__)

#define KERNEL(name, parameter_type)                                                               \
    extern "C" __attribute__((global, amdgpu_flat_work_group_size(BLOCK, BLOCK))) void name(       \
        const parameter_type launch)
#define SHARED __attribute__((shared))
#define GLOBAL(type, address) ((__attribute__((address_space(1))) type *)(uintptr_t)(address))

typedef uint32_t four_words __attribute__((ext_vector_type(4)));

INLINE uint32_t thread_index(void) {
    return __builtin_amdgcn_workitem_id_x();
}

INLINE uint32_t block_index(void) {
    return __builtin_amdgcn_workgroup_id_x();
}

INLINE void await_earlier_work(void) {}

INLINE void block_barrier(void) {
    __builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup");
    __builtin_amdgcn_s_barrier();
    __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "workgroup");
}

INLINE uint32_t shuffle_xor(uint32_t value, uint32_t distance) {
    const uint32_t lane = __builtin_amdgcn_mbcnt_hi(~0U, __builtin_amdgcn_mbcnt_lo(~0U, 0));
    return (uint32_t)__builtin_amdgcn_ds_bpermute((int)((lane ^ distance) << 2), (int)value);
}

INLINE chunk load_wide(const char *address) {
    const four_words v = *GLOBAL(const four_words, address);
    const chunk c = {{v.x, v.y, v.z, v.w}};
    return c;
}

INLINE void prefetch(const char *address) {
    (void)address;
}

INLINE void store_wide(char *address, chunk c) {
    const four_words v = {c.word[0], c.word[1], c.word[2], c.word[3]};
    *GLOBAL(four_words, address) = v;
}

/* MI300 has several L2 caches. At agent scope, release writes this one back and acquire
 * invalidates it. */
INLINE uint32_t take_ticket(uint32_t *counter) {
    return __hip_atomic_fetch_add(counter, 1, __ATOMIC_ACQ_REL, __HIP_MEMORY_SCOPE_AGENT);
}

/* Every wave acquires for itself, since the waves of a block need not share a first-level cache. */
INLINE void see_other_blocks(void) {
    __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "agent");
}

INLINE uint64_t load_from_other_block(const uint64_t *address) {
    return __hip_atomic_load(address, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT);
}

INLINE void store_for_host(uint64_t *address, uint64_t value) {
    __hip_atomic_store(address, value, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_SYSTEM);
}

#else
/* The tests compile the kernels as C, and bring their own. */
#include "emulated_intrinsics.h"
#endif

#if !defined(__CUDACC__)
#define LEAN_KERNEL(name, parameter_type, blocks) KERNEL(name, parameter_type)

INLINE uint32_t load_4_of_line(const char *address) {
    return *GLOBAL(const uint32_t, address);
}

INLINE uint64_t load_8_of_line(const char *address) {
    return *GLOBAL(const uint64_t, address);
}

INLINE uint32_t high_product(uint32_t a, uint32_t b) {
    return (uint32_t)((uint64_t)a * b >> 32);
}
#endif

/* Divides by the divisor whose small_inverse is given. It is exact while the dividend times the
 * divisor is below 2^31. */
INLINE uint32_t small_quotient(uint32_t dividend, uint32_t inverse) {
    return high_product(2 * dividend, inverse);
}

#endif
