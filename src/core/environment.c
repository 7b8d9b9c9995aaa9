#include "core/environment.h"

#include <limits.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

#include "platform/text.h"
#include "platform/variables.h"

static const char *skip_spaces(const char *text) {
    while (is_ascii_space(*text))
        text++;
    return text;
}

static const char *value_of(const char *variable) {
    const variable_value value = blas1_get_variable(variable);
    return value.length > 0 ? value.text : NULL;
}

static bool same_word(const char *text, size_t length, const char *word) {
    size_t i = 0;
    while (i < length && ascii_lower(text[i]) == ascii_lower(word[i]))
        i++;
    return i == length && word[i] == '\0';
}

/* Reads the word at *text and the spaces after it. Returns its index among the choices, or -1. */
static int read_choice(const char **text, const char *const *choices, int count) {
    const char *word = skip_spaces(*text);
    const size_t length = strcspn(word, ", \t\r\n");
    *text = skip_spaces(word + length);
    for (int i = 0; i < count; i++)
        if (choices[i] && same_word(word, length, choices[i]))
            return i;
    return -1;
}

int blas1_match_word(const char *text, const char *const *choices, int count) {
    const int found = read_choice(&text, choices, count);
    return *text ? -1 : found;
}

static blas1_status list_choices(blas1_context *context, const char *variable,
                                 const char *const *choices, int count) {
    char list[200] = "";
    for (int i = 0; i < count; i++) {
        const size_t used = strlen(list);
        snprintf(list + used, sizeof list - used, "%s%s", i ? ", " : "", choices[i]);
    }
    return blas1_fail(context, BLAS1_ERROR_INVALID_VALUE, "%s is \"%.80s\"; the choices are %s",
                      variable, value_of(variable), list);
}

blas1_status blas1_env_choice(blas1_context *context, const char *variable,
                              const char *const *choices, int count, int *index) {
    const char *text = value_of(variable);
    if (!text)
        return BLAS1_SUCCESS;
    const int found = blas1_match_word(text, choices, count);
    if (found < 0)
        return list_choices(context, variable, choices, count);
    *index = found;
    return BLAS1_SUCCESS;
}

blas1_status blas1_env_choices(blas1_context *context, const char *variable,
                               const char *const *choices, int count, int *mask) {
    const char *text = value_of(variable);
    int bits = 0;
    if (!text)
        return BLAS1_SUCCESS;
    while (*text) {
        const int found = read_choice(&text, choices, count);
        if (found < 0)
            return list_choices(context, variable, choices, count);
        bits |= 1 << found;
        text = skip_spaces(text + (*text == ','));
    }
    *mask = bits;
    return BLAS1_SUCCESS;
}

blas1_status blas1_env_threads(blas1_context *context) {
    const char *text = value_of("BLAS1_NUM_THREADS");
    uint64_t parsed = 0;
    if (!text)
        return BLAS1_SUCCESS;
    const char *end = text + (*text == '+');
    if (!blas1_parse_digits(&end, INT_MAX, &parsed) || *skip_spaces(end) || parsed < 1)
        return blas1_fail(context, BLAS1_ERROR_INVALID_VALUE,
                          "BLAS1_NUM_THREADS is \"%.80s\"; it must be a whole number from 1 up",
                          text);
    context->threads = (int)parsed;
    return BLAS1_SUCCESS;
}
