/* From a program's text to tokens. */
#ifndef BLAS1_PROGRAM_LEXER_H
#define BLAS1_PROGRAM_LEXER_H

#include <stdbool.h>

#include "blas1/backend.h"
#include "ops/compiler.h"

/* Both count from 1. A column counts characters, not bytes. */
typedef struct text_position {
    int line, column;
} text_position;

typedef enum token_kind { TOKEN_END, TOKEN_NAME, TOKEN_NUMBER, TOKEN_SYMBOL } token_kind;

typedef struct token {
    token_kind kind;
    const char *text;
    int length;
    text_position position;
    blas1_type type; /* of a number: I64, U64 or F64 */
    uint64_t bits;
} token;

typedef struct lexer {
    blas1_context *context;
    const char *next;
    text_position position;
} lexer;

lexer blas1_start_lexer(blas1_context *context, const char *text);
blas1_status blas1_next_token(lexer *l, token *t);

/* Like blas1_fail, with the line and column in front. */
PRINTF_LIKE(4, 5)
blas1_status blas1_fail_at(blas1_context *context, blas1_status status, text_position position,
                           const char *format, ...);

/* How much of a name or token a message shows. */
static inline int shown_length(int length) {
    return length < 64 ? length : 64;
}

#endif
