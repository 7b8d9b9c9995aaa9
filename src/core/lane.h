/* The backend's kernels for short calls. The lane only accepts: every error and edge case goes
 * down the general path. */
#ifndef BLAS1_CORE_LANE_H
#define BLAS1_CORE_LANE_H

#include "core/handle.h"
#include "core/increments.h"
#include "core/simplify.h"

enum { MOST_LANE_INCREMENT = INT32_MAX }; /* too small for the span to overflow */

/* A scalar or result in the type that the lane takes. */
typedef union lane_value {
    float floats[2];
    double doubles[2];
} lane_value;

INLINE bool suits_lane(const blas1_lane *lane, blas1_kernel kernel, int64_t n, int64_t count) {
    const sweep kind = (sweep)shape_of(kernel).sweep;
    return (kind == SWEEP_update || kind == SWEEP_sum || kind == SWEEP_extreme) && count == 1 &&
           LIKELY((uint64_t)n - 1 < (uint64_t)lane->limit);
}

INLINE bool is_direct(const blas1_operand *operand) {
    return operand->data && !operand->indirect;
}

INLINE bool is_plainly_valid(const blas1_call *call, kernel_shape shape) {
    const int64_t most = MOST_LANE_INCREMENT;
    const int64_t least = needs_positive_increment(call, shape) ? 1 : -most;
    bool valid = true;
    for (int i = 0; i < shape.vectors; i++) {
        const int64_t inc = call->vectors[i].inc;
        valid &= is_direct(&call->vectors[i]) && inc >= least && inc <= most && inc != 0;
    }
    for (int i = 0; i < shape.scalars; i++)
        valid &= is_direct(&call->scalars[i]) && !call->modifiers[i].denominator &&
                 !call->modifiers[i].negate;
    if (shape.results)
        valid &= is_direct(&call->result) &&
                 (shape.sweep != SWEEP_extreme || call->result.type == BLAS1_TYPE_I64);
    return valid;
}

/* For the calls that suit the lane once their negative increments are resolved and their scalars
 * converted. Returns whether it ran the call, and only then has it changed that or set *status. */
INLINE bool adapt_to_lane(blas1_handle h, blas1_call *call, blas1_status *status) {
    const kernel_shape shape = shape_of(call->kernel);
    if (!is_plainly_valid(call, shape))
        return false;
    for (int i = 0; i < shape.vectors; i++)
        if (call->vectors[i].inc < 0)
            start_at_far_end(&call->vectors[i], call->n);
    walk_forwards(call, shape.vectors);

    void *p[BLAS1_MAX_VECTORS + 1] = {NULL};
    int64_t incs[BLAS1_MAX_VECTORS];
    lane_value scalars[2];
    lane_value result;
    bool dense = true;
    int count = 0;
    for (; count < shape.vectors; count++) {
        p[count] = call->vectors[count].data;
        incs[count] = call->vectors[count].inc;
        dense &= incs[count] == 1;
    }
    for (int i = 0; i < shape.scalars; i++, count++) {
        const blas1_type type = natural_scalar_type(call->kernel, call->precision, i);
        p[count] = call->scalars[i].data;
        if (call->scalars[i].type != type) {
            write_number(&scalars[i], type, read_number(p[count], call->scalars[i].type));
            p[count] = &scalars[i];
        }
    }
    /* Only 16-bit results differ from the arithmetic's type. */
    const bool narrows = shape.results && type_size(call->result.type) == 2;
    if (shape.results)
        p[count] = narrows ? &result : call->result.data;
    *status = dense ? h->lane.kernels[call->precision][call->kernel](call->n, p[0], p[1], p[2],
                                                                     p[3], p[4])
                    : h->lane.strided_kernels[call->precision][call->kernel](call->n, p, incs);
    if (narrows && !*status)
        write_part(call->result.data, call->result.type, 0, result.floats[0]);
    return true;
}

#endif
