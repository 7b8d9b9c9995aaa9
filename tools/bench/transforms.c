/* Checking and timing blas1_scalar_transform. tools/compare_arrays.py times it beside NumPy and
 * PyTorch. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "bench/bench.h"

static const char *const layout_names[TRANSFORM_LAYOUTS] = {
    "contiguous", "sliced", "transposed", "nchw-to-nhwc", "short-rows", "reversed", "broadcast"};

/* z is packed in all of them, unless it is x. */
static void usual_layout(int which, int64_t n, transform_problem *p) {
    const int64_t side = (int64_t)sqrt((double)n) + (n < 1);
    const int64_t image = (int64_t)sqrt((double)n / 512) + 1;
    const array_layout all[TRANSFORM_LAYOUTS] = {
        {p->x.type, 1, {n}, {1}, 0},
        {p->x.type, 2, {side, side}, {side + 7, 1}, 1},
        {p->x.type, 2, {side, side}, {1, side}, 0},
        {p->x.type, 4, {8, image, image, 64}, {64 * image * image, image, 1, image * image}, 0},
        {p->x.type, 2, {n / 3 + 1, 3}, {4, 1}, 0},
        {p->x.type, 1, {n}, {-1}, 0},
        {p->x.type, 2, {side, side}, {0, 1}, 0},
    };
    const blas1_type z_type = p->z.type;
    p->x = p->z = all[which];
    p->z.type = z_type;
    if (!p->in_place) {
        p->z.offset = 0;
        pack_layout(&p->z, nullptr);
    }
}

static void require_feasible_layout(const array_layout *layout, bool has_strides) {
    long double count = 1;
    long double span = 1;
    for (int i = 0; i < layout->rank; i++) {
        count *= fmaxl(layout->shape[i], 1);
        span += has_strides ? fmaxl(layout->shape[i] - 1, 0) * llabs(layout->strides[i]) : 0;
    }
    require_feasible("scalar_transform", span * size_of(layout->type),
                     count * size_of(layout->type));
}

static void complete_layout(const char *name, array_layout *layout, int stride_count) {
    if (stride_count && stride_count != layout->rank)
        die("--%s-strides has %d numbers, but the shape has %d", name, stride_count, layout->rank);
    require_feasible_layout(layout, stride_count > 0);
    if (!stride_count)
        pack_layout(layout, nullptr);
}

/* The trial gives z the layout of x, so one that was given may only name the same elements. */
static void put_in_place(transform_problem *p, bool has_z_layout) {
    int64_t x_before = 0;
    int64_t z_before = 0;
    const blas1_type z_type = p->z.type;
    if (has_z_layout && (count_of_layout(&p->x) != count_of_layout(&p->z) ||
                         span_of_layout(&p->x, &x_before) != span_of_layout(&p->z, &z_before) ||
                         x_before != z_before))
        die("with --in-place, z has the layout of x");
    p->z = p->x;
    p->z.type = z_type;
}

static bool fits_oracle(const options *o, const transform_problem *p) {
    int64_t before = 0;
    const int64_t sizes[] = {count_of_layout(&p->x), span_of_layout(&p->x, &before),
                             span_of_layout(&p->z, &before)};
    for (int i = 0; i < COUNT_OF(sizes); i++)
        if (sizes[i] > 16 * o->check_limit)
            return false;
    return true;
}

typedef struct transform_work {
    blas1_handle handle;
    const transform_problem *problem;
    blas1_tensor x, z;
    const double *scalars; /* s, then the params */
    int64_t set_bytes, sets, next_set;
} transform_work;

static int run_transforms(const contender *c, int64_t repeats) {
    transform_work *w = c->work;
    blas1_tensor x = w->x;
    blas1_tensor z = w->z;
    int failed = 0;
    for (; repeats > 0; repeats--) {
        x.data = (char *)w->x.data + w->next_set * w->set_bytes;
        z.data = (char *)w->z.data + w->next_set * w->set_bytes;
        w->next_set = w->next_set + 1 == w->sets ? 0 : w->next_set + 1;
        failed |= (int)blas1_scalar_transform(w->handle, w->problem->op, &x, w->scalars,
                                              w->problem->s_type, w->scalars + 1, &z);
    }
    return failed;
}

static int64_t bytes_of(const array_layout *layout) {
    int64_t before = 0;
    return span_of_layout(layout, &before) * size_of(layout->type);
}

/* Returns the array's bytes, rounded up, and in `origin` the byte at which index 0 is. */
static int64_t describe(const array_layout *layout, blas1_tensor *tensor, int64_t *origin) {
    const int64_t span = span_of_layout(layout, origin) + layout->offset;
    *origin = (*origin + layout->offset) * size_of(layout->type);
    *tensor = (blas1_tensor){nullptr, layout->type, layout->rank, layout->shape, layout->strides};
    return (span * size_of(layout->type) + 255) / 256 * 256;
}

static double time_transform(session *s, const transform_problem *p) {
    double scalars[5] = {0, 0.5, 0, 0.1, 12};
    transform_work w = {.handle = s->handle, .problem = p, .scalars = scalars};
    int64_t x_origin = 0;
    int64_t z_origin = 0;
    const int64_t x_bytes = describe(&p->x, &w.x, &x_origin);
    w.set_bytes = x_bytes + describe(&p->z, &w.z, &z_origin);
    w.sets = count_sets(s, w.set_bytes);
    char *memory = reserve(s, &s->vectors, w.sets * w.set_bytes);
    fill_random(s, memory, p->x.type <= BLAS1_TYPE_F64 ? p->x.type : BLAS1_TYPE_F32,
                w.sets * w.set_bytes);
    w.x.data = memory + x_origin;
    w.z.data = p->in_place ? w.x.data : memory + x_bytes + z_origin;
    put_number(scalars, p->s_type, p->has_s ? p->s : 3);
    if (p->mode == BLAS1_POINTER_MODE_DEVICE) {
        w.scalars = (double *)(void *)reserve(s, &s->small, sizeof scalars);
        upload(s, (void *)w.scalars, scalars, sizeof scalars);
    }
    require(s, blas1_set_pointer_mode(s->handle, p->mode));
    contender c = {.run = run_transforms, .work = &w};
    time_side_by_side(s, &c, 1);
    if (c.seconds == 0)
        die("%s", blas1_last_error(s->handle));
    return c.seconds;
}

/* A `checked` of null is too large for the oracle. */
static measurement measure_transform(session *s, const char *layout, const transform_problem *p,
                                     const transform_problem *checked) {
    char complaint[COMPLAINT_SIZE];
    int64_t distinct = 1;
    measurement m = {.n = count_of_layout(&p->x),
                     .count = 1,
                     .inc = 1,
                     .mode = p->mode,
                     .error = checked ? 0 : -1};
    snprintf(m.name, sizeof m.name, "%s %s", blas1_op_name(p->op), layout);
    /* First, since a call that is refused has no result to be wrong. */
    const double seconds = time_transform(s, p);
    m.is_partly_checked = checked && count_of_layout(&checked->x) != m.n;
    /* A trial holds three copies of each array. */
    if (checked)
        require_host_memory(3.0L * (bytes_of(&checked->x) + bytes_of(&checked->z)));
    m.failed = checked && !run_transform_trial(s->handle, checked, complaint);
    if (m.failed) {
        fprintf(stderr, "blas1-bench: %s: %s\n", m.name, complaint);
        return m;
    }
    for (int i = 0; i < p->x.rank; i++)
        distinct *= p->x.strides[i] ? p->x.shape[i] : 1;
    m.bytes = (double)distinct * size_of(p->x.type) + (double)m.n * size_of(p->z.type);
    m.seconds = seconds;
    return m;
}

int measure_transforms(session *s, int64_t n, blas1_pointer_mode mode, measurement *rows) {
    const options *o = &s->options;
    transform_problem p = o->transform;
    p.mode = mode;
    p.seed = o->pattern.seed;
    p.has_s = o->pattern.has_alpha;
    p.s = o->pattern.alpha;
    p.in_place = o->pattern.in_place;
    if (p.in_place && size_of(p.x.type) != size_of(p.z.type))
        die("--in-place needs an --x-type and a --z-type of the same size");
    if (p.has_s && p.s_type > BLAS1_TYPE_F64 && !(p.s == floor(p.s) && fabs(p.s) <= 0x1p64))
        die("--alpha is %g, but --s-type holds whole numbers", p.s);
    /* The log rounds the largest 64-bit integers up to this. */
    p.s = p.s_type > BLAS1_TYPE_F64 && fabs(p.s) == 0x1p64 ? nextafter(p.s, 0) : p.s;
    if (p.x.rank < 0) {
        /* The last layout is a broadcast, which cannot be an output. */
        const int count = TRANSFORM_LAYOUTS - p.in_place;
        for (int i = 0; i < count; i++) {
            transform_problem checked = p;
            usual_layout(i, n, &p);
            require_feasible_layout(&p.x, true);
            usual_layout(i, n < o->check_limit ? n : o->check_limit, &checked);
            rows[i] = measure_transform(s, layout_names[i], &p, &checked);
        }
        return count;
    }
    if (p.z.rank < 0) {
        p.z.rank = p.x.rank;
        memcpy(p.z.shape, p.x.shape, sizeof p.z.shape);
    }
    complete_layout("x", &p.x, o->stride_counts[0]);
    complete_layout("z", &p.z, o->stride_counts[1]);
    p.x.offset = o->pattern.offsets[0];
    p.z.offset = o->pattern.offsets[1];
    if (p.in_place)
        put_in_place(&p, o->transform.z.rank >= 0 || o->stride_counts[1]);
    rows[0] = measure_transform(s, "as given", &p, fits_oracle(o, &p) ? &p : nullptr);
    return 1;
}
