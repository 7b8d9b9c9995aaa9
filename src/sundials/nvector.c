/* Creating, describing and destroying N_Vectors. */
#include <stdlib.h>

#include "abi.h"
#include "content.h"
#include "operations.h"

#define SUNDIALS_AT_LEAST(major, minor)                                                            \
    (100 * SUNDIALS_VERSION_MAJOR + SUNDIALS_VERSION_MINOR >= 100 * (major) + (minor))

static void free_shared_state(shared_state *s) {
    blas1_free(s->handle, s->addresses);
    blas1_free(s->handle, s->buffer);
    free(s);
}

static void destroy(N_Vector v) {
    if (!v)
        return;
    vector_content *content = v->content;
    blas1_free(content->shared->handle, content->allocation);
    if (--content->shared->references == 0)
        free_shared_state(content->shared);
    free(content);
    N_VFreeEmpty(v);
}

/* A vector without operations or elements, or null. */
static N_Vector new_empty(const char *routine, shared_state *s, sunindextype length,
                          SUNContext context) {
    N_Vector v = N_VNewEmpty(context);
    vector_content *content = malloc(sizeof *content);
    if (!v || !content) {
        blas1_set_error(s->handle, BLAS1_ERROR_OUT_OF_MEMORY, routine, "no memory for a vector");
        N_VFreeEmpty(v);
        free(content);
        return NULL;
    }
    /* own_data stays false, because the serial vector's code would pass the elements to free. */
    *content = (vector_content){.serial = {.length = length}, .shared = s};
    s->references++;
    v->content = content;
    return v;
}

/* Returns v, or destroys it and returns null. */
static N_Vector allocate_elements(N_Vector v) {
    if (!v)
        return NULL;
    vector_content *content = v->content;
    const size_t bytes = (uint64_t)length_of(v) > SIZE_MAX / sizeof(double)
                             ? SIZE_MAX
                             : (size_t)length_of(v) * sizeof(double);
    if (blas1_malloc(content->shared->handle, &content->allocation, bytes)) {
        destroy(v);
        return NULL;
    }
    content->serial.data = content->allocation;
    return v;
}

static N_Vector clone_empty(N_Vector original) {
    if (!original)
        return NULL;
    N_Vector v =
        new_empty("N_VClone", shared_of(original), NV_LENGTH_S(original), original->sunctx);
    if (v)
        N_VCopyOps(original, v);
    return v;
}

static N_Vector clone(N_Vector original) {
    return allocate_elements(clone_empty(original));
}

/* SUNDIALS's direct solvers and matrices accept only the ids of its own host vectors. */
static N_Vector_ID get_id(N_Vector v) {
    return shared_of(v)->on_host ? SUNDIALS_NVEC_SERIAL : SUNDIALS_NVEC_CUSTOM;
}

static sunindextype get_length(N_Vector v) {
    return NV_LENGTH_S(v);
}

static void get_space(N_Vector v, sunindextype *reals, sunindextype *integers) {
    *reals = get_length(v);
    *integers = 1;
}

/* SUNDIALS's solvers point a vector at one matrix column after another. */
static void set_data(double *data, N_Vector v) {
    NV_DATA_S(v) = data;
}

static int get_buffer_size(N_Vector v, sunindextype *bytes) {
    const sunindextype max_index = (sunindextype)(UINT64_MAX >> (65 - 8 * sizeof(sunindextype)));
    if (get_length(v) > max_index / (sunindextype)sizeof(double))
        return -1;
    *bytes = get_length(v) * (sunindextype)sizeof(double);
    return 0;
}

static int pack(N_Vector v, void *buffer) {
    CALL(shared_of(v), blas1_get_vector, length_of(v), sizeof(double), data_of(v), 1, buffer, 1);
    return error_code(shared_of(v));
}

static int unpack(N_Vector v, void *buffer) {
    CALL(shared_of(v), blas1_set_vector, length_of(v), sizeof(double), buffer, 1, data_of(v), 1);
    return error_code(shared_of(v));
}

static void set_utility_operations(N_Vector_Ops ops, bool on_host) {
    ops->nvgetvectorid = get_id;
    ops->nvclone = clone;
    ops->nvcloneempty = clone_empty;
    ops->nvdestroy = destroy;
    ops->nvspace = get_space;
    ops->nvgetlength = get_length;
    ops->nvgetarraypointer = on_host ? data_of : NULL;
    ops->nvsetarraypointer = on_host ? set_data : NULL;
    ops->nvgetdevicearraypointer = on_host ? NULL : data_of;
    ops->nvbufsize = get_buffer_size;
    ops->nvbufpack = pack;
    ops->nvbufunpack = unpack;
#if SUNDIALS_AT_LEAST(6, 5)
    ops->nvgetlocallength = get_length;
#endif
#if SUNDIALS_AT_LEAST(7, 9)
    ops->nvsetdevicearraypointer = on_host ? NULL : set_data;
#endif
}

/* The state for a vector that is no clone, or null. */
static shared_state *new_shared_state(const char *routine, blas1_handle handle) {
    blas1_backend backend = BLAS1_BACKEND_HOST;
    shared_state *s = malloc(sizeof *s);
    if (!s) {
        blas1_set_error(handle, BLAS1_ERROR_OUT_OF_MEMORY, routine, "no memory for a vector");
        return NULL;
    }
    blas1_get_backend(handle, &backend);
    *s = (shared_state){.handle = handle, .on_host = backend == BLAS1_BACKEND_HOST};
    if (!s->on_host && blas1_malloc(handle, &s->addresses, MAX_FUSED * sizeof(void *))) {
        free(s);
        return NULL;
    }
    return s;
}

/* A vector with operations but no elements, or null. */
static N_Vector create(const char *routine, blas1_sundials_abi abi, blas1_handle handle,
                       int64_t length, SUNContext context) {
    if (!handle || blas1_check_sundials_abi(handle, routine, abi))
        return NULL;
    const char *fault = length < 0                       ? "length is negative"
                        : (sunindextype)length != length ? "length is too large for sunindextype"
                        : !context                       ? "context is null"
                                                         : NULL;
    if (fault) {
        blas1_set_error(handle, BLAS1_ERROR_INVALID_VALUE, routine, fault);
        return NULL;
    }
    shared_state *s = new_shared_state(routine, handle);
    if (!s)
        return NULL;
    N_Vector v = new_empty(routine, s, (sunindextype)length, context);
    if (!v) {
        free_shared_state(s);
        return NULL;
    }
    set_utility_operations(v->ops, s->on_host);
    blas1_set_linear_operations(v->ops);
    blas1_set_elementwise_operations(v->ops);
    blas1_set_reductions(v->ops);
    return v;
}

N_Vector blas1_nvector_new_for_abi(blas1_sundials_abi abi, blas1_handle handle, int64_t length,
                                   SUNContext context) {
    return allocate_elements(create("blas1_nvector_new", abi, handle, length, context));
}

N_Vector blas1_nvector_wrap_for_abi(blas1_sundials_abi abi, blas1_handle handle, int64_t length,
                                    double *data, SUNContext context) {
    if (!data && length > 0) {
        blas1_set_error(handle, BLAS1_ERROR_INVALID_POINTER, "blas1_nvector_wrap", "data is null");
        return NULL;
    }
    N_Vector v = create("blas1_nvector_wrap", abi, handle, length, context);
    if (v)
        set_data(data, v);
    return v;
}

/* The parentheses keep the header's macros from expanding. */
N_Vector(blas1_nvector_new)(blas1_handle handle, sunindextype length, SUNContext context) {
    return blas1_nvector_new(handle, length, context);
}

N_Vector(blas1_nvector_wrap)(blas1_handle handle, sunindextype length, double *data,
                             SUNContext context) {
    return blas1_nvector_wrap(handle, length, data, context);
}

/* A serial vector has the same id as this one on the host, but not the same operations. */
static bool is_ours(N_Vector v) {
    return v && v->ops->nvdestroy == destroy;
}

double *blas1_nvector_data(N_Vector vector) {
    return is_ours(vector) ? data_of(vector) : NULL;
}

blas1_status blas1_nvector_status(N_Vector vector) {
    return is_ours(vector) ? shared_of(vector)->status : BLAS1_ERROR_INVALID_POINTER;
}
