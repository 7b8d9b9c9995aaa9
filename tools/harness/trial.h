/* One call of any routine on made-up data, checked against the oracle. */
#ifndef HARNESS_TRIAL_H
#define HARNESS_TRIAL_H

#include "harness/judge.h"
#include "harness/operands.h"

/* Lays out the operands and makes up their data, in `before`, which may then be changed. */
bool open_trial(trial *t, blas1_handle handle, const problem *p);
/* Sets the handle's modes, and copies `before` to where the routine will find it. */
bool load_trial(trial *t);
/* Copies the outcome to `after`. */
bool fetch_trial(trial *t);
/* Loads, calls, fetches and judges. On failure, `complaint` says why. */
bool run_trial(trial *t);
void close_trial(trial *t);

#endif
