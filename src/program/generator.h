/* What the generators of scalar code and of sweeps share. */
#ifndef BLAS1_PROGRAM_GENERATOR_H
#define BLAS1_PROGRAM_GENERATOR_H

#include "program/plan.h"
#include "program/schedule.h"

/* Where a node's value lives. */
typedef struct placement {
    int pass;  /* the last one that was found to need it */
    int stage; /* of a uniform value, its segment; of another, the sweeps that come before it */
    int sweep; /* the last one that was found to need it, counted over the whole image */
    int item;  /* in that sweep */
    int value, narrowed, subtotal; /* scalar registers */
    bool is_live;                  /* a uniform value that the run needs */
    bool is_imported;
} placement;

/* Failures go to the graph's status. */
typedef struct generator {
    graph *graph;
    const schedule *schedule;
    plan *plan;
    placement *placements;
    bool is_wide;
    int pass; /* NONE in uniform code */
    instruction *code;
    int length;
    int open_skip; /* the SKIP that covers the next instruction, or NONE */
    program_pass *passes;
    program_sweep *sweeps;
    int sweep_count;
} generator;

/* emit.c */
/* Appends an instruction that runs only if the register `guard` is true, or always for NONE. */
void blas1_emit(generator *g, instruction in, int guard);
/* Ends the range that starts at `first`. */
code_range blas1_end_range(generator *g, int first);
/* The node that stands for operand number `which`, or for the guard as number 4. Returns NONE if
 * there is none, or if it is a guard that the whole pass is under. */
int blas1_input_of(const generator *g, const node *n, int which);
/* The operand that a load, store, gather or scatter names. */
int blas1_operand_of(generator *g, const node *n, int part);

/* sweeps.c: appends sweep number `stage` of the pass, but for its `after`. */
void blas1_generate_sweep(generator *g, int stage, bool is_last);

enum { GUARD_INPUT = 4 };

static inline const scheduled_pass *current_pass(const generator *g) {
    return &g->schedule->passes[g->pass];
}

static inline bool is_root_of_pass(const generator *g, int index) {
    return index < g->schedule->node_count && g->schedule->pass_of[index] == g->pass;
}

static inline bool is_load(const generator *g, const node *n) {
    return n->op == NODE_POSITION || (n->varies ? is_in_memory(n, current_pass(g)->versions)
                                                : n->op == NODE_VERSION && n->detail == 0);
}

/* Whether its work is done in lanes. A reduction's value is then still a scalar. */
static inline bool works_in_lanes(const generator *g, const node *n) {
    return (domain_of(n) & current_pass(g)->inner) != 0;
}

static inline bool lives_in_lanes(const generator *g, const node *n) {
    return (n->varies & current_pass(g)->inner) != 0;
}

static inline instruction new_instruction(int op, int z, int a, int b) {
    return (instruction){(uint8_t)op, 0, (uint16_t)z, (uint16_t)a, (uint16_t)b, NO_REGISTER, 0};
}

#endif
