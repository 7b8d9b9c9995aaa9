#include "harness/problem.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

problem simple_problem(const routine *r, int64_t n, int64_t count) {
    return (problem){.routine = r,
                     .n = n,
                     .count = r->form == PLAIN ? 1 : count,
                     .incs = {1, 1, 1, 1},
                     .strides = {PACKED, PACKED, PACKED, PACKED},
                     .seed = 1};
}

int64_t item_extent(int64_t n, int64_t inc) {
    return n > 0 ? (n - 1) * llabs(inc) + 1 : 1;
}

int64_t problem_stride(const problem *p, int vector) {
    if (p->routine->form == PLAIN || is_common_vector(p->routine, vector))
        return 0;
    return p->strides[vector] == PACKED ? item_extent(p->n, p->incs[vector]) : p->strides[vector];
}

bool has_scalar_per_item(const problem *p) {
    return scalars_follow_form(p->routine) ||
           p->routine->operation->scalar_layout == SCALARS_IN_PACKED_ARRAY ||
           (p->item_scalars && may_have_item_scalars(p->routine));
}

void describe_problem(const problem *p, char *text, size_t size) {
    static const char *const data_names[] = {"uniform", "integers", "special", "extreme"};
    char alpha[48] = "";
    if (p->has_alpha)
        snprintf(alpha, sizeof alpha, " --alpha %.17g", p->alpha);
    snprintf(text, size,
             "--routine %s --types %s --n %" PRId64 " --count %" PRId64 " --inc %" PRId64
             ",%" PRId64 ",%" PRId64 ",%" PRId64 " --stride %" PRId64 ",%" PRId64
             " --offset %d,%d,%d,%d"
             " --pointer-mode %s --data %s --seed %" PRIu64 "%s%s%s",
             p->routine->name, p->routine->types, p->n, p->count, p->incs[0], p->incs[1],
             p->incs[2], p->incs[3], problem_stride(p, 0), problem_stride(p, 1), p->offsets[0],
             p->offsets[1], p->offsets[2], p->offsets[3],
             p->mode == BLAS1_POINTER_MODE_HOST ? "host" : "device", data_names[p->data], p->seed,
             p->item_scalars ? " --item-scalars" : "", p->in_place ? " --in-place" : "", alpha);
}
