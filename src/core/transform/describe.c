/* Ops by name, and libnd4j's arrays as tensors. */
#include <inttypes.h>

#include "core/environment.h"
#include "core/handle.h"
#include "ops/transform/ops.h"

#define OP_NAME(name) [BLAS1_OP_##name] = #name,
static const char *const op_names[] = {ALL_OPS(OP_NAME)};

const char *blas1_op_name(blas1_op op) {
    return (unsigned)op < (unsigned)LENGTH(op_names) ? op_names[op] : NULL;
}

static blas1_status find_op(blas1_context *context, const char *name, blas1_op *op) {
    if (!name || !op)
        return blas1_fail(context, BLAS1_ERROR_INVALID_POINTER, "%s is null", name ? "op" : "name");
    const int found = blas1_match_word(name, op_names, LENGTH(op_names));
    if (found < 0)
        return blas1_fail(context, BLAS1_ERROR_INVALID_VALUE,
                          "name is \"%.80s\"; ops have names such as add and leaky_relu", name);
    *op = (blas1_op)found;
    return BLAS1_SUCCESS;
}

blas1_status blas1_op_from_name(const char *name, blas1_op *op) {
    blas1_context context = {0};
    return blas1_report_to_thread(&context, __func__, find_op(&context, name, op));
}

/* Flag 11 + i says that the type is types[i]. */
static bool type_from_flags(int64_t flags, blas1_type *type) {
    static const blas1_type types[] = {BLAS1_TYPE_BF16, BLAS1_TYPE_F16, BLAS1_TYPE_F32,
                                       BLAS1_TYPE_F64,  BLAS1_TYPE_I8,  BLAS1_TYPE_I16,
                                       BLAS1_TYPE_I32,  BLAS1_TYPE_I64, BLAS1_TYPE_BOOL};
    const bool is_unsigned = flags >> 23 & 1;
    for (int i = 0; i < LENGTH(types); i++)
        if ((flags >> 11 & 0x1ff) == 1 << i) {
            const bool has_unsigned_twin = types[i] >= BLAS1_TYPE_I8 && types[i] <= BLAS1_TYPE_I64;
            *type = is_unsigned && has_unsigned_twin ? types[i] + (BLAS1_TYPE_U8 - BLAS1_TYPE_I8)
                                                     : types[i];
            return true;
        }
    return false;
}

static blas1_status describe(blas1_context *context, const int64_t *info, void *data,
                             blas1_tensor *tensor) {
    static const int64_t no_elements = 0;
    blas1_type type = BLAS1_TYPE_F32;
    if (!info || !tensor)
        return blas1_fail(context, BLAS1_ERROR_INVALID_POINTER, "%s is null",
                          info ? "tensor" : "shape_info");
    if (info[0] < 0 || info[0] > BLAS1_MAX_RANK)
        return blas1_fail(context, BLAS1_ERROR_INVALID_SIZE,
                          "shape_info has rank %" PRId64 "; it must be from 0 to %d", info[0],
                          BLAS1_MAX_RANK);
    const int rank = (int)info[0];
    const int64_t flags = info[2 * rank + 1];
    if (!type_from_flags(flags, &type))
        return blas1_fail(context, BLAS1_ERROR_UNSUPPORTED,
                          "shape_info has flags %#" PRIx64 ", which name no supported type",
                          (uint64_t)flags);
    const bool is_empty = flags >> 3 & 1;
    *tensor = is_empty ? (blas1_tensor){data, type, 1, &no_elements, NULL}
                       : (blas1_tensor){data, type, rank, info + 1, info + 1 + rank};
    return BLAS1_SUCCESS;
}

blas1_status blas1_tensor_from_shape_info(const int64_t *shape_info, void *data,
                                          blas1_tensor *tensor) {
    blas1_context context = {0};
    return blas1_report_to_thread(&context, __func__, describe(&context, shape_info, data, tensor));
}
