/* The public routines. */
#include "blas1/mpi.h"

#include "reductions.h"

#define CALL(type)                                                                                 \
    (&(mpi_call){.handle = handle,                                                                 \
                 .comm = comm,                                                                     \
                 .routine = __func__,                                                              \
                 .vector_type = BLAS1_TYPE_##type,                                                 \
                 .n = n,                                                                           \
                 .x = x,                                                                           \
                 .incx = incx,                                                                     \
                 .result = result})

blas1_status blas1_mpi_sdot(blas1_handle handle, MPI_Comm comm, int64_t n, const float *x,
                            int64_t incx, const float *y, int64_t incy, float *result) {
    return blas1_mpi_dot(CALL(F32), y, incy, false);
}

blas1_status blas1_mpi_ddot(blas1_handle handle, MPI_Comm comm, int64_t n, const double *x,
                            int64_t incx, const double *y, int64_t incy, double *result) {
    return blas1_mpi_dot(CALL(F64), y, incy, false);
}

blas1_status blas1_mpi_cdotu(blas1_handle handle, MPI_Comm comm, int64_t n, const blas1_cfloat *x,
                             int64_t incx, const blas1_cfloat *y, int64_t incy,
                             blas1_cfloat *result) {
    return blas1_mpi_dot(CALL(C32), y, incy, false);
}

blas1_status blas1_mpi_cdotc(blas1_handle handle, MPI_Comm comm, int64_t n, const blas1_cfloat *x,
                             int64_t incx, const blas1_cfloat *y, int64_t incy,
                             blas1_cfloat *result) {
    return blas1_mpi_dot(CALL(C32), y, incy, true);
}

blas1_status blas1_mpi_zdotu(blas1_handle handle, MPI_Comm comm, int64_t n, const blas1_cdouble *x,
                             int64_t incx, const blas1_cdouble *y, int64_t incy,
                             blas1_cdouble *result) {
    return blas1_mpi_dot(CALL(C64), y, incy, false);
}

blas1_status blas1_mpi_zdotc(blas1_handle handle, MPI_Comm comm, int64_t n, const blas1_cdouble *x,
                             int64_t incx, const blas1_cdouble *y, int64_t incy,
                             blas1_cdouble *result) {
    return blas1_mpi_dot(CALL(C64), y, incy, true);
}

blas1_status blas1_mpi_smdot(blas1_handle handle, MPI_Comm comm, int64_t n, int64_t k,
                             const float *x, int64_t incx, const float *const y[], int64_t incy,
                             float *result) {
    return blas1_mpi_mdot(CALL(F32), k, (const void *const *)y, NULL, incy, 0);
}

blas1_status blas1_mpi_smdot_strided(blas1_handle handle, MPI_Comm comm, int64_t n, int64_t k,
                                     const float *x, int64_t incx, const float *y, int64_t incy,
                                     int64_t stride_y, float *result) {
    return blas1_mpi_mdot(CALL(F32), k, NULL, y, incy, stride_y);
}

blas1_status blas1_mpi_dmdot(blas1_handle handle, MPI_Comm comm, int64_t n, int64_t k,
                             const double *x, int64_t incx, const double *const y[], int64_t incy,
                             double *result) {
    return blas1_mpi_mdot(CALL(F64), k, (const void *const *)y, NULL, incy, 0);
}

blas1_status blas1_mpi_dmdot_strided(blas1_handle handle, MPI_Comm comm, int64_t n, int64_t k,
                                     const double *x, int64_t incx, const double *y, int64_t incy,
                                     int64_t stride_y, double *result) {
    return blas1_mpi_mdot(CALL(F64), k, NULL, y, incy, stride_y);
}

blas1_status blas1_mpi_cmdotc(blas1_handle handle, MPI_Comm comm, int64_t n, int64_t k,
                              const blas1_cfloat *x, int64_t incx, const blas1_cfloat *const y[],
                              int64_t incy, blas1_cfloat *result) {
    return blas1_mpi_mdot(CALL(C32), k, (const void *const *)y, NULL, incy, 0);
}

blas1_status blas1_mpi_cmdotc_strided(blas1_handle handle, MPI_Comm comm, int64_t n, int64_t k,
                                      const blas1_cfloat *x, int64_t incx, const blas1_cfloat *y,
                                      int64_t incy, int64_t stride_y, blas1_cfloat *result) {
    return blas1_mpi_mdot(CALL(C32), k, NULL, y, incy, stride_y);
}

blas1_status blas1_mpi_zmdotc(blas1_handle handle, MPI_Comm comm, int64_t n, int64_t k,
                              const blas1_cdouble *x, int64_t incx, const blas1_cdouble *const y[],
                              int64_t incy, blas1_cdouble *result) {
    return blas1_mpi_mdot(CALL(C64), k, (const void *const *)y, NULL, incy, 0);
}

blas1_status blas1_mpi_zmdotc_strided(blas1_handle handle, MPI_Comm comm, int64_t n, int64_t k,
                                      const blas1_cdouble *x, int64_t incx, const blas1_cdouble *y,
                                      int64_t incy, int64_t stride_y, blas1_cdouble *result) {
    return blas1_mpi_mdot(CALL(C64), k, NULL, y, incy, stride_y);
}

blas1_status blas1_mpi_sasum(blas1_handle handle, MPI_Comm comm, int64_t n, const float *x,
                             int64_t incx, float *result) {
    return blas1_mpi_asum(CALL(F32));
}

blas1_status blas1_mpi_dasum(blas1_handle handle, MPI_Comm comm, int64_t n, const double *x,
                             int64_t incx, double *result) {
    return blas1_mpi_asum(CALL(F64));
}

blas1_status blas1_mpi_scasum(blas1_handle handle, MPI_Comm comm, int64_t n, const blas1_cfloat *x,
                              int64_t incx, float *result) {
    return blas1_mpi_asum(CALL(C32));
}

blas1_status blas1_mpi_dzasum(blas1_handle handle, MPI_Comm comm, int64_t n, const blas1_cdouble *x,
                              int64_t incx, double *result) {
    return blas1_mpi_asum(CALL(C64));
}

blas1_status blas1_mpi_snrm2(blas1_handle handle, MPI_Comm comm, int64_t n, const float *x,
                             int64_t incx, float *result) {
    return blas1_mpi_nrm2(CALL(F32));
}

blas1_status blas1_mpi_dnrm2(blas1_handle handle, MPI_Comm comm, int64_t n, const double *x,
                             int64_t incx, double *result) {
    return blas1_mpi_nrm2(CALL(F64));
}

blas1_status blas1_mpi_scnrm2(blas1_handle handle, MPI_Comm comm, int64_t n, const blas1_cfloat *x,
                              int64_t incx, float *result) {
    return blas1_mpi_nrm2(CALL(C32));
}

blas1_status blas1_mpi_dznrm2(blas1_handle handle, MPI_Comm comm, int64_t n, const blas1_cdouble *x,
                              int64_t incx, double *result) {
    return blas1_mpi_nrm2(CALL(C64));
}

blas1_status blas1_mpi_isamax(blas1_handle handle, MPI_Comm comm, int64_t n, const float *x,
                              int64_t incx, int64_t *result) {
    return blas1_mpi_iamax(CALL(F32));
}

blas1_status blas1_mpi_idamax(blas1_handle handle, MPI_Comm comm, int64_t n, const double *x,
                              int64_t incx, int64_t *result) {
    return blas1_mpi_iamax(CALL(F64));
}

blas1_status blas1_mpi_icamax(blas1_handle handle, MPI_Comm comm, int64_t n, const blas1_cfloat *x,
                              int64_t incx, int64_t *result) {
    return blas1_mpi_iamax(CALL(C32));
}

blas1_status blas1_mpi_izamax(blas1_handle handle, MPI_Comm comm, int64_t n, const blas1_cdouble *x,
                              int64_t incx, int64_t *result) {
    return blas1_mpi_iamax(CALL(C64));
}
