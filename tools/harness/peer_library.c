#include "harness/peer_library.h"

#include <dlfcn.h>
#include <stdio.h>
#include <string.h>

any_function peer_function(const peer *p, const char *name) {
    void *address = dlsym(p->library, name);
    any_function function;
    memcpy(&function, &address, sizeof function);
    return function;
}

const char *open_peer(peer *p, const char *path) {
    const char *file = strrchr(path, '/') ? strrchr(path, '/') + 1 : path;
    file += strncmp(file, "lib", 3) == 0 ? 3 : 0;
    *p = (peer){.library = dlopen(path, RTLD_NOW | RTLD_LOCAL)};
    snprintf(p->name, sizeof p->name, "%.*s", (int)strcspn(file, "."), file);
    if (!p->library)
        return dlerror();
    if (peer_function(p, "cblas_sdot"))
        return nullptr;
    p->kind = peer_function(p, "cublasCreate_v2") ? PEER_CUBLAS : PEER_ROCBLAS;
    const any_function create =
        peer_function(p, p->kind == PEER_CUBLAS ? "cublasCreate_v2" : "rocblas_create_handle");
    if (!create)
        return "it has no CBLAS, cuBLAS or rocBLAS symbols";
    return ((int (*)(void **))create)(&p->handle) ? "creating its handle failed" : nullptr;
}

/* The library stays loaded: its threads may still be running its code. */
void close_peer(peer *p) {
    if (p->handle)
        ((int (*)(void *))peer_function(
            p, p->kind == PEER_CUBLAS ? "cublasDestroy_v2" : "rocblas_destroy_handle"))(p->handle);
    p->handle = nullptr;
}

void set_peer_threads(const peer *p, int threads) {
    const any_function openblas = peer_function(p, "openblas_set_num_threads");
    const any_function mkl = peer_function(p, "MKL_Set_Num_Threads");
    const any_function blis = peer_function(p, "bli_thread_set_num_threads");
    if (openblas || mkl)
        ((void (*)(int))(openblas ? openblas : mkl))(threads);
    if (blis)
        ((void (*)(int64_t))blis)(threads);
}

void set_peer_pointer_mode(const peer *p, blas1_pointer_mode mode) {
    if (p->handle)
        ((int (*)(void *, int))peer_function(
            p, p->kind == PEER_CUBLAS ? "cublasSetPointerMode_v2" : "rocblas_set_pointer_mode"))(
            p->handle, (int)mode);
}
