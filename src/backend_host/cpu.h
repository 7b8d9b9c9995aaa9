/* What this processor can run. */
#ifndef BLAS1_HOST_CPU_H
#define BLAS1_HOST_CPU_H

#include "backend_host/kernel_table.h"
#include "backend_host/patch.h"
#include "backend_host/program/lane_block.h"

typedef struct host_isa {
    const char *name;
    const kernel_table *kernels[BLAS1_PRECISION_COUNT];
    dense_transform *transforms[3]; /* in float, in double, and in integers */
    patch_copier *copy_patch;
    lane_machine *programs[2]; /* with narrow lanes, and with wide ones */
} host_isa;

/* The best instruction set that the processor has and BLAS1_ISA allows. If the variable is bad,
 * *isa is the best there is. */
blas1_status blas1_choose_isa(blas1_context *context, const host_isa **isa);

#endif
