/* The CBLAS symbols. Each is the native routine that it names, under which it is also logged. */
#include "blas1/cblas.h"

#include "cblas/requests.h"

/* A call that is refused leaves these results at 0. */
INLINE float float_of_one(request r, given x) {
    float parts[2] = {0, 0};
    const bool is_sum = r.kernel == BLAS1_KERNEL_SUM;
    run2(HANDLE, r, x, is_sum ? value(parts) : typed(value(parts), BLAS1_TYPE_F32));
    return is_sum ? parts[0] + parts[1] : parts[0];
}

INLINE double double_of_one(request r, given x) {
    double parts[2] = {0, 0};
    const bool is_sum = r.kernel == BLAS1_KERNEL_SUM;
    run2(HANDLE, r, x, is_sum ? value(parts) : typed(value(parts), BLAS1_TYPE_F64));
    return is_sum ? parts[0] + parts[1] : parts[0];
}

INLINE float float_of_two(request r, given x, given y) {
    float result = 0;
    run3(HANDLE, r, x, y, value(&result));
    return result;
}

INLINE double double_of_two(request r, given x, given y) {
    double result = 0;
    run3(HANDLE, r, x, y, value(&result));
    return result;
}

INLINE float dot_plus(request r, given x, given y, float sb) {
    float result = 0;
    run4(HANDLE, r, x, y, value(&sb), value(&result));
    return result;
}

INLINE size_t index_of(request r, given x) {
    const int64_t place = place_of(r, x);
    return (size_t)(place - (place > 0));
}

float cblas_sasum(int n, const float *x, int incx) {
    return float_of_one(AS(sasum, ASUM, S, n), plain(x, incx));
}

double cblas_dasum(int n, const double *x, int incx) {
    return double_of_one(AS(dasum, ASUM, D, n), plain(x, incx));
}

float cblas_scasum(int n, const void *x, int incx) {
    return float_of_one(AS(scasum, ASUM, C, n), plain(x, incx));
}

double cblas_dzasum(int n, const void *x, int incx) {
    return double_of_one(AS(dzasum, ASUM, Z, n), plain(x, incx));
}

float cblas_snrm2(int n, const float *x, int incx) {
    return float_of_one(AS(snrm2, NRM2, S, n), plain(x, incx));
}

double cblas_dnrm2(int n, const double *x, int incx) {
    return double_of_one(AS(dnrm2, NRM2, D, n), plain(x, incx));
}

float cblas_scnrm2(int n, const void *x, int incx) {
    return float_of_one(AS(scnrm2, NRM2, C, n), plain(x, incx));
}

double cblas_dznrm2(int n, const void *x, int incx) {
    return double_of_one(AS(dznrm2, NRM2, Z, n), plain(x, incx));
}

float cblas_sdot(int n, const float *x, int incx, const float *y, int incy) {
    return float_of_two(AS(sdot, DOT, S, n), plain(x, incx), plain(y, incy));
}

double cblas_ddot(int n, const double *x, int incx, const double *y, int incy) {
    return double_of_two(AS(ddot, DOT, D, n), plain(x, incx), plain(y, incy));
}

double cblas_dsdot(int n, const float *x, int incx, const float *y, int incy) {
    return double_of_two(AS(dsdot, DOT, SD, n), plain(x, incx), plain(y, incy));
}

float cblas_sdsdot(int n, float sb, const float *x, int incx, const float *y, int incy) {
    return dot_plus(AS(sdsdot, SDSDOT, SD, n), plain(x, incx), plain(y, incy), sb);
}

void cblas_cdotu_sub(int n, const void *x, int incx, const void *y, int incy, void *result) {
    run3(HANDLE, AS(cdotu, DOT, C, n), plain(x, incx), plain(y, incy), value(result));
}

void cblas_cdotc_sub(int n, const void *x, int incx, const void *y, int incy, void *result) {
    run3(HANDLE, AS(cdotc, DOTC, C, n), plain(x, incx), plain(y, incy), value(result));
}

void cblas_zdotu_sub(int n, const void *x, int incx, const void *y, int incy, void *result) {
    run3(HANDLE, AS(zdotu, DOT, Z, n), plain(x, incx), plain(y, incy), value(result));
}

void cblas_zdotc_sub(int n, const void *x, int incx, const void *y, int incy, void *result) {
    run3(HANDLE, AS(zdotc, DOTC, Z, n), plain(x, incx), plain(y, incy), value(result));
}

size_t cblas_isamax(int n, const float *x, int incx) {
    return index_of(AS(isamax, AMAX, S, n), plain(x, incx));
}

size_t cblas_idamax(int n, const double *x, int incx) {
    return index_of(AS(idamax, AMAX, D, n), plain(x, incx));
}

size_t cblas_icamax(int n, const void *x, int incx) {
    return index_of(AS(icamax, AMAX, C, n), plain(x, incx));
}

size_t cblas_izamax(int n, const void *x, int incx) {
    return index_of(AS(izamax, AMAX, Z, n), plain(x, incx));
}

void cblas_saxpy(int n, float alpha, const float *x, int incx, float *y, int incy) {
    run3(HANDLE, AS(saxpy, AXPY, S, n), plain(x, incx), plain(y, incy), value(&alpha));
}

void cblas_daxpy(int n, double alpha, const double *x, int incx, double *y, int incy) {
    run3(HANDLE, AS(daxpy, AXPY, D, n), plain(x, incx), plain(y, incy), value(&alpha));
}

void cblas_caxpy(int n, const void *alpha, const void *x, int incx, void *y, int incy) {
    run3(HANDLE, AS(caxpy, AXPY, C, n), plain(x, incx), plain(y, incy), value(alpha));
}

void cblas_zaxpy(int n, const void *alpha, const void *x, int incx, void *y, int incy) {
    run3(HANDLE, AS(zaxpy, AXPY, Z, n), plain(x, incx), plain(y, incy), value(alpha));
}

void cblas_sscal(int n, float alpha, float *x, int incx) {
    run2(HANDLE, AS(sscal, SCAL, S, n), plain(x, incx), value(&alpha));
}

void cblas_dscal(int n, double alpha, double *x, int incx) {
    run2(HANDLE, AS(dscal, SCAL, D, n), plain(x, incx), value(&alpha));
}

void cblas_cscal(int n, const void *alpha, void *x, int incx) {
    run2(HANDLE, AS(cscal, SCAL, C, n), plain(x, incx), value(alpha));
}

void cblas_zscal(int n, const void *alpha, void *x, int incx) {
    run2(HANDLE, AS(zscal, SCAL, Z, n), plain(x, incx), value(alpha));
}

void cblas_csscal(int n, float alpha, void *x, int incx) {
    run2(HANDLE, AS(csscal, SCAL_REAL, C, n), plain(x, incx), value(&alpha));
}

void cblas_zdscal(int n, double alpha, void *x, int incx) {
    run2(HANDLE, AS(zdscal, SCAL_REAL, Z, n), plain(x, incx), value(&alpha));
}

void cblas_scopy(int n, const float *x, int incx, float *y, int incy) {
    run2(HANDLE, AS(scopy, COPY, S, n), plain(x, incx), plain(y, incy));
}

void cblas_dcopy(int n, const double *x, int incx, double *y, int incy) {
    run2(HANDLE, AS(dcopy, COPY, D, n), plain(x, incx), plain(y, incy));
}

void cblas_ccopy(int n, const void *x, int incx, void *y, int incy) {
    run2(HANDLE, AS(ccopy, COPY, C, n), plain(x, incx), plain(y, incy));
}

void cblas_zcopy(int n, const void *x, int incx, void *y, int incy) {
    run2(HANDLE, AS(zcopy, COPY, Z, n), plain(x, incx), plain(y, incy));
}

void cblas_sswap(int n, float *x, int incx, float *y, int incy) {
    run2(HANDLE, AS(sswap, SWAP, S, n), plain(x, incx), plain(y, incy));
}

void cblas_dswap(int n, double *x, int incx, double *y, int incy) {
    run2(HANDLE, AS(dswap, SWAP, D, n), plain(x, incx), plain(y, incy));
}

void cblas_cswap(int n, void *x, int incx, void *y, int incy) {
    run2(HANDLE, AS(cswap, SWAP, C, n), plain(x, incx), plain(y, incy));
}

void cblas_zswap(int n, void *x, int incx, void *y, int incy) {
    run2(HANDLE, AS(zswap, SWAP, Z, n), plain(x, incx), plain(y, incy));
}

void cblas_srot(int n, float *x, int incx, float *y, int incy, float c, float s) {
    run4(HANDLE, AS(srot, ROT, S, n), plain(x, incx), plain(y, incy), value(&c), value(&s));
}

void cblas_drot(int n, double *x, int incx, double *y, int incy, double c, double s) {
    run4(HANDLE, AS(drot, ROT, D, n), plain(x, incx), plain(y, incy), value(&c), value(&s));
}

void cblas_csrot(int n, void *x, int incx, void *y, int incy, float c, float s) {
    run4(HANDLE, AS(csrot, ROT, C, n), plain(x, incx), plain(y, incy), value(&c), value(&s));
}

void cblas_zdrot(int n, void *x, int incx, void *y, int incy, double c, double s) {
    run4(HANDLE, AS(zdrot, ROT, Z, n), plain(x, incx), plain(y, incy), value(&c), value(&s));
}

void cblas_srotg(float *a, float *b, float *c, float *s) {
    run4(HANDLE, AS(srotg, ROTG, S, 1), value(a), value(b), value(c), value(s));
}

void cblas_drotg(double *a, double *b, double *c, double *s) {
    run4(HANDLE, AS(drotg, ROTG, D, 1), value(a), value(b), value(c), value(s));
}

void cblas_crotg(void *a, void *b, float *c, void *s) {
    run4(HANDLE, AS(crotg, ROTG, C, 1), value(a), value(b), value(c), value(s));
}

void cblas_zrotg(void *a, void *b, double *c, void *s) {
    run4(HANDLE, AS(zrotg, ROTG, Z, 1), value(a), value(b), value(c), value(s));
}

void cblas_srotm(int n, float *x, int incx, float *y, int incy, const float *param) {
    run3(HANDLE, AS(srotm, ROTM, S, n), plain(x, incx), plain(y, incy), value(param));
}

void cblas_drotm(int n, double *x, int incx, double *y, int incy, const double *param) {
    run3(HANDLE, AS(drotm, ROTM, D, n), plain(x, incx), plain(y, incy), value(param));
}

void cblas_srotmg(float *d1, float *d2, float *x1, float y1, float *param) {
    run5(HANDLE, AS(srotmg, ROTMG, S, 1), value(d1), value(d2), value(x1), value(&y1),
         value(param));
}

void cblas_drotmg(double *d1, double *d2, double *x1, double y1, double *param) {
    run5(HANDLE, AS(drotmg, ROTMG, D, 1), value(d1), value(d2), value(x1), value(&y1),
         value(param));
}

float cblas_scabs1(const void *z) {
    return fabsf(((const float *)z)[0]) + fabsf(((const float *)z)[1]);
}

double cblas_dcabs1(const void *z) {
    return fabs(((const double *)z)[0]) + fabs(((const double *)z)[1]);
}

void cblas_saxpby(int n, float alpha, const float *x, int incx, float beta, float *y, int incy) {
    run4(HANDLE, AS(saxpby, AXPBY, S, n), plain(x, incx), plain(y, incy), value(&alpha),
         value(&beta));
}

void cblas_daxpby(int n, double alpha, const double *x, int incx, double beta, double *y,
                  int incy) {
    run4(HANDLE, AS(daxpby, AXPBY, D, n), plain(x, incx), plain(y, incy), value(&alpha),
         value(&beta));
}

void cblas_caxpby(int n, const void *alpha, const void *x, int incx, const void *beta, void *y,
                  int incy) {
    run4(HANDLE, AS(caxpby, AXPBY, C, n), plain(x, incx), plain(y, incy), value(alpha),
         value(beta));
}

void cblas_zaxpby(int n, const void *alpha, const void *x, int incx, const void *beta, void *y,
                  int incy) {
    run4(HANDLE, AS(zaxpby, AXPBY, Z, n), plain(x, incx), plain(y, incy), value(alpha),
         value(beta));
}

size_t cblas_isamin(int n, const float *x, int incx) {
    return index_of(AS(isamin, AMIN, S, n), plain(x, incx));
}

size_t cblas_idamin(int n, const double *x, int incx) {
    return index_of(AS(idamin, AMIN, D, n), plain(x, incx));
}

size_t cblas_icamin(int n, const void *x, int incx) {
    return index_of(AS(icamin, AMIN, C, n), plain(x, incx));
}

size_t cblas_izamin(int n, const void *x, int incx) {
    return index_of(AS(izamin, AMIN, Z, n), plain(x, incx));
}

float cblas_ssum(int n, const float *x, int incx) {
    return float_of_one(AS(ssum, SUM, S, incx > 0 ? n : 0), plain(x, incx));
}

double cblas_dsum(int n, const double *x, int incx) {
    return double_of_one(AS(dsum, SUM, D, incx > 0 ? n : 0), plain(x, incx));
}

float cblas_scsum(int n, const void *x, int incx) {
    return float_of_one(AS(csum, SUM, C, incx > 0 ? n : 0), plain(x, incx));
}

double cblas_dzsum(int n, const void *x, int incx) {
    return double_of_one(AS(zsum, SUM, Z, incx > 0 ? n : 0), plain(x, incx));
}

float cblas_samax(int n, const float *x, int incx) {
    return float_of_one(AS(samax, AMAX, S, incx > 0 ? n : 0), plain(x, incx));
}

double cblas_damax(int n, const double *x, int incx) {
    return double_of_one(AS(damax, AMAX, D, incx > 0 ? n : 0), plain(x, incx));
}

float cblas_scamax(int n, const void *x, int incx) {
    return float_of_one(AS(scamax, AMAX, C, incx > 0 ? n : 0), plain(x, incx));
}

double cblas_dzamax(int n, const void *x, int incx) {
    return double_of_one(AS(dzamax, AMAX, Z, incx > 0 ? n : 0), plain(x, incx));
}

float cblas_samin(int n, const float *x, int incx) {
    return float_of_one(AS(samin, AMIN, S, incx > 0 ? n : 0), plain(x, incx));
}

double cblas_damin(int n, const double *x, int incx) {
    return double_of_one(AS(damin, AMIN, D, incx > 0 ? n : 0), plain(x, incx));
}

float cblas_scamin(int n, const void *x, int incx) {
    return float_of_one(AS(scamin, AMIN, C, incx > 0 ? n : 0), plain(x, incx));
}

double cblas_dzamin(int n, const void *x, int incx) {
    return double_of_one(AS(dzamin, AMIN, Z, incx > 0 ? n : 0), plain(x, incx));
}
