/* Reductions of a vector that is spread over a communicator, in libblas1_mpi. Every rank calls,
 * with its own handle and its own n elements, which may be none, and gets the same result. A bad
 * argument on one rank fails the call on all. Results follow the pointer mode, and are there when
 * the call returns. `comm` is an intracommunicator. */
#ifndef BLAS1_MPI_H
#define BLAS1_MPI_H

#include <mpi.h>

#include "types.h"

BLAS1_BEGIN_DECLS

/* The sum of x[i] * y[i]; dotc conjugates x. */
BLAS1_API blas1_status blas1_mpi_sdot(blas1_handle handle, MPI_Comm comm, int64_t n, const float *x,
                                      int64_t incx, const float *y, int64_t incy, float *result);
BLAS1_API blas1_status blas1_mpi_ddot(blas1_handle handle, MPI_Comm comm, int64_t n,
                                      const double *x, int64_t incx, const double *y, int64_t incy,
                                      double *result);
BLAS1_API blas1_status blas1_mpi_cdotu(blas1_handle handle, MPI_Comm comm, int64_t n,
                                       const blas1_cfloat *x, int64_t incx, const blas1_cfloat *y,
                                       int64_t incy, blas1_cfloat *result);
BLAS1_API blas1_status blas1_mpi_cdotc(blas1_handle handle, MPI_Comm comm, int64_t n,
                                       const blas1_cfloat *x, int64_t incx, const blas1_cfloat *y,
                                       int64_t incy, blas1_cfloat *result);
BLAS1_API blas1_status blas1_mpi_zdotu(blas1_handle handle, MPI_Comm comm, int64_t n,
                                       const blas1_cdouble *x, int64_t incx, const blas1_cdouble *y,
                                       int64_t incy, blas1_cdouble *result);
BLAS1_API blas1_status blas1_mpi_zdotc(blas1_handle handle, MPI_Comm comm, int64_t n,
                                       const blas1_cdouble *x, int64_t incx, const blas1_cdouble *y,
                                       int64_t incy, blas1_cdouble *result);

/* result[j] = dotc(y[j], x) for j < k. If k differs between ranks, the call fails on all. One
 * allreduce serves 64 real vectors or 32 complex ones. */
BLAS1_API blas1_status blas1_mpi_smdot(blas1_handle handle, MPI_Comm comm, int64_t n, int64_t k,
                                       const float *x, int64_t incx, const float *const y[],
                                       int64_t incy, float *result);
BLAS1_API blas1_status blas1_mpi_smdot_strided(blas1_handle handle, MPI_Comm comm, int64_t n,
                                               int64_t k, const float *x, int64_t incx,
                                               const float *y, int64_t incy, int64_t stride_y,
                                               float *result);
BLAS1_API blas1_status blas1_mpi_dmdot(blas1_handle handle, MPI_Comm comm, int64_t n, int64_t k,
                                       const double *x, int64_t incx, const double *const y[],
                                       int64_t incy, double *result);
BLAS1_API blas1_status blas1_mpi_dmdot_strided(blas1_handle handle, MPI_Comm comm, int64_t n,
                                               int64_t k, const double *x, int64_t incx,
                                               const double *y, int64_t incy, int64_t stride_y,
                                               double *result);
BLAS1_API blas1_status blas1_mpi_cmdotc(blas1_handle handle, MPI_Comm comm, int64_t n, int64_t k,
                                        const blas1_cfloat *x, int64_t incx,
                                        const blas1_cfloat *const y[], int64_t incy,
                                        blas1_cfloat *result);
BLAS1_API blas1_status blas1_mpi_cmdotc_strided(blas1_handle handle, MPI_Comm comm, int64_t n,
                                                int64_t k, const blas1_cfloat *x, int64_t incx,
                                                const blas1_cfloat *y, int64_t incy,
                                                int64_t stride_y, blas1_cfloat *result);
BLAS1_API blas1_status blas1_mpi_zmdotc(blas1_handle handle, MPI_Comm comm, int64_t n, int64_t k,
                                        const blas1_cdouble *x, int64_t incx,
                                        const blas1_cdouble *const y[], int64_t incy,
                                        blas1_cdouble *result);
BLAS1_API blas1_status blas1_mpi_zmdotc_strided(blas1_handle handle, MPI_Comm comm, int64_t n,
                                                int64_t k, const blas1_cdouble *x, int64_t incx,
                                                const blas1_cdouble *y, int64_t incy,
                                                int64_t stride_y, blas1_cdouble *result);

/* The sum of magnitudes, and the Euclidean norm, which overflows only if the true result does. */
BLAS1_API blas1_status blas1_mpi_sasum(blas1_handle handle, MPI_Comm comm, int64_t n,
                                       const float *x, int64_t incx, float *result);
BLAS1_API blas1_status blas1_mpi_dasum(blas1_handle handle, MPI_Comm comm, int64_t n,
                                       const double *x, int64_t incx, double *result);
BLAS1_API blas1_status blas1_mpi_scasum(blas1_handle handle, MPI_Comm comm, int64_t n,
                                        const blas1_cfloat *x, int64_t incx, float *result);
BLAS1_API blas1_status blas1_mpi_dzasum(blas1_handle handle, MPI_Comm comm, int64_t n,
                                        const blas1_cdouble *x, int64_t incx, double *result);
BLAS1_API blas1_status blas1_mpi_snrm2(blas1_handle handle, MPI_Comm comm, int64_t n,
                                       const float *x, int64_t incx, float *result);
BLAS1_API blas1_status blas1_mpi_dnrm2(blas1_handle handle, MPI_Comm comm, int64_t n,
                                       const double *x, int64_t incx, double *result);
BLAS1_API blas1_status blas1_mpi_scnrm2(blas1_handle handle, MPI_Comm comm, int64_t n,
                                        const blas1_cfloat *x, int64_t incx, float *result);
BLAS1_API blas1_status blas1_mpi_dznrm2(blas1_handle handle, MPI_Comm comm, int64_t n,
                                        const blas1_cdouble *x, int64_t incx, double *result);

/* The index, from 1, in the vector that the ranks' parts make in rank order. */
BLAS1_API blas1_status blas1_mpi_isamax(blas1_handle handle, MPI_Comm comm, int64_t n,
                                        const float *x, int64_t incx, int64_t *result);
BLAS1_API blas1_status blas1_mpi_idamax(blas1_handle handle, MPI_Comm comm, int64_t n,
                                        const double *x, int64_t incx, int64_t *result);
BLAS1_API blas1_status blas1_mpi_icamax(blas1_handle handle, MPI_Comm comm, int64_t n,
                                        const blas1_cfloat *x, int64_t incx, int64_t *result);
BLAS1_API blas1_status blas1_mpi_izamax(blas1_handle handle, MPI_Comm comm, int64_t n,
                                        const blas1_cdouble *x, int64_t incx, int64_t *result);

BLAS1_END_DECLS

#endif
