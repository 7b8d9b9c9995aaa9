#include "call.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

/* A failed rank's code is 1 + rank_limit * status. So the remainder of the codes' sum counts the
 * failures, and its quotient adds up their statuses. */
static const double rank_limit = 1 << 24;

void blas1_mpi_fail(mpi_call *call, blas1_status status, const char *reason) {
    call->status = status;
    if (call->handle)
        blas1_set_error(call->handle, status, call->routine, reason);
}

void blas1_mpi_record(mpi_call *call, blas1_status status) {
    if (!status)
        return;
    /* The same reason, under this routine's name in place of the local one's. */
    char reason[512];
    const char *message = blas1_last_error(call->handle);
    snprintf(reason, sizeof reason, "%s",
             strstr(message, ": ") ? strstr(message, ": ") + 2 : message);
    blas1_mpi_fail(call, status, reason);
}

bool blas1_mpi_begin(mpi_call *call, int64_t bytes) {
    call->status = blas1_get_pointer_mode(call->handle, &call->mode);
    if (!call->status && bytes > 0 && !call->result)
        blas1_mpi_fail(call, BLAS1_ERROR_INVALID_POINTER, "result is null");
    if (call->mode == BLAS1_POINTER_MODE_HOST)
        return !call->status;
    /* Reading the result's first and last bytes shows whether it can be stored, which the other
     * ranks have to learn in the allreduce. */
    char ends[2];
    blas1_set_pointer_mode(call->handle, BLAS1_POINTER_MODE_HOST);
    if (!call->status && bytes > 0) {
        const blas1_status status =
            blas1_get_vector(call->handle, 2, 1, call->result, bytes - 1, ends, 1);
        if (status == BLAS1_ERROR_INVALID_POINTER)
            blas1_mpi_fail(call, status, "result is not in the backend's memory");
        else
            blas1_mpi_record(call, status);
    }
    return !call->status;
}

double blas1_mpi_failure_code(const mpi_call *call) {
    return call->status ? 1 + rank_limit * call->status : 0;
}

bool blas1_mpi_agree(mpi_call *call, int mpi_error, double failure_codes) {
    if (call->status || (mpi_error == MPI_SUCCESS && failure_codes == 0))
        return !call->status;
    if (mpi_error != MPI_SUCCESS) {
        blas1_mpi_fail(call, BLAS1_ERROR_DEVICE, "MPI_Allreduce failed");
        return false;
    }
    const double failures = fmod(failure_codes, rank_limit);
    char reason[64];
    snprintf(reason, sizeof reason, "the call failed on %.0f other rank%s", failures,
             failures == 1 ? "" : "s");
    blas1_mpi_fail(call,
                   failures == 1 ? (blas1_status)(failure_codes / rank_limit)
                                 : BLAS1_ERROR_INVALID_VALUE,
                   reason);
    return false;
}

blas1_status blas1_mpi_end(mpi_call *call, const void *results, int64_t bytes) {
    if (call->mode == BLAS1_POINTER_MODE_HOST) {
        if (!call->status && bytes > 0)
            memcpy(call->result, results, (size_t)bytes);
        return call->status;
    }
    if (!call->status)
        blas1_mpi_record(call,
                         blas1_set_vector(call->handle, bytes, 1, results, 1, call->result, 1));
    blas1_set_pointer_mode(call->handle, call->mode);
    return call->status;
}

/* Why no allreduce can run on `comm`, or null. */
static const char *communicator_fault(MPI_Comm comm) {
    int flag = 0;
    if (comm == MPI_COMM_NULL || !comm)
        return "comm is MPI_COMM_NULL";
    MPI_Finalized(&flag);
    if (flag)
        return "comm cannot be used after MPI_Finalize";
    /* Any other communicator shows that MPI has started, perhaps through a session. */
    if (comm == MPI_COMM_WORLD || comm == MPI_COMM_SELF) {
        MPI_Initialized(&flag);
        return flag ? NULL : "comm cannot be used before MPI_Init";
    }
    if (MPI_Comm_test_inter(comm, &flag) != MPI_SUCCESS)
        return "comm is not a communicator";
    return flag ? "comm is an intercommunicator" : NULL;
}

bool blas1_mpi_check_communicator(mpi_call *call) {
    const char *fault = communicator_fault(call->comm);
    if (fault)
        blas1_mpi_fail(call, call->handle ? BLAS1_ERROR_INVALID_VALUE : BLAS1_ERROR_INVALID_HANDLE,
                       fault);
    return !fault;
}
