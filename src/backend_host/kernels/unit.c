/* Every kernel of one precision. The build compiles this once for each precision and instruction
 * set, and gives the table's name in BLAS1_UNIT_NAME. */
#include "backend_host/kernels/entries.h"
#include "backend_host/kernels/sweep_combine.h"
#include "ops/givens.h"

/* rotg and rotmg have no mixed forms, and rotmg no complex one. */
#if IS_COMPLEX
#define HOST_KERNELS(X) UNIT_KERNELS(X) KERNEL_ROTG(X)
#elif STORED_SIZE == REAL_SIZE
#define HOST_KERNELS(X) UNIT_KERNELS(X) KERNELS_WITHOUT_VECTORS(X)
#else
#define HOST_KERNELS UNIT_KERNELS
#endif

#define LANE_PARAMETERS int64_t n, void *p0, void *p1, void *p2, void *p3, void *p4

#define DEFINE_SPAN(id, name)                                                                      \
    NOINLINE void name##_dense_span(const host_span *span, total *t) {                             \
        run_span(BLAS1_KERNEL_##id, span, true, t);                                                \
    }                                                                                              \
    NOINLINE void name##_strided_span(const host_span *span, total *t) {                           \
        run_span(BLAS1_KERNEL_##id, span, false, t);                                               \
    }

#define DEFINE_ALL_ENTRIES(id, name)                                                               \
    DEFINE_SPAN(id, name)                                                                          \
    NOINLINE blas1_status name##_long_lane(LANE_PARAMETERS) {                                      \
        return run_as_span(BLAS1_KERNEL_##id, name##_dense_span, n,                                \
                           (void *[]){p0, p1, p2, p3, p4}, true, NULL);                            \
    }                                                                                              \
    NOINLINE blas1_status name##_long_strided_lane(int64_t n, void *const *pointers,               \
                                                   const int64_t *incs) {                          \
        return run_as_span(BLAS1_KERNEL_##id, name##_strided_span, n, pointers, false, incs);      \
    }                                                                                              \
    static blas1_status name##_strided_lane(int64_t n, void *const *pointers,                      \
                                            const int64_t *incs) {                                 \
        return run_strided_lane(BLAS1_KERNEL_##id, name##_long_strided_lane, n, pointers, incs);   \
    }                                                                                              \
    static blas1_status name##_lane(LANE_PARAMETERS) {                                             \
        return run_lane(BLAS1_KERNEL_##id, name##_long_lane, n, (void *[]){p0, p1, p2, p3, p4});   \
    }                                                                                              \
    static void name##_items(const blas1_call *call, const coefficients *k, int64_t first,         \
                             int64_t end) {                                                        \
        run_items(BLAS1_KERNEL_##id, call, k, first, end);                                         \
    }

#define DEFINE_update DEFINE_ALL_ENTRIES
#define DEFINE_sum DEFINE_ALL_ENTRIES
#define DEFINE_extreme DEFINE_ALL_ENTRIES
#define DEFINE_panel DEFINE_SPAN
#define DEFINE_combine(id, name)                                                                   \
    static void combine(const host_combination *c, int64_t start, int64_t end) {                   \
        combine_span(c, start, end);                                                               \
    }
#define DEFINE_givens(id, name)                                                                    \
    static blas1_status name##_lane(LANE_PARAMETERS) {                                             \
        (void)n;                                                                                   \
        generate_rotation_at(BLAS1_KERNEL_##id, vector_type(PRECISION),                            \
                             (void *[]){p0, p1, p2, p3, p4});                                      \
        return BLAS1_SUCCESS;                                                                      \
    }
#define DEFINE(id, name, sweep, ...) DEFINE_##sweep(id, name)
HOST_KERNELS(DEFINE)

#define STORE_CASE(id, ...)                                                                        \
    case BLAS1_KERNEL_##id:                                                                        \
        store_result(BLAS1_KERNEL_##id, call, t, index, place);                                    \
        break;

INLINE void store_result(blas1_kernel kernel, const blas1_call *call, const total *t, int index,
                         int64_t place) {
    const double sb = kernel == BLAS1_KERNEL_SDSDOT ? *(const float *)call->scalars[0].data : 0;
    if (shape_of(kernel).results)
        store_encoded(call->result.data, place,
                      encode_result(kernel, t, index, sb, call->result.type));
}

static void store(const blas1_call *call, const total *t, int index, int64_t place) {
    switch (call->kernel) {
        UNIT_KERNELS(STORE_CASE)
    default:
        break;
    }
}

#define LIST_SPAN(id, name)                                                                        \
    .dense_span[BLAS1_KERNEL_##id] = name##_dense_span,                                            \
    .strided_span[BLAS1_KERNEL_##id] = name##_strided_span,
#define LIST_ALL_ENTRIES(id, name)                                                                 \
    LIST_SPAN(id, name).lane[BLAS1_KERNEL_##id] = name##_lane,                                     \
                  .strided_lane[BLAS1_KERNEL_##id] = name##_strided_lane,                          \
                  .items[BLAS1_KERNEL_##id] = name##_items,
#define LIST_update LIST_ALL_ENTRIES
#define LIST_sum LIST_ALL_ENTRIES
#define LIST_extreme LIST_ALL_ENTRIES
#define LIST_panel LIST_SPAN
#define LIST_combine(id, name) .combine = combine,
#define LIST_givens(id, name) .lane[BLAS1_KERNEL_##id] = name##_lane,
#define LIST(id, name, sweep, ...) LIST_##sweep(id, name)

const host_unit BLAS1_UNIT_NAME = {HOST_KERNELS(LIST).store = store, .short_limit = SHORT_LIMIT};
