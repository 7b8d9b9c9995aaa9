/* Borrowing the OpenMP team of a caller that has one. */
#ifndef BLAS1_HOST_THREADS_OPENMP_TEAM_H
#define BLAS1_HOST_THREADS_OPENMP_TEAM_H

#include "backend_host/threads/member.h"

/* The size of the team that this thread can borrow, or 0. Asking also notices a runtime that the
 * program has loaded since. */
int blas1_borrowable_team_size(void);

/* Runs a job on `threads` members of that team, in the caller's floating-point state. */
team_report blas1_run_on_openmp_team(const share *whole, int threads);

#endif
