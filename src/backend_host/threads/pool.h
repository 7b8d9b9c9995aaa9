/* The library's own worker threads, which all of a process's callers share. */
#ifndef BLAS1_HOST_THREADS_POOL_H
#define BLAS1_HOST_THREADS_POOL_H

#include "backend_host/threads/member.h"

/* Runs a job on the caller and up to `threads` - 1 workers, in the caller's floating-point state.
 * It takes fewer if they cannot be started, or so that all calls together stay within `budget`. */
team_report blas1_run_on_pool(const share *whole, int threads, int budget);

/* From now on idle workers soon go to sleep, since the program's own threads need the cores. */
void blas1_shorten_polling(void);

/* How many workers exist at the moment. */
int blas1_count_workers(void);

#endif
