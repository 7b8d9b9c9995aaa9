/* Another library's Level 1, loaded at run time: any CBLAS, cuBLAS or rocBLAS. */
#ifndef HARNESS_PEER_H
#define HARNESS_PEER_H

#include "harness/routines.h"

typedef enum peer_kind { PEER_CBLAS, PEER_CUBLAS, PEER_ROCBLAS } peer_kind;

typedef struct peer {
    char name[48];
    peer_kind kind;
    void *library;
    void *handle; /* cuBLAS's or rocBLAS's */
} peer;

typedef void (*any_function)(void);

/* One routine of a peer. It does item 0 of its arguments, and returns 0 on success. */
typedef struct peer_call {
    int (*invoke)(const struct peer_call *call, const arguments *a);
    any_function function;
    const peer *peer;
} peer_call;

/* The kind follows from the symbols that the library has. Returns null, or why it failed. */
const char *open_peer(peer *p, const char *path);
void close_peer(peer *p);
any_function peer_function(const peer *p, const char *name);
void set_peer_threads(const peer *p, int threads);
void set_peer_pointer_mode(const peer *p, blas1_pointer_mode mode);

/* The peer's plain form of a routine, if it has one. */
bool bind_peer(const peer *p, const routine *r, peer_call *call);

/* These take the plain form's name. */
bool bind_cblas(const peer *p, const routine *r, const char *name, peer_call *call);
bool bind_gpu_blas(const peer *p, const routine *r, const char *name, peer_call *call);

#endif
