/* One call of any routine on made-up data, checked against the oracle. */
#ifndef HARNESS_TRIAL_H
#define HARNESS_TRIAL_H

#include "harness/routines.h"
#include "harness/values.h"

typedef enum data_kind {
    DATA_UNIFORM,
    DATA_INTEGERS, /* sums are exact, so one lost element shows at any length; and there are ties */
    DATA_SPECIAL,  /* with a few NaNs, infinities, zeros and subnormals */
    DATA_EXTREME,  /* near either end of the range, where the routine promises to cope */
    DATA_KIND_COUNT
} data_kind;

/* A stride that lays the items end to end. */
#define PACKED INT64_MIN

typedef struct problem {
    const routine *routine;
    int64_t n, count;
    int64_t incs[MOST_VECTORS], strides[MOST_VECTORS];
    int offsets[MOST_VECTORS]; /* from a 256-byte boundary, in real or imaginary parts */
    blas1_pointer_mode mode;
    bool item_scalars;
    bool in_place; /* the last vector is the one before it */
    bool has_alpha;
    double alpha; /* the first scalar, or rotm's flag */
    data_kind data;
    uint64_t seed;
} problem;

/* Unit increments, packed items, host pointer mode and uniform data. */
problem simple_problem(const routine *r, int64_t n, int64_t count);

/* The elements from an item's lowest address to its highest. */
int64_t item_extent(int64_t n, int64_t inc);
int64_t problem_stride(const problem *p, int vector);
bool has_scalar_per_item(const problem *p);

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
    bool may_be_nan; /* the oracle has found that rounding decides this */
} operand;

typedef struct trial {
    problem problem;
    blas1_handle handle;
    operand vectors[MOST_VECTORS], scalars[MOST_SCALARS], denominators[2], result;
    arguments arguments;
    double error; /* the largest error, as a share of what is allowed */
    char complaint[400];
} trial;

/* Those that the routine takes, with a vector that is passed twice listed once. */
enum { MOST_OPERANDS = MOST_VECTORS + MOST_SCALARS + 3 };
int list_operands(trial *t, operand **list);

/* Where element i of an item is, among the operand's elements. */
int64_t position_of(const operand *o, int64_t item, int64_t i);

/* Lays out the operands and makes up their data, in `before`, which may then be changed. */
bool open_trial(trial *t, blas1_handle handle, const problem *p);
/* Sets the handle's modes, and copies `before` to where the routine will find it. */
bool load_trial(trial *t);
/* Copies the outcome to `after`. */
bool fetch_trial(trial *t);
/* Whether `after` is what the oracle expects, and no other byte has changed. */
bool judge_trial(trial *t);
/* Whether no byte at all has changed. */
bool trial_is_untouched(trial *t);
/* Loads, calls, fetches and judges. On failure, `complaint` says why. */
bool run_trial(trial *t);
void close_trial(trial *t);

/* The blas1-bench options that state a problem. */
void describe_problem(const problem *p, char *text, size_t size);

/* data.c */
void make_up_data(trial *t);
/* oracle.c: brings the cells from what the operands hold to what they should. */
void run_oracle(trial *t);

#endif
