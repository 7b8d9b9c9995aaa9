#include "program/graph.h"

#include <float.h>

#include "program/words.h"

blas1_status blas1_start_graph(blas1_context *context, graph *g) {
    g->context = context;
    g->status = BLAS1_SUCCESS;
    g->nodes = NULL;
    g->count = g->result_count = 0;
    g->guard = NONE;
    for (int i = 0; i < NODE_BUCKETS; i++)
        g->buckets[i] = NONE;
    blas1_integer_constant(g, 0);
    return g->status;
}

bool blas1_guard_implies(const graph *g, int guard, int wider) {
    while (guard != wider && guard != NONE && g->nodes[guard].op == OP_AND)
        guard = g->nodes[guard].operands[0];
    return wider == NONE || guard == wider;
}

static bool is_same_node(const node *a, const node *b) {
    return a->op == b->op && a->flags == b->flags && a->parameter == b->parameter &&
           a->part == b->part && a->is_float == b->is_float && a->varies == b->varies &&
           a->detail == b->detail && memcmp(a->operands, b->operands, sizeof a->operands) == 0;
}

static unsigned bucket_of(const node *n) {
    uint64_t hash = n->detail + n->op + ((uint64_t)n->parameter << 8);
    for (int i = 0; i < 3; i++)
        hash = (hash + (uint32_t)n->operands[i]) * UINT64_C(0x9e3779b97f4a7c15);
    return (unsigned)(hash >> 40) % NODE_BUCKETS;
}

static node constant_node(bool is_float, word value) {
    node n = new_node(NODE_CONSTANT, NONE, NONE);
    n.is_float = is_float;
    n.detail = value;
    if (is_float) {
        const double v = bits_double(value);
        const bool is_exact = !is_finite(v) || (fabs(v) <= FLT_MAX && (float)v == v);
        n.bits = is_exact ? FLOAT_BITS : DOUBLE_BITS;
    } else {
        for (word size = value >> 63 ? ~value : value; size != 0; size >>= 1)
            n.bits++;
    }
    return n;
}

static node folded(const graph *g, node n) {
    word values[4] = {0, 0, 0, 0};
    if (!is_pure_opcode(n.op) || n.varies)
        return n;
    for (int i = 0; i < 4 && n.operands[i] != NONE; i++) {
        if (g->nodes[n.operands[i]].op != NODE_CONSTANT)
            return n;
        values[i] = g->nodes[n.operands[i]].detail;
    }
    return constant_node(n.is_float,
                         blas1_compute_word(opcode_in_64_bits(n.op, n.flags), n.flags, values[0],
                                            values[1], values[2], values[3]));
}

int blas1_add_node(graph *g, node n) {
    if (g->status)
        return 0;
    n = folded(g, n);
    int *bucket = &g->buckets[bucket_of(&n)];
    for (int i = *bucket; i != NONE && !is_effect(&n); i = g->nodes[i].next_in_bucket)
        if (is_same_node(&g->nodes[i], &n) && blas1_guard_implies(g, n.guard, g->nodes[i].guard))
            return i;
    if (g->count == MAX_NODES)
        g->status = blas1_fail(g->context, BLAS1_ERROR_INVALID_SIZE,
                               "with its conversions and copies, the program has more steps than "
                               "the limit of %d",
                               MAX_NODES);
    else if (!MAKE_ROOM(g->nodes, g->count))
        g->status = out_of_memory(g->context);
    if (g->status)
        return 0;
    n.next_in_bucket = *bucket;
    g->nodes[g->count] = n;
    *bucket = g->count;
    return g->count++;
}

int blas1_integer_constant(graph *g, uint64_t value) {
    return blas1_add_node(g, constant_node(false, value));
}

int blas1_float_constant(graph *g, double value) {
    return blas1_add_node(g, constant_node(true, double_bits(value)));
}

static void infer_type(const graph *g, node *n) {
    const int first = n->op == OP_SELECT ? 1 : 0;
    const node *a = &g->nodes[n->operands[first]];
    const node *b = n->operands[first + 1] == NONE ? a : &g->nodes[n->operands[first + 1]];
    int bits = a->bits > b->bits ? a->bits : b->bits;
    n->is_float = a->is_float;
    switch (n->op) {
    case OP_LESS:
    case OP_LESS_EQUAL:
    case OP_EQUAL:
    case OP_NOT_EQUAL:
    case OP_ILESS:
    case OP_IEQUAL:
        n->is_float = false;
        bits = 1;
        break;
    case OP_IADD:
    case OP_ISUBTRACT:
        bits++;
        break;
    case OP_IMULTIPLY:
        bits = a->bits + b->bits + 1;
        break;
    case OP_SHIFT_LEFT:
    case OP_LOGICAL_SHIFT_RIGHT:
    case OP_IMODULO:
    case OP_IFLOOR_DIVIDE:
    case OP_IPOW:
    case OP_TO_LONG:
        n->is_float = false;
        bits = 63;
        break;
    case OP_TO_INTEGER: /* its bounds are floats only if they need 16 bits at most */
        n->is_float = false;
        bits = fits_narrow_lane(&g->nodes[n->operands[2]]) ? 16 : 31;
        break;
    case OP_ROUND_F32:
    case OP_ROUND_F16:
    case OP_ROUND_BF16:
        bits = FLOAT_BITS;
        break;
    case OP_FROM_INTEGER:
        n->is_float = true;
        bits = bits <= FLOAT_BITS || (n->flags & ROUNDS_TO_FLOAT) ? FLOAT_BITS : DOUBLE_BITS;
        break;
    default: /* those from NEGATE to SELECT are exact */
        if (n->op < OP_NEGATE || n->op > OP_SELECT) {
            n->is_float = true;
            bits = n->flags & ROUNDS_TO_FLOAT ? FLOAT_BITS : DOUBLE_BITS;
        }
    }
    n->bits = (uint8_t)min64(bits, 63);
}

int blas1_add_operation(graph *g, int op, int flags, int a, int b, int c) {
    node n = new_node(op, a, b);
    n.flags = (uint8_t)flags;
    n.operands[2] = c;
    n.guard = g->guard;
    for (int i = 0; i < 3 && n.operands[i] != NONE; i++)
        n.varies |= g->nodes[n.operands[i]].varies;
    infer_type(g, &n);
    return blas1_add_node(g, n);
}

static int add_guard(graph *g, int op, int a, int b) {
    node n = new_node(op, a, b);
    n.bits = 1;
    return blas1_add_node(g, n);
}

int blas1_both_guards(graph *g, int a, int b) {
    return a == NONE ? b : add_guard(g, OP_AND, a, b);
}

int blas1_either_guard(graph *g, int a, int b) {
    if (blas1_guard_implies(g, a, b))
        return b;
    return blas1_guard_implies(g, b, a) ? a : add_guard(g, OP_OR, a, b);
}
