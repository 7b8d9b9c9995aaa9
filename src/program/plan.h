/* A program compiled for one signature: the image, and what the host needs to fill it in. */
#ifndef BLAS1_PROGRAM_PLAN_H
#define BLAS1_PROGRAM_PLAN_H

#include "program/graph.h"

/* Each part of each parameter, plain and indexed, and the positions. */
enum { MAX_PROGRAM_OPERANDS = 4 * MAX_PARAMETERS + BLAS1_MAX_RANK + MAX_REDUCTIONS };

typedef enum operand_kind { OPERAND_ELEMENTS, OPERAND_TABLE, OPERAND_POSITION } operand_kind;

typedef struct operand_source {
    operand_kind kind;
    int parameter, part;
    uint32_t varies;
} operand_source;

/* A mask of parameters has a bit for each. */
typedef struct pass_summary {
    uint32_t axes, inner;
    uint32_t reads, writes, gathers, scatters;
    int reductions;
    bool uses[MAX_PROGRAM_OPERANDS];
} pass_summary;

typedef struct plan {
    struct plan *next;
    signature signature;
    shapes shapes;
    bool in_double;
    uint32_t reads; /* the parameters whose values before the run may be read */
    program_image *image;
    pass_summary *passes;
    int operand_count;
    operand_source operands[MAX_PROGRAM_OPERANDS];

    /* Scalar code that the host runs first, on the immediates. Besides pure opcodes and SKIP it has
     * NODE_HOST_SCALAR, NODE_EXTENT and NODE_SIZE, with the parameter in d, the part in c, and the
     * halves of the mask of axes in a and b. */
    instruction *host_code;
    int host_code_length;
    int result_count;
    host_result results[2 * MAX_PARAMETERS];
} plan;

/* generate.c */
blas1_status blas1_compile_program(blas1_context *context, const syntax *s,
                                   const signature *arguments, plan **compiled);
void blas1_free_plan(plan *p);

#endif
