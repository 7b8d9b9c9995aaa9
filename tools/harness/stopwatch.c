#include "harness/stopwatch.h"

#include <stdlib.h>
#include <time.h>

double wall_seconds(void) {
    struct timespec t;
    clock_gettime(CLOCK_MONOTONIC, &t);
    return (double)t.tv_sec + 1e-9 * (double)t.tv_nsec;
}

static int ascending(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

double median_sample(double samples[SAMPLES]) {
    qsort(samples, SAMPLES, sizeof(double), ascending);
    return samples[SAMPLES / 2];
}
