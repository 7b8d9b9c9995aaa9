/* transform_step, for this compilation's work type. */
#ifndef BLAS1_OPS_TRANSFORM_FORMULAS_H
#define BLAS1_OPS_TRANSFORM_FORMULAS_H

#include "ops/transform/work.h"

#if WORK == WORK_i
#include "ops/transform/integer.h"
#else
#include "ops/transform/real.h"
#endif
#if WORK == WORK_d
#include "ops/transform/mixed.h"
#endif

#endif
