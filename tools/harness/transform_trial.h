/* One scalar transform on made-up data, checked against the oracle. */
#ifndef HARNESS_TRANSFORM_TRIAL_H
#define HARNESS_TRANSFORM_TRIAL_H

#include "harness/transform_problem.h"

constexpr int COMPLAINT_SIZE = 400;

/* Runs and judges. On failure, `complaint` says why. */
bool run_transform_trial(blas1_handle handle, const transform_problem *p, char *complaint);

#endif
