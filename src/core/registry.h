/* The backends that this process can ask for. */
#ifndef BLAS1_CORE_REGISTRY_H
#define BLAS1_CORE_REGISTRY_H

#include "blas1/backend.h"

extern const blas1_backend_vtable blas1_host_backend;
extern const blas1_backend_vtable blas1_cuda_backend;
extern const blas1_backend_vtable blas1_hip_backend;

/* The vtable of a backend other than AUTO. */
blas1_status blas1_find_backend(blas1_context *context, blas1_backend backend,
                                const blas1_backend_vtable **vtable);

/* The backends that a request stands for, best first. */
enum { MAX_CANDIDATES = 3 };
blas1_status blas1_backend_candidates(blas1_context *context, blas1_backend request,
                                      blas1_backend *candidates, int *count);

#endif
