/* The opt-in search for NaN and Inf among a call's operands. */
#ifndef BLAS1_CORE_NUMERICS_H
#define BLAS1_CORE_NUMERICS_H

#include "core/nonfinite.h"

/* Takes a valid call that is not yet normalised. Values that play no part in it do not count. */
blas1_status blas1_check_numerics(blas1_handle h, const blas1_call *call, numerics_side side);

#endif
