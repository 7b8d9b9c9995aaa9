/* SUNDIALS changes the layout of a vector's operations between minor versions, and its index and
 * real types are chosen when it is built. A vector made for other choices would crash. */
#ifndef BLAS1_SUNDIALS_ABI_H
#define BLAS1_SUNDIALS_ABI_H

#include "blas1/sundials.h"

/* Fails unless the program's headers, and the SUNDIALS that it runs with, match this library's. */
blas1_status blas1_check_sundials_abi(blas1_handle handle, const char *routine,
                                      blas1_sundials_abi program);

#endif
