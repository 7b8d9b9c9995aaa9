/* Filling a struct of function pointers from a loaded library. */
#include <string.h>

#include "gpu/runtime.h"
#include "platform/library.h"

const char *blas1_gpu_resolve(void *library, void *functions, const gpu_symbol *symbols,
                              int count) {
    for (int i = 0; i < count; i++) {
        void *address = blas1_find_symbol(library, symbols[i].name);
        if (!address)
            return symbols[i].name;
        memcpy((char *)functions + symbols[i].offset, &address, sizeof address);
    }
    return NULL;
}
