/* The backends that this process can ask for. */
#ifndef BLAS1_CORE_REGISTRY_H
#define BLAS1_CORE_REGISTRY_H

#include "blas1/backend.h"

extern const blas1_backend_vtable blas1_host_backend;

enum { MAX_BACKENDS = BLAS1_BACKEND_LAST, EVERY_KERNEL = BLAS1_KERNEL_LAST + 1 };

typedef struct backend_entry {
    blas1_backend id;
    const char *name;
    const blas1_backend_vtable *vtable; /* null if this build left the backend out */
    int fast_kernel_count;              /* the length of the tables in its blas1_lane */
} backend_entry;

/* In the order in which AUTO tries them. Their ids run from 1 without a gap. */
extern const backend_entry blas1_builtin_backends[];
extern const int blas1_builtin_backend_count;

/* A backend other than AUTO, which has a vtable. */
blas1_status blas1_find_backend(blas1_context *context, blas1_backend backend,
                                const backend_entry **entry);

/* The backends that a request stands for, best first. */
blas1_status blas1_backend_candidates(blas1_context *context, blas1_backend request,
                                      blas1_backend candidates[MAX_BACKENDS], int *count);

#endif
