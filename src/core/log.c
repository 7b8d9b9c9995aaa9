#include "core/log.h"

#include <errno.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "core/environment.h"
#include "core/handle.h"

void blas1_append(log_line *line, const char *format, ...) {
    const size_t used = strlen(line->text);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line->text + used, sizeof line->text - used, format, arguments);
    va_end(arguments);
}

void blas1_write_log(blas1_handle h, const log_line *line) {
    if (h->log.callback) {
        h->log.callback(h->log.user, line->text);
        return;
    }
    /* One write for each line, so that handles sharing a file do not cut into each other's. */
    FILE *file = h->log.file ? h->log.file : stderr;
    fprintf(file, "%s\n", line->text);
    fflush(file);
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

blas1_status blas1_choose_log_file(blas1_handle h, const char *source, const char *path) {
    FILE *file = path ? fopen(path, "a") : NULL;
    if (path && !file)
        return blas1_fail(&h->context, BLAS1_ERROR_INVALID_VALUE,
                          "%s is \"%.200s\", which cannot be opened: %s", source, path,
                          strerror(errno));
    if (h->log.file)
        fclose(h->log.file);
    h->log.file = file;
    return BLAS1_SUCCESS;
}

blas1_status blas1_open_log(blas1_handle h) {
    static const char *const kinds[] = {"trace", "bench", "profile", "off", "0"};
    const char *path = getenv("BLAS1_LOG_FILE");
    int mask = 0;
    blas1_status status = blas1_env_choices(&h->context, "BLAS1_LOG", kinds, LENGTH(kinds), &mask);
    if (!status)
        status = blas1_choose_log_kinds(
            h, mask & (BLAS1_LOG_TRACE | BLAS1_LOG_BENCH | BLAS1_LOG_PROFILE));
    if (!status && path && *path)
        status = blas1_choose_log_file(h, "BLAS1_LOG_FILE", path);
    return status;
}

void blas1_close_log(blas1_handle h) {
    if (h->log.profile)
        blas1_write_profile(h);
    free(h->log.profile);
    if (h->log.file)
        fclose(h->log.file);
}
