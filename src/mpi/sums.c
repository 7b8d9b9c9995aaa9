/* The reductions whose ranks' shares add up. They are added in double. */
#include <math.h>
#include <stdlib.h>

#include "job.h"

enum { MOST_PARTS = 1000 }; /* in one allreduce */

/* `sums` has room for the failure mark after its `count` numbers. */
static bool add_over_ranks(mpi_job *job, double *sums, int count) {
    if (!blas1_mpi_has_communicator(job))
        return false;
    sums[count] = blas1_mpi_failure_mark(job);
    const int code = MPI_Allreduce(MPI_IN_PLACE, sums, count + 1, MPI_DOUBLE, MPI_SUM, job->comm);
    return blas1_mpi_agree(job, code, sums[count]);
}

static void set_part(void *array, blas1_type type, int64_t i, double part) {
    if (is_single(type))
        ((float *)array)[i] = (float)part;
    else
        ((double *)array)[i] = part;
}

/* Replaces `count` local parts by their sums, and ends the job. `parts` may be null if it has
 * failed. */
static blas1_status add_and_end(mpi_job *job, void *parts, int64_t count) {
    double sums[MOST_PARTS + 1];
    /* The first allreduce tells every rank of any failure, so all leave the loop together. */
    for (int64_t first = 0; first == 0 || (first < count && !job->status); first += MOST_PARTS) {
        const int length = count - first < MOST_PARTS ? (int)(count - first) : MOST_PARTS;
        for (int i = 0; i < length; i++)
            sums[i] = job->status || !parts ? 0 : part_at(parts, job->vector_type, first + i);
        const bool has_sums = add_over_ranks(job, sums, length) && parts;
        for (int i = 0; has_sums && i < length; i++)
            set_part(parts, job->vector_type, first + i, sums[i]);
    }
    return blas1_mpi_end(job, parts, count * part_size(job->vector_type));
}

static blas1_type real_type(const mpi_job *job) {
    return is_single(job->vector_type) ? BLAS1_TYPE_F32 : BLAS1_TYPE_F64;
}

blas1_status blas1_mpi_dot(mpi_job *job, const void *y, int64_t incy, bool conjugates) {
    const blas1_type type = job->vector_type;
    any_number local;
    if (blas1_mpi_begin(job, parts_of(type) * part_size(type)))
        blas1_mpi_note(job, (conjugates ? blas1_dotc_ex : blas1_dot_ex)(job->handle, job->n, job->x,
                                                                        type, job->incx, y, type,
                                                                        incy, &local, type, type));
    return add_and_end(job, &local, parts_of(type));
}

blas1_status blas1_mpi_asum(mpi_job *job) {
    any_number local;
    if (blas1_mpi_begin(job, part_size(job->vector_type)))
        blas1_mpi_note(job, blas1_asum_ex(job->handle, job->n, job->x, job->vector_type, job->incx,
                                          &local, real_type(job), real_type(job)));
    return add_and_end(job, &local, 1);
}

#define MDOT(routine)                                                                              \
    (pointers ? routine(job->handle, job->n, k, job->x, job->incx, (const void *)pointers, incy,   \
                        results)                                                                   \
              : routine##_strided(job->handle, job->n, k, job->x, job->incx, base, incy, stride,   \
                                  results))

static blas1_status local_mdot(const mpi_job *job, int64_t k, const void *const *pointers,
                               const void *base, int64_t incy, int64_t stride, void *results) {
    switch (job->vector_type) {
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

blas1_status blas1_mpi_mdot(mpi_job *job, int64_t k, const void *const *pointers, const void *base,
                            int64_t incy, int64_t stride) {
    if (k <= 0)
        return job->handle ? BLAS1_SUCCESS : BLAS1_ERROR_INVALID_HANDLE;
    /* A k too large to multiply fails below, for want of memory. */
    const int64_t count = (k < INT64_MAX / 16 ? k : INT64_MAX / 16) * parts_of(job->vector_type);
    const int64_t bytes = count * part_size(job->vector_type);
    if (!blas1_mpi_begin(job, bytes))
        return add_and_end(job, NULL, count);
    any_number few[64];
    void *local = bytes <= (int64_t)sizeof few ? few : malloc((size_t)bytes);
    blas1_mpi_note(job, local ? local_mdot(job, k, pointers, base, incy, stride, local)
                              : blas1_set_error(job->handle, BLAS1_ERROR_OUT_OF_MEMORY,
                                                job->routine, "no memory for k results"));
    const blas1_status status = add_and_end(job, local, count);
    if (local != few)
        free(local);
    return status;
}

/* A rank's norm is squared into one of three sums, each at a scale that keeps its squares in range.
 */
blas1_status blas1_mpi_nrm2(mpi_job *job) {
    enum { SMALL, MEDIUM, LARGE };
    static const double scales[] = {0x1p600, 1, 0x1p-600};
    any_number local = {.doubles = {0, 0}};
    double sums[4] = {0, 0, 0, 0};
    if (blas1_mpi_begin(job, part_size(job->vector_type)))
        blas1_mpi_note(job, blas1_nrm2_ex(job->handle, job->n, job->x, job->vector_type, job->incx,
                                          &local, real_type(job), real_type(job)));
    const double own = job->status ? 0 : part_at(&local, job->vector_type, 0);
    const int size = own < 0x1p-400 ? SMALL : own < 0x1p400 ? MEDIUM : LARGE;
    sums[size] = (own * scales[size]) * (own * scales[size]);
    if (add_over_ranks(job, sums, 3)) {
        const int top = sums[LARGE] != 0 ? LARGE : sums[MEDIUM] != 0 ? MEDIUM : SMALL;
        const double below = top == SMALL ? 0 : sums[top - 1] * 0x1p-600 * 0x1p-600;
        set_part(&local, job->vector_type, 0, sqrt(sums[top] + below) * scales[LARGE - top]);
    }
    return blas1_mpi_end(job, &local, part_size(job->vector_type));
}
