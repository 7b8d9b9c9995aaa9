/* What the parsers of statements and of expressions share. After the first failure, `status` keeps
 * it and the token stays at the end of the text, so that every loop stops. */
#ifndef BLAS1_PROGRAM_PARSER_H
#define BLAS1_PROGRAM_PARSER_H

#include "program/history.h"

enum { NAME_BUCKETS = 256 };

typedef enum pending_kind {
    PENDING_OPERATOR,
    PENDING_QUESTION, /* a `?` that has not met its `:` */
    PENDING_PARENTHESIS,
    PENDING_CALL,
    PENDING_GATHER
} pending_kind;

/* Something that has begun, and waits for the operands on its right. */
typedef struct pending {
    pending_kind kind;
    int subject;       /* a function, or a gather's variable */
    int first_operand; /* of a call */
    axis_list axes;
    text_position position;
} pending;

/* It has its own stacks, because the caller's may be small. */
typedef struct parser {
    syntax *syntax;
    lexer lexer;
    token token;
    blas1_status status;
    int operations, reductions;
    int branch;

    int buckets[NAME_BUCKETS];
    int *latest;            /* for each variable, its last assignment */
    history_entry *history; /* for each statement */
    reaching reaching;

    int nesting, pending_count, operand_count;
    pending pending[MAX_OPERATIONS + MAX_NESTING + 1];
    int operands[3 * (MAX_OPERATIONS + 1)];
} parser;

/* parser.c */
PRINTF_LIKE(4, 5)
void blas1_refuse_text(parser *p, blas1_status status, text_position position, const char *format,
                       ...);
void blas1_refuse_token(parser *p, const char *expected);
void blas1_skip_token(parser *p);
int blas1_find_variable(const parser *p, const token *name);
void blas1_count_operation(parser *p);
/* Each returns the new expression, or NONE after a failure. */
int blas1_add_expression(parser *p, expression e);
int blas1_read_variable(parser *p, const token *name);
/* Returns the variable, or NONE after a failure. */
int blas1_find_indexed(parser *p, const token *name);

/* expressions.c */
int blas1_parse_expression(parser *p);
bool blas1_find_constant(const token *name, expression *number);

static inline expression new_expression(expression_kind kind, text_position position) {
    return (expression){.kind = kind,
                        .arguments = {NONE, NONE, NONE},
                        .parent = NONE,
                        .variable = NONE,
                        .position = position};
}

static inline bool is_token(const token *t, const char *text) {
    return t->text[0] == text[0] && t->kind != TOKEN_END &&
           strncmp(t->text, text, (size_t)t->length) == 0 && text[t->length] == '\0';
}

static inline bool accept_token(parser *p, const char *text) {
    const bool is_there = is_token(&p->token, text);
    if (is_there)
        blas1_skip_token(p);
    return is_there;
}

/* `quoted` is a symbol of one character in quotes, as a message shows it. */
static inline void expect_token(parser *p, const char *quoted) {
    const char text[] = {quoted[1], '\0'};
    if (!accept_token(p, text))
        blas1_refuse_token(p, quoted);
}

#endif
