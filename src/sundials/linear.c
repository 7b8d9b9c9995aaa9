/* Scaling, linear sums and linear combinations.
 *
 * SUNDIALS forms difference quotients with these, and counts on equal terms cancelling exactly.
 * libblas1's fused multiply-adds spoil that: in c*x - c*x one product is rounded and the other is
 * not, so the result is the rounding error of c*x, and c is often 1e12. Where terms can cancel, the
 * code here therefore rounds as SUNDIALS's serial vector does. */
#include <math.h>
#include <string.h>

#include "content.h"
#include "operations.h"

/* The bits after the binary point, which are 0 in a power of two. */
static uint64_t fraction_of(double c) {
    uint64_t bits = 0;
    memcpy(&bits, &c, sizeof bits);
    return bits & ((UINT64_C(1) << 52) - 1);
}

/* Whether a = -2^k b, as in the stencils (c, -c) and (c, -2c, c), and their products need rounding.
 */
static bool can_cancel(double a, double b) {
    return fraction_of(a) == fraction_of(b) && fraction_of(a) != 0 && (a < 0) != (b < 0);
}

static bool any_can_cancel(const double *c, int count) {
    for (int i = 1; i < count; i++)
        for (int j = 0; j < i; j++)
            if (can_cancel(c[i], c[j]))
                return true;
    return false;
}

static void scale(double c, N_Vector x, N_Vector z) {
    shared_state *s = shared_of(z);
    if (data_of(x) == data_of(z))
        CALL(s, blas1_dscal, length_of(x), &c, data_of(z), 1);
    else if (c == 1)
        CALL(s, blas1_dcopy, length_of(x), data_of(x), 1, data_of(z), 1);
    else
        transform(s, BLAS1_OP_MULTIPLY, length_of(x), data_of(x), c, data_of(z));
}

/* z = a*x + b*y, where waxpby rounds b*y and fuses a*x with the addition. */
static void fused_sum(shared_state *s, int64_t n, double a, const double *x, double b,
                      const double *y, double *z) {
    CALL(s, blas1_dwaxpby, n, &a, x, 1, &b, y, 1, z, 1);
}

/* z = a*x + b*y with both products rounded. a may be 0, and then 0 * NaN is NaN. */
static void unfused_sum(shared_state *s, int64_t n, double a, double *x, double b, const double *y,
                        double *z) {
    for (int64_t first = 0, length = 0; first < n && !s->status; first += length) {
        length = buffered_length(s, n - first);
        transform(s, BLAS1_OP_MULTIPLY, length, x + first, a, s->buffer);
        fused_sum(s, length, 1, s->buffer, b, y + first, z + first);
    }
}

static void weighted_sum(shared_state *s, int64_t n, double a, double *x, double b, double *y,
                         double *z) {
    if (fabs(a) == fabs(b) && fabs(a) != 1) {
        /* a * (x +- y) keeps every digit of a small difference. */
        fused_sum(s, n, 1, x, a == b ? 1 : -1, y, z);
        CALL(s, blas1_dscal, n, &a, z, 1);
    } else if (a == 0 || can_cancel(a, b)) {
        unfused_sum(s, n, a, x, b, y, z);
    } else if (b == 0) {
        unfused_sum(s, n, b, y, a, x, z);
    } else if (fabs(a) != 1 && fraction_of(b) == 0) {
        /* A power of two gives an exact product, so fusing that one changes nothing. */
        fused_sum(s, n, b, y, a, x, z);
    } else {
        fused_sum(s, n, a, x, b, y, z);
    }
}

static void linear_sum(double a, N_Vector x, double b, N_Vector y, N_Vector z) {
    weighted_sum(shared_of(z), length_of(x), a, data_of(x), b, data_of(y), data_of(z));
}

/* z += the sum of c[i] * x[i]. */
static void accumulate(int count, const double *c, N_Vector *x, N_Vector z) {
    shared_state *s = shared_of(z);
    const double *host_list[MAX_FUSED];
    for (int first = 0; first < count; first += MAX_FUSED) {
        const int k = count - first < MAX_FUSED ? count - first : MAX_FUSED;
        const double *const *addresses = list_addresses(s, x + first, k, host_list);
        CALL(s, blas1_dmaxpy, length_of(z), k, c + first, addresses, 1, data_of(z), 1);
    }
}

/* With more than two vectors, SUNDIALS lets z be the first of them and no other. */
static int linear_combination(int count, double *c, N_Vector *x, N_Vector z) {
    if (count < 1)
        return -1;
    if (count == 2) {
        linear_sum(c[0], x[0], c[1], x[1], z);
        return error_code(shared_of(z));
    }
    if (x[0] != z || c[0] != 1)
        scale(c[0], x[0], z);
    if (any_can_cancel(c, count))
        for (int i = 1; i < count; i++)
            linear_sum(1, z, c[i], x[i], z);
    else
        accumulate(count - 1, c + 1, x + 1, z);
    return error_code(shared_of(z));
}

static int scale_add_multi(int count, double *a, N_Vector x, N_Vector *y, N_Vector *z) {
    shared_state *s = shared_of(x);
    for (int i = 0; i < count; i++)
        weighted_sum(s, length_of(x), a[i], data_of(x), 1, data_of(y[i]), data_of(z[i]));
    return count < 1 ? -1 : error_code(s);
}

void blas1_set_linear_operations(N_Vector_Ops ops) {
    ops->nvscale = scale;
    ops->nvlinearsum = linear_sum;
    ops->nvlinearcombination = linear_combination;
    ops->nvscaleaddmulti = scale_add_multi;
}
