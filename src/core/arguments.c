#include "core/arguments.h"

typedef struct named_operand {
    const char *name;
    int roles;
} named_operand;

#define NAMED_OPERANDS(none, n0, r0, n1, r1, n2, r2, n3, r3, n4, r4, ...)                          \
    {                                                                                              \
        {n0, r0}, {n1, r1}, {n2, r2}, {n3, r3}, {                                                  \
            n4, r4                                                                                 \
        }                                                                                          \
    }
#define NAMES_ENTRY(name, number, sweep, precisions, forms, vectors, scalars, ...)                 \
    [number] = {#name, WITH_OPERANDS(NAMED_OPERANDS, 0, vectors),                                  \
                WITH_OPERANDS(NAMED_OPERANDS, 0, scalars)},

static const struct {
    const char *name;
    named_operand vectors[BLAS1_MAX_SCALARS], scalars[BLAS1_MAX_SCALARS];
} operations[OPERATION_COUNT] = {ALL_OPERATIONS(NAMES_ENTRY)};

/* A descriptor that asks more than the sweeps can do does not compile. */
#define REQUIRE(name, rule, holds) typedef char name##_##rule[(holds) ? 1 : -1];
#define CHECK_INFO(name, sweep, is_batched, vectors, outputs, scalars, results, accumulator)       \
    REQUIRE(name, has_at_most_5_arguments, vectors + scalars + (results > 0) <= 5)                 \
    REQUIRE(name, has_at_most_4_vectors, vectors <= BLAS1_MAX_VECTORS)                             \
    REQUIRE(name, has_at_most_2_scalars, scalars <= 2 || sweep == SWEEP_scalar)                    \
    REQUIRE(name, has_at_most_2_vectors_if_batched, vectors <= 2 || !is_batched)                   \
    REQUIRE(name, has_results_if_it_reduces,                                                       \
            (results > 0) ==                                                                       \
                (sweep == SWEEP_sum || sweep == SWEEP_panel || sweep == SWEEP_extreme))            \
    REQUIRE(name, has_at_most_2_results, results <= 2)                                             \
    REQUIRE(name, only_reads_1_vector_with_this_accumulator,                                       \
            (vectors == 1 && outputs + scalars == 0) ||                                            \
                (accumulator != ACCUMULATE_ELEMENTS && accumulator < ACCUMULATE_NORM))
#define CHECK_DESCRIPTOR(name, number, sweep, precisions, forms, vectors, scalars, finish,         \
                         results, flags)                                                           \
    CHECK_INFO(name, SWEEP_##sweep, IS_BATCHED_##forms,                                            \
               WITH_OPERANDS(COUNT_WITH, UPDATED, vectors),                                        \
               WITH_OPERANDS(COUNT_WITH, WRITTEN, vectors),                                        \
               WITH_OPERANDS(COUNT_WITH, UPDATED, scalars), FIRST_OF results, SECOND_OF results)
ALL_OPERATIONS(CHECK_DESCRIPTOR) /* NOLINT(misc-redundant-expression) */

const char *blas1_kernel_name(blas1_kernel kernel) {
    return (unsigned)kernel < OPERATION_COUNT ? operations[kernel].name : "an unknown kernel";
}

static void list_scalar(const blas1_call *call, int i, argument_list *list) {
    const named_operand *named = &operations[call->kernel].scalars[i];
    const blas1_operand *scalar = &call->scalars[i];
    const bool on_host = call->pointer_mode == BLAS1_POINTER_MODE_HOST;
    const bool is_kept = (named->roles & READ_ONLY_IF_COMPLEX) && type_is_complex(scalar->type);
    list->at[list->count++] = (argument){.name = named->name,
                                         .operand = scalar,
                                         .kind = ARGUMENT_SCALAR,
                                         .roles = is_kept ? READ : named->roles,
                                         .on_host = on_host,
                                         .length = scalar_length(call->kernel, i),
                                         .count = call->count};
    if (i >= 2 || !call->modifiers[i].denominator)
        return;
    list->denominators[i] = (blas1_operand){
        .data = (void *)call->modifiers[i].denominator, .inc = 1, .type = scalar->type};
    list->at[list->count++] = (argument){.name = i ? "beta's denominator" : "alpha's denominator",
                                         .operand = &list->denominators[i],
                                         .kind = ARGUMENT_DENOMINATOR,
                                         .roles = READ,
                                         .on_host = on_host,
                                         .length = 1,
                                         .count = 1};
}

void blas1_list_arguments(const blas1_call *call, argument_list *list) {
    const op_info op = info_of(call->kernel);
    list->count = 0;
    for (int i = 0; i < op.scalars; i++)
        list_scalar(call, i, list);
    list->first_vector = list->count;
    for (int i = 0; i < op.vectors; i++)
        list->at[list->count++] = (argument){.name = operations[call->kernel].vectors[i].name,
                                             .operand = &call->vectors[i],
                                             .kind = ARGUMENT_VECTOR,
                                             .roles = operations[call->kernel].vectors[i].roles,
                                             .length = call->n,
                                             .count = serves_all_items(op, i) ? 1 : call->count};
    if (op.results)
        list->at[list->count++] =
            (argument){.name = "result",
                       .operand = &call->result,
                       .kind = ARGUMENT_RESULT,
                       .roles = WRITTEN,
                       .on_host = call->pointer_mode == BLAS1_POINTER_MODE_HOST,
                       .length = call->result.stride,
                       .count = call->count};
}

const char *blas1_type_name(blas1_type type) {
    static const char *const names[] = {"F16", "BF16", "F32", "F64", "C32", "C64", "I8",  "I16",
                                        "I32", "I64",  "U8",  "U16", "U32", "U64", "BOOL"};
    return (unsigned)type < (unsigned)LENGTH(names) ? names[type] : NULL;
}

void *blas1_item_address(const blas1_operand *operand, int64_t item) {
    return item_address(operand, item, type_size(operand->type));
}
