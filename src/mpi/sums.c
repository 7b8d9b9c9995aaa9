/* The reductions that add up the ranks' local results, which they do in double. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "reductions.h"

/* MPI aborts or hangs if the ranks' counts differ. So a call's first allreduce has a count that
 * does not depend on k, and it checks that the ranks agree before any further one runs. */
enum {
    SCALAR_PARTS = 3,      /* in the allreduce of dot, asum and nrm2 */
    FIRST_MDOT_PARTS = 64, /* in mdot's first */
    MAX_PARTS = 1000       /* in each later one */
};

/* The entries that follow the parts in the first allreduce. */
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

/* The first allreduce. `sums` has room for CHECK_ENTRIES after its `count` parts. Returns whether
 * every rank has made the same call, and succeeded. */
static bool add_and_check(mpi_call *call, int kind, double *sums, int count) {
    const blas1_type type = call->vector_type;
    const double signature = 4 * kind + 2 * is_single(type) + parts_of(type) - 1;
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

static void set_part(void *array, blas1_type type, int64_t i, double part) {
    if (is_single(type))
        ((float *)array)[i] = (float)part;
    else
        ((double *)array)[i] = part;
}

static void widen(const mpi_call *call, const void *parts, int64_t first, int count, double *sums) {
    for (int i = 0; i < count; i++)
        sums[i] = part_at(parts, call->vector_type, first + i);
}

static void narrow(const mpi_call *call, const double *sums, int count, void *parts,
                   int64_t first) {
    for (int i = 0; i < count; i++)
        set_part(parts, call->vector_type, first + i, sums[i]);
}

/* Replaces the `count` parts of one number by their sums, and ends the call. */
static blas1_status add_scalar_and_end(mpi_call *call, int kind, any_number *number, int count) {
    double sums[SCALAR_PARTS + CHECK_ENTRIES] = {0};
    widen(call, number, 0, count, sums);
    if (add_and_check(call, kind, sums, SCALAR_PARTS))
        narrow(call, sums, count, number, 0);
    return blas1_mpi_end(call, number, count * part_size(call->vector_type));
}

/* Replaces the parts of k numbers by their sums. `parts` is null if the call has failed. */
static void add_array(mpi_call *call, void *parts, int64_t k) {
    const int64_t count = parts ? k * parts_of(call->vector_type) : 0;
    double sums[MAX_PARTS];
    int length = count < FIRST_MDOT_PARTS ? (int)count : FIRST_MDOT_PARTS;
    memset(sums, 0, FIRST_MDOT_PARTS * sizeof *sums);
    widen(call, parts, 0, length, sums);
    if (!add_and_check(call, k < MAX_KIND ? (int)k : MAX_KIND, sums, FIRST_MDOT_PARTS) ||
        (k >= MAX_KIND && !agree_on_k(call, k)))
        return;
    narrow(call, sums, length, parts, 0);
    for (int64_t first = length; first < count; first += length) {
        length = count - first < MAX_PARTS ? (int)(count - first) : MAX_PARTS;
        widen(call, parts, first, length, sums);
        if (!blas1_mpi_agree(call, add_in_place(call, sums, length), 0))
            return;
        narrow(call, sums, length, parts, first);
    }
}

static blas1_type real_type(const mpi_call *call) {
    return is_single(call->vector_type) ? BLAS1_TYPE_F32 : BLAS1_TYPE_F64;
}

blas1_status blas1_mpi_dot(mpi_call *call, const void *y, int64_t incy, bool conjugates) {
    const blas1_type type = call->vector_type;
    any_number local = {.doubles = {0, 0}};
    if (blas1_mpi_begin(call, parts_of(type) * part_size(type)))
        blas1_mpi_record(call, (conjugates ? blas1_dotc_ex : blas1_dot_ex)(
                                   call->handle, call->n, call->x, type, call->incx, y, type, incy,
                                   &local, type, type));
    return add_scalar_and_end(call, conjugates ? DOTC : DOTU, &local, parts_of(type));
}

blas1_status blas1_mpi_asum(mpi_call *call) {
    any_number local = {.doubles = {0, 0}};
    if (blas1_mpi_begin(call, part_size(call->vector_type)))
        blas1_mpi_record(call, blas1_asum_ex(call->handle, call->n, call->x, call->vector_type,
                                             call->incx, &local, real_type(call), real_type(call)));
    return add_scalar_and_end(call, ASUM, &local, 1);
}

#define MDOT(routine)                                                                              \
    (pointers ? routine(call->handle, call->n, k, call->x, call->incx, (const void *)pointers,     \
                        incy, results)                                                             \
              : routine##_strided(call->handle, call->n, k, call->x, call->incx, base, incy,       \
                                  stride, results))

static blas1_status local_mdot(const mpi_call *call, int64_t k, const void *const *pointers,
                               const void *base, int64_t incy, int64_t stride, void *results) {
    switch (call->vector_type) {
    case BLAS1_TYPE_F32:
        return MDOT(blas1_smdot);
    case BLAS1_TYPE_F64:
        return MDOT(blas1_dmdot);
    case BLAS1_TYPE_C32:
        return MDOT(blas1_cmdotc);
    default:
        return MDOT(blas1_zmdotc);
    }
}

blas1_status blas1_mpi_mdot(mpi_call *call, int64_t k, const void *const *pointers,
                            const void *base, int64_t incy, int64_t stride) {
    /* A rank with k <= 0 takes part too, since the others' k may differ. A k too large to multiply
     * fails below, for want of memory. */
    k = k < 0 ? 0 : k < INT64_MAX / 16 ? k : INT64_MAX / 16;
    const int64_t bytes = k * parts_of(call->vector_type) * part_size(call->vector_type);
    any_number few[64];
    void *local = NULL;
    if (blas1_mpi_begin(call, bytes)) {
        local = bytes <= (int64_t)sizeof few ? few : malloc((size_t)bytes);
        if (local)
            blas1_mpi_record(call, local_mdot(call, k, pointers, base, incy, stride, local));
        else
            blas1_mpi_fail(call, BLAS1_ERROR_OUT_OF_MEMORY, "no memory for k results");
    }
    add_array(call, call->status ? NULL : local, k);
    const blas1_status status = blas1_mpi_end(call, local, bytes);
    if (local != few)
        free(local);
    return status;
}

/* A rank's norm is squared into one of three sums, each at a scale that keeps its squares in range.
 */
blas1_status blas1_mpi_nrm2(mpi_call *call) {
    enum { SMALL, MEDIUM, LARGE };
    static const double scales[] = {0x1p600, 1, 0x1p-600};
    any_number local = {.doubles = {0, 0}};
    double sums[SCALAR_PARTS + CHECK_ENTRIES] = {0};
    if (blas1_mpi_begin(call, part_size(call->vector_type)))
        blas1_mpi_record(call, blas1_nrm2_ex(call->handle, call->n, call->x, call->vector_type,
                                             call->incx, &local, real_type(call), real_type(call)));
    const double own = call->status ? 0 : part_at(&local, call->vector_type, 0);
    const int size = own < 0x1p-400 ? SMALL : own < 0x1p400 ? MEDIUM : LARGE;
    sums[size] = (own * scales[size]) * (own * scales[size]);
    if (add_and_check(call, NRM2, sums, SCALAR_PARTS)) {
        const int top = sums[LARGE] != 0 ? LARGE : sums[MEDIUM] != 0 ? MEDIUM : SMALL;
        const double below = top == SMALL ? 0 : sums[top - 1] * 0x1p-600 * 0x1p-600;
        set_part(&local, call->vector_type, 0, sqrt(sums[top] + below) * scales[LARGE - top]);
    }
    return blas1_mpi_end(call, &local, part_size(call->vector_type));
}
