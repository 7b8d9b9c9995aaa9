/* What the launch layer tells a kernel, and the shapes that both must agree on. */
#ifndef BLAS1_GPU_LAUNCH_H
#define BLAS1_GPU_LAUNCH_H

#include "ops/accumulator.h"
#include "ops/coefficients.h"

enum {
    BLOCK_LOG2 = 8,
    BLOCK = 1 << BLOCK_LOG2,
    /* Threads shuffle in groups of this many. A wave of 64 is two groups, so the kernels need not
     * know the wave's width. */
    GROUP = 32,
    WIDE_BYTES = 16,
    MAX_COMBINED = 64 /* maxpy's vectors in one launch */
};

/* A packet is what a thread loads or stores at once. Every kernel has two forms. The wide one needs
 * increments of 1, and its packets have 16 bytes. The narrow one takes any increments, and its
 * packets are single elements. A thread keeps several packets of each vector in flight, one in each
 * of its "slots". */
INLINE int packet_elements(int element_size, bool wide) {
    return wide ? WIDE_BYTES / element_size : 1;
}

INLINE int slots_per_thread(blas1_kernel kernel, int element_size, bool wide) {
    const op_info op = sweep_info_of(kernel);
    if (op.sweep == SWEEP_combine)
        return 1;
    /* A complex divisor takes each thread several divisions to prepare. */
    if (!op.results)
        return wide && !(has_flag(kernel, DIVIDES) && op.scalars && element_size == 16) ? 2 : 4;
    return (op.vectors > 2 ? 2 : 4) * (wide || element_size > 4 ? 1 : 2);
}

/* A batched kernel has a third form, for many dense items that are too short to pay for alignment
 * or for 64-bit indices. */
typedef enum gpu_form { FORM_NARROW, FORM_WIDE, FORM_SHORT, FORM_COUNT } gpu_form;

INLINE bool has_short_form(blas1_kernel kernel, int element_size) {
    return info_of(kernel).is_batched && (info_of(kernel).results || element_size < WIDE_BYTES);
}

/* A short update's packet is a 32-bit word, or one element if that is longer. */
#define SHORT_PACKET_ELEMENTS(element_size) ((element_size) == 2 ? 2 : 1)

/* A thread takes as many packets as fit in its registers. Each needs some for its data, its
 * outputs' addresses and its item's number. */
INLINE int short_update_packets(blas1_kernel kernel, int element_size) {
    const op_info op = info_of(kernel);
    const int registers =
        (element_size == 4 ? 1 : 2) * op.vectors + (op.writes == FIRST_TWO_VECTORS ? 4 : 2) + 1;
    return (int)min64(element_size == 8 ? 4 : 8, 44 / registers);
}

/* A short update keeps its items' own factors in shared memory, this many in all. */
enum { TABLE_FACTORS = PANEL * BLOCK };

INLINE int factors_per_item(blas1_kernel kernel) {
    return has_flag(kernel, HAS_MATRIX) ? PANEL : info_of(kernel).scalars > 1 ? 2 : 1;
}

INLINE uint32_t table_items(blas1_kernel kernel) {
    return (uint32_t)(TABLE_FACTORS / factors_per_item(kernel));
}

/* A short reduction of one 16-bit vector loads pairs of elements as aligned words. That may leave a
 * single element at either end. */
INLINE bool loads_pairs(blas1_kernel kernel, int element_size) {
    return element_size == 2 && info_of(kernel).vectors == 1;
}

/* The neighbouring elements that a thread of a short reduction can take. With more, each load would
 * touch too many cache lines. */
INLINE int short_run_length(blas1_kernel kernel, int element_size) {
    return loads_pairs(kernel, element_size) ? 23 : element_size <= 4 ? 12 : 48 / element_size;
}

/* How many items a thread of a short reduction has in flight. */
INLINE int short_runs(blas1_kernel kernel) {
    return info_of(kernel).vectors == 1 ? 2 : 1;
}

/* The reciprocal with which small_quotient divides by multiplying. */
INLINE uint32_t small_inverse(uint32_t divisor) {
    return (1U << 31) / divisor + 1;
}

typedef enum scalar_source { SCALARS_BY_VALUE, SCALARS_SHARED, SCALARS_PER_ITEM } scalar_source;

/* A result for the host goes to the mailbox, which is mapped host memory. Each 64-bit word has 4
 * bytes of the result in its low half, and the launch's tag in its high half. A word arrives whole,
 * so the host needs no separate flag and the device no fence. */
INLINE int mailbox_words(blas1_type type) {
    return (type_size(type) + 3) / 4;
}

typedef struct gpu_launch {
    int64_t n, count;
    uint32_t align_mask; /* packets start where the leading vector's address has these bits 0 */
    uint32_t serial;     /* an output has increment 0, so one thread does a whole item in order */
    uint32_t source;     /* a scalar_source */

    /* An update numbers its packets consecutively through all the items. */
    uint32_t packets_inverse; /* small_inverse(packets) */
    int64_t packets;          /* in each item */

    uint32_t block_packets; /* for each block of a narrow update; it may be below BLOCK */
    uint32_t block_items;   /* of a short update */
    uint32_t run_length;    /* the elements for each thread of a short reduction */

    /* A reduction gives an item 2^lanes_log2 threads of one block, or several whole blocks. */
    uint32_t lanes_log2, blocks_per_item;
    uint32_t tag; /* not 0 if the results go to the mailbox */
    uint32_t result_type;
    void *results;
    uint64_t *partials;
    uint32_t *tickets; /* one for each item; 0 between launches */

    blas1_operand vectors[BLAS1_MAX_VECTORS];
    coefficients k;
    blas1_operand scalars[2];
    blas1_modifier modifiers[2];
} gpu_launch;

typedef struct gpu_combine_launch {
    gpu_launch common;
    number alpha[MAX_COMBINED]; /* if by value */
} gpu_combine_launch;

typedef struct gpu_scalar_launch {
    int64_t count;
    blas1_operand scalars[BLAS1_MAX_SCALARS];
} gpu_scalar_launch;

#endif
