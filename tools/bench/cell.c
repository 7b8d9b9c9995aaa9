/* Checking and timing one routine at one size. */
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "bench/bench.h"

constexpr int MAX_PEER_ITEMS = 2000; /* in a loop of GPU launches */

/* The same call on several sets of vectors, taken in turn so that none is in cache. */
typedef struct workload {
    const routine *routine;
    arguments first;  /* for set 0 */
    arguments direct; /* the same with addresses for pointer arrays, and strides in bytes */
    int64_t set_bytes, sets, next_set;
    int64_t set_steps[MAX_VECTORS], result_step;
} workload;

static void take_next_set(workload *w, const arguments *first, const int64_t *steps, arguments *a) {
    for (int i = 0; i < MAX_VECTORS; i++)
        a->vectors[i] = (char *)first->vectors[i] + w->next_set * (steps ? steps[i] : w->set_bytes);
    w->next_set = w->next_set + 1 == w->sets ? 0 : w->next_set + 1;
}

static int run_native(const contender *c, int64_t repeats) {
    workload *w = c->work;
    arguments a = w->first;
    blas1_status (*const invoke)(const arguments *) = w->routine->invoke;
    int failed = 0;
    if (w->sets == 1)
        for (; repeats > 0; repeats--)
            failed |= (int)invoke(&a);
    for (; repeats > 0; repeats--) {
        take_next_set(w, &w->first, w->set_steps, &a);
        failed |= (int)invoke(&a);
    }
    return failed;
}

/* A peer does a batch as a loop of plain calls. */
static int run_peer(const contender *c, int64_t repeats) {
    workload *w = c->work;
    arguments a = w->direct;
    const peer_call call = c->call;
    int failed = 0;
    if (w->sets == 1 && a.count == 1)
        for (; repeats > 0; repeats--)
            failed |= call.invoke(&call, &a);
    for (; repeats > 0; repeats--) {
        a = w->direct;
        take_next_set(w, &w->direct, nullptr, &a);
        for (int64_t item = 0; item < a.count; item++) {
            failed |= call.invoke(&call, &a);
            a.vectors[0] = (char *)a.vectors[0] + a.strides[0];
            a.vectors[1] = (char *)a.vectors[1] + a.strides[1];
            a.scalars[0] = (char *)a.scalars[0] + a.scalar_strides[0];
            a.result = (char *)a.result + w->result_step;
        }
    }
    return failed;
}

static int64_t round_up(int64_t bytes, int64_t multiple) {
    return (bytes + multiple - 1) / multiple * multiple;
}

/* Takes an aligned piece off the front of `rest`. */
static char *carve(char **rest, int64_t bytes) {
    char *piece = *rest;
    *rest += round_up(bytes, 256);
    return piece;
}

static void place_vectors(session *s, const problem *p, workload *w) {
    const routine *r = p->routine;
    const blas1_type type = routine_vector_type(r);
    const int size = size_of(type);
    int64_t starts[MAX_VECTORS] = {};
    w->set_bytes = 256;
    for (int i = 0; i < vector_count(r); i++) {
        const int64_t reach = (p->count - 1) * problem_stride(p, i);
        starts[i] = w->set_bytes + (int64_t)p->offsets[i] * size_of(real_type(type)) +
                    (reach < 0 ? -reach * size : 0);
        w->set_bytes = round_up(
            starts[i] + (item_extent(p->n, p->incs[i]) + (reach > 0 ? reach : 0)) * size, 256);
    }
    w->sets = vector_count(r) ? count_sets(s, w->set_bytes) : 1;
    char *memory = reserve(s, &s->vectors, w->sets * w->set_bytes);
    fill_random(s, memory, type, w->sets * w->set_bytes);
    for (int i = 0; i < MAX_VECTORS; i++) {
        const int source = p->in_place && i > 0 && i == vector_count(r) - 1 ? i - 1 : i;
        w->first.vectors[i] = w->direct.vectors[i] = memory + starts[source];
        w->first.incs[i] = w->direct.incs[i] = p->incs[source];
        w->first.strides[i] = problem_stride(p, source);
        w->direct.strides[i] = w->first.strides[i] * size;
        w->set_steps[i] = w->set_bytes;
    }
}

/* An array of `count` pointers for each set, `step` bytes apart from `first` on. */
static void write_pointers(const session *s, bool on_host, void *array, char *first, int64_t step,
                           int64_t count, int64_t sets, int64_t set_bytes) {
    const int64_t bytes = (int64_t)sizeof(void *) * count * sets;
    char **pointers = on_host ? array : malloc((size_t)bytes);
    if (!pointers)
        die("out of memory");
    for (int64_t set = 0; set < sets; set++)
        for (int64_t i = 0; i < count; i++)
            pointers[set * count + i] = first + set * set_bytes + i * step;
    if (!on_host) {
        upload(s, array, pointers, bytes);
        free(pointers);
    }
}

/* Values under which vectors neither blow up nor die away, however often the call is made. */
static value steady_scalar(const problem *p, int scalar, int i) {
    static const long double rotation[] = {-1, 0.6L, -0.8L, 0.8L, 0.6L};
    const bool is_real = !is_complex(routine_scalar_type(p->routine, scalar));
    if (p->has_alpha && scalar == 0 && i == 0)
        return (value){p->alpha, 0};
    if (is_operation(p->routine, "rotm"))
        return (value){rotation[i], 0};
    if (is_operation(p->routine, "scal") || is_operation(p->routine, "rscl"))
        return is_real ? (value){-1, 0} : (value){0.6L, 0.8L};
    if (is_operation(p->routine, "rot") && scalar == 1)
        return is_real ? (value){0.8L, 0} : (value){0.48L, 0.64L};
    return (value){0.6L, is_operation(p->routine, "rot") ? 0 : 0.3L};
}

static void place_scalar(session *s, const problem *p, workload *w, int i, char **device,
                         char **host) {
    const routine *r = p->routine;
    const blas1_type type = routine_scalar_type(r, i);
    const bool on_host = p->mode == BLAS1_POINTER_MODE_HOST;
    const int length = scalar_length_of(r, i);
    const int64_t items = has_scalar_per_item(p) ? p->count : 1;
    const int64_t item_bytes = (int64_t)length * size_of(type);
    char *values = carve(host, items * item_bytes);
    for (int64_t j = 0; j < length; j++)
        put_value(values, type, j, steady_scalar(p, i, (int)j));
    for (int64_t item = 1; item < items; item++)
        memcpy(values + item * item_bytes, values, (size_t)item_bytes);
    char *memory = on_host ? values : carve(device, items * item_bytes);
    if (!on_host)
        upload(s, memory, values, items * item_bytes);
    w->first.scalars[i] = w->direct.scalars[i] = memory;
    w->first.scalar_strides[i] = items > 1 ? length : 0;
    w->direct.scalar_strides[i] = items > 1 ? item_bytes : 0;
    if (i < 2)
        w->first.ratios[i] = (blas1_ratio){memory, nullptr, 1};
    if (r->form == BATCHED && scalars_follow_form(r)) {
        w->first.scalars[i] = carve(on_host ? host : device, (int64_t)sizeof(void *) * items);
        write_pointers(s, on_host, w->first.scalars[i], memory, item_bytes, items, 1, 0);
    }
}

/* Returns host memory, to be freed after the timing. */
static char *lay_out(session *s, const problem *p, workload *w) {
    const routine *r = p->routine;
    const int64_t array_bytes = (int64_t)sizeof(void *) * p->count;
    *w = (workload){.routine = r, .first = {.handle = s->handle, .n = p->n, .count = p->count}};
    set_type_arguments(r, &w->first);
    w->direct = w->first;
    place_vectors(s, p, w);

    const int64_t small_bytes = 8192 + ITEM_BYTES * p->count;
    char *device = reserve(s, &s->small, small_bytes + 2 * array_bytes * w->sets);
    require_host_memory(small_bytes);
    char *const host_memory = calloc(1, (size_t)small_bytes);
    char *host = host_memory;
    if (!host)
        die("out of memory");
    for (int i = 0; r->form == BATCHED && i < vector_count(r); i++)
        if (!is_common_vector(r, i)) {
            w->first.vectors[i] = carve(&device, array_bytes * w->sets);
            w->set_steps[i] = array_bytes;
            write_pointers(s, false, w->first.vectors[i], w->direct.vectors[i],
                           w->direct.strides[i], p->count, w->sets, w->set_bytes);
        }
    for (int i = 0; i < scalar_count(r); i++)
        place_scalar(s, p, w, i, &device, &host);
    w->result_step = (int64_t)r->operation->results * size_of(routine_result_type(r));
    w->first.result = w->direct.result =
        carve(p->mode == BLAS1_POINTER_MODE_HOST ? &host : &device, w->result_step * p->count);
    require(s, blas1_set_pointer_mode(s->handle, p->mode));
    require(s, blas1_set_batch_scalar_stride(s->handle, p->item_scalars));
    return host_memory;
}

/* Each element read or written once, and in a batch the pointers, scalars and results as well. */
static double bytes_moved(const problem *p) {
    const routine *r = p->routine;
    const operation *traits = r->operation;
    const double vector_bytes = (double)p->n * size_of(routine_vector_type(r));
    const int pointer_bytes = r->form == BATCHED ? (int)sizeof(void *) : 0;
    double common = 0;
    double each = traits->results * size_of(routine_result_type(r));
    for (int i = 0; i < vector_count(r); i++) {
        const bool is_read_before = p->in_place && i > 0 && i == vector_count(r) - 1;
        const double bytes = vector_bytes * ((!is_read_before && traits->reads >> i & 1) +
                                             (traits->writes >> i & 1));
        if (is_common_vector(r, i))
            common += bytes;
        else
            each += bytes + pointer_bytes;
    }
    for (int i = 0; has_scalar_per_item(p) && i < scalar_count(r); i++)
        each += scalar_length_of(r, i) * size_of(routine_scalar_type(r, i)) +
                (scalars_follow_form(r) ? pointer_bytes : 0);
    return common + each * (double)p->count;
}

static void check(session *s, const problem *p, const contender *subject, measurement *m) {
    const problem checked = within_check_limit(s->options.check_limit, *p);
    trial t;
    if (!open_trial(&t, s->handle, &checked) || !load_trial(&t))
        die("%s: %s", p->routine->name, t.complaint);
    /* A call that is refused has no result to be wrong. */
    if (subject->run == run_native)
        require(s, p->routine->invoke(&t.arguments));
    else if (subject->call.invoke(&subject->call, &t.arguments))
        die("%s failed in %s", p->routine->name, s->options.library);
    m->failed = !fetch_trial(&t) || !judge_trial(&t);
    m->error = t.error;
    m->is_partly_checked = checked.n != p->n || checked.count != p->count ||
                           memcmp(checked.strides, p->strides, sizeof p->strides) != 0;
    if (m->failed)
        fprintf(stderr, "blas1-bench: %s: %s\n", p->routine->name, t.complaint);
    close_trial(&t);
}

/* Peers take their sizes as ints. */
static bool suits_peer(const session *s, const problem *p) {
    const int64_t length = p->n ? llabs(p->n) : 1;
    return length <= INT_MAX / largest_increment(p) && (!s->on_gpu || p->count <= MAX_PEER_ITEMS) &&
           (vector_count(p->routine) > 0 || p->count == 1);
}

measurement measure_cell(session *s, const problem *p, bool checks) {
    measurement m = {.n = p->n, .count = p->count, .inc = p->incs[0], .mode = p->mode, .error = -1};
    workload w;
    contender contenders[MAX_PEERS + 1] = {{.run = run_native, .work = &w}};
    snprintf(m.name, sizeof m.name, "%s", p->routine->name);
    snprintf(m.types, sizeof m.types, "%s", is_mixed(p->routine) ? p->routine->types : "");
    require_runnable(p);
    if (checks && s->library.library) {
        if (!suits_peer(s, p))
            die("--library takes lengths and increments that fit in an int");
        if (p->routine->form != PLAIN || !bind_peer(&s->library, p->routine, &contenders[0].call))
            die("%s has no routine like %s", s->options.library, p->routine->name);
        contenders[0].run = run_peer;
    }
    if (checks && is_checkable(p))
        check(s, p, &contenders[0], &m);
    if (m.failed || p->count < 1)
        return m;

    for (int i = 0; i < s->peer_count; i++) {
        contender *c = &contenders[i + 1];
        c->work = &w;
        c->run =
            suits_peer(s, p) && bind_peer(&s->peers[i], p->routine, &c->call) ? run_peer : nullptr;
        set_peer_pointer_mode(&s->peers[i], p->mode);
    }
    char *host_memory = lay_out(s, p, &w);
    time_side_by_side(s, contenders, s->peer_count + 1);
    free(host_memory);
    if (contenders[0].seconds == 0)
        die("%s", blas1_last_error(s->handle));
    m.bytes = p->n > 0 ? bytes_moved(p) : 0;
    m.seconds = contenders[0].seconds;
    for (int i = 0; i < s->peer_count; i++)
        m.peer_seconds[i] = contenders[i + 1].seconds;
    return m;
}
