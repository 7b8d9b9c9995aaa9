/* Parsing an expression, by Dijkstra's shunting-yard method. */
#include "program/parser.h"

#define DESCRIPTION(id, text, detail) {text, detail},
const function_description blas1_functions[FUNCTION_COUNT] = {ALL_FUNCTIONS(DESCRIPTION)};

bool blas1_find_constant(const token *name, expression *number) {
    static const struct {
        const char *name;
        blas1_type type;
        uint64_t bits;
    } constants[] = {{"inf", BLAS1_TYPE_F64, UINT64_C(0x7ff0000000000000)},
                     {"nan", BLAS1_TYPE_F64, UINT64_C(0x7ff8000000000000)},
                     {"pi", BLAS1_TYPE_F64, UINT64_C(0x400921fb54442d18)},
                     {"true", BLAS1_TYPE_BOOL, 1},
                     {"false", BLAS1_TYPE_BOOL, 0}};
    for (int i = 0; i < LENGTH(constants); i++)
        if (is_token(name, constants[i].name)) {
            number->type = constants[i].type;
            number->bits = constants[i].bits;
            return true;
        }
    return false;
}

static int find_function(const token *t, function first, function last) {
    for (int f = (int)first; f <= (int)last; f++)
        if (is_token(t, blas1_functions[f].text))
            return f;
    return NONE;
}

static void push_operand(parser *p, int operand) {
    if (!p->status)
        p->operands[p->operand_count++] = operand;
}

static void push_pending(parser *p, pending_kind kind, int subject, text_position position) {
    if (kind != PENDING_PARENTHESIS)
        blas1_count_operation(p);
    if (kind >= PENDING_PARENTHESIS && ++p->nesting > MAX_NESTING)
        blas1_refuse_text(p, BLAS1_ERROR_INVALID_SIZE, position,
                          "the nesting is deeper than the limit of %d", MAX_NESTING);
    if (!p->status)
        p->pending[p->pending_count++] =
            (pending){kind, subject, p->operand_count, {0, 0}, position};
}

/* Replaces the last `count` operands by an expression that takes them. */
static void take_operands(parser *p, expression e, int count) {
    p->operand_count -= count;
    for (int i = 0; i < count; i++)
        e.arguments[i] = p->operands[p->operand_count + i];
    push_operand(p, blas1_add_expression(p, e));
}

/* Applies the operators that bind at least this tightly. */
static void apply_operators(parser *p, int precedence) {
    while (!p->status && p->pending_count > 0) {
        const pending *top = &p->pending[p->pending_count - 1];
        if (top->kind != PENDING_OPERATOR || blas1_functions[top->subject].detail < precedence)
            return;
        expression e = new_expression(EXPRESSION_CALL, top->position);
        e.function = (function)top->subject;
        p->pending_count--;
        take_operands(p, e, e.function == FN_SELECT ? 3 : e.function >= FN_NEGATE ? 1 : 2);
    }
}

static void add_axis_to_list(parser *p, axis_list *axes, int64_t axis, text_position position) {
    uint32_t *mask = axis < 0 ? &axes->from_end : &axes->from_start;
    const int64_t bit = axis < 0 ? -1 - axis : axis;
    if (bit >= BLAS1_MAX_RANK)
        blas1_refuse_text(p, BLAS1_ERROR_INVALID_VALUE, position,
                          "no array has this axis: the highest rank is %d", BLAS1_MAX_RANK);
    else if (has_bit(*mask, (int)bit))
        blas1_refuse_text(p, BLAS1_ERROR_INVALID_VALUE, position, "axis %d is named twice",
                          (int)axis);
    else
        *mask |= UINT32_C(1) << bit;
}

/* One axis, or several in parentheses. */
static void parse_axes(parser *p, axis_list *axes) {
    const bool is_list = accept_token(p, "(");
    do {
        const text_position position = p->token.position;
        const int64_t sign = accept_token(p, "-") ? -1 : 1;
        if (p->token.kind != TOKEN_NUMBER || p->token.type != BLAS1_TYPE_I64)
            blas1_refuse_token(p, "a whole number for the axis");
        else
            add_axis_to_list(p, axes, sign * (int64_t)p->token.bits, position);
        blas1_skip_token(p);
    } while (is_list && accept_token(p, ",") && !is_token(&p->token, ")"));
    if (is_list)
        expect_token(p, "')'");
}

/* index and size take their axis by position too. */
static int take_positional_axis(parser *p, pending *call, int count) {
    if (call->subject < FN_INDEX || count != blas1_functions[call->subject].detail + 1 ||
        has_axes(call->axes))
        return count;
    const expression *axis = &p->syntax->expressions[p->operands[--p->operand_count]];
    if (axis->kind != EXPRESSION_NUMBER || axis->type != BLAS1_TYPE_I64)
        blas1_refuse_text(p, BLAS1_ERROR_INVALID_VALUE, axis->position,
                          "an axis must be a whole number, such as 0 or -1");
    else
        add_axis_to_list(p, &call->axes, (int64_t)axis->bits, axis->position);
    return count - 1;
}

static void finish_call(parser *p, pending *call) {
    const int count = take_positional_axis(p, call, p->operand_count - call->first_operand);
    expression e = new_expression(EXPRESSION_CALL, call->position);
    e.function = (function)call->subject;
    e.axes = call->axes;
    if (count == 1 && (e.function == FN_MIN || e.function == FN_MAX))
        e.function = e.function == FN_MIN ? FN_MINIMUM : FN_MAXIMUM;
    const function_description *f = &blas1_functions[e.function];
    const int axes = count_bits(e.axes.from_start) + count_bits(e.axes.from_end);
    if (count != f->detail)
        blas1_refuse_text(
            p, BLAS1_ERROR_INVALID_VALUE, e.position, "%s takes %d argument%s, not %d%s", f->text,
            f->detail, f->detail == 1 ? "" : "s", count,
            is_reduction(e.function) && count > f->detail ? "; an axis is given as axis=0" : "");
    else if (!is_reduction(e.function) && axes > (e.function >= FN_INDEX ? 1 : 0))
        blas1_refuse_text(p, BLAS1_ERROR_INVALID_VALUE, e.position, "%s takes %s", f->text,
                          e.function >= FN_INDEX ? "one axis at most" : "no axis here");
    else if (is_reduction(e.function) && ++p->reductions > MAX_REDUCTIONS)
        blas1_refuse_text(p, BLAS1_ERROR_INVALID_SIZE, e.position,
                          "there are more reductions than the limit of %d", MAX_REDUCTIONS);
    if (p->status)
        return;
    if (e.function == FN_SIZE) {
        expression *measured = &p->syntax->expressions[p->operands[p->operand_count - 1]];
        if (measured->kind == EXPRESSION_VARIABLE &&
            measured->variable < p->syntax->parameter_count)
            measured->kind = EXPRESSION_MEASURED;
    }
    take_operands(p, e, count);
}

/* The token closes the last thing that is pending, which is no operator. */
static void close_bracket(parser *p) {
    pending *top = &p->pending[--p->pending_count];
    p->nesting--;
    if (top->kind == PENDING_CALL) {
        finish_call(p, top);
    } else if (top->kind == PENDING_GATHER) {
        expression e = new_expression(EXPRESSION_GATHER, top->position);
        e.variable = top->subject;
        take_operands(p, e, 1);
    }
    blas1_skip_token(p);
}

static pending *open_call(parser *p) {
    pending *top = p->pending_count > 0 ? &p->pending[p->pending_count - 1] : NULL;
    return top && top->kind == PENDING_CALL ? top : NULL;
}

/* Each of these returns whether an operand is now complete. */
static bool parse_name(parser *p) {
    const token name = p->token;
    expression constant = new_expression(EXPRESSION_NUMBER, name.position);
    blas1_skip_token(p);
    if (accept_token(p, "(")) {
        const int f = find_function(&name, FN_ABS, FN_SIZE);
        if (f == NONE)
            blas1_refuse_text(p, BLAS1_ERROR_INVALID_VALUE, name.position,
                              "'%.*s' is not a function", shown_length(name.length), name.text);
        push_pending(p, PENDING_CALL, f, name.position);
        if (!is_token(&p->token, ")"))
            return false;
        close_bracket(p);
    } else if (accept_token(p, "[")) {
        push_pending(p, PENDING_GATHER, blas1_find_indexed(p, &name), name.position);
        return false;
    } else if (open_call(p) && is_token(&name, "axis") && accept_token(p, "=")) {
        parse_axes(p, &open_call(p)->axes);
        if (is_token(&p->token, ")"))
            close_bracket(p);
        else
            blas1_refuse_token(p, "')' after the axis");
    } else {
        push_operand(p, blas1_find_constant(&name, &constant) ? blas1_add_expression(p, constant)
                                                              : blas1_read_variable(p, &name));
    }
    return true;
}

/* A minus before a number is part of it, and so is not counted as an operation. */
static bool parse_number(parser *p, bool is_negative, text_position position) {
    expression e = new_expression(EXPRESSION_NUMBER, position);
    const uint64_t sign = UINT64_C(1) << 63;
    e.type = is_negative && p->token.bits == sign ? BLAS1_TYPE_I64 : p->token.type;
    e.bits = !is_negative               ? p->token.bits
             : e.type == BLAS1_TYPE_F64 ? p->token.bits ^ sign
                                        : 0 - p->token.bits;
    if (is_negative && e.type == BLAS1_TYPE_U64)
        blas1_refuse_text(p, BLAS1_ERROR_INVALID_VALUE, position,
                          "this number does not fit in 64 bits; a point makes it floating");
    push_operand(p, blas1_add_expression(p, e));
    blas1_skip_token(p);
    return true;
}

static bool parse_operand(parser *p) {
    const text_position position = p->token.position;
    if (p->token.kind == TOKEN_NAME)
        return parse_name(p);
    if (p->token.kind == TOKEN_NUMBER)
        return parse_number(p, false, position);
    const int prefix = find_function(&p->token, FN_NEGATE, FN_COMPLEMENT);
    if (prefix != NONE) {
        blas1_skip_token(p);
        if (prefix == FN_NEGATE && p->token.kind == TOKEN_NUMBER)
            return parse_number(p, true, position);
        push_pending(p, PENDING_OPERATOR, prefix, position);
    } else if (accept_token(p, "(")) {
        push_pending(p, PENDING_PARENTHESIS, NONE, position);
    } else if (!accept_token(p, "+")) {
        blas1_refuse_token(p, "a value");
    }
    return false;
}

/* The token follows an operand and is no operator, and something other than an operator is open. */
static bool parse_punctuation(parser *p) {
    pending *top = &p->pending[p->pending_count - 1];
    if (top->kind == PENDING_QUESTION) {
        expect_token(p, "':'");
        top->kind = PENDING_OPERATOR;
        return false;
    }
    if (top->kind == PENDING_CALL && p->operand_count - top->first_operand < 3 &&
        accept_token(p, ","))
        return false;
    if (is_token(&p->token, top->kind == PENDING_GATHER ? "]" : ")"))
        close_bracket(p);
    else
        blas1_refuse_token(p, top->kind == PENDING_GATHER ? "']'" : "')'");
    return true;
}

int blas1_parse_expression(parser *p) {
    p->nesting = p->pending_count = p->operand_count = 0;
    for (bool has_operand = false; !p->status;) {
        if (!has_operand) {
            has_operand = parse_operand(p);
            continue;
        }
        const int f =
            is_token(&p->token, "?") ? FN_SELECT : find_function(&p->token, FN_MULTIPLY, FN_OR);
        /* Only `?:` groups from the right. */
        apply_operators(p, f == NONE ? 0 : blas1_functions[f].detail + (f == FN_SELECT));
        if (f != NONE) {
            push_pending(p, f == FN_SELECT ? PENDING_QUESTION : PENDING_OPERATOR, f,
                         p->token.position);
            blas1_skip_token(p);
            has_operand = false;
        } else if (!p->status && p->pending_count == 0) {
            return p->operands[0];
        } else if (!p->status) {
            has_operand = parse_punctuation(p);
        }
    }
    return NONE;
}
