/* The maths library's functions: glibc's, in vector form where it has one, or the GPU vendor's. */
#ifndef BLAS1_OPS_TRANSFORM_LIBRARY_H
#define BLAS1_OPS_TRANSFORM_LIBRARY_H

#include "ops/numbers.h"

#define UNARY_FUNCTIONS(X) X(exp) X(expm1) X(log) X(log1p) X(erfc)
#define BINARY_FUNCTIONS(X) X(pow) X(atan2)

#if ON_GPU && defined(__HIP__)

#define FLOAT_CALL(function) __ocml_##function##_f32
#define DOUBLE_CALL(function) __ocml_##function##_f64
#define DECLARE_UNARY(function)                                                                    \
    extern "C" __attribute__((device, const)) float FLOAT_CALL(function)(float);                   \
    extern "C" __attribute__((device, const)) double DOUBLE_CALL(function)(double);
#define DECLARE_BINARY(function)                                                                   \
    extern "C" __attribute__((device, const)) float FLOAT_CALL(function)(float, float);            \
    extern "C" __attribute__((device, const)) double DOUBLE_CALL(function)(double, double);
UNARY_FUNCTIONS(DECLARE_UNARY)
BINARY_FUNCTIONS(DECLARE_BINARY)
DECLARE_BINARY(fmod)
DECLARE_BINARY(remainder)

#else

#define FLOAT_CALL(function) function##f
#define DOUBLE_CALL(function) function

/* glibc's own header says this only under -ffast-math. Its vector forms are within 4 ulp. */
#if defined(BLAS1_HAVE_LIBMVEC) && !defined(__clang__)
#define HAS_VECTOR_FORM __attribute__((simd("notinbranch")))
#define DECLARE_UNARY(function)                                                                    \
    HAS_VECTOR_FORM float FLOAT_CALL(function)(float);                                             \
    HAS_VECTOR_FORM double DOUBLE_CALL(function)(double);
#define DECLARE_BINARY(function)                                                                   \
    HAS_VECTOR_FORM float FLOAT_CALL(function)(float, float);                                      \
    HAS_VECTOR_FORM double DOUBLE_CALL(function)(double, double);
UNARY_FUNCTIONS(DECLARE_UNARY)
BINARY_FUNCTIONS(DECLARE_BINARY)
#endif

#endif

#endif
