/* The list of kernels, and the shape of each: what it reads, writes and returns. */
#ifndef BLAS1_OPS_KERNELS_H
#define BLAS1_OPS_KERNELS_H

#include "blas1/backend.h"
#include "ops/numbers.h"

/* The lists group kernels by the precisions that they exist in. The columns are:
 * kernel, name, sweep, vectors, mask of those read, mask of those written, scalars, results. */
/* clang-format off */
#define KERNELS_OF_EVERY_TYPE(X)                    \
    X(AXPY,        axpy,        update,  2,  3, 2, 1, 0) \
    X(SCAL,        scal,        update,  1,  1, 1, 1, 0) \
    X(ROT,         rot,         update,  2,  3, 3, 2, 0) \
    X(ASUM,        asum,        sum,     1,  1, 0, 0, 1) \
    X(NRM2,        nrm2,        sum,     1,  1, 0, 0, 1) \
    X(AMAX,        amax,        extreme, 1,  1, 0, 0, 1) \
    X(AMIN,        amin,        extreme, 1,  1, 0, 0, 1)
/* These only move bits, so bfloat16's serve half as well. */
#define KERNELS_THAT_MOVE(X)                        \
    X(COPY,        copy,        update,  2,  1, 2, 0, 0) \
    X(SWAP,        swap,        update,  2,  3, 3, 0, 0) \
    X(FILL,        fill,        update,  1,  0, 1, 1, 0)
#define KERNELS_OF_EVERY_PRECISION(X)               \
    X(DOT,         dot,         sum,     2,  3, 0, 0, 1)
#define KERNELS_OF_SDCZ(X)                          \
    X(AXPBY,       axpby,       update,  2,  3, 2, 2, 0) \
    X(WAXPBY,      waxpby,      update,  3,  3, 4, 2, 0) \
    X(MUL,         mul,         update,  3,  3, 4, 0, 0) \
    X(DIV,         div,         update,  3,  3, 4, 0, 0) \
    X(RSCL,        rscl,        update,  1,  1, 1, 1, 0) \
    X(CG_UPDATE,   cg_update,   update,  3,  7, 6, 2, 0) \
    X(MAXPY,       maxpy,       combine, 2,  3, 2, 1, 0) \
    X(SUM,         sum,         sum,     1,  1, 0, 0, 1) \
    X(SUMSQ,       sumsq,       sum,     1,  1, 0, 0, 1) \
    X(WSUMSQ,      wsumsq,      sum,     2,  3, 0, 0, 1) \
    X(AXPY_DOT,    axpy_dot,    sum,     3,  7, 2, 1, 1) \
    X(AXPY_SUMSQ,  axpy_sumsq,  sum,     2,  3, 2, 1, 1) \
    X(DOT2,        dot2,        sum,     4, 15, 0, 0, 2) \
    X(MDOT,        mdot,        panel,   2,  3, 0, 0, 1)
#define KERNELS_OF_SD(X)                            \
    X(ROTM,        rotm,        update,  2,  3, 3, 1, 0) \
    X(MAX,         max,         extreme, 1,  1, 0, 0, 1) \
    X(MIN,         min,         extreme, 1,  1, 0, 0, 1)
#define KERNELS_OF_D(X)                             \
    X(ABS,         abs,         update,  2,  1, 2, 0, 0) \
    X(REACHES,     reaches,     update,  2,  1, 2, 1, 0) \
    X(DIV_OR,      div_or,      update,  3,  3, 4, 1, 0) \
    X(INVERT,      invert,      sum,     2,  3, 2, 0, 1) \
    X(VIOLATIONS,  violations,  sum,     3,  3, 4, 0, 1) \
    X(WSUMSQ_IF,   wsumsq_if,   sum,     3,  7, 0, 0, 1)
#define KERNELS_OF_CZ(X)                            \
    X(SCAL_REAL,   scal_real,   update,  1,  1, 1, 1, 0) \
    X(ROT_COMPLEX, rot_complex, update,  2,  3, 3, 2, 0) \
    X(DOTC,        dotc,        sum,     2,  3, 0, 0, 1)
#define KERNELS_OF_FLOAT_IN_DOUBLE(X)               \
    X(SDSDOT,      sdsdot,      sum,     2,  3, 0, 1, 1)
#define KERNEL_ROTG(X)                              \
    X(ROTG,        rotg,        givens,  0,  0, 0, 4, 0)
#define KERNELS_WITHOUT_VECTORS(X) KERNEL_ROTG(X)   \
    X(ROTMG,       rotmg,       givens,  0,  0, 0, 5, 0)

#define ALL_KERNELS(X)                                                              \
    KERNELS_OF_EVERY_TYPE(X) KERNELS_THAT_MOVE(X) KERNELS_OF_EVERY_PRECISION(X)     \
    KERNELS_OF_SDCZ(X) KERNELS_OF_SD(X) KERNELS_OF_CZ(X) KERNELS_OF_FLOAT_IN_DOUBLE(X) \
    KERNELS_OF_D(X) KERNELS_WITHOUT_VECTORS(X)
/* clang-format on */

/* Which loop runs a kernel. A panel is a sum over one vector and several others at once, and
 * combine is the matching update. */
typedef enum sweep {
    SWEEP_update,
    SWEEP_combine,
    SWEEP_sum,
    SWEEP_panel,
    SWEEP_extreme,
    SWEEP_givens
} sweep;

typedef struct kernel_shape {
    unsigned char sweep, vectors, reads, writes, scalars, results;
} kernel_shape;

/* How many vectors meet the common one in one step of mdot's or maxpy's formula. */
enum { PANEL = 4, MAX_STREAMS = PANEL + 1 };

INLINE kernel_shape make_shape(sweep kind, int vectors, int reads, int writes, int scalars,
                               int results) {
    const kernel_shape shape = {(unsigned char)kind,    (unsigned char)vectors,
                                (unsigned char)reads,   (unsigned char)writes,
                                (unsigned char)scalars, (unsigned char)results};
    return shape;
}

#define SHAPE_CASE(id, name, sweep, ...)                                                           \
    case BLAS1_KERNEL_##id:                                                                        \
        return make_shape(SWEEP_##sweep, __VA_ARGS__);
#define SHAPE_ENTRY(id, name, sweep, ...) [BLAS1_KERNEL_##id] = {SWEEP_##sweep, __VA_ARGS__},

INLINE kernel_shape shape_of(blas1_kernel kernel) {
#if defined(__cplusplus) /* in GPU code, only a switch folds to constants */
    switch (kernel) {
        ALL_KERNELS(SHAPE_CASE)
    default:
        return make_shape(SWEEP_givens, 0, 0, 0, 0, 0);
    }
#else
    static const kernel_shape shapes[BLAS1_KERNEL_COUNT] = {ALL_KERNELS(SHAPE_ENTRY)};
    return shapes[kernel];
#endif
}

/* The shape as a sweep sees it: the common vector is stream 0, and a panel of others follows. */
INLINE kernel_shape streams_of(blas1_kernel kernel) {
    const int all = (1 << MAX_STREAMS) - 1;
    if (kernel == BLAS1_KERNEL_MDOT)
        return make_shape(SWEEP_panel, MAX_STREAMS, all, 0, 0, PANEL);
    if (kernel == BLAS1_KERNEL_MAXPY)
        return make_shape(SWEEP_combine, MAX_STREAMS, all, 1, PANEL, 0);
    return shape_of(kernel);
}

INLINE bool has_bit(unsigned mask, int index) {
    return (mask >> index & 1) != 0;
}

/* The stream whose alignment a sweep follows: split stores cost more than split loads. */
INLINE int leading_stream(kernel_shape shape) {
    return shape.writes == 0 || has_bit(shape.writes, 0) ? 0 : has_bit(shape.writes, 1) ? 1 : 2;
}

INLINE bool moves_bits(blas1_kernel kernel) {
    return kernel == BLAS1_KERNEL_COPY || kernel == BLAS1_KERNEL_SWAP;
}

INLINE bool applies_rotation(blas1_kernel kernel) {
    return kernel == BLAS1_KERNEL_ROT || kernel == BLAS1_KERNEL_ROT_COMPLEX ||
           kernel == BLAS1_KERNEL_ROTM;
}

/* The kernels whose batches can have a scalar for each item. */
INLINE bool takes_item_scalars(blas1_kernel kernel) {
    return kernel == BLAS1_KERNEL_AXPY || kernel == BLAS1_KERNEL_AXPBY ||
           kernel == BLAS1_KERNEL_SCAL || kernel == BLAS1_KERNEL_SCAL_REAL ||
           kernel == BLAS1_KERNEL_FILL || applies_rotation(kernel);
}

INLINE bool takes_ratios(blas1_kernel kernel) {
    return kernel == BLAS1_KERNEL_AXPY || kernel == BLAS1_KERNEL_AXPBY ||
           kernel == BLAS1_KERNEL_SCAL || kernel == BLAS1_KERNEL_CG_UPDATE ||
           kernel == BLAS1_KERNEL_AXPY_DOT || kernel == BLAS1_KERNEL_AXPY_SUMSQ;
}

INLINE bool has_batched_form(blas1_kernel kernel) {
    return takes_item_scalars(kernel) || moves_bits(kernel) || kernel == BLAS1_KERNEL_ASUM ||
           kernel == BLAS1_KERNEL_NRM2 || kernel == BLAS1_KERNEL_DOT ||
           kernel == BLAS1_KERNEL_DOTC || kernel == BLAS1_KERNEL_AMAX ||
           kernel == BLAS1_KERNEL_AMIN;
}

INLINE blas1_type vector_type(blas1_precision precision) {
    return precision == BLAS1_PRECISION_SD ? BLAS1_TYPE_F32 : (blas1_type)precision;
}

INLINE blas1_type arithmetic_type(blas1_precision precision) {
    return precision == BLAS1_PRECISION_SD ? BLAS1_TYPE_F64
           : precision < BLAS1_PRECISION_S ? BLAS1_TYPE_F32
                                           : (blas1_type)precision;
}

/* The type that scalar `index` has unless a mixed-precision routine says otherwise. */
INLINE blas1_type natural_scalar_type(blas1_kernel kernel, blas1_precision precision, int index) {
    const bool is_real = kernel == BLAS1_KERNEL_SCAL_REAL || kernel == BLAS1_KERNEL_ROT ||
                         (kernel == BLAS1_KERNEL_ROT_COMPLEX && index == 0) ||
                         (kernel == BLAS1_KERNEL_ROTG && index == 2);
    if (kernel == BLAS1_KERNEL_SDSDOT)
        return BLAS1_TYPE_F32;
    return is_real ? part_type(arithmetic_type(precision)) : arithmetic_type(precision);
}

/* The result's type, likewise. An extreme's is its index. */
INLINE blas1_type natural_result_type(blas1_kernel kernel, blas1_precision precision) {
    const bool is_real = kernel == BLAS1_KERNEL_ASUM || kernel == BLAS1_KERNEL_NRM2 ||
                         kernel == BLAS1_KERNEL_SUMSQ || kernel == BLAS1_KERNEL_WSUMSQ;
    if (shape_of(kernel).sweep == SWEEP_extreme)
        return BLAS1_TYPE_I64;
    if (kernel == BLAS1_KERNEL_SDSDOT)
        return BLAS1_TYPE_F32;
    return is_real ? part_type(arithmetic_type(precision)) : arithmetic_type(precision);
}

/* How many elements scalar `index` has: the modified rotations' param has five. */
INLINE int scalar_length(blas1_kernel kernel, int index) {
    return kernel == BLAS1_KERNEL_ROTM || (kernel == BLAS1_KERNEL_ROTMG && index == 4) ? 5 : 1;
}

/* Element 0 of a batch item, for elements of `size` bytes. */
INLINE char *item_address(const blas1_operand *operand, int64_t item, int size) {
    if (operand->indirect)
        return ((char *const *)operand->data)[item] + operand->offset * size;
    return (char *)operand->data + item * operand->stride * size;
}

/* The item itself, or its place in an array of pointers. */
INLINE char *item_entry(const blas1_operand *operand, int64_t item, int size) {
    return (char *)operand->data +
           item * (operand->indirect ? (int64_t)sizeof(void *) : operand->stride * size);
}

/* The operand as seen from a later item on. */
INLINE blas1_operand skip_items(blas1_operand operand, int64_t items) {
    operand.data = item_entry(&operand, items, type_size(operand.type));
    return operand;
}

INLINE bool varies_by_item(const blas1_operand *operand) {
    return operand->indirect || operand->stride != 0;
}

#endif
