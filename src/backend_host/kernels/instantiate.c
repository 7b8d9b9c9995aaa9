/* Every kernel of one precision. The build compiles this once for each precision and instruction
 * set, and gives the table's name in BLAS1_SYMBOL. */
#include "backend_host/kernels/entry_points.h"
#include "backend_host/kernels/sweep_combine.h"
#include "ops/scalar_formulas.h"

#define FAST_PARAMETERS int64_t n, void *p0, void *p1, void *p2, void *p3, void *p4

#define DEFINE_SPAN(name, forms)                                                                   \
    NOINLINE void name##_dense_span(const host_span *span, partial *reduced) {                     \
        dispatch_span(OP(name), span, true, reduced);                                              \
    }                                                                                              \
    NOINLINE void name##_strided_span(const host_span *span, partial *reduced) {                   \
        dispatch_span(OP(name), span, false, reduced);                                             \
    }

#define DEFINE_ITEMS(name)                                                                         \
    static void name##_items(const blas1_call *call, const coefficients *k, int64_t first,         \
                             int64_t end) {                                                        \
        run_items(OP(name), call, k, first, end);                                                  \
    }

#define DEFINE_ALL_ENTRIES(name, forms)                                                            \
    DEFINE_SPAN(name, forms)                                                                       \
    NOINLINE blas1_status name##_fast_long(FAST_PARAMETERS) {                                      \
        return run_as_span(OP(name), name##_dense_span, n, (void *[]){p0, p1, p2, p3, p4}, true,   \
                           NULL);                                                                  \
    }                                                                                              \
    NOINLINE blas1_status name##_fast_strided_long(int64_t n, void *const *pointers,               \
                                                   const int64_t *incs) {                          \
        return run_as_span(OP(name), name##_strided_span, n, pointers, false, incs);               \
    }                                                                                              \
    static blas1_status name##_fast_strided(int64_t n, void *const *pointers,                      \
                                            const int64_t *incs) {                                 \
        return run_fast_strided(OP(name), name##_fast_strided_long, n, pointers, incs);            \
    }                                                                                              \
    static blas1_status name##_fast(FAST_PARAMETERS) {                                             \
        return run_fast(OP(name), name##_fast_long, n, (void *[]){p0, p1, p2, p3, p4});            \
    }                                                                                              \
    IF_BATCHED(forms)(DEFINE_ITEMS(name))

#define DEFINE_update DEFINE_ALL_ENTRIES
#define DEFINE_sum DEFINE_ALL_ENTRIES
#define DEFINE_fused DEFINE_ALL_ENTRIES
#define DEFINE_extreme DEFINE_ALL_ENTRIES
#define DEFINE_panel DEFINE_SPAN
#define DEFINE_combine(name, forms)                                                                \
    static void name##_combine(const host_combination *c, int64_t start, int64_t end) {            \
        combine_span(OP(name), c, start, end);                                                     \
    }
#define DEFINE_scalar(name, forms)                                                                 \
    static blas1_status name##_fast(FAST_PARAMETERS) {                                             \
        (void)n;                                                                                   \
        apply_scalar_formula_at(OP(name), vector_type(PRECISION), (void *[]){p0, p1, p2, p3, p4}); \
        return BLAS1_SUCCESS;                                                                      \
    }
#define DEFINE(name, number, sweep, precisions, forms, ...)                                        \
    IF_IN_PRECISION(precisions)(DEFINE_##sweep(name, forms))
ALL_OPERATIONS(DEFINE)

#define STORE_CASE(name, number, sweep, precisions, ...)                                           \
    IF_IN_PRECISION(precisions)(                                                                   \
        OPERATION_CASE(name, store_result(OP(name), call, reduced, index, place)))

INLINE void store_result(blas1_kernel kernel, const blas1_call *call, const partial *reduced,
                         int index, int64_t place) {
    const double addend = has_role(kernel, AS_ADDEND)
                              ? read_part(call->scalars[0].data, vector_type(PRECISION), 0)
                              : 0;
    if (info_of(kernel).results)
        store_encoded(call->result.data, place,
                      encode_result(kernel, reduced, index, addend, call->result.type));
}

static void store(const blas1_call *call, const partial *reduced, int index, int64_t place) {
    switch ((int)call->kernel) {
        ALL_OPERATIONS(STORE_CASE)
    default:
        break;
    }
}

#define LIST_SPAN(name, forms)                                                                     \
    .dense_span[OPERATION_##name] = name##_dense_span,                                             \
    .strided_span[OPERATION_##name] = name##_strided_span,
#define LIST_ALL_ENTRIES(name, forms)                                                              \
    LIST_SPAN(name, forms).fast[OPERATION_##name] = name##_fast,                                   \
                    .fast_strided[OPERATION_##name] = name##_fast_strided,                         \
                    IF_BATCHED(forms)(.items[OPERATION_##name] = name##_items, )
#define LIST_update LIST_ALL_ENTRIES
#define LIST_sum LIST_ALL_ENTRIES
#define LIST_fused LIST_ALL_ENTRIES
#define LIST_extreme LIST_ALL_ENTRIES
#define LIST_panel LIST_SPAN
#define LIST_combine(name, forms) .combine[OPERATION_##name] = name##_combine,
#define LIST_scalar(name, forms) .fast[OPERATION_##name] = name##_fast,
#define LIST(name, number, sweep, precisions, forms, ...)                                          \
    IF_IN_PRECISION(precisions)(LIST_##sweep(name, forms))

const kernel_table BLAS1_SYMBOL = {ALL_OPERATIONS(LIST).store = store, .short_limit = SHORT_LIMIT};
