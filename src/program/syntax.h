/* A program as it was written: its statements and expressions, with every name resolved. */
#ifndef BLAS1_PROGRAM_SYNTAX_H
#define BLAS1_PROGRAM_SYNTAX_H

#include "ops/operations.h"
#include "ops/program/image.h"
#include "program/array.h"
#include "program/functions.h"
#include "program/lexer.h"

enum {
    MAX_TEXT_BYTES = 64 << 10,
    MAX_OPERATIONS = 256,
    MAX_REDUCTIONS = 16,
    MAX_NESTING = 64,
    MAX_BRANCHES = 2 * MAX_OPERATIONS + 1
};

typedef enum expression_kind {
    EXPRESSION_NUMBER,
    EXPRESSION_VARIABLE,
    EXPRESSION_MEASURED, /* a parameter whose size is asked for, which is not read */
    EXPRESSION_GATHER,   /* a variable at the index in its first argument */
    EXPRESSION_CALL      /* of a function or an operator */
} expression_kind;

/* Axes as they were written. Bit i stands for axis i, or from the end for axis -1 - i. */
typedef struct axis_list {
    uint32_t from_start, from_end;
} axis_list;

/* An expression comes after its arguments, so no step of the compiler has to recurse. */
typedef struct expression {
    expression_kind kind;
    function function;
    int arguments[3], parent;
    int variable;
    axis_list axes;
    blas1_type type; /* of a number */
    uint64_t bits;
    text_position position;
} expression;

typedef enum statement_kind {
    STATEMENT_ASSIGN,
    STATEMENT_SCATTER,
    STATEMENT_SCATTER_ADD,
    STATEMENT_IF
} statement_kind;

/* A statement's expressions run from the end of the last statement's to its own `value`. */
typedef struct statement {
    statement_kind kind;
    int branch;
    int variable; /* for an `if`, the branch that runs when its value is true */
    int index, value;
    text_position position;
} statement;

/* The whole body is branch 0, and each `if` has two more, even without an `else`. Branches are
 * numbered as they begin, so those inside one run from its own number to `end` - 1. */
typedef struct branch {
    int parent, sibling, end;
} branch;

typedef struct variable {
    const char *name; /* in the text, and so without a terminator */
    int length;
    int next_in_bucket;
} variable;

/* The first variables are the parameters. A mask has a bit for each parameter. */
typedef struct syntax {
    char *text;
    variable name;
    variable *variables;
    expression *expressions;
    statement *statements;
    branch *branches;
    int parameter_count, variable_count, expression_count, statement_count, branch_count;
    uint32_t read, assigned, gathered, scattered;
} syntax;

/* parser.c. The syntax must be freed whatever the status. */
blas1_status blas1_parse_program(blas1_context *context, const char *text, syntax *s);
void blas1_free_syntax(syntax *s);

/* For "%.*s". */
#define NAME_OF(v) shown_length((v).length), (v).name

static inline bool has_axes(axis_list axes) {
    return (axes.from_start | axes.from_end) != 0;
}

static inline int count_bits(uint32_t mask) {
    int count = 0;
    for (; mask; mask &= mask - 1)
        count++;
    return count;
}

#endif
