/* Reading and writing text in the same way whatever the caller's locale. */
#ifndef BLAS1_PLATFORM_TEXT_H
#define BLAS1_PLATFORM_TEXT_H

#include <locale.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* snprintf and vsnprintf in the C locale. Neither depends on the floating-point environment. */
#if defined(__GNUC__)
__attribute__((format(printf, 3, 4)))
#endif
int blas1_format(char *text, size_t size, const char *format, ...);
int blas1_vformat(char *text, size_t size, const char *format, va_list arguments);

/* strtod and strtof in the C locale, rounding to nearest. They raise no exception. */
double blas1_parse_double(const char *text, const char **end);
float blas1_parse_float(const char *text, const char **end);

/* Reads the decimal digits at *text, and moves past them. Returns false if there are none, or if
 * their value is above `max`. */
bool blas1_parse_digits(const char **text, uint64_t max, uint64_t *value);

/* What an errno value means, in English. */
void blas1_describe_error(int error, char *text, size_t size);

/* These bracket any other call of the C library that heeds the locale. They affect one thread. */
locale_t blas1_enter_c_locale(void);
void blas1_leave_c_locale(locale_t before);

/* <ctype.h> heeds the locale: in Turkish, the lower case of I is not i. */
static inline bool is_ascii_space(char c) {
    return c == ' ' || (c >= '\t' && c <= '\r');
}

static inline bool is_ascii_digit(char c) {
    return c >= '0' && c <= '9';
}

static inline char ascii_lower(char c) {
    return (char)(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c);
}

#endif
