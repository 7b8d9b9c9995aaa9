/* z[i] = op(x[i], s, params) over N-d arrays with any strides and types. */
#ifndef BLAS1_TRANSFORM_H
#define BLAS1_TRANSFORM_H

#include "types.h"

BLAS1_BEGIN_DECLS

enum { BLAS1_MAX_RANK = 32 };

/* A view of the backend's memory. `data` is the element at index (0, ..., 0). `shape` and `strides`
 * are host arrays. Strides count elements and may be negative, or 0 in an input; null strides mean
 * row-major. */
typedef struct blas1_tensor {
    void *data;
    blas1_type type;
    int rank;
    const int64_t *shape;
    const int64_t *strides;
} blas1_tensor;

/* The arithmetic ops have libnd4j's numbers, comparisons 100 more, and integer ops 200 more. */
typedef enum blas1_op {
    BLAS1_OP_ADD = 0,                       /* x + s */
    BLAS1_OP_SUBTRACT = 1,                  /* x - s */
    BLAS1_OP_MULTIPLY = 2,                  /* x * s */
    BLAS1_OP_DIVIDE = 3,                    /* x / s */
    BLAS1_OP_REVERSE_DIVIDE = 4,            /* s / x */
    BLAS1_OP_REVERSE_SUBTRACT = 5,          /* s - x */
    BLAS1_OP_MAX = 6,                       /* the larger; NaN if either is */
    BLAS1_OP_ELU = 7,                       /* x if x >= 0, else s * (e^x - 1) */
    BLAS1_OP_ELU_DERIVATIVE = 8,            /* 1 if x >= 0, else s * e^x */
    BLAS1_OP_MIN = 13,                      /* the smaller; NaN if either is */
    BLAS1_OP_SET = 14,                      /* s */
    BLAS1_OP_MOD = 15,                      /* the remainder with s's sign */
    BLAS1_OP_REVERSE_MOD = 16,              /* s's integer part % x's */
    BLAS1_OP_REMAINDER = 17,                /* the IEEE remainder */
    BLAS1_OP_FMOD = 18,                     /* the remainder with x's sign */
    BLAS1_OP_TRUNCATE_DIVIDE = 19,          /* x / s, truncated */
    BLAS1_OP_FLOOR_DIVIDE = 20,             /* x / s, floored */
    BLAS1_OP_FLOOR_MOD = 21,                /* as MOD */
    BLAS1_OP_SQUARED_SUBTRACT = 22,         /* (x - s)^2 */
    BLAS1_OP_SAFE_DIVIDE = 23,              /* x / s, or 0 if s = 0 */
    BLAS1_OP_ABS_MAX = 24,                  /* the one of larger magnitude; s on ties */
    BLAS1_OP_ABS_MIN = 25,                  /* the one of smaller magnitude; s on ties */
    BLAS1_OP_ATAN2 = 26,                    /* atan2(s, x) */
    BLAS1_OP_LOGICAL_OR = 27,               /* the integer parts, or-ed bit by bit */
    BLAS1_OP_LOGICAL_XOR = 28,              /* xor-ed */
    BLAS1_OP_LOGICAL_NAND = 29,             /* 1 if either integer part is 0, else 0 */
    BLAS1_OP_LOGICAL_AND = 30,              /* and-ed */
    BLAS1_OP_POW = 31,                      /* x^s */
    BLAS1_OP_POW_DERIVATIVE = 32,           /* s * x^(s - 1) */
    BLAS1_OP_COMPARE_AND_SET = 33,          /* s if the condition in params holds, else x */
    BLAS1_OP_SMOOTH_LABEL = 34,             /* x * (1 - s) + s / 2 */
    BLAS1_OP_LEAKY_RELU = 35,               /* s * x if x < 0, else x */
    BLAS1_OP_LEAKY_RELU_DERIVATIVE = 36,    /* s if x < 0, else 1 */
    BLAS1_OP_REPLACE_NAN = 37,              /* s if x is NaN, else x */
    BLAS1_OP_LOG_BASE = 38,                 /* the logarithm of x to base s */
    BLAS1_OP_RELU = 39,                     /* s if x < s, else x */
    BLAS1_OP_RELU6 = 40,                    /* the same, capped at 6 */
    BLAS1_OP_STEP = 41,                     /* 1 if x > s, else 0 */
    BLAS1_OP_CLIP = 42,                     /* x clamped to [-s, s] */
    BLAS1_OP_TRUNCATE_MOD = 43,             /* x's integer part % s's */
    BLAS1_OP_SQUARED_REVERSE_SUBTRACT = 44, /* (s - x)^2 */
    BLAS1_OP_REVERSE_POW = 45,              /* s^x */
    BLAS1_OP_DIVIDE_NO_NAN = 46,            /* as SAFE_DIVIDE */
    BLAS1_OP_IGAMMA = 47,                   /* the regularised incomplete gamma function P(x, s) */
    BLAS1_OP_IGAMMAC = 48,                  /* Q(x, s) = 1 - P(x, s) */
    BLAS1_OP_RELU_DERIVATIVE = 49,          /* as STEP */
    BLAS1_OP_XDIVY = 50,                    /* x / s, or 0 if x = 0 */
    BLAS1_OP_XLOGY = 51,                    /* x * log(s), or 0 if x = 0 */
    BLAS1_OP_XLOG1PY = 52,                  /* x * log(1 + s), or 0 if x = 0 */

    /* Comparisons give 1 or 0, usually to a z of type BOOL. */
    BLAS1_OP_EQUAL = 100,
    BLAS1_OP_GREATER = 101,
    BLAS1_OP_LESS = 102,
    BLAS1_OP_NEAR = 103, /* |x - s| <= params[0], or 1e-5 without params */
    BLAS1_OP_GREATER_EQUAL = 104,
    BLAS1_OP_LESS_EQUAL = 105,
    BLAS1_OP_NOT_EQUAL = 106,
    BLAS1_OP_BOTH = 107,               /* x and s are not 0 */
    BLAS1_OP_EITHER = 108,             /* x or s is not 0 */
    BLAS1_OP_ONE_OF = 109,             /* exactly one is not 0 */
    BLAS1_OP_DIFFERENT = 110,          /* as NOT_EQUAL */
    BLAS1_OP_LESS_THAN_OR_EQUAL = 111, /* as LESS_EQUAL */

    /* These need integer types, and work at x's width. */
    BLAS1_OP_SHIFT_LEFT = 200,
    BLAS1_OP_SHIFT_RIGHT = 201, /* keeping the sign of a signed x */
    BLAS1_OP_ROTATE_LEFT = 202,
    BLAS1_OP_ROTATE_RIGHT = 203,
    BLAS1_OP_BIT_AND = 204,
    BLAS1_OP_BIT_OR = 205,
    BLAS1_OP_BIT_XOR = 206
} blas1_op;

/* Elements pair up by their position with the last axis fastest, so x and z need the same count but
 * not the same shape. z may be exactly x, and any other overlap is refused. s, and params, which
 * only COMPARE_AND_SET (four) and NEAR (one, optional) read, follow the pointer mode. Complex types
 * are not supported. */
BLAS1_API blas1_status blas1_scalar_transform(blas1_handle handle, blas1_op op,
                                              const blas1_tensor *x, const void *s,
                                              blas1_type s_type, const double *params,
                                              const blas1_tensor *z);

/* An op's name is its enumerator's without the prefix, such as "ADD". Looking one up ignores case
 * and surrounding spaces. A number that is no op has a null name. */
BLAS1_API const char *blas1_op_name(blas1_op op);
BLAS1_API blas1_status blas1_op_from_name(const char *name, blas1_op *op);

/* Describes a libnd4j array. The tensor points into `shape_info`, which is on the host and must
 * outlive it. <blas1/dlpack.h> does the same for DLPack. */
BLAS1_API blas1_status blas1_tensor_from_shape_info(const int64_t *shape_info, void *data,
                                                    blas1_tensor *tensor);

BLAS1_END_DECLS

#endif
