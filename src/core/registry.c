#include "core/registry.h"

#include <string.h>

#include "config.h"
#include "core/environment.h"
#include "core/handle.h"

static const char *names[BLAS1_BACKEND_LAST + 1] = {"auto", "host", "cuda", "hip"};
static const blas1_backend_vtable *vtables[BLAS1_BACKEND_LAST + 1] = {
    [BLAS1_BACKEND_HOST] = &blas1_host_backend,
#if BLAS1_HAVE_CUDA
    [BLAS1_BACKEND_CUDA] = &blas1_cuda_backend,
#endif
#if BLAS1_HAVE_HIP
    [BLAS1_BACKEND_HIP] = &blas1_hip_backend,
#endif
};
static int known = BLAS1_BACKEND_HIP + 1;

const char *blas1_backend_string(blas1_backend backend) {
    return (unsigned)backend < (unsigned)known ? names[backend] : "an unknown backend";
}

blas1_status blas1_find_backend(blas1_context *context, blas1_backend backend,
                                const blas1_backend_vtable **vtable) {
    if (backend == BLAS1_BACKEND_AUTO || (unsigned)backend >= (unsigned)known)
        return blas1_fail(context, BLAS1_ERROR_INVALID_VALUE,
                          "backend is %d, which names no single backend", (int)backend);
    *vtable = vtables[backend];
    if (!*vtable)
        return blas1_fail(context, BLAS1_ERROR_UNAVAILABLE,
                          "this build has no %s backend; configure it with -D%s=enabled",
                          names[backend], names[backend]);
    return BLAS1_SUCCESS;
}

static bool is_in_use(blas1_backend backend) {
    return vtables[backend] && vtables[backend]->in_use();
}

blas1_status blas1_backend_candidates(blas1_context *context, blas1_backend request,
                                      blas1_backend *candidates, int *count) {
    int named = (int)request;
    if (request == BLAS1_BACKEND_AUTO) {
        const blas1_status status =
            blas1_env_choice(context, "BLAS1_BACKEND", names, known, &named);
        if (status)
            return status;
    }
    if (named != BLAS1_BACKEND_AUTO) {
        candidates[0] = (blas1_backend)named;
        *count = 1;
        return BLAS1_SUCCESS;
    }
    const bool cuda_first = is_in_use(BLAS1_BACKEND_CUDA) && !is_in_use(BLAS1_BACKEND_HIP);
    candidates[0] = cuda_first ? BLAS1_BACKEND_CUDA : BLAS1_BACKEND_HIP;
    candidates[1] = cuda_first ? BLAS1_BACKEND_HIP : BLAS1_BACKEND_CUDA;
    candidates[2] = BLAS1_BACKEND_HOST;
    *count = MAX_CANDIDATES;
    return BLAS1_SUCCESS;
}

static blas1_status add_backend(blas1_context *context, const blas1_backend_vtable *vtable,
                                blas1_backend *backend) {
    if (!vtable || !backend)
        return blas1_fail(context, BLAS1_ERROR_INVALID_POINTER, "%s is null",
                          vtable ? "backend" : "vtable");
    if (vtable->version != BLAS1_BACKEND_VERSION)
        return blas1_fail(context, BLAS1_ERROR_UNSUPPORTED,
                          "vtable has version %d, but this library takes version %d",
                          vtable->version, BLAS1_BACKEND_VERSION);
    if (!vtable->name || !vtable->run)
        return blas1_fail(context, BLAS1_ERROR_INVALID_POINTER, "vtable->%s is null",
                          vtable->name ? "run" : "name");
    if (!vtable->allocate != !vtable->release || !vtable->allocate != !vtable->transfer)
        return blas1_fail(context, BLAS1_ERROR_INVALID_VALUE,
                          "vtable needs all of allocate, release and transfer, or none");
    if (!*vtable->name ||
        vtable->name[strspn(vtable->name, "abcdefghijklmnopqrstuvwxyz0123456789_-")])
        return blas1_fail(context, BLAS1_ERROR_INVALID_VALUE,
                          "vtable->name \"%.80s\" is not one word in lower case", vtable->name);
    for (int i = 0; i < known; i++)
        if (strcmp(names[i], vtable->name) == 0)
            return blas1_fail(context, BLAS1_ERROR_INVALID_VALUE, "vtable->name \"%s\" is taken",
                              names[i]);
    if (known > BLAS1_BACKEND_LAST)
        return blas1_fail(context, BLAS1_ERROR_OUT_OF_MEMORY, "the table of backends is full");
    names[known] = vtable->name;
    vtables[known] = vtable;
    *backend = (blas1_backend)known++;
    return BLAS1_SUCCESS;
}

blas1_status blas1_register_backend(const blas1_backend_vtable *vtable, blas1_backend *backend) {
    blas1_context context = {0};
    return blas1_report_to_thread(&context, __func__, add_backend(&context, vtable, backend));
}
