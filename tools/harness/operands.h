/* The operands of one call, with what they held before it and after it. */
#ifndef HARNESS_OPERANDS_H
#define HARNESS_OPERANDS_H

#include "harness/problem.h"
#include "harness/values.h"

/* What the oracle knows of one element. */
typedef struct cell {
    value v;
    long double slack; /* how far a right answer may lie from v */
    bool is_written;
} cell;

/* An argument's memory, with margins on both sides. */
typedef struct operand {
    const char *name;
    blas1_type type;
    int64_t length, items, inc, stride;
    int64_t origin, elements; /* where item 0's lowest element is, and how many there are in all */
    bool on_host, is_indirect;
    struct operand *same_as;
    int shift; /* bytes from the allocations' start to element 0 */
    char *before, *after, *memory;
    void *pointers;
    cell *cells;
    bool may_be_nan; /* a NaN is right too, since rounding decides whether there is one */
} operand;

/* One call of a routine. trial.h runs it. */
typedef struct trial {
    problem problem;
    blas1_handle handle;
    operand vectors[MAX_VECTORS], scalars[MAX_SCALARS], denominators[2], result;
    arguments arguments;
    double error; /* the largest error, as a share of what is allowed */
    char complaint[400];
} trial;

constexpr int MAX_TRIAL_OPERANDS = MAX_VECTORS + MAX_SCALARS + 3;
/* Lists those that the routine takes, and returns how many. A vector passed twice is listed once.
 */
int list_operands(trial *t, operand **list);

/* Where element i of an item is, among the operand's elements. */
static inline int64_t position_of(const operand *o, int64_t item, int64_t i) {
    return o->origin + item * o->stride + (o->inc < 0 ? i + 1 - o->length : i) * o->inc;
}

#endif
