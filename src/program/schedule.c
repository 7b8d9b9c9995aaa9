/* A greedy scheduler. Any value can be computed again from what memory holds, so it may put off a
 * store until no later pass needs what that would overwrite. It stores earlier where that reads no
 * more arrays than the pass does anyway. */
#include "program/schedule.h"

/* What computing a node would take, given what memory holds and which totals are done. */
typedef struct needs {
    uint32_t reads; /* the arrays that it loads */
    uint32_t lost;  /* those of them that the pass on trial would overwrite */
    uint32_t inner; /* the axes of the partial reductions in it, which its pass must have as rows */
    bool is_waiting; /* for a total */
    bool is_stuck;   /* no pass can compute it, until some partial result has been stored */
    int culprit;     /* a local that holds such a result, or lost data */
} needs;

typedef struct scheduler {
    const syntax *syntax;
    graph *graph;
    schedule *result;
    uint32_t last_axis;
    int versions[MAX_PARAMETERS];
    int *roots, root_count;
    needs *now, *after; /* for each node: before the pass on trial, and after it */
    int culprit;
} scheduler;

static bool is_pending(const scheduler *s, int root) {
    return s->result->pass_of[root] == NONE;
}

static void add_needs(needs *into, const needs *other) {
    if (other->is_stuck ? !into->is_stuck : into->culprit == NONE)
        into->culprit = other->culprit;
    into->reads |= other->reads;
    into->lost |= other->lost;
    into->is_waiting |= other->is_waiting;
    into->is_stuck |=
        other->is_stuck || (into->inner && other->inner && into->inner != other->inner);
    into->inner = into->inner ? into->inner : other->inner;
}

/* To the nodes that use it, a total is only something to wait for. */
static needs needs_of_operand(const scheduler *s, const needs *all, int index) {
    const needs total = {.is_waiting = is_pending(s, index), .culprit = NONE};
    return is_total(&s->graph->nodes[index]) ? total : all[index];
}

static needs find_needs(const scheduler *s, const needs *all, const node *n, const int *versions) {
    needs found = {.culprit = NONE};
    const bool was_in_memory = n->varies && is_in_memory(n, s->versions);
    const bool is_loaded = was_in_memory || (n->varies && is_in_memory(n, versions));
    for (int i = is_loaded ? 4 : 0; i <= 4; i++) {
        const int operand = i < 4 ? n->operands[i] : n->guard;
        if (operand != NONE) {
            const needs more = needs_of_operand(s, all, operand);
            add_needs(&found, &more);
        }
    }
    if (is_loaded) {
        found.reads = UINT32_C(1) << n->parameter;
        found.lost = is_in_memory(n, versions) ? 0 : found.reads;
    }
    if (is_reduction_opcode(n->op) && n->varies) {
        const needs own = {.inner = (uint32_t)n->detail, .culprit = NONE};
        add_needs(&found, &own);
    }
    /* Only a reduction along the last axis may be broadcast back within its pass. */
    const uint32_t again = n->varies & found.inner;
    found.is_stuck |=
        again && found.inner != s->last_axis && !(is_effect(n) && again == found.inner);
    if (n->local != NONE && !found.is_stuck && (found.lost || (found.inner && !again)))
        found.culprit = n->local;
    return found;
}

static void find_all_needs(const scheduler *s, needs *all, const int *versions) {
    for (int i = 0; i < s->result->node_count; i++)
        all[i] = find_needs(s, all, &s->graph->nodes[i], versions);
}

static bool is_ready(const scheduler *s, int root) {
    const node *n = &s->graph->nodes[root];
    return is_pending(s, root) && !s->now[root].is_waiting && !s->now[root].is_stuck &&
           (n->op != OP_STORE || n->detail >> 32 == (uint64_t)s->versions[n->parameter]);
}

static bool fits_pass(const scheduler *s, int root, const scheduled_pass *pass) {
    const uint32_t domain = domain_of(&s->graph->nodes[root]);
    return is_ready(s, root) && (!s->now[root].inner || s->now[root].inner == pass->inner) &&
           (domain == pass->axes || domain == (pass->axes & ~pass->inner));
}

/* Puts in the pass on trial the roots that fit it, but for those that are better left to a later
 * pass over the same axes. */
static void gather_roots(scheduler *s, int leader, const scheduled_pass *pass) {
    const node *nodes = s->graph->nodes;
    uint32_t reads = 0;
    bool comes_again = false;
    for (int i = 0; i < s->root_count; i++) {
        const int root = s->roots[i];
        comes_again |=
            is_pending(s, root) && !is_ready(s, root) && domain_of(&nodes[root]) == pass->axes;
        if (fits_pass(s, root, pass) &&
            (root == leader || is_total(&nodes[root]) || s->now[root].inner)) {
            s->result->pass_of[root] = s->result->count;
            reads |= s->now[root].reads;
        }
    }
    for (int i = 0; i < s->root_count; i++) {
        const int root = s->roots[i];
        const uint32_t own = nodes[root].op == OP_STORE ? UINT32_C(1) << nodes[root].parameter : 0;
        if (fits_pass(s, root, pass) && (!comes_again || (s->now[root].reads & ~reads & ~own) == 0))
            s->result->pass_of[root] = s->result->count;
    }
}

/* Takes out of the pass on trial the stores that would destroy what a later pass needs. Returns
 * whether there were any. `versions` gets what memory would have held. */
static bool drop_harmful_stores(scheduler *s, int *versions) {
    const node *nodes = s->graph->nodes;
    int *pass_of = s->result->pass_of;
    uint32_t lost = 0;
    memcpy(versions, s->versions, sizeof s->versions);
    for (int i = 0; i < s->root_count; i++)
        if (pass_of[s->roots[i]] == s->result->count && nodes[s->roots[i]].op == OP_STORE)
            versions[nodes[s->roots[i]].parameter] = (int)(uint32_t)nodes[s->roots[i]].detail;
    find_all_needs(s, s->after, versions);
    for (int i = 0; i < s->root_count; i++) {
        const needs *later = &s->after[s->roots[i]];
        if (is_pending(s, s->roots[i]) && later->lost) {
            lost |= later->lost;
            s->culprit = later->culprit == NONE ? s->culprit : later->culprit;
        }
    }
    for (int i = 0; i < s->root_count; i++) {
        const node *n = &nodes[s->roots[i]];
        if (pass_of[s->roots[i]] == s->result->count && n->op == OP_STORE &&
            has_bit(lost, n->parameter))
            pass_of[s->roots[i]] = NONE;
    }
    return lost != 0;
}

/* Fills in the next pass, unless its leader cannot yet be stored. */
static bool try_pass(scheduler *s, int leader) {
    schedule *result = s->result;
    scheduled_pass *pass = &result->passes[result->count];
    const uint32_t inner = s->now[leader].inner;
    int versions[MAX_PARAMETERS];
    pass->axes = domain_of(&s->graph->nodes[leader]) | inner;
    pass->inner = inner ? inner : pass->axes;
    memcpy(pass->versions, s->versions, sizeof s->versions);
    gather_roots(s, leader, pass);
    while (drop_harmful_stores(s, versions))
        continue;
    const bool keeps_leader = !is_pending(s, leader);
    pass->guard = s->graph->nodes[leader].guard;
    for (int i = 0; i < s->root_count; i++) {
        const int root = s->roots[i];
        if (result->pass_of[root] == result->count && !keeps_leader)
            result->pass_of[root] = NONE;
        else if (result->pass_of[root] == result->count)
            pass->guard = blas1_either_guard(s->graph, pass->guard, s->graph->nodes[root].guard);
    }
    if (keeps_leader) {
        needs *before = s->now;
        s->now = s->after;
        s->after = before;
        memcpy(s->versions, versions, sizeof versions);
        result->count++;
    }
    return keeps_leader;
}

/* Roots that dictate their pass's rows lead first, so that others can join them. Totals are next,
 * since others wait for them. */
static bool add_pass(scheduler *s) {
    for (int turn = 0; turn < 3; turn++)
        for (int i = 0; i < s->root_count; i++) {
            const int root = s->roots[i];
            const int own_turn = s->now[root].inner ? 0 : is_total(&s->graph->nodes[root]) ? 1 : 2;
            if (own_turn == turn && is_ready(s, root) && try_pass(s, root))
                return true;
        }
    return false;
}

static blas1_status refuse(scheduler *s) {
    for (int i = 0; i < s->root_count; i++) {
        const needs *root = &s->now[s->roots[i]];
        if (is_pending(s, s->roots[i]) && root->is_stuck && root->culprit == NONE)
            return blas1_fail(s->graph->context, BLAS1_ERROR_INVALID_VALUE,
                              "a reduction along some axes is used where it cannot be kept; assign "
                              "it to a name, and make that a parameter");
        if (is_pending(s, s->roots[i]) && root->is_stuck) {
            s->culprit = root->culprit;
            break;
        }
    }
    const variable unknown = {"?", 1, NONE};
    const variable *local = s->culprit == NONE ? &unknown : &s->syntax->variables[s->culprit];
    return blas1_fail(s->graph->context, BLAS1_ERROR_INVALID_VALUE,
                      "the local '%.*s' is needed in a later pass, and can be neither kept nor "
                      "computed again; make it a parameter",
                      NAME_OF(*local));
}

/* A total that nothing uses is no root. `pass_of` serves as the marks of what is used. */
static void find_roots(scheduler *s) {
    const graph *g = s->graph;
    int *is_used = s->result->pass_of;
    for (int i = 0; i < g->result_count; i++)
        is_used[g->results[i].node] = true;
    for (int i = g->count - 1; i >= 0; i--) {
        const node *n = &g->nodes[i];
        is_used[i] |= is_effect(n);
        for (int j = 0; j <= 4 && is_used[i]; j++)
            if ((j < 4 ? n->operands[j] : n->guard) != NONE)
                is_used[j < 4 ? n->operands[j] : n->guard] = true;
    }
    for (int i = 0; i < g->count; i++) {
        if (is_used[i] &&
            (is_total(&g->nodes[i]) || (is_effect(&g->nodes[i]) && g->nodes[i].varies)))
            s->roots[s->root_count++] = i;
        s->result->pass_of[i] = NONE;
    }
}

static blas1_status schedule_roots(scheduler *s) {
    find_roots(s);
    find_all_needs(s, s->now, s->versions);
    for (int i = 0; i < s->root_count; i++)
        while (is_pending(s, s->roots[i])) {
            if (s->result->count == MAX_PASSES)
                return blas1_fail(s->graph->context, BLAS1_ERROR_INVALID_SIZE,
                                  "the program needs more passes than the limit of %d", MAX_PASSES);
            if (!MAKE_ROOM(s->result->passes, s->result->count))
                return out_of_memory(s->graph->context);
            if (!add_pass(s))
                return refuse(s);
        }
    return s->graph->status;
}

blas1_status blas1_schedule(const syntax *s, const shapes *found, graph *g, schedule *result) {
    const size_t count = (size_t)g->count;
    needs *all_needs = malloc(2 * count * sizeof *all_needs);
    scheduler state = {.syntax = s,
                       .graph = g,
                       .result = result,
                       .last_axis = found->rank ? UINT32_C(1) << (found->rank - 1) : 0,
                       .roots = malloc(count * sizeof(int)),
                       .now = all_needs,
                       .after = all_needs ? all_needs + count : NULL,
                       .culprit = NONE};
    *result = (schedule){NULL, 0, calloc(count, sizeof(int)), g->count};
    const blas1_status status = all_needs && state.roots && result->pass_of
                                    ? schedule_roots(&state)
                                    : out_of_memory(g->context);
    free(all_needs);
    free(state.roots);
    return status;
}
