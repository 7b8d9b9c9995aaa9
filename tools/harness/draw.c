#include "harness/draw.h"

#include <math.h>
#include <stdlib.h>

#include "harness/values.h"

static bool one_in(uint64_t *random, int odds) {
    return random_between(random, 1, odds) == 1;
}

/* Log-uniform, except that one length in four is moved to within 1 of a power of two. */
static int64_t draw_length(uint64_t *random, int64_t limit) {
    const int64_t length = (int64_t)pow((double)limit + 1, fabs(random_unit(random)));
    if (one_in(random, 4))
        return (INT64_C(1) << ilogb((double)length)) +
               random_between(random, length > 1 ? -1 : 0, 1);
    return length;
}

static int64_t draw_increment(uint64_t *random, bool may_be_zero) {
    static const int64_t increments[] = {1, 1, 2, 3, -1, -1, -2, 7, 0};
    return increments[random_between(random, 0, COUNT_OF(increments) - (may_be_zero ? 1 : 2))];
}

static int64_t draw_stride(uint64_t *random, const problem *p, int i, bool is_written) {
    const int64_t extent = item_extent(p->n, p->incs[i]);
    if (!is_written && one_in(random, 8))
        return random_between(random, 0, 1);
    if (llabs(p->incs[i]) >= p->count && one_in(random, 2))
        return 1; /* the items interleave, as a matrix's rows do */
    if (one_in(random, 3))
        return p->incs[i] ? p->n * llabs(p->incs[i]) + (p->n < 1) : 1;
    const int64_t padded =
        one_in(random, 2) ? (extent + 7) / 8 * 8 : extent + random_between(random, 0, 5);
    return one_in(random, 5) ? -padded : padded;
}

problem draw_problem(const routine *r, uint64_t seed, int64_t max_elements) {
    uint64_t random = seed ^ UINT64_C(0x5bd1e995);
    const int64_t n = vector_count(r) == 0  ? 1
                      : one_in(&random, 40) ? 0
                                            : draw_length(&random, max_elements);
    problem p = simple_problem(r, n, draw_length(&random, max_elements / (n + 1) + 2));
    p.seed = seed;
    p.mode = (blas1_pointer_mode)random_between(&random, 0, 1);
    p.data = (data_kind)random_between(&random, 0, DATA_KIND_COUNT - 1);
    p.item_scalars = may_have_item_scalars(r) && one_in(&random, 2);
    p.in_place = r->operation->in_place_odds && one_in(&random, r->operation->in_place_odds);

    const bool is_dense = !one_in(&random, 3);
    const int alignment = (int)random_between(&random, 0, 2);
    const int common_offset = (int)random_between(&random, 0, 33);
    for (int i = 0; i < vector_count(r); i++) {
        const bool is_written = p.in_place || (r->operation->writes >> i & 1);
        /* Writing one element again and again soon overflows, or outgrows the oracle's bound. */
        const bool may_repeat =
            !is_written || (n <= 6 && p.count <= 6 && p.data != DATA_EXTREME && !p.in_place);
        p.incs[i] = is_dense ? 1 : draw_increment(&random, may_repeat);
        p.strides[i] = draw_stride(&random, &p, i, is_written);
        p.offsets[i] = alignment == 0   ? 0
                       : alignment == 1 ? common_offset
                                        : (int)random_between(&random, 0, 33);
    }
    return p;
}
