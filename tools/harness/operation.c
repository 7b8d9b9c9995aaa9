#include "harness/operation.h"

#include <string.h>

#include "harness/values.h"

static int count_names(const char *const *names, int limit) {
    int count = 0;
    while (count < limit && names[count])
        count++;
    return count;
}

int vector_count(const routine *r) {
    return count_names(r->operation->vectors, MAX_VECTORS);
}

int scalar_count(const routine *r) {
    return count_names(r->operation->scalars, MAX_SCALARS);
}

bool is_mixed(const routine *r) {
    return strstr(r->name, "_ex") != nullptr;
}

bool takes_ratio(const routine *r) {
    return strstr(r->name, "_ratio") != nullptr;
}

bool skips_nonpositive_increment(const routine *r) {
    return r->operation->skips_nonpositive_increment;
}

bool may_have_item_scalars(const routine *r) {
    return r->form != PLAIN && r->operation->scalar_layout == SCALARS_BY_SETTING;
}

bool scalars_follow_form(const routine *r) {
    return r->operation->scalar_layout == SCALARS_LIKE_VECTORS;
}

int scalar_length_of(const routine *r, int i) {
    return r->operation->param_scalars >> i & 1 ? 5 : 1;
}

bool is_common_vector(const routine *r, int i) {
    return r->operation->common_vectors >> i & 1;
}

blas1_type letter_type(char letter) {
    static const char letters[] = "hbsdcz";
    return (blas1_type)(strchr(letters, letter) - letters);
}

/* `types` is one letter if every type is the same. Otherwise it is three: the vectors' type and the
 * scalars' or result's, in an order that depends on the routine, and then the execution type. */
static bool alpha_comes_first(const routine *r) {
    return r->types[1] && (r->operation->lists_alpha_first || takes_ratio(r));
}

blas1_type routine_vector_type(const routine *r) {
    return letter_type(r->types[alpha_comes_first(r)]);
}

static blas1_type other_type(const routine *r) {
    return letter_type(r->types[r->types[1] && !alpha_comes_first(r)]);
}

blas1_type routine_execution_type(const routine *r) {
    return letter_type(r->types[r->types[1] ? 2 : 0]);
}

blas1_type routine_scalar_type(const routine *r, int i) {
    const unsigned real_scalars =
        is_mixed(r) ? r->operation->real_scalars_ex : r->operation->real_scalars;
    return real_scalars >> i & 1 ? real_type(other_type(r)) : other_type(r);
}

blas1_type routine_result_type(const routine *r) {
    if (takes_ratio(r))
        return routine_vector_type(r);
    return r->operation->returns_index ? BLAS1_TYPE_I64 : other_type(r);
}

void set_type_arguments(const routine *r, arguments *a) {
    a->x_type = a->y_type = routine_vector_type(r);
    a->other_type = other_type(r);
    a->execution_type = routine_execution_type(r);
}
