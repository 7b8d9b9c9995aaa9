/* Refusing bad arguments, before anything is written. */
#ifndef BLAS1_CORE_CHECKS_H
#define BLAS1_CORE_CHECKS_H

#include "core/arguments.h"

/* What a call that passed its checks still has to do. */
typedef enum call_work {
    WORK_NONE,
    WORK_EMPTY_RESULTS, /* a reduction over no elements */
    WORK_ALL
} call_work;

/* Checks a call as the caller made it, and moves each vector that has a negative increment to its
 * far end, where element 0 is. */
blas1_status blas1_check_call(blas1_handle h, blas1_call *call, call_work *work);

/* Whether `count` items of n elements of `size` bytes span less than 2^63 bytes. */
bool blas1_span_fits(int64_t size, int64_t n, int64_t inc, int64_t count, int64_t stride);

#endif
