/* Programs: array arithmetic, written once as text, that runs fused on every backend. */
#ifndef BLAS1_PROGRAM_H
#define BLAS1_PROGRAM_H

#include "transform.h"

BLAS1_BEGIN_DECLS

/* A program belongs to the handle that created it, and serves one thread at a time. */
typedef struct blas1_program_s *blas1_program;

typedef enum blas1_arg_kind {
    BLAS1_ARG_UNSET = 0, /* which a run refuses */
    BLAS1_ARG_VECTOR = 1,
    BLAS1_ARG_TENSOR = 2,
    BLAS1_ARG_SCALAR = 3,
    BLAS1_ARG_HOST = 4
} blas1_arg_kind;

/* What a parameter stands for in one run. The functions below fill it in. */
typedef struct blas1_arg {
    blas1_arg_kind kind;
    blas1_tensor tensor; /* its data and type serve every kind */
    int64_t n, inc;      /* of a vector */
} blas1_arg;

/* Rank 1. A negative increment walks the vector from its far end, as in BLAS. */
BLAS1_API blas1_arg blas1_vector_arg(blas1_type type, int64_t n, const void *x, int64_t inc);
/* Any rank; rank 0 is a scalar. The tensor is copied, but its shape and strides are not. */
BLAS1_API blas1_arg blas1_tensor_arg(const blas1_tensor *tensor);
/* A scalar in the backend's memory. */
BLAS1_API blas1_arg blas1_scalar_arg(blas1_type type, const void *pointer);
/* A scalar on the host. It is read before the run returns, and if the program assigns it, the run
 * waits and stores it. */
BLAS1_API blas1_arg blas1_host_arg(blas1_type type, const void *pointer);

/* `text` is `name(parameters) { statements }`, and is not needed afterwards. For bad text,
 * blas1_last_error gives the line, the column and the cause. */
BLAS1_API blas1_status blas1_program_create(blas1_handle handle, blas1_program *program,
                                            const char *text);

/* Takes one argument for each parameter. The pointer mode plays no part. */
BLAS1_API blas1_status blas1_program_run(blas1_handle handle, blas1_program program, int count,
                                         const blas1_arg *args);

/* Writes the passes over memory that such a run makes, and the bytes that each moves. It touches no
 * argument's data. Text that does not fit in `size` bytes is cut. */
BLAS1_API blas1_status blas1_program_explain(blas1_handle handle, blas1_program program, int count,
                                             const blas1_arg *args, char *buffer, size_t size);

/* Destroying null succeeds. The handle may already be gone, and queued or captured runs go on. */
BLAS1_API blas1_status blas1_program_destroy(blas1_program program);

BLAS1_END_DECLS

#endif
