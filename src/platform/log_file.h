/* Files that lines are appended to. Each has one descriptor however often it is opened, and that is
 * closed on exec. */
#ifndef BLAS1_PLATFORM_LOG_FILE_H
#define BLAS1_PLATFORM_LOG_FILE_H

#include <stddef.h>

typedef struct log_file log_file;

/* The path is `length` bytes, with no need of a 0 after them. Returns 0 or an errno value. */
int blas1_open_log_file(const char *path, size_t length, log_file **file);
/* Takes null too. */
void blas1_close_log_file(log_file *file);

/* Adds the newline. Lines from other threads and processes do not cut into it. Null is stderr. */
void blas1_write_line(const log_file *file, const char *text);

#endif
