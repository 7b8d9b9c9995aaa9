/* Calls and time by routine. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "core/handle.h"
#include "core/log.h"
#include "platform/clock.h"
#include "platform/text.h"

enum { MAX_ROUTINES = 1024 }; /* the library's, and several hundred programs */

typedef struct profile_entry {
    char routine[96]; /* a copy, since a program may end before its handle */
    int64_t calls;
    double seconds;
} profile_entry;

struct profile {
    int count;
    profile_entry entries[MAX_ROUTINES];
};

struct profile *blas1_new_profile(void) {
    return calloc(1, sizeof(struct profile));
}

/* Without the wait, a GPU call's time would be its launch's, or an earlier call's. */
blas1_status blas1_start_timing(blas1_handle h, double *start) {
    if (!(h->log.kinds & BLAS1_LOG_PROFILE))
        return BLAS1_SUCCESS;
    const blas1_status status = is_capturing(h) ? BLAS1_SUCCESS : wait_for_device(h);
    *start = now_seconds();
    return status;
}

blas1_status blas1_finish_timing(blas1_handle h, const char *routine, double start) {
    double end = 0;
    const blas1_status status = blas1_start_timing(h, &end);
    if (!(h->log.kinds & BLAS1_LOG_PROFILE))
        return status;
    struct profile *profile = h->log.profile;
    int i = 0;
    while (i < profile->count && strcmp(profile->entries[i].routine, routine) != 0)
        i++;
    if (i < MAX_ROUTINES) {
        profile->count += i == profile->count;
        blas1_format(profile->entries[i].routine, sizeof profile->entries[i].routine, "%s",
                     routine);
        profile->entries[i].calls++;
        profile->entries[i].seconds += end - start;
    }
    return status;
}

static int by_falling_time(const void *a, const void *b) {
    const double first = ((const profile_entry *)a)->seconds;
    const double second = ((const profile_entry *)b)->seconds;
    return (first < second) - (first > second);
}

void blas1_write_profile(blas1_handle h) {
    struct profile *profile = h->log.profile;
    qsort(profile->entries, (size_t)profile->count, sizeof(profile_entry), by_falling_time);
    for (int i = 0; i < profile->count; i++) {
        const profile_entry *entry = &profile->entries[i];
        log_line line = {""};
        blas1_append(&line, "profile %s calls=%" PRId64 " total_us=%.3f mean_us=%.3f",
                     entry->routine, entry->calls, 1e6 * entry->seconds,
                     1e6 * entry->seconds / (double)entry->calls);
        blas1_write_log(h, &line);
    }
}
