/* Every vector routine of the library behind one calling convention, for the tests and the
 * benchmark. Nothing in this folder includes anything from the library's source. */
#ifndef HARNESS_ROUTINES_H
#define HARNESS_ROUTINES_H

#include <stdbool.h>

#include "blas1.h"

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

typedef enum family {
    AXPY,
    SCAL,
    COPY,
    SWAP,
    ROT,
    ROTM,
    FILL,
    AXPBY,
    WAXPBY,
    MUL,
    DIV,
    RSCL,
    CG_UPDATE,
    MAXPY,
    ABS,
    REACHES,
    DIV_OR,
    INVERT,
    VIOLATIONS,
    WSUMSQ_IF,
    ASUM,
    NRM2,
    DOT,
    DOTC,
    SDSDOT,
    SUM,
    SUMSQ,
    WSUMSQ,
    AXPY_DOT,
    DOT2,
    MDOT,
    IAMAX,
    IAMIN,
    AMAX,
    AMIN,
    MAX,
    MIN,
    ROTG,
    ROTMG,
    FAMILY_COUNT
} family;

typedef enum call_form { PLAIN, BATCHED, STRIDED } call_form;

enum { MOST_VECTORS = 4, MOST_SCALARS = 5 };

/* The arguments of any routine. `ratios` point to the first two scalars. */
typedef struct arguments {
    blas1_handle handle;
    int64_t n, count;
    void *vectors[MOST_VECTORS];
    int64_t incs[MOST_VECTORS], strides[MOST_VECTORS];
    void *scalars[MOST_SCALARS];
    int64_t scalar_strides[MOST_SCALARS];
    blas1_ratio ratios[2];
    void *result;
    blas1_type x_type, y_type, other_type, execution_type;
} arguments;

typedef struct routine {
    const char *name; /* without blas1_ */
    family family;
    call_form form;
    const char *types; /* as the manual's table of mixed precision spells them */
    blas1_status (*invoke)(const arguments *a);
} routine;

/* A mixed-precision routine is listed once for each combination of types. */
extern const routine routines[];
extern const int routine_count;

/* With null `types`, the first combination. Returns null if there is no such routine. */
const routine *find_routine(const char *name, const char *types);

typedef struct family_traits {
    const char *name;
    const char *vectors[MOST_VECTORS], *scalars[MOST_SCALARS];
    unsigned reads, writes; /* a bit for each vector */
    int results;
} family_traits;

const family_traits *traits_of(const routine *r);
int vector_count(const routine *r);
int scalar_count(const routine *r);
bool is_mixed(const routine *r);
bool takes_ratio(const routine *r);
bool skips_nonpositive_increment(const routine *r);
/* Whether blas1_set_batch_scalar_stride applies. */
bool may_have_item_scalars(const routine *r);
/* Whether scalars come as the vectors do, by pointer array or stride: the rotations' do. */
bool scalars_follow_form(const routine *r);
int scalar_length_of(const routine *r, int i);
/* Whether vector i is one vector for the whole batch, as mdot's x and maxpy's y are. */
bool is_common_vector(const routine *r, int i);

blas1_type letter_type(char letter);
blas1_type routine_vector_type(const routine *r);
blas1_type routine_scalar_type(const routine *r, int i);
blas1_type routine_result_type(const routine *r);
blas1_type routine_execution_type(const routine *r);
void set_type_arguments(const routine *r, arguments *a);

#endif
