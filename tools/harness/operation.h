/* What the tests and the benchmark know of an operation and of its public routines, as the manual
 * describes them. Nothing in this folder includes anything from the library's source. */
#ifndef HARNESS_OPERATION_H
#define HARNESS_OPERATION_H

#include "blas1.h"

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

typedef enum call_form { PLAIN, BATCHED, STRIDED } call_form;

constexpr int MAX_VECTORS = 4;
constexpr int MAX_SCALARS = 5;

/* The arguments of any routine. `ratios` point to the first two scalars. */
typedef struct arguments {
    blas1_handle handle;
    int64_t n, count;
    void *vectors[MAX_VECTORS];
    int64_t incs[MAX_VECTORS], strides[MAX_VECTORS];
    void *scalars[MAX_SCALARS];
    int64_t scalar_strides[MAX_SCALARS];
    blas1_ratio ratios[2];
    void *result;
    blas1_type x_type, y_type, other_type, execution_type;
} arguments;

/* One public function, in one combination of types. */
typedef struct routine {
    const char *name; /* without blas1_ */
    call_form form;
    const char *types; /* as the manual's table of mixed precision spells them */
    blas1_status (*invoke)(const arguments *a);
    const struct operation *operation;
} routine;

/* Bits for sets of an operation's vectors, or of its scalars. */
constexpr int FIRST = 1 << 0;
constexpr int SECOND = 1 << 1;
constexpr int THIRD = 1 << 2;
constexpr int FOURTH = 1 << 3;
constexpr int FIFTH = 1 << 4;

/* Where the items of a batch get their scalars. */
typedef enum scalar_layout {
    SCALARS_SHARED,         /* all items have the same */
    SCALARS_BY_SETTING,     /* blas1_set_batch_scalar_stride decides */
    SCALARS_LIKE_VECTORS,   /* by pointer array or by stride, as the routine's form says */
    SCALARS_IN_PACKED_ARRAY /* one for each item, side by side */
} scalar_layout;

struct oracle;
struct trial;

/* Each is defined in one file of operations/. A trait that it leaves out is 0 or false. */
typedef struct operation {
    const char *name;
    void (*oracle)(const struct oracle *o);
    const routine *routines;
    int routine_count;

    /* Arguments, under the names that the library's messages use. */
    const char *vectors[MAX_VECTORS], *scalars[MAX_SCALARS];
    unsigned reads, writes;  /* sets of vectors */
    unsigned common_vectors; /* those of which a whole batch has only one, like mdot's x */
    unsigned unread_scalars; /* those that are only outputs */
    unsigned param_scalars;  /* those that are arrays of five, like rotm's param */
    scalar_layout scalar_layout;
    int results;
    bool skips_nonpositive_increment; /* it returns as if n were 0 */

    /* Types. */
    bool lists_alpha_first; /* in `types`, alpha's letter comes before the vectors' */
    unsigned real_scalars, real_scalars_ex; /* real in complex routines: typed ones, and _ex ones */
    bool keeps_ratio_real; /* a real ratio scales each part of a complex element by itself */
    bool returns_index;

    /* Test data. */
    int in_place_odds; /* one drawn problem in so many has its last two vectors the same; 0: none */
    bool divides;      /* so its inputs must be nonzero */
    bool copes_with_extremes; /* it promises a right answer up to the ends of the range */
    /* Fills in one item's scalar, where fill_scalar of data.h would not give a valid one. */
    void (*fill_scalar)(const struct trial *t, uint64_t *random, int index, int64_t item);
} operation;

int vector_count(const routine *r);
int scalar_count(const routine *r);
bool is_mixed(const routine *r);
bool takes_ratio(const routine *r);
bool skips_nonpositive_increment(const routine *r);
/* Whether blas1_set_batch_scalar_stride applies. */
bool may_have_item_scalars(const routine *r);
bool scalars_follow_form(const routine *r);
int scalar_length_of(const routine *r, int i);
bool is_common_vector(const routine *r, int i);

blas1_type letter_type(char letter);
blas1_type routine_vector_type(const routine *r);
blas1_type routine_scalar_type(const routine *r, int i);
blas1_type routine_result_type(const routine *r);
blas1_type routine_execution_type(const routine *r);
void set_type_arguments(const routine *r, arguments *a);

#endif
