/* Creating, describing and destroying N_Vectors. */
#include "nvector.h"

#include <stdlib.h>

static void destroy(N_Vector v) {
    if (!v)
        return;
    contents *c = contents_of(v);
    family *f = c->family;
    blas1_free(f->handle, c->own_memory);
    if (--f->members == 0) {
        blas1_free(f->handle, f->pointers);
        blas1_free(f->handle, f->quotients);
        free(f);
    }
    free(c);
    N_VFreeEmpty(v);
}

/* A vector without operations or elements, or null. */
static N_Vector join_family(family *f, int64_t length, SUNContext context) {
    N_Vector v = N_VNewEmpty(context);
    contents *c = malloc(sizeof *c);
    if (!v || !c) {
        blas1_set_error(f->handle, BLAS1_ERROR_OUT_OF_MEMORY, "blas1_nvector_new",
                        "no memory for a vector");
        N_VFreeEmpty(v);
        free(c);
        return NULL;
    }
    *c = (contents){f, length, NULL, NULL};
    f->members++;
    v->content = c;
    return v;
}

static N_Vector with_own_data(N_Vector v) {
    void *data = NULL;
    if (!v)
        return NULL;
    contents *c = contents_of(v);
    const size_t bytes = (uint64_t)c->length > SIZE_MAX / sizeof(double)
                             ? SIZE_MAX
                             : (size_t)c->length * sizeof(double);
    if (blas1_malloc(c->family->handle, &data, bytes)) {
        destroy(v);
        return NULL;
    }
    c->data = c->own_memory = data;
    return v;
}

static N_Vector clone_empty(N_Vector original) {
    N_Vector v = original ? join_family(contents_of(original)->family,
                                        contents_of(original)->length, original->sunctx)
                          : NULL;
    if (v)
        N_VCopyOps(original, v);
    return v;
}

static N_Vector clone(N_Vector original) {
    return with_own_data(clone_empty(original));
}

static N_Vector_ID identify(N_Vector v) {
    (void)v;
    return SUNDIALS_NVEC_CUSTOM;
}

static sunindextype get_length(N_Vector v) {
    return (sunindextype)contents_of(v)->length;
}

static void get_space(N_Vector v, sunindextype *reals, sunindextype *integers) {
    *reals = get_length(v);
    *integers = 1;
}

/* SUNDIALS's solvers point a vector at one matrix column after another. */
static void set_data(double *data, N_Vector v) {
    contents_of(v)->data = data;
}

static int get_buffer_size(N_Vector v, sunindextype *bytes) {
    *bytes = get_length(v) * (sunindextype)sizeof(double);
    return 0;
}

static int pack(N_Vector v, void *buffer) {
    const contents *c = contents_of(v);
    return note(v, blas1_get_vector(c->family->handle, c->length, sizeof(double), c->data, 1,
                                    buffer, 1))
               ? 0
               : -1;
}

static int unpack(N_Vector v, void *buffer) {
    const contents *c = contents_of(v);
    return note(v, blas1_set_vector(c->family->handle, c->length, sizeof(double), buffer, 1,
                                    c->data, 1))
               ? 0
               : -1;
}

static void set_housekeeping(N_Vector_Ops ops, bool on_host) {
    ops->nvgetvectorid = identify;
    ops->nvclone = clone;
    ops->nvcloneempty = clone_empty;
    ops->nvdestroy = destroy;
    ops->nvspace = get_space;
    ops->nvgetlength = get_length;
    ops->nvgetarraypointer = on_host ? blas1_nvector_data : NULL;
    ops->nvsetarraypointer = on_host ? set_data : NULL;
    ops->nvgetdevicearraypointer = on_host ? NULL : blas1_nvector_data;
    ops->nvbufsize = get_buffer_size;
    ops->nvbufpack = pack;
    ops->nvbufunpack = unpack;
}

static N_Vector found_family(const char *routine, blas1_handle handle, sunindextype length,
                             SUNContext context) {
    blas1_backend backend = BLAS1_BACKEND_HOST;
    blas1_pointer_mode mode = BLAS1_POINTER_MODE_HOST;
    if (blas1_get_backend(handle, &backend) || blas1_get_pointer_mode(handle, &mode))
        return NULL;
    const char *fault = length < 0                        ? "length is negative"
                        : !context                        ? "context is null"
                        : mode != BLAS1_POINTER_MODE_HOST ? "handle is not in host pointer mode"
                                                          : NULL;
    family *f = fault ? NULL : calloc(1, sizeof *f);
    if (!f) {
        blas1_set_error(handle, fault ? BLAS1_ERROR_INVALID_VALUE : BLAS1_ERROR_OUT_OF_MEMORY,
                        routine, fault ? fault : "no memory for a vector");
        return NULL;
    }
    *f = (family){.handle = handle, .on_host = backend == BLAS1_BACKEND_HOST};
    N_Vector v = !f->on_host && blas1_malloc(handle, &f->pointers, MOST_FUSED * sizeof(void *))
                     ? NULL
                     : join_family(f, length, context);
    if (!v) {
        blas1_free(handle, f->pointers);
        free(f);
        return NULL;
    }
    set_housekeeping(v->ops, f->on_host);
    blas1_set_nvector_operations(v->ops);
    return v;
}

N_Vector blas1_nvector_new(blas1_handle handle, sunindextype length, SUNContext context) {
    return with_own_data(found_family(__func__, handle, length, context));
}

N_Vector blas1_nvector_wrap(blas1_handle handle, sunindextype length, double *data,
                            SUNContext context) {
    if (!data && length > 0) {
        blas1_set_error(handle, BLAS1_ERROR_INVALID_POINTER, __func__, "data is null");
        return NULL;
    }
    N_Vector v = found_family(__func__, handle, length, context);
    if (v)
        contents_of(v)->data = data;
    return v;
}

double *blas1_nvector_data(N_Vector vector) {
    return vector ? contents_of(vector)->data : NULL;
}

blas1_status blas1_nvector_status(N_Vector vector) {
    return vector ? contents_of(vector)->family->status : BLAS1_ERROR_INVALID_POINTER;
}
