/* The opt-in search for NaN and Inf among a call's operands. */
#ifndef BLAS1_CORE_NUMERICS_H
#define BLAS1_CORE_NUMERICS_H

#include "core/arguments.h"

typedef enum numerics_side { NUMERICS_OF_INPUTS, NUMERICS_OF_OUTPUTS } numerics_side;

/* Takes a call that has passed its checks. */
blas1_status blas1_check_numerics(blas1_handle h, const blas1_call *call, numerics_side side);

/* The first NaN or Inf of an argument. Both places count from 0. */
typedef struct finding {
    const char *what; /* null if there is none */
    int64_t item, index;
} finding;

/* With `screens`, the backend first rules out the items that are finite. */
blas1_status blas1_search_argument(blas1_handle h, const argument *a, bool screens, finding *found);
blas1_status blas1_report_finding(blas1_handle h, numerics_side side, const char *name,
                                  finding found, bool in_batch);

#endif
