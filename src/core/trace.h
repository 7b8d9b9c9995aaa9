/* A call as text: its trace line, and the command that replays it. */
#ifndef BLAS1_CORE_TRACE_H
#define BLAS1_CORE_TRACE_H

#include "core/handle.h"
#include "core/log.h"

/* Takes the call as the caller made it. Scalars are shown only if they were checked. */
void blas1_trace_call(blas1_handle h, const char *routine, const blas1_call *call,
                      bool scalars_checked);

/* Begins a replay command with what every routine shares. */
void blas1_start_replay(blas1_handle h, const char *routine, log_line *line);

#endif
