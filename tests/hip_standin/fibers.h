/* Running a kernel on the CPU, with a fiber for each thread of a block. */
#ifndef STANDIN_FIBERS_H
#define STANDIN_FIBERS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct emulated_kernel {
    void (*entry)(const void *argument);
    size_t argument_size;
} emulated_kernel;

/* A wave runs until it meets a barrier, so a missing one shows in one order or the other. */
void run_grid(const emulated_kernel *kernel, const void *argument, uint32_t blocks,
              uint32_t threads, uint32_t wave, bool in_reverse);

/* For the kernels. */
extern uint32_t running_thread, running_block;
extern const void *last_ticket_counter;
void block_barrier(void);
uint32_t shuffle_xor(uint32_t value, uint32_t distance);
/* An access that a device would fault on marks the fault, and goes to harmless memory. */
void *device_address(const void *address, size_t size);

#endif
