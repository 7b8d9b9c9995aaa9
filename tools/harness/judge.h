/* Comparing a trial's outcome with the oracle's. */
#ifndef HARNESS_JUDGE_H
#define HARNESS_JUDGE_H

#include "harness/operands.h"

/* Whether `after` is what the oracle expects, and no other byte has changed. */
bool judge_trial(trial *t);
/* Whether no byte at all has changed. */
bool trial_is_untouched(trial *t);

#endif
