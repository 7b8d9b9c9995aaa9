/* The operations that write each element of z from the same element of their operands. */
#include "content.h"
#include "operations.h"

static void fill(double c, N_Vector z) {
    CALL(shared_of(z), blas1_dfill, length_of(z), &c, data_of(z), 1);
}

static void multiply(N_Vector x, N_Vector y, N_Vector z) {
    CALL(shared_of(z), blas1_dmul, length_of(x), data_of(x), 1, data_of(y), 1, data_of(z), 1);
}

static void divide(N_Vector x, N_Vector y, N_Vector z) {
    CALL(shared_of(z), blas1_ddiv, length_of(x), data_of(x), 1, data_of(y), 1, data_of(z), 1);
}

static void absolute(N_Vector x, N_Vector z) {
    CALL(shared_of(z), blas1_dabs, length_of(x), data_of(x), 1, data_of(z), 1);
}

static void invert(N_Vector x, N_Vector z) {
    transform(shared_of(z), BLAS1_OP_REVERSE_DIVIDE, length_of(x), data_of(x), 1, data_of(z));
}

static void add_constant(N_Vector x, double b, N_Vector z) {
    transform(shared_of(z), BLAS1_OP_ADD, length_of(x), data_of(x), b, data_of(z));
}

static void compare(double c, N_Vector x, N_Vector z) {
    CALL(shared_of(z), blas1_dreaches, length_of(x), &c, data_of(x), 1, data_of(z), 1);
}

static sunbooleantype invert_nonzeros(N_Vector x, N_Vector z) {
    double inverted = 0;
    return CALL(shared_of(z), blas1_dinvert, length_of(x), data_of(x), 1, data_of(z), 1,
                &inverted) &&
           inverted == (double)length_of(x);
}

static sunbooleantype meets_constraints(N_Vector c, N_Vector x, N_Vector mask) {
    double violations = 0;
    return CALL(shared_of(x), blas1_dviolations, length_of(x), data_of(c), 1, data_of(x), 1,
                data_of(mask), 1, &violations) &&
           violations == 0;
}

void blas1_set_elementwise_operations(N_Vector_Ops ops) {
    ops->nvconst = fill;
    ops->nvprod = multiply;
    ops->nvdiv = divide;
    ops->nvabs = absolute;
    ops->nvinv = invert;
    ops->nvaddconst = add_constant;
    ops->nvcompare = compare;
    ops->nvinvtest = ops->nvinvtestlocal = invert_nonzeros;
    ops->nvconstrmask = ops->nvconstrmasklocal = meets_constraints;
}
