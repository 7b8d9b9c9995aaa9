/* Calling a CBLAS library. */
#ifndef HARNESS_PEER_CBLAS_H
#define HARNESS_PEER_CBLAS_H

#include "harness/peer_library.h"

/* `name` is that of the plain form. Returns whether the peer has the routine. */
bool bind_cblas(const peer *p, const routine *r, const char *name, peer_call *call);

#endif
