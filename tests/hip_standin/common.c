/* What both engines share: the chip's description, code objects, and error codes. */
#include <elf.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "standin.h"

static __thread hipError_t last_error;

hipError_t noted(hipError_t code) {
    last_error = code ? code : last_error;
    return code;
}

hipError_t hipGetLastError(void) {
    const hipError_t code = last_error;
    last_error = hipSuccess;
    return code;
}

const char *hipGetErrorName(hipError_t code) {
    return code == hipErrorOutOfMemory      ? "hipErrorOutOfMemory"
           : code == hipErrorIllegalAddress ? "hipErrorIllegalAddress"
                                            : "hipErrorOther";
}

const char *chip_name(void) {
    const char *name = getenv("STANDIN_CHIP");
    return name ? name : "gfx90a";
}

hipError_t hipGetDeviceProperties(hipDeviceProp_t *properties, int device) {
    (void)device;
    /* Anything read at a wrong offset should be nonsense. */
    memset(properties, '?', sizeof *properties);
    snprintf(properties->gcnArchName, sizeof properties->gcnArchName, "%s:sramecc+:xnack-",
             chip_name());
    return hipSuccess;
}

hipError_t hipDeviceGetName(char *name, int size, hipDevice_t device) {
    snprintf(name, (size_t)size, "stand-in %d for %s", device, chip_name());
    return hipSuccess;
}

/* Whether a string of the code object, which its section headers end, is `text`. */
static bool contains(const void *image, const char *text, size_t length) {
    return memmem(image, ((const Elf64_Ehdr *)image)->e_shoff, text, length) != NULL;
}

bool suits_chip(const void *image) {
    const Elf64_Ehdr *header = image;
    char target[64];
    snprintf(target, sizeof target, "amdgcn-amd-amdhsa--%s", chip_name());
    return memcmp(header->e_ident, ELFMAG, SELFMAG) == 0 && header->e_machine == EM_AMDGPU &&
           contains(image, target, strlen(target));
}

bool has_kernel(const void *image, const char *name) {
    char descriptor[128];
    snprintf(descriptor, sizeof descriptor, "%s.kd", name);
    return contains(image, descriptor, strlen(descriptor) + 1);
}

hipError_t describe_pointer(hipPointerAttribute_t *attributes, bool is_known, bool on_device,
                            bool is_managed) {
    memset(attributes, 0, sizeof *attributes);
    attributes->isManaged = is_managed;
#if HIP_VERSION_MAJOR < 6
    attributes->memoryType = on_device ? hipMemoryTypeDevice : hipMemoryTypeHost;
    return noted(is_known ? hipSuccess : hipErrorInvalidValue);
#else
    attributes->type = !is_known    ? hipMemoryTypeUnregistered
                       : is_managed ? hipMemoryTypeManaged
                       : on_device  ? hipMemoryTypeDevice
                                    : hipMemoryTypeHost;
    return hipSuccess;
#endif
}
