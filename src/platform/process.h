/* What the operating system says of this process. */
#ifndef BLAS1_PLATFORM_PROCESS_H
#define BLAS1_PLATFORM_PROCESS_H

#include <stdbool.h>

/* After the first of these, the second tells whether this is a child of the process that called it,
 * even one that a bare system call made. */
void blas1_mark_process(void);
bool blas1_has_forked_since_mark(void);

/* False only if it is certain that this process ran exec after the fork that made it. */
bool blas1_may_be_forked_copy(void);

/* The parent of this process group's leader, as mpirun is of a rank. 0 if it is not known. */
long blas1_launcher_id(void);

/* Stores the ids of the first `room` of the process's threads, and returns how many it has in all,
 * or 0 if that is not known. */
int blas1_list_threads(long *ids, int room);
long blas1_thread_id(void);

#endif
