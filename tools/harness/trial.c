/* Laying out a trial's memory, and moving it to and from the backend. */
#include "harness/trial.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "harness/data.h"

constexpr int MARGIN_BYTES = 256;

static size_t bytes_of(const operand *o) {
    return (size_t)(o->elements * size_of(o->type));
}

static bool succeeded(trial *t, blas1_status status) {
    if (status)
        snprintf(t->complaint, sizeof t->complaint, "%s: %.300s", blas1_status_string(status),
                 blas1_last_error(t->handle));
    return !status;
}

static bool allocate(trial *t, bool on_host, size_t bytes, void **memory) {
    if (!on_host)
        return succeeded(t, blas1_malloc(t->handle, memory, bytes));
    *memory = malloc(bytes);
    return *memory != nullptr;
}

static void release(trial *t, bool on_host, void *memory) {
    if (on_host)
        free(memory);
    else
        blas1_free(t->handle, memory);
}

static bool open_operand(trial *t, operand *o) {
    const int64_t margin = MARGIN_BYTES / size_of(o->type);
    const int64_t reach = o->items > 1 ? (o->items - 1) * o->stride : 0;
    void *memory = nullptr;
    o->origin = margin + (reach < 0 ? -reach : 0);
    o->elements = 2 * margin + llabs(reach) + item_extent(o->length, o->inc);
    o->before = malloc(bytes_of(o));
    o->after = malloc(bytes_of(o));
    if (!o->before || !o->after ||
        !allocate(t, o->on_host, bytes_of(o) + (size_t)o->shift, &memory))
        return false;
    o->memory = (char *)memory + o->shift;
    /* All ones is a NaN in every type, so reading a gap spoils the result. */
    memset(o->before, 0xff, bytes_of(o));
    return !o->is_indirect ||
           allocate(t, o->on_host, sizeof(void *) * (size_t)(o->items > 0 ? o->items : 1),
                    &o->pointers);
}

static void lay_out_vectors(trial *t) {
    const problem *p = &t->problem;
    const routine *r = p->routine;
    const int count = vector_count(r);
    for (int i = 0; i < count; i++) {
        const blas1_type type = routine_vector_type(r);
        t->vectors[i] = (operand){.name = r->operation->vectors[i],
                                  .type = type,
                                  .length = p->n,
                                  .items = is_common_vector(r, i) ? 1 : p->count,
                                  .inc = p->incs[i],
                                  .stride = problem_stride(p, i),
                                  .is_indirect = r->form == BATCHED && !is_common_vector(r, i),
                                  .shift = p->offsets[i] * size_of(real_type(type))};
    }
    if (p->in_place && count > 1)
        t->vectors[count - 1].same_as = &t->vectors[count - 2];
}

static void lay_out_scalars(trial *t) {
    const problem *p = &t->problem;
    const routine *r = p->routine;
    const bool on_host = p->mode == BLAS1_POINTER_MODE_HOST;
    const bool for_each = has_scalar_per_item(p);
    for (int i = 0; i < scalar_count(r); i++) {
        const int length = scalar_length_of(r, i);
        const int gap =
            r->operation->scalar_layout == SCALARS_IN_PACKED_ARRAY ? 0 : (int)(p->seed % 2);
        t->scalars[i] = (operand){.name = r->operation->scalars[i],
                                  .type = routine_scalar_type(r, i),
                                  .length = length,
                                  .items = for_each ? p->count : 1,
                                  .inc = 1,
                                  .stride = for_each ? length + gap : 0,
                                  .on_host = on_host,
                                  .is_indirect = scalars_follow_form(r) && r->form == BATCHED};
        if (takes_ratio(r) && i < 2 && p->seed % 4 != 3)
            t->denominators[i] = (operand){.name = "denominator",
                                           .type = t->scalars[i].type,
                                           .length = 1,
                                           .items = 1,
                                           .inc = 1,
                                           .on_host = on_host};
    }
    if (r->operation->results)
        t->result = (operand){.name = "result",
                              .type = routine_result_type(r),
                              .length = r->operation->results,
                              .items = p->count,
                              .inc = 1,
                              .stride = r->operation->results,
                              .on_host = on_host};
}

static char *item_start(const operand *o, int64_t item) {
    return o->memory + (o->origin + item * o->stride) * size_of(o->type);
}

static void *as_argument(const operand *o) {
    return !o->name ? nullptr : o->is_indirect ? o->pointers : item_start(o, 0);
}

static void fill_arguments(trial *t) {
    arguments *a = &t->arguments;
    a->handle = t->handle;
    a->n = t->problem.n;
    a->count = t->problem.count;
    for (int i = 0; i < MAX_VECTORS; i++) {
        const operand *o = t->vectors[i].same_as ? t->vectors[i].same_as : &t->vectors[i];
        a->vectors[i] = as_argument(o);
        a->incs[i] = o->inc;
        a->strides[i] = o->stride;
    }
    for (int i = 0; i < MAX_SCALARS; i++) {
        a->scalars[i] = as_argument(&t->scalars[i]);
        a->scalar_strides[i] = t->scalars[i].stride;
    }
    for (int i = 0; i < 2; i++)
        a->ratios[i] = (blas1_ratio){a->scalars[i], as_argument(&t->denominators[i]),
                                     (int)(t->problem.seed >> (2 + i) & 1)};
    a->result = as_argument(&t->result);
    set_type_arguments(t->problem.routine, a);
}

bool open_trial(trial *t, blas1_handle handle, const problem *p) {
    operand *list[MAX_TRIAL_OPERANDS];
    *t = (trial){.problem = *p, .handle = handle, .complaint = "out of memory"};
    lay_out_vectors(t);
    lay_out_scalars(t);
    const int count = list_operands(t, list);
    for (int i = 0; i < count; i++)
        if (!open_operand(t, list[i]))
            return false;
    fill_arguments(t);
    make_up_data(t);
    t->complaint[0] = '\0';
    return true;
}

static bool send(trial *t, bool on_host, void *to, const void *from, size_t bytes) {
    if (on_host)
        memcpy(to, from, bytes);
    return on_host || succeeded(t, blas1_set_vector(t->handle, (int64_t)bytes, 1, from, 1, to, 1));
}

static bool send_pointers(trial *t, const operand *o) {
    const size_t count = (size_t)(o->items > 0 ? o->items : 1);
    void **pointers = malloc(sizeof(void *) * count);
    for (size_t i = 0; pointers && i < count; i++)
        pointers[i] = item_start(o, (int64_t)i);
    const bool sent =
        pointers && send(t, o->on_host, o->pointers, pointers, sizeof(void *) * count);
    free(pointers);
    return sent;
}

bool load_trial(trial *t) {
    operand *list[MAX_TRIAL_OPERANDS];
    const int count = list_operands(t, list);
    const int64_t scalar_stride =
        may_have_item_scalars(t->problem.routine) ? t->scalars[0].stride : 0;
    bool ok = succeeded(t, blas1_set_pointer_mode(t->handle, t->problem.mode)) &&
              succeeded(t, blas1_set_batch_scalar_stride(t->handle, scalar_stride));
    for (int i = 0; i < count && ok; i++)
        ok = send(t, list[i]->on_host, list[i]->memory, list[i]->before, bytes_of(list[i])) &&
             (!list[i]->is_indirect || send_pointers(t, list[i]));
    return ok;
}

bool fetch_trial(trial *t) {
    operand *list[MAX_TRIAL_OPERANDS];
    const int count = list_operands(t, list);
    bool ok = true;
    /* Host operands come first. A copy from the device waits for the stream, which would hide a
     * call that returned before its results were ready. */
    for (int i = 0; i < count; i++)
        if (list[i]->on_host)
            memcpy(list[i]->after, list[i]->memory, bytes_of(list[i]));
    for (int i = 0; i < count && ok; i++)
        if (!list[i]->on_host)
            ok = succeeded(t, blas1_get_vector(t->handle, (int64_t)bytes_of(list[i]), 1,
                                               list[i]->memory, 1, list[i]->after, 1));
    return ok;
}

bool run_trial(trial *t) {
    return load_trial(t) && succeeded(t, t->problem.routine->invoke(&t->arguments)) &&
           fetch_trial(t) && judge_trial(t);
}

void close_trial(trial *t) {
    operand *list[MAX_TRIAL_OPERANDS];
    const int count = list_operands(t, list);
    for (int i = 0; i < count; i++) {
        operand *o = list[i];
        free(o->before);
        free(o->after);
        free(o->cells);
        release(t, o->on_host, o->memory ? o->memory - o->shift : nullptr);
        release(t, o->on_host, o->pointers);
    }
}
