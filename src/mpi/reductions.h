/* Each reduction, for all types. */
#ifndef BLAS1_MPI_REDUCTIONS_H
#define BLAS1_MPI_REDUCTIONS_H

#include "call.h"

/* sums.c. Of mdot's `pointers` and `base`, one is given. */
blas1_status blas1_mpi_dot(mpi_call *call, const void *y, int64_t incy, bool conjugates);
blas1_status blas1_mpi_mdot(mpi_call *call, int64_t k, const void *const *pointers,
                            const void *base, int64_t incy, int64_t stride);
blas1_status blas1_mpi_asum(mpi_call *call);
blas1_status blas1_mpi_nrm2(mpi_call *call);
/* iamax.c */
blas1_status blas1_mpi_iamax(mpi_call *call);

#endif
