/* What each routine takes, as the manual describes it. */
#include <string.h>

#include "harness/routines.h"
#include "harness/values.h"

static const family_traits traits[FAMILY_COUNT] = {
    [AXPY] = {"axpy", {"x", "y"}, {"alpha"}, 3, 2, 0},
    [SCAL] = {"scal", {"x"}, {"alpha"}, 1, 1, 0},
    [COPY] = {"copy", {"x", "y"}, {NULL}, 1, 2, 0},
    [SWAP] = {"swap", {"x", "y"}, {NULL}, 3, 3, 0},
    [ROT] = {"rot", {"x", "y"}, {"c", "s"}, 3, 3, 0},
    [ROTM] = {"rotm", {"x", "y"}, {"param"}, 3, 3, 0},
    [FILL] = {"fill", {"x"}, {"alpha"}, 0, 1, 0},
    [AXPBY] = {"axpby", {"x", "y"}, {"alpha", "beta"}, 3, 2, 0},
    [WAXPBY] = {"waxpby", {"x", "y", "w"}, {"alpha", "beta"}, 3, 4, 0},
    [MUL] = {"mul", {"x", "y", "z"}, {NULL}, 3, 4, 0},
    [DIV] = {"div", {"x", "y", "z"}, {NULL}, 3, 4, 0},
    [RSCL] = {"rscl", {"x"}, {"alpha"}, 1, 1, 0},
    [CG_UPDATE] = {"cg_update", {"r", "p", "x"}, {"alpha", "beta"}, 7, 6, 0},
    [MAXPY] = {"maxpy", {"x", "y"}, {"alpha"}, 3, 2, 0},
    [ABS] = {"abs", {"x", "z"}, {NULL}, 1, 2, 0},
    [REACHES] = {"reaches", {"x", "z"}, {"alpha"}, 1, 2, 0},
    [DIV_OR] = {"div_or", {"x", "y", "z"}, {"alpha"}, 3, 4, 0},
    [INVERT] = {"invert", {"x", "z"}, {NULL}, 3, 2, 1},
    [VIOLATIONS] = {"violations", {"c", "x", "z"}, {NULL}, 3, 4, 1},
    [WSUMSQ_IF] = {"wsumsq_if", {"x", "w", "mask"}, {NULL}, 7, 0, 1},
    [ASUM] = {"asum", {"x"}, {NULL}, 1, 0, 1},
    [NRM2] = {"nrm2", {"x"}, {NULL}, 1, 0, 1},
    [DOT] = {"dot", {"x", "y"}, {NULL}, 3, 0, 1},
    [DOTC] = {"dotc", {"x", "y"}, {NULL}, 3, 0, 1},
    [SDSDOT] = {"sdsdot", {"x", "y"}, {"sb"}, 3, 0, 1},
    [SUM] = {"sum", {"x"}, {NULL}, 1, 0, 1},
    [SUMSQ] = {"sumsq", {"x"}, {NULL}, 1, 0, 1},
    [WSUMSQ] = {"wsumsq", {"x", "w"}, {NULL}, 3, 0, 1},
    [AXPY_DOT] = {"axpy_dot", {"x", "y", "z"}, {"alpha"}, 7, 2, 1},
    [DOT2] = {"dot2", {"x", "y", "u", "v"}, {NULL}, 15, 0, 2},
    [MDOT] = {"mdot", {"x", "y"}, {NULL}, 3, 0, 1},
    [IAMAX] = {"iamax", {"x"}, {NULL}, 1, 0, 1},
    [IAMIN] = {"iamin", {"x"}, {NULL}, 1, 0, 1},
    [AMAX] = {"amax", {"x"}, {NULL}, 1, 0, 1},
    [AMIN] = {"amin", {"x"}, {NULL}, 1, 0, 1},
    [MAX] = {"max", {"x"}, {NULL}, 1, 0, 1},
    [MIN] = {"min", {"x"}, {NULL}, 1, 0, 1},
    [ROTG] = {"rotg", {NULL}, {"a", "b", "c", "s"}, 0, 0, 0},
    [ROTMG] = {"rotmg", {NULL}, {"d1", "d2", "x1", "y1", "param"}, 0, 0, 0},
};

const family_traits *traits_of(const routine *r) {
    return &traits[r->family];
}

const routine *find_routine(const char *name, const char *types) {
    for (int i = 0; i < routine_count; i++)
        if (strcmp(routines[i].name, name) == 0 &&
            (!types || strcmp(routines[i].types, types) == 0))
            return &routines[i];
    return NULL;
}

static int count_names(const char *const *names, int most) {
    int count = 0;
    while (count < most && names[count])
        count++;
    return count;
}

int vector_count(const routine *r) {
    return count_names(traits_of(r)->vectors, MOST_VECTORS);
}

int scalar_count(const routine *r) {
    return count_names(traits_of(r)->scalars, MOST_SCALARS);
}

bool is_mixed(const routine *r) {
    return strstr(r->name, "_ex") != NULL;
}

bool takes_ratio(const routine *r) {
    return strstr(r->name, "_ratio") != NULL;
}

bool skips_nonpositive_increment(const routine *r) {
    return r->family == ASUM || r->family == IAMAX || r->family == IAMIN || r->family == SCAL;
}

bool may_have_item_scalars(const routine *r) {
    return r->form != PLAIN && (r->family == AXPY || r->family == AXPBY || r->family == SCAL ||
                                r->family == FILL || r->family == ROT);
}

bool scalars_follow_form(const routine *r) {
    return r->family == ROTM || r->family == ROTG || r->family == ROTMG;
}

int scalar_length_of(const routine *r, int i) {
    return strcmp(traits_of(r)->scalars[i], "param") == 0 ? 5 : 1;
}

bool is_common_vector(const routine *r, int i) {
    return (r->family == MDOT && i == 0) || (r->family == MAXPY && i == 1);
}

blas1_type letter_type(char letter) {
    static const char letters[] = "hbsdcz";
    return (blas1_type)(strchr(letters, letter) - letters);
}

/* One letter means that every type is the same. Of three, alpha's comes before the vectors'. */
static bool alpha_comes_first(const routine *r) {
    return r->types[1] && (r->family == AXPY || r->family == SCAL || takes_ratio(r));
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
    const bool is_cosine =
        (r->family == ROT && i == 0 && !is_mixed(r)) || (r->family == ROTG && i == 2);
    return is_cosine ? real_type(other_type(r)) : other_type(r);
}

blas1_type routine_result_type(const routine *r) {
    if (takes_ratio(r))
        return routine_vector_type(r);
    return r->family == IAMAX || r->family == IAMIN ? BLAS1_TYPE_I64 : other_type(r);
}

void set_type_arguments(const routine *r, arguments *a) {
    a->x_type = a->y_type = routine_vector_type(r);
    a->other_type = other_type(r);
    a->execution_type = routine_execution_type(r);
}
