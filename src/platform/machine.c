#include "platform/machine.h"

#include <unistd.h>

int64_t blas1_last_cache_bytes(void) {
#if defined(_SC_LEVEL3_CACHE_SIZE)
    const int64_t bytes = sysconf(_SC_LEVEL3_CACHE_SIZE);
    return bytes > 0 ? bytes : 0;
#else
    return 0;
#endif
}
