#include "core/log.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "core/environment.h"
#include "core/handle.h"
#include "platform/text.h"
#include "platform/variables.h"

void blas1_append(log_line *line, const char *format, ...) {
    const size_t used = strlen(line->text);
    va_list arguments;
    va_start(arguments, format);
    blas1_vformat(line->text + used, sizeof line->text - used, format, arguments);
    va_end(arguments);
}

void blas1_write_log(blas1_handle h, const log_line *line) {
    if (h->log.callback)
        h->log.callback(h->log.user, line->text);
    else
        blas1_write_line(h->log.file, line->text);
}

void blas1_log_failure(blas1_handle h, blas1_status status) {
    if (h->log.kinds & BLAS1_LOG_TRACE) {
        log_line line = {""};
        blas1_append(&line, "%s (%s)", h->message, blas1_status_string(status));
        blas1_write_log(h, &line);
    }
}

blas1_status blas1_choose_log_kinds(blas1_handle h, int kinds) {
    if ((kinds & BLAS1_LOG_PROFILE) && !h->log.profile) {
        h->log.profile = blas1_new_profile();
        if (!h->log.profile)
            return blas1_fail(&h->context, BLAS1_ERROR_OUT_OF_MEMORY, "no memory for the profile");
    }
    h->log.kinds = kinds;
    return BLAS1_SUCCESS;
}

static blas1_status replace_file(blas1_handle h, const char *source, const char *path,
                                 size_t length) {
    log_file *file = NULL;
    const int error = path ? blas1_open_log_file(path, length, &file) : 0;
    if (error) {
        char reason[100];
        blas1_describe_error(error, reason, sizeof reason);
        return blas1_fail(&h->context, BLAS1_ERROR_INVALID_VALUE,
                          "%s is \"%.*s\", which cannot be opened: %s", source,
                          length < 200 ? (int)length : 200, path, reason);
    }
    blas1_close_log_file(h->log.file);
    h->log.file = file;
    return BLAS1_SUCCESS;
}

blas1_status blas1_choose_log_file(blas1_handle h, const char *source, const char *path) {
    return replace_file(h, source, path, path ? strlen(path) : 0);
}

blas1_status blas1_read_log_kinds(blas1_handle h) {
    static const char *const kinds[] = {"trace", "bench", "profile", "schedule", "off", "0"};
    const int all = BLAS1_LOG_TRACE | BLAS1_LOG_BENCH | BLAS1_LOG_PROFILE | BLAS1_LOG_SCHEDULE;
    int mask = 0;
    const blas1_status status =
        blas1_env_choices(&h->context, "BLAS1_LOG", kinds, LENGTH(kinds), &mask);
    return status ? status : blas1_choose_log_kinds(h, mask & all);
}

blas1_status blas1_read_log_file(blas1_handle h) {
    const variable_value path = blas1_get_variable("BLAS1_LOG_FILE");
    return path.length > 0 ? replace_file(h, "BLAS1_LOG_FILE", path.text, (size_t)path.length)
                           : BLAS1_SUCCESS;
}

blas1_status blas1_open_log(blas1_handle h) {
    const blas1_status status = blas1_read_log_kinds(h);
    return status ? status : blas1_read_log_file(h);
}

void blas1_close_log(blas1_handle h) {
    if (h->log.profile)
        blas1_write_profile(h);
    free(h->log.profile);
    blas1_close_log_file(h->log.file);
}
