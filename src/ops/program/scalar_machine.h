/* The machine that runs a program's uniform code and row code, one word at a time. A backend
 * includes it, and then defines the functions that are only declared here. */
#ifndef BLAS1_OPS_PROGRAM_SCALAR_MACHINE_H
#define BLAS1_OPS_PROGRAM_SCALAR_MACHINE_H

#include "ops/program/formulas.h"

typedef struct scalar_machine {
    const program_image *image;
    const program_pass *pass; /* null in uniform code */
    int64_t row;
    word *uniforms, *row_registers;
    void *bad_indices; /* the backend's record of them */
} scalar_machine;

INLINE word compute_word(instruction in, word a, word b, word c, word d);
INLINE word read_element(blas1_type type, uintptr_t address);
INLINE void write_element(blas1_type type, uintptr_t address, word value);
INLINE void scatter_element(const program_operand *operand, uintptr_t address, bool adds, word re,
                            word im);
INLINE void note_bad_index(const program_image *image, void *bad_indices, int table);

/* A GPU would read each field on its own. An image's code is aligned to 4 bytes. */
INLINE instruction read_instruction(const instruction *at) {
#if ON_GPU
    const uint32_t *words = (const uint32_t *)at;
    const uint32_t first = words[0], second = words[1], third = words[2];
    const instruction in = {
        (uint8_t)first,           (uint8_t)(first >> 8), (uint16_t)(first >> 16), (uint16_t)second,
        (uint16_t)(second >> 16), (uint16_t)third,       (uint16_t)(third >> 16)};
    return in;
#else
    return *at;
#endif
}

INLINE word *scalar_register(const scalar_machine *m, int index) {
    const int uniforms = m->image->uniforms;
    return index < uniforms ? m->uniforms + index : m->row_registers + (index - uniforms);
}

INLINE word register_value(const scalar_machine *m, int index) {
    return index == NO_REGISTER ? 0 : *scalar_register(m, index);
}

INLINE bool holds(const scalar_machine *m, int guard) {
    return guard == NO_REGISTER || *scalar_register(m, guard);
}

INLINE uintptr_t scalar_address(const scalar_machine *m, int operand) {
    return m->pass ? row_address(m->image, m->pass, operand, m->row)
                   : operands_of(m->image)[operand].data;
}

INLINE void load_scalar(const scalar_machine *m, instruction in) {
    const program_operand *operand = &operands_of(m->image)[in.d];
    if (!holds(m, in.a))
        return;
    const uintptr_t address = scalar_address(m, in.d);
    *scalar_register(m, in.z) =
        operand->is_position ? address : read_element((blas1_type)operand->type, address);
}

/* Any of the opcodes that take an index, for one element. Returns what a gather reads. */
INLINE word access_table(const program_image *image, void *bad_indices, instruction in, word index,
                         word b, word c) {
    const program_operand *operand = &operands_of(image)[in.d];
    const program_table *table = &tables_of(image)[operand->table];
    if (index >= (word)table->length) {
        if (in.op == OP_CHECK_INDEX && b)
            note_bad_index(image, bad_indices, operand->table);
        return 0;
    }
    const uintptr_t address = operand->data + (uintptr_t)((int64_t)index * table->step);
    if (in.op == OP_SCATTER || in.op == OP_SCATTER_ADD)
        scatter_element(operand, address, in.op == OP_SCATTER_ADD, b, c);
    return in.op == OP_GATHER ? read_element((blas1_type)operand->type, address) : 0;
}

/* A reduction's opcode or OP_MERGE, given the words that it takes. */
INLINE void add_to_total(word *sum, instruction in, word a, word b) {
    const bool merges = in.op == OP_MERGE;
    const subtotal p = merge_subtotals(merges ? in.d : in.op, make_subtotal(sum[0], sum[1]),
                                       merges ? make_subtotal(a, b) : start_subtotal(in.op, a, b));
    sum[0] = p.high;
    sum[1] = p.low;
}

/* Without a branch: an input that the instruction lacks reads register 0. */
INLINE word input_word(const word *uniforms, const word *row_registers, int count, int index) {
    const int present = index == NO_REGISTER ? 0 : index;
    return *(present < count ? uniforms + present : row_registers + (present - count));
}

INLINE void run_scalar_code(const scalar_machine *m, code_range range) {
    const instruction *code = code_of(m->image);
    const int uniforms = m->image->uniforms;
    NO_UNROLL
    for (int i = range.first; i < range.end; i++) {
        const instruction in = read_instruction(code + i);
        const word a = input_word(m->uniforms, m->row_registers, uniforms, in.a);
        const word b = input_word(m->uniforms, m->row_registers, uniforms, in.b);
        const word c = input_word(m->uniforms, m->row_registers, uniforms, in.c);
        if (is_pure_opcode(in.op)) {
            const word d = has_fourth_register(in.op) ? register_value(m, in.d) : 0;
            *(in.z < uniforms ? m->uniforms + in.z : m->row_registers + (in.z - uniforms)) =
                compute_word(in, a, b, c, d);
        } else if (in.op == OP_SKIP) {
            i += a ? 0 : in.d;
        } else if (in.op == OP_STORE) {
            write_element((blas1_type)operands_of(m->image)[in.d].type, scalar_address(m, in.d), a);
        } else if (in.op <= OP_MERGE) {
            add_to_total(scalar_register(m, in.z), in, a, b);
        } else {
            const word element = access_table(m->image, m->bad_indices, in, a, b, c);
            if (in.op == OP_GATHER)
                *scalar_register(m, in.z) = element;
        }
    }
}

#endif
