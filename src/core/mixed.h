/* Which types the mixed-precision routines take together. */
#ifndef BLAS1_CORE_MIXED_H
#define BLAS1_CORE_MIXED_H

#include "core/handle.h"
#include "ops/operations.h"

typedef enum mixed_family {
    MIXED_AXPY,
    MIXED_SCAL,
    MIXED_ROT,
    MIXED_ROTM,
    MIXED_ROTG,
    MIXED_ROTMG,
    MIXED_DOT,
    MIXED_NORM,   /* nrm2 and asum */
    MIXED_SEARCH, /* iamax and iamin */
    MIXED_MOVE    /* copy and swap */
} mixed_family;

/* A routine's type arguments. One that it lacks repeats x's. */
typedef struct mixed_types {
    blas1_type x, y;
    blas1_type other; /* of alpha, of c and s, of param, or of the result */
    blas1_type execution;
    blas1_type u, v; /* rotmg's third and fourth */
} mixed_types;

INLINE mixed_types types_of(blas1_type x, blas1_type y, blas1_type other, blas1_type execution) {
    const mixed_types types = {x, y, other, execution, x, x};
    return types;
}

INLINE bool types_match(mixed_family family, mixed_types t) {
    if ((unsigned)t.x > BLAS1_TYPE_C64 || t.y != t.x || t.u != t.x || t.v != t.x)
        return false;
    const blas1_type arithmetic = arithmetic_type((blas1_precision)t.x);
    const bool natural = t.execution == arithmetic;
    const bool all_half = t.x == BLAS1_TYPE_F16 && t.other == t.x && t.execution == t.x;
    const bool own_or_wide = all_half || (natural && (t.other == t.x || t.other == arithmetic));
    switch (family) {
    case MIXED_AXPY:
        return own_or_wide;
    case MIXED_SCAL:
        return own_or_wide || (natural && t.other == part_type(t.x));
    case MIXED_ROT:
        return natural && (t.other == t.x || t.other == part_type(t.x));
    case MIXED_ROTM:
        return natural && !type_is_complex(t.x) && (t.other == t.x || t.other == arithmetic);
    case MIXED_ROTG:
        return natural && t.other == t.x;
    case MIXED_ROTMG:
        return natural && !type_is_complex(t.x) && t.other == t.x;
    case MIXED_DOT:
        return own_or_wide || (t.x == BLAS1_TYPE_F32 && t.other == BLAS1_TYPE_F64 &&
                               t.execution == BLAS1_TYPE_F64);
    case MIXED_NORM:
        return t.execution == part_type(arithmetic) &&
               (t.other == t.execution || t.other == part_type(t.x));
    default:
        return true;
    }
}

/* Reports types that do not match. The handle may be null. */
blas1_status blas1_refuse_types(blas1_handle h, const char *routine, mixed_family family,
                                mixed_types types);

#endif
