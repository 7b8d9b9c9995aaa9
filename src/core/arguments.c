#include "core/arguments.h"

const argument_names blas1_argument_names[BLAS1_KERNEL_COUNT] = {
    [BLAS1_KERNEL_AXPY] = {{"x", "y"}, {"alpha"}},
    [BLAS1_KERNEL_SCAL] = {{"x"}, {"alpha"}},
    [BLAS1_KERNEL_SCAL_REAL] = {{"x"}, {"alpha"}},
    [BLAS1_KERNEL_COPY] = {{"x", "y"}, {NULL}},
    [BLAS1_KERNEL_SWAP] = {{"x", "y"}, {NULL}},
    [BLAS1_KERNEL_ROT] = {{"x", "y"}, {"c", "s"}},
    [BLAS1_KERNEL_ROT_COMPLEX] = {{"x", "y"}, {"c", "s"}},
    [BLAS1_KERNEL_ROTM] = {{"x", "y"}, {"param"}},
    [BLAS1_KERNEL_FILL] = {{"x"}, {"alpha"}},
    [BLAS1_KERNEL_AXPBY] = {{"x", "y"}, {"alpha", "beta"}},
    [BLAS1_KERNEL_WAXPBY] = {{"x", "y", "w"}, {"alpha", "beta"}},
    [BLAS1_KERNEL_MUL] = {{"x", "y", "z"}, {NULL}},
    [BLAS1_KERNEL_DIV] = {{"x", "y", "z"}, {NULL}},
    [BLAS1_KERNEL_RSCL] = {{"x"}, {"alpha"}},
    [BLAS1_KERNEL_CG_UPDATE] = {{"r", "p", "x"}, {"alpha", "beta"}},
    [BLAS1_KERNEL_MAXPY] = {{"x", "y"}, {"alpha"}},
    [BLAS1_KERNEL_ABS] = {{"x", "z"}, {NULL}},
    [BLAS1_KERNEL_REACHES] = {{"x", "z"}, {"alpha"}},
    [BLAS1_KERNEL_DIV_OR] = {{"x", "y", "z"}, {"alpha"}},
    [BLAS1_KERNEL_INVERT] = {{"x", "z"}, {NULL}},
    [BLAS1_KERNEL_VIOLATIONS] = {{"c", "x", "z"}, {NULL}},
    [BLAS1_KERNEL_WSUMSQ_IF] = {{"x", "w", "mask"}, {NULL}},
    [BLAS1_KERNEL_ASUM] = {{"x"}, {NULL}},
    [BLAS1_KERNEL_NRM2] = {{"x"}, {NULL}},
    [BLAS1_KERNEL_DOT] = {{"x", "y"}, {NULL}},
    [BLAS1_KERNEL_DOTC] = {{"x", "y"}, {NULL}},
    [BLAS1_KERNEL_SDSDOT] = {{"x", "y"}, {"sb"}},
    [BLAS1_KERNEL_SUM] = {{"x"}, {NULL}},
    [BLAS1_KERNEL_SUMSQ] = {{"x"}, {NULL}},
    [BLAS1_KERNEL_WSUMSQ] = {{"x", "w"}, {NULL}},
    [BLAS1_KERNEL_AXPY_DOT] = {{"x", "y", "z"}, {"alpha"}},
    [BLAS1_KERNEL_AXPY_SUMSQ] = {{"x", "y"}, {"alpha"}},
    [BLAS1_KERNEL_DOT2] = {{"x", "y", "u", "v"}, {NULL}},
    [BLAS1_KERNEL_MDOT] = {{"x", "y"}, {NULL}},
    [BLAS1_KERNEL_AMAX] = {{"x"}, {NULL}},
    [BLAS1_KERNEL_AMIN] = {{"x"}, {NULL}},
    [BLAS1_KERNEL_MAX] = {{"x"}, {NULL}},
    [BLAS1_KERNEL_MIN] = {{"x"}, {NULL}},
    [BLAS1_KERNEL_ROTG] = {{NULL}, {"a", "b", "c", "s"}},
    [BLAS1_KERNEL_ROTMG] = {{NULL}, {"d1", "d2", "x1", "y1", "param"}},
};

int blas1_list_arguments(const blas1_call *call, argument *list) {
    const kernel_shape shape = shape_of(call->kernel);
    int count = 0;
    for (int i = 0; i < shape.scalars; i++)
        list[count++] = scalar_argument(call, i);
    for (int i = 0; i < shape.vectors; i++)
        list[count++] = vector_argument(call, shape, i);
    if (shape.results)
        list[count++] = result_argument(call, shape);
    return count;
}

const char *blas1_type_name(blas1_type type) {
    static const char *const names[] = {"F16", "BF16", "F32", "F64", "C32", "C64", "I8",  "I16",
                                        "I32", "I64",  "U8",  "U16", "U32", "U64", "BOOL"};
    return (unsigned)type < (unsigned)LENGTH(names) ? names[type] : NULL;
}

void *blas1_item_address(const blas1_operand *operand, int64_t item) {
    return item_address(operand, item, type_size(operand->type));
}
