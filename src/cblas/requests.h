/* How the drop-in's symbols make a native routine's request. */
#ifndef BLAS1_CBLAS_REQUESTS_H
#define BLAS1_CBLAS_REQUESTS_H

#include "cblas/shared_handle.h"

#define SUBMIT blas1_submit_on_this_thread
#include "core/api/request.h"

#define HANDLE (&blas1_shared_handle)
#define AS(routine, kernel, precision, n)                                                          \
    make_request("blas1_" #routine, OP(kernel), BLAS1_PRECISION_##precision, n, 1)

/* From 1, or 0 if there is no element or the call is refused. */
INLINE int64_t place_of(request r, arg x) {
    int64_t place = 0;
    run2(HANDLE, r, x, value(&place));
    return place;
}

#endif
