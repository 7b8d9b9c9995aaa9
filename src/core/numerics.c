#include "core/numerics.h"

#include "core/normalize.h"

/* Reads one item's scalars from wherever they are, and makes its coefficients. */
static blas1_status read_coefficients(blas1_handle h, const blas1_call *call,
                                      const argument_list *list, int64_t item, coefficients *k) {
    scalar_copy copies[2][2] = {{{{0}}}}; /* of each scalar and its denominator */
    blas1_modifier modifiers[2] = {call->modifiers[0], call->modifiers[1]};
    blas1_status status = BLAS1_SUCCESS;
    int scalar = -1;
    for (const argument *a = list->at; a < list->at + list->first_vector && !status; a++) {
        const bool is_denominator = a->kind == ARGUMENT_DENOMINATOR;
        scalar += !is_denominator;
        status = blas1_read_scalar(h, a, item, &copies[scalar][is_denominator]);
        if (is_denominator)
            modifiers[scalar].denominator = &copies[scalar][1];
    }
    *k = fetch_coefficients(call->kernel, &copies[0][0], call->scalars[0].type, &copies[1][0],
                            call->scalars[scalar].type, modifiers, call->n);
    return status;
}

/* A zero numerator makes a ratio 0 over anything. */
static blas1_status has_nonzero_numerator(blas1_handle h, const argument *numerator, bool *found) {
    const int64_t count = has_many_items(numerator) ? numerator->count : 1;
    blas1_status status = BLAS1_SUCCESS;
    *found = false;
    for (int64_t item = 0; item < count && !status && !*found; item++) {
        scalar_copy copy = {{0}};
        status = blas1_read_scalar(h, numerator, item, &copy);
        *found = !number_is_zero(read_number(&copy, numerator->operand->type));
    }
    return status;
}

/* Whether the coefficients let an item of the argument play a part. */
static blas1_status plays_a_part(blas1_handle h, const blas1_call *call, const argument_list *list,
                                 const argument *a, numerics_side side, int64_t item, bool *plays) {
    const int factors = side == NUMERICS_OF_INPUTS ? a->roles & (TIMES_ALPHA | TIMES_BETA) : 0;
    *plays = true;
    if (a->kind == ARGUMENT_DENOMINATOR)
        return has_nonzero_numerator(h, a - 1, plays);
    if (a->kind != ARGUMENT_VECTOR || !(factors || has_flag(call->kernel, MAY_BE_IDENTITY)))
        return BLAS1_SUCCESS;
    coefficients k;
    const blas1_status status = read_coefficients(h, call, list, item, &k);
    *plays =
        !k.is_identity && (!factors || ((factors & TIMES_ALPHA) && !number_is_zero(k.value[0])) ||
                           ((factors & TIMES_BETA) && !number_is_zero(k.value[1])));
    return status;
}

static blas1_status check_argument(blas1_handle h, const blas1_call *call,
                                   const argument_list *list, const argument *a,
                                   numerics_side side) {
    /* An x whose alpha is 0 may be null, so the backend must not follow those pointers. */
    const bool may_be_null = skips_zero_alpha(call->kernel) && (a->roles & TIMES_ALPHA) &&
                             a->operand->indirect && has_item_scalars(call);
    const bool is_masked = (a->roles & (WHERE_NONZERO | WHERE_POSITIVE)) != 0;
    const argument *mask =
        is_masked ? &list->at[list->first_vector + (a->roles >> MASK_SHIFT & 3)] : NULL;
    nonfinite_search search;
    blas1_start_search(&search, a, mask, !may_be_null);
    /* Items may share one vector, and each has its own say in whether that plays a part. */
    const int64_t repeats = has_many_items(a) || !has_item_scalars(call) ? 1 : a->count;
    for (;;) {
        finding found;
        bool plays = false;
        blas1_status status = blas1_find_nonfinite(h, &search, &found);
        if (status || !found.what)
            return status;
        for (int64_t i = 0; i < repeats && !status && !plays; i++) {
            found.item += i > 0;
            status = plays_a_part(h, call, list, a, side, found.item, &plays);
        }
        if (status || plays)
            return status ? status : blas1_report_finding(h, side, a->name, found, a->count > 1);
    }
}

blas1_status blas1_check_numerics(blas1_handle h, const blas1_call *as_given, numerics_side side) {
    blas1_call call = *as_given;
    argument_list list;
    point_at_first_elements(call.kernel, &call);
    /* A real scalar may come in a complex type, whose imaginary part is ignored. */
    for (int i = 0; i < info_of(call.kernel).scalars; i++)
        if (has_bit(info_of(call.kernel).real_scalars, i) &&
            type_is_complex(call.scalars[i].type)) {
            call.scalars[i].type = part_type(call.scalars[i].type);
            call.scalars[i].stride *= 2;
        }
    blas1_list_arguments(&call, &list);
    blas1_status status = BLAS1_SUCCESS;
    for (const argument *a = list.at; a < list.at + list.count && !status; a++) {
        const bool counts = side == NUMERICS_OF_INPUTS
                                ? (a->roles & READ) && !(a->roles & PASSED_THROUGH)
                                : is_written(a);
        if (counts && a->operand->type <= BLAS1_TYPE_C64)
            status = check_argument(h, &call, &list, a, side);
    }
    return status;
}
