#include "platform/text.h"

#include <fenv.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

locale_t blas1_enter_c_locale(void) {
    const locale_t c = newlocale(LC_ALL_MASK, "C", (locale_t)0);
    return c ? uselocale(c) : c;
}

void blas1_leave_c_locale(locale_t before) {
    if (before)
        freelocale(uselocale(before));
}

/* Converting a number heeds the rounding mode as well as the locale, and may raise exceptions. */
typedef struct caller_settings {
    locale_t locale;
    fenv_t environment;
} caller_settings;

static void use_defaults(caller_settings *saved) {
    saved->locale = blas1_enter_c_locale();
    fegetenv(&saved->environment);
    fesetenv(FE_DFL_ENV);
}

static void restore(const caller_settings *saved) {
    fesetenv(&saved->environment);
    blas1_leave_c_locale(saved->locale);
}

int blas1_vformat(char *text, size_t size, const char *format, va_list arguments) {
    caller_settings saved;
    use_defaults(&saved);
    const int length = vsnprintf(text, size, format, arguments);
    restore(&saved);
    return length;
}

int blas1_format(char *text, size_t size, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const int length = blas1_vformat(text, size, format, arguments);
    va_end(arguments);
    return length;
}

double blas1_parse_double(const char *text, const char **end) {
    caller_settings saved;
    use_defaults(&saved);
    const double value = strtod(text, (char **)end);
    restore(&saved);
    return value;
}

float blas1_parse_float(const char *text, const char **end) {
    caller_settings saved;
    use_defaults(&saved);
    const float value = strtof(text, (char **)end);
    restore(&saved);
    return value;
}

bool blas1_parse_digits(const char **text, uint64_t max, uint64_t *value) {
    bool fits = is_ascii_digit(**text);
    uint64_t sum = 0;
    for (; is_ascii_digit(**text); ++*text) {
        const uint64_t digit = (uint64_t)(**text - '0');
        fits = fits && digit <= max && sum <= (max - digit) / 10;
        sum = 10 * sum + digit;
    }
    if (fits)
        *value = sum;
    return fits;
}

void blas1_describe_error(int error, char *text, size_t size) {
    const locale_t before = blas1_enter_c_locale();
    snprintf(text, size, "%s", strerror(error));
    blas1_leave_c_locale(before);
}
