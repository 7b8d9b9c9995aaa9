/* The one path from a public routine to a backend. */
#ifndef BLAS1_CORE_SUBMIT_H
#define BLAS1_CORE_SUBMIT_H

#include "core/checks.h"

/* Checks, normalises and runs a call, which it may change. The handle may be null. */
blas1_status blas1_submit(blas1_handle h, const char *routine, blas1_call *call);

/* Runs a call that has passed its checks. */
blas1_status blas1_run_checked(blas1_handle h, blas1_call *call, call_work work);

#endif
