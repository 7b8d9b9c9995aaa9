/* Single words on the host, by the same formulas that the backends use. */
#ifndef BLAS1_PROGRAM_WORDS_H
#define BLAS1_PROGRAM_WORDS_H

#include "ops/program/image.h"

word blas1_compute_word(int op, int flags, word a, word b, word c, word d);
/* For an element of a real or integer type. */
word blas1_read_word(blas1_type type, const void *element);
void blas1_write_word(blas1_type type, void *element, word value);

#endif
