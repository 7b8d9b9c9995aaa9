/* Making up a trial's data. */
#ifndef HARNESS_DATA_H
#define HARNESS_DATA_H

#include "harness/operands.h"

/* Fills in every input, from the problem's seed. */
void make_up_data(trial *t);

/* For an operation that fills in its own scalars: one number, and the usual way to fill one in. */
value draw_value(uint64_t *random, data_kind kind);
void fill_scalar(const trial *t, uint64_t *random, int index, int64_t item);

#endif
