/* Parsing a program's heading and statements, and resolving its names. */
#include "program/parser.h"

#include <limits.h>

#include "platform/text.h"

static void stop(parser *p, blas1_status status) {
    if (!p->status)
        p->status = status;
    p->token.kind = TOKEN_END;
}

void blas1_refuse_text(parser *p, blas1_status status, text_position position, const char *format,
                       ...) {
    char cause[256];
    va_list arguments;
    if (p->status)
        return;
    va_start(arguments, format);
    blas1_vformat(cause, sizeof cause, format, arguments);
    va_end(arguments);
    stop(p, blas1_fail_at(p->lexer.context, status, position, "%s", cause));
}

void blas1_refuse_token(parser *p, const char *expected) {
    const token *t = &p->token;
    if (t->kind == TOKEN_END)
        blas1_refuse_text(p, BLAS1_ERROR_INVALID_VALUE, t->position,
                          "expected %s, but the text ends", expected);
    else
        blas1_refuse_text(p, BLAS1_ERROR_INVALID_VALUE, t->position, "expected %s, not '%.*s'",
                          expected, shown_length(t->length), t->text);
}

static void refuse_name(parser *p, const token *name, const char *why) {
    blas1_refuse_text(p, BLAS1_ERROR_INVALID_VALUE, name->position, "'%.*s' %s",
                      shown_length(name->length), name->text, why);
}

/* Takes whether an allocation succeeded, and returns whether parsing goes on. */
static bool goes_on(parser *p, bool has_memory) {
    if (!has_memory)
        stop(p, out_of_memory(p->lexer.context));
    return has_memory && !p->status;
}

void blas1_skip_token(parser *p) {
    const blas1_status status = p->status ? p->status : blas1_next_token(&p->lexer, &p->token);
    if (status)
        stop(p, status);
}

void blas1_count_operation(parser *p) {
    if (++p->operations > MAX_OPERATIONS)
        blas1_refuse_text(p, BLAS1_ERROR_INVALID_SIZE, p->token.position,
                          "there are more operations than the limit of %d", MAX_OPERATIONS);
}

int blas1_add_expression(parser *p, expression e) {
    syntax *s = p->syntax;
    if (!goes_on(p, MAKE_ROOM(s->expressions, s->expression_count)))
        return NONE;
    for (int i = 0; i < 3 && e.arguments[i] != NONE; i++)
        s->expressions[e.arguments[i]].parent = s->expression_count;
    s->expressions[s->expression_count] = e;
    return s->expression_count++;
}

static unsigned bucket_of(const token *name) {
    unsigned hash = 0;
    for (int i = 0; i < name->length; i++)
        hash = 31 * hash + (unsigned char)name->text[i];
    return hash % NAME_BUCKETS;
}

int blas1_find_variable(const parser *p, const token *name) {
    const variable *all = p->syntax->variables;
    int i = p->buckets[bucket_of(name)];
    while (i != NONE && (all[i].length != name->length ||
                         memcmp(all[i].name, name->text, (size_t)name->length) != 0))
        i = all[i].next_in_bucket;
    return i;
}

static int add_variable(parser *p, const token *name) {
    syntax *s = p->syntax;
    expression constant;
    if (blas1_find_constant(name, &constant) || is_token(name, "if") || is_token(name, "else"))
        refuse_name(p, name, "is reserved");
    if (!goes_on(p, MAKE_ROOM(s->variables, s->variable_count) &&
                        MAKE_ROOM(p->latest, s->variable_count)))
        return NONE;
    int *bucket = &p->buckets[bucket_of(name)];
    s->variables[s->variable_count] = (variable){name->text, name->length, *bucket};
    p->latest[s->variable_count] = NONE;
    *bucket = s->variable_count;
    return s->variable_count++;
}

int blas1_read_variable(parser *p, const token *name) {
    expression e = new_expression(EXPRESSION_VARIABLE, name->position);
    e.variable = blas1_find_variable(p, name);
    if (e.variable == NONE) {
        refuse_name(p, name, "is not defined");
    } else if (e.variable >= p->syntax->parameter_count) {
        blas1_find_reaching(p->syntax, p->history, p->latest[e.variable], p->branch, &p->reaching);
        if (!p->reaching.is_certain)
            refuse_name(p, name, "is not defined on every path to here");
    }
    return blas1_add_expression(p, e);
}

int blas1_find_indexed(parser *p, const token *name) {
    const int found = blas1_find_variable(p, name);
    if (found == NONE)
        refuse_name(p, name, "is not defined");
    else if (found >= p->syntax->parameter_count)
        refuse_name(p, name, "is a local, and only a parameter can be indexed");
    return p->status ? NONE : found;
}

static void add_statement(parser *p, statement st) {
    syntax *s = p->syntax;
    if (!goes_on(p, MAKE_ROOM(s->statements, s->statement_count) &&
                        MAKE_ROOM(p->history, s->statement_count)))
        return;
    st.branch = p->branch;
    if (st.kind == STATEMENT_ASSIGN) {
        p->history[s->statement_count] =
            blas1_extend_history(s, p->history, p->latest[st.variable], p->branch);
        p->latest[st.variable] = s->statement_count;
    }
    s->statements[s->statement_count++] = st;
}

static int add_call(parser *p, function f, int a, int b, text_position position) {
    expression e = new_expression(EXPRESSION_CALL, position);
    e.function = f;
    e.arguments[0] = a;
    e.arguments[1] = b;
    return blas1_add_expression(p, e);
}

/* Returns the operator before the `=`, or NONE if there is none. */
static int parse_assignment_operator(parser *p) {
    static const char *const symbols[] = {"+=", "-=", "*=", "/="};
    static const function operators[] = {FN_ADD, FN_SUBTRACT, FN_MULTIPLY, FN_DIVIDE};
    for (int i = 0; i < LENGTH(symbols); i++)
        if (accept_token(p, symbols[i])) {
            blas1_count_operation(p);
            return (int)operators[i];
        }
    if (!accept_token(p, "="))
        blas1_refuse_token(p, "an assignment with =, +=, -=, *= or /=");
    return NONE;
}

static void parse_scatter(parser *p, const token *name) {
    statement st = {.variable = blas1_find_indexed(p, name), .position = name->position};
    blas1_count_operation(p);
    st.index = blas1_parse_expression(p);
    expect_token(p, "']'");
    const text_position position = p->token.position;
    const int f = parse_assignment_operator(p);
    if (f == FN_MULTIPLY || f == FN_DIVIDE)
        blas1_refuse_text(p, BLAS1_ERROR_INVALID_VALUE, position, "a scatter takes =, += or -=");
    st.kind = f == NONE ? STATEMENT_SCATTER : STATEMENT_SCATTER_ADD;
    st.value = blas1_parse_expression(p);
    if (f == FN_SUBTRACT)
        st.value = add_call(p, FN_NEGATE, st.value, NONE, position);
    add_statement(p, st);
}

static void parse_assignment(parser *p) {
    const token name = p->token;
    statement st = {.kind = STATEMENT_ASSIGN, .index = NONE, .position = name.position};
    if (name.kind != TOKEN_NAME || is_token(&name, "else"))
        blas1_refuse_token(p, "a statement or '}'");
    blas1_skip_token(p);
    if (accept_token(p, "[")) {
        parse_scatter(p, &name);
    } else {
        const text_position position = p->token.position;
        const int f = parse_assignment_operator(p);
        const int old = f == NONE ? NONE : blas1_read_variable(p, &name);
        st.value = blas1_parse_expression(p);
        if (f != NONE)
            st.value = add_call(p, (function)f, old, st.value, position);
        st.variable = blas1_find_variable(p, &name);
        if (st.variable == NONE)
            st.variable = add_variable(p, &name);
        add_statement(p, st);
    }
    if (!is_token(&p->token, "}"))
        expect_token(p, "';'");
}

static void open_branch(parser *p, int sibling) {
    syntax *s = p->syntax;
    if (!goes_on(p, MAKE_ROOM(s->branches, s->branch_count)))
        return;
    s->branches[s->branch_count] = (branch){p->branch, sibling, INT_MAX};
    if (sibling != NONE)
        s->branches[sibling].sibling = s->branch_count;
    p->branch = s->branch_count++;
}

static void close_branch(parser *p) {
    if (p->status)
        return;
    p->syntax->branches[p->branch].end = p->syntax->branch_count;
    p->branch = p->syntax->branches[p->branch].parent;
}

static void parse_if(parser *p, text_position position) {
    statement st = {.kind = STATEMENT_IF, .index = NONE, .position = position};
    blas1_count_operation(p);
    expect_token(p, "'('");
    st.value = blas1_parse_expression(p);
    st.variable = p->syntax->branch_count;
    expect_token(p, "')'");
    expect_token(p, "'{'");
    add_statement(p, st);
    open_branch(p, NONE);
}

/* After the `}` of an if's first branch. Returns whether the `if` has ended. */
static bool parse_else(parser *p, int first_branch) {
    open_branch(p, first_branch);
    if (!accept_token(p, "else")) {
        close_branch(p);
        return true;
    }
    const text_position position = p->token.position;
    if (accept_token(p, "if"))
        parse_if(p, position);
    else
        expect_token(p, "'{'");
    return false;
}

static void parse_body(parser *p) {
    /* For each pair of braces that is open: the branch that its whole chain of `else if` is in. */
    int outer[MAX_NESTING];
    int depth = 0;
    open_branch(p, NONE);
    while (!p->status) {
        const text_position position = p->token.position;
        if (accept_token(p, "if")) {
            if (depth == MAX_NESTING)
                blas1_refuse_text(p, BLAS1_ERROR_INVALID_SIZE, position,
                                  "the nesting is deeper than the limit of %d", MAX_NESTING);
            else
                outer[depth++] = p->branch;
            parse_if(p, position);
        } else if (accept_token(p, "}")) {
            const int closed = p->branch;
            const bool was_else = p->syntax->branches[closed].sibling != NONE;
            close_branch(p);
            if (depth == 0)
                return;
            if (was_else || parse_else(p, closed))
                for (depth--; !p->status && p->branch != outer[depth];)
                    close_branch(p);
        } else if (!accept_token(p, ";")) {
            parse_assignment(p);
        }
    }
}

static void parse_heading(parser *p) {
    syntax *s = p->syntax;
    s->name = (variable){p->token.text, p->token.length, NONE};
    if (p->token.kind != TOKEN_NAME)
        blas1_refuse_token(p, "the program's name");
    blas1_skip_token(p);
    expect_token(p, "'('");
    for (bool more = !is_token(&p->token, ")"); more; more = accept_token(p, ",")) {
        if (p->token.kind != TOKEN_NAME)
            blas1_refuse_token(p, "a parameter's name");
        else if (blas1_find_variable(p, &p->token) != NONE)
            refuse_name(p, &p->token, "is already a parameter");
        else if (s->parameter_count == MAX_PARAMETERS)
            blas1_refuse_text(p, BLAS1_ERROR_INVALID_SIZE, p->token.position,
                              "there are more parameters than the limit of %d", MAX_PARAMETERS);
        else if (add_variable(p, &p->token) != NONE)
            s->parameter_count++;
        blas1_skip_token(p);
    }
    if (!accept_token(p, ")"))
        blas1_refuse_token(p, "',' or ')'");
    expect_token(p, "'{'");
}

static uint32_t bit_of_parameter(const syntax *s, int variable_index) {
    return variable_index < s->parameter_count ? UINT32_C(1) << variable_index : 0;
}

/* Elements are taken in no fixed order, so an indexed parameter is either only read, or only added
 * to, or set by one statement. */
static void classify_parameters(parser *p) {
    syntax *s = p->syntax;
    uint32_t repeated = 0;
    for (const statement *st = s->statements; st < s->statements + s->statement_count; st++) {
        const uint32_t bit = st->kind == STATEMENT_IF ? 0 : bit_of_parameter(s, st->variable);
        repeated |= st->kind == STATEMENT_ASSIGN ? 0 : s->scattered & bit;
        *(st->kind == STATEMENT_ASSIGN ? &s->assigned : &s->scattered) |= bit;
    }
    for (const expression *e = s->expressions; e < s->expressions + s->expression_count; e++) {
        if (e->kind != EXPRESSION_VARIABLE && e->kind != EXPRESSION_GATHER)
            continue;
        *(e->kind == EXPRESSION_GATHER ? &s->gathered : &s->read) |=
            bit_of_parameter(s, e->variable);
        if (e->kind == EXPRESSION_GATHER && has_bit(s->assigned | s->scattered, e->variable))
            blas1_refuse_text(p, BLAS1_ERROR_INVALID_VALUE, e->position,
                              "'%.*s' is written, so it cannot also be gathered from",
                              NAME_OF(s->variables[e->variable]));
    }
    for (const statement *st = s->statements; st < s->statements + s->statement_count; st++)
        if ((st->kind == STATEMENT_SCATTER || st->kind == STATEMENT_SCATTER_ADD) &&
            has_bit(s->read | s->assigned | (st->kind == STATEMENT_SCATTER ? repeated : 0),
                    st->variable))
            blas1_refuse_text(p, BLAS1_ERROR_INVALID_VALUE, st->position,
                              "'%.*s' is scattered to, so it cannot be used in any other way",
                              NAME_OF(s->variables[st->variable]));
}

blas1_status blas1_parse_program(blas1_context *context, const char *text, syntax *s) {
    size_t length = 0;
    memset(s, 0, sizeof *s);
    while (length <= MAX_TEXT_BYTES && text[length])
        length++;
    if (length > MAX_TEXT_BYTES)
        return blas1_fail(context, BLAS1_ERROR_INVALID_SIZE,
                          "the text is longer than the limit of 64 KiB (%d bytes)", MAX_TEXT_BYTES);
    s->text = malloc(length + 1);
    parser *p = s->text ? malloc(sizeof *p) : NULL;
    if (!p)
        return out_of_memory(context);
    memset(p, 0, offsetof(parser, reaching));
    p->syntax = s;
    p->lexer = blas1_start_lexer(context, memcpy(s->text, text, length + 1));
    p->branch = NONE;
    for (int i = 0; i < NAME_BUCKETS; i++)
        p->buckets[i] = NONE;

    blas1_skip_token(p);
    parse_heading(p);
    parse_body(p);
    while (accept_token(p, ";"))
        continue;
    if (p->token.kind != TOKEN_END)
        blas1_refuse_token(p, "the end of the text");
    if (!p->status && s->statement_count > 0)
        classify_parameters(p);
    const blas1_status status = p->status;
    free(p->latest);
    free(p->history);
    free(p);
    return status;
}

void blas1_free_syntax(syntax *s) {
    free(s->text);
    free(s->variables);
    free(s->expressions);
    free(s->statements);
    free(s->branches);
}
