/* What the public routines are made of. Each states its operation with CALL, describes its pointer
 * arguments, and passes them to run2 to run5: vectors first, then scalars, then the result. */
#ifndef BLAS1_CORE_API_REQUEST_H
#define BLAS1_CORE_API_REQUEST_H

#include "blas1.h"
#include "core/fast_path.h"
#include "core/submit.h"

/* The drop-in library has a handle for each thread behind the one whose fast path it reads. */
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

INLINE request make_request(const char *routine, blas1_kernel kernel, blas1_precision precision,
                            int64_t n, int64_t count) {
    const request r = {routine, kernel, precision, n, count};
    return r;
}

/* The request of the public routine that it stands in, as in CALL(axpy, S, n, 1). */
#define CALL(operation, precision, n, count)                                                       \
    make_request(__func__, OP(operation), BLAS1_PRECISION_##precision, n, count)

/* A pointer argument. Its type is the operation's natural one unless `typed` names another. */
typedef struct arg {
    const void *data;
    int64_t inc, stride;
    bool indirect, has_type;
    blas1_type type;
    blas1_modifier modifier;
} arg;

INLINE arg strided(const void *data, int64_t inc, int64_t stride) {
    const arg a = {data, inc, stride, false, false, BLAS1_TYPE_F32, {NULL, 0}};
    return a;
}

INLINE arg plain(const void *data, int64_t inc) {
    return strided(data, inc, 0);
}

INLINE arg batched(const void *pointers, int64_t inc) {
    arg a = plain(pointers, inc);
    a.indirect = true;
    return a;
}

/* A scalar or a result. */
INLINE arg value(const void *data) {
    return plain(data, 1);
}

INLINE arg typed(arg a, blas1_type type) {
    a.has_type = true;
    a.type = type;
    return a;
}

INLINE arg ratio(const blas1_ratio *r) {
    arg a = value(r ? r->numerator : NULL);
    a.modifier.denominator = r ? r->denominator : NULL;
    a.modifier.negate = r && r->negate;
    return a;
}

/* A ratio of real numbers, for complex vectors of floats or doubles. */
INLINE arg float_ratio(const blas1_ratio *r) {
    return typed(ratio(r), BLAS1_TYPE_F32);
}

INLINE arg double_ratio(const blas1_ratio *r) {
    return typed(ratio(r), BLAS1_TYPE_F64);
}

INLINE void set_operand(blas1_operand *operand, arg a, blas1_type natural) {
    operand->data = (void *)a.data;
    operand->inc = a.inc;
    operand->stride = a.stride;
    operand->offset = 0;
    operand->type = a.has_type ? a.type : natural;
    operand->indirect = a.indirect;
}

INLINE void place_argument(blas1_call *call, request r, int position, arg a) {
    const op_info op = info_of(r.kernel);
    const int scalar = position - op.vectors;
    if (scalar < 0) {
        set_operand(&call->vectors[position], a, vector_type(r.precision));
    } else if (scalar < op.scalars) {
        set_operand(&call->scalars[scalar], a, natural_scalar_type(r.kernel, r.precision, scalar));
        if (scalar < 2)
            call->modifiers[scalar] = a.modifier;
    } else if (scalar == op.scalars && op.results) {
        a.stride = op.results;
        set_operand(&call->result, a, natural_result_type(r.kernel, r.precision));
    }
}

/* Field by field: clearing the whole struct would cost more than a short call does. */
INLINE void describe_call(blas1_call *call, request r, arg a, arg b, arg c, arg d, arg e) {
    call->kernel = r.kernel;
    call->precision = r.precision;
    call->n = r.n;
    call->count = r.count;
    call->modifiers[0].denominator = call->modifiers[1].denominator = NULL;
    call->modifiers[0].negate = call->modifiers[1].negate = 0;
    place_argument(call, r, 0, a);
    place_argument(call, r, 1, b);
    place_argument(call, r, 2, c);
    place_argument(call, r, 3, d);
    place_argument(call, r, 4, e);
}

INLINE blas1_status run5(blas1_handle h, request r, arg a, arg b, arg c, arg d, arg e) {
    const blas1_kernel kernel = r.kernel;
    blas1_call call;
    describe_call(&call, r, a, b, c, d, e);
    /* The commonest case comes first and alone, so that it needs no stack frame. */
    if (LIKELY(is_short_plain_call(h, kernel, &call) && is_already_normal(kernel, &call) &&
               has_independent_vectors(kernel, &call) && has_fast_kernel(h, kernel, &call)))
        return run_fast_kernel(h, kernel, &call);
    FORGET(h);
    if (LIKELY(is_short_plain_call(h, kernel, &call) && has_fast_increments(h, kernel, &call) &&
               has_independent_vectors(kernel, &call))) {
        scalar_copies copies;
        normalize_call(kernel, &call, COPY_IF_CONVERTED, &copies);
        if (LIKELY(has_fast_kernel(h, kernel, &call)))
            return run_fast_and_convert(h, kernel, &call);
    }
    /* A second description, since passing on the first would force it into memory. */
    blas1_call general;
    describe_call(&general, r, a, b, c, d, e);
    return SUBMIT(h, r.routine, &general);
}

INLINE blas1_status run4(blas1_handle h, request r, arg a, arg b, arg c, arg d) {
    return run5(h, r, a, b, c, d, value(NULL));
}

INLINE blas1_status run3(blas1_handle h, request r, arg a, arg b, arg c) {
    return run4(h, r, a, b, c, value(NULL));
}

INLINE blas1_status run2(blas1_handle h, request r, arg a, arg b) {
    return run3(h, r, a, b, value(NULL));
}

#endif
