/* A position on a transform's axes, which moves on without dividing. */
#ifndef BLAS1_HOST_ODOMETER_H
#define BLAS1_HOST_ODOMETER_H

#include "ops/transform/layout.h"

typedef struct odometer {
    const blas1_axis *axes;
    int rank;
    int64_t digits[2 * BLAS1_MAX_RANK + 1];
    int64_t x, z; /* offsets in elements */
} odometer;

static inline void start_odometer(odometer *o, const blas1_axis *axes, int rank, int64_t position) {
    o->axes = axes;
    o->rank = rank;
    o->x = o->z = o->digits[0] = o->digits[1] = 0;
    for (int i = 0; i < rank; i++) {
        o->digits[i] = position ? position % axes[i].extent : 0;
        position = position ? position / axes[i].extent : 0;
        o->x += o->digits[i] * axes[i].x_stride;
        o->z += o->digits[i] * axes[i].z_stride;
    }
}

/* At most to the end of the first axis. */
INLINE void move_odometer(odometer *o, int64_t distance) {
    for (int i = 0; i < o->rank; i++, distance = 1) {
        const bool wraps = o->digits[i] + distance == o->axes[i].extent;
        const int64_t change = wraps ? -o->digits[i] : distance;
        o->digits[i] += change;
        o->x += change * o->axes[i].x_stride;
        o->z += change * o->axes[i].z_stride;
        if (!wraps)
            break;
    }
}

#endif
