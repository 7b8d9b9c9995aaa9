/* The vectors that a sweep walks together, and moving one vec of each to and from registers. */
#ifndef BLAS1_HOST_OPERANDS_H
#define BLAS1_HOST_OPERANDS_H

#include "backend_host/kernel_table.h"
#include "ops/precision.h"

#if HAVE_GNU_C
#include "backend_host/kernels/simd.h"
#else
#include "backend_host/kernels/simd_fallback.h"
#endif

#include "ops/formulas.h"

/* Up to this length, a plain loop beats the set-up of an unrolled and aligned one. */
enum { SHORT_LIMIT = WIDTH > 1 ? 32 * WIDTH : 48, STRIDED_SHORT_LIMIT = 64 };
enum { MAX_UNROLL = 8 }; /* the most vecs of an operand in one iteration of a loop */

/* Strided vectors are loaded an element at a time, which 512-bit registers do not speed up, while
 * using them leaves fewer execution ports. So the AVX-512 kernels pass most strided calls to the
 * AVX2 ones. */
#if HAS_LANE_MASKS
extern const kernel_table JOIN(blas1_avx2_, BLAS1_PRECISION_LETTER);
#define AVX2_KERNELS (&JOIN(blas1_avx2_, BLAS1_PRECISION_LETTER))
#else
#define AVX2_KERNELS ((const kernel_table *)NULL)
#endif

/* Interleaving has not been shown to help reductions whose registers are narrower than AVX2's. */
INLINE bool interleaves_reduction(access_plan plan) {
    return WIDTH * PARTS * REAL_SIZE > 16 && UNLIKELY(plan.interleave > 1);
}

/* The current address in each operand. */
typedef struct cursor {
    char *at[MAX_OPERANDS];
} cursor;

/* Bytes from one element to the next. */
typedef struct steps {
    int64_t of[MAX_OPERANDS];
} steps;

INLINE cursor span_cursor(op_info op, const host_span *span) {
    cursor pos = {{NULL}};
    UNROLL
    for (int i = 0; i < MAX_OPERANDS; i++)
        if (i < op.vectors)
            pos.at[i] = span->at[i];
    return pos;
}

INLINE steps dense_steps(void) {
    const steps step = {{ELEMENT_SIZE, ELEMENT_SIZE, ELEMENT_SIZE, ELEMENT_SIZE, ELEMENT_SIZE}};
    return step;
}

INLINE steps span_steps(op_info op, const host_span *span) {
    steps step = {{0}};
    UNROLL
    for (int i = 0; i < MAX_OPERANDS; i++)
        if (i < op.vectors)
            step.of[i] = span->inc[i] * ELEMENT_SIZE;
    return step;
}

INLINE cursor advance_by(op_info op, cursor pos, steps step, int64_t elements) {
    UNROLL
    for (int i = 0; i < MAX_OPERANDS; i++)
        if (i < op.vectors)
            pos.at[i] += elements * step.of[i];
    return pos;
}

INLINE cursor advance(op_info op, cursor pos, int64_t elements) {
    return advance_by(op, pos, dense_steps(), elements);
}

/* Strided loops take two elements at a time, and keep the single and the double step in registers.
 * Left to itself, a compiler either spends a register on each multiple of the step, or chains one
 * addition after another. Both are slower. */
typedef struct stride_pair {
    steps single, pair;
} stride_pair;

INLINE stride_pair stride_pair_of(op_info op, steps step) {
    stride_pair strides = {step, step};
    UNROLL
    for (int i = 0; i < MAX_OPERANDS; i++)
        if (i < op.vectors) {
            strides.pair.of[i] *= 2;
            FORGET(strides.pair.of[i]);
        }
    return strides;
}

INLINE cursor past_pair(op_info op, cursor pos, stride_pair strides) {
    pos = advance_by(op, pos, strides.pair, 1);
    UNROLL
    for (int i = 0; i < MAX_OPERANDS; i++)
        if (i < op.vectors)
            FORGET(pos.at[i]);
    return pos;
}

/* How many elements lie before the next address that is aligned for a whole vec. It is 0 if p is so
 * misaligned that no element starts at such an address. */
INLINE int elements_before_boundary(const char *p) {
    const unsigned bytes = (unsigned)(0 - (uintptr_t)p) % WIDTH_BYTES;
    return bytes % ELEMENT_SIZE == 0 ? (int)(bytes / ELEMENT_SIZE) : 0;
}

/* `count` is a constant power of two, as for load_run. */
INLINE void load_operands(blas1_kernel kernel, cursor pos, int count, vec *v) {
    const op_info op = sweep_info_of(kernel);
    /* Where a formula uses a vec twice, a compiler would otherwise load it twice. */
    const bool is_reused = IS_COMPLEX || op.writes == FIRST_TWO_VECTORS;
    UNROLL
    for (int i = 0; i < MAX_OPERANDS; i++) {
        v[i] = !has_bit(op.reads, i) ? vec_splat(0)
               : moves_bits(kernel)  ? load_exactly(pos.at[i], count)
                                     : load_run(pos.at[i], count);
        if (has_bit(op.reads, i) && is_reused)
            v[i] = in_register(v[i]);
    }
}

INLINE void store_operands(blas1_kernel kernel, cursor pos, int count, const vec *v) {
    UNROLL
    for (int nth = 0; nth < MAX_OPERANDS; nth++) {
        const int i = nth_stored(kernel, nth, MAX_OPERANDS);
        if (has_bit(sweep_info_of(kernel).writes, i))
            store_run(pos.at[i], v[i], count, moves_bits(kernel));
    }
}

/* Loads `count` elements of each operand into v. If the kernel has an update, applies it and stores
 * the outputs. */
INLINE void update_operands(blas1_kernel kernel, const factors *f, cursor pos, int count, vec *v) {
    load_operands(kernel, pos, count, v);
    update_step(kernel, f, v);
    store_operands(kernel, pos, count, v);
}

/* Prefetches `vecs` vecs of each operand in `mask`, from `prefetch_bytes` beyond the cursor. */
INLINE void prefetch_operands(unsigned mask, cursor pos, int vecs, int prefetch_bytes) {
    UNROLL
    for (int i = 0; i < MAX_OPERANDS; i++) {
        UNROLL
        for (int byte = 0; byte < 8 * CACHE_LINE; byte += CACHE_LINE)
            if (has_bit(mask, i) && byte < vecs * WIDTH_BYTES)
                PREFETCH(pos.at[i] + prefetch_bytes + byte);
    }
}

/* For a kernel without scalars k is uninitialised, and converting it could raise an exception. */
INLINE factors factors_from(blas1_kernel kernel, const coefficients *k) {
    const coefficients none = no_coefficients();
    return make_factors(info_of(kernel).scalars ? k : &none);
}

#endif
