/* Problems drawn at random, for differential testing. */
#ifndef HARNESS_DRAW_H
#define HARNESS_DRAW_H

#include "harness/problem.h"

/* A valid problem of at most about `max_elements` elements. The seed decides everything else. */
problem draw_problem(const routine *r, uint64_t seed, int64_t max_elements);

#endif
