/* The host's scalar machine. */
#ifndef BLAS1_HOST_PROGRAM_SCALARS_H
#define BLAS1_HOST_PROGRAM_SCALARS_H

#include "ops/program/image.h"

/* `registers` has the uniform ones and then the row's. `pass` is null for uniform code. */
void blas1_host_run_scalars(const program_image *image, const program_pass *pass, int64_t row,
                            word *registers, code_range loads, code_range code, int *bad_table);

/* One element's share of an instruction, for lane machines. */
word blas1_host_access_table(const program_image *image, int *bad_table, instruction in, word index,
                             word b, word c);
void blas1_host_add_to_total(word *sum, instruction in, word a, word b);

#endif
