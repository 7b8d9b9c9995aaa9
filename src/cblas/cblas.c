/* The CBLAS symbols. Each is the native routine that it names, under which it is also logged. */
#include "blas1/cblas.h"

#include "cblas/requests.h"

/* A call that is refused leaves these results at 0. */
INLINE float float_of_one(request r, arg x) {
    float result = 0;
    run2(HANDLE, r, x, typed(value(&result), BLAS1_TYPE_F32));
    return result;
}

INLINE double double_of_one(request r, arg x) {
    double result = 0;
    run2(HANDLE, r, x, typed(value(&result), BLAS1_TYPE_F64));
    return result;
}

INLINE float float_of_two(request r, arg x, arg y) {
    float result = 0;
    run3(HANDLE, r, x, y, value(&result));
    return result;
}

INLINE double double_of_two(request r, arg x, arg y) {
    double result = 0;
    run3(HANDLE, r, x, y, value(&result));
    return result;
}

INLINE float dot_plus(request r, arg x, arg y, float sb) {
    float result = 0;
    run4(HANDLE, r, x, y, value(&sb), value(&result));
    return result;
}

INLINE size_t index_of(request r, arg x) {
    const int64_t place = place_of(r, x);
    return (size_t)(place - (place > 0));
}

float cblas_sasum(int n, const float *x, int incx) {
    return float_of_one(AS(sasum, asum, S, n), plain(x, incx));
}

double cblas_dasum(int n, const double *x, int incx) {
    return double_of_one(AS(dasum, asum, D, n), plain(x, incx));
}

float cblas_scasum(int n, const void *x, int incx) {
    return float_of_one(AS(scasum, asum, C, n), plain(x, incx));
}

double cblas_dzasum(int n, const void *x, int incx) {
    return double_of_one(AS(dzasum, asum, Z, n), plain(x, incx));
}

float cblas_snrm2(int n, const float *x, int incx) {
    return float_of_one(AS(snrm2, nrm2, S, n), plain(x, incx));
}

double cblas_dnrm2(int n, const double *x, int incx) {
    return double_of_one(AS(dnrm2, nrm2, D, n), plain(x, incx));
}

float cblas_scnrm2(int n, const void *x, int incx) {
    return float_of_one(AS(scnrm2, nrm2, C, n), plain(x, incx));
}

double cblas_dznrm2(int n, const void *x, int incx) {
    return double_of_one(AS(dznrm2, nrm2, Z, n), plain(x, incx));
}

float cblas_sdot(int n, const float *x, int incx, const float *y, int incy) {
    return float_of_two(AS(sdot, dot, S, n), plain(x, incx), plain(y, incy));
}

double cblas_ddot(int n, const double *x, int incx, const double *y, int incy) {
    return double_of_two(AS(ddot, dot, D, n), plain(x, incx), plain(y, incy));
}

double cblas_dsdot(int n, const float *x, int incx, const float *y, int incy) {
    return double_of_two(AS(dsdot, dot, SD, n), plain(x, incx), plain(y, incy));
}

float cblas_sdsdot(int n, float sb, const float *x, int incx, const float *y, int incy) {
    return dot_plus(AS(sdsdot, sdsdot, SD, n), plain(x, incx), plain(y, incy), sb);
}

void cblas_cdotu_sub(int n, const void *x, int incx, const void *y, int incy, void *result) {
    run3(HANDLE, AS(cdotu, dot, C, n), plain(x, incx), plain(y, incy), value(result));
}

void cblas_cdotc_sub(int n, const void *x, int incx, const void *y, int incy, void *result) {
    run3(HANDLE, AS(cdotc, dotc, C, n), plain(x, incx), plain(y, incy), value(result));
}

void cblas_zdotu_sub(int n, const void *x, int incx, const void *y, int incy, void *result) {
    run3(HANDLE, AS(zdotu, dot, Z, n), plain(x, incx), plain(y, incy), value(result));
}

void cblas_zdotc_sub(int n, const void *x, int incx, const void *y, int incy, void *result) {
    run3(HANDLE, AS(zdotc, dotc, Z, n), plain(x, incx), plain(y, incy), value(result));
}

size_t cblas_isamax(int n, const float *x, int incx) {
    return index_of(AS(isamax, amax, S, n), plain(x, incx));
}

size_t cblas_idamax(int n, const double *x, int incx) {
    return index_of(AS(idamax, amax, D, n), plain(x, incx));
}

size_t cblas_icamax(int n, const void *x, int incx) {
    return index_of(AS(icamax, amax, C, n), plain(x, incx));
}

size_t cblas_izamax(int n, const void *x, int incx) {
    return index_of(AS(izamax, amax, Z, n), plain(x, incx));
}

void cblas_saxpy(int n, float alpha, const float *x, int incx, float *y, int incy) {
    run3(HANDLE, AS(saxpy, axpy, S, n), plain(x, incx), plain(y, incy), value(&alpha));
}

void cblas_daxpy(int n, double alpha, const double *x, int incx, double *y, int incy) {
    run3(HANDLE, AS(daxpy, axpy, D, n), plain(x, incx), plain(y, incy), value(&alpha));
}

void cblas_caxpy(int n, const void *alpha, const void *x, int incx, void *y, int incy) {
    run3(HANDLE, AS(caxpy, axpy, C, n), plain(x, incx), plain(y, incy), value(alpha));
}

void cblas_zaxpy(int n, const void *alpha, const void *x, int incx, void *y, int incy) {
    run3(HANDLE, AS(zaxpy, axpy, Z, n), plain(x, incx), plain(y, incy), value(alpha));
}

void cblas_sscal(int n, float alpha, float *x, int incx) {
    run2(HANDLE, AS(sscal, scal, S, n), plain(x, incx), value(&alpha));
}

void cblas_dscal(int n, double alpha, double *x, int incx) {
    run2(HANDLE, AS(dscal, scal, D, n), plain(x, incx), value(&alpha));
}

void cblas_cscal(int n, const void *alpha, void *x, int incx) {
    run2(HANDLE, AS(cscal, scal, C, n), plain(x, incx), value(alpha));
}

void cblas_zscal(int n, const void *alpha, void *x, int incx) {
    run2(HANDLE, AS(zscal, scal, Z, n), plain(x, incx), value(alpha));
}

void cblas_csscal(int n, float alpha, void *x, int incx) {
    run2(HANDLE, AS(csscal, scal_real, C, n), plain(x, incx), value(&alpha));
}

void cblas_zdscal(int n, double alpha, void *x, int incx) {
    run2(HANDLE, AS(zdscal, scal_real, Z, n), plain(x, incx), value(&alpha));
}

void cblas_scopy(int n, const float *x, int incx, float *y, int incy) {
    run2(HANDLE, AS(scopy, copy, S, n), plain(x, incx), plain(y, incy));
}

void cblas_dcopy(int n, const double *x, int incx, double *y, int incy) {
    run2(HANDLE, AS(dcopy, copy, D, n), plain(x, incx), plain(y, incy));
}

void cblas_ccopy(int n, const void *x, int incx, void *y, int incy) {
    run2(HANDLE, AS(ccopy, copy, C, n), plain(x, incx), plain(y, incy));
}

void cblas_zcopy(int n, const void *x, int incx, void *y, int incy) {
    run2(HANDLE, AS(zcopy, copy, Z, n), plain(x, incx), plain(y, incy));
}

void cblas_sswap(int n, float *x, int incx, float *y, int incy) {
    run2(HANDLE, AS(sswap, swap, S, n), plain(x, incx), plain(y, incy));
}

void cblas_dswap(int n, double *x, int incx, double *y, int incy) {
    run2(HANDLE, AS(dswap, swap, D, n), plain(x, incx), plain(y, incy));
}

void cblas_cswap(int n, void *x, int incx, void *y, int incy) {
    run2(HANDLE, AS(cswap, swap, C, n), plain(x, incx), plain(y, incy));
}

void cblas_zswap(int n, void *x, int incx, void *y, int incy) {
    run2(HANDLE, AS(zswap, swap, Z, n), plain(x, incx), plain(y, incy));
}

void cblas_srot(int n, float *x, int incx, float *y, int incy, float c, float s) {
    run4(HANDLE, AS(srot, rot, S, n), plain(x, incx), plain(y, incy), value(&c), value(&s));
}

void cblas_drot(int n, double *x, int incx, double *y, int incy, double c, double s) {
    run4(HANDLE, AS(drot, rot, D, n), plain(x, incx), plain(y, incy), value(&c), value(&s));
}

void cblas_csrot(int n, void *x, int incx, void *y, int incy, float c, float s) {
    run4(HANDLE, AS(csrot, rot, C, n), plain(x, incx), plain(y, incy), value(&c), value(&s));
}

void cblas_zdrot(int n, void *x, int incx, void *y, int incy, double c, double s) {
    run4(HANDLE, AS(zdrot, rot, Z, n), plain(x, incx), plain(y, incy), value(&c), value(&s));
}

void cblas_srotg(float *a, float *b, float *c, float *s) {
    run4(HANDLE, AS(srotg, rotg, S, 1), value(a), value(b), value(c), value(s));
}

void cblas_drotg(double *a, double *b, double *c, double *s) {
    run4(HANDLE, AS(drotg, rotg, D, 1), value(a), value(b), value(c), value(s));
}

void cblas_crotg(void *a, void *b, float *c, void *s) {
    run4(HANDLE, AS(crotg, rotg, C, 1), value(a), value(b), value(c), value(s));
}

void cblas_zrotg(void *a, void *b, double *c, void *s) {
    run4(HANDLE, AS(zrotg, rotg, Z, 1), value(a), value(b), value(c), value(s));
}

void cblas_srotm(int n, float *x, int incx, float *y, int incy, const float *param) {
    run3(HANDLE, AS(srotm, rotm, S, n), plain(x, incx), plain(y, incy), value(param));
}

void cblas_drotm(int n, double *x, int incx, double *y, int incy, const double *param) {
    run3(HANDLE, AS(drotm, rotm, D, n), plain(x, incx), plain(y, incy), value(param));
}

void cblas_srotmg(float *d1, float *d2, float *x1, float y1, float *param) {
    run5(HANDLE, AS(srotmg, rotmg, S, 1), value(d1), value(d2), value(x1), value(&y1),
         value(param));
}

void cblas_drotmg(double *d1, double *d2, double *x1, double y1, double *param) {
    run5(HANDLE, AS(drotmg, rotmg, D, 1), value(d1), value(d2), value(x1), value(&y1),
         value(param));
}

float cblas_scabs1(const void *z) {
    return fabsf(((const float *)z)[0]) + fabsf(((const float *)z)[1]);
}

double cblas_dcabs1(const void *z) {
    return fabs(((const double *)z)[0]) + fabs(((const double *)z)[1]);
}

void cblas_saxpby(int n, float alpha, const float *x, int incx, float beta, float *y, int incy) {
    run4(HANDLE, AS(saxpby, axpby, S, n), plain(x, incx), plain(y, incy), value(&alpha),
         value(&beta));
}

void cblas_daxpby(int n, double alpha, const double *x, int incx, double beta, double *y,
                  int incy) {
    run4(HANDLE, AS(daxpby, axpby, D, n), plain(x, incx), plain(y, incy), value(&alpha),
         value(&beta));
}

void cblas_caxpby(int n, const void *alpha, const void *x, int incx, const void *beta, void *y,
                  int incy) {
    run4(HANDLE, AS(caxpby, axpby, C, n), plain(x, incx), plain(y, incy), value(alpha),
         value(beta));
}

void cblas_zaxpby(int n, const void *alpha, const void *x, int incx, const void *beta, void *y,
                  int incy) {
    run4(HANDLE, AS(zaxpby, axpby, Z, n), plain(x, incx), plain(y, incy), value(alpha),
         value(beta));
}

size_t cblas_isamin(int n, const float *x, int incx) {
    return index_of(AS(isamin, amin, S, n), plain(x, incx));
}

size_t cblas_idamin(int n, const double *x, int incx) {
    return index_of(AS(idamin, amin, D, n), plain(x, incx));
}

size_t cblas_icamin(int n, const void *x, int incx) {
    return index_of(AS(icamin, amin, C, n), plain(x, incx));
}

size_t cblas_izamin(int n, const void *x, int incx) {
    return index_of(AS(izamin, amin, Z, n), plain(x, incx));
}

float cblas_ssum(int n, const float *x, int incx) {
    return float_of_one(AS(ssum, sum, S, incx > 0 ? n : 0), plain(x, incx));
}

double cblas_dsum(int n, const double *x, int incx) {
    return double_of_one(AS(dsum, sum, D, incx > 0 ? n : 0), plain(x, incx));
}

float cblas_scsum(int n, const void *x, int incx) {
    float parts[2] = {0, 0};
    run2(HANDLE, AS(csum, sum, C, incx > 0 ? n : 0), plain(x, incx), value(parts));
    return parts[0] + parts[1];
}

double cblas_dzsum(int n, const void *x, int incx) {
    double parts[2] = {0, 0};
    run2(HANDLE, AS(zsum, sum, Z, incx > 0 ? n : 0), plain(x, incx), value(parts));
    return parts[0] + parts[1];
}

float cblas_samax(int n, const float *x, int incx) {
    return float_of_one(AS(samax, amax, S, incx > 0 ? n : 0), plain(x, incx));
}

double cblas_damax(int n, const double *x, int incx) {
    return double_of_one(AS(damax, amax, D, incx > 0 ? n : 0), plain(x, incx));
}

float cblas_scamax(int n, const void *x, int incx) {
    return float_of_one(AS(scamax, amax, C, incx > 0 ? n : 0), plain(x, incx));
}

double cblas_dzamax(int n, const void *x, int incx) {
    return double_of_one(AS(dzamax, amax, Z, incx > 0 ? n : 0), plain(x, incx));
}

float cblas_samin(int n, const float *x, int incx) {
    return float_of_one(AS(samin, amin, S, incx > 0 ? n : 0), plain(x, incx));
}

double cblas_damin(int n, const double *x, int incx) {
    return double_of_one(AS(damin, amin, D, incx > 0 ? n : 0), plain(x, incx));
}

float cblas_scamin(int n, const void *x, int incx) {
    return float_of_one(AS(scamin, amin, C, incx > 0 ? n : 0), plain(x, incx));
}

double cblas_dzamin(int n, const void *x, int incx) {
    return double_of_one(AS(dzamin, amin, Z, incx > 0 ? n : 0), plain(x, incx));
}
