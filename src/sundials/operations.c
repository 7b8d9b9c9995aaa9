/* SUNDIALS's vector operations, each as calls of libblas1. Those on arrays of vectors are left to
 * SUNDIALS, which makes them of these. */
#include <float.h>
#include <math.h>

#include "nvector.h"

#define HANDLE(v) contents_of(v)->family->handle
#define ON(v) HANDLE(v), contents_of(v)->length
#define OF(v) contents_of(v)->data, 1

/* `result` is read after the call that `status` comes from has filled it. */
static double reduced(N_Vector v, blas1_status status, const double *result) {
    return note(v, status) ? *result : NAN;
}

static void linear_sum(double a, N_Vector x, double b, N_Vector y, N_Vector z) {
    if (b == 1 && z == y)
        note(z, blas1_daxpy(ON(z), &a, OF(x), OF(z)));
    else
        note(z, blas1_dwaxpby(ON(z), &a, OF(x), &b, OF(y), OF(z)));
}

static void fill(double c, N_Vector z) {
    note(z, blas1_dfill(ON(z), &c, OF(z)));
}

static void multiply(N_Vector x, N_Vector y, N_Vector z) {
    note(z, blas1_dmul(ON(z), OF(x), OF(y), OF(z)));
}

static void divide(N_Vector x, N_Vector y, N_Vector z) {
    note(z, blas1_ddiv(ON(z), OF(x), OF(y), OF(z)));
}

static void transform(blas1_op op, N_Vector x, double s, N_Vector z) {
    const blas1_tensor from = {contents_of(x)->data, BLAS1_TYPE_F64, 1, &contents_of(x)->length,
                               NULL};
    const blas1_tensor to = {contents_of(z)->data, BLAS1_TYPE_F64, 1, &contents_of(z)->length,
                             NULL};
    note(z, blas1_scalar_transform(HANDLE(z), op, &from, &s, BLAS1_TYPE_F64, NULL, &to));
}

static void scale(double c, N_Vector x, N_Vector z) {
    if (x == z)
        note(z, blas1_dscal(ON(z), &c, OF(z)));
    else if (c == 1)
        note(z, blas1_dcopy(ON(z), OF(x), OF(z)));
    else
        transform(BLAS1_OP_MULTIPLY, x, c, z);
}

static void absolute(N_Vector x, N_Vector z) {
    note(z, blas1_dabs(ON(z), OF(x), OF(z)));
}

static void invert(N_Vector x, N_Vector z) {
    transform(BLAS1_OP_REVERSE_DIVIDE, x, 1, z);
}

static void add_constant(N_Vector x, double b, N_Vector z) {
    transform(BLAS1_OP_ADD, x, b, z);
}

static void compare(double c, N_Vector x, N_Vector z) {
    note(z, blas1_dreaches(ON(z), &c, OF(x), OF(z)));
}

static double dot(N_Vector x, N_Vector y) {
    double result = 0;
    return reduced(x, blas1_ddot(ON(x), OF(x), OF(y), &result), &result);
}

static double max_norm(N_Vector x) {
    double result = 0;
    return reduced(x, blas1_damax(ON(x), OF(x), &result), &result);
}

static double l1_norm(N_Vector x) {
    double result = 0;
    return reduced(x, blas1_dasum(ON(x), OF(x), &result), &result);
}

static double minimum(N_Vector x) {
    double result = 0;
    return contents_of(x)->length == 0 ? DBL_MAX
                                       : reduced(x, blas1_dmin(ON(x), OF(x), &result), &result);
}

static double weighted_squares(N_Vector x, N_Vector w) {
    double result = 0;
    return reduced(x, blas1_dwsumsq(ON(x), OF(x), OF(w), &result), &result);
}

static double masked_squares(N_Vector x, N_Vector w, N_Vector mask) {
    double result = 0;
    return reduced(x, blas1_dwsumsq_if(ON(x), OF(x), OF(w), OF(mask), &result), &result);
}

static double weighted_l2_norm(N_Vector x, N_Vector w) {
    return sqrt(weighted_squares(x, w));
}

static double weighted_rms_norm(N_Vector x, N_Vector w) {
    return sqrt(weighted_squares(x, w) / (double)contents_of(x)->length);
}

static double masked_rms_norm(N_Vector x, N_Vector w, N_Vector mask) {
    return sqrt(masked_squares(x, w, mask) / (double)contents_of(x)->length);
}

static booleantype invert_if_possible(N_Vector x, N_Vector z) {
    double inverted = 0;
    return reduced(x, blas1_dinvert(ON(x), OF(x), OF(z), &inverted), &inverted) ==
           (double)contents_of(x)->length;
}

static booleantype meets_constraints(N_Vector c, N_Vector x, N_Vector mask) {
    double violations = 0;
    return reduced(x, blas1_dviolations(ON(x), OF(c), OF(x), OF(mask), &violations), &violations) ==
           0;
}

/* The quotients go through a buffer in pieces: on the host, small enough to stay in cache. */
static double min_quotient(N_Vector numerators, N_Vector denominators) {
    family *f = contents_of(numerators)->family;
    const int64_t length = contents_of(numerators)->length;
    const int64_t most = f->on_host ? 1 << 13 : 1 << 23;
    const int64_t piece = length < most ? length : most;
    const double none = DBL_MAX;
    double least = none;
    if (!f->quotients)
        note(numerators, blas1_malloc(f->handle, &f->quotients, sizeof(double) * (size_t)piece));
    for (int64_t first = 0; first < length && !f->status; first += piece) {
        const int64_t n = length - first < piece ? length - first : piece;
        double own = none;
        if (note(numerators,
                 blas1_ddiv_or(f->handle, n, &none, contents_of(numerators)->data + first, 1,
                               contents_of(denominators)->data + first, 1, f->quotients, 1)))
            note(numerators, blas1_dmin(f->handle, n, f->quotients, 1, &own));
        least = own < least || isnan(own) ? own : least;
    }
    return f->status ? NAN : least;
}

/* The addresses of up to MOST_FUSED vectors, where the backend can read them. */
static const double *const *list_addresses(N_Vector *vectors, int count, const double **on_host) {
    const family *f = contents_of(vectors[0])->family;
    for (int i = 0; i < count; i++)
        on_host[i] = contents_of(vectors[i])->data;
    if (f->on_host)
        return on_host;
    return note(vectors[0],
                blas1_set_vector(f->handle, count, sizeof(void *), on_host, 1, f->pointers, 1))
               ? f->pointers
               : NULL;
}

static int outcome(N_Vector v) {
    return note(v, BLAS1_SUCCESS) ? 0 : -1;
}

/* z may be the first of the vectors, and no other. */
static int linear_combination(int count, double *c, N_Vector *x, N_Vector z) {
    const double *addresses[MOST_FUSED];
    if (count < 1)
        return -1;
    if (x[0] != z || c[0] != 1)
        scale(c[0], x[0], z);
    for (int first = 1; first < count; first += MOST_FUSED) {
        const int k = count - first < MOST_FUSED ? count - first : MOST_FUSED;
        note(z,
             blas1_dmaxpy(ON(z), k, c + first, list_addresses(x + first, k, addresses), 1, OF(z)));
    }
    return outcome(z);
}

static int scale_add_multi(int count, double *a, N_Vector x, N_Vector *y, N_Vector *z) {
    for (int i = 0; i < count; i++)
        linear_sum(a[i], x, 1, y[i], z[i]);
    return count < 1 ? -1 : outcome(z[0]);
}

static int dot_multi(int count, N_Vector x, N_Vector *y, double *results) {
    const double *addresses[MOST_FUSED];
    for (int first = 0; first < count; first += MOST_FUSED) {
        const int k = count - first < MOST_FUSED ? count - first : MOST_FUSED;
        note(x, blas1_dmdot(ON(x), k, OF(x), list_addresses(y + first, k, addresses), 1,
                            results + first));
    }
    return count < 1 ? -1 : outcome(x);
}

void blas1_set_nvector_operations(N_Vector_Ops ops) {
    ops->nvlinearsum = linear_sum;
    ops->nvconst = fill;
    ops->nvprod = multiply;
    ops->nvdiv = divide;
    ops->nvscale = scale;
    ops->nvabs = absolute;
    ops->nvinv = invert;
    ops->nvaddconst = add_constant;
    ops->nvcompare = compare;
    ops->nvdotprod = ops->nvdotprodlocal = dot;
    ops->nvmaxnorm = ops->nvmaxnormlocal = max_norm;
    ops->nvl1norm = ops->nvl1normlocal = l1_norm;
    ops->nvmin = ops->nvminlocal = minimum;
    ops->nvwsqrsumlocal = weighted_squares;
    ops->nvwsqrsummasklocal = masked_squares;
    ops->nvwl2norm = weighted_l2_norm;
    ops->nvwrmsnorm = weighted_rms_norm;
    ops->nvwrmsnormmask = masked_rms_norm;
    ops->nvinvtest = ops->nvinvtestlocal = invert_if_possible;
    ops->nvconstrmask = ops->nvconstrmasklocal = meets_constraints;
    ops->nvminquotient = ops->nvminquotientlocal = min_quotient;
    ops->nvlinearcombination = linear_combination;
    ops->nvscaleaddmulti = scale_add_multi;
    ops->nvdotprodmulti = ops->nvdotprodmultilocal = dot_multi;
}
