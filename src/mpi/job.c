#include "job.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

/* The marks' sum has the number of failures below this, and the sum of their statuses above. */
static const double rank_limit = 1 << 24;

static void refuse(mpi_job *job, blas1_status status, const char *reason) {
    job->status = status;
    if (job->handle)
        blas1_set_error(job->handle, status, job->routine, reason);
}

void blas1_mpi_note(mpi_job *job, blas1_status status) {
    if (!status)
        return;
    /* The same reason, under this routine's name in place of the local one's. */
    char reason[512];
    const char *message = blas1_last_error(job->handle);
    snprintf(reason, sizeof reason, "%s",
             strstr(message, ": ") ? strstr(message, ": ") + 2 : message);
    refuse(job, status, reason);
}

bool blas1_mpi_begin(mpi_job *job, int64_t bytes) {
    job->status = blas1_get_pointer_mode(job->handle, &job->mode);
    if (!job->status && !job->result)
        refuse(job, BLAS1_ERROR_INVALID_POINTER, "result is null");
    if (job->mode == BLAS1_POINTER_MODE_HOST)
        return !job->status;
    /* A result that cannot be stored has to be known before the ranks agree. */
    char ends[2];
    blas1_set_pointer_mode(job->handle, BLAS1_POINTER_MODE_HOST);
    if (!job->status) {
        const blas1_status status =
            blas1_get_vector(job->handle, 2, 1, job->result, bytes - 1, ends, 1);
        if (status == BLAS1_ERROR_INVALID_POINTER)
            refuse(job, status, "result is not in the backend's memory");
        else
            blas1_mpi_note(job, status);
    }
    return !job->status;
}

double blas1_mpi_failure_mark(const mpi_job *job) {
    return job->status ? 1 + rank_limit * job->status : 0;
}

bool blas1_mpi_agree(mpi_job *job, int code, double marks) {
    if (job->status || (code == MPI_SUCCESS && marks == 0))
        return !job->status;
    if (code != MPI_SUCCESS) {
        refuse(job, BLAS1_ERROR_DEVICE, "MPI_Allreduce failed");
        return false;
    }
    const double failures = fmod(marks, rank_limit);
    char reason[64];
    snprintf(reason, sizeof reason, "the call failed on %.0f other rank%s", failures,
             failures == 1 ? "" : "s");
    refuse(job, failures == 1 ? (blas1_status)(marks / rank_limit) : BLAS1_ERROR_INVALID_VALUE,
           reason);
    return false;
}

blas1_status blas1_mpi_end(mpi_job *job, const void *results, int64_t bytes) {
    if (job->mode == BLAS1_POINTER_MODE_HOST) {
        if (!job->status)
            memcpy(job->result, results, (size_t)bytes);
        return job->status;
    }
    if (!job->status)
        blas1_mpi_note(job, blas1_set_vector(job->handle, bytes, 1, results, 1, job->result, 1));
    blas1_set_pointer_mode(job->handle, job->mode);
    return job->status;
}

bool blas1_mpi_has_communicator(mpi_job *job) {
    if (job->comm == MPI_COMM_NULL)
        refuse(job, job->handle ? BLAS1_ERROR_INVALID_VALUE : BLAS1_ERROR_INVALID_HANDLE,
               "comm is MPI_COMM_NULL");
    return job->comm != MPI_COMM_NULL;
}
