/* From a reduction's partial to the result that the caller sees. Include it after a `vec`. */
#ifndef BLAS1_OPS_RESULTS_H
#define BLAS1_OPS_RESULTS_H

#include "ops/ranks.h"
#include "ops/running_sums.h"

/* A result's bit pattern, ready to store: `parts` numbers of `part_size` bytes, each in the low
 * bits of its word. */
typedef struct encoded {
    uint64_t part[2];
    int parts, part_size;
    bool is_integer;
} encoded;

/* Finishes result number `index` of a partial, and rounds it to `type`. `addend` is the value of
 * the operation's AS_ADDEND scalar, if it has one. */
INLINE encoded encode_result(blas1_kernel kernel, const partial *reduced, int index, double addend,
                             blas1_type type) {
    encoded result = {{0, 0}, 1, 8, false};
    number value;
    if (info_of(kernel).sweep == SWEEP_extreme) {
        if (type == BLAS1_TYPE_I64) {
            result.part[0] = (uint64_t)reduced->index + 1;
            result.is_integer = true;
            return result;
        }
        value =
            make_number(value_of_rank(accumulator_kind_of(kernel), (real_bits)reduced->rank), 0);
        type = part_type(arithmetic_type(PRECISION));
    } else {
        const accumulator a = accumulator_of(kernel, PRECISION);
        value = finish_sum(a, reduced->sums + (ptrdiff_t)index * words_per_result(a));
        if (has_role(kernel, AS_ADDEND))
            value.re += addend;
        type = possible_type(type, natural_result_type(kernel, PRECISION));
    }
    const bool is_double = part_type(type) == BLAS1_TYPE_F64;
    result.parts = type_is_complex(type) ? 2 : 1;
    result.part_size = type_size(part_type(type));
    result.part[1] = is_double ? double_bits(value.im) : float_bits((float)value.im);
    if (result.part_size == 2)
        result.part[0] = (uint16_t)narrow_part((real)value.re, false);
    else
        result.part[0] = is_double ? double_bits(value.re) : float_bits((float)value.re);
    return result;
}

/* Stores a result as element `index` of an array of its type. */
INLINE void store_encoded(void *array, int64_t index, encoded result) {
    UNROLL
    for (int i = 0; i < 2; i++) {
        if (i >= result.parts)
            break;
        const int64_t place = index * result.parts + i;
        if (result.is_integer)
            ((int64_t *)array)[place] = (int64_t)result.part[i];
        else if (result.part_size == 2)
            ((uint16_t *)array)[place] = (uint16_t)result.part[i];
        else if (result.part_size == 4)
            ((float *)array)[place] = bits_float((uint32_t)result.part[i]);
        else
            ((double *)array)[place] = bits_double(result.part[i]);
    }
}

#endif
