/* A `vec` of several elements, on GCC's and Clang's vector extensions: the arithmetic of
 * ops/element.h, and the loads and stores that sweeps need. */
#ifndef BLAS1_HOST_SIMD_H
#define BLAS1_HOST_SIMD_H

#include "backend_host/kernels/isa_arithmetic.h"
#include "backend_host/kernels/isa_convert.h"
#include "backend_host/kernels/isa_memory.h"

enum { WIDTH = LANES / PARTS, WIDTH_BYTES = WIDTH * ELEMENT_SIZE };

/* Peeling a loop's first elements to align its loads needs masked loads. It pays only if the loads
 * fill whole registers. */
#define ALIGNS_LOADS (HAS_MASKS && STORED_SIZE == REAL_SIZE)

INLINE vec vec_pair(real re, real im) {
#define ALTERNATING(i) (IS_COMPLEX && (i) % 2 ? im : re)
    return (vec){EACH_LANE(ALTERNATING)};
}

INLINE vec vec_splat(real value) {
    return vec_pair(value, value);
}

INLINE real vec_re(vec v) {
    return v[0];
}

INLINE real vec_im(vec v) {
    return v[PARTS - 1];
}

INLINE vec vec_swap_parts(vec v) {
    return vec_permute(v, lane_numbers() ^ (PARTS - 1));
}

INLINE vec vec_real_parts(vec v) {
    return vec_permute(v, lane_numbers() & ~(PARTS - 1));
}

INLINE vec vec_imaginary_parts(vec v) {
    return vec_permute(v, lane_numbers() | (PARTS - 1));
}

INLINE vec vec_add(vec a, vec b) {
    return a + b;
}

INLINE vec vec_mul(vec a, vec b) {
    return a * b;
}

INLINE vec vec_div(vec a, vec b) {
    return a / b;
}

INLINE vec vec_abs(vec v) {
    return (vec)((keys)v & (signed_bits)SIZE_BITS);
}

INLINE vec vec_inverse_binade(vec v) {
    return (vec)(~(keys)v & (signed_bits)INFINITY_BITS);
}

INLINE unsigned vec_extreme_lanes(vec v, real tiny) {
    const keys size = (keys)v & (signed_bits)SIZE_BITS;
    const keys below = (size - 1) & (signed_bits)SIZE_BITS; /* 0 wraps round to the top */
    return lanes_reaching((keys){0} + (signed_bits)(to_bits(tiny) - 2), below) |
           lanes_reaching(size, (keys){0} + (signed_bits)INFINITY_BITS);
}

INLINE vec vec_if_less(vec a, vec b, vec yes, vec no) {
    return (vec)keys_select(vec_less(a, b), (keys)yes, (keys)no);
}

INLINE vec vec_if_equal(vec a, vec b, vec yes, vec no) {
    return (vec)keys_select(vec_equal(a, b), (keys)yes, (keys)no);
}

/* A horizontal sum: adds all the elements into the first. It adds by halves, which gives the same
 * bits however the elements are rotated among the lanes. */
INLINE vec vec_fold(vec v) {
    UNROLL
    for (int step = 8; step >= PARTS; step /= 2)
        if (step < LANES)
            v += vec_permute(v, lane_numbers() ^ step);
    return v;
}

/* Ones in the lanes of elements `from` to `to` - 1. */
INLINE keys element_mask(int from, int to) {
    return (keys)(lane_numbers() >= (signed_bits)from * PARTS) &
           (keys)(lane_numbers() < (signed_bits)to * PARTS);
}

INLINE vec vec_keep(vec v, int from, int to) {
    return (vec)((keys)v & element_mask(from, to));
}

/* Loads `count` neighbouring elements, repeated to fill the vec. `count` is a constant power of
 * two. */
INLINE vec load_run(const char *p, int count) {
    return load_widened(p, count * ELEMENT_SIZE);
}

/* Loads bits without converting them. The vec is good only for store_run with `exact` set. */
INLINE vec load_exactly(const char *p, int count) {
    return (vec)raw_repeat(p, count * ELEMENT_SIZE);
}

INLINE void store_run(char *p, vec v, int count, bool exact) {
    raw_store(p, exact ? (raw)v : vec_narrow(v), count * ELEMENT_SIZE);
}

/* A non-temporal store to an aligned p. Narrow types fill only half a register, so they get an
 * ordinary store. */
INLINE void stream_run(char *p, vec v, bool exact) {
    if (STORED_SIZE == REAL_SIZE)
        raw_stream(p, (raw)v);
    else
        store_run(p, v, WIDTH, exact);
}

/* Elements `from` to `to` - 1 of the vec at p, with zeros around them. */
INLINE vec load_part(const char *p, int from, int to) {
    return vec_widen(raw_load_part(p, from * ELEMENT_SIZE, to * ELEMENT_SIZE));
}

INLINE void store_part(char *p, vec v, int from, int to) {
    raw_store_part(p, vec_narrow(v), from * ELEMENT_SIZE, to * ELEMENT_SIZE);
}

/* A cell is what a gather moves at a time: one part, or for a complex float both, as a double. */
#if PRECISION_NUMBER == PRECISION_c
typedef double cell;
#define EACH_CELL EVERY_8_BYTES
#else
typedef stored cell;
#define EACH_CELL EACH_LANE
#endif

INLINE cell read_cell(const char *p, int64_t step, int index) {
    const int cells = ELEMENT_SIZE / sizeof(cell);
    cell value;
    memcpy(&value, p + index / cells * step + index % cells * sizeof value, sizeof value);
    return value;
}

/* Elements `step` bytes apart. */
INLINE vec gather(const char *p, int64_t step) {
#if VECTOR_BYTES == 32 && STORED_SIZE == REAL_SIZE
    return (vec)raw_gather(p, step, ELEMENT_SIZE);
#else
#define GATHERED(i) read_cell(p, step, i)
    return vec_widen((raw)(VECTOR_OF(cell)){EACH_CELL(GATHERED)});
#endif
}

#endif
