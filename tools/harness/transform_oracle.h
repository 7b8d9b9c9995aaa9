/* What the scalar transforms should give. */
#ifndef HARNESS_TRANSFORM_ORACLE_H
#define HARNESS_TRANSFORM_ORACLE_H

#include "harness/transform_problem.h"

/* Whether `got`, of z's type, is right for this x. */
bool transform_is_right(const transform_problem *p, long double x, long double s,
                        const double *params, long double got);

#endif
