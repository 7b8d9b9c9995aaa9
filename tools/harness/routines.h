/* Every vector routine of the library in one table, behind one calling convention. */
#ifndef HARNESS_ROUTINES_H
#define HARNESS_ROUTINES_H

#include "harness/operation.h"

/* Filled in before main. A mixed-precision routine is listed once for each combination of types. */
extern const routine *routines;
extern int routine_count;

/* With null `types`, the first combination. Returns null if there is no such routine. */
const routine *find_routine(const char *name, const char *types);

/* For code that is about particular operations. A name that no operation has aborts the program,
 * so that a misspelling cannot silently turn a test off. */
bool is_operation(const routine *r, const char *name);

#endif
