/* The largest or smallest element of a vector, or where it is. */
#include "harness/operations/define.h"

/* |re| + |im| as the element's own type rounds it, but with no limit on the exponent. */
static long double magnitude(value v, blas1_type type) {
    const long double scale = fabsl(v.re) > 1 || fabsl(v.im) > 1 ? 4 : 1;
    if (type == BLAS1_TYPE_C32) {
        const float sum = fabsf((float)(v.re / scale)) + fabsf((float)(v.im / scale));
        return scale * sum;
    }
    const double sum = fabs((double)(v.re / scale)) + fabs((double)(v.im / scale));
    return scale * sum;
}

static long double real_part(value v, blas1_type) {
    return v.re;
}

typedef enum direction { LARGEST, SMALLEST } direction;

typedef struct extreme {
    long double key;
    int64_t index; /* from 1, or 0 if there are no elements */
} extreme;

/* The first NaN wins, or else the first of the elements that tie. */
static extreme find_extreme(const oracle *o, direction wanted,
                            long double (*key_of)(value, blas1_type)) {
    extreme best = {};
    for (int64_t i = 0; i < o->n && !isnan(best.key); i++) {
        const long double key = key_of(load(o, 0, i).v, o->trial->vectors[0].type);
        if (i == 0 || isnan(key) || (wanted == LARGEST ? key > best.key : key < best.key))
            best = (extreme){key, i + 1};
    }
    return best;
}

static void iamax_oracle(const oracle *o) {
    store_exact_result(o, (long double)find_extreme(o, LARGEST, magnitude).index);
}

/* clang-format off */
#define IAMAX_ROUTINES(X) \
    INDICES(X, amax) EX_ANY(X, iamax, AS_IAMAX_EX)
/* clang-format on */
OPERATION(iamax, IAMAX_ROUTINES, .vectors = {"x"}, .reads = FIRST, .results = 1,
          .skips_nonpositive_increment = true, .returns_index = true, .copes_with_extremes = true);

static void iamin_oracle(const oracle *o) {
    store_exact_result(o, (long double)find_extreme(o, SMALLEST, magnitude).index);
}

/* clang-format off */
#define IAMIN_ROUTINES(X) \
    INDICES(X, amin) EX_ANY(X, iamin, AS_IAMAX_EX)
/* clang-format on */
OPERATION(iamin, IAMIN_ROUTINES, .vectors = {"x"}, .reads = FIRST, .results = 1,
          .skips_nonpositive_increment = true, .returns_index = true, .copes_with_extremes = true);

static void amax_oracle(const oracle *o) {
    store_exact_result(o, find_extreme(o, LARGEST, magnitude).key);
}

/* clang-format off */
#define AMAX_ROUTINES(X) \
    NORMS(X, ONE, amax, AS_ASUM)
/* clang-format on */
OPERATION(amax, AMAX_ROUTINES, .vectors = {"x"}, .reads = FIRST, .results = 1,
          .copes_with_extremes = true);

static void amin_oracle(const oracle *o) {
    store_exact_result(o, find_extreme(o, SMALLEST, magnitude).key);
}

/* clang-format off */
#define AMIN_ROUTINES(X) \
    NORMS(X, ONE, amin, AS_ASUM)
/* clang-format on */
OPERATION(amin, AMIN_ROUTINES, .vectors = {"x"}, .reads = FIRST, .results = 1,
          .copes_with_extremes = true);

static void max_oracle(const oracle *o) {
    store_exact_result(o, find_extreme(o, LARGEST, real_part).key);
}

/* clang-format off */
#define MAX_ROUTINES(X) \
    SD(X, ONE, max, AS_ASUM)
/* clang-format on */
OPERATION(max, MAX_ROUTINES, .vectors = {"x"}, .reads = FIRST, .results = 1,
          .copes_with_extremes = true);

static void min_oracle(const oracle *o) {
    store_exact_result(o, find_extreme(o, SMALLEST, real_part).key);
}

/* clang-format off */
#define MIN_ROUTINES(X) \
    SD(X, ONE, min, AS_ASUM)
/* clang-format on */
OPERATION(min, MIN_ROUTINES, .vectors = {"x"}, .reads = FIRST, .results = 1,
          .copes_with_extremes = true);

const operation *const extreme_operations[] = {&iamax_operation, &iamin_operation, &amax_operation,
                                               &amin_operation,  &max_operation,   &min_operation,
                                               nullptr};
