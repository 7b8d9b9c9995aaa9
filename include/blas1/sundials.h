/* An N_Vector for SUNDIALS 6 whose elements are in a libblas1 backend's memory, in
 * libblas1_sundials. */
#ifndef BLAS1_SUNDIALS_H
#define BLAS1_SUNDIALS_H

#include <sundials/sundials_nvector.h>

#include "types.h"

BLAS1_BEGIN_DECLS

/* A vector with memory of its own, or around `data`, which the caller keeps. The handle must
 * outlive the vector and its clones, and be in host pointer mode whenever they are used. On failure
 * these return null, and blas1_last_error says why. */
BLAS1_API N_Vector blas1_nvector_new(blas1_handle handle, sunindextype length, SUNContext context);
BLAS1_API N_Vector blas1_nvector_wrap(blas1_handle handle, sunindextype length, double *data,
                                      SUNContext context);

/* The elements, in the backend's memory. N_VGetArrayPointer gives them only if that is the host's.
 */
BLAS1_API double *blas1_nvector_data(N_Vector vector);

/* Most of SUNDIALS's operations cannot return a failure. The first one among a vector and its
 * clones is kept here, and from then on their reductions give NaN, which stops a solver. */
BLAS1_API blas1_status blas1_nvector_status(N_Vector vector);

BLAS1_END_DECLS

#endif
