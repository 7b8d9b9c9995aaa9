/* The general path from a public routine to a backend. */
#ifndef BLAS1_CORE_SUBMIT_H
#define BLAS1_CORE_SUBMIT_H

#include "blas1/backend.h"

/* Checks, normalises and runs a call, which it may change. The handle may be null. */
blas1_status blas1_submit(blas1_handle h, const char *routine, blas1_call *call);

#endif
