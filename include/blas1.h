/* libblas1: BLAS Level 1 on the host, CUDA or HIP, with one contract on all three. */
#ifndef BLAS1_H
#define BLAS1_H

#include "blas1/diagnostics.h"
#include "blas1/handle.h"
#include "blas1/memory.h"
#include "blas1/mixed.h"
#include "blas1/program.h"
#include "blas1/reductions.h"
#include "blas1/rotations.h"
#include "blas1/solver.h"
#include "blas1/transform.h"
#include "blas1/types.h"
#include "blas1/updates.h"

#endif
