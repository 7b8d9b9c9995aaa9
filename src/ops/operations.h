/* Queries on the descriptors. Code outside ops/definitions asks what properties an operation has,
 * and never which operation it is. */
#ifndef BLAS1_OPS_OPERATIONS_H
#define BLAS1_OPS_OPERATIONS_H

#include "ops/definitions.h"
#include "ops/descriptor.h"
#include "ops/operand.h"

#define NUMBER_ENTRY(name, number, ...) OPERATION_##name = (number),
#define POSITION_ENTRY(name, ...) POSITION_OF_##name,
enum { ALL_OPERATIONS(NUMBER_ENTRY) };
enum { ALL_OPERATIONS(POSITION_ENTRY) OPERATION_COUNT };

/* An operation's kernel, as in OP(axpy). */
#define OP(name) ((blas1_kernel)OPERATION_##name)

/* For switches that the descriptors generate. */
#define OPERATION_CASE(name, statement)                                                            \
    case OPERATION_##name:                                                                         \
        statement;                                                                                 \
        break;

#define INFO_ENTRY(name, ...) [OPERATION_##name] = OP_INFO(name, __VA_ARGS__),
#define INFO_CASE(name, ...)                                                                       \
    case OPERATION_##name:                                                                         \
        return OP_INFO(name, __VA_ARGS__);

INLINE op_info info_of(blas1_kernel kernel) {
#if defined(__cplusplus) /* in GPU code, only a switch folds to constants */
    switch ((int)kernel) {
        ALL_OPERATIONS(INFO_CASE)
    default:
        return {};
    }
#else
    static const op_info infos[OPERATION_COUNT] = {ALL_OPERATIONS(INFO_ENTRY)};
    return infos[kernel];
#endif
}

/* info_of for the inner loops. A panel or combine sweep works on the common vector and PANEL others
 * at once, so it has more vectors, scalars and results than its descriptor lists. */
INLINE op_info sweep_info_of(blas1_kernel kernel) {
    op_info op = info_of(kernel);
    if (op.sweep == SWEEP_panel || op.sweep == SWEEP_combine) {
        op.vectors = MAX_OPERANDS;
        op.reads = (1 << MAX_OPERANDS) - 1;
        op.writes = op.sweep == SWEEP_combine;
        op.scalars *= PANEL;
        op.results *= PANEL;
    }
    return op;
}

INLINE bool has_bit(unsigned mask, int index) {
    return (mask >> index & 1) != 0;
}

INLINE bool has_flag(blas1_kernel kernel, int flag) {
    return (info_of(kernel).flags & flag) != 0;
}

/* Whether any operand has one of these roles. */
INLINE bool has_role(blas1_kernel kernel, int roles) {
    return (info_of(kernel).roles & roles) != 0;
}

INLINE accumulator_kind accumulator_kind_of(blas1_kernel kernel) {
    return (accumulator_kind)info_of(kernel).accumulator;
}

INLINE bool is_panel(blas1_kernel kernel) {
    return info_of(kernel).sweep == SWEEP_panel;
}

INLINE bool is_combination(blas1_kernel kernel) {
    return info_of(kernel).sweep == SWEEP_combine;
}

INLINE bool moves_bits(blas1_kernel kernel) {
    return has_flag(kernel, MOVES_BITS);
}

/* Whether all the batch items share vector i, as they do mdot's x and maxpy's y. */
INLINE bool serves_all_items(op_info op, int i) {
    return op.sweep == (i == 0 ? SWEEP_panel : SWEEP_combine);
}

/* The vector that a sweep aligns its accesses to. That is the first output if there is one, since a
 * store that straddles two cache lines costs more than such a load. */
INLINE int leading_operand(op_info op) {
    return op.writes == 0 || has_bit(op.writes, 0) ? 0 : has_bit(op.writes, 1) ? 1 : 2;
}

/* The order in which a sweep stores its `count` vectors. It matters if two outputs are the same. */
INLINE int nth_stored(blas1_kernel kernel, int nth, int count) {
    return has_flag(kernel, STORES_FIRST_TO_LAST) ? nth : count - 1 - nth;
}

/* Whether a batch can have scalars for each item. */
INLINE bool takes_item_scalars(blas1_kernel kernel) {
    const op_info op = info_of(kernel);
    return op.sweep == SWEEP_update && op.is_batched && op.scalars;
}

/* Whether a zero alpha leaves nothing to do, so that the vector which it multiplies may be null. */
INLINE bool skips_zero_alpha(blas1_kernel kernel) {
    return has_flag(kernel, MAY_BE_IDENTITY) && has_role(kernel, TIMES_ALPHA);
}

/* Whether an increment that is not positive is a quick return, as in every BLAS. */
INLINE bool needs_positive_increment(blas1_kernel kernel, bool returns_index) {
    return has_flag(kernel, NEEDS_POSITIVE_INCREMENT) || returns_index;
}

INLINE blas1_type vector_type(blas1_precision precision) {
    return precision == BLAS1_PRECISION_SD ? BLAS1_TYPE_F32 : (blas1_type)precision;
}

INLINE blas1_type arithmetic_type(blas1_precision precision) {
    return precision == BLAS1_PRECISION_SD ? BLAS1_TYPE_F64
           : precision < BLAS1_PRECISION_S ? BLAS1_TYPE_F32
                                           : (blas1_type)precision;
}

/* The type that scalar `index` has unless its routine says otherwise. */
INLINE blas1_type natural_scalar_type(blas1_kernel kernel, blas1_precision precision, int index) {
    const op_info op = info_of(kernel);
    const blas1_type type = op.sweep == SWEEP_scalar || has_role(kernel, AS_ADDEND)
                                ? vector_type(precision)
                                : arithmetic_type(precision);
    return has_bit(op.real_scalars, index) ? part_type(type) : type;
}

/* The result's type unless its routine says otherwise. A search's result is an index. */
INLINE blas1_type natural_result_type(blas1_kernel kernel, blas1_precision precision) {
    const accumulator_kind kind = accumulator_kind_of(kernel);
    const bool is_real = (kind == ACCUMULATE_REALS || kind == ACCUMULATE_NORM) &&
                         !has_flag(kernel, HAS_ELEMENT_RESULT);
    if (info_of(kernel).sweep == SWEEP_extreme)
        return BLAS1_TYPE_I64;
    if (has_role(kernel, AS_ADDEND))
        return vector_type(precision);
    return is_real ? part_type(arithmetic_type(precision)) : arithmetic_type(precision);
}

/* How many elements scalar `index` has. */
INLINE int scalar_length(blas1_kernel kernel, int index) {
    return has_role(kernel, AS_PARAM) && index == info_of(kernel).scalars - 1 ? PARAM_LENGTH : 1;
}

#endif
