/* One call on one rank: the local reduction, an allreduce, and the result. Whatever goes wrong
 * locally, the rank still takes part in the allreduce, which tells the others of the failure. */
#ifndef BLAS1_MPI_CALL_H
#define BLAS1_MPI_CALL_H

#include <stdbool.h>

#include "blas1.h"
#include "blas1/mpi.h"

typedef struct mpi_call {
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
} mpi_call;

/* Room for one element or result of any type. */
typedef union any_number {
    float singles[2];
    double doubles[2];
} any_number;

/* Whether the local reduction should run. `bytes` is the size of all the results, and may be 0. */
bool blas1_mpi_begin(mpi_call *call, int64_t bytes);
/* Fails the call with this status and message. */
void blas1_mpi_fail(mpi_call *call, blas1_status status, const char *reason);
/* Records the status of a local routine. */
void blas1_mpi_record(mpi_call *call, blas1_status status);
/* Whether an allreduce can run. If not, which MPI would end the program for, the call fails. */
bool blas1_mpi_check_communicator(mpi_call *call);
/* A number whose sum over the ranks says how many have failed, and with what status. */
double blas1_mpi_failure_code(const mpi_call *call);
/* Takes the allreduce's return value and that sum. Returns whether every rank has succeeded. */
bool blas1_mpi_agree(mpi_call *call, int mpi_error, double failure_codes);
/* Stores the results, unless the call has failed, and restores the pointer mode. */
blas1_status blas1_mpi_end(mpi_call *call, const void *results, int64_t bytes);

#endif
