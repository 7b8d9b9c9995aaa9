/* Running a call whose operands overlap, so that it gives what a plain loop would: item after item,
 * and element after element. A copy toward lower addresses starts at the lowest, so it is a move.
 */
#ifndef BLAS1_CORE_SEQUENTIAL_H
#define BLAS1_CORE_SEQUENTIAL_H

#include "core/handle.h"

/* For a valid call, not yet normalised, on a backend that uses host memory. If it is a reduction,
 * its vectors must not overlap each other. */
blas1_status blas1_run_sequentially(blas1_handle h, blas1_call *call);

#endif
