/* Each of these fills in one file's part of a vector's table of operations. The operations on
 * arrays of vectors are left to SUNDIALS, which builds them from the others. */
#ifndef BLAS1_SUNDIALS_OPERATIONS_H
#define BLAS1_SUNDIALS_OPERATIONS_H

#include <sundials/sundials_nvector.h>

void blas1_set_linear_operations(N_Vector_Ops ops);
void blas1_set_elementwise_operations(N_Vector_Ops ops);
void blas1_set_reductions(N_Vector_Ops ops);

#endif
