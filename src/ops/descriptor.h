/* The format in which ops/definitions describes an operation. A descriptor is a row of an X-macro:
 *
 *   X(name, number, sweep, precisions, forms, vectors, scalars, coefficients, results, flags)
 *
 *   name          also starts the names of its formulas and GPU kernels
 *   number        its blas1_kernel, or the next free number if <blas1/backend.h> has no name for it
 *   sweep         the loop that runs it, which decides the formulas that must follow the list:
 *                   update   void name_update(const factors *f, vec *v)
 *                   sum      void name_terms(running_sums *s, const vec *v)
 *                   fused    both of those; the terms see the updated v
 *                   panel    name_terms, on a common vector and PANEL others
 *                   combine  vec name_step(factor alpha, vec x, vec y), for each x in turn
 *                   extreme  none, since the accumulator says what wins
 *                   scalar   void name_formula(blas1_type type, void *const *scalars)
 *   precisions    a list of h, b, s, d, c, z and sd
 *   forms         plain, or batched if it also has the batched forms
 *   vectors       a list of names, each followed by its roles; or (NO_OPERANDS)
 *   scalars       likewise
 *   coefficients  the function that finishes the coefficients once the scalars are read
 *   results       NO_RESULT, or (how many, their accumulator_kind)
 *   flags         0, or a sum of the flags below
 */
#ifndef BLAS1_OPS_DESCRIPTOR_H
#define BLAS1_OPS_DESCRIPTOR_H

#include "ops/numbers.h"

typedef enum sweep {
    SWEEP_update,
    SWEEP_combine,
    SWEEP_sum,
    SWEEP_fused = SWEEP_sum,
    SWEEP_panel,
    SWEEP_extreme,
    SWEEP_scalar
} sweep;

/* How many vectors meet the common one in one step of a panel or combine sweep. */
enum { PANEL = 4, MAX_OPERANDS = PANEL + 1 };

/* An operand's roles. */
enum {
    READ = 1 << 0,
    WRITTEN = 1 << 1,
    UPDATED = READ | WRITTEN,
    /* An operand that is only copied to an output, so the numerics check looks at the output
     * alone. */
    PASSED_THROUGH = 1 << 2,

    /* A vector that is multiplied by these coefficients. If they are all 0, its values are
     * ignored. */
    TIMES_ALPHA = 1 << 3,
    TIMES_BETA = 1 << 4,
    /* A vector whose element is used only where a second vector's element is nonzero, or positive.
     * Add MASK(i) to say that the second is vector i. */
    WHERE_NONZERO = 1 << 5,
    WHERE_POSITIVE = 1 << 6,
    MASK_SHIFT = 7, /* two bits */

    AS_REAL = 1 << 9,    /* a scalar that is real even if the vectors are complex */
    AS_RATIO = 1 << 10,  /* one that may come as a blas1_ratio */
    AS_PARAM = 1 << 11,  /* a modified rotation's flag and four entries; the last scalar */
    AS_ADDEND = 1 << 12, /* it is added to the result, and both have the vectors' type */
    READ_ONLY_IF_COMPLEX = 1 << 13
};
#define MASK(vector) ((vector) << MASK_SHIFT)
#define NO_OPERANDS NULL, 0

/* What a reduction makes of its terms. ops/accumulator.h implements these. */
typedef enum accumulator_kind {
    ACCUMULATE_NOTHING,
    ACCUMULATE_REALS,    /* real and imaginary parts alike add up to a real number */
    ACCUMULATE_ELEMENTS, /* they add up separately, with no overflow on the way */
    ACCUMULATE_PRODUCTS,
    ACCUMULATE_CONJUGATE_PRODUCTS, /* the first factor is conjugated */
    ACCUMULATE_NORM, /* the root of a sum of squares, with no overflow or underflow on the way */
    ACCUMULATE_MAX_MAGNITUDE,
    ACCUMULATE_MIN_MAGNITUDE,
    ACCUMULATE_MAX,
    ACCUMULATE_MIN
} accumulator_kind;
#define NO_RESULT (0, ACCUMULATE_NOTHING)

/* Flags. */
enum {
    NEEDS_POSITIVE_INCREMENT = 1 << 0, /* any other is a quick return */
    MAY_BE_IDENTITY = 1 << 1,          /* its coefficients may say that there is nothing to do */
    HAS_MATRIX = 1 << 2,               /* it has four coefficients, not one for each scalar */
    MOVES_BITS = 1 << 3,               /* even a signalling NaN must come through unchanged */
    DIVIDES = 1 << 4,                  /* zeros must not be used as padding */
    STORES_FIRST_TO_LAST = 1 << 5,     /* if two outputs are the same vector, the later one wins */
    HAS_ELEMENT_RESULT = 1 << 6,       /* the result is complex, though the accumulator is real */
    IS_IN_PLACE_FORM = 1 << 7,         /* for calls that pass one vector twice */
    CAN_SHIFT_DOWN = 1 << 8 /* an overlap that moves data to lower addresses acts as memmove */
};

/* A descriptor, as the core, the planners and the sweeps read it. When the kernel is a constant, so
 * is every field. */
typedef struct op_info {
    unsigned char sweep, vectors, scalars, results;
    unsigned char reads, writes; /* a bit for each vector */
    unsigned char real_scalars;  /* a bit for each scalar */
    unsigned char accumulator, is_batched;
    uint16_t flags;
    uint16_t roles; /* of all the operands together */
} op_info;

/* Values of op_info's `reads` and `writes`. */
enum { FIRST_VECTOR = 1 << 0, FIRST_TWO_VECTORS = FIRST_VECTOR | 1 << 1 };

/* WITH_OPERANDS(F, argument, list) pads a descriptor's list of operands to five, and expands to
 * F(argument, name0, roles0, ..., name4, roles4, ...). */
#define UNPACK(...) __VA_ARGS__
#define APPLY(F, ...) F(__VA_ARGS__)
#define WITH_OPERANDS(F, argument, list)                                                           \
    APPLY(F, argument, UNPACK list, NO_OPERANDS, NO_OPERANDS, NO_OPERANDS, NO_OPERANDS, 0)

#define EACH_ROLE(join, F, argument, r0, r1, r2, r3, r4)                                           \
    (F(argument, r0, 0) join F(argument, r1, 1) join F(argument, r2, 2) join F(argument, r3, 3)    \
         join F(argument, r4, 4))
#define ONE_IF_ANY(roles, own, i) (((own) & (roles)) != 0)
#define BIT_IF_ANY(roles, own, i) (ONE_IF_ANY(roles, own, i) << (i))
#define COUNT_WITH(roles, n0, r0, n1, r1, n2, r2, n3, r3, n4, r4, ...)                             \
    EACH_ROLE(+, ONE_IF_ANY, roles, r0, r1, r2, r3, r4)
#define BITS_WITH(roles, n0, r0, n1, r1, n2, r2, n3, r3, n4, r4, ...)                              \
    EACH_ROLE(|, BIT_IF_ANY, roles, r0, r1, r2, r3, r4)
#define ALL_ROLES(none, n0, r0, n1, r1, n2, r2, n3, r3, n4, r4, ...)                               \
    ((r0) | (r1) | (r2) | (r3) | (r4))

#define FIRST_OF(first, second) first
#define SECOND_OF(first, second) second
#define IS_BATCHED_plain 0
#define IS_BATCHED_batched 1

/* The initialiser of a descriptor's op_info. */
#define OP_INFO(name, number, sweep, precisions, forms, vectors, scalars, coefficients, results,   \
                flags)                                                                             \
    {SWEEP_##sweep,                                                                                \
     WITH_OPERANDS(COUNT_WITH, UPDATED, vectors),                                                  \
     WITH_OPERANDS(COUNT_WITH, UPDATED, scalars),                                                  \
     FIRST_OF results,                                                                             \
     WITH_OPERANDS(BITS_WITH, READ, vectors),                                                      \
     WITH_OPERANDS(BITS_WITH, WRITTEN, vectors),                                                   \
     WITH_OPERANDS(BITS_WITH, AS_REAL, scalars),                                                   \
     SECOND_OF results,                                                                            \
     IS_BATCHED_##forms,                                                                           \
     flags,                                                                                        \
     WITH_OPERANDS(ALL_ROLES, 0, vectors) | WITH_OPERANDS(ALL_ROLES, 0, scalars)}

/* IF_BATCHED(forms)(code) expands to the code if the operation has batched forms, else to
 * nothing. */
#define KEEP(...) __VA_ARGS__
#define DROP(...)
#define IF_BATCHED(forms) IF_BATCHED_##forms
#define IF_BATCHED_plain DROP
#define IF_BATCHED_batched KEEP

#endif
