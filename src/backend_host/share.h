/* A job, and the share of it that each thread does. No result depends on how it is shared out. */
#ifndef BLAS1_HOST_SHARE_H
#define BLAS1_HOST_SHARE_H

#include <stdint.h>

/* Does pieces first to end - 1 of a job. */
typedef void (*job_function)(const void *job, int64_t first, int64_t end);

/* `count` pieces from `first` on, taken in `segments` runs, the last run first. */
typedef struct share {
    job_function function;
    const void *job;
    int64_t first, count;
    int segments; /* 1 is plain order */
} share;

/* The nth of `parts` nearly equal parts of a share. */
static inline share part_of_share(share whole, int64_t parts, int64_t nth) {
    const int64_t each = whole.count / parts;
    const int64_t longer_parts = whole.count % parts;
    whole.first += nth * each + (nth < longer_parts ? nth : longer_parts);
    whole.count = each + (nth < longer_parts);
    return whole;
}

static inline void run_share(const share *s) {
    const int64_t segments = s->segments < s->count ? s->segments : s->count;
    for (int64_t i = segments - 1; i >= 0; i--) {
        const share segment = segments > 1 ? part_of_share(*s, segments, i) : *s;
        s->function(s->job, segment.first, segment.first + segment.count);
    }
}

#endif
