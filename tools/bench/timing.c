/* Wall-clock timing, with the wait for the device inside it. */
#include <math.h>
#include <time.h>

#include "bench/bench.h"
#include "harness/stopwatch.h"

/* Seconds for one call, or 0 on failure. Peers use the default stream, as the handle does. */
static double sample(const session *s, const contender *c, int64_t repeats) {
    const double start = wall_seconds();
    const int failed = c->run(c, repeats);
    require(s, blas1_synchronize(s->handle));
    return failed ? 0 : (wall_seconds() - start) / (double)repeats;
}

/* This also warms up. Returns 0 if the contender cannot run. */
static int64_t calibrate(const session *s, const contender *c) {
    const double goal = s->options.sample_seconds;
    if (!c->run || sample(s, c, 1) == 0)
        return 0;
    for (int64_t repeats = 1;; repeats *= 4) {
        double each = sample(s, c, repeats);
        /* An interruption here would leave every sample too short. */
        if (each * (double)repeats >= goal / 4 && each < 100 * goal)
            each = fmin(each, sample(s, c, repeats));
        if (each == 0 || each * (double)repeats >= goal / 4)
            return each == 0 ? 0 : (int64_t)(goal / each) + 1;
    }
}

/* An idle thread pool spins for a while, on the cores that the next contender wants. */
static void let_threads_rest() {
    const struct timespec pause = {0, 5000000};
    for (int tries = 0; tries < 100; tries++) {
        const clock_t before = clock();
        nanosleep(&pause, nullptr);
        if (clock() - before < CLOCKS_PER_SEC / 2000)
            break;
    }
}

/* Threads that have slept take some calls to spread over the cores, and cores to speed up. */
static void wake_threads(const session *s, const contender *c) {
    const double until = wall_seconds() + 10e-3;
    while (wall_seconds() < until && sample(s, c, 1) > 0)
        continue;
}

void time_side_by_side(const session *s, contender *contenders, int count) {
    double samples[MAX_PEERS + 1][SAMPLES] = {};
    int64_t repeats[MAX_PEERS + 1];
    const bool has_pools = !s->on_gpu && s->options.threads > 1 && count > 1;
    /* Changing pools is slow, but with one turn each, the first would warm the caches for all. */
    const int turn = has_pools ? SAMPLES / 2 + 1 : 1;
    for (int end = SAMPLES % turn ? SAMPLES % turn : turn; end <= SAMPLES; end += turn)
        for (int i = 0; i < count; i++) {
            if (has_pools && contenders[i].run) {
                let_threads_rest();
                wake_threads(s, &contenders[i]);
            }
            if (end <= turn)
                repeats[i] = calibrate(s, &contenders[i]);
            for (int round = end > turn ? end - turn : 0; repeats[i] && round < end; round++)
                samples[i][round] = sample(s, &contenders[i], repeats[i]);
        }
    for (int i = 0; i < count; i++)
        contenders[i].seconds = median_sample(samples[i]);
}
