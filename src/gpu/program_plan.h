/* How a GPU's threads, blocks and shared memory are shared out for a program's passes. */
#ifndef BLAS1_GPU_PROGRAM_PLAN_H
#define BLAS1_GPU_PROGRAM_PLAN_H

#include "gpu/program_launch.h"

typedef struct program_resources {
    int64_t blocks; /* that run at once */
    int64_t scratch_words, tickets;
} program_resources;

/* Fills in the passes, the threads and the pool of the launch that starts at `first_pass`. Returns
 * false if even one thread's registers do not fit. */
bool blas1_gpu_plan_program(const program_image *image, int first_pass,
                            const program_resources *resources, gpu_program_launch *launch);

#endif
