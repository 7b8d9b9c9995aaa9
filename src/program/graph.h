/* A program as a graph of real and integer operations, each of which comes after its operands.
 * Nothing in it is overwritten, so the order of work is free for the scheduler to choose. */
#ifndef BLAS1_PROGRAM_GRAPH_H
#define BLAS1_PROGRAM_GRAPH_H

#include "program/shapes.h"

enum { MAX_NODES = 16000, NODE_BUCKETS = 256 };

/* A node has one of these in place of an opcode, or an opcode that is pure, a reduction's, or one
 * of GATHER, SCATTER, SCATTER_ADD, CHECK_INDEX and STORE. */
enum {
    NODE_CONSTANT = OPCODE_COUNT, /* `detail` has the word */
    NODE_HOST_SCALAR,
    NODE_EXTENT,   /* the product of the extents of the broadcast axes in `detail` */
    NODE_SIZE,     /* the same, for a parameter's own axes */
    NODE_POSITION, /* row-major, among the axes that it varies along */
    /* A parameter after `detail` assignments. It is loaded if memory holds that version, and is
     * otherwise its operand. */
    NODE_VERSION
};

/* A float of this many bits or fewer is exactly a C float. An integer fits in a narrow lane. */
enum { FLOAT_BITS = 24, DOUBLE_BITS = 53, NARROW_INTEGER_BITS = 31 };

/* A reduction has its axes in `detail`, and `finish` turns its subtotal into its value. A STORE
 * takes memory from the version in the upper half of `detail` to that in the lower. */
typedef struct node {
    uint8_t op, flags, finish;
    uint8_t parameter, part;
    bool is_float;
    uint8_t bits; /* a float's precision; or an integer, read as signed, is in [-2^bits, 2^bits) */
    int operands[4];
    int guard; /* a uniform bool without which it is not computed, or NONE */
    uint32_t varies;
    uint64_t detail;
    int local; /* a local that was assigned this value, for messages */
    int next_in_bucket;
} node;

/* A host scalar that the program assigns. */
typedef struct host_result {
    int parameter, part, node;
} host_result;

/* After a failure, `status` keeps it and every new node is node 0, so callers need not check. */
typedef struct graph {
    blas1_context *context;
    blas1_status status;
    node *nodes;
    int count;
    int guard; /* of new nodes */
    bool in_double;
    int result_count;
    host_result results[2 * MAX_PARAMETERS];
    int buckets[NODE_BUCKETS];
} graph;

/* graph.c. The nodes must be freed whatever the status. */
blas1_status blas1_start_graph(blas1_context *context, graph *g);
/* Finds an equal node that is already there, or folds constants, or adds the node. */
int blas1_add_node(graph *g, node n);
int blas1_integer_constant(graph *g, uint64_t value);
int blas1_float_constant(graph *g, double value);
/* A pure opcode, whose type and shape follow from its operands'. */
int blas1_add_operation(graph *g, int op, int flags, int a, int b, int c);
/* Guards, which are computed unconditionally. NONE is true. */
int blas1_both_guards(graph *g, int a, int b);
int blas1_either_guard(graph *g, int a, int b);
/* Whether it is plain that `wider` holds whenever `guard` does. */
bool blas1_guard_implies(const graph *g, int guard, int wider);

/* build.c. With `stores_eagerly` each assignment to an array is stored, and otherwise only its last
 * value. */
blas1_status blas1_build_graph(blas1_context *context, const syntax *s, const signature *arguments,
                               const shapes *found, bool stores_eagerly, graph *g);

static inline node new_node(int op, int a, int b) {
    return (node){.op = (uint8_t)op, .operands = {a, b, NONE, NONE}, .guard = NONE, .local = NONE};
}

/* Whether the node is there for what it does, and has no value. */
static inline bool is_effect(const node *n) {
    return n->op == OP_STORE || (n->op >= OP_SCATTER && n->op <= OP_CHECK_INDEX);
}

static inline bool fits_narrow_lane(const node *n) {
    return n->bits <= (n->is_float ? FLOAT_BITS : NARROW_INTEGER_BITS);
}

#endif
