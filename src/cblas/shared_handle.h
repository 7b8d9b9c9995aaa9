/* The handles behind the CBLAS symbols, which callers never see. */
#ifndef BLAS1_CBLAS_SHARED_HANDLE_H
#define BLAS1_CBLAS_SHARED_HANDLE_H

#include "core/handle.h"

/* Only read once it is set up: its lane serves every thread. Until then the lane accepts nothing.
 */
#if HAVE_GNU_C
__attribute__((visibility("hidden"))) /* so that reaching it takes no load of its address */
#endif
extern struct blas1_handle_s blas1_shared_handle;

/* Runs a call on this thread's copy of the shared handle. */
blas1_status blas1_submit_on_this_thread(blas1_handle shared, const char *routine,
                                         blas1_call *call);

#endif
