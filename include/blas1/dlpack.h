/* Describing a DLPack tensor. This header needs <dlpack/dlpack.h>, so <blas1.h> leaves it out. */
#ifndef BLAS1_DLPACK_H
#define BLAS1_DLPACK_H

#include <dlpack/dlpack.h>

#include "transform.h"

/* The tensor points to the source's data, shape and strides. Types with several lanes, complex
 * types and others without a blas1_type are _UNSUPPORTED. Whether the handle's backend can reach
 * the memory is checked when the tensor is used. A DLTensor does not say whether it may be
 * written, so describe a DLManagedTensorVersioned with the function below. */
static inline blas1_status blas1_tensor_from_dlpack(const DLTensor *source, blas1_tensor *tensor) {
    enum { BOOL_CODE = 6 }; /* kDLBool, which headers before DLPack 0.8 lack */
    static const struct {
        int code, bits;
        blas1_type type;
    } types[] = {{kDLFloat, 16, BLAS1_TYPE_F16}, {kDLBfloat, 16, BLAS1_TYPE_BF16},
                 {kDLFloat, 32, BLAS1_TYPE_F32}, {kDLFloat, 64, BLAS1_TYPE_F64},
                 {kDLInt, 8, BLAS1_TYPE_I8},     {kDLInt, 16, BLAS1_TYPE_I16},
                 {kDLInt, 32, BLAS1_TYPE_I32},   {kDLInt, 64, BLAS1_TYPE_I64},
                 {kDLUInt, 8, BLAS1_TYPE_U8},    {kDLUInt, 16, BLAS1_TYPE_U16},
                 {kDLUInt, 32, BLAS1_TYPE_U32},  {kDLUInt, 64, BLAS1_TYPE_U64},
                 {BOOL_CODE, 8, BLAS1_TYPE_BOOL}};
    if (!source || !tensor)
        return BLAS1_ERROR_INVALID_POINTER;
    for (size_t i = 0; i < sizeof types / sizeof types[0]; i++)
        if (source->dtype.lanes == 1 && source->dtype.code == types[i].code &&
            source->dtype.bits == types[i].bits) {
            tensor->data = source->data ? (char *)source->data + source->byte_offset : NULL;
            tensor->type = types[i].type;
            tensor->rank = source->ndim;
            tensor->shape = source->shape;
            tensor->strides = source->strides;
            return BLAS1_SUCCESS;
        }
    return BLAS1_ERROR_UNSUPPORTED;
}

#if defined(DLPACK_MAJOR_VERSION)
/* The same for DLPack 1's tensors, whose flags say whether they may be written. As an output, one
 * that is read-only is _INVALID_VALUE. Another major version is _UNSUPPORTED. */
static inline blas1_status
blas1_tensor_from_dlpack_versioned(const DLManagedTensorVersioned *source, int is_output,
                                   blas1_tensor *tensor) {
    if (!source || !tensor)
        return BLAS1_ERROR_INVALID_POINTER;
    if (source->version.major != DLPACK_MAJOR_VERSION)
        return BLAS1_ERROR_UNSUPPORTED;
    if (is_output && (source->flags & DLPACK_FLAG_BITMASK_READ_ONLY))
        return BLAS1_ERROR_INVALID_VALUE;
    return blas1_tensor_from_dlpack(&source->dl_tensor, tensor);
}
#endif

#endif
