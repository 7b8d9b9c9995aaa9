#include "backend_hip/code_objects.h"

#include <stdlib.h>
#include <string.h>

#include "backend_hip/runtime.h"
#include "platform/library.h"
#include "platform/text.h"

extern const gpu_image blas1_hip_images[];

/* The chips that each of LLVM's generic targets runs on. */
static const struct {
    const char *target, *chips[8];
} families[] = {
    {"gfx9-generic", {"gfx900", "gfx902", "gfx904", "gfx906", "gfx909", "gfx90c"}},
    {"gfx9-4-generic", {"gfx942", "gfx950"}},
    {"gfx10-1-generic", {"gfx1010", "gfx1011", "gfx1012", "gfx1013"}},
    {"gfx10-3-generic",
     {"gfx1030", "gfx1031", "gfx1032", "gfx1033", "gfx1034", "gfx1035", "gfx1036"}},
    {"gfx11-generic",
     {"gfx1100", "gfx1101", "gfx1102", "gfx1103", "gfx1150", "gfx1151", "gfx1152", "gfx1153"}},
    {"gfx12-generic", {"gfx1200", "gfx1201"}},
};

static const char *generic_target(const char *chip) {
    for (int family = 0; family < LENGTH(families); family++)
        for (int i = 0; i < LENGTH(families[family].chips) && families[family].chips[i]; i++)
            if (strcmp(families[family].chips[i], chip) == 0)
                return families[family].target;
    return "";
}

static const char *embedded(const char *architecture) {
    for (const gpu_image *image = blas1_hip_images; image->data; image++)
        if (strcmp(image->architecture, architecture) == 0)
            return image->architecture;
    return NULL;
}

void blas1_hip_choose_architecture(int runtime_version, gpu_properties *properties) {
    const char *generic = embedded(generic_target(properties->chip));
    properties->architecture = embedded(properties->chip);
    if (properties->architecture || !generic)
        return;
    if (runtime_version >= ROCM_VERSION(6, 4))
        properties->architecture = generic;
    else
        properties->needed_runtime = "ROCm 6.4";
}

static int (*uncompress)(unsigned char *to, unsigned long *to_size, const unsigned char *from,
                         unsigned long from_size);

/* ROCm itself depends on zlib, so loading it here keeps it from being a dependency of ours. */
bool blas1_hip_prepare_unpacking(char *problem, size_t size) {
    static const gpu_symbol symbol = {"uncompress", 0};
    void *zlib = blas1_open_library("libz.so.1", problem, size);
    if (zlib && blas1_gpu_resolve(zlib, (void *)&uncompress, &symbol, 1))
        blas1_format(problem, size, "libz.so.1 lacks %s", symbol.name);
    return uncompress != NULL;
}

int blas1_hip_unpack(const gpu_image *image, void **code_object) {
    unsigned long size = image->uncompressed_size;
    unsigned char *unpacked = malloc(size);
    if (!unpacked)
        return GPU_OUT_OF_MEMORY;
    if (uncompress(unpacked, &size, image->data, image->size) != 0) {
        free(unpacked);
        return HIP_INVALID_IMAGE;
    }
    *code_object = unpacked;
    return 0;
}
