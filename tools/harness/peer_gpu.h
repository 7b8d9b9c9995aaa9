/* Calling cuBLAS or rocBLAS, whose Level-1 routines take the same arguments. */
#ifndef HARNESS_PEER_GPU_H
#define HARNESS_PEER_GPU_H

#include "harness/peer_library.h"

/* `name` is that of the plain form. Returns whether the peer has the routine. */
bool bind_gpu_blas(const peer *p, const routine *r, const char *name, peer_call *call);

#endif
