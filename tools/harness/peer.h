/* Finding a peer's counterpart of one of our routines. */
#ifndef HARNESS_PEER_H
#define HARNESS_PEER_H

#include "harness/peer_library.h"

/* The peer's plain form of a routine, if it has one. */
bool bind_peer(const peer *p, const routine *r, peer_call *call);

#endif
