/* Wall-clock time, and the median of some timings. */
#ifndef HARNESS_STOPWATCH_H
#define HARNESS_STOPWATCH_H

constexpr int SAMPLES = 7;

double wall_seconds(void);
/* Sorts the samples. */
double median_sample(double samples[SAMPLES]);

#endif
