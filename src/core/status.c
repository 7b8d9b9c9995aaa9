/* Statuses and their messages. */
#include <stdarg.h>
#include <stdio.h>

#include "core/handle.h"
#include "core/log.h"
#include "platform/text.h"
#include "platform/thread_local.h"

typedef struct message {
    char text[MESSAGE_SIZE];
} message;

DEFINE_THREAD_LOCAL(message, thread_message)

const char *blas1_status_string(blas1_status status) {
    static const char *const names[] = {"BLAS1_SUCCESS",
                                        "BLAS1_ERROR_INVALID_HANDLE",
                                        "BLAS1_ERROR_INVALID_POINTER",
                                        "BLAS1_ERROR_INVALID_SIZE",
                                        "BLAS1_ERROR_INVALID_VALUE",
                                        "BLAS1_ERROR_UNSUPPORTED",
                                        "BLAS1_ERROR_UNAVAILABLE",
                                        "BLAS1_ERROR_OUT_OF_MEMORY",
                                        "BLAS1_ERROR_DEVICE",
                                        "BLAS1_ERROR_NUMERICS",
                                        "BLAS1_ERROR_INDEX"};
    return (unsigned)status < (unsigned)LENGTH(names) ? names[status] : "an unknown status";
}

const char *blas1_last_error(blas1_handle handle) {
    return handle ? handle->message : thread_message()->text;
}

blas1_status blas1_fail(blas1_context *context, blas1_status status, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    blas1_vformat(context->reason, sizeof context->reason, format, arguments);
    va_end(arguments);
    return status;
}

/* A plug-in may fail without calling blas1_fail, or fill the reason to its last byte. */
static void write_message(char *text, const char *routine, const blas1_context *context) {
    snprintf(text, MESSAGE_SIZE, "%s: %.*s", routine, (int)sizeof context->reason,
             context->reason[0] ? context->reason : "the backend gave no reason");
}

blas1_status blas1_report(blas1_handle h, const char *routine, blas1_status status) {
    if (status) {
        write_message(h->message, routine, &h->context);
        h->context.reason[0] = '\0';
        blas1_log_failure(h, status);
    }
    return status;
}

blas1_status blas1_report_to_thread(const blas1_context *context, const char *routine,
                                    blas1_status status) {
    if (status)
        write_message(thread_message()->text, routine, context);
    return status;
}

blas1_status blas1_set_error(blas1_handle handle, blas1_status status, const char *routine,
                             const char *reason) {
    if (!handle || !routine || !reason)
        return blas1_refuse_null(handle, __func__, routine ? "reason" : "routine");
    return blas1_report(handle, routine, blas1_fail(&handle->context, status, "%s", reason));
}

blas1_status blas1_refuse_null(blas1_handle h, const char *routine, const char *argument) {
    if (!h)
        return BLAS1_ERROR_INVALID_HANDLE;
    return blas1_report(
        h, routine, blas1_fail(&h->context, BLAS1_ERROR_INVALID_POINTER, "%s is null", argument));
}
