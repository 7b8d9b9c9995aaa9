/* A program's work on single words on a GPU: the scalar machine, and what lanes leave to it. */
#ifndef BLAS1_GPU_PROGRAM_SCALARS_H
#define BLAS1_GPU_PROGRAM_SCALARS_H

#include "gpu/kernels/program_intrinsics.h"
#include "gpu/program_launch.h"
#include "ops/program/scalar_machine.h"

/* Offsets within a block are small, and 32-bit products are quicker.
 * NOLINTBEGIN(bugprone-implicit-widening-of-multiplication-result) */

INLINE uint64_t read_global(uintptr_t address, int size) {
    const char *at = (const char *)address;
    return size == 1   ? *GLOBAL(const uint8_t, at)
           : size == 2 ? *GLOBAL(const uint16_t, at)
           : size == 4 ? *GLOBAL(const uint32_t, at)
                       : *GLOBAL(const uint64_t, at);
}

INLINE void write_global(uintptr_t address, int size, uint64_t bits) {
    char *at = (char *)address;
    if (size == 1)
        *GLOBAL(uint8_t, at) = (uint8_t)bits;
    else if (size == 2)
        *GLOBAL(uint16_t, at) = (uint16_t)bits;
    else if (size == 4)
        *GLOBAL(uint32_t, at) = (uint32_t)bits;
    else
        *GLOBAL(uint64_t, at) = bits;
}

OUT_OF_LINE word compute_any(int op, int flags, word a, word b, word c, word d) {
    return word_result(op, flags, a, b, c, d);
}

OUT_OF_LINE word decode_element(blas1_type type, uint64_t bits) {
    return word_of_element(type, bits);
}

OUT_OF_LINE uint64_t encode_element(blas1_type type, word value) {
    return element_of_word(type, value);
}

INLINE word compute_word(instruction in, word a, word b, word c, word d) {
    if (!is_light_opcode(in.op))
        return in.op == OP_FINISH_SUM ? rare_result(OP_FINISH_SUM, 0, a, b, 0, 0)
               : in.op == OP_NARROW   ? rare_result(OP_NARROW, 0, a, 0, 0, 0)
                                      : compute_any(in.op, in.flags, a, b, c, d);
    word z = 0;
#define LIGHT_WORD_CASE(name)                                                                      \
    case OP_##name:                                                                                \
        z = wide_result(OP_##name, a, b, c);                                                       \
        break;
    switch (in.op) {
        LIGHT_OPCODES(LIGHT_WORD_CASE)
    default:
        break;
    }
    return in.flags & ROUNDS_TO_FLOAT ? wide_result(OP_ROUND_F32, z, 0, 0) : z;
}

INLINE word read_element(blas1_type type, uintptr_t address) {
    const uint64_t bits = read_global(address, type_size(type));
    return type_size(type) == 8 ? bits : decode_element(type, bits);
}

INLINE void write_element(blas1_type type, uintptr_t address, word value) {
    write_global(address, type_size(type),
                 type_size(type) == 8 ? value : encode_element(type, value));
}

/* An element of under 4 bytes is replaced along with the rest of its aligned 4, as they are. */
OUT_OF_LINE void add_atomically(blas1_type type, uintptr_t address, word term) {
    if (add_natively(type, address, term))
        return;
    const int size = type_size(type);
    const int bytes = size == 8 ? 8 : 4;
    const int shift = 8 * (int)(address & (uintptr_t)(bytes - 1));
    const uint64_t mask = ~UINT64_C(0) >> (64 - 8 * size);
    uint64_t seen = 0;
    for (uint64_t expected = 1; seen != expected;) {
        expected = seen;
        const uint64_t sum = element_plus(type, expected >> shift & mask, term) & mask;
        seen = compare_and_swap_bits(address & ~(uintptr_t)(bytes - 1), bytes, expected,
                                     (expected & ~(mask << shift)) | sum << shift);
    }
}

/* A complex element is set by one store, so that both parts come from the same value. */
INLINE void scatter_element(const program_operand *operand, uintptr_t address, bool adds, word re,
                            word im) {
    const blas1_type type = (blas1_type)operand->type;
    if (adds) {
        add_atomically(type, address, re);
        if (operand->is_complex)
            add_atomically(type, address + (uintptr_t)type_size(type), im);
    } else if (!operand->is_complex) {
        write_element(type, address, re);
    } else if (type == BLAS1_TYPE_F32) {
        write_global(address, 8, encode_element(type, re) | encode_element(type, im) << 32);
    } else {
        const chunk both = {
            {(uint32_t)re, (uint32_t)(re >> 32), (uint32_t)im, (uint32_t)(im >> 32)}};
        store_wide((char *)address, both);
    }
}

/* The name goes along, since the program may be gone by the time the host looks. */
INLINE void note_bad_index(const program_image *image, void *bad_indices, int table) {
    const word *name = (const word *)(const void *)tables_of(image)[table].name;
    NO_UNROLL
    for (int i = 0; i < TABLE_NAME_WORDS; i++)
        store_for_host((word *)bad_indices + table * TABLE_NAME_WORDS + i, name[i]);
}

OUT_OF_LINE void access_table_once(const program_image *image, void *bad_indices, int op,
                                   int operand, word index, word b, word c) {
    const instruction in = {(uint8_t)op, 0, 0, 0, 0, 0, (uint16_t)operand};
    access_table(image, bad_indices, in, index, b, c);
}

OUT_OF_LINE void run_scalars(const program_image *image, const program_pass *pass, int64_t row,
                             word *uniforms, word *row_registers, void *bad_indices,
                             code_range range) {
    const scalar_machine m = {
        image, pass, row, in_shared_memory(uniforms), in_shared_memory(row_registers), bad_indices};
    run_scalar_code(&m, range);
}

/* NOLINTEND(bugprone-implicit-widening-of-multiplication-result) */

#endif
