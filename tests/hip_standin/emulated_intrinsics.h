/* The GPU kernels' intrinsics, for running their source on the CPU. */
#ifndef STANDIN_EMULATED_INTRINSICS_H
#define STANDIN_EMULATED_INTRINSICS_H

#include "fibers.h"

/* The argument's size is exported beside each kernel, since a launch copies the argument. */
#define KERNEL(name, parameter_type)                                                               \
    static void JOIN(name, _body)(const parameter_type launch);                                    \
    static void JOIN(name, _entry)(const void *argument) {                                         \
        JOIN(name, _body)(*(const parameter_type *)argument);                                      \
    }                                                                                              \
    const emulated_kernel name = {JOIN(name, _entry), sizeof(parameter_type)};                     \
    static void JOIN(name, _body)(const parameter_type launch)

#define SHARED static
/* NOLINTNEXTLINE(bugprone-macro-parentheses): the argument is a type */
#define GLOBAL(type, address) ((type *)device_address(address, sizeof(type)))

static inline uint32_t thread_index(void) {
    return running_thread;
}

static inline uint32_t block_index(void) {
    return running_block;
}

static inline void await_earlier_work(void) {}

static inline void see_other_blocks(void) {}

static inline chunk load_wide(const char *address) {
    return *GLOBAL(const chunk, address);
}

static inline void prefetch(const char *address) {
    device_address(address, 1);
}

static inline void store_wide(char *address, chunk c) {
    *GLOBAL(chunk, address) = c;
}

static inline uint32_t take_ticket(uint32_t *counter) {
    last_ticket_counter = counter;
    return (*GLOBAL(uint32_t, counter))++;
}

static inline uint64_t load_from_other_block(const uint64_t *address) {
    return *GLOBAL(const uint64_t, address);
}

static inline void store_for_host(uint64_t *address, uint64_t value) {
    __atomic_store_n(GLOBAL(uint64_t, address), value, __ATOMIC_RELEASE);
}

#endif
