#include "program/lexer.h"

#include "ops/numbers.h"
#include "platform/text.h"

blas1_status blas1_fail_at(blas1_context *context, blas1_status status, text_position position,
                           const char *format, ...) {
    char cause[sizeof context->reason];
    va_list arguments;
    va_start(arguments, format);
    blas1_vformat(cause, sizeof cause, format, arguments);
    va_end(arguments);
    return blas1_fail(context, status, "line %d, column %d: %s", position.line, position.column,
                      cause);
}

lexer blas1_start_lexer(blas1_context *context, const char *text) {
    static const char byte_order_mark[] = "\xef\xbb\xbf";
    const lexer l = {context, strncmp(text, byte_order_mark, 3) == 0 ? text + 3 : text, {1, 1}};
    return l;
}

static bool continues_character(char c) {
    return ((unsigned char)c & 0xc0) == 0x80;
}

/* A line ends with LF, CR LF or a lone CR. */
static void advance(lexer *l, int bytes) {
    for (; bytes > 0; bytes--, l->next++) {
        if (*l->next == '\n' || (*l->next == '\r' && l->next[1] != '\n'))
            l->position = (text_position){l->position.line + 1, 1};
        else if (!continues_character(*l->next))
            l->position.column++;
    }
}

static blas1_status skip_space_and_comments(lexer *l) {
    for (;;) {
        if (is_ascii_space(*l->next)) {
            advance(l, 1);
        } else if (l->next[0] == '/' && l->next[1] == '/') {
            advance(l, (int)strcspn(l->next, "\r\n"));
        } else if (l->next[0] == '/' && l->next[1] == '*') {
            const char *end = strstr(l->next + 2, "*/");
            if (!end)
                return blas1_fail_at(l->context, BLAS1_ERROR_INVALID_VALUE, l->position,
                                     "this comment does not end");
            advance(l, (int)(end + 2 - l->next));
        } else {
            return BLAS1_SUCCESS;
        }
    }
}

static bool is_name_character(char c) {
    return (ascii_lower(c) >= 'a' && ascii_lower(c) <= 'z') || c == '_' || is_ascii_digit(c);
}

/* 16 for a character that is no digit. */
static unsigned digit_value(char c) {
    const char lower = ascii_lower(c);
    return is_ascii_digit(c)              ? (unsigned)(c - '0')
           : lower >= 'a' && lower <= 'f' ? (unsigned)(lower - 'a' + 10)
                                          : 16;
}

static blas1_status refuse_number(const lexer *l, const token *t, const char *why) {
    return blas1_fail_at(l->context, BLAS1_ERROR_INVALID_VALUE, t->position, "'%.*s' %s",
                         shown_length(t->length), t->text, why);
}

static blas1_status read_integer(const lexer *l, token *t, unsigned base) {
    const int first = base == 16 ? 2 : 0;
    if (t->length == first)
        return refuse_number(l, t, "is not a number");
    for (int i = first; i < t->length; i++) {
        const unsigned digit = digit_value(t->text[i]);
        if (digit >= base)
            return refuse_number(l, t, "is not a number");
        if (t->bits > (UINT64_MAX - digit) / base)
            return refuse_number(l, t, "does not fit in 64 bits; a point makes it floating");
        t->bits = t->bits * base + digit;
    }
    if (base == 10 && t->text[0] == '0' && t->bits != 0)
        return refuse_number(l, t, "would be octal in C; leave out the leading 0");
    t->type = t->bits > INT64_MAX ? BLAS1_TYPE_U64 : BLAS1_TYPE_I64;
    return BLAS1_SUCCESS;
}

/* As in C, a number takes in every letter, digit and point that touches it. */
static blas1_status read_number_token(const lexer *l, token *t) {
    const char *text = t->text;
    const bool is_hexadecimal = text[0] == '0' && ascii_lower(text[1]) == 'x';
    bool is_floating = false;
    for (; is_name_character(text[t->length]) || text[t->length] == '.'; t->length++) {
        const bool starts_exponent = ascii_lower(text[t->length]) == (is_hexadecimal ? 'p' : 'e');
        is_floating |= starts_exponent || text[t->length] == '.';
        if (starts_exponent && (text[t->length + 1] == '+' || text[t->length + 1] == '-'))
            t->length++;
    }
    if (!is_floating)
        return read_integer(l, t, is_hexadecimal ? 16 : 10);
    const char *end = text;
    double value = blas1_parse_double(text, &end);
    if (end + 1 == text + t->length && ascii_lower(*end) == 'f')
        value = blas1_parse_float(text, &end);
    else if (end != text + t->length)
        return refuse_number(l, t, "is not a number");
    t->type = BLAS1_TYPE_F64;
    t->bits = double_bits(value);
    return BLAS1_SUCCESS;
}

/* 0 if the text starts with no symbol. */
static int symbol_length(const char *text) {
    if (text[1] == '=' && strchr("+-*/<>=!", text[0]))
        return 2;
    if (text[1] == text[0] && strchr("&|<>", text[0]))
        return 2;
    return strchr("+-*/%<>=!&|^~?:,;()[]{}", text[0]) ? 1 : 0;
}

/* A typographic minus or a no-break space looks right, so the message gives its code point. */
static blas1_status refuse_character(const lexer *l) {
    const unsigned char first = (unsigned char)*l->next;
    if (first > ' ' && first < 0x7f)
        return blas1_fail_at(l->context, BLAS1_ERROR_INVALID_VALUE, l->position,
                             "'%c' has no meaning here", first);
    const int more = first >= 0xf0 ? 3 : first >= 0xe0 ? 2 : first >= 0xc0 ? 1 : 0;
    unsigned point = more ? first & 0x3fU >> more : first;
    int taken = 0;
    for (; taken < more && continues_character(l->next[taken + 1]); taken++)
        point = point << 6 | ((unsigned char)l->next[taken + 1] & 0x3fU);
    if (first >= 0x80 && (more == 0 || taken < more))
        return blas1_fail_at(l->context, BLAS1_ERROR_INVALID_VALUE, l->position,
                             "the byte 0x%02X is neither ASCII nor UTF-8", first);
    return blas1_fail_at(l->context, BLAS1_ERROR_INVALID_VALUE, l->position,
                         "the character U+%04X can only be in a comment", point);
}

blas1_status blas1_next_token(lexer *l, token *t) {
    blas1_status status = skip_space_and_comments(l);
    const char *text = l->next;
    *t = (token){.kind = TOKEN_END, .text = text, .position = l->position};
    if (status || *text == '\0')
        return status;
    if (is_ascii_digit(text[0]) || (text[0] == '.' && is_ascii_digit(text[1]))) {
        t->kind = TOKEN_NUMBER;
        status = read_number_token(l, t);
    } else if (is_name_character(*text)) {
        t->kind = TOKEN_NAME;
        while (is_name_character(text[t->length]))
            t->length++;
    } else {
        t->kind = TOKEN_SYMBOL;
        t->length = symbol_length(text);
        if (t->length == 0)
            return refuse_character(l);
    }
    advance(l, t->length);
    return status;
}
