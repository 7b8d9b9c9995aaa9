/* The CPU engine's streams, events and graphs. */
#include <stdlib.h>
#include <string.h>

#include "cpu.h"

typedef struct queue {
    operation *first, *last;
} queue;

struct ihipGraph {
    queue operations;
    bool is_spoilt;
    unsigned long long id;
};

struct ihipStream_t {
    struct ihipStream_t *next;
    queue pending;
    hipGraph_t capture;
    bool is_destroyed; /* its record stays, so that a later use is caught */
};

struct ihipEvent_t {
    hipStream_t stream;
    unsigned long long serial;
};

static struct ihipStream_t default_stream;
static unsigned long long last_serial;
static __thread hipStreamCaptureMode capture_mode = hipStreamCaptureModeGlobal;

static hipError_t create_stream(hipStream_t *stream) {
    *stream = calloc(1, sizeof **stream);
    if (!*stream)
        return hipErrorOutOfMemory;
    (*stream)->next = default_stream.next;
    default_stream.next = *stream;
    return hipSuccess;
}

static hipStream_t named(hipStream_t stream) {
    static __thread hipStream_t this_threads;
    if (stream == hipStreamPerThread && !this_threads && create_stream(&this_threads))
        abort();
    if (stream == hipStreamPerThread)
        return this_threads;
    if (stream && stream->is_destroyed)
        abort();
    return stream ? stream : &default_stream;
}

/* From ROCm 5.7 on, using an event reads the stream that it was last recorded on. */
static hipError_t check_events_stream(hipEvent_t event) {
    if (is_rocm_before(5, 7) || !event->stream || !named(event->stream)->capture)
        return hipSuccess;
    event->stream->capture->is_spoilt = true;
    return hipErrorStreamCaptureIsolation;
}

hipError_t check_capture_safety(void) {
    hipError_t code = hipSuccess;
    for (hipStream_t s = &default_stream; s && capture_mode != hipStreamCaptureModeRelaxed;
         s = s->next)
        if (s->capture) {
            s->capture->is_spoilt = true;
            code = hipErrorStreamCaptureUnsupported;
        }
    return code;
}

static hipError_t append(queue *q, const operation *op) {
    operation *copy = malloc(sizeof *copy);
    if (!copy)
        return hipErrorOutOfMemory;
    *copy = *op;
    copy->next = nullptr;
    *(q->first ? &q->last->next : &q->first) = copy;
    q->last = copy;
    return hipSuccess;
}

static hipError_t append_all(queue *to, const queue *from) {
    hipError_t code = hipSuccess;
    for (const operation *op = from->first; op && !code; op = op->next)
        code = append(to, op);
    return code;
}

hipError_t enqueue(hipStream_t stream, const operation *op) {
    stream = named(stream);
    if (stream->capture && (op->kind == RECORD || op->kind == WAIT)) {
        stream->capture->is_spoilt = true;
        return hipErrorStreamCaptureIsolation;
    }
    const bool is_captured = stream->capture && !(op->kind == LAUNCH && is_rocm_before(5, 3));
    return append(is_captured ? &stream->capture->operations : &stream->pending, op);
}

static void perform(const operation *op) {
    const char *order = getenv("STANDIN_ORDER");
    const unsigned wave = strncmp(chip_name(), "gfx9", 4) == 0 ? 64 : 32;
    if (op->kind == LAUNCH)
        run_grid(op->kernel, op->argument, op->blocks, op->threads, wave,
                 order && strcmp(order, "reverse") == 0);
    else if (op->kind == SET)
        memset(op->to, (int)op->argument[0], op->width);
    for (size_t row = 0; op->kind == COPY && row < op->height; row++)
        memcpy(op->to + row * op->to_pitch, op->from + row * op->from_pitch, op->width);
}

static bool is_pending(hipStream_t stream, unsigned long long serial) {
    for (const operation *op = stream ? stream->pending.first : nullptr; op; op = op->next)
        if (op->kind == RECORD && op->serial == serial)
            return true;
    return false;
}

/* Up to the record with this serial, or with 0 to the end. */
/* NOLINTNEXTLINE(misc-no-recursion) */
static void run_until(hipStream_t stream, unsigned long long serial) {
    bool is_done = serial && !is_pending(stream, serial);
    while (!is_done && stream->pending.first) {
        operation *op = stream->pending.first;
        stream->pending.first = op->next;
        if (op->kind == WAIT && op->source)
            run_until(op->source, op->serial);
        if (!has_faulted)
            perform(op);
        is_done = op->kind == RECORD && op->serial == serial;
        free(op);
    }
}

static hipError_t drain(hipStream_t stream, unsigned long long serial) {
    /* NOLINTNEXTLINE(clang-analyzer-core.FixedAddressDereference): events hold real streams */
    if (stream && stream->pending.first) {
        expose_device_memory(true);
        run_until(stream, serial);
        expose_device_memory(false);
    }
    return has_faulted ? hipErrorIllegalAddress : hipSuccess;
}

void drain_legacy_stream(void) {
    drain(&default_stream, 0);
}

void drain_all(void) {
    device_waits++;
    for (hipStream_t s = &default_stream; s; s = s->next)
        drain(s, 0);
}

/* No capture mode permits this during a capture. */
static hipError_t synchronize_device(void) {
    const hipStreamCaptureMode mode = capture_mode;
    capture_mode = is_rocm_before(5, 3) ? hipStreamCaptureModeRelaxed : hipStreamCaptureModeGlobal;
    const hipError_t code = check_capture_safety();
    capture_mode = mode;
    if (!code)
        drain_all();
    return has_faulted ? hipErrorIllegalAddress : code;
}

hipError_t hipDeviceSynchronize(void) {
    SERVE(synchronize_device());
}

static hipError_t create_counted_stream(hipStream_t *stream) {
    const hipError_t code = create_stream(stream);
    live_objects += !code;
    return code;
}

hipError_t hipStreamCreateWithFlags(hipStream_t *stream, unsigned flags) {
    SERVE(flags == hipStreamNonBlocking ? create_counted_stream(stream) : hipErrorInvalidValue);
}

hipError_t hipStreamDestroy(hipStream_t stream) {
    SERVE_ALWAYS((stream->is_destroyed = true, live_objects--, hipSuccess));
}

hipError_t hipStreamSynchronize(hipStream_t stream) {
    SERVE(named(stream)->capture ? hipErrorStreamCaptureUnsupported : drain(named(stream), 0));
}

static hipError_t create_event(hipEvent_t *event) {
    *event = calloc(1, sizeof **event);
    live_objects += *event != nullptr;
    return *event ? hipSuccess : hipErrorOutOfMemory;
}

hipError_t hipEventCreateWithFlags(hipEvent_t *event, unsigned flags) {
    SERVE(flags & hipEventDisableTiming ? create_event(event) : hipErrorInvalidValue);
}

hipError_t hipEventDestroy(hipEvent_t event) {
    SERVE_ALWAYS((free(event), live_objects--, hipSuccess));
}

static hipError_t record_event(hipEvent_t event, hipStream_t stream) {
    const operation op = {.kind = RECORD, .serial = ++last_serial};
    *event = (struct ihipEvent_t){named(stream), op.serial};
    return enqueue(stream, &op);
}

hipError_t hipEventRecord(hipEvent_t event, hipStream_t stream) {
    SERVE(record_event(event, stream));
}

/* The first query finds the work unfinished, and sets it going. */
static hipError_t query_event(hipEvent_t event) {
    const bool was_pending = is_pending(event->stream, event->serial);
    const hipError_t code = drain(event->stream, event->serial);
    return was_pending ? hipErrorNotReady : code;
}

hipError_t hipEventQuery(hipEvent_t event) {
    SERVE(check_capture_safety() || check_events_stream(event) ? hipErrorStreamCaptureUnsupported
                                                               : query_event(event));
}

hipError_t hipEventSynchronize(hipEvent_t event) {
    SERVE(check_capture_safety() || check_events_stream(event)
              ? hipErrorStreamCaptureUnsupported
              : drain(event->stream, event->serial));
}

hipError_t hipStreamWaitEvent(hipStream_t stream, hipEvent_t event, unsigned flags) {
    const operation op = {.kind = WAIT, .source = event->stream, .serial = event->serial};
    SERVE(flags                        ? hipErrorInvalidValue
          : check_events_stream(event) ? hipErrorStreamCaptureIsolation
                                       : enqueue(stream, &op));
}

hipError_t hipThreadExchangeStreamCaptureMode(hipStreamCaptureMode *mode) {
    const hipStreamCaptureMode before = capture_mode;
    capture_mode = *mode;
    *mode = before;
    return hipSuccess;
}

static hipError_t get_capture(hipStream_t stream, hipStreamCaptureStatus *status,
                              unsigned long long *id) {
    hipGraph_t capture = named(stream)->capture;
    *status = capture ? hipStreamCaptureStatusActive : hipStreamCaptureStatusNone;
    *id = capture ? capture->id : 0;
    return hipSuccess;
}

hipError_t hipStreamGetCaptureInfo(hipStream_t stream, hipStreamCaptureStatus *status,
                                   unsigned long long *id) {
    SERVE(get_capture(stream, status, id));
}

hipError_t hipStreamIsCapturing(hipStream_t stream, hipStreamCaptureStatus *status) {
    unsigned long long id = 0;
    return hipStreamGetCaptureInfo(stream, status, &id);
}

static hipError_t new_graph(hipGraph_t *graph, hipGraph_t original) {
    *graph = calloc(1, sizeof **graph);
    if (!*graph)
        return hipErrorOutOfMemory;
    (*graph)->id = ++last_serial;
    return original ? append_all(&(*graph)->operations, &original->operations) : hipSuccess;
}

hipError_t hipStreamBeginCapture(hipStream_t stream, hipStreamCaptureMode mode) {
    SERVE(stream && mode == hipStreamCaptureModeGlobal ? new_graph(&named(stream)->capture, nullptr)
                                                       : hipErrorInvalidValue);
}

hipError_t hipStreamEndCapture(hipStream_t stream, hipGraph_t *graph) {
    SERVE_ALWAYS((*graph = named(stream)->capture, named(stream)->capture = nullptr,
                  !*graph               ? hipErrorIllegalState
                  : (*graph)->is_spoilt ? hipErrorStreamCaptureInvalidated
                                        : hipSuccess));
}

hipError_t hipGraphInstantiateWithFlags(hipGraphExec_t *executable, hipGraph_t graph,
                                        unsigned long long flags) {
    SERVE(flags ? hipErrorInvalidValue : new_graph((hipGraph_t *)executable, graph));
}

hipError_t hipGraphLaunch(hipGraphExec_t executable, hipStream_t stream) {
    SERVE(append_all(&named(stream)->pending, &((hipGraph_t)executable)->operations));
}

hipError_t hipGraphDestroy(hipGraph_t graph) {
    for (operation *op = graph->operations.first, *next; op; op = next) {
        next = op->next;
        free(op);
    }
    free(graph);
    return hipSuccess;
}

hipError_t hipGraphExecDestroy(hipGraphExec_t executable) {
    return hipGraphDestroy((hipGraph_t)executable);
}
