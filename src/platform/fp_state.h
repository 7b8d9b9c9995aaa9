/* A thread's floating-point environment: rounding, flushing to zero, traps and exception flags.
 * These mirror <fenv.h>, which serves on other processors. On x86-64 that takes ten times as long,
 * and on Arm it leaves some of the modes out. */
#ifndef BLAS1_PLATFORM_FP_STATE_H
#define BLAS1_PLATFORM_FP_STATE_H

#include <fenv.h>
#include <float.h>
#include <stdint.h>

#if defined(__x86_64__) || defined(__aarch64__)

typedef struct fp_state {
    uint32_t control, flags;
} fp_state;

#if defined(__x86_64__)

/* `control` has the x87 control word above MXCSR. */
enum { X86_FLAGS = 0x3f, X86_TRAP_MASKS = 0x3f1f80 };

static inline fp_state get_fp_state(void) {
    uint32_t sse = 0;
    uint16_t x87_control = 0;
    uint16_t x87_status = 0;
    __asm__ volatile("stmxcsr %0; fnstcw %1; fnstsw %2"
                     : "=m"(sse), "=m"(x87_control), "=a"(x87_status)
                     :
                     : "memory");
    return (fp_state){(uint32_t)x87_control << 16 | (sse & 0xffff & ~(uint32_t)X86_FLAGS),
                      (sse | x87_status) & X86_FLAGS};
}

static inline void set_fp_state(fp_state state) {
    const uint32_t sse = (state.control & 0xffff) | state.flags;
    const uint16_t x87_control = (uint16_t)(state.control >> 16);
    __asm__ volatile("fnclex; ldmxcsr %0; fldcw %1" : : "m"(sse), "m"(x87_control) : "memory");
}

static inline uint32_t without_traps(uint32_t control) {
    return control | X86_TRAP_MASKS;
}

#else

enum { ARM_TRAP_ENABLES = 0x9f00 };

static inline fp_state get_fp_state(void) {
    uint64_t control = 0;
    uint64_t flags = 0;
    __asm__ volatile("mrs %0, fpcr\n\tmrs %1, fpsr" : "=r"(control), "=r"(flags) : : "memory");
    return (fp_state){(uint32_t)control, (uint32_t)flags};
}

static inline void set_fp_state(fp_state state) {
    if (get_fp_state().control != state.control) /* writing it stalls some cores */
        __asm__ volatile("msr fpcr, %0" : : "r"((uint64_t)state.control) : "memory");
    __asm__ volatile("msr fpsr, %0" : : "r"((uint64_t)state.flags) : "memory");
}

static inline uint32_t without_traps(uint32_t control) {
    return control & ~(uint32_t)ARM_TRAP_ENABLES;
}

#endif

/* The bits are those of FE_INVALID and its kin, and the processor's own. */
static inline uint32_t get_fp_flags(void) {
    return get_fp_state().flags;
}

/* Returns the state, and then clears its flags and turns its traps off. */
static inline fp_state hold_fp_state(void) {
    const fp_state state = get_fp_state();
    set_fp_state((fp_state){without_traps(state.control), 0});
    return state;
}

/* Setting a flag fires no trap; only arithmetic does. */
static inline void fire_traps(uint32_t flags) {
    static const struct {
        uint32_t flag;
        double dividend, divisor;
    } causes[] = {{FE_INVALID, 0, 0},
                  {FE_DIVBYZERO, 1, 0},
                  {FE_OVERFLOW, DBL_MAX, DBL_MIN},
                  {FE_UNDERFLOW, DBL_MIN, DBL_MAX},
                  {FE_INEXACT, 1, 3}};
    for (unsigned i = 0; i < sizeof causes / sizeof *causes; i++)
        if (flags & causes[i].flag) {
            volatile double value = causes[i].dividend;
            value /= causes[i].divisor;
            (void)value;
        }
}

/* Goes back to a held state, and raises these exceptions in it. */
static inline void update_fp_state(fp_state held, uint32_t flags) {
    held.flags |= flags;
    set_fp_state(held);
    if (held.control != without_traps(held.control))
        fire_traps(flags);
}

#else

typedef fenv_t fp_state;

static inline fp_state get_fp_state(void) {
    fp_state state;
    fegetenv(&state);
    return state;
}

static inline void set_fp_state(fp_state state) {
    fesetenv(&state);
}

static inline uint32_t get_fp_flags(void) {
    return (uint32_t)fetestexcept(FE_ALL_EXCEPT);
}

static inline fp_state hold_fp_state(void) {
    fp_state state;
    feholdexcept(&state);
    return state;
}

static inline void update_fp_state(fp_state held, uint32_t flags) {
    fesetenv(&held);
    feraiseexcept((int)flags);
}

#endif

#endif
