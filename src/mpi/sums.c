/* The sums. The ranks add up the words of their partials, so a result is rounded only once. */
#include <stdlib.h>
#include <string.h>

#include "core/partials.h"
#include "ops/accumulator.h"
#include "reductions.h"

/* MPI aborts or hangs if the ranks' counts differ. So a call's first allreduce has a count that
 * does not depend on k, and it checks that the ranks agree before any further one runs. */
enum {
    SCALAR_WORDS = 3,      /* in the allreduce of dot, asum and nrm2 */
    FIRST_MDOT_WORDS = 64, /* in mdot's first */
    MAX_WORDS = 1 << 20    /* in each later one */
};

/* The entries that follow the words in the first allreduce. */
enum { FAILURE_CODE, SIGNATURE, SIGNATURE_SQUARED, CHECK_ENTRIES };

/* A signature holds the type and a kind: one of these, or for mdot its k, up to MAX_KIND. It stays
 * below 2^14, so that the sum of its squares over 2^24 ranks is exact. */
enum { DOTU, DOTC, ASUM, NRM2, MAX_KIND = 4095 };

static bool fail_for_disagreement(mpi_call *call) {
    blas1_mpi_fail(call, BLAS1_ERROR_INVALID_VALUE,
                   "the ranks disagree on the routine, or on its k");
    return false;
}

static int add_in_place(const mpi_call *call, double *sums, int count) {
    return MPI_Allreduce(MPI_IN_PLACE, sums, count, MPI_DOUBLE, MPI_SUM, call->comm);
}

/* The first allreduce. `sums` has room for CHECK_ENTRIES after its `count` words. Returns whether
 * every rank has made the same call, and succeeded. */
static bool add_and_check(mpi_call *call, int kind, double *sums, int count) {
    const blas1_type type = call->vector_type;
    const double signature = 4 * kind + (int)(type - BLAS1_TYPE_F32);
    double *checks = sums + count;
    int ranks = 0;
    if (!blas1_mpi_check_communicator(call))
        return false;
    checks[FAILURE_CODE] = blas1_mpi_failure_code(call);
    checks[SIGNATURE] = signature;
    checks[SIGNATURE_SQUARED] = signature * signature;
    const int mpi_error = add_in_place(call, sums, count + CHECK_ENTRIES);
    if (!blas1_mpi_agree(call, mpi_error, checks[FAILURE_CODE]))
        return false;
    /* The mean is this rank's signature and the variance is 0 only if all are equal. */
    MPI_Comm_size(call->comm, &ranks);
    return (checks[SIGNATURE] == ranks * signature &&
            checks[SIGNATURE_SQUARED] == ranks * signature * signature) ||
           fail_for_disagreement(call);
}

/* For a k too large for the signature. */
static bool agree_on_k(mpi_call *call, int64_t k) {
    int64_t extremes[] = {k, -k};
    const int mpi_error =
        MPI_Allreduce(MPI_IN_PLACE, extremes, 2, MPI_INT64_T, MPI_MAX, call->comm);
    return blas1_mpi_agree(call, mpi_error, 0) &&
           (extremes[0] == -extremes[1] || fail_for_disagreement(call));
}

static blas1_operand vector_of(const mpi_call *call, const void *data, int64_t inc) {
    return (blas1_operand){.data = (void *)data, .inc = inc, .type = call->vector_type};
}

static blas1_type result_type(const mpi_call *call, blas1_kernel kernel) {
    return natural_result_type(kernel, (blas1_precision)call->vector_type);
}

static void sum_locally(mpi_call *call, blas1_kernel kernel, blas1_operand y, int64_t count,
                        double *words) {
    blas1_call local = {.kernel = kernel,
                        .precision = (blas1_precision)call->vector_type,
                        .n = call->n,
                        .count = count,
                        .vectors = {vector_of(call, call->x, call->incx), y}};
    call->status = blas1_private_sum_to_partials(call->handle, call->routine, &local, words);
}

/* Turns `count` results' words into the results, in place, and ends the call. */
static blas1_status finish(mpi_call *call, blas1_kernel kernel, double *words, int64_t count) {
    const accumulator a = accumulator_of(kernel, (blas1_precision)call->vector_type);
    const blas1_type type = result_type(call, kernel);
    const int size = type_size(type);
    for (int64_t i = 0; i < count && !call->status; i++) {
        any_number result;
        write_number(&result, type, finish_sum(a, words + i * words_per_result(a)));
        memcpy((char *)words + i * size, &result, (size_t)size);
    }
    return blas1_mpi_end(call, words, count * size);
}

static blas1_status sum_to_one_number(mpi_call *call, int kind, blas1_kernel kernel, const void *y,
                                      int64_t incy) {
    double words[SCALAR_WORDS + CHECK_ENTRIES] = {0};
    if (blas1_mpi_begin(call, type_size(result_type(call, kernel))))
        sum_locally(call, kernel, vector_of(call, y, incy), 1, words);
    add_and_check(call, kind, words, SCALAR_WORDS);
    return finish(call, kernel, words, 1);
}

blas1_status blas1_mpi_dot(mpi_call *call, const void *y, int64_t incy, bool conjugates) {
    return conjugates ? sum_to_one_number(call, DOTC, OP(dotc), y, incy)
                      : sum_to_one_number(call, DOTU, OP(dot), y, incy);
}

blas1_status blas1_mpi_asum(mpi_call *call) {
    return sum_to_one_number(call, ASUM, OP(asum), NULL, 0);
}

blas1_status blas1_mpi_nrm2(mpi_call *call) {
    return sum_to_one_number(call, NRM2, OP(nrm2), NULL, 0);
}

/* Replaces the words of k results by their sums. `count` is 0 if the call has failed. */
static void add_array(mpi_call *call, double *words, int64_t count, int64_t k) {
    double first[FIRST_MDOT_WORDS + CHECK_ENTRIES] = {0};
    const size_t first_bytes = sizeof(double) * (size_t)min64(count, FIRST_MDOT_WORDS);
    memcpy(first, words, first_bytes);
    if (!add_and_check(call, (int)min64(k, MAX_KIND), first, FIRST_MDOT_WORDS) ||
        (k >= MAX_KIND && !agree_on_k(call, k)))
        return;
    memcpy(words, first, first_bytes);
    for (int64_t done = FIRST_MDOT_WORDS; done < count && !call->status; done += MAX_WORDS)
        blas1_mpi_agree(call, add_in_place(call, words + done, (int)min64(count - done, MAX_WORDS)),
                        0);
}

blas1_status blas1_mpi_mdot(mpi_call *call, int64_t k, const void *const *pointers,
                            const void *base, int64_t incy, int64_t stride) {
    /* A rank with k <= 0 takes part too, since the others' k may differ. A k too large to multiply
     * fails below, for want of memory. */
    k = k < 0 ? 0 : min64(k, INT64_MAX / 16);
    const int64_t count =
        k * words_per_result(accumulator_of(OP(mdot), (blas1_precision)call->vector_type));
    blas1_operand y = vector_of(call, pointers ? (const void *)pointers : base, incy);
    y.indirect = pointers != NULL;
    y.stride = pointers ? 0 : stride;
    double few[2 * FIRST_MDOT_WORDS];
    double *many = NULL;
    if (blas1_mpi_begin(call, k * type_size(call->vector_type))) {
        many = count > LENGTH(few) ? malloc(sizeof(double) * (size_t)count) : NULL;
        if (many || count <= LENGTH(few))
            sum_locally(call, OP(mdot), y, k, many ? many : few);
        else
            blas1_mpi_fail(call, BLAS1_ERROR_OUT_OF_MEMORY, "no memory for k results");
    }
    add_array(call, many ? many : few, call->status ? 0 : count, k);
    const blas1_status status = finish(call, OP(mdot), many ? many : few, k);
    free(many);
    return status;
}
