/* Finding NaN and Inf in one argument, in host memory or the backend's. */
#ifndef BLAS1_CORE_NONFINITE_H
#define BLAS1_CORE_NONFINITE_H

#include "core/arguments.h"

typedef enum numerics_side { NUMERICS_OF_INPUTS, NUMERICS_OF_OUTPUTS } numerics_side;

/* An item's first NaN or Inf. Both places count from 0. */
typedef struct finding {
    const char *what; /* null if there is none */
    int64_t item, index;
} finding;

enum { SCREENED_ITEMS = 512 };

/* A pass through an argument's items. */
typedef struct nonfinite_search {
    const argument *a, *mask;
    bool screens;
    int64_t next_item;
    bool is_suspect[SCREENED_ITEMS];
} nonfinite_search;

/* The argument points at its first elements. `mask` is the vector that its WHERE role names, or
 * null. If `may_screen`, the backend may read all of it, to rule out the items that are finite. */
void blas1_start_search(nonfinite_search *search, const argument *a, const argument *mask,
                        bool may_screen);

/* Moves on to the next item that has one. */
blas1_status blas1_find_nonfinite(blas1_handle h, nonfinite_search *search, finding *found);

blas1_status blas1_report_finding(blas1_handle h, numerics_side side, const char *name,
                                  finding found, bool in_batch);

/* Copies one item of a scalar to the host. Of a param, only the entries that it stores are set. */
blas1_status blas1_read_scalar(blas1_handle h, const argument *a, int64_t item, void *copy);

#endif
