/* What the public routines are made of. Everything here is inlined into them, so that a call which
 * goes straight to the short lane never builds a blas1_call. */
#ifndef BLAS1_CORE_API_REQUEST_H
#define BLAS1_CORE_API_REQUEST_H

#include "blas1.h"
#include "core/lane.h"
#include "core/mixed.h"
#include "core/submit.h"

/* The drop-in library has a handle for each thread behind the one whose lane it reads. */
#ifndef SUBMIT
#define SUBMIT blas1_submit
#endif

/* A routine's name, what it computes, and on how much. */
typedef struct request {
    const char *routine;
    blas1_kernel kernel;
    blas1_precision precision;
    int64_t n, count;
} request;

/* A pointer argument. Its type is the request's natural one unless `typed` names another. */
typedef struct given {
    const void *data;
    int64_t inc, stride;
    bool indirect, has_type;
    blas1_type type;
    blas1_modifier modifier;
} given;

INLINE request ask(const char *routine, blas1_kernel kernel, blas1_precision precision, int64_t n,
                   int64_t count) {
    const request r = {routine, kernel, precision, n, count};
    return r;
}

/* The request of the public routine that it stands in. */
#define ASK(kernel, precision, n, count)                                                           \
    ask(__func__, BLAS1_KERNEL_##kernel, BLAS1_PRECISION_##precision, n, count)

INLINE given strided(const void *data, int64_t inc, int64_t stride) {
    const given g = {data, inc, stride, false, false, BLAS1_TYPE_F32, {NULL, 0}};
    return g;
}

INLINE given plain(const void *data, int64_t inc) {
    return strided(data, inc, 0);
}

INLINE given batched(const void *pointers, int64_t inc) {
    given g = plain(pointers, inc);
    g.indirect = true;
    return g;
}

/* A scalar or a result. */
INLINE given value(const void *data) {
    return plain(data, 1);
}

INLINE given typed(given g, blas1_type type) {
    g.has_type = true;
    g.type = type;
    return g;
}

INLINE given ratio(const blas1_ratio *r) {
    given g = value(r ? r->numerator : NULL);
    g.modifier.denominator = r ? r->denominator : NULL;
    g.modifier.negate = r && r->negate;
    return g;
}

/* Arguments come as vectors, then scalars, then the result. */
INLINE blas1_type natural_type(request r, int position) {
    const kernel_shape shape = shape_of(r.kernel);
    if (position < shape.vectors)
        return vector_type(r.precision);
    if (position < shape.vectors + shape.scalars)
        return natural_scalar_type(r.kernel, r.precision, position - shape.vectors);
    return natural_result_type(r.kernel, r.precision);
}

INLINE int argument_count(request r) {
    const kernel_shape shape = shape_of(r.kernel);
    return shape.vectors + shape.scalars + (shape.results > 0);
}

INLINE bool fits_lane(request r, int position, given g) {
    const bool is_vector = position < shape_of(r.kernel).vectors;
    return position >= argument_count(r) ||
           (LIKELY(g.data) && !g.indirect &&
            (is_vector || !g.has_type || g.type == natural_type(r, position)));
}

INLINE void place(blas1_call *call, request r, int position, given g) {
    const kernel_shape shape = shape_of(r.kernel);
    const int scalar = position - shape.vectors;
    if (position >= argument_count(r))
        return;
    blas1_operand *operand = scalar < 0               ? &call->vectors[position]
                             : scalar < shape.scalars ? &call->scalars[scalar]
                                                      : &call->result;
    operand->data = (void *)g.data;
    operand->inc = g.inc;
    operand->stride = scalar == shape.scalars ? shape.results : g.stride;
    operand->offset = 0;
    operand->type = g.has_type ? g.type : natural_type(r, position);
    operand->indirect = g.indirect;
    if (scalar >= 0 && scalar < 2)
        call->modifiers[scalar] = g.modifier;
}

/* An argument as the lane takes it: a ratio becomes its value, in `room`. */
INLINE void *lane_pointer(request r, int position, given g, lane_value *room) {
    if (!g.modifier.denominator && !g.modifier.negate)
        return (void *)g.data;
    const blas1_type type = natural_type(r, position);
    write_number(room, type, fetch_scalar(g.data, type, &g.modifier));
    return room;
}

INLINE blas1_status run5(blas1_handle h, request r, given a, given b, given c, given d, given e) {
    if (LIKELY(h) && suits_lane(&h->lane, r.kernel, r.n, r.count) && fits_lane(r, 0, a) &&
        fits_lane(r, 1, b) && fits_lane(r, 2, c) && fits_lane(r, 3, d) && fits_lane(r, 4, e)) {
        const uint64_t steps_past_one = ((uint64_t)a.inc - 1) | ((uint64_t)b.inc - 1) |
                                        ((uint64_t)c.inc - 1) | ((uint64_t)d.inc - 1);
        lane_value rooms[5];
        void *const p[] = {lane_pointer(r, 0, a, &rooms[0]), lane_pointer(r, 1, b, &rooms[1]),
                           lane_pointer(r, 2, c, &rooms[2]), lane_pointer(r, 3, d, &rooms[3]),
                           lane_pointer(r, 4, e, &rooms[4])};
        if (LIKELY(steps_past_one == 0))
            return h->lane.kernels[r.precision][r.kernel](r.n, p[0], p[1], p[2], p[3], p[4]);
        if (steps_past_one < MOST_LANE_INCREMENT)
            return h->lane.strided_kernels[r.precision][r.kernel](
                r.n, (void *[]){p[0], p[1], p[2], p[3], p[4]},
                (int64_t[]){a.inc, b.inc, c.inc, d.inc});
    }
    /* Field by field: clearing the whole struct would cost more than a short call does. */
    blas1_call call;
    call.kernel = r.kernel;
    call.precision = r.precision;
    call.n = r.n;
    call.count = r.count;
    call.modifiers[0].denominator = call.modifiers[1].denominator = NULL;
    call.modifiers[0].negate = call.modifiers[1].negate = 0;
    place(&call, r, 0, a);
    place(&call, r, 1, b);
    place(&call, r, 2, c);
    place(&call, r, 3, d);
    place(&call, r, 4, e);
    blas1_status status = BLAS1_SUCCESS;
    if (h && suits_lane(&h->lane, r.kernel, r.n, r.count) && adapt_to_lane(h, &call, &status))
        return status;
    return SUBMIT(h, r.routine, &call);
}

INLINE blas1_status run4(blas1_handle h, request r, given a, given b, given c, given d) {
    return run5(h, r, a, b, c, d, value(NULL));
}

INLINE blas1_status run3(blas1_handle h, request r, given a, given b, given c) {
    return run4(h, r, a, b, c, value(NULL));
}

INLINE blas1_status run2(blas1_handle h, request r, given a, given b) {
    return run3(h, r, a, b, value(NULL));
}

#endif
