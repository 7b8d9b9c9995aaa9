/* The loads and stores of simd.h for a `vec` of one element, in ISO C99. */
#ifndef BLAS1_HOST_SIMD_FALLBACK_H
#define BLAS1_HOST_SIMD_FALLBACK_H

#include "ops/element.h"

enum { WIDTH = 1, WIDTH_BYTES = ELEMENT_SIZE };
#define ALIGNS_LOADS 0
#define OVERFLOWS_QUIETLY 0
#define HAS_LANE_MASKS 0

INLINE vec in_register(vec v) {
    return v;
}

INLINE vec vec_fold(vec v) {
    return v;
}

INLINE vec vec_keep(vec v, int from, int to) {
    return from < to ? v : vec_splat(0);
}

INLINE vec load_run(const char *p, int count) {
    stored parts[PARTS];
    (void)count;
    memcpy(parts, p, sizeof parts);
    return vec_pair(widen_part(parts[0]), widen_part(parts[PARTS - 1]));
}

INLINE vec load_exactly(const char *p, int count) {
    return load_run(p, count);
}

INLINE void store_run(char *p, vec v, int count, bool exact) {
    const stored parts[2] = {narrow_part(vec_re(v), exact), narrow_part(vec_im(v), exact)};
    (void)count;
    memcpy(p, parts, ELEMENT_SIZE);
}

INLINE void stream_run(char *p, vec v, bool exact) {
    store_run(p, v, 1, exact);
}

INLINE void finish_streaming(void) {}

INLINE vec load_part(const char *p, int from, int to) {
    return from < to ? load_run(p, 1) : vec_splat(0);
}

INLINE void store_part(char *p, vec v, int from, int to) {
    if (from < to)
        store_run(p, v, 1, false);
}

INLINE vec gather(const char *p, int64_t step) {
    (void)step;
    return load_run(p, 1);
}

#endif
