#include "backend_host/program/scalars.h"

#include "ops/program/scalar_machine.h"
#include "program/words.h"

INLINE word compute_word(instruction in, word a, word b, word c, word d) {
    return blas1_compute_word(in.op, in.flags, a, b, c, d);
}

INLINE word read_element(blas1_type type, uintptr_t address) {
    return blas1_read_word(type, (const void *)address);
}

INLINE void write_element(blas1_type type, uintptr_t address, word value) {
    blas1_write_word(type, (void *)address, value);
}

/* A pass that scatters runs on one thread. */
INLINE void scatter_element(const program_operand *operand, uintptr_t address, bool adds, word re,
                            word im) {
    const blas1_type type = (blas1_type)operand->type;
    const int size = type_size(type);
    for (int part = 0; part <= operand->is_complex; part++) {
        const word value = part ? im : re;
        store_bits((void *)address, size, part,
                   adds ? element_plus(type, load_bits((const void *)address, size, part), value)
                        : element_of_word(type, value));
    }
}

INLINE void note_bad_index(const program_image *image, void *bad_indices, int table) {
    int *first = bad_indices;
    (void)image;
    *first = table < *first ? table : *first;
}

void blas1_host_run_scalars(const program_image *image, const program_pass *pass, int64_t row,
                            word *registers, code_range loads, code_range code, int *bad_table) {
    const scalar_machine m = {image, pass, row, registers, registers + image->uniforms, bad_table};
    for (int i = loads.first; i < loads.end; i++)
        load_scalar(&m, code_of(image)[i]);
    run_scalar_code(&m, code);
}

word blas1_host_access_table(const program_image *image, int *bad_table, instruction in, word index,
                             word b, word c) {
    return access_table(image, bad_table, in, index, b, c);
}

void blas1_host_add_to_total(word *sum, instruction in, word a, word b) {
    add_to_total(sum, in, a, b);
}
