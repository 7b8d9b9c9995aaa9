/* Environment variables. */
#ifndef BLAS1_PLATFORM_VARIABLES_H
#define BLAS1_PLATFORM_VARIABLES_H

/* A value without the white space around it, so text[length] need not be 0. Print it with "%.*s".
 */
typedef struct variable_value {
    const char *text; /* never null */
    int length;       /* 0 if the variable is unset or blank */
} variable_value;

variable_value blas1_get_variable(const char *name);

#endif
