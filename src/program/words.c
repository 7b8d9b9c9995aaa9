#include "program/words.h"

#include "ops/program/formulas.h"

word blas1_compute_word(int op, int flags, word a, word b, word c, word d) {
    return word_result(op, flags, a, b, c, d);
}

word blas1_read_word(blas1_type type, const void *element) {
    return word_of_element(type, load_bits(element, type_size(type), 0));
}

void blas1_write_word(blas1_type type, void *element, word value) {
    store_bits(element, type_size(type), 0, element_of_word(type, value));
}
