/* Running a program on the host. */
#ifndef BLAS1_HOST_PROGRAM_RUN_H
#define BLAS1_HOST_PROGRAM_RUN_H

#include "backend_host/program/lane_block.h"
#include "backend_host/schedule.h"

/* Memory that a handle keeps from run to run. Its size follows the program, not the arrays. */
typedef struct program_memory {
    void *block;
    size_t size;
} program_memory;

/* What a run needs of the handle. The handle frees both blocks when it ends. */
typedef struct program_host {
    lane_machine *const *machines; /* for narrow lanes, and for wide ones */
    const cpu_tuning *tuning;
    scheduler *scheduler;
    program_memory own, for_team;
} program_host;

blas1_status blas1_host_run_program(blas1_context *context, program_host *host,
                                    const struct blas1_program_job *job);

#endif
