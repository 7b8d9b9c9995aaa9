/* The vectors that a sweep walks together, and moving one vec of each to and from registers. */
#ifndef BLAS1_HOST_OPERANDS_H
#define BLAS1_HOST_OPERANDS_H

#include "backend_host/kernel_table.h"
#include "ops/precision.h"

#if HAVE_GNU_C
#include "backend_host/kernels/simd.h"
#else
#include "backend_host/kernels/one_lane.h"
#endif

#include "ops/formulas.h"

/* Up to this length, a plain loop beats the set-up of an unrolled and aligned one. */
enum { SHORT_LIMIT = WIDTH > 1 ? 32 * WIDTH : 48, STRIDED_SHORT_LIMIT = 64 };
enum { MAX_UNROLL = 8 }; /* the most vecs of a stream in one round of a loop */

/* Strided vectors move an element at a time, where 512-bit registers only cost issue ports. So
 * AVX-512's unit leaves most of them to AVX2's. */
#if HAS_LANE_MASKS
extern const kernel_table JOIN(blas1_avx2_, BLAS1_PRECISION_LETTER);
#define AVX2_KERNELS (&JOIN(blas1_avx2_, BLAS1_PRECISION_LETTER))
#else
#define AVX2_KERNELS ((const kernel_table *)NULL)
#endif

/* Reductions in narrower registers than AVX2's have not been shown to gain from it. */
INLINE bool interleaves_reduction(access_plan r) {
    return WIDTH * PARTS * REAL_SIZE > 16 && UNLIKELY(r.interleave > 1);
}

typedef struct cursor {
    char *at[MAX_OPERANDS];
} cursor;

/* Bytes from one element to the next. */
typedef struct steps {
    int64_t of[MAX_OPERANDS];
} steps;

INLINE cursor span_cursor(op_info op, const host_span *span) {
    cursor s = {{NULL}};
    UNROLL
    for (int i = 0; i < MAX_OPERANDS; i++)
        if (i < op.vectors)
            s.at[i] = span->at[i];
    return s;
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

INLINE cursor advance_by(op_info op, cursor s, steps step, int64_t elements) {
    UNROLL
    for (int i = 0; i < MAX_OPERANDS; i++)
        if (i < op.vectors)
            s.at[i] += elements * step.of[i];
    return s;
}

INLINE cursor advance(op_info op, cursor s, int64_t elements) {
    return advance_by(op, s, dense_steps(), elements);
}

/* Strided loops go a pair of elements at a time. Left to itself, a compiler gives each multiple of
 * a step a register, or else adds one step after another. Both are slower. */
typedef struct stride_pair {
    steps single, pair;
} stride_pair;

INLINE stride_pair stride_pair_of(op_info op, steps step) {
    stride_pair g = {step, step};
    UNROLL
    for (int i = 0; i < MAX_OPERANDS; i++)
        if (i < op.vectors) {
            g.pair.of[i] *= 2;
            FORGET(g.pair.of[i]);
        }
    return g;
}

INLINE cursor past_pair(op_info op, cursor s, stride_pair g) {
    s = advance_by(op, s, g.pair, 1);
    UNROLL
    for (int i = 0; i < MAX_OPERANDS; i++)
        if (i < op.vectors)
            FORGET(s.at[i]);
    return s;
}

/* How many elements precede the next whole vec's boundary: 0 if no element ever meets one. */
INLINE int elements_before_boundary(const char *p) {
    const unsigned bytes = (unsigned)(0 - (uintptr_t)p) % WIDTH_BYTES;
    return bytes % ELEMENT_SIZE == 0 ? (int)(bytes / ELEMENT_SIZE) : 0;
}

/* `count` is a constant power of two, as for load_run. */
INLINE void load_operands(blas1_kernel kernel, cursor s, int count, vec *v) {
    const op_info op = sweep_info_of(kernel);
    /* Where a formula uses a vec twice, a compiler would otherwise load it twice. */
    const bool is_reused = IS_COMPLEX || op.writes == 3;
    UNROLL
    for (int i = 0; i < MAX_OPERANDS; i++) {
        v[i] = !has_bit(op.reads, i) ? vec_splat(0)
               : moves_bits(kernel)  ? load_exactly(s.at[i], count)
                                     : load_run(s.at[i], count);
        if (has_bit(op.reads, i) && is_reused)
            v[i] = in_register(v[i]);
    }
}

INLINE void store_operands(blas1_kernel kernel, cursor s, int count, const vec *v) {
    UNROLL
    for (int nth = 0; nth < MAX_OPERANDS; nth++) {
        const int i = nth_stored(kernel, nth, MAX_OPERANDS);
        if (has_bit(sweep_info_of(kernel).writes, i))
            store_run(s.at[i], v[i], count, moves_bits(kernel));
    }
}

/* Loads `count` elements of each stream into v, and applies and stores the kernel's update, if any.
 */
INLINE void update_operands(blas1_kernel kernel, const factors *f, cursor s, int count, vec *v) {
    load_operands(kernel, s, count, v);
    update_step(kernel, f, v);
    store_operands(kernel, s, count, v);
}

/* Asks for what `vecs` vecs of the streams in `mask` will need some way ahead. */
INLINE void prefetch_operands(unsigned mask, cursor s, int vecs, int ahead) {
    UNROLL
    for (int i = 0; i < MAX_OPERANDS; i++) {
        UNROLL
        for (int byte = 0; byte < 8 * CACHE_LINE; byte += CACHE_LINE)
            if (has_bit(mask, i) && byte < vecs * WIDTH_BYTES)
                PREFETCH(s.at[i] + ahead + byte);
    }
}

/* k is unset for a kernel without scalars, and converting that could raise an exception. */
INLINE factors factors_from(blas1_kernel kernel, const coefficients *k) {
    const coefficients none = no_coefficients();
    return make_factors(info_of(kernel).scalars ? k : &none);
}

#endif
