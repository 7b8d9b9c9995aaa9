/* Sums that stop short of their results, for libblas1_mpi, whose ranks merge them first. This is
 * exported for that library alone. */
#ifndef BLAS1_CORE_PARTIALS_H
#define BLAS1_CORE_PARTIALS_H

#include "blas1/backend.h"

/* Runs a sum without scalars, whose kernel, precision, n, count and vectors are set as the caller
 * gave them. Stores words_per_result doubles for each result, on the host. The handle must be in
 * host pointer mode. */
BLAS1_API blas1_status blas1_private_sum_to_partials(blas1_handle h, const char *routine,
                                                     blas1_call *call, double *words);

#endif
