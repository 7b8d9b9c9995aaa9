/* Whether a stream is under capture, and what cannot be done if it is. */
#include "gpu/state.h"

blas1_status blas1_gpu_stream_captures(gpu_state *s, void *stream, bool *captures) {
    int state = GPU_CAPTURE_NONE;
    const int code = s->api->is_capturing(stream, &state);
    *captures = state != GPU_CAPTURE_NONE;
    return gpu_check(s, code, "asking whether the stream is under capture");
}

int blas1_gpu_capturing(blas1_context *context) {
    gpu_state *s = context->state;
    bool captures = false;
    int previous;
    if (!gpu_enter(s, &previous))
        blas1_gpu_stream_captures(s, context->stream, &captures);
    gpu_leave(s, previous);
    return captures;
}

blas1_status blas1_gpu_refuse_capture(gpu_state *s, const char *what) {
    bool captures = false;
    const blas1_status status = blas1_gpu_stream_captures(s, s->context->stream, &captures);
    if (!status && captures)
        return blas1_fail(s->context, BLAS1_ERROR_UNSUPPORTED,
                          "the stream is under capture, but %s has to wait for the device", what);
    return status;
}

blas1_status blas1_gpu_refuse_captured_launch(gpu_state *s) {
    bool captures = false;
    const blas1_status status = blas1_gpu_stream_captures(s, s->context->stream, &captures);
    if (!status && captures)
        return blas1_fail(s->context, BLAS1_ERROR_UNSUPPORTED,
                          "the stream is under capture, but this %s runtime is too old to capture "
                          "the library's kernels",
                          s->runtime->name);
    return status;
}
