/* The BLAS1_* variables. Case and surrounding spaces do not matter, and empty means unset. An unset
 * or bad variable leaves the output as it was; a bad one also gives a reason. */
#ifndef BLAS1_CORE_ENVIRONMENT_H
#define BLAS1_CORE_ENVIRONMENT_H

#include "blas1/backend.h"

/* The index of the choice that the text names by the same rules, or -1. A choice may be null. */
int blas1_match_word(const char *text, const char *const *choices, int count);

/* The index of the one choice that the variable names. */
blas1_status blas1_env_choice(blas1_context *context, const char *variable,
                              const char *const *choices, int count, int *index);

/* A bit for each choice in a comma-separated list. */
blas1_status blas1_env_choices(blas1_context *context, const char *variable,
                               const char *const *choices, int count, int *mask);

/* BLAS1_NUM_THREADS, into the context. */
blas1_status blas1_env_threads(blas1_context *context);

#endif
