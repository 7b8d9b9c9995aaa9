/* Every operation. Each file below has a list of descriptors, in the format that ops/descriptor.h
 * explains, and then their formulas. Formulas need a definition of `vec`, so they are compiled only
 * when ops/formulas.h includes this file a second time, with WITH_FORMULAS defined. */
#include "ops/definitions/extremes.h"
#include "ops/definitions/givens.h"
#include "ops/definitions/ode.h"
#include "ops/definitions/rotations.h"
#include "ops/definitions/solver.h"
#include "ops/definitions/sums.h"
#include "ops/definitions/updates.h"

#define ALL_OPERATIONS(X)                                                                          \
    UPDATE_OPERATIONS(X)                                                                           \
    ROTATION_OPERATIONS(X)                                                                         \
    SUM_OPERATIONS(X)                                                                              \
    EXTREME_OPERATIONS(X)                                                                          \
    SOLVER_OPERATIONS(X)                                                                           \
    ODE_OPERATIONS(X)                                                                              \
    GIVENS_OPERATIONS(X)
