/* Logging, and the checks that can be switched on or off. */
#ifndef BLAS1_DIAGNOSTICS_H
#define BLAS1_DIAGNOSTICS_H

#include "types.h"

BLAS1_BEGIN_DECLS

/* What to log, as a sum of these. The variable BLAS1_LOG sets the default: "trace,profile". */
enum {
    BLAS1_LOG_TRACE = 1,   /* a line for each call */
    BLAS1_LOG_BENCH = 2,   /* a blas1-bench command that replays each call */
    BLAS1_LOG_PROFILE = 4, /* calls and time by routine, at blas1_destroy; waits after each call */
    BLAS1_LOG_SCHEDULE = 8 /* the threads and order that the host chose for each longer call */
};
BLAS1_API blas1_status blas1_set_log(blas1_handle handle, int kinds);
BLAS1_API blas1_status blas1_get_log(blas1_handle handle, int *kinds);

/* Where lines go: to the callback if there is one, else appended to the file, else to stderr. Null
 * removes either. The variable BLAS1_LOG_FILE sets the default file. */
typedef void (*blas1_log_callback)(void *user, const char *line);
BLAS1_API blas1_status blas1_set_log_file(blas1_handle handle, const char *path);
BLAS1_API blas1_status blas1_set_log_callback(blas1_handle handle, blas1_log_callback callback,
                                              void *user);

/* Report NaN or Inf in a call's inputs or outputs as _NUMERICS. It waits for the device, so it is
 * skipped during capture. Off unless the variable BLAS1_CHECK_NUMERICS is 1. */
BLAS1_API blas1_status blas1_set_check_numerics(blas1_handle handle, int enabled);
BLAS1_API blas1_status blas1_get_check_numerics(blas1_handle handle, int *enabled);

/* Refuse memory that a GPU cannot reach as _INVALID_POINTER. On by default. */
BLAS1_API blas1_status blas1_set_check_pointers(blas1_handle handle, int enabled);
BLAS1_API blas1_status blas1_get_check_pointers(blas1_handle handle, int *enabled);

/* For libraries built on a handle: makes "routine: reason" its last error. Returns `status`. */
BLAS1_API blas1_status blas1_set_error(blas1_handle handle, blas1_status status,
                                       const char *routine, const char *reason);

BLAS1_END_DECLS

#endif
