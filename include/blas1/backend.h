/* For backend authors: the vtable, and the normalised call that the core hands to it. */
#ifndef BLAS1_BACKEND_H
#define BLAS1_BACKEND_H

#include "handle.h"
#include "transform.h"

BLAS1_BEGIN_DECLS

/* Rises when something is added here. Structs and enums grow only at their ends, and new slots are
 * optional, so a backend that was compiled against an earlier version runs unchanged. */
#define BLAS1_BACKEND_VERSION 2

/* What a call computes. Each comment lists the vectors; the scalars, in their order in the call.
 * The library may have further operations, with higher numbers, so `run` declines any that it does
 * not know. */
typedef enum blas1_kernel {
    BLAS1_KERNEL_AXPY,        /* x, y; alpha */
    BLAS1_KERNEL_SCAL,        /* x; alpha */
    BLAS1_KERNEL_SCAL_REAL,   /* complex x; real alpha */
    BLAS1_KERNEL_COPY,        /* x, y */
    BLAS1_KERNEL_SWAP,        /* x, y */
    BLAS1_KERNEL_ROT,         /* x, y; real c, real s */
    BLAS1_KERNEL_ROT_COMPLEX, /* x, y; real c, complex s */
    BLAS1_KERNEL_ROTM,        /* x, y; param */
    BLAS1_KERNEL_FILL,        /* x; alpha */
    BLAS1_KERNEL_AXPBY,       /* x, y; alpha, beta */
    BLAS1_KERNEL_WAXPBY,      /* x, y, w; alpha, beta */
    BLAS1_KERNEL_MUL,         /* x, y, z */
    BLAS1_KERNEL_DIV,         /* x, y, z */
    BLAS1_KERNEL_RSCL,        /* x; alpha */
    BLAS1_KERNEL_CG_UPDATE,   /* r, p, x; alpha, beta */
    BLAS1_KERNEL_MAXPY,       /* count vectors x, one y; alpha for each x */
    BLAS1_KERNEL_ABS,         /* x, z */
    BLAS1_KERNEL_REACHES,     /* x, z; alpha */
    BLAS1_KERNEL_DIV_OR,      /* x, y, z; alpha */
    BLAS1_KERNEL_INVERT,      /* x, z */
    BLAS1_KERNEL_VIOLATIONS,  /* c, x, z */
    BLAS1_KERNEL_WSUMSQ_IF,   /* x, w, mask */
    BLAS1_KERNEL_ASUM,        /* x */
    BLAS1_KERNEL_NRM2,        /* x */
    BLAS1_KERNEL_DOT,         /* x, y */
    BLAS1_KERNEL_DOTC,        /* complex x, y */
    BLAS1_KERNEL_SDSDOT,      /* x, y; sb */
    BLAS1_KERNEL_SUM,         /* x */
    BLAS1_KERNEL_SUMSQ,       /* x */
    BLAS1_KERNEL_WSUMSQ,      /* x, w */
    BLAS1_KERNEL_AXPY_DOT,    /* x, y, z; alpha */
    BLAS1_KERNEL_AXPY_SUMSQ,  /* x, y; alpha */
    BLAS1_KERNEL_DOT2,        /* x, y, u, v; gives two results */
    BLAS1_KERNEL_MDOT,        /* one x, count vectors y */
    BLAS1_KERNEL_AMAX,        /* x; an I64 result is the index, any other the value */
    BLAS1_KERNEL_AMIN,        /* likewise */
    BLAS1_KERNEL_MAX,         /* likewise */
    BLAS1_KERNEL_MIN,         /* likewise */
    BLAS1_KERNEL_ROTG,        /* no vectors; a, b, c, s */
    BLAS1_KERNEL_ROTMG,       /* no vectors; d1, d2, x1, y1, param */
    BLAS1_KERNEL_COUNT,       /* of those that are named here */
    BLAS1_KERNEL_LAST = 255
} blas1_kernel;

/* The vectors' type and the arithmetic's. H and B compute in float; SD is float in double. COPY,
 * SWAP and FILL only move bits, so for halves they come as B. */
typedef enum blas1_precision {
    BLAS1_PRECISION_H = BLAS1_TYPE_F16,
    BLAS1_PRECISION_B = BLAS1_TYPE_BF16,
    BLAS1_PRECISION_S = BLAS1_TYPE_F32,
    BLAS1_PRECISION_D = BLAS1_TYPE_F64,
    BLAS1_PRECISION_C = BLAS1_TYPE_C32,
    BLAS1_PRECISION_Z = BLAS1_TYPE_C64,
    BLAS1_PRECISION_SD,
    BLAS1_PRECISION_COUNT
} blas1_precision;

/* Element i of batch item b is at data[b * stride + i * inc], or when indirect at
 * data[b][offset + i * inc]. All three count elements; inc and stride may be negative or 0. */
typedef struct blas1_operand {
    void *data;
    int64_t inc, stride, offset;
    blas1_type type;
    int indirect;
} blas1_operand;

/* Turns a scalar s into s / *denominator, or its negative, by the rules of blas1_ratio. The
 * denominator may be null. The core itself applies those of shared scalars that it can read. */
typedef struct blas1_modifier {
    const void *denominator;
    int64_t negate;
} blas1_modifier;

enum { BLAS1_MAX_VECTORS = 4, BLAS1_MAX_SCALARS = 5 };

/* A checked call with n > 0 and count > 0. A plain call is a batch of one. Scalars and the result
 * live where pointer_mode says. Only the operands that the kernel takes are set. An operand that is
 * written is either exactly another operand, or shares no memory with it. */
typedef struct blas1_call {
    blas1_kernel kernel;
    blas1_precision precision;
    blas1_pointer_mode pointer_mode;
    int64_t n, count;
    blas1_operand vectors[BLAS1_MAX_VECTORS];
    blas1_operand scalars[BLAS1_MAX_SCALARS];
    blas1_modifier modifiers[2];
    blas1_operand result;
    int in_order; /* a pointer batch's items may overlap, so they must run first to last */
} blas1_call;

/* One axis of a transform. Strides count elements. */
typedef struct blas1_axis {
    int64_t extent, x_stride, z_stride;
} blas1_axis;

/* A checked scalar transform of count > 0 elements, with its axes merged and the fastest first.
 * Usually x and z share all `rank` axes, which are then sorted by rising, positive z_stride. If the
 * two shapes have no common split, x has axes 0 to z_first - 1, and z has the rest. */
typedef struct blas1_transform {
    blas1_op op;
    blas1_pointer_mode pointer_mode;
    blas1_type x_type, s_type, z_type;
    blas1_type work_type; /* F32, F64 or I64 */
    const void *x, *s;
    const double *params; /* null unless the op reads them */
    void *z;
    int64_t count;
    int rank, z_first;
    blas1_axis axes[2 * BLAS1_MAX_RANK];
} blas1_transform;

/* A kernel for a plain call on unit increments. After n come the vectors, the scalars and the
 * result, all in host memory and none null; scalars and result have the arithmetic's type. */
typedef blas1_status (*blas1_lane_kernel)(int64_t n, void *p0, void *p1, void *p2, void *p3,
                                          void *p4);

/* The same for any increments but 0, one for each vector. Its pointer is to its element 0. */
typedef blas1_status (*blas1_strided_kernel)(int64_t n, void *const *pointers, const int64_t *incs);

/* The fast path: kernels that the core may call in place of `run`, up to `limit` bytes a vector,
 * which is below 2^24. Each table has BLAS1_KERNEL_COUNT entries. Any entry or table may be null,
 * and those calls go to `run`. */
typedef struct blas1_lane {
    int64_t limit;
    const blas1_lane_kernel *kernels[BLAS1_PRECISION_COUNT];
    const blas1_strided_kernel *strided_kernels[BLAS1_PRECISION_COUNT];
} blas1_lane;

/* What the core and a backend share for one handle. */
typedef struct blas1_context {
    void *state;      /* the backend's own */
    void *stream;     /* the core's to set */
    int device;       /* -1 asks `create` to choose, and to store its choice */
    int threads;      /* 0 asks `create` for its default */
    blas1_lane lane;  /* optional; `create` may fill it */
    char reason[384]; /* why the last slot failed */
} blas1_context;

/* n elements of `size` bytes, `step` bytes apart. */
typedef struct blas1_span {
    void *first;
    int64_t n, size, step;
    int on_host;
} blas1_span;

struct blas1_program_job;

/* Slots return a status, with a reason given through blas1_fail. Only `run` is required. Without
 * `allocate`, `release` and `transfer`, the backend works on host memory. */
typedef struct blas1_backend_vtable {
    int version;      /* BLAS1_BACKEND_VERSION */
    const char *name; /* in lower case, as BLAS1_BACKEND names it */

    /* Whether this process already uses the backend's runtime, in which case BLAS1_BACKEND_AUTO
     * tries it first. It must load nothing. */
    int (*in_use)(void);
    /* These two get a context that `create` has not seen. */
    blas1_status (*count_devices)(blas1_context *context, int *count);
    blas1_status (*name_device)(blas1_context *context, char *name, size_t size);

    blas1_status (*create)(blas1_context *context);
    void (*destroy)(blas1_context *context);

    blas1_status (*allocate)(blas1_context *context, void **pointer, size_t bytes);
    blas1_status (*release)(blas1_context *context, void *pointer);
    blas1_status (*transfer)(blas1_context *context, const blas1_span *to, const blas1_span *from);
    /* Refuses an argument whose memory is certainly not where the span says. */
    blas1_status (*check_span)(blas1_context *context, const char *name, const blas1_span *span);

    /* Called while context->stream is still the old stream. */
    blas1_status (*change_stream)(blas1_context *context, void *stream);
    blas1_status (*synchronize)(blas1_context *context);
    int (*capturing)(blas1_context *context);

    /* Returns _UNSUPPORTED, with outputs untouched, for a call that it does not serve. */
    blas1_status (*run)(blas1_context *context, const blas1_call *call);
    blas1_status (*transform)(blas1_context *context, const blas1_transform *transform);

    /* Queues a copy on the stream. Without it, the asynchronous copies use `transfer`. */
    blas1_status (*transfer_async)(blas1_context *context, const blas1_span *to,
                                   const blas1_span *from);

    /* Only the built-in backends run programs, since their bytecode is private. A backend that
     * leaves these null answers _UNSUPPORTED to them. */
    blas1_status (*run_program)(blas1_context *context, const struct blas1_program_job *job);
    /* After a wait: reports, once, an index out of range in a run that did not wait. */
    blas1_status (*take_index_error)(blas1_context *context);
} blas1_backend_vtable;

/* Makes a backend available to blas1_create, under the value stored in *backend, and to
 * BLAS1_BACKEND under its name. The vtable is copied, but its name is not. Register before other
 * threads use the library. */
BLAS1_API blas1_status blas1_register_backend(const blas1_backend_vtable *vtable,
                                              blas1_backend *backend);

/* Stores a printf-style reason and returns `status`. */
#if defined(__GNUC__)
__attribute__((format(printf, 3, 4), cold))
#endif
BLAS1_API blas1_status blas1_fail(blas1_context *context, blas1_status status, const char *format,
                                  ...);

/* An operation's name, such as "axpy". Never null. */
BLAS1_API const char *blas1_kernel_name(blas1_kernel kernel);

/* The address of element 0 of a batch item. An indirect operand's array must be in host memory. */
BLAS1_API void *blas1_item_address(const blas1_operand *operand, int64_t item);

BLAS1_END_DECLS

#endif
