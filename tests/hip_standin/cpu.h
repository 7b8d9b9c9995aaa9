/* The engine that runs kernels on the CPU. The host cannot touch its device memory, and nothing
 * runs until something waits for it, so a missing copy or wait fails. STANDIN_ORDER=reverse turns
 * the order of blocks, waves and lanes round. */
#ifndef STANDIN_CPU_H
#define STANDIN_CPU_H

#include "fibers.h"
#include "standin.h"

/* Every entry point runs between these. `enter` gives the error that a test has asked for, if any,
 * or else that of an earlier fault. */
hipError_t enter(void);
hipError_t leave(hipError_t code);
/* An entry point whose work is one expression. */
#define SERVE(work)                                                                                \
    const hipError_t refusal = enter();                                                            \
    return leave(refusal ? refusal : (work))
/* An entry point that releases something, which works even after an error. */
#define SERVE_ALWAYS(work) return enter_to_release(), leave(work)
void enter_to_release(void);

extern bool has_faulted;
extern long live_objects, allocations, device_waits;
extern __thread int current_device;

/* cpu_memory.c */
void expose_device_memory(bool exposed);
/* Turns the device's address of registered memory into the host's. Others stay as they are. */
void *without_alias(const void *address);
/* Whether the device reaches all of these bytes. */
bool is_mapped(const void *address, size_t size);

/* cpu_streams.c */
typedef struct operation {
    struct operation *next;
    enum { LAUNCH, COPY, SET, RECORD, WAIT } kind;
    const emulated_kernel *kernel;
    unsigned blocks, threads;
    char *to;
    const char *from;
    size_t to_pitch, from_pitch, width, height;
    hipStream_t source; /* of the record that a wait is for */
    unsigned long long serial;
    uint64_t argument[320];
} operation;
hipError_t enqueue(hipStream_t stream, const operation *op);
void drain_legacy_stream(void);
void drain_all(void);
/* The error for a call that a capture in progress forbids, which also spoils that capture. */
hipError_t check_capture_safety(void);

#endif
