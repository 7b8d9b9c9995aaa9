/* Where log lines go, and the profile that gathers until the handle ends. */
#ifndef BLAS1_CORE_LOG_H
#define BLAS1_CORE_LOG_H

#include "blas1/diagnostics.h"
#include "ops/compiler.h"

/* A line under construction. Text that does not fit is dropped. */
typedef struct log_line {
    char text[3072];
} log_line;

/* Formats as printf does in the C locale. */
PRINTF_LIKE(2, 3) void blas1_append(log_line *line, const char *format, ...);
void blas1_write_log(blas1_handle h, const log_line *line);
void blas1_log_failure(blas1_handle h, blas1_status status);

/* These read BLAS1_LOG and BLAS1_LOG_FILE. Opening does both, and closing writes the profile. */
blas1_status blas1_read_log_kinds(blas1_handle h);
blas1_status blas1_read_log_file(blas1_handle h);
blas1_status blas1_open_log(blas1_handle h);
void blas1_close_log(blas1_handle h);

blas1_status blas1_choose_log_kinds(blas1_handle h, int kinds);
/* `source` is what a message calls the path. */
blas1_status blas1_choose_log_file(blas1_handle h, const char *source, const char *path);

struct profile *blas1_new_profile(void);
void blas1_write_profile(blas1_handle h);
/* These bracket a call's work. They do nothing unless the profile is on. */
blas1_status blas1_start_timing(blas1_handle h, double *start);
blas1_status blas1_finish_timing(blas1_handle h, const char *routine, double start);

#endif
