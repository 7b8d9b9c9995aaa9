#include "backend_host/cpu_tuning.h"

#include "backend_host/kernel_table.h"
#include "config.h"
#include "platform/machine.h"

static int64_t last_cache_bytes(void) {
    const int64_t typical = INT64_C(32) << 20;
    const int64_t reported = blas1_last_cache_bytes();
    /* Larger figures are a whole socket's, of which one core sees only a part. */
    return reported > 0 ? min64(reported, typical) : typical;
}

/* What gains half as much again on one kind of core can halve the speed of another. So other
 * makers' cores get one stream and the hardware's own prefetching. */
cpu_tuning blas1_cpu_tuning(void) {
    cpu_tuning h = {.near_bytes = 2 << 20, .streams = 1, .uncached_streams = 1};
    h.cache_bytes = last_cache_bytes();
#if BLAS1_HAVE_AVX2
    __builtin_cpu_init();
    if (__builtin_cpu_is("intel")) { /* measured on Sapphire Rapids */
        h.streams = h.uncached_streams = MAX_INTERLEAVE;
        h.lone_ahead = h.cache_ahead = h.memory_ahead = 512;
        h.interleaves_patches = h.has_small_tiles = true;
    } else if (__builtin_cpu_is("amd") && __builtin_cpu_supports("avx512f")) { /* on Zen 5 */
        h.near_bytes = 1 << 20;
        h.lone_ahead = h.cache_ahead = 1024;
        h.keeps_direction = true;
    } else if (__builtin_cpu_is("amd")) { /* on Zen 3 */
        h.streams = 4; /* but two that pass the caches by are five times slower at some distances */
        h.lone_ahead = 2048;
    }
#endif
    return h;
}
