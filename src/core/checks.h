/* Refusing bad arguments, before anything is written. */
#ifndef BLAS1_CORE_CHECKS_H
#define BLAS1_CORE_CHECKS_H

#include "core/arguments.h"
#include "core/handle.h"

/* What a call that passed its checks still has to do. */
typedef enum call_work {
    WORK_NONE,
    WORK_EMPTY_RESULTS, /* a reduction over no elements */
    WORK_IN_ANY_ORDER,
    WORK_ITEMS_IN_ORDER, /* the items of a pointer batch may overlap each other */
    WORK_SEQUENTIAL      /* operands do overlap */
} call_work;

INLINE bool has_elements(call_work work) {
    return work >= WORK_IN_ANY_ORDER;
}

/* Checks a call as the caller made it. */
blas1_status blas1_check_call(blas1_handle h, const blas1_call *call, call_work *work);

/* Whether `count` items of n elements of `size` bytes span less than 2^63 bytes. */
bool blas1_span_fits(int64_t size, int64_t n, int64_t inc, int64_t count, int64_t stride);

/* An operation on scalars in host pointer mode is not worth a trip to a device. */
INLINE bool runs_in_the_core(blas1_handle h, const blas1_call *call) {
    return info_of(call->kernel).sweep == SWEEP_scalar &&
           call->pointer_mode == BLAS1_POINTER_MODE_HOST && !uses_host_memory(h);
}

#endif
