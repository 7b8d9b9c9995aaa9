#include "harness/judge.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "harness/oracle.h"

static bool load_cells(operand *o) {
    free(o->cells);
    o->cells = calloc((size_t)o->elements, sizeof(cell));
    for (int64_t item = 0; o->cells && item < o->items; item++)
        for (int64_t i = 0; i < o->length; i++) {
            const int64_t at = position_of(o, item, i);
            o->cells[at].v = get_value(o->before, o->type, at);
        }
    return o->cells != nullptr;
}

/* The error as a share of the slack. Infinity may stand for a value that is out of range. */
static long double share_of_slack(long double got, long double wanted, long double slack,
                                  blas1_type type) {
    if (got == wanted || (isnan(got) && isnan(wanted)))
        return 0;
    if (isinf(got) && isfinite(wanted) && (got > 0 ? wanted : -wanted) + slack >= largest_of(type))
        return 0;
    if (!isfinite(got) || !isfinite(wanted))
        return INFINITY;
    /* The slack is infinite or NaN only if the element's other part is, and then any value passes.
     */
    return isfinite(slack) ? fabsl(got - wanted) / slack : 0;
}

static bool is_unchanged(trial *t, const operand *o, int64_t at) {
    const int size = size_of(o->type);
    if (memcmp(o->before + at * size, o->after + at * size, (size_t)size) == 0)
        return true;
    snprintf(t->complaint, sizeof t->complaint, "%s[%" PRId64 "] must not change, but did", o->name,
             at - o->origin);
    return false;
}

static bool is_right(trial *t, const operand *o, int64_t at) {
    const cell *c = &o->cells[at];
    value got = get_value(o->after, o->type, at);
    if (o->may_be_nan)
        got = (value){isnan(got.re) ? c->v.re : got.re, isnan(got.im) ? c->v.im : got.im};
    const long double re = share_of_slack(got.re, c->v.re, c->slack, o->type);
    const long double im =
        share_of_slack(got.im, is_complex(o->type) ? c->v.im : 0, c->slack, o->type);
    const double error = (double)(re > im ? re : im);
    t->error = error > t->error ? error : t->error;
    if (error <= 1)
        return true;
    snprintf(t->complaint, sizeof t->complaint,
             "%s[%" PRId64 "] is (%.17Lg, %.17Lg), but should be within %.3Lg of (%.17Lg, %.17Lg)",
             o->name, at - o->origin, got.re, got.im, c->slack, c->v.re, c->v.im);
    return false;
}

bool judge_trial(trial *t) {
    operand *list[MAX_TRIAL_OPERANDS];
    const int count = list_operands(t, list);
    snprintf(t->complaint, sizeof t->complaint, "out of memory");
    for (int i = 0; i < count; i++)
        if (!load_cells(list[i]))
            return false;
    run_oracle(t);
    t->error = 0;
    for (int i = 0; i < count; i++)
        for (int64_t at = 0; at < list[i]->elements; at++)
            if (!(list[i]->cells[at].is_written ? is_right(t, list[i], at)
                                                : is_unchanged(t, list[i], at)))
                return false;
    t->complaint[0] = '\0';
    return true;
}

bool trial_is_untouched(trial *t) {
    operand *list[MAX_TRIAL_OPERANDS];
    const int count = list_operands(t, list);
    for (int i = 0; i < count; i++)
        for (int64_t at = 0; at < list[i]->elements; at++)
            if (!is_unchanged(t, list[i], at))
                return false;
    return true;
}
