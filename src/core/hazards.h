/* Finding the overlaps among a call's arguments that make the order of its work matter. */
#ifndef BLAS1_CORE_HAZARDS_H
#define BLAS1_CORE_HAZARDS_H

#include "core/arguments.h"
#include "core/handle.h"

typedef enum hazard_kind {
    HAZARD_NONE,
    /* Each item of a pointer batch is safe by itself. Whether two of them overlap would take longer
     * to find out than running them in order does. */
    HAZARD_POSSIBLE,
    HAZARD_FOUND
} hazard_kind;

typedef struct hazard {
    hazard_kind kind;
    const argument *written, *other; /* of one that is found; they may be the same */
} hazard;

/* For arguments that are otherwise valid, and not yet normalised. */
hazard blas1_find_hazard(blas1_handle h, const argument_list *list);

/* Whether two items of a strided argument share an element. */
bool blas1_items_collide(const argument *a);

#endif
