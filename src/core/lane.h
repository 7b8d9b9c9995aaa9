/* The backend's kernels for short calls. The lane only accepts: every error and edge case goes
 * down the general path. */
#ifndef BLAS1_CORE_LANE_H
#define BLAS1_CORE_LANE_H

#include "core/given.h"
#include "core/handle.h"
#include "core/increments.h"
#include "ops/coefficients.h"

enum { MOST_LANE_INCREMENT = INT32_MAX }; /* too small for the span to overflow */

enum { STRIDED_ELEMENT_BYTES = 16 }; /* what one with gaps counts for, whatever their size */

/* A scalar in the type that the lane takes. */
typedef union lane_value {
    float floats[2];
    double doubles[2];
} lane_value;

#define EACH_ARGUMENT(i)                                                                           \
    UNROLL                                                                                         \
    for (int i = 0; (i) < MOST_ARGUMENTS; (i)++)

INLINE bool is_vector(request r, int position) {
    return position < shape_of(r.kernel).vectors;
}

INLINE bool is_result(request r, int position) {
    return shape_of(r.kernel).results && position == argument_count(r) - 1;
}

/* A scalar or result that is not in the arithmetic's type, or a ratio. Unused places are null. */
INLINE bool is_converted(request r, int position, given g) {
    return !is_vector(r, position) && g.data &&
           (type_given(r, position, g) != natural_type(r, position) || g.modifier.denominator ||
            g.modifier.negate);
}

/* The most elements that the lane takes, if each costs this many bytes of cache. */
INLINE uint64_t lane_length(const struct blas1_handle_s *h, int bytes) {
    return (uint64_t)h->lane.limit / (unsigned)bytes;
}

INLINE bool lane_accepts(const struct blas1_handle_s *h, request r, const given *g) {
    const sweep kind = (sweep)shape_of(r.kernel).sweep;
    if (kind == SWEEP_panel || kind == SWEEP_combine || r.count != 1 || UNLIKELY(!h) ||
        UNLIKELY((uint64_t)r.n - 1 >= lane_length(h, type_size(vector_type(r.precision)))))
        return false;
    EACH_ARGUMENT(i) {
        if (i < argument_count(r) && (UNLIKELY(!g[i].data) || g[i].indirect))
            return false;
        /* The lane's searches return only the index. */
        if (kind == SWEEP_extreme && is_converted(r, i, g[i]))
            return false;
    }
    return true;
}

INLINE bool needs_no_adapting(request r, const given *g) {
    EACH_ARGUMENT(i)
        if (is_vector(r, i) ? UNLIKELY(g[i].inc != 1) : is_converted(r, i, g[i]))
            return false;
    return true;
}

INLINE bool has_lane_increments(const struct blas1_handle_s *h, request r, const given *g) {
    const int64_t least = needs_positive_increment(r.kernel, true) ? 1 : -MOST_LANE_INCREMENT;
    bool is_dense = true;
    EACH_ARGUMENT(i) {
        if (!is_vector(r, i))
            continue;
        if (UNLIKELY(g[i].inc < least || g[i].inc > MOST_LANE_INCREMENT || g[i].inc == 0))
            return false;
        is_dense = is_dense && magnitude64(g[i].inc) == 1;
    }
    return LIKELY((uint64_t)r.n <= lane_length(h, STRIDED_ELEMENT_BYTES)) || is_dense;
}

/* As the general path does it, so that both give the same bits. */
INLINE void resolve_increments(request r, void **p, int64_t *incs) {
    const int size = type_size(vector_type(r.precision));
    bool turns_round = true;
    EACH_ARGUMENT(i)
        turns_round = turns_round && (!is_vector(r, i) || incs[i] < 0);
    if (turns_round && r.kernel == BLAS1_KERNEL_COPY)
        turns_round = !copy_needs_its_order(far_end(p[0], r.n, incs[0], size),
                                            far_end(p[1], r.n, incs[1], size), r.n, incs[0], size);
    EACH_ARGUMENT(i) {
        if (!is_vector(r, i) || LIKELY(incs[i] > 0))
            continue;
        if (turns_round)
            incs[i] = -incs[i];
        else
            p[i] = far_end(p[i], r.n, incs[i], size);
    }
}

INLINE blas1_status run_strided(const blas1_lane *lane, request r, void *const *p,
                                const int64_t *incs) {
    /* Only these copies have to be in memory. */
    void *pointers[MOST_ARGUMENTS];
    int64_t steps[MOST_ARGUMENTS];
    EACH_ARGUMENT(i) {
        if (i < argument_count(r))
            pointers[i] = p[i];
        if (is_vector(r, i))
            steps[i] = incs[i];
    }
    return lane->strided_kernels[r.precision][r.kernel](r.n, pointers, steps);
}

INLINE blas1_status run_on_lane(const blas1_lane *lane, request r, const given *g) {
    lane_value scalars[MOST_ARGUMENTS];
    float wide_result = 0; /* only 16-bit results differ from the arithmetic's type */
    void *p[MOST_ARGUMENTS];
    int64_t incs[MOST_ARGUMENTS];
    bool dense = true;
    EACH_ARGUMENT(i) {
        p[i] = (void *)g[i].data;
        incs[i] = g[i].inc;
        if (!is_converted(r, i, g[i]))
            continue;
        p[i] = is_result(r, i) ? (void *)&wide_result : &scalars[i];
        if (!is_result(r, i))
            write_number(p[i], natural_type(r, i),
                         fetch_scalar(g[i].data, type_given(r, i, g[i]), &g[i].modifier));
    }
    resolve_increments(r, p, incs);
    EACH_ARGUMENT(i)
        dense = dense && incs[i] == 1;
    const blas1_status status =
        dense ? lane->kernels[r.precision][r.kernel](r.n, p[0], p[1], p[2], p[3], p[4])
              : run_strided(lane, r, p, incs);
    EACH_ARGUMENT(i)
        if (is_result(r, i) && is_converted(r, i, g[i]) && !status)
            write_part((void *)g[i].data, g[i].type, 0, wide_result);
    return status;
}

#endif
