/* What both engines share: the chip's description, code objects, and error codes. */
#include <dlfcn.h>
#include <elf.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "standin.h"

static __thread hipError_t last_error;

static const char *given_chip(void) {
    const char *name = getenv("STANDIN_CHIP");
    return name ? name : "gfx90a";
}

/* ROCm 5's ABI lasted until 5.7. */
static int rocm_version(void) {
    const char *text = getenv("STANDIN_ROCM");
    char *end = nullptr;
    if (!text)
        return strstr(given_chip(), "generic") && HIP_VERSION < 60400000 ? 60400000
               : HIP_VERSION_MAJOR == 5                                  ? 50700000
                                                                         : HIP_VERSION;
    const long major = strtol(text, &end, 10);
    return (int)(10000000 * major + 100000 * strtol(end + 1, nullptr, 10));
}

bool is_rocm_before(int major, int minor) {
    return rocm_version() < 10000000 * major + 100000 * minor;
}

hipError_t hipRuntimeGetVersion(int *version) {
    *version = rocm_version();
    return noted(hipSuccess);
}

/* Before ROCm 7, every call overwrites the code. Since then, an error stays until it is taken. */
hipError_t noted(hipError_t code) {
    if (is_rocm_before(7, 0) || (code && code != hipErrorNotReady))
        last_error = code;
    return code;
}

hipError_t hipPeekAtLastError(void) {
    return last_error;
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

/* A generic target runs on the chips whose names start with a prefix. */
static const struct {
    const char *target, *prefix, *example;
} families[] = {{"gfx10-3-generic", "gfx103", "gfx1036"},
                {"gfx11-generic", "gfx11", "gfx1151"},
                {"gfx12-generic", "gfx120", "gfx1201"}};
enum { FAMILIES = sizeof families / sizeof *families };

/* The name of a generic target stands for one of its chips. */
const char *chip_name(void) {
    for (int i = 0; i < FAMILIES; i++)
        if (strcmp(given_chip(), families[i].target) == 0)
            return families[i].example;
    return given_chip();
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
    return memmem(image, ((const Elf64_Ehdr *)image)->e_shoff, text, length) != nullptr;
}

static bool is_built_for(const void *image, const char *name) {
    char target[64];
    snprintf(target, sizeof target, "amdgcn-amd-amdhsa--%s", name);
    return contains(image, target, strlen(target));
}

hipError_t check_image(const void *image) {
    const Elf64_Ehdr *header = image;
    Dl_info file;
    /* ROCm 6 does this only for some files: one that was replaced, or has a space in its path. */
    if (dladdr(image, &file))
        return hipErrorFileNotFound;
    if (memcmp(header->e_ident, ELFMAG, SELFMAG) != 0 || header->e_machine != EM_AMDGPU)
        return hipErrorInvalidImage;
    const int object_version = header->e_ident[EI_ABIVERSION] + 2;
    if (object_version != 4 && is_rocm_before(6, 4))
        return hipErrorInvalidImage;
    bool suits_chip = is_built_for(image, chip_name());
    for (int i = 0; i < FAMILIES; i++)
        suits_chip |=
            strstr(chip_name(), families[i].prefix) && is_built_for(image, families[i].target);
    return suits_chip ? hipSuccess : hipErrorNoBinaryForGpu;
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
    return noted(hipSuccess);
#endif
}
