#include "fibers.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <ucontext.h>

enum { MOST_THREADS = 256, STACK_BYTES = (256 << 10) + 320 /* staggered across cache sets */ };

typedef enum fiber_state { READY, AT_SHUFFLE, AT_BARRIER, FINISHED } fiber_state;

typedef struct fiber {
    void *resume_point[5];
    bool is_started;
    fiber_state state;
    uint32_t offered, received, distance;
} fiber;

uint32_t running_thread, running_block;
const void *last_ticket_counter;

static fiber fibers[MOST_THREADS];
static fiber scheduler;
static const emulated_kernel *running_kernel;
static const void *running_argument;

#define UNINSTRUMENTED __attribute__((noinline, no_sanitize_address))

static void give_up(const char *why) {
    fprintf(stderr, "HIP stand-in: %s\n", why);
    abort();
}

/* swapcontext makes a system call for each switch, which would be most of a test's time. */
UNINSTRUMENTED static void jump_to(fiber *to) {
    __builtin_longjmp(to->resume_point, 1);
}

static void fiber_main(void);

UNINSTRUMENTED static void start(fiber *f) {
    static char *stacks;
    static ucontext_t context;
    if (!stacks)
        stacks = mmap(nullptr, (size_t)MOST_THREADS * STACK_BYTES, PROT_READ | PROT_WRITE,
                      MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (stacks == MAP_FAILED || getcontext(&context))
        give_up("cannot make a fiber");
    f->is_started = true;
    context.uc_stack =
        (stack_t){.ss_sp = stacks + (f - fibers) * STACK_BYTES, .ss_size = STACK_BYTES};
    makecontext(&context, fiber_main, 0);
    setcontext(&context);
}

UNINSTRUMENTED static void switch_fibers(fiber *from, fiber *to) {
    if (__builtin_setjmp(from->resume_point))
        return;
    if (to != &scheduler && !to->is_started)
        start(to);
    jump_to(to);
}

static void pause_in(fiber_state state) {
    fibers[running_thread].state = state;
    switch_fibers(&fibers[running_thread], &scheduler);
}

static void fiber_main(void) {
    for (;;) {
        running_kernel->entry(running_argument);
        pause_in(FINISHED);
    }
}

void block_barrier(void) {
    pause_in(AT_BARRIER);
}

uint32_t shuffle_xor(uint32_t value, uint32_t distance) {
    fiber *self = &fibers[running_thread];
    self->offered = value;
    self->distance = distance;
    pause_in(AT_SHUFFLE);
    return self->received;
}

static uint32_t in_order(uint32_t i, uint32_t count, bool in_reverse) {
    return in_reverse ? count - 1 - i : i;
}

static void run_wave(uint32_t first, uint32_t wave, bool in_reverse) {
    for (bool shuffles = true; shuffles;) {
        for (uint32_t i = 0; i < wave; i++) {
            running_thread = first + in_order(i, wave, in_reverse);
            if (fibers[running_thread].state <= AT_SHUFFLE)
                switch_fibers(&scheduler, &fibers[running_thread]);
        }
        shuffles = fibers[first].state == AT_SHUFFLE;
        for (uint32_t lane = 0; lane < wave; lane++) {
            fiber *f = &fibers[first + lane];
            if ((f->state == AT_SHUFFLE) != shuffles || (shuffles && f->distance >= wave))
                give_up("a shuffle leaves its wave, or only part of a wave reached it");
            f->received = shuffles ? fibers[first + (lane ^ f->distance)].offered : 0;
        }
    }
}

static void run_block(uint32_t threads, uint32_t wave, bool in_reverse) {
    do {
        for (uint32_t i = 0; i < threads; i++)
            fibers[i].state = READY;
        for (uint32_t i = 0; i < threads / wave; i++)
            run_wave(wave * in_order(i, threads / wave, in_reverse), wave, in_reverse);
        for (uint32_t i = 1; i < threads; i++)
            if (fibers[i].state != fibers[0].state)
                give_up("only part of a block reached a barrier");
    } while (fibers[0].state == AT_BARRIER);
}

void run_grid(const emulated_kernel *kernel, const void *argument, uint32_t blocks,
              uint32_t threads, uint32_t wave, bool in_reverse) {
    if (threads > MOST_THREADS || threads % wave)
        give_up("a block is too large, or is not whole waves");
    running_kernel = kernel;
    running_argument = argument;
    for (uint32_t i = 0; i < blocks; i++) {
        running_block = in_order(i, blocks, in_reverse);
        run_block(threads, wave, in_reverse);
    }
}
