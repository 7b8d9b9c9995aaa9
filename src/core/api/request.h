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
    operand->type = type_given(r, position, g);
    operand->indirect = g.indirect;
    if (scalar >= 0 && scalar < 2)
        call->modifiers[scalar] = g.modifier;
}

INLINE blas1_status run5(blas1_handle h, request r, given a, given b, given c, given d, given e) {
    const given g[MOST_ARGUMENTS] = {a, b, c, d, e};
    if (LIKELY(lane_accepts(h, r, g) && needs_no_adapting(r, g)))
        return run_on_lane(&h->lane, r, g);
    FORGET(h); /* with one way into the rest, the stack frame is set up only there */
    if (LIKELY(lane_accepts(h, r, g) && has_lane_increments(h, r, g)))
        return run_on_lane(&h->lane, r, g);
    /* Field by field: clearing the whole struct would cost more than a short call does. */
    blas1_call call;
    call.kernel = r.kernel;
    call.precision = r.precision;
    call.n = r.n;
    call.count = r.count;
    call.modifiers[0].denominator = call.modifiers[1].denominator = NULL;
    call.modifiers[0].negate = call.modifiers[1].negate = 0;
    UNROLL
    for (int i = 0; i < MOST_ARGUMENTS; i++)
        place(&call, r, i, g[i]);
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
