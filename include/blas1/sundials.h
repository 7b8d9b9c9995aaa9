/* An N_Vector for SUNDIALS 6 or 7 whose elements are in a libblas1 backend's memory, in
 * libblas1_sundials. */
#ifndef BLAS1_SUNDIALS_H
#define BLAS1_SUNDIALS_H

#include <sundials/sundials_nvector.h>

#include "types.h"

BLAS1_BEGIN_DECLS

/* A vector with memory of its own, or around `data`, which the caller keeps. The handle must
 * outlive the vector and its clones. On failure these return null, and blas1_last_error says why.
 * They fail if the program's SUNDIALS has another minor version, index size or precision than the
 * one that the library was built for. */
BLAS1_API N_Vector blas1_nvector_new(blas1_handle handle, sunindextype length, SUNContext context);
BLAS1_API N_Vector blas1_nvector_wrap(blas1_handle handle, sunindextype length, double *data,
                                      SUNContext context);

/* The elements, in the backend's memory. N_VGetArrayPointer gives them only if that is the host's.
 * Any other kind of vector gives null. */
BLAS1_API double *blas1_nvector_data(N_Vector vector);

/* Most of SUNDIALS's operations cannot return a failure. The first one among a vector and its
 * clones is kept here, and from then on their reductions give NaN, which stops a solver. */
BLAS1_API blas1_status blas1_nvector_status(N_Vector vector);

/* SUNDIALS cannot be asked for its index size or precision at run time. So in C and C++ the two
 * constructors are also macros, which tell the library what the program was compiled with. */
typedef struct blas1_sundials_abi {
    int major, minor;
    int index_size, real_size; /* in bytes */
} blas1_sundials_abi;

static inline blas1_sundials_abi blas1_sundials_header_abi(void) {
    const blas1_sundials_abi abi = {SUNDIALS_VERSION_MAJOR, SUNDIALS_VERSION_MINOR,
                                    sizeof(sunindextype), sizeof(sunrealtype)};
    return abi;
}

BLAS1_API N_Vector blas1_nvector_new_for_abi(blas1_sundials_abi abi, blas1_handle handle,
                                             int64_t length, SUNContext context);
BLAS1_API N_Vector blas1_nvector_wrap_for_abi(blas1_sundials_abi abi, blas1_handle handle,
                                              int64_t length, double *data, SUNContext context);

#define blas1_nvector_new(...) blas1_nvector_new_for_abi(blas1_sundials_header_abi(), __VA_ARGS__)
#define blas1_nvector_wrap(...) blas1_nvector_wrap_for_abi(blas1_sundials_header_abi(), __VA_ARGS__)

BLAS1_END_DECLS

#endif
