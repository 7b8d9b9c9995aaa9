/* Numbers of every type as long doubles, written apart from the library's own conversions. */
#ifndef HARNESS_VALUES_H
#define HARNESS_VALUES_H

#include "blas1/types.h"

typedef struct value {
    long double re, im;
} value;

static inline int size_of(blas1_type type) {
    static const int sizes[] = {2, 2, 4, 8, 8, 16, 1, 2, 4, 8, 1, 2, 4, 8, 1};
    return sizes[type];
}

static inline bool is_complex(blas1_type type) {
    return type == BLAS1_TYPE_C32 || type == BLAS1_TYPE_C64;
}

static inline blas1_type real_type(blas1_type type) {
    return type == BLAS1_TYPE_C32 ? BLAS1_TYPE_F32 : type == BLAS1_TYPE_C64 ? BLAS1_TYPE_F64 : type;
}

/* The gap above 1. */
static inline long double epsilon_of(blas1_type type) {
    static const long double gaps[] = {0x1p-10L, 0x1p-7L, 0x1p-23L, 0x1p-52L};
    return gaps[real_type(type)];
}

/* The smallest subnormal. */
static inline long double tiniest_of(blas1_type type) {
    static const long double tiniest[] = {0x1p-24L, 0x1p-133L, 0x1p-149L, 0x1p-1074L};
    return tiniest[real_type(type)];
}

/* The largest finite number. */
long double largest_of(blas1_type type);

/* Element `index` of an array of a floating type or of I64. Storing rounds to nearest. */
value get_value(const void *array, blas1_type type, int64_t index);
void put_value(void *array, blas1_type type, int64_t index, value v);

/* A seeded stream of random numbers. */
uint64_t next_random(uint64_t *state);
int64_t random_between(uint64_t *state, int64_t low, int64_t high);
/* Uniform in [-1, 1). */
double random_unit(uint64_t *state);

#endif
