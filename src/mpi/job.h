/* One call on one rank: the local reduction, an allreduce, and the result. Whatever goes wrong
 * locally, the rank still takes part in the allreduce, which also carries word of the failure. */
#ifndef BLAS1_MPI_JOB_H
#define BLAS1_MPI_JOB_H

#include <stdbool.h>

#include "blas1.h"
#include "blas1/mpi.h"

typedef struct mpi_job {
    blas1_handle handle;
    MPI_Comm comm;
    const char *routine;
    blas1_type vector_type;
    int64_t n;
    const void *x;
    int64_t incx;
    void *result;

    blas1_pointer_mode mode; /* the caller's; local results always come to the host */
    blas1_status status;
} mpi_job;

/* Room for one element or result of any type. */
typedef union any_number {
    float singles[2];
    double doubles[2];
} any_number;

/* Whether the local reduction should run. `bytes` is the size of all the results. */
bool blas1_mpi_begin(mpi_job *job, int64_t bytes);
/* Fails the call if there is no communicator, which MPI would end the program for. */
bool blas1_mpi_has_communicator(mpi_job *job);
/* Takes the status of a local call. */
void blas1_mpi_note(mpi_job *job, blas1_status status);
/* What this rank adds to the sum that tells every rank of failures. */
double blas1_mpi_failure_mark(const mpi_job *job);
/* Takes the allreduce's return code and that sum. Returns whether every rank has succeeded. */
bool blas1_mpi_agree(mpi_job *job, int code, double marks);
/* Stores the results, unless the call has failed, and restores the pointer mode. */
blas1_status blas1_mpi_end(mpi_job *job, const void *results, int64_t bytes);

static inline int parts_of(blas1_type type) {
    return type == BLAS1_TYPE_C32 || type == BLAS1_TYPE_C64 ? 2 : 1;
}

static inline bool is_single(blas1_type type) {
    return type == BLAS1_TYPE_F32 || type == BLAS1_TYPE_C32;
}

static inline int64_t part_size(blas1_type type) {
    return is_single(type) ? sizeof(float) : sizeof(double);
}

static inline double part_at(const void *array, blas1_type type, int64_t i) {
    return is_single(type) ? ((const float *)array)[i] : ((const double *)array)[i];
}

/* sums.c. Of mdot's `pointers` and `base`, one is given. */
blas1_status blas1_mpi_dot(mpi_job *job, const void *y, int64_t incy, bool conjugates);
blas1_status blas1_mpi_mdot(mpi_job *job, int64_t k, const void *const *pointers, const void *base,
                            int64_t incy, int64_t stride);
blas1_status blas1_mpi_asum(mpi_job *job);
blas1_status blas1_mpi_nrm2(mpi_job *job);
/* iamax.c */
blas1_status blas1_mpi_iamax(mpi_job *job);

#endif
