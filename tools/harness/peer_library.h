/* Another library's Level 1, loaded at run time: any CBLAS, cuBLAS or rocBLAS. */
#ifndef HARNESS_PEER_LIBRARY_H
#define HARNESS_PEER_LIBRARY_H

#include "harness/operation.h"

typedef enum peer_kind { PEER_CBLAS, PEER_CUBLAS, PEER_ROCBLAS } peer_kind;

typedef struct peer {
    char name[48];
    peer_kind kind;
    void *library;
    void *handle; /* cuBLAS's or rocBLAS's */
} peer;

typedef void (*any_function)(void);

struct peer_call;
typedef int (*peer_invoker)(const struct peer_call *call, const arguments *a);

/* One routine of a peer. It does item 0 of its arguments, and returns 0 on success. */
typedef struct peer_call {
    peer_invoker invoke;
    any_function function;
    const peer *peer;
} peer_call;

/* The kind follows from the symbols that the library has. Returns null, or why it failed. */
const char *open_peer(peer *p, const char *path);
void close_peer(peer *p);
any_function peer_function(const peer *p, const char *name);
void set_peer_threads(const peer *p, int threads);
void set_peer_pointer_mode(const peer *p, blas1_pointer_mode mode);

#endif
