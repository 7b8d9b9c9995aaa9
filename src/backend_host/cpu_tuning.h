/* The host backend's tuning: the constants for every processor, and how each kind of core is best
 * fed with data from beyond its own caches. No result depends on any of it. */
#ifndef BLAS1_HOST_CPU_TUNING_H
#define BLAS1_HOST_CPU_TUNING_H

#include "ops/numbers.h"

/* Longer vectors may be worth threads or a change of direction, and hardly notice the general path.
 */
enum { FAST_PATH_BYTES = 160 << 10 };

/* Threads. A call's effort is the number of bytes that it would take as long to read. */
enum {
    EFFORT_PER_THREAD = 64 << 10,
    /* To be worth starting and joining, the others must take this much off the caller's thread. */
    MIN_RELIEF = 512 << 10,
    MAX_PREFETCHING_THREADS = 2
};

/* Waiting, in nanoseconds. A worker polls for the next call, at first without a break and then
 * offering its core to others. Then it sleeps, and in the end it exits. */
enum { POLL_TIME = 50000, IDLE_TIME = 15000000, SLEEP_SECONDS = 1 };
/* A caller polls this long for a worker that is late, and then sleeps. */
enum { LATE_TIME = 3000000 };

/* Pausing threads that lose time, in nanoseconds. */
enum {
    TOLERATED_LOSS = 1000000, /* waking a team costs less; a team whose cores are taken, far more */
    MAX_CREDIT = 20000000,    /* gains count up to here, so one slow call does not end a good run */
    /* A try on a busy machine costs other programs many times our own loss, so pauses grow fast. */
    PAUSE_GROWTH = 16,
    MAX_PAUSE_SECONDS = 10
};

/* Going backward on every other call: each thread takes its share in segments, the last first. */
enum { SEGMENT_BYTES = 128 << 10, MIN_SEGMENTS = 3, MAX_SEGMENTS = 256 };

/* mdot and maxpy keep this much of their one vector in the second cache, as the others pass by. */
enum { RESIDENT_BYTES = 128 << 10 };

typedef struct cpu_tuning {
    int64_t near_bytes;  /* what a core's own caches may hold */
    int64_t cache_bytes; /* of the last cache */

    int streams;          /* how many places in memory to read or write at once */
    int uncached_streams; /* the same, when stores bypass the caches */
    /* How many bytes ahead to prefetch: from the last cache when one vector is only read, from the
     * last cache otherwise, and from memory. */
    int lone_ahead, cache_ahead, memory_ahead;
    /* Once the data outgrows the last cache, going backward on every other call only loses. */
    bool keeps_direction;

    /* A transform takes small patches from two parts of its arrays in turn, and prefetches them. */
    bool interleaves_patches;
    /* A transpose goes in tiles of half the size, whose columns are about a line long. */
    bool has_small_tiles;
} cpu_tuning;

cpu_tuning blas1_cpu_tuning(void);

/* Whether a call's data comes mostly from memory, even when the call is repeated. */
INLINE bool comes_from_memory(const cpu_tuning *tuning, double bytes) {
    return bytes > (double)tuning->cache_bytes / 2;
}

#endif
