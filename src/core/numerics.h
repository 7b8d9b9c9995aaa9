/* The opt-in search for NaN and Inf among a call's operands. */
#ifndef BLAS1_CORE_NUMERICS_H
#define BLAS1_CORE_NUMERICS_H

#include "core/arguments.h"

typedef enum numerics_side { NUMERICS_OF_INPUTS, NUMERICS_OF_OUTPUTS } numerics_side;

/* Takes a call that has passed its checks. */
blas1_status blas1_check_numerics(blas1_handle h, const blas1_call *call, numerics_side side);

/* Finds the first element of a span that is NaN or Inf. *index is the span's n if none is. */
blas1_status blas1_find_non_finite(blas1_handle h, const blas1_span *span, blas1_type type,
                                   int64_t *index, const char **what);

#endif
