/* What an N_Vector holds, and how its operations call libblas1. */
#ifndef BLAS1_SUNDIALS_CONTENT_H
#define BLAS1_SUNDIALS_CONTENT_H

#include <nvector/nvector_serial.h>
#include <stdbool.h>

#include "blas1.h"

#if !defined(SUNDIALS_DOUBLE_PRECISION)
#error "SUNDIALS must be built in double precision"
#endif

enum { MAX_FUSED = 64 }; /* the most vectors in one call of maxpy or mdot */

/* What a vector and its clones share. Like the handle, it serves one thread at a time. */
typedef struct shared_state {
    blas1_handle handle;
    bool on_host;
    int references;
    blas1_status status;            /* the first failure */
    blas1_pointer_mode caller_mode; /* the handle's, which is put back after each call */
    void *addresses;                /* room for MAX_FUSED pointers, in a device's memory */
    void *buffer;                   /* allocated on first use */
    int64_t buffer_length;
} shared_state;

/* It starts with the serial vector's content. So code written for that vector, such as the dense
 * solver and NV_Ith_S, works on this one, and an operation can take operands of both kinds. */
typedef struct vector_content {
    struct _N_VectorContent_Serial serial;
    shared_state *shared;
    void *allocation; /* freed with the vector, even if the data pointer has been changed */
} vector_content;

/* Only for the operand that SUNDIALS dispatches on. The others may be serial vectors. */
static inline shared_state *shared_of(N_Vector v) {
    return ((vector_content *)v->content)->shared;
}

static inline double *data_of(N_Vector v) {
    return NV_DATA_S(v);
}

static inline int64_t length_of(N_Vector v) {
    return NV_LENGTH_S(v);
}

/* What a SUNDIALS operation that can fail returns. */
static inline int error_code(const shared_state *s) {
    return s->status ? -1 : 0;
}

static inline void begin_call(shared_state *s) {
    blas1_get_pointer_mode(s->handle, &s->caller_mode);
    if (s->caller_mode != BLAS1_POINTER_MODE_HOST)
        blas1_set_pointer_mode(s->handle, BLAS1_POINTER_MODE_HOST);
}

static inline bool end_call(shared_state *s, blas1_status status) {
    if (s->caller_mode != BLAS1_POINTER_MODE_HOST)
        blas1_set_pointer_mode(s->handle, s->caller_mode);
    s->status = s->status ? s->status : status;
    return !s->status;
}

/* Calls a routine in host pointer mode, since SUNDIALS's scalars are always on the host. It is true
 * if nothing has failed so far. */
#define CALL(s, routine, ...) (begin_call(s), end_call(s, routine((s)->handle, __VA_ARGS__)))

/* z[i] = op(x[i], scalar). */
static inline void transform(shared_state *s, blas1_op op, int64_t n, double *x, double scalar,
                             double *z) {
    const blas1_tensor from = {x, BLAS1_TYPE_F64, 1, &n, NULL};
    const blas1_tensor to = {z, BLAS1_TYPE_F64, 1, &n, NULL};
    CALL(s, blas1_scalar_transform, op, &from, &scalar, BLAS1_TYPE_F64, NULL, &to);
}

/* How many of the `remaining` elements fit in the buffer, which the first use allocates. On the
 * host it is small enough to stay in cache. */
static inline int64_t buffered_length(shared_state *s, int64_t remaining) {
    if (!s->buffer) {
        const int64_t limit = s->on_host ? 1 << 13 : 1 << 23;
        s->buffer_length = remaining < limit ? remaining : limit;
        if (!CALL(s, blas1_malloc, &s->buffer, sizeof(double) * (size_t)s->buffer_length))
            return 0;
    }
    return remaining < s->buffer_length ? remaining : s->buffer_length;
}

/* The addresses of up to MAX_FUSED vectors, where the backend can read them, or null. */
static inline const double *const *list_addresses(shared_state *s, N_Vector *vectors, int count,
                                                  const double **host_list) {
    for (int i = 0; i < count; i++)
        host_list[i] = data_of(vectors[i]);
    if (s->on_host)
        return host_list;
    return CALL(s, blas1_set_vector, count, sizeof(void *), host_list, 1, s->addresses, 1)
               ? s->addresses
               : NULL;
}

#endif
