/* Numbers of every type as long doubles, written apart from the library's own conversions. */
#ifndef HARNESS_VALUES_H
#define HARNESS_VALUES_H

#include <stdbool.h>

#include "blas1/types.h"

typedef struct value {
    long double re, im;
} value;

int size_of(blas1_type type);
bool is_complex(blas1_type type);
blas1_type real_type(blas1_type type);

/* The gap above 1, the smallest subnormal, and the largest finite number. */
long double epsilon_of(blas1_type type);
long double tiniest_of(blas1_type type);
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
