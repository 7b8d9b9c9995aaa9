/* Which of a graph's work goes in which pass over memory. */
#ifndef BLAS1_PROGRAM_SCHEDULE_H
#define BLAS1_PROGRAM_SCHEDULE_H

#include "program/graph.h"

enum { MAX_PASSES = 512 };

typedef struct scheduled_pass {
    uint32_t axes, inner;         /* all that it walks, and those of them within a row */
    int guard;                    /* a node, or NONE */
    int versions[MAX_PARAMETERS]; /* that memory holds when it starts */
} scheduled_pass;

/* A *root* is what a pass is made for: an effect on arrays, or a *total*, which is a reduction to
 * one number. Every other node is computed in each pass that needs it. */
typedef struct schedule {
    scheduled_pass *passes;
    int count;
    int *pass_of; /* for each root, its pass; for other nodes, NONE */
    int node_count;
} schedule;

/* It adds the passes' guards to the graph. The schedule must be freed whatever the status. A graph
 * that has no schedule gives _INVALID_VALUE. */
blas1_status blas1_schedule(const syntax *s, const shapes *found, graph *g, schedule *result);

static inline void free_schedule(schedule *s) {
    free(s->passes);
    free(s->pass_of);
}

static inline bool is_total(const node *n) {
    return is_reduction_opcode(n->op) && n->varies == 0;
}

/* The axes along which a root's work varies. */
static inline uint32_t domain_of(const node *n) {
    return is_reduction_opcode(n->op) ? n->varies | (uint32_t)n->detail : n->varies;
}

/* Whether the node is a load, while memory holds these versions. */
static inline bool is_in_memory(const node *n, const int *versions) {
    return n->op == NODE_VERSION && n->detail == (uint64_t)versions[n->parameter];
}

#endif
