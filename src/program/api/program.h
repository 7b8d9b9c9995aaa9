/* A program as the public functions hold it. */
#ifndef BLAS1_PROGRAM_API_PROGRAM_H
#define BLAS1_PROGRAM_API_PROGRAM_H

#include "core/handle.h"
#include "program/binding.h"

/* It holds nothing of its handle's, so either may end first. */
struct blas1_program_s {
    const void *handle;
    int64_t handle_stamp;
    char label[96]; /* a run's name in messages and logs */
    binding binding;
};

/* run.c: runs a binding that is bound. */
blas1_status blas1_run_binding(blas1_handle h, const binding *b);

/* diagnostics.c: the same, with logging and the numerics check. */
blas1_status blas1_run_instrumented(blas1_handle h, blas1_program program);

#endif
