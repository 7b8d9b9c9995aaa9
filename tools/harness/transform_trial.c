#include "harness/transform_trial.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "harness/operation.h"
#include "harness/transform_oracle.h"

constexpr int MARGIN = 256;
constexpr int GUARD = 0xa5;

/* Mostly small numbers, whole or not, and now and then one from the ends of the type's range. */
static long double draw_number(uint64_t *random, blas1_type type) {
    const int64_t kind = random_between(random, 0, 15);
    const long double sign = random_between(random, 0, 1) ? 1 : -1;
    if (kind < 7)
        return (long double)random_between(random, -9, 9);
    if (type > BLAS1_TYPE_F64 && kind < 13)
        return (long double)(next_random(random) >> random_between(random, 0, 63));
    if (type > BLAS1_TYPE_F64)
        return sign *
               (ldexpl(1, 8 * size_of(type) - 1) - (long double)random_between(random, 0, 1));
    const long double specials[] = {
        NAN, INFINITY, 0, tiniest_of(type), largest_of(type), 0x1p63L, 0x1p31L, 0.5L, 999.5L};
    return kind < 14 ? ldexpl(random_unit(random), (int)random_between(random, -2, 10))
                     : sign * specials[random_between(random, 0, COUNT_OF(specials) - 1)];
}

/* An array with margins, on the host and in the backend's memory. */
typedef struct array {
    const array_layout *layout;
    char *before, *after;
    void *memory;
    int64_t origin, bytes;
} array;

static bool open_array(blas1_handle handle, const array_layout *layout, array *a) {
    int64_t before = 0;
    const int64_t span = span_of_layout(layout, &before);
    const int size = size_of(layout->type);
    *a = (array){layout,
                 nullptr,
                 nullptr,
                 nullptr,
                 MARGIN + (before + layout->offset) * size,
                 (span + layout->offset) * size + (int64_t)2 * MARGIN};
    a->before = malloc((size_t)a->bytes);
    a->after = malloc((size_t)a->bytes);
    if (a->before)
        memset(a->before, GUARD, (size_t)a->bytes);
    return a->before && a->after && !blas1_malloc(handle, &a->memory, (size_t)a->bytes);
}

static void close_array(blas1_handle handle, array *a) {
    free(a->before);
    free(a->after);
    blas1_free(handle, a->memory);
}

/* The byte at which the element in this position is, with the last axis fastest. */
static int64_t place_of(const array *a, int64_t position) {
    int64_t offset = 0;
    for (int i = a->layout->rank - 1; i >= 0; position /= a->layout->shape[i--])
        offset += position % a->layout->shape[i] * a->layout->strides[i];
    return a->origin + offset * size_of(a->layout->type);
}

static blas1_tensor tensor_of(const array *a, blas1_type type) {
    return (blas1_tensor){(char *)a->memory + a->origin, type, a->layout->rank, a->layout->shape,
                          a->layout->strides};
}

/* s, then the params. */
constexpr int SCALAR_WORDS = 5;

static blas1_status call(blas1_handle handle, const transform_problem *p, array *x, array *z,
                         const double *scalars, bool has_params) {
    const blas1_tensor x_tensor = tensor_of(x, p->x.type);
    const blas1_tensor z_tensor = tensor_of(z, p->z.type);
    void *on_device = nullptr;
    blas1_status status = blas1_malloc(handle, &on_device, SCALAR_WORDS * sizeof(double));
    const double *args = p->mode == BLAS1_POINTER_MODE_HOST ? scalars : on_device;
    status = status
                 ? status
                 : blas1_set_vector(handle, SCALAR_WORDS, sizeof(double), scalars, 1, on_device, 1);
    status = status ? status : blas1_set_vector(handle, x->bytes, 1, x->before, 1, x->memory, 1);
    status = status ? status : blas1_set_vector(handle, z->bytes, 1, z->before, 1, z->memory, 1);
    status = status ? status : blas1_set_pointer_mode(handle, p->mode);
    status = status ? status
                    : blas1_scalar_transform(handle, p->op, &x_tensor, args, p->s_type,
                                             has_params ? args + 1 : nullptr, &z_tensor);
    status = status ? status : blas1_get_vector(handle, x->bytes, 1, x->memory, 1, x->after, 1);
    status = status ? status : blas1_get_vector(handle, z->bytes, 1, z->memory, 1, z->after, 1);
    blas1_free(handle, on_device);
    return status;
}

static bool judge(const transform_problem *p, array *x, array *z, long double s,
                  const double *params, char *complaint) {
    for (int64_t i = 0; i < count_of_layout(&p->x); i++) {
        const int64_t at = place_of(z, i);
        const long double input = get_number(x->before + place_of(x, i), p->x.type);
        const long double got = get_number(z->after + at, p->z.type);
        if (!transform_is_right(p, input, s, params, got)) {
            snprintf(complaint, COMPLAINT_SIZE,
                     "element %" PRId64 " is %.21Lg for x = %.21Lg and s = %.21Lg", i, got, input,
                     s);
            return false;
        }
        memcpy(z->after + at, z->before + at, (size_t)size_of(p->z.type));
    }
    snprintf(complaint, COMPLAINT_SIZE, "a byte outside z changed");
    return memcmp(z->after, z->before, (size_t)z->bytes) == 0 &&
           memcmp(x->after, x->before, (size_t)x->bytes) == 0;
}

bool run_transform_trial(blas1_handle handle, const transform_problem *p, char *complaint) {
    array arrays[2] = {};
    array *z = &arrays[!p->in_place];
    uint64_t random = p->seed;
    double scalars[SCALAR_WORDS] = {0, (double)random_between(&random, 0, 8) / 2, 0, 1, 0};
    scalars[4] = (double)random_between(&random, -1, 16);
    const bool has_params = p->op != BLAS1_OP_NEAR || random_between(&random, 0, 1);
    put_number(scalars, p->s_type, p->has_s ? p->s : draw_number(&random, p->s_type));

    snprintf(complaint, COMPLAINT_SIZE, "out of memory");
    bool passed =
        open_array(handle, &p->x, arrays) && (p->in_place || open_array(handle, &p->z, z));
    for (int64_t i = 0; passed && i < count_of_layout(&p->x); i++)
        put_number(arrays->before + place_of(arrays, i), p->x.type,
                   draw_number(&random, p->x.type));
    if (passed && call(handle, p, arrays, z, scalars, has_params)) {
        snprintf(complaint, COMPLAINT_SIZE, "%.390s", blas1_last_error(handle));
        passed = false;
    }
    passed = passed && judge(p, arrays, z, get_number(scalars, p->s_type),
                             has_params ? scalars + 1 : nullptr, complaint);
    close_array(handle, &arrays[0]);
    close_array(handle, &arrays[1]);
    return passed;
}
