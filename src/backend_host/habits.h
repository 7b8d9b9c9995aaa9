/* How a kind of core is best fed with data from beyond its own caches. No result depends on it. */
#ifndef BLAS1_HOST_HABITS_H
#define BLAS1_HOST_HABITS_H

#include "ops/numbers.h"

typedef struct core_habits {
    int64_t near_bytes;  /* what its own caches may hold */
    int64_t cache_bytes; /* of the last cache */

    int streams;          /* how many to walk through memory at once */
    int uncached_streams; /* the same, when stores pass the caches by */
    /* How many bytes ahead to prefetch: from the last cache when one vector is only read, from the
     * last cache otherwise, and from memory. */
    int lone_ahead, cache_ahead, memory_ahead;
    /* Once the data outgrows the last cache, going backwards on every other call only loses. */
    bool keeps_direction;

    /* A transform takes small patches from two parts of its arrays in turn, and prefetches them. */
    bool takes_patches_abreast;
    /* A transpose goes in tiles of half the size, whose columns are about a line long. */
    bool has_small_tiles;
} core_habits;

core_habits blas1_core_habits(void);

/* Whether a call's data comes mostly from memory, even when the call is repeated. */
INLINE bool is_remote(const core_habits *habits, double bytes) {
    return bytes > (double)habits->cache_bytes / 2;
}

#endif
