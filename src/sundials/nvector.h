/* The contents of an N_Vector. */
#ifndef BLAS1_SUNDIALS_NVECTOR_H
#define BLAS1_SUNDIALS_NVECTOR_H

#include <stdbool.h>

#include "blas1.h"
#include "blas1/sundials.h"

#if !defined(SUNDIALS_DOUBLE_PRECISION)
#error "SUNDIALS must be built in double precision"
#endif

enum { MOST_FUSED = 64 }; /* vectors in one call; more go in turns */

/* What a vector and its clones share. Like the handle, it serves one thread at a time. */
typedef struct family {
    blas1_handle handle;
    bool on_host;
    int members;
    blas1_status status;
    void *pointers;  /* MOST_FUSED of them, in a device's memory */
    void *quotients; /* allocated by the first N_VMinQuotient */
} family;

typedef struct contents {
    family *family;
    int64_t length;
    double *data;
    void *own_memory; /* freed with the vector, wherever `data` points by then */
} contents;

static inline contents *contents_of(N_Vector v) {
    return v->content;
}

/* Keeps the family's first failure. Returns whether all is still well. */
static inline bool note(N_Vector v, blas1_status status) {
    family *f = contents_of(v)->family;
    f->status = f->status ? f->status : status;
    return !f->status;
}

void blas1_set_nvector_operations(N_Vector_Ops ops);

#endif
