/* Statuses, element types and the handle's type. */
#ifndef BLAS1_TYPES_H
#define BLAS1_TYPES_H

#include <stddef.h>
#include <stdint.h>

#if defined(__GNUC__)
#define BLAS1_API __attribute__((visibility("default")))
#else
#define BLAS1_API
#endif

#ifdef __cplusplus
#define BLAS1_BEGIN_DECLS extern "C" {
#define BLAS1_END_DECLS }
#else
#define BLAS1_BEGIN_DECLS
#define BLAS1_END_DECLS
#endif

/* The language's own complex types, always passed by pointer. */
#if defined(__cplusplus) && !defined(BLAS1_NO_COMPLEX)
#include <complex>
typedef std::complex<float> blas1_cfloat;
typedef std::complex<double> blas1_cdouble;
#elif defined(BLAS1_NO_COMPLEX) || defined(__STDC_NO_COMPLEX__)
typedef struct blas1_cfloat {
    float re, im;
} blas1_cfloat;
typedef struct blas1_cdouble {
    double re, im;
} blas1_cdouble;
#else
typedef float _Complex blas1_cfloat;
typedef double _Complex blas1_cdouble;
#endif

BLAS1_BEGIN_DECLS

/* IEEE binary16 and bfloat16, as their bits. */
typedef struct blas1_half {
    uint16_t bits;
} blas1_half;
typedef struct blas1_bfloat16 {
    uint16_t bits;
} blas1_bfloat16;

/* A backend, a device and the settings for calls on it. It serves one thread at a time. */
typedef struct blas1_handle_s *blas1_handle;

/* A refused call changes no output: only _DEVICE, _NUMERICS and _INDEX can come after the work. */
typedef enum blas1_status {
    BLAS1_SUCCESS = 0,
    BLAS1_ERROR_INVALID_HANDLE = 1,
    BLAS1_ERROR_INVALID_POINTER = 2,
    BLAS1_ERROR_INVALID_SIZE = 3,
    BLAS1_ERROR_INVALID_VALUE = 4,
    BLAS1_ERROR_UNSUPPORTED = 5,
    BLAS1_ERROR_UNAVAILABLE = 6, /* no such backend or device here */
    BLAS1_ERROR_OUT_OF_MEMORY = 7,
    BLAS1_ERROR_DEVICE = 8,
    BLAS1_ERROR_NUMERICS = 9,
    BLAS1_ERROR_INDEX = 10 /* a program met an index out of range */
} blas1_status;

typedef enum blas1_type {
    BLAS1_TYPE_F16 = 0,
    BLAS1_TYPE_BF16 = 1,
    BLAS1_TYPE_F32 = 2,
    BLAS1_TYPE_F64 = 3,
    BLAS1_TYPE_C32 = 4, /* two floats */
    BLAS1_TYPE_C64 = 5, /* two doubles */
    BLAS1_TYPE_I8 = 6,
    BLAS1_TYPE_I16 = 7,
    BLAS1_TYPE_I32 = 8,
    BLAS1_TYPE_I64 = 9,
    BLAS1_TYPE_U8 = 10,
    BLAS1_TYPE_U16 = 11,
    BLAS1_TYPE_U32 = 12,
    BLAS1_TYPE_U64 = 13,
    BLAS1_TYPE_BOOL = 14
} blas1_type;

/* The enumerator's name, such as "BLAS1_ERROR_DEVICE". Never null. */
BLAS1_API const char *blas1_status_string(blas1_status status);

/* Conversions on the host. They round to nearest, ties to even, and keep subnormals. */
BLAS1_API blas1_half blas1_half_from_float(float value);
BLAS1_API float blas1_half_to_float(blas1_half value);
BLAS1_API blas1_bfloat16 blas1_bfloat16_from_float(float value);
BLAS1_API float blas1_bfloat16_to_float(blas1_bfloat16 value);

BLAS1_END_DECLS

#endif
