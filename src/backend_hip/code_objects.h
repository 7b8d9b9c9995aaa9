/* The embedded AMD code objects: which suit a chip, and unpacking them. */
#ifndef BLAS1_HIP_CODE_OBJECTS_H
#define BLAS1_HIP_CODE_OBJECTS_H

#include "gpu/runtime.h"

/* Sets `architecture` or `needed_runtime` for properties->chip, or neither. */
void blas1_hip_choose_architecture(int runtime_version, gpu_properties *properties);

/* Loads what unpacking needs. Returns whether it could, and otherwise says why in `problem`. */
bool blas1_hip_prepare_unpacking(char *problem, size_t size);
/* Gives a code object from malloc, or returns HIP's error code. */
int blas1_hip_unpack(const gpu_image *image, void **code_object);

#endif
