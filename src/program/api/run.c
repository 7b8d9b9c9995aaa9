/* Handing a bound program to the backend. */
#include "program/api/program.h"

blas1_status blas1_run_binding(blas1_handle h, const binding *b) {
    word results[2 * MAX_PARAMETERS];
    const struct blas1_program_job job = {b->plans->image, results};
    blas1_read_host_scalars(b);
    const blas1_status status = h->backend->run_program(&h->context, &job);
    if (b->plans->result_count > 0 && (!status || status == BLAS1_ERROR_INDEX))
        blas1_write_host_scalars(b, results);
    return status;
}
