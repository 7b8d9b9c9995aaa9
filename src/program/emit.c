/* Appending instructions, and naming their operands. */
#include "program/generator.h"

static void append(generator *g, instruction in) {
    graph *source = g->graph;
    if (!source->status && g->length == MAX_INSTRUCTIONS)
        source->status = blas1_fail(
            source->context, BLAS1_ERROR_INVALID_SIZE,
            "the program compiles to more instructions than the limit of %d", MAX_INSTRUCTIONS);
    if (!source->status && !MAKE_ROOM(g->code, g->length))
        source->status = out_of_memory(source->context);
    if (!source->status)
        g->code[g->length++] = in;
}

void blas1_emit(generator *g, instruction in, int guard) {
    if (g->graph->status)
        return;
    if (guard == NONE) {
        g->open_skip = NONE;
    } else if (g->open_skip == NONE || g->code[g->open_skip].a != guard) {
        g->open_skip = g->length;
        append(g, new_instruction(OP_SKIP, NONE, guard, NONE));
    }
    append(g, in);
    if (!g->graph->status && g->open_skip != NONE)
        g->code[g->open_skip].d++;
}

code_range blas1_end_range(generator *g, int first) {
    g->open_skip = NONE;
    return (code_range){(uint16_t)first, (uint16_t)g->length};
}

int blas1_input_of(const generator *g, const node *n, int which) {
    const node *nodes = g->graph->nodes;
    int index = which == GUARD_INPUT ? n->guard : is_load(g, n) ? NONE : n->operands[which];
    if (which == GUARD_INPUT && g->pass != NONE &&
        blas1_guard_implies(g->graph, current_pass(g)->guard, index))
        return NONE;
    while (index != NONE && nodes[index].op == NODE_VERSION && !is_load(g, &nodes[index]))
        index = nodes[index].operands[0];
    return index;
}

int blas1_operand_of(generator *g, const node *n, int part) {
    plan *p = g->plan;
    const bool is_indexed = n->op >= OP_GATHER && n->op <= OP_CHECK_INDEX;
    const operand_source source = {n->op == NODE_POSITION ? OPERAND_POSITION
                                   : is_indexed           ? OPERAND_TABLE
                                                          : OPERAND_ELEMENTS,
                                   n->parameter, part, is_indexed ? 0 : n->varies};
    int i = 0;
    while (i < p->operand_count && memcmp(&p->operands[i], &source, sizeof source) != 0)
        i++;
    if (i == p->operand_count)
        p->operands[p->operand_count++] = source;
    return i;
}
