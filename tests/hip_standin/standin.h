/* A stand-in for libamdhip64, for tests only. It has the ABI of whichever ROCm header it is
 * compiled against. The variable STANDIN_CHIP names the chip, which decides the wave's width, and
 * STANDIN_ROCM the version whose behaviour it has, such as 6.4. */
#ifndef STANDIN_STANDIN_H
#define STANDIN_STANDIN_H

#include <stdbool.h>

#include <hip/hip_runtime_api.h>

/* common.c */
const char *chip_name(void);
bool is_rocm_before(int major, int minor);
/* Keeps an error for hipGetLastError, and returns it. */
hipError_t noted(hipError_t code);
/* The error that loading a code object gives, if any. */
hipError_t check_image(const void *image);
bool has_kernel(const void *image, const char *name);
/* Fills in what the version in use says of such memory. */
hipError_t describe_pointer(hipPointerAttribute_t *attributes, bool is_known, bool on_device,
                            bool is_managed);

#endif
