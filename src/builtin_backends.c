/* The backends that come with the library. This is the one place outside them that names a vendor.
 */
#include <stddef.h>

#include "config.h"
#include "core/registry.h"

extern const blas1_backend_vtable blas1_cuda_backend, blas1_hip_backend;

#if BLAS1_HAVE_CUDA
#define CUDA_VTABLE (&blas1_cuda_backend)
#else
#define CUDA_VTABLE NULL
#endif
#if BLAS1_HAVE_HIP
#define HIP_VTABLE (&blas1_hip_backend)
#else
#define HIP_VTABLE NULL
#endif

const backend_entry blas1_builtin_backends[] = {
    {BLAS1_BACKEND_HIP, "hip", HIP_VTABLE, EVERY_KERNEL},
    {BLAS1_BACKEND_CUDA, "cuda", CUDA_VTABLE, EVERY_KERNEL},
    {BLAS1_BACKEND_HOST, "host", &blas1_host_backend, EVERY_KERNEL},
};
const int blas1_builtin_backend_count = sizeof blas1_builtin_backends / sizeof(backend_entry);
