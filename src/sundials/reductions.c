/* Dot products, norms and minima. Once any operation has failed they give NaN, which stops a
 * solver. */
#include <float.h>
#include <math.h>

#include "content.h"
#include "operations.h"

static double dot(N_Vector x, N_Vector y) {
    double result = 0;
    return CALL(shared_of(y), blas1_ddot, length_of(x), data_of(x), 1, data_of(y), 1, &result)
               ? result
               : NAN;
}

static int dot_multi(int count, N_Vector x, N_Vector *y, double *results) {
    shared_state *s = shared_of(x);
    const double *host_list[MAX_FUSED];
    for (int first = 0; first < count; first += MAX_FUSED) {
        const int k = count - first < MAX_FUSED ? count - first : MAX_FUSED;
        const double *const *addresses = list_addresses(s, y + first, k, host_list);
        CALL(s, blas1_dmdot, length_of(x), k, data_of(x), 1, addresses, 1, results + first);
    }
    return count < 1 ? -1 : error_code(s);
}

static double largest_magnitude(shared_state *s, N_Vector x) {
    double result = 0;
    return CALL(s, blas1_damax, length_of(x), data_of(x), 1, &result) ? result : NAN;
}

static double max_norm(N_Vector x) {
    return largest_magnitude(shared_of(x), x);
}

static double l1_norm(N_Vector x) {
    double result = 0;
    return CALL(shared_of(x), blas1_dasum, length_of(x), data_of(x), 1, &result) ? result : NAN;
}

static double minimum(N_Vector x) {
    double result = 0;
    if (length_of(x) == 0)
        return DBL_MAX;
    return CALL(shared_of(x), blas1_dmin, length_of(x), data_of(x), 1, &result) ? result : NAN;
}

static double weighted_squares(N_Vector x, N_Vector w) {
    double result = 0;
    return CALL(shared_of(x), blas1_dwsumsq, length_of(x), data_of(x), 1, data_of(w), 1, &result)
               ? result
               : NAN;
}

static double masked_squares(N_Vector x, N_Vector w, N_Vector mask) {
    double result = 0;
    return CALL(shared_of(x), blas1_dwsumsq_if, length_of(x), data_of(x), 1, data_of(w), 1,
                data_of(mask), 1, &result)
               ? result
               : NAN;
}

static double weighted_l2_norm(N_Vector x, N_Vector w) {
    return sqrt(weighted_squares(x, w));
}

static double weighted_rms_norm(N_Vector x, N_Vector w) {
    return sqrt(weighted_squares(x, w) / (double)length_of(x));
}

static double masked_rms_norm(N_Vector x, N_Vector w, N_Vector mask) {
    return sqrt(masked_squares(x, w, mask) / (double)length_of(x));
}

/* The least x[i] / y[i], where a zero y[i] counts as the quotient `otherwise`. */
static double least_quotient(N_Vector x, N_Vector y, double otherwise) {
    shared_state *s = shared_of(x);
    double least = otherwise;
    for (int64_t first = 0, n = 0; first < length_of(x) && !s->status; first += n) {
        double candidate = otherwise;
        n = buffered_length(s, length_of(x) - first);
        if (CALL(s, blas1_ddiv_or, n, &otherwise, data_of(x) + first, 1, data_of(y) + first, 1,
                 s->buffer, 1))
            CALL(s, blas1_dmin, n, s->buffer, 1, &candidate);
        least = candidate < least || isnan(candidate) ? candidate : least;
    }
    return s->status ? NAN : least;
}

static double min_quotient(N_Vector numerators, N_Vector denominators) {
    const double least = least_quotient(numerators, denominators, DBL_MAX);
    /* DBL_MAX is the answer if every denominator is 0. Otherwise it may hide infinite quotients. */
    if (least == DBL_MAX && largest_magnitude(shared_of(numerators), denominators) != 0)
        return least_quotient(numerators, denominators, INFINITY);
    return least;
}

void blas1_set_reductions(N_Vector_Ops ops) {
    ops->nvdotprod = ops->nvdotprodlocal = dot;
    ops->nvdotprodmulti = ops->nvdotprodmultilocal = dot_multi;
    ops->nvmaxnorm = ops->nvmaxnormlocal = max_norm;
    ops->nvl1norm = ops->nvl1normlocal = l1_norm;
    ops->nvmin = ops->nvminlocal = minimum;
    ops->nvwsqrsumlocal = weighted_squares;
    ops->nvwsqrsummasklocal = masked_squares;
    ops->nvwl2norm = weighted_l2_norm;
    ops->nvwrmsnorm = weighted_rms_norm;
    ops->nvwrmsnormmask = masked_rms_norm;
    ops->nvminquotient = ops->nvminquotientlocal = min_quotient;
}
